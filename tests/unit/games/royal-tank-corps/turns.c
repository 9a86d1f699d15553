/* turns.c: victory, initiative, reinforcements and administration (3, 5, 6, 11, C2-C8, C37-C40). */
#include "tests/unit/games/royal-tank-corps/fixture.h"

TEST_ROUNDS(c2_three_cavalry_in_the_green_fields_win_at_the_end_of_the_turn, 5)
{
    static const char *const cases[][2] = {
        { "32: b1cav* b2cav b9cav", "british" },
        { "32: b16; 57: b1cav b2cav b9cav g84", "british" },
        { "32: b1cav b2cav b9cav g84*; british: 32 57", "" },
        { "32: b1cav b2cav b1cavart", "" },
        { "32: b1cav; 57: b2cav; 56: b9cav", "" },
    };
    GIVEN(cases[round][0]);
    WINNER("");
    END_TURN();
    WINNER(cases[round][1]);
}

TEST(c3_the_last_turn_ends_with_the_count_and_no_cleanup)
{
    GIVEN("turn 15; british: 51 62 72; 35: g84; 34: bha1!");
    END_TURN();
    ROLLED("");
    WINNER("german");
}

TEST(first_days_is_won_by_its_own_count_after_three_turns)
{
    GIVEN("scenario first-days; turn 3; british: 51 62 72");
    END_TURN();
    WINNER("british");
    GIVEN("scenario first-days; turn 3; british: 51 62");
    END_TURN();
    WINNER("german");
}

TEST(c44_a_side_may_resign)
{
    GIVEN("");
    REFUSED(GERMAN, "resign now", "C44");
    ALLOWED(GERMAN, "resign");
    WINNER("british");
}

TEST(rule_5_1_the_british_have_the_first_three_turns_without_a_roll)
{
    GIVEN("turn 2; 54: g30 g67 g145");
    END_TURN();
    ROLLED("");
    SEES(PUBLIC, "tracks.initiative", "british");
}

TEST(c4_each_shock_unit_on_the_map_counts_and_ties_are_rolled_again)
{
    GIVEN("turn 3; 34: btankb*; broken-down: btankh; 54: g30* g67; due: ggf");
    DICE("3 3 2 3  3 3 3 3");
    END_TURN();
    TOLD(PUBLIC,
         "Britain rolls 6, +1 tanks (5.1) = 7. Initiative: Germany rolls 5, +2 Stosstruppen "
         "(5.1) = 7.");
    SEES(PUBLIC, "tracks.initiative", "german");
    WAITING("british reinforcement");
}

TEST(c5_a_division_enters_whole_and_placement_is_compulsory)
{
    GIVEN("due: g50 g358 g214art gakg g99 bsia; 57: g84 b16; 98: b18");
    END_TURN();
    OFFERS(GERMAN, "enter", "g214div gakg");
    REFUSED(GERMAN, "end; enter g50 32", "C5");
    REFUSED(GERMAN, "enter g30div 32; enter gakg 98; enter b4cavdiv 22", "6.1");
    REFUSED(GERMAN, "enter gakg 44", "6.3");
    ALLOWED(GERMAN, "enter g214div 57; enter gakg 32; end");
    STANDING("g50 57*; g214art 57*; gakg 32; g99 due");
    OFFERS(BRITISH, "enter b4cavdiv", "22 58");
}

TEST(c5_a_division_with_no_room_waits_for_a_later_turn)
{
    GIVEN("due: bsia bmhow; 58: g84; 22: b16 b18 b71 b59 b60 b61 b35");
    END_TURN();
    TOLD(PUBLIC, "Britain has 2 units that must wait: no entry area can take them.");
    WAITING("british action");
    ALLOWED(BRITISH, "move b16 23; end");
    ALLOWED(GERMAN, "end");
    ALLOWED(BRITISH, "end");
    ALLOWED(BRITISH, "enter b4cavdiv 22");
}

TEST_ROUNDS(c6_the_3rd_cavalry_comes_only_if_cambrai_is_british_on_turn_5, 2)
{
    GIVEN(round ? "no spares; turn 4; 1: btankb; 96: g54art; due: b6cav; british: 56"
                : "no spares; turn 4; 1: btankb; 96: g54art; due: b6cav");
    DICE("1 1  6 6 1 1");
    END_TURN();
    STANDING(round ? "b6cav due" : "b6cav cancelled");
    WAITING(round ? "british reinforcement" : "british action");
}

