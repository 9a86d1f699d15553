/* atlas.h: a board's geometry, read once so that painting need not search for it. */
#pragma once

#include "client-cli/draw/frame.h"
#include "client-cli/draw/outline.h"
#include "common/hex.h"

enum board_shape { BOARD_UNDRAWABLE, BOARD_OF_SQUARES, BOARD_OF_HEXES, BOARD_OF_AREAS };

/* It borrows from the board. */
struct atlas {
    json_t *board;
    enum board_shape shape;
    struct map_frame bounds; /* of a grid */
    const char **ids;        /* of a grid, row by row */
    enum hex_shift shift;
    struct outlines outlines;
    double unit; /* the width of a middling area */
};

struct atlas atlas_read(json_t *board);
void atlas_free(struct atlas atlas);

/* NULL where the grid has no place. */
const char *atlas_at(const struct atlas *atlas, struct grid_point point);

enum board_axis { BOARD_ROWS, BOARD_COLUMNS };
enum { AXIS_LABEL_SIZE = 16 };

/* What a row or column is called: its label, or else its number. Returns `out`. */
const char *atlas_label(const struct atlas *atlas, enum board_axis axis, int number,
                        char out[AXIS_LABEL_SIZE]);

/* The width of the rows' labels, and a space. */
int atlas_margin(const struct atlas *atlas);
