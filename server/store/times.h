/* times.h: the running time (see match/timekeeper.h), and the clocks that go by it. */
#pragma once

#include "store/matches.h"

int64_t store_read_running_time(struct store *store);
void store_set_running_time(struct store *store, int64_t time);

/* `due` is when the match next needs looking at, or 0. */
void store_set_clock(struct store *store, match_id match, const json_t *state, int64_t due);
void store_put_off_clock(struct store *store, const char *code, int64_t due);

/* Whether any clock is running or any notice is queued. */
bool store_needs_time(struct store *store);

/* The codes of the first matches that are due. Returns a new ref to an array. */
json_t *store_find_due_matches(struct store *store, int64_t now, int64_t most);
