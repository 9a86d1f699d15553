/* sitting.c: decides what to print as a match goes on. A redraw never scrolls away what a player
 * has yet to read: all that has happened since his last line stands under the map, repeated if need
 * be. If it is too long for that, the map waits until he asks for it. */
#include "client-cli/play/sitting.h"

#include "client-cli/draw/chain.h"
#include "client-cli/draw/news.h"
#include "client-cli/draw/reports.h"
#include "client-cli/draw/roster.h"
#include "client-cli/fields.h"
#include "client-cli/play/bulletin.h"
#include "client-cli/play/clocks.h"
#include "client-cli/pump.h"
#include "client-cli/terminal/input.h"
#include "common/text.h"

#include <string.h>

enum {
    FEWEST_LINES_OF_NEWS = 3, /* below the map, even if its top must scroll away */
    USUAL_LINES_OF_NEWS = 12, /* a tall screen gives it up to half */
    MOST_UNREAD_KEPT = 200,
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
    sitting->middle = replica_show_map(&sitting->replica, request);
    if (!sitting->replica.on_map)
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
    const char *key = NULL;
    json_t *entry = NULL;
    if (!decision)
        json_object_foreach (json_object_get(replica->scene.view, "waiting"), key, entry)
            text_append(out, SITUATION_SIZE, " %s", key);
    int ready = 0;
    json_object_foreach (json_object_get(replica->scene.view, "seats"), key, entry)
        ready += json_is_true(json_object_get(entry, "ready"));
    if (json_is_true(json_object_get(replica->scene.view, "held")))
        text_append(out, SITUATION_SIZE, " %d ready", ready);
}

static void look_at(struct sitting *sitting, const json_t *holder)
{
    json_t *places = json_object_get(holder, "places");
    if (json_array_size(places)) {
        sitting->focus_is_fresh = true;
        json_decref(sitting->focus);
        sitting->focus = json_incref(places);
    }
}

/* A phase begins with a look at the player's own pieces, unless something has just happened
 * elsewhere; an officer's does even then. */
