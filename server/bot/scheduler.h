/* scheduler.h: computer players think here, off the event loop. A match asks for one order at a
 * time and the queue is first come first served, so matches share the threads evenly. */
#pragma once

#include "bot/player.h"
#include "engine/table.h"

#include <uv.h>

struct scheduler;

struct thought_request {
    enum level level;
    const struct table *table;  /* read at once; its setting must last until `answer` */
    struct authority authority; /* from table_computer_is_due */
    /* Called on the loop. `order` is NULL if the scheduler was freed first. */
    void (*answer)(void *context, const char *order);
    void *context;
};

struct scheduler *scheduler_new(uv_loop_t *loop);
void scheduler_free(struct scheduler *scheduler);
void scheduler_think(struct scheduler *scheduler, struct thought_request request);
