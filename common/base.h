/* base.h: small things that every layer uses. Running out of memory ends the process: the
 * journal makes a restart safe, which limping on would not be. */
#pragma once

#include <stddef.h>

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define PRINTF_LIKE(format_at, arguments_at) \
    __attribute__((format(printf, format_at, arguments_at)))

/* Zeroed. None of these returns NULL. */
void *must_alloc(size_t count, size_t size) __attribute__((returns_nonnull));
void *must_resize(void *block, size_t count, size_t size) __attribute__((returns_nonnull));
char *must_copy(const char *text) __attribute__((returns_nonnull));

/* Call first in main: starts libsodium, and makes jansson's allocations never fail. */
void base_init(void);
