/* json.h: reading and comparing JSON in tests. */
#pragma once

#include <jansson.h>

/* Parses JSON written with ' for ". Returns a new ref. */
json_t *json_from(const char *text);

/* The value at a path such as "pieces/r1arm/at", or NULL. Borrowed. */
json_t *json_at(const json_t *root, const char *path);

/* The string there; "" if there is none. */
const char *json_text_at(const json_t *root, const char *path);

/* Fails, showing where they first part, unless both are written as the same bytes. NULL is the
 * same only as NULL. */
void assert_same_bytes(const json_t *a, const json_t *b, const char *context);

/* Fails unless the value equals `expected`, which is as for json_from. */
void assert_json_is(const json_t *value, const char *expected);
