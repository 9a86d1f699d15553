/* fire.c: the actor's shots, and the modifiers of the card (2.2, 6.0-6.2, P18-P21). */
#include "tests/unit/games/red-poppies/fixture.h"

TEST_ROUNDS(rule_2_22_2_23_p19_equal_passes_more_fails_and_eleven_destroys, 4)
{
    static const char *const cases[][2] = {
        { "2 3", "ai1 E04 spent" },
        { "2 4", "ai1 E04 dispersed spent" },
        { "3 4", "ai1 E04 dispersed spent" },
        { "3 5", "ai1 eliminated" },
    };
    GIVEN("ci1 regular E05; ai1 regular E04 spent");
    DICE(cases[round][0]);
    ALLOWED(CENTRAL, "fire ci1 E04");
    UNITS(cases[round][1]);
    UNITS("ci1 E05 spent");
}

TEST(the_preview_of_a_shot_gives_modifiers_and_chances)
{
    GIVEN("ci1 regular E05; ai1 regular E03; woods E03");
    PREVIEWS(CENTRAL, "fire ci1 E03", "battles.modifiers.text",
             "+2 firepower -1 range +1 formed -1 cover");
    PREVIEWS(CENTRAL, "fire ci1 ai1", "battles.chances.result", "passes fails destroyed");
    PREVIEWS(CENTRAL, "fire ci1 ai1", "battles.chances.chance", "7/12 1/4 1/6");
    WARNS(CENTRAL, "fire ci1 E03", "Could fire back: ai1 (+2)");
}

TEST_ROUNDS(p19_range_and_one_terrain_modifier, 18)
{
    static const char *const cases[][2] = {
        { "cm1 mg E05 dispersed; ai1 regular E05 dispersed", "+3" },
        { "cm1 mg E05 dispersed; ai1 regular E05 dispersed; woods E05", "+2" },
        { "cm1 mg E05 dispersed; ai1 regular E04 dispersed", "+2" },
        { "cm1 mg E05 dispersed; ai1 regular E02 dispersed", "+1" },
        { "cm1 mg E09 dispersed; ai1 regular E05 dispersed", "+0" },
        { "cm1 mg E09 dispersed; ai1 regular E02 dispersed", "-1" },
        { "cm1 mg E05 dispersed; ai1 regular E04 dispersed in; trenches E04; woods E04", "-1" },
        { "cm1 mg E05 dispersed; ai1 regular E04 dispersed; trenches E04", "+2" },
        { "cm1 mortar E05 dispersed; ai1 regular E04 dispersed in; trenches E04", "+1" },
        { "cm1 howitzer E05 dispersed; ai1 regular E04 dispersed in; trenches E04", "+3" },
        { "cm1 mg E05 dispersed; ai1 regular E04 dispersed; craters E04; hills E04", "+1" },
        { "cm1 mg E05 dispersed; ai1 regular E04 dispersed; bridges E04/E03", "+1" },
        { "cm1 mg E05 dispersed; ai1 regular E04 dispersed; at1 male-tank E04", "+1" },
        { "cm1 mg E05 dispersed; ai1 regular E04 dispersed; ct1 male-tank E04", "+2" },
        { "cm1 mg E05 dispersed; ai1 regular E03 dispersed; grain E04", "+0" },
        { "cm1 mg E05 dispersed; ai1 regular E03 dispersed; grain E04; buildings E03", "+0" },
        { "cm1 mg E05 dispersed; ai1 regular E03 dispersed; grain E03", "+1" },
        { "cm1 mg E05 dispersed; ai1 regular E03 dispersed; precipitation 1", "+0" },
    };
    GIVEN(cases[round][0]);
    NETS(CENTRAL, "fire cm1 ai1", cases[round][1]);
}

TEST(rule_6_11_p21_area_fire_hits_friends_in_number_order_and_never_afvs)
{
    GIVEN("ci1 regular E05; ci2 regular E05; at1 male-tank E05 spent; ai1 regular E05 spent");
    WARNS(CENTRAL, "fire ci2 E05", "Your own ci1 must check too");
    DICE("6 6 1 2");
    ALLOWED(CENTRAL, "fire ci2 E05");
    ROLLED("6 6 1 2");
    UNITS("ai1 eliminated; ci1 E05; ci2 E05 spent; at1 E05 spent");
}

