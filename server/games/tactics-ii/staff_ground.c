/* staff_ground.c: how the staff judges a square for one unit: its flanks, its friends, the enemy's
 * nuclear weapons, prisoners to be freed, and mountains that command a road. */
#include "games/tactics-ii/staff.h"

/* In points. */
enum {
    PER_PERIL = 8,
    PER_ISOLATION = 14,
    PER_OPEN_FLANK = 12,   /* of a unit that the enemy can come at in strength */
    PER_COVERED_FLANK = 6, /* an attacker there must attack a second unit too */
    CONTACT = 400,         /* having to attack unplanned, for each factor to be faced */
    PER_FACTOR_IN_BLAST = 70,
    PER_FACTOR_FREED = 350,
    PER_ROAD_BARRED = 40,
    PER_ENEMY_EVICTED = 80,
    FATAL = 20000,
};
enum { STRONG_INFLUENCE = 20 };

static void add_cover(struct footing *footing, piece_id unit, int amount)
{
    const struct appraisal *a = footing->appraisal;
    const struct ground *ground = &a->p.world->ground[place_of(a, unit)];
    for (enum direction direction = 0; direction < DIRECTIONS; direction++) {
        place_id next = ground->next[direction];
        if (next != NOWHERE && !(ground->rivers >> direction & 1))
            footing->cover[next] = (uint8_t)(footing->cover[next] + amount);
    }
}

static bool is_enemy_block_weapon(const struct appraisal *a, piece_id unit)
{
    return a->p.world->with.nuclear && holder_of(a->p, unit) != a->side &&
           t2_is_armed(a->p, unit) && t2_blast_width(a->p.world, unit) > 1;
}

static bool is_comrade_held(const struct appraisal *a, piece_id unit)
{
    return a->p.state->units[unit].prisoner && side_of(a->p.world, unit) == a->side;
}

void t2_begin_footing(struct footing *footing, const struct appraisal *a)
{
    *footing = (struct footing){ a, NO_PIECE };
    for (piece_id unit = 0; unit < a->p.world->unit_count; unit++) {
        footing->fears_blast |= is_enemy_block_weapon(a, unit);
        footing->has_comrades_held |= is_comrade_held(a, unit);
        if (is_own_on_map(a, unit))
            add_cover(footing, unit, 1);
    }
}

/* A unit does not cover its own flanks. */
void t2_set_foot(struct footing *footing, piece_id unit)
{
    if (footing->unit != NO_PIECE)
        add_cover(footing, footing->unit, 1);
    footing->unit = unit;
    add_cover(footing, unit, -1);
}

/* A flank is safe that rests on a friend, a river, mountains or the sea. That makes lines. */
static int flanks(const struct footing *footing, place_id place)
{
    const struct appraisal *a = footing->appraisal;
    const struct steps *steps = &a->maps->out[LEGS][place];
    unsigned rivers = a->p.world->ground[place].rivers;
    int total = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        place_id next = steps->next[direction];
        piece_id other = (piece_id)a->survey.occupant[next];
        if (steps->cost[direction] != FAR && !(rivers >> direction & 1) &&
            (other == NO_PIECE || other == footing->unit))
            total += footing->cover[next] ? PER_COVERED_FLANK : PER_OPEN_FLANK;
    }
    return total;
}

static int factors_controlling(const struct appraisal *a, place_id place)
{
    int total = 0;
    for (enum direction direction = 0; direction < DIRECTIONS; direction++) {
        piece_id other = unit_toward(a, place, direction);
        if (other != NO_PIECE && is_enemy_on_map(a, other) && t2_controls(a->p, other, place))
            total += factor_of(a->p.world, other);
    }
    return total;
}

static int friends_factor(const struct footing *footing, place_id place, enum direction direction)
{
    const struct appraisal *a = footing->appraisal;
    piece_id other = unit_toward(a, place, direction);
    return other != NO_PIECE && other != footing->unit && is_own_on_map(a, other)
               ? factor_of(a->p.world, other)
               : 0;
}

/* By the friends that one blast of two squares by two could take with it. */
int t2_crowding(const struct footing *footing, place_id place)
{
    int most = 0;
    for (enum direction side = 0; footing->fears_blast && side < DIRECTIONS; side += 2)
        most = larger_of(most, friends_factor(footing, place, side) +
                                   friends_factor(footing, place, turned(side, 1)) +
                                   friends_factor(footing, place, turned(side, 2)));
    return most * PER_FACTOR_IN_BLAST;
}

int t2_danger(const struct footing *footing, place_id place)
{
    const struct appraisal *a = footing->appraisal;
    piece_id unit = footing->unit;
    const struct pressure *pressure = &a->pressure[place];
    int total = footing->fears_blast ? t2_crowding(footing, place) : 0;
    if (a->survey.threat[place] & CONTROLLED) {
        if (t2_is_barred(&a->survey, unit, place))
            return FATAL;
        if (is_division(a->p.world, unit))
            total += CONTACT * factors_controlling(a, place);
    }
    if (a->p.world->ground[place].terrain == MOUNTAIN) /* T14 */
        return total;
    if (pressure->enemy) {
        int influence = smaller_of(pressure->enemy, STRONG_INFLUENCE);
        total += heeded(a, turned_by(a, DIAL_FLANKS, flanks(footing, place)) * influence /
                               STRONG_INFLUENCE) +
                 turned_by(a, DIAL_PERIL, t2_peril(a, unit, place) * PER_PERIL);
    }
    return total + turned_by(a, DIAL_ISOLATION, t2_isolation(a, unit, place) * PER_ISOLATION);
}

int t2_rescue_merit(const struct footing *footing, place_id place)
{
    const struct appraisal *a = footing->appraisal;
    int total = 0;
    if (!footing->has_comrades_held || !(a->survey.threat[place] & WATCHED) ||
        !is_division(a->p.world, footing->unit))
        return 0;
    for (enum direction direction = 0; direction < DIRECTIONS; direction++) {
        piece_id other = unit_toward(a, place, direction);
        if (other != NO_PIECE && is_comrade_held(a, other))
            total += factor_of(a->p.world, other) * PER_FACTOR_FREED;
    }
    return total;
}

/* T14: from the mountains it bars the squares around it. That is of no use to a pursuer. */
int t2_mountain_merit(const struct footing *footing, place_id place)
{
    const struct appraisal *a = footing->appraisal;
    const struct ground *ground = &a->p.world->ground[place];
    int total = 0;
    if (ground->terrain != MOUNTAIN || a->dominant || !a->pressure[place].enemy)
        return 0;
    for (enum direction direction = 0; direction < DIRECTIONS; direction++) {
        piece_id other = unit_toward(a, place, direction);
        if (ground->next[direction] == NOWHERE || ground->rivers >> direction & 1)
            continue;
        if (a->p.world->ground[ground->next[direction]].roads)
            total += PER_ROAD_BARRED;
        if (other != NO_PIECE && is_enemy_on_map(a, other))
            total += PER_ENEMY_EVICTED;
    }
    return total;
}
