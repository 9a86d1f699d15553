#include "match/steps.h"

#include "match/computer.h"
#include "match/deadlines.h"
#include "match/hall.h"
#include "match/loading.h"
#include "match/roster.h"
#include "match/turns.h"
#include "match/watchers.h"
#include "runtime/encode.h"
#include "runtime/log.h"

#include <stdlib.h>

/* Loading reads at most this many steps. */
enum { STEPS_BETWEEN_SNAPSHOTS = 256 };

/* What is held back until a step is on disk. */
struct step_news {
    struct match *match;
    char *diffs[AUDIENCE_COUNT];
    bool ends_match;
};

static void on_write_settled(void *context, bool stored)
{
    struct match *match = context;
    if (stored)
        return;
    match->computer.interrupted |= match->answered_late;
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

static void on_step_settled(void *context, bool stored)
{
    struct step_news *news = context;
    news->match->hall->steps_stored += stored;
    if (stored && news->ends_match)
        LOG_EVENT(SEVERITY_INFO, "match_over", "match", news->match->code);
    for (enum audience audience = 0; audience < AUDIENCE_COUNT; audience++) {
        if (stored && news->diffs[audience])
            watchers_send_diff(news->match, audience, news->diffs[audience]);
        free(news->diffs[audience]);
    }
    free(news);
}

/* Most steps move pieces and nothing more. */
static bool may_change_summary(const json_t *patch)
{
    return json_object_size(patch) > (size_t)(json_object_get(patch, "pieces") != NULL) +
                                         (json_object_get(patch, "places") != NULL) +
                                         (json_object_get(patch, "tracks") != NULL);
}

static void write_progress(struct match *match)
{
    bool awaits_computer = match->answering || computer_is_awaited(match);
    if (match->summaries_hold && awaits_computer == match->awaits_computer)
        return;
    match->summaries_hold = !match->answering;
    json_t *summaries = json_object();
    for (enum audience audience = 0; audience <= AUDIENCE_PUBLIC; audience++)
        json_object_set_new(summaries, audience_name(match_game(match), audience),
                            table_summary(match->table, audience));
    json_object_set_new(summaries, "awaited", turns_list_awaited(match));
    if (awaits_computer != match->awaits_computer || !json_equal(summaries, match->summaries)) {
        char *text = encode_json(summaries);
        store_set_progress(match->hall->store, match->id,
                           (struct match_progress){ match->started, awaits_computer, text,
                                                    table_status(match->table) });
        match_note_write(match);
        free(text);
    }
    json_decref(match->summaries);
    match->summaries = summaries;
    match->awaits_computer = awaits_computer;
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

static bool is_from_a_person(struct step_origin origin)
{
    return origin.seat &&
           strncmp(origin.seat, COMPUTER_NAME_PREFIX, strlen(COMPUTER_NAME_PREFIX)) != 0;
}

static void write_step(struct match *match, struct step *step, struct step_origin origin)
{
    struct step_news *news = must_alloc(1, sizeof *news);
    news->match = match;
    /* So that an exported record can have every edition that the match was played with. */
    if (!match->step_count || json_object_get(step->record, "adopted"))
        json_object_set_new(step->record, "data", json_string(shared_data_digest(match->setting)));
    news->ends_match = json_object_get(step->diffs[AUDIENCE_PUBLIC].patch, "result") != NULL;
    struct step_row row = { ++match->step_count, origin, step->record };
    for (enum audience audience = 0; audience < AUDIENCE_COUNT; audience++) {
        match->summaries_hold &= !may_change_summary(step->diffs[audience].patch);
        row.seqs[audience] = table_seq(match->table, audience);
        row.diffs[audience] = news->diffs[audience] = store_encode_diff(&step->diffs[audience]);
    }
    store_add_step(match->hall->store, match->id, &row);
    step_release(step);
    write_snapshot_if_due(match);
    turns_note_step(match, origin.seat);
    match_note_write(match);
    store_when_settled(match->hall->store, match->last_write, on_step_settled, news);
    /* Everyone sees the clock, so a secret step must not touch it. */
    if (row.diffs[AUDIENCE_PUBLIC])
        deadlines_follow_step(match, is_from_a_person(origin));
}

static bool play_standing_order(struct match *match)
{
    struct step step;
    if (!table_standing_step(match->table, &step))
        return false;
    const char *order = json_string_value(json_object_get(step.record, "order"));
    write_step(match, &step, (struct step_origin){ .order = order });
    return true;
}

static void on_followed_up(void *context, bool stored)
{
    if (stored)
        computer_prompt(context);
}

void match_follow_up(struct match *match)
{
    size_t played = 0;
    while (played < match->hall->standing_steps_at_once && play_standing_order(match))
        played++;
    match->answering = played == match->hall->standing_steps_at_once;
    match->answered_late |= match->answering;
    if (!match->answering)
        turns_announce(match);
    write_progress(match);
    if (match->answering)
        hall_add_chores(match);
    else
        store_when_settled(match->hall->store, match->last_write, on_followed_up, match);
}

/* The commanders have agreed to go on with today's data. */
static void adopt_data(struct match *match)
{
    struct shared_setting *newer = shelf_take_newer(match->hall->shelf, match->setting);
    struct step step;
    struct table *carried = table_adopt(match->table, newer ? shared_setting(newer) : NULL, &step);
    if (carried) {
        computer_forget(match);
        table_free(match->table);
        shelf_return(match->setting);
        match->table = carried;
        match->setting = newer;
        match->snapshot_step = 0; /* so that one is written with the step */
        store_add_game_data(match->hall->store, shared_data_digest(newer),
                            shared_setting(newer)->files);
        store_set_data(match->hall->store, match->id, shared_data_digest(newer));
    } else {
        shelf_return(newer);
    }
    write_step(match, &step, (struct step_origin){ 0 });
}

void match_record_step(struct match *match, struct step *step, struct step_origin origin)
{
    bool adopts = json_is_true(json_object_get(step->record, "adopt"));
    write_step(match, step, origin);
    if (adopts)
        adopt_data(match);
    match_follow_up(match);
}

bool match_order(struct match *match, side_id side, struct step_origin origin, int64_t *seq,
                 struct failure *failure)
{
    struct step step;
    if (!table_order_from(match->table, (struct sender){ side, origin.seat }, origin.order, &step,
                          &failure->why))
        return fail_by_verdict(failure);
    *seq = table_seq(match->table, audience_of(side));
    match_record_step(match, &step, origin);
    return true;
}
