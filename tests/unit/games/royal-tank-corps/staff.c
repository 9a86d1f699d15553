/* staff.c: the computer staff sees the plain chances, and plays whole matches legally. */
#include "tests/unit/games/royal-tank-corps/fixture.h"

#include "bot/player.h"
#include "tests/unit/support/staff_trial.h"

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
    GIVEN("no spares; 34: b16 b18 b71 btankb; 47: g84*; 51: g27r*; 28: g90r*; rolling: 47");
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

TEST(it_sends_a_garrison_to_a_victory_area_that_the_enemy_could_walk_into)
{
    GIVEN("no spares; 24: b16; 19: g84; 23: b18; british: 28 42 44 51 56 62 72");
    EXPECT(STAFF(BRITISH), "move b16 35");
}

TEST(even_on_the_last_turn_it_makes_no_attack_that_cannot_win)
{
    GIVEN("no spares; turn 15; active german; 47: ggar7; 51: b16 b18 b71 b119 b120 b6art");
    ck_assert_ptr_null(strstr(STAFF(GERMAN).text, "attack"));
}

TEST_ROUNDS(it_does_not_shuffle_to_and_fro, SIDE_COUNT)
{
    GIVEN("34: b16 b18 b71; 23: b119; 35: b120; 51: g84 g27r g90r; 56: g440r g79");
    DOES_NOT_SHUFFLE((enum audience)round, 5);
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

TEST(it_gives_a_reason_for_every_order_of_a_match)
{
    GIVEN("scenario first-days; phase bombardment; 34: b16 b18 b71 btankb b6art; 46: bha1;"
          "47: g84; 51: g27r g90r g54art; 56: g440r g79");
    staff_plays_out();
}
