/* queries.h: requests that are the same at the prompt and as subcommands. Each prints its result,
 * for people or as JSON, and returns it as a new ref; or NULL, with the cause in remote_failure. */
#pragma once

#include "client-cli/play/replica.h"

/* `number` may have the brackets in which it was cited. */
json_t *query_rule(struct remote *remote, const char *game, const char *number, bool json);

/* `key` is "match" or "invite". */
json_t *query_terms(struct remote *remote, const char *key, const char *value, bool json);

/* Prints a result of `terms` for people. */
void query_explain_terms(struct remote *remote, const json_t *terms);

json_t *query_hint(const struct replica *replica, bool json);
json_t *query_chat(const struct replica *replica, bool json);

/* `on` is NULL to ask without changing anything. */
json_t *query_notices(struct remote *remote, const bool *on, bool json);
