/* atlas.h: the real map, read from `board` as a client would, and ways to measure it. */
#pragma once

#include "common/square.h"
#include "tests/unit/games/tactics-ii/fixture.h"

enum { ROWS = 44, COLUMNS = 56, FOLD = 28, LINE_20 = 20, MAX_SQUARES = ROWS * COLUMNS };

/* A bit each, so that a set of them is a number. */
enum terrain_set {
    SEA = 1,
    CLEAR = 2,
    FOREST = 4,
    MOUNTAIN = 8,
    BEACH = 16,
    INLAND_CITY = 32,
    DOCK = 64,
    CITY = INLAND_CITY | DOCK,
    ROUGH = FOREST | MOUNTAIN,
    LAND = CLEAR | ROUGH | BEACH | CITY,
};

struct atlas_square {
    enum terrain_set terrain; /* none beyond the edge */
    const char *city;
    bool river[DIRECTIONS];
    bool road[DIRECTIONS];
    bool reached; /* by the last flood */
};

struct box {
    struct square first;
    struct square last;
};

static const struct box whole_map = { { 1, 1 }, { ROWS, COLUMNS } };

/* Declares `square`. */
#define EACH_SQUARE(box)                                                   \
    for (struct square square = (box).first; square.row <= (box).last.row; \
         square = next_in(box, square))

/* Opens the standard scenario. Call it first. */
void unfold_map(void);

struct square square_named(const char *name);
struct square square_listed(const json_t *object, const char *key, size_t index);
struct atlas_square *ground_at(struct square square);
struct atlas_square *ground_beside(struct square square, enum direction direction);

struct box box_of(const char *first, const char *last);
struct box box_around(struct square square, int distance);
bool is_in_box(struct box box, struct square square);
struct square next_in(struct box box, struct square square);
int count_terrain(struct box box, enum terrain_set terrain);

typedef bool passage(struct square from, enum direction direction);

/* Marks the squares that can be reached without leaving the box, and returns how many. */
int flood_from(const char *start, struct box box, passage *passes);
