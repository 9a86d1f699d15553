/* invariants.c: what is true of every state that the rules can reach. Computer matches check it
 * after each order, and it keeps an impossible position file from the rules. */
#include "games/tactics-ii/rules.h"

#include "games/tactics-ii/battle.h"

static const char *unit_fault(struct position p, piece_id unit)
{
    const struct unit *u = &p.state->units[unit];
    if (is_on_map(u) + u->at_sea + u->eliminated + u->removed > 1)
        return "a unit is at once in two of: on the map, at sea, eliminated, removed";
    if (is_on_map(u) && !t2_may_enter(p.world, unit, u->at, NULL))
        return "a unit stands on terrain that it may not enter";
    if (is_before_play(p.state) && !u->removed &&
        (!is_on_map(u) || u->hidden || !t2_may_set_up(p.world, unit, u->at, NULL)))
        return "during set-up, a unit is not standing in its area (give a 'phase')";
    if (u->hidden && u->battle != NO_BATTLE)
        return "a hidden unit is in a battle";
    if (is_on_map(u) && u->at == p.state->came_from)
        return "a unit stands where the mover came from";
    if (u->hidden && !is_on_map(u) && !u->at_sea)
        return "a hidden unit is nowhere";
    if (u->vanished_at != NOWHERE && !u->hidden)
        return "a unit has vanished but is not hidden";
    int allowance = p.world->kinds[kind_of(p.world, unit)].allowance - u->slowed;
    if (allowance < 1 || u->spent > allowance * THIRDS)
        return "a unit has spent more than its allowance";
    return NULL;
}

static const char *combatant_fault(struct position p, piece_id unit)
{
    const struct unit *u = &p.state->units[unit];
    bool in_season = p.state->phase == DECLARATION || p.state->phase == RESOLUTION ||
                     p.state->battle != NO_BATTLE;
    if (u->battle != NO_BATTLE &&
        (!in_season || !is_fit(u) || !(is_visible(u) || u->battle == p.state->battle)))
        return "a unit is in a battle out of season, or out of sight";
    if (u->retreating &&
        (p.state->phase != RETREAT || !is_visible(u) || u->battle != p.state->battle))
        return "a unit is retreating from no battle";
    return NULL;
}

static const char *custody_fault(struct position p, piece_id unit)
{
    const struct unit *u = &p.state->units[unit];
    bool in_play = is_on_map(u) || u->at_sea || p.state->mover == unit;
    if (!is_fit(u) && (u->hidden || !in_play || is_before_play(p.state) ||
                       (u->prisoner && (u->unfit || u->at_sea))))
        return "a prisoner or an unfit unit is hidden, out of play, or where it cannot be";
    if (!u->prisoner && (u->guard != NO_PIECE || u->newly_taken || u->offered || u->exchanged))
        return "a unit that is no prisoner is guarded, newly taken, offered or exchanged";
    if (u->refitted && !u->unfit)
        return "a unit is refitting that is not unfit";
    if (u->offered && p.state->exchange_offered_by == NO_SIDE)
        return "a prisoner is offered by nobody";
    if (u->guard == NO_PIECE)
        return NULL;
    if (side_of(p.world, u->guard) == side_of(p.world, unit) || !t2_is_alive(p, u->guard) ||
        !is_fit(&p.state->units[u->guard]) || t2_prisoner_count(p, u->guard) > PRISONERS_TO_A_GUARD)
        return "its guard is not a fit unit of the captor's with five prisoners at most";
    return NULL;
}

static bool is_garrisoned(struct position p, int city)
{
    for (piece_id unit = 0; unit < p.world->unit_count; unit++) {
        const struct unit *u = &p.state->units[unit];
        if (side_of(p.world, unit) == p.state->cities[city].owner && is_on_map(u) && is_fit(u) &&
            p.world->ground[u->at].city == city)
            return true;
    }
    return false;
}

static const char *city_fault(struct position p, piece_id unit)
{
    const struct unit *u = &p.state->units[unit];
    int city = is_on_map(u) && is_fit(u) && is_division(p.world, unit) ? p.world->ground[u->at].city
                                                                       : NO_CITY;
    /* A garrison that has flown off into T33 loses its city when it comes down. */
    if (city == NO_CITY || p.state->phase == DISPLACEMENT || is_garrisoned(p, city))
        return NULL;
    return "a division stands in an empty enemy city that has not changed hands (see 'cities')";
}

static const char *square_fault(struct position p, piece_id unit)
{
    const struct unit *units = p.state->units;
    for (piece_id earlier = 0; is_on_map(&units[unit]) && earlier < unit; earlier++)
        if (units[earlier].at == units[unit].at)
            return "two units share a square";
    return t2_is_exposed(p, unit) ? "a hidden unit is in contact with the enemy" : NULL;
}

