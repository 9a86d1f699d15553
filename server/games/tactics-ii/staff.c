/* staff.c: the `staff` computer player. It thinks about movement, optional attacks and advances,
 * and leaves every other decision to its standing order. docs/computer.md says how it plays. */
#include "games/tactics-ii/staff.h"

#include "common/text.h"

static bool think(const struct scene *known, struct rng *rng, char order[ORDER_SIZE])
{
    struct appraisal appraisal;
    switch (position_in(known).state->phase) {
    case MOVEMENT:
        t2_appraise(&appraisal, known);
        return t2_staff_attack(&appraisal, order) || t2_staff_march(&appraisal, rng, order);
    case DECLARATION:
        t2_appraise(&appraisal, known);
        return t2_staff_declare(&appraisal, order);
    case ADVANCE:
        t2_appraise(&appraisal, known);
        return t2_staff_advance(&appraisal, order);
    default:
        return false;
    }
}

void t2_staff(const struct scene *known, struct rng *rng, char order[ORDER_SIZE])
{
    if (!think(known, rng, order))
        text_format(order, ORDER_SIZE, "auto");
}
