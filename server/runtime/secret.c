#include "runtime/secret.h"

#include <sodium.h>
#include <string.h>

void secret_draw(char *out, size_t size)
{
    /* Without i, l, o and u, which are misread. */
    static const char alphabet[] = "0123456789abcdefghjkmnpqrstvwxyz";
    randombytes_buf(out, size - 1);
    for (size_t i = 0; i < size - 1; i++)
        out[i] = alphabet[(unsigned char)out[i] % (sizeof alphabet - 1)];
    out[size - 1] = '\0';
}

void secret_digest(const char *text, char out[DIGEST_SIZE])
{
    unsigned char hash[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(hash, (const unsigned char *)text, strlen(text));
    sodium_bin2hex(out, DIGEST_SIZE, hash, sizeof hash);
}
