/* The expected values were worked out from docs/protocol.md with another HMAC library. */
#include "common/dice.h"

#include "common/base.h"
#include "tests/unit/support/test.h"

TEST(the_commitment_and_rolls_follow_the_published_formula)
{
    static const int rolls[] = { 1, 5, 1, 5, 3, 5, 5, 6, 1, 4, 6, 3 };
    struct dice_seed seed = dice_seed_from_number(7);
    struct dice_key key = dice_key_from(&seed, "ann", "bob");
    char commitment[DICE_HEX_SIZE];
    dice_commitment(&seed, commitment);
    ck_assert_str_eq(commitment,
                     "68b6acce6948c45ed26e193c33443b4aedc1c25e6f96e29a3d939a774f8b74d1");
    for (size_t i = 0; i < COUNT(rolls); i++)
        ck_assert_int_eq(dice_roll(&key, i + 1, 6), rolls[i]);
}

TEST(a_value_that_would_bias_the_die_is_drawn_again)
{
    /* With this many faces, three values in ten are past the last whole multiple. */
    struct dice_seed seed = dice_seed_from_number(7);
    struct dice_key key = dice_key_from(&seed, "ann", "bob");
    ck_assert_int_eq(dice_roll(&key, 3, 1500000000), 1366376754);
}

TEST(each_salt_and_where_they_part_change_the_key)
{
    struct dice_seed seed = dice_seed_from_number(7);
    const struct dice_key keys[] = {
        dice_key_from(&seed, "ab", "c"),
        dice_key_from(&seed, "a", "bc"),
        dice_key_from(&seed, "ab", "d"),
        dice_key_from(&seed, "c", "ab"),
    };
    for (size_t i = 1; i < COUNT(keys); i++)
        ck_assert_mem_ne(keys[0].bytes, keys[i].bytes, sizeof keys[0].bytes);
}
