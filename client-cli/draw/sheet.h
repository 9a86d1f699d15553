/* sheet.h: a part of a board as it is painted, with what the painters of every geometry share. */
#pragma once

#include "client-cli/draw/atlas.h"
#include "client-cli/draw/overlays.h"

/* Characters and lines. */
struct extent {
    int width;
    int height;
};

struct rect {
    int x;
    int y;
    int width;
    int height;
};

struct sheet {
    const struct scene *scene;
    const struct atlas *atlas;
    struct picture picture; /* made by the painter */
    struct map_frame frame; /* of a grid: the places to paint */
    struct extent pitch;    /* of a grid: from one place to the next */
    struct accents accents;
    json_t *stacks; /* as stacks_gather gives them, but with the picked pieces on top */
    json_t *regions;
    json_t *labels; /* where pieces were written: each `x`, `y`, `width` and `piece` */
};

struct sheet sheet_begin(const struct scene *scene, const struct atlas *atlas,
                         const struct overlays *overlays);
void sheet_free(struct sheet sheet);

typedef void place_painter(const struct sheet *sheet, const char *place, struct grid_point point);
void sheet_each_place(const struct sheet *sheet, place_painter *paint);

unsigned sheet_accents(const struct sheet *sheet, const char *place);

/* Its ground's, with that of any region in force and of its accents. */
colour sheet_paper(const struct sheet *sheet, const char *place);

/* The signs of its accents, and then its marks. */
struct signs sheet_marks(const struct sheet *sheet, const char *place);

/* Writes the flanks of the most pressing of the accents on either side of a line of `width` cells.
 * Returns the accents that remain. */
unsigned sheet_flank(const struct sheet *sheet, unsigned accents, int x, int y, int width);

void sheet_note_label(const struct sheet *sheet, struct rect at, const json_t *piece);

/* Writes what stack_text or stack_count gave, each label in the look of its piece. */
void sheet_write_stack(const struct sheet *sheet, struct rect at, const json_t *stack,
                       const char *text);

bool rect_holds(struct rect rect, int x, int y);
