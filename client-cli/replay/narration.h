/* narration.h: the line interface to a replay. */
#pragma once

#include "client-cli/replay/reel.h"
#include "common/version.h"

/* Takes commands until the input ends. Input that has none gets the whole story. */
enum exit_code narration_run(struct reel *reel);
