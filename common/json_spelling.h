/* json_spelling.h: letting people write the keys of a JSON file in any letter case. */
#pragma once

#include <jansson.h>

/* Adds every key in `model`, at any depth, to `spellings`, which starts as an empty object. */
void json_learn_spellings(json_t *spellings, const json_t *model);

/* Spells each key of `json`, at any depth, as the models do. A key stays as it is if that would be
 * ambiguous: it is one character, the models spell it in two ways, or its object has both. */
void json_respell(json_t *json, const json_t *spellings);
