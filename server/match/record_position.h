/* record_position.h: a position file for `referee` that holds one step of a match, for a bug
 * report. Nothing in it, or in a refusal, depends on what its audience did not know. */
#pragma once

#include "engine/ids.h"
#include "engine/verdict.h"

#include <jansson.h>

struct position_request {
    enum audience audience;
    int64_t step; /* a seq of that audience's history */
    bool is_over; /* so that the other side's orders are no longer secret */
};

/* `record` has the steps and the game data, and at least that audience's history. Returns a new ref
 * to the result of `position`, or NULL. */
json_t *record_position(const json_t *record, struct position_request request, struct verdict *why);
