/* supply.c: supply, attack supply, HQs and replacements. */
#include "tests/unit/games/operation-michael/fixture.h"

#include <string.h>

#define SUPPLIED(unit) ck_assert(!is_marked_unsupplied(unit))
#define UNSUPPLIED(unit) ck_assert(is_marked_unsupplied(unit))

static bool is_marked_unsupplied(const char *unit)
{
    char path[LIST_ITEM_SIZE];
    text_format(path, sizeof path, "pieces/%s/marks", unit);
    return strstr(drill_view(AUDIENCE_ALL, path).text, "out-of-supply") != NULL;
}

TEST(m8_an_hq_defends_with_one_and_moves_four)
{
    GIVEN("german movement; ghq14 20.20; g1 20.12; bhq3 20.10");
    REFUSED(GERMANS, "move ghq14 20.25", "S3.1");
    COSTS(GERMANS, "move ghq14 20.24", "4");
    WEIGHS(GERMANS, "overrun g1 20.10", "11 against 1");
}

TEST(m9_range_is_five_hexes_of_path_whatever_the_terrain)
{
    GIVEN("german combat; ghq14 20.10 depleted; g1 20.15 unsupplied; g25 20.04; 20.12 woods;"
          "g5 25.10; g6 01.10; b41-14 23.10; b42-14 23.12; b43-14 23.08");
    ALLOWED(GERMANS, "end");
    SUPPLIED("g1");
    UNSUPPLIED("g25");
    UNSUPPLIED("g5");
    SUPPLIED("b41-14");
}

TEST(rule_s12_0_a_friend_cancels_a_zone_for_supply)
{
#define CORNERED "german combat; ghq14 01.32; g1 01.35; b41-14 02.34;"
    GIVEN(CORNERED);
    ALLOWED(GERMANS, "end");
    UNSUPPLIED("g1");
    GIVEN(CORNERED "g25 01.34");
    ALLOWED(GERMANS, "end");
    SUPPLIED("g1");
}

TEST(m10_hqs_and_guns_trace_to_an_edge_and_other_units_only_to_an_hq)
{
    GIVEN("german combat; g1 57.10; ga1 30.30; ghq14 01.35; ga2 01.35; g1-1 01.35; b41-14 02.34");
    ALLOWED(GERMANS, "end");
    UNSUPPLIED("g1");
    SUPPLIED("ga1");
    UNSUPPLIED("ghq14");
    UNSUPPLIED("ga2");
    UNSUPPLIED("g1-1");
}

TEST(rule_1_4b_each_nation_has_its_own_edges_and_1_4e_the_allies_share_hqs)
{
    GIVEN("allied combat; fhq11 01.35; bhq3 01.35; f1-161 01.35; us-eng 01.35; g1 02.34");
    ALLOWED(ALLIES, "end");
    UNSUPPLIED("fhq11");
    SUPPLIED("bhq3");
    SUPPLIED("f1-161");
    SUPPLIED("us-eng");
    GIVEN("allied combat; fhq11 57.01; bhq3 57.01; b41-14 57.01; g1 56.01");
    ALLOWED(ALLIES, "end");
    SUPPLIED("fhq11");
    UNSUPPLIED("bhq3");
    SUPPLIED("b41-14");
}

TEST(m9_an_edge_hex_in_an_enemy_zone_is_no_source)
{
    GIVEN("scenario flesquieres; german combat; ghq11 30.30; b16-6 35.26; b18-6 35.29;"
          "b71-6 35.32; b56-19 35.35");
    ALLOWED(GERMANS, "end");
    UNSUPPLIED("ghq11");
}

TEST(rule_1_4g_an_unsupplied_unit_is_halved_but_keeps_its_move_and_zone)
{
    GIVEN("german movement; g1 20.12 unsupplied; b41-14 20.10 unsupplied");
    COSTS(GERMANS, "overrun g1 20.10", "5");
    WEIGHS(GERMANS, "overrun g1 20.10", "5 1/2 against 1 1/2");
    ALLOWED(GERMANS, "move g1 20.18");
}

