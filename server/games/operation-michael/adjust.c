/* adjust.c: what the commanders may put right by agreement. Only the top of a stack is in plain
 * sight, and a Sturmblock is named by its mask. */
#include "games/operation-michael/rules.h"

#include "engine/adjust.h"

#include <stddef.h>

static bool is_at_rest(const struct scene *known)
{
    const struct state *state = known->state;
    return state->phase != SET_UP && state->pause == NO_PAUSE;
}

static bool may_change(const struct scene *known, enum adjustment_kind kind, piece_id unit,
                       struct verdict *why)
{
    struct position p = position_in(known);
    const struct unit *u = &p.state->units[unit];
    const struct counter *counter = &p.world->counters[unit];
    if (kind == ADJUST_RESTORE)
        return u->eliminated || u->lost ||
               refuse(why, "1.8", "%s has not been eliminated.", unit_name(p.world, unit));
    return kind != ADJUST_FLIP || counter->steps > 1 || counter->kind == HEADQUARTERS ||
           counter->kind == TANK ||
           refuse(why, "S8.0", "%s has only one face.", unit_name(p.world, unit));
}

static bool is_open_to(struct position p, place_id place, side_id side, struct verdict *why)
{
    if (!p.world->ground[place].in_play)
        return refuse(why, "M42", "%s is outside the play area.", place_name(p.world, place));
    for (piece_id unit = 0; unit < p.world->piece_count; unit++)
        if (hex_of(p, unit) == place && side_of(p.world, unit) != side)
            return refuse(why, "S4.0", "%s has units in %s.", army_name(p.world, other_side(side)),
                          place_name(p.world, place));
    return true;
}

static bool may_stand(const struct scene *known, piece_id unit, place_id place, struct verdict *why)
{
    struct position p = position_in(known);
    return is_open_to(p, place, side_of(p.world, unit), why);
}

static bool may_control(const struct scene *known, place_id place, side_id side,
                        struct verdict *why)
{
    struct position p = position_in(known);
    if (!is_worth_holding(p.world, place))
        return refuse(why, "M3", "%s is no town or objective.", place_name(p.world, place));
    return is_open_to(p, place, side, why);
}

static struct span turns(const struct scene *known)
{
    const struct world *world = known->setting->data;
    return (struct span){ world->first_turn, world->last_turn };
}

static struct span gas(const struct scene *known)
{
    struct position p = position_in(known);
    return (struct span){ 0, p.state->phase == BARRAGE ? this_turn(p)->gas[p.state->active] : 0 };
}

static const struct track tracks[] = {
    { "turn", "the turn", offsetof(struct header, turn), turns },
    { "gas-fired", "the gas fired in this phase", offsetof(struct state, gas_fired), gas },
    { 0 },
};

/* Another turn may give less than has been used. */
static void fit_points(struct play play)
{
    struct position p = position_of(play);
    if (gas_left(p) < 0)
        play.state->gas_fired = (int16_t)this_turn(p)->gas[p.state->active];
    for (enum nation nation = 0; nation < NATIONS; nation++)
        if (replacements_left(p, nation) < 0)
            play.state->replaced[nation] = (int16_t)this_turn(p)->replacements[nation];
}

static piece_id unmasked(struct position p, piece_id seen)
{
    for (piece_id block = p.world->first_block; block < p.world->unit_count; block++)
        if (p.state->units[block].mask == seen)
            return block;
    return seen;
}

static void flip(struct play play, piece_id unit)
{
    struct unit *u = &play.state->units[unit];
    if (kind_of(play.world, unit) == HEADQUARTERS)
        u->depleted = !u->depleted;
    else if (kind_of(play.world, unit) == TANK)
        u->broken = !u->broken;
    else
        om_turn_over(play, unit, !u->reduced);
}

static void change_unit(struct play play, const struct adjustment *change)
{
    piece_id unit = unmasked(position_of(play), change->piece);
    if (change->kind == ADJUST_RESTORE)
        play.state->units[unit] = om_absent_unit;
    if (change->kind == ADJUST_FLIP)
        flip(play, unit);
    else if (change->kind == ADJUST_REMOVE)
        om_eliminate(play, unit, NULL);
    else
        om_put(play, unit, change->place);
    play.action->reveals = true; /* what lay beneath it, or a Sturmblock's other face */
}

static void apply(struct action *action, const struct adjustment *change)
{
    struct play play = play_in(action);
    om_fit_masks(play); /* a position file gives none */
    if (change->kind == ADJUST_CONTROL)
        play.state->hexes[change->place].control = change->side;
    else if (change->kind == ADJUST_TRACK)
        fit_points(play);
    else
        change_unit(play, change);
    om_fit_masks(play);
}

const struct adjuster om_adjuster = {
    is_at_rest,  "after the set-up, and with no choice pending",
    may_change,  may_stand,
    may_control, tracks,
    apply,
};
