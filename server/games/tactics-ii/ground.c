#include "games/tactics-ii/ground.h"

#include <string.h>

_Static_assert(MAX_UNITS <= INT8_MAX, "an occupant must fit");

int t2_step_cost(const struct world *world, place_id from, enum direction direction)
{
    const struct ground *here = &world->ground[from];
    const struct ground *there = &world->ground[here->next[direction]];
    if (here->roads >> direction & 1 || (here->city != NO_CITY && here->city == there->city))
        return ROAD_COST;
    return there->terrain == FOREST || here->rivers >> direction & 1 ? ROUGH_COST : OPEN_COST;
}

bool t2_may_enter(const struct world *world, piece_id unit, place_id place, struct verdict *why)
{
    const struct ground *ground = &world->ground[place];
    const char *name = place_name(world, place);
    if (!ground->in_play)
        return refuse(why, "1.VII", "%s is outside this scenario's part of the map.", name);
    if (ground->terrain == SEA)
        return refuse(why, "1.VIII", "%s is sea.", name);
    if (ground->terrain == MOUNTAIN && kind_of(world, unit) != MOUNTAINEERS)
        return refuse(why, "1.VIII", "%s is mountain, which only mountain divisions enter.", name);
    if (ground->terrain == FOREST && kind_of(world, unit) == ARMOR)
        return refuse(why, "1.VIII", "%s is forest, which armor never enters.", name);
    return true;
}

bool t2_may_set_up(const struct world *world, piece_id unit, place_id place, struct verdict *why)
{
    const struct counter *counter = &world->counters[unit];
    if (counter->area == NO_AREA || world->ground[place].area[counter->side] != counter->area)
        return refuse(why, world->line_20 ? "T7" : "1.IV",
                      "%s is outside the area where %s sets up.", place_name(world, place),
                      unit_name(world, unit));
    return t2_may_enter(world, unit, place, why);
}

bool t2_is_across_river(const struct world *world, place_id from, place_id to)
{
    return world->ground[from].rivers >> direction_between(from, to) & 1;
}

bool t2_is_road_between(const struct world *world, place_id from, place_id to)
{
    return world->ground[from].roads >> direction_between(from, to) & 1;
}

static bool controls_toward(struct position p, piece_id unit, enum direction direction)
{
    const struct ground *here = &p.world->ground[p.state->units[unit].at];
    if (here->next[direction] == NOWHERE || here->rivers >> direction & 1)
        return false;
    return p.world->ground[here->next[direction]].terrain != MOUNTAIN ||
           kind_of(p.world, unit) == MOUNTAINEERS;
}

bool t2_controls(struct position p, piece_id unit, place_id place)
{
    const struct unit *u = &p.state->units[unit];
    if (!is_effective(u))
        return false;
    enum direction direction = direction_between(u->at, place);
    return direction != DIRECTIONS && controls_toward(p, unit, direction);
}

bool t2_is_in_fastness(struct position p, piece_id unit)
{
    const struct unit *u = &p.state->units[unit];
    return is_on_map(u) && p.world->ground[u->at].terrain == MOUNTAIN;
}

bool t2_has_counter_in_city(struct position p, side_id side, int city)
{
    for (piece_id unit = 0; unit < p.world->unit_count; unit++) {
        const struct unit *u = &p.state->units[unit];
        if (holder_of(p, unit) == side && is_on_map(u) && p.world->ground[u->at].city == city)
            return true;
    }
    return false;
}

static void note_enemy(struct survey *survey, piece_id enemy)
{
    const struct ground *ground = &survey->p.world->ground[survey->p.state->units[enemy].at];
    uint8_t control = t2_is_in_fastness(survey->p, enemy) ? CONTROLLED | BARRED : CONTROLLED;
    bool fit = is_fit(&survey->p.state->units[enemy]);
    if (ground->city != NO_CITY) {
        survey->friendly_city[ground->city] &= !fit;
        survey->watched_city[ground->city] = true;
    }
    for (enum direction direction = 0; direction < DIRECTIONS; direction++) {
        if (ground->next[direction] == NOWHERE)
            continue;
        survey->threat[ground->next[direction]] |= WATCHED;
        if (fit && controls_toward(survey->p, enemy, direction))
            survey->threat[ground->next[direction]] |= control;
    }
}

