/* secret.h: unguessable words, and the digests under which they are stored. */
#pragma once

#include <stddef.h>

enum { DIGEST_SIZE = 64 + 1 };

/* Fills `out` with size - 1 lower-case letters and digits, each worth five bits. */
void secret_draw(char *out, size_t size);

/* SHA-256, in hex. */
void secret_digest(const char *text, char out[DIGEST_SIZE]);
