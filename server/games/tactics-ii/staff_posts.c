/* staff_posts.c: which units the staff sets aside to hold, take or relieve a city. The nearest are
 * chosen, so a unit that sets out for a city is chosen again for the next order. */
#include "games/tactics-ii/staff.h"

#include <limits.h>

enum { UNFIT = INT_MAX };

/* In squares. */
enum {
    AT_THE_GATES = 3,
    STRIKING_DISTANCE = 10,
    FLIGHT_DISTANCE = 6,   /* a drop is reckoned as a march of this length */
    DIVISION_HANDICAP = 40 /* a headquarters this much farther off is still the better garrison */
};

enum { RELIEF_ODDS = 3, MOST_RELIEF = 6 }; /* the second in combat factors */
enum { BEARABLE_PERIL = 12 };

struct city_needs {
    bool has_garrison;
    bool threatened;
    int besiegers; /* combat factors */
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
    struct city_needs needs = { 0 };
    for (piece_id unit = 0; unit < world->unit_count; unit++) {
        if (side_of(world, unit) == a->side || !is_division(world, unit) ||
            !t2_is_alive(a->p, unit))
            continue;
        /* One that is hidden or at sea may be anywhere. */
        if (place_of(a, unit) == NOWHERE) {
            needs.threatened = true;
            continue;
        }
        int distance = distance_to_city(a, place_of(a, unit), city);
        needs.threatened |= kind_of(world, unit) == PARACHUTE ||
                            distance <= world->kinds[kind_of(world, unit)].allowance * THIRDS;
        if (distance <= AT_THE_GATES)
            needs.besiegers += factor_of(world, unit);
    }
    return needs;
}

static bool is_free(const struct appraisal *a, piece_id unit)
{
    return is_own_on_map(a, unit) && a->posts[unit].city == NO_CITY;
}

static int journey(const struct appraisal *a, piece_id unit, int city)
{
    int distance = distance_to_city(a, place_of(a, unit), city);
    bool can_fly = kind_of(a->p.world, unit) == PARACHUTE && !has_moved(&a->p.state->units[unit]);
    return can_fly && distance > FLIGHT_DISTANCE ? FLIGHT_DISTANCE : distance;
}

/* A division is spared for an enemy city if it is near and would not be thrown away. */
static bool is_worth_occupying(const struct appraisal *a, piece_id unit, int city)
{
    place_id gate = a->p.world->cities[city].squares[0];
    if (a->enemies_in[city] && city_at(a, place_of(a, unit)) != city)
        return false;
    if (a->dominant)
        return true;
    return journey(a, unit, city) <= STRIKING_DISTANCE &&
           (a->p.world->last_turn || t2_peril(a, unit, gate) <= BEARABLE_PERIL);
}

/* The lower the better, or UNFIT. */
static int garrison_cost(const struct appraisal *a, const struct city_needs *needs, piece_id unit,
                         int city)
{
    const struct world *world = a->p.world;
    bool owned = a->p.state->cities[city].owner == a->side;
    int distance = journey(a, unit, city);
    if (!is_division(world, unit))
        return owned && is_home_city(a, city) ? distance : UNFIT;
    if (kind_of(world, unit) == ARMOR && distance)
        distance += AT_THE_GATES;
    if (!is_home_city(a, city))
        return is_worth_occupying(a, unit, city) ? distance : UNFIT;
    if (!owned)
        return distance;
    return needs->threatened ? distance + DIVISION_HANDICAP : UNFIT;
}

/* Fills the cheapest of the posts still open; false if none can be filled. */
static bool post_a_garrison(struct appraisal *a, struct city_needs needs[MAX_CITIES])
{
    int least = UNFIT;
    piece_id chosen = NO_PIECE;
    int16_t chosen_city = NO_CITY;
    for (int16_t city = 0; city < a->p.world->city_count; city++) {
        for (piece_id unit = 0; !needs[city].has_garrison && unit < a->p.world->unit_count;
             unit++) {
            int cost = is_free(a, unit) ? garrison_cost(a, &needs[city], unit, city) : UNFIT;
            if (cost < least) {
                least = cost;
                chosen = unit;
                chosen_city = city;
            }
        }
    }
    if (chosen == NO_PIECE)
        return false;
    needs[chosen_city].has_garrison = true;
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

static void send_relief(struct appraisal *a, int16_t city, int besiegers)
{
    int wanted = besiegers * RELIEF_ODDS < MOST_RELIEF ? besiegers * RELIEF_ODDS : MOST_RELIEF;
    while (wanted > 0) {
        piece_id unit = nearest_free_division(a, city);
        if (unit == NO_PIECE)
            return;
        a->posts[unit].city = city;
        wanted -= factor_of(a->p.world, unit);
    }
}

void t2_assign_posts(struct appraisal *a)
{
    struct city_needs needs[MAX_CITIES] = { 0 };
    for (piece_id unit = 0; unit < a->p.world->unit_count; unit++)
        a->posts[unit] = (struct post){ NO_CITY };
    for (int city = 0; city < a->p.world->city_count; city++)
        needs[city] = find_needs(a, city);
    while (post_a_garrison(a, needs))
        continue;
    for (int16_t city = 0; city < a->p.world->city_count; city++)
        if (is_home_city(a, city))
            send_relief(a, city, needs[city].besiegers);
}
