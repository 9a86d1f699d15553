/* hook.h: runs a command of the user's own about a notice. The shell is given his words exactly as
 * he wrote them; what came from the server reaches it only as data. */
#pragma once

#include <jansson.h>
#include <stdbool.h>

/* The notice is a line of JSON on the command's standard input, and its fields are the variables
 * SANDTABLE_MATCH and so on. Waits for the end, and prints what went wrong if it returns false.
 * If `aside`, what the command prints goes to standard error. */
bool hook_run(const char *command, const json_t *notice, bool aside);