TEST(m11_only_in_a_campaign_do_units_far_from_an_hq_start_out_of_supply)
{
    IN_SCENARIO("scenario campaign");
    UNTIL("german break-down");
    UNSUPPLIED("b149-50");
    UNSUPPLIED("us-rr");
    SUPPLIED("b41-14");
    SUPPLIED("g33");
    IN_SCENARIO("scenario fifth-army");
    UNTIL("german break-down");
    SUPPLIED("b149-50");
}

TEST(m12_attack_supply_is_traced_unit_by_unit_and_depletes_at_the_phases_end)
{
    GIVEN("german combat; g1 20.11 unsupplied; g25 20.09; g5 22.16; ghq14 20.16; ghq3 30.10;"
          "f1 20.10; f10 22.17");
    WEIGHS(GERMANS, "attack 20.10 all", "11 against 12");
    DICE("4 4 4 4");
    ALLOWED(GERMANS, "attack 20.10 all");
    TOLD(ALLIES, "Attack supply comes from ghq14.");
    WEIGHS(GERMANS, "attack 22.17 g5", "11 against 12");
    ALLOWED(GERMANS, "end");
    MARKED("ghq14", "depleted no-zoc");
    MARKED("ghq3", "no-zoc");
}

TEST(m12_the_attacker_picks_among_hqs_and_by_default_one_already_used)
{
    GIVEN("german combat; g1 20.11; g25 22.11; ghq14 20.13; ghq3 20.13; ghq9 20.13 depleted;"
          "f1 20.10; f10 22.10");
    REFUSED(GERMANS, "attack 20.10 g1 supply ghq9", "1.2b");
    REFUSED(GERMANS, "attack 20.10 g1 supply ghq3 ghq14", "1.5a");
    DICE("4 4 4 4");
    ALLOWED(GERMANS, "attack 20.10 g1 supply ghq3; attack 22.10 g25");
    MARKED("ghq3", "supplying");
    MARKED("ghq14", "no-zoc");
}

TEST(m13_an_unsupplied_hq_supplies_one_attack_if_asked)
{
    GIVEN("german combat; g1 20.11; g25 22.11; ghq14 20.13 unsupplied; f1 20.10; f10 22.10");
    WEIGHS(GERMANS, "attack 20.10 g1", "5 1/2 against 12");
    DICE("4 4");
    ALLOWED(GERMANS, "attack 20.10 g1 supply ghq14");
    TOLD(PUBLIC, "11 against 12");
    REFUSED(GERMANS, "attack 22.10 g25 supply ghq14", "S7.0");
    ALLOWED(GERMANS, "end");
    MARKED("ghq14", "depleted no-zoc");
}

TEST(m15_depleted_hqs_in_supply_roll_against_their_nations_number)
{
    GIVEN("turn=3; allied replacement; bhq17 20.10 depleted disorganized; bhq6 20.11 depleted;"
          "bhq4 20.12 depleted unsupplied; bhq5 20.13; fhq11 20.14 depleted");
    DICE("5 4 5");
    ALLOWED(ALLIES, "end");
    ROLLED("5 4 5");
    STANDING("bhq17 20.10 [5]-1-4 disorganized no-zoc; bhq6 20.11 [5]-1-4 depleted no-zoc;"
             "fhq11 20.14 [5]-1-4 depleted no-zoc");
}

TEST(example_1_a_lost_hq_returns_replenished_two_turns_later)
{
    GIVEN("turn=4; german combat; g6 20.11; ghq3 20.13; bhq3 20.10 depleted; b41-14 10.20");
    ODDS(GERMANS, "attack 20.10 g6", "6:1");
    DICE("3 4");
    ALLOWED(GERMANS, "attack 20.10 g6; advance g6; end");
    STANDING("g6 20.10 6-5-6 reduced; bhq3 [5]-1-4 due; ghq3 20.13 [5]-1-4 depleted no-zoc");
    UNTIL("allied replacement");
    SEES(PUBLIC, "turn", "5");
    REFUSED(ALLIES, "place bhq3 10.20", "1.2c");
    UNTIL("allied replacement");
    ALLOWED(ALLIES, "place bhq3 10.20");
    STANDING("bhq3 10.20 [5]-1-4");
}

