/* hexes.h: a window on a board of flat-topped hexes, printed with its axis labels.
 *
 * A hex is two lines. The upper has its pieces, or else its name. The lower, which is also its
 * southern side, has terrain at the left and marks at the right. A border takes the place of the
 * side that it runs along. */
#pragma once

#include "client-cli/draw/frame.h"

enum { HEX_FACE = 5, HEX_PITCH = HEX_FACE + 1, HEX_LINES = 2 };

/* How many columns of hexes fit across the terminal. */
int hexes_columns(const struct scene *scene);

/* `offered` is an array of places to mark, or NULL. */
void hexes_print(const struct scene *scene, struct map_frame frame, const json_t *offered);

/* One kind of link is a thin line, and the others are their symbols. */
bool hexes_link_is_line(const struct scene *scene, const json_t *legend_entry);
