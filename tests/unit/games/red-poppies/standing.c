/* standing.c: standing orders for reaction fire (P30). */
#include "tests/unit/games/red-poppies/fixture.h"

#include <string.h>

#define LOW_DICE "1 2 1 2 1 2 1 2 1 2 1 2 1 2 1 2"

/* Who fired in reaction, in order. */
static struct reading firers(void)
{
    struct reading texts = drill_events(PUBLIC, "text");
    struct reading names = { "" };
    for (const char *at = texts.text; (at = strstr(at + 1, " reacts with"));)
        text_append(names.text, sizeof names.text, "%s%.3s", *names.text ? " " : "", at - 3);
    return names;
}

TEST_ROUNDS(p30_a_trigger_fires_only_when_all_its_conditions_are_met, 15)
{
    /* The mover is at ranges 3, 2 and 1, where M is +3, +3 and +4. */
    static const char *const cases[][2] = {
        { "hold", "" },
        { "fire", "E06 E05 E04" },
        { "fire range 2", "E05 E04" },
        { "fire range 0", "" },
        { "fire modifier 4", "E04" },
        { "fire modifier +4", "E04" },
        { "fire modifier minus 1", "E06 E05 E04" },
        { "fire in E06 E04", "E06 E04" },
        { "fire in E06 E04 range 2", "E04" },
        { "fire in E06 or modifier 4", "E06 E04" },
        { "fire cavalry afv", "" },
        { "fire cavalry infantry", "E06 E05 E04" },
        { "fire moving", "E06 E05 E04" },
        { "fire range 1 or gun or in E05", "E05 E04" },
        { "auto", "E06 E05 E04" },
    };
    char order[LIST_ITEM_SIZE];
    struct reading hexes = { "" };
    GIVEN("ci1 regular E07; am1 mg E03 dispersed");
    text_format(order, sizeof order, "standing move-fire am1 %s", cases[round][0]);
    ALLOWED(ALLIED, order);
    DICE(LOW_DICE);
    ALLOWED(CENTRAL, "move ci1 E04");
    struct reading texts = drill_events(PUBLIC, "text");
    for (const char *at = texts.text; (at = strstr(at + 1, "fire at "));)
        text_append(hexes.text, sizeof hexes.text, "%s%.3s", *hexes.text ? " " : "", at + 8);
    EXPECT(hexes, cases[round][1]);
    WAITING("allied command");
}

TEST_ROUNDS(p30_a_least_modifier_may_be_negative, 2)
{
    /* M is -1: +2 firepower, -3 range, +1 moving and -1 cover. */
    GIVEN("ci1 regular E09 dispersed; am1 mg E01 dispersed; woods E08");
    ALLOWED(ALLIED,
            round ? "standing move-fire fire modifier -1" : "standing move-fire fire modifier 0");
    DICE(LOW_DICE);
    ALLOWED(CENTRAL, "move ci1 E08");
    EXPECT(firers(), round ? "am1" : "");
}

TEST(p30_machine_guns_fire_first_then_the_highest_modifier_then_the_lowest_number)
{
    GIVEN(
        "ci1 regular E06; ai1 regular C05; ai2 regular G05; ai3 regular E04; am1 mg E01 dispersed");
    ALLOWED(ALLIED, "standing move-fire fire");
    DICE(LOW_DICE);
    ALLOWED(CENTRAL, "move ci1 E05");
    EXPECT(firers(), "am1 ai3 ai1 ai2");
}

TEST(p30_conditions_are_tested_again_after_every_shot)
{
    GIVEN("ci1 regular E06; ai1 regular E04; ai2 regular D04");
    ALLOWED(ALLIED, "standing move-fire fire moving");
    DICE("3 3");
    ALLOWED(CENTRAL, "move ci1 E05");
    EXPECT(firers(), "ai1");
}

TEST(p30_friends_are_hit_only_by_leave)
{
    GIVEN("ci1 regular E06; ai1 regular E05 spent; ai2 regular E04; ai3 regular D04");
    ALLOWED(ALLIED, "standing move-fire fire; standing move-fire ai3 fire friends");
    DICE(LOW_DICE);
    ALLOWED(CENTRAL, "move ci1 E05");
    EXPECT(firers(), "ai3");
}

TEST_ROUNDS(p30_the_default_for_a_mover, 6)
{
    static const char *const cases[][2] = {
        { "ci1 regular E09 dispersed; am1 mg E01 dispersed", "am1" },                 /* M 0 */
        { "ci1 regular E09 dispersed; am1 mg E01 dispersed; woods E08", "" },         /* M -1 */
        { "ci1 regular E09; ai1 regular E04", "ai1" },                                /* M +2 */
        { "ci1 regular E09; ai1 regular E04; woods E08", "" },                        /* M +1 */
        { "ci1 regular E09 dispersed; ar1 reserve E07 dispersed; woods E08", "ar1" }, /* range 1 */
        { "ci1 regular E09; ai1 regular E07; ai2 regular E08 spent", "" },
    };
    GIVEN(cases[round][0]);
    ALLOWED(ALLIED, "standing all auto");
    DICE(LOW_DICE);
    ALLOWED(CENTRAL, "move ci1 E08");
    EXPECT(firers(), cases[round][1]);
}

