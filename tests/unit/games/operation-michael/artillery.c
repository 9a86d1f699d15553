/* artillery.c: barrage, disorganization, gas, and the staff's fire plan. */
#include "tests/unit/games/operation-michael/fixture.h"

/* Example 6: a 10-9-1, a 6-7-1 and a 5-5-2, with no spotter. */
#define BATTERY                                                                    \
    "german barrage; ga8 20.14; ga6 20.14; ga3 20.14; b41-14 20.10; b42-14 20.10;" \
    "20.10 allied-multiple-trench;"

TEST(example_6_an_unspotted_barrage_shifts_left_and_terrain_does_nothing)
{
    GIVEN(BATTERY);
    ODDS(GERMANS, "barrage 20.10 all", "13-18");
    PREVIEWS(GERMANS, "barrage 20.10 all", "chances.chance", "1/3 1/2 1/6");
    DICE("2");
    ALLOWED(GERMANS, "barrage 20.10 20.14");
    STANDING("b41-14 20.10 3-3-5");
    GIVEN(BATTERY);
    DICE("3");
    ALLOWED(GERMANS, "barrage 20.10 ga8 ga6 ga3");
    STANDING("b41-14 20.10 3-3-5 disorganized no-zoc; b42-14 20.10 3-3-5 disorganized");
    GIVEN(BATTERY);
    DICE("6");
    ALLOWED(GERMANS, "barrage 20.10 all");
    ALLOWED(ALLIES, "lose b42-14");
    STANDING("b41-14 20.10 3-3-5 disorganized no-zoc; b42-14 20.10 2-2-5 reduced disorganized");
}

TEST(m19_disorganized_guns_are_halved_the_sum_is_rounded_and_any_unit_spots)
{
    GIVEN("german barrage; ga8 20.14 disorganized; ga1 20.14 disorganized; ga9 20.13; ga6 20.13;"
          "ga3 20.13; ghq14 20.11; b41-14 20.10; b42-14 22.14");
    ODDS(GERMANS, "barrage 20.10 ga8 ga1", "7-12");
    ODDS(GERMANS, "barrage 20.10 ga1", "1-6");
    ODDS(GERMANS, "barrage 22.14 ga1", "<1");
    ODDS(GERMANS, "barrage 20.10 all", "25+");
    ODDS(GERMANS, "barrage 22.14 all", "19-24");
}

TEST(m20_a_gun_fires_once_in_range_at_the_enemy_and_a_hex_is_shelled_once)
{
    GIVEN(BATTERY "ga1 20.15; ga9 20.15 unsupplied; b43-14 20.12; g1 20.15");
    REFUSED(GERMANS, "barrage 20.09 ga8", "M20");
    REFUSED(GERMANS, "barrage 20.10 ga1; barrage 20.10 g1", "1.7a");
    REFUSED(GERMANS, "barrage 20.10 ga9; gas 20.10 ga9", "1.7d");
    DICE("1");
    ALLOWED(GERMANS, "barrage 20.10 ga8");
    REFUSED(GERMANS, "barrage 20.10 ga6", "1.7b");
    REFUSED(GERMANS, "barrage 20.12 ga8; gas 20.12 ga8", "1.7f");
    ALLOWED(GERMANS, "gas 20.10 ga6; end; move ga8 20.13");
}

TEST(m21_a_barrage_loss_is_the_owners_free_choice)
{
    GIVEN(BATTERY "ba3h 20.10; b53-18 20.10");
    DICE("6");
    ALLOWED(GERMANS, "barrage 20.10 all");
    PREVIEWS(ALLIES, "auto", "order", "lose b41-14");
    ALLOWED(ALLIES, "lose ba3h");
    STANDING("ba3h 4-7-1 eliminated; b53-18 20.10 4-4-5 disorganized no-zoc");
    WAITING("german barrage");
}

