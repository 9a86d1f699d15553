/* trail.h: the positions that a takeback can return to.
 *
 * Each order that the public saw leaves a mark, which gathers the former value of every field that
 * has changed from then until the next mark. Secret steps leave no mark, so the number of marks,
 * and all that is said of them, is public. The trail is a JSON array, the latest mark last, in the
 * form in which a snapshot keeps it. A mark is replaced and never changed, so it may be shared. */
#pragma once

#include "engine/table.h"

/* Of both sides together. Beyond these the oldest is forgotten. */
enum { MOST_MARKS = 60 };

/* Does what the step's record says under "trail": {"mark": SIDE} adds a mark, {"keep": N} forgets
 * all but the first N, and {"drop": N} joins the Nth, whose order was undone, to the one before. */
void trail_follow(json_t *trail, const struct step *step);

/* Marks count from 1. These give 0 if there is no such mark. `nth` is 1 for the side's latest. */
size_t trail_mark_of_side(const json_t *trail, const char *side, int nth);
size_t trail_mark_of_player(const json_t *trail, const char *side, const char *player);

/* What the public was first told of the mark's order. Borrowed. */
const char *trail_news(const json_t *trail, size_t mark);

/* Returns the state to just before the mark's order. False if a stored name cannot be read. */
bool trail_rewind(const json_t *trail, size_t mark, const struct setting *setting, void *state);
