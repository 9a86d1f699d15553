/* guide.h: each game's guide.json: its rules in our own words, and its scenarios' tips. Unlike
 * the game's data it decides nothing, so a match keeps no copy of it. */
#pragma once

#include "engine/game.h"

/* Returns a new ref; an empty object if the game has none. */
json_t *guide_load(const struct game *game);

/* The result of `rule`, as a new ref. A citation is a number, a list ("5.0d, 5.0e") or a range
 * ("9.3-9.5", "6.2 to 6.4"); letter case, brackets and the word "rule" do not matter. On NULL,
 * `why` ends a sentence that begins "the guide". */
json_t *guide_rule(const json_t *guide, const char *citation, struct verdict *why);

/* Borrowed; NULL if the scenario has none. */
json_t *guide_tips(const json_t *guide, const char *scenario);
