/* deadlines.h: keeps a match's clock in step with its table, and acts when it runs out. Orders and
 * deadlines are both dealt with on the loop, so whichever comes first is the one outcome. */
#pragma once

#include "match/match.h"

/* After each step, in the same batch. `attended` says that a person's order made it. */
void deadlines_follow_step(struct match *match, bool attended);

/* Applies the deadlines that have passed, and gives the warnings that are due. Returns whether
 * the time of `side` had run out. */
bool deadlines_enforce(struct match *match, side_id side);

/* The same for the stored matches that are due, whether or not they are in memory. */
void deadlines_patrol(struct hall *hall);

/* The protocol's `clock`, as a new ref; NULL if the match has none. */
json_t *deadlines_show(const struct match *match);
