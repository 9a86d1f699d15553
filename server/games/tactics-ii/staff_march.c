/* staff_march.c: the staff moves the units that are not attacking: to their posts, or toward the
 * enemy as far as their friends can support them. The foremost go first, to clear the roads. */
#include "games/tactics-ii/staff.h"

#include "common/text.h"

#include <limits.h>

/* The merits of a square, in points. */
enum {
    PER_THIRD_TO_GO = 10,
    PER_THIRD_FROM_HOME = 4, /* keeps the army between the enemy and its cities */
    PER_PERIL = 8,
    PER_ISOLATION = 14,
    PER_OPEN_SIDE = 9, /* of a unit that the enemy can come at in strength */
    CONTACT = 400,     /* having to attack unplanned, for each factor to be faced */
    PER_CITY_WORTH = 3,
    WORTH_MOVING = 25,
    WHIM = 12, /* less than WORTH_MOVING, so that chance alone moves nothing */
};
enum { CLOSE_ENOUGH = 2 * OPEN_COST, STRONG_INFLUENCE = 20 };
enum { MOST_HIDDEN = 2, ONE_IN_HIDES = 8 };

/* For the field army. */
struct compass {
    bool found;
    struct bearings front;
    struct bearings home;
};

struct marshal {
    const struct appraisal *appraisal;
    struct rng *rng;
    struct compass on_foot;
    struct compass for_armor;
};

static const struct compass *compass_of(struct marshal *marshal, piece_id unit)
{
    const struct appraisal *a = marshal->appraisal;
    struct compass *compass =
        kind_of(a->p.world, unit) == ARMOR ? &marshal->for_armor : &marshal->on_foot;
    if (!compass->found) {
        t2_find_bearings(&compass->front, a, unit, THE_FRONT);
        t2_find_bearings(&compass->home, a, unit, HOME);
        compass->found = true;
    }
    return compass;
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
    if (t2_is_barred(&a->survey, unit, place))
        return FAR * PER_THIRD_TO_GO;
    int influence = smaller_of(a->influence[other_side(a->side)][place], STRONG_INFLUENCE);
    int exposure = open_sides(a, unit, place) * PER_OPEN_SIDE * influence / STRONG_INFLUENCE;
    int total = heeded(a, exposure) + t2_peril(a, unit, place) * PER_PERIL +
                t2_isolation(a, unit, place) * PER_ISOLATION;
    if (a->survey.threat[place] & CONTROLLED && is_division(a->p.world, unit))
        total += CONTACT * factors_controlling(a, place);
    return total;
}

/* What each square does for a unit's task, danger apart. */
struct merits {
    int of[SQUARES];
};

static void rate_for_post(struct merits *merits, const struct appraisal *a, piece_id unit)
{
    const struct post *post = &a->posts[unit];
    int stake = t2_city_stake(a, post->city) * (post->garrison ? PER_CITY_WORTH : 1);
    struct bearings bearings;
    t2_find_bearings(&bearings, a, unit, ITS_POST);
    for (place_id place = 0; place < SQUARES; place++)
        merits->of[place] =
            bearings.to_go[place] ? -bearings.to_go[place] * PER_THIRD_TO_GO : stake;
}

static void rate_for_field(struct merits *merits, struct marshal *marshal, piece_id unit)
{
    const struct compass *compass = compass_of(marshal, unit);
    /* A spare headquarters has no business at the front. */
    int per_third = is_division(marshal->appraisal->p.world, unit) ? PER_THIRD_TO_GO : 0;
    for (place_id place = 0; place < SQUARES; place++)
        merits->of[place] =
            -larger_of(compass->front.to_go[place], CLOSE_ENOUGH) * per_third -
            heeded(marshal->appraisal, compass->home.to_go[place] * PER_THIRD_FROM_HOME);
}

/* Its own square, unless another is clearly better. */
static place_id best_square(struct marshal *marshal, const struct range *range)
{
    const struct appraisal *a = marshal->appraisal;
    piece_id unit = range->unit;
    struct merits merits;
    if (a->posts[unit].city == NO_CITY)
        rate_for_field(&merits, marshal, unit);
    else
        rate_for_post(&merits, a, unit);
    place_id best = place_of(a, unit);
    int most = merits.of[best] - danger(a, unit, best) + WORTH_MOVING;
    for (place_id place = 0; place < SQUARES; place++) {
        if (merits.of[place] + WHIM <= most || !t2_is_in_range(range, place))
            continue;
        int merit = merits.of[place] - danger(a, unit, place) + (int)rng_below(marshal->rng, WHIM);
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
    return may_speak_for_side(a->p.authority, "hides units", NULL) &&
           is_division(a->p.world, unit) && a->posts[unit].city == NO_CITY &&
           !a->p.state->units[unit].hidden && city_at(a, from) == NO_CITY &&
           a->influence[other_side(a->side)][to] && !t2_would_reveal(&a->survey, from) &&
           !t2_would_reveal(&a->survey, to) && t2_hidden_count(a->p, a->side, true) < MOST_HIDDEN &&
           rng_below(marshal->rng, ONE_IN_HIDES) == 0;
}

static bool march(struct marshal *marshal, piece_id unit, char order[ORDER_SIZE])
{
    const struct appraisal *a = marshal->appraisal;
    struct range range;
    t2_find_range(&range, &a->survey, unit);
    place_id to = best_square(marshal, &range);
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
    if (!is_at_its_disposal(a, unit) || a->attacking[unit] || has_moved(&a->p.state->units[unit]))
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
            waiting[unit] ? compass_of(marshal, unit)->front.to_go[place_of(a, unit)] : INT_MAX;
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
        if (a->p.state->units[unit].hidden && is_at_its_disposal(a, unit) && is_at_post(a, unit) &&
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
