#include "client-cli/play/play.h"

#include "client-cli/draw/chain.h"
#include "client-cli/draw/news.h"
#include "client-cli/draw/reports.h"
#include "client-cli/fields.h"
#include "client-cli/play/sitting.h"
#include "client-cli/pump.h"
#include "client-cli/terminal/input.h"
#include "client-cli/typed.h"
#include "common/text.h"

#include <stdlib.h>
#include <string.h>

enum { EVENTS_ON_ARRIVAL = 6 };

static bool is_finished(const struct sitting *sitting)
{
    return sitting->leaving || sitting->failed || pump_interrupted() ||
           field_is(sitting->replica.scene.view, "status", "over");
}

static void fail(struct sitting *sitting)
{
    sitting_report_failure(sitting);
    sitting->failed = !pump_interrupted();
}

/* A private match is lost to sight along with the seat. */
static bool has_lost_seat(const struct sitting *sitting, bool updated)
{
    const char *reason = remote_failure(sitting->replica.remote)->reason;
    if (sitting->setup.only_watching)
        return false;
    return updated ? !chain_seat(&sitting->replica.scene)
                   : strcmp(reason, "not-found") == 0 || strcmp(reason, "forbidden") == 0;
}

bool sitting_take_update(struct sitting *sitting)
{
    bool updated = replica_update(&sitting->replica);
    if (!sitting->setup.only_watching && !remote_player(sitting->replica.remote)) {
        sitting->failed = sitting->unseated = true; /* the remote has said why */
    } else if (has_lost_seat(sitting, updated)) {
        news_print_all(sitting->replica.news);
        screen_line(PLAIN, "You have no seat in this match any more.%s%s",
                    updated ? " To look on: sandtable watch " : "",
                    updated ? sitting->setup.match : "");
        sitting->leaving = sitting->unseated = true;
    } else if (!updated) {
        fail(sitting);
    }
    return updated && !sitting->unseated;
}

static void update(struct sitting *sitting, bool own_move)
{
    if (!sitting->unseated && sitting_take_update(sitting))
        sitting_refresh(sitting, own_move);
}

static bool on_idle(void *context, bool typing, uint64_t *wake_at)
{
    struct sitting *sitting = context;
    struct remote *remote = sitting->replica.remote;
    *wake_at = remote_keep_up(remote);
    update(sitting, false);
    uint64_t tick = sitting_update_prompt(sitting);
    uint64_t note = is_finished(sitting) || !screen_flush()
                        ? PUMP_FOREVER
                        : reading_note(&sitting->reading, &sitting->replica, false);
    if (!remote_is_connected(remote) && *wake_at == PUMP_FOREVER)
        *wake_at = 0; /* lost during the update */
    *wake_at = tick < *wake_at ? tick : *wake_at;
    *wake_at = note < *wake_at ? note : *wake_at;
    if (!typing || !sitting->answering)
        sitting->answering = replica_decision(&sitting->replica);
    return !is_finished(sitting) && screen_flush();
}

static bool is_confirmed(const json_t *preview)
{
    if (!field_is(preview, "order", "resign") || !input_is_interactive())
        return true;
    char *answer = input_ask("Resign, and lose the match? (yes/no) ");
    char word[TYPED_WORD_SIZE];
    typed_word(answer ? answer : "", word);
    free(answer);
    return strcmp(word, "yes") == 0 || strcmp(word, "y") == 0;
}

/* Ending a phase may bring on battles with no further question, so their odds are told as soon as
 * an order changes them, unless it has just shown odds of its own. */
static void add_forecast(struct sitting *sitting, const json_t *preview)
{
    struct replica *replica = &sitting->replica;
    bool still_open = sitting->answering && sitting->answering == replica_decision(replica);
    json_t *forecast = still_open && input_is_interactive()
                           ? replica_call(replica, "preview", json_pack("{s:s}", "order", "end"))
                           : NULL;
    if (!json_object_get(preview, "chances") && !json_object_get(preview, "battles"))
        news_add_forecast(replica->news, forecast, sitting->forecast);
    json_decref(sitting->forecast);
    sitting->forecast = forecast;
}

bool sitting_send_order(struct sitting *sitting, const char *order, const json_t *preview)
{
    struct replica *replica = &sitting->replica;
    json_t *params = json_pack("{s:s}", "order", order);
    if (sitting->answering)
        json_object_set_new(params, "decision", json_integer(sitting->answering));
    json_t *answer = replica_call(replica, "order", params);
    if (!answer) {
        sitting_report_failure(sitting);
        return false;
    }
    json_decref(answer);
    /* The odds go ahead of the order's events, as news: printed now, a redraw would bury them. */
    news_add_odds(replica->news, preview);
    if (!sitting_take_update(sitting))
        return false;
    add_forecast(sitting, preview);
    return true;
}

/* A line entered with no question open has no decision to name. If one has opened since, the line
 * was not meant as its answer. */
static bool is_overtaken(struct sitting *sitting)
{
    if (sitting->answering)
        return false;
    update(sitting, false);
    return replica_decision(&sitting->replica) != 0;
}

static void give_order(struct sitting *sitting, const char *order)
{
    struct replica *replica = &sitting->replica;
    if (sitting->setup.only_watching) {
        screen_error("You are watching, and give no orders. 'help' lists what you can do.");
        prompt_suggest(sitting, order);
        return;
    }
    if (!remote_is_connected(replica->remote))
        screen_note("That will be sent when the server is back.");
    json_t *preview = replica_call(replica, "preview", json_pack("{s:s}", "order", order));
    if (!preview) {
        sitting_report_failure(sitting);
        prompt_suggest(sitting, order);
    } else if (is_overtaken(sitting)) {
        screen_error("Not sent: a new question came as you entered that.");
    } else if (is_confirmed(preview) && sitting_send_order(sitting, order, preview)) {
        sitting_refresh(sitting, true);
    }
    json_decref(preview);
}

