/* overrun.c: an attack made on the move (S6, M14, M29). */
#include "games/operation-michael/rules.h"

#include <limits.h>

enum { DEAREST_TARGET = 2 * HALVES };

static const int overrun_costs[PAYERS] = { [ORDINARY] = 2 * HALVES, [STORMTROOPS] = 0 };

/* A force, and where it can get to with the cost of the overrun kept in hand. */
struct charge {
    const struct force *force;
    struct journey journey;
    struct reach reach;
    bool can_pay;
};

static void prepare(struct charge *charge, const struct survey *survey, const struct force *force)
{
    struct journey *journey = &charge->journey;
    charge->force = force;
    charge->can_pay = true;
    charge->reach.count = 0;
    *journey = om_march(survey, force);
    journey->is_whole_move = false;
    for (enum payer payer = 0; payer < PAYERS; payer++) {
        journey->budget[payer] -= overrun_costs[payer];
        charge->can_pay &= !journey->has[payer] || journey->budget[payer] >= 0;
    }
    if (charge->can_pay)
        om_explore(journey, &charge->reach);
}

static bool may_strike_from(const struct charge *charge, place_id from, place_id target,
                            struct verdict *why)
{
    const struct survey *survey = charge->journey.survey;
    const struct world *world = survey->p.world;
    if (cross_country_cost(world, from, side_between(world, from, target)) > DEAREST_TARGET)
        return refuse(why, "S6.2", "%s costs more than 2 MP to enter from %s.",
                      place_name(world, target), place_name(world, from));
    int points = om_stacking_with(survey, from, charge->force);
    return points <= STACKING_LIMIT ||
           refuse(why, "S4.0", "No overrun is made from %s with %d stacking points in it.",
                  place_name(world, from), points);
}

static int cost_of(const struct charge *charge, place_id place)
{
    struct journey journey = charge->journey;
    om_go_to(&journey, &charge->reach, place);
    return om_dearest_fare(&journey);
}

/* Where the force stands, if that is next to the target; else the cheapest hex. Or NOWHERE. */
static place_id jumping_off_hex(const struct charge *charge, place_id target, struct verdict *why)
{
    const struct world *world = charge->journey.survey->p.world;
    place_id best = NOWHERE;
    int least = INT_MAX;
    (void)refuse(why, "S6.1", "The units lack the MP to reach %s and overrun it.",
                 place_name(world, target));
    if (!charge->can_pay)
        return NOWHERE;
    if (distance_between(world, charge->journey.at, target) == 1)
        return (place_id)(may_strike_from(charge, charge->journey.at, target, why)
                              ? charge->journey.at
                              : NOWHERE);
    for (enum hex_side way = 0; way < HEX_SIDES; way++) {
        place_id from = world->ground[target].next[way];
        if (from != NOWHERE && charge->reach.hexes[from].reached &&
            may_strike_from(charge, from, target, why) && cost_of(charge, from) < least) {
            least = cost_of(charge, from);
            best = from;
        }
    }
    return best;
}

static bool may_be_overrun(const void *context, place_id place, struct verdict *why)
{
    const struct charge *charge = context;
    struct position p = charge->journey.survey->p;
    const char *name = place_name(p.world, place);
    struct verdict fault;
    if (!holds_enemy(charge->journey.survey, place, charge->journey.side))
        return refuse(why, "S6.1", "There is no enemy unit in %s.", name);
    if (!p.world->ground[place].in_play)
        return refuse(why, "M51", "%s is outside the play area.", name);
    if (p.state->hexes[place].struck)
        return refuse(why, "S6.2", "%s has been overrun in this phase.", name);
    return jumping_off_hex(charge, place, why ? &fault : NULL) != NOWHERE ||
           refuse(why, fault.rule, "%s", fault.message);
}

static bool has_any_target(const struct charge *charge)
{
    const struct world *world = charge->journey.survey->p.world;
    for (int i = 0; charge->can_pay && i < charge->reach.count; i++) {
        const place_id *next = world->ground[charge->reach.found[i]].next;
        for (enum hex_side way = 0; way < HEX_SIDES; way++)
            if (next[way] != NOWHERE && may_be_overrun(charge, next[way], NULL))
                return true;
    }
    return false;
}

