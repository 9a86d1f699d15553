/* staff_duties.c: the staff's work behind the front: nuclear fire, prisoners and their exchange,
 * sending freed units to refit, replacements, and landing units that are at sea. */
#include "games/tactics-ii/staff.h"

#include "common/text.h"

/* In combat factors. */
enum { WORTH_A_SHELL = 2, WORTH_A_BLOCK = 4, WEAPON_WORTH = 2, FRIEND_WEIGHT = 2 };

/* What destroying the counter on a square would gain. */
static int kill_worth(const struct appraisal *a, place_id place)
{
    piece_id unit = (piece_id)a->survey.occupant[place];
    if (unit == NO_PIECE)
        return 0;
    int worth = t2_is_armed(a->p, unit) ? WEAPON_WORTH : factor_of(a->p.world, unit);
    if (side_of(a->p.world, unit) == a->side)
        return -FRIEND_WEIGHT * worth;
    return a->p.state->units[unit].prisoner ? 0 : worth;
}

static int blast_worth(const struct appraisal *a, place_id corner, int width)
{
    int total = 0;
    for (int row = 0; row < width; row++)
        for (int column = 0; column < width; column++)
            total += kill_worth(a, (place_id)(corner + row * COLUMNS + column));
    return total;
}

/* A weapon that may soon be lost is fired at anything. */
static int least_worth_a_shot(const struct appraisal *a, piece_id unit)
{
    place_id place = place_of(a, unit);
    if (a->turns_left == 1 || a->p.state->units[unit].prisoner ||
        a->pressure[place].enemy > a->pressure[place].own)
        return 1;
    return t2_blast_width(a->p.world, unit) == 1 ? WORTH_A_SHELL : WORTH_A_BLOCK;
}

const char *t2_staff_fire(const struct appraisal *a, char order[ORDER_SIZE])
{
    const struct world *world = a->p.world;
    int most = 0;
    for (piece_id unit = 0; unit < world->unit_count; unit++) {
        if (!t2_may_fire(&a->survey, unit, NULL))
            continue;
        int least = least_worth_a_shot(a, unit);
        for (place_id place = 0; place < SQUARES; place++) {
            int worth = t2_may_aim_at(a->p, unit, place, NULL)
                            ? blast_worth(a, place, t2_blast_width(world, unit))
                            : 0;
            if (worth < least || worth <= most)
                continue;
            most = worth;
            text_format(order, ORDER_SIZE, "fire %s %s", unit_name(world, unit),
                        place_name(world, place));
        }
    }
    if (!most)
        return NULL;
    return most < WORTH_A_SHELL
               ? "The target is small, but this weapon may not get another chance."
               : "No other shot would destroy more, with friends in the blast counted against it.";
}

/* A headquarters before a division, and then the one with more prisoners. Each change raises it
 * for the prisoner handed over, so the changes come to an end. */
static int fitness_as_guard(struct position p, piece_id guard)
{
    return (is_division(p.world, guard) ? 0 : PRISONERS_TO_A_GUARD + 1) +
           t2_prisoner_count(p, guard);
}

static piece_id better_guard(const struct appraisal *a, piece_id prisoner)
{
    const struct unit *units = a->p.state->units;
    piece_id present = units[prisoner].guard;
    if (present == NO_PIECE || !is_visible(&units[present]))
        return t2_nearest_guard(a->p, prisoner);
    for (piece_id guard = 0; guard < a->p.world->unit_count; guard++)
        if (are_neighbours(&units[guard], &units[prisoner]) &&
            t2_may_guard(a->p, guard, prisoner, NULL) &&
            fitness_as_guard(a->p, guard) >= fitness_as_guard(a->p, present))
            return guard;
    return NO_PIECE;
}

static const char *tend_prisoners(const struct appraisal *a, char order[ORDER_SIZE])
{
    const struct world *world = a->p.world;
    bool any = false;
    for (piece_id unit = 0; unit < world->unit_count; unit++) {
        if (!a->p.state->units[unit].prisoner || holder_of(a->p, unit) != a->side)
            continue;
        any = true;
        piece_id guard = better_guard(a, unit);
        if (guard != NO_PIECE) {
            text_format(order, ORDER_SIZE, "guard %s with %s", unit_name(world, unit),
                        unit_name(world, guard));
            return "A prisoner needs a guard beside him, and this is the one that the army can "
                   "best spare.";
        }
    }
    return any && t2_escort_homeward(a->p, order)
               ? "Prisoners and their guards walk to the rear together, away from any rescue."
               : NULL;
}

static bool send_to_refit(const struct appraisal *a, piece_id unit, char order[ORDER_SIZE])
{
    const int16_t *to_go = a->maps->to_centre[a->side][gait_of(a->p.world, unit)].to_go;
    struct range range;
    place_id best = place_of(a, unit);
    t2_find_range(&range, a, unit);
    for (place_id place = 0; place < SQUARES; place++)
        if (to_go[place] < to_go[best] && t2_is_in_range(&range, place))
            best = place;
    if (best == place_of(a, unit))
        return false;
    t2_order_to(&range, best, order);
    return true;
}

