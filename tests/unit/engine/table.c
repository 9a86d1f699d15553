#include "tests/unit/support/bench.h"
#include "tests/unit/support/test.h"

#include <string.h>

TEST(a_move_costs_a_patch_of_what_it_changed)
{
    struct sandbox bench = bench_open(BENCH_FIELD);
    struct step step = bench_step(&bench, FIRST, "MOVE 1i, 20-07");
    assert_json_is(step.diffs[AUDIENCE_PUBLIC].patch, "{'pieces':{'r1inf':{'at':'20-7'}}}");
    assert_json_is(step.diffs[AUDIENCE_FIRST_SIDE].patch,
                   "{'pieces':{'r1inf':{'at':'20-7','left':'3','marks':['moved']}}}");
    assert_json_is(json_at(step.record, "delta"),
                   "{'pieces':{'r1inf':{'at':['20-5','20-7'],'spent':[0,6]}}}");
    ck_assert_str_eq(json_text_at(step.record, "order"), "move r1inf 20-7");
    step_release(&step);
    sandbox_close(&bench);
}

TEST(a_decision_keeps_its_number_until_the_question_changes)
{
    struct sandbox bench = bench_open(BENCH_FIELD);
    int64_t first = table_decision(bench.table, FIRST);
    bench_order(&bench, FIRST, "move r1inf 20-7");
    ck_assert_int_eq(table_decision(bench.table, FIRST), first);
    bench_order(&bench, FIRST, "end");
    ck_assert_int_eq(table_decision(bench.table, FIRST), 0);
    bench_order(&bench, SECOND, "end");
    ck_assert_int_gt(table_decision(bench.table, FIRST), first);
    sandbox_close(&bench);
}

TEST(play_waits_for_both_commanders)
{
    struct sandbox bench = bench_open(NULL);
    struct company company = bench.company;
    struct step step;
    company.started = false;
    company.seat_count = 1;
    table_free(bench.table);
    bench.table = table_new(bench.setting, &company, &step);
    ck_assert_int_eq(step.diffs[AUDIENCE_PUBLIC].seq, 1);
    step_release(&step);
    bench_shows(&bench, AUDIENCE_PUBLIC, "status", "'open'");
    bench_shows(&bench, AUDIENCE_PUBLIC, "dice/salts", NULL);
    bench_refused(&bench, FIRST, "end", "1.V", "has not started");

    table_seat(bench.table, &bench.company, "blue joins.", &step);
    ck_assert_str_eq(json_text_at(step.diffs[AUDIENCE_PUBLIC].events, "0/text"), "blue joins.");
    step_release(&step);
    bench_shows(&bench, AUDIENCE_FIRST_SIDE, "waiting/red/seats", "['red']");
    bench_shows(&bench, AUDIENCE_FIRST_SIDE, "waiting/blue/seats", NULL);
    bench_order(&bench, FIRST, "end");
    sandbox_close(&bench);
}

static struct table *restored(const struct sandbox *bench, const json_t *snapshot,
                              const struct step *step, struct step *redraw, struct verdict *why)
{
    return table_restore(bench->setting, &bench->company, snapshot, step, step != NULL, redraw,
                         why);
}

TEST(a_view_that_older_code_drew_otherwise_is_put_right_by_a_step)
{
    struct sandbox bench = bench_open(BENCH_FIELD);
    json_t *snapshot = table_snapshot(bench.table);
    json_t *old_view = json_at(snapshot, "audiences/red/view");
    json_object_set_new(json_at(old_view, "pieces/r1inf"), "label", json_string("old"));
    json_object_set_new(json_at(old_view, "tracks"), "dropped", json_integer(1));

    struct step redraw;
    struct step none;
    struct table *table = restored(&bench, snapshot, NULL, &redraw, NULL);
    ck_assert_int_eq(redraw.diffs[FIRST].seq, table_seq(bench.table, AUDIENCE_FIRST_SIDE) + 1);
    assert_json_is(redraw.diffs[FIRST].patch,
                   "{'pieces':{'r1inf':{'label':'1i'}},'tracks':{'dropped':null}}");
    ck_assert_int_eq(redraw.diffs[SECOND].seq, 0);
    ck_assert_int_eq(table_decision(table, FIRST), table_decision(bench.table, FIRST));
    table_free(table);

    table = restored(&bench, snapshot, &redraw, &none, NULL);
    ck_assert_ptr_nonnull(table);
    ck_assert_ptr_null(none.record);
    table_free(table);
    step_release(&redraw);
    json_decref(snapshot);
    sandbox_close(&bench);
}

TEST(loading_runs_no_rule)
{
    struct sandbox bench = bench_open(BENCH_FIELD);
    json_t *snapshot = table_snapshot(bench.table);
    struct step step = bench_step(&bench, FIRST, "move r1inf 20-7");
    struct step redraw;
    json_object_set_new(step.record, "order", json_string("an order that no longer exists"));
    table_free(bench.table);
    bench.table = restored(&bench, snapshot, &step, &redraw, NULL);
    bench_shows(&bench, AUDIENCE_PUBLIC, "pieces/r1inf/at", "'20-7'");
    bench_order(&bench, FIRST, "undo");
    bench_shows(&bench, AUDIENCE_PUBLIC, "pieces/r1inf/at", "'20-5'");
    step_release(&step);
    json_decref(snapshot);
    sandbox_close(&bench);
}

TEST(a_journal_with_a_gap_or_a_stranger_in_it_is_not_loaded)
{
    struct sandbox bench = bench_open(BENCH_FIELD);
    json_t *snapshot = table_snapshot(bench.table);
    bench_order(&bench, FIRST, "move r1inf 20-7");
    struct step second = bench_step(&bench, FIRST, "move r1inf 20-8");
    struct step redraw;
    struct verdict why;
    ck_assert_ptr_null(restored(&bench, snapshot, &second, &redraw, &why));
    ck_assert_str_eq(why.message, "the journal lacks a step");
    json_object_set_new(json_at(snapshot, "state/pieces"), "r99inf", json_object());
    ck_assert_ptr_null(restored(&bench, snapshot, NULL, &redraw, &why));
    ck_assert_ptr_nonnull(strstr(why.message, "pieces.r99inf does not name one piece"));
    step_release(&second);
    json_decref(snapshot);
    sandbox_close(&bench);
}
