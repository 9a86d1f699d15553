/* turns.h: telling a player that the match has begun to wait for him. */
#pragma once

#include "match/match.h"

/* After loading: whoever is waited for has been told. */
void turns_resume(struct match *match);

/* After every step. `sender` names the seat whose order made it, or is NULL. */
void turns_note_step(struct match *match, const char *sender);

/* Once standing orders have had their say. The notices wait for the match's last write. */
void turns_announce(struct match *match);

/* These two go by what was last announced or resumed. NO_SIDE if nothing waits for him. */
side_id turns_side_awaiting(const struct member *member);

/* The names of those who are waited for. Returns a new ref. */
json_t *turns_list_awaited(const struct match *match);
