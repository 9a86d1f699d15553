/* aftermath.c: exchanges, retreats and advances (T24-T26). */
#include "tests/unit/games/tactics-ii/fixture.h"

#define RIVER "river 5/10 15/10;"
#define TWO_TO_ONE "r1arm 10-10; b1inf 10-11;"

/* RED ends its movement, and the one battle that it must fight gets these dice. */
#define FIGHT(dice) (DICE(dice), ALLOWED(RED, "end"))

TEST(t24_equal_totals_destroy_both_sides)
{
    GIVEN("r1arm 10-10; b1inf 10-11; b2inf 11-11");
    FIGHT("2");
    STANDING("r1arm eliminated; b1inf eliminated; b2inf eliminated");
    WAITING("blue movement");
}

TEST(t24_the_larger_defence_chooses_its_own_losses)
{
    GIVEN("r1inf 10-10; b1inf 10-11; b2inf 11-11; b3inf 30-30");
    FIGHT("2");
    WAITING("blue losses");
    REFUSED(RED, "lose b1inf", "1.V");
    REFUSED(BLUE, "lose b3inf; lose r1inf; lose b1inf b2inf; lose b1inf b1inf", "T24");
    ALLOWED(BLUE, "lose b1inf");
    STANDING("r1inf eliminated; b1inf eliminated; b2inf 11-11");
    WAITING("blue movement");
}

TEST(t24_a_dearer_unit_may_be_given_if_none_is_spare)
{
    GIVEN(TWO_TO_ONE "r1inf 11-10");
    FIGHT("2");
    OFFERS(RED, "lose", "r1arm r1inf");
    ALLOWED(RED, "lose r1arm");
    STANDING("r1arm eliminated; r1inf 11-10; b1inf eliminated");
}

TEST(t24_factors_count_as_halved)
{
    GIVEN(RIVER "r1inf 9-10; r2inf 10-10; r3inf 11-10; b1inf 10-11");
    DICE("6 1 2");
    ALLOWED(RED, "end; attack b1inf with r1inf r2inf r3inf; end");
    REFUSED(RED, "lose r1inf; lose r1inf r2inf r3inf", "T24");
    ALLOWED(RED, "lose r1inf r3inf");
    STANDING("r1inf eliminated; r2inf 10-10; r3inf eliminated; b1inf eliminated");
}

TEST(t24_factors_count_as_they_were_before_the_roll_off)
{
    GIVEN("r1arm 10-10; b1arm 10-11; b1inf 11-11");
    FIGHT("6 1 2"); /* 2-3 becomes 1-1 */
    STANDING("r1arm eliminated; b1arm eliminated; b1inf 11-11");
}

TEST(example_2_t25_the_winner_routes_a_retreat_of_two_squares_clear_of_control)
{
    GIVEN(TWO_TO_ONE);
    FIGHT("3");
    REFUSED(BLUE, "retreat b1inf 10-13", "1.V");
    OFFERS(RED, "retreat b1inf",
           "8-11 8-12 8-13 9-12 9-13 10-12 10-13 11-12 11-13 12-11 12-12 12-13");
    OFFERS(RED, "retreat b1inf 9-12", "8-11 8-12 8-13 9-13 10-13");
    REFUSED(RED,
            "retreat b1inf 9-11 8-11; retreat b1inf 11-11 12-11; retreat b1inf 9-12 10-12;"
            "retreat b1inf 10-12; retreat b1inf 10-14; retreat r1arm 10-8",
            "T25");
    ALLOWED(RED, "retreat b1inf 11-12 12-11");
    EXPECT(drill_events(PUBLIC, "places"), "10-11 11-12 12-11");
    STANDING("b1inf 12-11");
}

TEST(t25_a_retreat_ignores_costs_and_crosses_rivers)
{
    GIVEN(TWO_TO_ONE "river 5/11 15/11; forest 8-12..12-13");
    FIGHT("3");
    ALLOWED(RED, "retreat b1inf 10-12 10-13");

    GIVEN("r1arm 10-10; b1mtn 10-11; mountain 8-12..12-13");
    FIGHT("3");
    ALLOWED(RED, "retreat b1mtn 10-12 10-13");
}

static const struct {
    const char *position;
    const char *standing;
} dead_ends[] = {
    { "b1arm 10-11; forest 9-12..11-12", "b1arm eliminated" },
    { "b1arm 10-11; forest 8-11..8-13 9-13..11-13 12-11..12-13", "b1arm eliminated" },
    { "b1inf 10-11; mountain 9-12..11-12", "b1inf eliminated" },
    { "b1para 10-11; sea 9-12..11-12", "b1para eliminated" },
    { "b1amph 10-11; beach 10-11 10-13; sea 9-12..11-12", "b1amph eliminated" },
    { "b1inf 10-11; b2inf 9-12; b3inf 10-12; b4inf 11-12", "b1inf eliminated" },
    /* T11: a friend next to the route does not lift control of it. */
    { "b1inf 10-11; ric 10-13; b2inf 8-12", "b1inf eliminated" },
};

TEST_ROUNDS(t25_a_loser_with_no_route_is_eliminated, COUNT(dead_ends))
{
    char position[LIST_ITEM_SIZE];
    text_format(position, sizeof position, "r1arm 10-10; %s", dead_ends[round].position);
    GIVEN(position);
    FIGHT("3");
    TOLD(PUBLIC, "die 3: DB2");
    STANDING(dead_ends[round].standing);
}

#define POCKET "sea 9-11 9-12 10-12 11-12; r1arm 10-10; r2arm 11-10; b1inf 10-11; b2inf 11-11;"

