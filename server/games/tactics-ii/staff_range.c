/* staff_range.c: the squares on which the staff may end a unit's move, and the order for it. It
 * finds what t2_reach would, from tables, and asks the rules only about squares near the enemy. */
#include "games/tactics-ii/staff.h"

#include "common/text.h"

#include <string.h>

enum { UNSEEN = UINT8_MAX, RING = 4096 };
_Static_assert((int)RING >= (int)SQUARES, "a square is in the ring at most once");

/* The squares whose neighbours are yet to be tried. */
struct wave {
    int budget;
    bool unseen;    /* a hidden unit would be halted wherever it was revealed (T30) */
    bool kept_home; /* T49 */
    size_t taken;
    size_t added;
    bool holds[SQUARES];
    place_id ring[RING];
};

bool t2_has_move_left(const struct appraisal *a, piece_id unit)
{
    const struct unit *u = &a->p.state->units[unit];
    if (!has_moved(u))
        return true;
    enum terrain terrain = a->p.world->ground[u->at].terrain;
    return !u->stopped && !u->flown && !a->survey.threat[u->at] &&
           (terrain == DOCK || (terrain == BEACH && u->sailed));
}

static void begin_wave(struct wave *wave, const struct range *range)
{
    const struct appraisal *a = range->appraisal;
    wave->budget = t2_movement_left(a->p, range->unit);
    wave->unseen = a->p.state->units[range->unit].hidden;
    wave->kept_home = a->p.state->armies[a->side].kept_home;
    wave->taken = wave->added = 0;
    memset(wave->holds, false, sizeof wave->holds);
}

static void reach(struct range *range, place_id place, int cost, place_id landing)
{
    if (range->cost[place] == UNSEEN)
        range->squares[range->count++] = place;
    range->cost[place] = (uint8_t)cost;
    range->landing[place] = landing;
}

static bool halts(const struct survey *survey, const struct wave *wave, place_id place)
{
    return survey->threat[place] & CONTROLLED || (wave->unseen && t2_would_reveal(survey, place));
}

static void go_on_from(struct wave *wave, place_id place)
{
    if (!wave->holds[place])
        wave->ring[wave->added++ % RING] = place;
    wave->holds[place] = true;
}

static bool may_step(const struct range *range, const struct wave *wave, place_id from, place_id to)
{
    const struct survey *survey = &range->appraisal->survey;
    if (!survey->threat[to] && !wave->kept_home)
        return survey->occupant[to] == NO_PIECE;
    return !(survey->threat[from] & survey->threat[to] & CONTROLLED) &&
           t2_may_move_into(survey, range->unit, to, NULL);
}

static void flood(struct range *range, struct wave *wave)
{
    const struct appraisal *a = range->appraisal;
    const struct steps *out = a->maps->out[gait_of(a->p.world, range->unit)];
    int budget = wave->budget;
    while (wave->taken < wave->added) {
        place_id from = wave->ring[wave->taken++ % RING];
        int spent = range->cost[from];
        unsigned better = 0;
        wave->holds[from] = false;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int cost = spent + out[from].cost[direction];
            better |= (unsigned)((cost <= budget) & (cost < range->cost[out[from].next[direction]]))
                      << direction;
        }
        for (; better; better &= better - 1) {
            int direction = __builtin_ctz(better);
            place_id to = out[from].next[direction];
            int cost = spent + out[from].cost[direction];
            if (!may_step(range, wave, from, to))
                continue;
            reach(range, to, cost, range->landing[from]);
            if (cost < budget && !halts(&a->survey, wave, to))
                go_on_from(wave, to);
        }
    }
}

void t2_find_range(struct range *range, const struct appraisal *a, piece_id unit)
{
    const struct unit *u = &a->p.state->units[unit];
    range->appraisal = a;
    range->unit = unit;
    range->flies = kind_of(a->p.world, unit) == PARACHUTE && !has_moved(u);
    range->is_placed = u->hidden && t2_may_be_placed(&a->survey, unit, NULL);
    range->count = 0;
    range->dock = NOWHERE;
    memset(range->cost, UNSEEN, sizeof range->cost);
    reach(range, u->at, 0, NOWHERE);
    if (t2_has_move_left(a, unit)) {
        struct wave wave;
        begin_wave(&wave, range);
        go_on_from(&wave, u->at);
        flood(range, &wave);
    }
}

static place_id nearest_dock(const struct range *range)
{
    const struct appraisal *a = range->appraisal;
    place_id nearest = NOWHERE;
    for (size_t i = 0; i < a->maps->landing_count; i++) {
        place_id place = a->maps->landings[i];
        if (range->cost[place] < (nearest == NOWHERE ? UNSEEN : range->cost[nearest]) &&
            a->p.world->ground[place].terrain == DOCK &&
            a->survey.friendly_city[city_at(a, place)] && !a->survey.threat[place])
            nearest = place;
    }
    return nearest;
}

void t2_extend_by_sea(struct range *range)
{
    const struct appraisal *a = range->appraisal;
    if (range->flies || range->is_placed || a->p.state->units[range->unit].sailed ||
        !t2_has_move_left(a, range->unit))
        return;
    range->dock = nearest_dock(range);
    if (range->dock == NOWHERE)
        return;
    struct wave wave;
    int cost = range->cost[range->dock];
    begin_wave(&wave, range);
    /* What it can march to, it does not sail to. */
    for (size_t i = 0; i < range->count; i++)
        range->cost[range->squares[i]] = 0;
    for (size_t i = 0; i < a->maps->landing_count; i++) {
        place_id place = a->maps->landings[i];
        if (range->cost[place] != UNSEEN ||
            !t2_may_arrive(&a->survey, range->unit, BY_SEA, place, NULL))
            continue;
        reach(range, place, cost, place);
        if (!a->survey.threat[place] && !halts(&a->survey, &wave, place))
            go_on_from(&wave, place);
    }
    flood(range, &wave);
}

static bool may_be_put_on(const struct range *range, place_id place)
{
    return range->is_placed && t2_may_place_on(&range->appraisal->survey, range->unit, place, NULL);
}

bool t2_is_in_range(const struct range *range, place_id place)
{
    return range->cost[place] != UNSEEN || may_be_put_on(range, place) ||
           (range->flies &&
            t2_may_arrive(&range->appraisal->survey, range->unit, BY_AIR, place, NULL));
}

enum passage t2_order_to(const struct range *range, place_id place, char order[ORDER_SIZE])
{
    static const char *const verbs[] = {
        [MARCH] = "move", [TO_THE_DOCK] = "move", [VOYAGE] = "sail",
        [FLIGHT] = "fly", [PLACING] = "place",
    };
    const struct appraisal *a = range->appraisal;
    enum passage passage = MARCH;
    if (range->cost[place] == UNSEEN) {
        passage = range->flies ? FLIGHT : PLACING;
    } else if (range->landing[place] != NOWHERE) {
        passage = place_of(a, range->unit) == range->dock ? VOYAGE : TO_THE_DOCK;
        place = (place_id)(passage == VOYAGE ? range->landing[place] : range->dock);
    }
    text_format(order, ORDER_SIZE, "%s %s %s", verbs[passage], unit_name(a->p.world, range->unit),
                place_name(a->p.world, place));
    return passage;
}
