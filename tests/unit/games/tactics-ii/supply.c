/* supply.c: lines of supply, beaches, and isolation (T46, T51-T53). */
#include "tests/unit/games/tactics-ii/fixture.h"

#include <string.h>

/* One road, east from Harlen. */
#define ROAD "supply=on; road 24-21..24-34;"

static bool is_supplied(const char *marks)
{
    return !strstr(drill_view(RED, marks).text, "unsupplied");
}

#define SUPPLIED(unit, answer) ck_assert(is_supplied("pieces." unit ".marks") == (answer))

TEST(t51_an_enemy_on_or_beside_the_only_road_cuts_it_unless_a_friend_stands_there)
{
    AT_REDS_TURN(ROAD "r1inf 24-34");
    SUPPLIED("r1inf", true);
    AT_REDS_TURN(ROAD "r1inf 24-34; bic 24-26");
    SUPPLIED("r1inf", false);
    AT_REDS_TURN(ROAD "r1inf 24-34; r2inf 24-30; bic 23-26");
    SUPPLIED("r1inf", false);
    SUPPLIED("r2inf", false);
    AT_REDS_TURN(ROAD "r1inf 24-34; bic 23-26; r2inf 24-25; r3inf 24-26; r4inf 24-27");
    SUPPLIED("r1inf", true);
}

TEST(t51_a_second_road_or_a_hidden_enemy_leaves_it_supplied)
{
    AT_REDS_TURN(ROAD "road 25-20 26-21 27-22 28-23..28-34; r1inf 24-34; bic 24-26");
    SUPPLIED("r1inf", true);
    AT_REDS_TURN(ROAD "r1inf 24-34; b1inf 24-26 hidden");
    SUPPLIED("r1inf", true);
}

TEST(t51_the_overland_leg_is_five_steps_or_the_way_to_the_nearest_road)
{
    AT_REDS_TURN(ROAD "bic 24-26; r1inf 26-28; r2inf 26-29; r3inf 36-24");
    SUPPLIED("r1inf", true);
    SUPPLIED("r2inf", false);
    SUPPLIED("r3inf", true);
}

TEST(t51_it_crosses_rivers_and_forest_and_mountains_only_for_mountain_divisions)
{
    AT_REDS_TURN(
        ROAD
        "sea 26-27..28-27 26-30..28-30 28-28 28-29; mountain 26-28 26-29; r1inf 27-28; r1mtn 27-29;"
        "forest 23-22..23-34; river 22/22 22/34; r1arm 21-28");
    SUPPLIED("r1inf", false);
    SUPPLIED("r1mtn", true);
    SUPPLIED("r1arm", true);
}

TEST(t51_a_captured_port_is_a_source_and_a_captured_inland_city_or_a_lost_one_is_not)
{
    AT_REDS_TURN(
        "supply=on; Estrel red; r1inf 8-49; Valdry red; r2inf 14-35; Harlen blue; r3inf 24-24");
    SUPPLIED("r1inf", true);
    SUPPLIED("r2inf", false);
    SUPPLIED("r3inf", false);
}

TEST(t52_an_unsupplied_unit_loses_two_squares_for_the_whole_move_and_paratroops_nothing)
{
    AT_REDS_TURN(ROAD "bic 24-26; r1inf 24-34; r1para 25-34; ric 23-34; r1arm 24-33");
    SEES(RED, "pieces.r1inf.left", "3");
    SEES(RED, "pieces.ric.left", "3");
    SEES(RED, "pieces.r1arm.left", "5");
    REFUSED(RED, "move r1inf 28-35", "1.VII");
    ALLOWED(RED, "move r1inf 27-35; move r1para 30-34");
}

