/* computer.h: a match's computer players, who give their orders as anyone else does, and the hints
 * that people ask of them. */
#pragma once

#include "match/match.h"

bool computer_is_awaited(const struct match *match);

/* Sets a computer player thinking if one is waited for, and stops one whose question has gone.
 * Call it when the match's steps are on disk. */
void computer_prompt(struct match *match);

/* For when the table is about to go. */
void computer_forget(struct match *match);

/* `give` is called once, on a later turn of the loop: with NULL if the server is stopping or the
 * side's question has changed. The sender must be waited for. */
void computer_hint(struct match *match, struct sender sender,
                   void (*give)(void *context, const struct advice *advice), void *context);
