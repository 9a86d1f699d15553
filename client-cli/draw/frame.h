/* frame.h: which part of a board to show when not all of it fits. */
#pragma once

#include "client-cli/draw/scene.h"

struct map_frame {
    int top;
    int left;
    int rows;
    int columns;
};

/* The smallest frame that holds these places (an array of ids), or every place if NULL. It has no
 * rows if there are none. */
struct map_frame frame_around(const struct scene *scene, const json_t *places);

bool frame_holds(struct map_frame frame, struct grid_point point);

/* The ids of the places in it, in the board's order. Returns a new ref. */
json_t *frame_places(const struct scene *scene, struct map_frame frame);

/* The place nearest its middle; NULL if the board has none. */
const char *frame_middle(const struct scene *scene, struct map_frame frame);

/* Moved most of its own size, as far as the board goes. Each part of `way` is -1, 0 or 1. */
struct map_frame frame_panned(const struct scene *scene, struct map_frame frame,
                              struct grid_point way);

/* At most `rows` by `columns` of the board. It holds the places in `focus` with a margin, or is
 * centred on them if it cannot or `centred` is set; within that, it shows as many pieces as it can.
 * Of a focus that is too large it holds the last place, where a path ends, or if `centred` as many
 * as it can. */
struct map_frame frame_choose(const struct scene *scene, int rows, int columns, const json_t *focus,
                              bool centred);
