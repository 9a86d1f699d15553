/* bombardment.c: preliminary bombardments, creeping barrages and breaches (7.6, 7.7, P39, P40). */
#include "tests/unit/games/red-poppies/fixture.h"

#define EXAMPLE_10(type)                                                                       \
    "no spares; central {'bombardment': {'type': '" type "'}}; woods B01; buildings G01;"      \
    "trenches D02-F02; wire D02/D03 E02/E03 F02/F03 G02/G03 H02/H03 A05/A06; ai1 regular B01;" \
    "ac1 cavalry D02; am1 mg E02; ai2 regular G01; ci1 regular H10"
#define BARRAGE "central {'barrage': {'turn': 2, 'hexes': '5-6', 'toward': 'north'}};"
#define BREACHED(hex, across) SEES(PUBLIC, "places." hex ".borders." across, "breach")

TEST(example_10_p39_a_pulverizing_bombardment)
{
    AT_SET_UP(EXAMPLE_10("pulverizing"));
    ALLOWED(ALLIED, "end");
    DICE("6 5");
    ALLOWED(CENTRAL, "end");
    ROLLED("6 5");
    UNITS("ai1 eliminated; ac1 eliminated; am1 eliminated; ai2 G01 dispersed; ci1 H10");
    WAITING("allied breach");
    REFUSED(ALLIED, "end", "7.62");
    REFUSED(ALLIED, "breach A05 A06; breach E02 E01", "P39");
    ALLOWED(ALLIED, "breach E03 E02");
    BREACHED("E02", "E03");
    REFUSED(CENTRAL, "breach E02 E03", "P39");
    DICE("6 1");
    ALLOWED(CENTRAL, "end");
    WAITING("central command");
}

TEST(example_10_p39_a_paralyzing_bombardment_spends_through_turn_1)
{
    AT_SET_UP(EXAMPLE_10("paralyzing"));
    ALLOWED(ALLIED, "end");
    DICE("6 5");
    ALLOWED(CENTRAL, "end");
    ALLOWED(CENTRAL, "auto");
    BREACHED("H02", "H03");
    BREACHED("F02", "F03");
    DICE("6 1");
    ALLOWED(ALLIED, "breach D02 D03; breach E02 E03");
    UNITS("am1 E02 dispersed spent in-trench; ai2 G01 dispersed spent");
    NEXT_TURN("6 1");
    UNITS("ai2 G01 dispersed");
}

TEST(p39_a_bombardment_strikes_its_own_side_and_a_one_spares_from_paralysis)
{
    AT_SET_UP("central {'bombardment': {'type': 'paralyzing', 'hexes': '10'}}; buildings E10;"
              "ct1 male-tank D10; ci1 regular E10");
    ALLOWED(ALLIED, "end");
    DICE("1 6 1");
    ALLOWED(CENTRAL, "end");
    UNITS("ct1 eliminated; ci1 E10 dispersed");
    WAITING("central command");
}

TEST(p39_the_target_breaches_far_from_the_enemy_and_only_while_wire_remains)
{
    AT_SET_UP("no spares; central {'bombardment': {'type': 'pulverizing'}}; buildings A01;"
              "wire A02/A03 I02/I03; ai1 regular A01; ci1 regular A10");
    ALLOWED(ALLIED, "end");
    ALLOWED(CENTRAL, "end");
    PREVIEWS(ALLIED, "auto", "order", "breach I02 I03");
    AT_SET_UP("central {'bombardment': {'type': 'pulverizing'}}; wire A02/A03");
    ALLOWED(ALLIED, "end");
    DICE("6 1");
    ALLOWED(CENTRAL, "end");
    BREACHED("A02", "A03");
    WAITING("central command");
}

TEST(rule_7_72_p40_a_barrage_walks_two_rows_a_turn_and_breaches_afresh)
{
    GIVEN(BARRAGE "wire 4/5; ci1 regular E06; ai1 regular A05; buildings A05; ai2 regular E03");
    NEXT_TURN("6 1 2");
    UNITS("ci1 eliminated; ai1 A05 dispersed spent; ai2 E03");
    MARKED("E05", "barrage");
    WAITING("central breach");
    ALLOWED(CENTRAL, "auto");
    ALLOWED(ALLIED, "auto");
    NEXT_TURN("6 1");
    UNITS("ai1 A05 dispersed; ai2 eliminated");
    MARKED("E05", "");
    WAITING("central breach");
}

TEST(p40_whoever_enters_the_barrage_unsheltered_is_eliminated)
{
    GIVEN(BARRAGE "turn 2; trenches E06; ct1 male-tank C07; ci1 regular E07");
    WARNS(CENTRAL, "move ct1 C06", "the barrage ELIMINATES ct1");
    ALLOWED(CENTRAL, "move ct1 C06");
    ALLOWED(ALLIED, "end");
    ALLOWED(CENTRAL, "move ci1 E06 in");
    ROLLED("");
    UNITS("ct1 eliminated; ci1 eliminated");
}

TEST(p40_on_a_one_a_sheltered_unit_goes_on_with_its_dispersed_allowance)
{
    GIVEN(BARRAGE "turn 2; trenches E04-E07; ci1 regular E07 in");
    DICE("1 1");
    ALLOWED(CENTRAL, "move ci1 E06 E05 E04");
    UNITS("ci1 E05 dispersed spent in-trench");
    GIVEN(BARRAGE "turn 2; buildings E06; ci1 regular E07; ai1 regular F06");
    DICE("2");
    ALLOWED(CENTRAL, "move ci1 E06 E07");
    UNITS("ci1 E06 dispersed spent moving");
}

TEST(p29_a_path_halts_when_its_next_step_has_become_illegal)
{
    GIVEN(BARRAGE "turn 2; buildings E06; cm1 mg E07; cs1 stosstruppen E07");
    DICE("1 1");
    ALLOWED(CENTRAL, "move cm1 cs1 E06 E07");
    WAITING("central halt");
    REFUSED(CENTRAL, "go", "5.41");
    ALLOWED(CENTRAL, "move cs1 E07");
    UNITS("cm1 E06 dispersed spent; cs1 E07 dispersed spent");
}
