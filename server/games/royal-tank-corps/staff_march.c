/* staff_march.c: the staff's moves. A unit leaves its post only for a better one, and one that the
 * enemy could still attack stays fresh, in reserve, unless the gain is worth being caught spent. */
#include "games/royal-tank-corps/staff.h"

#include "common/text.h"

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
    double cohesion = 0.15 * (double)(group->count - 1);
    RTC_EACH_AREA (a->p.world, area) {
        if (reach.cost[area] == FAR || holds_enemy(&march, area))
            continue;
        double gain = (rtc_post_value(a, group, area) - staying - rtc_exposure(a, group, area)) /
                      (double)group->count;
        if (gain > 0.2 && gain + cohesion > best->gain)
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

bool rtc_staff_march(const struct appraisal *a, char order[ORDER_SIZE])
{
    struct transfer best = { 0 };
    RTC_EACH_AREA (a->p.world, area)
        weigh_stack(a, &a->stacks[a->side][area], &best);
    if (best.group.count)
        text_format(order, ORDER_SIZE, "move %s %s", rtc_words(a->p.world, &best.group).text,
                    area_id(a->p.world, best.to));
    return best.group.count;
}
