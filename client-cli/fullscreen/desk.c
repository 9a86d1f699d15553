/* desk.c: the match screen's loop, and what it does as the match goes on. */
#include "client-cli/fullscreen/desk.h"

#include "client-cli/draw/chain.h"
#include "client-cli/draw/news.h"
#include "client-cli/draw/reports.h"
#include "client-cli/fields.h"
#include "client-cli/fullscreen/desk_parts.h"
#include "client-cli/play/clocks.h"
#include "client-cli/play/reading.h"
#include "client-cli/pump.h"
#include "client-cli/terminal/page.h"
#include "common/text.h"

#include <stdlib.h>
#include <string.h>

enum {
    EVENTS_ON_ARRIVAL = 60,
    LOOKING_MS = 4000, /* after a key, for so long the map is not taken from the player */
    BELL_AFTER_MS = 10000,
};

/* What the last look at the match found. */
struct vigil {
    char question[SITUATION_SIZE]; /* "" unless one is put to the user */
    char phase[SITUATION_SIZE];
    char agreements[SITUATION_SIZE];
    struct reading reading;
    uint64_t last_key_at;
};

static bool is_asked(const struct desk *desk)
{
    return chain_is_awaited(desk_scene(desk)) && !desk->sitting.setup.only_watching;
}

/* True if `text` is other than what `held` was. */
static bool replace(char held[SITUATION_SIZE], const char *text)
{
    bool differs = strcmp(held, text) != 0;
    text_format(held, SITUATION_SIZE, "%s", text);
    return differs;
}

static bool note_phase(struct vigil *vigil, const struct scene *scene)
{
    char phase[SITUATION_SIZE];
    text_format(phase, sizeof phase, "%lld %s", (long long)field_number(scene->view, "turn"),
                field_text(scene->view, "phase"));
    return replace(vigil->phase, phase);
}

static bool note_question(struct vigil *vigil, const struct desk *desk)
{
    const struct replica *replica = &desk->sitting.replica;
    char question[SITUATION_SIZE] = "";
    if (is_asked(desk) || field_is(replica->scene.view, "status", "over"))
        text_format(question, sizeof question, "%s %lld", replica->audience,
                    (long long)replica_decision(replica));
    return replace(vigil->question, question);
}

static bool note_agreements(struct vigil *vigil, const struct replica *replica)
{
    char agreements[SITUATION_SIZE];
    text_format(agreements, sizeof agreements, "%s %s %s", field_text(replica->scene.view, "draw"),
                field_text(replica->rematch, "by"),
                field_text(json_object_get(replica->scene.view, "proposal"), "text"));
    return replace(vigil->agreements, agreements);
}

/* What was being pointed out belonged to the last question; what was being typed is kept. */
static void meet_question(struct desk *desk, const struct vigil *vigil, const json_t *spot)
{
    if (!desk->is_typed)
        desk_set_line(desk, "");
    if (!desk->has_ordered && vigil->last_key_at && pump_now() > vigil->last_key_at + BELL_AFTER_MS)
        display_bell();
    desk_think(desk);
    desk_measure(desk);
    if (!*desk->line.text)
        desk_point_at_question(desk, spot);
    else if (spot)
        viewport_centre(desk->viewport, desk_scene(desk), spot);
}

/* One at a time, since they take rows from the map. */
static void take_tip(struct desk *desk, struct vigil *vigil, bool is_new_question)
{
    const char *tip = is_asked(desk) ? reading_take_tip(&vigil->reading, desk_scene(desk)) : NULL;
    if (tip || is_new_question)
        desk->tip = tip;
}

static void take_news(struct desk *desk, struct vigil *vigil)
{
    struct replica *replica = &desk->sitting.replica;
    struct chronicle *chronicle = &desk->chronicle;
    viewport_change_board(desk->viewport, replica->scene.board);
    bool is_new_phase = note_phase(vigil, &replica->scene);
    bool is_new_question = note_question(vigil, desk);
    bool is_new_agreement = note_agreements(vigil, replica);
    if ((is_new_question || is_new_agreement) && vigil->last_key_at && !desk->has_ordered) {
        json_decref(desk->message); /* it covers them */
        desk->message = NULL;
    }
    if (is_new_phase)
        chronicle_end_battle(chronicle);
    chronicle->trails_are_old |=
        desk->has_ordered || (is_new_phase && !chain_seat(&replica->scene));
    if (desk->has_ordered)
        chronicle->unread = 0;
    bool happened = chronicle_add(chronicle, replica->news);
    json_array_clear(replica->news);
    if (is_new_question || desk->has_ordered) {
        take_tip(desk, vigil, is_new_question);
        json_decref(desk->found);
        desk->found = NULL;
    }

    const json_t *spot = happened ? chronicle->latest : NULL;
    bool is_own_phase = is_new_phase && !chronicle->battle;
    if (is_new_question && *vigil->question) {
        meet_question(desk, vigil, is_own_phase ? NULL : spot);
    } else if (desk->has_ordered && is_asked(desk)) {
        desk_think(desk);
        desk_point_after_order(desk);
    } else if (spot && !is_asked(desk) &&
               (desk->has_ordered || pump_now() > vigil->last_key_at + LOOKING_MS)) {
        desk_point_at(desk, chronicle_last_place(chronicle), "");
    }
    desk->has_ordered = false;
    if (!*desk->line.text)
        desk->sitting.answering = replica_decision(replica);
}

