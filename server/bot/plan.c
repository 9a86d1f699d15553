#include "bot/plan.h"

#include "bot/recall.h"
#include "engine/fields.h"

static const double WIDEST_TURN = 3; /* one change multiplies or divides a dial by this at most */
static const double BY_DIALS = 0.4;  /* the share of variations that are not by whims */

/* A variation changes between these shares of the dials, or of the whims; mostly few. */
static const double FEWEST_CHANGES = 0.1;
static const double MOST_CHANGES = 0.7;

/* From 0 to 1. */
static double share_at_random(struct rng *rng)
{
    enum { GRADES = 1000 };
    return (double)rng_below(rng, GRADES) / GRADES;
}

struct plan plan_by_habit(const struct scene *known)
{
    const struct mind *mind = known->setting->game->mind;
    struct plan plan = { .leans = true };
    for (int dial = 0; dial < DIALS; dial++)
        plan.leaning.factors[dial] = exp2f((float)mind->habit(known, dial) / NOTCHES_TO_DOUBLE);
    return plan;
}

struct plan plan_varied(const struct plan *plan, struct rng *rng)
{
    struct plan varied = *plan;
    struct leaning *leaning = &varied.leaning;
    bool by_dials = share_at_random(rng) < BY_DIALS;
    double share = FEWEST_CHANGES + (MOST_CHANGES - FEWEST_CHANGES) * pow(share_at_random(rng), 2);
    for (int i = 0; i < (by_dials ? DIALS : WHIMS); i++) {
        if (share_at_random(rng) >= share)
            continue;
        double amount = share_at_random(rng);
        if (by_dials)
            leaning->factors[i] *= (float)pow(WIDEST_TURN, 2 * amount - 1);
        else
            leaning->whims[i] =
                (struct whim){ (float)amount, (uint32_t)rng_below(rng, UINT32_MAX) };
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
    struct rng rng = { position };
    leaning.leaning = plan->leans ? &plan->leaning : NULL;
    return known->setting->game->staff(&leaning, &rng, order);
}

bool holds_whole_side(const struct authority *authority)
{
    return !authority || authority->held == formations_under(authority->setting, &authority->chain,
                                                             (formation_id)authority->side);
}
