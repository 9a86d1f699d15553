/* replay.h: `sandtable replay`, for the lobby too. */
#pragma once

#include "client-cli/invocation.h"

/* Of a match on the connected server. */
enum exit_code replay_match(const struct invocation *call, const char *match);
