/* battles.c: who must fight, the division into battles, and their odds (1.IX, 1.X, T20-T22). */
#include "tests/unit/games/tactics-ii/fixture.h"

#define RIVER "river 5/10 15/10;"
#define DIAGRAM_A "r1arm 10-10; r2arm 11-10; r3arm 12-10; b1inf 10-11; b2inf 11-11"
#define DIAGRAM_B                                                                                \
    "r1arm 10-10; r2arm 11-10; r1inf 12-10; r2inf 13-10; r3arm 14-10; b1inf 10-11; b2inf 12-11;" \
    "b3inf 13-11"
#define DIAGRAM_C                                                                                \
    "r1arm 10-10; r1inf 11-10; r2arm 12-10; r2inf 13-10; r3arm 14-10; r3inf 15-10; r4arm 16-10;" \
    "b1inf 10-11; b2inf 12-11; b3inf 14-11; b4inf 16-11; b5inf 12-12; b6inf 13-12"

#define PLANNED_ODDS(odds) PREVIEWS(RED, "end", "battles.odds", odds)

TEST(example_3_diagram_a)
{
    GIVEN(DIAGRAM_A);
    ALLOWED(RED, "end");
    REFUSED(RED, "attack b1inf b2inf with r1arm r2arm r3arm", "T21");
    ALLOWED(RED, "cancel all; attack b1inf with r1arm r2arm; attack b2inf with r3arm");
    PLANNED_ODDS("4-1 2-1");
    DICE("3 4");
    ALLOWED(RED, "end; resolve 1");
    STANDING("b1inf eliminated");
    ALLOWED(RED, "end");
    WAITING("blue retreat");
    ALLOWED(BLUE, "retreat r3arm 12-9 12-8");
    STANDING("r1arm 10-10; r2arm 11-10; r3arm 12-8; b2inf 11-11");
    WAITING("blue movement");
}

static const struct {
    const char *plan;
    const char *odds;
} methods[] = {
    { "attack b1inf with r1arm; attack b2inf with r2arm r1inf; attack b3inf with r2inf r3arm",
      "2-1 3-1 3-1" },
    { "attack b1inf with r1arm; attack b2inf with r2arm; attack b3inf with r1inf r2inf r3arm",
      "2-1 2-1 4-1" },
};

TEST_ROUNDS(example_4_diagram_b, COUNT(methods))
{
    GIVEN(DIAGRAM_B);
    ALLOWED(RED, "end; cancel all");
    ALLOWED(RED, methods[round].plan);
    PLANNED_ODDS(methods[round].odds);
    DICE("1 1 1");
    ALLOWED(RED, "end; resolve 3; end; resolve 1; end; end");
    ROLLED("1 1 1");
    STANDING("b1inf eliminated; b2inf eliminated; b3inf eliminated");
    WAITING("blue movement");
}

TEST(example_5_diagram_c)
{
    GIVEN(DIAGRAM_C);
    ALLOWED(RED, "end; cancel all; attack b1inf with r1arm r1inf; attack b2inf with r2arm r2inf;"
                 "attack b3inf with r3arm r3inf; attack b4inf with r4arm");
    PLANNED_ODDS("3-1 3-1 3-1 2-1");
    OFFERS(RED, "attack", "b1inf b2inf b3inf b4inf");
    REFUSED(RED, "attack b5inf with r2arm; attack b2inf b6inf with r2inf", "T21");
}

TEST(example_7_a_river_makes_the_attack_optional_and_halves_it_but_for_a_bridge)
{
    GIVEN(RIVER "r1arm 10-10; b1inf 10-11");
    ALLOWED(RED, "end; end");
    ROLLED("");
    WAITING("blue movement");
    ALLOWED(BLUE, "end; end");
    DICE("5");
    ALLOWED(RED, "end; attack b1inf with r1arm; end");
    TOLD(PUBLIC, "halved to 1. 1-1, die 5: AE");
    STANDING("r1arm eliminated; b1inf 10-11");

    GIVEN(RIVER "road 10-10 10-11; r1arm 10-10; b1inf 10-11");
    ALLOWED(RED, "end");
    PLANNED_ODDS("");
    DICE("5");
    ALLOWED(RED, "attack b1inf with r1arm; end");
    TOLD(PUBLIC, "2-1, die 5: EX");
    STANDING("r1arm eliminated; b1inf eliminated");
}

