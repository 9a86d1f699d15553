/* seating.h: getting into a match, for the subcommands and the lobby alike. */
#pragma once

#include "client-cli/invocation.h"

/* Steals `terms`, the parameters of `create` but for the salt. With --play, goes on to play. */
enum exit_code seating_create(struct invocation *call, json_t *terms);

/* The same for an invitation, which also chooses the server if there is no connection yet. */
enum exit_code seating_join(struct invocation *call, const char *pasted);

enum exit_code seating_enter(const struct invocation *call, const char *match, bool only_watching);

/* With --play, enters; else says how to. */
enum exit_code seating_go_on(const struct invocation *call, const char *match, bool only_watching);
