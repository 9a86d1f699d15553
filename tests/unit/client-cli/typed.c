#include "client-cli/typed.h"
#include "common/text.h"

#include "tests/unit/support/test.h"

TEST(a_word_is_read_whatever_its_case_dashes_and_zeros)
{
    char word[TYPED_WORD_SIZE];
    ck_assert_str_eq(typed_word("\u00A0 MAP \t08\u201305 ", word), "08\u201305 ");
    ck_assert_str_eq(word, "map");
    ck_assert_str_eq(typed_word("08\u201305, 10-100", word), "10-100");
    ck_assert_str_eq(word, "8-5");
    ck_assert_str_eq(typed_word("10-100", word), "");
    ck_assert_str_eq(word, "10-100");
}

TEST(trimming_takes_white_space_of_any_kind)
{
    char text[] = "\uFEFF  say h\u00E9 \u00A0\r";
    char blank[] = " \t ";
    ck_assert_str_eq(text_trim(text), "say h\u00E9");
    ck_assert_str_eq(text_trim(blank), "");
}
