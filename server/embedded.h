/* embedded.h: files built into the server (game data, SQL migrations and the browser board), so
 * that it runs without its source tree. scripts/embed.sh writes the table. */
#pragma once

#include <stddef.h>

struct embedded_file {
    const char *path; /* from the project's root, such as "schema/migrations/001-first.sql" */
    const char *text; /* ends in a NUL that `size` does not count */
    size_t size;
};

/* Sorted by path; the last entry's path is NULL. */
extern const struct embedded_file embedded_files[];
