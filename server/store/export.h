/* export.h: reading a match's whole journal as the text of a record, away from the event loop. */
#pragma once

#include "store/matches.h"

#include <stdio.h>

struct export_plan {
    const char *database; /* see store_path */
    match_id match;
    int64_t last_step;                     /* which must be on disk; later ones are left out */
    const char *audiences[AUDIENCE_COUNT]; /* the names of those whose histories are wanted */
    bool with_steps;                       /* and the game data. The steps are secret */
    long most_bytes;
};

enum export_outcome { EXPORT_WRITTEN, EXPORT_TOO_LARGE, EXPORT_UNREADABLE };

/* Good until the store is closed. */
const char *store_path(struct store *store);

/* Writes the members `histories` and, if wanted, `data` and `steps`, with no brace round them. It
 * opens a connection of its own, so any thread may call it. */
enum export_outcome store_export(const struct export_plan *plan, FILE *out);
