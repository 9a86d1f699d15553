/* staff.c: the `staff` computer player. It thinks about its guns, attacks and moves, and leaves
 * every other decision to its default. docs/games/royal-tank-corps-computer.md says how it plays.
 */
#include "games/royal-tank-corps/staff.h"

#include "common/text.h"

#include <string.h>

/* A failed attack hands play to the enemy, so a move that gains this much is made before one that
 * is this risky. */
static const double PRESSING_MOVE = 5;
static const double SOME_RISK = 0.1;

static bool spoils(const struct proposal *move, const struct proposal *attack)
{
    for (size_t i = 0; i < move->group.count; i++)
        if (rtc_group_has(&attack->group, move->group.units[i]))
            return move->gain < attack->gain;
    return false;
}

static void choose_action(const struct appraisal *a, struct proposal *best)
{
    struct proposal move = { 0 };
    rtc_staff_attack(a, best);
    if (best->reason && best->risk < SOME_RISK)
        return;
    rtc_staff_march(a, &move);
    if (!best->reason ||
        (move.gain > dialled(a, DIAL_PRESSING, PRESSING_MOVE) * a->urgency && !spoils(&move, best)))
        *best = move;
}

static const char *reason_to_stop(const struct appraisal *a)
{
    switch (a->p.state->phase) {
    case BOMBARDMENT:
        return "No target is worth a gun that could instead defend, lay a barrage or keep its "
               "ammunition.";
    case BARRAGE:
        return "No further barrage would help your troops or hinder the enemy's enough to spend a "
               "gun on it.";
    case OVERRUN:
        return "The overrunning units have no attack or move left that is better than staying "
               "where they are.";
    default:
        return "No attack is worth its risk and no move worth being spent for: fresh units defend "
               "better, and can answer the enemy.";
    }
}

/* Only the commander ends a phase; an officer's `auto` says that he is ready. */
static const char *word_to_stop(const struct scene *known)
{
    if (!may_speak_for_side(known->authority, "ends a phase", NULL))
        return "auto";
    return position_in(known).state->phase == OVERRUN ? "halt" : "end";
}

static const char *think(const struct scene *known,
                         void (*choose)(const struct appraisal *, struct proposal *),
                         char order[ORDER_SIZE])
{
    struct appraisal appraisal;
    struct proposal best = { 0 };
    rtc_appraise(&appraisal, known);
    choose(&appraisal, &best);
    text_format(order, ORDER_SIZE, "%s", best.reason ? best.order : word_to_stop(known));
    return best.reason ? best.reason : reason_to_stop(&appraisal);
}

static const char *reinforce(const struct scene *known, char order[ORDER_SIZE])
{
    if (!rtc_next_placement(known, order)) {
        text_format(order, ORDER_SIZE, "%s", word_to_stop(known));
        return "Every unit that can arrive has been placed.";
    }
    return strncmp(order, "return", strlen("return")) == 0
               ? "One broken-down tank may return this turn, and this is the strongest."
               : "Of the entry areas that are open to these troops, this is the nearest to the "
                 "enemy.";
}

/* Why it leaves these questions to their defaults. */
static const char *const why_default[ENDED + 1] = {
    [BOMBARDMENT_LOSSES] = "The default flips your weakest units, which keeps the strongest fresh "
                           "and eliminates none while a flip will do.",
    [FRIENDLY_FIRE] = "One unit must go, and the default gives up the weakest.",
    [DEFENCE] = "The default defends with the highest total that you can make, SOS fire included.",
    [ATTACK_LOSSES] = "The default flips first, then retreats, and eliminates last, to keep the "
                      "area and as many units as it can.",
    [BREAKDOWN] = "One tank must break down, and the default gives up the weakest.",
    [FATIGUE] = "The default puts fatigue where it catches the most enemy units, and then on "
                "victory areas.",
};

const char *rtc_staff(const struct scene *known, struct rng *rng, char order[ORDER_SIZE])
{
    (void)rng;
    switch (position_in(known).state->phase) {
    case REINFORCEMENT:
        return reinforce(known, order);
    case BOMBARDMENT:
        return think(known, rtc_staff_bombard, order);
    case BARRAGE:
        return think(known, rtc_staff_barrage, order);
    case ACTION:
    case OVERRUN:
        return think(known, choose_action, order);
    default:
        text_format(order, ORDER_SIZE, "auto");
        return why_default[position_in(known).state->phase];
    }
}
