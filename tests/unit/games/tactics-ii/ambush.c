/* ambush.c: running into the hidden reserve (1.XI, T31-T34, F3). */
#include "tests/unit/games/tactics-ii/fixture.h"

#define EXAMPLE_8 "r1inf 20-10; b1inf 20-14 hidden;"

TEST(example_8_released_the_mover_goes_back)
{
    GIVEN(EXAMPLE_8);
    PREVIEWS(RED, "move r1inf 20-15", "route", "20-10 20-11 20-12 20-13 20-14 20-15");
    ALLOWED(RED, "move r1inf 20-15");
    STANDING("r1inf 20-13; b1inf 20-14");
    WAITING("blue ambush");
    REFUSED(RED, "fight; release; back; end", "1.V");
    ALLOWED(BLUE, "release");
    WAITING("red release");
    ALLOWED(RED, "back");
    STANDING("r1inf 20-12; b1inf 20-14");
    REFUSED(RED, "move r1inf 20-11", "T12");
    REFUSED(RED, "undo", "T36");
    ALLOWED(RED, "end");
    WAITING("blue movement");
}

TEST(example_8_made_to_fight_it_attacks_when_movement_ends)
{
    GIVEN(EXAMPLE_8);
    ALLOWED(RED, "move r1inf 20-15");
    ALLOWED(BLUE, "fight");
    REFUSED(BLUE, "undo", "T36");
    REFUSED(RED, "move r1inf 20-12", "T12");
    DICE("4");
    ALLOWED(RED, "end");
    TOLD(PUBLIC, "1-1, die 4: AB2");
}

TEST(t31_the_owner_chooses_once_for_all_and_others_may_come_up_to_help)
{
    GIVEN(EXAMPLE_8 "b2inf 21-14 hidden; r1arm 21-10");
    ALLOWED(RED, "move r1inf 20-13");
    STANDING("b1inf 20-14; b2inf 21-14");
    ALLOWED(BLUE, "fight");
    ALLOWED(RED, "move r1arm 21-13; end");
    PREVIEWS(RED, "attack b1inf b2inf with r1inf r1arm", "odds", "3-2");
}

TEST(t31_a_released_mover_may_stay_and_must_then_attack)
{
    GIVEN(EXAMPLE_8);
    ALLOWED(RED, "move r1inf 20-13");
    ALLOWED(BLUE, "release");
    ALLOWED(RED, "stay");
    REFUSED(RED, "move r1inf 20-12", "T12");
    PREVIEWS(RED, "end", "battles.odds", "1-1");
}

static const struct {
    const char *order;
    const char *standing;
} journeys[] = {
    { "fly r1para 20-13", "r1para 30-30" },
    { "sail r1amph 20-13", "r1amph 12-5" },
    { "land r2amph 20-13", "r2amph at-sea" },
};

TEST_ROUNDS(t31_f3_going_back_is_to_where_the_flight_or_voyage_began, COUNT(journeys))
{
    GIVEN("beach 20-13; b1inf 20-14 hidden; r1para 30-30; r1amph 12-5; r2amph at-sea");
    ALLOWED(RED, journeys[round].order);
    ALLOWED(BLUE, "release");
    ALLOWED(RED, "back");
    STANDING(journeys[round].standing);
    REFUSED(RED, journeys[round].order, "T12");
}

TEST(t31_a_headquarters_made_to_stay_does_not_attack)
{
    GIVEN("ric 20-10; b1inf 20-14 hidden");
    ALLOWED(RED, "move ric 20-15");
    ALLOWED(BLUE, "fight");
    ALLOWED(RED, "end");
    STANDING("ric 20-13");
    WAITING("blue movement");
}

TEST(t31_from_a_barred_square_the_mover_always_goes_back)
{
    GIVEN("mountain 20-14; b1mtn 20-14 hidden; r1inf 20-10");
    ALLOWED(RED, "move r1inf 20-13");
    STANDING("r1inf 20-12; b1mtn 20-14");
    WAITING("red movement");
    REFUSED(RED, "move r1inf 20-11", "T12");
}

TEST(t32_two_hidden_units_reveal_each_other_and_the_side_not_moving_chooses)
{
    GIVEN("r1inf 20-10 hidden; b1inf 20-14 hidden");
    ALLOWED(RED, "move r1inf 20-14");
    STANDING("r1inf 20-13; b1inf 20-14");
    WAITING("blue ambush");
}

TEST(t32_a_hidden_mover_that_meets_a_visible_enemy_simply_appears)
{
    GIVEN("r1inf 20-10 hidden; b1inf 20-14");
    PREVIEWS(RED, "move r1inf 20-13", "warnings.rule", "T30 T20");
    ALLOWED(RED, "move r1inf 20-13");
    STANDING("r1inf 20-13");
    WAITING("red movement");
    REFUSED(RED, "move r1inf 20-12", "T12");
    PREVIEWS(RED, "end", "battles.odds", "1-1");
}

