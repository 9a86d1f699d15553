/* atlas.h: worlds for the tests of Red Poppies' data and sight. JSON is written with ' for ".
 * Each test is a process, so a setting is put away only when the next is made. */
#pragma once

#include "games/red-poppies/sight.h"
#include "tests/unit/support/drill.h"

enum { RP_SCENARIOS = 6 };

extern const char *const rp_scenario_ids[RP_SCENARIOS];

/* Loads a built-in scenario, after `patch` (which may be "{}") has been merged into the files. NULL
 * if it is refused. */
const struct setting *rp_try_files(const char *scenario, const char *patch, struct verdict *why);
const struct setting *rp_built_in(const char *scenario);

/* Likewise for "trial", a bare scenario of 1914 with an open map, an Allied area of rows 1-2 that
 * holds ai1 and a Central one of rows 10-11 that holds ci1. `keys` are merged into it. */
const struct setting *rp_try_trial(const char *keys, struct verdict *why);
const struct setting *rp_trial(const char *keys);
/* `keys` are those of its "map". */
const struct rp_map *rp_trial_map(const char *keys);

place_id rp_hex_called(const char *name);
/* Names with spaces between. */
struct rp_hexes rp_hexes_called(const char *names);
/* In the form "A05-I05, E07". */
struct reading rp_hexes_read(struct rp_hexes hexes);
/* Every side that carries `crossing`, such as "E06/E07 E07/E08". */
struct reading rp_sides_read(const struct rp_map *map, unsigned crossing);
