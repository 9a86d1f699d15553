/* scheduler.h: computer players think here, off the event loop and at a lower priority. A thought
 * runs for a few milliseconds and then goes to the back of the queue, so a long one holds up no
 * other. Call everything on the loop. */
#pragma once

#include "bot/player.h"
#include "engine/table.h"

#include <uv.h>

struct scheduler;
struct thought;

struct thought_request {
    enum level level;
    bool is_hint;               /* for a person: `level` is ignored, and a draw offer left to him */
    const struct table *table;  /* read at once; its setting must last until `conclude` */
    struct authority authority; /* from table_computer_is_due, or for a hint table_authority */
    struct intent intent;       /* from the seat's last advice, or zeros */
    /* Called once, and never from within scheduler_think or scheduler_cancel. `advice` is NULL if
     * the thought was cancelled or the scheduler freed. */
    void (*conclude)(void *context, const struct advice *advice);
    /* Called after each tenth of a search. May be NULL. */
    void (*progress)(void *context, int percent);
    void *context;
};

struct scheduler *scheduler_new(uv_loop_t *loop);

/* Cancels and concludes every thought. */
void scheduler_free(struct scheduler *scheduler);

/* The authority's side must be waited for. The thought is good until it concludes. */
struct thought *scheduler_think(struct scheduler *scheduler, struct thought_request request);

/* It concludes with NULL, at the end of its present slice or in place of its next. */
void scheduler_cancel(struct thought *thought);