static uint64_t sooner(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

static uint64_t next_tick(const struct replica *replica)
{
    uint64_t at = PUMP_FOREVER;
    const char *side = NULL;
    json_t *entry = NULL;
    struct clock_face face;
    json_object_foreach (json_object_get(replica->clock, "sides"), side, entry)
        if (clocks_read(replica, side, &face))
            at = sooner(at, face.changes_at);
    return at;
}

static bool goes_on(const struct desk *desk)
{
    const struct sitting *sitting = &desk->sitting;
    return !sitting->leaving && !sitting->failed && !sitting->next_match && !pump_interrupted();
}

static void print_first_steps(void)
{
    screen_end_line();
    screen_line(PLAIN, "Point at a piece with the arrows, Tab or the mouse, and press Enter. Then "
                       "point where it should go, or at its target, and press Enter again.");
    screen_line(PLAIN, "> ends your part, = offers a sensible default, and ? lists every key.");
}

static void brief(struct desk *desk)
{
    struct replica *replica = &desk->sitting.replica;
    const json_t *view = replica->scene.view;
    /* A scenario need not begin with turn 1. */
    bool is_early = field_number(view, "turn") <= 1 || field_is(view, "phase", "set-up") ||
                    desk->sitting.setup.created;
    bool is_beginning =
        is_early && !desk->sitting.setup.only_watching && !field_is(view, "status", "over");
    desk_begin_telling(desk);
    news_warn_of_data(replica->scene.board);
    if (is_beginning) {
        report_briefing(&replica->scene);
        print_first_steps();
        screen_end_line();
    }
    reading_catch_up(replica);
    desk_end_telling(desk, is_beginning ? "Briefing" : "While you were away");
}

static void run(struct desk *desk, struct vigil *vigil)
{
    struct replica *replica = &desk->sitting.replica;
    for (bool is_briefed = false; goes_on(desk);) {
        desk_begin_telling(desk);
        uint64_t wake_at = remote_keep_up(replica->remote);
        bool is_updated = sitting_take_update(&desk->sitting);
        desk_end_telling(desk, "");
        if (!is_updated)
            return;
        if (!is_briefed && !desk->overlay.page) { /* any invitations come first */
            brief(desk);
            is_briefed = true;
        }
        take_news(desk, vigil);
        if (!keys_are_waiting()) {
            desk_think(desk);
            desk_draw(desk);
            wake_at = sooner(wake_at, reading_note(&vigil->reading, replica, false));
        }
        bool is_newly_lost = wake_at == PUMP_FOREVER && !remote_is_connected(replica->remote);
        if (is_newly_lost || remote_has_notice(replica->remote))
            wake_at = 0;
        struct key key = keys_wait(sooner(wake_at, next_tick(replica)));
        if (key.kind == PRESS_CLOSED)
            return;
        if (key.kind != PRESS_NONE) {
            vigil->last_key_at = pump_now();
            desk_take_key(desk, key);
        }
    }
}

static void welcome(struct desk *desk)
{
    struct replica *replica = &desk->sitting.replica;
    const struct play_setup *setup = &desk->sitting.setup;
    json_t *recalled = replica_recall(replica, EVENTS_ON_ARRIVAL);
    chronicle_add(&desk->chronicle, recalled);
    json_decref(recalled);
    desk->chronicle.unread = 0;
    chronicle_end_battle(&desk->chronicle);
    desk_point_at(desk, viewport_centre(desk->viewport, &replica->scene, desk->chronicle.latest),
                  "");

    desk_begin_telling(desk);
    news_print_invitations(setup->created, "your opponent");
    json_t *invitations = screen_capture_end();
    if (json_array_size(invitations))
        desk_show_invitations(desk, invitations);
    else
        json_decref(invitations);
}

/* Returns the result of `rematch`, if there is one to go on to, as a new ref; else NULL. */
static json_t *sit(struct remote *remote, struct play_setup setup, enum exit_code *code)
{
    struct desk *desk = must_alloc(1, sizeof *desk);
    struct sitting *sitting = &desk->sitting;
    if (sitting_open(sitting, remote, setup)) {
        struct vigil vigil = { 0 };
        display_open();
        remote_on_stall(remote, display_announce);
        desk_furnish(desk);
        welcome(desk);
        run(desk, &vigil);
        if (!pump_interrupted())
            reading_note(&vigil.reading, &sitting->replica, true);
        remote_on_stall(remote, NULL);
        json_decref(remote_glance(remote, "unwatch", json_pack("[{s:s}]", "match", setup.match)));
        json_t *parting = json_incref(desk->parting);
        desk_clear_away(desk);
        display_close();
        page_print(parting);
        json_decref(parting);
        if (field_is(sitting->replica.scene.view, "status", "over"))
            report_question(&sitting->replica.scene);
    }
    json_t *next = json_incref(sitting->next_match);
    *code = sitting_close(sitting);
    free(desk);
    return next;
}

enum exit_code desk_play(struct remote *remote, struct play_setup setup)
{
    enum exit_code code = EXIT_OK;
    for (json_t *next = sit(remote, setup, &code); next;) {
        json_t *made = next;
        next = sit(remote, (struct play_setup){ field_text(made, "match") }, &code);
        json_decref(made);
    }
    return code;
}