TEST(t52_it_is_halved_in_attack_and_in_defence_as_judged_when_movement_ends)
{
    GIVEN("supply=on; r1arm 14-31; b1inf 14-32; r2inf 24-24; b2inf 24-25; r3inf 8-44; river 5/44 "
          "10/44; b3inf 8-45");
    ALLOWED(RED, "end");
    PREVIEWS(RED, "attack b1inf with r1arm", "odds", "1-1");
    PREVIEWS(RED, "attack b2inf with r2inf", "odds", "2-1");
    PREVIEWS(RED, "attack b3inf with r3inf", "odds", "1-4");
    PREVIEWS(RED, "attack b3inf with r3inf", "modifiers.rule", "T52 T22");
}

TEST(t52_want_of_supply_eliminates_nobody)
{
    GIVEN("supply=on; r1inf 14-31");
    for (int turn = 0; turn < 3; turn++)
        NEXT_TURN();
    SUPPLIED("r1inf", false);
}

TEST(t35_the_enemy_is_not_told_whether_a_unit_that_began_hidden_was_supplied)
{
    AT_REDS_TURN("supply=on; r1inf 14-31 hidden");
    SUPPLIED("r1inf", false);
    EXPECT(drill_events(BLUE, "rule"), "");
    SEES(BLUE, "pieces.r1inf.marks", "hidden");
    ALLOWED(RED, "show r1inf");
    SEES(BLUE, "pieces.r1inf.marks", "");
    SEES(BLUE, "pieces.r1inf.left", "");
}

#define BEACH "supply=on; beach 10-44 11-45;"
#define THREE_ASHORE BEACH "red-beach 10-44; r1inf 10-43; r2inf 10-42; r1arm 10-41; ric 9-42;"

TEST(t53_a_landing_opens_the_whole_beach_until_an_enemy_enters_it)
{
    GIVEN(BEACH "r1amph at-sea; b1inf 12-46");
    ALLOWED(RED, "land r1amph 10-44; move r1amph 10-42; end");
    SEES(PUBLIC, "places.11-45.marks", "red-beach");
    ALLOWED(BLUE, "end");
    SUPPLIED("r1amph", true);
    ALLOWED(RED, "end");
    ALLOWED(BLUE, "move b1inf 11-45 12-46; end");
    SUPPLIED("r1amph", false);
}

TEST(t53_t29_a_hidden_unit_neither_opens_nor_closes_a_beach_and_walking_opens_none)
{
    GIVEN(BEACH "r1amph at-sea hidden; r2amph 12-46");
    PREVIEWS(RED, "land r1amph 10-44", "warnings.rule", "T53");
    ALLOWED(RED, "land r1amph 10-44");
    TOLD(RED, "does not open the beach");
    TOLD_NOTHING(BLUE);
    ALLOWED(RED, "move r2amph 11-45");
    SEES(RED, "places.11-45.marks", "");
    GIVEN(BEACH "blue-beach 10-44; r1inf 12-46 hidden");
    ALLOWED(RED, "move r1inf 11-45");
    SEES(RED, "places.11-45.marks", "blue-beach");
    ALLOWED(RED, "show r1inf");
    SEES(RED, "places.11-45.marks", "");
}

TEST(t53_a_beach_feeds_two_divisions_of_the_owners_choice_and_any_headquarters)
{
    AT_REDS_TURN(THREE_ASHORE "r3inf 9-44 hidden");
    WAITING("red feeding");
    OFFERS(RED, "feed", "r1arm r1inf r2inf");
    ALLOWED(RED, "feed r2inf 11-45; feed r1inf");
    SUPPLIED("r1inf", true);
    SUPPLIED("r2inf", true);
    SUPPLIED("ric", true);
    SUPPLIED("r1arm", false);
    SUPPLIED("r3inf", false);
}

TEST(t53_by_default_it_feeds_armor_and_then_the_nearest)
{
    AT_REDS_TURN(THREE_ASHORE);
    ALLOWED(RED, "auto");
    SUPPLIED("r1arm", true);
    SUPPLIED("r1inf", true);
    SUPPLIED("r2inf", false);
}

