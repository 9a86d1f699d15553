/* notation.h: the short forms in which a scenario writes hexes, hex sides, paths and turns.
 * A datum that is not given reads as nothing. */
#pragma once

#include "engine/datum.h"
#include "games/red-poppies/world.h"

enum { RP_PHRASE_SIZE = 2048 };

/* A datum's words, which spaces or commas part. Spaces around '-' and '/' do not count. */
struct rp_phrase {
    struct datum datum;
    char *rest;
    char text[RP_PHRASE_SIZE];
};

bool rp_phrase_open(struct rp_phrase *phrase, struct datum datum);
/* NULL when there are no more. */
const char *rp_phrase_next(struct rp_phrase *phrase);

/* Its index among `values`, which end with NULL, or NO_NAME. Letter case does not matter. */
int rp_word_among(const char *word, const char *const *values);
place_id rp_hex_written(const char *word); /* or NOWHERE */

struct rp_hex_list {
    struct rp_hexes set;
    place_id listed[RP_HEXES]; /* in the order written */
};

/* "E07, A05-I05, B02-D04, 7-9, G-I": hexes, blocks between two corners, rows and columns. */
bool rp_datum_hex_list(struct datum datum, struct rp_hex_list *out);
bool rp_datum_hexes(struct datum datum, struct rp_hexes *out);
/* As rp_datum_hexes, but there must be at least one. */
bool rp_datum_some_hexes(struct datum datum, struct rp_hexes *out);
/* "south" or "south D11-F11": an edge, and all or some of its hexes. */
bool rp_datum_edge(struct datum datum, enum rp_edge *edge, struct rp_hex_list *out);

/* "G03/F02, 6/7, E/F": marks those sides, or all between two rows or columns, as `crossing`. */
bool rp_datum_sides(struct datum datum, unsigned crossing, struct rp_map *map);
/* "E01-E11, F02-G03-G04, D01-north": marks the sides along each path and the edges that it runs
 * off, and adds its hexes to `hexes`. */
bool rp_datum_paths(struct datum datum, unsigned crossing, struct rp_map *map,
                    struct rp_hexes *hexes);

/* "1-3, 7" */
bool rp_datum_turns(struct datum datum, bool turns[RP_MAX_TURNS + 1]);
/* "tank, cavalry": at least one, as bits of enum rp_type. */
bool rp_datum_types(struct datum datum, unsigned *out);
