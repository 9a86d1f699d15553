/* staff.c: how the `staff` player behaves in small positions, and in whole matches. */
#include "tests/unit/games/red-poppies/atlas.h"
#include "tests/unit/games/red-poppies/fixture.h"

#include "bot/player.h"
#include "games/red-poppies/fire.h"
#include "games/red-poppies/staff.h"
#include "tests/unit/support/staff_trial.h"

#include <stdlib.h>
#include <string.h>

#define GOAL(hexes) "no spares; victory {'control': [{'hexes': '" hexes "'}]};"
#define HOWITZERS "central {'batteries': {'ca1': {'firepower': 5, 'mode': 'aircraft'}}};"
#define STAFF(side) order_of(LEVEL_STAFF, side, NULL, &(struct rng){ 1 })

static struct reading order_of(enum level level, enum audience side,
                               const struct authority *authority, struct rng *rng)
{
    struct reading order;
    void *known = table_known(drill_table(), side);
    player_choose(level,
                  &(struct scene){ table_setting(drill_table()), known, (side_id)side, authority },
                  rng, order.text);
    free(known);
    return order;
}

static enum audience side_asked(void)
{
    return table_decision(drill_table(), ALLIED) ? ALLIED : CENTRAL;
}

/* Gives the staff's command, and returns the first action under it. */
static struct reading first_action(enum audience side)
{
    ALLOWED(side, STAFF(side).text);
    return STAFF(side);
}

/* To the end of that turn. The side that does not think gives every default. */
static void play_through(int turn, enum audience thinker)
{
    while (table_status(drill_table()) == STATUS_PLAYING && table_turn(drill_table()) <= turn)
        ALLOWED(side_asked(), side_asked() == thinker ? STAFF(thinker).text : "auto");
}

/* Objectives. */

TEST(it_commands_a_whole_mass_and_takes_its_objectives)
{
    GIVEN(GOAL("D03, F03") "streams 6/7; ci1 regular E10; ci2 regular D10; ci3 regular F10;"
                           "at1 mortar A01");
    PREVIEWS(CENTRAL, STAFF(CENTRAL).text, "text", "Commands ci1, ci2 and ci3.");
    play_through(RP_MAX_TURNS, CENTRAL);
    WINNER("central");
}

TEST(p2_it_commands_twelve_of_a_larger_mass)
{
    GIVEN("ci1 regular A10; ci2 regular I10; ci3 regular B10; ci4 regular H10; ci5 regular C10;"
          "ci6 regular G10; ci7 regular D10; ci8 regular F10; ci9 regular A10; ci10 regular I10;"
          "ci11 regular B10; ci12 regular H10; ci13 regular E10");
    const struct reading order = STAFF(CENTRAL);
    int named = 0;
    for (const char *rest = order.text; (rest = strstr(rest, " c")); rest++)
        named++;
    ck_assert_int_eq(named, RP_MASS_LIMIT);
    ALLOWED(CENTRAL, order.text);
}

TEST(it_brings_on_reinforcements_and_leaves_by_the_exit)
{
    GIVEN("victory {'control': null, 'exit': {'by': 'north D01-F01', 'count': 3}}; central "
          "{'detachments': {'column': {'turn': 1, 'enter': 'south', 'units': {'cc1': 'cavalry',"
          " 'cc2': 'cavalry', 'cc3': 'cavalry'}}}}");
    play_through(RP_MAX_TURNS, CENTRAL);
    WINNER("central");
}

TEST(it_brings_a_gun_on_limbered)
{
    GIVEN(GOAL("E01") "at1 mortar A01; central {'detachments': {'guns': {'turn': 1,"
                      " 'enter': 'south', 'units': {'cg1': 'field-gun dispersed'}}}}");
    CONTAINS(first_action(CENTRAL), "move cg1 formed");
}

TEST(it_takes_back_a_lost_objective)
{
    GIVEN("victory {'control': [{'hexes': 'E05'}]}; ai1 regular E01;"
          "state {'hexes': {'E05': 'central'}}");
    play_through(RP_MAX_TURNS, ALLIED);
    WINNER("allied");
}

TEST(it_garrisons_an_objective_in_the_enemys_path_and_stays_there)
{
    GIVEN(GOAL("E04") "ai1 regular E02; ci1 regular E11; ci2 regular D11");
    for (int turn = 1; turn <= 3; turn++) {
        play_through(turn, ALLIED);
        SEES(PUBLIC, "pieces.ai1.at", "E04");
    }
}

TEST_ROUNDS(it_does_not_shuffle_to_and_fro, SIDE_COUNT)
{
    drill_open(__LINE__, json_pack("{s:s, s:s}", "game", "red-poppies", "scenario", "gorlice"));
    DOES_NOT_SHUFFLE((enum audience)round, 6);
}

