#include "common/square.h"

#include <stdlib.h>

struct square square_toward(struct square from, enum direction direction)
{
    static const struct square offsets[DIRECTIONS] = {
        { -1, 0 }, { -1, 1 }, { 0, 1 }, { 1, 1 }, { 1, 0 }, { 1, -1 }, { 0, -1 }, { -1, -1 },
    };
    return (struct square){ from.row + offsets[direction].row,
                            from.column + offsets[direction].column };
}

enum direction square_direction(struct square from, struct square to)
{
    static const enum direction directions[3][3] = {
        { NORTH_WEST, NORTH, NORTH_EAST },
        { WEST, DIRECTIONS, EAST },
        { SOUTH_WEST, SOUTH, SOUTH_EAST },
    };
    if (square_distance(from, to) > 1)
        return DIRECTIONS;
    return directions[to.row - from.row + 1][to.column - from.column + 1];
}

int square_distance(struct square a, struct square b)
{
    int rows = abs(a.row - b.row);
    int columns = abs(a.column - b.column);
    return rows > columns ? rows : columns;
}

/* Returns where the number ends, or NULL if there is none. */
static const char *read_coordinate(const char *text, int *out)
{
    enum { LARGEST = 9999 };
    char *end = NULL;
    long number = strtol(text, &end, 10);
    if (end == text || number < 0 || number > LARGEST)
        return NULL;
    *out = (int)number;
    return end;
}

bool square_parse(const char *text, char separator, struct square *out)
{
    const char *rest = text ? read_coordinate(text, &out->row) : NULL;
    if (!rest || *rest != separator)
        return false;
    rest = read_coordinate(rest + 1, &out->column);
    return rest && !*rest;
}
