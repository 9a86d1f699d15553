/* words.h: an order as people type it, split into plain words. */
#pragma once

#include "engine/names.h"

#include <stdbool.h>

enum { MAX_WORDS = 48 };

struct words {
    size_t count;
    char word[MAX_WORDS][NAME_SIZE];
};

/* Lowers the case, parts words at commas and white space of any kind, and makes every dash a
 * hyphen ("15 – 8" is one word). An overlong word is cut, and then matches nothing. False if there
 * are too many words. */
bool words_split(const char *text, struct words *out);

/* False if there is no room for it. */
bool words_add(struct words *words, const char *word);

void words_join(const struct words *words, char *out, size_t size);