/* The staff never leaves a unit at sea, but may be handed one that is. */
static bool bring_ashore(const struct appraisal *a, piece_id unit, char order[ORDER_SIZE])
{
    const struct world *world = a->p.world;
    struct bearings bearings;
    place_id best = NOWHERE;
    if (a->p.state->units[unit].unfit)
        bearings = a->maps->to_centre[a->side][gait_of(world, unit)];
    else
        t2_find_front(&bearings, a, gait_of(world, unit));
    for (place_id place = 0; place < SQUARES; place++)
        if (world->ground[place].terrain == DOCK && !(a->survey.threat[place] & CONTROLLED) &&
            (best == NOWHERE || bearings.to_go[place] < bearings.to_go[best]) &&
            t2_may_arrive(&a->survey, unit, BY_SEA, place, NULL))
            best = place;
    if (best != NOWHERE)
        text_format(order, ORDER_SIZE, "land %s %s", unit_name(world, unit),
                    place_name(world, best));
    return best != NOWHERE;
}

const char *t2_staff_rear(const struct appraisal *a, char order[ORDER_SIZE])
{
    const char *reason = NULL;
    if (a->p.world->with.prisoners && may_speak_for_side(a->p.authority, "handles prisoners", NULL))
        reason = tend_prisoners(a, order);
    for (piece_id unit = 0; !reason && unit < a->p.world->unit_count; unit++) {
        const struct unit *u = &a->p.state->units[unit];
        if (!(u->at_sea || u->unfit) || side_of(a->p.world, unit) != a->side || has_moved(u) ||
            !may_command(a->p.authority, unit, NULL))
            continue;
        if (u->at_sea && bring_ashore(a, unit, order))
            reason = "A unit at sea does nothing, and this is the safe dock nearest to where it is "
                     "needed.";
        else if (!u->at_sea && send_to_refit(a, unit, order))
            reason =
                "A freed unit cannot fight until it has spent a turn in the Replacement Center.";
    }
    return reason;
}

/* The rarest kind that the city may rebuild (T45), or NO_PIECE. */
static piece_id best_to_rebuild(const struct appraisal *a, int city)
{
    const struct world *world = a->p.world;
    piece_id best = NO_PIECE;
    if (!is_home_city(a, city) || a->p.state->cities[city].replaced ||
        !t2_city_qualifies(a->p, city, NULL))
        return NO_PIECE;
    for (piece_id unit = 0; unit < world->unit_count; unit++) {
        enum kind kind = kind_of(world, unit);
        if (side_of(world, unit) == a->side && a->p.state->units[unit].eliminated &&
            is_division(world, unit) && (kind == ARMOR) == t2_is_capital(world, city) &&
            (kind == ARMOR || kind == INFANTRY || !a->p.state->armies[a->side].specialist_taken) &&
            (best == NO_PIECE || kind > kind_of(world, best)))
            best = unit;
    }
    return best;
}

const char *t2_staff_replace(const struct appraisal *a, char order[ORDER_SIZE])
{
    const struct world *world = a->p.world;
    struct bearings front;
    place_id best = NOWHERE;
    t2_find_front(&front, a, LEGS);
    for (int city = 0; city < world->city_count; city++) {
        piece_id unit = best_to_rebuild(a, city);
        for (size_t i = 0; unit != NO_PIECE && i < world->cities[city].square_count; i++) {
            place_id place = world->cities[city].squares[i];
            if ((best != NOWHERE && front.to_go[place] >= front.to_go[best]) ||
                !t2_may_occupy(&a->survey, unit, place, NULL))
                continue;
            best = place;
            text_format(order, ORDER_SIZE, "replace %s %s", unit_name(world, unit),
                        place_name(world, place));
        }
    }
    return best == NOWHERE ? NULL
                           : "Replacements cannot be saved, and this is the nearest place to the "
                             "front where one can form.";
}

const char *t2_staff_parley(const struct scene *known, char order[ORDER_SIZE])
{
    struct position p = position_in(known);
    int balance = 0;
    if (p.state->exchange_offered_by != other_side(known->side) ||
        !may_speak_for_side(p.authority, "agrees terms", NULL))
        return NULL;
    for (piece_id unit = 0; unit < p.world->unit_count; unit++) {
        int worth = is_division(p.world, unit) ? 2 * factor_of(p.world, unit) : 1;
        if (t2_is_armed(p, unit))
            worth += 2 * WEAPON_WORTH;
        if (p.state->units[unit].offered)
            balance += side_of(p.world, unit) == known->side ? worth : -worth;
    }
    if (balance < 0) {
        text_format(order, ORDER_SIZE, "exchange decline");
        return "The exchange would give the enemy back more than it gives you.";
    }
    text_format(order, ORDER_SIZE, "exchange accept %d", p.state->exchange_offers);
    return "The exchange gives you back at least as much as it gives the enemy.";
}
