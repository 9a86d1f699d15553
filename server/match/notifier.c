#include "match/notifier.h"

#include "common/text.h"
#include "match/attendance.h"
#include "match/hall.h"
#include "match/roster.h"
#include "match/steps.h"
#include "match/turns.h"
#include "match/watchers.h"
#include "runtime/encode.h"
#include "runtime/log.h"
#include "runtime/run.h"

#include <stdlib.h>

enum {
    A_MINUTE = 60 * MILLISECONDS_PER_SECOND,
    MOST_RUN_MILLISECONDS = 30 * MILLISECONDS_PER_SECOND,
    MOST_TRIES = 10, /* the waits between them double, from a minute */
};

static const char *const kind_names[] = { [NOTICE_TURN] = "turn", [NOTICE_TIME] = "time" };

void notifier_queue(struct match *match, const struct member *member, enum notice_kind kind)
{
    struct hall *hall = match->hall;
    if (!hall->notifier.program || member->seat.computer)
        return;
    /* One who has just been here may be giving his orders a command at a time. */
    bool is_about =
        watchers_include(match, member->account) || hall->now() - member->seen < A_MINUTE;
    /* A proposal can be made and withdrawn at will. */
    bool may_pass = is_about || table_owes_answer(match->table) != NO_SIDE;
    int64_t delay = kind == NOTICE_TURN && may_pass ? A_MINUTE : 0;
    timekeeper_note(&hall->keeper, MILLISECONDS_PER_SECOND);
    store_queue_notice(hall->store, member->account, match->id, kind_names[kind],
                       timekeeper_now(&hall->keeper) + delay);
    match_note_write(match);
}

/* Everything in it is known to the public, but that it is this player who is waited for. NULL if
 * there is no longer any call for it. */
static json_t *compose(const struct match *match, const struct notice_row *row)
{
    const struct member *member = roster_member(match, row->account);
    side_id side = (side_id)(member ? turns_side_awaiting(member) : NO_SIDE);
    if (side == NO_SIDE || watchers_include(match, row->account))
        return NULL;
    const struct hall *hall = match->hall;
    const struct game *game = match_game(match);
    bool is_urgent = strcmp(row->kind, kind_names[NOTICE_TIME]) == 0;
    if (is_urgent && !match->clock.warned[side])
        return NULL;
    json_t *notice =
        json_pack("{ss ss ss ss ss ss so}", "kind", row->kind, "player", member->seat.name, "match",
                  match->code, "game", game->id, "scenario", match_setting(match)->scenario, "side",
                  side_name(game, side), "text",
                  json_sprintf("%s, match %s: %s.", game->title, match->code,
                               is_urgent ? "you are nearly out of time" : "it is waiting for you"));
    if (hall->notifier.site)
        json_object_set_new(notice, "url",
                            json_sprintf("%s/m/%s", hall->notifier.site, match->code));
    if (match->clock.terms.kind != CLOCK_NONE) {
        int64_t left = clock_left(&match->clock, side, timekeeper_now(&hall->keeper));
        json_object_set_new(notice, "seconds_left", json_integer(left / MILLISECONDS_PER_SECOND));
    }
    return notice;
}

static void on_outcome_settled(void *context, bool stored)
{
    struct hall *hall = context;
    hall->notifier.busy = false;
    /* Else a full disk would have the same notice sent over and over. */
    if (!stored)
        hall->notifier.rests_until = uv_now(hall->loop) + 10 * (uint64_t)A_MINUTE;
}

static void on_sent(void *context, const char *trouble)
{
    struct hall *hall = context;
    const struct notice_row *row = &hall->notifier.in_hand;
    bool tries_again = trouble && row->failures + 1 < MOST_TRIES;
    hall->notifier.run = NULL;
    if (trouble)
        LOG_EVENT(SEVERITY_WARNING, "notifier_failed", "match", row->code, "retry",
                  tries_again ? "yes" : "no", "why", trouble);
    if (tries_again)
        store_put_off_notice(hall->store, row->id,
                             timekeeper_now(&hall->keeper) + ((int64_t)A_MINUTE << row->failures));
    else
        store_drop_notice(hall->store, row->id);
    store_when_settled(hall->store, store_current_ticket(hall->store), on_outcome_settled, hall);
}

static void send_notice(struct hall *hall, json_t *notice)
{
    char *text = encode_json_new(notice);
    char *line = encode_joined(PARTS(text, "\n"));
    hall->notifier.run =
        run_start(hall->loop, (struct run_request){ hall->notifier.program, line,
                                                    MOST_RUN_MILLISECONDS, on_sent, hall });
    free(line);
    free(text);
}

void notifier_patrol(struct hall *hall)
{
    struct notifier *notifier = &hall->notifier;
    if (notifier->busy || uv_now(hall->loop) < notifier->rests_until ||
        store_find_due_notice(hall->store, timekeeper_now(&hall->keeper), &notifier->in_hand) !=
            LOOKUP_FOUND)
        return;
    struct failure failure;
    const struct match *match = hall_find_invited(hall, notifier->in_hand.code, &failure);
    if (match && store_is_pending(hall->store, match->last_write))
        return;
    json_t *notice = match && notifier->program ? compose(match, &notifier->in_hand) : NULL;
    notifier->busy = true;
    if (notice)
        send_notice(hall, notice);
    else
        on_sent(hall, match ? NULL : failure.why.message);
}

void notifier_stop(struct hall *hall)
{
    if (hall->notifier.run)
        run_abandon(hall->notifier.run);
    hall->notifier.run = NULL;
}
