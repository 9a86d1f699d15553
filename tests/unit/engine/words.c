#include "engine/words.h"

#include "common/base.h"
#include "tests/unit/support/test.h"

#include <string.h>

static void assert_reads_as(const char *typed, const char *expected)
{
    struct words words;
    char joined[256];
    ck_assert(words_split(typed, &words));
    words_join(&words, joined, sizeof joined);
    ck_assert_str_eq(joined, expected);
}

TEST(case_spacing_commas_and_dashes_do_not_matter)
{
    static const char *const typings[] = {
        "MOVE R1Arm 15-8 16-9",
        "  move\tr1arm   15-8,16-9\r\n",
        "\xEF\xBB\xBFmove r1arm, 15-8, 16-9,",
        "move\u00A0r1arm\u300015\u20138\u202F16\u22129",
        "move r1arm 15 - 8 16 \u2014 9",
    };
    for (size_t i = 0; i < COUNT(typings); i++)
        assert_reads_as(typings[i], "move r1arm 15-8 16-9");
    assert_reads_as(" , \n", "");
    assert_reads_as("- 5", "-5");
}

TEST(control_characters_and_broken_text_are_made_inert)
{
    /* NOLINTNEXTLINE(misc-misleading-bidirectional): it is what is tested */
    assert_reads_as("say\x1B[2J \xFF \xE2\x80\xAEx caf\u00E9", "say?[2j ? ?x caf\u00E9");
}

TEST(an_overlong_word_is_cut_between_characters)
{
    assert_reads_as("abcdefghijklmnopqrstuvwxyza\u00E9bcdefgh end",
                    "abcdefghijklmnopqrstuvwxyza... end");
}

TEST(there_is_a_limit_to_the_number_of_words)
{
    char text[2 * MAX_WORDS + 2];
    struct words words;
    for (size_t i = 0; i < sizeof text; i++)
        text[i] = i % 2 ? ' ' : 'a';
    text[sizeof text - 1] = '\0';
    ck_assert(!words_split(text, &words));
    ck_assert(words_split(text + 2, &words));
    ck_assert_uint_eq(words.count, MAX_WORDS);
}
