/* hexes.h: a board of flat-topped hexes painted as characters.
 *
 * A hex is two lines, or four close up. It has its pieces, or else its name; its last line, which
 * is also its southern side, has terrain at the left and marks at the right. A border takes the
 * place of the side that it runs along. */
#pragma once

#include "client-cli/draw/sheet.h"

enum { HEX_FACE = 5, HEX_PITCH = HEX_FACE + 1, HEX_LINES = 2 };

#define SMALL_HEXES ((struct extent){ HEX_PITCH, HEX_LINES })
#define CLOSE_HEXES ((struct extent){ HEX_PITCH + 3, 2 * HEX_LINES })
#define REGION_SIGN '&'

void hexes_paint(struct sheet *sheet);
struct extent hexes_extent(const struct sheet *sheet);

/* What lies between its northern and southern sides, the second included. */
struct rect hexes_face(const struct sheet *sheet, struct grid_point hex);

/* One kind of link is a thin line, and the others are their symbols. */
bool hexes_link_is_line(const struct scene *scene, const json_t *legend_entry);
