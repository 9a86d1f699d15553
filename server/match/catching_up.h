/* catching_up.h: how far each player has read, and a short account of the rest. */
#pragma once

#include "match/match.h"

/* The result of `catchup`, as a new ref; else NULL. Only his own audience has a bookmark. */
json_t *catch_up(const struct match *match, const struct member *player, enum audience audience,
                 struct failure *failure);

/* Moves his bookmark on: never back, nor beyond what there is. */
void catch_up_note_read(struct match *match, struct member *player, struct bookmark read);
