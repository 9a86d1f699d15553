/* record.h: reading a match's exported record, which docs/records.md describes. A record may come
 * from anyone, so what is missing or mistyped reads as empty. Results are borrowed. */
#pragma once

#include <jansson.h>
#include <stdbool.h>

#define RECORD_FORMAT "sandtable-record"

enum { RECORD_VERSION = 1 };

/* Unlike json_file_read, it leaves strings as they are: a salt may end in a space.
 * Returns a new ref, or NULL with a message. */
json_t *record_load(const char *path, char *error, size_t error_size);

const char *record_text(const json_t *object, const char *key);
bool record_says(const json_t *object, const char *key, const char *text);
json_int_t record_number(const json_t *object, const char *key);

size_t record_step_count(const json_t *record);

/* `number` counts from 1. NULL past the last. */
json_t *record_step(const json_t *record, size_t number);

/* The entry of an audience's history that a step sent; NULL if it sent none. */
json_t *record_diff(const json_t *record, const json_t *step, const char *audience);

/* "step 17 (red: end)", safe to print. */
void record_name_step(const json_t *record, size_t number, char *out, size_t size);
