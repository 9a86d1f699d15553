/* sitting.c: decides what to print as a match goes on. The map goes above the news that led to it,
 * and rolls printed before it are repeated below, so that on a small screen a redraw does not
 * scroll away the result of a battle. */
#include "client-cli/play/sitting.h"

#include "client-cli/draw/chain.h"
#include "client-cli/draw/news.h"
#include "client-cli/draw/reports.h"
#include "client-cli/draw/roster.h"
#include "client-cli/fields.h"
#include "client-cli/terminal/input.h"
#include "common/text.h"

#include <string.h>

enum {
    MOST_LINES_OF_NEWS = 12, /* below the map, however tall the screen */
    LINES_FOR_LATEST = 2,    /* of those, what is never given to the recap */
    MOST_OUTCOMES = 32,
    RECAP_SIZE = 4096,
};

void sitting_report_failure(const struct sitting *sitting)
{
    const struct failure *failure = remote_failure(sitting->replica.remote);
    if (failure->kind == FAILURE_INTERRUPTED && !failure->in_doubt)
        return;
    news_print_failure("", failure);
    if (sitting->setup.json)
        news_print_failure_json(failure, 0);
}

void sitting_draw(struct sitting *sitting, struct map_request request)
{
    const struct scene *scene = &sitting->replica.scene;
    if (!request.focus)
        request.focus = sitting->focus;
    request.lines_below += report_height(scene) + 1;
    sitting->middle = map_print(scene, request);
    report_turn(scene);
    replica_note_drawn(&sitting->replica);
    sitting->has_drawn = true;
}

/* Another side's decision numbers are left out: its every question need not be announced. */
static void describe_situation(const struct replica *replica, char out[SITUATION_SIZE])
{
    json_int_t decision = replica_decision(replica);
    text_format(out, SITUATION_SIZE, "%s %s %s %lld", field_text(replica->scene.view, "status"),
                field_text(replica->scene.view, "phase"), replica->audience, (long long)decision);
    const json_t *seats = json_object_get(scene_question(&replica->scene), "seats");
    if (chain_is_awaited(&replica->scene)) /* it matters when he is the last */
        text_append(out, SITUATION_SIZE, json_array_size(seats) > 1 ? " with others" : " alone");
    const char *side = NULL;
    json_t *entry = NULL;
    if (!decision)
        json_object_foreach (json_object_get(replica->scene.view, "waiting"), side, entry)
            text_append(out, SITUATION_SIZE, " %s", side);
}

static void look_at(struct sitting *sitting, const json_t *holder)
{
    json_t *places = json_object_get(holder, "places");
    if (json_array_size(places)) {
        json_decref(sitting->focus);
        sitting->focus = json_incref(places);
    }
}

/* An officer begins a phase with his own pieces, wherever the last event was. */
static void follow_action(struct sitting *sitting, bool is_new_phase)
{
    const struct scene *scene = &sitting->replica.scene;
    size_t i = 0;
    json_t *item = NULL;
    json_array_foreach (sitting->replica.news, i, item)
        look_at(sitting, item);
    if (is_new_phase && chain_is_shared(scene) && chain_is_awaited(scene) &&
        !scene_has_geometry(scene, "area")) {
        json_decref(sitting->focus);
        sitting->focus = NULL;
    }
    if (sitting->replica.own_plan)
        look_at(sitting, sitting->replica.own_plan);
}

static bool map_is_due(const struct sitting *sitting, bool changed, bool own_move)
{
    const struct replica *replica = &sitting->replica;
    const json_t *view = replica->scene.view;
    if (field_is(view, "status", "open"))
        return false;
    if (!sitting->has_drawn || (changed && chain_is_awaited(&replica->scene)))
        return true;
    if (replica->own_plan && input_is_interactive())
        return true;
    return replica->pieces_moved && (changed || (own_move && input_is_interactive()));
}

static void update_prompt(struct sitting *sitting)
{
    const struct replica *replica = &sitting->replica;
    const json_t *seat = chain_seat(&replica->scene);
    const char *role = field_text(seat, "role");
    char form[sizeof sitting->prompt] = "waiting";
    if (!remote_is_connected(replica->remote) || sitting->setup.only_watching)
        text_format(form, sizeof form,
                    remote_is_connected(replica->remote) ? "watching" : "offline");
    else if (field_is(seat, "side", "none"))
        text_format(form, sizeof form, "%s", role);
    else if (chain_is_awaited(&replica->scene) && strcmp(role, "commander") != 0)
        text_format(form, sizeof form, "%s %s", replica->audience, role);
    else if (chain_is_awaited(&replica->scene))
        text_format(form, sizeof form, "%s", replica->audience);
    text_format(sitting->prompt, sizeof sitting->prompt, "%s> ", form);
}

