#include "match/clock.h"

#include "engine/names.h"

#include <string.h>

enum {
    /* A side that has used up its time still has this long whenever it is next waited for. */
    GRACE = 15 * 1000,
    WARNING_FRACTION = 4,
    /* Then the clock stops, or a match that everyone has left might play itself for ever. */
    MOST_LAPSES = 20,
};

struct clock clock_new(struct clock_terms terms)
{
    return (struct clock){ .terms = terms, .left = { terms.allowance, terms.allowance } };
}

static bool is_stopped(const struct clock *clock)
{
    return clock->cue.paused || clock->lapses >= MOST_LAPSES;
}

static bool is_running(const struct clock *clock, side_id side)
{
    return clock->cue.waited_for[side] && !is_stopped(clock);
}

int64_t clock_left(const struct clock *clock, side_id side, int64_t now)
{
    int64_t used = is_running(clock, side) && now > clock->since ? now - clock->since : 0;
    return used < clock->left[side] ? clock->left[side] - used : 0;
}

bool clock_has_run_out(const struct clock *clock, side_id side, int64_t now)
{
    return is_running(clock, side) && clock_left(clock, side, now) == 0;
}

static void reckon(struct clock *clock, int64_t now)
{
    for (side_id side = 0; side < SIDE_COUNT; side++)
        clock->left[side] = clock_left(clock, side, now);
    clock->since = now;
}

static void end_wait(struct clock *clock, side_id side)
{
    int64_t *left = &clock->left[side];
    bool used_up = *left == 0;
    *left += clock->terms.increment;
    if (clock->terms.kind == CLOCK_CORRESPONDENCE)
        *left = clock->terms.allowance;
    else if (used_up && *left < GRACE)
        *left = GRACE;
    clock->warned[side] = false;
}

static bool is_new_turn(const struct clock *clock, struct clock_cue cue)
{
    return clock->terms.kind == CLOCK_TURN && cue.turn != clock->cue.turn;
}

static bool is_news(const struct clock *clock, struct clock_cue cue)
{
    return memcmp(cue.waited_for, clock->cue.waited_for, sizeof cue.waited_for) != 0 ||
           cue.paused != clock->cue.paused || is_new_turn(clock, cue);
}

bool clock_follow(struct clock *clock, struct clock_cue cue, bool attended, int64_t now)
{
    bool wakes = attended && clock->lapses;
    if (clock->terms.kind == CLOCK_NONE || !(wakes || is_news(clock, cue)))
        return false;
    reckon(clock, now);
    for (side_id side = 0; side < SIDE_COUNT; side++) {
        bool is_forgiven = wakes && clock->lapses >= MOST_LAPSES && !clock->left[side];
        if ((clock->cue.waited_for[side] && !cue.waited_for[side]) || is_forgiven)
            end_wait(clock, side);
        if (is_new_turn(clock, cue))
            clock->left[side] = clock->terms.allowance;
    }
    clock->lapses = attended ? 0 : clock->lapses;
    clock->cue = cue;
    return true;
}

void clock_count_lapse(struct clock *clock, int64_t now)
{
    reckon(clock, now);
    clock->lapses++;
}

static int64_t due_for(const struct clock *clock, side_id side)
{
    int64_t warning = clock->warned[side] ? 0 : clock->terms.allowance / WARNING_FRACTION;
    return clock->since + (clock->left[side] > warning ? clock->left[side] - warning : 0);
}

side_id clock_most_pressed(const struct clock *clock)
{
    side_id first = NO_SIDE;
    for (side_id side = 0; side < SIDE_COUNT; side++)
        if (is_running(clock, side) &&
            (first == NO_SIDE || due_for(clock, side) < due_for(clock, first)))
            first = side;
    return first;
}

int64_t clock_due(const struct clock *clock)
{
    side_id side = clock_most_pressed(clock);
    return side == NO_SIDE ? NEVER : due_for(clock, side);
}

json_t *clock_json(const struct clock *clock, const struct game *game, int64_t now)
{
    static const char *const kinds[] = { NULL, "bank", "turn", "correspondence" };
    if (clock->terms.kind == CLOCK_NONE)
        return NULL;
    json_t *sides = json_object();
    for (side_id side = 0; side < SIDE_COUNT; side++)
        json_object_set_new(sides, side_name(game, side),
                            json_pack("{sI sb}", "left", (json_int_t)clock_left(clock, side, now),
                                      "running", is_running(clock, side)));
    char terms[CLOCK_TERMS_SIZE];
    clock_terms_write(&clock->terms, terms);
    return json_pack("{ss ss ss so so* so}", "kind", kinds[clock->terms.kind], "terms", terms,
                     "expiry", clock_expiry_name(&clock->terms), "text",
                     clock_terms_describe(&clock->terms), "paused",
                     is_stopped(clock) ? json_true() : NULL, "sides", sides);
}

#define SAVED_CLOCK "{sI s[II] s[bb] s[bb] sb si si}"

json_t *clock_save(const struct clock *clock)
{
    const struct clock_cue *cue = &clock->cue;
    return json_pack(SAVED_CLOCK, "since", (json_int_t)clock->since, "left",
                     (json_int_t)clock->left[0], (json_int_t)clock->left[1], "waited_for",
                     cue->waited_for[0], cue->waited_for[1], "warned", clock->warned[0],
                     clock->warned[1], "paused", cue->paused, "turn", cue->turn, "lapses",
                     clock->lapses);
}

bool clock_restore(struct clock_terms terms, const char *saved, struct clock *out)
{
    *out = clock_new(terms);
    if (!*saved)
        return true;
    json_int_t since = 0;
    json_int_t left[SIDE_COUNT] = { 0 };
    int waited_for[SIDE_COUNT] = { 0 };
    int warned[SIDE_COUNT] = { 0 };
    int paused = 0;
    json_t *fields = json_loads(saved, 0, NULL);
    bool readable =
        json_unpack(fields, SAVED_CLOCK, "since", &since, "left", &left[0], &left[1], "waited_for",
                    &waited_for[0], &waited_for[1], "warned", &warned[0], &warned[1], "paused",
                    &paused, "turn", &out->cue.turn, "lapses", &out->lapses) == 0;
    json_decref(fields);
    out->since = since;
    out->cue.paused = paused;
    for (side_id side = 0; side < SIDE_COUNT; side++) {
        out->left[side] = left[side];
        out->cue.waited_for[side] = waited_for[side];
        out->warned[side] = warned[side];
    }
    return readable;
}
