/* artillery.c: bombardments and barrages (7, 8, C9-C18). */
#include "tests/unit/games/royal-tank-corps/fixture.h"

#define MISS "1 1 6 6 "

TEST(c9_horse_guns_are_artillery_and_stosstruppen_are_infantry)
{
    GIVEN("phase bombardment; 34: b1cavart; 47: g30 g67 g145; 49: g54art");
    REFUSED(BRITISH, "bombard b1cavart 47 guns", "C10");
    ODDS(BRITISH, "bombard b1cavart 47 troops", "2+2d6 against 6+2d6");
    GIVEN("active german; 34: b1cavart; 47: g30 g67 g145");
    ODDS(GERMAN, "attack g34div 34", "8+2d6 against 3+2d6");
    GIVEN("34: b16; 47: g30 g54art");
    ODDS(BRITISH, "attack b16 47", "4+2d6 against 10+2d6");
}

TEST(c10_a_pass_is_not_final_but_two_in_a_row_end_the_phase)
{
    GIVEN("phase bombardment; 34: bha1 bha2 b16; 47: g84; 49: g54art g107art");
    ALLOWED(BRITISH, "end");
    DICE(MISS MISS);
    ALLOWED(GERMAN, "bombard g54art 34 troops");
    REFUSED(BRITISH, "bombard bha1 38", "C10");
    ALLOWED(BRITISH, "bombard bha1 47");
    SEES(PUBLIC, "places.47.marks", "troops-bombarded");
    ALLOWED(GERMAN, "end");
    ALLOWED(BRITISH, "end");
    WAITING("british barrage");
    SEES(PUBLIC, "places.47.marks", "");
}

TEST(c10_a_side_with_nothing_to_fire_is_not_asked)
{
    GIVEN("phase bombardment; 34: bha1 bha2; 47: g84; 38: g90r");
    DICE(MISS);
    ALLOWED(BRITISH, "bombard bha1 47");
    WAITING("british bombardment");
}

TEST(rule_7_4_guns_fire_fresh_together_and_clear_of_the_enemy)
{
    GIVEN("phase bombardment; 34: bha1 bha2* bha3! b16 b6art; 35: bha4; 38: bha5 g90r; "
          "47: g84 g54art; 62: g27r");
    REFUSED(BRITISH,
            "bombard bha2 47 troops; bombard b16 47 troops; bombard bha1 bha4 47 troops; "
            "bombard bha1 bha1 47 troops; bombard g54art 34; bombard bha1 47",
            "7.4");
    REFUSED(BRITISH, "bombard bha3 47 troops", "7.8");
    REFUSED(BRITISH, "bombard bha5 47 troops", "7.41");
    REFUSED(BRITISH, "bombard bha1 b6art 62", "7.31");
    ODDS(BRITISH, "bombard b6art bha1 47 troops", "4+2d6 against 6+2d6");
}

TEST(c11_blocking_terrain_counts_only_on_every_shortest_path)
{
    GIVEN("phase bombardment; 47: bha1; 52: g84; 54: g27r; 51: g90r");
    ODDS(BRITISH, "bombard bha1 52", "1+2d6 against 4+2d6"); /* only by 51 */
    ODDS(BRITISH, "bombard bha1 51", "4+2d6 against 8+2d6"); /* into it */
    GIVEN("phase bombardment; 48: bha1; 52: g84");
    ODDS(BRITISH, "bombard bha1 52", "4+2d6 against 4+2d6"); /* by 51 or 61 */
    GIVEN("phase bombardment; 47: bha1; 52: g84; 71: b16*");
    ODDS(BRITISH, "bombard bha1 52", "4+2d6 against 4+2d6");
}

TEST(c11_range_four_needs_a_spotter_in_or_next_to_the_target)
{
    GIVEN("phase bombardment; 68: bha1 bha2; 71: g84; 52: g27r");
    ODDS(BRITISH, "bombard bha1 bha2 52", "5+2d6 against 4+2d6");
    ODDS(BRITISH, "bombard bha1 bha2 71", "2+2d6 against 4+2d6");
    GIVEN("phase bombardment; 68: bha1; 71: g84 b16*");
    ODDS(BRITISH, "bombard bha1 71", "4+2d6 against 4+2d6");
}

