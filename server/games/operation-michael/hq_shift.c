/* hq_shift.c: after the set-up, HQs that stand next to the enemy step back (5.0i, M38). */
#include "games/operation-michael/rules.h"

#include <limits.h>

static bool is_refuge(const struct survey *survey, piece_id hq, place_id place)
{
    const struct ground *ground = &survey->p.world->ground[place];
    side_id side = side_of(survey->p.world, hq);
    return ground->in_play && ground->home == side && !holds_enemy(survey, place, side) &&
           !touches_enemy(survey, place, side) && has_room(survey, place, hq);
}

/* INT_MAX if it has none. */
static int distance_to_refuge(const struct survey *survey, piece_id hq)
{
    int nearest = INT_MAX;
    for (place_id place = 0; place < HEXES; place++) {
        int distance = distance_between(survey->p.world, hex_of(survey->p, hq), place);
        if (distance < nearest && is_refuge(survey, hq, place))
            nearest = distance;
    }
    return nearest;
}

static bool must_shift(const struct survey *survey, piece_id unit)
{
    struct position p = survey->p;
    return kind_of(p.world, unit) == HEADQUARTERS && is_on_map(p, unit) &&
           touches_enemy(survey, hex_of(p, unit), side_of(p.world, unit)) &&
           distance_to_refuge(survey, unit) != INT_MAX;
}

piece_id om_first_to_shift(const struct survey *survey, side_id side)
{
    for (piece_id unit = 0; unit < survey->p.world->first_block; unit++)
        if (side_of(survey->p.world, unit) == side && must_shift(survey, unit))
            return unit;
    return NO_PIECE;
}

void om_shift_hqs(struct play play)
{
    static const side_id sides[] = { ALLIED, GERMAN };
    struct survey survey;
    om_survey(&survey, position_of(play));
    for (size_t i = 0; i < COUNT(sides); i++) {
        if (om_first_to_shift(&survey, sides[i]) != NO_PIECE) {
            om_pause(play, HQ_SHIFT, sides[i]);
            return;
        }
    }
    om_resume(play);
    om_mark_stragglers(play);
    om_begin_player_turn(play, GERMAN);
}

struct shifting {
    struct picking picking;
    int distance;
};

static bool may_shift(const struct picking *picking, piece_id unit, struct verdict *why)
{
    return must_shift(&picking->survey, unit) ||
           refuse(why, "5.0i", "%s is not an HQ next to the enemy.",
                  unit_name(picking->survey.p.world, unit));
}

static bool may_shift_to(const void *context, place_id place, struct verdict *why)
{
    const struct shifting *shifting = context;
    const struct survey *survey = &shifting->picking.survey;
    piece_id hq = shifting->picking.force->units[0];
    int distance = distance_between(survey->p.world, hex_of(survey->p, hq), place);
    return (distance == shifting->distance && is_refuge(survey, hq, place)) ||
           refuse(why, "5.0i",
                  "The HQ goes to a nearest hex (%d away) on its own side of the front, with room, "
                  "and not next to the enemy.",
                  shifting->distance);
}

static bool read_place(struct reader *reader, const struct scene *known, void *parsed)
{
    struct posting *order = parsed;
    struct shifting shifting;
    om_begin_picking(&shifting.picking, known, "5.0i", may_shift, &order->force);
    if (!om_take_unit(reader, &shifting.picking))
        return false;
    shifting.distance = distance_to_refuge(&shifting.picking.survey, order->force.units[0]);
    return take_place(reader, &(struct choice){ "a hex", may_shift_to, &shifting },
                      &order->place) &&
           at_end(reader);
}

static void do_place(struct action *action, const void *parsed)
{
    const struct posting *order = parsed;
    struct play play = play_in(action);
    action->reveals = true;
    om_put(play, order->force.units[0], order->place);
    om_announce(play, order->force.units[0], "set-up", "5.0i", "has stepped back from the enemy");
    om_shift_hqs(play);
    om_fit_masks(play);
}

static void prompt(const struct scene *known, char text[PROMPT_SIZE])
{
    (void)known;
    text_format(text, PROMPT_SIZE,
                "Shift each HQ that is next to the enemy: 'move HQ HEX', or 'auto' for them all.");
}

static void cover_the_most(const struct scene *known, char order[ORDER_SIZE])
{
    struct position p = position_in(known);
    struct survey survey;
    om_survey(&survey, p);
    piece_id hq = om_first_to_shift(&survey, known->side);
    int distance = distance_to_refuge(&survey, hq);
    int most = -1;
    for (place_id place = 0; place < HEXES; place++) {
        if (distance_between(p.world, hex_of(p, hq), place) != distance ||
            !is_refuge(&survey, hq, place) || om_units_around(p, hq, place) <= most)
            continue;
        most = om_units_around(p, hq, place);
        text_format(order, ORDER_SIZE, "move %s %s", unit_name(p.world, hq),
                    place_name(p.world, place));
    }
}

static bool concerns(const struct scene *known, piece_id unit)
{
    struct survey survey;
    if (kind_of(known->setting->data, unit) != HEADQUARTERS)
        return false;
    om_survey(&survey, position_in(known));
    return must_shift(&survey, unit);
}

static const struct verb move_verb = {
    "move", "5.0i", "move HQ HEX: shift an HQ away from the enemy", read_place, do_place,
};
static const struct verb place_verb = {
    "place", "5.0i", "place HQ HEX: the same as 'move'", read_place, do_place,
};
static const struct verb *const verbs[] = { &move_verb, &place_verb, NULL };

const struct decision om_hq_shift_decision = {
    "hq-shift",
    "5.0i",
    verbs,
    prompt,
    cover_the_most,
    .address = TO_LOWEST,
    .concerns = concerns,
    .standing = &plain_standing,
    .by_default = "the hex with most units in range",
};
