/* staff.c: how the `staff` player behaves in small positions, and in whole matches. Most are set in
 * the training scenario, whose one objective is 43.12, or near Roye (31.08) in the campaign. */
#include "tests/unit/games/operation-michael/fixture.h"

#include "games/operation-michael/rules.h"
#include "tests/unit/support/staff_trial.h"

#include <stdlib.h>
#include <string.h>

#define BUTLER "scenario butlers-defense; "

static struct reading order_under(enum audience side, const struct authority *authority)
{
    struct reading order;
    const struct setting *setting = table_setting(drill_table());
    void *known = table_known(drill_table(), side);
    const char *reason =
        setting->game->staff(&(struct scene){ setting, known, (side_id)side, authority },
                             &(struct rng){ 1 }, order.text);
    free(known);
    ck_assert_msg(reason, "'%s' has no reason", order.text);
    return order;
}

static struct reading next_order(enum audience side)
{
    return order_under(side, NULL);
}

static enum audience side_awaited(void)
{
    return table_decision(drill_table(), GERMAN) ? GERMANS : ALLIES;
}

/* Plays the open question, short of ending it. Returns the orders, each closed by ';'. */
static struct reading staff_plays(void)
{
    struct reading orders = { "" };
    enum audience side = side_awaited();
    for (struct reading order; strcmp((order = next_order(side)).text, "end") != 0;) {
        ALLOWED(side, order.text);
        text_append(orders.text, sizeof orders.text, "%s;", order.text);
    }
    return orders;
}

static const struct world *world(void)
{
    return table_setting(drill_table())->data;
}

/* Of a unit, or of a hex that is named. */
static place_id where(const char *name)
{
    char path[LIST_ITEM_SIZE];
    text_format(path, sizeof path, "pieces/%s/at", name);
    struct reading at = drill_view(AUDIENCE_ALL, path);
    for (place_id place = 0; place < HEXES; place++)
        if (strcmp(place_name(world(), place), *at.text ? at.text : name) == 0)
            return place;
    ck_abort_msg("%s is not on the map", name);
    return NOWHERE;
}

static int apart(const char *a, const char *b)
{
    return distance_between(world(), where(a), where(b));
}

static bool would_be_supplied(side_id side, const char *name)
{
    struct survey survey;
    bool supplied[MAX_UNITS];
    struct state *known = table_known(drill_table(), audience_of(side));
    piece_id unit = 0;
    while (strcmp(unit_name(world(), unit), name) != 0)
        unit++;
    om_survey(&survey, (struct position){ world(), known });
    om_find_supplied(&survey, side, supplied);
    free(known);
    return supplied[unit];
}

/* Marching. */

TEST(it_takes_an_empty_objective_and_guards_a_threatened_one)
{
    GIVEN(BUTLER "german movement; g33 47.13");
    EXPECT(next_order(GERMANS), "move g33 43.12");
    GIVEN(BUTLER "allied movement; g33 48.13; b41-14 41.10");
    EXPECT(next_order(ALLIES), "move b41-14 43.12");
}

TEST(a_garrison_stays_put)
{
    GIVEN(BUTLER "allied movement; g33 48.13; b41-14 43.12");
    EXPECT(next_order(ALLIES), "end");
}

TEST_ROUNDS(it_does_not_shuffle_to_and_fro, SIDE_COUNT)
{
    IN_SCENARIO("scenario butlers-defense");
    DOES_NOT_SHUFFLE((enum audience)round, 3);
}

TEST(it_spreads_out_to_close_the_front_with_zones_of_control)
{
    struct survey survey;
    struct paths paths;
    GIVEN(BUTLER
          "allied movement; g33 52.12; g34 52.15; g37 52.18; bhq3 44.12; c3-2 43.12; c4-2 43.12;"
          "c5-2 43.12; ba3f 43.12; b41-14 46.14; b42-14 46.14; b43-14 46.14; b53-18 46.13; b54-18 "
          "46.13;"
          "b55-18 46.13; b173-58 46.11; b174-58 46.11; b175-58 46.11");
    staff_plays();
    struct state *known = table_known(drill_table(), GERMANS);
    om_survey(&survey, (struct position){ world(), known });
    om_trace_from_edges(&survey, GERMANY, &paths);
    free(known);
    for (place_id place = 0; place < HEXES; place++)
        if (world()->ground[place].edges & WEST_EDGE)
            ck_assert_msg(paths.length[place] == UNREACHED, "%s is open to the enemy",
                          place_name(world(), place));
}