/* A script cannot see the screen, so its next order waits for the computer's reply. */
static void pace_script(struct sitting *sitting)
{
    if (replica_await_computer(&sitting->replica))
        update(sitting, false);
    else
        fail(sitting);
    sitting->answering = replica_decision(&sitting->replica);
}

static void take_line(struct sitting *sitting, const char *line)
{
    bool scripted = !input_is_interactive();
    if (*line == '#' || (!*line && scripted))
        return;
    if (scripted)
        screen_line(FAINT, "%s%s", sitting->prompt, line);
    sitting_note_read(sitting);
    if (!*line)
        sitting_redraw(sitting);
    else if (!prompt_run(sitting, line))
        give_order(sitting, line);
}

static void read_lines(struct sitting *sitting)
{
    const struct input_hooks hooks = { sitting->prompt, sitting, on_idle, offers_complete };
    for (;;) {
        if (!input_is_interactive() && !is_finished(sitting))
            pace_script(sitting);
        char *line = is_finished(sitting) ? NULL : input_read(&hooks);
        if (!line)
            return;
        take_line(sitting, text_trim(line));
        free(line);
        if (input_is_interactive() && !is_finished(sitting))
            update(sitting, false); /* the line may have waited for the server to come back */
    }
}

static void watch_to_the_end(struct sitting *sitting)
{
    for (uint64_t wake_at = 0; on_idle(sitting, false, &wake_at);)
        pump_turn(wake_at);
}

/* The account has none of the spectators' talk, and the bulletin tells of a rematch. */
static bool is_told_otherwise(const json_t *item, const json_t *missed)
{
    if (field_is(item, "kind", "rematch"))
        return true;
    return missed && !field_is(item, "kind", "aside") && !field_is(item, "to", "spectators");
}

/* What he missed or, if that is nothing, the last few events and messages. */
static void add_arrival(struct replica *replica, const json_t *missed)
{
    json_t *news =
        json_object_get(missed, "summary") ? NULL : replica_recall(replica, EVENTS_ON_ARRIVAL);
    news = news ? news : json_array();
    size_t i = 0;
    json_t *item = NULL;
    json_array_foreach (replica->news, i, item)
        if (!is_told_otherwise(item, missed))
            json_array_append(news, item);
    reading_add_missed(news, missed);
    json_decref(replica->news);
    replica->news = news;
}

/* The briefing goes in with the news, so that the map does not scroll it away. */
static void welcome(struct sitting *sitting, const json_t *missed)
{
    struct replica *replica = &sitting->replica;
    add_arrival(replica, missed);
    if (!field_is(replica->scene.view, "status", "open"))
        report_match(&replica->scene);
    if (is_finished(sitting))
        return;
    const json_t *scenario = json_object_get(replica->scene.board, "scenario");
    if (field_number(replica->scene.view, "turn") <= 1)
        json_array_append_new(replica->news, json_pack("{s:s, s:s}", "kind", "briefing", "text",
                                                       field_text(scenario, "briefing")));
    if (input_is_interactive())
        replica_add_aside(
            replica, "'help' says what to type; Tab completes. See also 'legend' and 'briefing'.");
}

bool sitting_open(struct sitting *sitting, struct remote *remote, struct play_setup setup)
{
    *sitting = (struct sitting){
        .replica = { remote, setup.match, .follows_chat = true, .echoes_json = setup.json },
        .setup = setup,
        .unread = json_array(),
    };
    if (!replica_open(&sitting->replica, setup.as)) {
        fail(sitting);
        return false;
    }
    if (!setup.only_watching && !chain_seat(&sitting->replica.scene)) {
        screen_error("%s has no seat in this match. To look on: sandtable watch %s",
                     remote_player(remote), setup.match);
        sitting->failed = true;
        return false;
    }
    remote_persist(remote);
    return true;
}

enum exit_code sitting_close(struct sitting *sitting)
{
    const struct scene *scene = &sitting->replica.scene;
    if (!sitting->setup.only_watching && !sitting->unseated && input_is_interactive() &&
        chain_seat(scene) && !field_is(scene->view, "status", "over"))
        screen_line(FAINT, "The match is saved. To go on: sandtable play %s", sitting->setup.match);
    json_decref(sitting->focus);
    json_decref(sitting->unread);
    json_decref(sitting->forecast);
    json_decref(sitting->hint);
    json_decref(sitting->next_match);
    replica_close(&sitting->replica);
    return sitting->failed || input_failed() ? EXIT_FAILED : EXIT_OK;
}

enum exit_code play_at_match(struct remote *remote, struct play_setup setup)
{
    struct sitting sitting;
    if (sitting_open(&sitting, remote, setup)) {
        json_t *missed = reading_fetch_missed(&sitting.replica);
        if (!setup.json)
            welcome(&sitting, missed);
        else if (missed)
            replica_echo(&sitting.replica, "catchup", missed);
        json_decref(missed);
        update(&sitting, false);
        if (setup.only_watching && !input_is_interactive())
            watch_to_the_end(&sitting);
        else
            read_lines(&sitting);
        if (!pump_interrupted() && !sitting.failed && screen_flush())
            reading_note(&sitting.reading, &sitting.replica, true);
    }
    return sitting_close(&sitting);
}
