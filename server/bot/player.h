/* player.h: computer players. A player sees only what its side knows, gives ordinary orders one
 * at a time, and remembers nothing between them, so it can resume after any restart. Safe to call
 * on any thread. */
#pragma once

#include "engine/game.h"

enum level { LEVEL_RANDOM, LEVEL_STAFF, LEVEL_COUNT };

const char *level_name(enum level level);

/* If there is no such level, `why` lists those that there are. */
bool level_named(const char *name, enum level *out, struct verdict *why);

/* Writes the next order of a side that is waited for. `known` is from table_known. */
void player_choose(enum level level, const struct scene *known, struct rng *rng,
                   char order[ORDER_SIZE]);
