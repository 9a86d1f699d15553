/* retreat.c: retreat after combat, or steps paid instead (S9, M25-M27). Each order deals with one
 * stack, or a part of one, from start to finish. */
#include "games/operation-michael/rules.h"

#include <limits.h>

struct flight {
    struct force force;
    struct route route; /* empty if it stands */
    int16_t steps;      /* that it loses */
};

static enum role role_of(struct position p, piece_id unit)
{
    return side_of(p.world, unit) == p.state->active ? ATTACKER : DEFENDER;
}

int om_hexes_to_retreat(struct position p, piece_id unit)
{
    return om_retreat_number(p, role_of(p, unit), hex_of(p, unit));
}

void om_begin_retreat(struct play play)
{
    struct position p = position_of(play);
    bool halved = false;
    for (piece_id unit = 0; unit < p.world->unit_count; unit++) {
        if (p.state->units[unit].part != FIGHTING)
            continue;
        halved |= om_hexes_to_retreat(p, unit) < p.state->retreat[role_of(p, unit)];
        if (om_hexes_to_retreat(p, unit)) {
            play.state->units[unit].part = RETREATING;
            play.state->chooser = side_of(p.world, unit);
        }
    }
    if (halved)
        tell(play.action, EVERYONE, "retreat", "M25",
             "A retreat from a trench is halved, and rounded down.");
    om_continue_retreat(play);
}

void om_continue_retreat(struct play play)
{
    struct state *state = play.state;
    struct force paying = om_with_part(position_of(play), state->chooser, PAYING);
    if (state->owed && paying.count) {
        state->pause = RETREAT_LOSS;
        return;
    }
    state->owed = 0;
    for (int i = 0; i < paying.count; i++)
        state->units[paying.units[i]].part = SETTLED;
    if (om_with_part(position_of(play), state->chooser, RETREATING).count)
        state->pause = RETREAT;
    else
        om_begin_advance(play);
}

static struct journey flight_of(const struct survey *survey, piece_id unit)
{
    return om_journey(survey, unit, FLIGHT, om_hexes_to_retreat(survey->p, unit));
}

static int steps_lost(const struct journey *journey, int hexes, int zones)
{
    return zones + journey->budget[ORDINARY] - hexes;
}

static bool may_stand(const struct picking *picking, piece_id unit, struct verdict *why)
{
    struct position p = picking->survey.p;
    if (p.state->units[unit].part != RETREATING)
        return refuse(why, "S9.0", "%s has no retreat to make.", unit_name(p.world, unit));
    return om_shares_hex(picking, unit, why);
}

static bool may_retreat(const struct picking *picking, piece_id unit, struct verdict *why)
{
    if (!may_stand(picking, unit, why))
        return false;
    struct journey journey = flight_of(&picking->survey, unit);
    return om_can_step(&journey) || refuse(why, "S9.2", "%s has no way out, and must 'stand'.",
                                           unit_name(picking->survey.p.world, unit));
}

/* A stack that enemy zones destroy on the way gets no further, and takes no hex beyond. */
static void cut_short(const struct journey *journey, struct flight *order)
{
    int steps = om_steps_in(journey->survey->p, &order->force);
    for (int i = 0; i < order->route.length; i++) {
        steps -= in_enemy_zone(journey->survey, order->route.hexes[i], journey->side);
        if (!steps)
            order->route.length = (int16_t)(i + 1);
    }
}

static bool read_flight(struct reader *reader, const struct scene *known, bool moves,
                        struct flight *order)
{
    struct picking picking;
    om_begin_picking(&picking, known, "S9.0", moves ? may_retreat : may_stand, &order->force);
    if (!om_take_stack(reader, &picking))
        return false;
    struct journey journey = flight_of(&picking.survey, order->force.units[0]);
    if (moves && !om_take_route(reader, &journey))
        return false;
    order->route = journey.route;
    order->steps = (int16_t)steps_lost(&journey, journey.ground, journey.zones);
    cut_short(&journey, order);
    return at_end(reader);
}

static bool read_retreat(struct reader *reader, const struct scene *known, void *order)
{
    return read_flight(reader, known, true, order);
}

static bool read_stand(struct reader *reader, const struct scene *known, void *order)
{
    return read_flight(reader, known, false, order);
}

