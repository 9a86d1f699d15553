/* combat.c: attacks, odds, losses, retreats and advances. */
#include "tests/unit/games/operation-michael/fixture.h"

/* Example 9's position. */
#define PINCER "german combat; g1 19.10; g25 21.10; ghq14 20.08; b41-14 20.10; b42-14 20.10;"

TEST(rule_s7_0_any_adjacent_units_attack_one_hex_and_nobody_has_to)
{
    GIVEN(PINCER "g5 20.12");
    REFUSED(GERMANS, "attack 20.10 g5; attack 20.11 g5", "S7.0");
    PREVIEWS(GERMANS, "attack 20.10 19.10 g25", "odds", "6:1");
    ODDS(GERMANS, "attack 20.10 with g1", "4:1");
    OFFERS(GERMANS, "attack 20.10", "with g1 g25 19.10 21.10 all");
    ALLOWED(GERMANS, "end");
    STANDING("g1 19.10 11-9-6; b41-14 20.10 3-3-5");
}

TEST(rule_s7_2_a_unit_attacks_once_and_a_hex_is_attacked_once)
{
    GIVEN("german combat; g1 20.11; s21 20.11; g25 20.09; ghq14 20.12; f1 20.10; f10 21.11");
    ALLOWED(GERMANS, "attack 20.10 s21");
    REFUSED(GERMANS, "attack 20.10 g25; attack 21.11 s21", "S7.2");
    ODDS(GERMANS, "attack 21.11 g1", "1:1");
}

TEST(rule_s7_2d_a_unit_that_has_retreated_defends_again_with_the_whole_hex)
{
    GIVEN(PINCER "b43-14 20.11; g5 20.12; ghq3 20.13");
    DICE("3 4 1 4");
    ALLOWED(GERMANS, "attack 20.10 g1 g25");
    ALLOWED(ALLIES, "retreat 20.10 20.11; lose b41-14");
    ALLOWED(GERMANS, "end; attack 20.11 g5");
    TOLD(PUBLIC, "11 against 5, 2:1");
}

TEST(rule_s7_3_a_river_halves_those_that_cross_it_and_their_own_hex_does_nothing)
{
    GIVEN(PINCER "19.10|20.10 river road; 21.10|20.10 stream; 21.10 city; 20.10 city");
    WEIGHS(GERMANS, "attack 20.10 all", "16 1/2 against 9");
    PREVIEWS(GERMANS, "attack 20.10 g1", "modifiers.text",
             "Attack by g1: 11 x1/2 across water (S7.3) = 5 1/2 "
             "Defence by b41-14: 3 x3 City (S7.3) = 9");
}

TEST(rule_s7_4_odds_round_to_the_nearest_column_and_a_half_goes_up)
{
    GIVEN("german combat; g1 20.11; s1 20.11; s21 20.09; ghq14 20.12; b41-14 20.10; 20.10 woods");
    ODDS(GERMANS, "attack 20.10 g1 s1", "3:1");
    ODDS(GERMANS, "attack 20.10 g1 s21", "2:1");
    ODDS(GERMANS, "attack 20.10 s1", "1:2");
    ODDS(GERMANS, "attack 20.10 s1 s21", "1:1");
    PREVIEWS(GERMANS, "attack 20.10 s1", "chances.result",
             "A4r3 A4r2 A3r2 A3r1 A3 A2 A2D1 A2D2 A1D2r1");
    PREVIEWS(GERMANS, "attack 20.10 s1", "chances.chance",
             "1/36 1/18 7/36 5/36 1/6 5/36 7/36 1/18 1/36");
}

TEST(example_2_three_halvings_and_m24_odds_below_the_table)
{
    GIVEN("allied combat; b53-18 20.11 unsupplied disorganized; ga1 20.10");
    WEIGHS(ALLIES, "attack 20.10 b53-18", "1/2 against 1");
    DICE("4 5");
    ALLOWED(ALLIES, "attack 20.10 b53-18");
    TOLD(PUBLIC, "At 1:2 a roll of 9 gives A2D1");
    STANDING("b53-18 4-4-5 eliminated; ga1 3-4-3 eliminated");
    GIVEN("allied combat; b53-18 20.11 unsupplied disorganized; s1 20.10 reduced");
    ALLOWED(ALLIES, "attack 20.10 b53-18");
    ROLLED("");
    AT("s1", "20.10");
    SEES(ALLIES, "pieces/b53-18/face", "2-2-5");
}