TEST(c7_one_broken_down_tank_returns_spent_in_turns_2_to_4)
{
    GIVEN("broken-down: bcoya btankb; 23: g84");
    END_TURN();
    REFUSED(BRITISH, "return btankb 23", "6.1");
    REFUSED(BRITISH, "return btankb 22", "6.2");
    REFUSED(BRITISH, "return btankh 35", "C7");
    PREVIEWS(BRITISH, "auto", "order", "return btankb 35");
    ALLOWED(BRITISH, "return bcoya 35");
    STANDING("bcoya 35*");
    REFUSED(BRITISH, "return btankb 35", "C7");
    GIVEN("turn 5; phase reinforcement; broken-down: btankb");
    REFUSED(BRITISH, "return btankb 35", "C7");
}

TEST_ROUNDS(c8_cambrai_takes_arrivals_only_by_a_whole_railway, 5)
{
    static const char *const cases[][2] = {
        { "british: 57 64", "32 56 98" }, { "british: 31 74", "32 56 57 98" },
        { "british: 57 43", "32 56 98" }, { "british: 57 31 90", "32 98" },
        { "british: 56", "32 57 98" },
    };
    char position[LIST_ITEM_SIZE];
    text_format(position, sizeof position,
                "turn 2; phase reinforcement; active german; due: gakg; %s", cases[round][0]);
    GIVEN(position);
    OFFERS(GERMAN, "enter gakg", cases[round][1]);
}

TEST(c37_barrages_lift_and_units_recover_before_fatigue)
{
    GIVEN("turn 4; 34: b16*; rolling: 47");
    DICE("1 1  6 6 1 1");
    END_TURN();
    SEES(PUBLIC, "places.47.marks", "");
    ALLOWED(GERMAN, "fatigue 34");
    ALLOWED(BRITISH, "end");
    SEES(PUBLIC, "turn", "5");
    STANDING("b16 34*; g471 96");
}

TEST(c38_each_gun_without_ammunition_rolls_against_the_turn_track)
{
    GIVEN("34: bha1! bha2!; 91: bha3!; 85: g50; 87: g58; 92: g99 g54art!");
    DICE("1 6 1 6");
    END_TURN();
    ROLLED("1 6 1 6");
    STANDING("bha1 34; bha2 34!; bha3 91*; g54art 92!");
}

TEST(c38_a_die_equal_to_the_tracks_number_resupplies)
{
    json_t *terms = rtc_terms("34: bha1! bha2!; 92: g54art! g107art!");
    json_t *days = json_array();
    for (int turn = 1; turn <= 15; turn++)
        json_array_append_new(days, json_pack("{s:s, s:i, s:i, s:i}", "date", "A day", "british",
                                              turn == 1 ? 4 : 1, "german", 2, "fatigue", 0));
    json_object_set_new(json_object_get(terms, "position"), "charts",
                        json_pack("{s:o}", "turns", days));
    drill_open(__LINE__, terms);
    DICE("4 5 2 3");
    END_TURN();
    STANDING("bha1 34; bha2 34!; g54art 92; g107art 92!");
}

/* Area 91 borders 85, 87 and 92, and 85 borders 80, 81 and 87. */
TEST(c39_supply_runs_from_a_contested_area_but_not_through_one)
{
    GIVEN("85: b8* g50; 91: b9* b76; 87: g58*; 92: g99");
    END_TURN();
    STANDING("b8 85; b9 91*; b76 91");
    SEES(PUBLIC, "pieces.b76.marks", "unsupplied");
}

TEST(c39_stosstruppen_trace_through_contested_areas)
{
    GIVEN("91: g30* g84*; 85: b8; 87: b9; 92: b76 g99*");
    END_TURN();
    STANDING("g30 91; g84 91*; g99 92");
}

TEST_ROUNDS(c40_the_die_is_halved_and_the_enemy_picks, 6)
{
    static const char *const rolls[] = { "1", "2", "3", "4", "5", "6" };
    static const char *const picks[] = { "fatigue 34",    "fatigue 34",    "fatigue 34",
                                         "fatigue 34 35", "fatigue 34 35", "fatigue 34 35 36" };
    GIVEN("turn 4; 34: b16 b18 b6art; 35: b86; 36: b59; 25: g19r; 46: btankd b119@3");
    DICE(rolls[round]);
    END_TURN();
    REFUSED(GERMAN, "fatigue 46; fatigue 25; fatigue 34 34", "C40");
    PREVIEWS(GERMAN, "auto", "order", picks[round]);
    ALLOWED(GERMAN, "auto");
    STANDING("b16 34*; b6art 34");
    WAITING("british fatigue");
}
