/* loading.h: reading a match back from the store, and dropping what was read. */
#pragma once

#include "match/match.h"

struct visitor {
    account_id account;
    bool invited;
};

/* Loads the match with this code, unless it is loaded already. LOOKUP_MISSING too if it is closed
 * to the visitor. A failure is logged. */
enum lookup match_load_for(struct match *match, struct visitor visitor);

void match_unload(struct match *match);

bool match_read_clock(const struct match_row *row, struct clock *out);

/* Whether a stored match loads, and its game's invariants hold. It writes nothing. */
bool match_examine(struct store *store, struct shelf *shelf, const char *code, struct verdict *why);
