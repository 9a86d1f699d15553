/* staff_guns.c: the staff's bombardments and barrages. A gun fires only for more than it would be
 * worth in defence, in a barrage, or with its ammunition kept for another day. */
#include "games/royal-tank-corps/staff.h"

#include "common/text.h"

static const double ROLLING_FORGONE = 0.6; /* by a gun that fires from beside the shock troops */
static const double AMMUNITION = 0.25;     /* for each day that a gun is likely to be without */
static const double HELD_AT_VICTORY = 1.2;
static const double HELD_ELSEWHERE = 0.3;
static const double NEAR_FLIP = 0.8;
static const double OBJECTIVE_FIRE = 1.5;
static const double ROLLING_WORTH = 2;
static const double PINNING_WORTH = 0.1;

/* The chance of 8 or more (7.8). */
static const double running_out[2] = { 15.0 / 36, 181.0 / 216 };

static bool can_fire(const struct appraisal *a, piece_id gun)
{
    return rtc_may_fire(&a->survey, a->side, gun, "7.4", NULL) && rtc_is_at_hand(a, gun);
}

static double value_if_held(const struct appraisal *a, piece_id gun)
{
    place_id area = area_of(a->p, gun);
    bool presses = a->p.state->initiative == a->side && a->to_shock_troops[area] <= 1;
    if (a->to_fresh_enemy[area] > 2 || presses)
        return 0.1;
    return dialled(a, DIAL_HELD_GUNS,
                   a->p.world->areas[area].victory ? HELD_AT_VICTORY * a->urgency : HELD_ELSEWHERE);
}

static double cost_of_firing(const struct appraisal *a, piece_id gun, bool hurricane)
{
    int turn = a->p.state->header.turn;
    int resupply = a->p.world->days[turn].resupply[a->side];
    double idle_days =
        turn == a->p.world->last_turn ? 0 : (DIE_FACES - resupply) / (resupply + 1.0);
    bool could_roll =
        a->p.state->initiative == a->side && a->to_shock_troops[area_of(a->p, gun)] <= 1;
    return value_if_held(a, gun) + (could_roll ? ROLLING_FORGONE : 0) +
           AMMUNITION * idle_days * running_out[hurricane];
}

static struct group targets_in(const struct appraisal *a, place_id area, enum target target)
{
    const struct group *stack = &a->stacks[a->enemy][area];
    struct group targets = { 0 };
    for (size_t i = 0; i < stack->count; i++)
        if (is_gun(a->p.world, stack->units[i]) == (target == GUNS))
            group_add(&targets, stack->units[i]);
    return targets;
}

/* A flip lasts a turn, so it counts where troops are about to meet. */
static double damage_value(const struct appraisal *a, const struct bombardment *fire)
{
    struct contest contest = rtc_bombardment_contest(&a->survey, fire);
    const struct odds_on odds = { contest.offence.total - contest.defence.total,
                                  contest.points_a_step, contest.steps, fire->hurricane };
    struct group targets = targets_in(a, fire->area, fire->target);
    int flips = contest.steps - (int)targets.count;
    double flip = a->to_fresh_troops[fire->area] <= 2 ? NEAR_FLIP : 0.3;
    double value = 0;
    flip *= 1 + OBJECTIVE_FIRE * a->urgency / (1 + a->to_objective[fire->area]);
    for (int step = 1; step <= contest.steps; step++)
        value += rtc_chance_of_steps(a, &odds, step) *
                 (step <= flips ? flip : rtc_unit_value(a->p.world, targets.units[0]));
    return value;
}

struct fire_plan {
    struct bombardment fire;
    double gain;
};

static void weigh_fire(const struct appraisal *a, const struct group *guns, struct bombardment fire,
                       struct fire_plan *best)
{
    double cost = 0;
    for (size_t i = 0; i < guns->count; i++) {
        piece_id gun = guns->units[i];
        if (!rtc_reaches(a->p, gun, fire.area, NULL))
            continue;
        group_add(&fire.guns, gun);
        cost += cost_of_firing(a, gun, fire.hurricane);
        double gain = dialled(a, DIAL_SHELLING, damage_value(a, &fire)) *
                          (1 + whim_for(a->known->leaning, fire.area, NOWHERE)) -
                      cost;
        if (gain > best->gain)
            *best = (struct fire_plan){ fire, gain };
    }
}