TEST(t33_a_drop_on_a_hidden_unit_is_put_beside_it_by_its_owner)
{
    GIVEN("mountain 19-13; sea 19-14; b1inf 20-14 hidden; b2inf 19-15; b3inf 22-15 hidden;"
          "r1para 30-30");
    ALLOWED(RED, "fly r1para 20-14");
    STANDING("r1para arriving; b1inf 20-14; b3inf 22-15 hidden");
    WAITING("blue displacement");
    OFFERS(BLUE, "put", "20-13 20-15 21-13 21-14 21-15");
    REFUSED(BLUE, "put 20-16; put 20-14", "T33");
    ALLOWED(BLUE, "put 21-15");
    STANDING("r1para 21-15; b3inf 22-15");
    ALLOWED(BLUE, "release");
    ALLOWED(RED, "back");
    STANDING("r1para 30-30");
}

TEST(t33_an_arrival_put_where_nobody_controls_it_may_march_on)
{
    GIVEN("river 15/13 25/13; b1inf 20-14 hidden; r1para 30-30");
    ALLOWED(RED, "fly r1para 20-14");
    ALLOWED(BLUE, "put 20-13");
    ALLOWED(RED, "move r1para 20-8");
}

TEST(t33_a_landing_is_moved_only_to_another_beach_and_one_such_is_not_asked)
{
    GIVEN("beach 20-14 20-15; b1inf 20-14 hidden; r1amph 12-5");
    ALLOWED(RED, "sail r1amph 20-14");
    STANDING("r1amph 20-15; b1inf 20-14");
    WAITING("blue ambush");
}

TEST(t33_f3_with_no_square_the_arrival_goes_back_its_move_ended)
{
    GIVEN("beach 20-14 30-30; b1inf 20-14 hidden; b2inf 30-30 hidden; r1amph 12-5;"
          "r2amph at-sea hidden");
    ALLOWED(RED, "sail r1amph 20-14; land r2amph 30-30");
    STANDING("r1amph 12-5; r2amph at-sea; b1inf 20-14; b2inf 30-30");
    REFUSED(RED, "move r1amph 12-6; land r2amph 13-5", "T12");
}

TEST(t28_t33_a_placement_on_a_hidden_unit_is_settled_in_the_same_way)
{
    GIVEN("reserve=free; forest 19-13..19-15; b1inf 20-14 hidden; r1arm 30-40 hidden");
    ALLOWED(RED, "place r1arm 20-14");
    OFFERS(BLUE, "put", "20-13 20-15 21-13 21-14 21-15");
    ALLOWED(BLUE, "put 20-13");
    STANDING("r1arm 20-13; b1inf 20-14");
    WAITING("blue ambush");
}

TEST(t34_an_arrival_put_on_another_hidden_unit_is_put_afresh)
{
    GIVEN("b1inf 20-14 hidden; b2inf 20-15 hidden; r1para 30-30");
    ALLOWED(RED, "fly r1para 20-14");
    ALLOWED(BLUE, "put 20-15");
    STANDING("r1para arriving; b2inf 20-15");
    OFFERS(BLUE, "put", "19-13 19-14 19-15 20-13 21-13 21-14 21-15");
}

#define DRIVEN_BACK(others) \
    (GIVEN("r1arm 10-10; b1inf 10-11;" others), DICE("3"), ALLOWED(RED, "end"))

TEST(t34_a_retreat_into_a_hidden_unit_reveals_it_and_is_chosen_afresh)
{
    DRIVEN_BACK("b2inf 10-12 hidden; b3inf 8-13 hidden");
    ALLOWED(RED, "retreat b1inf 10-12 10-13");
    STANDING("b1inf 10-11; b2inf 10-12; b3inf 8-13 hidden");
    ALLOWED(RED, "retreat b1inf 9-12 8-13");
    STANDING("b1inf 10-11; b3inf 8-13");
    REFUSED(RED, "retreat b1inf 10-12 10-13; retreat b1inf 8-13", "T9");
    ALLOWED(RED, "retreat b1inf 11-12 10-13");
    STANDING("b1inf 10-13");
}

TEST(t34_the_winners_own_hidden_unit_may_turn_out_to_block_the_retreat)
{
    DRIVEN_BACK("r2inf 10-13 hidden");
    OFFERS(RED, "retreat b1inf 10-12", "9-13 10-13 11-13");
    ALLOWED(RED, "retreat b1inf 10-12 10-13");
    STANDING("r2inf 10-13; b1inf eliminated");
}

TEST(t34_units_beside_a_retreat_appear_without_halting_it_or_bringing_a_battle)
{
    DRIVEN_BACK("r2inf 8-13 hidden; r3inf 11-14 hidden; r4inf 12-12 hidden");
    ALLOWED(RED, "retreat b1inf 9-12 10-13; end");
    ROLLED("");
    STANDING("b1inf 10-13; r2inf 8-13; r3inf 11-14; r4inf 12-12 hidden");
    WAITING("blue movement");
}

TEST(t34_an_advance_reveals_with_no_choice_and_no_battle)
{
    GIVEN("r1arm 10-10; b1inf 10-11; b2inf 10-12 hidden");
    DICE("1");
    ALLOWED(RED, "end; advance r1arm 10-11");
    STANDING("r1arm 10-11; b2inf 10-12");
    WAITING("blue movement");
}

TEST(t33_the_standing_order_keeps_an_arrival_out_of_ones_own_city)
{
    GIVEN("r1para 17-8; b1inf 16-36 hidden");
    ALLOWED(RED, "fly r1para 16-36");
    ALLOWED(BLUE, "auto");
    STANDING("r1para 15-36"); /* 15-35, the first by row and column, is Valdry's */
    OWNER("15-35", "blue");
}
