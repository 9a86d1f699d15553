/* encoding.h: the encodings besides UTF-8 in which editors save text. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* The name of the UTF-16 that the bytes begin as, or NULL. It goes by a byte-order mark, or by the
 * zero byte of a first character that is ASCII. */
const char *encoding_of_utf16(const char *bytes, size_t length);

/* Frees *bytes, and replaces it and *length with their UTF-8, which ends in a NUL. False if they
 * were not all of that encoding. */
bool encoding_convert(const char *encoding, char **bytes, size_t *length);

/* The same for a whole text, with a NUL after it, in UTF-8, UTF-16 or Windows-1252. */
bool encoding_make_utf8(char **bytes, size_t *length);
