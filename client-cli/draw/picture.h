/* picture.h: a rectangle of coloured characters, on which a map of any geometry is painted. */
#pragma once

#include "client-cli/terminal/screen.h"

#define BLACK COLOUR(0x000000)
#define WHITE COLOUR(0xFFFFFF)
#define PARCHMENT COLOUR(0xF2E8C9)
#define HIGHLIGHT COLOUR(0xFFE95C)

#define OPEN_GROUND '.' /* the symbol of the terrain that is a map's background */
#define OFFERED_SIGN '*'

enum link_arm { ARM_NORTH = 1, ARM_EAST = 2, ARM_SOUTH = 4, ARM_WEST = 8 };

struct cell {
    char glyph[8]; /* "" for blank; one character, with any accents that follow it */
    unsigned arms; /* of the link that runs through it */
    struct look look;
    bool is_taken; /* by what must not be written over */
    bool is_wide;  /* two columns, the second being the next cell */
    bool is_tail;  /* the right half of a wide character, for which nothing is printed */
};

struct picture {
    int width;
    int height;
    struct cell *cells; /* the caller frees them */
};

struct picture picture_new(int width, int height);

/* Beyond the edges this is a spare cell that is never printed, so painters need not clip. */
struct cell *picture_at(const struct picture *picture, int x, int y);

/* Fills at most `room` cells from (x, y), and returns how many. A look with no paper keeps
 * that of each cell. */
int picture_write(const struct picture *picture, int x, int y, int room, const char *text,
                  struct look look);

/* Blanks what is left of any wide character that was half written over, and without UTF-8 puts
 * ASCII for the rest. */
void picture_finish(const struct picture *picture);

/* One line of it, without ending the line. */
void picture_put_line(const struct picture *picture, int y);
void cells_put(const struct cell *cells, size_t count);

void cell_set_glyph(struct cell *cell, const char *glyph);
void cell_set_symbol(struct cell *cell, int symbol);

/* Gives it a paper, and an ink that shows quietly on that. */
void cell_tint(struct cell *cell, colour paper);

/* Writes the symbol of an entry of the legend in its colour, keeping the paper. */
void cell_stamp(struct cell *cell, const json_t *legend_entry);

/* Adds an arm to the line that runs through it. */
void cell_add_arm(struct cell *cell, unsigned arm, colour ink);
const char *link_glyph(unsigned arms);

int legend_symbol(const json_t *legend_entry);
colour legend_colour(const json_t *legend_entry, colour fallback);
