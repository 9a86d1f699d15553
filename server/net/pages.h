/* pages.h: what the port has at each path: the browser board, from server/web/. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

struct web_page {
    const char *type; /* for Content-Type */
    const char *text; /* ends in a NUL that `size` does not count */
    size_t size;
};

/* False if the path has nothing. */
bool web_page_at(const char *path, struct web_page *out);
