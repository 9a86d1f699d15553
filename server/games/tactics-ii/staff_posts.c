/* staff_posts.c: which units the staff sets aside to hold, take or relieve a city. The nearest are
 * chosen, so a unit that sets out for a city is chosen again for the next order. */
#include "games/tactics-ii/staff.h"

#include <limits.h>

enum { UNFIT = INT_MAX };

/* In squares. */
enum {
    AT_THE_GATES = 3,
    FLIGHT_DISTANCE = 6, /* a drop is reckoned as a march of this length */
    STRIKING_DISTANCE = 12,
    ARMOR_HANDICAP = 3,     /* it is better used in the field */
    DIVISION_HANDICAP = 40, /* a headquarters this much farther off is still the better garrison */
};

enum { GOOD_ODDS = 3, MOST_RELIEF = 6 }; /* the second in combat factors */

struct city_needs {
    bool has_garrison;
    bool threatened;
    bool vital;
    int within_reach; /* enemy combat factors that could strike at it next turn */
    int besiegers;    /* those at its gates */
};

struct roster {
    struct appraisal *appraisal;
    struct city_needs needs[MAX_CITIES];
    int spare_factors; /* that the field army can give up for garrisons */
};

static int distance_to_city(const struct appraisal *a, place_id place, int city)
{
    const struct city *c = &a->p.world->cities[city];
    if (city_at(a, place) == city)
        return 0;
    return 1 + distance_between(place, c->squares[c->square_count / 2]);
}

static struct city_needs find_needs(const struct appraisal *a, int city)
{
    const struct world *world = a->p.world;
    struct city_needs needs = { .vital = t2_city_stake(a, city) > CITY_WORTH };
    for (piece_id unit = 0; unit < world->unit_count; unit++) {
        if (side_of(world, unit) == a->side || !is_division(world, unit) ||
            !t2_is_alive(a->p, unit) || !is_fit(&a->p.state->units[unit]))
            continue;
        /* One that is hidden or at sea may be anywhere. */
        needs.threatened |= place_of(a, unit) == NOWHERE || kind_of(world, unit) == PARACHUTE;
        if (place_of(a, unit) == NOWHERE)
            continue;
        int distance = distance_to_city(a, place_of(a, unit), city);
        if (distance <= world->kinds[kind_of(world, unit)].allowance * THIRDS / ROAD_COST)
            needs.within_reach += factor_of(world, unit);
        if (distance <= AT_THE_GATES)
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
    return is_own_on_map(a, unit) && !a->guarding[unit] && a->posts[unit].city == NO_CITY;
}

static int journey(const struct appraisal *a, piece_id unit, int city)
{
    int distance = distance_to_city(a, place_of(a, unit), city);
    bool can_fly = kind_of(a->p.world, unit) == PARACHUTE && !has_moved(&a->p.state->units[unit]);
    return can_fly && distance > FLIGHT_DISTANCE ? FLIGHT_DISTANCE : distance;
}

/* A division goes to an enemy city that is undefended, if it would not be thrown away there. */
static bool is_worth_occupying(const struct roster *roster, int city, int distance)
{
    const struct appraisal *a = roster->appraisal;
    const struct city_needs *needs = &roster->needs[city];
    if (a->enemies_in[city] && distance)
        return false;
    return a->dominant ||
           (distance <= STRIKING_DISTANCE && (needs->within_reach < GOOD_ODDS ||
                                              (needs->vital && (!distance || a->turns_left <= 2))));
}

/* The lower the better, or UNFIT. */
static int garrison_cost(const struct roster *roster, piece_id unit, int city)
{
    const struct appraisal *a = roster->appraisal;
    const struct city_needs *needs = &roster->needs[city];
    bool owned = a->p.state->cities[city].owner == a->side;
    int distance = journey(a, unit, city);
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

/* Fills the cheapest of the posts still open; false if none can be filled. */
static bool post_a_garrison(struct roster *roster)
{
    struct appraisal *a = roster->appraisal;
    int least = UNFIT;
    piece_id chosen = NO_PIECE;
    int16_t chosen_city = NO_CITY;
    for (piece_id unit = 0; unit < a->p.world->unit_count; unit++) {
        for (int16_t city = 0; is_free(a, unit) && city < a->p.world->city_count; city++) {
            int cost = roster->needs[city].has_garrison ? UNFIT : garrison_cost(roster, unit, city);
            if (cost < least) {
                least = cost;
                chosen = unit;
                chosen_city = city;
            }
        }
    }
    if (chosen == NO_PIECE)
        return false;
    roster->needs[chosen_city].has_garrison = true;
    roster->spare_factors -= offensive_factor(a, chosen);
    a->posts[chosen] = (struct post){ chosen_city, .garrison = true };
    return true;
}

static piece_id nearest_free_division(const struct appraisal *a, int city)
{
    piece_id nearest = NO_PIECE;
    for (piece_id unit = 0; unit < a->p.world->unit_count; unit++)
        if (is_free(a, unit) && is_division(a->p.world, unit) &&
            (nearest == NO_PIECE || journey(a, unit, city) < journey(a, nearest, city)))
            nearest = unit;
    return nearest;
}

static void send_relief(struct appraisal *a, int16_t city, const struct city_needs *needs)
{
    int wanted = needs->besiegers * GOOD_ODDS;
    for (int sent = 0; sent < wanted && sent < MOST_RELIEF;) {
        piece_id unit = nearest_free_division(a, city);
        if (unit == NO_PIECE ||
            (journey(a, unit, city) > STRIKING_DISTANCE && !needs->vital && !a->dominant))
            return;
        a->posts[unit].city = city;
        sent += factor_of(a->p.world, unit);
    }
}

void t2_assign_posts(struct appraisal *a)
{
    struct roster roster = { a, .spare_factors = count_spare_factors(a) };
    for (piece_id unit = 0; unit < a->p.world->unit_count; unit++)
        a->posts[unit] = (struct post){ NO_CITY };
    for (int city = 0; city < a->p.world->city_count; city++)
        roster.needs[city] = find_needs(a, city);
    while (post_a_garrison(&roster))
        continue;
    for (int16_t city = 0; city < a->p.world->city_count; city++)
        if (is_home_city(a, city))
            send_relief(a, city, &roster.needs[city]);
}
