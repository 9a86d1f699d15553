/* battle.c: one combat, from the dice to its end. It goes: the attacker's losses, the defender's,
 * retreat, advance (M26). Every unit in it is seen by all until then (M58). */
#include "games/operation-michael/rules.h"

static const struct combat_result *roll_for_result(struct play play, int column)
{
    const struct combat_result *result = &play.world->hopeless;
    if (column == HOPELESS) {
        tell(play.action, EVERYONE, "combat", "M24", "No dice are rolled: %s.",
             om_explain_result(result).text);
        return result;
    }
    int roll = roll_for(play.action, play.state->active, WANTS_HIGH);
    roll += roll_for(play.action, play.state->active, WANTS_HIGH);
    result = &play.world->combat[roll][column];
    tell(play.action, EVERYONE, "combat", "S7.4", "At %s a roll of %d gives %s: %s.",
         om_odds_title(column), roll, result->code, om_explain_result(result).text);
    return result;
}

void om_fight(struct play play, const struct assault *assault)
{
    struct state *state = play.state;
    struct survey survey;
    om_survey(&survey, position_of(play));
    play.action->reveals = true;
    state->target = assault->target;
    state->overrun = assault->is_overrun;
    state->hexes[assault->target].struck = true;
    for (int i = 0; i < assault->force.count; i++)
        state->units[assault->force.units[i]].part = FIGHTING;
    EACH_IN_STACK (unit, &survey, assault->target)
        state->units[unit].part = FIGHTING;

    const struct combat_result *result =
        roll_for_result(play, om_tell_odds(play, &survey, assault));
    state->chooser = state->active;
    state->owed = (int16_t)result->steps[ATTACKER];
    state->first_loss = true;
    state->defender_losses = (int16_t)result->steps[DEFENDER];
    for (enum role role = 0; role < ROLES; role++)
        state->retreat[role] = (int16_t)result->retreat[role];
    om_take_losses(play);
}

void om_take_losses(struct play play)
{
    struct state *state = play.state;
    if (state->owed && om_with_part(position_of(play), state->chooser, FIGHTING).count) {
        state->pause = LOSSES;
        return;
    }
    state->owed = state->defender_losses;
    state->defender_losses = 0;
    state->first_loss = state->chooser == state->active;
    if (state->first_loss) {
        state->chooser = other_side(state->active);
        om_take_losses(play);
    } else {
        om_begin_retreat(play);
    }
}

int om_retreat_number(struct position p, enum role role, place_id fought_in)
{
    int hexes = p.state->retreat[role];
    return p.world->ground[fought_in].trench == NO_SIDE ? hexes : hexes / 2;
}

void om_finish_combat(struct play play)
{
    struct state *state = play.state;
    for (piece_id unit = 0; unit < play.world->unit_count; unit++) {
        state->units[unit].part = BYSTANDER;
        state->units[unit].hit = false;
    }
    state->target = NOWHERE;
    state->overrun = false;
    state->retreat[ATTACKER] = state->retreat[DEFENDER] = 0;
    om_resume(play);
}

bool om_concerns_combatants(const struct scene *known, piece_id unit)
{
    const struct state *state = known->state;
    enum part part = FIGHTING;
    if (state->pause == RETREAT || state->pause == RETREAT_LOSS)
        part = state->pause == RETREAT ? RETREATING : PAYING;
    return state->units[unit].part == (int)part;
}
