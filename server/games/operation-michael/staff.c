/* staff.c: the `staff` computer player. It thinks about moves, attacks and advances, accepts the
 * proposals for break-downs and barrages, and leaves every other choice to its default. */
#include "games/operation-michael/staff.h"

static bool think(const struct scene *known, char order[ORDER_SIZE])
{
    const struct state *state = known->state;
    if (state->pause != NO_PAUSE)
        return state->pause == ADVANCE && om_staff_advance(known, order);
    switch (state->phase) {
    case MOVEMENT:
    case EXPLOITATION:
        return om_staff_overrun(known, order) || om_staff_march(known, order);
    case COMBAT:
        return om_staff_attack(known, order);
    case REPLACEMENT:
    case BREAK_DOWN:
    case BARRAGE:
        /* An officer's `auto` would only report him ready. */
        known->setting->game->asked(known)->standing_order(known, order);
        return true;
    default:
        return false;
    }
}

void om_staff(const struct scene *known, struct rng *rng, char order[ORDER_SIZE])
{
    (void)rng;
    if (!think(known, order))
        text_format(order, ORDER_SIZE, "auto");
}
