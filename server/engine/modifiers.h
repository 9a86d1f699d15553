/* modifiers.h: a total that explains itself. The number that a rule uses is the sum of the very
 * list that the player reads in `preview` and in the log, so they cannot disagree. */
#pragma once

#include "engine/verdict.h"

#include <jansson.h>

enum { MAX_MODIFIERS = 12 };

/* The strings must outlive the list. */
struct modifier {
    int value;
    const char *rule;
    const char *reason;
};

struct modifiers {
    int total;
    size_t count;
    struct modifier items[MAX_MODIFIERS];
};

void modifier_add(struct modifiers *list, int value, const char *rule, const char *reason);

/* Adds ", +2 firepower (6.1), -1 range (6.2)" to a text. */
void modifiers_append(char *text, size_t size, const struct modifiers *list);

/* Adds each to a battle begun with preview_odds. `whose`, such as "attack", may be NULL. */
void preview_modifiers(json_t *battle, const char *whose, const struct modifiers *list);

/* In how many of their 6^dice ways that many dice add up to `total`. */
int ways_to_roll(int dice, int total);
