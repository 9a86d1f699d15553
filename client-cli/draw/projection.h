/* projection.h: where every place of a board lies, in characters and lines, at one zoom. */
#pragma once

#include "client-cli/draw/area_window.h"

enum zoom {
    ZOOM_OVERVIEW, /* the whole board */
    ZOOM_NORMAL,
    ZOOM_CLOSE, /* more room for each place */
};

struct site {
    const char *place;
    struct rect rect;        /* of a grid's place, or in the middle of an area */
    struct grid_point point; /* on a grid */
};

struct projection {
    const struct atlas *atlas;
    enum zoom zoom;
    struct extent whole;
    struct extent pitch;       /* of a grid, except in an overview */
    struct area_window window; /* on all of a board of areas */
    struct site *sites;        /* the caller frees them */
    size_t count;
};

/* `room` is what the window has, to which an overview is fitted. */
struct projection projection_make(const struct atlas *atlas, enum zoom zoom, struct extent room);

/* Both return NULL if there is none. */
const struct site *projection_find(const struct projection *projection, const char *place);
const char *projection_place_at(const struct projection *projection, int x, int y);

/* Paints at least this part of the whole, and returns the part that the sheet then has. */
struct rect projection_paint(const struct projection *projection, struct sheet *sheet,
                             struct rect part);

/* How far its middle is from a cell, squared, a line counting as two characters. */
long site_distance(const struct site *site, int x, int y);
