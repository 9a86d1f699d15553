#include "client-cli/play/replica.h"

#include "client-cli/draw/chain.h"
#include "client-cli/draw/news.h"
#include "client-cli/fields.h"
#include "client-cli/pump.h"
#include "client-cli/record/commitments.h"
#include "common/merge_patch.h"
#include "common/text.h"

#include <string.h>

enum { COMPUTER_PATIENCE_MS = 60000, RECALLED_MESSAGES = 5 };

static const char *const channel_names[CHANNEL_COUNT] = { "all", "team", "spectators" };

/* Borrows `value`, which may be NULL. */
static void keep(json_t **held, json_t *value)
{
    json_incref(value);
    json_decref(*held);
    *held = value;
}

json_t *replica_ask(const struct replica *replica, const char *method, json_t *params)
{
    json_object_set_new(params, "match", json_string(replica->match));
    return remote_call(replica->remote, method, params);
}

json_t *replica_call(const struct replica *replica, const char *method, json_t *params)
{
    if (replica->audience_is_chosen)
        json_object_set_new(params, "as", json_string(replica->audience));
    return replica_ask(replica, method, params);
}

json_t *replica_glance(const struct replica *replica, const char *method, const char *key,
                       const json_t *values)
{
    json_t *each = json_array();
    for (size_t i = 0; i < json_array_size(values); i++)
        json_array_append_new(each,
                              json_pack("{s:s, s:s*, s:O}", "match", replica->match, "as",
                                        replica->audience_is_chosen ? replica->audience : NULL, key,
                                        json_array_get(values, i)));
    return remote_glance(replica->remote, method, each);
}

json_t *replica_glance_at(const struct replica *replica, const char *method, const char *key,
                          const char *value)
{
    json_t *values = json_pack("[s]", value);
    json_t *results = replica_glance(replica, method, key, values);
    json_t *result = json_array_get(results, 0);
    result = json_is_object(result) ? json_incref(result) : NULL;
    json_decref(results);
    json_decref(values);
    return result;
}

const char *replica_show_map(const struct replica *replica, struct map_request request)
{
    if (!replica->on_map)
        return map_print(&replica->scene, request);
    replica->on_map(replica->map_context, request);
    return NULL;
}

json_int_t replica_decision(const struct replica *replica)
{
    return field_number(scene_question(&replica->scene), "decision");
}

json_t *replica_snapshot(const struct replica *replica)
{
    return json_pack("{s:s, s:s, s:I, s:O, s:O*, s:O*}", "match", replica->match, "audience",
                     replica->audience, "seq", replica->seq, "view", replica->scene.view, "clock",
                     replica->clock, "rematch", replica->rematch);
}

void replica_add_aside(struct replica *replica, const char *format, ...)
{
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(text, sizeof text, format, arguments);
    va_end(arguments);
    json_array_append_new(replica->news, json_pack("{s:s, s:s}", "kind", "aside", "text", text));
}

void replica_echo(const struct replica *replica, const char *method, json_t *params)
{
    if (!replica->echoes_json)
        return;
    json_object_set_new(params, "match", json_string(replica->match));
    json_t *line = json_pack("{s:s, s:O}", "method", method, "params", params);
    screen_json(line);
    json_decref(line);
}

static bool moves_a_piece(const json_t *patch)
{
    const char *id = NULL;
    json_t *change = NULL;
    json_object_foreach (json_object_get(patch, "pieces"), id, change)
        if (json_is_null(change) || json_object_get(change, "at") ||
            json_object_get(change, "seen"))
            return true;
    return false;
}

static void note_step(struct replica *replica, json_t *step)
{
    json_object_set_new(step, "audience", json_string(replica->audience));
    replica_echo(replica, "diff", step);
    keep(&replica->thinking, NULL);
    json_array_extend(replica->news, json_object_get(step, "events"));
    replica->board_is_stale |= list_find(json_object_get(step, "events"), "kind", "data") != NULL;
    const json_t *patch = json_object_get(step, "patch");
    replica->pieces_moved |= moves_a_piece(patch);
    const char *number = NULL;
    json_t *plan = NULL;
    json_object_foreach (json_object_get(json_object_get(patch, "team"), "plans"), number, plan) {
        if (replica->scene.player && field_is(plan, "by", replica->scene.player))
            keep(&replica->own_plan, plan);
    }
}

void replica_note_drawn(struct replica *replica)
{
    json_decref(replica->own_plan);
    replica->own_plan = NULL;
    replica->pieces_moved = false;
}

