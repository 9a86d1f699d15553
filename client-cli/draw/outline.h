/* outline.h: the plane geometry of a board of areas. */
#pragma once

#include <jansson.h>
#include <stdbool.h>

struct point {
    double x;
    double y;
};

struct box {
    struct point least;
    struct point most;
};

struct outline {
    const char *place; /* borrowed from the board */
    struct point centre;
    struct box box;
    struct point *corners;
    size_t count;
};

struct outlines {
    struct outline *items;
    size_t count;
    struct box box; /* of them all */
};

/* Leaves out a place with fewer than three corners. */
struct outlines outlines_read(json_t *board);
void outlines_free(struct outlines outlines);

/* Both return NULL if there is none. */
const struct outline *outline_named(const struct outlines *outlines, const char *place);
const struct outline *outline_at(const struct outlines *outlines, struct point point);

/* The corner after corner `i`, where its edge ends. */
struct point outline_next(const struct outline *outline, size_t i);

/* Whether the edge from corner `i` of `outline` has `other` on its far side. */
bool outline_edge_meets(const struct outline *outline, size_t i, const struct outline *other);

/* Reads [x, y]. */
struct point point_read(const json_t *pair);

struct box box_union(struct box a, struct box b);
struct point box_size(struct box box);
struct point point_between(struct point a, struct point b);
