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

static const char *think_of_moving(const struct scene *known, char order[ORDER_SIZE])
{
    if (position_in(known).state->phase == MOVEMENT && hand_out_marker(known, order))
        return "A marker lets the strongest brigade without one move again in the Exploitation "
               "Phase.";
    const char *reason = om_staff_overrun(known, order);
    return reason ? reason : om_staff_march(known, order);
}

static const struct {
    const char *(*think)(const struct scene *known, char order[ORDER_SIZE]);
    const char *why_end;
} phases[PHASES] = {
    [BREAK_DOWN] = { om_staff_break_down, "No other division would gain by breaking down, with the "
                                          "counters that are left." },
    [BARRAGE] = { om_staff_fire, "No gun that has yet to fire has a useful target in range." },
    [MOVEMENT] = { think_of_moving, "No unit that has yet to move would be better off elsewhere." },
    [COMBAT] = { om_staff_attack, "No attack that is left is worth its cost: even at 3:1 the "
                                  "attacker loses about as much as the defender." },
    [EXPLOITATION] = { think_of_moving,
                       "No unit that may still exploit would be better off elsewhere." },
    [RECOMBINATION] = { om_staff_recombine, "No worn or idle Sturmblocks can form a division "
                                            "without wasting strength." },
};

static const char *answer_pause(const struct scene *known, char order[ORDER_SIZE])
{
    const struct state *state = known->state;
    if (state->pause == ADVANCE) {
        const char *reason = om_staff_advance(known, order);
        if (reason)
            return reason;
        text_format(order, ORDER_SIZE, "end");
        return "No other attacker would be better placed in the emptied hex.";
    }
    if (state->pause == RETREAT && stand_on_objective(known, order))
        return "A victory hex is worth the steps that it costs not to retreat.";
    text_format(order, ORDER_SIZE, "auto");
    return NULL;
}

const char *om_staff(const struct scene *known, struct rng *rng, char order[ORDER_SIZE])
{
    const struct state *state = known->state;
    (void)rng;
    if (state->pause != NO_PAUSE || state->phase == SET_UP)
        return answer_pause(known, order);
    if (state->phase == REPLACEMENT) {
        /* An officer's `auto` would only report him ready. */
        om_replacement_decision.standing_order(known, order);
        return NULL;
    }
    const char *reason = phases[state->phase].think(known, order);
    if (reason)
        return reason;
    om_say_end(known, order);
    return phases[state->phase].why_end;
}
