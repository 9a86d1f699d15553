/* canvas.h: a board of squares painted as characters.
 *
 * A square is three characters and a gutter to their right, which carries rivers and the diagonal
 * step of a road. A roomy canvas has a gutter line below each row as well; a compact one underlines
 * the square instead. Without colour, the first side is in capitals and the other in small letters.
 */
#pragma once

#include "client-cli/draw/frame.h"

enum { SQUARE_FACE = 3, SQUARE_WIDTH = SQUARE_FACE + 1 };

#define CANVAS_OFFERED '*'
#define CANVAS_HIDDEN '?'

enum link_arm { ARM_NORTH = 1, ARM_EAST = 2, ARM_SOUTH = 4, ARM_WEST = 8 };

struct canvas_cell {
    char glyph[8]; /* "" for blank */
    unsigned arms; /* of the link that runs through it */
    struct look look;
};

struct canvas {
    const struct scene *scene;
    struct map_frame bounds;
    int square_height; /* 1 if compact, 2 if roomy */
    struct canvas_cell *cells;
};

/* `offered` is an array of places to mark, or NULL. The caller frees `cells`. */
struct canvas canvas_paint(const struct scene *scene, int square_height, const json_t *offered);

/* The cell `down` lines and `across` characters into a square, which must be within the bounds. */
struct canvas_cell *canvas_cell(const struct canvas *canvas, struct grid_point square, int down,
                                int across);

/* What the legend shows, too. */
const char *canvas_link_glyph(unsigned arms);
const char *canvas_crossing_glyph(void);
struct canvas_cell canvas_border(const json_t *legend_entry, bool upright, bool compact);
void canvas_terrain(const json_t *legend_entry, struct canvas_cell face[SQUARE_FACE]);
void canvas_region(const struct scene *scene, const char *side,
                   struct canvas_cell face[SQUARE_FACE]);
void canvas_piece(const struct scene *scene, const json_t *piece,
                  struct canvas_cell face[SQUARE_WIDTH]);
void canvas_put(const struct canvas_cell *cells, size_t count);