TEST(it_falls_back_out_of_a_pocket)
{
    GIVEN(BUTLER "allied movement; b41-14 50.14; b42-14 43.12; bhq3 42.11; g33 49.17; g34 49.11;"
                 "g37 52.15; g103 51.17");
    staff_plays();
    ck_assert_int_lt(column_of(world(), where("b41-14")), 49);
}

TEST(reinforcements_leave_their_entry_hex_for_the_front)
{
    GIVEN("allied movement; g1 26.12; g5 26.10; b41-14 17.12; bhq3 15.12; f1 02.00; f9 02.00");
    int before = apart("f1", "g1");
    staff_plays();
    ck_assert_int_le(apart("f1", "g1"), before - 4);
    ck_assert_int_le(apart("f9", "g1"), before - 4);
    ck_assert_int_gt(apart("f1", "f9"), 0);
}

TEST(an_hq_follows_its_troops_and_they_do_not_outrun_it)
{
    GIVEN("german movement; g1 52.30; ghq14 57.30");
    int before = apart("g1", "40.14");
    staff_plays();
    ck_assert_int_lt(apart("g1", "40.14"), before);
    ck_assert(would_be_supplied(GERMAN, "g1"));
}

TEST(an_hq_in_the_open_gets_away_from_the_enemy)
{
    GIVEN(BUTLER "allied movement; b41-14 43.12; bhq3 46.13; g33 48.13");
    staff_plays();
    ck_assert_int_gt(apart("bhq3", "g33"), 4);
    ck_assert(would_be_supplied(ALLIED, "b41-14"));
}

TEST(a_gun_moves_up_into_range)
{
    GIVEN("german movement; ga1 38.08; f1 31.08");
    staff_plays();
    ck_assert_int_le(apart("ga1", "f1"), 4);
}

TEST(a_broken_down_tank_makes_for_an_hq)
{
    GIVEN("allied movement; tank-a 20.10 broken; bhq3 18.10; b41-14 17.12; g1 45.20");
    staff_plays();
    ck_assert_int_eq(apart("tank-a", "bhq3"), 0);
}

/* Attacks. */

TEST(it_attacks_at_fair_odds_and_not_at_poor_ones)
{
    GIVEN("german combat; g1 20.11; g5 19.10; ghq14 20.12; b41-14 20.10; f1 21.11");
    CONTAINS(next_order(GERMANS), "attack 20.10 ");
    GIVEN("german combat; g1 20.11; ghq14 20.12; f1 21.11");
    EXPECT(next_order(GERMANS), "end");
}

TEST(it_counts_on_attack_supply_only_from_a_replenished_hq)
{
    GIVEN("german combat; s1 20.11; s2 20.11; s3 20.11; ghq14 20.12; b41-14 20.10");
    EXPECT(next_order(GERMANS), "attack 20.10 s1 s2 s3");
    GIVEN("german combat; s1 20.11; s2 20.11; s3 20.11; ghq14 20.12 depleted; b41-14 20.10");
    EXPECT(next_order(GERMANS), "end");
}

TEST(it_gathers_enough_for_an_attack_and_then_enters_the_objective)
{
    GIVEN(BUTLER "german movement; g33 46.12; g34 46.13; ghq4res 47.13; b41-14 43.12");
    staff_plays();
    ALLOWED(GERMANS, "end");
    ODDS(GERMANS, next_order(GERMANS).text, "6:1");
    DICE("6 6");
    ALLOWED(GERMANS, next_order(GERMANS).text);
    WAITING("german advance");
    ALLOWED(GERMANS, next_order(GERMANS).text);
    HELD_BY("43.12", "german");
}

TEST(tanks_make_a_counterattack_worth_while)
{
#define BRIGADES                                                                     \
    "allied combat; g6 20.10; bhq3 17.10; b53-18 19.10; b54-18 19.10; b55-18 19.10;" \
    "b41-14 19.11"
    GIVEN(BRIGADES);
    EXPECT(next_order(ALLIES), "end");
    GIVEN(BRIGADES "; tank-a 19.10");
    CONTAINS(next_order(ALLIES), "attack 20.10 tank-a ");
}

