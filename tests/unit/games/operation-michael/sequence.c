/* sequence.c: the set-up, the order of phases, reinforcements, victory, and teams. */
#include "tests/unit/games/operation-michael/fixture.h"

#define BUTLER "scenario butlers-defense;"

TEST(rule_5_0b_the_allies_set_up_first_and_5_0a_the_germans_move_first)
{
    IN_SCENARIO(BUTLER);
    WAITING("allied set-up");
    ALLOWED(ALLIES, "end");
    WAITING("german set-up");
    ALLOWED(GERMANS, "end");
    WAITING("german break-down");
}

TEST(rules_5_0e_f_g_and_i_limit_where_a_unit_sets_up)
{
    IN_SCENARIO(BUTLER);
    REFUSED(ALLIES, "place b41-14 43.12; place b41-14 51.14; place c3-2 43.10", "5.0e");
    REFUSED(ALLIES, "place ba3h 43.12", "5.0f");
    REFUSED(ALLIES, "place ba3h 50.14; place bhq3 50.14", "5.0g");
    REFUSED(ALLIES, "place b173-58 49.15", "5.0");
    ALLOWED(ALLIES, "place c3-2 41.11; place b42-14 50.15; end");
    REFUSED(GERMANS, "place ghq4res 50.16", "5.0i");
    REFUSED(GERMANS, "place g33 51.14", "5.0e");
    ALLOWED(GERMANS, "place ga19 50.17; place g33 50.16");
    REFUSED(GERMANS, "end", "S4.0");
    ALLOWED(GERMANS, "auto");
    AT("g33", "51.17");
    AT("ga19", "50.17");
    IN_SCENARIO("scenario amiens");
    REFUSED(ALLIES, "place b12-4 19.34", "5.0");
}

TEST(rule_5_0e_move_sets_up_several_units_or_a_stack_where_each_may_stand)
{
    IN_SCENARIO(BUTLER);
    REFUSED(ALLIES, "move b41-14 c3-2 41.10", "5.0e");
    REFUSED(ALLIES, "move b41-14 ba3h 50.14", "5.0g");
    ALLOWED(ALLIES, "move c3-2 c4-2 c5-2 41.11; move 41.11 41.10");
    TOLD_NOTHING(GERMANS);
    STANDING("c3-2 41.10 2-2-5; c4-2 41.10 2-2-5; c5-2 41.10 2-2-5");
}

TEST(m37_the_forward_zone_bars_stacking_only_at_the_set_up)
{
    IN_SCENARIO(BUTLER);
    ALLOWED(ALLIES, "place b42-14 49.16");
    REFUSED(ALLIES, "end", "5.0g");
    ALLOWED(ALLIES, "undo");
    UNTIL("allied movement");
    ALLOWED(ALLIES, "move b42-14 49.16; end");
}

TEST(example_11_and_m41_option_4_3_puts_just_one_brigade_of_each_division_forward)
{
    IN_SCENARIO("one-forward=true");
    ALLOWED(ALLIES, "place b41-14 50.15");
    REFUSED(ALLIES, "end", "4.3a");
    ALLOWED(ALLIES, "place b54-18 49.13");
    REFUSED(ALLIES, "end", "4.3a");
    ALLOWED(ALLIES, "place b41-14 49.14");
    REFUSED(ALLIES, "end", "4.3a");
    ALLOWED(ALLIES, "place b55-18 50.14; end");
    IN_SCENARIO(BUTLER);
    ALLOWED(ALLIES, "place b42-14 50.15; end");
}

TEST(m38_listed_hqs_next_to_the_enemy_step_back_the_allies_first)
{
    IN_SCENARIO("scenario french-flank");
    UNTIL("allied hq-shift");
    OFFERS(ALLIES, "place", "bhq19 fhq11 fhq10 fhq18");
    REFUSED(ALLIES, "place bhq19 26.11; place bhq19 29.11; place bhq3 41.01", "5.0i");
    ALLOWED(ALLIES, "move bhq19 27.11; auto");
    OFFERS(GERMANS, "place", "ghq9 ghq17 ghq4res ghqgayl");
    ALLOWED(GERMANS, "auto");
    WAITING("german replacement");
}

TEST(m1_and_m5_each_side_has_its_phases_in_order_and_no_others)
{
    static const char *const questions[] = {
        "german break-down",   "german barrage",       "german movement",     "german combat",
        "german exploitation", "german recombination", "allied replacement",  "allied barrage",
        "allied movement",     "allied combat",        "allied exploitation", "german replacement",
    };
    GIVEN("turn=2; german replacement; g1 20.11; s1 20.11; g6 dispersed; ga1 30.30; tank-a 20.10;"
          "ba3h 10.10");
    DICE("6");
    for (size_t i = 0; i < COUNT(questions); i++) {
        ALLOWED(*drill_waiting().text == 'g' ? GERMANS : ALLIES, "end");
        WAITING(questions[i]);
    }
    SEES(PUBLIC, "turn", "3");
}

