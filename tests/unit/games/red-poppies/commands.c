/* commands.c: the turn, commands, deploying and digging (4, 5.0-5.2, P1-P5, P44). */
#include "tests/unit/games/red-poppies/fixture.h"

#define INITIATIVE(side, couplets) \
    (SEES(PUBLIC, "tracks.initiative", side), SEES(PUBLIC, "tracks.couplets", couplets))

TEST_ROUNDS(example_1_p1_initiative_sets_the_couplets, 7)
{
    static const char *const cases[][4] = {
        { "", "5 2", "central", "3" },
        { "darkness 2", "5 2", "central", "2" },
        { "allied {'infiltration': true}", "5 2", "central", "4" },
        { "darkness 2; central {'infiltration': true}", "5 2", "central", "3" },
        { "", "4 4", "central", "2" },
        { "", "1 6", "allied", "5" },
        { "allied {'infiltration': true}; central {'infiltration': true}", "1 6", "allied", "6" },
    };
    GIVEN(cases[round][0]);
    NEXT_TURN(cases[round][1]);
    INITIATIVE(cases[round][2], cases[round][3]);
}

TEST(rule_4_12_p1_darkness_never_empties_two_turns_running)
{
    GIVEN("darkness 1-6");
    NEXT_TURN("3 2 3 2");
    TOLD(PUBLIC, "Turn 2 ends");
    SEES(PUBLIC, "turn", "3");
    INITIATIVE("central", "1");
    NEXT_TURN("4 2");
    INITIATIVE("central", "1");
}

TEST(rule_4_21_p1_sides_alternate_and_passing_never_ends_a_turn_early)
{
    GIVEN("couplets 2; first allied; active allied");
    REFUSED(CENTRAL, "end; deploy czz", "4.21");
    ALLOWED(ALLIED, "end");
    ALLOWED(CENTRAL, "end");
    WAITING("allied command");
    SEES(PUBLIC, "tracks.couplets", "1");
    ALLOWED(ALLIED, "end");
    SEES(PUBLIC, "turn", "1");
    ALLOWED(CENTRAL, "end");
    SEES(PUBLIC, "turn", "2");
}

TEST(p44_a_side_with_nothing_to_command_passes_unasked)
{
    GIVEN("no spares; ai1 regular A01 spent; ci1 regular I11");
    ALLOWED(CENTRAL, "end");
    TOLD(PUBLIC, "Allied passes");
    WAITING("central command");
}

TEST(rule_4_31_spent_units_recover_but_stay_dispersed)
{
    GIVEN("ci1 regular E05 dispersed spent");
    REFUSED(CENTRAL, "move ci1 E04; command E05; deploy ci1", "5.01");
    NEXT_TURN("5 2");
    UNITS("ci1 E05 dispersed");
}

TEST(rule_5_01_p2_a_mass_is_alike_formed_unspent_and_linked)
{
    GIVEN("ci1 regular E05; ci2 regular E06; ci3 regular E07; ci4 regular G05; ce1 elite E05;"
          "ci5 regular D05 dispersed; ci6 regular C05; ci7 regular F05 spent;"
          "ci8 regular E04 Austrian");
    REFUSED(CENTRAL, "command ci1 ce1; command ci1 ci8; command ci1 ci4; command ci1 ci6", "P2");
    REFUSED(CENTRAL, "command ci1 ci3", "P2");
    REFUSED(CENTRAL, "command ci1 ci5; command ci1 ci7", "5.01");
    OFFERS(CENTRAL, "command ci1", "ci2 ci3 mass");
    PREVIEWS(CENTRAL, "command ci3 mass", "text", "Commands ci1, ci2 and ci3.");
    ALLOWED(CENTRAL, "command ci1 ci3 ci2; move ci2 G07");
    ALLOWED(CENTRAL, "move ci3 E08");
    REFUSED(CENTRAL, "move ce1 D06", "5.03");
}

