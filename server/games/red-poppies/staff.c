/* staff.c: the `staff` computer player: which part of it answers each decision. Set-up,
 * preregistration, placement and runners are left to their defaults. */
#include "games/red-poppies/staff.h"

#include "common/text.h"
#include "games/red-poppies/fire.h"

#include <stdlib.h>

/* Less than this is not worth an order. */
static const double LEAST_GAIN = 0.5;

bool rp_propose(struct rp_idea *best, double gain, const char *reason, const char *format, ...)
{
    if (gain <= best->gain || gain < LEAST_GAIN)
        return false;
    va_list arguments;
    va_start(arguments, format);
    best->gain = gain;
    best->reason = reason;
    best->risk = 0;
    best->is_shot = false;
    text_vformat(best->order, sizeof best->order, format, arguments);
    va_end(arguments);
    return true;
}

static void think(const struct rp_appraisal *a, rp_units own, struct rp_idea *best)
{
    struct rp_position p = a->p;
    enum rp_phase phase = (enum rp_phase)p.state->phase;
    rp_units halted = own & RP_UNITS_WITH(p, moving, true) & RP_UNITS_WITH(p, spent, false);
    rp_units standing_by = own & RP_UNITS_WITH(p, duty, RP_STANDING_BY);
    rp_units reacting = rp_is_window(phase) ? own & rp_undecided(p) : 0;
    if (phase == RP_COMMAND)
        rp_think_of_commands(a, best);
    else if (phase == RP_ACTION)
        rp_think_of_actions(a, standing_by, best);
    else if (phase == RP_HALT && halted)
        rp_think_of_moving(a, halted, standing_by, best);
    else if (phase == RP_ALLOCATION)
        rp_think_of_allocating(a, own, best);
    else if (phase == RP_BREACHING)
        rp_think_of_breaching(a, best);
    RP_EACH_UNIT (unit, reacting)
        rp_think_of_reacting(a, unit, best);
}

static const char *reason_to_end(enum rp_phase phase)
{
    if (phase == RP_COMMAND)
        return "No command would gain anything, and units that stay unspent can still react.";
    if (phase == RP_ACTION)
        return "The rest of this command gain nothing by acting, and unspent they can still react.";
    if (phase == RP_HALT)
        return "Going on would cost more than it gains.";
    if (rp_is_window(phase))
        return "No shot here is worth its cost: a unit that fires may be spent for the turn, and "
               "friends in the hex are hit too.";
    return NULL;
}

/* Why it leaves these questions to their defaults. */
static const char *const why_default[RP_PHASES] = {
    [RP_SET_UP] = "The set-up as it stands is a fair start, and the default commits it.",
    [RP_REGISTRATION] = "The default keeps the hexes that your batteries are registered on now.",
    [RP_PLACEMENT] = "The default brings the units on at once, guns dispersed and the rest formed.",
    [RP_RUNNER_CHOICE] =
        "The default sends a runner only if no signal can get through and he can arrive in time.",
};

const char *rp_staff(const struct scene *known, struct rng *rng, char order[ORDER_SIZE])
{
    (void)rng;
    struct rp_position p = rp_position_in(known);
    enum rp_phase phase = (enum rp_phase)p.state->phase;
    if (why_default[phase]) {
        text_format(order, ORDER_SIZE, "auto");
        return why_default[phase];
    }
    struct rp_appraisal *appraisal = rp_appraise(known);
    struct rp_idea best = { .order = "end", .reason = reason_to_end(phase) };
    think(appraisal, rp_commanded(known, rp_everyone(p)), &best);
    free(appraisal);
    text_format(order, ORDER_SIZE, "%s", best.order);
    return best.reason;
}