TEST(m22_each_shot_of_gas_halves_the_units_until_the_firers_combat_phase_ends)
{
    GIVEN(
        "german barrage; ga1 20.13 disorganized; ga2 20.13; s1 20.12; s2 22.12; f1 20.10 reduced");
    ALLOWED(GERMANS, "gas 20.10 ga1 ga2");
    ROLLED("");
    SEES(PUBLIC, "tracks/gas", "12");
    ALLOWED(GERMANS, "end");
    WEIGHS(GERMANS, "overrun s1 20.10", "4 against 1 3/4");
    COSTS(GERMANS, "move s1 20.11", "1");
    ALLOWED(GERMANS, "move s1 20.11; end; end");
    STANDING("f1 20.10 4-7-5 reduced");
    REFUSED(GERMANS, "move s1 20.12", "S11.0");
}

TEST(rule_3_2c_gas_goes_with_the_units_and_spares_those_they_join)
{
    GIVEN("german combat; pause=retreat; chooser=allied; target=20.10; defender_retreat=1;"
          "b53-18 20.10 part=retreating gas=1; b41-14 20.11; g1 20.12 disorganized; ghq14 20.13");
    ALLOWED(ALLIES, "retreat b53-18 20.11");
    DICE("4 4");
    ALLOWED(GERMANS, "attack 20.11 g1");
    TOLD(PUBLIC, "5 1/2 against 5,");
}

TEST(rule_3_2a_gas_is_limited_by_the_turn_and_is_german_unless_the_british_prepare)
{
    GIVEN("turn=8; german barrage; ga1 20.13; ga2 20.13; ga3 20.13; f1 20.10");
    REFUSED(GERMANS, "gas 20.10 ga1 ga2 ga3", "3.2a");
    ALLOWED(GERMANS, "gas 20.10 all");
    REFUSED(GERMANS, "gas 20.10 ga3", "3.2a");
    GIVEN("allied barrage; ba3h 20.13; g1 20.10");
    REFUSED(ALLIES, "gas 20.10 ba3h", "3.2a");
    GIVEN("british-prepare=true; allied barrage; ba3h 20.11; g1 20.10");
    ALLOWED(ALLIES, "gas 20.10 ba3h; end; end");
    MARKED("g1", "gassed no-zoc");
    ALLOWED(ALLIES, "end");
    MARKED("g1", "");
}

TEST(m23_disorganization_lasts_through_the_victims_next_turn_and_does_not_slow_it)
{
    GIVEN("allied barrage; ba3h 20.11; g1 20.10; ghq14 20.05");
    DICE("6");
    ALLOWED(ALLIES, "barrage 20.10 ba3h");
    UNTIL("german movement");
    ALLOWED(GERMANS, "move g1 20.04");
    MARKED("g1", "disorganized no-zoc moved");
    UNTIL("allied replacement");
    MARKED("g1", "");
}

TEST(rule_1_9a_a_disorganized_hq_still_gives_attack_supply)
{
    GIVEN("german combat; g1 20.11; ghq14 20.12 disorganized; f1 20.10 reduced disorganized");
    WEIGHS(GERMANS, "attack 20.10 g1", "11 against 3 1/2");
}

TEST(the_fire_plan_gasses_with_the_lightest_gun_and_can_be_edited_and_accepted)
{
    GIVEN("scenario butlers-defense; german barrage; ga19 46.16; ga22 46.16; ga25 46.16;"
          "g33 46.14; b41-14 46.13");
    EXPECT(drill_report(GERMANS, "plan", "sheets.rows"),
           "gas 46.13 ga19 on b41-14 (3-3-5) barrage 46.13 ga22 ga25 on b41-14 (3-3-5)");
    ALLOWED(GERMANS, "omit ga19");
    TOLD_NOTHING(ALLIES);
    CONTAINS(drill_preview(GERMANS, "accept", "text"), "gas 46.13 ga22");
    DICE("5");
    ALLOWED(GERMANS, "accept");
    MARKED("b41-14", "disorganized gassed no-zoc");
    REFUSED(GERMANS, "accept", "1.7a");
}
