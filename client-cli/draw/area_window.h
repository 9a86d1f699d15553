/* area_window.h: which part of a board of areas is shown, and at what scale. */
#pragma once

#include "client-cli/draw/sheet.h"

/* The characters and lines that a middling area spans: close up, and at the least for names and
 * labels. */
#define CLOSE_AREAS ((struct point){ 24, 6 })
#define LEGIBLE_AREAS ((struct point){ 17, 4.4 })

struct area_window {
    struct point origin; /* on the board, of its top left corner */
    struct point scale;  /* characters and lines to a unit of the board */
    int width;
    int height;
    bool terse; /* too small for names and labels: pieces are only counted */
    /* Smaller still: only the border between the sides' ground is drawn, and an area with pieces
     * has its own number in their brackets. */
    bool bare;
};

/* The closest scale, up to CLOSE_AREAS, at which a box of the board fits in `room`. */
struct point areas_scale_for(const struct atlas *atlas, struct box box, struct extent room);

/* As much as fits in `room` around a point of the board, without going beyond its edges. */
struct area_window areas_window(const struct atlas *atlas, struct point middle, struct point scale,
                                struct extent room);
