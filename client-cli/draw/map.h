/* map.h: prints a board of any geometry, fitted to the terminal. */
#pragma once

#include "client-cli/draw/scene.h"

enum map_extent {
    MAP_PART,
    MAP_WHOLE,    /* however many screens it takes */
    MAP_OVERVIEW, /* all of it on one screen, with less detail */
};

struct map_request {
    const json_t *focus;   /* places to keep in sight, or NULL */
    const json_t *offered; /* places to mark, or NULL */
    bool centred;          /* on the focus, wherever the other pieces are */
    int lines_below;       /* how many lines will follow, and should fit on the screen with it */
    enum map_extent extent;
    struct grid_point pan; /* which way to move on from the focus: each part is -1, 0 or 1 */
};

/* Reads "all", "overview", a point of the compass, or nothing, into a request. One that pans is
 * `centred`, and wants the middle of the last map for its focus. False for any other words. */
bool map_read_view(const char *typed, struct map_request *request);

/* On a grid, a last line tells of the marks, or else the player's pieces, that are out of the
 * picture. Returns the place in the middle of a part, borrowed from the board; else NULL. */
const char *map_print(const struct scene *scene, struct map_request request);

/* With more `lines_below` than this, even the smallest map loses its top. */
int map_most_lines_below(void);
