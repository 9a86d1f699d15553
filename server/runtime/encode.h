/* encode.h: JSON as text, the one way in which the server sends and stores it. The caller frees
 * what these return. */
#pragma once

#include <jansson.h>

char *encode_json(const json_t *value);

/* The same, and releases the reference. */
char *encode_json_new(json_t *value);

/* An object with those three members. */
char *encode_diff(json_int_t seq, const json_t *patch, const json_t *events);

/* The parts, which end with NULL, one after another. */
char *encode_joined(const char *const *parts);

#define PARTS(...) ((const char *const[]){ __VA_ARGS__, NULL })
