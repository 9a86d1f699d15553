#include "match/steps.h"

#include "match/computer.h"
#include "match/hall.h"
#include "match/loading.h"
#include "match/roster.h"
#include "match/watchers.h"
#include "runtime/encode.h"

#include <stdlib.h>
#include <string.h>

/* Loading reads at most this many steps. */
enum { STEPS_BETWEEN_SNAPSHOTS = 128 };

/* What is held back until a step is on disk. */
struct step_news {
    struct match *match;
    char *diffs[AUDIENCE_COUNT];
    bool now_awaited[SIDE_COUNT];
};

static void on_write_settled(void *context, bool stored)
{
    struct match *match = context;
    if (stored)
        return;
    for (size_t i = 0; i < match->member_count; i++)
        match->computer.interrupted |= match->members[i].seat.computer;
    match_unload(match);
}

void match_note_write(struct match *match)
{
    struct store *store = match->hall->store;
    match->last_write = store_current_ticket(store);
    match->last_used = uv_now(match->hall->loop);
    store_when_settled(store, match->last_write, on_write_settled, match);
}

static void announce_turn(const struct match *match, side_id side)
{
    const struct turn_listener *turns = &match->hall->turns;
    for (size_t i = 0; turns->hear && i < match->member_count; i++) {
        const struct member *member = &match->members[i];
        if (!member->seat.computer && seat_covers(member->seat.side, side))
            turns->hear(turns->context, member->account, match->code,
                        side_name(match_game(match), side));
    }
}

static void on_step_settled(void *context, bool stored)
{
    struct step_news *news = context;
    for (enum audience audience = 0; audience < AUDIENCE_COUNT; audience++) {
        if (stored && news->diffs[audience])
            watchers_send_diff(news->match, audience, news->diffs[audience]);
        free(news->diffs[audience]);
    }
    if (stored) {
        for (side_id side = 0; side < SIDE_COUNT; side++)
            if (news->now_awaited[side])
                announce_turn(news->match, side);
        computer_prompt(news->match);
    }
    free(news);
}

/* A player whose own order leads straight to his next question needs no notice of it. */
static void note_decisions(struct match *match, const char *seat, bool now_awaited[SIDE_COUNT])
{
    for (side_id side = 0; side < SIDE_COUNT; side++) {
        int64_t before = match->decisions[side];
        int64_t after = table_decision(match->table, side);
        const struct member *commander = roster_commander(match, side);
        bool own_doing = before && seat && commander && strcmp(commander->seat.name, seat) == 0;
        now_awaited[side] = after && after != before && !own_doing;
        match->decisions[side] = after;
    }
}

static void write_progress(struct match *match)
{
    json_t *summaries = json_object();
    for (enum audience audience = 0; audience <= AUDIENCE_PUBLIC; audience++)
        json_object_set_new(summaries, audience_name(match_game(match), audience),
                            table_summary(match->table, audience));
    if (!json_equal(summaries, match->summaries)) {
        char *text = encode_json(summaries);
        struct match_progress progress = { match->started, computer_awaited(match) != NULL, text };
        store_set_progress(match->hall->store, match->id, progress);
        free(text);
    }
    json_decref(match->summaries);
    match->summaries = summaries;
}

static void write_snapshot_if_due(struct match *match)
{
    if (match->snapshot_step && match->step_count < match->snapshot_step + STEPS_BETWEEN_SNAPSHOTS)
        return;
    json_t *snapshot = table_snapshot(match->table);
    store_set_snapshot(match->hall->store, match->id, match->step_count, snapshot);
    json_decref(snapshot);
    match->snapshot_step = match->step_count;
}

void match_record_step(struct match *match, struct step *step, struct step_origin origin)
{
    struct step_news *news = must_alloc(1, sizeof *news);
    news->match = match;
    struct step_row row = { ++match->step_count, origin, step->record };
    for (enum audience audience = 0; audience < AUDIENCE_COUNT; audience++) {
        row.seqs[audience] = table_seq(match->table, audience);
        row.diffs[audience] = news->diffs[audience] = store_encode_diff(&step->diffs[audience]);
    }
    store_add_step(match->hall->store, match->id, &row);
    step_release(step);
    write_snapshot_if_due(match);
    write_progress(match);
    note_decisions(match, origin.seat, news->now_awaited);
    match_note_write(match);
    store_when_settled(match->hall->store, match->last_write, on_step_settled, news);
}

bool match_order(struct match *match, side_id side, struct step_origin origin,
                 struct failure *failure)
{
    struct step step = { 0 };
    if (!table_order(match->table, side, origin.order, &step, &failure->why))
        return fail_as(failure, REASON_REFUSED);
    match_record_step(match, &step, origin);
    return true;
}
