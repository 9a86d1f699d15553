/* sandbox.h: a table with no players and no storage, started from a scenario or from a position
 * file: what the referee, computer matches and tests play on. docs/referee.md gives the format. */
#pragma once

#include "engine/table.h"

struct sandbox_terms {
    const struct game *game;
    const json_t *files;
    const char *scenario;
    const json_t *options;  /* may be NULL */
    const json_t *position; /* may be NULL */
    uint64_t seed;
    const int *dice; /* rolls that come before the seed's */
    size_t die_count;
};

struct sandbox {
    struct setting *setting;
    struct company company;
    struct table *table;
};

/* On failure there is nothing to close. */
bool sandbox_open(struct sandbox *sandbox, const struct sandbox_terms *terms, struct verdict *why);
void sandbox_close(struct sandbox *sandbox);
