/* foyer.c: the lobby's first screen: the user's matches, and those that he may watch. */
#include "client-cli/fullscreen/foyer.h"

#include "client-cli/commands/listing.h"
#include "client-cli/commands/replay.h"
#include "client-cli/commands/seating.h"
#include "client-cli/commands/visit.h"
#include "client-cli/draw/terms.h"
#include "client-cli/fields.h"
#include "client-cli/fullscreen/foyer_parts.h"
#include "client-cli/pump.h"
#include "client-cli/terminal/page.h"
#include "common/text.h"

#include <string.h>

enum { REFRESH_MS = 10000, LIST_COLUMNS = 88, STATE_COLUMNS = 15, TITLE_COLUMNS = 35 };
enum { ON_MATCH = 1, ON_OWN_MATCH = 2 };

static const struct key_label labels[] = {
    { "q", "quit", { PRESS_LETTER, 'q' } },
    { "Enter", "open", { PRESS_ENTER } },
    { "n", "new", { PRESS_LETTER, 'n' } },
    { "j", "join", { PRESS_LETTER, 'j' } },
    { "i", "invite", { PRESS_LETTER, 'i' }, ON_OWN_MATCH },
    { "r", "replay", { PRESS_LETTER, 'r' }, ON_MATCH },
    { "l", "log in", { PRESS_LETTER, 'l' } },
    { "Tab", "read on", { PRESS_TAB }, ON_MATCH },
    { 0 },
};

struct hallway {
    struct picker picker;
    json_t *own;   /* entries of `matches` */
    json_t *live;  /* other people's */
    json_t *terms; /* by match, as far as they have been looked at */
    uint64_t refresh_at;
    bool has_acted;                  /* since the last refresh */
    char followed[SCALAR_TEXT_SIZE]; /* the match to keep chosen when the list changes */
};

const json_t *foyer_game(const struct foyer *foyer, const char *id)
{
    return list_find(json_object_get(foyer->catalogue, "games"), "id", id);
}

struct key foyer_turn(struct foyer *foyer, struct picker *picker, const char *title,
                      uint64_t deadline)
{
    struct remote *remote = foyer->call->remote;
    const char *player = remote_player(remote);
    char remark[ENDPOINT_URL_SIZE] = "OFFLINE, trying again";
    if (remote_is_connected(remote))
        text_format(remark, sizeof remark, "%s%s%s", player ? player : "", player ? " at " : "",
                    remote_endpoint(remote)->authority);
    picker_draw(picker, title, remark);
    display_show();
    bool was_connected = remote_is_connected(remote);
    screen_capture_begin(picker->screen.width); /* the header says enough */
    uint64_t retry_at = remote_keep_up(remote);
    json_decref(screen_capture_end());
    if (was_connected != remote_is_connected(remote))
        retry_at = 0;
    struct key key = picker_take_key(picker, keys_wait(retry_at < deadline ? retry_at : deadline));
    foyer->is_closed = key.kind == PRESS_CLOSED;
    bool backs_out =
        foyer->is_closed || key.kind == PRESS_RIGHT_CLICK || key_is(key, PRESS_CONTROL, 'd');
    return backs_out ? (struct key){ PRESS_ESCAPE, key.code } : key;
}

void foyer_begin_deed(const struct picker *picker)
{
    screen_capture_begin(overlay_columns(picker->screen));
}

bool foyer_end_deed(struct picker *picker, enum exit_code code)
{
    json_t *page = screen_capture_end();
    if (code == EXIT_OK || pump_interrupted())
        page_print(page);
    else
        overlay_open(&picker->overlay, "That failed", json_incref(page));
    json_decref(page);
    return code == EXIT_OK;
}

/* Steals `params`. Returns a new ref, or NULL. */
static json_t *glance(const struct foyer *foyer, const char *method, json_t *params)
{
    json_t *results = remote_glance(foyer->call->remote, method, json_pack("[o]", params));
    json_t *result = list_take_first(results);
    json_decref(results);
    return json_is_object(result) ? result : NULL;
}

static void follow_new_match(struct hallway *hallway, const json_t *own)
{
    for (size_t i = 0; i < json_array_size(own) && hallway->has_acted; i++) {
        const char *match = field_text(json_array_get(own, i), "match");
        if (!list_find(hallway->own, "match", match))
            text_format(hallway->followed, sizeof hallway->followed, "%s", match);
    }
    hallway->has_acted = false;
}

