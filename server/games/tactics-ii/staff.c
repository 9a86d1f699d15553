/* staff.c: the `staff` computer player. It thinks about fire, movement, optional attacks, advances,
 * replacements and offers of exchange, and leaves every other decision to its default.
 * docs/games/tactics-ii-computer.md says how it plays. */
#include "games/tactics-ii/staff.h"

#include "common/text.h"

static const char *choose_move(const struct scene *known, struct rng *rng, char order[ORDER_SIZE])
{
    struct appraisal appraisal;
    t2_appraise(&appraisal, known);
    const char *reason = t2_staff_rear(&appraisal, order);
    if (!reason)
        reason = t2_staff_raid(&appraisal, order);
    if (!reason)
        reason = t2_staff_attack(&appraisal, order);
    return reason ? reason : t2_staff_march(&appraisal, rng, order);
}

/* It plans by the supply that there would be in battle if nobody moved again. */
static const char *think_of_moves(const struct scene *known, struct rng *rng,
                                  char order[ORDER_SIZE])
{
    struct state state = *position_in(known).state;
    struct scene foreseen = *known;
    foreseen.state = &state;
    t2_foresee_supply(known->setting->data, &state);
    return choose_move(&foreseen, rng, order);
}

/* Only the commander ends a phase; an officer's `auto` says that he is ready. */
static const char *finish(const struct scene *known, const struct decision *decision,
                          const char *reason, char order[ORDER_SIZE])
{
    if (may_speak_for_side(known->authority, "ends a phase", NULL))
        decision->standing_order(known, order);
    else
        text_format(order, ORDER_SIZE, "auto");
    return reason;
}

static const char *think(const struct scene *known, struct rng *rng, char order[ORDER_SIZE])
{
    struct appraisal appraisal;
    const char *reason;
    switch (position_in(known).state->phase) {
    case FIRE:
        t2_appraise(&appraisal, known);
        reason = t2_staff_fire(&appraisal, order);
        return reason ? reason
                      : finish(known, &t2_fire_decision,
                               "Each weapon has one shot, and no target in range is worth it yet.",
                               order);
    case MOVEMENT:
        reason = think_of_moves(known, rng, order);
        return reason ? reason
                      : finish(known, &t2_movement_decision,
                               "No further attack is worth gathering, and no unit that can still "
                               "move has a better square.",
                               order);
    case DECLARATION:
        t2_appraise(&appraisal, known);
        reason = t2_staff_declare(&appraisal, order);
        return reason ? reason
                      : finish(known, &t2_declaration_decision,
                               "The compulsory battles must be fought, and no other attack would "
                               "gain more than it risks.",
                               order);
    case ADVANCE:
        t2_appraise(&appraisal, known);
        reason = t2_staff_advance(&appraisal, order);
        if (!reason)
            say_end(known, order);
        return reason ? reason
                      : "No attacker would stand better on a square that the defenders left.";
    case REPLACEMENT:
        t2_appraise(&appraisal, known);
        return t2_staff_replace(&appraisal, order);
    default:
        return NULL;
    }
}

const char *t2_staff(const struct scene *known, struct rng *rng, char order[ORDER_SIZE])
{
    const char *reason = t2_staff_parley(known, order);
    if (!reason)
        reason = think(known, rng, order);
    if (!reason)
        text_format(order, ORDER_SIZE, "auto");
    return reason;
}
