/* staff.c: the `staff` computer player: which part of it answers each question. Set-up, losses and
 * the like are left to their defaults. docs/games/operation-michael-computer.md says how it plays.
 */
#include "games/operation-michael/staff.h"

/* Exploit Capable Markers go to the strongest brigades, and stay there. */
static bool hand_out_marker(const struct scene *known, char order[ORDER_SIZE])
{
    struct position p = position_in(known);
    int most = 0;
    if (known->side != ALLIED || om_ecms_left(p) <= 0)
        return false;
    for (piece_id unit = 0; unit < p.world->first_block; unit++) {
        if (side_of(p.world, unit) != ALLIED || kind_of(p.world, unit) != INFANTRY ||
            !is_on_map(p, unit) || p.state->units[unit].ecm || om_ecms_needed(p.world, unit) > 1 ||
            face_of(p, unit)->attack <= most || !may_command(known->authority, unit, NULL))
            continue;
        most = (int)face_of(p, unit)->attack;
        text_format(order, ORDER_SIZE, "mark %s", unit_name(p.world, unit));
    }
    return most > 0;
}

/* A stack on an objective pays in steps (S9.2), as long as one would be left. */
static bool stand_on_objective(const struct scene *known, char order[ORDER_SIZE])
{
    struct position p = position_in(known);
    struct force stack = om_with_part(p, known->side, RETREATING);
    place_id place = p.state->target;
    text_format(order, ORDER_SIZE, "stand %s", place_name(p.world, place));
    return hex_of(p, stack.units[0]) == place && p.world->ground[place].points &&
           om_steps_in(p, &stack) > om_hexes_to_retreat(p, stack.units[0]);
}

static bool think_in_phase(const struct scene *known, char order[ORDER_SIZE])
{
    switch (position_in(known).state->phase) {
    case BREAK_DOWN:
        return om_staff_break_down(known, order);
    case BARRAGE:
        return om_staff_fire(known, order);
    case MOVEMENT:
        return hand_out_marker(known, order) || om_staff_overrun(known, order) ||
               om_staff_march(known, order);
    case COMBAT:
        return om_staff_attack(known, order);
    case EXPLOITATION:
        return om_staff_overrun(known, order) || om_staff_march(known, order);
    default:
        return om_staff_recombine(known, order);
    }
}

const char *om_staff(const struct scene *known, struct rng *rng, char order[ORDER_SIZE])
{
    const struct state *state = known->state;
    (void)rng;
    if (state->pause == ADVANCE) {
        if (!om_staff_advance(known, order))
            text_format(order, ORDER_SIZE, "end");
    } else if (state->pause != NO_PAUSE || state->phase == SET_UP) {
        if (state->pause != RETREAT || !stand_on_objective(known, order))
            text_format(order, ORDER_SIZE, "auto");
    } else if (state->phase == REPLACEMENT) {
        /* An officer's `auto` would only report him ready. */
        om_replacement_decision.standing_order(known, order);
    } else if (!think_in_phase(known, order)) {
        om_say_end(known, order);
    }
    return NULL;
}