TEST(t25_a_loser_with_no_route_waits_for_the_others_to_clear_one)
{
    GIVEN(RIVER POCKET);
    DICE("3");
    ALLOWED(RED, "end; attack b1inf b2inf with r1arm r2arm; end");
    OFFERS(RED, "retreat", "b2inf");
    REFUSED(RED, "retreat b1inf 12-11", "T25");
    ALLOWED(RED, "retreat b2inf 13-11; retreat b1inf 11-11 12-12");
    STANDING("b1inf 12-12; b2inf 13-11");
}

TEST(t25_it_is_eliminated_only_when_the_others_have_gone)
{
    GIVEN(POCKET);
    DICE("3");
    ALLOWED(RED, "end; attack b1inf b2inf with r1arm r2arm; end");
    STANDING("b1inf 10-11");
    ALLOWED(RED, "retreat b2inf 13-13");
    STANDING("b1inf eliminated; b2inf 13-13");
}

TEST(t25_the_winner_picks_the_order_of_the_losers)
{
    GIVEN("r1inf 10-10; r2inf 11-10; b1inf 10-11");
    FIGHT("4");
    OFFERS(BLUE, "retreat", "r1inf r2inf");
    ALLOWED(BLUE, "retreat r2inf 11-8");
    REFUSED(BLUE, "retreat r1inf 11-8", "T9");
    ALLOWED(BLUE, "retreat r1inf 10-8");
    WAITING("blue movement");
}

TEST(t21_t25_the_order_of_battles_decides_who_can_retreat)
{
    GIVEN(TWO_TO_ONE "r2arm 10-13; b2inf 10-14");
    DICE("3");
    ALLOWED(RED, "end; resolve 1");
    STANDING("b1inf eliminated");

    GIVEN(TWO_TO_ONE "r2arm 10-13; b2inf 10-14");
    DICE("6 3");
    ALLOWED(RED, "end; resolve 2; retreat b1inf 10-13");
    STANDING("r2arm eliminated; b1inf 10-13");
}

TEST(t26_one_attacker_may_step_into_each_square_that_was_left)
{
    GIVEN("r1arm 10-10; r2arm 11-10; r1inf 10-9; b1inf 10-11; b2inf 11-11");
    DICE("1");
    ALLOWED(RED, "end; attack b1inf b2inf with r1arm r2arm; end");
    OFFERS(RED, "advance r1arm", "10-11 11-11");
    REFUSED(RED, "advance r1inf 10-11; advance r1arm 9-11", "T26");
    ALLOWED(RED, "advance r1arm 10-11");
    REFUSED(RED, "advance r1arm 11-11", "T26");
    REFUSED(RED, "advance r2arm 10-11", "T9");
    ALLOWED(RED, "advance r2arm 11-11");
    WAITING("blue movement");
}

TEST(t26_an_advance_ignores_control_and_brings_no_new_battle_this_turn)
{
    GIVEN(TWO_TO_ONE "b2inf 10-12");
    FIGHT("1");
    ALLOWED(RED, "advance r1arm 10-11");
    ROLLED("");
    WAITING("blue movement");
    PREVIEWS(BLUE, "end", "battles.odds", "1-2");
}

TEST(t26_survivors_advance_after_a_retreat_or_an_exchange_and_over_a_river)
{
    GIVEN(TWO_TO_ONE);
    FIGHT("3");
    ALLOWED(RED, "retreat b1inf 10-13; advance r1arm 10-11");

    GIVEN(RIVER TWO_TO_ONE "r2arm 11-10");
    DICE("2");
    ALLOWED(RED, "end; attack b1inf with r1arm r2arm; end; lose r1arm");
    OFFERS(RED, "advance", "r2arm");
    ALLOWED(RED, "advance r2arm 10-11");
}

TEST(t26_armor_does_not_advance_into_forest)
{
    GIVEN(TWO_TO_ONE "forest 10-11; r1inf 11-10");
    FIGHT("1");
    OFFERS(RED, "advance", "r1inf");
    REFUSED(RED, "advance r1arm 10-11", "T26");
}

TEST(t26_an_advance_is_made_straight_after_its_battle_or_not_at_all)
{
    GIVEN(TWO_TO_ONE "r2arm 30-30; b2inf 30-31");
    DICE("1 1");
    ALLOWED(RED, "end; resolve 1; end");
    OFFERS(RED, "advance", "r2arm");
    REFUSED(RED, "advance r1arm 10-11", "T26");
}

TEST(t25_a_retreat_passes_through_a_city_only_if_told_to)
{
    GIVEN("r1arm 27-18; b1inf 26-19");
    DICE("3");
    ALLOWED(RED, "end; retreat b1inf 25-21");
    OWNER("25-20", "red");

    GIVEN("r1arm 27-18; b1inf 26-19");
    DICE("3");
    ALLOWED(RED, "end; retreat b1inf 25-20 25-21");
    OWNER("25-20", "blue");
}

TEST(t25_the_standing_order_keeps_a_loser_out_of_the_winners_city)
{
    GIVEN("r1arm 26-23; b1inf 25-22");
    DICE("3");
    ALLOWED(RED, "end");
    PREVIEWS(RED, "retreat b1inf 23-20", "route", "25-22 24-21 23-20");
    PREVIEWS(RED, "retreat b1inf 23-20", "warnings.rule", "T5");
    ALLOWED(RED, "auto");
    /* Column 20 is the farthest from 23-43. Its squares in rows 23-25 are Harlen's. */
    STANDING("b1inf 26-20");
    OWNER("24-20", "red");
}
