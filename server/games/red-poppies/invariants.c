/* invariants.c: what is true after every order. A position file is held to the same, so the rules
 * may rely on all of it. */
#include "games/red-poppies/rules.h"

#include "games/red-poppies/fire.h"
#include "games/red-poppies/mission.h"
#include "games/red-poppies/move.h"

static bool is_in_one_place(struct rp_position p, piece_id unit, struct verdict *why)
{
    const struct rp_piece *piece = rp_piece(p, unit);
    const struct rp_detachment *detachment = p.world->units[unit].detachment;
    const char *name = rp_name(p, unit);
    bool on_map = piece->at != NOWHERE;
    if (on_map + piece->waiting + piece->eliminated + (piece->exited != NOWHERE) > 1)
        return reject(why, "%s is more than one of placed, waiting, eliminated and exited", name);
    if (piece->waiting && detachment->arrival == RP_SETS_UP)
        return reject(why, "%s is waiting, but is no reinforcement", name);
    /* One that has fired at a mover may then fall to a friend's shot in the same window. */
    bool has_shot_to_come = piece->shot && p.state->phase != RP_MOVE_FIRE;
    if (!on_map && (piece->spent || piece->moving || piece->provoking || has_shot_to_come))
        return reject(why, "%s is spent or busy, but not on the map", name);
    if (piece->entry != NOWHERE && !(piece->waiting && rp_has(detachment->hexes, piece->entry)))
        return reject(why, "%s cannot enter by %s", name, rp_hex_name(piece->entry));
    if (rp_how_many(rp_units_in(p, piece->at, rp_side_of(p, unit))) > RP_STACK_LIMIT)
        return reject(why, "%s holds more than two units of a side", rp_hex_name(piece->at));
    return !piece->in_trench ||
           (rp_holds(&p.world->map, piece->at, RP_TRENCH) &&
            rp_can_entrench(rp_class_of(p, unit))) ||
           reject(why, "%s cannot be in a trench there", name);
}

static bool has_sound_command(struct rp_position p, struct verdict *why)
{
    const struct rp_state *state = p.state;
    bool is_open = state->phase > RP_COMMAND && state->phase != RP_OVER;
    rp_units commanded = rp_everyone(p) & ~RP_UNITS_WITH(p, duty, RP_IDLE);
    rp_units chosen = RP_UNITS_WITH(p, chosen, true);
    if (state->phase >= RP_COMMAND && state->phase != RP_OVER && !state->couplets)
        return reject(why, "no couplet is left for this command");
    if (commanded & ~(is_open ? rp_army_of(p, state->active) : 0))
        return reject(why, "a unit is under a command that its side has not given");
    if (rp_how_many(commanded) > RP_MASS_LIMIT)
        return reject(why, "more than %d units are under one command", RP_MASS_LIMIT);
    if (!chosen != (state->intent == RP_NO_INTENT) || chosen & ~commanded ||
        (chosen && state->phase != RP_RUNNER_CHOICE))
        return reject(why, "an intended action has no place here");
    return state->phase != RP_RUNNER_CHOICE || state->battery != NO_NAME ||
           reject(why, "no battery is named for the runner");
}

static bool has_sound_intent(struct rp_position p, struct verdict *why)
{
    const struct rp_state *state = p.state;
    rp_units chosen = RP_UNITS_WITH(p, chosen, true);
    for (size_t i = 0; i < RP_MAX_STEPS; i++)
        if ((state->path[i].kind == RP_ENTER) != (state->path[i].hex != NOWHERE))
            return reject(why, "step %zu of the path is malformed", i + 1);
    if (!chosen)
        return true;
    piece_id unit = rp_first(chosen);
    if (state->intent == RP_TO_MOVE) {
        const struct rp_stack stack = rp_stack_of(p, chosen, RP_FACES);
        const struct rp_walk walk = rp_walk_so_far(&stack);
        return rp_may_step(&stack, &walk, state->path[0], why);
    }
    if (chosen & RP_UNITS_WITH(p, at, NOWHERE))
        return reject(why, "a unit that is off the map intends to act");
    return state->intent != RP_TO_FIRE ||
           (state->intent_hex != NOWHERE &&
            rp_may_shoot(p, (struct rp_shot){ unit, state->intent_hex, state->intent_aim },
                         NULL)) ||
           reject(why, "the intended shot is illegal");
}

