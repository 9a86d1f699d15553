/* loaders.h: the parts of rp_load, in the order in which it calls them. */
#pragma once

#include "games/red-poppies/notation.h"

bool rp_load_classes(struct rp_world *world, struct datum counters);
bool rp_load_map(struct rp_map *map, struct datum datum);
/* For rp_load_map, once the terrain is known. */
bool rp_load_shapes(struct rp_map *map, struct datum overrides);
/* These two take a side's part of the scenario. Artillery needs both sides' forces. */
bool rp_load_forces(struct setting *setting, struct datum army, side_id side);
bool rp_load_artillery(struct setting *setting, struct datum army, side_id side);

/* Whether the key under which `datum` stands can be typed as the name of a unit or battery. */
bool rp_is_fit_id(const struct setting *setting, struct datum datum, const char *id);
/* Small letters, digits and hyphens, as the protocol's ids are. */
bool rp_is_plain_id(const char *id);

/* For rp_describe_board. */
const char *rp_provenance(const struct setting *setting); /* the scenario's, or else its file's */
void rp_describe_charts(const struct setting *setting, json_t *board);
