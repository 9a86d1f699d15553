/* victory.c: the sequence of turns, cities, and how a match ends (1.II, T2, T3, T5, T6, H1). */
#include "tests/unit/games/tactics-ii/fixture.h"

#define FOUR_CITIES_TAKEN                                                                    \
    "Estrel red; r1inf 5-49; Valdry red; r2inf 14-35; Orsane red; r3inf 34-35; Belmora red;" \
    "r4inf 40-46;"
#define ALL_TAKEN FOUR_CITIES_TAKEN "Corvane red; r5inf 21-40;"

TEST(t2_a_complete_turn_is_the_first_players_and_then_the_seconds)
{
    GIVEN("first blue; active blue");
    ALLOWED(BLUE, "end");
    SEES(PUBLIC, "turn", "1");
    WAITING("red movement");
    ALLOWED(RED, "end");
    SEES(PUBLIC, "turn", "2");
    WAITING("blue movement");
}

TEST(t5_a_division_takes_an_empty_city_in_passing_and_it_stays_taken_until_retaken)
{
    GIVEN("r1inf 14-33; b1inf 14-30");
    ALLOWED(RED, "move r1inf 14-34 14-35 14-36 14-37 14-39");
    OWNER("13-35", "red");
    NEXT_TURN();
    OWNER("13-35", "red");
    ALLOWED(RED, "end");
    ALLOWED(BLUE, "move b1inf 14-34");
    OWNER("13-35", "blue");
}

TEST(t5_a_headquarters_takes_no_city_but_holds_one_until_it_leaves)
{
    GIVEN("ric 14-33; r1inf 20-39; bic 23-43");
    ALLOWED(RED, "move ric 14-34; move r1inf 21-40; end");
    OWNER("14-35", "blue");
    OWNER("23-43", "blue");
    ALLOWED(BLUE, "move bic 24-44");
    OWNER("23-43", "red");
}

TEST(t5_a_city_falls_when_its_garrison_retreats_or_is_lost_below_a_mountain)
{
    GIVEN("r1arm 14-35; b1inf 14-36");
    DICE("3");
    ALLOWED(RED, "end");
    OWNER("14-35", "blue");
    ALLOWED(RED, "retreat b1inf 14-38");
    OWNER("14-35", "red");

    GIVEN("active blue; mountain 24-44; r1mtn 24-44; b1inf 23-43; r1inf 21-40");
    ALLOWED(BLUE, "end anyway");
    OWNER("23-43", "red");
}

TEST(t3_t6_occupying_every_enemy_city_wins_at_the_third_check)
{
    GIVEN(FOUR_CITIES_TAKEN "r5inf 20-39");
    ALLOWED(RED, "move r5inf 21-40");
    NEXT_TURN();
    WAITING("red movement");
    ALLOWED(RED, "end");
    WINNER("red");
    SEES(PUBLIC, "status", "over");
    REFUSED(BLUE, "end; resign", "1.V");
}

TEST(t3_the_count_may_begin_in_the_enemys_turn)
{
    GIVEN(FOUR_CITIES_TAKEN "r5inf 21-40; bic 23-43");
    ALLOWED(RED, "end");
    ALLOWED(BLUE, "move bic 24-44; end");
    ALLOWED(RED, "end");
    WINNER("");
    ALLOWED(BLUE, "end");
    WINNER("red");
}

TEST(t3_t6_owning_is_not_enough_and_one_failed_check_resets_the_count)
{
    GIVEN(ALL_TAKEN);
    NEXT_TURN();
    ALLOWED(RED, "move r5inf 20-39");
    NEXT_TURN();
    OWNER("23-43", "red");
    ALLOWED(RED, "move r5inf 21-40");
    NEXT_TURN();
    WINNER("");
    ALLOWED(RED, "end");
    WINNER("red");
}

static const char *const not_occupied[] = {
    ALL_TAKEN "bic 23-43",
    FOUR_CITIES_TAKEN "Corvane red; ric 21-40",
    FOUR_CITIES_TAKEN "Corvane red; r5inf 21-40 hidden",
};

