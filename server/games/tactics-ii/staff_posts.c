/* staff_posts.c: which units the staff sets aside to hold, take or relieve a city. The nearest are
 * chosen, so a unit that sets out for a city is chosen again for the next order. */
#include "games/tactics-ii/staff.h"

#include <limits.h>

enum { UNFIT = INT_MAX };

enum { AT_THE_GATES = 3 }; /* squares */

/* In thirds. */
enum {
    FLIGHT_DISTANCE = 12, /* a drop is reckoned as a march of this length */
    STRIKING_DISTANCE = 22,
    ARMOR_HANDICAP = 6,     /* it is better used in the field */
    DIVISION_HANDICAP = 80, /* a headquarters this much farther off is still the better garrison */
};

enum { GOOD_ODDS = 3, MOST_RELIEF = 6 }; /* the second in combat factors */

struct city_needs {
    bool threatened;
    bool vital;
    int within_reach; /* enemy combat factors that could strike at it next turn */
    int besiegers;    /* those at its gates */
};

struct roster {
    struct appraisal *appraisal;
    struct city_needs needs[MAX_CITIES];
    int spare_factors; /* that the field army can give up for garrisons */
    size_t count;
    piece_id units[MAX_UNITS]; /* those that might be posted */
    int16_t journeys[MAX_UNITS][MAX_CITIES];
};

static int distance_to_city(const struct appraisal *a, place_id place, int city)
{
    const struct city *c = &a->p.world->cities[city];
    if (city_at(a, place) == city)
        return 0;
    return 1 + distance_between(place, c->squares[c->square_count / 2]);
}

/* `enemies` are his fit divisions, and end with NO_PIECE. */
static struct city_needs find_needs(const struct appraisal *a, const piece_id *enemies, int city)
{
    const struct world *world = a->p.world;
    struct city_needs needs = { .vital = t2_city_stake(a, city) > CITY_WORTH };
    for (piece_id unit; (unit = *enemies++) != NO_PIECE;) {
        /* One that is hidden or at sea may be anywhere. */
        needs.threatened |= place_of(a, unit) == NOWHERE || kind_of(world, unit) == PARACHUTE;
        if (place_of(a, unit) == NOWHERE)
            continue;
        int march = a->maps->to_city[gait_of(world, unit)][city].to_go[place_of(a, unit)];
        if (march <= (world->kinds[kind_of(world, unit)].allowance + 1) * THIRDS)
            needs.within_reach += factor_of(world, unit);
        if (march <= AT_THE_GATES * ROUGH_COST &&
            distance_to_city(a, place_of(a, unit), city) <= AT_THE_GATES)
            needs.besiegers += factor_of(world, unit);
    }
    bool enemy_moves_again = a->turns_left > 1 || a->side == a->p.state->first;
    needs.threatened = enemy_moves_again && (needs.threatened || needs.within_reach);
    return needs;
}

/* The field army keeps most of its strength until it has twice that of the enemies it can hunt. */
static int count_spare_factors(const struct appraisal *a)
{
    enum { ONE_IN_SPARED = 5 };
    int own = t2_factors_left(a->p, a->side);
    int surplus = own;
    for (piece_id unit = 0; unit < a->p.world->unit_count; unit++)
        if (is_quarry(a, unit))
            surplus -= 2 * offensive_factor(a, unit);
    return larger_of(surplus, own / ONE_IN_SPARED);
}

static bool is_free(const struct appraisal *a, piece_id unit)
{
    return a->posts[unit].city == NO_CITY;
}

static void enrol(struct roster *roster, piece_id unit)
{
    const struct appraisal *a = roster->appraisal;
    place_id place = place_of(a, unit);
    bool can_fly = kind_of(a->p.world, unit) == PARACHUTE && !has_moved(&a->p.state->units[unit]);
    int to_port = t2_way_to_port(a, unit, place);
    roster->units[roster->count++] = unit;
    for (int city = 0; city < a->p.world->city_count; city++)
        roster->journeys[unit][city] = (int16_t)smaller_of(
            t2_way_to_city(a, unit, place, to_port, city), can_fly ? FLIGHT_DISTANCE : FAR);
}

/* A division goes to an enemy city that is undefended, if it would not be thrown away there. */
static bool is_worth_occupying(const struct roster *roster, int city, int distance)
{
    const struct appraisal *a = roster->appraisal;
    const struct city_needs *needs = &roster->needs[city];
    if (a->enemies_in[city] && distance)
        return false;
    return a->dominant || (distance <= turned_by(a, DIAL_OCCUPATION, STRIKING_DISTANCE) &&
                           (needs->within_reach < turned_by(a, DIAL_OCCUPATION, GOOD_ODDS) ||
                            (needs->vital && (!distance || a->turns_left <= 2))));
}

