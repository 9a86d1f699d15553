/* adjust.c: putting a position right by consent (M63), without giving away a stack (M58). */
#include "tests/unit/games/operation-michael/fixture.h"

#define AGREED(change) (ALLOWED(ALLIES, "adjust " change), ALLOWED(GERMANS, "adjust accept"))

TEST(a_unit_is_moved_flipped_removed_and_restored)
{
    GIVEN("german movement; g1 20.12; b41-14 20.10");
    AGREED("move b41-14 10.10");
    AT("b41-14", "10.10");
    AGREED("flip b41-14");
    MARKED("b41-14", "reduced");
    AGREED("remove b41-14");
    AT("b41-14", "");
    AGREED("restore b41-14 11.10");
    AT("b41-14", "11.10");
    MARKED("b41-14", "");
}

TEST(control_and_the_turn_are_set)
{
    GIVEN("german movement; 15.10 town; g1 20.12; b41-14 20.10");
    AGREED("control 15.10 german");
    HELD_BY("15.10", "german");
    AGREED("track turn 3");
    SEES(PUBLIC, "turn", "3");
}

TEST(what_the_rules_forbid_is_refused)
{
    GIVEN("german movement; g1 20.12; ga1 20.14; b41-14 20.10");
    REFUSED(ALLIES, "adjust move b41-14 20.12", "S4.0");
    REFUSED(ALLIES, "adjust flip ga1", "S8.0");
    REFUSED(ALLIES, "adjust control 12.12 allied", "M3");
}

TEST(m58_not_even_its_owner_may_name_what_is_buried_or_a_sturmblock_by_its_own_id)
{
    GIVEN("german movement; g1 20.12; ga1 20.12; s1 22.12; b41-14 20.10");
    REFUSED(GERMANS, "adjust remove ga1; adjust remove s1", "M63");
    AGREED("move g1 24.12");
    SEES(ALLIES, "pieces/ga1/at", "20.12");
}
