/* melee.c: melee and hallowed ground (5.45, P12, P13). */
#include "tests/unit/games/red-poppies/fixture.h"

#define HALLOWED "state {'hallowed': 'E05', 'hallowed_for': 'allied'};"

TEST_ROUNDS(example_11_rule_5_455_only_melee_values_count, 9)
{
    /* The Allied check, then the Central. */
    static const char *const cases[][2] = {
        { "ci1 regular E05; ai1 mg E05 in; trenches E05; woods E05", "+3 +2" },
        { "ci1 regular E05; ai1 male-tank E05", "+2 +4" },
        { "ci1 horse-artillery E05; ai1 male-tank E05", "+3 +4" },
        { "ci1 horse-artillery E05; ai1 regular E05", "+2 +3" },
        { "ci1 flamethrower E05; ai1 mortar E05", "+5 +0" },
        { "ci1 stosstruppen E05; ai1 cavalry E05", "+4 +2" },
        { "ci1 regular E05; ai1 regular E05; central {'infiltration': true}", "+6 +3" },
        { "ci1 regular E05; ai1 regular E05; allied {'infiltration': true}", "+3 +6" },
        { "ci1 regular E05; ai1 regular E05; central {'infiltration': true}; turn 2", "+3 +3" },
    };
    GIVEN(cases[round][0]);
    NETS(CENTRAL, "melee ci1", cases[round][1]);
}

TEST(rule_5_451_melee_needs_an_enemy_and_a_point_and_no_wire_crossed)
{
    GIVEN("wire E04/D04; ci1 regular E07; ce1 elite D04; ch1 howitzer E04 dispersed;"
          "ai1 regular E04 spent");
    REFUSED(CENTRAL, "melee ci1; move ci1 E06 melee", "5.451");
    REFUSED(CENTRAL, "move ci1 E04 melee", "5.41");
    REFUSED(CENTRAL, "move ce1 E04 melee", "8.81");
    REFUSED(CENTRAL, "melee ch1", "P6");
}

TEST(rule_5_454_p12_the_actor_allocates_first_and_everyone_rolls)
{
    GIVEN("ci1 regular E05; ci2 regular E05; ai1 regular E05 spent; am1 mg E05");
    ALLOWED(CENTRAL, "melee ci1 ci2; attack am1 with ci1");
    WAITING("central allocation");
    REFUSED(CENTRAL, "attack ai1 with ci1", "5.454");
    ALLOWED(CENTRAL, "attack am1 with ci2");
    TOLD(ALLIED, "ci2 attacks am1");
    DICE("2 3 3 4 6 3 2 3");
    ALLOWED(ALLIED, "attack ci1 with ai1; attack ci2 am1");
    UNITS("ci1 E05 spent; ci2 E05 dispersed spent; ai1 E05 dispersed spent; am1 eliminated");
}

TEST(p12_the_default_foe_is_the_strongest_then_the_shakiest)
{
    GIVEN("ci1 regular E05; am1 mg E05; ai1 regular E05");
    ALLOWED(CENTRAL, "melee ci1");
    PREVIEWS(CENTRAL, "auto", "order", "attack ai1 with ci1");
    GIVEN("ci1 regular E05; ae1 elite E05; ar1 reserve E05");
    ALLOWED(CENTRAL, "melee ci1");
    PREVIEWS(CENTRAL, "auto", "order", "attack ar1 with ci1");
}

TEST(rule_5_452_5_453_p12_only_those_who_pay_attack_and_spent_defenders_fight_again)
{
    GIVEN("ci1 regular E05; ci2 regular E05; ai1 regular E05");
    DICE("1 2 1 2");
    ALLOWED(CENTRAL, "melee ci1");
    ROLLED("1 2 1 2");
    UNITS("ci2 E05; ai1 E05 spent");
    NETS(CENTRAL, "melee ci2", "+3 +3");
}

TEST(rule_5_454_p42_mutual_destruction_leaves_the_hex_with_its_owner)
{
    GIVEN("ci1 regular E02; ai1 regular E02");
    DICE("6 5 6 5");
    ALLOWED(CENTRAL, "melee ci1");
    UNITS("ci1 eliminated; ai1 eliminated");
    OWNER("E02", "allied");
}

TEST_ROUNDS(rule_5_456_p13_doubles_hallow_the_ground_once_a_game, 5)
{
    static const char *const cases[][3] = {
        { "", "1 2 1 2", "" },
        { "", "1 2 6 6", "hallowed-allied" },
        { "", "1 1 2 2", "hallowed-central" },
        { "", "3 3 1 2", "hallowed-central" },
        { "state {'hallowed': 'A09', 'hallowed_for': 'allied'}", "1 1 1 2", "" },
    };
    char position[LIST_ITEM_SIZE];
    text_format(position, sizeof position, "ci1 regular E05; ai1 regular E05; %s", cases[round][0]);
    GIVEN(position);
    DICE(cases[round][1]);
    ALLOWED(CENTRAL, "melee ci1");
    MARKED("E05", cases[round][2]);
    if (round == 3)
        UNITS("ci1 E05 dispersed spent"); /* 9: it does not help in that melee */
}

TEST(p13_hallowed_ground_adds_to_terrain_in_and_beside_its_hex)
{
    GIVEN(HALLOWED "cm1 mg D04 dispersed; ai1 regular E04; woods E04; ai2 regular D03;"
                   "ci1 regular E06; ai3 regular E06");
    NETS(CENTRAL, "fire cm1 E04", "+1");
    NETS(CENTRAL, "fire cm1 D03", "+3");
    NETS(CENTRAL, "melee ci1", "+2 +3");
    GIVEN(HALLOWED "darkness 1; active allied; ai1 regular E03");
    DICE("4 5");
    ALLOWED(ALLIED, "move ai1 E04");
    UNITS("ai1 E04 spent");
}

TEST(p13_hallowed_ground_helps_against_shell_but_not_gas)
{
    GIVEN(HALLOWED
          "ai1 regular E05; central {'batteries': {'ca1': {'firepower': 3, 'mode': 'aircraft'}}}");
    NETS(CENTRAL, "call ca1 E05", "+0 +3");
    NETS(CENTRAL, "call ca1 E05 gas", "+0 +0");
}