static bool is_fit_to_overrun(const struct picking *picking, piece_id unit, struct verdict *why)
{
    struct position p = picking->survey.p;
    const char *name = unit_name(p.world, unit);
    if (!is_combat_unit(p.world, unit))
        return refuse(why, "M17", "%s has no attack strength.", name);
    if (p.state->units[unit].disorganized)
        return refuse(why, "1.9a", "%s is Disorganized, and cannot overrun.", name);
    if (!om_may_join_move(picking, unit, why))
        return false;
    return !om_began_in_zone(&picking->survey, unit) ||
           refuse(why, "S6.0", "%s began the phase in an enemy zone of control.", name);
}

bool om_may_overrun(const struct picking *picking, piece_id unit, struct verdict *why)
{
    struct position p = picking->survey.p;
    struct charge charge;
    if (!is_fit_to_overrun(picking, unit, why))
        return false;
    struct force force = *picking->force;
    force_add(&force, unit);
    prepare(&charge, &picking->survey, &force);
    if (has_any_target(&charge))
        return true;
    place_id neighbour =
        om_neighbour_held_by(&picking->survey, hex_of(p, unit), other_side(picking->side));
    if (neighbour != NOWHERE)
        return may_be_overrun(&charge, neighbour, why);
    return refuse(why, "S6.1", "There is no hex that %s can reach and overrun%s.",
                  unit_name(p.world, unit), force.count > 1 ? " with the others" : "");
}

struct force om_overrun_targets(const struct picking *picking)
{
    const struct survey *survey = &picking->survey;
    struct force tops = { 0 };
    struct charge charge;
    prepare(&charge, survey, picking->force);
    for (place_id place = 0; place < HEXES; place++)
        if (may_be_overrun(&charge, place, NULL))
            force_add(&tops, survey->top[place]);
    return tops;
}

static bool read_overrun(struct reader *reader, const struct scene *known, void *parsed)
{
    struct movement *order = parsed;
    struct picking picking;
    struct charge charge;
    om_begin_picking(&picking, known, "S6.0", om_may_overrun, &order->force);
    if (!om_take_stack(reader, &picking))
        return false;
    prepare(&charge, &picking.survey, &order->force);
    if (!take_place(reader, &(struct choice){ "an enemy's hex", may_be_overrun, &charge },
                    &order->target))
        return false;
    om_go_to(&charge.journey, &charge.reach, jumping_off_hex(&charge, order->target, NULL));
    om_note_journey(order, &charge.journey);
    for (enum payer payer = 0; payer < PAYERS; payer++)
        order->fares[payer] = (int16_t)(order->fares[payer] + overrun_costs[payer]);
    return at_end(reader);
}

/* The zones are about to change, and no move begun before an overrun may profit by it (M61). */
static void close_the_books(struct play play)
{
    struct survey survey;
    om_survey(&survey, position_of(play));
    for (piece_id unit = 0; unit < play.world->unit_count; unit++) {
        struct unit *u = &play.state->units[unit];
        if (u->at == NOWHERE || side_of(play.world, unit) != play.state->active)
            continue;
        u->pinned = om_began_in_zone(&survey, unit);
        u->done |= u->began != NOWHERE;
    }
    play.state->zones_noted = true;
}

static void do_overrun(struct action *action, const void *parsed)
{
    const struct movement *order = parsed;
    struct play play = play_in(action);
    om_make_move(play, order);
    close_the_books(play);
    om_fight(play, &(struct assault){ order->force, order->target, true, NOWHERE });
    om_fit_masks(play);
}

static void preview_overrun(const struct scene *known, const void *parsed, json_t *preview)
{
    const struct movement *order = parsed;
    struct survey survey;
    om_survey(&survey, position_in(known));
    place_id from = (place_id)(order->route.length ? route_end(&order->route) : NOWHERE);
    om_preview_route(survey.p, order, preview);
    om_preview_odds(&survey, &(struct assault){ order->force, order->target, true, from }, preview);
}

const struct verb om_overrun_verb = {
    "overrun",
    "S6.0",
    "overrun UNIT...|HEX HEX: move next to an enemy hex and attack it at once",
    read_overrun,
    do_overrun,
    preview_overrun,
    .delegated = true,
};