TEST(rule_5_01_a_mass_has_at_most_twelve_units)
{
    GIVEN("ca regular E01; cb regular E01; cc regular E02; cd regular E02; ce regular E03;"
          "cf regular E03; cg regular E04; ch regular E04; ci regular E05; cj regular E05;"
          "ck regular E06; cl regular E06; cm regular E07");
    REFUSED(CENTRAL, "command ca cb cc cd ce cf cg ch ci cj ck cl cm", "5.01");
    REFUSED(CENTRAL, "move cm E08", "P44");
    ALLOWED(CENTRAL, "command cm cl ck cj ci ch cg cf ce cd cc cb");
}

TEST(rule_5_01_p2_a_hex_command_takes_every_unspent_friend)
{
    GIVEN("ci1 regular E05 dispersed; cm1 mg E05; ci2 regular E06");
    ALLOWED(CENTRAL, "command E05");
    OFFERS(CENTRAL, "deploy", "ci1 cm1");
}

TEST(rule_5_03_p3_each_unit_has_one_action_and_the_idle_stay_unspent)
{
    GIVEN("ci1 regular E05; ci2 regular E06; ci3 regular E07");
    ALLOWED(CENTRAL, "command ci1 mass; dig ci1; deploy ci2");
    REFUSED(CENTRAL, "move ci1 E04", "5.01");
    ALLOWED(CENTRAL, "end");
    UNITS("ci1 E05 spent; ci2 E06 dispersed spent; ci3 E07");
    ALLOWED(ALLIED, "end");
    ALLOWED(CENTRAL, "move ci3 E08");
}

TEST(p3_a_unit_that_is_spent_meanwhile_loses_its_action)
{
    GIVEN("ci1 regular E05; ci2 regular E06; ai1 regular E04");
    ALLOWED(CENTRAL, "command ci1 ci2; move ci2 E05");
    DICE("3 3 1 2");
    ALLOWED(ALLIED, "fire ai1");
    UNITS("ci1 E05 dispersed spent; ci2 E05 spent");
    WAITING("allied command");
}

TEST(p44_an_action_declares_the_one_command_that_takes_in_the_others)
{
    GIVEN("ci1 regular E05; ci2 regular E06; cm1 mg G09; ci3 regular G09");
    WARNS(CENTRAL, "move ci1 E04", "gives your command to ci1 and ci2");
    WARNS(CENTRAL, "dig ci3", "gives your command to cm1 and ci3");
    ALLOWED(CENTRAL, "move ci1 E04");
    WAITING("central action");
    REFUSED(CENTRAL, "undo", "P29");
    ALLOWED(CENTRAL, "move ci2 E05");
    WAITING("central action");
    ALLOWED(CENTRAL, "undo");
    UNITS("ci1 E04 spent; ci2 E06");
}

TEST(p44_a_lone_action_is_a_whole_command)
{
    GIVEN("ci1 regular E05; ci2 regular E05");
    ALLOWED(CENTRAL, "move ci1 ci2 E04 E03");
    WAITING("allied command");
}

TEST(p44_a_unit_in_both_a_mixed_hex_and_a_mass_needs_its_command_named)
{
    GIVEN("ci1 regular E05; cm1 mg E05; ci2 regular E06");
    REFUSED(CENTRAL, "move ci1 E04; dig ci1; deploy ci1", "P44");
    OFFERS(CENTRAL, "move ci1", "cm1");
    WARNS(CENTRAL, "move ci1 cm1 E04", "to ci1 and cm1");
    WARNS(CENTRAL, "dig ci2", "to ci1 and ci2");
}

TEST(rule_5_11_5_12_deploying_turns_a_unit_over_and_spends_it)
{
    GIVEN("cm1 mg E05; cm2 mg E05 dispersed");
    ALLOWED(CENTRAL, "deploy cm1 cm2");
    UNITS("cm1 E05 dispersed spent; cm2 E05 spent");
    SEES(PUBLIC, "pieces.cm1.face", "2/-/7/1/8");
    SEES(PUBLIC, "pieces.cm2.face", "1/-/3/3/7");
}

