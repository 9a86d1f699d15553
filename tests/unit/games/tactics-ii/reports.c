/* reports.c: the four staff reports (3.II). */
#include "tests/unit/games/tactics-ii/fixture.h"

TEST(personnel_gives_strengths_losses_prisoners_and_replacements)
{
    GIVEN("replacements=on; turn 4; ric 20-10; r1arm 20-11; r1inf at-sea; r2inf eliminated; r3inf "
          "30-30 prisoner;"
          "b1inf 21-10 prisoner guard:ric; Westry blue");
    REPORTS(RED, "personnel", "I Corps 2 3 1 ric, r1arm, r1inf All 3 4 1");
    REPORTS(RED, "personnel", "eliminated 1 1 0 r2inf prisoners 1 1 0 r3inf b1inf 21-10 ric");
    REPORTS(RED, "personnel", "Aldmere armor Norrick infantry");
    REPORTS(RED, "personnel", "Westry nothing");
    CONTAINS(drill_report(RED, "personnel", "sheets.notes"), "after turn 6");
}

TEST(intelligence_gives_the_enemy_in_sight_and_where_the_rest_vanished)
{
    GIVEN("active blue; b1arm 20-30; b1inf 22-30; b2inf at-sea");
    ALLOWED(BLUE, "hide b1arm; move b1arm 20-35");
    REPORTS(RED, "intelligence", "b1inf 1st Infantry 1-5 22-30");
    REPORTS(RED, "intelligence", "b2inf 2nd Infantry 1-5 sea");
    REPORTS(RED, "intelligence", "b1arm 1st Armored 2-7 20-30");
    EXPECT(drill_report(RED, "intelligence", "places"), "20-30");
}

TEST(operations_gives_the_compulsory_battles_and_the_best_attack_within_reach_of_each_enemy)
{
    GIVEN("r1arm 20-10; r1inf 20-12; r2inf 20-11; ric 21-15; b1inf 20-18; r3inf 35-30; b2inf "
          "35-31; b3inf 22-12 hidden");
    REPORTS(RED, "operations", "b2inf r3inf 1-1 1/6 1/6 1/6 1/6 1/3");
    REPORTS(RED, "operations", "b1inf 20-18 r1arm, r1inf 3-1 1/3 1/3 1/3 0 0");
    EXPECT(drill_report(RED, "operations", "places"), "20-18 35-31");
}

TEST(operations_puts_one_attacker_on_each_square)
{
    GIVEN("sea 19-17..19-19 21-17..21-19 20-19; r1arm 20-14; r1inf 20-15; b1inf 20-18");
    REPORTS(RED, "operations", "b1inf 20-18 r1arm 2-1");
}

TEST(supply_gives_units_cut_off_or_surrounded_but_no_hidden_enemy)
{
    GIVEN("supply=on; isolation=on; r1inf 14-31 hidden; b1inf 24-24 hidden; b2inf 20-30; sea "
          "19-29..19-31 21-29..21-31 20-29 20-31");
    REPORTS(RED, "supply", "r1inf 14-31 cut off");
    REPORTS(RED, "supply", "b2inf 20-30 cut off surrounded");
    REPORTS(RED, "supply", "Harlen (C24-20) any number");
    EXPECT(drill_report(RED, "supply", "places"), "14-31 20-30");
}

TEST(every_report_is_open_before_play_and_shows_no_enemy_set_up)
{
    static const char *const reports[] = { "personnel", "intelligence", "operations", "supply" };
    AT_SET_UP("scenario overbrook; nuclear=on");
    for (size_t i = 0; i < COUNT(reports); i++)
        EXPECT(drill_report(RED, reports[i], "places"), "");
    EXPECT(drill_report(RED, "intelligence", "sheets.rows"), "");
}

TEST(t48_intelligence_gives_the_prisoners_that_the_enemy_holds_and_their_weapons)
{
    GIVEN("nuclear=on; b1inf 20-30; rag 20-31 prisoner guard:b1inf");
    REPORTS(RED, "intelligence", "(1)-5 20-31 nuclear weapon");
}
