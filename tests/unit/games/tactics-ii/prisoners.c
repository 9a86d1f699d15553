/* prisoners.c: capture, guards, the bonus move, liberation, refitting and exchange (T41-T44). */
#include "tests/unit/games/tactics-ii/fixture.h"

#define THREE_TO_ONE "r1arm 20-12; r1inf 21-12; b1inf 20-13;"
#define HELD "prisoners=on; r1inf 20-12; b1inf 20-13 prisoner guard:r1inf;"

static void capture_b1inf(void)
{
    DICE("6");
    ALLOWED(RED, "end");
    ALLOWED(RED, "guard b1inf with r1inf");
}

TEST(t41_p_means_nothing_with_the_rule_off)
{
    GIVEN(THREE_TO_ONE);
    PREVIEWS(RED, "end", "battles.chances.result", "EX DB2 DE");
    DICE("6");
    ALLOWED(RED, "end");
    STANDING("b1inf eliminated");
}

TEST(t41_the_six_p_cells)
{
    GIVEN("prisoners=on");
    const json_t *combat = json_array_get(json_object_get(drill_board(), "charts"), 0);
    CONTAINS(drill_read(combat, "rows"), "DE DE DE DE DE P DE P DE 2 AE");
    CONTAINS(drill_read(combat, "rows"), "AE DE P DE P DE P DE P DE");
}

TEST(t41_the_attacker_picks_one_prisoner_who_stays_put_and_the_rest_are_eliminated)
{
    GIVEN("prisoners=on; r1arm 20-12; r2arm 21-12; r3arm 20-14; bic 20-13; b1inf 21-13");
    ALLOWED(RED, "end; attack bic b1inf with r1arm r2arm r3arm");
    PREVIEWS(RED, "end", "battles.chances.result", "EX DB2 DE DE P");
    DICE("6");
    ALLOWED(RED, "end");
    OFFERS(RED, "capture", "bic b1inf");
    ALLOWED(RED, "capture bic; guard bic with r1arm");
    STANDING("bic 20-13 prisoner; b1inf eliminated");
    OFFERS(RED, "advance r2arm", "21-13");
}

TEST(t41_a_prisoner_is_its_captors_counter_and_has_no_control)
{
    GIVEN(HELD "r2inf 19-11; b2inf 20-17");
    REFUSED(RED, "move r2inf 20-13", "T9");
    ALLOWED(RED, "move r2inf 19-12 19-13 19-14");
    REFUSED(RED, "move b1inf 20-16; hide b1inf", "T41");
    REFUSED(RED, "move b1inf 26-13", "1.VII");
    ALLOWED(RED, "move b1inf 21-13; end");
    REFUSED(BLUE, "move b1inf 22-13", "T41");
}

TEST(t41_a_prisoner_sails_only_from_dock_to_dock_and_never_flies)
{
    GIVEN("prisoners=on; beach 10-10; b1amph 12-5 prisoner; b1para 20-20 prisoner");
    REFUSED(RED, "sail b1amph; sail b1amph 10-10; fly b1para 30-20", "T41");
    ALLOWED(RED, "sail b1amph 12-16");
}

TEST(t41_t30_a_prisoner_reveals_its_own_armys_hidden_units_and_not_its_captors)
{
    GIVEN(HELD "r2inf 22-13 hidden; b2inf 21-16 hidden");
    ALLOWED(RED, "move b1inf 21-13; move b1inf 21-15");
    STANDING("r2inf 22-13 hidden; b2inf 21-16");
}

TEST(t6_a_side_whose_last_division_is_a_prisoner_loses)
{
    GIVEN("prisoners=on; no spares;" THREE_TO_ONE);
    DICE("6");
    ALLOWED(RED, "end");
    WINNER("red");
}