/* A player who asks for the public's view may have it on a screen that others see. */
static bool hides_team(const struct replica *replica)
{
    return strcmp(replica->audience, "public") == 0;
}

static void note_message(struct replica *replica, json_t *message)
{
    json_int_t *last = &replica->last_message[CHANNEL_ALL];
    for (size_t i = 0; i < CHANNEL_COUNT; i++)
        if (field_is(message, "to", channel_names[i]))
            last = &replica->last_message[i];
    if (!replica->follows_chat || field_number(message, "number") <= *last ||
        (field_is(message, "to", "team") && hides_team(replica)))
        return;
    *last = field_number(message, "number");
    replica_echo(replica, "chat", message);
    json_array_append(replica->news, message);
}

static void note_absent(struct replica *replica, const json_t *names, const json_t *from,
                        const char *what)
{
    const char *player = remote_player(replica->remote);
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *name = item_text(names, i);
        if (!list_has_text(from, name) && !(player && strcmp(name, player) == 0))
            replica_add_aside(replica, "%s %s.", name, what);
    }
}

static void note_presence(struct replica *replica, const json_t *holder)
{
    json_t *connected = json_object_get(json_object_get(holder, "presence"), "connected");
    if (replica->follows_chat) {
        note_absent(replica, connected, replica->presence, "is here");
        note_absent(replica, replica->presence, connected, "has left");
    }
    keep(&replica->presence, connected);
    replica->spectators = field_number(json_object_get(holder, "presence"), "spectators");
}

static void note_clock(struct replica *replica, const json_t *holder)
{
    keep(&replica->clock, json_object_get(holder, "clock"));
    replica->clock_at = pump_now();
}

static void note_rematch(struct replica *replica, json_t *offer)
{
    const char *player = remote_player(replica->remote);
    if (offer && !replica->rematch && replica->follows_chat &&
        !(player && field_is(offer, "by", player)))
        news_add(replica->news, "rematch", "%s asks for a rematch.%s", field_text(offer, "by"),
                 field_is(chain_seat(&replica->scene), "role", "commander") ? " 'rematch' accepts."
                                                                            : "");
    keep(&replica->rematch, offer);
}

/* The steps in (after, last], as a new ref. */
static json_t *fetch_steps(const struct replica *replica, json_int_t after, json_int_t last)
{
    json_t *steps = json_array();
    for (json_int_t asked = -1; after < last && after > asked;) {
        asked = after;
        json_t *page = replica_call(replica, "history", json_pack("{s:I}", "after", after));
        if (!page) {
            json_decref(steps);
            return NULL;
        }
        size_t i = 0;
        json_t *step = NULL;
        json_array_foreach (json_object_get(page, "steps"), i, step) {
            after = field_number(step, "seq");
            if (after <= last)
                json_array_append(steps, step);
        }
        json_decref(page);
    }
    return steps;
}

json_t *replica_recall(const struct replica *replica, size_t count)
{
    json_t *events = json_array();
    /* A step may have no event, so it goes back a stretch at a time. */
    for (json_int_t last = replica->seq; last > 0 && json_array_size(events) < count;) {
        json_int_t after = last > (json_int_t)count ? last - (json_int_t)count : 0;
        json_t *steps = fetch_steps(replica, after, last);
        json_t *earlier = steps ? json_array() : NULL;
        for (size_t i = 0; i < json_array_size(steps); i++)
            json_array_extend(earlier, json_object_get(json_array_get(steps, i), "events"));
        json_array_extend(earlier, events);
        json_decref(steps);
        json_decref(events);
        events = earlier;
        if (!events)
            return NULL;
        last = after;
    }
    list_keep_last(events, count);
    return events;
}

static bool add_messages(const struct replica *replica, enum chat_channel channel, json_int_t after,
                         json_t *messages)
{
    for (json_int_t asked = -1; after > asked;) {
        json_t *page =
            replica_ask(replica, "messages",
                        json_pack("{s:s, s:I}", "to", channel_names[channel], "after", after));
        if (!page)
            return false;
        json_array_extend(messages, json_object_get(page, "messages"));
        asked = after;
        after = field_number(page, "next");
        json_decref(page);
    }
    return true;
}

