#include "common/hex.h"
#include "tests/unit/support/test.h"

static void assert_neighbours(enum hex_shift shift, struct hex from,
                              const struct hex expected[HEX_SIDES])
{
    for (enum hex_side side = 0; side < HEX_SIDES; side++) {
        struct hex next = hex_toward(shift, from, side);
        ck_assert_int_eq(next.row, expected[side].row);
        ck_assert_int_eq(next.column, expected[side].column);
        ck_assert_int_eq(hex_side_between(shift, next, from), hex_opposite(side));
        ck_assert_int_eq(hex_distance(shift, from, next), 1);
    }
}

TEST(a_high_column_touches_the_row_above_and_a_low_one_the_row_below)
{
    assert_neighbours(
        EVEN_COLUMNS_LOWER, (struct hex){ 3, 7 },
        (const struct hex[]){ { 2, 7 }, { 2, 8 }, { 3, 8 }, { 4, 7 }, { 3, 6 }, { 2, 6 } });
    assert_neighbours(
        ODD_COLUMNS_LOWER, (struct hex){ 1, 1 },
        (const struct hex[]){ { 0, 1 }, { 1, 2 }, { 2, 2 }, { 2, 1 }, { 2, 0 }, { 1, 0 } });
}

TEST(distance_counts_the_fewest_steps)
{
    ck_assert_int_eq(hex_distance(EVEN_COLUMNS_LOWER, (struct hex){ 1, 1 }, (struct hex){ 3, 5 }),
                     4);
    ck_assert_int_eq(hex_distance(EVEN_COLUMNS_LOWER, (struct hex){ 1, 1 }, (struct hex){ 11, 2 }),
                     11);
    ck_assert_int_eq(
        hex_side_between(EVEN_COLUMNS_LOWER, (struct hex){ 1, 1 }, (struct hex){ 2, 2 }),
        HEX_SIDES);
}
