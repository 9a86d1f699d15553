/* agreements.h: the orders that need both commanders' consent: `takeback`, `adjust` and `pause`.
 *
 * One proposal stands at a time, and everyone sees it. So it is read and worded from what the
 * public knows, and lapses only by what the public sees. */
#pragma once

#include "engine/game.h"

struct draft;
struct table;

/* The table carries these out itself. */
extern const struct verb takeback_verb;
extern const struct verb adjust_verb;
extern const struct verb pause_verb;

enum { TERMS_SIZE = PARSED_ORDER_SIZE / 2, DEED_SIZE = 300 };

/* One kind of proposal. `by` is the side that makes it. */
struct agreement {
    const struct verb *verb;
    bool outlasts_play; /* it does not lapse when the position changes */
    /* As a verb's `read`, into at most TERMS_SIZE bytes. It must look at no secret. */
    bool (*read)(struct reader *reader, const struct table *table, side_id by, void *terms);
    /* Completes "RED asks to ...". */
    void (*describe)(const struct table *table, side_id by, const void *terms,
                     char deed[DEED_SIZE]);
    /* If it cannot be done, it changes nothing and `why` is what everyone is told. */
    bool (*enact)(struct table *table, struct draft *draft, side_id by, const void *terms,
                  struct verdict *why);
};

extern const struct agreement takeback_agreement;
extern const struct agreement adjust_agreement;

/* The `read` of an agreement's verb. */
bool agreement_read(struct reader *reader, const struct scene *known,
                    const struct agreement *agreement, void *order);

bool is_agreement_verb(const struct verb *verb);
void agreement_carry_out(struct table *table, struct draft *draft, const void *order);

/* Whether a proposal stands that a change of position would end, and ending it so. */
bool agreement_may_lapse(const struct table *table);
void agreement_lapse(struct table *table, struct action *action);
