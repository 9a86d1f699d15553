/* replacement.c: the Replacement Phase: lost HQs return (1.2d), and units regain steps (1.8). */
#include "games/operation-michael/rules.h"

bool om_is_due(struct position p, piece_id unit)
{
    const struct unit *u = &p.state->units[unit];
    return u->due && u->due <= p.state->header.turn && !u->delayed &&
           side_of(p.world, unit) == p.state->active;
}

static bool is_hq_due(struct position p, piece_id unit)
{
    return kind_of(p.world, unit) == HEADQUARTERS && om_is_due(p, unit);
}

bool om_has_replacement_phase(struct position p)
{
    for (enum nation nation = 0; nation < NATIONS; nation++)
        if (side_of_nation(nation) == p.state->active && replacements_left(p, nation) > 0)
            return true;
    for (piece_id unit = 0; unit < p.world->first_block; unit++)
        if (is_hq_due(p, unit))
            return true;
    return false;
}

/* Replacements (M18). */

bool om_may_replace(const struct picking *picking, piece_id unit, struct verdict *why)
{
    struct position p = picking->survey.p;
    const char *name = unit_name(p.world, unit);
    enum nation nation = p.world->counters[unit].nation;
    if (!p.state->units[unit].reduced)
        return refuse(why, "1.8a", "%s has no step to regain.", name);
    if (p.state->units[unit].unsupplied)
        return refuse(why, "1.8b", "%s is Out of Supply.", name);
    return replacements_left(p, nation) > 0 ||
           refuse(why, "1.8a", "No replacement point of %s's nation is left this turn.", name);
}

static bool read_replace(struct reader *reader, const struct scene *known, void *order)
{
    return om_read_one_unit(reader, known, "1.8c", om_may_replace, order);
}

static void do_replace(struct action *action, const void *order)
{
    struct play play = play_in(action);
    piece_id unit = ((const struct force *)order)->units[0];
    play.state->replaced[play.world->counters[unit].nation]++;
    om_turn_over(play, unit, false);
    om_announce(play, unit, "replacement", "1.8a", "has regained a step");
    action->discloses = true;
    om_fit_masks(play);
}

/* The return of an HQ (M16). */

struct homecoming {
    struct picking picking;
    struct paths paths; /* from the edges of the HQ's nation */
    piece_id hq;
};

static bool has_unit_of_corps(const struct survey *survey, place_id place, piece_id hq)
{
    EACH_IN_STACK (unit, survey, place)
        if (survey->p.world->counters[unit].parent == hq)
            return true;
    return false;
}

static bool may_return_to(const void *context, place_id place, struct verdict *why)
{
    const struct homecoming *homecoming = context;
    const struct survey *survey = &homecoming->picking.survey;
    const struct world *world = survey->p.world;
    side_id side = homecoming->picking.side;
    const char *name = place_name(world, place);
    bool is_own_town = is_town_or_city(world, place) && controller(survey->p, place) == side;
    if (!is_own_town && !has_unit_of_corps(survey, place, homecoming->hq))
        return refuse(why, "1.2d", "%s is no town or city of yours, and has no unit of the corps.",
                      name);
    if (in_enemy_zone(survey, place, side))
        return refuse(why, "1.2d", "%s is in an enemy zone of control.", name);
    if (homecoming->paths.length[place] == UNREACHED)
        return refuse(why, "1.2d", "From %s the HQ could not trace supply.", name);
    return has_room(survey, place, homecoming->hq) ||
           refuse(why, "M2", "%s would be overstacked.", name);
}

static void consider_hq(struct homecoming *homecoming, piece_id hq)
{
    const struct survey *survey = &homecoming->picking.survey;
    homecoming->hq = hq;
    om_trace_from_edges(survey, survey->p.world->counters[hq].nation, &homecoming->paths);
}

/* Where it would have most units in range, and if it can be, no enemy next to it; or NOWHERE. */
static place_id best_home(const struct picking *picking, piece_id hq)
{
    struct homecoming homecoming = { *picking };
    place_id best = NOWHERE;
    int most = -1;
    consider_hq(&homecoming, hq);
    for (place_id place = 0; place < HEXES; place++) {
        if (!may_return_to(&homecoming, place, NULL))
            continue;
        int merit = touches_enemy(&picking->survey, place, picking->side)
                        ? 0
                        : 1 + om_units_around(picking->survey.p, hq, place);
        if (merit > most) {
            most = merit;
            best = place;
        }
    }
    return best;
}

