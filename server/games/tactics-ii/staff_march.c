/* staff_march.c: the staff moves the units that are not attacking: to their posts, or toward the
 * enemy as far as their friends can support them. The foremost go first, to clear the roads. */
#include "games/tactics-ii/staff.h"

#include "common/text.h"

#include <limits.h>

enum { FAR = 2000 }; /* thirds: farther than any march */

/* The merits of a square, in points. */
enum {
    PER_THIRD_TO_GO = 10,
    PER_PERIL = 8,
    PER_OPEN_SIDE = 9, /* of a unit that the enemy can come at in strength */
    CONTACT = 400,     /* having to attack unplanned, for each factor to be faced */
    PER_CITY_WORTH = 3,
    WORTH_MOVING = 25,
    WHIM = 12, /* less than WORTH_MOVING, so that chance alone moves nothing */
};
enum { CLOSE_ENOUGH = 2 * OPEN_COST, STRONG_INFLUENCE = 20 };
enum { MOST_HIDDEN = 2, ONE_IN_HIDES = 8 };

/* The cost of marching from each square to the nearest goal, over empty ground. */
struct bearings {
    bool found;
    int16_t to_go[SQUARES];
};

struct marshal {
    const struct appraisal *appraisal;
    struct rng *rng;
    struct bearings on_foot; /* of the field army */
    struct bearings for_armor;
};

/* Paratroops would be gone before anyone arrived, and few can get at a unit in the mountains. */
static bool is_goal(const struct appraisal *a, int post_city, place_id place)
{
    int city = city_at(a, place);
    piece_id unit = (piece_id)a->survey.occupant[place];
    if (post_city != NO_CITY)
        return city == post_city;
    if (city != NO_CITY && !is_home_city(a, city) && !a->survey.friendly_city[city])
        return true;
    return unit != NO_PIECE && is_enemy_on_map(a, unit) && kind_of(a->p.world, unit) != PARACHUTE &&
           !t2_is_in_fastness(a->p, unit);
}

/* Spreads outward from the goals. A square is in the ring at most once. */
static void find_bearings(struct bearings *bearings, const struct appraisal *a, piece_id unit)
{
    const struct world *world = a->p.world;
    place_id ring[SQUARES];
    bool in_ring[SQUARES];
    size_t added = 0;
    for (place_id place = 0; place < SQUARES; place++) {
        in_ring[place] = is_goal(a, a->posts[unit].city, place);
        bearings->to_go[place] = in_ring[place] ? 0 : FAR;
        if (in_ring[place])
            ring[added++] = place;
    }
    for (size_t taken = 0; taken < added; taken++) {
        place_id to = ring[taken % SQUARES];
        in_ring[to] = false;
        for (enum direction direction = 0; direction < DIRECTIONS; direction++) {
            place_id from = world->ground[to].next[direction];
            if (from == NOWHERE || bearings->to_go[from] <= bearings->to_go[to] + ROAD_COST)
                continue;
            int cost =
                bearings->to_go[to] + t2_step_cost(world, from, turned(direction, DIRECTIONS / 2));
            if (cost >= bearings->to_go[from] || !t2_may_enter(world, unit, from, NULL))
                continue;
            bearings->to_go[from] = (int16_t)cost;
            if (!in_ring[from])
                ring[added++ % SQUARES] = from;
            in_ring[from] = true;
        }
    }
    bearings->found = true;
}

static const struct bearings *field_bearings(struct marshal *marshal, piece_id unit)
{
    bool armor = kind_of(marshal->appraisal->p.world, unit) == ARMOR;
    struct bearings *bearings = armor ? &marshal->for_armor : &marshal->on_foot;
    if (!bearings->found)
        find_bearings(bearings, marshal->appraisal, unit);
    return bearings;
}

