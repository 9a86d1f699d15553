/* identity.h: who the user is on the connected server. */
#pragma once

#include "client-cli/invocation.h"

/* Makes sure of a login: the one that --name asks for, the saved one or, on a terminal, one that
 * it asks for. Prints what to do if it returns false. */
bool identity_require(const struct invocation *call);
