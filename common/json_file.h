/* json_file.h: JSON files that people edit, however their editor saved them. A byte-order mark and
 * spaces around a string are dropped, and 5.0 is read as 5. */
#pragma once

#include <jansson.h>

enum { LARGEST_JSON_FILE = 16 << 20 };

/* Each returns a new ref to an object, or NULL with a message that names the file and the line. */
json_t *json_file_read(const char *path, char *error, size_t error_size);
json_t *json_file_parse(const char *path, const char *bytes, size_t size, char *error,
                        size_t error_size);