static const char *sequence_fault(struct position p)
{
    const struct state *state = p.state;
    if (state->active == NO_SIDE || state->first == NO_SIDE || state->header.turn < 1)
        return "there must be a turn, a first side and an active side";
    if (is_before_play(state) && state->armies[RED].ready && state->armies[BLUE].ready)
        return "both sides are ready, but set-up goes on";
    for (int city = 0; city < p.world->city_count; city++)
        if (state->cities[city].owner == NO_SIDE)
            return "a city has no owner";
    return NULL;
}

static const char *reserve_fault(struct position p)
{
    for (side_id side = 0; side < SIDE_COUNT; side++)
        if (side != p.world->with.handicapped && t2_is_over_the_limit(p, side))
            return "too many units are hidden";
    return NULL;
}

static const char *interruption_fault(struct position p)
{
    const struct state *state = p.state;
    bool interrupted = state->phase > MOVEMENT && state->phase < DECLARATION;
    if (interrupted != (state->mover != NO_PIECE))
        return "a 'mover' belongs to an interrupted move, and only to that";
    if (!interrupted)
        return NULL;
    const struct unit *mover = &state->units[state->mover];
    if (holder_of(p, state->mover) != state->active || mover->eliminated || mover->at_sea ||
        mover->hidden || is_on_map(mover) == (state->phase == DISPLACEMENT))
        return "the mover is not where its interruption needs it";
    if (state->came_from != NOWHERE && !t2_may_enter(p.world, state->mover, state->came_from, NULL))
        return "the mover came from terrain that it may not enter";
    if (state->phase == DISPLACEMENT && (state->target == NOWHERE || !t2_displacement_count(p)))
        return "a displaced unit has no square to go to";
    return NULL;
}

static bool is_legal_battle(struct position p, int number)
{
    struct battle battle = t2_battle(p, number);
    for (size_t i = 0; i < battle.attackers.count; i++)
        for (size_t j = 0; j < battle.defenders.count; j++)
            if (!t2_may_attack(p, battle.attackers.units[i], battle.defenders.units[j], NULL))
                return false;
    return battle.attackers.count && battle.defenders.count;
}

static const char *battles_fault(struct position p)
{
    const struct state *state = p.state;
    bool is_fought = state->phase > RESOLUTION && state->phase <= ADVANCE;
    if (state->phase != GUARD && is_fought != (state->battle != NO_BATTLE))
        return "a 'battle' is under way only during losses, retreat, capture and advance";
    for (int number = 1; state->phase >= DECLARATION && number <= MAX_BATTLES; number++) {
        bool must_stand = number == state->battle
                              ? state->phase == LOSSES || state->phase == CAPTURE
                              : t2_battle_exists(p, number);
        if (must_stand && !is_legal_battle(p, number))
            return "a battle has an attacker that may not attack one of its defenders";
    }
    if (state->phase == RETREAT && !t2_is_retreat_possible(p))
        return "a retreat is awaited, but none is possible";
    if (state->phase == RESOLUTION && !t2_battle_count(p) && !t2_is_decided(p))
        return "there is no battle to resolve";
    return NULL;
}

static const char *question_fault(struct position p)
{
    const struct state *state = p.state;
    if ((state->phase == FEEDING) != (state->feeder != NO_SIDE) ||
        (state->for_battle && state->phase != FEEDING))
        return "a 'feeder' and 'for_battle' belong to the phase 'feeding', and only to that";
    if (state->phase == FEEDING && !t2_is_beach_contested(p))
        return "no beach has more 'unsupplied' divisions to feed than it can";
    if (state->phase == GUARD && !t2_is_guard_wanted(p))
        return "no 'newly_taken' prisoner lacks a guard that it could be given";
    return NULL;
}

static bool are_units_sound(struct position p, struct verdict *why)
{
    static const char *(*const checks[])(struct position, piece_id) = { unit_fault, combatant_fault,
                                                                        custody_fault, square_fault,
                                                                        city_fault };
    for (size_t i = 0; i < COUNT(checks); i++) {
        for (piece_id unit = 0; unit < p.world->unit_count; unit++) {
            const char *fault = checks[i](p, unit);
            if (fault)
                return reject(why, "%s: %s", unit_name(p.world, unit), fault);
        }
    }
    return true;
}

static bool is_faultless(const char *fault, struct verdict *why)
{
    return !fault || reject(why, "%s", fault);
}

/* Each check relies on those before it. */
bool t2_is_sound(const struct setting *setting, const void *state, struct verdict *why)
{
    struct position p = { setting->data, state };
    return is_faultless(sequence_fault(p), why) && are_units_sound(p, why) &&
           is_faultless(reserve_fault(p), why) && is_faultless(interruption_fault(p), why) &&
           is_faultless(battles_fault(p), why) && is_faultless(question_fault(p), why);
}