/* Those after the given numbers, as a new ref. */
static json_t *fetch_chat(const struct replica *replica, const json_int_t after[CHANNEL_COUNT])
{
    const json_t *seat = chain_seat(&replica->scene);
    bool has_team = seat && !field_is(seat, "side", "none");
    json_t *messages = json_array();
    if (!add_messages(replica, CHANNEL_ALL, after[CHANNEL_ALL], messages) ||
        (has_team && !hides_team(replica) &&
         !add_messages(replica, CHANNEL_TEAM, after[CHANNEL_TEAM], messages))) {
        json_decref(messages);
        return NULL;
    }
    if (!has_team || field_is(replica->scene.view, "status", "over")) /* it may be closed to him */
        add_messages(replica, CHANNEL_SPECTATORS, after[CHANNEL_SPECTATORS], messages);
    return messages;
}

json_t *replica_recall_chat(const struct replica *replica)
{
    return fetch_chat(replica, (const json_int_t[CHANNEL_COUNT]){ 0 });
}

static bool catch_up_on_chat(struct replica *replica)
{
    if (!replica->follows_chat)
        return true;
    json_t *messages = fetch_chat(replica, replica->last_message);
    if (!messages)
        return false;
    for (size_t i = 0; i < json_array_size(messages); i++)
        note_message(replica, json_array_get(messages, i));
    json_decref(messages);
    return true;
}

static bool start_watching(struct replica *replica)
{
    json_t *answer = replica_call(replica, "watch", json_object());
    if (!answer)
        return false;
    const json_t *view = json_object_get(answer, "view");
    json_decref(replica->scene.view);
    replica->scene.view = json_is_object(view) ? json_deep_copy(view) : json_object();
    replica->scene.player = remote_player(replica->remote);
    replica->seq = field_number(answer, "seq");
    replica->connection_number = remote_connection_number(replica->remote);
    text_format(replica->audience, sizeof replica->audience, "%s", field_text(answer, "audience"));
    replica->has_hints = json_is_true(json_object_get(answer, "hints"));
    note_presence(replica, answer);
    note_clock(replica, answer);
    note_rematch(replica, json_object_get(answer, "rematch"));
    json_decref(answer);
    return true;
}

static void echo_snapshot(const struct replica *replica)
{
    json_t *snapshot = replica_snapshot(replica);
    replica_echo(replica, "watch", snapshot);
    json_decref(snapshot);
}

static bool catch_up(struct replica *replica)
{
    json_int_t known = replica->seq;
    char audience[REPLICA_NAME_SIZE];
    memcpy(audience, replica->audience, sizeof audience);
    if (!start_watching(replica))
        return false;
    if (strcmp(audience, replica->audience) != 0) { /* his seat has changed, and so the numbering */
        known = replica->seq;
        replica->last_message[CHANNEL_TEAM] = 0;
        echo_snapshot(replica);
    }
    json_t *steps = fetch_steps(replica, known, replica->seq);
    if (!steps)
        return false;
    for (size_t i = 0; i < json_array_size(steps); i++)
        note_step(replica, json_array_get(steps, i));
    json_decref(steps);
    return catch_up_on_chat(replica);
}

static bool take_diff(struct replica *replica, json_t *diff)
{
    json_int_t seq = field_number(diff, "seq");
    if (!field_is(diff, "audience", replica->audience) || seq <= replica->seq)
        return true;
    if (seq > replica->seq + 1)
        return catch_up(replica);
    replica->seq = seq;
    merge_patch_apply(replica->scene.view, json_object_get(diff, "patch"));
    note_step(replica, diff);
    return true;
}

static bool take_unwatched(struct replica *replica, json_t *params)
{
    replica_echo(replica, "unwatched", params);
    json_array_append_new(replica->news, json_pack("{s:s, s:s}", "kind", "warning", "text",
                                                   field_text(params, "why")));
    replica->audience_is_chosen = false;
    return catch_up(replica);
}

static void note_other_match(struct replica *replica, const char *match)
{
    if (list_has_text(replica->calling, match))
        return;
    json_array_append_new(replica->calling, json_string(match));
    replica_add_aside(replica, "Match %s now waits for you.", match);
}

