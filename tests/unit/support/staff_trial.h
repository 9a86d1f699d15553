/* staff_trial.h: what is asked of every game's `staff`, on the drill's table. */
#pragma once

#include "tests/unit/support/drill.h"

/* The staff plays the side for that many turns, against an enemy who gives every default. Some
 * piece must move, and none may end a turn where it had been two turns before, having left. */
#define DOES_NOT_SHUFFLE(side, turns) \
    drill_expect(__LINE__, "to and fro", staff_shuffles(side, turns).text, "")

/* The staff plays both sides to the end. Each order must be legal, and its reason a sentence. */
void staff_plays_out(void);

/* Those that went to and fro, such as "b16 47 48 47;". */
struct reading staff_shuffles(enum audience side, int turns);
