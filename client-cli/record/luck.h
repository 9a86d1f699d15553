/* luck.h: how each side's dice fell, against what fair dice give. */
#pragma once

#include <jansson.h>

/* By side, from a record that has passed its audit: `dice` (how many), `faces` (a count for each),
 * `average`, `expected`, and `sigmas` (see docs/records.md). Returns a new ref. */
json_t *luck_reckon(const json_t *record);

void luck_print(const json_t *luck);
