#include "common/text.h"

#include "tests/unit/support/test.h"

TEST(printable_text_of_any_script_is_safe)
{
    ck_assert(text_is_safe("Zo\u00EB \u65E5\u672C \u05E9\u05DC\u05D5\u05DD \U0001F3B2"));
}

TEST(controls_overrides_and_broken_encodings_are_not)
{
    /* NOLINTBEGIN(misc-misleading-bidirectional): they are what is tested */
    static const char *const texts[] = {
        "\x1B",
        "\n",
        "\x7F",
        "\xC2\x9B",
        "\xE2\x80\xAE",
        "\xE2\x81\xA6",
        "\xE2\x80\xA8",
        "\xC0\xAF",
        "\xE0\x80\xAF",
        "\xED\xA0\x80",
        "\xF4\x90\x80\x80",
        "\xE2\x82",
        "\x80",
    };
    /* NOLINTEND(misc-misleading-bidirectional) */
    for (size_t i = 0; i < COUNT(texts); i++) {
        char copy[8];
        ck_assert_msg(!text_is_safe(texts[i]), "case %zu", i);
        text_copy_safe(copy, sizeof copy, texts[i]);
        ck_assert(copy[0] == '?' && text_is_safe(copy));
    }
}

TEST(text_is_never_cut_inside_a_character)
{
    char out[6];
    text_format(out, sizeof out, "%s", "abc\u20ACd");
    ck_assert_str_eq(out, "abc");
    text_append(out, sizeof out, "%s", "\u00E9d");
    ck_assert_str_eq(out, "abc\u00E9");
    text_copy_safe(out, sizeof out, "abc\u20AC");
    ck_assert_str_eq(out, "abc");
}

TEST(two_swapped_letters_are_one_slip)
{
    ck_assert_int_eq(text_distance("mvoe", "move"), 1);
    ck_assert_int_eq(text_distance("kitten", "sitting"), 3);
    ck_assert_int_eq(text_distance("", "end"), 3);
}

TEST(a_number_must_be_whole_and_in_range)
{
    static const char *const wrong[] = { "", "x", "3x", "1.5", "0", "11", "99999999999999999999" };
    int64_t number = 0;
    for (size_t i = 0; i < COUNT(wrong); i++)
        ck_assert(!text_to_number(wrong[i], 1, 10, &number));
    ck_assert(text_to_number("010", 1, 10, &number));
    ck_assert_int_eq(number, 10);
}
