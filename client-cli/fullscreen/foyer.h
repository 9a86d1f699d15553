/* foyer.h: the lobby on a full screen. */
#pragma once

#include "client-cli/invocation.h"

/* For a call that is connected. Returns when the user quits. */
enum exit_code foyer_run(struct invocation *call);
