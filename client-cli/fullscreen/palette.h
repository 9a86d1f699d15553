/* palette.h: a `struct look` in the colours that the terminal has. Only display.c uses it. */
#pragma once

#include "client-cli/terminal/screen.h"

/* Whether terminfo describes $TERM, and its cursor can be moved. */
bool palette_knows_terminal(void);

void palette_open(void);

/* Sets how curses draws from now on. */
void palette_use(struct look look);
