/* guide.h: each game's guide.json: its rules in our own words, and its scenarios' tips. Unlike
 * the game's data it decides nothing, so a match keeps no copy of it. */
#pragma once

#include "engine/game.h"

/* Returns a new ref; an empty object if the game has none. */
json_t *guide_load(const struct game *game);

/* The result of `rule`, as a new ref; NULL if there is no such rule. Letter case does not matter,
 * nor do brackets or the word "rule" around the number. */
json_t *guide_rule(const json_t *guide, const char *number);

/* Borrowed; NULL if the scenario has none. */
json_t *guide_tips(const json_t *guide, const char *scenario);
