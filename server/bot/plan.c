#include "bot/plan.h"

#include "bot/recall.h"
#include "engine/fields.h"

static const double WIDEST_TURN = 3; /* a dial multiplies or divides by this at most */

/* From 0 to 1. */
static double share_at_random(struct rng *rng)
{
    enum { GRADES = 1000 };
    return (double)rng_below(rng, GRADES + 1) / GRADES;
}

static double factor_at_random(struct rng *rng)
{
    return rng_below(rng, 3) ? pow(WIDEST_TURN, 2 * share_at_random(rng) - 1) : 1;
}

struct plan plan_at_random(struct rng *rng)
{
    struct plan plan = { .leans = true };
    for (enum dial dial = 0; dial < DIALS; dial++)
        plan.leaning.factors[dial] = factor_at_random(rng);
    plan.leaning.whim = share_at_random(rng);
    plan.leaning.seed = rng_below(rng, UINT32_MAX);
    return plan;
}

struct plan plan_varied(const struct plan *plan, struct rng *rng)
{
    struct plan varied = plan_at_random(rng);
    if (!plan->leans)
        return varied;
    for (enum dial dial = 0; dial < DIALS; dial++)
        if (rng_below(rng, 3))
            varied.leaning.factors[dial] = plan->leaning.factors[dial];
    if (rng_below(rng, 2)) {
        varied.leaning.whim = plan->leaning.whim;
        varied.leaning.seed = plan->leaning.seed;
    }
    return varied;
}

uint64_t position_key(const struct scene *known)
{
    return fingerprint((uint64_t)known->side, known->state, known->setting->game->layout->size);
}

const char *plan_order(const struct plan *plan, const struct scene *known, uint64_t position,
                       char order[ORDER_SIZE])
{
    struct scene leaning = *known;
    struct rng rng = { position ^ plan->leaning.seed };
    leaning.leaning = plan->leans ? &plan->leaning : NULL;
    return known->setting->game->staff(&leaning, &rng, order);
}

bool holds_whole_side(const struct authority *authority)
{
    return !authority || authority->held == formations_under(authority->setting, &authority->chain,
                                                             (formation_id)authority->side);
}
