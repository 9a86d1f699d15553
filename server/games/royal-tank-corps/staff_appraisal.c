/* staff_appraisal.c: how the staff sees the map: distances, odds, and what each post is worth. */
#include "games/royal-tank-corps/staff.h"

#include <string.h>

enum {
    STRIKING_DISTANCE = 2, /* from which troops can usually attack */
    MARCHING_DISTANCE = 4,
    RIDING_DISTANCE = 7,
    LARGEST_GARRISON = 6,
    FARTHEST_PULL = 12,
};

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

static int troops_in(const struct appraisal *a, side_id side, place_id area,
                     const struct group *apart_from)
{
    const struct group *stack = &a->stacks[side][area];
    int troops = 0;
    for (size_t i = 0; i < stack->count; i++)
        troops +=
            !is_gun(a->p.world, stack->units[i]) && !rtc_group_has(apart_from, stack->units[i]);
    return troops;
}

/* One unit if the enemy could walk in, and more as he outweighs our troops round about. */
static int garrison_for(const struct appraisal *a, place_id area)
{
    const struct world *world = a->p.world;
    const struct group nobody = { 0 };
    bool is_gate = world->areas[area].breakout && a->side == GERMAN &&
                   a->to_enemy_cavalry[area] <= RIDING_DISTANCE;
    if (!is_gate && (!world->areas[area].victory || a->to_enemy[area] > MARCHING_DISTANCE + 1))
        return 0;
    int threat = 0;
    RTC_EACH_AREA (world, other) {
        int distance = world->distance[area][other];
        if (distance <= MARCHING_DISTANCE)
            threat +=
                (distance <= STRIKING_DISTANCE ? 4 : 1) * troops_in(a, a->enemy, other, &nobody);
        if (distance && distance <= STRIKING_DISTANCE)
            threat -= troops_in(a, a->side, other, &nobody);
    }
    int garrison = 1 + (threat > 0 ? (threat + 4) / 8 : 0);
    return garrison < LARGEST_GARRISON ? garrison : LARGEST_GARRISON;
}

static void measure_objectives(struct appraisal *a)
{
    RTC_EACH_AREA (a->p.world, area) {
        a->garrison[area] = (uint8_t)garrison_for(a, area);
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
    double chance[SLOTS] = { 0 };
    chance[WIDEST_MARGIN - DICE_IN_A_ROLL * (DIE_FACES + 1)] = 1;
    for (int die = 0; die < dice + DICE_IN_A_ROLL; die++) {
        for (int slot = SLOTS - 1; slot >= 0; slot--) {
            chance[slot] = 0;
            for (int face = 1; face <= DIE_FACES && face <= slot; face++)
                chance[slot] += chance[slot - face] / DIE_FACES;
        }
    }
    for (int slot = SLOTS - 1; slot >= 0; slot--)
        at_least[slot] = chance[slot] + (slot + 1 < SLOTS ? at_least[slot + 1] : 0);
}

void rtc_appraise(struct appraisal *a, const struct scene *known)
{
    *a = (struct appraisal){ known, position_in(known), known->side, other_side(known->side) };
    a->overrun_depth = rtc_overrun_depth(a->p);
    rtc_survey(&a->survey, a->p);
    rtc_trace_supply(&a->supply, &a->survey, a->side);
    measure_forces(a);
    measure_objectives(a);
    reckon_margins(a->at_least[false], DICE_IN_A_ROLL);
    reckon_margins(a->at_least[true], DICE_IN_A_HURRICANE);
}

double rtc_chance_of_steps(const struct appraisal *a, const struct contest *contest, int steps)
{
    int points = (steps - 1) * contest->points_a_step + 1;
    int margin = points - (contest->offence.total - contest->defence.total);
    if (margin < -WIDEST_MARGIN || margin > WIDEST_MARGIN)
        return margin < 0;
    return a->at_least[contest->dice == DICE_IN_A_HURRICANE][margin + WIDEST_MARGIN];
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

/* To the nth of our troops there. */
static double ground_value(const struct appraisal *a, place_id area, int nth)
{
    const struct area *ground = &a->p.world->areas[area];
    double value = a->to_enemy[area] <= 1 ? 1.2 + 0.3 * ground->tem : 0;
    if (nth <= a->garrison[area] ||
        (nth == 1 && ground->victory && controller(a->p, area) != a->side))
        value += ground->breakout ? 16 : 10;
    /* Few units on weak ground are easy prey. */
    return value / nth - (a->to_enemy[area] <= STRIKING_DISTANCE ? 2.5 / (nth + ground->tem) : 0);
}

static double pull_on(const struct appraisal *a, piece_id unit, place_id area)
{
    bool stays_dry = is_kind(a->p.world, unit, TANK) && a->to_objective_dry[area] != FAR;
    int distance = (stays_dry ? a->to_objective_dry : a->to_objective)[area];
    double pull = -0.6 * (distance < FARTHEST_PULL ? distance : FARTHEST_PULL);
    return rtc_supply_distance(&a->supply, a->p.world, unit, area) == FAR ? pull - 2 : pull;
}

/* A gun wants infantry with it, or else to be out of the enemy's reach. */
static double gun_post_value(const struct appraisal *a, piece_id gun, place_id area, int escort)
{
    int enemy = a->to_enemy[area];
    double value = enemy <= rating_of(a->p.world, gun)->range ? 1 : 0;
    if (enemy <= STRIKING_DISTANCE)
        value += escort ? 0.15 * ground_value(a, area, 1) : -3.0 / (enemy ? enemy : 0.5);
    return value + 0.7 * pull_on(a, gun, area);
}

double rtc_post_value(const struct appraisal *a, const struct group *group, place_id area)
{
    const struct world *world = a->p.world;
    double value = 0;
    int troops = troops_in(a, a->side, area, group);
    for (size_t i = 0; i < group->count; i++) {
        piece_id unit = group->units[i];
        bool rides = is_kind(world, unit, CAVALRY);
        if (is_gun(world, unit)) {
            value += gun_post_value(a, unit, area, troops);
            continue;
        }
        troops++;
        value += pull_on(a, unit, area) + (rides && troops > 1 ? 0 : ground_value(a, area, troops));
        if (rides && a->side == BRITISH && world->areas[area].breakout)
            value += 8;
    }
    return value;
}

double rtc_exposure(const struct appraisal *a, const struct group *group, place_id area)
{
    if (a->to_fresh_enemy[area] > STRIKING_DISTANCE)
        return 0;
    return (double)group->count * (a->p.world->areas[area].victory ? 0.6 : 0.25);
}
