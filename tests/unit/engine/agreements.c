/* agreements.c: proposals, takebacks, calling off and adopting data, on Tactics II. */
#include "tests/unit/games/tactics-ii/fixture.h"
#include "tests/unit/support/bench.h"

#define FIELD "r1inf 20-10; b1inf 20-14"
#define CONTACT "r1arm 10-10; b1inf 10-11"

TEST(a_proposal_is_shown_to_all_and_changes_nothing_until_it_is_accepted)
{
    GIVEN(FIELD);
    ALLOWED(RED, "move r1inf 20-11; takeback");
    SEES(PUBLIC, "proposal.by", "red");
    ck_assert_int_eq(table_owes_answer(drill_table()), SECOND);
    STANDING("r1inf 20-11");
    REFUSED(RED, "takeback accept; takeback; adjust remove b1inf", "T6");
    REFUSED(BLUE, "takeback withdraw; adjust accept", "T6");
    ALLOWED(BLUE, "takeback accept");
    TOLD(PUBLIC, "BLUE accepts the proposal to take back its last order");
    STANDING("r1inf 20-10");
    SEES(PUBLIC, "proposal", "");
    ck_assert_int_eq(table_owes_answer(drill_table()), NO_SIDE);
}

TEST_ROUNDS(a_proposal_that_is_declined_withdrawn_or_overtaken_is_gone, 3)
{
    static const char *const endings[] = { "adjust decline", "adjust withdraw",
                                           "move r1inf 20-11" };
    GIVEN(FIELD);
    ALLOWED(RED, "adjust remove b1inf");
    ALLOWED(round ? RED : BLUE, endings[round]);
    REFUSED(BLUE, "adjust accept", "T6");
    STANDING("b1inf 20-14");
}

TEST_ROUNDS(an_acceptance_meant_for_one_proposal_does_not_accept_the_next, 2)
{
    static const char *const endings[] = { "adjust withdraw", "move r1inf 20-11" };
    GIVEN(FIELD "; b2inf 30-30");
    ALLOWED(RED, "adjust track turn 2");
    ALLOWED(RED, endings[round]);
    ALLOWED(RED, "adjust remove b1inf");
    SEES(PUBLIC, "proposal.accept", "adjust accept 2");
    REFUSED(BLUE, "adjust accept; adjust accept 1; adjust accept 3", "T6");
    CONTAINS(drill_refusal(BLUE, "adjust accept"), "To remove b1inf");
    ALLOWED(BLUE, "adjust accept 2");
    STANDING("b1inf eliminated");
    ALLOWED(RED, "adjust track turn 2");
    SEES(PUBLIC, "proposal.accept", "adjust accept");
}

TEST(t35_a_secret_order_neither_ends_a_proposal_nor_counts_in_a_takeback)
{
    GIVEN(FIELD "; r2inf 30-10 hidden");
    ALLOWED(RED, "move r1inf 20-11; move r2inf 30-11; takeback");
    ALLOWED(RED, "move r2inf 30-12");
    TOLD_NOTHING(BLUE);
    ALLOWED(BLUE, "takeback accept");
    STANDING("r1inf 20-10; r2inf 30-10 hidden");
    REFUSED(RED, "takeback", "T36");
}

TEST(only_commanders_propose_and_answer)
{
    GIVEN(FIELD);
    ALLOWED(RED, "move r1inf 20-11; takeback");
    SPEAK_AS(BLUE, "ic");
    REFUSED(BLUE, "takeback accept; takeback decline", "forbidden");
    ALLOWED(RED, "takeback withdraw");
    REFUSED(BLUE, "adjust remove r1inf", "forbidden");
}

TEST(a_count_reaches_back_past_the_enemys_turn)
{
    GIVEN(FIELD);
    ALLOWED(RED, "move r1inf 20-11; end");
    ALLOWED(BLUE, "move b1inf 20-15");
    REFUSED(RED, "takeback 3", "T36");
    ALLOWED(RED, "takeback 2");
    ALLOWED(BLUE, "takeback accept");
    STANDING("r1inf 20-10; b1inf 20-14");
    WAITING("red movement");
}

