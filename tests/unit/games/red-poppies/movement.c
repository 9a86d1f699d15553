/* movement.c: paths, stacks and the ground (5.4, 8, P6-P11, P45). */
#include "tests/unit/games/red-poppies/fixture.h"

#define ROUTE(order, hexes) PREVIEWS(CENTRAL, order, "route", hexes)
#define EXAMPLE_3_MAP                                                                       \
    "streams G03/F02 G03/F03 G04/F03 G04/F04; roads F02-G03-G04-G08, F02-E02-E01; bridges " \
    "G03/F02;"

TEST(rule_5_41_each_hex_costs_a_point_whatever_its_terrain)
{
    GIVEN("ci1 regular E09; woods E08; hills E07; buildings E06");
    COSTS(CENTRAL, "move ci1 E06", "3");
    REFUSED(CENTRAL, "move ci1 E05; move ci1 E08 E07 E06 E05; move ci1 E09", "5.41");
    ALLOWED(CENTRAL, "move ci1 E06");
    UNITS("ci1 E06 spent");
}

TEST(rule_5_42_p6_two_to_a_hex_even_in_passing)
{
    GIVEN("ci1 regular E09; ci2 regular E09; cm1 mg E08; cc1 cavalry D08; cc2 cavalry D08");
    REFUSED(CENTRAL, "move ci1 D08; move ci1 D08 D07; move ci1 ci2 E08", "5.42");
    ALLOWED(CENTRAL, "move ci1 E08 E07");
}

TEST(rule_5_42_an_enemy_hex_can_be_entered_but_not_left)
{
    GIVEN("ct1 male-tank E09; ai1 regular E08 spent; ai2 regular E08 spent");
    REFUSED(CENTRAL, "move ct1 E08 E07", "5.42");
    ALLOWED(CENTRAL, "move ct1 E08");
    ROLLED("");
    NEXT_TURN("6 1");
    REFUSED(CENTRAL, "move ct1 E09", "5.42");
}

TEST(p6_a_stack_starts_in_one_hex_and_may_drop_a_unit_but_not_pick_one_up)
{
    GIVEN("ci1 regular E09; cc1 cavalry E09; ci2 regular E06; ch1 howitzer A09 dispersed");
    REFUSED(CENTRAL, "move ci1 ci2 E08; move ch1 A08", "P6");
    REFUSED(CENTRAL, "move ci1 cc1 E05", "5.41");
    ALLOWED(CENTRAL, "move ci1 cc1 F08 pause");
    WAITING("central halt");
    SEES(PUBLIC, "pieces.cc1.left", "5");
    ALLOWED(CENTRAL, "move cc1 E06 pause");
    UNITS("ci1 F08 spent; cc1 E06 moving");
    REFUSED(CENTRAL, "move cc1 ci2 E05", "P3");
    ALLOWED(CENTRAL, "end");
    UNITS("cc1 E06 spent");
}

TEST(p7_entering_brings_wire_then_lost_bog_shell_gas_and_only_then_the_window)
{
    GIVEN(
        "darkness 1; wire E06/E05; trenches E05; cc1 cavalry E06; ai1 regular E04;"
        "allied {'batteries': {'aa1': {'firepower': 3, 'mode': 'aircraft'}, 'aa2': {'firepower': 3,"
        " 'mode': 'aircraft'}}};"
        "state {'impacts': {'1': {'battery': 'aa2', 'at': 'E05', 'turn': 1, 'ammunition': 'gas'},"
        " '2': {'battery': 'aa1', 'at': 'E05', 'turn': 1}}}");
    DICE("1 2 4 4 1 2 1 3");
    ALLOWED(CENTRAL, "move cc1 E05");
    EXPECT(drill_events(PUBLIC, "rule"), "5.01 5.41 8.81 5.441 8.75 7.41 7.18");
    TOLD(PUBLIC, "for bogging: roll 8 = 8 against cohesion 7");
    TOLD(PUBLIC, "under shellfire: roll 4, +3 firepower (7.18) = 7");
    WAITING("allied move-fire");
}