TEST(t42_any_visible_unit_on_land_may_guard)
{
    GIVEN("prisoners=on;" THREE_TO_ONE
          "ric 30-30; r2inf 30-32 hidden; r3inf at-sea; r4inf 30-34 unfit");
    DICE("6");
    ALLOWED(RED, "end");
    OFFERS(RED, "guard b1inf with", "ric r1arm r1inf r25inf");
}

static const int guards_needed[][2] = { { 2, 1 }, { 5, 1 }, { 6, 2 }, { 11, 3 } };

TEST_ROUNDS(example_9_t42_five_prisoners_to_a_guard, COUNT(guards_needed))
{
    char text[READING_SIZE] = "prisoners=on; r1inf 30-1; r2inf 30-2; r3inf 30-3";
    int guard = 1;
    for (int i = 1; i <= guards_needed[round][0]; i++)
        text_append(text, sizeof text, "; b%dinf 20-%d prisoner", i, i);
    GIVEN(text);
    for (int i = 1; i <= guards_needed[round][0]; i++) {
        text_format(text, sizeof text, "guard b%dinf with r%dinf", i, guard);
        json_t *preview = table_preview(drill_table(), 0, text, NULL);
        if (!preview)
            text_format(text, sizeof text, "guard b%dinf with r%dinf", i, ++guard);
        json_decref(preview);
        ALLOWED(RED, text);
    }
    ck_assert_int_eq(guard, guards_needed[round][1]);
}

TEST(t42_the_new_prisoner_and_its_guard_each_get_one_more_whole_move_by_land)
{
    GIVEN("prisoners=on; r1arm 20-12; r1inf 26-12; b1inf 20-13; b2inf 20-17; Harlen blue");
    ALLOWED(RED, "move r1inf 21-12");
    capture_b1inf();
    WAITING("red escort");
    OFFERS(RED, "", "move end auto");
    REFUSED(RED, "move r1arm 19-12; move r1inf 21-16", "T42");
    REFUSED(RED, "move r1inf 24-19", "T42");
    ALLOWED(RED, "move r1inf 21-7; move b1inf 20-8; end");
    STANDING("b1inf 20-8 prisoner");
    ALLOWED(BLUE, "end");
    ALLOWED(RED, "end");
    WAITING("blue movement");
}

TEST(t42_by_default_the_nearest_unit_guards_and_both_head_for_the_capital)
{
    GIVEN("prisoners=on; r1arm 25-17; r1inf 26-17; b1inf 25-18");
    DICE("6");
    ALLOWED(RED, "end; auto");
    TOLD(PUBLIC, "r1inf guards b1inf");
    ALLOWED(RED, "auto");
    STANDING("r1inf 21-12; b1inf 20-13 prisoner");
    WAITING("blue movement");
}

TEST(t34_a_hidden_unit_on_a_bonus_moves_route_is_revealed_and_the_move_is_chosen_again)
{
    GIVEN("prisoners=on;" THREE_TO_ONE "b2inf 21-9 hidden; b3inf 25-11 hidden");
    capture_b1inf();
    ALLOWED(RED, "move r1inf 21-8");
    STANDING("r1inf 21-12; b2inf 21-9");
    ALLOWED(RED, "move r1inf 26-12");
    STANDING("r1inf 26-12; b3inf 25-11");
    WAITING("red escort");
}

TEST(f1_a_bonus_move_goes_round_hidden_friends_unless_it_is_sent_through_one)
{
    GIVEN("prisoners=on;" THREE_TO_ONE "r2inf 21-11 hidden; r3inf 21-9 hidden");
    capture_b1inf();
    ALLOWED(RED, "move r1inf 21-10");
    STANDING("r1inf 21-10; r2inf 21-11 hidden");
    PREVIEWS(RED, "move r1inf 21-9", "warnings.rule", "T34");
    ALLOWED(RED, "move r1inf 21-9");
    STANDING("r1inf 21-10; r3inf 21-9");
}

