/* staff_supply.c: the staff keeps its own lines of supply and cuts the enemy's (T46, T51). It tries
 * a unit on a square, and asks the rules what would follow. */
#include "games/tactics-ii/staff.h"

#include "games/tactics-ii/supply.h"

enum { MOST_RAIDS_TRIED = 4, WORTH_CUTTING = 2 }; /* the second in combat factors */
/* In thirds. A block must be too far from the enemy's source, and from his troops, for them to
 * trace round it overland. */
enum { CLEAR_OF_SOURCE = 3, WORTH_A_RAID = 10 };

static bool lines_matter(const struct appraisal *a)
{
    return a->p.world->with.supply || a->p.world->with.isolation;
}

static void trace_with(struct supply *supply, const struct appraisal *a, side_id side,
                       piece_id unit, place_id place)
{
    struct state trial = *a->p.state;
    trial.units[unit].at = place;
    trial.units[unit].hidden = false;
    t2_trace_supply(supply, (struct position){ a->p.world, &trial }, side);
}

static bool is_cut(const struct world *world, const struct line *line)
{
    return (world->with.supply && !line->from_city && !line->beaches) ||
           (world->with.isolation && line->surrounded);
}

bool t2_would_be_cut_off(const struct appraisal *a, piece_id unit, place_id place)
{
    struct supply supply;
    if (!lines_matter(a))
        return false;
    trace_with(&supply, a, a->side, unit, place);
    return is_cut(a->p.world, &supply.of[unit]);
}

/* The enemy's combat factors that would have no line, with the raider there. */
static int factors_cut(const struct appraisal *a, piece_id raider, place_id place)
{
    struct supply supply;
    int total = 0;
    trace_with(&supply, a, other_side(a->side), raider, place);
    for (piece_id unit = 0; unit < a->p.world->unit_count; unit++)
        if (is_enemy_on_map(a, unit) && is_cut(a->p.world, &supply.of[unit]))
            total += offensive_factor(a, unit);
    return total;
}

/* The way to the enemy's source that is nearest to a square, or NULL if he has none. */
static const int16_t *way_to_source(const struct appraisal *a, place_id place)
{
    const int16_t *best = NULL;
    for (int city = 0; city < a->p.world->city_count; city++) {
        const int16_t *to_go = a->maps->to_city[LEGS][city].to_go;
        if (t2_is_source(a->p, other_side(a->side), city) && (!best || to_go[place] < best[place]))
            best = to_go;
    }
    return best;
}

/* The supplied enemy division with the longest line, if it is long enough to cut; or NOWHERE. */
static place_id spearhead(const struct appraisal *a)
{
    place_id best = NOWHERE;
    int longest = WORTH_A_RAID;
    for (piece_id unit = 0; unit < a->p.world->unit_count; unit++) {
        if (!is_quarry(a, unit) || !is_division(a->p.world, unit) ||
            a->p.state->units[unit].unsupplied)
            continue;
        place_id place = place_of(a, unit);
        const int16_t *to_go = way_to_source(a, place);
        if (to_go && to_go[place] > longest && to_go[place] < FAR) {
            longest = to_go[place];
            best = place;
        }
    }
    return best;
}

static place_id step_toward(const struct appraisal *a, const int16_t *to_go, place_id place)
{
    const struct steps *steps = &a->maps->out[LEGS][place];
    for (int direction = 0; direction < DIRECTIONS; direction++)
        if (to_go[steps->next[direction]] + steps->cost[direction] == to_go[place])
            return steps->next[direction];
    return NOWHERE;
}

/* Follows the spearhead's line homeward, for a safe square that cuts it. NOWHERE if none does. */
static place_id find_block(const struct range *range, place_id place, int cut_already)
{
    enum { SPACING = 3 };
    const struct appraisal *a = range->appraisal;
    const int16_t *to_go = way_to_source(a, place);
    int tried = 0;
    for (int since = 0;
         place != NOWHERE && to_go[place] > CLEAR_OF_SOURCE && tried < MOST_RAIDS_TRIED;
         place = step_toward(a, to_go, place), since++) {
        if (since < SPACING || a->survey.threat[place] || t2_peril(a, range->unit, place) ||
            !t2_is_in_range(range, place))
            continue;
        if (factors_cut(a, range->unit, place) >= cut_already + WORTH_CUTTING)
            return place;
        since = 0;
        tried++;
    }
    return NOWHERE;
}

/* Paratroops are the raiders: they go anywhere, and need no supply themselves. */
const char *t2_staff_raid(struct appraisal *a, char order[ORDER_SIZE])
{
    for (piece_id unit = 0; a->p.world->with.supply && unit < a->p.world->unit_count; unit++) {
        if (kind_of(a->p.world, unit) != PARACHUTE || !is_at_its_disposal(a, unit) ||
            has_moved(&a->p.state->units[unit]) || a->posts[unit].city != NO_CITY ||
            a->p.state->units[unit].hidden)
            continue;
        place_id here = place_of(a, unit);
        int cut_already = factors_cut(a, unit, NOWHERE);
        if (!a->survey.threat[here] && factors_cut(a, unit, here) >= cut_already + WORTH_CUTTING) {
            a->engaged[unit] = true;
            continue;
        }
        struct range range;
        place_id head = spearhead(a);
        t2_find_range(&range, a, unit);
        place_id block =
            (place_id)(head == NOWHERE ? NOWHERE : find_block(&range, head, cut_already));
        if (block != NOWHERE) {
            t2_order_to(&range, block, order);
            return "From there these paratroops cut the enemy's line of supply, which halves and "
                   "slows the divisions that depend on it.";
        }
    }
    return NULL;
}