/* The lower the better, or UNFIT. */
static int garrison_cost(const struct roster *roster, piece_id unit, int city)
{
    const struct appraisal *a = roster->appraisal;
    const struct city_needs *needs = &roster->needs[city];
    bool owned = a->p.state->cities[city].owner == a->side;
    int distance = roster->journeys[unit][city];
    if (distance >= FAR)
        return UNFIT;
    if (!is_division(a->p.world, unit))
        return owned && is_home_city(a, city) ? distance : UNFIT;
    if (roster->spare_factors < factor_of(a->p.world, unit) && !needs->vital)
        return UNFIT;
    int cost = distance + (distance && kind_of(a->p.world, unit) == ARMOR ? ARMOR_HANDICAP : 0);
    if (!is_home_city(a, city))
        return is_worth_occupying(roster, city, distance) ? cost : UNFIT;
    if (!owned)
        return a->enemies_in[city] && !needs->vital ? UNFIT : cost;
    return needs->threatened ? cost + DIVISION_HANDICAP : UNFIT;
}

struct candidate {
    piece_id unit;
    int cost;
};

static struct candidate best_garrison(const struct roster *roster, int city)
{
    struct candidate best = { NO_PIECE, UNFIT };
    for (size_t i = 0; i < roster->count; i++) {
        piece_id unit = roster->units[i];
        if (roster->journeys[unit][city] >= best.cost || !is_free(roster->appraisal, unit))
            continue;
        int cost = garrison_cost(roster, unit, city);
        if (cost < best.cost)
            best = (struct candidate){ unit, cost };
    }
    return best;
}

/* A city of its own that the match may hang on comes before any conquest. */
static bool is_keystone(const struct roster *roster, int city)
{
    const struct appraisal *a = roster->appraisal;
    return is_home_city(a, city) && roster->needs[city].vital && roster->needs[city].within_reach;
}

/* The cheapest post first. Filling one never makes another cheaper. */
static void post_garrisons(struct roster *roster, bool keystones)
{
    struct appraisal *a = roster->appraisal;
    struct candidate candidates[MAX_CITIES] = { { NO_PIECE, UNFIT } };
    for (int city = 0; city < a->p.world->city_count; city++)
        candidates[city] = is_keystone(roster, city) == keystones
                               ? best_garrison(roster, city)
                               : (struct candidate){ NO_PIECE, UNFIT };
    for (;;) {
        int16_t city = 0;
        for (int16_t other = 1; other < a->p.world->city_count; other++)
            if (candidates[other].cost < candidates[city].cost)
                city = other;
        piece_id unit = candidates[city].unit;
        if (unit == NO_PIECE)
            return;
        if (!is_free(a, unit) || garrison_cost(roster, unit, city) == UNFIT) {
            candidates[city] = best_garrison(roster, city);
            continue;
        }
        candidates[city] = (struct candidate){ NO_PIECE, UNFIT };
        roster->spare_factors -= offensive_factor(a, unit);
        a->posts[unit] = (struct post){ city, .garrison = true };
    }
}

static piece_id nearest_free_division(const struct roster *roster, int city)
{
    piece_id nearest = NO_PIECE;
    for (size_t i = 0; i < roster->count; i++) {
        piece_id unit = roster->units[i];
        if (is_free(roster->appraisal, unit) && is_division(roster->appraisal->p.world, unit) &&
            (nearest == NO_PIECE || roster->journeys[unit][city] < roster->journeys[nearest][city]))
            nearest = unit;
    }
    return nearest;
}

static void send_relief(const struct roster *roster, int16_t city)
{
    struct appraisal *a = roster->appraisal;
    const struct city_needs *needs = &roster->needs[city];
    int wanted = turned_by(a, DIAL_RELIEF, needs->besiegers * GOOD_ODDS);
    for (int sent = 0; sent < wanted && sent < MOST_RELIEF;) {
        piece_id unit = nearest_free_division(roster, city);
        if (unit == NO_PIECE ||
            (roster->journeys[unit][city] > STRIKING_DISTANCE && !needs->vital && !a->dominant))
            return;
        a->posts[unit].city = city;
        sent += factor_of(a->p.world, unit);
    }
}

void t2_assign_posts(struct appraisal *a)
{
    const struct world *world = a->p.world;
    struct roster roster = { a, .spare_factors = count_spare_factors(a) };
    piece_id enemies[MAX_UNITS + 1];
    size_t enemy_count = 0;
    for (piece_id unit = 0; unit < world->unit_count; unit++) {
        a->posts[unit] = (struct post){ NO_CITY };
        if (is_own_on_map(a, unit) && !a->guarding[unit])
            enrol(&roster, unit);
        else if (side_of(world, unit) != a->side && is_division(world, unit) &&
                 t2_is_alive(a->p, unit) && is_fit(&a->p.state->units[unit]))
            enemies[enemy_count++] = unit;
    }
    enemies[enemy_count] = NO_PIECE;
    for (int city = 0; city < world->city_count; city++)
        roster.needs[city] = find_needs(a, enemies, city);
    post_garrisons(&roster, true);
    post_garrisons(&roster, false);
    for (int16_t city = 0; city < world->city_count; city++)
        if (is_home_city(a, city))
            send_relief(&roster, city);
}