static bool has_sound_move(struct rp_position p, struct verdict *why)
{
    enum rp_phase phase = (enum rp_phase)p.state->phase;
    rp_units moving = RP_UNITS_WITH(p, moving, true);
    bool is_under_way = phase == RP_HALT || phase == RP_MOVE_FIRE || phase == RP_MELEE_FIRE ||
                        phase == RP_ALLOCATION;
    if (!is_under_way && (moving || p.state->points_used || p.state->off_road))
        return reject(why, "a move has outlasted its action");
    if (moving & ~rp_army_of(p, p.state->active) || rp_count(rp_hexes_of(p, moving)) > 1)
        return reject(why, "the moving units are not one stack of the actor's");
    return phase != RP_HALT || moving & RP_UNITS_WITH(p, spent, false) ||
           reject(why, "nobody can go on from the halt");
}

static bool has_sound_window(struct rp_position p, struct verdict *why)
{
    const struct rp_state *state = p.state;
    rp_units provoking = RP_UNITS_WITH(p, provoking, true);
    rp_units firers = rp_everyone(p) & ~RP_UNITS_WITH(p, shot, 0);
    if (!rp_is_window((enum rp_phase)state->phase) && state->phase != RP_ALLOCATION)
        return (!provoking && !firers) || reject(why, "a window has not been cleared");
    if (!provoking || provoking & ~rp_units_in(p, state->focus, state->active) ||
        firers & rp_army_of(p, state->active))
        return reject(why, "none of the actor's units has opened this window or melee");
    if (state->phase == RP_RETURN_FIRE && state->target == NOWHERE)
        return reject(why, "the actor's shot has no target");
    if (state->phase == RP_ALLOCATION)
        return (rp_is_engaged(p, rp_first(provoking)) && rp_side_allocating(p) != NO_SIDE) ||
               reject(why, "there is no attack to allocate");
    if (state->phase == RP_MELEE_FIRE && !rp_is_engaged(p, rp_first(provoking)))
        return reject(why, "the melee has no defender");
    return rp_undecided(p) || reject(why, "a window is open in which nobody may fire");
}

static bool has_sound_artillery(struct rp_position p, struct verdict *why)
{
    const struct rp_state *state = p.state;
    int turns_fired[RP_MAX_BATTERIES] = { 0 };
    for (int i = 0, count = rp_impact_count(p); i < count; i++) {
        const struct rp_impact *impact = &state->impacts[i];
        if (impact->turn > state->header.turn || impact->turn <= turns_fired[impact->battery])
            return reject(why, "impact %d is out of order, or its battery's second in a turn",
                          i + 1);
        turns_fired[impact->battery] = impact->turn;
    }
    for (int battery = 0; battery < p.world->battery_count; battery++) {
        const struct rp_mission *mission = &state->batteries[battery];
        const char *name = rp_battery_name(p, battery);
        if (mission->cross_hair != NOWHERE && turns_fired[battery] == state->header.turn)
            return reject(why, "%s has both a cross hair and a marker", name);
        if (mission->due && (state->phase != RP_RUNNER_CHOICE || !rp_is_ready(p, battery)))
            return reject(why, "%s has no signal roll to make", name);
        if (rp_mode_of(p, battery) == RP_FLARE && mission->preregistered == NOWHERE)
            return reject(why, "%s has no preregistered hex", name);
    }
    return true;
}

static bool has_sound_turn(struct rp_position p, struct verdict *why)
{
    const struct rp_state *state = p.state;
    if (state->header.turn < 1 || state->header.turn > p.world->turns)
        return reject(why, "the scenario has turns 1 to %d", p.world->turns);
    if (state->first == NO_SIDE || state->active == NO_SIDE)
        return reject(why, "'first' and 'active' must name sides");
    if ((state->hallowed == NOWHERE) != (state->hallowed_for == NO_SIDE))
        return reject(why, "hallowed ground needs a hex and a side");
    return state->phase != RP_BREACHING ||
           (state->gunner != NO_SIDE && state->breaches && rp_has_wire_to_breach(p)) ||
           reject(why, "there is no breach to place");
}

bool rp_is_sound(const struct setting *setting, const void *state, struct verdict *why)
{
    struct rp_position p = { setting, rp_world(setting), state };
    if (!has_sound_turn(p, why))
        return false;
    for (piece_id unit = 0; unit < p.world->unit_count; unit++)
        if (!is_in_one_place(p, unit, why))
            return false;
    return has_sound_artillery(p, why) && has_sound_command(p, why) && has_sound_move(p, why) &&
           has_sound_intent(p, why) && has_sound_window(p, why);
}
