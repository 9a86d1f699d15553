/* arrivals.c: set-up, reinforcements, control, exits and victory (10, P41-P43, P47). */
#include "tests/unit/games/red-poppies/fixture.h"

#define COLUMN                                                                                  \
    "central {'detachments': {'column': {'turn': 2, 'enter': 'south C11-G11', 'units': {'ci1':" \
    " 'regular', 'ci2': 'regular', 'ci3': 'regular', 'cm1': 'mg'}}}};"
#define PLACED(side, letter)                                                                       \
    side " {'detachments': {'late" letter "': {'turn': 2, 'place': 'E06, D06', 'units': {'" letter \
         "p1': 'regular', '" letter "p2': 'mg', '" letter "p3': 'regular'}}}};"
#define BREAK_OUT \
    "victory {'control': null, 'exit': {'by': 'north D01-F01', 'count': 2, 'types': 'infantry'}};"

TEST(rule_5_11_p11_p47_the_defender_sets_up_first_within_his_area)
{
    AT_SET_UP("trenches E02; ai1 regular C01; ai2 regular C01; ac1 cavalry D01; ci1 regular E10");
    WAITING("allied set-up");
    REFUSED(ALLIED, "move ai1 E03", "10.01");
    REFUSED(ALLIED, "move ac1 C01", "2.11");
    ALLOWED(ALLIED, "move ai1 ac1 E02 dispersed; deploy ai2");
    UNITS("ai1 E02 dispersed in-trench; ac1 E02 dispersed; ai2 C01 dispersed");
    ALLOWED(ALLIED, "stock; move ai1 E02; end");
    UNITS("ai1 E02 in-trench; ac1 D01; ai2 C01");
    SEES(CENTRAL, "pieces.ai1.at", "E02");
    SEES(ALLIED, "pieces.ci1.at", "");
    WAITING("central set-up");
}

TEST(rule_5_11_a_scenario_may_fix_a_face)
{
    AT_SET_UP(
        "allied {'detachments': {'guns': {'fixed_faces': true, 'units': {'ag1': 'mg E01'}}}}");
    REFUSED(ALLIED, "deploy ag1", "5.11");
    OFFERS(ALLIED, "move ag1 E02", "");
}

TEST(rule_10_11_p41_reinforcements_walk_on_from_their_turn_by_their_hexes)
{
    GIVEN(COLUMN "ai1 regular E08");
    REFUSED(CENTRAL, "move ci1 E11; enter ci1 E11", "10.11");
    NEXT_TURN("6 1");
    REFUSED(CENTRAL, "dig ci1; deploy ci1; command ci1", "P41");
    REFUSED(CENTRAL, "enter ci1 A11; move ci1 exit", "10.11");
    COSTS(CENTRAL, "move ci1 E09", "3");
    REFUSED(CENTRAL, "move ci1 dispersed E09", "5.41");
    ALLOWED(CENTRAL, "move ci1 cm1 dispersed E11");
    UNITS("ci1 E11 dispersed moving; cm1 E11 dispersed moving; ci2 waiting");
    WAITING("allied move-fire");
}

TEST(rule_10_11_p41_a_mass_enters_formed_by_a_chain_of_named_hexes)
{
    GIVEN(COLUMN "turn 2");
    REFUSED(CENTRAL, "enter ci1 C11 ci2 E11", "10.11");
    REFUSED(CENTRAL, "enter ci1 ci2 ci3 E11; enter ci1 E11 cm1 D11; enter ci1 E11 ci2 E11", "P41");
    ALLOWED(CENTRAL, "enter ci1 ci2 E11 ci3 D11");
    PREVIEWS(CENTRAL, "move ci3 E11", "route", "D11 E11");
    CONTAINS(drill_refusal(CENTRAL, "move ci3 dispersed D11"), "'dispersed' is not");
    ALLOWED(CENTRAL, "move ci1 ci2 E09; end");
    UNITS("ci1 E09 spent; ci3 waiting");
}

TEST(rule_5_42_10_11_a_full_hex_is_no_link_in_a_chain_of_entry_hexes)
{
    GIVEN(COLUMN "turn 2; ce1 elite D11; ce2 elite D11; ce3 elite E11");
    CONTAINS(drill_view(CENTRAL, "waiting.central.prompt"), "'enter ");
    REFUSED(CENTRAL, "enter ci1 D11; enter ci1 E11 ci2 D11 ci3 C11", "5.42");
    ALLOWED(CENTRAL, "enter ci1 ci2 E11");
}

