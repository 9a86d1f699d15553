/* computer.h: a match's computer players, whose orders go the same way as anyone's. */
#pragma once

#include "match/match.h"

/* The computer player that the match waits for, or NULL. */
const struct member *computer_awaited(const struct match *match);

/* Has that player think of its next order, unless one is thinking already. */
void computer_prompt(struct match *match);
