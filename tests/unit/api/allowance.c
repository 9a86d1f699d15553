#include "api/allowance.h"

#include "api/limits.h"
#include "common/text.h"
#include "tests/unit/api/club.h"
#include "tests/unit/support/test.h"

#include <string.h>

enum { SECOND = 1000 * 1000 };

static const struct rate three_a_minute = { 3, 60, "things" };

static int take_all(struct allowances *allowances, const char *holder, int64_t seconds)
{
    int taken = 0;
    while (allowances_take(allowances, &three_a_minute, holder, seconds * SECOND))
        taken++;
    return taken;
}

TEST(an_allowance_grows_back_evenly_to_its_size_and_no_further)
{
    struct allowances allowances = allowances_new();
    ck_assert_int_eq(take_all(&allowances, "ann", 0), 3);
    ck_assert_int_eq(take_all(&allowances, "bob", 0), 3);
    ck_assert_int_eq(take_all(&allowances, "ann", 19), 0);
    ck_assert_int_eq(take_all(&allowances, "ann", 20), 1);
    ck_assert_int_eq(take_all(&allowances, "ann", 9000), 3);
    allowances_give_back(&allowances, &three_a_minute, "ann");
    ck_assert_int_eq(take_all(&allowances, "ann", 9000), 1);
    allowances_release(&allowances);
}

TEST(whole_allowances_are_forgotten)
{
    struct allowances allowances = allowances_new();
    for (int64_t minute = 0; minute < 100; minute++) {
        char holder[16];
        text_format(holder, sizeof holder, "%d", (int)minute);
        take_all(&allowances, holder, minute * 60);
    }
    ck_assert_uint_lt(json_object_size(allowances.by_name), 5);
    allowances_release(&allowances);
}

/* The loop does not turn here, so no time passes for the allowances. */
TEST(guessing_passwords_is_limited_by_name)
{
    struct club club = { .rate_limits = true };
    club_open(&club);
    struct guest *guest = club_connect(&club);
    const char *guess = "{'name':'bob','password':'guess'}";
    for (int i = 0; i < limits_by_default().most[LIMIT_NAME_GUESSES]; i++)
        ck_assert_str_eq(club_refusal(&club, guest, "login", guess), "forbidden");
    ck_assert_str_eq(club_refusal(&club, guest, "login", "{'name':'BOB','password':'x'}"), "limit");
    ck_assert_str_eq(club_refusal(&club, guest, "login", "{'name':'cat','password':'x'}"),
                     "forbidden");
    club_close(&club);
}

TEST(a_flood_is_refused_for_a_long_while_before_it_is_closed)
{
    struct club club = { .rate_limits = true };
    club_open(&club);
    struct guest *guest = club_connect(&club);
    const size_t allowed = (size_t)limits_by_default().most[LIMIT_REQUESTS];
    while (caller_receive(guest->caller, "{}", strlen("{}")))
        ck_assert_uint_le(json_array_size(guest->heard),
                          allowed + (size_t)limits_by_default().most[LIMIT_EXCESS_REQUESTS]);
    const char *reason = "error/data/reason";
    ck_assert_str_eq(json_text_at(json_array_get(guest->heard, allowed - 1), reason), "invalid");
    ck_assert_str_eq(json_text_at(json_array_get(guest->heard, allowed), reason), "limit");
    club_call(&club, club_connect(&club), "hello", "{}");
    club_close(&club);
}
