/* staff_march.c: where the staff moves a unit or a stack, and when it goes in with the bayonet. */
#include "games/red-poppies/staff.h"

#include "common/text.h"
#include "games/red-poppies/move.h"

#include <stdlib.h>

enum {
    HALF_A_STEP = 7,
    TAKING_AN_OBJECTIVE = 90,
    HOLDING_AN_OBJECTIVE = 40,
    SCORING_AN_EXIT = 300,
    COVER = 4,
    A_TRENCH = 10,
    BESIDE_ITS_LIKE = 5,
    COMING_ON = 25,
    DANGER_PER_POINT = 25, /* of a route's danger, beyond its length */
    ROUTE_POINT = 100,
};

struct trip {
    const struct rp_appraisal *a;
    struct rp_stack stack;
    struct rp_walk start;
    struct rp_hexes doomed; /* under next turn's barrage, or a cross hair */
    struct rp_hexes beside_like;
};

static struct rp_hexes doomed_hexes(const struct rp_appraisal *a)
{
    const struct rp_world *world = a->p.world;
    int next = a->p.state->header.turn + 1;
    struct rp_hexes hexes = RP_NO_HEXES;
    if (next <= world->turns)
        hexes = rp_either(world->armies[RP_ALLIED].barrage[next],
                          world->armies[RP_CENTRAL].barrage[next]);
    for (int battery = 0; battery < world->battery_count; battery++)
        if (a->p.state->batteries[battery].cross_hair != NOWHERE)
            rp_add(&hexes, a->p.state->batteries[battery].cross_hair);
    return hexes;
}

static struct rp_hexes hexes_beside_like(struct rp_position p, rp_units movers)
{
    struct rp_hexes hexes = RP_NO_HEXES;
    rp_units friends = rp_on_map(p, rp_side_of(p, rp_first(movers))) & ~movers;
    RP_EACH_UNIT (friend, friends) {
        const place_id *neighbours = p.world->map.hexes[rp_piece(p, friend)->at].neighbour;
        if (!rp_are_identical(p, friend, rp_first(movers)) || !rp_piece(p, friend)->spent)
            continue;
        rp_add(&hexes, rp_piece(p, friend)->at);
        for (enum hex_side side = 0; side < HEX_SIDES; side++)
            if (neighbours[side] != NOWHERE)
                rp_add(&hexes, neighbours[side]);
    }
    return hexes;
}

/* What it is worth to each mover to end the turn there. */
static int worth_of_post(const struct trip *trip, const struct rp_walk *walk)
{
    const struct rp_appraisal *a = trip->a;
    place_id hex = walk->at;
    piece_id leader = rp_first(trip->stack.movers);
    bool presses_on = a->attacks || rp_any(a->wanted) || trip->start.at == NOWHERE;
    int pace = presses_on && !rp_is(a->p, leader, RP_GUN) ? HALF_A_STEP : 1;
    int worth = -pace * rp_way_to_go(a, leader, hex);
    bool is_alone = !(rp_everyone_in(a->p, hex) & ~trip->stack.movers);
    if (rp_has(a->wanted, hex) && is_alone)
        worth += TAKING_AN_OBJECTIVE / rp_how_many(trip->stack.movers);
    else if (rp_has(a->objectives, hex) && is_alone && (!a->attacks || !rp_any(a->wanted)))
        worth += HOLDING_AN_OBJECTIVE / rp_how_many(trip->stack.movers);
    if (walk->in_trench)
        worth += A_TRENCH;
    else if (rp_has(a->p.world->map.cover, hex))
        worth += COVER;
    if (rp_has(trip->doomed, hex) && !rp_is_sheltered(a->p, hex, walk->in_trench))
        worth -= RP_A_COMPANY;
    return worth + (rp_has(trip->beside_like, hex) ? BESIDE_ITS_LIKE : 0);
}

static int worth_of_melee(const struct trip *trip, place_id hex)
{
    struct rp_state state = *trip->a->p.state;
    const struct rp_position p = { trip->a->p.setting, trip->a->p.world, &state };
    int worth = 0;
    state.focus = hex;
    RP_EACH_UNIT (unit, trip->stack.movers) {
        state.pieces[unit].at = hex;
        state.pieces[unit].provoking = true;
    }
    rp_units fighters = trip->stack.movers | rp_units_in(p, hex, other_side(trip->a->side));
    RP_EACH_UNIT (unit, fighters) {
        const struct rp_check check = rp_melee_check(p, unit);
        int harm = rp_harm(trip->a, p, &check);
        worth += harm < 0 && rp_has(trip->a->wanted, hex) ? harm / 3 : harm;
    }
    return worth;
}