static void follow_action(struct sitting *sitting, bool is_new_phase)
{
    const struct scene *scene = &sitting->replica.scene;
    size_t i = 0;
    json_t *item = NULL;
    json_array_foreach (sitting->replica.news, i, item) /* team-mates move while he does */
        if (!chain_is_awaited(scene) ||
            !chain_is_team_mates(scene, scene_piece(scene, field_text(item, "piece"))))
            look_at(sitting, item);
    bool is_officer = chain_is_shared(scene) && !scene_has_geometry(scene, "area");
    if (is_new_phase && chain_is_awaited(scene) && (is_officer || !sitting->focus_is_fresh)) {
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

uint64_t sitting_update_prompt(struct sitting *sitting)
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
    struct clock_face face = { .changes_at = PUMP_FOREVER };
    bool is_live = remote_is_connected(replica->remote) && input_is_interactive();
    if (is_live && clocks_read(replica, replica->audience, &face) && face.is_running)
        text_append(form, sizeof form, " %s", face.text);
    else if (is_live && replica->thinking)
        text_append(form, sizeof form, " (%s is thinking: %d%%)",
                    scene_side_title(&replica->scene, field_text(replica->thinking, "side")),
                    (int)field_number(replica->thinking, "percent"));
    text_format(sitting->prompt, sizeof sitting->prompt, "%s> ", form);
    return face.changes_at;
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

static void print_next(struct sitting *sitting)
{
    json_t *item = list_take_first(sitting->replica.news);
    if (!foretells_result(sitting, item))
        news_print(item);
    if (input_is_interactive() && !field_is(item, "kind", "aside")) {
        json_array_append(sitting->unread, item);
        list_keep_last(sitting->unread, MOST_UNREAD_KEPT);
        sitting->unread_lines += news_item_height(item);
    }
    json_decref(item);
}

void sitting_note_read(struct sitting *sitting)
{
    json_array_clear(sitting->unread);
    json_array_clear(sitting->replica.calling);
    sitting->unread_lines = 0;
    sitting->focus_is_fresh = false;
}

static int room_for_news(const struct scene *scene)
{
    int room = map_most_lines_below() - report_height(scene) - 1;
    int most = input_is_interactive() && screen_rows() / 2 > USUAL_LINES_OF_NEWS
                   ? screen_rows() / 2
                   : USUAL_LINES_OF_NEWS;
    return room < FEWEST_LINES_OF_NEWS ? FEWEST_LINES_OF_NEWS : room > most ? most : room;
}

/* His screen may be on show, with nobody at the keys. */
static bool only_looks_on(const struct sitting *sitting)
{
    return sitting->setup.only_watching ||
           field_is(chain_seat(&sitting->replica.scene), "side", "none");
}

static bool map_would_bury_news(const struct sitting *sitting)
{
    return input_is_interactive() && !only_looks_on(sitting) &&
           sitting->unread_lines + news_height(sitting->replica.news) >
               room_for_news(&sitting->replica.scene);
}

/* Repeats below the map as much of the unread as fits there, and leaves in the news the rest that
 * does. */
static void draw_amid_news(struct sitting *sitting)
{
    int room = room_for_news(&sitting->replica.scene);
    int below = news_height(sitting->replica.news);
    while (below > room) {
        below -= news_item_height(json_array_get(sitting->replica.news, 0));
        print_next(sitting);
    }
    size_t repeated = 0;
    for (size_t i = json_array_size(sitting->unread); i > 0; i--, repeated++) {
        int height = news_item_height(json_array_get(sitting->unread, i - 1));
        if (below + height > room)
            break;
        below += height;
    }
    list_keep_last(sitting->unread, repeated);
    sitting_draw(sitting, (struct map_request){ .lines_below = below });
    news_print_all(sitting->unread);
    if (only_looks_on(sitting))
        sitting_note_read(sitting);
}

static void offer_map(struct sitting *sitting)
{
    const struct scene *scene = &sitting->replica.scene;
    if (field_is(scene->view, "status", "over"))
        return;
    if (sitting->unread_lines + report_question_height(scene) + 2 > screen_rows())
        screen_line(FAINT, "Scroll up for the start of these %d lines. Press Enter for the map.",
                    sitting->unread_lines);
    else
        screen_line(FAINT, "Press Enter for the map.");
}

void sitting_redraw(struct sitting *sitting)
{
    json_t *items = json_array();
    bulletin_add(items, &sitting->replica);
    if (!field_is(sitting->replica.scene.view, "status", "open"))
        sitting_draw(sitting, (struct map_request){ .lines_below = news_height(items) });
    json_decref(items);
    bulletin_print(&sitting->replica);
}

/* On arrival all that stands is said. After that events tell of proposals, and the clocks are read
 * out when they change hands. */
static void add_bulletin(struct sitting *sitting)
{
    struct replica *replica = &sitting->replica;
    char text[SITUATION_SIZE] = "running:";
    const char *side = NULL;
    json_t *face = NULL;
    json_object_foreach (json_object_get(replica->clock, "sides"), side, face)
        if (json_is_true(json_object_get(face, "running")))
            text_append(text, sizeof text, " %s", side);
    bool arrives = !*sitting->clocks;
    bool changed = strcmp(text, sitting->clocks) != 0;
    text_format(sitting->clocks, sizeof sitting->clocks, "%s", text);
    if (arrives)
        bulletin_add(replica->news, replica);
    else if (changed && clocks_describe(replica, text, sizeof text))
        news_add(replica->news, "aside", "%s", text);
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
    sitting_update_prompt(sitting);
    follow_action(sitting, is_new_phase);
    if (sitting->setup.json) {
        json_array_clear(replica->news);
        return;
    }

    if ((changed || own_move) && !sitting->setup.only_watching)
        reading_add_tip(replica->news, &sitting->reading, &replica->scene);
    add_bulletin(sitting);
    bool is_due = map_is_due(sitting, changed, own_move);
    bool draws = is_due && !map_would_bury_news(sitting);
    if (draws)
        draw_amid_news(sitting);
    while (json_array_size(replica->news))
        print_next(sitting);
    /* While the other side plays on, its every phase need not make the offer again. */
    if (is_due && !draws && (!sitting->has_drawn || own_move || chain_is_awaited(&replica->scene)))
        offer_map(sitting);
    sitting->has_drawn |= is_due;
    if (changed || is_due)
        report_question(&replica->scene);
}
