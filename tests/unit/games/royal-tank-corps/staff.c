/* staff.c: the computer staff sees the plain chances, and plays whole matches legally. */
#include "tests/unit/games/royal-tank-corps/fixture.h"

#include "bot/player.h"

#include <stdlib.h>
#include <string.h>

static struct reading order_of(enum level level, enum audience side, struct rng *rng)
{
    struct reading reading;
    void *known = table_known(drill_table(), side);
    player_choose(level, &(struct scene){ table_setting(drill_table()), known, (side_id)side }, rng,
                  reading.text);
    free(known);
    return reading;
}

#define STAFF(side) order_of(LEVEL_STAFF, side, &(struct rng){ 1 })

TEST(it_shells_the_troops_that_it_is_about_to_attack)
{
    GIVEN("phase bombardment; 48: b16 b18 b71; 46: bha1; 52: g84; 86: g79");
    CONTAINS(STAFF(BRITISH), "bombard bha1 52 troops");
}

TEST(it_lays_a_rolling_barrage_ahead_of_its_tanks)
{
    GIVEN("phase barrage; 34: btankb b16 b6art; 47: g84; 9: g440r");
    EXPECT(STAFF(BRITISH), "barrage b6art 47");
}

TEST(it_leads_with_a_tank_and_makes_no_hopeless_attack)
{
    GIVEN("34: b16 b18 b71 btankb; 47: g84*; 51: g27r*; 28: g90r*; rolling: 47");
    CONTAINS(STAFF(BRITISH), "attack btankb b16 b18 b71");
    GIVEN("47: b1cav; 51: g84 g27r g54art");
    ck_assert_ptr_null(strstr(STAFF(BRITISH).text, "attack"));
}

TEST(it_takes_an_empty_victory_area_and_keeps_a_threatened_garrison)
{
    GIVEN("54: b16");
    ALLOWED(BRITISH, STAFF(BRITISH).text);
    SEES(PUBLIC, "tracks.victory areas", "Britain 3, Germany 6");
    GIVEN("no spares; active german; 51: g84; 47: b16 b18 b71");
    EXPECT(STAFF(GERMAN), "end");
}

TEST(it_throws_in_what_it_has_against_a_breakout)
{
    GIVEN("no spares; active german; 32: b1cav* b2cav* b9cav*; 30: g84; 44: b16*");
    EXPECT(STAFF(GERMAN), "attack g84 32");
}

TEST_ROUNDS(it_beats_a_random_player_with_either_side, SIDE_COUNT)
{
    struct rng rng = { 1 };
    AT_START("first-days");
    while (table_status(drill_table()) == STATUS_PLAYING) {
        enum audience side = table_decision(drill_table(), 0) ? BRITISH : GERMAN;
        ALLOWED(side, order_of((int)side == round ? LEVEL_STAFF : LEVEL_RANDOM, side, &rng).text);
    }
    WINNER(round ? "german" : "british");
}
