/* ground.h: how a place looks under its pieces, whatever its shape. */
#pragma once

#include "client-cli/draw/picture.h"
#include "client-cli/draw/scene.h"

enum { MOST_SIGNS = 8 };

/* Single characters that say something of a place. */
struct signs {
    struct cell cells[MOST_SIGNS]; /* with no paper */
    int count;
};

/* Its terrain's colour, tinted by the side that holds it. */
colour ground_paper(const struct scene *scene, const char *place);

/* The same paper within a region that is in force for `side`. */
colour ground_wash(const struct scene *scene, colour paper, const char *side);

/* By place, the side of the region in force there. Returns a new ref. */
json_t *ground_regions(const struct scene *scene);

/* Its terrain, unless that is open ground, and its features. */
struct signs ground_signs(const struct scene *scene, const char *place);

/* What play has put there: the side's plans first, then the game's marks. */
struct signs ground_marks(const struct scene *scene, const char *place);

void signs_add(struct signs *signs, int symbol, colour ink);
void signs_join(struct signs *signs, struct signs more);
void sign_write(struct cell *cell, const struct cell *sign);

/* Calls `paint` for each border of the board, and then for each that the view marks. */
typedef void edge_painter(const void *context, const char *a, const char *b,
                          const json_t *legend_entry);
void ground_each_border(const struct scene *scene, edge_painter *paint, const void *context);
void ground_each_link(const struct scene *scene, edge_painter *paint, const void *context);
