#include "common/base.h"

#include <jansson.h>
#include <sodium.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *present(void *block)
{
    if (!block) {
        fputs("out of memory\n", stderr);
        abort();
    }
    return block;
}

void *must_alloc(size_t count, size_t size)
{
    return present(calloc(count ? count : 1, size ? size : 1));
}

void *must_resize(void *block, size_t count, size_t size)
{
    if (size && count > SIZE_MAX / size)
        return present(NULL);
    size_t bytes = count * size;
    return present(realloc(block, bytes ? bytes : 1));
}

char *must_copy(const char *text)
{
    return present(strdup(text));
}

static void *alloc_for_jansson(size_t size)
{
    return present(malloc(size ? size : 1));
}

void base_init(void)
{
    if (sodium_init() < 0) {
        fputs("libsodium cannot start\n", stderr);
        abort();
    }
    json_set_alloc_funcs(alloc_for_jansson, free);
    json_object_seed(0); /* now, while there is one thread */
}