static void do_flight(struct action *action, const void *parsed)
{
    const struct flight *order = parsed;
    struct play play = play_in(action);
    place_id from = play.state->units[order->force.units[0]].at;
    action->reveals = true;
    if (order->route.length)
        om_travel(play, &order->force, &order->route, "retreat", "S9.0", "Retreat");
    if (order->steps)
        tell(action, EVERYONE, "retreat", order->route.length ? "S9.1" : "S9.2",
             "%s %s costs %d step%s.", order->route.length ? "The retreat from" : "Standing in",
             place_name(play.world, from), order->steps, order->steps == 1 ? "" : "s");
    for (int i = 0; i < order->force.count; i++)
        play.state->units[order->force.units[i]].part = PAYING;
    play.state->owed = order->steps;
    om_continue_retreat(play);
    om_fit_masks(play);
}

static void preview_flight(const struct scene *known, const void *parsed, json_t *preview)
{
    const struct flight *order = parsed;
    struct position p = position_in(known);
    preview_text(preview, "Steps lost by %s: %d of %d.", om_ids(p.world, &order->force).text,
                 order->steps, om_steps_in(p, &order->force));
    if (!order->route.length)
        return;
    preview_route(preview, known->setting, order->route.hexes, (size_t)order->route.length, 0);
    om_warn_of_overstack(p, &order->force, route_end(&order->route), preview);
}

/* The default. */

/* By hex, which is the same in everyone's knowledge; Sturmblocks' ids are not. */
static struct force first_stack(struct position p)
{
    struct force retreating = om_with_part(p, p.state->chooser, RETREATING);
    struct force stack = { 0 };
    place_id lowest = HEXES;
    for (int i = 0; i < retreating.count; i++)
        if (hex_of(p, retreating.units[i]) < lowest)
            lowest = hex_of(p, retreating.units[i]);
    for (int i = 0; i < retreating.count; i++)
        if (hex_of(p, retreating.units[i]) == lowest)
            force_add(&stack, retreating.units[i]);
    return stack;
}

static bool is_in_command(const struct survey *survey, piece_id unit, place_id place)
{
    struct position p = survey->p;
    struct paths paths;
    for (piece_id hq = 0; hq < p.world->first_block; hq++) {
        if (!om_may_use_hq(p.world, unit, hq) || !is_on_map(p, hq) ||
            p.state->units[hq].unsupplied ||
            distance_between(p.world, hex_of(p, hq), place) > face_of(p, hq)->range)
            continue;
        om_trace_from_hq(survey, hq, &paths);
        if (paths.length[place] != UNREACHED)
            return true;
    }
    return false;
}

static int distance_to_edge(const struct world *world, piece_id unit, place_id place)
{
    enum nation nation = world->counters[unit].nation;
    uint8_t edges = world->supply_edges[nation == AMERICA ? BRITAIN : nation];
    int nearest = COLUMNS + TOP_ROW;
    for (place_id edge = 0; edge < HEXES; edge++)
        if (world->ground[edge].edges & edges && distance_between(world, place, edge) < nearest)
            nearest = distance_between(world, place, edge);
    return nearest;
}

/* The lower the better. Each consideration outweighs all that follow it. */
static int64_t drawbacks(const struct journey *journey, const struct force *stack, place_id place,
                         struct foothold hold)
{
    enum { SCALE = 128 };
    const struct survey *survey = journey->survey;
    const struct world *world = survey->p.world;
    const int marks[] = {
        steps_lost(journey, hold.ground, hold.zones),
        om_stacking_with(survey, place, stack) > STACKING_LIMIT,
        journey->budget[ORDINARY] - hold.ground,
        !is_in_command(survey, stack->units[0], place),
        distance_to_edge(world, stack->units[0], place),
        SCALE - 1 - world->ground[place].defence[journey->side],
    };
    int64_t sum = 0;
    for (size_t i = 0; i < COUNT(marks); i++)
        sum = sum * SCALE + marks[i];
    return sum * HEXES + place;
}