TEST(it_runs_any_risk_for_an_objective_with_its_last_command)
{
    GIVEN(GOAL("E02") "turn 6; couplets 1; ci1 regular E05; am1 mg C03 dispersed");
    const struct reading order = first_action(CENTRAL);
    CONTAINS(order, "move ci1");
    CONTAINS(order, "E02");
}

/* Fire and movement. */

TEST(it_fires_on_a_machine_gun_and_crosses_once_it_is_silent)
{
    GIVEN(GOAL("E02") "ce1 elite E07; ce2 elite D07; ce3 elite F07; am1 mg E04 dispersed");
    CONTAINS(first_action(CENTRAL), "fire ce");
    DICE("4 4");
    ALLOWED(CENTRAL, STAFF(CENTRAL).text);
    ALLOWED(ALLIED, "end");
    UNITS("am1 E04 dispersed spent");
    CONTAINS(STAFF(CENTRAL), "move ce");
}

TEST(it_gives_its_guns_a_command_before_the_infantry_cross)
{
    GIVEN(GOAL("E02") "ci1 reserve E08; ci2 reserve E08; cg1 field-gun H06 dispersed;"
                      "am1 mg E04 dispersed");
    EXPECT(first_action(CENTRAL), "fire cg1 E04");
}

TEST_ROUNDS(it_ends_a_move_in_the_cover_that_is_to_hand, 2)
{
    GIVEN(round ? GOAL("H02") "craters F06; ci1 regular E09; ag1 field-gun H02 dispersed spent"
                : GOAL("H02") "craters G07; ci1 regular E09; ag1 field-gun H02 dispersed spent");
    ALLOWED(CENTRAL, first_action(CENTRAL).text);
    SEES(PUBLIC, "pieces.ci1.at", round ? "F06" : "G07");
}

TEST(it_goes_down_into_a_trench_under_fire)
{
    GIVEN(GOAL("E02") "active allied; first allied; trenches E02; ai1 regular E02;"
                      "cg1 field-gun E09 dispersed spent");
    EXPECT(first_action(ALLIED), "move ai1 in");
}

TEST(it_makes_for_a_breach)
{
    GIVEN(GOAL("E02") "wire 5/6; state {'wires': {'F05/F06': true}}; ci1 regular E07;"
                      "at1 mortar A01");
    CONTAINS(first_action(CENTRAL), "F06 F05");
}

TEST(a_tank_goes_straight_through_wire)
{
    GIVEN(GOAL("E02") "wire 5/6; state {'wires': {'G05/G06': true}}; ct1 male-tank E06;"
                      "at1 mortar A01");
    EXPECT(first_action(CENTRAL), "move ct1 E05 E04");
}

TEST(it_follows_a_creeping_barrage_and_is_never_under_it)
{
    GIVEN(GOAL("E01") "central {'barrage': {'turn': 1, 'hexes': '7-8', 'toward': 'north'}};"
                      "cc1 cavalry E10; at1 mortar A11");
    play_through(RP_MAX_TURNS, CENTRAL);
    WINNER("central");
}

TEST(it_takes_shelter_from_the_next_barrage)
{
    GIVEN(GOAL("E05") "central {'barrage': {'turn': 1, 'hexes': '7-8', 'toward': 'north'}};"
                      "buildings D05; ai1 regular E05; ct1 mortar I11");
    play_through(1, ALLIED);
    SEES(PUBLIC, "pieces.ai1.at", "D05");
}

TEST(it_unlimbers_a_gun_that_has_a_target)
{
    GIVEN(GOAL("E02") "active allied; first allied; ag1 field-gun E02; ci1 regular E08 spent");
    EXPECT(first_action(ALLIED), "deploy ag1");
}

TEST(it_digs_in_on_an_open_objective)
{
    GIVEN(GOAL("E02") "active allied; first allied; ai1 regular E02 dispersed;"
                      "cg1 field-gun E09 dispersed spent");
    EXPECT(first_action(ALLIED), "dig ai1");
}

TEST(it_forms_up_for_a_long_ride)
{
    GIVEN(GOAL("E01") "cc1 cavalry E11 dispersed; at1 mortar A01");
    EXPECT(first_action(CENTRAL), "deploy cc1");
}

TEST(it_fires_on_a_tank_with_a_gun_that_can_harm_it)
{
    GIVEN(GOAL("E02") "active allied; first allied; ag1 field-gun E02 dispersed;"
                      "ai1 regular E02; ct1 male-tank E06 spent");
    EXPECT(first_action(ALLIED), "fire ag1 ct1");
}

