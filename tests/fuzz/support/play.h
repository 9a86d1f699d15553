/* play.h: positions to start from, and a little play to see whether a table can be trusted. */
#pragma once

#include "engine/sandbox.h"
#include "tests/fuzz/support/feed.h"

enum { MOST_MOMENTS = 400 };

/* From a match between computer players. */
struct moment {
    struct sandbox_terms terms; /* with the position */
    const struct sandbox *sandbox;
    json_t *snapshot;
};

struct moments {
    size_t count;
    struct moment at[MOST_MOMENTS];
};

/* Adds a moment for each kind of question that comes up in a few of the game's scenarios. */
void moments_gather(struct moments *moments, const struct game *game);

/* Lets the computer give a few orders, and reads all that a player could. */
void play_a_little(struct table *table, struct feed *feed);