TEST(t20_a_division_that_did_not_move_must_attack_every_unit_that_controls_it)
{
    GIVEN("r1inf 10-10; b1inf 9-11; b2inf 11-9; bic 11-11");
    DICE("5");
    ALLOWED(RED, "end");
    TOLD(PUBLIC, "r1inf against bic, b1inf, b2inf at 1-3");
    STANDING("r1inf eliminated");
}

TEST(t20_a_plan_that_leaves_out_an_attacker_or_a_defender_is_refused)
{
    GIVEN(DIAGRAM_A);
    ALLOWED(RED, "end; cancel all");
    REFUSED(RED, "end", "T20");
    ALLOWED(RED, "attack b2inf with r1arm r2arm r3arm");
    REFUSED(RED, "end", "T20");
    ALLOWED(RED, "cancel all; attack b1inf b2inf with r1arm r2arm");
    REFUSED(RED, "end", "T20");
}

TEST(t20_an_optional_attack_does_not_stand_in_for_a_compulsory_one)
{
    GIVEN(RIVER "r1inf 10-10; r2inf 8-10; b1inf 10-11; b2inf 9-10");
    ALLOWED(RED, "end; attack b1inf with r1inf");
    REFUSED(RED, "end", "T20");
    ALLOWED(RED, "attack b1inf b2inf with r1inf");
    REFUSED(RED, "end", "T20");
    ALLOWED(RED, "attack b2inf with r1inf r2inf");
    PLANNED_ODDS("2-1");
}

TEST(t20_an_attack_over_a_river_or_out_of_the_mountains_obliges_nothing_more)
{
    GIVEN(RIVER "r1arm 10-10; r2arm 11-10; b1inf 10-11; b2inf 11-11; mountain 30-30; r1mtn 30-30;"
                "b3inf 30-31; b4inf 31-31");
    ALLOWED(RED, "end; attack b1inf with r1arm; attack b3inf with r1mtn; end");
    SEES(BLUE, "tracks.battle 1", "r1arm against b1inf at 1-1");
    SEES(BLUE, "tracks.battle 2", "r1mtn against b3inf at 1-1");
    SEES(BLUE, "tracks.battle 3", "");
}

TEST(t2_t21_all_movement_comes_before_all_declarations_and_those_before_any_die)
{
    GIVEN(DIAGRAM_A "; r1inf 30-30");
    REFUSED(RED, "attack b1inf with r1arm", "1.VII");
    ALLOWED(RED, "end");
    REFUSED(RED, "move r1inf 30-31; resolve 1", "1.X");
    ALLOWED(RED, "end");
    ROLLED("");
    OFFERS(RED, "resolve", "1 2");
    REFUSED(RED, "attack b1inf with r1arm; cancel 1; move r1inf 30-31; resolve 3; end", "T21");
}

TEST(t21_no_unit_is_in_two_battles_and_bad_odds_are_legal)
{
    GIVEN("r1inf 10-10; r1arm 11-10; b1arm 10-11; b2arm 11-11; b1inf 12-11");
    ALLOWED(RED, "end; cancel all; attack b1arm with r1inf r1arm; attack b2arm b1inf with r1arm");
    SEES(RED, "tracks.battle 1", "r1inf against b1arm at 1-2");
    REFUSED(RED, "attack b1arm with r1inf r1inf; attack b1arm b1arm with r1inf", "T21");
    ALLOWED(RED, "attack b1arm b2arm with r1inf");
    PLANNED_ODDS("1-4 2-1");
    ALLOWED(RED, "end");
}

TEST(t21_many_may_fight_many_if_all_touch)
{
    GIVEN("r1arm 10-10; r2arm 11-10; b1inf 10-11; b2inf 11-11");
    ALLOWED(RED, "end; attack b1inf b2inf with r1arm r2arm");
    PLANNED_ODDS("2-1");
}

static const char *const fronts[] = {
    DIAGRAM_A,
    DIAGRAM_B,
    DIAGRAM_C,
    /* A chequerboard. */
    "r1inf 10-10; b1inf 10-11; r2inf 10-12; b2inf 11-10; r1arm 11-11; b1arm 11-12; r3inf 12-10;"
    "bic 12-11; r4inf 12-12",
};

