/* special_units.c: Sturmblocks, tanks and Exploit Capable Markers. */
#include "tests/unit/games/operation-michael/fixture.h"

TEST(example_3_a_division_breaks_into_no_more_than_its_attack)
{
    GIVEN("german break-down; g1 20.10; g25 22.10; g187 24.10; b41-14 20.11");
    REFUSED(GERMANS, "break g1 4-3-6 4-3-6 4-3-6", "3.1a");
    REFUSED(GERMANS, "break g187", "3.1d");
    ALLOWED(GERMANS, "break g1 4-3-6 4-3-6 3-3-6");
    STANDING("g1 11-9-6 dispersed; s1 20.10 4-3-6; s2 20.10 4-3-6; s21 20.10 3-3-6");
    ALLOWED(GERMANS, "break g25 2-2-6 2-2-6 2-2-6 2-2-6 4-3-6r");
    STANDING("s25 22.10 2-2-6 reduced; s3 22.10 2-2-6 reduced");
    SEES(PUBLIC, "tracks/sturmblock pool", "17 x 4-3-6, 15 x 3-3-6");
    ALLOWED(GERMANS, "end");
    WAITING("german movement");
    REFUSED(GERMANS, "end", "S4.0");
    ALLOWED(GERMANS, "move s3 22.09; end");
}

TEST(m30_the_cap_is_the_printed_face_and_3_1c_the_markers_are_handed_on)
{
    GIVEN("german break-down; g1 20.10 reduced unsupplied disorganized");
    REFUSED(GERMANS, "break g1 4-3-6 4-3-6", "3.1a");
    PREVIEWS(GERMANS, "break g1 3-3-6", "warnings.text", "4 of its attack strength is lost.");
    ALLOWED(GERMANS, "break g1");
    STANDING("g1 7-5-6 reduced dispersed; s21 20.10 3-3-6 out-of-supply disorganized");
    AT("s1", "20.10");
}

TEST(rule_3_1e_the_pool_is_a_hard_limit_and_dead_sturmblocks_go_back_to_it)
{
    GIVEN("scenario butlers-defense; german break-down; g33 46.13; s1 48.13; s2 48.13; s3 48.13");
    REFUSED(GERMANS, "break g33 4-3-6 4-3-6", "3.1a");
    OFFERS(GERMANS, "break g33 4-3-6", "3-3-6 3-3-6r 2-2-6");
    GIVEN("scenario butlers-defense; german break-down; g33 46.13; s5 48.13; s6 48.13; s7 48.13;"
          "s8 48.14; s9 48.14");
    ALLOWED(GERMANS, "break g33 2-2-6");
    AT("s1", "46.13");
    GIVEN("german combat; s1 20.11 reduced; f1 20.10");
    ALLOWED(GERMANS, "attack 20.10 s1");
    STANDING("s1");
    SEES(PUBLIC, "tracks/sturmblock pool", "20 x 4-3-6, 20 x 3-3-6");
}

TEST(the_proposed_break_down_takes_divisions_near_the_enemy_and_can_be_edited)
{
    GIVEN("german break-down; g1 20.11; g6 21.11; g25 30.10; b41-14 20.10");
    EXPECT(drill_report(GERMANS, "plan", "sheets.rows"),
           "break g1 4-3-6 4-3-6 3-3-6 11-9-6 in 20.11 break g6 4-3-6 3-3-6 3-3-6 10-9-6 in 21.11");
    ALLOWED(GERMANS, "omit g1; accept");
    STANDING("g1 20.11 11-9-6 omitted; g6 10-9-6 dispersed; s22 21.11 3-3-6; g25 30.10 11-9-6");
}

#define TEN_POINTS "german recombination; s1 20.10; s21 20.10; s22 20.10;"

TEST(example_4_and_m31_sturmblocks_form_any_division_off_the_map_that_they_can_pay_for)
{
    GIVEN(TEN_POINTS "ghq14 20.13 depleted; g1 dispersed; g6 dispersed; g25 eliminated;"
                     "g19 dispersed reduced; s2 20.11; b41-14 20.09");
    REFUSED(GERMANS, "recombine 20.10 g1; recombine 20.10 g25; recombine s1 s2 g6 reduced", "3.1b");
    PREVIEWS(GERMANS, "recombine 20.10 g6 reduced", "text", "s1 s21 s22 become g6 (6-5-6).");
    PREVIEWS(GERMANS, "recombine 20.10 g1 reduced", "text", "s1 s21 s22 become g1 (7-5-6).");
    PREVIEWS(GERMANS, "recombine 20.10 g19", "text", "s1 s21 s22 become g19 (6-5-6).");
    ALLOWED(GERMANS, "recombine s1 s21 s22 g6");
    STANDING("g6 20.10 10-9-6; s1; s21; s22");
}

TEST(m32_recombining_needs_a_supplied_hq_and_keeps_the_sturmblocks_markers)
{
    GIVEN(TEN_POINTS "g6 dispersed; ghq14 20.13 unsupplied; ghq3 20.16");
    REFUSED(GERMANS, "recombine 20.10 g6", "3.1b");
    GIVEN(TEN_POINTS "g6 dispersed; ghq14 20.15; s1 unsupplied; s22 disorganized");
    ALLOWED(GERMANS, "recombine 20.10 g6");
    MARKED("g6", "out-of-supply disorganized no-zoc");
}

TEST(m2_a_recombination_that_would_overstack_is_refused)
{
    GIVEN(TEN_POINTS "g6 dispersed; ghq14 20.10");
    REFUSED(GERMANS, "recombine s1 s21 g6 reduced", "M2");
    ALLOWED(GERMANS, "recombine 20.10 g6");
}