/* Tells a player who has been moved, or who arrives as less than commander. True if it did. */
static bool note_post(struct sitting *sitting)
{
    const json_t *seat = chain_seat(&sitting->replica.scene);
    char post[SITUATION_SIZE];
    if (!seat || sitting->setup.only_watching)
        return false;
    roster_describe_seat(&sitting->replica.scene, seat, post, sizeof post);
    bool is_first = !*sitting->post;
    bool is_news =
        strcmp(post, sitting->post) != 0 && !(is_first && field_is(seat, "role", "commander"));
    text_format(sitting->post, sizeof sitting->post, "%s", post);
    sitting->has_drawn &= !is_news; /* other pieces are his */
    if (is_news)
        json_array_append_new(
            sitting->replica.news,
            json_pack("{s:s, s:o}", "kind", is_first ? "aside" : "warning", "text",
                      json_sprintf("Your seat%s: %s.", is_first ? "" : " is now", post)));
    return is_news;
}

/* The result is printed last, from the view, and once is enough. */
static bool foretells_result(const struct sitting *sitting, const json_t *item)
{
    const char *why = field_text(json_object_get(sitting->replica.scene.view, "result"), "why");
    return *why && !json_object_get(item, "from") && strstr(field_text(item, "text"), why);
}

/* An outcome is one roll, with what it did to pieces. */
static void note_outcome(struct sitting *sitting, const json_t *item)
{
    json_t *outcomes = sitting->outcomes;
    size_t count = json_array_size(outcomes);
    const char *text = field_text(item, "text");
    bool rolled = json_object_get(item, "dice") != NULL;
    sitting->in_outcome =
        rolled || (sitting->in_outcome && count && json_object_get(item, "piece"));
    if (rolled)
        json_array_append_new(outcomes, json_string(text));
    else if (sitting->in_outcome)
        json_array_set_new(outcomes, count - 1,
                           json_sprintf("%s %s", item_text(outcomes, count - 1), text));
    list_keep_last(outcomes, MOST_OUTCOMES);
}

static void print_next(struct sitting *sitting)
{
    json_t *item = list_take_first(sitting->replica.news);
    if (!foretells_result(sitting, item))
        news_print(item);
    if (input_is_interactive())
        note_outcome(sitting, item);
    json_decref(item);
}

/* The latest outcomes that fit in `lines`, as news of one item or none. Returns a new ref. */
static json_t *recap(const json_t *outcomes, int lines)
{
    for (size_t first = 0; first < json_array_size(outcomes); first++) {
        char text[RECAP_SIZE];
        text_format(text, sizeof text, "Earlier%s:", first ? " ('log' has more)" : "");
        for (size_t i = first; i < json_array_size(outcomes); i++)
            text_append(text, sizeof text, " %s", item_text(outcomes, i));
        json_t *items = json_pack("[{s:s}]", "text", text);
        if (news_height(items) <= lines)
            return items;
        json_decref(items);
    }
    return json_array();
}

/* Leaves in the news what fits below the map and the recap. */
static void draw_amid_news(struct sitting *sitting)
{
    const json_t *news = sitting->replica.news;
    int room = map_most_lines_below() - report_height(&sitting->replica.scene) - 1;
    room = room > MOST_LINES_OF_NEWS ? MOST_LINES_OF_NEWS : room;
    json_t *earlier = recap(sitting->outcomes, room - LINES_FOR_LATEST);
    while (json_array_size(news) && news_height(earlier) + news_height(news) > room) {
        print_next(sitting);
        json_decref(earlier);
        earlier = recap(sitting->outcomes, room - LINES_FOR_LATEST);
    }
    int below = news_height(earlier) + news_height(news);
    sitting_draw(sitting, (struct map_request){ .lines_below = below });
    news_print_all(earlier);
    json_decref(earlier);
    if (sitting->setup.only_watching) /* a player's last until his next order */
        json_array_clear(sitting->outcomes);
}

void sitting_refresh(struct sitting *sitting, bool own_move)
{
    struct replica *replica = &sitting->replica;
    char situation[SITUATION_SIZE];
    describe_situation(replica, situation);
    bool moved = note_post(sitting);
    bool is_new_phase = !field_is(replica->scene.view, "phase", sitting->phase);
    text_format(sitting->phase, sizeof sitting->phase, "%s",
                field_text(replica->scene.view, "phase"));
    bool changed = moved || strcmp(situation, sitting->situation) != 0;
    text_format(sitting->situation, sizeof sitting->situation, "%s", situation);
    update_prompt(sitting);
    follow_action(sitting, is_new_phase);
    if (sitting->setup.json) {
        json_array_clear(replica->news);
        return;
    }

    bool draws = map_is_due(sitting, changed, own_move);
    if (draws)
        draw_amid_news(sitting);
    while (json_array_size(replica->news))
        print_next(sitting);
    if (changed || draws)
        report_question(&replica->scene);
}
