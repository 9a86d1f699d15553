#include "runtime/secret.h"

#include "common/base.h"

#include <sodium.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/* What is sealed is a nonce and then the box. */
enum {
    NONCE_BYTES = crypto_secretbox_NONCEBYTES,
    SEAL_BYTES = NONCE_BYTES + crypto_secretbox_MACBYTES,
    BASE64 = sodium_base64_VARIANT_ORIGINAL,
};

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

static void derive_key(const char *phrase, unsigned char key[crypto_secretbox_KEYBYTES])
{
    crypto_generichash(key, crypto_secretbox_KEYBYTES, (const unsigned char *)phrase,
                       strlen(phrase), NULL, 0);
}

char *secret_seal(const char *phrase, const char *text)
{
    unsigned char key[crypto_secretbox_KEYBYTES];
    derive_key(phrase, key);
    size_t length = strlen(text);
    unsigned char *bytes = must_alloc(SEAL_BYTES + length, 1);
    randombytes_buf(bytes, NONCE_BYTES);
    crypto_secretbox_easy(bytes + NONCE_BYTES, (const unsigned char *)text, length, bytes, key);
    size_t size = sodium_base64_encoded_len(SEAL_BYTES + length, BASE64);
    char *sealed = sodium_bin2base64(must_alloc(size, 1), size, bytes, SEAL_BYTES + length, BASE64);
    free(bytes);
    return sealed;
}

char *secret_open(const char *phrase, const char *sealed)
{
    unsigned char key[crypto_secretbox_KEYBYTES];
    derive_key(phrase, key);
    size_t length = strlen(sealed);
    size_t size = 0;
    unsigned char *bytes = must_alloc(length + 1, 1);
    char *text = must_alloc(length + 1, 1);
    bool opened =
        sodium_base642bin(bytes, length, sealed, length, NULL, &size, NULL, BASE64) == 0 &&
        size >= SEAL_BYTES &&
        crypto_secretbox_open_easy((unsigned char *)text, bytes + NONCE_BYTES, size - NONCE_BYTES,
                                   bytes, key) == 0;
    free(bytes);
    if (opened)
        return text;
    free(text);
    return NULL;
}
