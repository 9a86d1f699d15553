/* hints.h: the orders that people ask `general` to suggest. A match has one worked out at a time,
 * so asking for many takes no more of the computer's time from other matches. */
#pragma once

#include "match/match.h"

/* `give` is called once, on a later turn of the loop: with NULL if the server is stopping or the
 * side's question has changed. The sender must be waited for. */
void hints_ask(struct match *match, struct sender sender,
               void (*give)(void *context, const struct advice *advice), void *context);

/* Stops the one that is being worked out, if its question has gone. */
void hints_review(struct match *match);
