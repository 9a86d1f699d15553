#include "match/clock.h"

#include "runtime/encode.h"
#include "tests/unit/support/test.h"

#include <stdlib.h>

enum { SECOND = 1000, MINUTE = 60 * SECOND, START = 5 * MINUTE };

static const struct {
    const char *given;
    const char *read; /* NULL if it is refused */
} clock_texts[] = {
    { "none", "none" },
    { "20m+10s", "20m+10s" },
    { "20m", "20m+0s" },
    { "20m+0", "20m+0s" },
    { "2h+0s", "2h+0s" },
    { "90 seconds + 2 sec", "90s+2s" },
    { "3m/turn", "3m/turn" },
    { "180s / turn", "3m/turn" },
    { "2 days", "2d" },
    { "48h", "2d" },
    { "36h", "36h" },
    { "366d", "366d" },
    { "367d" },
    { "0m" },
    { "" },
    { "20" },
    { "20m+" },
    { "20m+10" },
    { "+10s" },
    { "3m/move" },
    { "2d later" },
    { "1.5d" },
    { "99999999999999999999d" },
};

TEST_ROUNDS(terms_are_read_or_refused_and_read_back_as_written, COUNT(clock_texts))
{
    struct clock_terms terms;
    struct clock_terms again;
    char written[CLOCK_TERMS_SIZE];
    bool read = clock_terms_read(clock_texts[round].given, NULL, &terms, NULL);
    if (read) {
        clock_terms_write(&terms, written);
        ck_assert(clock_terms_read(written, NULL, &again, NULL));
        ck_assert_int_eq(again.kind, terms.kind);
    }
    ck_assert_pstr_eq(read ? written : NULL, clock_texts[round].read);
}

static const struct clock_cue first_waited_for = { { true, false } };
static const struct clock_cue second_waited_for = { { false, true } };

static struct clock started(const char *text)
{
    struct clock_terms terms;
    ck_assert(clock_terms_read(text, NULL, &terms, NULL));
    struct clock clock = clock_new(terms);
    ck_assert(clock_follow(&clock, first_waited_for, false, START));
    return clock;
}

TEST(a_warning_is_due_with_a_quarter_left_and_then_the_end)
{
    struct clock clock = started("8m");
    ck_assert_int_eq(clock_due(&clock), START + 6 * MINUTE);
    clock.warned[0] = true;
    ck_assert_int_eq(clock_due(&clock), START + 8 * MINUTE);
    ck_assert(!clock_has_run_out(&clock, 0, START + 8 * MINUTE - 1));
    ck_assert(clock_has_run_out(&clock, 0, START + 8 * MINUTE));
    ck_assert(!clock_has_run_out(&clock, 1, START + 8 * MINUTE));
}

TEST(a_side_that_has_used_up_its_bank_has_fifteen_seconds_for_each_later_wait)
{
    struct clock clock = started("1m+2s");
    clock_follow(&clock, second_waited_for, false, START + 2 * MINUTE);
    ck_assert_int_eq(clock_left(&clock, 0, START + 2 * MINUTE), 15000);
}

TEST(time_that_a_crash_has_set_back_is_no_gift)
{
    struct clock clock = started("1m");
    ck_assert_int_eq(clock_left(&clock, 0, START - 4 * SECOND), MINUTE);
}

TEST(a_clock_stops_after_twenty_lapses_in_a_row_until_a_player_is_back)
{
    struct clock clock = started("1m");
    for (int lapse = 0; lapse < 20; lapse++) {
        ck_assert_int_ne(clock_due(&clock), NEVER);
        clock_count_lapse(&clock, START + MINUTE);
    }
    ck_assert_int_eq(clock_due(&clock), NEVER);
    ck_assert(clock_follow(&clock, first_waited_for, true, START + 9 * MINUTE));
    ck_assert_int_eq(clock_left(&clock, 0, START + 9 * MINUTE + SECOND), 14000);
}

TEST(a_saved_clock_goes_on_as_it_was)
{
    struct clock clock = started("8m+1s");
    struct clock restored;
    clock_follow(&clock, second_waited_for, false, START + MINUTE);
    clock.warned[1] = true;
    char *saved = encode_json_new(clock_save(&clock));
    ck_assert(clock_restore(clock.terms, saved, &restored));
    ck_assert_int_eq(clock_due(&restored), START + 9 * MINUTE);
    ck_assert_int_eq(clock_left(&restored, 0, START + 3 * MINUTE), 7 * MINUTE + SECOND);
    ck_assert(!clock_restore(clock.terms, "{}", &restored));
    free(saved);
}