/* The last step that suits the hex, if the points run to it, and what it adds. */
static int finish(const struct trip *trip, struct rp_walk *walk, struct rp_step *last)
{
    static const enum rp_step_kind kinds[] = { RP_LEAVE, RP_GO_IN_AND_MELEE, RP_MELEE, RP_GO_IN };
    const struct rp_appraisal *a = trip->a;
    for (size_t i = 0; i < COUNT(kinds); i++) {
        const struct rp_step step = { (int16_t)kinds[i], NOWHERE };
        int worth = 0;
        if (!rp_may_step(&trip->stack, walk, step, NULL))
            continue;
        if (step.kind == RP_LEAVE && a->to_exit[walk->at] == 0 &&
            rp_exit_scores(a->p, rp_first(trip->stack.movers), walk->at))
            worth = SCORING_AN_EXIT * rp_how_many(trip->stack.movers);
        if (rp_starts_melee(step))
            worth = worth_of_melee(trip, walk->at);
        if (worth <= 0 && step.kind != RP_GO_IN)
            continue;
        *walk = rp_after_step(&trip->stack, *walk, step);
        *last = step;
        return worth;
    }
    return 0;
}

static void weigh(const struct trip *trip, const struct rp_stage *stage, int staying,
                  struct rp_idea *best)
{
    struct rp_position p = trip->a->p;
    struct rp_walk walk = stage->walk;
    struct rp_step steps[2] = { { RP_ENTER, walk.at }, { RP_NO_STEP } };
    bool stays = walk.at == trip->start.at;
    int risk = (stage->danger - ROUTE_POINT * (walk.used - trip->start.used)) / DANGER_PER_POINT;
    int worth = finish(trip, &walk, &steps[1]);
    if (rp_has(trip->stack.hostile, walk.at) && !stays && !rp_has(trip->a->wanted, walk.at))
        risk += 2 * HALF_A_STEP; /* it cannot leave again */
    worth += (worth_of_post(trip, &walk) - staying - risk) * rp_how_many(trip->stack.movers);
    if (worth <= best->worth || (stays && steps[1].kind == RP_NO_STEP))
        return;
    rp_propose(best, worth, "move ");
    RP_EACH_UNIT (unit, trip->stack.movers)
        text_append(best->order, sizeof best->order, "%s ", rp_name(p, unit));
    rp_append_steps(best->order, sizeof best->order, steps + stays, COUNT(steps) - stays);
}

/* A reinforcement that stays off the map is worse off than at its best entry hex. */
static int worth_of_staying(const struct trip *trip)
{
    if (trip->start.at != NOWHERE)
        return worth_of_post(trip, &trip->start);
    int best = -RP_FAR * HALF_A_STEP;
    RP_EACH_HEX (hex, trip->stack.entries) {
        int worth = worth_of_post(trip, &(struct rp_walk){ hex });
        best = worth > best ? worth : best;
    }
    return best - COMING_ON;
}

void rp_think_of_moving(const struct rp_appraisal *a, rp_units movers, struct rp_idea *best)
{
    struct trip trip = { a, rp_stack_of(a->p, movers, RP_FACES), .doomed = doomed_hexes(a),
                         .beside_like = hexes_beside_like(a->p, movers) };
    struct rp_routes *routes = must_resize(NULL, 1, sizeof *routes);
    trip.start = rp_walk_so_far(&trip.stack);
    int staying = worth_of_staying(&trip);
    struct rp_hexes next = rp_next_hexes(&trip.stack, &trip.start);
    rp_find_routes(&trip.stack, trip.start, routes);
    if (trip.start.at != NOWHERE)
        weigh(&trip, &routes->stages[0], staying, best);
    for (place_id hex = 0; hex < RP_HEXES; hex++) {
        const struct rp_stage *stage = &routes->stages[routes->best[hex]];
        /* Naming a neighbour takes the one step to it, whatever safer way there may be. */
        if (routes->best[hex] && (!rp_has(next, hex) || !stage->before))
            weigh(&trip, stage, staying, best);
    }
    free(routes);
}
