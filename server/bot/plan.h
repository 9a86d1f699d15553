/* plan.h: the ways of playing a stage that `general` chooses among. */
#pragma once

#include "engine/mind.h"

/* All zeros is the staff's own play. */
struct plan {
    bool leans;
    struct leaning leaning;
};

/* The one that `general` starts from. */
struct plan plan_by_habit(const struct scene *known);

/* One that differs in a few dials, or in the whims of some pieces. */
struct plan plan_varied(const struct plan *plan, struct rng *rng);

/* The staff's order under the plan, and its reason or NULL. The position and the plan settle it,
 * so that a match takes the course that its trials did. */
const char *plan_order(const struct plan *plan, const struct scene *known, uint64_t position,
                       char order[ORDER_SIZE]);

/* What `plan_order` takes as `position`. */
uint64_t position_key(const struct scene *known);

/* Whether the player commands every piece of his side. */
bool holds_whole_side(const struct authority *authority);
