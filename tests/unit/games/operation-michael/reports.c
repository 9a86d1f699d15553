/* reports.c: what a side can look up. */
#include "tests/unit/games/operation-michael/fixture.h"

#include <string.h>

#define ROWS(side, query) drill_report(side, query, "sheets.rows")

TEST(idle_lists_the_units_that_can_still_act)
{
    GIVEN("german movement; g1 20.10; g25 22.10; ga1 22.10; g5 24.10; b41-14 20.13");
    ALLOWED(GERMANS, "move g1 20.12; move g5 24.11");
    EXPECT(ROWS(GERMANS, "idle"), "g25 11-9-6 22.10  6 ga1 3-4-3 22.10  3 g5 11-9-6 24.11  5");
    EXPECT(ROWS(ALLIES, "idle"), "");
    ALLOWED(GERMANS, "end");
    EXPECT(ROWS(GERMANS, "idle"), "g1 11-9-6 20.12 ");
}

TEST(supply_lists_what_is_out_of_supply_and_what_is_about_to_be)
{
    GIVEN("german movement; ghq14 20.10 depleted; g1 20.16; g25 20.11 unsupplied; g5 20.12");
    EXPECT(ROWS(GERMANS, "supply"), "g1 11-9-6 20.16  Out of Supply "
                                    "g25 11-9-6 20.11 Out of Supply in supply "
                                    "ghq14 [5]-1-4 20.10 Depleted");
}

TEST(range_shows_the_hexes_and_units_that_an_hq_reaches)
{
    GIVEN("german movement; ghq14 20.10; g1 20.15; g25 20.04");
    EXPECT(ROWS(GERMANS, "range ghq14"), "g1 11-9-6 20.15  5");
    ck_assert_uint_eq(strlen(drill_report(GERMANS, "range ghq14", "places").text),
                      91 * strlen("20.10 ") - 1);
}

TEST(operations_estimates_each_attack_from_the_top_unit)
{
    GIVEN("german movement; g1 20.11; g25 20.09; ghq14 20.16; b41-14 20.10; b42-14 20.10");
    EXPECT(ROWS(GERMANS, "operations"), "20.10 b41-14 (3-3-5) 6:1 some lack it g1 g25");
}

TEST(personnel_and_intelligence_differ_by_what_is_buried)
{
    GIVEN("german movement; b41-14 20.10; b42-14 20.10; b43-14 eliminated; b1-8 due=3;"
          "bhq3 lost due=2");
#define ABSENT                                                                                  \
    "bhq3 [5]-1-4 returns from turn 2 b43-14 3-3-5 eliminated b1-8 3-3-5 arrives on turn 3 at " \
    "01.26"
    EXPECT(ROWS(ALLIES, "personnel"), "b41-14 3-3-5 20.10  b42-14 3-3-5 20.10  " ABSENT);
    EXPECT(ROWS(GERMANS, "intelligence"), "b41-14 3-3-5 20.10  " ABSENT);
}