TEST(m16_an_hq_returns_to_a_friendly_town_or_its_corps_in_supply_and_outside_zones)
{
    GIVEN("turn=6; allied replacement; bhq3 lost due=5; 10.10 town; 12.10 village; 50.30 city;"
          "14.10 devastated-town; b41-14 16.10; b16-6 18.10; b42-14 20.10; g1 20.11;"
          "b43-14 57.01; g25 56.01 gas=1; g5 56.02; g6 55.01; b53-18 22.20; f1 22.20");
    OFFERS(ALLIES, "place bhq3", "10.10 14.10 16.10");
    REFUSED(ALLIES, "place bhq3 22.20", "M2");
    REFUSED(ALLIES, "place bhq3 20.10; place bhq3 57.01; place bhq3 50.30", "1.2d");
    UNTIL("allied replacement");
    MARKED("bhq3", "due");
    ALLOWED(ALLIES, "auto");
    AT("bhq3", "16.10");
}

TEST(m18_a_point_of_its_own_nation_restores_a_reduced_unit_in_supply)
{
    GIVEN("turn=2; allied replacement; b1-2can 20.10 reduced disorganized; g1 20.11; f1 22.10 "
          "reduced;"
          "b41-14 24.10 reduced unsupplied; b42-14 26.10 reduced; b43-14 eliminated; b16-6 28.10");
    REFUSED(ALLIES, "replace f1; replace b16-6", "1.8a");
    REFUSED(ALLIES, "replace b41-14", "1.8b");
    REFUSED(ALLIES, "replace b43-14", "1.8c");
    ALLOWED(ALLIES, "replace b1-2can");
    SEES(ALLIES, "pieces/b1-2can/face", "4-4-5");
    REFUSED(ALLIES, "replace b42-14", "1.8a");
    GIVEN("turn=2; german replacement; s21 20.10 reduced; g1 dispersed reduced");
    REFUSED(GERMANS, "replace g1", "1.8c");
    ALLOWED(GERMANS, "replace s21");
    STANDING("s21 20.10 3-3-6");
}

TEST(rule_1_8e_points_are_not_saved)
{
    GIVEN("turn=2; german replacement");
    UNTIL("german replacement");
    SEES(PUBLIC, "tracks/german replacements", "2");
}

TEST(m39_and_option_4_1_a_unit_with_a_parent_uses_no_other_hq)
{
#define MIXED "german combat; g1 20.11; g5 21.11; s1 20.11; ghq3 20.13; ghq14 40.10; f1 20.10;"
    GIVEN(MIXED "parent-hqs=allied");
    WEIGHS(GERMANS, "attack 20.10 all", "26 against 12");
    GIVEN(MIXED "parent-hqs=german");
    WEIGHS(GERMANS, "attack 20.10 all", "20 1/2 against 12");
    UNTIL("allied movement");
    UNSUPPLIED("g1");
    SUPPLIED("g5");
    SUPPLIED("s1");
}

TEST(m64_under_option_4_1b_units_are_out_of_supply_from_the_moment_their_hq_is_lost)
{
    GIVEN("parent-hqs=allied; german combat; g1 20.11; bhq3 20.10; b41-14 20.05; b16-6 20.05;"
          "bhq4 20.04; ba3h 20.04");
    DICE("6 6");
    ALLOWED(GERMANS, "attack 20.10 g1");
    UNSUPPLIED("b41-14");
    SUPPLIED("b16-6");
    SUPPLIED("ba3h");
}
