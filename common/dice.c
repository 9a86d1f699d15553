#include "common/dice.h"

#include "common/text.h"

#include <inttypes.h>
#include <sodium.h>
#include <string.h>

enum { HASH_BYTES = crypto_auth_hmacsha256_BYTES };

static void keyed_hash(uint8_t out[HASH_BYTES], const uint8_t key[DICE_SEED_BYTES],
                       const char *text)
{
    crypto_auth_hmacsha256(out, (const unsigned char *)text, strlen(text), key);
}

struct dice_seed dice_seed_random(void)
{
    struct dice_seed seed;
    randombytes_buf(seed.bytes, sizeof seed.bytes);
    return seed;
}

struct dice_seed dice_seed_from_number(uint64_t number)
{
    char text[24];
    struct dice_seed seed;
    text_format(text, sizeof text, "%" PRIu64, number);
    crypto_hash_sha256(seed.bytes, (const unsigned char *)text, strlen(text));
    return seed;
}

void dice_seed_hex(const struct dice_seed *seed, char out[DICE_HEX_SIZE])
{
    sodium_bin2hex(out, DICE_HEX_SIZE, seed->bytes, sizeof seed->bytes);
}

void dice_commitment(const struct dice_seed *seed, char out[DICE_HEX_SIZE])
{
    uint8_t hash[crypto_hash_sha256_BYTES];
    crypto_hash_sha256(hash, seed->bytes, sizeof seed->bytes);
    sodium_bin2hex(out, DICE_HEX_SIZE, hash, sizeof hash);
}

struct dice_key dice_key_from(const struct dice_seed *seed, const char *first_salt,
                              const char *second_salt)
{
    /* A salt holds no control character, so the line feed parts the two beyond doubt. */
    char salts[2 * DICE_SALT_SIZE];
    struct dice_key key;
    text_format(salts, sizeof salts, "%s\n%s", first_salt, second_salt);
    keyed_hash(key.bytes, seed->bytes, salts);
    return key;
}

int dice_roll(const struct dice_key *key, uint64_t number, int faces)
{
    /* Values past the last whole multiple of `faces` would favour the low faces. */
    const uint64_t range = UINT64_C(1) << 32;
    const uint64_t fair_limit = range - range % (uint64_t)faces;
    for (unsigned attempt = 0;; attempt++) {
        char text[48];
        uint8_t hash[HASH_BYTES];
        text_format(text, sizeof text, "%" PRIu64 ":%u", number, attempt);
        keyed_hash(hash, key->bytes, text);
        uint64_t value = 0;
        for (int i = 0; i < 4; i++)
            value = value << 8 | hash[i];
        if (value < fair_limit)
            return (int)(value % (uint64_t)faces) + 1;
    }
}