/* A stack that `holds` pays in steps as long as one would be left. */
static void plan_flight(struct position p, bool holds, char order[ORDER_SIZE])
{
    struct force stack = first_stack(p);
    struct survey survey;
    struct reach reach;
    om_survey(&survey, p);
    struct journey journey = flight_of(&survey, stack.units[0]);
    const char *origin = place_name(p.world, journey.origin);
    int hexes = journey.budget[ORDINARY];
    int steps = om_steps_in(p, &stack);
    int64_t least = INT64_MAX;
    text_format(order, ORDER_SIZE, "stand %s", origin);
    if (holds && hexes < steps)
        return;
    om_explore(&journey, &reach);
    for (int i = 1; i < reach.count; i++) {
        struct foothold hold = reach.hexes[reach.found[i]];
        int lost = steps_lost(&journey, hold.ground, hold.zones);
        int64_t score = drawbacks(&journey, &stack, reach.found[i], hold);
        if (holds && lost < steps)
            score -= (MAX_RETREAT + 1 - hold.ground) * (INT64_MAX / 2 / MAX_RETREAT);
        if (lost < hexes && score < least) {
            least = score;
            text_format(order, ORDER_SIZE, "retreat %s %s", origin,
                        place_name(p.world, reach.found[i]));
        }
    }
}

static void fall_back(const struct scene *known, char order[ORDER_SIZE])
{
    plan_flight(position_in(known), false, order);
}

/* A lone unit with no way out. A larger stack might still be split. */
static bool has_one_answer(const struct scene *known)
{
    struct position p = position_in(known);
    struct force stack = first_stack(p);
    struct survey survey;
    om_survey(&survey, p);
    struct journey journey = flight_of(&survey, stack.units[0]);
    return stack.count == 1 && !om_can_step(&journey);
}

/* Standing orders. */

enum { MOST_HELD = 24 };

/* The hexes in which to hold; with none, any. */
struct holding {
    const struct world *world;
    int count;
    place_id hexes[MOST_HELD];
};

static bool names_hex(const struct holding *holding, place_id place)
{
    for (int i = 0; i < holding->count; i++)
        if (holding->hexes[i] == place)
            return true;
    return false;
}

static bool may_be_held(const void *context, place_id place, struct verdict *why)
{
    const struct holding *holding = context;
    const char *name = place_name(holding->world, place);
    if (!holding->world->ground[place].in_play)
        return refuse(why, "S9.2", "%s is outside the play area.", name);
    return !names_hex(holding, place) || refuse(why, "S9.2", "%s is named twice.", name);
}

static bool read_policy(struct reader *reader, const struct scene *known, void *policy)
{
    struct holding *holding = policy;
    const struct choice hex = { "a hex to hold", may_be_held, holding };
    *holding = (struct holding){ known->setting->data };
    if (!take_keyword(reader, "hold", "pay steps and stay, while one step would survive"))
        return false;
    while (holding->count < MOST_HELD && take_place(reader, &hex, &holding->hexes[holding->count]))
        holding->count++;
    return at_end(reader);
}

/* A stack holds if any unit of it is to hold, and is asked if any is to be asked. */
static bool answer(const struct scene *known, char order[ORDER_SIZE])
{
    struct position p = position_in(known);
    struct force stack = first_stack(p);
    bool holds = false;
    bool asks = false;
    for (int i = 0; i < stack.count; i++) {
        struct holding holding;
        enum stance stance =
            standing_for(known, &om_retreat_decision, stack.units[i], &holding, sizeof holding);
        holds |= stance == STANCE_POLICY &&
                 (!holding.count || names_hex(&holding, hex_of(p, stack.units[i])));
        asks |= stance == STANCE_ASK;
    }
    plan_flight(p, holds, order);
    return holds || !asks;
}

static void prompt(const struct scene *known, char text[PROMPT_SIZE])
{
    struct position p = position_in(known);
    text_format(text, PROMPT_SIZE,
                "The combat at %s drives you back: 'retreat UNIT...|HEX HEX', or 'stand' and lose "
                "a step for each hex.",
                place_name(p.world, p.state->target));
}

static const struct verb retreat_verb = {
    "retreat",
    "S9.0",
    "retreat UNIT...|HEX [WAYPOINT...] HEX: fall back; each hex short costs a step",
    read_retreat,
    do_flight,
    preview_flight,
};
static const struct verb stand_verb = {
    "stand",    "S9.2",    "stand UNIT...|HEX: stay, and lose a step for each hex not retreated",
    read_stand, do_flight, preview_flight,
};
static const struct verb *const verbs[] = { &retreat_verb, &stand_verb, &om_top_verb, NULL };
static const struct standing standing = { .by_piece = true, .read = read_policy, .answer = answer };

const struct decision om_retreat_decision = {
    "retreat", "S9.0",
    verbs,     prompt,
    fall_back, has_one_answer,
    TO_LOWEST, om_concerns_combatants,
    &standing, .by_default = "fall back together, unless standing costs no more",
};
