#include "client-cli/replay/reel.h"

#include "client-cli/draw/news.h"
#include "client-cli/fields.h"
#include "client-cli/replay/tape.h"
#include "client-cli/typed.h"
#include "common/text.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_AUDIENCES = 16 };

struct reel {
    struct remote *remote; /* NULL for a record */
    json_t *histories;     /* of a record */
    char match[TYPED_WORD_SIZE];
    json_t *audiences;
    struct tape *tapes[MOST_AUDIENCES]; /* one for each audience, once it has been looked at */
    struct tape *tape;
    struct scene scene;
    bool is_over;
    unsigned aligned; /* by bit, the tapes that stand at this moment: switching back is exact */
};

static json_t *ask(const struct reel *reel, const char *method, json_t *params)
{
    json_object_set_new(params, "match", json_string(reel->match));
    json_t *result = remote_call(reel->remote, method, params);
    if (!result)
        news_print_failure("", remote_failure(reel->remote));
    return result;
}

/* Returns a new ref, or NULL. */
static json_t *fetch_history(const struct reel *reel, const char *audience)
{
    json_t *steps = json_array();
    for (json_int_t after = 0, asked = -1; after > asked;) {
        json_t *page =
            ask(reel, "history", json_pack("{s:s, s:I}", "as", audience, "after", after));
        if (!page) {
            json_decref(steps);
            return NULL;
        }
        json_array_extend(steps, json_object_get(page, "steps"));
        asked = after;
        after = field_number(page, "next");
        json_decref(page);
    }
    return steps;
}

static struct tape *load_tape(const struct reel *reel, const char *audience)
{
    json_t *steps = reel->remote ? fetch_history(reel, audience)
                                 : json_incref(json_object_get(reel->histories, audience));
    bool is_sound = json_array_size(steps) > 0;
    for (size_t i = 0; is_sound && i < json_array_size(steps); i++) {
        const json_t *step = json_array_get(steps, i);
        is_sound = field_number(step, "seq") == (json_int_t)i + 1 &&
                   json_is_object(json_object_get(step, "patch"));
        if (!is_sound)
            screen_error("Step %zu of %s's history is missing or damaged.", i + 1, audience);
    }
    if (steps && !json_array_size(steps))
        screen_error("The history of %s has no steps.", audience);
    if (is_sound)
        return tape_new(steps);
    json_decref(steps);
    return NULL;
}

static void explain_audiences(const struct reel *reel, const char *asked)
{
    char open[SCALAR_TEXT_SIZE];
    list_join(open, sizeof open, reel->audiences, NULL);
    if (!reel->remote)
        screen_error("This record does not show the match as '%s'. It has: %s.", asked, open);
    else if (!reel->is_over && (scene_is_side(&reel->scene, asked) || strcmp(asked, "all") == 0))
        screen_error("'%s' has secrets until the match is over. Open to you now: %s.", asked, open);
    else
        screen_error("There is no audience '%s'. Open to you: %s.", asked, open);
}

bool reel_switch(struct reel *reel, const char *audience)
{
    char word[TYPED_WORD_SIZE];
    typed_word(audience, word);
    size_t i = 0;
    while (i < json_array_size(reel->audiences) && strcmp(item_text(reel->audiences, i), word) != 0)
        i++;
    if (i == json_array_size(reel->audiences) || i >= MOST_AUDIENCES) {
        explain_audiences(reel, word);
        return false;
    }
    if (!reel->tapes[i])
        reel->tapes[i] = load_tape(reel, word);
    if (!reel->tapes[i])
        return false;
    if (reel->tape && !(reel->aligned & 1U << i))
        tape_seek(reel->tapes[i], tape_align(reel->tape, reel->tapes[i]));
    reel->aligned |= 1U << i;
    reel->tape = reel->tapes[i];
    reel->scene.view = reel->tape->view;
    reel->scene.audience = item_text(reel->audiences, i);
    return true;
}

static struct reel *reel_new(const char *match)
{
    struct reel *reel = must_alloc(1, sizeof *reel);
    text_format(reel->match, sizeof reel->match, "%s", match);
    reel->audiences = json_array();
    return reel;
}

/* The server has the last word on each of them. */
static void list_audiences(struct reel *reel, const json_t *standing)
{
    const json_t *view = json_object_get(standing, "view");
    const json_t *seat =
        json_object_get(json_object_get(view, "seats"), remote_player(reel->remote));
    reel->is_over = field_is(view, "status", "over");
    size_t i = 0;
    json_t *side = NULL;
    json_array_foreach (json_object_get(reel->scene.board, "sides"), i, side)
        if (reel->is_over || field_is(seat, "side", "both") ||
            field_is(standing, "audience", field_text(side, "id")))
            json_array_append(reel->audiences, json_object_get(side, "id"));
    json_array_append_new(reel->audiences, json_string("public"));
    if (reel->is_over)
        json_array_append_new(reel->audiences, json_string("all"));
}

