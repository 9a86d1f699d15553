#include "tests/unit/client-cli/capture.h"
#include "tests/unit/support/test.h"

TEST(control_characters_and_overrides_are_made_inert)
{
    capture_screen((struct screen_setup){ .columns = 80 });
    /* NOLINTNEXTLINE(misc-misleading-bidirectional): the override is what is being tested */
    screen_line(PLAIN, "%s", "a\033[2Jb\rc\nd\xC2\x9By\xE2\x80\xAEz\xFF h\u00E9");
    ck_assert_str_eq(captured_screen(), "a?[2Jb?c?d?y?z? h\u00E9\n");
}

TEST(text_wraps_between_words_by_its_width)
{
    capture_screen((struct screen_setup){ .columns = 24 });
    screen_wrap(PLAIN, 2, "\u6226\u8853\u6226\u8853 retreats two squares to the north-west");
    ck_assert_str_eq(captured_screen(),
                     "\u6226\u8853\u6226\u8853 retreats two\n  squares to the\n  north-west\n");
}

TEST(the_height_of_a_text_allows_for_breaks_and_indents)
{
    const char *text = "aaaaaaaaaaaaa bbbbbbbbbbbb ccccccccccc";
    capture_screen((struct screen_setup){ .columns = 24 });
    ck_assert_int_eq(screen_lines_for(0, text), 2);
    ck_assert_int_eq(screen_lines_for(2, text), 3);
    ck_assert_int_eq(screen_lines_for(2, ""), 1);
}

static const char *red_line(enum screen_depth depth)
{
    capture_screen((struct screen_setup){ .depth = depth, .columns = 80 });
    screen_line((struct look){ .ink = colour_read("#ff0000", 0), .bold = true }, "x");
    return captured_screen();
}

TEST(a_terminal_gets_only_the_escapes_that_it_wants)
{
    ck_assert_str_eq(red_line(DEPTH_NO_ESCAPES), "x\n");
    ck_assert_str_eq(red_line(DEPTH_NO_COLOUR), "\033[0;1mx\033[0m\n");
    ck_assert_str_eq(red_line(DEPTH_256_COLOURS), "\033[0;1;38;5;196mx\033[0m\n");
    ck_assert_str_eq(red_line(DEPTH_TRUE_COLOUR), "\033[0;1;38;2;255;0;0mx\033[0m\n");
}
