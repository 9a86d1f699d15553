/* typed.h: words as people type them, for what the client must recognise itself: its own commands,
 * and the place or piece to look at. Orders go to the server as they were typed. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { TYPED_WORD_SIZE = 64 };

/* Copies the first word in lower case, with plain dashes and no leading zeros. Returns what follows
 * it, from its first character that is not white space. */
const char *typed_word(const char *line, char word[TYPED_WORD_SIZE]);

/* A match's id or a secret as it was pasted: lowers it, and cuts off the quotes, spaces and
 * punctuation around it, in place. Returns the new start. */
char *typed_code(char *text);

/* Whether a name begins with what was typed, letter case, accents and hyphens aside. */
bool typed_begins(const char *name, const char *typed);

/* Reads yes, on or true, or their opposites. False for anything else. */
bool typed_yes_or_no(const char *typed, bool *yes);

/* The character without its accent, or '?' if ASCII has nothing like it. */
int typed_ascii(uint32_t c);
