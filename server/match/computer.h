/* computer.h: a match's computer players, who give their orders as anyone else does. */
#pragma once

#include "match/match.h"

bool computer_is_awaited(const struct match *match);

/* Sets a computer player thinking if one is waited for, and stops a thought or a hint whose
 * question has gone. Call it when the match's steps are on disk. */
void computer_prompt(struct match *match);

/* For when the table is about to go. */
void computer_forget(struct match *match);
