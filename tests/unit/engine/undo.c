#include "tests/unit/support/bench.h"
#include "tests/unit/support/test.h"

TEST(undo_is_a_new_step_that_restores_the_view)
{
    struct sandbox bench = bench_open(BENCH_FIELD);
    json_t *before = table_view(bench.table, AUDIENCE_FIRST_SIDE);
    int64_t seq = table_seq(bench.table, AUDIENCE_FIRST_SIDE);
    bench_order(&bench, FIRST, "move r1inf 20-8");
    bench_order(&bench, FIRST, "move r1arm 20-5");
    bench_order(&bench, FIRST, "undo");
    bench_shows(&bench, AUDIENCE_PUBLIC, "pieces/r1inf/at", "'20-8'");
    bench_order(&bench, FIRST, "undo");
    json_t *after = table_view(bench.table, AUDIENCE_FIRST_SIDE);
    assert_same_bytes(before, after, "undo");
    ck_assert_int_eq(table_seq(bench.table, AUDIENCE_FIRST_SIDE), seq + 4);
    bench_refused(&bench, FIRST, "undo", "T36", "nothing to undo");
    json_decref(before);
    json_decref(after);
    sandbox_close(&bench);
}

TEST(undo_stops_at_a_change_of_question)
{
    struct sandbox bench = bench_open(BENCH_FIELD);
    bench_order(&bench, FIRST, "move r1inf 20-8");
    bench_order(&bench, FIRST, "end");
    bench_refused(&bench, FIRST, "undo", "T36", "nothing to undo");
    bench_refused(&bench, SECOND, "undo", "T36", "nothing to undo");
    sandbox_close(&bench);
}

TEST(undo_stops_at_a_reveal)
{
    struct sandbox bench = bench_open(BENCH_FIELD);
    bench_order(&bench, FIRST, "hide r1inf");
    bench_order(&bench, FIRST, "show r1inf");
    bench_refused(&bench, FIRST, "undo", "T36", "nothing to undo");
    sandbox_close(&bench);
}

TEST(undoing_a_secret_order_is_itself_secret)
{
    struct sandbox bench = bench_open(BENCH_FIELD);
    bench_order(&bench, FIRST, "hide r1inf");
    bench_order(&bench, FIRST, "move r1inf 20-8");
    struct step step = bench_step(&bench, FIRST, "undo");
    ck_assert_int_eq(step.diffs[AUDIENCE_SECOND_SIDE].seq, 0);
    ck_assert_int_eq(step.diffs[AUDIENCE_PUBLIC].seq, 0);
    bench_shows(&bench, AUDIENCE_FIRST_SIDE, "pieces/r1inf/at", "'20-5'");
    step_release(&step);
    sandbox_close(&bench);
}

TEST(the_enemys_own_set_up_and_offers_do_not_bar_undo)
{
    struct sandbox bench = bench_open(NULL);
    bench_order(&bench, FIRST, "move r1arm 8-20");
    bench_order(&bench, SECOND, "move b1arm 6-40");
    bench_order(&bench, SECOND, "draw");
    bench_order(&bench, SECOND, "auto");
    bench_order(&bench, FIRST, "undo");
    bench_shows(&bench, AUDIENCE_FIRST_SIDE, "pieces/r1arm/at", "'9-22'");
    bench_shows(&bench, AUDIENCE_FIRST_SIDE, "draw", "'blue'");
    sandbox_close(&bench);
}
