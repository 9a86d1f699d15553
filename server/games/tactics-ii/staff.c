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

/* Why it leaves these questions to their defaults. */
static const char *const why_default[PHASES] = {
    [SET_UP] = "The set-up as it stands is a fair start, and the default commits it.",
    [HANDICAP] = "The default accepts both armies as they stand.",
    [MONTH] = "The default opens in April, with the winter far off.",
    [FEEDING] = "The default feeds the divisions that touch the enemy first, and then armor.",
    [DISPLACEMENT] = "The default sets the enemy down outside your cities, and among your units.",
    [AMBUSH] = "The default fights only if the units revealed are at least as strong as the mover.",
    [RELEASE] = "The default goes back, since staying means an attack that you had not planned.",
    [RESOLUTION] = "The default fights the battle with the best odds first.",
    [LOSSES] = "The default pays for the exchange with the fewest factors, and with armor last.",
    [RETREAT] =
        "The default sends the loser outside your cities, and as far from its capital as it can.",
    [CAPTURE] =
        "The default takes the most valuable prisoner: an armed headquarters, or else armor.",
    [GUARD] = "The default names the nearest unit that can guard the prisoner.",
    [ESCORT] = "The default takes guard and prisoner toward your capital, away from any rescue.",
    [REPLACEMENT] = "The default takes whatever replacements are left to you.",
};

const char *t2_staff(const struct scene *known, struct rng *rng, char order[ORDER_SIZE])
{
    const char *reason = t2_staff_parley(known, order);
    if (!reason)
        reason = think(known, rng, order);
    if (reason)
        return reason;
    text_format(order, ORDER_SIZE, "auto");
    return why_default[position_in(known).state->phase];
}