TEST(p30_the_default_takes_the_better_kind_of_fire_and_anti_tank_on_a_tie)
{
    GIVEN("ci1 regular E06; ct1 male-tank E06; ag1 field-gun E04 dispersed");
    ALLOWED(CENTRAL, "move ci1 ct1 E05");
    PREVIEWS(ALLIED, "auto", "order", "fire ag1 E05");
    GIVEN("ci1 regular E06 dispersed; ct1 male-tank E06; ag1 field-gun E04 dispersed");
    ALLOWED(CENTRAL, "move ci1 ct1 E05");
    PREVIEWS(ALLIED, "auto", "order", "fire ag1 ct1");
}

TEST(p30_the_defaults_for_return_fire_and_melee)
{
    GIVEN("ci1 regular E07 dispersed; ai1 regular E04; am1 mg E04 dispersed");
    ALLOWED(ALLIED, "standing all auto");
    DICE(LOW_DICE);
    ALLOWED(CENTRAL, "fire ci1 E04");
    UNITS("ai1 E04 spent; am1 E04 dispersed");
    GIVEN("ci1 regular E05; ai1 regular E05; am1 mg E04 dispersed");
    ALLOWED(CENTRAL, "melee ci1");
    PREVIEWS(ALLIED, "auto", "order", "end");
}

TEST(p30_each_window_has_its_own_orders_and_the_player_is_asked_only_for_ask)
{
    GIVEN(
        "ci1 regular E06; ci2 regular D05; ai1 regular E04; ai2 regular D04; am1 mg C05 dispersed");
    ALLOWED(ALLIED, "standing move-fire am1 fire; standing move-fire ai2 hold");
    DICE(LOW_DICE);
    ALLOWED(CENTRAL, "move ci1 E05");
    EXPECT(firers(), "am1");
    WAITING("allied move-fire");
    OFFERS(ALLIED, "hold", "mover command ai1");
    ALLOWED(ALLIED, "fire ai1");
    WAITING("central action");
    ALLOWED(CENTRAL, "fire ci2 D04");
    WAITING("allied return-fire");
}

TEST(p30_with_standing_orders_a_whole_command_needs_no_answer)
{
    GIVEN("ci1 regular E07; ci2 regular E07; ci3 regular D06; ai1 regular E05; ai2 regular E05;"
          "am1 mg G05 dispersed");
    ALLOWED(ALLIED, "standing all auto");
    DICE(LOW_DICE " " LOW_DICE " " LOW_DICE " " LOW_DICE);
    ALLOWED(CENTRAL, "fire ci3 E05; move ci1 ci2 E06 E05 melee; auto");
    TOLD(PUBLIC, "ai2 checks in melee");
    WAITING("allied command");
}

TEST(p30_a_prompt_can_hold_for_the_mover_or_the_command)
{
    GIVEN("ci1 regular E08; ci2 regular E08; ci3 regular D07; ai1 regular E04");
    ALLOWED(CENTRAL, "move ci1 E07 F06 F05");
    ALLOWED(ALLIED, "hold mover");
    UNITS("ci1 F05 spent");
    ALLOWED(CENTRAL, "move ci2 E07 F06");
    ALLOWED(ALLIED, "hold command");
    DICE(LOW_DICE);
    ALLOWED(CENTRAL, "fire ci3 E04");
    WAITING("allied command");
    NEXT_TURN("6 1");
    ALLOWED(CENTRAL, "move ci1 E05");
    WAITING("allied move-fire");
}

TEST(p30_a_change_applies_from_the_next_window)
{
    GIVEN("ci1 regular E07; ai1 regular D03; am1 mg E03 dispersed");
    DICE(LOW_DICE);
    ALLOWED(CENTRAL, "move ci1 E06 E05");
    ALLOWED(ALLIED, "standing move-fire hold; standing move-fire am1 fire");
    ROLLED("");
    UNITS("ci1 E06 moving");
    ALLOWED(ALLIED, "end");
    EXPECT(firers(), "am1");
    TOLD(PUBLIC, "area fire at E05");
    WAITING("allied command");
}

TEST(p30_p46_each_officer_answers_for_his_own_units)
{
    GIVEN(
        "ci1 regular E06; ai1 regular E04; ai2 regular D04; scenario {'formations': {'allied': {"
        "'left': {'title': 'L', 'pieces': ['ai1']}, 'right': {'title': 'R', 'pieces': ['ai2']}}}}");
    SPEAK_AS(ALLIED, "right");
    SPEAK_AS(ALLIED, "left");
    ALLOWED(CENTRAL, "move ci1 E05 F05");
    REFUSED(ALLIED, "fire ai2; standing move-fire ai2 hold", "forbidden");
    ALLOWED(ALLIED, "end");
    TOLD_NOTHING(CENTRAL);
    SEES(ALLIED, "waiting.allied.seats", "allied-right");
    ALLOWED(ALLIED, "standing move-fire hold");
    SPEAK_AS(ALLIED, "right");
    ALLOWED(ALLIED, "end");
    UNITS("ci1 F05 moving");
    SEES(ALLIED, "waiting.allied.seats", "allied-right");
}

TEST(p30_unfinished_or_mistyped_conditions_are_refused)
{
    GIVEN("am1 mg E03");
    CONTAINS(drill_refusal(ALLIED, "standing move-fire fire range"), "needs");
    CONTAINS(drill_refusal(ALLIED, "standing move-fire fire rnage 2"), "Did you mean 'range'");
    CONTAINS(drill_refusal(ALLIED, "standing move-fire fire moving or"), "unfinished");
    CONTAINS(drill_refusal(ALLIED, "standing move-fire fire range -1"), "'-1' is not");
}