TEST(m24_a_hopeless_attack_still_counts_and_depletes_its_hq)
{
    GIVEN("german combat; s21 20.11; g1 20.09; ghq14 20.12; f1 20.10");
    ALLOWED(GERMANS, "attack 20.10 s21");
    REFUSED(GERMANS, "attack 20.10 g1", "S7.2");
    ALLOWED(GERMANS, "end");
    MARKED("ghq14", "depleted no-zoc");
}

TEST(example_5_and_s8_0a_the_strongest_takes_the_first_loss)
{
    GIVEN("allied combat; b41-14 20.11; b42-14 20.11; b43-14 20.11; tank-a 20.11; bhq3 20.12;"
          "g6 20.10");
    WEIGHS(ALLIES, "attack 20.10 all", "31 against 9");
    DICE("3 4");
    ALLOWED(ALLIES, "attack 20.10 all; lose b42-14");
    STANDING("tank-a 4-2-5 eliminated; g6 10-9-6 eliminated");
    GIVEN("allied combat; b53-18 20.11; b54-18 20.11; tank-a 20.11; c3-2 20.09 reduced; bhq3 20.12;"
          "g6 20.10");
    ODDS(ALLIES, "attack 20.10 20.11", "3:1");
    DICE("3 4");
    ALLOWED(ALLIES, "attack 20.10 all");
    REFUSED(ALLIES, "lose c3-2", "S8.0a");
    ALLOWED(ALLIES, "auto");
    AT("tank-a", "20.11");
    SEES(ALLIES, "pieces/b53-18/face", "2-2-5");
    SEES(ALLIES, "pieces/b54-18/face", "2-2-5");
}

TEST(rule_s8_0b_and_m17_every_unit_loses_a_step_before_any_loses_two)
{
    GIVEN("german combat; g1 20.11; g25 21.11; ghq14 20.12; b53-18 20.10; ba3h 20.10; bhq3 20.10");
    DICE("3 3");
    ALLOWED(GERMANS, "attack 20.10 all");
    WAITING("allied losses");
    REFUSED(ALLIES, "lose b53-18", "S8.0b");
    OFFERS(ALLIES, "lose", "bhq3 ba3h");
    ALLOWED(ALLIES, "auto");
    STANDING("b53-18 20.10 2-2-5 reduced; ba3h 4-7-1 eliminated; bhq3 20.10 [5]-1-4");
}

TEST(m6_regiments_and_engineers_have_one_step_and_cavalry_two)
{
    GIVEN("german combat; g1 20.11; g25 20.09; g5 21.10; ghq14 20.12; f1-161 20.10; c5-2 20.10;"
          "us-eng 20.10");
    DICE("4 4");
    ALLOWED(GERMANS, "attack 20.10 all; auto");
    STANDING("f1-161 2-3-5 eliminated; us-eng 1-2-5 eliminated;"
             "c5-2 20.10 1-1-5 reduced defending retreating");
}

TEST(m17_hqs_and_guns_never_attack_but_retreat_the_whole_way)
{
    GIVEN(PINCER "ga1 19.10");
    REFUSED(GERMANS, "attack 20.10 ga1", "M17");
    GIVEN("german combat; pause=retreat; chooser=allied; target=20.10; defender_retreat=3;"
          "ba3h 20.10 part=retreating");
    ALLOWED(ALLIES, "retreat ba3h 20.13");
    AT("ba3h", "20.13");
}

TEST(example_9_and_s9_1_a_zone_or_standing_still_costs_the_stack_one_step)
{
    GIVEN(PINCER);
    DICE("3 4");
    ALLOWED(GERMANS, "attack 20.10 all");
    TOLD(PUBLIC, "22 against 6, 4:1");
    STANDING("g1 19.10 7-5-6 reduced attacked attacking;"
             "b42-14 20.10 2-2-5 reduced defending retreating");
    PREVIEWS(ALLIES, "auto", "order", "retreat 20.10 20.11");
    CONTAINS(drill_preview(ALLIES, "retreat 20.10 20.11", "text"), "0 of 2");
    CONTAINS(drill_preview(ALLIES, "retreat 20.10 19.11", "text"), "1 of 2");
    CONTAINS(drill_preview(ALLIES, "retreat 20.10 20.09", "text"), "1 of 2");
    ALLOWED(ALLIES, "stand 20.10; lose b42-14");
    STANDING("b41-14 20.10 2-2-5 reduced; b42-14 3-3-5 eliminated");
    WAITING("german combat");
}