static void weigh_targets(const struct appraisal *a, const struct group *guns,
                          struct fire_plan *best)
{
    RTC_EACH_AREA (a->p.world, area) {
        if (!a->survey.units[a->enemy][area] || a->survey.units[a->side][area] ||
            !rtc_reaches(a->p, guns->units[0], area, NULL))
            continue;
        for (enum target target = 0; target < TARGETS; target++) {
            if (!targets_in(a, area, target).count ||
                !rtc_is_open_target(a->p, a->side, area, target, NULL))
                continue;
            weigh_fire(a, guns, (struct bombardment){ .area = area, .target = target }, best);
            if (a->p.state->initiative == a->side)
                weigh_fire(a, guns, (struct bombardment){ { 0 }, area, target, true }, best);
        }
    }
}

static const char *reason_to_fire(const struct appraisal *a, const struct bombardment *fire)
{
    if (fire->target == GUNS)
        return "Guns that are spent by shellfire can neither fire back nor strengthen a defence "
               "this turn.";
    if (!a->survey.fresh[a->enemy][fire->area])
        return "These troops are spent already, so every step that they lose eliminates a unit.";
    if (a->to_fresh_troops[fire->area] <= 2)
        return "These troops are close to yours, and once spent they defend weakly and cannot "
               "attack.";
    return "Troops that are spent by shellfire cannot move or attack for the rest of the turn.";
}

void rtc_staff_bombard(const struct appraisal *a, struct proposal *proposal)
{
    struct fire_plan best = { 0 };
    RTC_EACH_AREA (a->p.world, area) {
        const struct group *stack = &a->stacks[a->side][area];
        struct group guns = { 0 };
        for (size_t i = 0; i < stack->count; i++)
            if (can_fire(a, stack->units[i]))
                group_add(&guns, stack->units[i]);
        rtc_put_strongest_first(a->p.world, &guns);
        if (guns.count)
            weigh_targets(a, &guns, &best);
    }
    if (!best.fire.guns.count)
        return;
    rtc_write_bombardment(a->p.world, &best.fire, proposal->order);
    proposal->gain = best.gain;
    proposal->reason = reason_to_fire(a, &best.fire);
}

/* Shock troops need cheap entries to overrun with, and others to attack from a distance. */
static double rolling_value(const struct appraisal *a, place_id area)
{
    double ground = a->survey.units[a->enemy][area] || a->to_fresh_enemy[area] == 1 ? 0.5 : 0;
    double use = a->to_fresh_troops[area] == 2 ? 0.6 : 0;
    if (a->survey.fresh[a->enemy][area])
        ground = 1;
    if (a->to_shock_troops[area] <= 3)
        use = 2 - 0.4 * a->to_shock_troops[area];
    return ground * use * dialled(a, DIAL_ROLLING, ROLLING_WORTH) / (1 + a->to_objective[area]);
}

/* It pins fresh reserves in ground that we have no use for. */
static double interdiction_value(const struct appraisal *a, place_id area)
{
    return a->to_fresh_troops[area] > 2 && a->to_objective[area]
               ? PINNING_WORTH * a->survey.fresh[a->enemy][area]
               : 0;
}

void rtc_staff_barrage(const struct appraisal *a, struct proposal *best)
{
    const struct world *world = a->p.world;

    RTC_EACH_UNIT (world, gun) {
        if (!can_fire(a, gun))
            continue;
        RTC_EACH_AREA (world, area) {
            if (!rtc_reaches(a->p, gun, area, NULL))
                continue;
            bool rolls = rolling_value(a, area) >= interdiction_value(a, area);
            double gain =
                (rolls ? rolling_value : interdiction_value)(a, area) - value_if_held(a, gun) - 0.1;
            if (gain <= best->gain ||
                !rtc_may_lay(&a->survey, rolls ? ROLLING : INTERDICTION, area, NULL))
                continue;
            best->gain = gain;
            best->reason = rolls ? "A rolling barrage makes this area cheaper to enter, which "
                                   "leaves your troops the movement to attack and press on."
                                 : "An interdiction slows the enemy's fresh reserves, in ground "
                                   "that your own troops do not need.";
            text_format(best->order, ORDER_SIZE, "%s %s %s", rolls ? "barrage" : "interdict",
                        unit_id(world, gun), area_id(world, area));
        }
    }
}
