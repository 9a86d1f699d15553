/* fields.h: forgiving reads of the server's JSON. What is missing or mistyped reads as empty, so a
 * server that is newer, or broken, cannot crash the client. Results are borrowed. */
#pragma once

#include <jansson.h>
#include <stdbool.h>

enum { SCALAR_TEXT_SIZE = 256 };

const char *field_text(const json_t *object, const char *key);
const char *item_text(const json_t *array, size_t index);
json_int_t field_number(const json_t *object, const char *key);
bool field_is(const json_t *object, const char *key, const char *text);

bool list_has_text(const json_t *array, const char *text);

/* The first object in `array` whose `key` is `text`, in any letter case; else NULL. */
json_t *list_find(const json_t *array, const char *key, const char *text);

/* A string, number or boolean as a person would type it. Returns `out`. */
const char *scalar_text(const json_t *value, char out[SCALAR_TEXT_SIZE]);

/* "a, b, c": the scalars in `array` or, given a `key`, that field of each object in it. */
void list_join(char *out, size_t size, const json_t *array, const char *key);

/* Removes the first item and returns it as a new ref; NULL if the array is empty. */
json_t *list_take_first(json_t *array);

void list_keep_last(json_t *array, size_t count);