TEST(t42_the_default_bonus_move_reveals_no_friend)
{
    GIVEN("prisoners=on; r1arm 25-17; r1inf 26-17; b1inf 25-18; r2inf 21-12 hidden;"
          "r3inf 23-14 hidden");
    DICE("6");
    ALLOWED(RED, "end; auto; auto");
    STANDING("r2inf 21-12 hidden; r3inf 23-14 hidden");
    CONTAINS(drill_view(PUBLIC, "pieces.b1inf.marks"), "prisoner");
    WAITING("blue movement");
}

TEST(t42_the_captor_is_warned_when_a_guard_has_been_lost_or_hides)
{
    AT_REDS_TURN(HELD "b2inf 30-13 prisoner");
    TOLD(RED, "visible guard: b2inf.");
    EXPECT(drill_events(BLUE, "rule"), "");
    ALLOWED(RED, "hide r1inf");
    TOLD(RED, "visible guard: b1inf, b2inf.");
}

TEST(t42_a_prisoner_not_next_to_its_visible_guard_goes_free_at_the_end_of_the_captors_turn)
{
    GIVEN(HELD "r2inf 21-13; r3inf 30-12; b3inf 30-13 prisoner guard:r3inf; r4inf 35-12; b4inf "
               "35-13 prisoner guard:r4inf");
    ALLOWED(RED, "move r1inf 20-11; hide r3inf; move r4inf 36-12");
    CONTAINS(drill_preview(RED, "end", "warnings.text"), "b1inf, b3inf.");
    ALLOWED(RED, "end");
    STANDING("b1inf 20-13 unfit; b3inf 30-13 unfit; r3inf 30-12; b4inf 35-13 prisoner");
}

TEST(t42_a_guard_may_be_changed_in_movement)
{
    GIVEN(HELD "r2inf 21-13");
    ALLOWED(RED, "move r1inf 20-9; guard b1inf with r2inf; end");
    STANDING("b1inf 20-13 prisoner");
}

TEST(t43_a_fit_unit_frees_a_prisoner_by_passing_next_to_it_and_an_unfit_one_does_not)
{
    GIVEN(HELD "active blue; b2inf 18-14; b3inf 22-15 unfit");
    ALLOWED(BLUE, "move b3inf 21-14");
    STANDING("b1inf 20-13 prisoner");
    ALLOWED(BLUE, "move b2inf 19-14 18-15");
    STANDING("b1inf 20-13 unfit");
    ALLOWED(BLUE, "move b1inf 20-18");
}

TEST(t43_t30_a_prisoner_freed_in_passing_reveals_hidden_captors_and_the_mover_halts)
{
    GIVEN(HELD "active blue; b2inf 18-14; r2inf 21-13 hidden");
    ALLOWED(BLUE, "move b2inf 19-14 18-15 18-16");
    STANDING("b2inf 19-14; b1inf 20-13 unfit; r2inf 21-13");
    WAITING("blue movement");
}

TEST(t43_a_drop_an_advance_or_being_next_to_it_as_movement_begins_frees_it_too)
{
    GIVEN(HELD "active blue; b1para 40-40");
    ALLOWED(BLUE, "fly b1para 20-14");
    STANDING("b1inf 20-13 unfit");

    GIVEN(HELD "active blue; b1arm 20-11");
    DICE("1");
    ALLOWED(BLUE, "end; advance b1arm 20-12");
    STANDING("b1inf 20-13 unfit");

    GIVEN(HELD "b2inf 20-14");
    ALLOWED(RED, "end");
    STANDING("b1inf 20-13 unfit");
}

TEST(t43_an_unfit_unit_neither_fights_nor_hides_nor_takes_or_holds_a_city)
{
    GIVEN("prisoners=on; r1inf 14-32 unfit; b1inf 16-30; b2inf 34-35 unfit; r2inf 34-32");
    REFUSED(RED, "hide r1inf; move r1inf 15-31", "T43");
    ALLOWED(RED, "move r1inf 14-35; move r2inf 34-34");
    OWNER("14-35", "blue");
    OWNER("34-35", "red");
    ALLOWED(RED, "move r2inf 34-32; end");
    WAITING("blue movement");
}

