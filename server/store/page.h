/* page.h: a long numbered list, read a page at a time. */
#pragma once

#include "store/store.h"

#include <stddef.h>

struct page_request {
    int64_t after;
    size_t most_items;
    size_t most_bytes; /* a page ends with the item that passes this */
};

struct page {
    char *items;  /* an encoded array; the caller frees it */
    int64_t next; /* what to ask for next as `after`; 0 at the end */
};
