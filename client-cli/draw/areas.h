/* areas.h: a window on a board of areas, at any scale: their outlines, and in each as much as
 * fits of its number, name, marks and pieces. */
#pragma once

#include "client-cli/draw/outline.h"
#include "client-cli/draw/scene.h"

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

/* `offered` is an array of places to mark, or NULL. */
void areas_print(const struct scene *scene, const struct outlines *outlines,
                 struct area_window window, const json_t *offered);
