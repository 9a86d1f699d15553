/* editor.h: libedit, fed by the event loop. Only input.c uses it. The terminal is in libedit's mode
 * only while editor_read runs. */
#pragma once

#include "client-cli/terminal/input.h"

/* See input_read. */
char *editor_read(const struct input_hooks *hooks);
void editor_close(void);