TEST(example_3_p8_hex_sides)
{
    GIVEN(EXAMPLE_3_MAP "ci1 regular G03; ai1 regular D03");
    COSTS(CENTRAL, "move ci1 G04 G05 G06 G07", "4");
    COSTS(CENTRAL, "move ci1 F02 E02 E01 exit", "4");
    REFUSED(CENTRAL, "move ci1 H02 G03 G04 G05; move ci1 G04 G05 G06 H06", "5.41");
    REFUSED(CENTRAL, "move ci1 G04 G05 G06 G07 G08", "5.41");
    REFUSED(CENTRAL, "move ci1 F03 F04", "8.61");
    ALLOWED(CENTRAL, "move ci1 F03");
    UNITS("ci1 F03 spent moving");
    WAITING("allied move-fire");
}

TEST(p8_the_road_bonus_buys_no_trench_and_no_melee)
{
    GIVEN("roads E01-E11; trenches E06; ci1 regular E09; ai1 regular E06 spent");
    REFUSED(CENTRAL, "move ci1 E06 in; move ci1 E06 melee", "5.41");
}

TEST(p8_a_road_cancels_lost_and_bog_but_not_wire)
{
    GIVEN("darkness 1; roads E01-E11; trenches E08; wire E07/E06; cc1 cavalry E09");
    ALLOWED(CENTRAL, "move cc1 E08 E07 E06");
    ROLLED("");
    UNITS("cc1 E06 dispersed spent");
}

TEST(rule_5_441_p9_lost_is_checked_once_a_turn_and_never_destroys)
{
    GIVEN("darkness 1-2; ci1 regular E09");
    DICE("4 4");
    ALLOWED(CENTRAL, "move ci1 E08 E07 E06");
    ROLLED("4 4");
    NEXT_TURN("6 1");
    DICE("6 6");
    ALLOWED(CENTRAL, "move ci1 E05 E04");
    UNITS("ci1 E05 dispersed spent");
}

TEST(rule_8_91_only_interior_woods_lose_a_unit)
{
    GIVEN("woods B07-B09 A08-A09 C08-C09; ci1 regular B10");
    DICE("4 5");
    ALLOWED(CENTRAL, "move ci1 B09 B08 B07");
    ROLLED("4 5");
    UNITS("ci1 B08 dispersed spent");
}

TEST(rule_5_442_p9_enemy_trenches_go_by_the_set_up_area)
{
    GIVEN("trenches C02-G02, E02-E04, C10-G10; ci1 regular E03 in; ce1 elite C10 in;"
          "cm1 mg G03; state {'hexes': {'D02': 'central', 'E02': 'central'}}");
    PREVIEWS(CENTRAL, "move ce1 D10 E10", "warnings.rule", "P44");
    PREVIEWS(CENTRAL, "move cm1 G02 in", "warnings.rule", "P44");
    DICE("5 4");
    ALLOWED(CENTRAL, "move ci1 E02 D02 C02");
    ROLLED("5 4");
    UNITS("ci1 D02 dispersed spent in-trench");
}

TEST(example_11_p9_horses_bog_in_every_trench_hex)
{
    GIVEN("trenches E05-E07; ch1 horse-artillery E08");
    REFUSED(CENTRAL, "move ch1 E07 in", "8.75");
    DICE("4 4 6 6");
    ALLOWED(CENTRAL, "move ch1 E07 E06 E05");
    UNITS("ch1 E06 dispersed spent");
}

TEST(rule_8_61_p10_a_stream_spends_even_a_tank_and_leaves_its_face)
{
    GIVEN("streams 6/7; ct1 male-tank E07");
    ALLOWED(CENTRAL, "move ct1 E06");
    UNITS("ct1 E06 spent");
}

