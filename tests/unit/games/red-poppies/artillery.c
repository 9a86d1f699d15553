/* artillery.c: off-map batteries (7.0-7.5, P31-P38). */
#include "tests/unit/games/red-poppies/fixture.h"

#define BATTERY(mode) "central {'batteries': {'ca1': {'firepower': 3, 'mode': '" mode "'}}};"
#define SECOND(mode) "central {'batteries': {'ca2': {'firepower': 4, 'mode': '" mode "'}}};"
#define READY(battery, fields) "state {'batteries': {'" battery "': {'ready_on': 1, " fields "}}};"
#define ON_E05 READY("ca1", "'cross_hair': 'E05'")
#define BOMBARDED "allied {'bombardment': {'type': 'paralyzing', 'hexes': 'A11'}};"
#define MISSION(words) CONTAINS(drill_view(CENTRAL, "tracks.battery ca1"), words)

TEST(example_9_a_mission_from_cross_hair_to_entrant)
{
    GIVEN(
        BATTERY("telephone") "turn 2; trenches F05; ci1 regular E09; ai1 regular F05 dispersed in;"
                             "ai2 regular F04");
    ALLOWED(CENTRAL, "call ca1 E05");
    MARKED("E05", "cross-hair");
    NEXT_TURN("6 1");
    DICE("5 5");
    ALLOWED(CENTRAL, "end; end");
    TOLD(PUBLIC, "roll 10, needing 9 or less: no answer");
    ALLOWED(ALLIED, "end");
    ROLLED("");
    DICE("4 5 4 3 4 4");
    ALLOWED(CENTRAL, "command E09; end");
    MARKED("E05", "");
    MARKED("F05", "ffe");
    UNITS("ai1 F05 dispersed spent in-trench");
    DICE("2 4");
    ALLOWED(ALLIED, "move ai2 F05");
    UNITS("ai2 eliminated; ai1 F05 dispersed spent in-trench");
    NEXT_TURN("6 1");
    MARKED("F05", "");
}

TEST(rule_7_13_p31_each_ready_battery_rolls_in_order_even_for_a_call)
{
    GIVEN(BATTERY("aircraft") SECOND("runner") ON_E05 READY(
        "ca2", "'cross_hair': 'C05'") "ai1 regular E05; central {'batteries': {'ca3': "
                                      "{'firepower': 3, 'mode': 'aircraft'}}}");
    DICE("3 4 1 1 2 3 4");
    ALLOWED(CENTRAL, "call ca3 G05");
    EXPECT(drill_events(PUBLIC, "kind"), "cross-hair signal impact check signal");
    WAITING("allied command");
}

TEST(rule_5_02_p31_p44_the_command_stands_when_shells_fall_but_not_its_first_action)
{
    GIVEN(BATTERY("runner") ON_E05 "ci1 regular E06; cm1 mg A09");
    DICE("1 2 1");
    ALLOWED(CENTRAL, "move ci1 E05");
    UNITS("ci1 E06");
    REFUSED(CENTRAL, "move cm1 A08", "5.03");
    ALLOWED(CENTRAL, "move ci1 E07");
}

TEST(p44_the_action_follows_a_failed_signal_and_the_question_of_a_runner)
{
    GIVEN(BATTERY("aircraft") ON_E05 "ci1 regular E08");
    DICE("6 2");
    ALLOWED(CENTRAL, "move ci1 E06");
    WAITING("central runner");
    SEES(ALLIED, "tracks.path", "");
    ALLOWED(CENTRAL, "end");
    UNITS("ci1 E06 spent");
}

TEST(rule_7_222_p32_a_flare_rolls_at_the_next_command_and_then_waits_a_turn)
{
    GIVEN(BATTERY("flare") "ci1 regular E09");
    REFUSED(CENTRAL, "call ca1 E05", "7.21");
    ALLOWED(CENTRAL, "call ca1 E06");
    ROLLED("");
    ALLOWED(ALLIED, "end");
    REFUSED(CENTRAL, "call ca1 E06", "7.11");
    DICE("3 4 3");
    ALLOWED(CENTRAL, "end");
    MARKED("E06", "ffe preregistered");
    ALLOWED(ALLIED, "end");
    REFUSED(CENTRAL, "call ca1 E06", "P32");
    NEXT_TURN("6 1");
    ALLOWED(CENTRAL, "call ca1 E06");
}

TEST(rule_7_02_a_battery_waits_for_its_turn)
{
    GIVEN("central {'batteries': {'ca1': {'firepower': 3, 'mode': 'aircraft', 'turn': 2}}}");
    REFUSED(CENTRAL, "call ca1 E05", "7.02");
    ALLOWED(CENTRAL, "end");
    REFUSED(ALLIED, "call ca1 E05", "7.02");
}

