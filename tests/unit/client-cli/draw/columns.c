#include "client-cli/draw/columns.h"

#include "tests/unit/client-cli/capture.h"
#include "tests/unit/support/test.h"

TEST(a_wide_table_is_printed_in_parts_that_keep_the_first_column)
{
    capture_screen((struct screen_setup){ .columns = 16 });
    columns_print(json_pack("[s, s, s, s]", "die", "1-1", "2-1", "3-1 up"),
                  json_pack("[[s, s, s, s]]", "1", "AE", "EX", "DE"));
    ck_assert_str_eq(captured_screen(), "die  1-1  2-1\n"
                                        "1    AE   EX\n"
                                        "die  3-1 up\n"
                                        "1    DE\n");
}

TEST(a_long_last_column_wraps_under_itself)
{
    capture_screen((struct screen_setup){ .columns = 30 });
    columns_print(NULL, json_pack("[[s, s]]", "end", "finish the phase, and let the enemy move"));
    ck_assert_str_eq(captured_screen(), "end  finish the phase, and let\n"
                                        "     the enemy move\n");
}

TEST(one_long_usage_does_not_take_the_width_from_every_row)
{
    capture_screen((struct screen_setup){ .columns = 50 });
    columns_print(NULL, json_pack("[[s, s], [s, s], [s, s]]", "fire GUN... PLACE [smoke|gas]",
                                  "shell a place", "end", "finish the phase, and pass on",
                                  "dig UNIT", "make a scrape, which gives cover"));
    ck_assert_str_eq(captured_screen(), "fire GUN... PLACE [smoke|gas]\n"
                                        "              shell a place\n"
                                        "end           finish the phase, and pass on\n"
                                        "dig UNIT      make a scrape, which gives cover\n");
}

TEST(one_long_name_does_not_split_a_table)
{
    capture_screen((struct screen_setup){ .columns = 32 });
    columns_print(NULL,
                  json_pack("[[s, s, s], [s, s, s], [s, s, s]]", "a", "1st Foot", "moved", "b",
                            "Headquarters of the 3rd Corps", "spent", "c", "2nd Foot", ""));
    ck_assert_str_eq(captured_screen(), "a  1st Foot      moved\n"
                                        "b  Headquarters of the 3rd Corps\n"
                                        "                 spent\n"
                                        "c  2nd Foot\n");
}
