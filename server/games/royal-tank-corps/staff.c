/* staff.c: the `staff` computer player. It thinks about its guns, attacks and moves, and leaves
 * every other decision to its default. docs/games/royal-tank-corps.md says how it plays. */
#include "games/royal-tank-corps/staff.h"

#include "common/text.h"

static bool think(const struct scene *known, char order[ORDER_SIZE])
{
    struct appraisal appraisal;
    switch (position_in(known).state->phase) {
    case REINFORCEMENT:
        return rtc_next_placement(known, order);
    case BOMBARDMENT:
        rtc_appraise(&appraisal, known);
        return rtc_staff_bombard(&appraisal, order);
    case BARRAGE:
        rtc_appraise(&appraisal, known);
        return rtc_staff_barrage(&appraisal, order);
    case ACTION:
    case OVERRUN:
        rtc_appraise(&appraisal, known);
        return rtc_staff_attack(&appraisal, order) || rtc_staff_march(&appraisal, order);
    default:
        return false;
    }
}

const char *rtc_staff(const struct scene *known, struct rng *rng, char order[ORDER_SIZE])
{
    (void)rng;
    if (!think(known, order))
        text_format(order, ORDER_SIZE, "auto");
    return NULL;
}
