#include "common/hex.h"

#include <stdlib.h>

static const int across[HEX_SIDES] = { 0, 1, 1, 0, -1, -1 };
static const int down[HEX_SIDES] = { -2, -1, 1, 2, 1, -1 };

static int lowered(enum hex_shift shift, int column)
{
    return (column % 2 != 0) == (shift == ODD_COLUMNS_LOWER);
}

int hex_depth(enum hex_shift shift, struct hex hex)
{
    return 2 * hex.row + lowered(shift, hex.column);
}

struct hex hex_toward(enum hex_shift shift, struct hex from, enum hex_side side)
{
    int column = from.column + across[side];
    int depth = hex_depth(shift, from) + down[side];
    return (struct hex){ (depth - lowered(shift, column)) / 2, column };
}

enum hex_side hex_side_between(enum hex_shift shift, struct hex from, struct hex to)
{
    enum hex_side side = HEX_N;
    while (side < HEX_SIDES && (to.column - from.column != across[side] ||
                                hex_depth(shift, to) - hex_depth(shift, from) != down[side]))
        side++;
    return side;
}

int hex_distance(enum hex_shift shift, struct hex a, struct hex b)
{
    int columns = abs(a.column - b.column);
    int halves = abs(hex_depth(shift, a) - hex_depth(shift, b));
    return columns + (halves > columns ? (halves - columns) / 2 : 0);
}
