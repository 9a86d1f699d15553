/* staff.c: the `staff` computer player. */
#include "tests/unit/games/operation-michael/fixture.h"

#include "engine/game.h"

#include <stdlib.h>

static struct reading staff_order(enum audience side)
{
    struct reading order;
    const struct setting *setting = table_setting(drill_table());
    void *known = table_known(drill_table(), side);
    setting->game->staff(&(struct scene){ setting, known, (side_id)side }, &(struct rng){ 1 },
                         order.text);
    free(known);
    return order;
}

TEST(the_staff_marches_on_its_objective)
{
    GIVEN("scenario butlers-defense; german movement; g33 47.13");
    EXPECT(staff_order(GERMANS), "move g33 43.12");
    GIVEN("scenario butlers-defense; allied movement; g33 48.13; b41-14 41.10");
    EXPECT(staff_order(ALLIES), "move b41-14 43.12");
}

TEST(the_staff_attacks_at_fair_odds_and_not_at_poor_ones)
{
    GIVEN("german combat; g1 20.11; ghq14 20.12; b41-14 20.10; f1 21.11");
    EXPECT(staff_order(GERMANS), "attack 20.10 all");
    GIVEN("german combat; g1 20.11; ghq14 20.12; f1 21.11");
    EXPECT(staff_order(GERMANS), "auto");
}

TEST(the_staff_plays_the_training_scenario_to_its_end_with_legal_orders)
{
    IN_SCENARIO("scenario butlers-defense");
    while (*drill_waiting().text) {
        enum audience side = *drill_waiting().text == 'g' ? GERMANS : ALLIES;
        ALLOWED(side, staff_order(side).text);
    }
    SEES(PUBLIC, "status", "over");
}
