/* staff_approach.c: the ways to each side's goals, round obstacles and out of the enemy's fire. */
#include "games/red-poppies/staff.h"

/* In steps. */
static const double WIRE = 3.5;
static const double STREAM = 1.5;
static const double CHECK = 0.5; /* for bogging or getting lost */
static const double ROAD = 0.85;
static const double GARRISON = 0.7;       /* for each enemy on a goal */
static const double STEPS_FOR_A_UNIT = 5; /* how far to go round, to save one */
static const double UNREACHED = 1000;

static const double ONE_SHOT = 0.17; /* beside a machine gun, which fires at every step */
static const double DISPERSAL = 0.3; /* beside destruction */
static const double WORST_PERIL = 0.7;

enum { QUEUE_SIZE = 128 };
_Static_assert((int)QUEUE_SIZE >= (int)RP_HEXES, "every hex may be queued at once");

static enum rp_gait gait_of(struct rp_position p, piece_id unit)
{
    if (rp_is(p, unit, RP_TANK))
        return RP_ON_TRACKS;
    return rp_is(p, unit, RP_AFV) ? RP_ON_WHEELS : RP_ON_FOOT;
}

static double peril_of_entering(const struct rp_appraisal *a, piece_id unit, place_id hex)
{
    const struct rp_front *enemy = rp_front_against(a, unit);
    rp_units watchers =
        rp_has(enemy->occupied, hex) ? enemy->on_map & a->in_hex[hex] : enemy->on_map;
    const struct rp_post post = { hex, RP_FORMED, .moving = true };
    double peril = 0;
    RP_EACH_UNIT (watcher, watchers & a->covering[hex]) {
        struct rp_odds odds = rp_odds_under(a, watcher, unit, post);
        peril += (odds.dies + DISPERSAL * odds.fails) *
                 (rp_is(a->p, watcher, RP_MACHINE_GUN) ? 1 : ONE_SHOT);
    }
    peril = rp_least(peril, WORST_PERIL);
    return peril / (1 - peril / 2); /* the survivors must make up for the rest */
}

/* The chart of one approach, while it is drawn. */
struct charting {
    const struct rp_appraisal *a;
    enum rp_gait gait;
    struct rp_approach *approach;
    bool is_blocked[RP_HEXES];   /* the enemy is in it */
    double settled_at[RP_HEXES]; /* its cost so far; below 0 for a goal, which has no way on */
    bool is_queued[RP_HEXES];
    place_id queue[QUEUE_SIZE];
    unsigned tail;
};

/* Of the step into `hex` across that side of it. */
static double steps_across(const struct charting *charting, place_id hex, enum hex_side side)
{
    struct rp_position p = charting->a->p;
    const struct rp_hex *ground = &p.world->map.hexes[hex];
    bool by_road = ground->sides[side] & RP_ROAD_SIDE;
    double steps = by_road ? ROAD : 1;
    if (ground->wire[side] != RP_NO_WIRE && !p.state->wires[ground->wire[side]].breached &&
        charting->gait != RP_ON_TRACKS)
        steps += WIRE;
    if (charting->is_blocked[ground->neighbour[side]])
        steps += RP_STEPS_TO_BREAK_FREE;
    if (by_road)
        return steps;
    if (ground->sides[side] & RP_STREAM_SIDE)
        steps += STREAM;
    if (rp_has(p.world->map.interior_woods, hex) ||
        (charting->gait != RP_ON_FOOT && rp_holds(&p.world->map, hex, RP_TRENCH)))
        steps += CHECK;
    return steps;
}

static double cost_from(const struct rp_approach *approach, place_id hex)
{
    return approach->steps[hex] + STEPS_FOR_A_UNIT * approach->peril[hex];
}

static void enqueue(struct charting *charting, place_id hex)
{
    if (!charting->is_queued[hex])
        charting->queue[charting->tail++ % QUEUE_SIZE] = hex;
    charting->is_queued[hex] = true;
}

