/* adjust.c: what the commanders may put right by agreement. What a piece uncovers or takes by
 * standing where it is put follows as usual (T30, T5). */
#include "games/tactics-ii/rules.h"

#include "engine/adjust.h"

#include <stddef.h>

enum { MOST_TURNS_SHIFTED = 10 };

static bool is_at_rest(const struct scene *known)
{
    return position_in(known).state->phase == MOVEMENT;
}

static bool may_change(const struct scene *known, enum adjustment_kind kind, piece_id unit,
                       struct verdict *why)
{
    struct position p = position_in(known);
    if (kind == ADJUST_FLIP)
        return refuse(why, "1.VII", "A counter has only one face.");
    return kind != ADJUST_RESTORE || p.state->units[unit].eliminated ||
           refuse(why, "T45", "%s has not been eliminated.", unit_name(p.world, unit));
}

static bool may_stand(const struct scene *known, piece_id unit, place_id place, struct verdict *why)
{
    struct position p = position_in(known);
    if (!t2_may_enter(p.world, unit, place, why))
        return false;
    for (piece_id other = 0; other < p.world->unit_count; other++)
        if (p.state->units[other].at == place)
            return refuse(why, "1.VII", "%s is taken by %s.", place_name(p.world, place),
                          unit_name(p.world, other));
    return true;
}

static bool may_control(const struct scene *known, place_id place, side_id side,
                        struct verdict *why)
{
    struct position p = position_in(known);
    int city = p.world->ground[place].city;
    if (city == NO_CITY)
        return refuse(why, "T5", "%s is no part of a city.", place_name(p.world, place));
    bool held[SIDE_COUNT] = { 0 };
    for (piece_id unit = 0; unit < p.world->unit_count; unit++) {
        const struct unit *u = &p.state->units[unit];
        if (is_effective(u) && p.world->ground[u->at].city == city)
            held[side_of(p.world, unit)] |=
                side_of(p.world, unit) == side || is_division(p.world, unit);
    }
    return held[side] || !held[other_side(side)] ||
           refuse(why, "T5", "%s occupies %s.", army_name(p.world, other_side(side)),
                  p.world->cities[city].name);
}

static struct span turns(const struct scene *known)
{
    struct position p = position_in(known);
    int turn = p.state->header.turn;
    int last = p.world->last_turn ? p.world->last_turn : INT16_MAX;
    return (struct span){ turn > MOST_TURNS_SHIFTED ? turn - MOST_TURNS_SHIFTED : 1,
                          turn + MOST_TURNS_SHIFTED < last ? turn + MOST_TURNS_SHIFTED : last };
}

static struct span checks(const struct scene *known)
{
    (void)known;
    return (struct span){ 0, CHECKS_TO_WIN - 1 };
}

static const struct track tracks[] = {
    { "turn", "the turn", offsetof(struct header, turn), turns },
    { "red-checks", "RED's checks of occupation", offsetof(struct state, armies[RED].checks_held),
      checks },
    { "blue-checks", "BLUE's checks of occupation",
      offsetof(struct state, armies[BLUE].checks_held), checks },
    { 0 },
};

static void apply(struct action *action, const struct adjustment *change)
{
    struct play play = play_in(action);
    if (change->kind == ADJUST_MOVE || change->kind == ADJUST_RESTORE) {
        play.state->units[change->piece].at = change->place;
        play.state->units[change->piece].eliminated = false;
    } else if (change->kind == ADJUST_REMOVE) {
        t2_eliminate(play, change->piece, NULL, "by agreement");
    } else if (change->kind == ADJUST_CONTROL) {
        play.state->cities[play.world->ground[change->place].city].owner = change->side;
    }
    t2_settle(play);
}

const struct adjuster t2_adjuster = {
    is_at_rest, "in a movement phase, between moves", may_change, may_stand, may_control, tracks,
    apply,
};