#define TANKS "allied replacement; tank-a 20.10; tank-b 20.10; tank-c 20.20; g1 20.23;"

TEST(m34_on_one_to_three_the_german_and_then_the_allies_each_stop_a_tank)
{
    GIVEN(TANKS);
    DICE("4");
    ALLOWED(ALLIES, "end");
    WAITING("allied movement");
    GIVEN(TANKS "tank-d 30.10 broken");
    SEES(GERMANS, "pieces/tank-b", "");
    DICE("3");
    ALLOWED(ALLIES, "end");
    SEES(GERMANS, "pieces/tank-b/at", "20.10");
    OFFERS(GERMANS, "break", "tank-a tank-b tank-c");
    PREVIEWS(GERMANS, "auto", "order", "break tank-c");
    ALLOWED(GERMANS, "break tank-b");
    REFUSED(ALLIES, "break tank-b", "2.1c");
    ALLOWED(ALLIES, "break tank-c");
    STANDING("tank-a 20.10 4-2-5; tank-b 20.10 1-1-2 broken-down; tank-c 20.20 1-1-2 broken-down");
    REFUSED(ALLIES, "move tank-c 20.17", "S3.1");
}

TEST(m34_a_last_tank_breaks_unasked_and_without_one_no_die_is_rolled)
{
    GIVEN("allied replacement; tank-a 20.10");
    DICE("1");
    ALLOWED(ALLIES, "end");
    MARKED("tank-a", "broken-down");
    UNTIL("allied replacement");
    ALLOWED(ALLIES, "end");
    ROLLED("");
}

TEST(m35_a_tank_is_repaired_with_a_supplied_hq_as_the_replacement_phase_begins)
{
    GIVEN("turn=2; german recombination; tank-a 20.10 broken unsupplied; bhq3 20.10 depleted;"
          "g1 20.11; tank-b 22.10 broken; bhq4 22.10 unsupplied; tank-c 24.10 broken;"
          "b10-4 24.10; bhq17 lost due=2");
    ALLOWED(GERMANS, "end");
    ALLOWED(ALLIES, "place bhq17 24.10");
    REFUSED(ALLIES, "replace tank-b", "1.8a");
    STANDING("tank-a 20.10 4-2-5 out-of-supply; tank-b 22.10 1-1-2 broken-down;"
             "tank-c 24.10 1-1-2 broken-down");
}

TEST(rule_2_1f_tanks_lie_on_top)
{
    GIVEN("allied movement; tank-a 20.10 broken; f1 20.10");
    SEES(ALLIES, "pieces/tank-a/level", "1");
    REFUSED(ALLIES, "top f1", "2.1f");
}

#define PREPARED "scenario british-prepare; allied movement;"

TEST(m36_a_marker_gives_infantry_or_an_hq_six_points_and_exploitation)
{
    GIVEN(PREPARED "bhq3 20.10; f1 22.10; ba3h 24.10; tank-a 24.10; c3-2 24.10; g1 20.18");
    REFUSED(ALLIES, "mark ba3h; mark tank-a; mark c3-2", "1.1d");
    REFUSED(ALLIES, "move bhq3 20.15", "S3.1");
    ALLOWED(ALLIES, "mark bhq3; mark f1; move bhq3 20.16");
    SEES(PUBLIC, "tracks/exploit markers", "8");
    COSTS(ALLIES, "move f1 22.16", "6");
    UNTIL("allied exploitation");
    REFUSED(ALLIES, "overrun bhq3 20.18", "M17");
    COSTS(ALLIES, "move bhq3 20.17", "3");
    GIVEN("allied movement; b41-14 20.10");
    REFUSED(ALLIES, "mark b41-14", "1.1b");
}

TEST(rule_1_1c_a_marker_placed_or_used_stays_for_the_phase_and_1_1e_a_division_needs_three)
{
    GIVEN(PREPARED "f1 10.10 ecm; f10 12.10 ecm; f22 14.10 ecm; b41-14 16.10 ecm; f62 18.10;"
                   "f1-161 20.10");
    REFUSED(ALLIES, "mark f62", "1.1e");
    ALLOWED(ALLIES, "move b41-14 16.11; mark f1-161");
    REFUSED(ALLIES, "unmark b41-14; unmark f1-161; mark b41-14", "1.1c");
    ALLOWED(ALLIES, "unmark f1; mark f62");
    UNTIL("allied movement");
    ALLOWED(ALLIES, "unmark b41-14");
}

TEST(rule_1_1c_the_marker_of_a_dead_unit_goes_back_to_the_pool)
{
    GIVEN("scenario british-prepare; allied combat; f1-161 20.10 ecm; g1 20.11");
    ALLOWED(ALLIES, "attack 20.11 f1-161");
    SEES(PUBLIC, "tracks/exploit markers", "12");
}

TEST(rule_1_1c_a_marker_lost_in_an_overrun_speeds_no_second_unit_in_that_phase)
{
    GIVEN(PREPARED "f1 10.10 ecm; f10 12.10 ecm; f22 14.10 ecm; b41-14 16.10 ecm; b42-14 16.10 ecm;"
                   "f1-161 20.08 ecm; g1 20.11; bhq3 10.20");
    ALLOWED(ALLIES, "overrun f1-161 20.11");
    MARKED("f1-161", "eliminated");
    REFUSED(ALLIES, "mark bhq3", "1.1c");
    UNTIL("allied movement");
    ALLOWED(ALLIES, "mark bhq3");
}
