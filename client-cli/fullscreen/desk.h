/* desk.h: the full-screen interface to a match. It opens the display if that is not open yet. */
#pragma once

#include "client-cli/play/play.h"
#include "client-cli/replay/reel.h"

/* Returns when the user leaves. What it has to say then is printed, as by any command. */
enum exit_code desk_play(struct remote *remote, struct play_setup setup);

/* The same screen, stepped through a match's past. */
enum exit_code desk_replay(struct reel *reel);
