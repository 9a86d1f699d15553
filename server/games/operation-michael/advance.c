/* advance.c: attackers follow up into an emptied hex (S10.0, S6.1, M25). */
#include "games/operation-michael/rules.h"

/* Counting the defender's hex. */
static int longest_advance(struct position p, piece_id unit)
{
    int hexes = om_retreat_number(p, DEFENDER, p.state->target);
    return hexes > 1 && is_exploit_capable(p, unit) ? hexes : 1;
}

static void offer_advance(struct play play)
{
    if (om_with_part(position_of(play), play.state->active, FIGHTING).count)
        om_pause(play, ADVANCE, play.state->active);
    else
        om_finish_combat(play);
}

void om_begin_advance(struct play play)
{
    struct position p = position_of(play);
    struct force attackers = om_with_part(p, p.state->active, FIGHTING);
    struct survey survey;
    om_survey(&survey, p);
    if (holds_enemy(&survey, p.state->target, p.state->active)) {
        om_finish_combat(play);
        return;
    }
    if (p.state->overrun && attackers.count) {
        om_travel(play, &attackers, &(struct route){ 1, { p.state->target } }, "advance", "S6.1",
                  "Advance");
        for (int i = 0; i < attackers.count; i++)
            if (longest_advance(p, attackers.units[i]) == 1)
                play.state->units[attackers.units[i]].part = SETTLED;
    }
    offer_advance(play);
}

/* It has got as far as the defender's hex. */
static struct journey pursuit_by(const struct survey *survey, const struct force *force)
{
    struct position p = survey->p;
    int hexes = MAX_RETREAT;
    for (int i = 0; i < force->count; i++)
        if (longest_advance(p, force->units[i]) < hexes)
            hexes = longest_advance(p, force->units[i]);
    struct journey journey = om_journey(survey, force->units[0], PURSUIT, hexes);
    if (journey.at != p.state->target)
        journey.route = (struct route){ 1, { p.state->target } };
    journey.at = p.state->target;
    journey.ground = 1;
    return journey;
}

static bool may_advance(const struct picking *picking, piece_id unit, struct verdict *why)
{
    struct position p = picking->survey.p;
    if (p.state->units[unit].part != FIGHTING)
        return refuse(why, "S10.0", "%s did not attack, or can advance no further.",
                      unit_name(p.world, unit));
    return om_shares_hex(picking, unit, why);
}

/* After an overrun the units stand in the defender's hex already. */
static bool read_advance(struct reader *reader, const struct scene *known, void *parsed)
{
    struct movement *order = parsed;
    struct picking picking;
    om_begin_picking(&picking, known, "S10.0", may_advance, &order->force);
    if (!om_take_stack(reader, &picking))
        return false;
    struct journey journey = pursuit_by(&picking.survey, &order->force);
    journey.may_name_start = journey.route.length > 0;
    om_take_route(reader, &journey);
    order->route = journey.route;
    return order->route.length && at_end(reader);
}

static void do_advance(struct action *action, const void *parsed)
{
    const struct movement *order = parsed;
    struct play play = play_in(action);
    action->reveals = true;
    om_travel(play, &order->force, &order->route, "advance", "S10.0", "Advance");
    for (int i = 0; i < order->force.count; i++)
        play.state->units[order->force.units[i]].part = SETTLED;
    offer_advance(play);
    om_fit_masks(play);
}

static void do_halt(struct action *action, const void *order)
{
    (void)order;
    om_finish_combat(play_in(action));
    om_fit_masks(play_in(action));
}

static void prompt(const struct scene *known, char text[PROMPT_SIZE])
{
    struct position p = position_in(known);
    text_format(text, PROMPT_SIZE, "%s is cleared: %s, or 'end' to stay.",
                place_name(p.world, p.state->target),
                p.state->overrun ? "'advance UNIT... HEX' goes on from it"
                                 : "'advance UNIT...' enters it (exploit-capable units may name a "
                                   "further hex)");
}

/* The best defender takes an objective. */
static void take_objectives_only(const struct scene *known, char order[ORDER_SIZE])
{
    struct position p = position_in(known);
    struct force attackers = om_with_part(p, known->side, FIGHTING);
    piece_id best = attackers.units[0];
    for (int i = 1; i < attackers.count; i++)
        if (face_of(p, attackers.units[i])->defence > face_of(p, best)->defence)
            best = attackers.units[i];
    if (p.world->ground[p.state->target].points && controller(p, p.state->target) != known->side)
        text_format(order, ORDER_SIZE, "advance %s", unit_name(p.world, best));
    else
        text_format(order, ORDER_SIZE, "end");
}

static const struct verb advance_verb = {
    "advance",
    "S10.0",
    "advance UNIT...|HEX [HEX...]: enter the defender's hex, and go on if exploit capable",
    read_advance,
    do_advance,
    om_preview_move,
};
static const struct verb halt_verb = { "end", "S10.0", "end: advance no further", read_nothing,
                                       do_halt };
static const struct verb *const verbs[] = { &advance_verb, &halt_verb, NULL };

const struct decision om_advance_decision = {
    "advance",
    "S10.0",
    verbs,
    prompt,
    take_objectives_only,
    NULL,
    TO_LOWEST,
    om_concerns_combatants,
    &plain_standing,
    .by_default = "one unit enters a victory hex; otherwise none advances",
};
