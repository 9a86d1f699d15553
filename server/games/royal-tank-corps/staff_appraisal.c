/* staff_appraisal.c: how the staff sees the map: distances and odds. */
#include "games/royal-tank-corps/staff.h"

#include <string.h>

static const double URGENCY = 2; /* added in the last turn, and in part before it */

/* Lowers each distance to one more than a neighbour's, until none changes. */
static void spread(const struct world *world, uint8_t distance[MAX_AREAS], bool dry)
{
    place_id queue[MAX_AREAS];
    size_t tail = 0;
    RTC_EACH_AREA (world, area)
        if (!distance[area])
            queue[tail++] = area;
    for (size_t head = 0; head < tail; head++) {
        const struct area_list *neighbours = &world->areas[queue[head]].neighbours;
        for (size_t i = 0; i < neighbours->count; i++) {
            place_id next = neighbours->items[i];
            if (distance[next] == FAR && (!dry || world->borders[queue[head]][next] == LAND)) {
                distance[next] = (uint8_t)(distance[queue[head]] + 1);
                queue[tail++] = next;
            }
        }
    }
}

static void mark_unit(struct appraisal *a, piece_id unit)
{
    const struct world *world = a->p.world;
    place_id area = area_of(a->p, unit);
    bool is_ours = side_of(world, unit) == a->side;
    group_add(&a->stacks[side_of(world, unit)][area], unit);
    if (is_gun(world, unit))
        return;
    a->troops[side_of(world, unit)][area]++;
    if (!is_ours)
        a->to_enemy[area] = 0;
    if (!is_ours && is_kind(world, unit, CAVALRY))
        a->to_enemy_cavalry[area] = 0;
    if (!is_fresh(a->p, unit))
        return;
    (is_ours ? a->to_fresh_troops : a->to_fresh_enemy)[area] = 0;
    if (is_ours && (is_kind(world, unit, TANK) || is_kind(world, unit, STOSSTRUPPEN)))
        a->to_shock_troops[area] = 0;
}

static void measure_forces(struct appraisal *a)
{
    uint8_t *const fields[] = { a->to_enemy, a->to_fresh_enemy, a->to_enemy_cavalry,
                                a->to_fresh_troops, a->to_shock_troops };
    for (size_t i = 0; i < COUNT(fields); i++)
        memset(fields[i], FAR, MAX_AREAS);
    RTC_EACH_UNIT (a->p.world, unit)
        if (area_of(a->p, unit) != NOWHERE)
            mark_unit(a, unit);
    for (size_t i = 0; i < COUNT(fields); i++)
        spread(a->p.world, fields[i], false);
}

static void measure_objectives(struct appraisal *a)
{
    RTC_EACH_AREA (a->p.world, area) {
        bool is_wanted = a->garrison[area] || a->p.world->areas[area].victory;
        bool is_objective =
            is_wanted && (controller(a->p, area) != a->side || a->survey.units[a->enemy][area] ||
                          a->survey.units[a->side][area] + 1 < a->garrison[area]);
        a->to_objective[area] = a->to_objective_dry[area] = is_objective ? 0 : FAR;
    }
    spread(a->p.world, a->to_objective, false);
    spread(a->p.world, a->to_objective_dry, true);
}

/* Taking a die from a total spreads it as adding one does, less seven. */
static void reckon_margins(double at_least[2 * WIDEST_MARGIN + 1], int dice)
{
    enum { SLOTS = 2 * WIDEST_MARGIN + 1 };
    int ways[SLOTS] = { 0 };
    int out_of = 1;
    ways[WIDEST_MARGIN - DICE_IN_A_ROLL * (DIE_FACES + 1)] = 1;
    for (int die = 0; die < dice + DICE_IN_A_ROLL; die++) {
        int window = 0;
        int before[SLOTS];
        memcpy(before, ways, sizeof ways);
        out_of *= DIE_FACES;
        for (int slot = 0; slot < SLOTS; slot++) {
            ways[slot] = window;
            window += before[slot] - (slot >= DIE_FACES ? before[slot - DIE_FACES] : 0);
        }
    }
    for (int slot = SLOTS - 1, total = 0; slot >= 0; slot--) {
        total += ways[slot];
        at_least[slot] = (double)total / out_of;
    }
}

void rtc_appraise(struct appraisal *a, const struct scene *known)
{
    *a = (struct appraisal){ known, position_in(known), known->side, other_side(known->side) };
    int turns_left = a->p.world->last_turn - a->p.state->header.turn + 1;
    a->is_last_turn = turns_left == 1;
    a->urgency = 1 + URGENCY / (turns_left > 1 ? turns_left * turns_left : 1);
    a->overrun_depth = rtc_overrun_depth(a->p);
    rtc_survey(&a->survey, a->p);
    rtc_trace_supply(&a->supply, &a->survey, a->side);
    measure_forces(a);
    rtc_find_posts(a);
    measure_objectives(a);
    reckon_margins(a->at_least[false], DICE_IN_A_ROLL);
    reckon_margins(a->at_least[true], DICE_IN_A_HURRICANE);
}

double rtc_chance_of_steps(const struct appraisal *a, const struct odds_on *odds, int steps)
{
    int margin = (steps - 1) * odds->points_a_step + 1 - odds->edge;
    if (margin < -WIDEST_MARGIN || margin > WIDEST_MARGIN)
        return margin < 0;
    return a->at_least[odds->hurricane][margin + WIDEST_MARGIN];
}

double rtc_unit_value(const struct world *world, piece_id unit)
{
    const struct rating *rating = rating_of(world, unit);
    return is_gun(world, unit) ? 2 : 1 + 0.3 * (rating->attack + rating->defence);
}

bool rtc_is_at_hand(const struct appraisal *a, piece_id unit)
{
    return rtc_may_act(a->p, a->overrun_depth, unit, NULL) &&
           may_command(a->known->authority, unit, NULL);
}
