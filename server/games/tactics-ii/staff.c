/* staff.c: the `staff` computer player. It thinks about fire, movement, optional attacks and
 * advances, and leaves every other decision to its standing order. docs/computer.md says how it
 * plays. */
#include "games/tactics-ii/staff.h"

#include "common/text.h"

/* It plans by the supply that there would be in battle if nobody moved again. */
static bool think_of_moves(const struct scene *known, struct rng *rng, char order[ORDER_SIZE])
{
    struct appraisal appraisal;
    struct state state = *position_in(known).state;
    struct scene foreseen = *known;
    foreseen.state = &state;
    t2_foresee_supply(known->setting->data, &state);
    t2_appraise(&appraisal, &foreseen);
    return t2_staff_rear(&appraisal, order) || t2_staff_attack(&appraisal, order) ||
           t2_staff_march(&appraisal, rng, order);
}

static bool think(const struct scene *known, struct rng *rng, char order[ORDER_SIZE])
{
    struct appraisal appraisal;
    switch (position_in(known).state->phase) {
    case FIRE:
        t2_appraise(&appraisal, known);
        return t2_staff_fire(&appraisal, order);
    case MOVEMENT:
        return think_of_moves(known, rng, order);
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

const char *t2_staff(const struct scene *known, struct rng *rng, char order[ORDER_SIZE])
{
    if (!think(known, rng, order))
        text_format(order, ORDER_SIZE, "auto");
    return NULL;
}
