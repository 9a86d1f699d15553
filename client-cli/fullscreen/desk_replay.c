/* desk_replay.c: the match screen, fed by a reel. It has no order line. */
#include "client-cli/fields.h"
#include "client-cli/fullscreen/desk.h"
#include "client-cli/fullscreen/desk_parts.h"
#include "client-cli/pump.h"
#include "common/text.h"

#include <stdlib.h>
#include <string.h>

enum { EVENTS_RECALLED = 200 };

static void show_step(struct desk *desk, const struct reel *reel)
{
    const struct scene *scene = reel_scene(reel);
    desk->sitting.replica.scene = *scene;
    viewport_change_board(desk->viewport, scene->board);
    text_format(desk->caption, sizeof desk->caption, "Step %zu of %zu, as %s.", reel_position(reel),
                reel_length(reel), scene->audience);
    chronicle_free(&desk->chronicle);
    desk->chronicle = chronicle_new();
    json_t *earlier = reel_recall(reel, EVENTS_RECALLED);
    const json_t *events = reel_events(reel);
    for (size_t i = 0; i + json_array_size(events) < json_array_size(earlier); i++)
        json_array_append(desk->chronicle.items, json_array_get(earlier, i));
    json_decref(earlier);
    if (chronicle_add(&desk->chronicle, events))
        desk_point_at(desk, chronicle_last_place(&desk->chronicle), "");
}

static void switch_audience(struct desk *desk, struct reel *reel, int way)
{
    const json_t *audiences = reel_audiences(reel);
    size_t count = json_array_size(audiences);
    size_t at = 0;
    while (at < count && strcmp(item_text(audiences, at), reel_scene(reel)->audience) != 0)
        at++;
    desk_begin_telling(desk);
    if (count > 1)
        reel_switch(reel, item_text(audiences, (at + (way > 0 ? 1 : count - 1)) % count));
    else
        screen_line(FAINT, "No other audience is open to you.");
    desk_end_telling(desk, "");
}

/* False if the key does not wind the reel. */
static bool wind(struct desk *desk, struct reel *reel, struct key key)
{
    if (key.kind == PRESS_ENTER || key_is(key, PRESS_LETTER, ' '))
        reel_step(reel, 1);
    else if (key.kind == PRESS_BACKSPACE)
        reel_step(reel, -1);
    else if (key_is(key, PRESS_LETTER, ']') || key_is(key, PRESS_LETTER, '['))
        reel_step_turn(reel, key.code == ']' ? 1 : -1);
    else if (key.kind == PRESS_HOME || key.kind == PRESS_END)
        reel_seek(reel, key.kind == PRESS_HOME ? 1 : reel_length(reel));
    else if (key.kind == PRESS_TAB)
        switch_audience(desk, reel, key.shifted ? -1 : 1);
    else
        return false;
    return true;
}

static void take_key(struct desk *desk, struct reel *reel, struct key key)
{
    key = desk_key_clicked(desk, key);
    if (desk_take_viewing_key(desk, key))
        return;
    if (wind(desk, reel, key))
        show_step(desk, reel);
    else if (key.kind == PRESS_CLICK)
        desk_point_at_click(desk, key);
    else
        desk->sitting.leaving = key.kind == PRESS_ESCAPE || key_is(key, PRESS_LETTER, 'q') ||
                                key_is(key, PRESS_CONTROL, 'd');
}

enum exit_code desk_replay(struct reel *reel)
{
    struct desk *desk = must_alloc(1, sizeof *desk);
    desk->is_replay = desk->sitting.setup.only_watching = true;
    desk->sitting.replica.scene = *reel_scene(reel);
    display_open();
    desk_furnish(desk);
    desk_point_at(desk, viewport_centre(desk->viewport, desk_scene(desk), NULL), "");
    show_step(desk, reel);
    while (!desk->sitting.leaving) {
        if (!keys_are_waiting())
            desk_draw(desk);
        struct key key = keys_wait(PUMP_FOREVER);
        if (key.kind == PRESS_CLOSED)
            break;
        if (key.kind != PRESS_NONE)
            take_key(desk, reel, key);
    }
    desk_clear_away(desk);
    display_close();
    free(desk);
    return EXIT_OK;
}
