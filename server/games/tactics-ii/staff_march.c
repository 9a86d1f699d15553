/* staff_march.c: the staff moves the units that are not attacking: to their posts, or toward the
 * enemy as far as their friends can support them. The foremost go first, to clear the roads. */
#include "games/tactics-ii/staff.h"

#include "common/text.h"

#include <limits.h>

/* The merits of a square, in points. */
enum {
    PER_THIRD_TO_GO = 10,
    PER_THIRD_FROM_HOME = 4, /* keeps the army between the enemy and its cities */
    PER_CITY_WORTH = 3,
    WORTH_MOVING = 25,
    WORTH_SAILING = 60, /* a voyage parts a division from the rest of the field army */
    WHIM = 12,          /* less than WORTH_MOVING, so that chance alone moves nothing */
};
enum { CLOSE_ENOUGH = 2 * OPEN_COST };
enum { FACTORS_TO_A_RESERVE = 5, ONE_IN_HIDES = 8 };
enum { MOST_LINES_TRIED = 3, CUT_OFF_NEAR = 2 }; /* the second in squares */

struct marshal {
    const struct appraisal *appraisal;
    struct rng *rng;
    struct footing footing;
    bool found[GAITS];
    struct bearings fronts[GAITS];
};

/* One unit's move, as it is being chosen. */
struct errand {
    struct marshal *marshal;
    struct range range;
    struct post post;
    int stake;            /* in its post */
    const int16_t *front; /* NULL for a unit that has no business there */
    const int16_t *home;
    bool breaks_out; /* it is cut off */
    size_t shunned_count;
    place_id shunned[MOST_LINES_TRIED]; /* where it would be cut off */
};

static const int16_t *front_for(struct marshal *marshal, enum gait gait)
{
    if (!marshal->found[gait])
        t2_find_front(&marshal->fronts[gait], marshal->appraisal, gait);
    marshal->found[gait] = true;
    return marshal->fronts[gait].to_go;
}

/* A plan of `general` may draw the unit to one side, and fancy some squares. */
static int fancy_for(const struct appraisal *a, piece_id unit, place_id place)
{
    enum { PER_SQUARE = 45, FOR_THE_SQUARE = 60 };
    if (!has_whims(a->leaning, unit))
        return 0;
    struct square square = square_of(place);
    return (int)(PER_SQUARE * drift_for(a->leaning, unit, square.row, square.column) +
                 FOR_THE_SQUARE * whim_for(a->leaning, unit, place));
}

/* What a square does for the unit's task, danger apart. */
static int merit_of(const struct errand *errand, place_id place)
{
    const struct appraisal *a = errand->range.appraisal;
    const struct footing *footing = &errand->marshal->footing;
    piece_id unit = errand->range.unit;
    int merit = footing->has_comrades_held ? t2_rescue_merit(footing, place) : 0;
    merit += fancy_for(a, unit, place);
    if (errand->breaks_out)
        return merit - errand->home[place] * 2 * PER_THIRD_TO_GO;
    if (errand->post.city != NO_CITY) {
        int to_port = errand->range.flies ? FAR : t2_way_to_port(a, unit, place);
        int to_go = t2_way_to_city(a, unit, place, to_port, errand->post.city);
        return merit + (to_go ? -to_go * PER_THIRD_TO_GO : errand->stake);
    }
    if (errand->front)
        merit -=
            turned_by(a, DIAL_ADVANCE,
                      larger_of(errand->front[place], turned_by(a, DIAL_STAND_OFF, CLOSE_ENOUGH)) *
                          PER_THIRD_TO_GO);
    if (kind_of(a->p.world, unit) == MOUNTAINEERS)
        merit += t2_mountain_merit(footing, place);
    return merit - heeded(a, turned_by(a, DIAL_HOME, errand->home[place] * PER_THIRD_FROM_HOME));
}

static bool is_shunned(const struct errand *errand, place_id place)
{
    for (size_t i = 0; i < errand->shunned_count; i++)
        if (distance_between(errand->shunned[i], place) <= CUT_OFF_NEAR)
            return true;
    return false;
}

