/* invariants.c: what is true of every state that play can reach, and is asked of a position file.
 */
#include "games/royal-tank-corps/rules.h"

static bool is_attack_phase(const struct state *state)
{
    return state->phase >= DEFENCE && state->phase <= BREAKDOWN;
}

static bool is_fighting(const struct state *state)
{
    return is_attack_phase(state) || state->phase == BOMBARDMENT_LOSSES ||
           state->phase == FRIENDLY_FIRE;
}

static bool sequence_is_sound(struct position p, struct verdict *why)
{
    const struct state *state = p.state;
    if (state->header.turn < 1 || state->header.turn > p.world->last_turn)
        return reject(why, "the turn must be from 1 to %d", p.world->last_turn);
    if (state->initiative == NO_SIDE || state->active == NO_SIDE)
        return reject(why, "'initiative' and 'active' must each name a side");
    if (state->phase == BARRAGE && state->active != state->initiative)
        return reject(why, "only the side with the initiative lays barrages");
    if (state->phase == FATIGUE && (state->owed < 1 || state->owed > MOST_FATIGUED ||
                                    state->header.turn == p.world->last_turn))
        return reject(why, "fatigue comes before the last turn, with 'owed' from 1 to %d",
                      MOST_FATIGUED);
    if (!is_fighting(state) && (state->paid || state->failed))
        return reject(why, "'paid' and 'failed' belong to an attack or bombardment");
    return (state->area != NOWHERE) == is_fighting(state) ||
           reject(why, "'area' is named during an attack or bombardment, and only then");
}

static bool activity_is_sound(struct position p, piece_id unit, struct verdict *why)
{
    const struct state *state = p.state;
    const struct unit *u = &state->units[unit];
    const char *id = unit_id(p.world, unit);
    bool acts = u->attacking || u->overrun;
    if (acts && (!is_fresh(p, unit) || side_of(p.world, unit) != state->active))
        return reject(why, "%s is acting, and must be a fresh unit of the active side", id);
    if (u->moved && (!u->spent || side_of(p.world, unit) != state->active ||
                     state->phase < ACTION || state->phase > OVERRUN))
        return reject(why, "%s has moved, and must be a spent unit of the side in action", id);
    if ((u->attacking || u->retreated) && !is_attack_phase(state))
        return reject(why, "%s is part of an attack, and there is none", id);
    if (u->overrun && !is_attack_phase(state) && state->phase != OVERRUN)
        return reject(why, "%s is part of an overrun, and there is none", id);
    return (u->used >= u->overrun && u->used <= (acts ? rating_of(p.world, unit)->move : 0)) ||
           reject(why, "%s cannot have used %d MP", id, u->used);
}

static bool unit_is_sound(struct position p, piece_id unit, struct verdict *why)
{
    const struct unit *u = &p.state->units[unit];
    const char *id = unit_id(p.world, unit);
    if (u->at != NOWHERE && u->absence != PRESENT)
        return reject(why, "%s is in an area, so its 'absence' must be none", id);
    if (u->at == NOWHERE && u->spent)
        return reject(why, "%s is spent, and in no area", id);
    if (u->no_ammo && !(u->spent && is_gun(p.world, unit)))
        return reject(why, "%s is out of ammunition, and must be a spent gun (7.8)", id);
    if (u->absence == BROKEN_DOWN && !is_kind(p.world, unit, TANK))
        return reject(why, "%s has broken down, and is no tank", id);
    return activity_is_sound(p, unit, why);
}

/* Counted apart from the survey, which relies on the limit. */
static bool stacks_are_sound(struct position p, struct verdict *why)
{
    int stacks[SIDE_COUNT][MAX_AREAS] = { 0 };
    place_id overruns[MAX_MOVE + 1];
    int attackers = 0;
    for (size_t i = 0; i < COUNT(overruns); i++)
        overruns[i] = NOWHERE;
    RTC_EACH_UNIT (p.world, unit) {
        const struct unit *u = &p.state->units[unit];
        if (u->at != NOWHERE && ++stacks[side_of(p.world, unit)][u->at] > STACK_LIMIT)
            return reject(why, "area %s holds more than %d units of a side (9.35)",
                          area_id(p.world, u->at), STACK_LIMIT);
        attackers += u->attacking;
        if (!u->overrun || u->attacking)
            continue;
        if (overruns[u->overrun] != NOWHERE && overruns[u->overrun] != u->at)
            return reject(why, "the units of one overrun must be in one area");
        overruns[u->overrun] = u->at;
    }
    return attackers <= STACK_LIMIT || reject(why, "more than %d units attack", STACK_LIMIT);
}