TEST(rule_7_15_p31_p32_a_cancellation_rolls_for_that_battery_alone)
{
    GIVEN(BATTERY("aircraft") SECOND("runner") ON_E05 READY("ca2", "'cross_hair': 'C05'"));
    PREVIEWS(CENTRAL, "cancel ca1", "chances.chance", "7/12 1/3 1/12");
    DICE("3 4");
    ALLOWED(CENTRAL, "cancel ca1");
    ROLLED("3 4");
    MARKED("E05", "");
    ALLOWED(ALLIED, "end");
    DICE("6 6");
    ALLOWED(CENTRAL, "call ca1 E04");
    ALLOWED(ALLIED, "end");
    REFUSED(CENTRAL, "cancel ca1", "7.15");
}

TEST(rule_7_15_p34_a_cut_telephone_cannot_cancel_but_eleven_still_fires)
{
    GIVEN(BATTERY("telephone") BOMBARDED ON_E05);
    DICE("1 1");
    ALLOWED(CENTRAL, "cancel ca1; end");
    MARKED("E05", "cross-hair");
    ALLOWED(ALLIED, "end");
    DICE("5 6 2");
    ALLOWED(CENTRAL, "cancel ca1");
    MARKED("E05", "ffe");
}

TEST_ROUNDS(rule_7_21_p33_p4_who_observes, 9)
{
    static const struct {
        const char *position;
        bool sees;
    } cases[] = {
        { BATTERY("telephone") "ci1 regular E11 spent; ai1 regular E11", true },
        { BATTERY("telephone") "cc1 cavalry E06 dispersed; cm1 mg E06", false },
        { BATTERY("runner") "cf1 flamethrower E09", true },
        { BATTERY("runner") "ci1 regular E09; woods E07", false },
        { BATTERY("telephone") "ci1 regular E08; darkness 1", false },
        { BATTERY("aircraft") "darkness 1", true },
        { BATTERY("trench-set") "trenches E10; ci1 regular E10 in", false },
        { BATTERY("trench-set") "trenches E10; ai1 regular E10 in; ci1 regular E08;"
                                "state {'hexes': {'E10': {'manned_by': 'central'}}}",
          true },
        { "central {'batteries': {'ca1': {'firepower': 3, 'mode': 'flare', 'preregistered': "
          "'E05'}}}",
          false },
    };
    GIVEN(cases[round].position);
    if (cases[round].sees)
        ALLOWED(CENTRAL, "call ca1 E05");
    else
        REFUSED(CENTRAL, "call ca1 E05", "7.21");
}

TEST(p33_a_trench_set_traces_from_where_its_side_set_up)
{
    AT_SET_UP(BATTERY("trench-set") "trenches A10, E10; woods E09; ci1 regular A10");
    ALLOWED(ALLIED, "end");
    DICE("6 1");
    ALLOWED(CENTRAL, "move ci1 E10; end");
    REFUSED(CENTRAL, "call ca1 E05", "7.21");
    ALLOWED(CENTRAL, "call ca1 E09");
}

TEST_ROUNDS(rule_7_2_p34_the_signal_number_follows_trenches_and_bombardments, 6)
{
    static const char *const cases[][2] = {
        { BATTERY("telephone") "state {'hexes': {'E04': {'scrape': true}}}", "signal 7" },
        { BATTERY("telephone") "trenches A05", "signal 9" },
        { BATTERY("telephone") "trenches A05;" BOMBARDED, "signal 0" },
        { BATTERY("flare") BOMBARDED, "signal 5" },
        { BATTERY("aircraft") "allied {'barrage': {'turn': 2, 'hexes': '5-6', 'toward': 'south'}}",
          "signal 7" },
        { BATTERY("aircraft") "allied {'barrage': {'turn': 2, 'hexes': '5-6', 'toward': 'south'}};"
                              "turn 6",
          "signal 6" },
    };
    GIVEN(cases[round][0]);
    MISSION(cases[round][1]);
}

TEST(rule_7_21_p35_a_runner_takes_over_for_good_from_the_next_turn)
{
    GIVEN(BATTERY("aircraft") READY("ca1", "'cross_hair': 'E05', 'ammunition': 'smoke'"));
    DICE("4 4");
    ALLOWED(CENTRAL, "end");
    PREVIEWS(CENTRAL, "auto", "order", "end");
    ALLOWED(CENTRAL, "runner");
    MISSION("runner, signal 6: smoke on E05, ready on turn 4");
    ALLOWED(ALLIED, "end");
    REFUSED(CENTRAL, "cancel ca1", "7.15");
    ALLOWED(CENTRAL, "end");
    ROLLED("");
}

TEST(p35_by_default_a_runner_is_sent_only_if_the_line_is_cut_and_there_is_time)
{
    GIVEN(BATTERY("telephone") BOMBARDED ON_E05 "scenario {'turns': 7}");
    ALLOWED(CENTRAL, "end");
    PREVIEWS(CENTRAL, "auto", "order", "end");
    GIVEN(BATTERY("telephone") BOMBARDED ON_E05 "scenario {'turns': 8}");
    ALLOWED(CENTRAL, "end; auto");
    MISSION("runner, signal 4: shell on E05, ready on turn 8");
}

