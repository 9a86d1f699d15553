/* adjust.c: putting a position right by consent (C44). */
#include "tests/unit/games/royal-tank-corps/fixture.h"

#define AGREED(change) (ALLOWED(GERMAN, "adjust " change), ALLOWED(BRITISH, "adjust accept"))

TEST(a_unit_is_moved_flipped_removed_and_restored)
{
    GIVEN("34: b16; german: 47");
    AGREED("move b16 47");
    AGREED("flip b16");
    STANDING("b16 47*");
    OWNER("47", "british");
    AGREED("remove b16");
    STANDING("b16 eliminated");
    AGREED("restore b16 34");
    STANDING("b16 34");
}

TEST(control_and_the_turn_are_set)
{
    GIVEN("german: 47");
    AGREED("control 47 british");
    OWNER("47", "british");
    AGREED("track turn 3");
    SEES(PUBLIC, "turn", "3");
}

TEST(what_the_rules_forbid_is_refused)
{
    GIVEN("34: b16; 47: g84 g27r; due: b119");
    REFUSED(GERMAN, "adjust control 34 german", "C1");
    REFUSED(GERMAN, "adjust restore b119 34; adjust track turn 99", "C44");
}
