/* secret.h: unguessable words, and the digests and seals under which they are stored. */
#pragma once

#include <stddef.h>

enum { DIGEST_SIZE = 64 + 1 };

/* Fills `out` with size - 1 lower-case letters and digits, each worth five bits. */
void secret_draw(char *out, size_t size);

/* SHA-256, in hex. */
void secret_digest(const char *text, char out[DIGEST_SIZE]);

/* Encrypts a text, as base64, under a key that the phrase's digest does not give away. Opening
 * gives NULL for another phrase, or for damage. The caller frees what these return. */
char *secret_seal(const char *phrase, const char *text);
char *secret_open(const char *phrase, const char *sealed);
