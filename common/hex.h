/* hex.h: the geometry of a board of flat-topped hexes that stand in columns. Rows and columns
 * count from 1 at the top left, whatever a game calls them. */
#pragma once

struct hex {
    int row;
    int column;
};

/* Which columns sit half a hex lower than their neighbours. */
enum hex_shift { EVEN_COLUMNS_LOWER, ODD_COLUMNS_LOWER };

/* Clockwise. */
enum hex_side { HEX_N, HEX_NE, HEX_SE, HEX_S, HEX_SW, HEX_NW, HEX_SIDES };

static inline enum hex_side hex_opposite(enum hex_side side)
{
    return (side + HEX_SIDES / 2) % HEX_SIDES;
}

/* How far down the board its centre lies, in half hexes. */
int hex_depth(enum hex_shift shift, struct hex hex);

struct hex hex_toward(enum hex_shift shift, struct hex from, enum hex_side side);

/* HEX_SIDES if they are not neighbours. */
enum hex_side hex_side_between(enum hex_shift shift, struct hex from, struct hex to);

int hex_distance(enum hex_shift shift, struct hex a, struct hex b);