/* Melee. */

TEST(it_storms_a_trench_two_to_one)
{
    GIVEN(GOAL("E02") "trenches E02; ci1 regular E03; ci2 regular E03; ai1 regular E02 in spent");
    EXPECT(first_action(CENTRAL), "move ci1 ci2 E02 in melee");
}

TEST(it_starts_no_melee_at_long_odds)
{
    GIVEN(GOAL("E01") "cc1 cavalry E07; as1 stosstruppen E06 spent; as2 stosstruppen E06 spent");
    const struct reading order = first_action(CENTRAL);
    CONTAINS(order, "move cc1");
    ck_assert_msg(!strstr(order.text, "E06"), "%s", order.text);
}

TEST(it_puts_both_attacks_on_the_machine_gun)
{
    GIVEN("ci1 regular E05; ci2 regular E05; ar1 reserve E05; am1 mg E05");
    ALLOWED(CENTRAL, "melee ci1 ci2");
    EXPECT(STAFF(CENTRAL), "attack am1 with ci1");
    ALLOWED(CENTRAL, "attack am1 with ci1");
    EXPECT(STAFF(CENTRAL), "attack am1 with ci2");
}

/* Reaction. */

TEST(a_machine_gun_fires_at_long_range_and_infantry_waits_for_a_shot_in_the_open)
{
    GIVEN(GOAL("E02") "couplets 1; first allied; am1 mg D02 dispersed; ai1 regular E02;"
                      "craters E06 E05; ci1 regular E07");
    ALLOWED(CENTRAL, "move ci1 E06 E05 E04");
    EXPECT(STAFF(ALLIED), "fire am1 E06");
    DICE("1 2");
    ALLOWED(ALLIED, "fire am1");
    EXPECT(STAFF(ALLIED), "end");
    ALLOWED(ALLIED, "end; end");
    DICE("1 2");
    ALLOWED(ALLIED, "fire am1");
    EXPECT(STAFF(ALLIED), "fire ai1 E04");
}

TEST(it_does_not_fire_on_a_hex_where_it_has_more_to_lose)
{
    GIVEN(GOAL("E02") "ag1 field-gun E01 dispersed; ae1 elite E02; ae2 elite E02;"
                      "cr1 reserve E03 dispersed; cr2 reserve A11; cr3 reserve A11");
    ALLOWED(CENTRAL, "move cr1 E02");
    ALLOWED(ALLIED, "hold ae1 ae2");
    EXPECT(STAFF(ALLIED), "end");
}

TEST(the_survivor_of_a_stack_goes_on_to_the_objective)
{
    GIVEN(GOAL("E02") "ci1 regular E05; ci2 regular E05; ai1 regular C04");
    ALLOWED(CENTRAL, "move ci1 ci2 E04 E03");
    DICE("6 6 1 2");
    ALLOWED(ALLIED, "fire ai1");
    WAITING("central halt");
    EXPECT(STAFF(CENTRAL), "move ci2 E03 E02");
}

/* Artillery. */

TEST(it_calls_its_artillery_on_the_enemy)
{
    GIVEN(GOAL("E05") HOWITZERS "ci1 regular I11 spent; ai1 regular E05");
    EXPECT(STAFF(CENTRAL), "call ca1 E05 shell");
}

TEST(it_calls_no_fire_that_would_come_after_the_end)
{
    GIVEN(GOAL("E05") HOWITZERS "turn 6; ci1 regular I11 spent; ai1 regular E05");
    EXPECT(STAFF(CENTRAL), "end");
}

TEST(it_cancels_fire_that_would_fall_on_its_own_men)
{
    GIVEN(GOAL("E05") HOWITZERS
          "ci1 regular E05 spent; at1 mortar A01;"
          "state {'batteries': {'ca1': {'cross_hair': 'E05', 'ready_on': 1}}}");
    EXPECT(STAFF(CENTRAL), "cancel ca1");
}

TEST(it_lays_smoke_in_front_of_a_machine_gun)
{
    GIVEN(GOAL("E02") "central {'batteries': {'ca1': {'firepower': 4, 'mode': 'aircraft',"
                      " 'only': 'smoke'}}}; ci1 regular E07 spent; am1 mg E02 dispersed");
    EXPECT(STAFF(CENTRAL), "call ca1 E03 smoke");
}

TEST(it_sends_a_runner_when_the_telephone_is_cut)
{
    GIVEN(GOAL("E05") "scenario {'turns': 12}; central {'bombardment': {'type': 'paralyzing'},"
                      " 'batteries': {'ca1': {'firepower': 5, 'mode': 'telephone'}}};"
                      "ci1 regular E11; ai1 regular E05;"
                      "state {'batteries': {'ca1': {'cross_hair': 'E05', 'ready_on': 1}}}");
    ALLOWED(CENTRAL, "end");
    PREVIEWS(CENTRAL, STAFF(CENTRAL).text, "order", "runner");
}