TEST(t36_a_takeback_passes_a_die_and_the_next_roll_is_a_new_one)
{
    GIVEN(CONTACT);
    DICE("1 6");
    ALLOWED(RED, "end");
    EXPECT(drill_events(PUBLIC, "roll"), "1");
    REFUSED(RED, "undo", "T36");
    ALLOWED(RED, "takeback");
    ALLOWED(BLUE, "takeback accept");
    STANDING(CONTACT);
    ALLOWED(RED, "end");
    EXPECT(drill_events(PUBLIC, "roll"), "2");
    ROLLED("6");
}

TEST(t36_a_takeback_passes_a_reveal_and_the_standing_answer_to_it)
{
    GIVEN("r1inf 20-10; b1inf 20-14 hidden");
    ALLOWED(BLUE, "standing ambush fight");
    ALLOWED(RED, "move r1inf 20-15; takeback");
    SEES(RED, "pieces.b1inf.at", "20-14");
    ALLOWED(BLUE, "takeback accept");
    STANDING("r1inf 20-10; b1inf 20-14 hidden");
    SEES(RED, "pieces.b1inf.at", "");
}

TEST(one_who_takes_back_a_standing_answer_is_asked_in_its_place)
{
    GIVEN("r1inf 20-10; b1inf 20-14 hidden");
    ALLOWED(BLUE, "standing ambush fight");
    ALLOWED(RED, "move r1inf 20-15");
    ALLOWED(BLUE, "takeback");
    ALLOWED(RED, "takeback accept");
    WAITING("blue ambush");
}

/* Calling off. */

TEST_ROUNDS(the_host_calls_off_an_open_or_running_match_for_good, 2)
{
    struct sandbox bench = bench_open(NULL);
    struct step step;
    struct step redraw;
    table_free(bench.table);
    bench.company.started = round;
    bench.table = table_new(bench.setting, &bench.company, &step);
    step_release(&step);
    json_t *snapshot = table_snapshot(bench.table);
    struct table *replayed =
        table_restore(bench.setting, &bench.company, snapshot, NULL, 0, &redraw, NULL);
    ck_assert(table_call_off(bench.table, "abandoned", &step));

    struct step again;
    ck_assert(table_replay(replayed, step.record, &again, NULL));
    assert_same_bytes(again.record, step.record, "the replay");
    step_release(&again);
    table_free(replayed);

    table_free(bench.table);
    bench.table = table_restore(bench.setting, &bench.company, snapshot, &step, 1, &redraw, NULL);
    ck_assert(!redraw.record);
    bench_shows(&bench, PUBLIC, "result",
                "{'winner':'draw','why':'the host called the match off: abandoned'}");
    bench_refused(&bench, FIRST, "resign", "1.V", "over");
    ck_assert(!table_call_off(bench.table, NULL, &again));
    step_release(&step);
    json_decref(snapshot);
    sandbox_close(&bench);
}

/* Adopting data. */

TEST(data_that_the_position_does_not_fit_are_not_adopted_and_no_reason_is_given)
{
    struct sandbox flooded =
        bench_open("{'phase':'movement','only':true,'pieces':{'r1inf':'20-5','b1inf':'20-30'},"
                   "'map':{'fill':'clear','roads':[],'rivers':[],'terrain':{'22-30':'sea'}}}");
    struct sandbox bench = bench_open(BENCH_FIELD);
    struct step step;
    ck_assert(!table_adopt(bench.table, flooded.setting, &step));
    ck_assert_str_eq(json_text_at(step.diffs[PUBLIC].events, "0/text"),
                     "It cannot be done: the position does not fit the corrected data, so the "
                     "match keeps its own.");
    bench_order(&bench, FIRST, "move r1inf 20-6");
    step_release(&step);
    sandbox_close(&bench);
    sandbox_close(&flooded);
}
