/* chat.h: a match's talk. Each channel has its own numbers, so that nobody can tell from a gap
 * that the other team has spoken. */
#pragma once

#include "match/match.h"

bool chat_load(struct match *match, struct verdict *why);

/* `to` is "all", "team" or "spectators", which is also where a spectator's "all" goes until the
 * match is over. The watchers hear the message once it is on disk. Returns the result of `say` as a
 * new ref, or NULL. */
json_t *chat_say(struct match *match, const struct account *speaker, const char *to,
                 const char *text, struct failure *failure);

bool chat_read(const struct match *match, account_id reader, const char *to,
               struct page_request request, struct page *out, struct failure *failure);
