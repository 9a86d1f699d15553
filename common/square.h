/* square.h: the geometry of a board of squares, named ROW-COLUMN from 1-1 at the top left. */
#pragma once

#include <stdbool.h>

struct square {
    int row;
    int column;
};

/* Clockwise, so that the diagonals are the odd ones. */
enum direction {
    NORTH,
    NORTH_EAST,
    EAST,
    SOUTH_EAST,
    SOUTH,
    SOUTH_WEST,
    WEST,
    NORTH_WEST,
    DIRECTIONS, /* their number, and "not a neighbour" */
};

static inline bool is_diagonal(enum direction direction)
{
    return direction % 2;
}

/* Turned clockwise by this many eighths of a circle. */
static inline enum direction turned(enum direction direction, unsigned eighths)
{
    return (direction + eighths) % DIRECTIONS;
}

struct square square_toward(struct square from, enum direction direction);
enum direction square_direction(struct square from, struct square to);

/* A diagonal counts as one. */
int square_distance(struct square a, struct square b);

/* Reads two numbers with `separator` between them, such as "15-8". */
bool square_parse(const char *text, char separator, struct square *out);
