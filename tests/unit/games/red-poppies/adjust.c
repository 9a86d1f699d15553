/* adjust.c: putting a position right by consent (P48). */
#include "tests/unit/games/red-poppies/fixture.h"

#define AGREED(change) (ALLOWED(ALLIED, "adjust " change), ALLOWED(CENTRAL, "adjust accept"))

TEST(a_unit_is_moved_flipped_removed_and_restored)
{
    GIVEN("ci1 regular E07");
    AGREED("move ci1 E05");
    AGREED("flip ci1");
    UNITS("ci1 E05 dispersed");
    SEES(PUBLIC, "places.E05.control", "central");
    AGREED("remove ci1");
    REFUSED(CENTRAL, "move ci1 E04", "2.23");
    AGREED("restore ci1 F06");
    UNITS("ci1 F06 dispersed");
}

TEST(control_and_the_tracks_are_set)
{
    GIVEN("ci1 regular E07");
    AGREED("control C03 central");
    SEES(PUBLIC, "places.C03.control", "central");
    AGREED("track turn 5");
    AGREED("track couplets 1");
    CONTAINS(drill_view(PUBLIC, "waiting.central.prompt"), "Turn 5, 1 couplet left");
}

TEST(what_the_rules_forbid_is_refused)
{
    GIVEN("ci1 regular E07; ci2 regular E07; ci4 regular E08");
    REFUSED(ALLIED, "adjust move ci4 E07", "2.11");
    REFUSED(ALLIED, "adjust control E08 allied", "10.21");
    REFUSED(ALLIED, "adjust track turn 7", "P48");
    ALLOWED(CENTRAL, "command E07");
    CONTAINS(drill_refusal(ALLIED, "adjust flip ci1"), "between commands");
}
