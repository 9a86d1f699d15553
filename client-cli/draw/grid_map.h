/* grid_map.h: prints a part of a board of squares or hexes, with its rows' and columns' labels. */
#pragma once

#include "client-cli/draw/sheet.h"

/* The size of a place on this terminal, and how many columns of them fit across it. */
struct extent grid_map_pitch(const struct atlas *atlas);
int grid_map_columns(const struct atlas *atlas);

/* `offered` is an array of places to mark, or NULL. */
void grid_map_print(const struct scene *scene, const struct atlas *atlas, struct map_frame frame,
                    const json_t *offered);

/* All of it, in at most `lines`. */
void grid_map_print_overview(const struct scene *scene, const struct atlas *atlas, int lines);
