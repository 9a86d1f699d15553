/* adjust.c: putting a position right by consent (T6), without giving away the reserve (T35). */
#include "tests/unit/games/tactics-ii/fixture.h"
#include "tests/unit/support/json.h"

#define AGREED(change) (ALLOWED(RED, "adjust " change), ALLOWED(BLUE, "adjust accept"))

TEST(a_piece_is_moved_removed_and_restored)
{
    GIVEN("r1inf 20-10; b1inf 20-14");
    AGREED("move b1inf 30-30");
    TOLD(PUBLIC, "Done by agreement: move b1inf (1st Infantry) from 20-14 to 30-30.");
    STANDING("b1inf 30-30");
    AGREED("remove r1inf");
    STANDING("r1inf eliminated");
    AGREED("restore r1inf 21-10");
    STANDING("r1inf 21-10");
    ALLOWED(RED, "move r1inf 21-11");
}

TEST(the_turn_is_set_and_only_a_city_changes_hands)
{
    GIVEN("r1inf 20-10");
    AGREED("track turn 4");
    SEES(PUBLIC, "turn", "4");
    REFUSED(RED, "adjust control 20-20 blue", "T5");
}

TEST(what_the_rules_forbid_in_plain_sight_is_refused)
{
    GIVEN("sea 25-25; r1inf 20-10; b1inf 20-14");
    REFUSED(RED, "adjust move r1inf 20-14; adjust flip r1inf", "1.VII");
    REFUSED(RED, "adjust restore r1inf 20-11; adjust track turn 0; adjust data", "T6");
    CONTAINS(drill_refusal(RED, "adjust move r1inf 25-25"), "25-25");
}

TEST(nothing_is_adjusted_in_the_middle_of_a_move)
{
    GIVEN("r1inf 20-10; b1inf 20-14 hidden");
    ALLOWED(RED, "move r1inf 20-15");
    CONTAINS(drill_refusal(RED, "adjust remove r1inf"), "between moves");
}

TEST(t35_a_hidden_unit_cannot_be_named_and_its_square_is_offered_like_any_other)
{
    GIVEN("r1inf 20-10; b1inf 30-30 hidden");
    REFUSED(RED, "adjust remove b1inf", "T6");
    REFUSED(BLUE, "adjust move b1inf 30-31", "T6");
    json_t *here = table_options(drill_table(), 0, "adjust move r1inf");
    GIVEN("r1inf 20-10; b1inf 31-34 hidden");
    json_t *there = table_options(drill_table(), 0, "adjust move r1inf");
    assert_same_bytes(here, there, "the offers");
    json_decref(here);
    json_decref(there);
}

TEST(t35_a_hidden_unit_in_the_way_undoes_what_was_agreed_and_is_not_named)
{
    GIVEN("r1inf 20-10; b1inf 30-30 hidden");
    AGREED("move r1inf 30-30");
    EXPECT(drill_events(RED, "text"),
           "BLUE accepts the proposal to move r1inf (1st Infantry) from 20-10 to 30-30. It cannot "
           "be done: something that is not in plain sight stands in the way.");
    STANDING("r1inf 20-10; b1inf 30-30 hidden");
}

TEST(t30_a_piece_that_is_put_beside_a_hidden_unit_uncovers_it)
{
    GIVEN("r1inf 20-10; b1inf 30-30 hidden");
    AGREED("move r1inf 30-31");
    SEES(RED, "pieces.b1inf.at", "30-30");
}
