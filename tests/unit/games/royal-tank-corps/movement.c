/* movement.c: impulses, moves and control (9, C1, C19-C25, C41, C42). */
#include "tests/unit/games/royal-tank-corps/fixture.h"

TEST(c1_control_passes_to_the_only_side_there_even_in_passing)
{
    GIVEN("34: b16; 25: b59 g19r*; british: 25");
    ALLOWED(BRITISH, "move b16 47 49 54");
    OWNER("47", "british");
    OWNER("49", "british");
    OWNER("34", "british");
    OWNER("25", "british");
    ALLOWED(BRITISH, "move b59 36");
    OWNER("25", "german");
}

TEST(c19_a_side_acts_until_it_passes_and_two_idle_segments_end_the_phase)
{
    GIVEN("34: b16 b18; 54: g84 g27r");
    ALLOWED(BRITISH, "end");
    ALLOWED(GERMAN, "move g84 62; move g27r 63; end");
    ALLOWED(BRITISH, "move b16 35; end");
    ALLOWED(GERMAN, "end");
    SEES(PUBLIC, "turn", "1");
    ALLOWED(BRITISH, "end");
    SEES(PUBLIC, "turn", "2");
}

TEST(c19_a_side_without_fresh_units_passes_by_itself)
{
    GIVEN("no spares; 34: b16 b18; 54: g84*");
    ALLOWED(BRITISH, "move b16 35; end");
    WAITING("british action");
    ALLOWED(BRITISH, "move b18 35; undo; move b18 36; end");
    SEES(PUBLIC, "turn", "2");
}

TEST(c20_a_group_acts_once_from_one_area_at_the_pace_of_its_slowest)
{
    GIVEN("34: b16 b18 b71 bha1; 35: b86");
    REFUSED(BRITISH, "move b16 b86 36; move b16 b16 36; move g471 75; move b119 22", "9.2");
    REFUSED(BRITISH, "move b16 bha1 62", "9.31");
    ALLOWED(BRITISH, "move b16 62");
    REFUSED(BRITISH, "move b16 54", "9.31");
    STANDING("b16 62*; b18 34");
}

TEST(c20_a_unit_is_dropped_off_by_moving_it_first)
{
    GIVEN("34: b16 b18 b71; 47: b59 b60 b61 b35 b36");
    ALLOWED(BRITISH, "move b16 47; move b18 b71 47 49");
    STANDING("b16 47*; b18 49*; b71 49*");
}

TEST(c20_a_unit_dropped_off_first_changes_neither_the_cost_nor_the_way_back)
{
    GIVEN("34: b16 b18 b71; 49: g84*; 38: g90r");
    COSTS(BRITISH, "attack b16 b18 b71 47 49", "4");
    ALLOWED(BRITISH, "move b16 47");
    COSTS(BRITISH, "attack b18 b71 47 49", "4");
    DICE("1 1 6 6");
    ALLOWED(BRITISH, "attack b18 b71 47 49");
    STANDING("b16 47*; b18 eliminated; b71 47*");
}

TEST(c19_a_move_that_is_undone_leaves_the_segment_idle)
{
    GIVEN("34: b16; idle 1");
    ALLOWED(BRITISH, "move b16 35; undo; end");
    SEES(PUBLIC, "turn", "2");
}

TEST(rule_9_5_an_attack_may_name_its_area_first_and_say_with)
{
    GIVEN("no spares; 34: b16 b18 b6art; 47: g84; 38: b59 g90r; 1: b164; 96: g471");
    ODDS(BRITISH, "attack with b16 b18 47", "5+2d6 against 7+2d6");
    ODDS(BRITISH, "attack ribecourt with b6div", "5+2d6 against 7+2d6");
    COSTS(BRITISH, "attack 47 with b16", "4");
    COSTS(BRITISH, "attack 38 with b59", "");
    OFFERS(BRITISH, "attack", "b59 b16 b18 b20div b6div 38 47 with");
    OFFERS(BRITISH, "attack 47 with", "b16 b18 b6div");
    REFUSED(BRITISH, "attack 35 with b16; attack 96; attack 47 with b16 47", "9.5");
    REFUSED(BRITISH, "attack 47 with b164", "9.31");
    REFUSED(BRITISH, "attack 47 with b59", "9.34");
    REFUSED(BRITISH, "attack 47 with b16 b6art", "9.61");
    DICE("1 1 6 6");
    ALLOWED(BRITISH, "attack 47 with b18 b16");
    STANDING("b18 eliminated; b16 34*");
}

TEST(a_label_names_the_unit_of_ones_own_side)
{
    GIVEN("46: b152 b51art b3art; 34: b16; 54: g3gdart");
    ALLOWED(BRITISH, "move 152 51A 3a 45; move b16 35; end");
    ALLOWED(GERMAN, "move 3a 62");
    STANDING("b152 45*; b51art 45*; b3art 45*; b16 35*; g3gdart 62*");
}

TEST(c21_entry_costs)
{
    GIVEN("34: b16; 47: g84 g27r*; 38: g90r*; 19: g54art");
    COSTS(BRITISH, "attack b16 47", "4");
    COSTS(BRITISH, "attack b16 38", "2");
    COSTS(BRITISH, "move b16 46", "2");
    COSTS(BRITISH, "move b16 35", "2");
    COSTS(BRITISH, "move b16 23", "1");
    GIVEN("34: b16; 47: g84 b18*; 37: b59; 20: g27r");
    COSTS(BRITISH, "move b16 46", "1");
    COSTS(BRITISH, "attack b16 47", "4");
    COSTS(BRITISH, "move b59 27", "2"); /* over the canal */
}