TEST(the_gunner_breaches_the_wire_on_his_way_and_his_target_far_from_it)
{
    AT_SET_UP(GOAL("H01") "wire 2/3; buildings A01; ai1 regular A01; ci1 regular H10;"
                          "central {'bombardment': {'type': 'pulverizing'}}");
    DICE("1");
    ALLOWED(ALLIED, "auto");
    ALLOWED(CENTRAL, "auto");
    CONTAINS(STAFF(ALLIED), "breach A0");
    ALLOWED(ALLIED, STAFF(ALLIED).text);
    CONTAINS(STAFF(CENTRAL), "H0");
}

/* Teams, odds and whole matches. */

TEST(p46_an_officer_orders_only_his_own_units)
{
    GIVEN(GOAL("E01") "ci1 regular E10; ci2 regular E10; at1 mortar A01; scenario {'formations':"
                      " {'central': {'left': {'title': 'Left', 'pieces': ['ci1']},"
                      " 'right': {'title': 'Right', 'pieces': ['ci2']}}}}");
    struct authority authority;
    ALLOWED(CENTRAL, "command E10");
    SPEAK_AS(CENTRAL, "right");
    table_authority(drill_table(), (struct sender){ RP_CENTRAL, "central-right" }, &authority);
    const struct reading order = order_of(LEVEL_STAFF, CENTRAL, &authority, &(struct rng){ 1 });
    CONTAINS(order, "move ci2 ");
    ALLOWED(CENTRAL, order.text);
}

static int assert_odds_of_shots_by(const struct rp_appraisal *a, piece_id firer)
{
    int shots = 0;
    RP_EACH_UNIT (target, rp_front_against(a, firer)->on_map) {
        const struct rp_shot shot = rp_shot_at(a->p, firer, target);
        if (!rp_may_shoot(a->p, shot, NULL))
            continue;
        const struct rp_check check = rp_shot_check(a->p, shot, target);
        const struct rp_chances exact = rp_chances_of(a->p, &check);
        const struct rp_odds odds = rp_odds_under(a, firer, target, rp_post_of(a, target));
        ck_assert_double_eq_tol(odds.dies * RP_WAYS, exact.destroyed, 1e-9);
        ck_assert_double_eq_tol(odds.fails * RP_WAYS, exact.fails, 1e-9);
        shots++;
    }
    return shots;
}

TEST_ROUNDS(p19_its_quick_odds_are_the_referees, 2)
{
    char position[MESSAGE_SIZE * 2];
    text_format(
        position, sizeof position,
        "trenches E03; craters D04; grain E05; ai1 regular E03 in; am1 late-mg D04 dispersed;"
        "at1 male-tank F04; ag1 howitzer E04 dispersed; ci1 elite E04; ce1 elite E06;"
        "ct1 mortar F05 dispersed; cg1 field-gun D06 dispersed; cv1 armored-car D05%s",
        round ? "; darkness 1" : "");
    GIVEN(position);
    void *known = table_known(drill_table(), CENTRAL);
    struct rp_appraisal *a =
        rp_appraise(&(struct scene){ table_setting(drill_table()), known, RP_CENTRAL });
    int shots = 0;
    RP_EACH_UNIT (unit, a->fronts[RP_ALLIED].on_map | a->fronts[RP_CENTRAL].on_map)
        shots += assert_odds_of_shots_by(a, unit);
    ck_assert_int_ge(shots, 12);
    free(a);
    free(known);
}

TEST_ROUNDS(it_plays_both_sides_of_each_scenario_legally_and_with_reasons, RP_SCENARIOS)
{
    drill_open(__LINE__,
               json_pack("{s:s, s:s}", "game", "red-poppies", "scenario", rp_scenario_ids[round]));
    staff_plays_out();
    SEES(PUBLIC, "status", "over");
}

TEST_ROUNDS(it_beats_the_random_player_from_either_side, SIDE_COUNT)
{
    struct rng rng = { 1 };
    drill_open(__LINE__, json_pack("{s:s, s:s}", "game", "red-poppies", "scenario", "caporetto"));
    while (table_status(drill_table()) == STATUS_PLAYING) {
        enum level level = (int)side_asked() == round ? LEVEL_STAFF : LEVEL_RANDOM;
        ALLOWED(side_asked(), order_of(level, side_asked(), NULL, &rng).text);
    }
    WINNER(round ? "central" : "allied");
}
