/* canvas.h: a board of squares painted as characters.
 *
 * A square is three characters and a gutter to their right, which carries rivers and the diagonal
 * step of a road. A roomy canvas has a gutter line below each row as well; a compact one underlines
 * the square instead. Without colour, the first side is in capitals and the other in small letters.
 */
#pragma once

#include "client-cli/draw/frame.h"
#include "client-cli/draw/picture.h"

enum { SQUARE_FACE = 3, SQUARE_WIDTH = SQUARE_FACE + 1 };

struct canvas {
    const struct scene *scene;
    struct map_frame bounds;
    int square_height; /* 1 if compact, 2 if roomy */
    struct cell *cells;
};

/* `offered` is an array of places to mark, or NULL. The caller frees `cells`. */
struct canvas canvas_paint(const struct scene *scene, int square_height, const json_t *offered);

/* The cell `down` lines and `across` characters into a square, which must be within the bounds. */
struct cell *canvas_cell(const struct canvas *canvas, struct grid_point square, int down,
                         int across);

/* What the legend shows, too. */
const char *canvas_crossing_glyph(void);
struct cell canvas_border(const json_t *legend_entry, bool upright, bool compact);
void canvas_terrain(const json_t *legend_entry, struct cell face[SQUARE_FACE]);
void canvas_region(const struct scene *scene, const char *side, struct cell face[SQUARE_FACE]);
void canvas_piece(const struct scene *scene, const json_t *piece, struct cell face[SQUARE_WIDTH]);