TEST(c12_crowding_counts_the_targets_own_troops_of_any_kind)
{
    GIVEN("phase bombardment; active german; 47: b16 b18* b1cav b2cav btankb b71 b6art g84 g27r; "
          "49: g54art");
    ODDS(GERMAN, "bombard g54art 47 troops", "3+2d6 against 4+2d6");
    ODDS(GERMAN, "bombard g54art 47 guns", "3+2d6 against 8+2d6");
}

TEST(c13_steps_round_up_and_fall_exactly_on_the_target_type)
{
    GIVEN("phase bombardment; 34: bha1; 47: g84 g27r g90r* g54art");
    DICE("3 4 1 1"); /* 11 against 8 */
    ALLOWED(BRITISH, "bombard bha1 47 troops");
    REFUSED(GERMAN, "flip g54art; flip g90r; flip g84 g27r; eliminate g84; retreat g90r 49",
            "7.63");
    ALLOWED(GERMAN, "eliminate g90r");
    STANDING("g90r eliminated; g84 47");

    GIVEN("phase bombardment; 34: bha1; 47: g84 g27r g90r* g54art");
    DICE("4 4 1 1"); /* 4 points */
    ALLOWED(BRITISH, "bombard bha1 47 troops");
    ALLOWED(GERMAN, "auto");
    STANDING("g84 47*; g27r 47*; g90r 47*; g54art 47");
}

TEST(c13_guns_pay_two_points_a_step_and_the_excess_is_lost)
{
    GIVEN("phase bombardment; 34: bha1; 47: g84 g54art g107art");
    DICE("4 5 1 1"); /* 13 against 10 */
    ALLOWED(BRITISH, "bombard bha1 47 guns");
    SEES(PUBLIC, "tracks.steps to pay", "2");
    GIVEN("phase bombardment; 34: bha1; 47: g84 g54art*");
    DICE("6 6 1 1");
    ALLOWED(BRITISH, "bombard bha1 47 guns");
    STANDING("g54art eliminated; g84 47");
}

TEST(c14_a_hurricane_tests_all_three_dice_and_needs_the_initiative)
{
    GIVEN("phase bombardment; 34: bha1 bha2 bha3; 47: g84; 38: g90r; 49: g54art g107art");
    DICE("2 2 3 6 6  " MISS "3 3 2 6 6");
    ALLOWED(BRITISH, "bombard bha1 47 hurricane");
    REFUSED(GERMAN, "bombard g54art 34 hurricane", "7.7");
    ALLOWED(GERMAN, "bombard g54art 34");
    ALLOWED(BRITISH, "bombard bha2 bha3 38 hurricane");
    STANDING("bha1 34*; bha2 34!; bha3 34!; g90r 38");
}

TEST(c15_friendly_fire_flips_every_fresh_unit_even_on_a_miss)
{
    GIVEN("phase bombardment; 34: bha1; 47: g54art b16 b18* b6art");
    CONTAINS(drill_preview(BRITISH, "bombard bha1 47", "warnings.text"),
             "are hit with a chance of 5/12");
    DICE("4 4 6 6");
    ALLOWED(BRITISH, "bombard bha1 47");
    STANDING("b16 47*; b18 47*; b6art 47*; g54art 47");
    GIVEN("phase bombardment; 34: bha1; 47: g54art b16");
    DICE("3 4 6 6");
    ALLOWED(BRITISH, "bombard bha1 47");
    STANDING("b16 47");
}

TEST(c15_friendly_fire_on_spent_units_kills_one_after_the_enemys_losses)
{
    GIVEN("phase bombardment; 34: bha1; 47: g84 g27r b16* b18*");
    DICE("4 4 2 2");
    ALLOWED(BRITISH, "bombard bha1 47");
    ALLOWED(GERMAN, "flip g84");
    WAITING("british friendly-fire");
    ALLOWED(BRITISH, "eliminate b18");
    STANDING("b16 47*; b18 eliminated");
}

TEST(c1_a_bombardment_that_empties_an_area_leaves_its_control)
{
    GIVEN("phase bombardment; 34: bha1; 47: g84* b16*");
    DICE("4 4 2 2");
    ALLOWED(BRITISH, "bombard bha1 47");
    STANDING("g84 eliminated; b16 eliminated");
    OWNER("47", "german");
}

