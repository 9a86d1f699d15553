/* overlays.h: what is picked out on a map, each in a way that needs no colour. Plan marks come from
 * the view itself. */
#pragma once

#include "client-cli/draw/ground.h"

/* All are borrowed, and any may be NULL. The arrays hold ids. */
struct overlays {
    const char *cursor;   /* a place */
    const json_t *lit;    /* places that may be chosen */
    const json_t *able;   /* pieces that may be chosen */
    const json_t *picked; /* pieces, or places, that have been */
    const json_t *route;  /* places, from where it starts */
    const json_t *trails; /* the last moves: an array of routes */
    const json_t *battle; /* places */
};

/* What the overlays say of one place or piece: any of these together. */
enum accent {
    ACCENT_CURSOR = 1,
    ACCENT_PICKED = 2,
    ACCENT_BATTLE = 4,
    ACCENT_ROUTE = 8,
    ACCENT_LIT = 16,
    ACCENT_ABLE = 32, /* of a place: such a piece is there */
    ACCENT_TRAIL = 64,
};

/* The overlays, indexed for painting. */
struct accents {
    json_t *places;   /* by id, its accents */
    json_t *pieces;   /* the same */
    json_t *headings; /* by place, the arrow by which a trail left it */
};

struct accents accents_gather(const struct scene *scene, const struct overlays *overlays);
void accents_free(struct accents accents);
unsigned accents_of_place(const struct accents *accents, const char *place);
unsigned accents_of_piece(const struct accents *accents, const json_t *piece);

/* What becomes of a place's paper, and of a piece's look. */
colour accent_paper(unsigned accents, colour paper);
struct look accent_piece_look(unsigned accents, struct look look);

/* Their signs, the most pressing first. `arrow` is a trail's, or "". */
struct signs accent_signs(unsigned accents, const char *arrow);

/* What stands to the left and right of a place for the most pressing of them. Returns that one, or
 * 0 if none has flanks. */
unsigned accent_flanks(unsigned accents, struct cell flanks[2]);
