/* movement.c: moves, in the Movement Phase (S3) and the Exploitation Phase (S11). */
#include "games/operation-michael/rules.h"

#include "engine/fraction.h"

static place_id starting_hex(struct position p, piece_id unit)
{
    const struct unit *u = &p.state->units[unit];
    return (place_id)(u->began == NOWHERE ? u->at : u->began);
}

bool om_began_in_zone(const struct survey *survey, piece_id unit)
{
    struct position p = survey->p;
    return p.state->zones_noted
               ? p.state->units[unit].pinned
               : in_enemy_zone(survey, starting_hex(p, unit), side_of(p.world, unit));
}

static bool may_exploit(const struct survey *survey, piece_id unit, struct verdict *why)
{
    struct position p = survey->p;
    const char *name = unit_name(p.world, unit);
    if (p.state->units[unit].disorganized)
        return refuse(why, "1.9a", "%s is Disorganized, and cannot exploit.", name);
    if (!is_exploit_capable(p, unit))
        return refuse(why, "S11.0", "%s is not exploit capable.", name);
    return !om_began_in_zone(survey, unit) ||
           refuse(why, "S11.0", "%s began the phase in an enemy zone of control.", name);
}

bool om_may_join_move(const struct picking *picking, piece_id unit, struct verdict *why)
{
    struct position p = picking->survey.p;
    const struct force *force = picking->force;
    if (p.state->phase == EXPLOITATION && !may_exploit(&picking->survey, unit, why))
        return false;
    if (p.state->units[unit].done)
        return refuse(why, "S3.1", "%s has finished its move.", unit_name(p.world, unit));
    if (!om_shares_hex(picking, unit, why))
        return false;
    return !force->count || p.state->units[force->units[0]].began == p.state->units[unit].began ||
           refuse(why, "S3.1", "A moving stack picks nobody up: %s did not set out with %s.",
                  unit_name(p.world, unit), unit_name(p.world, force->units[0]));
}

bool om_may_move(const struct picking *picking, piece_id unit, struct verdict *why)
{
    if (!om_may_join_move(picking, unit, why))
        return false;
    struct force force = *picking->force;
    force_add(&force, unit);
    struct journey journey = om_march(&picking->survey, &force);
    return om_can_step(&journey) ||
           refuse(why, "S3.1", "%s can enter no further hex, with %s MP left.",
                  unit_name(picking->survey.p.world, unit),
                  fraction(movement_left(picking->survey.p, unit), HALVES).text);
}

void om_note_journey(struct movement *order, const struct journey *journey)
{
    order->route = journey->route;
    for (enum payer payer = 0; payer < PAYERS; payer++)
        order->fares[payer] = (int16_t)om_fare(journey, payer);
}

static bool read_move(struct reader *reader, const struct scene *known, void *parsed)
{
    struct movement *order = parsed;
    struct picking picking;
    om_begin_picking(&picking, known, "S3.1", om_may_move, &order->force);
    if (!om_take_stack(reader, &picking))
        return false;
    struct journey journey = om_march(&picking.survey, &order->force);
    if (!om_take_route(reader, &journey))
        return false;
    om_note_journey(order, &journey);
    return at_end(reader);
}

/* M61: a unit that the mover set out with and has dropped off is finished too. */
static void finish_other_moves(struct play play, const struct force *moving)
{
    for (piece_id unit = 0; unit < play.world->unit_count; unit++)
        if (play.state->units[unit].began != NOWHERE && !force_has(moving, unit) &&
            may_command(play.action->known->authority, unit, NULL))
            play.state->units[unit].done = true;
}

void om_make_move(struct play play, const struct movement *order)
{
    finish_other_moves(play, &order->force);
    for (int i = 0; i < order->force.count; i++) {
        piece_id unit = order->force.units[i];
        struct unit *u = &play.state->units[unit];
        u->began = starting_hex(position_of(play), unit);
        u->spent = (int16_t)(u->spent + order->fares[om_payer(play.world, unit)]);
        u->ecm_fixed = u->ecm;
    }
    if (order->route.length)
        om_travel(play, &order->force, &order->route, "move", NULL, "Move");
}

static void do_move(struct action *action, const void *order)
{
    om_make_move(play_in(action), order);
    om_fit_masks(play_in(action));
}

void om_preview_route(struct position p, const struct movement *order, json_t *preview)
{
    int cost = 0;
    for (int i = 0; i < order->force.count; i++) {
        int fare = order->fares[om_payer(p.world, order->force.units[i])];
        cost = fare > cost ? fare : cost;
    }
    preview_route(preview, p.world->setting, order->route.hexes, (size_t)order->route.length, cost);
}

void om_preview_move(const struct scene *known, const void *parsed, json_t *preview)
{
    const struct movement *order = parsed;
    struct position p = position_in(known);
    place_id to = route_end(&order->route);
    preview_text(preview, "%s to %s.", om_ids(p.world, &order->force).text,
                 place_name(p.world, to));
    om_preview_route(p, order, preview);
    om_warn_of_overstack(p, &order->force, to, preview);
}

static void movement_prompt(const struct scene *known, char text[PROMPT_SIZE])
{
    text_format(text, PROMPT_SIZE,
                "Turn %d, movement: 'move UNIT... HEX' or 'move HEX HEX' for a stack; 'overrun' "
                "attacks on the move; then 'end'.",
                position_in(known).state->header.turn);
}

static void exploitation_prompt(const struct scene *known, char text[PROMPT_SIZE])
{
    text_format(text, PROMPT_SIZE,
                "Turn %d, exploitation: exploit-capable units outside enemy zones may 'move' and "
                "'overrun' again; then 'end'.",
                position_in(known).state->header.turn);
}

static bool concerns_exploiters(const struct scene *known, piece_id unit)
{
    struct position p = position_in(known);
    return is_on_map(p, unit) && is_exploit_capable(p, unit);
}

static const struct verb move_verb = {
    "move",
    "S3.1",
    "move UNIT...|HEX [WAYPOINT...] HEX: move units, or a whole stack, by the cheapest way",
    read_move,
    do_move,
    om_preview_move,
    .delegated = true,
};
static const struct verb *const movement_verbs[] = {
    &move_verb, &om_overrun_verb, &om_mark_verb, &om_unmark_verb, &om_top_verb, &om_end_verb, NULL,
};
static const struct verb *const exploitation_verbs[] = { &move_verb, &om_overrun_verb, &om_top_verb,
                                                         &om_end_verb, NULL };

const struct decision om_movement_decision = {
    "movement",
    "S3.1",
    movement_verbs,
    movement_prompt,
    om_say_end,
    .address = TO_TEAM,
    .concerns = om_concerns_all_on_map,
};

const struct decision om_exploitation_decision = {
    "exploitation",
    "S11.0",
    exploitation_verbs,
    exploitation_prompt,
    om_say_end,
    .address = TO_TEAM,
    .concerns = concerns_exploiters,
};