TEST_ROUNDS(t21_the_proposal_is_legal_and_completes_a_plan_begun_by_hand, COUNT(fronts))
{
    GIVEN(fronts[round]);
    ALLOWED(RED, "end");
    struct reading proposal = drill_preview(RED, "end", "battles.text");
    ALLOWED(RED, "cancel all; propose");
    PREVIEWS(RED, "end", "battles.text", proposal.text);
    ALLOWED(RED, "cancel all; attack b1inf with r1arm; propose; end");
    WAITING("red resolution");
}

TEST(t22_only_the_unit_at_the_bridges_end_keeps_its_factor)
{
    GIVEN(RIVER "road 10-10 10-11; r1arm 10-10; r2arm 11-10; b1inf 10-11; b2inf 11-11");
    ALLOWED(RED, "end");
    PREVIEWS(RED, "attack b1inf with r1arm", "odds", "2-1");
    PREVIEWS(RED, "attack b1inf with r1arm", "modifiers", "");
    PREVIEWS(RED, "attack b1inf with r1arm r2arm", "odds", "3-1");
    PREVIEWS(RED, "attack b1inf with r1arm r2arm", "modifiers.rule", "T22");
    PREVIEWS(RED, "attack b1inf b2inf with r1arm", "odds", "1-2");
}

TEST(t22_a_halved_infantry_division_is_worth_one_half)
{
    GIVEN(RIVER "r1inf 9-10; r2inf 10-10; r3inf 11-10; b1inf 10-11; b2inf 8-10");
    ALLOWED(RED, "end");
    PREVIEWS(RED, "attack b1inf with r2inf", "odds", "1-2");
    PREVIEWS(RED, "attack b1inf with r2inf r3inf", "odds", "1-1");
    PREVIEWS(RED, "attack b1inf with r1inf r2inf r3inf", "odds", "3-2");
    PREVIEWS(RED, "attack b1inf with r1inf r2inf r3inf", "modifiers.rule", "T22 T22 T22");
    PREVIEWS(RED, "attack b1inf b2inf with r1inf", "odds", "1-4"); /* one over the river will do */
}

TEST(rule_1_ix_no_terrain_helps_the_defender)
{
    GIVEN("forest 10-11; r1arm 10-10; b1inf 10-11; r2arm 12-34; b2inf 13-35; mountain 30-30;"
          "r1mtn 30-29; b1mtn 30-30");
    PLANNED_ODDS("2-1 2-1 1-1");
}

TEST(preview_gives_the_exact_chance_of_each_result)
{
    GIVEN("r1arm 10-10; b1inf 10-11; r2arm 30-30; r3arm 31-30; r1inf 31-31; b1arm 30-31");
    ALLOWED(RED, "end");
    PREVIEWS(RED, "resolve 1", "odds", "2-1");
    PREVIEWS(RED, "resolve 1", "chances.result", "AE AB2 EX DB2 DE");
    PREVIEWS(RED, "resolve 1", "chances.chance", "1/6 1/6 1/3 1/6 1/6");
    /* Half of 2-1's chances and half of 3-1's. */
    PREVIEWS(RED, "resolve 2", "odds", "5-2");
    PREVIEWS(RED, "resolve 2", "chances.chance", "1/12 1/12 1/3 1/4 1/4");
}

TEST(preview_leaves_out_results_that_cannot_happen)
{
    GIVEN("r1arm 10-10; r2arm 11-10; b1inf 10-11");
    PREVIEWS(RED, "end", "battles.chances.result", "EX DB2 DE");
    PREVIEWS(RED, "end", "battles.chances.chance", "1/6 1/3 1/2");
}

TEST(t21_completing_a_plan_leaves_the_rest_of_it_alone)
{
    GIVEN("river 9/10 10/10; river 18/10 24/10; r1inf 10-10; r2inf 12-9; r3arm 19-10; r1arm 20-10;"
          "r2arm 21-10; b1inf 11-10; b2inf 10-11; b3inf 20-11");
    ALLOWED(RED,
            "end; attack b3inf with r1arm r2arm r3arm; attack b1inf b2inf with r1inf; propose");
    /* r2inf touches only b1inf, which r1inf must attack too; b2inf was optional. */
    PREVIEWS(RED, "end", "battles.odds", "3-1 2-1");
}

TEST(t21_a_unit_left_out_joins_a_planned_battle_where_it_can)
{
    GIVEN("r1inf 10-10; r2inf 11-10; r3inf 10-12; b1inf 10-11; b2inf 11-11");
    ALLOWED(RED, "end; attack b1inf b2inf with r1inf r2inf; propose");
    PREVIEWS(RED, "end", "battles.odds", "3-2");
}