TEST(rule_6_21_p20_anti_tank_fire_needs_a_value_and_hits_one_afv)
{
    GIVEN("cg1 field-gun E07 dispersed; cm1 mg D05 dispersed; cs1 stosstruppen F05;"
          "at1 male-tank E05 spent; at2 light-tank E05 spent");
    REFUSED(CENTRAL, "fire cm1 at1", "6.21");
    REFUSED(CENTRAL, "fire cm1 E05; fire cg1 E06; fire cg1 cm1; fire czz", "P20");
    NETS(CENTRAL, "fire cs1 at1", "+1");
    NETS(CENTRAL, "fire cg1 at2", "+4");
    DICE("3 4");
    ALLOWED(CENTRAL, "fire cg1 at2");
    UNITS("at1 E05 spent; at2 eliminated");
}

TEST(rule_6_01_6_031_p20_range_faces_and_shared_hexes)
{
    GIVEN("ci1 regular E09; cg1 field-gun D05; ce1 elite G05; ct1 mortar G05 dispersed;"
          "ai1 regular E04; ai2 regular G05");
    REFUSED(CENTRAL, "fire ci1 E04", "6.031");
    REFUSED(CENTRAL, "fire cg1 E04", "5.12");
    REFUSED(CENTRAL, "fire ce1 E04; fire ct1 E04; fire ct1 G05", "6.01");
    OFFERS(CENTRAL, "fire", "ce1");
}

TEST(rule_6_023_p20_a_blocked_shot_costs_nothing_and_mortars_need_sight)
{
    GIVEN("ct1 mortar E07 dispersed; buildings E06; ai1 regular E05");
    CONTAINS(drill_refusal(CENTRAL, "fire ct1 E05"), "blocked by the building in E06");
    UNITS("ct1 E07 dispersed");
    WAITING("central command");
}

TEST(example_4_p18_friendly_infantry_masks_only_infantry)
{
    GIVEN("ci1 regular C05; ce1 elite D04; ai1 regular E05");
    NETS(CENTRAL, "fire ci1 E05", "+2");
    GIVEN("ci1 regular C05; cm1 mg C05; ce1 elite D04; cf1 flamethrower D05; ai1 regular E05");
    CONTAINS(drill_refusal(CENTRAL, "fire ci1 E05"), "cannot see E05");
    NETS(CENTRAL, "fire cm1 E05", "+1");
    ALLOWED(CENTRAL, "end");
    ALLOWED(ALLIED, "fire ai1 C05");
    OFFERS(CENTRAL, "fire", "cm1");
}

TEST(example_4_rule_9_01_night_limits_fire_to_two_hexes)
{
    GIVEN("darkness 1; ci1 regular C05; ai1 regular E05; ai2 regular C08");
    PREVIEWS(CENTRAL, "fire ci1 E05", "battles.modifiers.text",
             "+2 firepower -1 range +1 formed -1 concealment");
    REFUSED(CENTRAL, "fire ci1 C08", "6.025");
}

TEST(example_2_the_sight_report_says_what_is_seen_and_why_not)
{
    GIVEN("buildings C06; ci1 regular E07; ci2 regular E06; ai1 regular A05; ai2 regular E05");
    CONTAINS(drill_report(ALLIED, "sight E07 A05", "sheets.rows"),
             "A05 4 blocked by the building in C06");
    CONTAINS(drill_report(ALLIED, "sight e7 c6", "sheets.rows"), "C06 2 clear");
    CONTAINS(drill_report(CENTRAL, "sight E07 E05", "sheets.rows"), "E05 2 clear");
    CONTAINS(drill_report(CENTRAL, "sight ci1 ai2", "sheets.rows"), "infantry in E06");
    CONTAINS(drill_report(CENTRAL, "sight ci1", "sheets.rows"), "A05 4 blocked");
    GIVEN("darkness 1");
    EXPECT(drill_report(CENTRAL, "sight A01", "places"), "A01 A02 A03 B01 B02 C01 C02");
}

TEST(the_staff_reports_give_losses_enemies_odds_and_batteries)
{
    GIVEN(
        "ci1 regular E05; ci2 regular E06; ai1 regular E04 dispersed spent;"
        "central {'batteries': {'ca1': {'firepower': 3, 'mode': 'flare', 'preregistered': 'E02'}},"
        " 'detachments': {'late': {'turn': 3, 'enter': 'south E11', 'units': {'cc1': "
        "'cavalry'}}}}");
    CONTAINS(drill_report(CENTRAL, "personnel", "sheets.rows"), "enters from turn 3 at E11");
    CONTAINS(drill_report(CENTRAL, "intelligence", "sheets.rows"), "1/-/3/2/7 3 E04, spent");
    CONTAINS(drill_report(CENTRAL, "operations", "sheets.rows"),
             "ci1 ai1 area fire at E04 +2 16/36 10/36");
    CONTAINS(drill_report(CENTRAL, "operations", "sheets.rows"), "ci1 and ci2");
    CONTAINS(drill_report(CENTRAL, "supply", "sheets.rows"), "on call; preregistered on E02");
}
