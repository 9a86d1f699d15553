/* invariants.c: what is true of every state that the rules can reach. Computer matches check it
 * after each order, and it keeps an impossible position file from the rules. */
#include "games/tactics-ii/rules.h"

#include "games/tactics-ii/battle.h"

static const char *unit_fault(struct position p, piece_id unit)
{
    const struct unit *u = &p.state->units[unit];
    if (is_on_map(u) + u->at_sea + u->eliminated > 1)
        return "a unit is at once in two of: on the map, at sea, eliminated";
    if (is_on_map(u) && !t2_may_enter(p.world, unit, u->at, NULL))
        return "a unit stands on terrain that it may not enter";
    if (p.state->phase == SET_UP &&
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
    if (u->spent > p.world->kinds[kind_of(p.world, unit)].allowance * THIRDS)
        return "a unit has spent more than its allowance";
    if (u->battle != NO_BATTLE &&
        (p.state->phase < DECLARATION || !(is_visible(u) || u->battle == p.state->battle)))
        return "a unit is in a battle out of season, or out of sight";
    if (u->retreating &&
        (p.state->phase != RETREAT || !is_visible(u) || u->battle != p.state->battle))
        return "a unit is retreating from no battle";
    return NULL;
}

static const char *city_fault(struct position p, piece_id unit)
{
    const struct unit *u = &p.state->units[unit];
    int city = is_on_map(u) && is_division(p.world, unit) ? p.world->ground[u->at].city : NO_CITY;
    /* A garrison that has flown off into T33 loses its city when it comes down. */
    if (city == NO_CITY || p.state->phase == DISPLACEMENT ||
        t2_has_unit_in_city(p, p.state->cities[city].owner, city))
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
    if (state->phase == SET_UP && state->armies[RED].ready && state->armies[BLUE].ready)
        return "both sides are ready, but set-up goes on";
    for (int city = 0; city < p.world->city_count; city++)
        if (state->cities[city].owner == NO_SIDE)
            return "a city has no owner";
    return NULL;
}

static const char *reserve_fault(struct position p)
{
    for (side_id side = 0; side < SIDE_COUNT; side++)
        if (t2_hidden_count(p, side, true) > MAX_HIDDEN_DIVISIONS ||
            t2_hidden_count(p, side, false) > MAX_HIDDEN_HEADQUARTERS)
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
    if (side_of(p.world, state->mover) != state->active || mover->eliminated || mover->at_sea ||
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
    if ((state->phase > RESOLUTION) != (state->battle != NO_BATTLE))
        return "a 'battle' is under way only during losses, retreat and advance";
    for (int number = 1; state->phase >= DECLARATION && number <= MAX_BATTLES; number++) {
        bool must_stand =
            number == state->battle ? state->phase == LOSSES : t2_battle_exists(p, number);
        if (must_stand && !is_legal_battle(p, number))
            return "a battle has an attacker that may not attack one of its defenders";
    }
    if (state->phase == RETREAT && !t2_is_retreat_possible(p))
        return "a retreat is awaited, but none is possible";
    if (state->phase == RESOLUTION && !t2_battle_count(p) && !t2_is_decided(p))
        return "there is no battle to resolve";
    return NULL;
}

static bool are_units_sound(struct position p, struct verdict *why)
{
    static const char *(*const checks[])(struct position, piece_id) = { unit_fault, square_fault,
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
           is_faultless(battles_fault(p), why);
}
