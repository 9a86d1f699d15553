/* seating.h: moving and removing players, the computer's seats, and the start of a held match.
 * Each change is a step, or fails and changes nothing. A `side` may be NULL. */
#pragma once

#include "match/seats.h"

/* `player` has a seat on a side. */
bool seating_move(struct match *match, account_id actor, struct member *player, const char *side,
                  const char *role, struct failure *failure);
bool seating_remove(struct match *match, account_id actor, struct member *player,
                    struct failure *failure);

/* `level` is the name of one, or "none" to take the seat back. */
bool seating_set_computer(struct match *match, const struct member *actor, const char *side,
                          const char *role, const char *level, struct failure *failure);

bool seating_set_ready(struct match *match, struct member *player, bool ready,
                       struct failure *failure);
bool seating_start(struct match *match, const struct member *actor, struct failure *failure);