#define DRIVEN_BACK(hexes)                                                                    \
    "german combat; pause=retreat; chooser=allied; target=20.10; defender_retreat=" hexes ";" \
    "b41-14 20.10 part=retreating; b42-14 20.10 part=retreating;"

TEST(rule_s9_0_each_hex_is_one_further_and_s9_2_each_hex_short_costs_a_step)
{
    GIVEN(DRIVEN_BACK("3") "g1 20.09 part=fighting");
    REFUSED(ALLIES, "retreat 20.10 20.11 21.11; retreat 20.10 20.14; retreat 20.10 20.09", "S9.0");
    ALLOWED(ALLIES, "retreat 20.10 20.11; lose b41-14; lose b41-14");
    STANDING("b41-14 3-3-5 eliminated; b42-14 20.11 3-3-5 defending");
}

TEST(m26_the_parts_of_a_split_stack_pay_apart_and_friends_cancel_no_zone)
{
    GIVEN(DRIVEN_BACK("1") "g1 20.09 part=fighting; b43-14 19.10");
    ALLOWED(ALLIES, "retreat b41-14 19.10; retreat b42-14 21.10");
    STANDING("b41-14 19.10 2-2-5 reduced defending; b42-14 21.10 2-2-5 reduced defending;"
             "b43-14 19.10 3-3-5");
}

TEST(m26_attackers_lose_first_and_retreat_stack_by_stack_and_m25_trenches_halve_it)
{
    GIVEN("german combat; g1 19.10; g25 21.10; g5 20.09; ghq14 20.08; f1 20.10; 20.10 woods;"
          "19.10 german-single-trench");
    DICE("2 3");
    ALLOWED(GERMANS, "attack 20.10 all");
    TOLD(PUBLIC, "A3r1");
    OFFERS(GERMANS, "retreat", "g25 g5 20.09 21.10");
    ALLOWED(GERMANS, "retreat g25 22.10; retreat g5 20.08");
    WAITING("german combat");
    AT("g1", "19.10");
}

TEST(m60_a_trapped_unit_is_not_asked_but_another_stack_keeps_its_choice)
{
    GIVEN("german combat; pause=retreat; chooser=german; target=02.34; attacker_retreat=1;"
          "s2 01.35 part=retreating; s1 03.34 part=retreating; f1 02.34; f10 01.34; f22 02.35");
    STANDING("s2 01.35 2-2-6 reduced attacking; s1 03.34 4-3-6 attacking retreating");
}

TEST(m27_a_retreat_may_end_overstacked_and_the_excess_goes_when_the_phase_ends)
{
    GIVEN(DRIVEN_BACK("1") "f1 20.11");
    ALLOWED(ALLIES, "retreat 20.10 20.11");
    ALLOWED(GERMANS, "end");
    WAITING("allied overstack");
    ALLOWED(ALLIES, "auto");
    AT("f1", "20.11");
    MARKED("b42-14", "eliminated");
}

TEST(a_standing_order_to_hold_pays_steps_while_one_would_survive)
{
    GIVEN(PINCER);
    ALLOWED(ALLIES, "standing all auto; standing retreat b41-14 hold");
    DICE("3 4");
    ALLOWED(GERMANS, "attack 20.10 all");
    WAITING("german combat");
    STANDING("b41-14 3-3-5 eliminated; b42-14 20.10 2-2-5 reduced");
    GIVEN(PINCER);
    ALLOWED(ALLIES, "standing all auto");
    DICE("3 4");
    ALLOWED(GERMANS, "attack 20.10 all");
    AT("b41-14", "20.11");
}

TEST(a_standing_order_to_hold_hexes_binds_whoever_is_in_them_and_nobody_else)
{
    GIVEN(PINCER);
    REFUSED(ALLIES, "standing retreat hold 20.10 20.10", "S9.2");
    ALLOWED(ALLIES, "standing all auto; standing retreat hold 09.10 20.10");
    DICE("3 4");
    ALLOWED(GERMANS, "attack 20.10 all");
    STANDING("b41-14 3-3-5 eliminated; b42-14 20.10 2-2-5 reduced");
    GIVEN(PINCER);
    ALLOWED(ALLIES, "standing retreat hold 09.10");
    DICE("3 4");
    ALLOWED(GERMANS, "attack 20.10 all");
    AT("b41-14", "20.11");
}

