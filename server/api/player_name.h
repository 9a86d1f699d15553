/* player_name.h: which names an account may have, and which count as the same. */
#pragma once

#include "engine/table.h"
#include "match/failure.h"

/* Writes the name in lower case, or says why no account may have it. */
bool player_name_fold(const char *name, char folded[PLAYER_NAME_SIZE], struct failure *failure);
