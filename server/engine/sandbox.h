/* sandbox.h: a table with no players and no storage, started from a scenario or from a position
 * file: what the referee, computer matches and tests play on. docs/referee.md gives the format. */
#pragma once

#include "engine/rng.h"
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

/* A value for each of the game's options. Returns a new ref. */
json_t *random_options(const struct game *game, struct rng *rng);

/* On failure there is nothing to close. */
bool sandbox_open(struct sandbox *sandbox, const struct sandbox_terms *terms, struct verdict *why);

/* Seats a player named "SIDE-ROLE" in a formation or staff post, unless he is there already. */
bool sandbox_seat(struct sandbox *sandbox, side_id side, const char *role, struct sender *out,
                  struct verdict *why);

/* Gives an order, and then plays the standing orders that it sets off. `out` has their diffs as
 * one; its record may be missing. */
bool sandbox_order(struct sandbox *sandbox, struct sender sender, const char *text,
                   struct step *out, struct verdict *why);

void sandbox_close(struct sandbox *sandbox);