TEST(example_11_p4_only_infantry_and_guns_without_horses_dig)
{
    GIVEN("cc1 cavalry A05 dispersed; ch1 horse-artillery B05; ct1 male-tank C05;"
          "cs1 stosstruppen D05; cf1 flamethrower E05; cg1 field-gun F05");
    OFFERS(CENTRAL, "dig", "cs1 cf1 cg1 czz");
    REFUSED(CENTRAL, "dig cc1; dig ch1; dig ct1", "5.21");
}

TEST(rule_5_21_p5_a_shovel_becomes_a_lasting_scrape_though_the_digger_dies)
{
    GIVEN("ci1 regular E05; ci2 regular E05; ai1 regular E04; ai2 regular D04");
    ALLOWED(CENTRAL, "dig ci1");
    REFUSED(CENTRAL, "dig ci2", "P5");
    ALLOWED(CENTRAL, "end");
    MARKED("E05", "shovel");
    NETS(ALLIED, "fire ai1 E05", "+3 +3");
    ALLOWED(ALLIED, "command E04; fire ai1 E05");
    DICE("6 6 1 2");
    ALLOWED(CENTRAL, "end");
    UNITS("ci1 eliminated");
    NEXT_TURN("1 6");
    MARKED("E05", "scrape");
    NETS(ALLIED, "fire ai1 E05", "+2");
    NEXT_TURN("6 1");
    REFUSED(CENTRAL, "dig ci2", "P5");
}

TEST(p5_a_scrape_is_no_cover_from_anti_tank_fire)
{
    GIVEN("cg1 field-gun E05 dispersed; at1 male-tank E04; state {'hexes': {'E04': {'scrape': "
          "true}}}");
    NETS(CENTRAL, "fire cg1 at1", "+5");
}

TEST(p46_the_commander_gives_the_command_and_each_officer_its_actions)
{
    GIVEN(
        "ci1 regular E05; ci2 regular E06; scenario {'formations': {'central': {"
        "'left': {'title': 'L', 'pieces': ['ci1']}, 'right': {'title': 'R', 'pieces': ['ci2']}}}}");
    SPEAK_AS(CENTRAL, "right");
    SPEAK_AS(CENTRAL, "left");
    REFUSED(CENTRAL, "move ci1 E04; end", "forbidden");
    SPEAK_AS(CENTRAL, "commander");
    ALLOWED(CENTRAL, "command ci1 ci2");
    SEES(CENTRAL, "waiting.central.seats", "central-right central-left");
    SPEAK_AS(CENTRAL, "left");
    REFUSED(CENTRAL, "move ci2 E07", "forbidden");
    ALLOWED(CENTRAL, "move ci1 E04; end");
    SEES(CENTRAL, "waiting.central.seats", "central-right");
    SPEAK_AS(CENTRAL, "right");
    ALLOWED(CENTRAL, "end");
    WAITING("allied command");
}

TEST(p48_a_side_may_resign_at_any_time)
{
    GIVEN("");
    ALLOWED(ALLIED, "resign");
    WINNER("central");
}

TEST_ROUNDS(impossible_positions_are_refused_with_the_cause, 8)
{
    static const char *const cases[][2] = {
        { "ci1 regular E05; ci2 regular E05; ci3 regular E05", "more than two units" },
        { "ci1 regular E05 in", "cannot be in a trench" },
        { "trenches E05; cc1 cavalry E05 in", "cannot be in a trench" },
        { "turn 7", "turns 1 to 6" },
        { "couplets 0", "no couplet" },
        { "state {'phase': 'move-fire'}", "has opened this window" },
        { "state {'phase': 'halt'}", "nobody can go on" },
        { "state {'phase': 'breach'}", "no breach" },
    };
    CONTAINS(rp_drill_impossible(cases[round][0]), cases[round][1]);
}
