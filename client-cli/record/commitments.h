/* commitments.h: what this client was promised of each match's dice, and the salt that it gave,
 * kept until `verify` wants them. They are lines of $XDG_CONFIG_HOME/sandtable/commitments:
 *
 *   MATCH COMMITMENT [SALT]
 *
 * Lines are only added, so a server that later shows another commitment cannot efface the first. */
#pragma once

#include <jansson.h>

/* `salt` is NULL if this client gave none that counts. Warns if it cannot be kept. */
void commitment_remember(const char *match, const char *commitment, const char *salt);

/* The same from a view. That of a finished match proves nothing, and is ignored. */
void commitment_remember_view(const char *match, const json_t *view);

/* Oldest first: each `commitment`, and `salt`, which may be "". Returns a new ref. */
json_t *commitments_recall(const char *match);
