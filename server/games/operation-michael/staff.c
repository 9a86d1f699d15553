/* staff.c: the `staff` computer player: which part of it answers each question. Set-up, losses and
 * the like are left to their defaults. docs/games/operation-michael-computer.md says how it plays.
 */
#include "games/operation-michael/staff.h"

#include <string.h>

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

/* Why it leaves these questions to their defaults. */
static const char *const why_default[OVERSTACK + 1] = {
    [NO_PAUSE] = "The set-up as it stands is a fair start, and the default commits it.",
    [HQ_SHIFT] = "The default puts the HQ where it has the most units in range.",
    [TANK_FAILURE] = "The default stops the tank that suits you best: as the Germans the nearest "
                     "to your units, as the Allies one that can be repaired or spared.",
    [ENTRY] = "The entry hexes are much alike, and the default takes the first.",
    [BARRAGE_LOSS] = "The default takes the step from your weakest unit, and keeps guns, tanks and "
                     "HQs to the last.",
    [LOSSES] = "The default flips units before it eliminates any, and gives up the least strength.",
    [RETREAT] =
        "The default keeps the stack together, and retreats only if that costs less than standing.",
    [RETREAT_LOSS] = "The default takes the step from your weakest unit, and keeps guns, tanks and "
                     "HQs to the last.",
    [OVERSTACK] = "The default gives up the least defence that brings the hex within the limit.",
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
    return why_default[state->pause];
}

/* An officer's `auto` would only report him ready, so the default is spelt out. */
static const char *replace(const struct scene *known, char order[ORDER_SIZE])
{
    om_replacement_decision.standing_order(known, order);
    if (strncmp(order, "replace", strlen("replace")) == 0)
        return "Of the units that may take a replacement step, this one regains the most strength.";
    if (strncmp(order, "place", strlen("place")) == 0)
        return "A lost HQ is worth having back at once, for the supply that it gives.";
    return "There is no HQ left to bring back, and no replacement step that a unit could take.";
}

const char *om_staff(const struct scene *known, struct rng *rng, char order[ORDER_SIZE])
{
    const struct state *state = known->state;
    (void)rng;
    if (state->pause != NO_PAUSE || state->phase == SET_UP)
        return answer_pause(known, order);
    if (state->phase == REPLACEMENT)
        return replace(known, order);
    const char *reason = phases[state->phase].think(known, order);
    if (reason)
        return reason;
    om_say_end(known, order);
    return phases[state->phase].why_end;
}