/* Its own square, unless another is clearly better. */
static place_id best_square(const struct errand *errand)
{
    const struct range *range = &errand->range;
    const struct footing *footing = &errand->marshal->footing;
    bool anywhere = range->flies || range->is_placed;
    place_id best = place_of(range->appraisal, range->unit);
    bool is_on_dock =
        best == range->dock && has_moved(&range->appraisal->p.state->units[range->unit]);
    int most = merit_of(errand, best) - t2_danger(footing, best) +
               turned_by(range->appraisal, DIAL_INERTIA, WORTH_MOVING);
    for (size_t i = 0; i < (anywhere ? SQUARES : range->count); i++) {
        place_id place = (place_id)(anywhere ? (place_id)i : range->squares[i]);
        int merit = merit_of(errand, place);
        if (merit + WHIM <= most || (anywhere && !t2_is_in_range(range, place)) ||
            is_shunned(errand, place))
            continue;
        merit += (int)rng_below(errand->marshal->rng, WHIM) - t2_danger(footing, place);
        if (errand->front && !anywhere && range->landing[place] != NOWHERE && !is_on_dock)
            merit -= WORTH_SAILING;
        if (merit > most) {
            most = merit;
            best = place;
        }
    }
    return best;
}

/* The field army does not outrun its supply. A city is worth the risk. */
static place_id best_supplied_square(struct errand *errand)
{
    const struct appraisal *a = errand->range.appraisal;
    place_id here = place_of(a, errand->range.unit);
    while (errand->shunned_count < MOST_LINES_TRIED) {
        place_id place = best_square(errand);
        if (place == here || errand->breaks_out || errand->post.city != NO_CITY ||
            a->survey.threat[here] & CONTROLLED ||
            !t2_would_be_cut_off(a, errand->range.unit, place))
            return place;
        errand->shunned[errand->shunned_count++] = place;
    }
    return here;
}

static void begin_errand(struct errand *errand, struct marshal *marshal, piece_id unit)
{
    const struct appraisal *a = marshal->appraisal;
    const struct unit *u = &a->p.state->units[unit];
    enum gait gait = gait_of(a->p.world, unit);
    struct post post = a->posts[unit];
    errand->marshal = marshal;
    errand->post = post;
    errand->stake = post.city == NO_CITY
                        ? 0
                        : t2_city_stake(a, post.city) * (post.garrison ? PER_CITY_WORTH : 1);
    errand->front =
        post.city == NO_CITY && is_division(a->p.world, unit) ? front_for(marshal, gait) : NULL;
    errand->home = a->maps->to_home[a->side][gait].to_go;
    errand->breaks_out = post.city == NO_CITY && (u->unsupplied || u->surrounded);
    errand->shunned_count = 0;
    t2_set_foot(&marshal->footing, unit);
    t2_find_range(&errand->range, a, unit);
    t2_extend_by_sea(&errand->range);
}

static const char *reason_for_post(const struct errand *errand)
{
    const struct appraisal *a = errand->range.appraisal;
    if (!errand->post.garrison)
        return "The enemy is in or near one of your cities, and this division is sent to its "
               "relief.";
    if (!is_home_city(a, errand->post.city))
        return "This division is sent to occupy an enemy city: holding all of them wins the match.";
    if (a->p.state->cities[errand->post.city].owner != a->side)
        return "This division is sent to take back a city that you have lost.";
    return "An empty city falls to any enemy division that gets in, so this unit is sent to hold "
           "one.";
}

static const char *reason_for(const struct errand *errand, place_id to, enum passage passage)
{
    const struct appraisal *a = errand->range.appraisal;
    const struct footing *footing = &errand->marshal->footing;
    place_id from = place_of(a, errand->range.unit);
    if (passage == TO_THE_DOCK)
        return "From this dock the unit can sail, and be where it is needed sooner than by "
               "marching.";
    if (passage == VOYAGE)
        return "A voyage costs no movement, and puts this unit nearer to where it is needed.";
    if (t2_rescue_merit(footing, to))
        return "Moving next to your captured unit sets it free.";
    if (a->survey.threat[from] & CONTROLLED && !(a->survey.threat[to] & CONTROLLED))
        return "This unit has no good attack to make where it is, so it breaks contact.";
    if (errand->breaks_out)
        return "This unit is cut off, so it makes for home as safely as it can.";
    if (errand->post.city != NO_CITY)
        return reason_for_post(errand);
    if (t2_mountain_merit(footing, to))
        return "In the mountains only mountain troops can attack this division, and it bars the "
               "squares beside it.";
    if (errand->front && errand->front[to] < errand->front[from])
        return "This division closes on the enemy, as far as its friends can support it.";
    if (t2_crowding(footing, to) < t2_crowding(footing, from))
        return "Spreading out denies the enemy's nuclear weapons a rich target.";
    if (t2_danger(footing, to) < t2_danger(footing, from))
        return "This unit is exposed, and on that square it has safer flanks or more support.";
    return "This unit falls back toward your cities, to stand between them and the enemy.";
}

/* Armor first, and others now and then so as not to be predictable. Never in a city, where it might
 * have to show itself again. Where the reserve may be put anywhere, hiding is also transport. */