/* The neighbouring squares from which it could be attacked at full strength. */
static int open_sides(const struct appraisal *a, piece_id unit, place_id place)
{
    const struct ground *ground = &a->p.world->ground[place];
    int count = 0;
    for (enum direction direction = 0; direction < DIRECTIONS; direction++) {
        place_id next = ground->next[direction];
        piece_id other = unit_toward(a, place, direction);
        count += next != NOWHERE && !(ground->rivers >> direction & 1) &&
                 (other == NO_PIECE || other == unit) && t2_may_enter(a->p.world, unit, next, NULL);
    }
    return count;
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

static int danger(const struct appraisal *a, piece_id unit, place_id place)
{
    int influence = a->influence[other_side(a->side)][place];
    if (!influence && !a->survey.threat[place])
        return 0;
    if (t2_is_barred(&a->survey, unit, place))
        return FAR * PER_THIRD_TO_GO;
    int total = t2_peril(a, unit, place) * PER_PERIL +
                open_sides(a, unit, place) * PER_OPEN_SIDE *
                    (influence < STRONG_INFLUENCE ? influence : STRONG_INFLUENCE) /
                    STRONG_INFLUENCE;
    if (a->survey.threat[place] & CONTROLLED && is_division(a->p.world, unit))
        total += CONTACT * factors_controlling(a, place);
    return total;
}

/* What the square does for the unit's task, danger apart. */
static int progress(const struct appraisal *a, const struct bearings *bearings, piece_id unit,
                    place_id place)
{
    const struct post *post = &a->posts[unit];
    int to_go = bearings->to_go[place];
    if (post->garrison && city_at(a, place) == post->city)
        return t2_city_stake(a, post->city) * PER_CITY_WORTH;
    if (post->city == NO_CITY && to_go < CLOSE_ENOUGH)
        to_go = CLOSE_ENOUGH;
    /* A spare headquarters only keeps out of harm's way. */
    return post->garrison || is_division(a->p.world, unit) ? -to_go * PER_THIRD_TO_GO : 0;
}

/* Its own square, unless another is clearly better. */
static place_id best_square(struct marshal *marshal, const struct range *range,
                            const struct bearings *bearings)
{
    const struct appraisal *a = marshal->appraisal;
    piece_id unit = range->unit;
    place_id best = place_of(a, unit);
    int most = progress(a, bearings, unit, best) - danger(a, unit, best) + WORTH_MOVING;
    for (place_id place = 0; place < SQUARES; place++) {
        int merit = progress(a, bearings, unit, place);
        if (merit + WHIM <= most || !t2_is_in_range(range, place))
            continue;
        merit += (int)rng_below(marshal->rng, WHIM) - danger(a, unit, place);
        if (merit > most) {
            most = merit;
            best = place;
        }
    }
    return best;
}

/* Never in a city, where it might have to show itself again. */
static bool lays_ambush(struct marshal *marshal, piece_id unit, place_id to)
{
    const struct appraisal *a = marshal->appraisal;
    place_id from = place_of(a, unit);
    return is_division(a->p.world, unit) && a->posts[unit].city == NO_CITY &&
           !a->p.state->units[unit].hidden && city_at(a, from) == NO_CITY &&
           a->influence[other_side(a->side)][to] && !t2_would_reveal(&a->survey, from) &&
           !t2_would_reveal(&a->survey, to) && t2_hidden_count(a->p, a->side, true) < MOST_HIDDEN &&
           rng_below(marshal->rng, ONE_IN_HIDES) == 0;
}

static bool march(struct marshal *marshal, piece_id unit, char order[ORDER_SIZE])
{
    const struct appraisal *a = marshal->appraisal;
    struct bearings to_post;
    struct range range;
    bool posted = a->posts[unit].city != NO_CITY;
    if (posted)
        find_bearings(&to_post, a, unit);
    t2_find_range(&range, &a->survey, unit);
    place_id to = best_square(marshal, &range, posted ? &to_post : field_bearings(marshal, unit));
    if (to == place_of(a, unit))
        return false;
    if (lays_ambush(marshal, unit, to))
        text_format(order, ORDER_SIZE, "hide %s", unit_name(a->p.world, unit));
    else
        t2_order_to(&range, to, order);
    return true;
}

static bool is_at_post(const struct appraisal *a, piece_id unit)
{
    return a->posts[unit].garrison && city_at(a, place_of(a, unit)) == a->posts[unit].city;
}

static bool awaits_orders(const struct appraisal *a, piece_id unit)
{
    if (!is_own_on_map(a, unit) || a->attacking[unit] || has_moved(&a->p.state->units[unit]))
        return false;
    return !is_at_post(a, unit) || a->survey.threat[place_of(a, unit)] & CONTROLLED;
}

/* Units with posts, then the field army from front to rear. NO_PIECE when none is left. */
static piece_id next_to_march(struct marshal *marshal, const bool waiting[MAX_UNITS])
{
    const struct appraisal *a = marshal->appraisal;
    piece_id next = NO_PIECE;
    int least = INT_MAX;
    for (piece_id unit = 0; unit < a->p.world->unit_count; unit++)
        if (waiting[unit] && a->posts[unit].city != NO_CITY)
            return unit;
    for (piece_id unit = 0; unit < a->p.world->unit_count; unit++) {
        int to_go =
            waiting[unit] ? field_bearings(marshal, unit)->to_go[place_of(a, unit)] : INT_MAX;
        if (to_go < least) {
            least = to_go;
            next = unit;
        }
    }
    return next;
}

/* A hidden division occupies nothing (T29). */
static bool show_an_occupier(const struct appraisal *a, char order[ORDER_SIZE])
{
    for (piece_id unit = 0; unit < a->p.world->unit_count; unit++) {
        if (a->p.state->units[unit].hidden && is_at_post(a, unit) &&
            !is_home_city(a, a->posts[unit].city) && t2_can_act(&a->survey, unit, NULL)) {
            text_format(order, ORDER_SIZE, "show %s", unit_name(a->p.world, unit));
            return true;
        }
    }
    return false;
}

bool t2_staff_march(const struct appraisal *a, struct rng *rng, char order[ORDER_SIZE])
{
    struct marshal marshal = { a, rng };
    bool waiting[MAX_UNITS] = { false };
    for (piece_id unit = 0; unit < a->p.world->unit_count; unit++)
        waiting[unit] = awaits_orders(a, unit);
    for (piece_id unit; (unit = next_to_march(&marshal, waiting)) != NO_PIECE;
         waiting[unit] = false)
        if (march(&marshal, unit, order))
            return true;
    return show_an_occupier(a, order);
}