TEST_ROUNDS(rule_7_17_fire_strays_one_hex_clockwise_from_north, 6)
{
    static const char *const hexes[] = { "G02", "H02", "H03", "G04", "F03", "F02" };
    char text[LIST_ITEM_SIZE];
    GIVEN(BATTERY("aircraft") READY("ca1", "'cross_hair': 'G03', 'ammunition': 'smoke'"));
    text_format(text, sizeof text, "1 2 3 %d", round + 1);
    DICE(text);
    ALLOWED(CENTRAL, "end");
    text_format(text, sizeof text, "places.%s.marks", hexes[round]);
    SEES(PUBLIC, text, "smoke");
}

TEST(rule_7_16_p36_accuracy_adds_a_summit_and_a_known_hex)
{
    GIVEN("central {'batteries': {'ca1': {'firepower': 3, 'mode': 'aircraft', 'preregistered': "
          "'C05'}}};"
          "turn 3; summits E10; state {'impacts': {'1': {'battery': 'ca1', 'at': 'C05', 'turn': 1},"
          " '2': {'battery': 'ca1', 'at': 'G05', 'turn': 2, 'ammunition': 'smoke'}}}");
    NETS(CENTRAL, "call ca1 E05", "-1");
    NETS(CENTRAL, "call ca1 C05", "-2");
    NETS(CENTRAL, "call ca1 G05", "-2");
    PREVIEWS(CENTRAL, "call ca1 G05", "battles.chances.chance", "2/3 1/3");
    GIVEN(BATTERY("aircraft") "summits E02");
    NETS(CENTRAL, "call ca1 E05", "+0");
}

TEST(p36_a_stray_off_the_map_uses_up_the_mission)
{
    GIVEN(BATTERY("aircraft") READY("ca1", "'cross_hair': 'E01'") "ai1 regular E01");
    DICE("1 2 6 1");
    ALLOWED(CENTRAL, "end");
    ROLLED("1 2 6 1");
    MISSION("has fired");
}

TEST(rule_6_4_p37_fire_for_effect_hits_both_sides_and_afvs)
{
    GIVEN(BATTERY("aircraft") "darkness 1; trenches E05; ai1 regular E05 in; at1 male-tank E05;"
                              "ct1 male-tank E05; ct2 light-tank E05 dispersed;"
                              "central {'batteries': {'ca2': {'firepower': 3, 'mode': 'aircraft', "
                              "'howitzer': true}}}");
    NETS(CENTRAL, "call ca1 E05", "+0 +1 +4 +3 +2");
    NETS(CENTRAL, "call ca2 E05", "+0 +2 +4 +3 +2");
}

TEST(rule_7_18_p37_a_marker_attacks_each_entry_but_not_going_in)
{
    GIVEN(
        BATTERY("aircraft") "trenches E05; cs1 stosstruppen E06; ci1 regular E05 spent;"
                            "state {'impacts': {'1': {'battery': 'ca1', 'at': 'E05', 'turn': 1}}}");
    DICE("1 2 1 3");
    ALLOWED(CENTRAL, "move cs1 E05 E04 E05 in");
    ROLLED("1 2 1 3");
    TOLD(PUBLIC, "+1 moving (5.43) = 9 against cohesion 9");
}

TEST(rule_7_41_p38_gas_is_a_bare_check_on_everyone)
{
    GIVEN(BATTERY("aircraft") READY(
        "ca1", "'cross_hair': 'E05', 'ammunition': 'gas'") "trenches E05; ai1 regular E05 in; at1 "
                                                           "male-tank E05; ci1 regular E06; ai2 "
                                                           "regular E04");
    DICE("1 2 1 4 5 6 5");
    ALLOWED(CENTRAL, "command E06");
    UNITS("ai1 E05 dispersed spent in-trench; at1 eliminated");
    NETS(CENTRAL, "fire ci1 E04", "+1");
}

TEST(rule_7_51_p38_smoke_only_conceals_and_gas_waits_for_may_1915)
{
    GIVEN(BATTERY("aircraft") READY(
        "ca1", "'cross_hair': 'E05', 'ammunition': 'smoke'") "ai1 regular E05; ci1 regular E06; "
                                                             "ai2 regular E04");
    DICE("1 2 1");
    ALLOWED(CENTRAL, "command E06");
    ROLLED("1 2 1");
    NETS(CENTRAL, "fire ci1 E04", "+1");
    NETS(CENTRAL, "fire ci1 E05", "+3");
    GIVEN(BATTERY("aircraft") "date 1915-04-30");
    OFFERS(CENTRAL, "call ca1 E05", "smoke shell");
}