TEST_ROUNDS(t6_t29_a_city_needs_a_visible_division_and_no_enemy_unit, COUNT(not_occupied))
{
    GIVEN(not_occupied[round]);
    NEXT_TURN();
    NEXT_TURN();
    WINNER("");
}

TEST(t6_simultaneous_occupations_draw)
{
    GIVEN(ALL_TAKEN "Aldmere blue; b1inf 13-6; Norrick blue; b2inf 3-28; Selwick blue; b3inf 13-16;"
                    "Harlen blue; b4inf 24-20; Tavrin blue; b5inf 28-10; Westry blue; b6inf 39-4;"
                    "Sudhaven blue; b7inf 43-16");
    NEXT_TURN();
    ALLOWED(RED, "end");
    WINNER("draw");
}

#define LAST_STAND "no spares; r1arm 10-10; b1inf 10-11;"

static const struct {
    const char *position;
    const char *die;
    const char *winner;
} last_stands[] = {
    { LAST_STAND "bag 30-30", "1", "red" },
    { LAST_STAND "rag 30-30", "6", "blue" },
    { LAST_STAND, "2", "draw" },
    { LAST_STAND "b2inf 30-30 hidden", "1", "" },
    { LAST_STAND "b2inf at-sea", "1", "" },
};

TEST_ROUNDS(t6_a_side_with_no_division_left_loses, COUNT(last_stands))
{
    GIVEN(last_stands[round].position);
    DICE(last_stands[round].die);
    ALLOWED(RED, "end");
    WINNER(last_stands[round].winner);
}

TEST(t6_it_loses_at_once_with_battles_unfought)
{
    GIVEN(LAST_STAND "r1inf 30-30; bic 30-31");
    DICE("1 6");
    ALLOWED(RED, "end; resolve 1");
    ROLLED("1");
    WINNER("red");
    WAITING("");
}

TEST(t6_either_side_may_resign_at_any_time)
{
    GIVEN("");
    ALLOWED(BLUE, "resign");
    WINNER("red");
}

TEST(t6_a_draw_needs_both_sides_and_auto_does_not_accept_one)
{
    GIVEN("");
    ALLOWED(BLUE, "draw");
    ALLOWED(RED, "draw decline; draw; auto");
    ALLOWED(BLUE, "auto");
    WINNER("");
    ALLOWED(BLUE, "draw");
    WINNER("draw");
}

TEST(t6_there_is_no_turn_limit_unless_one_is_chosen)
{
    GIVEN("turn 500");
    NEXT_TURN();
    GIVEN("turn 24; turn-limit=none");
    NEXT_TURN();
    SEES(PUBLIC, "turn", "25");
}

static const struct {
    const char *position; /* in the last turn but one */
    const char *winner;
} time_limits[] = {
    { "turn-limit=6; turn 5", "draw" }, /* though RED owns seven cities to five */
    { "turn-limit=12; turn 11; Harlen blue; r1arm 20-10", "blue" },
    { "turn-limit=24; turn 23; Harlen blue; Valdry red; r1arm 20-10; b1inf 30-30", "red" },
    { "turn-limit=6; turn 5; ric 20-10; riic 20-11; b1inf at-sea hidden", "blue" },
};

TEST_ROUNDS(h1_a_turn_limit_is_decided_on_cities_taken_then_on_factors, COUNT(time_limits))
{
    GIVEN(time_limits[round].position);
    NEXT_TURN();
    ALLOWED(RED, "end");
    WINNER("");
    ALLOWED(BLUE, "end");
    WINNER(time_limits[round].winner);
}

TEST(h1_the_second_player_has_the_last_word_whichever_side_that_is)
{
    GIVEN("turn-limit=6; turn 6; first blue; active blue; r1arm 10-10; b1arm 10-12; b1inf 30-30");
    ALLOWED(BLUE, "end");
    DICE("1");
    ALLOWED(RED, "move r1arm 10-11; end; end");
    WINNER("red");
    SEES(PUBLIC, "turn", "6");
}
