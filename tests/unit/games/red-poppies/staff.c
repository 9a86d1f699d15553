/* staff.c: the staff player gives legal orders, and goes for what its side must do. */
#include "tests/unit/games/red-poppies/fixture.h"

#include "bot/player.h"

#include <stdlib.h>

static struct reading staff_order(enum audience side)
{
    struct reading order;
    struct rng rng = { 1 };
    void *known = table_known(drill_table(), side);
    player_choose(LEVEL_STAFF,
                  &(struct scene){ table_setting(drill_table()), known, (side_id)side }, &rng,
                  order.text);
    free(known);
    return order;
}

/* The side that does not think gives every default. */
static void play_out(enum audience thinker)
{
    while (table_status(drill_table()) == STATUS_PLAYING) {
        enum audience side = table_decision(drill_table(), ALLIED) ? ALLIED : CENTRAL;
        ALLOWED(side, side == thinker ? staff_order(side).text : "auto");
    }
}

TEST(the_staff_commands_a_whole_mass_and_takes_its_objectives)
{
    GIVEN("victory {'control': [{'hexes': 'D03, F03'}]}; streams 6/7; ci1 regular E10;"
          "ci2 regular D10; ci3 regular F10");
    PREVIEWS(CENTRAL, staff_order(CENTRAL).text, "text", "Commands ci1, ci2 and ci3.");
    play_out(CENTRAL);
    WINNER("central");
}

TEST(the_staff_brings_on_reinforcements_and_leaves_by_the_exit)
{
    GIVEN("victory {'control': null, 'exit': {'by': 'north D01-F01', 'count': 3}}; central "
          "{'detachments': {'column': {'turn': 1, 'enter': 'south', 'units': {'cc1': 'cavalry',"
          " 'cc2': 'cavalry', 'cc3': 'cavalry'}}}}");
    play_out(CENTRAL);
    WINNER("central");
}

TEST(the_staff_takes_back_a_lost_objective)
{
    GIVEN("victory {'control': [{'hexes': 'E05'}]}; ai1 regular E01;"
          "state {'hexes': {'E05': 'central'}}");
    play_out(ALLIED);
    WINNER("allied");
}

TEST(the_staff_calls_its_artillery_on_the_enemy)
{
    GIVEN("no spares; ci1 regular I11 spent; ai1 regular E05;"
          "central {'batteries': {'ca1': {'firepower': 5, 'mode': 'aircraft'}}}");
    EXPECT(staff_order(CENTRAL), "call ca1 E05 shell");
}

TEST_ROUNDS(the_staff_attacks_legally_to_the_end_of_a_scenario, 2)
{
    drill_open(__LINE__, json_pack("{s:s, s:s}", "game", "red-poppies", "scenario",
                                   round ? "amiens" : "nimy"));
    play_out(round ? ALLIED : CENTRAL);
    SEES(PUBLIC, "status", "over");
}
