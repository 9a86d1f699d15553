/* staff_duties.c: the staff's work behind the front: nuclear fire, prisoners, sending freed units
 * to refit, and landing units that are at sea. */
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
        a->influence[other_side(a->side)][place] > a->influence[a->side][place])
        return 1;
    return t2_blast_width(a->p.world, unit) == 1 ? WORTH_A_SHELL : WORTH_A_BLOCK;
}

bool t2_staff_fire(const struct appraisal *a, char order[ORDER_SIZE])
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
    return most > 0;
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

static bool tend_prisoners(const struct appraisal *a, char order[ORDER_SIZE])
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
            return true;
        }
    }
    return any && t2_escort_homeward(a->p, order);
}

static bool send_to_refit(const struct appraisal *a, piece_id unit, char order[ORDER_SIZE])
{
    struct bearings bearings;
    struct range range;
    place_id best = place_of(a, unit);
    t2_find_bearings(&bearings, a, unit, REFITTING);
    t2_find_range(&range, &a->survey, unit);
    for (place_id place = 0; place < SQUARES; place++)
        if (bearings.to_go[place] < bearings.to_go[best] && t2_is_in_range(&range, place))
            best = place;
    if (best == place_of(a, unit))
        return false;
    t2_order_to(&range, best, order);
    return true;
}

/* The staff never embarks a unit, but may be handed one that is at sea. */
static bool bring_ashore(const struct appraisal *a, piece_id unit, char order[ORDER_SIZE])
{
    const struct world *world = a->p.world;
    struct bearings bearings;
    place_id best = NOWHERE;
    t2_find_bearings(&bearings, a, unit, a->p.state->units[unit].unfit ? REFITTING : THE_FRONT);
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

bool t2_staff_rear(const struct appraisal *a, char order[ORDER_SIZE])
{
    if (may_speak_for_side(a->p.authority, "handles prisoners", NULL) && tend_prisoners(a, order))
        return true;
    for (piece_id unit = 0; unit < a->p.world->unit_count; unit++) {
        const struct unit *u = &a->p.state->units[unit];
        if (side_of(a->p.world, unit) != a->side || has_moved(u) ||
            !may_command(a->p.authority, unit, NULL))
            continue;
        if (u->at_sea ? bring_ashore(a, unit, order) : u->unfit && send_to_refit(a, unit, order))
            return true;
    }
    return false;
}
