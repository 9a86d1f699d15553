/* teams.c: who in a team answers what (C43), and the staff's reports. */
#include "tests/unit/games/royal-tank-corps/fixture.h"

TEST(c43_an_officer_orders_his_own_corps_and_the_commander_passes)
{
    GIVEN("34: b16 b18 b152; 47: g84*");
    SPEAK_AS(BRITISH, "iii-corps");
    REFUSED(BRITISH, "move b152 35; attack b16 b51div 47; end", "forbidden");
    ALLOWED(BRITISH, "move b6div 35; ready");
    SPEAK_AS(BRITISH, "commander");
    ALLOWED(BRITISH, "end");
}

TEST(c43_the_lowest_player_over_the_defenders_and_their_guns_answers)
{
    GIVEN("34: b16 b18 b71; 47: g84 g27r*; 38: g90r g77*; 36: b59");
    SPEAK_AS(GERMAN, "arras");
    ALLOWED(BRITISH, "attack b6div 47");
    REFUSED(GERMAN, "defend g84", "forbidden");
    SPEAK_AS(GERMAN, "caudry");
    DICE("4 4 3 3");
    ALLOWED(GERMAN, "defend g84; flip g84");
    ALLOWED(BRITISH, "attack b59 38");
    REFUSED(GERMAN, "defend g90r", "forbidden");
}

TEST(c43_an_officer_places_and_fires_only_what_he_commands)
{
    GIVEN("turn 3; phase reinforcement; due: bsia b119");
    SPEAK_AS(BRITISH, "iv-corps");
    OFFERS(BRITISH, "enter", "b40div");
    REFUSED(BRITISH, "enter b4cavdiv 22", "forbidden");
    GIVEN("phase bombardment; 34: b6art b51art; 47: g84");
    SPEAK_AS(BRITISH, "iv-corps");
    OFFERS(BRITISH, "bombard", "b51art");
}

TEST(the_personnel_and_intelligence_reports_count_each_side)
{
    GIVEN("34: b16 b18* btankb; broken-down: btankh; due: b6cav b7cav gakg; 47: g84 g54art");
    struct reading own = drill_report(BRITISH, "personnel", "sheets.rows");
    CONTAINS(own, "infantry 2 1 0 0 0 cavalry 0 0 2 0 0 tank 1 0 0 1 0");
    CONTAINS(own, "b6div 6th Division b16 34, b18 34 (spent)");
    CONTAINS(own, "5 b3cavdiv 3rd Cavalry Division (2-2-7), only with control of Cambrai (56)");
    struct reading enemy = drill_report(BRITISH, "intelligence", "sheets.rows");
    CONTAINS(enemy, "Ribécourt (47) g84 and g54art 2 10");
    CONTAINS(enemy, "2 gakg Army Kampfgruppe");
}

TEST(the_operations_report_gives_legal_attacks_with_their_odds)
{
    GIVEN("34: b16 b18 b71 b6art b1cav; 47: g84");
    EXPECT(drill_report(BRITISH, "operations", "sheets.rows"),
           "Ribécourt (47) 7 against 7 575/1296 attack b16 b18 b71 47");
}

TEST(the_supply_report_finds_units_that_are_cut_off)
{
    GIVEN("91: b9; 85: g50; 87: g58; 92: g99; 34: bha1!");
    EXPECT(drill_report(BRITISH, "supply", "sheets.rows"),
           "b9 Riencourt (91) bha1 Beaucamp (34) 4-r5-3 out of ammunition");
    EXPECT(drill_report(BRITISH, "supply", "places"), "91");
}

TEST(c42_the_first_to_move_may_undo_under_a_team_mates_move)
{
    GIVEN("34: b16; 46: b152; idle 1");
    SPEAK_AS(BRITISH, "iii-corps");
    ALLOWED(BRITISH, "move b16 35");
    SPEAK_AS(BRITISH, "iv-corps");
    ALLOWED(BRITISH, "move b152 45");
    SPEAK_AS(BRITISH, "iii-corps");
    ALLOWED(BRITISH, "undo");
    STANDING("b16 34; b152 45*");
    SPEAK_AS(BRITISH, "commander");
    ALLOWED(BRITISH, "end");
    SEES(PUBLIC, "turn", "1"); /* the move that stands keeps the phase open (C19) */
}

TEST(c30_the_operations_report_counts_the_sos_that_leaving_stosstruppen_allow)
{
    GIVEN("active german; 47: g30 b6art; 34: b16"); /* 4 + 2 terrain + 1 SOS */
    ODDS(GERMAN, "attack g30 34", "5+2d6 against 7+2d6");
    CONTAINS(drill_report(GERMAN, "operations", "sheets.rows"), "Beaucamp (34) 5 against 7");
}

TEST(c40_the_reports_give_each_divisions_turn_of_entry)
{
    GIVEN("turn 6; 34: b16; 35: b119@4");
    CONTAINS(drill_report(BRITISH, "personnel", "sheets.rows"), "6th Division b16 34 1");
    CONTAINS(drill_report(GERMAN, "intelligence", "sheets.rows"), "40th Division b119 35 4");
}
