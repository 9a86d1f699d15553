/* timekeeper.h: the time by which clocks and notices go: the milliseconds for which servers have
 * run on this database. It stands still while none runs, while the machine sleeps and while
 * nothing can be stored, so none of that is charged to a player. A crash sets it back by at most
 * TIMEKEEPER_BEAT. */
#pragma once

#include "store/store.h"

enum { TIMEKEEPER_BEAT = 5000 };

struct timekeeper {
    struct store *store;
    const char
        *file;      /* for tests: it holds a count of milliseconds, read in place of the system's */
    int64_t origin; /* the time, less the system's */
    int64_t written;
    int64_t stored;
};

/* It must stay in place until the store is flushed. `file` may be NULL. */
void timekeeper_start(struct timekeeper *keeper, struct store *store, const char *file);

int64_t timekeeper_now(const struct timekeeper *keeper);

/* Stores the time, unless that was done within `slack`. Call it with each write that holds one. */
void timekeeper_note(struct timekeeper *keeper, int64_t slack);
