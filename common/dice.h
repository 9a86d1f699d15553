/* dice.h: dice that anyone can check once the seed is published. docs/protocol.md gives the
 * formula; it is part of the protocol, and must never change. */
#pragma once

#include <stdint.h>

enum {
    DIE_FACES = 6,
    DICE_SEED_BYTES = 32,
    DICE_HEX_SIZE = 2 * DICE_SEED_BYTES + 1,
    DICE_SALT_SIZE = 128 + 1, /* the longest salt, and its NUL */
};

struct dice_seed {
    uint8_t bytes[DICE_SEED_BYTES];
};

struct dice_key {
    uint8_t bytes[DICE_SEED_BYTES];
};

struct dice_seed dice_seed_random(void);

/* For repeatable runs with no network. Never for a live match. */
struct dice_seed dice_seed_from_number(uint64_t number);

void dice_seed_hex(const struct dice_seed *seed, char out[DICE_HEX_SIZE]);
void dice_commitment(const struct dice_seed *seed, char out[DICE_HEX_SIZE]);

/* The salts are in the game's order of sides; "" where a side gave none. */
struct dice_key dice_key_from(const struct dice_seed *seed, const char *first_salt,
                              const char *second_salt);

/* Roll `number` (the first is 1) of a die with `faces` faces: from 1 to `faces`. */
int dice_roll(const struct dice_key *key, uint64_t number, int faces);
