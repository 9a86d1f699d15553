/* staff.c: the `staff` computer player. */
#include "games/royal-tank-corps/rules.h"

#include "common/text.h"

void rtc_staff(const struct scene *known, struct rng *rng, char order[ORDER_SIZE])
{
    (void)rng;
    if (position_in(known).state->phase != REINFORCEMENT || !rtc_next_placement(known, order))
        text_format(order, ORDER_SIZE, "auto");
}
