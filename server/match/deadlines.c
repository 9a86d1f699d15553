#include "match/deadlines.h"

#include "match/attendance.h"
#include "match/hall.h"
#include "match/roster.h"
#include "match/steps.h"
#include "match/turns.h"
#include "match/watchers.h"
#include "store/times.h"

#include <string.h>

enum { MATCHES_AT_ONCE = 16, UNLOADABLE_REST = 10 * 60 * MILLISECONDS_PER_SECOND };

static int64_t time_of(const struct match *match)
{
    return timekeeper_now(&match->hall->keeper);
}

json_t *deadlines_show(const struct match *match)
{
    return clock_json(&match->clock, match_game(match), time_of(match));
}

static void write_clock(struct match *match)
{
    json_t *state = clock_save(&match->clock);
    timekeeper_note(&match->hall->keeper, MILLISECONDS_PER_SECOND);
    store_set_clock(match->hall->store, match->id, state, clock_due(&match->clock));
    json_decref(state);
    match_note_write(match);
}

static void publish_clock(struct match *match)
{
    write_clock(match);
    watchers_announce(match, "clock", json_pack("{so}", "clock", deadlines_show(match)));
}

/* A side of computers is not timed: its pace is the host's affair. */
static bool is_timed(const struct match *match, side_id side)
{
    return roster_count_people(match, side) || roster_count_people(match, BOTH_SIDES);
}

static struct clock_cue read_cue(const struct match *match)
{
    json_t *summary = table_summary(match->table, AUDIENCE_PUBLIC);
    const char *phase = json_string_value(json_object_get(summary, "phase"));
    bool setting_up = phase && strcmp(phase, "set-up") == 0;
    struct clock_cue cue = { .paused = table_is_paused(match->table),
                             .turn = setting_up ? 0 : table_turn(match->table) };
    size_t i;
    const json_t *name;
    json_array_foreach (json_object_get(summary, "waiting"), i, name) {
        side_id side = side_named(match_game(match), json_string_value(name));
        cue.waited_for[side] = is_timed(match, side);
    }
    json_decref(summary);
    return cue;
}

void deadlines_follow_step(struct match *match, bool attended)
{
    if (match->clock.terms.kind != CLOCK_NONE &&
        clock_follow(&match->clock, read_cue(match), attended, time_of(match)))
        publish_clock(match);
}

static void warn(struct match *match, side_id side)
{
    write_clock(match);
    FOR_EACH_MEMBER (each, match)
        if (turns_side_awaiting(each) == side)
            notifier_queue(match, each, NOTICE_TIME);
}

/* Lapses are counted even if the table has nothing to play, so this cannot go on for ever. */
static void expire(struct match *match, side_id side, bool forfeits, int64_t now)
{
    struct step step;
    clock_count_lapse(&match->clock, now);
    if (table_expire(match->table, side, forfeits, &step))
        match_record_step(match, &step, (struct step_origin){ 0 });
}

bool deadlines_enforce(struct match *match, side_id side)
{
    if (clock_due(&match->clock) == NEVER)
        return false;
    int64_t now = time_of(match);
    bool had_run_out = side != NO_SIDE && clock_has_run_out(&match->clock, side, now);
    /* Neither of two sides that run out together has earned the match. */
    bool forfeits = match->clock.terms.forfeits && !(clock_has_run_out(&match->clock, 0, now) &&
                                                     clock_has_run_out(&match->clock, 1, now));
    while (clock_due(&match->clock) != NEVER && clock_due(&match->clock) <= now &&
           !match->answering) {
        side_id late = clock_most_pressed(&match->clock);
        if (clock_has_run_out(&match->clock, late, now)) {
            expire(match, late, forfeits, now);
            publish_clock(match);
        } else {
            match->clock.warned[late] = true;
            warn(match, late);
        }
    }
    return had_run_out;
}

void deadlines_patrol(struct hall *hall)
{
    int64_t now = timekeeper_now(&hall->keeper);
    json_t *codes = store_find_due_matches(hall->store, now, MATCHES_AT_ONCE);
    size_t i;
    const json_t *code;
    json_array_foreach (codes, i, code) {
        struct failure already_logged;
        struct match *match = hall_find_invited(hall, json_string_value(code), &already_logged);
        if (match)
            deadlines_enforce(match, NO_SIDE);
        else
            store_put_off_clock(hall->store, json_string_value(code), now + UNLOADABLE_REST);
    }
    json_decref(codes);
    if (now - hall->keeper.written > TIMEKEEPER_BEAT && store_needs_time(hall->store))
        timekeeper_note(&hall->keeper, TIMEKEEPER_BEAT);
}
