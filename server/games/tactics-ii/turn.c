/* turn.c: the sequence of play (T2). Each function runs on until a question must be asked, and the
 * answer calls the next. */
#include "games/tactics-ii/rules.h"

#include "games/tactics-ii/battle.h"

void t2_begin_turn(struct play play)
{
    struct state *state = play.state;
    if (play.world->with.weather && state->active == state->first)
        t2_turn_card(play);
    tell(play.action, EVERYONE, "turn", NULL, "Turn %d: %s moves.", state->header.turn,
         army_name(play.world, state->active));
    state->phase = FIRE;
    if (!t2_can_fire(position_of(play), state->active))
        t2_after_fire(play);
}

void t2_after_fire(struct play play)
{
    for (piece_id unit = 0; unit < play.world->unit_count; unit++)
        if (side_of(play.world, unit) == play.state->active && is_on_map(&play.state->units[unit]))
            t2_tread(play, unit);
    t2_settle(play);
    if (t2_judge_supply(play, false))
        t2_after_supply(play);
}

void t2_after_supply(struct play play)
{
    bool for_battle = play.state->for_battle;
    play.state->for_battle = false;
    if (for_battle)
        t2_begin_declaration(play);
    else
        t2_begin_movement(play);
}

void t2_after_movement(struct play play)
{
    for (piece_id unit = 0; unit < play.world->unit_count; unit++)
        forget_move(&play.state->units[unit]);
    if (!t2_is_any_attack_possible(position_of(play)))
        t2_end_turn(play);
    else if (t2_judge_supply(play, true))
        t2_after_supply(play);
}

void t2_end_turn(struct play play)
{
    play.state->phase = RESOLUTION; /* where a match that ends here is left */
    for (piece_id unit = 0; unit < play.world->unit_count; unit++)
        play.state->units[unit].unsupplied = false;
    if (t2_is_decided(position_of(play)))
        return;
    t2_check_exchange(play);
    t2_check_isolation(play);
    t2_check_recapture(play);
    if (t2_is_decided(position_of(play)))
        return;
    play.state->phase = GUARD;
    if (!t2_is_guard_wanted(position_of(play)))
        t2_after_guards(play);
}

void t2_after_guards(struct play play)
{
    play.state->phase = ESCORT;
    for (piece_id unit = 0; unit < play.world->unit_count; unit++)
        if (play.state->units[unit].newly_taken && t2_has_bonus_move(position_of(play), unit))
            t2_fix_allowance(play, unit);
    if (!t2_is_escort_possible(position_of(play)))
        t2_after_escort(play);
}

static void forget_turn(struct play play)
{
    struct state *state = play.state;
    for (piece_id unit = 0; unit < play.world->unit_count; unit++) {
        forget_move(&state->units[unit]);
        state->units[unit].slowed = 0;
        if (holder_of(position_of(play), unit) == state->active)
            state->units[unit].newly_taken = false;
    }
    state->armies[state->active].crossed = state->armies[state->active].kept_home = false;
}

static void pass_the_turn(struct play play)
{
    struct state *state = play.state;
    state->active = other_side(state->active);
    if (state->active == state->first)
        state->header.turn++;
    if (state->header.turn > state->exchange_offered_in + 1)
        t2_lapse_exchange(play);
    t2_begin_turn(play);
}

static void begin_replacements(struct play play, side_id side)
{
    play.state->phase = REPLACEMENT;
    play.state->active = side;
    if (!t2_is_replacement_possible(position_of(play)))
        t2_after_replacements(play);
}

void t2_after_escort(struct play play)
{
    struct state *state = play.state;
    state->phase = RESOLUTION;
    forget_turn(play);
    t2_check_guards(play);
    t2_check_refitting(play);
    t2_check_occupation(play);
    bool completes_turn = state->active != state->first;
    int last_turn = play.world->last_turn ? play.world->last_turn : INT16_MAX;
    state->time_up = completes_turn && state->header.turn >= last_turn;
    if (t2_is_decided(position_of(play)))
        return;
    if (completes_turn && play.world->with.replacements &&
        state->header.turn % TURNS_TO_A_PERIOD == 0)
        begin_replacements(play, state->first);
    else
        pass_the_turn(play);
}

void t2_after_replacements(struct play play)
{
    struct state *state = play.state;
    state->armies[state->active].specialist_taken = false;
    for (int city = 0; city < play.world->city_count; city++)
        state->cities[city].replaced = false;
    if (state->active == state->first)
        begin_replacements(play, other_side(state->first));
    else
        pass_the_turn(play);
}
