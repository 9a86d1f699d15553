/* canvas.h: a board of squares painted as characters.
 *
 * A square is a face and a gutter to its right, which carries rivers and the diagonal step of a
 * road. One of several lines has a gutter line below it as well; a compact one is underlined
 * instead. The first side is in capitals and the other in small letters. */
#pragma once

#include "client-cli/draw/sheet.h"

enum { SQUARE_FACE = 3, SQUARE_WIDTH = SQUARE_FACE + 1 };

#define COMPACT_SQUARES ((struct extent){ SQUARE_WIDTH, 1 })
#define ROOMY_SQUARES ((struct extent){ SQUARE_WIDTH, 2 })
#define CLOSE_SQUARES ((struct extent){ SQUARE_WIDTH + 2, 3 })

/* The picture begins with the gutter to the left of the frame. */
void canvas_paint(struct sheet *sheet);
struct extent canvas_extent(const struct sheet *sheet);
struct rect canvas_face(const struct sheet *sheet, struct grid_point square);

/* What the legend shows, too. */
const char *canvas_crossing_glyph(void);
struct cell canvas_border(const json_t *legend_entry, bool upright, bool compact);
void canvas_terrain(const json_t *legend_entry, struct cell face[SQUARE_FACE]);
void canvas_region(const struct scene *scene, const char *side, struct cell face[SQUARE_FACE]);
void canvas_piece(const struct scene *scene, const json_t *piece, struct cell face[SQUARE_WIDTH]);
