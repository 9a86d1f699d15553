/* text.h: UTF-8, and which characters are safe to show to another person. */
#pragma once

#include "common/base.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>

#define TEXT_ALPHANUMERIC "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

enum { TEXT_INVALID = 0x110000 };

/* Reads the character at *cursor and steps past it; 0 at the end. A byte that is not UTF-8 reads
 * as TEXT_INVALID. */
uint32_t text_next(const char **cursor);

bool text_is_utf8(const char *text);

/* False for control characters, line separators, direction overrides and TEXT_INVALID. */
bool text_is_safe_char(uint32_t c);
bool text_is_safe(const char *text);

/* White space of any kind, the byte-order mark and the zero-width space included. */
bool text_is_space(uint32_t c);

/* Copies text with '?' for each unsafe character, cut between characters if it does not fit. */
void text_copy_safe(char *out, size_t size, const char *text);

/* Like snprintf, but never cuts a character in two. text_append adds to what `out` holds. */
void text_format(char *out, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);
void text_append(char *out, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);
void text_vformat(char *out, size_t size, const char *format, va_list arguments) PRINTF_LIKE(3, 0);

/* Cuts white space from both ends, in place. Returns the new start. */
char *text_trim(char *text);

/* Lowers ASCII letters in place. Returns `text`. */
char *text_lower(char *text);

/* Cuts off the ending, if the text has it. */
void text_drop_ending(char *text, const char *ending);

/* Skips a byte-order mark. */
const char *text_after_bom(const char *text);

/* The fewest slips of the finger (a letter added, dropped, changed, or two swapped) between two
 * words. Only the first 32 bytes of each count. */
int text_distance(const char *a, const char *b);

/* Reads the whole of `text` as a decimal number in [least, most]. */
bool text_to_number(const char *text, int64_t least, int64_t most, int64_t *out);