TEST(m60_a_phase_is_passed_over_only_for_what_everyone_knows)
{
    GIVEN("german movement; g187 20.10; b41-14 30.10");
    ALLOWED(GERMANS, "end");
    WAITING("allied movement");
    GIVEN("german movement; g187 20.10; s1 20.10 disorganized; ba3h 30.10 unsupplied");
    ALLOWED(GERMANS, "end");
    WAITING("german exploitation");
    ALLOWED(GERMANS, "end");
    WAITING("allied barrage");
}

TEST(rule_s5_0_reinforcements_enter_free_and_in_supply_after_the_tank_roll)
{
    GIVEN("turn=3; allied barrage; b1-8 due=3; b1-35 due=4; f1 01.26; f10 01.26; tank-a 30.10;"
          "g1 01.27");
    DICE("6");
    ALLOWED(ALLIES, "end");
    TOLD(PUBLIC, "all keep running. Arriving in 01.26: b1-8.");
    STANDING("b1-8 01.26 3-3-5; b1-35 3-3-5 due");
    ALLOWED(ALLIES, "move b1-8 01.21; move f1 01.25; end; end; end");
    MARKED("b1-8", "out-of-supply");
}

TEST(m7_units_whose_entry_hex_is_held_enter_at_the_nearest_of_its_edge)
{
    GIVEN("turn=3; allied barrage; b1-8 due=3; g1 01.26; g25 01.27");
    ALLOWED(ALLIES, "end");
    AT("b1-8", "01.25");
    GIVEN("turn=3; allied barrage; b1-8 due=3; g1 01.26");
    ALLOWED(ALLIES, "end");
    OFFERS(ALLIES, "enter", "01.25 01.27");
    ALLOWED(ALLIES, "enter 1.27");
    AT("b1-8", "01.27");
    GIVEN(BUTLER "allied barrage; f1-161 due=1; g33 41.09");
    ALLOWED(ALLIES, "end");
    OFFERS(ALLIES, "enter", "40.08 40.09 41.08 41.10 42.08 42.09");
}

TEST(m7_only_an_hq_may_be_held_back)
{
    GIVEN("turn=3; allied replacement; fhq11 due=3; f1 due=3");
    REFUSED(ALLIES, "delay f1", "1.2d");
    ALLOWED(ALLIES, "delay fhq11; end");
    STANDING("f1 50.00 7-12-5; fhq11 [5]-1-4 due");
    UNTIL("allied movement");
    AT("fhq11", "50.00");
}

TEST(m3_victory_is_judged_only_after_the_last_allied_turn)
{
    GIVEN(BUTLER "turn=4; german movement; g33 44.12; b41-14 40.10");
    ALLOWED(GERMANS, "move g33 43.12 44.12; end");
    WINNER("");
    UNTIL("");
    WINNER("german");
    GIVEN(BUTLER "turn=4; german movement; g33 44.12; b41-14 42.10");
    ALLOWED(GERMANS, "move g33 43.12 45.13; end");
    ALLOWED(ALLIES, "move b41-14 43.12; end");
    WINNER("allied");
}

TEST(m49_the_fifth_army_is_drawn_unless_one_side_holds_all_four_towns)
{
    GIVEN("scenario fifth-army; turn=6; german movement; g33 41.06");
    ALLOWED(GERMANS, "move g33 41.05");
    UNTIL("");
    WINNER("draw");
}

TEST(m63_either_commander_may_resign_at_any_time)
{
    IN_SCENARIO(BUTLER);
    ALLOWED(GERMANS, "resign");
    WINNER("allied");
}

TEST(m59_an_officer_orders_his_own_units_and_the_sturmblocks_that_they_become)
{
    GIVEN("german break-down; g1 20.10; g5 20.11; b41-14 21.11");
    SPEAK_AS(GERMANS, "3corps");
    SPEAK_AS(GERMANS, "14corps");
    REFUSED(GERMANS, "break g5; end", "forbidden");
    ALLOWED(GERMANS, "accept");
    AT("g5", "20.11");
    SPEAK_AS(GERMANS, "commander");
    ALLOWED(GERMANS, "end");
    SPEAK_AS(GERMANS, "3corps");
    REFUSED(GERMANS, "move s1 20.09; move 20.10 20.09", "forbidden");
    SPEAK_AS(GERMANS, "14corps");
    ALLOWED(GERMANS, "move 20.10 20.09");
}

TEST(m59_a_loss_is_chosen_by_the_lowest_officer_over_all_the_units)
{
    GIVEN("german barrage; pause=barrage-loss; chooser=allied; target=20.10; b41-14 20.10;"
          "b21-30 20.10");
    SPEAK_AS(ALLIES, "3corps");
    REFUSED(ALLIES, "lose b41-14", "forbidden");
    SPEAK_AS(ALLIES, "5army");
    ALLOWED(ALLIES, "lose b41-14");
}
