/* page.h: a long numbered list, read a page at a time. */
#pragma once

#include "store/store.h"

#include <jansson.h>

struct page_request {
    int64_t after;
    size_t most_items;
    size_t most_bytes; /* a page ends with the item that passes this */
};

struct page {
    json_t *items; /* an array; the caller releases it */
    int64_t next;  /* what to ask for next as `after`; 0 at the end */
};
