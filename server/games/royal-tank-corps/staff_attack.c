/* staff_attack.c: the staff's choice of attack: each lead, with each number of supports, on each
 * area in reach, by the exact odds against the strongest defence. */
#include "games/royal-tank-corps/staff.h"

#include "common/text.h"

enum { UNRECKONED = -1 };

struct planning {
    const struct appraisal *a;
    int defence[MAX_AREAS];
    struct group best;
    place_id target;
    double gain;
};

/* Comrades bring integrity. Tanks come last, since each could lead an attack of its own. */
static int support_rank(const struct world *world, piece_id lead, piece_id unit)
{
    if (is_kind(world, unit, TANK))
        return 3;
    if (is_gun(world, unit))
        return 2;
    return !share_division(world, lead, unit);
}

/* The lead, and then all who could follow it, the likeliest first. */
static struct group line_up(const struct appraisal *a, piece_id lead, bool in_place)
{
    enum { RANKS = 4 };
    const struct world *world = a->p.world;
    const struct group *stack = &a->stacks[a->side][area_of(a->p, lead)];
    struct group group = { 1, { lead } };
    for (int rank = 0; rank < RANKS; rank++) {
        for (size_t i = 0; i < stack->count; i++) {
            piece_id unit = stack->units[i];
            if (unit != lead && support_rank(world, lead, unit) == rank &&
                rtc_is_at_hand(a, unit) && (in_place || !is_gun(world, unit)) &&
                rtc_may_support(world, lead, unit, NULL))
                group_add(&group, unit);
        }
    }
    return group;
}

static double prize_for_clearing(const struct appraisal *a, place_id area)
{
    if (a->p.world->areas[area].victory || a->garrison[area])
        return controller(a->p, area) == a->side ? 6 : 14;
    return 0.5 + 3.0 / (1 + a->to_objective[area]);
}

static double fruits_of_victory(const struct appraisal *a, const struct contest *contest,
                                place_id area)
{
    const struct group *defenders = &a->stacks[a->enemy][area];
    double prize = prize_for_clearing(a, area);
    double value = prize * 0.7 * rtc_chance_of_steps(a, contest, contest->steps);
    if (a->side == GERMAN && a->p.world->areas[area].breakout && !a->to_enemy_cavalry[area] &&
        !a->survey.units[GERMAN][area])
        value += 30 * rtc_chance_of_steps(a, contest, 1); /* any foothold stops a breakout */
    for (int step = 1; step <= contest->steps; step++)
        value += rtc_chance_of_steps(a, contest, step) * (0.4 + 0.25 * prize / contest->steps);
    for (size_t i = 0; i < defenders->count; i++)
        value += rtc_chance_of_steps(a, contest, contest->steps + 1) *
                 rtc_unit_value(a->p.world, defenders->units[i]);
    return value;
}

/* An overrun lets the group act again, if it has the movement left. */
static double overrun_value(const struct appraisal *a, const struct contest *contest,
                            const struct group *group, int left)
{
    piece_id lead = group->units[0];
    if (!is_kind(a->p.world, lead, TANK) && !is_kind(a->p.world, lead, STOSSTRUPPEN))
        return 0;
    return rtc_chance_of_steps(a, contest, contest->steps + 1) * (double)group->count * 0.25 * left;
}

/* `left` is the movement that it would have after entering. */
static double gain_of(struct planning *planning, const struct group *group, place_id area, int left)
{
    const struct appraisal *a = planning->a;
    const struct world *world = a->p.world;
    place_id origin = area_of(a->p, group->units[0]);
    if (planning->defence[area] == UNRECKONED)
        planning->defence[area] =
            rtc_defence_total(a->p, rtc_best_defence(&a->survey, a->enemy, area, true));
    const struct contest contest = {
        .offence = rtc_attack_modifiers(world, group),
        .defence = { planning->defence[area] },
        .dice = DICE_IN_A_ROLL,
        .points_a_step = 2,
        .steps = rtc_group_steps(a->p, &a->stacks[a->enemy][area]),
    };
    double wins = rtc_chance_of_steps(a, &contest, 1);
    bool infiltrates = origin != area && a->survey.units[a->enemy][origin];
    double at_stake = 1.5; /* the impulse */
    for (size_t i = 0; i < (infiltrates ? group->count : 1); i++)
        at_stake += rtc_unit_value(world, group->units[i]);
    double shift = rtc_post_value(a, group, area) - rtc_post_value(a, group, origin);
    double wear = 0.15 * (double)group->count + rtc_exposure(a, group, area) +
                  (rtc_group_has_kind(world, group, TANK) ? 0.4 : 0);
    return fruits_of_victory(a, &contest, area) + overrun_value(a, &contest, group, left) -
           (1 - wins) * at_stake - wear + wins * (shift < 0 ? 0.6 : 0.15) * shift;
}

static void weigh_attack(struct planning *planning, piece_id lead, place_id area, int left)
{
    const struct appraisal *a = planning->a;
    struct group group = line_up(a, lead, area == area_of(a->p, lead));
    for (; group.count; group.count--) {
        double gain = gain_of(planning, &group, area, left);
        struct march march = rtc_march(&a->survey, &group);
        if (gain > planning->gain && rtc_can_attack(&march, area, NULL)) {
            planning->best = group;
            planning->target = area;
            planning->gain = gain;
        }
    }
}

static void weigh_lead(struct planning *planning, piece_id lead)
{
    const struct appraisal *a = planning->a;
    struct march march = rtc_march(&a->survey, &(struct group){ 1, { lead } });
    struct reach reach;
    rtc_reach(&reach, &march, &(struct route){ 0 });
    RTC_EACH_AREA (a->p.world, area)
        if (holds_enemy(&march, area) && (area == march.origin || reach.cost[area] != FAR))
            weigh_attack(planning, lead, area,
                         march.disengages ? 0 : march.allowance - reach.cost[area]);
}

static bool are_alike(const struct world *world, piece_id a, piece_id b)
{
    return rating_of(world, a) == rating_of(world, b) &&
           world->counters[a].division == world->counters[b].division;
}

static void weigh_stack(struct planning *planning, const struct group *stack)
{
    const struct world *world = planning->a->p.world;
    piece_id tried = NO_PIECE;
    for (size_t i = 0; i < stack->count; i++) {
        piece_id lead = stack->units[i];
        if (is_gun(world, lead) || !rtc_is_at_hand(planning->a, lead) ||
            (tried != NO_PIECE && are_alike(world, lead, tried)))
            continue;
        weigh_lead(planning, lead);
        tried = lead;
    }
}

bool rtc_staff_attack(const struct appraisal *a, char order[ORDER_SIZE])
{
    struct planning planning = { a };
    RTC_EACH_AREA (a->p.world, area)
        planning.defence[area] = UNRECKONED;
    RTC_EACH_AREA (a->p.world, area)
        weigh_stack(&planning, &a->stacks[a->side][area]);
    if (planning.best.count)
        text_format(order, ORDER_SIZE, "attack %s %s", rtc_words(a->p.world, &planning.best).text,
                    area_id(a->p.world, planning.target));
    return planning.best.count;
}
