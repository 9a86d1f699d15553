/* A computer player carries on by itself after whatever interrupts it. */
#include "common/text.h"
#include "tests/unit/api/club.h"
#include "tests/unit/support/test.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

static struct club club;

/* Returns with the computer.thought about its set-up, and no answer of its own heard yet. */
static struct guest *start_match(void)
{
    club_open(&club);
    struct guest *ann = club_admit(&club, "ann");
    club_send(&club, ann, "create",
              "{'game':'tactics-ii','scenario':'skirmish','side':'red','opponent':'staff'}");
    store_flush(club.store);
    text_format(club.match, sizeof club.match, "%s", json_text_at(club_reply(ann), "result/match"));
    return ann;
}

static int64_t computer_steps(void)
{
    return scratch_sql("SELECT count(*) FROM steps WHERE seat = 'computer-staff'");
}

static bool has_logged_a_refusal(void)
{
    char log[4096] = "";
    ck_assert_int_gt(pread(fileno(stderr), log, sizeof log - 1, 0), 0);
    return strstr(log, "event=computer_refused") != NULL;
}

static void let_it_finish(void)
{
    while (scratch_sql("SELECT awaits_computer FROM matches"))
        uv_run(uv_default_loop(), UV_RUN_ONCE);
}

static struct match *the_match(void)
{
    struct failure failure;
    return hall_find_invited(club.hall, club.match, &failure);
}

static void fail_its_next_commit(void)
{
    scratch_break("steps");
    for (const struct match *match = the_match(); match->table;)
        uv_run(uv_default_loop(), UV_RUN_ONCE);
    scratch_mend();
}

TEST(it_resumes_after_a_restart_with_nobody_connected)
{
    start_match();
    club_close(&club);
    ck_assert_int_eq(computer_steps(), 0);
    club_open(&club);
    let_it_finish();
    ck_assert_int_gt(computer_steps(), 0);
    club_close(&club);
}

TEST(it_resumes_after_a_failed_commit)
{
    start_match();
    fail_its_next_commit();
    let_it_finish();
    ck_assert_int_gt(computer_steps(), 0);
    club_close(&club);
}

TEST(an_answer_to_a_position_that_has_changed_is_dropped)
{
    struct guest *ann = start_match();
    club_send(&club, ann, "order", "{'match':'$M','order':'resign'}");
    const struct match *match = the_match();
    ck_assert(match->computer.thought);
    while (match->computer.thought)
        uv_run(uv_default_loop(), UV_RUN_ONCE);
    club_close(&club);
    ck_assert_int_eq(computer_steps(), 0);
    /* Had the order been tried, its refusal would be in the log. */
    ck_assert(!has_logged_a_refusal());
}

TEST(it_resumes_for_a_watcher_though_the_first_reloading_fails)
{
    struct guest *ann = start_match();
    club_call(&club, ann, "watch", "{'match':'$M'}");
    const struct match *match = the_match();
    fail_its_next_commit();
    scratch_sql("UPDATE members SET side = 'green' WHERE side = 'red'");
    hall_sweep(club.hall, 0);
    scratch_sql("UPDATE members SET side = 'red' WHERE side = 'green'");
    hall_sweep(club.hall, 0);
    ck_assert_ptr_nonnull(match->table);
    let_it_finish();
    ck_assert_int_gt(computer_steps(), 0);
    club_close(&club);
}

TEST(an_order_of_its_own_that_is_refused_gives_way_to_the_default)
{
    struct guest *ann = start_match();
    struct match *match = the_match();
    club_send(&club, ann, "order", "{'match':'$M','order':'draw'}");
    store_flush(club.store);
    while (match->computer.seq != table_seq(match->table, AUDIENCE_SECOND_SIDE))
        uv_run(uv_default_loop(), UV_RUN_ONCE);
    /* It is about to decline an offer that is gone, and is kept from noticing. */
    club_send(&club, ann, "order", "{'match':'$M','order':'draw withdraw'}");
    match->computer.seq = table_seq(match->table, AUDIENCE_SECOND_SIDE);
    let_it_finish();
    ck_assert_int_eq(computer_steps(), 1);
    ck_assert_int_eq(scratch_sql("SELECT count(*) FROM steps WHERE order_text = 'auto'"), 1);
    ck_assert(has_logged_a_refusal());
    club_close(&club);
}
