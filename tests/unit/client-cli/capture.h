/* capture.h: what the client prints, as a string. */
#pragma once

#include "client-cli/terminal/screen.h"

/* Opens the screen as `setup` says, but onto memory. */
void capture_screen(struct screen_setup setup);

/* All that was printed since. It lasts until the next capture. */
const char *captured_screen(void);