struct reel *reel_from_server(struct remote *remote, const char *match, const char *as)
{
    struct reel *reel = reel_new(match);
    reel->remote = remote;
    reel->scene.board = ask(reel, "board", json_object());
    /* Unlike `watch`, this gives the view without making the user seem present. */
    json_t *standing = reel->scene.board ? ask(reel, "unwatch", json_object()) : NULL;
    list_audiences(reel, standing);
    const char *usual = reel->is_over ? "all" : field_text(standing, "audience");
    if (!standing || !reel_switch(reel, as ? as : usual)) {
        reel_free(reel);
        reel = NULL;
    }
    json_decref(standing);
    return reel;
}

/* The one that shows most. */
static const char *fullest_audience(const struct reel *reel)
{
    if (list_has_text(reel->audiences, "all"))
        return "all";
    for (size_t i = 0; i < json_array_size(reel->audiences); i++)
        if (scene_is_side(&reel->scene, item_text(reel->audiences, i)))
            return item_text(reel->audiences, i);
    return item_text(reel->audiences, 0);
}

struct reel *reel_from_record(json_t *record, const char *as)
{
    struct reel *reel = reel_new(field_text(record, "match"));
    reel->scene.board = json_incref(json_object_get(record, "board"));
    reel->histories = json_incref(json_object_get(record, "histories"));
    const char *audience = NULL;
    json_t *steps = NULL;
    json_object_foreach (reel->histories, audience, steps)
        json_array_append_new(reel->audiences, json_string(audience));
    if (!json_is_object(reel->scene.board) || !json_array_size(reel->audiences))
        screen_error(
            "That is not the record of a match: it has no %s. 'sandtable export' makes one.",
            json_is_object(reel->scene.board) ? "histories" : "board");
    else if (reel_switch(reel, as ? as : fullest_audience(reel)))
        return reel;
    reel_free(reel);
    return NULL;
}

void reel_free(struct reel *reel)
{
    if (!reel)
        return;
    for (size_t i = 0; i < MOST_AUDIENCES; i++)
        tape_free(reel->tapes[i]);
    json_decref(reel->histories);
    json_decref(reel->audiences);
    json_decref(reel->scene.board);
    free(reel);
}

const char *reel_match(const struct reel *reel)
{
    return reel->match;
}

const struct scene *reel_scene(const struct reel *reel)
{
    return &reel->scene;
}

size_t reel_position(const struct reel *reel)
{
    return reel->tape->position;
}

size_t reel_length(const struct reel *reel)
{
    return tape_length(reel->tape);
}

json_int_t reel_last_turn(const struct reel *reel)
{
    return reel->tape->turns[reel_length(reel)];
}

json_t *reel_step_at(const struct reel *reel, size_t position)
{
    return json_array_get(reel->tape->steps, position - 1);
}

json_t *reel_events_at(const struct reel *reel, size_t position)
{
    return tape_events(reel->tape, position);
}

json_t *reel_events(const struct reel *reel)
{
    return reel_events_at(reel, reel_position(reel));
}

json_t *reel_recall(const struct reel *reel, size_t count)
{
    size_t first = reel_position(reel);
    for (size_t found = 0; first > 1; first--) {
        found += json_array_size(reel_events_at(reel, first));
        if (found >= count)
            break;
    }
    json_t *events = json_array();
    for (size_t position = first; position <= reel_position(reel); position++)
        json_array_extend(events, reel_events_at(reel, position));
    list_keep_last(events, count);
    return events;
}

bool reel_seek(struct reel *reel, size_t position)
{
    size_t before = reel_position(reel);
    tape_seek(reel->tape, position);
    for (unsigned i = 0; i < MOST_AUDIENCES && reel_position(reel) != before; i++)
        if (reel->tapes[i] == reel->tape)
            reel->aligned = 1U << i;
    return reel_position(reel) != before;
}

bool reel_step(struct reel *reel, int steps)
{
    int64_t position = (int64_t)reel_position(reel) + steps;
    return reel_seek(reel, position > 1 ? (size_t)position : 1);
}

bool reel_seek_turn(struct reel *reel, json_int_t turn)
{
    size_t start = tape_turn_start(reel->tape, turn);
    return reel_seek(reel, start ? start : reel_length(reel));
}

bool reel_step_turn(struct reel *reel, int turns)
{
    const json_int_t *turn_at = reel->tape->turns;
    size_t position = reel_position(reel);
    for (; turns > 0 && position < reel_length(reel); position++)
        turns -= turn_at[position + 1] != turn_at[position];
    while (turns < 0 && position > 1) {
        position--;
        turns += turn_at[position - 1] != turn_at[position];
    }
    return reel_seek(reel, position);
}

json_t *reel_audiences(const struct reel *reel)
{
    return reel->audiences;
}
