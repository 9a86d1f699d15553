/* record.h: a match's exported record, read from a file and left exactly as it is. */
#pragma once

#include <jansson.h>

/* Returns a new ref, or NULL after printing why. */
json_t *record_read(const char *path);
