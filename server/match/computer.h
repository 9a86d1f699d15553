/* computer.h: a match's computer players, whose orders go the same way as anyone's. They think one
 * at a time, by turns. */
#pragma once

#include "match/match.h"

bool computer_is_awaited(const struct match *match);

/* Has the next that is due think of an order, unless one is thinking already. */
void computer_prompt(struct match *match);
