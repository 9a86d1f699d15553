/* atlas.h: a scenario's loaded world, with no match played on it, for the tests of the data.
 * `options` and `amendments` are the insides of JSON objects, written with ' for ". An amendment is
 * a merge patch, under the name of a data file. Each load ends the world before it. */
#pragma once

#include "games/operation-michael/world.h"
#include "tests/unit/support/drill.h"

const struct world *om_atlas_open(const char *scenario);
const struct world *om_atlas_amend(const char *scenario, const char *options,
                                   const char *amendments);
/* Why it cannot be loaded; fails if it can. */
struct reading om_atlas_refusal(const char *scenario, const char *options, const char *amendments);

/* The rest are about the last world loaded. */

struct reading om_atlas_board(const char *path);
struct reading om_atlas_advice(void);

place_id om_atlas_hex(const char *name);
const struct ground *om_atlas_ground(const char *name);
const struct counter *om_atlas_counter(const char *id);
bool om_atlas_has(const char *id);

/* The ids, in order, of the units that start in the hex, with (r) after those on their backs. */
struct reading om_atlas_starters(const char *hex);
/* Likewise, of those that arrive there on the turn. */
struct reading om_atlas_arrivals(int turn, const char *hex);
/* The hexes that score, in order. */
struct reading om_atlas_objectives(void);