TEST(c21_the_movers_are_gone_from_the_area_they_leave_and_pay_in_full)
{
    GIVEN("47: b16 b18 g84; 36: b59; 49: g27r");
    COSTS(BRITISH, "move b16 34", "1");
    COSTS(BRITISH, "move b16 b18 34", "2");
    GIVEN("active german; 54: garras1; 49: b16; interdiction: 54 55");
    REFUSED(GERMAN, "move garras1 55", "9.31");
}

TEST(c22_units_leave_the_enemy_for_one_friendly_area)
{
    GIVEN("47: b16 g84; 46: b18 g27r; 38: g90r*");
    OFFERS(BRITISH, "move b16", "34");
    REFUSED(BRITISH, "move b16 39; move b16 35; move b16 34 35; attack b16 46; attack b16 38",
            "9.34");
}

TEST(c22_stosstruppen_leave_for_any_adjacent_area_and_stop)
{
    GIVEN("active german; 47: b16 g30 g67 g84; 46: b18*");
    COSTS(GERMAN, "move g30 34", "1");
    REFUSED(GERMAN, "move g30 34 35; move g30 g84 34; attack g30 g84 46", "9.34");
    DICE("6 6 1 1");
    ALLOWED(GERMAN, "attack g30 g67 46");
    STANDING("b18 eliminated; g30 46*; g67 46*");
    WAITING("german action");
}

TEST(c23_eight_units_a_side_at_every_instant)
{
    GIVEN("34: b16 b18; 47: b59 b60 b61 b35 b36 b37 bcoya; "
          "38: b86 b87 b88 b152 b153 b154 b185 g90r");
    REFUSED(BRITISH, "move b16 b18 47; move b16 b18 47 49; attack b16 b18 38", "9.35");
    COSTS(BRITISH, "move b16 49", "2");
    COSTS(BRITISH, "move b16 b18 49", "4");
    COSTS(BRITISH, "attack b16 38", "4");
}

TEST(c24_units_attack_in_place_apart_and_entering_units_attack_alone)
{
    GIVEN("47: b16 b18 b71 b6art g84; 34: b59");
    ODDS(BRITISH, "attack b16 b18 b6art", "6+2d6 against 7+2d6");
    ODDS(BRITISH, "attack b16 47", "4+2d6 against 7+2d6");
    REFUSED(BRITISH, "move b59 47", "9.5");
    DICE("1 1 6 6");
    ALLOWED(BRITISH, "attack b59 47");
    TOLD(PUBLIC, "Offence: roll 2, +4 lead unit (10.2) = 6.");
    STANDING("b59 eliminated; b16 47; b6art 47");
}

TEST(rule_9_61_guns_neither_enter_the_enemys_area_nor_lead)
{
    GIVEN("34: b16 b6art; 47: g84 b18 barmy1");
    REFUSED(BRITISH, "attack b16 b6art 47; move b6art 47; attack barmy1 b18", "9.61");
}

TEST(c25_tanks_cross_water_only_by_a_bridge_and_never_to_attack)
{
    GIVEN("27: btankb b16");
    COSTS(BRITISH, "move b16 28", "1");
    PREVIEWS(BRITISH, "move btankb 28", "route", "27 41 28");
    GIVEN("27: btankb b16; 41: g84*; 28: g27r*");
    REFUSED(BRITISH, "attack btankb 41; attack b16 btankb 28", "9.6");
    PREVIEWS(BRITISH, "move btankb 20", "route", "27 26 14 15 20");
    COSTS(BRITISH, "attack b16 28", "2");
}

TEST(c41_a_division_stands_for_its_fresh_units)
{
    GIVEN("34: b16 b18 b71* b6art btankb; 47: g84; 60: b107 b108; 70: b109");
    ODDS(BRITISH, "attack btankb b6div 47", "8+2d6 against 7+2d6");
    REFUSED(BRITISH, "move b36div 68; move g54div 49", "9.2");
    REFUSED(BRITISH, "move b29div 23; move b16 b36div 23", "C41");
    ALLOWED(BRITISH, "move b107 b36div 68; move B6DIV, Metz-en-Couture");
    STANDING("b107 68*; b108 68*; b109 70; b16 23*; b18 23*; b6art 23*; b71 34*");
}

TEST(areas_may_be_named_with_or_without_accents)
{
    GIVEN("70: b109");
    PREVIEWS(BRITISH, "move b109 Mœuvres", "route", "70 77");
    PREVIEWS(BRITISH, "move b109 moeuvres sains-les-marquion", "route", "70 77 84");
}

TEST(c42_a_move_is_undone_with_its_control_but_not_past_an_attack)
{
    GIVEN("34: b16 b18 b71; 38: g90r*");
    ALLOWED(BRITISH, "move b16 47; undo");
    OWNER("47", "german");
    DICE("6 6 1 1");
    ALLOWED(BRITISH, "move b16 47; attack b18 38");
    REFUSED(BRITISH, "undo", "C42");
}

TEST(a_standing_order_follows_the_enemys_pass)
{
    GIVEN("34: b16");
    ALLOWED(GERMAN, "standing action follow");
    ALLOWED(BRITISH, "move b16 35; end");
    WAITING("german action");
    GIVEN("34: b16");
    ALLOWED(GERMAN, "standing action follow");
    ALLOWED(BRITISH, "end");
    SEES(PUBLIC, "turn", "2");
}
