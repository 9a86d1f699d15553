/* preview.h: the parts of a `preview` result, for a verb to add. Each changes the object given. */
#pragma once

#include "engine/setting.h"

void preview_text(json_t *preview, const char *format, ...) PRINTF_LIKE(2, 3);

/* `cost` counts in the game's move_fraction. A route with no places is left out. */
void preview_route(json_t *preview, const struct setting *setting, const place_id *route,
                   size_t length, int cost);

void preview_warning(json_t *preview, const char *rule, const char *format, ...) PRINTF_LIKE(3, 4);

/* Starts the odds of one battle, with no modifiers or chances yet. */
void preview_odds(json_t *battle, const char *odds);
void preview_modifier(json_t *battle, const char *rule, const char *text);
void preview_chance(json_t *battle, const char *result, const char *text, int ways, int out_of);

/* For an order that settles several battles. Returns the new battle, borrowed. */
json_t *preview_add_battle(json_t *preview);
