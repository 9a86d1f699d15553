/* terms.h: what to know of a match before joining it. */
#pragma once

#include <jansson.h>

/* A result of `terms`. `game` is its entry of `games`, or NULL; with it, only the options that are
 * not at their defaults are listed, and explained. */
void terms_print(const json_t *terms, const json_t *game);

void terms_print_briefing(const json_t *scenario);
