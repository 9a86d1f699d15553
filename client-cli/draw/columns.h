/* columns.h: text in aligned columns. */
#pragma once

#include <jansson.h>

/* Steals both `rows`, an array of arrays of strings, and `heading`, one more row or NULL. If the
 * terminal is too narrow, the last column wraps and the longest cells get a line to themselves; if
 * that is not enough, the table is printed in parts, each with the first column. */
void columns_print(json_t *heading, json_t *rows);
