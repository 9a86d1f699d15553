/* stacking.c: the order of a stack (2.1f, M58), and the loss of what exceeds the limit (S4.0). */
#include "games/operation-michael/rules.h"

#include <limits.h>

/* During a retreat, a stack that retreats or that could be joined. */
static bool is_touched_by_retreat(struct position p, piece_id unit)
{
    struct force retreating = om_with_part(p, side_of(p.world, unit), RETREATING);
    for (int i = 0; i < retreating.count; i++) {
        place_id from = hex_of(p, retreating.units[i]);
        if (distance_between(p.world, from, hex_of(p, unit)) <=
            om_hexes_to_retreat(p, retreating.units[i]))
            return true;
    }
    return false;
}

static bool may_lie_next(const struct picking *picking, piece_id unit, struct verdict *why)
{
    struct position p = picking->survey.p;
    if (!om_shares_hex(picking, unit, why))
        return false;
    if (p.state->pause == RETREAT && !is_touched_by_retreat(p, unit))
        return refuse(why, "M58", "This retreat cannot reach the stack of %s.",
                      unit_name(p.world, unit));
    EACH_IN_STACK (other, &picking->survey, hex_of(p, unit))
        if (kind_of(p.world, other) == TANK && kind_of(p.world, unit) != TANK &&
            !force_has(picking->force, other))
            return refuse(why, "2.1f", "Tanks lie on top: name %s first.",
                          unit_name(p.world, other));
    return true;
}

static bool read_top(struct reader *reader, const struct scene *known, void *order)
{
    struct picking picking;
    om_begin_picking(&picking, known, "M58", may_lie_next, order);
    while (om_take_unit(reader, &picking))
        continue;
    return picking.force->count && at_end(reader);
}

static void do_top(struct action *action, const void *order)
{
    const struct force *named = order;
    struct play play = play_in(action);
    struct survey survey;
    om_survey(&survey, position_of(play));
    place_id at = play.state->units[named->units[0]].at;
    EACH_IN_STACK (unit, &survey, at)
        if (play.state->units[unit].rank >= CHOSEN_RANK)
            play.state->units[unit].rank = 0;
    for (int i = 0; i < named->count; i++)
        play.state->units[named->units[i]].rank = (int16_t)(CHOSEN_RANK + named->count - i);
    event_locate(tell(action, only_side(action->side), "stack", "M58", "On top in %s: %s.",
                      place_name(play.world, at), om_ids(play.world, named).text),
                 named->units[0], at);
    action->discloses = survey.top[at] != named->units[0];
    om_fit_masks(play);
}

const struct verb om_top_verb = {
    "top",    "M58",  "top UNIT...: put units on top of their stack; the enemy sees the first",
    read_top, do_top, .delegated = true,
};

/* Overstacking. */

struct phrase om_overstacked_hexes(const struct survey *survey, side_id side)
{
    const struct world *world = survey->p.world;
    struct phrase hexes = { "" };
    for (piece_id unit = 0; unit < world->unit_count; unit++) {
        place_id at = hex_of(survey->p, unit);
        if (at != NOWHERE && survey->top[at] == unit && side_of(world, unit) == side &&
            om_stacking_at(survey, at) > STACKING_LIMIT)
            text_append(hexes.text, sizeof hexes.text / 2, "%s%s", *hexes.text ? ", " : "",
                        place_name(world, at));
    }
    return hexes;
}

int om_stacking_with(const struct survey *survey, place_id place, const struct force *force)
{
    int points = om_stacking_at(survey, place);
    for (int i = 0; i < force->count; i++)
        if (hex_of(survey->p, force->units[i]) != place)
            points += survey->p.world->counters[force->units[i]].stacking;
    return points;
}

void om_warn_of_overstack(struct position p, const struct force *force, place_id place,
                          json_t *preview)
{
    struct survey survey;
    om_survey(&survey, p);
    int points = om_stacking_with(&survey, place, force);
    if (points > STACKING_LIMIT)
        preview_warning(
            preview, "S4.0",
            "%s would hold %d stacking points; any over %d at the phase's end are lost.",
            place_name(p.world, place), points, STACKING_LIMIT);
}

static bool is_overstacked(const struct scene *known, piece_id unit)
{
    struct position p = position_in(known);
    int points = 0;
    for (piece_id other = 0; is_on_map(p, unit) && other < p.world->unit_count; other++)
        if (hex_of(p, other) == hex_of(p, unit))
            points += p.world->counters[other].stacking;
    return points > STACKING_LIMIT;
}

static bool may_be_given_up(const struct picking *picking, piece_id unit, struct verdict *why)
{
    struct position p = picking->survey.p;
    return om_stacking_at(&picking->survey, hex_of(p, unit)) > STACKING_LIMIT ||
           refuse(why, "S4.0", "The hex of %s is not overstacked.", unit_name(p.world, unit));
}

static bool read_lose(struct reader *reader, const struct scene *known, void *order)
{
    return om_read_one_unit(reader, known, "S4.0", may_be_given_up, order);
}

static void do_lose(struct action *action, const void *order)
{
    struct play play = play_in(action);
    action->reveals = true;
    om_eliminate(play, ((const struct force *)order)->units[0], "S4.0");
    om_end_phase(play);
    om_fit_masks(play);
}

static void prompt(const struct scene *known, char text[PROMPT_SIZE])
{
    (void)known;
    text_format(text, PROMPT_SIZE,
                "The phase ends overstacked: 'lose UNIT' until no hex has over 4 stacking points.");
}

/* Of the units in the hex, the set with the least defence that clears the excess; HQs last. */
static piece_id cheapest_to_lose(const struct survey *survey, place_id place)
{
    enum { MOST_COMPARED = 12, HQ_WORTH = 1000 };
    struct position p = survey->p;
    struct force stack = om_stack_at(survey, place);
    int count = stack.count < MOST_COMPARED ? stack.count : MOST_COMPARED;
    int excess = om_stacking_at(survey, place) - STACKING_LIMIT;
    int least = INT_MAX;
    piece_id choice = stack.units[count - 1];
    for (unsigned set = 1; set < 1U << count; set++) {
        int points = 0;
        int worth = 0;
        piece_id lowest = NO_PIECE;
        for (int i = 0; i < count; i++) {
            if (!(set >> i & 1))
                continue;
            lowest = stack.units[i];
            points += p.world->counters[lowest].stacking;
            worth +=
                kind_of(p.world, lowest) == HEADQUARTERS ? HQ_WORTH : om_printed_defence(p, lowest);
        }
        if (points >= excess && worth <= least) {
            least = worth;
            choice = lowest;
        }
    }
    return choice;
}

static void give_up_the_least(const struct scene *known, char order[ORDER_SIZE])
{
    struct survey survey;
    om_survey(&survey, position_in(known));
    place_id place = 0;
    while (!is_held_by(&survey, place, known->side) ||
           om_stacking_at(&survey, place) <= STACKING_LIMIT)
        place++;
    text_format(order, ORDER_SIZE, "lose %s",
                unit_name(survey.p.world, cheapest_to_lose(&survey, place)));
}

static const struct verb lose_verb = {
    "lose", "S4.0", "lose UNIT: eliminate a unit of an overstacked hex", read_lose, do_lose,
};
static const struct verb *const verbs[] = { &lose_verb, NULL };

const struct decision om_overstack_decision = {
    "overstack",
    "S4.0",
    verbs,
    prompt,
    give_up_the_least,
    .address = TO_LOWEST,
    .concerns = is_overstacked,
    .standing = &plain_standing,
    .by_default = "give up the least defence, and HQs last",
};