/* Offers each neighbour the way through `hex`. */
static void spread(struct charting *charting, place_id hex)
{
    struct rp_approach *approach = charting->approach;
    const place_id *neighbours = charting->a->p.world->map.hexes[hex].neighbour;
    double peril = approach->peril[hex] + approach->toll[hex];
    double least = approach->steps[hex] + STEPS_FOR_A_UNIT * peril + ROAD;
    charting->is_queued[hex] = false;
    for (enum hex_side side = 0; side < HEX_SIDES; side++) {
        place_id from = neighbours[side];
        if (from == NOWHERE || charting->settled_at[from] <= least)
            continue;
        double steps = approach->steps[hex] + steps_across(charting, hex, side);
        if (steps + STEPS_FOR_A_UNIT * peril >= charting->settled_at[from])
            continue;
        approach->steps[from] = steps;
        approach->peril[from] = peril;
        approach->next[from] = hex;
        charting->settled_at[from] = cost_from(approach, from);
        enqueue(charting, from);
    }
}

/* For every unit that has this one's gait. */
static void chart(const struct rp_appraisal *a, piece_id unit, struct rp_approach *approach)
{
    rp_units enemies = rp_front_against(a, unit)->on_map;
    struct charting charting = { a, gait_of(a->p, unit), approach };
    for (place_id hex = 0; hex < RP_HEXES; hex++) {
        bool is_goal = rp_has(approach->goals, hex);
        approach->toll[hex] = a->covering[hex] & enemies ? peril_of_entering(a, unit, hex) : 0;
        approach->next[hex] = NOWHERE;
        approach->steps[hex] =
            is_goal ? GARRISON * rp_how_many(a->in_hex[hex] & enemies) : UNREACHED;
        charting.is_blocked[hex] = a->in_hex[hex] & enemies;
        charting.settled_at[hex] = is_goal ? -1 : UNREACHED;
        if (is_goal)
            enqueue(&charting, hex);
    }
    for (unsigned head = 0; head != charting.tail; head++)
        spread(&charting, charting.queue[head % QUEUE_SIZE]);
}

static double cost_of_entering(const struct rp_approach *approach, place_id hex)
{
    return cost_from(approach, hex) + STEPS_FOR_A_UNIT * approach->toll[hex];
}

static place_id starting_hex(const struct rp_appraisal *a, piece_id unit)
{
    const struct rp_approach *approach = a->units[unit].approach;
    place_id best = rp_piece(a->p, unit)->at;
    if (best != NOWHERE)
        return best;
    RP_EACH_HEX (hex, a->p.world->units[unit].detachment->hexes)
        if (best == NOWHERE || cost_of_entering(approach, hex) < cost_of_entering(approach, best))
            best = hex;
    return best;
}

void rp_chart_approaches(struct rp_appraisal *a, side_id side)
{
    struct rp_front *front = &a->fronts[side];
    RP_EACH_UNIT (unit, front->on_map | front->to_come) {
        enum rp_errand errand = rp_among(front->leavers, unit) ? RP_FOR_THE_EXIT : RP_FOR_GROUND;
        struct rp_approach *approach = &front->approaches[errand][gait_of(a->p, unit)];
        a->units[unit].approach = approach;
        if (!rp_any(approach->goals)) {
            approach->goals = front->goals[errand];
            chart(a, unit, approach);
        }
        a->units[unit].start = starting_hex(a, unit);
        a->units[unit].heading = rp_hex_ahead(a, unit, 2);
    }
}

place_id rp_hex_ahead(const struct rp_appraisal *a, piece_id unit, int steps)
{
    const struct rp_approach *approach = a->units[unit].approach;
    place_id hex = a->units[unit].start;
    for (; steps > 0 && approach->next[hex] != NOWHERE; steps--) {
        if (rp_has(rp_front_against(a, unit)->occupied, hex))
            break;
        hex = approach->next[hex];
    }
    return hex;
}