TEST(rule_8_81_8_82_p10_a_tank_breaches_wire_too_late_for_its_companion)
{
    GIVEN("wire 6/7; ct1 light-tank E07; ci1 regular E07; cv1 armored-car G07; ai1 regular E05 "
          "spent");
    REFUSED(CENTRAL, "move cv1 G06 G05", "8.81");
    ALLOWED(CENTRAL, "move ct1 ci1 E06 pause; move ct1 D05");
    UNITS("ct1 D05 spent; ci1 E06 dispersed spent");
    SEES(PUBLIC, "places.E06.borders.E07", "breach");
    ALLOWED(ALLIED, "end");
    ALLOWED(CENTRAL, "move cv1 G06");
    UNITS("cv1 G06 dispersed spent");
    NEXT_TURN("6 1");
    ALLOWED(CENTRAL, "standing all auto; standing move-fire hold");
    ALLOWED(ALLIED, "standing move-fire hold");
    ALLOWED(CENTRAL, "move ci1 E07 E08");
    ALLOWED(ALLIED, "move ai1 E06 E07");
    UNITS("ai1 E07 spent");
}

TEST(rule_8_72_p11_only_a_connected_trench_keeps_a_unit_in)
{
    GIVEN("trenches D09-F09, F08; ci1 regular D09 in; ce1 elite E09; cr1 reserve F09 in");
    REFUSED(CENTRAL, "move ci1 in; move ci1 D08 in", "8.72");
    ALLOWED(CENTRAL, "move ci1 E09");
    ALLOWED(ALLIED, "end");
    ALLOWED(CENTRAL, "move ce1 D09");
    ALLOWED(ALLIED, "end");
    COSTS(CENTRAL, "move cr1 F08 in", "2");
    WARNS(CENTRAL, "move cr1 F08", "on top of the trench");
    ALLOWED(CENTRAL, "move cr1 F08");
    UNITS("ci1 E09 spent in-trench; ce1 D09 spent; cr1 F08 spent");
}

TEST(rule_5_451_p11_one_point_buys_the_trench_and_the_melee)
{
    GIVEN("trenches E05-E06; ci1 regular F05; ce1 elite E06 in; ai1 regular E05 in spent");
    COSTS(CENTRAL, "move ce1 E05 melee", "2");
    COSTS(CENTRAL, "move ci1 E05 in melee", "2");
    DICE("1 2 1 2");
    ALLOWED(CENTRAL, "move ci1 E05 in melee");
    UNITS("ci1 E05 spent in-trench; ai1 E05 spent in-trench");
}

TEST(p45_a_route_takes_the_bridge_and_goes_round_wire_and_shellfire)
{
    GIVEN("streams 6/7; roads E01-E11; bridges E06/E07; cc1 cavalry D08");
    ROUTE("move cc1 D05", "D08 E08 E07 E06 D05");
    GIVEN("wire E06/E05; cc1 cavalry E07");
    COSTS(CENTRAL, "move cc1 E05", "3");
    GIVEN("cc1 cavalry E07; allied {'batteries': {'aa1': {'firepower': 3, 'mode': 'aircraft'}}};"
          "state {'impacts': {'1': {'battery': 'aa1', 'at': 'E06', 'turn': 1}}}");
    COSTS(CENTRAL, "move cc1 E05", "3");
    WARNS(CENTRAL, "move cc1 E06 E05", "E06: fire for effect attacks cc1");
}

TEST(p45_of_equal_routes_the_one_under_fewer_guns_is_taken)
{
    GIVEN("ci1 regular C05; ai1 reserve D01");
    ROUTE("move ci1 E05", "C05 D05 E05");
    GIVEN("ci1 regular C05; ai1 reserve D08");
    ROUTE("move ci1 E05", "C05 D04 E05");
}

TEST(the_preview_of_a_move_says_who_could_fire_at_each_step)
{
    GIVEN("ci1 regular E10; am1 mg E01 dispersed; ai1 regular E03; ai2 regular F06 spent");
    PREVIEWS(CENTRAL, "move ci1 E07", "warnings.text",
             "E08: am1 (+1) could fire. E07: am1 (+1), ai1 (+2) could fire. "
             "This gives your command to ci1.");
}

TEST(rule_5_41_a_mass_does_not_move_by_one_order)
{
    GIVEN("ci1 regular E07; ci2 regular E07; ci3 regular D07");
    CONTAINS(drill_refusal(CENTRAL, "move ci1 ci2 ci3 E06"), "one unit or stack at a time");
}
