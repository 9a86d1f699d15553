#include "client-cli/draw/area_window.h"

#include <math.h>

#define OUTLINED_LINES 3.2 /* with fewer, outlines leave no room for what is in them */
#define EDGE_INSET 0.49    /* of a cell */
#define ROUNDING 0.001

struct axis {
    double origin;
    int cells;
};

/* One axis of a window on the board, which runs from `start` to `end`. The board's edges fall in
 * the first cell and the last, where their lines are drawn. */
static struct axis fit_axis(double start, double end, double middle, double scale, int cells)
{
    double needed = round((end - start) * scale) + 1;
    struct axis axis = { .cells = needed < cells ? (int)needed : cells };
    double last = end - (axis.cells - EDGE_INSET) / scale;
    axis.origin =
        fmax(fmin(middle - axis.cells / scale / 2, last), start - (1 - EDGE_INSET) / scale);
    return axis;
}

struct point areas_scale_for(const struct atlas *atlas, struct box box, struct extent room)
{
    struct point size = box_size(box);
    return (struct point){ fmin(CLOSE_AREAS.x / atlas->unit, fmax(room.width - 1, 1) / size.x),
                           fmin(CLOSE_AREAS.y / atlas->unit, fmax(room.height - 1, 1) / size.y) };
}

struct area_window areas_window(const struct atlas *atlas, struct point middle, struct point scale,
                                struct extent room)
{
    struct box board = atlas->outlines.box;
    struct axis x = fit_axis(board.least.x, board.most.x, middle.x, scale.x, room.width);
    struct axis y = fit_axis(board.least.y, board.most.y, middle.y, scale.y, room.height);
    struct point span = { scale.x * atlas->unit + ROUNDING, scale.y * atlas->unit + ROUNDING };
    return (struct area_window){ { x.origin, y.origin },
                                 scale,
                                 x.cells,
                                 y.cells,
                                 .terse = span.x < LEGIBLE_AREAS.x || span.y < LEGIBLE_AREAS.y,
                                 .bare = span.y < OUTLINED_LINES };
}
