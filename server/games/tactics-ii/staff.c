/* staff.c: the `staff` computer player. */
#include "games/tactics-ii/rules.h"

#include "common/text.h"

void t2_staff(const struct scene *known, struct rng *rng, char order[ORDER_SIZE])
{
    (void)known;
    (void)rng;
    text_format(order, ORDER_SIZE, "auto");
}