TEST_ROUNDS(sturmblocks_overrun_a_weak_unit, 2)
{
    GIVEN(round ? "german exploitation; s1 12.10; s2 12.10; s3 12.10; b41-14 14.10 reduced"
                : "german movement; s1 12.10; s2 12.10; s3 12.10; b41-14 14.10 reduced");
    EXPECT(next_order(GERMANS), "overrun s1 s2 s3 14.10");
}

TEST(sturmblocks_exploit_together)
{
    GIVEN(BUTLER "german exploitation; s1 47.13; s2 47.13; ghq4res 47.13");
    EXPECT(next_order(GERMANS), "move s1 s2 43.12");
}

TEST(the_defenders_of_an_objective_pay_steps_rather_than_retreat)
{
    GIVEN(BUTLER "german combat; g33 44.12; g34 44.11; g37 43.13; ghq4res 46.12; b41-14 43.12;"
                 "b42-14 43.12; b43-14 43.12");
    DICE("4 4");
    ALLOWED(GERMANS, "attack 43.12 all");
    UNTIL("allied retreat");
    EXPECT(next_order(ALLIES), "stand 43.12");
}

/* Guns and Sturmblocks. */

TEST(the_lightest_gun_gasses_the_hex_that_is_to_be_attacked)
{
    GIVEN("german barrage; g1 20.11; g5 19.10; ghq14 20.12; b41-14 20.10; 20.10 woods; f1 24.12;"
          "ga1 22.12; ga8 22.12");
    EXPECT(next_order(GERMANS), "gas 20.10 ga1");
}

TEST(with_no_gas_it_shells_and_each_gun_fires_once)
{
    GIVEN("allied barrage; g1 20.11; b41-14 20.10; ba6f 19.09");
    DICE("1");
    EXPECT(staff_plays(), "barrage 20.11 ba6f;");
}

TEST(only_a_division_near_the_enemy_breaks_down)
{
    GIVEN("german break-down; g1 50.30; g5 21.10; b41-14 20.10");
    EXPECT(staff_plays(), "break g5;");
}

TEST(worn_sturmblocks_recombine_and_fresh_ones_fight_on)
{
#define BLOCKS(face)                                                               \
    "german recombination; g6 dispersed; ghq14 23.10; b41-14 20.10; s1 21.10" face \
    "; s21 21.10" face "; s22 21.10" face
    GIVEN(BLOCKS(" reduced"));
    EXPECT(staff_plays(), "recombine s1 s21 s22 g6 reduced;");
    GIVEN(BLOCKS(""));
    EXPECT(staff_plays(), "");
}

TEST(it_takes_replacements_and_hands_out_markers)
{
    GIVEN("allied replacement; turn=2; b41-14 20.10 reduced");
    EXPECT(staff_plays(), "replace b41-14;");
    GIVEN("scenario british-prepare; allied movement; b41-14 20.10; g1 40.20");
    EXPECT(next_order(ALLIES), "mark b41-14");
}

/* Whole phases and matches. */

TEST(an_officer_orders_only_his_own_corps)
{
    struct authority authority;
    GIVEN(BUTLER "german movement; g33 47.13; g211 52.13; ghqgayl 53.13");
    SPEAK_AS(GERMANS, "gayl");
    table_authority(drill_table(), (struct sender){ GERMAN, "german-gayl" }, &authority);
    for (struct reading order; strcmp((order = order_under(GERMANS, &authority)).text, "end") != 0;)
        ALLOWED(GERMANS, order.text);
    AT("g33", "47.13");
    ck_assert_int_gt(apart("g211", "52.13"), 0);
}

TEST_ROUNDS(it_plays_a_scenario_to_its_end_with_legal_orders_and_no_overstack, 2)
{
    IN_SCENARIO(round ? "scenario hindenburg-line" : "scenario butlers-defense");
    while (*drill_waiting().text) {
        struct reading order = next_order(side_awaited());
        if (strstr(drill_waiting().text, "movement"))
            ck_assert_str_ne(order.text, "end anyway");
        ALLOWED(side_awaited(), order.text);
    }
    SEES(PUBLIC, "status", "over");
}
