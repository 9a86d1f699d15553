/* identity.h: who the user is on the connected server. */
#pragma once

#include "client-cli/invocation.h"

/* Makes sure of a login: the one that --name asks for, the saved one or, on a terminal, one that
 * it asks for. Prints what to do if it returns false. */
bool identity_require(const struct invocation *call);

/* The same if a login is `needed` or named. Here --name only picks a saved login, for this one
 * command: a slip of the finger registers nobody. */
bool identity_check(const struct invocation *call, bool needed);

/* By a saved token, else by registering, else by the password, which is "" for none. Asks nothing,
 * and prints why if it returns false. */
bool identity_sign_in(const struct invocation *call, const char *name, const char *password);