/* What cannot be fetched stays as it was. */
static void refresh_lists(const struct foyer *foyer, struct hallway *hallway)
{
    remote_on_stall(foyer->call->remote, display_announce);
    foyer_begin_deed(&hallway->picker);
    json_t *own = listing_own(foyer->call);
    json_decref(screen_capture_end());
    json_t *page = own ? glance(foyer, "matches", json_pack("{s:b}", "live", true)) : NULL;
    if (page) {
        follow_new_match(hallway, own);
        json_array_clear(hallway->own);
        json_array_extend(hallway->own, own);
        json_array_clear(hallway->live);
        json_object_clear(hallway->terms);
    }
    size_t i = 0;
    json_t *entry = NULL;
    json_array_foreach (json_object_get(page, "matches"), i, entry)
        if (!list_find(own, "match", field_text(entry, "match")))
            json_array_append(hallway->live, entry);
    json_decref(page);
    json_decref(own);
    hallway->refresh_at = pump_now() + REFRESH_MS;
}

static void keep_fresh(const struct foyer *foyer, struct hallway *hallway)
{
    struct remote *remote = foyer->call->remote;
    for (json_t *notice; (notice = remote_take_notice(remote)); json_decref(notice))
        if (field_is(notice, "method", "turn"))
            hallway->refresh_at = 0;
    if (!remote_is_connected(remote))
        hallway->refresh_at = 0;
    else if (pump_now() >= hallway->refresh_at)
        refresh_lists(foyer, hallway);
}

/* Cuts it to fit, and pads it. */
static void put_column(struct look look, const char *text, int *x, int columns)
{
    char cut[SCALAR_TEXT_SIZE];
    for (size_t size = sizeof cut; size > 0; size = strlen(cut)) {
        text_format(cut, size, "%s", text);
        if (screen_text_width(cut) < columns)
            break;
    }
    screen_put(look, cut);
    screen_pad_to(*x += columns);
}

static void put_commanders(json_t *seats)
{
    const char *name = NULL;
    json_t *seat = NULL;
    const char *between = "";
    json_object_foreach (seats, name, seat) {
        if (!field_is(seat, "role", "commander"))
            continue;
        screen_put(FAINT, between);
        screen_put(FAINT, name);
        between = " v ";
    }
}

static void add_match(const struct foyer *foyer, struct hallway *hallway, json_t *entry)
{
    const json_t *scenarios =
        json_object_get(foyer_game(foyer, field_text(entry, "game")), "scenarios");
    const json_t *scenario = list_find(scenarios, "id", field_text(entry, "scenario"));
    char state[SCALAR_TEXT_SIZE];
    char text[SCALAR_TEXT_SIZE];
    listing_describe_state(entry, state, sizeof state);
    text_format(text, sizeof text, "  %s", state);
    if (field_is(entry, "match", hallway->followed))
        hallway->picker.list.chosen = (int)json_array_size(hallway->picker.items);
    picker_add(&hallway->picker, json_incref(entry));
    int x = 0;
    put_column(json_is_true(json_object_get(entry, "your_turn")) ? ALERT : PLAIN, text, &x,
               STATE_COLUMNS);
    put_column(PLAIN, scenario ? field_text(scenario, "title") : field_text(entry, "scenario"), &x,
               TITLE_COLUMNS);
    put_commanders(json_object_get(entry, "seats"));
    screen_end_line();
}

static void add_matches(const struct foyer *foyer, struct hallway *hallway, const char *heading,
                        const json_t *entries)
{
    if (json_array_size(entries))
        picker_add_heading(&hallway->picker, heading);
    for (size_t i = 0; i < json_array_size(entries); i++)
        add_match(foyer, hallway, json_array_get(entries, i));
}

static void add_action(struct picker *picker, char letter, const char *title, const char *meaning)
{
    picker_add(picker, json_pack("{s:i, s:s}", "letter", letter, "meaning", meaning));
    screen_put(PLAIN, "  ");
    screen_line(PLAIN, "%s", title);
}