TEST(t53_hidden_divisions_take_what_is_left_and_cause_no_question)
{
    AT_REDS_TURN(BEACH "red-beach 10-44; r1inf 10-41; r2inf 10-42 hidden; r3inf 10-43 hidden");
    WAITING("red movement");
    SUPPLIED("r1inf", true);
    SUPPLIED("r2inf", false);
    SUPPLIED("r3inf", true);
}

TEST(t53_the_defender_chooses_too_if_more_than_two_are_in_contact)
{
    GIVEN(THREE_ASHORE "active blue; b1para 11-42");
    ALLOWED(BLUE, "end");
    WAITING("red feeding");
    DICE("1");
    ALLOWED(RED, "feed r1inf 10-44; feed r2inf 10-44");
    TOLD(PUBLIC, "r1arm is out of supply, and is halved to 1");
}

/* 20-30 is the end of a lane that BLUE blocks at 20-33. */
#define LANE "isolation=on; sea 19-29..19-34 21-29..21-34 20-29; bic 20-33;"

TEST(t46_after_two_complete_turns_surrounded_even_paratroops_are_eliminated)
{
    GIVEN(LANE "r1para 20-30");
    NEXT_TURN();
    NEXT_TURN();
    STANDING("r1para 20-30");
    ALLOWED(RED, "end");
    STANDING("r1para eliminated");
}

TEST(t46_with_the_prisoner_rule_they_are_captured)
{
    GIVEN(LANE "prisoners=on; active blue; r1inf 20-30");
    ALLOWED(BLUE, "end");
    NEXT_TURN();
    NEXT_TURN();
    STANDING("r1inf 20-30 prisoner");
    WAITING("blue guard");
}

TEST(t46_one_open_check_starts_the_count_again)
{
    GIVEN(LANE "r1inf 20-30");
    NEXT_TURN();
    ALLOWED(RED, "end");
    TOLD(BLUE, "check 3 of the 5");
    ALLOWED(BLUE, "move bic 20-38; end");
    ALLOWED(RED, "end");
    ALLOWED(BLUE, "move bic 20-33; end");
    TOLD(BLUE, "check 1 of the 5");
}

TEST(t46_a_hidden_unit_suffers_in_private_and_is_revealed_on_capture_to_be_guarded_later)
{
    GIVEN(LANE "prisoners=on; r1inf 20-30 hidden");
    NEXT_TURN();
    NEXT_TURN();
    TOLD(RED, "check 4 of the 5");
    EXPECT(drill_events(BLUE, "rule"), "");
    SEES(BLUE, "pieces.r1inf.marks", "hidden");
    ALLOWED(RED, "end");
    STANDING("r1inf 20-30 prisoner");
    WAITING("blue movement");
    ALLOWED(BLUE, "end; guard r1inf with bic; move bic 20-31; end");
    STANDING("r1inf 20-30 prisoner");
}

TEST(t46_the_enemy_never_learns_of_the_checks_that_a_unit_spent_in_hiding)
{
    GIVEN(LANE "r1inf 20-30 hidden");
    NEXT_TURN();
    ALLOWED(RED, "show r1inf");
    SEES(RED, "pieces.r1inf.marks", "surrounded");
    SEES(BLUE, "pieces.r1inf.marks", "");
    ALLOWED(RED, "end");
    TOLD(RED, "check 3 of the 5");
    TOLD(BLUE, "check 1 of the 5");
    SEES(BLUE, "pieces.r1inf.marks", "surrounded");
}

TEST(t46_no_unit_is_surrounded_at_sea_in_a_port_in_a_home_city_or_with_a_way_to_a_beach)
{
    GIVEN(LANE "beach 20-30; red-beach 20-30; r1inf 20-31; r2inf at-sea; Estrel red; r3inf 5-50;"
               "sea 3-47..3-51 4-47..7-47 7-48..7-51 4-51..6-51; Harlen blue; ric 24-20;"
               "sea 22-18..22-22 26-18..26-22 23-18..25-18 23-22..25-22; riic 25-21");
    ALLOWED(RED, "end");
    EXPECT(drill_events(RED, "piece"), "riic");
}
