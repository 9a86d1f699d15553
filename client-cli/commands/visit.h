/* visit.h: what every subcommand does first and last: pick the server, connect, report. */
#pragma once

#include "client-cli/invocation.h"
#include "common/base.h"

/* Sets call->remote, logged in if a saved login is good, or prints why not. The server is the
 * first of: --server, `address`, the one that `match` is remembered on, $SANDTABLE_SERVER, the
 * default. Both may be NULL. Does nothing if already connected. */
enum exit_code visit_connect(struct invocation *call, const char *address, const char *match);

/* The same for a command whose first word is a match, making sure of a login if `needs_login`. */
enum exit_code visit_match(struct invocation *call, bool needs_login);

/* The same for a command that is about no match, and needs a login. */
enum exit_code visit_as_player(struct invocation *call);

/* Notes the server of a match, unless it would be found anyway. */
void visit_remember(const struct invocation *call, const char *match);

/* Prints why the last call failed, and returns EXIT_FAILED. */
enum exit_code visit_fail(const struct invocation *call);

/* The same for a failure that the client finds itself, given one of the protocol's reasons. */
void visit_refuse(const struct invocation *call, const char *reason, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Like remote_call, but prints why it failed. */
json_t *visit_call(const struct invocation *call, const char *method, json_t *params);

/* Prints the value if --json was given, and says whether it did. */
bool visit_printed_json(const struct invocation *call, const json_t *value);
