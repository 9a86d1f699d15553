/* staff_range.c: the squares on which the staff may end a unit's move, and the order for it. */
#include "games/tactics-ii/staff.h"

#include "common/text.h"

void t2_find_range(struct range *range, const struct survey *survey, piece_id unit)
{
    const struct unit *u = &survey->p.state->units[unit];
    int budget = has_moved(u) ? 0 : t2_movement_left(survey->p, unit);
    range->survey = survey;
    range->unit = unit;
    /* A hidden unit would be halted wherever it was revealed (T30). */
    t2_reach(&range->reach, &(struct march){ survey, unit, u->at, budget, .unseen = u->hidden });
}

static bool is_in_march(const struct range *range, place_id place)
{
    return t2_reach_cost(&range->reach, place) != UNREACHED;
}

bool t2_is_in_range(const struct range *range, place_id place)
{
    struct position p = range->survey->p;
    return is_in_march(range, place) ||
           (kind_of(p.world, range->unit) == PARACHUTE &&
            !has_moved(&p.state->units[range->unit]) &&
            t2_may_arrive(range->survey, range->unit, BY_AIR, place, NULL));
}

void t2_order_to(const struct range *range, place_id place, char order[ORDER_SIZE])
{
    const struct world *world = range->survey->p.world;
    text_format(order, ORDER_SIZE, "%s %s %s", is_in_march(range, place) ? "move" : "fly",
                unit_name(world, range->unit), place_name(world, place));
}
