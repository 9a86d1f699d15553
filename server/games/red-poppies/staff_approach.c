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
    RP_EACH_UNIT (watcher, watchers) {
        if (!rp_has(a->units[watcher].covers, hex))
            continue;
        struct rp_odds odds = rp_odds_under(a, watcher, unit, post);
        peril += (odds.dies + DISPERSAL * odds.fails) *
                 (rp_is(a->p, watcher, RP_MACHINE_GUN) ? 1 : ONE_SHOT);
    }
    peril = rp_least(peril, WORST_PERIL);
    return peril / (1 - peril / 2); /* the survivors must make up for the rest */
}

/* Of the step into `hex` across that side of it. */
static double steps_across(const struct rp_appraisal *a, piece_id unit, place_id hex,
                           enum hex_side side)
{
    struct rp_position p = a->p;
    const struct rp_hex *ground = &p.world->map.hexes[hex];
    bool by_road = ground->sides[side] & RP_ROAD_SIDE;
    double steps = by_road ? ROAD : 1;
    if (ground->wire[side] != RP_NO_WIRE && !p.state->wires[ground->wire[side]].breached &&
        !rp_is(p, unit, RP_TANK))
        steps += WIRE;
    if (rp_has(rp_front_against(a, unit)->occupied, ground->neighbour[side]))
        steps += RP_STEPS_TO_BREAK_FREE;
    if (by_road)
        return steps;
    if (ground->sides[side] & RP_STREAM_SIDE)
        steps += STREAM;
    if (rp_has(p.world->map.interior_woods, hex) ||
        (rp_is(p, unit, RP_AFV) && rp_holds(&p.world->map, hex, RP_TRENCH)))
        steps += CHECK;
    return steps;
}

static double cost_from(const struct rp_approach *approach, place_id hex)
{
    return approach->steps[hex] + STEPS_FOR_A_UNIT * approach->peril[hex];
}

/* Offers each neighbour the way through `hex`, and collects those that take it. */
static void spread(const struct rp_appraisal *a, piece_id unit, place_id hex,
                   struct rp_approach *approach, struct rp_hexes *changed)
{
    double peril = approach->peril[hex] + approach->toll[hex];
    for (enum hex_side side = 0; side < HEX_SIDES; side++) {
        place_id from = a->p.world->map.hexes[hex].neighbour[side];
        if (from == NOWHERE || rp_has(approach->goals, from) ||
            cost_from(approach, from) <= cost_from(approach, hex))
            continue;
        double steps = approach->steps[hex] + steps_across(a, unit, hex, side);
        if (steps + STEPS_FOR_A_UNIT * peril >= cost_from(approach, from))
            continue;
        approach->steps[from] = steps;
        approach->peril[from] = peril;
        approach->next[from] = hex;
        rp_add(changed, from);
    }
}

/* For every unit that has this one's gait. */
static void chart(const struct rp_appraisal *a, piece_id unit, struct rp_approach *approach)
{
    rp_units enemies = rp_front_against(a, unit)->on_map;

    for (place_id hex = 0; hex < RP_HEXES; hex++) {
        approach->toll[hex] = peril_of_entering(a, unit, hex);
        approach->next[hex] = NOWHERE;
        approach->steps[hex] = rp_has(approach->goals, hex)
                                   ? GARRISON * rp_how_many(a->in_hex[hex] & enemies)
                                   : UNREACHED;
    }
    for (struct rp_hexes changed = approach->goals; rp_any(changed);) {
        const struct rp_hexes fringe = changed;
        changed = RP_NO_HEXES;
        RP_EACH_HEX (hex, fringe)
            spread(a, unit, hex, approach, &changed);
    }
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
