/* saving.h: writing JSON to a file that the user has named. */
#pragma once

#include <jansson.h>
#include <stdbool.h>

/* An ordinary file is replaced whole or not at all, and is then private: it may hold a side's
 * secrets. `layout` is jansson's flags. Prints what is wrong if it returns false. */
bool saving_write(const char *path, const json_t *json, size_t layout);