TEST(m27_the_preview_of_a_retreat_or_an_advance_warns_of_an_overstack)
{
    GIVEN(PINCER "f1 20.11");
    DICE("3 4");
    ALLOWED(GERMANS, "attack 20.10 all");
    PREVIEWS(ALLIES, "retreat b41-14 20.11", "warnings.rule", "");
    PREVIEWS(ALLIES, "retreat 20.10 20.11", "warnings.rule", "S4.0");
    ALLOWED(ALLIES, "retreat 20.10 20.11");
    PREVIEWS(GERMANS, "advance g1", "warnings.rule", "");
    ALLOWED(GERMANS, "advance g1");
    CONTAINS(drill_preview(GERMANS, "advance g25", "warnings.text"), "20.10 would hold 6");
}

TEST(example_7_gas_and_trench)
{
    GIVEN("german combat; s1 20.11; s21 20.11; ghq14 20.12; b41-14 20.10 disorganized gas=2;"
          "20.10 allied-multiple-trench");
    WEIGHS(GERMANS, "attack 20.10 all", "7 against 1 1/8");
    DICE("2 3");
    ALLOWED(GERMANS, "attack 20.10 all");
    TOLD(PUBLIC, "At 6:1 a roll of 5 gives A2D2r1");
    OFFERS(GERMANS, "advance s1", "s21 20.10");
    ALLOWED(GERMANS, "advance 20.11");
    STANDING("s1 20.10 2-2-6 reduced attacked; s21 20.10 2-2-6 reduced attacked");
}

TEST(rule_s10_0_and_m23_only_exploit_capable_units_advance_beyond_the_defender)
{
    GIVEN("german combat; g1 20.11; s1 20.11; s2 19.10 disorganized; s3 21.10; ghq14 20.12;"
          "b41-14 20.10; b42-14 20.07");
    DICE("4 5");
    ALLOWED(GERMANS, "attack 20.10 g1 s1 s2");
    REFUSED(GERMANS, "advance s3; advance g1 20.09; advance s2 20.09; advance s1 19.07", "S10.0");
    ALLOWED(GERMANS, "advance s1 20.10 20.08; advance s2; end");
    STANDING("s1 20.08 4-3-6 attacked; g1 20.11 11-9-6 attacked");
    AT("s2", "20.10");
}

TEST(m25_a_retreat_number_halved_by_a_trench_limits_the_advance)
{
    GIVEN("german combat; s1 20.11; s2 20.11; ghq14 20.12; bhq3 20.10; 20.10 allied-single-trench");
    DICE("6 6");
    ALLOWED(GERMANS, "attack 20.10 all");
    TOLD(PUBLIC, "D4r3");
    REFUSED(GERMANS, "advance s1 20.09", "S10.0");
    PREVIEWS(GERMANS, "auto", "order", "end");
}

TEST(m33_a_working_tank_triples_infantry_and_cavalry_only_and_only_in_attack)
{
    GIVEN("allied combat; tank-a 20.11 disorganized; tank-b 20.11 broken; us-eng 20.11; c3-2 20.11;"
          "f1 20.09; fhq11 20.08; bhq3 20.12; g6 20.10");
    WEIGHS(ALLIES, "attack 20.10 all", "31 against 9");
    WEIGHS(ALLIES, "attack 20.10 tank-b f1", "8 against 9");
    GIVEN("german combat; g1 20.11; ghq14 20.12; tank-a 20.10; b41-14 20.10");
    DICE("3 3");
    ALLOWED(GERMANS, "attack 20.10 g1");
    TOLD(PUBLIC, "11 against 5");
}

TEST(m40_option_4_2_field_guns_in_supply_defend_with_their_barrage_and_fall_first)
{
#define GUNS "german combat; g1 20.11; ghq14 20.12; ba3f 20.10; ba3h 21.11; ba7f 19.11 unsupplied;"
    GIVEN(GUNS "field-guns=german");
    WEIGHS(GERMANS, "attack 20.10 g1", "11 against 1");
    GIVEN(GUNS "field-guns=allied");
    WEIGHS(GERMANS, "attack 20.10 g1", "11 against 5");
    WEIGHS(GERMANS, "attack 21.11 g1", "11 against 1");
    WEIGHS(GERMANS, "attack 19.11 g1", "11 against 1/2");
    GIVEN(GUNS "field-guns=both; b41-14 20.10");
    DICE("3 4");
    ALLOWED(GERMANS, "attack 20.10 g1");
    STANDING("ba3f 5-4-3 eliminated; b41-14 20.10 3-3-5");
}