static bool take_notice(struct replica *replica, const json_t *notice)
{
    json_t *params = json_object_get(notice, "params");
    bool ours = field_is(params, "match", replica->match);
    if (ours && field_is(notice, "method", "diff"))
        return take_diff(replica, params);
    if (ours && field_is(notice, "method", "unwatched"))
        return take_unwatched(replica, params);
    if (ours && !field_is(notice, "method", "chat") && !field_is(notice, "method", "presence") &&
        !field_is(notice, "method", "turn"))
        replica_echo(replica, field_text(notice, "method"), params);
    if (ours && field_is(notice, "method", "chat"))
        note_message(replica, params);
    else if (ours && field_is(notice, "method", "presence"))
        note_presence(replica, params);
    else if (ours && field_is(notice, "method", "clock"))
        note_clock(replica, params);
    else if (ours && field_is(notice, "method", "thinking"))
        keep(&replica->thinking, params);
    else if (ours && field_is(notice, "method", "rematch"))
        note_rematch(replica, params);
    else if (!ours && replica->follows_chat && field_is(notice, "method", "turn"))
        note_other_match(replica, field_text(params, "match"));
    return true;
}

static bool is_solitaire(const struct replica *replica)
{
    return field_is(chain_seat(&replica->scene), "side", "both");
}

/* NULL unless a solitaire player's other side is the only one waited for. */
static const char *side_to_turn_to(const struct replica *replica)
{
    if (!replica->changes_sides || !is_solitaire(replica) || scene_question(&replica->scene))
        return NULL;
    return json_object_iter_key(json_object_iter(json_object_get(replica->scene.view, "waiting")));
}

static bool turn_to(struct replica *replica, const char *side)
{
    text_format(replica->audience, sizeof replica->audience, "%s", side);
    if (!start_watching(replica))
        return false;
    echo_snapshot(replica);
    return true;
}

static bool fetch_board(struct replica *replica)
{
    json_t *board = replica_ask(replica, "board", json_object());
    if (!board)
        return false;
    json_array_append_new(replica->old_boards, replica->scene.board);
    replica->scene.board = board;
    replica->board_is_stale = false;
    return true;
}

bool replica_update(struct replica *replica)
{
    for (bool going = true; going;) {
        json_t *notice = NULL;
        if (replica->connection_number != remote_connection_number(replica->remote))
            going = catch_up(replica);
        else if ((notice = remote_take_notice(replica->remote)))
            going = take_notice(replica, notice);
        else if (replica->board_is_stale)
            going = fetch_board(replica);
        else if (side_to_turn_to(replica))
            going = turn_to(replica, side_to_turn_to(replica));
        else
            return true;
        json_decref(notice);
    }
    return false;
}

/* Of another side one cannot tell which seats are waited for, so any of them may be. */
static bool only_computers_awaited(const struct replica *replica)
{
    json_t *waiting = json_object_get(replica->scene.view, "waiting");
    bool any = false;
    const char *name = NULL;
    json_t *seat = NULL;
    json_object_foreach (json_object_get(replica->scene.view, "seats"), name, seat) {
        const json_t *question = json_object_get(waiting, field_text(seat, "side"));
        const json_t *seats = json_object_get(question, "seats");
        if (!question || (seats && !list_has_text(seats, name)))
            continue;
        if (!json_is_true(json_object_get(seat, "computer")))
            return false;
        any = true;
    }
    return any;
}

bool replica_await_computer(struct replica *replica)
{
    uint64_t deadline = pump_now() + COMPUTER_PATIENCE_MS;
    while (remote_reach(replica->remote) && replica_update(replica)) {
        if (!only_computers_awaited(replica) || pump_interrupted() || pump_now() >= deadline)
            return true;
        if (remote_is_connected(replica->remote))
            pump_turn(deadline);
    }
    return false;
}

bool replica_open(struct replica *replica, const char *as)
{
    replica->news = json_array();
    replica->calling = json_array();
    replica->old_boards = json_array();
    replica->scene.audience = replica->audience;
    replica->audience_is_chosen = as != NULL;
    replica->changes_sides = as == NULL;
    text_format(replica->audience, sizeof replica->audience, "%s", as ? as : "");
    if (!fetch_board(replica) || !start_watching(replica))
        return false;
    commitment_remember_view(replica->match, replica->scene.view);
    replica->audience_is_chosen |= is_solitaire(replica);
    echo_snapshot(replica);
    if (!catch_up_on_chat(replica))
        return false;
    list_keep_last(replica->news, RECALLED_MESSAGES);
    return replica_update(replica);
}

void replica_close(struct replica *replica)
{
    json_decref(replica->scene.board);
    json_decref(replica->old_boards);
    json_decref(replica->scene.view);
    json_decref(replica->presence);
    json_decref(replica->clock);
    json_decref(replica->thinking);
    json_decref(replica->rematch);
    json_decref(replica->own_plan);
    json_decref(replica->news);
    json_decref(replica->calling);
}