void t2_survey(struct survey *survey, struct position p, side_id side, enum sight sight)
{
    survey->p = p;
    survey->side = side;
    memset(survey->occupant, NO_PIECE, sizeof survey->occupant);
    memset(survey->threat, 0, sizeof survey->threat);
    for (int city = 0; city < p.world->city_count; city++) {
        survey->friendly_city[city] = p.state->cities[city].owner == side;
        survey->watched_city[city] = !survey->friendly_city[city];
    }
    survey->frontier_reveals = side == p.world->with.handicapped && t2_is_over_the_limit(p, side);
    for (piece_id unit = 0; unit < p.world->unit_count; unit++) {
        const struct unit *u = &p.state->units[unit];
        bool own = holder_of(p, unit) == side;
        if (!is_on_map(u) || (u->hidden && !(own && sight == WITH_OWN_HIDDEN)))
            continue;
        survey->occupant[u->at] = (int8_t)unit;
        if (!own)
            note_enemy(survey, unit);
    }
}

bool t2_is_barred(const struct survey *survey, piece_id unit, place_id place)
{
    return survey->threat[place] & BARRED && kind_of(survey->p.world, unit) != MOUNTAINEERS;
}

bool t2_must_leave(const struct survey *survey, piece_id unit)
{
    const struct unit *u = &survey->p.state->units[unit];
    return side_of(survey->p.world, unit) == survey->side && is_on_map(u) && !u->prisoner &&
           t2_is_barred(survey, unit, u->at);
}

bool t2_may_occupy(const struct survey *survey, piece_id unit, place_id place, struct verdict *why)
{
    const struct world *world = survey->p.world;
    piece_id occupant = (piece_id)survey->occupant[place];
    if (!t2_may_enter(world, unit, place, why))
        return false;
    if (occupant != NO_PIECE && occupant != unit)
        return refuse(why, "T9", "%s stands on %s, and a square holds one unit.",
                      unit_name(world, occupant), place_name(world, place));
    if (t2_is_barred(survey, unit, place))
        return refuse(why, "T14",
                      "An enemy mountain division in the mountains bars %s to all but "
                      "mountain divisions.",
                      place_name(world, place));
    if (survey->p.state->armies[survey->side].kept_home &&
        is_across_frontier(world, survey->side, place))
        return refuse(why, "T49",
                      "%s is over the frontier, which %s may not cross in this turn, having hidden "
                      "more than the reserve holds.",
                      place_name(world, place), army_name(world, survey->side));
    return true;
}

static bool may_enter_control(const struct survey *survey, piece_id unit, place_id place,
                              struct verdict *why)
{
    const struct unit *u = &survey->p.state->units[unit];
    const char *name = place_name(survey->p.world, place);
    if (u->prisoner)
        return refuse(why, "T41", "Its own army controls %s, so a prisoner may not be taken there.",
                      name);
    if (u->unfit)
        return refuse(why, "T43",
                      "The enemy controls %s, and an unfit unit may not enter enemy control.",
                      name);
    if (survey->p.state->phase == ESCORT)
        return refuse(why, "T42",
                      "The enemy controls %s, and a bonus move may not enter enemy control.", name);
    return is_division(survey->p.world, unit) ||
           refuse(why, "T13",
                  "The enemy controls %s, and a headquarters may not enter enemy control.", name);
}

bool t2_may_move_into(const struct survey *survey, piece_id unit, place_id place,
                      struct verdict *why)
{
    const struct world *world = survey->p.world;
    const struct state *state = survey->p.state;
    if (!t2_may_occupy(survey, unit, place, why))
        return false;
    int city = world->ground[place].city;
    if (state->phase == ESCORT && city != NO_CITY && state->cities[city].owner != survey->side)
        return refuse(why, "T42", "A bonus move may not enter %s, which the enemy owns.",
                      world->cities[city].name);
    return !(survey->threat[place] & CONTROLLED) || may_enter_control(survey, unit, place, why);
}

bool t2_threatens_city(const struct survey *survey, piece_id unit, place_id place)
{
    int city = survey->p.world->ground[place].city;
    return city != NO_CITY && is_division(survey->p.world, unit) &&
           is_fit(&survey->p.state->units[unit]) &&
           survey->p.state->cities[city].owner != survey->side;
}

bool t2_would_reveal(const struct survey *survey, place_id place)
{
    int city = survey->p.world->ground[place].city;
    return survey->threat[place] & WATCHED || (city != NO_CITY && survey->watched_city[city]) ||
           (survey->frontier_reveals && is_across_frontier(survey->p.world, survey->side, place));
}