static bool areas_are_sound(struct position p, struct verdict *why)
{
    struct survey survey;
    rtc_survey(&survey, p);
    RTC_EACH_AREA (p.world, area) {
        const char *id = area_id(p.world, area);
        side_id due = rtc_due_controller(&survey, area);
        if (controller(p, area) == NO_SIDE)
            return reject(why, "area %s has no controller (C1)", id);
        if (due != controller(p, area) && !is_fighting(p.state))
            return reject(why, "only %s has units in area %s, so 'areas' must give it to them (C1)",
                          army_name(p.world, due), id);
        if (p.state->areas[area].barrage == INTERDICTION && survey.units[p.state->initiative][area])
            return reject(why, "area %s holds units of the side that interdicts it (C18)", id);
    }
    return true;
}

static bool attack_is_sound(struct position p, struct verdict *why)
{
    const struct state *state = p.state;
    if (state->lead == NO_PIECE || state->from == NOWHERE)
        return reject(why, "an attack needs its 'lead' and 'from'");
    struct group attackers = rtc_attackers(p);
    if (state->phase == BREAKDOWN)
        return rtc_group_has_kind(p.world, &attackers, TANK) ||
               reject(why, "a breakdown needs an attacking tank");
    for (size_t i = 0; i < attackers.count; i++)
        if (area_of(p, attackers.units[i]) != state->area)
            return reject(why, "every attacker must be in the area attacked");
    if (state->approach == MOVED_IN &&
        (state->from == state->area ||
         rtc_units_in(p, state->active, state->from).count + attackers.count > STACK_LIMIT))
        return reject(why, "the attackers cannot have come from area %s",
                      area_id(p.world, state->from));
    return (state->units[state->lead].attacking && !state->failed &&
            rtc_units_in(p, other_side(state->active), state->area).count) ||
           reject(why, "an attack needs an attacking lead, and a defender");
}

static bool debt_is_sound(struct position p, struct verdict *why)
{
    const struct state *state = p.state;
    side_id side = state->phase == FRIENDLY_FIRE ? state->active : other_side(state->active);
    struct group payers = state->phase == BOMBARDMENT_LOSSES
                              ? rtc_targets_in(p, side, state->area, (enum target)state->target)
                              : rtc_units_in(p, side, state->area);
    int left = state->owed - state->paid;
    return (left > 0 && left <= rtc_group_steps(p, &payers) &&
            (state->phase != FRIENDLY_FIRE || rtc_group_steps(p, &payers) == (int)payers.count)) ||
           reject(why, "the units in area %s cannot pay %d steps", area_id(p.world, state->area),
                  left);
}

bool rtc_is_sound(const struct setting *setting, const void *state, struct verdict *why)
{
    struct position p = { setting->data, state };
    enum phase phase = (enum phase)p.state->phase;
    if (!sequence_is_sound(p, why))
        return false;
    RTC_EACH_UNIT (p.world, unit)
        if (!unit_is_sound(p, unit, why))
            return false;
    if (!stacks_are_sound(p, why) || !areas_are_sound(p, why) ||
        (is_attack_phase(p.state) && !attack_is_sound(p, why)))
        return false;
    if (phase == OVERRUN)
        return rtc_overrun_depth(p) || reject(why, "an overrun needs a unit that can go on");
    if (phase == DEFENCE)
        return !p.state->paid || reject(why, "nothing is paid before the dice");
    return !is_fighting(p.state) || phase == BREAKDOWN || debt_is_sound(p, why);
}