static bool joins_reserve(const struct errand *errand, place_id to)
{
    const struct appraisal *a = errand->range.appraisal;
    piece_id unit = errand->range.unit;
    const struct unit *u = &a->p.state->units[unit];
    if (!errand->front || errand->range.flies || u->hidden || has_moved(u) ||
        city_at(a, u->at) != NO_CITY || t2_would_reveal(&a->survey, u->at) ||
        t2_would_reveal(&a->survey, to) || t2_mountain_merit(&errand->marshal->footing, to) ||
        !may_speak_for_side(a->p.authority, "hides units", NULL) ||
        t2_hidden_count(a->p, a->side, true) >=
            smaller_of(MAX_HIDDEN_DIVISIONS,
                       turned_by(a, DIAL_HIDING, t2_factors_left(a->p, a->side)) /
                           FACTORS_TO_A_RESERVE) ||
        a->survey.frontier_reveals)
        return false;
    if (!a->pressure[to].enemy)
        return a->p.world->free_reserve;
    return kind_of(a->p.world, unit) == ARMOR ||
           (double)rng_below(errand->marshal->rng, ONE_IN_HIDES) + 1 <=
               leaned(a->leaning, DIAL_HIDING, leaned(a->leaning, DIAL_HIDING, 1));
}

static const char *march(struct marshal *marshal, piece_id unit, char order[ORDER_SIZE])
{
    const struct appraisal *a = marshal->appraisal;
    struct errand errand;
    begin_errand(&errand, marshal, unit);
    place_id to = best_supplied_square(&errand);
    if (to == place_of(a, unit))
        return NULL;
    if (!joins_reserve(&errand, to))
        return reason_for(&errand, to, t2_order_to(&errand.range, to, order));
    text_format(order, ORDER_SIZE, "hide %s", unit_name(a->p.world, unit));
    return "This division hides before it moves, so that the enemy cannot tell where your reserve "
           "is.";
}

static bool is_at_post(const struct appraisal *a, piece_id unit)
{
    return a->posts[unit].garrison && city_at(a, place_of(a, unit)) == a->posts[unit].city;
}

static bool awaits_orders(const struct appraisal *a, piece_id unit)
{
    if (!is_at_its_disposal(a, unit) || a->engaged[unit] || !t2_has_move_left(a, unit))
        return false;
    return !is_at_post(a, unit) || a->survey.threat[place_of(a, unit)] & CONTROLLED;
}

/* Units that are blocking a dock, then those with posts, then the field army from front to rear. */
static int place_in_column(struct marshal *marshal, piece_id unit)
{
    const struct appraisal *a = marshal->appraisal;
    if (has_moved(&a->p.state->units[unit]))
        return -2;
    if (a->posts[unit].city != NO_CITY)
        return -1;
    return front_for(marshal, LEGS)[place_of(a, unit)];
}

/* NO_PIECE when none is left. */
static piece_id next_to_march(struct marshal *marshal, const bool waiting[MAX_UNITS])
{
    piece_id next = NO_PIECE;
    int least = INT_MAX;
    for (piece_id unit = 0; unit < marshal->appraisal->p.world->unit_count; unit++) {
        int rank = waiting[unit] ? place_in_column(marshal, unit) : INT_MAX;
        if (rank < least) {
            least = rank;
            next = unit;
        }
    }
    return next;
}

/* A hidden division occupies nothing (T29). */
static const char *show_a_unit(const struct appraisal *a, char order[ORDER_SIZE])
{
    for (piece_id unit = 0; unit < a->p.world->unit_count; unit++) {
        if (a->p.state->units[unit].hidden && is_at_its_disposal(a, unit) && is_at_post(a, unit) &&
            !is_home_city(a, a->posts[unit].city) && t2_can_act(&a->survey, unit, NULL)) {
            text_format(order, ORDER_SIZE, "show %s", unit_name(a->p.world, unit));
            return "A hidden division does not count as occupying the city that it stands in.";
        }
    }
    return NULL;
}

const char *t2_staff_march(const struct appraisal *a, struct rng *rng, char order[ORDER_SIZE])
{
    struct marshal marshal = { a, rng };
    bool waiting[MAX_UNITS] = { false };
    t2_begin_footing(&marshal.footing, a);
    for (piece_id unit = 0; unit < a->p.world->unit_count; unit++)
        waiting[unit] = awaits_orders(a, unit);
    for (piece_id unit; (unit = next_to_march(&marshal, waiting)) != NO_PIECE;
         waiting[unit] = false) {
        const char *reason = march(&marshal, unit, order);
        if (reason)
            return reason;
    }
    return show_a_unit(a, order);
}
