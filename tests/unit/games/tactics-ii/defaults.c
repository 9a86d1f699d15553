/* defaults.c: what `auto` answers to each question, and which questions are not asked at all. */
#include "tests/unit/games/tactics-ii/fixture.h"

#define DEFAULT(side, order) PREVIEWS(side, "auto", "order", order)

TEST(set_up_defaults_to_the_stock_placement)
{
    AT_SET_UP("");
    DICE("2 1");
    ALLOWED(RED, "auto");
    ALLOWED(BLUE, "auto");
    STANDING("r1arm 9-22; rag 15-5; b1arm 8-41; bag 25-44");
    WAITING("red movement");
}

TEST(movement_defaults_to_nothing_even_on_a_barred_square)
{
    GIVEN("r1inf 20-10; mountain 30-31; b1mtn 30-31; r2inf 30-30");
    ALLOWED(RED, "auto");
    STANDING("r1inf 20-10; r2inf eliminated");
    WAITING("blue movement");
}

TEST(declaration_defaults_to_the_proposal_with_nothing_optional)
{
    GIVEN("river 5/10 15/10; r1arm 10-10; b1inf 10-11; r2arm 30-30; b2inf 30-31");
    DICE("6");
    ALLOWED(RED, "end; cancel all; auto");
    ROLLED("6");
    STANDING("r2arm eliminated; r1arm 10-10; b1inf 10-11");
    WAITING("blue movement");
}

TEST(battles_default_to_the_best_odds_first)
{
    GIVEN("r1inf 10-10; b1inf 10-11; r2inf 20-10; r2arm 21-10; b2inf 20-11; r3arm 30-30;"
          "b3inf 30-31");
    DICE("1");
    ALLOWED(RED, "end; auto; end");
    STANDING("b2inf eliminated");
    PREVIEWS(RED, "auto", "odds", "2-1");
}

static const struct {
    const char *position;
    const char *mover;
    const char *answer;
} ambushes[] = {
    { "r1inf 20-10; b1inf 20-14 hidden", "r1inf", "fight" },
    { "r1arm 20-10; b1inf 20-14 hidden; b2inf 30-30 hidden", "r1arm", "release" },
    { "r1arm 20-10; b1inf 20-14 hidden; bic 21-14 hidden", "r1arm", "fight" },
};

TEST_ROUNDS(an_ambush_defaults_to_a_fight_if_those_revealed_are_as_strong, COUNT(ambushes))
{
    char order[LIST_ITEM_SIZE];
    text_format(order, sizeof order, "move %s 20-13", ambushes[round].mover);
    GIVEN(ambushes[round].position);
    ALLOWED(RED, order);
    DEFAULT(BLUE, ambushes[round].answer);
}

TEST(a_released_unit_defaults_to_going_back)
{
    GIVEN("r1arm 20-10; b1inf 20-14 hidden");
    ALLOWED(RED, "move r1arm 20-13");
    ALLOWED(BLUE, "auto");
    ALLOWED(RED, "auto");
    STANDING("r1arm 20-12");
    WAITING("red movement");
}

TEST(a_displaced_arrival_defaults_to_the_square_next_to_most_units_then_the_first)
{
    GIVEN("r1para 30-30; b1inf 20-14 hidden; b2inf 22-15");
    ALLOWED(RED, "fly r1para 20-14");
    DEFAULT(BLUE, "put 21-14");

    GIVEN("r1para 30-30; b1inf 20-14 hidden");
    ALLOWED(RED, "fly r1para 20-14");
    ALLOWED(BLUE, "auto");
    STANDING("r1para 19-13");
    WAITING("blue ambush");
}

/* The capitals are at 13-5 and 23-43. */
TEST(a_retreat_defaults_to_the_square_farthest_from_the_losers_capital_then_the_first)
{
    GIVEN("r1arm 10-10; b1inf 10-11");
    DICE("3");
    ALLOWED(RED, "end; auto");
    STANDING("b1inf 8-11"); /* 12-11 is as far */
    WAITING("red advance");

    GIVEN("r1arm 40-10; b1inf 40-11");
    DICE("4");
    ALLOWED(RED, "end");
    ALLOWED(BLUE, "auto");
    STANDING("r1arm 42-8"); /* so are 42-9 and 42-10 */
}

/* Each is an exchange on a 2. */
static const struct {
    const char *position;
    enum audience payer;
    const char *answer;
} exchanges[] = {
    { "b1inf 10-11; r1arm 10-10; r1para 11-10", RED, "lose r1para" },
    { "b1inf 10-11; r9inf 10-10; r10inf 11-10; r1mtn 9-10", RED, "lose r10inf" },
    { "b1inf 10-11; r2amph 10-10; r1mtn 11-10; r2para 9-10", RED, "lose r1mtn" },
    { "b1inf 10-11; r1amph 10-10; r2para 11-10", RED, "lose r1amph" },
    { "b1arm 10-11; r1arm 10-10; r1inf 11-10; r2inf 9-10", RED, "lose r1inf r2inf" },
    { "b1inf 10-11; r2arm 10-10; r6arm 11-10", RED, "lose r6arm" },
    { "r1inf 10-10; b1para 10-11; bag 11-11", BLUE, "lose b1para" },
    { "r1arm 10-10; b1arm 10-11; bic 11-11; biic 9-11", BLUE, "lose bic biic" },
};

TEST_ROUNDS(losses_default_to_the_least_total_then_by_kind_then_by_number, COUNT(exchanges))
{
    GIVEN(exchanges[round].position);
    DICE("2");
    ALLOWED(RED, "end");
    DEFAULT(exchanges[round].payer, exchanges[round].answer);
}

TEST(an_advance_defaults_to_a_city_only)
{
    GIVEN("r1arm 12-34; b1inf 13-35; r2arm 30-30; b2inf 30-31");
    DICE("1 1");
    ALLOWED(RED, "end; resolve 1; auto");
    STANDING("r1arm 13-35");
    OWNER("14-35", "red");
    WAITING("red advance");
    ALLOWED(RED, "auto");
    STANDING("r2arm 30-30; b2inf eliminated");
}

TEST(a_lone_division_into_battles_a_lone_battle_and_a_lone_payment_are_not_asked)
{
    GIVEN("r1arm 10-10; b1inf 10-11");
    DICE("2");
    ALLOWED(RED, "end");
    WAITING("blue movement");

    GIVEN("r1arm 10-10; r2arm 11-10; b1inf 10-11; r1inf 30-30; b2inf 30-31; b3inf 31-31");
    ALLOWED(RED, "end");
    WAITING("red resolution");
}

TEST(a_lone_route_of_retreat_is_not_asked_but_an_advance_always_is)
{
    GIVEN("r1arm 10-10; b1inf 10-11; sea 9-12 9-13 11-12 11-13");
    DICE("3");
    ALLOWED(RED, "end");
    STANDING("b1inf 10-13; r1arm 10-10");
    WAITING("red advance");
}

TEST(movement_never_ends_by_itself)
{
    GIVEN("no spares; r1inf 20-10; b1inf 20-12");
    ALLOWED(RED, "move r1inf 20-11");
    WAITING("red movement");
    OFFERS(RED, "", "end auto");
}