static void describe_match(const struct foyer *foyer, struct hallway *hallway, const json_t *entry)
{
    const char *match = field_text(entry, "match");
    if (!json_object_get(hallway->terms, match) && !keys_are_waiting())
        json_object_set_new(hallway->terms, match,
                            glance(foyer, "terms", json_pack("{s:s}", "match", match)));
    const json_t *result = json_object_get(entry, "result");
    if (result)
        screen_line(PLAIN, "It is over: %s.", field_text(result, "why"));
    if (json_object_get(hallway->terms, match))
        terms_print(json_object_get(hallway->terms, match),
                    foyer_game(foyer, field_text(entry, "game")));
}

/* Returns the item chosen. */
static json_t *fill(const struct foyer *foyer, struct hallway *hallway)
{
    struct picker *picker = &hallway->picker;
    picker_begin(picker);
    add_matches(foyer, hallway, "Your matches", hallway->own);
    picker_add_heading(picker, "Play");
    add_action(picker, 'n', "A new match",
               "Choose a game and a scenario, and play the computer, a friend or yourself. The "
               "first scenario of each game is the one to learn it with.");
    add_action(picker, 'j', "Join by invitation",
               "Paste the invitation that you were sent. You see the terms before you sit down.");
    add_matches(foyer, hallway, "Being played now", hallway->live);
    json_t *item = picker_describe(picker);
    if (json_object_get(item, "match"))
        describe_match(foyer, hallway, item);
    else
        screen_line(PLAIN, "%s", field_text(item, "meaning"));
    bool may_invite = listing_has_seat(item) && !field_is(item, "status", "over");
    picker->occasions =
        (json_object_get(item, "match") ? ON_MATCH : 0U) | (may_invite ? ON_OWN_MATCH : 0U);
    return item;
}

static void open_match(const struct foyer *foyer, struct picker *picker, const json_t *entry,
                       bool as_replay)
{
    const char *match = field_text(entry, "match");
    foyer_begin_deed(picker);
    foyer_end_deed(picker, as_replay ? replay_match(foyer->call, match)
                                     : seating_enter(foyer->call, match, !listing_has_seat(entry)));
}

/* Any letter that is no shortcut is taken for the start of a pasted invitation. */
static void act(struct foyer *foyer, struct picker *picker, const json_t *item, struct key key)
{
    uint32_t letter = key.kind == PRESS_LETTER ? key.code : (uint32_t)field_number(item, "letter");
    if (letter == 'n')
        foyer_new_match(foyer);
    else if (letter == 'l')
        foyer_sign_in(foyer, true);
    else if (letter == 'i' && picker->occasions & ON_OWN_MATCH)
        foyer_invite(foyer, item);
    else if ((!letter || letter == 'r') && picker->occasions & ON_MATCH)
        open_match(foyer, picker, item, letter == 'r');
    else if (letter == 'j')
        foyer_join(foyer, (struct key){ PRESS_NONE });
    else if (letter == 'h' || keys_are_waiting())
        foyer_join(foyer, key);
}

static void run(struct foyer *foyer, struct hallway *hallway)
{
    struct picker *picker = &hallway->picker;
    while (!foyer->is_closed) {
        keep_fresh(foyer, hallway);
        const json_t *item = fill(foyer, hallway);
        struct key key = foyer_turn(foyer, picker, "Sandtable",
                                    hallway->refresh_at ? hallway->refresh_at : PUMP_FOREVER);
        if (key_is(key, PRESS_LETTER, 'q') || key_is(key, PRESS_ESCAPE, 'd'))
            return;
        const json_t *chosen = json_array_get(picker->items, (size_t)picker->list.chosen);
        text_format(hallway->followed, sizeof hallway->followed, "%s", field_text(chosen, "match"));
        if (key.kind == PRESS_LETTER || key.kind == PRESS_ENTER || key.kind == PRESS_CLICK) {
            act(foyer, picker, item, key);
            hallway->refresh_at = 0;
            hallway->has_acted = true;
        }
    }
}

enum exit_code foyer_run(struct invocation *call)
{
    struct foyer foyer = { call, visit_call(call, "games", json_object()) };
    if (!foyer.catalogue)
        return EXIT_FAILED;
    struct hallway hallway = {
        { labels, LIST_COLUMNS }, json_array(), json_array(), json_object()
    };
    display_open();
    hallway.picker.screen = display_clear();
    run(&foyer, &hallway);
    picker_release(&hallway.picker);
    display_close();
    json_decref(hallway.own);
    json_decref(hallway.live);
    json_decref(hallway.terms);
    json_decref(foyer.catalogue);
    return call->remote || pump_interrupted() ? EXIT_OK : EXIT_FAILED;
}