TEST(rule_7_6_the_preview_gives_exact_chances)
{
    /* 4 against 6: of 1296 throws, 310 differ by 3 or more, 70 by 6 or more, and 5 by 9 or more. */
    GIVEN("phase bombardment; 34: bha1; 47: g84");
    PREVIEWS(BRITISH, "bombard bha1 47", "chances.result", "fails 1 step 2 steps wiped out");
    PREVIEWS(BRITISH, "bombard bha1 47", "chances.chance", "493/648 5/27 65/1296 5/1296");
    CONTAINS(drill_preview(BRITISH, "bombard bha1 47 hurricane", "warnings.text"), "181/216");
}

TEST(c16_a_barrage_spends_one_gun_in_range_and_marks_an_area_once)
{
    GIVEN("phase barrage; 34: b6art barmy3 bha1*; 38: barmy1 g90r; 49: g54art");
    ALLOWED(BRITISH, "barrage b6art 47");
    ROLLED("");
    STANDING("b6art 34*");
    SEES(PUBLIC, "places.47.marks", "rolling-barrage");
    REFUSED(BRITISH, "barrage barmy3 47; interdict barmy3 47", "C16");
    REFUSED(BRITISH, "barrage b6art 39; barrage bha1 39", "8.2");
    REFUSED(BRITISH, "interdict barmy3 62", "7.31");
    REFUSED(BRITISH, "barrage barmy1 39", "7.41");
    REFUSED(GERMAN, "interdict g54art 39", "4.2");
}

TEST(c17_rolling_barrages_chain_from_a_friendly_unit)
{
    GIVEN("phase barrage; 34: bha1 bha2 bha3; 38: b16 g90r; 46: b18");
    REFUSED(BRITISH, "barrage bha1 38; interdict bha1 46", "8.3");
    REFUSED(BRITISH, "barrage bha1 49", "C17");
    ALLOWED(BRITISH, "barrage bha1 47; barrage bha2 49; barrage bha3 54");
    ALLOWED(BRITISH, "undo");
    STANDING("bha3 34");
}

TEST(c17_only_the_owner_gets_the_discount)
{
    GIVEN("34: b16 b18; 47: g84; 49: g27r; rolling: 47 38");
    COSTS(BRITISH, "attack b16 47", "2");
    COSTS(BRITISH, "move b16 38", "1");
    ALLOWED(BRITISH, "end");
    COSTS(GERMAN, "move g84 38", "2");
}

TEST(c18_interdiction_slows_an_enemy_who_starts_in_it_and_bars_its_owner)
{
    GIVEN("active german; 54: g84; interdiction: 54");
    COSTS(GERMAN, "move g84 62", "2");
    GIVEN("49: b16; 54: g84; interdiction: 54");
    REFUSED(BRITISH, "attack b16 54", "C18");
    GIVEN("active german; 49: b16*; 47: g30 g67 g145; interdiction: 54");
    DICE("1 1 3 3");
    ALLOWED(GERMAN, "attack g34div 49");
    REFUSED(BRITISH, "retreat b16 54", "C18");
    GIVEN("49: g84*; 47: b16 b18 b71; interdiction: 54");
    DICE("1 1 2 3");
    ALLOWED(BRITISH, "attack b6div 49");
    ALLOWED(GERMAN, "retreat g84 54");
}

TEST(guns_fire_on_their_standing_targets_and_then_the_side_passes)
{
    GIVEN("phase bombardment; 34: bha1 b16; 47: g84; 49: g54art garras1; 39: g107art");
    ALLOWED(GERMAN,
            "standing bombardment auto; standing bombardment g54art garras1 at 34 guns hurricane");
    DICE(MISS);
    ALLOWED(BRITISH, "end");
    TOLD(PUBLIC, "garras1 and g54art bombard the guns in Beaucamp (34).");
    ALLOWED(BRITISH, "end");
    STANDING("g107art 39");
    WAITING("british barrage");
}

TEST(a_gun_whose_standing_target_has_gone_has_its_owner_asked)
{
    GIVEN("phase bombardment; 34: bha1 b16; 47: g84; 49: g54art");
    ALLOWED(GERMAN, "standing bombardment auto; standing bombardment g54art at 35");
    ALLOWED(BRITISH, "end");
    WAITING("german bombardment");
}
