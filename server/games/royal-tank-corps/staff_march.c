/* staff_march.c: the staff's moves. A unit leaves its post only for a better one, and one that the
 * enemy could still attack stays fresh, in reserve, unless the gain is worth being caught spent. */
#include "games/royal-tank-corps/staff.h"

#include "common/text.h"

static const double WORTH_SPENDING = 0.2; /* for each unit */
static const double WHIM = 1;
static const double COHESION = 0.15;

struct transfer {
    struct group group;
    place_id to;
    double gain; /* for each unit */
};

static void weigh_group(const struct appraisal *a, const struct group *group, struct transfer *best)
{
    struct march march = rtc_march(&a->survey, group);
    struct reach reach;
    rtc_reach(&reach, &march, &(struct route){ 0 });
    double staying = rtc_post_value(a, group, march.origin);
    double cohesion = dialled(a, DIAL_COHESION, COHESION) * (double)(group->count - 1);
    RTC_EACH_AREA (a->p.world, area) {
        if (reach.cost[area] == FAR || holds_enemy(&march, area))
            continue;
        double gain = (rtc_post_value(a, group, area) - staying - rtc_exposure(a, group, area)) /
                      (double)group->count;
        gain += WHIM * whim_for(a->known->leaning, march.origin, area);
        if (gain > dialled(a, DIAL_INERTIA, WORTH_SPENDING) && gain + cohesion > best->gain)
            *best = (struct transfer){ *group, area, gain + cohesion };
    }
}

static bool march_together(const struct world *world, piece_id a, piece_id b)
{
    return a == b || (share_division(world, a, b) && !is_gun(world, a) && !is_gun(world, b));
}

/* Each division's troops as a body, and the first of them alone. */
static void weigh_stack(const struct appraisal *a, const struct group *stack, struct transfer *best)
{
    struct group weighed = { 0 };
    for (size_t i = 0; i < stack->count; i++) {
        struct group body = { 0 };
        if (rtc_group_has(&weighed, stack->units[i]) || !rtc_is_at_hand(a, stack->units[i]))
            continue;
        for (size_t j = i; j < stack->count; j++) {
            piece_id unit = stack->units[j];
            if (march_together(a->p.world, stack->units[i], unit) && rtc_is_at_hand(a, unit)) {
                group_add(&body, unit);
                group_add(&weighed, unit);
            }
        }
        weigh_group(a, &body, best);
        if (body.count > 1)
            weigh_group(a, &(struct group){ 1, { body.units[0] } }, best);
    }
}

static const char *reason_for(const struct appraisal *a, const struct transfer *move)
{
    const struct area *to = &a->p.world->areas[move->to];
    piece_id first = move->group.units[0];
    place_id from = area_of(a->p, first);
    if (is_gun(a->p.world, first))
        return "There this gun is better placed: nearer to the fighting, or safer from attack.";
    if (to->victory && controller(a->p, move->to) != a->side)
        return "The enemy has left this victory area empty, so walking in takes it.";
    if (to->breakout && a->side == BRITISH && is_kind(a->p.world, first, CAVALRY))
        return "Three cavalry brigades in the breakout areas at the end of a turn win the battle.";
    if (rtc_needs_garrison(a, move->to, &move->group))
        return to->victory
                   ? "This victory area has too few troops for the enemy who could reach it."
                   : "This area covers a bridge or a way out for cavalry, and has too few troops "
                     "to hold it.";
    if (a->strangles[move->to] && !a->troops[a->side][move->to])
        return "From there you cut enemy units off from supply, so that they do not recover when "
               "spent.";
    if (to->victory && a->p.world->days[a->p.state->header.turn].tires && !rtc_is_tiring(a, first))
        return "These troops are too fresh to suffer fatigue, so they are the ones to hold a "
               "victory area.";
    if (a->to_objective[move->to] < a->to_objective[from])
        return "This brings the troops nearer to an area that you need to take or to hold.";
    return "That is a better post for these troops, by its cover, its company, its supply and its "
           "distance from the enemy.";
}

void rtc_staff_march(const struct appraisal *a, struct proposal *proposal)
{
    struct transfer best = { 0 };
    RTC_EACH_AREA (a->p.world, area)
        if (a->survey.fresh[a->side][area])
            weigh_stack(a, &a->stacks[a->side][area], &best);
    if (!best.group.count)
        return;
    proposal->reason = reason_for(a, &best);
    proposal->group = best.group;
    proposal->gain = best.gain * (double)best.group.count;
    text_format(proposal->order, ORDER_SIZE, "move %s %s", rtc_words(a->p.world, &best.group).text,
                area_id(a->p.world, best.to));
}
