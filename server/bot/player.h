/* player.h: computer players. A player sees only what its side knows, and gives ordinary orders one
 * at a time. It needs nothing but the position, so it can resume after any restart. Safe to call on
 * any thread. */
#pragma once

#include "bot/plan.h"

enum level { LEVEL_RANDOM, LEVEL_STAFF, LEVEL_GENERAL, LEVEL_COUNT };

const char *level_name(enum level level);

/* If there is no such level, `why` lists those that there are. */
bool level_named(const char *name, enum level *out, struct verdict *why);

/* The plan that `general` is following, which spares it a search for each order. All zeros is no
 * plan, and one that is out of date is ignored. */
struct intent {
    int stage;
    int plans_tried;
    struct plan plan;
};

struct advice {
    char order[ORDER_SIZE];
    char reason[PROMPT_SIZE]; /* a sentence or two */
    struct intent intent;     /* for the same seat's next order */
};

/* The choice of one order, made in short steps. */
struct deliberation;

/* For a side that is waited for. `known` is from table_known; it and `rng` must last to the end. */
struct deliberation *deliberation_begin(enum level level, const struct scene *known,
                                        const struct intent *intent, struct rng *rng);

/* Does about as much work as `staff` does for an order. True once `out` is filled in. */
bool deliberation_step(struct deliberation *deliberation, struct advice *out);

int deliberation_percent(const struct deliberation *deliberation);
void deliberation_free(struct deliberation *deliberation);

/* A whole deliberation. `advice` comes in zeroed, or as the seat's last call left it. */
void player_advise(enum level level, const struct scene *known, struct rng *rng,
                   struct advice *advice);

/* The same with no intent, for the order alone. */
void player_choose(enum level level, const struct scene *known, struct rng *rng,
                   char order[ORDER_SIZE]);