TEST(t43_it_is_recaptured_in_an_enemy_divisions_control_with_no_fit_friend_beside_it)
{
    GIVEN("prisoners=on; r1inf 10-10; b1inf 10-11 unfit; ric 20-10; b2inf 20-11 unfit;"
          "r3inf 32-10; b3inf 32-11 unfit; bic 32-12");
    ALLOWED(RED, "end");
    STANDING("b1inf 10-11 prisoner; b2inf 20-11 unfit; b3inf 32-11 unfit");
    WAITING("red guard");
}

TEST(t43_it_is_fit_after_one_complete_turn_in_its_replacement_center)
{
    GIVEN("prisoners=on; r1inf 16-6 unfit; r2inf 16-9 unfit; r3inf 20-10 unfit");
    NEXT_TURN();
    STANDING("r1inf 16-6 unfit");
    ALLOWED(RED, "move r2inf 16-10; end");
    STANDING("r1inf 16-6; r2inf 16-10 unfit; r3inf 20-10 unfit");
    ALLOWED(BLUE, "end");
    ALLOWED(RED, "move r2inf 16-9; end");
    ALLOWED(BLUE, "end");
    STANDING("r2inf 16-9 unfit");
}

#define BOTH_HOLD HELD "b2inf 30-30; r2inf 30-31 prisoner guard:b2inf;"

TEST(t44_an_accepted_exchange_sends_both_lists_home_unfit_at_the_next_check)
{
    GIVEN(BOTH_HOLD "r3inf 16-6");
    ALLOWED(BLUE, "exchange b1inf r2inf");
    SEES(RED, "tracks.exchange", "Offer 1: BLUE would free r2inf for b1inf");
    ALLOWED(RED, "exchange accept 1");
    STANDING("b1inf 20-13 prisoner");
    ALLOWED(RED, "end");
    STANDING("b1inf 27-43 unfit; r2inf 16-7 unfit");
}

TEST(t44_one_list_may_be_empty_and_only_the_offer_that_stands_can_be_accepted)
{
    GIVEN(BOTH_HOLD);
    REFUSED(RED, "exchange r1inf; exchange accept 1", "T44");
    ALLOWED(RED, "exchange b1inf; exchange r2inf");
    REFUSED(RED, "exchange accept 2", "T44");
    REFUSED(BLUE, "exchange accept 1", "T44");
    ALLOWED(BLUE, "exchange decline");
    ALLOWED(RED, "end");
    STANDING("b1inf 20-13 prisoner; r2inf 30-31 prisoner");
}

TEST(t44_a_full_replacement_center_sends_it_to_the_nearest_square)
{
    char position[READING_SIZE] = BOTH_HOLD "r3inf 16-6 hidden";
    for (int i = 1; i < 12; i++)
        text_append(position, sizeof position, "; r%dinf %d-%d", 3 + i, 16 + i / 4, 6 + i % 4);
    GIVEN(position);
    ALLOWED(BLUE, "exchange r2inf");
    ALLOWED(RED, "exchange accept 1; end");
    STANDING("r3inf 16-6; r2inf 15-5 unfit");
}

TEST(t44_an_offer_lapses_when_a_prisoner_in_it_is_freed_or_after_the_next_turn)
{
    GIVEN(BOTH_HOLD "r3inf 30-34");
    ALLOWED(BLUE, "exchange b1inf r2inf");
    ALLOWED(RED, "move r3inf 30-32");
    REFUSED(RED, "exchange accept 1", "T44");

    GIVEN(BOTH_HOLD);
    ALLOWED(BLUE, "exchange b1inf");
    NEXT_TURN();
    SEES(RED, "tracks.exchange", "Offer 1: BLUE would free nobody for b1inf");
    NEXT_TURN();
    SEES(RED, "tracks.exchange", "");
}