TEST(p41_entry_by_road_by_trench_and_into_the_enemy)
{
    GIVEN(COLUMN "turn 2; roads E01-E11; trenches G09-G11; ai1 regular C11 spent");
    COSTS(CENTRAL, "move ci1 E08", "4");
    COSTS(CENTRAL, "move ci1 C11 melee", "2");
    ALLOWED(CENTRAL, "move ci1 G11");
    UNITS("ci1 G11 spent in-trench");
}

TEST(rule_10_12_p41_units_are_placed_in_order_of_initiative_before_the_barrage)
{
    GIVEN(PLACED("allied", "a") PLACED(
        "central", "c") "central {'barrage': {'turn': 2, 'hexes': 'C-D', 'toward': 'east'}}");
    NEXT_TURN("1 6");
    WAITING("allied placement");
    REFUSED(ALLIED, "move ap1 E05; move azz E06", "10.12");
    ALLOWED(ALLIED, "move ap1 E06 dispersed; end");
    ALLOWED(CENTRAL, "auto");
    UNITS("ap1 E06 dispersed; ap2 dispersed waiting; cp1 E06; cp2 E06 dispersed; cp3 eliminated");
    REFUSED(ALLIED, "move ap2 E06", "10.12");
    NEXT_TURN("6 1");
    WAITING("allied placement");
}

TEST(rule_10_21_p42_a_hex_changes_hands_when_a_side_is_alone_in_it)
{
    GIVEN("ci1 regular E03; ce1 elite G03; ai1 regular G02 spent; ai2 regular D01");
    OWNER("E02", "allied");
    OWNER("E05", "");
    ALLOWED(CENTRAL, "move ci1 E02");
    DICE("6 5");
    ALLOWED(ALLIED, "fire ai2; end");
    OWNER("E02", "central");
    ALLOWED(CENTRAL, "move ce1 G02 pause");
    OWNER("G02", "allied");
    DICE("1 2 6 5");
    ALLOWED(CENTRAL, "melee ce1");
    OWNER("G02", "central");
}

TEST_ROUNDS(rule_10_01_p43_the_attacker_must_meet_every_condition_after_the_last_turn, 3)
{
    static const char *const cases[][2] = {
        { "'C05': 'central', 'D05': 'central', 'G05': 'central'", "central" },
        { "'C05': 'central', 'D05': 'central', 'E05': 'central'", "allied" },
        { "'C05': 'central', 'G05': 'central'", "allied" },
    };
    char position[LIST_ITEM_SIZE];
    text_format(position, sizeof position,
                "turn 5; victory {'control': [{'hexes': 'C05-E05', 'count': 2}, {'hexes': 'G05'}]};"
                "state {'hexes': {%s}}",
                cases[round][0]);
    GIVEN(position);
    NEXT_TURN("6 1");
    WINNER("");
    NEXT_TURN("");
    WINNER(cases[round][1]);
}

TEST(rule_10_22_p43_only_the_named_exit_scores_and_it_wins_at_once)
{
    GIVEN(BREAK_OUT "ci1 regular E01; ci2 regular D01; ci3 regular C01; ci4 regular F01;"
                    "cc1 cavalry G02; ai1 regular F01 spent");
    REFUSED(CENTRAL, "move cc1 exit", "10.22");
    WARNS(CENTRAL, "move ci3 exit", "scores nothing");
    WARNS(CENTRAL, "move cc1 E02 E01 exit", "scores nothing");
    ALLOWED(CENTRAL, "move ci1 exit; move ci3 exit");
    REFUSED(CENTRAL, "move ci4 exit", "5.42");
    REFUSED(CENTRAL, "move ci1 E01", "10.22");
    WINNER("");
    ALLOWED(CENTRAL, "move ci2 exit");
    WINNER("central");
}

TEST(p43_an_exit_with_hexes_to_hold_waits_for_the_last_turn)
{
    GIVEN("turn 6; victory {'control': [{'hexes': 'E01'}], 'exit': {'by': 'north', 'count': 1}};"
          "ci1 regular E02");
    ALLOWED(CENTRAL, "move ci1 E01 exit");
    WINNER("");
    NEXT_TURN("");
    WINNER("central");
}