static bool may_return(const void *context, piece_id unit, struct verdict *why)
{
    const struct picking *picking = context;
    struct position p = picking->survey.p;
    const char *name = unit_name(p.world, unit);
    if (!is_hq_due(p, unit) || !p.state->units[unit].lost)
        return refuse(why, "1.2c", "%s is not a lost HQ of yours that is due back.", name);
    return best_home(picking, unit) != NOWHERE ||
           refuse(why, "1.2d", "There is no hex to which %s may return this turn.", name);
}

static bool read_place(struct reader *reader, const struct scene *known, void *parsed)
{
    struct posting *order = parsed;
    struct homecoming homecoming;
    const struct choice hq = { "an HQ", may_return, &homecoming, om_hint_unit, om_is_own_piece };
    om_begin_picking(&homecoming.picking, known, "1.2c", NULL, &order->force);
    if (!take_piece(reader, &hq, &order->force.units[0]))
        return false;
    consider_hq(&homecoming, order->force.units[0]);
    return take_place(reader, &(struct choice){ "a hex", may_return_to, &homecoming },
                      &order->place) &&
           at_end(reader);
}

static void do_place(struct action *action, const void *parsed)
{
    const struct posting *order = parsed;
    struct play play = play_in(action);
    piece_id hq = order->force.units[0];
    play.state->units[hq] = om_absent_unit;
    om_put(play, hq, order->place);
    om_announce(play, hq, "arrival", "1.2d", "has returned");
    action->discloses = true;
    om_fit_masks(play);
}

/* Holding back an HQ that would arrive as a reinforcement (M7). */

static bool may_delay(const void *context, piece_id unit, struct verdict *why)
{
    struct position p = position_in(context);
    return (is_hq_due(p, unit) && !p.state->units[unit].lost) ||
           refuse(why, "1.2d", "%s is not an HQ among this turn's reinforcements.",
                  unit_name(p.world, unit));
}

static bool read_delay(struct reader *reader, const struct scene *known, void *order)
{
    return take_piece(reader, &(struct choice){ "an HQ", may_delay, known }, order) &&
           at_end(reader);
}

static void do_delay(struct action *action, const void *order)
{
    struct play play = play_in(action);
    piece_id hq = *(const piece_id *)order;
    play.state->units[hq].delayed = true;
    om_announce(play, hq, "arrival", "1.2d", "is held back this turn");
}

static void prompt(const struct scene *known, char text[PROMPT_SIZE])
{
    text_format(text, PROMPT_SIZE,
                "Turn %d, replacements: 'replace UNIT' restores a step, 'place HQ HEX' returns a "
                "lost HQ; then 'end'. 'auto' does it all.",
                position_in(known).state->header.turn);
}

static int strength_regained(const struct counter *counter)
{
    return counter->faces[FRONT].attack - counter->faces[BACK].attack +
           counter->faces[FRONT].defence - counter->faces[BACK].defence;
}

static void restore_the_most(const struct scene *known, char order[ORDER_SIZE])
{
    const struct world *world = known->setting->data;
    struct picking picking;
    struct force none;
    int most = -1;
    om_begin_picking(&picking, known, "1.8c", om_may_replace, &none);
    om_say_end(known, order);
    for (piece_id unit = 0; unit < world->unit_count; unit++) {
        if (may_command(known->authority, unit, NULL) && may_return(&picking, unit, NULL)) {
            text_format(order, ORDER_SIZE, "place %s %s", unit_name(world, unit),
                        place_name(world, best_home(&picking, unit)));
            return;
        }
        if (om_may_pick(&picking, unit, NULL) && strength_regained(&world->counters[unit]) > most) {
            most = strength_regained(&world->counters[unit]);
            text_format(order, ORDER_SIZE, "replace %s", unit_name(world, unit));
        }
    }
}

static bool concerns(const struct scene *known, piece_id unit)
{
    struct position p = position_in(known);
    return is_hq_due(p, unit) || (is_on_map(p, unit) && p.state->units[unit].reduced);
}

static const struct verb replace_verb = {
    "replace",
    "1.8",
    "replace UNIT: spend a point to bring a reduced unit to full strength",
    read_replace,
    do_replace,
    .delegated = true,
};
static const struct verb place_verb = {
    "place",    "1.2d",   "place HQ HEX: return a lost HQ to a town, or to a unit of its corps",
    read_place, do_place, .delegated = true,
};
static const struct verb delay_verb = {
    "delay",    "1.2d",   "delay HQ: hold an arriving HQ back until next turn",
    read_delay, do_delay, .delegated = true,
};
static const struct verb *const verbs[] = { &replace_verb, &place_verb,  &delay_verb,
                                            &om_top_verb,  &om_end_verb, NULL };

const struct decision om_replacement_decision = {
    "replacement", "1.8", verbs, prompt, restore_the_most, .address = TO_TEAM, .concerns = concerns,
};
