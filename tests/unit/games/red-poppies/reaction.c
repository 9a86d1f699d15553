/* reaction.c: the three windows, and paths that run through them (6.3, P22-P29). */
#include "tests/unit/games/red-poppies/fixture.h"

TEST(example_5_rule_6_32_6_34_a_machine_gun_fires_at_each_point)
{
    GIVEN("trenches E05; ci1 regular E06; am1 mg E03 dispersed");
    ALLOWED(CENTRAL, "move ci1 E05 in");
    NETS(ALLIED, "fire am1", "+3");
    DICE("1 4");
    ALLOWED(ALLIED, "fire am1");
    UNITS("am1 E03 dispersed; ci1 E05 in-trench moving");
    NETS(ALLIED, "fire am1 E05", "+0");
    DICE("4 4");
    ALLOWED(ALLIED, "fire am1");
    UNITS("am1 E03 dispersed spent; ci1 E05 spent in-trench");
}

TEST(example_7_p24_wire_leaves_a_unit_moving_until_it_fails)
{
    GIVEN("wire E06/E05; ci1 regular E06; ai1 regular E04 dispersed; ai2 regular D04 dispersed");
    ALLOWED(CENTRAL, "move ci1 E05");
    UNITS("ci1 E05 dispersed spent moving");
    DICE("2 4");
    ALLOWED(ALLIED, "fire ai1");
    TOLD(PUBLIC, "= 8 against cohesion 7: dispersed and spent");
    REFUSED(ALLIED, "fire ai1", "6.35");
    DICE("4 5");
    ALLOWED(ALLIED, "fire ai2");
    TOLD(PUBLIC, "= 10 against cohesion 7");
    UNITS("ci1 E05 dispersed spent; ai1 E04 dispersed spent; ai2 D04 dispersed spent");
}

TEST(p22_p28_deploying_digging_passing_and_leaving_open_no_window)
{
    GIVEN("ci1 regular E11; ci2 regular E11; ci3 regular D11; am1 mg E08 dispersed");
    ALLOWED(CENTRAL, "deploy ci1; dig ci2; move ci3 exit; end");
    WAITING("allied command");
    UNITS("ci3 exited");
}

TEST(p22_the_last_point_and_the_road_bonus_open_windows)
{
    GIVEN("roads E01-E11; ci1 regular E10; ai1 regular E03 dispersed");
    ALLOWED(CENTRAL, "move ci1 E06");
    UNITS("ci1 E06 moving");
    WAITING("allied move-fire");
}

TEST(p23_p28_a_window_is_for_those_with_a_legal_shot)
{
    GIVEN("ci1 regular E06; ai1 regular E04; ai2 regular D04 spent; ai3 regular E03;"
          "ag1 field-gun F04; ar1 reserve A05; ai4 regular G05; ce1 elite G05; am1 mg C05");
    ALLOWED(CENTRAL, "move ci1 E05");
    OFFERS(ALLIED, "fire", "ai1 am1");
    REFUSED(ALLIED, "fire ai2; fire ai1 G05", "6.31");
    REFUSED(ALLIED, "fire ar1", "6.031");
    REFUSED(ALLIED, "fire ai4", "6.01");
    REFUSED(CENTRAL, "end; move ce1 G06", "4.21");
}

TEST(p23_the_shot_must_be_at_a_unit_that_paid)
{
    GIVEN("ct1 male-tank E06; ci1 regular E05; ai1 regular E04; ag1 field-gun D04 dispersed");
    ALLOWED(CENTRAL, "move ct1 E05");
    REFUSED(ALLIED, "fire ai1; fire ag1 E05", "P23");
    NETS(ALLIED, "fire ag1", "+4");
    GIVEN("ct1 male-tank E05; ci1 regular E06; ag1 field-gun D04 dispersed");
    ALLOWED(CENTRAL, "move ci1 E05");
    REFUSED(ALLIED, "fire ag1 ct1", "P23");
}

TEST(p24_the_window_closes_when_the_movers_are_dead)
{
    GIVEN("ci1 regular E06; ci2 regular E05 spent; ai1 regular E04; ai2 regular D04");
    ALLOWED(CENTRAL, "move ci1 E05");
    DICE("6 5 1 2");
    ALLOWED(ALLIED, "fire ai1");
    UNITS("ci1 eliminated; ai2 D04");
    WAITING("allied command");
}

TEST(rule_6_11_p24_a_window_outlasts_a_firer_who_falls_to_a_friends_shot)
{
    GIVEN("ci1 regular E06; ai1 regular E05; ai2 regular E04; ai3 regular D04");
    ALLOWED(CENTRAL, "move ci1 E05");
    DICE("1 2 6 5 1 2");
    ALLOWED(ALLIED, "fire ai1; fire ai2");
    UNITS("ai1 eliminated");
    OFFERS(ALLIED, "fire", "ai3");
}

TEST(rule_6_35_p25_only_a_movers_doubles_spend_a_machine_gun)
{
    GIVEN("ci1 regular E06; ce1 elite E05; am1 mg E03 dispersed; am2 mg D03 dispersed");
    ALLOWED(CENTRAL, "move ci1 E05");
    DICE("2 4 1 1");
    ALLOWED(ALLIED, "fire am1");
    UNITS("am1 E03 dispersed; ci1 E05 dispersed spent");
    REFUSED(ALLIED, "fire am1", "6.35");
    DICE("1 2 1 2");
    ALLOWED(ALLIED, "fire am2");
    UNITS("am2 D03 dispersed spent");
}

TEST(p25_a_machine_guns_anti_tank_fire_leaves_it_unspent_too)
{
    GIVEN("ct1 male-tank E06; am1 late-mg E04 dispersed");
    ALLOWED(CENTRAL, "move ct1 E05");
    DICE("1 2");
    ALLOWED(ALLIED, "fire am1 ct1");
    UNITS("am1 E04 dispersed");
}

TEST(example_6_p26_a_shot_listed_blind_follows_the_melee)
{
    GIVEN("ci1 regular E05; ai1 regular E05 dispersed; am1 mg E03 dispersed");
    ALLOWED(CENTRAL, "melee ci1");
    WAITING("allied melee-fire");
    REFUSED(ALLIED, "fire ai1", "P26");
    DICE("2 3 2 4 1 2 3 4");
    ALLOWED(ALLIED, "fire am1");
    TOLD(PUBLIC, "ci1 checks in melee: roll 5, +3 ai1 (5.455) = 8 against cohesion 8: it holds");
    TOLD(PUBLIC, "ai1 checks in melee: roll 6, +3 ci1 (5.455) = 9 against cohesion 7: dispersed");
    TOLD(PUBLIC, "(P19) = 4 against cohesion 7: it holds");
    TOLD(PUBLIC, "+1 formed (P19) = 9 against cohesion 8: dispersed");
    UNITS("ci1 E05 dispersed spent; ai1 E05 dispersed spent; am1 E03 dispersed spent");
    NEXT_TURN("6 1");
    REFUSED(CENTRAL, "move ci1 E06", "5.42");
    REFUSED(CENTRAL, "fire ci1 E03", "6.01");
}

TEST(p26_a_shot_at_a_melee_is_weighed_with_no_modifier_for_moving)
{
    /* +2 firepower, -1 range, and +1 against the one that is formed. */
    static const char position[] =
        "ci1 regular E05; ai1 regular E05 dispersed; am1 mg E03 dispersed";
    GIVEN(position);
    ALLOWED(CENTRAL, "melee ci1");
    NETS(ALLIED, "fire am1", "+1 +2");
    GIVEN(position);
    ALLOWED(ALLIED, "standing melee-fire fire friends modifier 3 or friends moving");
    DICE("1 2 1 2");
    ALLOWED(CENTRAL, "melee ci1");
    UNITS("am1 E03 dispersed");
}

TEST(p26_a_listed_shot_lapses_when_the_afv_that_it_names_is_dead)
{
    GIVEN("ci1 regular E05; ct1 male-tank E05; ai1 regular E05; ag1 field-gun E03 dispersed");
    ALLOWED(CENTRAL, "melee ci1 ct1");
    ALLOWED(ALLIED, "fire ag1 ct1");
    DICE("1 2 6 5 1 2");
    ALLOWED(ALLIED, "attack ct1 with ai1");
    UNITS("ct1 eliminated; ci1 E05 spent; ag1 E03 dispersed");
}

TEST(p26_listed_shots_go_in_order_and_lapse_with_the_last_attacker)
{
    GIVEN("ci1 regular E05; ai1 regular E05; am1 mg E03 dispersed; am2 mg D03 dispersed");
    ALLOWED(CENTRAL, "melee ci1");
    ALLOWED(ALLIED, "fire am2");
    ROLLED("");
    DICE("1 2 1 2 1 2 6 5");
    ALLOWED(ALLIED, "fire am1");
    UNITS("ci1 eliminated; am1 E03 dispersed; am2 D03 dispersed spent");
}

TEST(example_8_rule_6_36_p27_a_firefight_is_simultaneous)
{
    GIVEN("ci1 regular E05; ae1 elite E03 dispersed; buildings E03");
    ALLOWED(CENTRAL, "fire ci1 E03");
    ROLLED("");
    WAITING("allied return-fire");
    DICE("6 5 3 4");
    ALLOWED(ALLIED, "fire ae1");
    UNITS("ae1 eliminated; ci1 E05 dispersed spent");
}

TEST(p21_p27_only_the_target_hex_answers_and_each_unit_takes_its_worst_result)
{
    GIVEN("ci1 regular E05; ce1 elite E05; ai1 regular E04; am1 mg E04 dispersed; ai2 regular D04");
    ALLOWED(CENTRAL, "fire ci1 E04");
    REFUSED(ALLIED, "fire ai2", "6.36");
    DICE("3 3 1 2 3 3 6 5 2 3 1 2");
    ALLOWED(ALLIED, "fire am1; fire ai1");
    TOLD(PUBLIC, "roll 5, +2 firepower (6.11), +1 formed (P19) = 8 against cohesion 8");
    UNITS("ai1 E04 dispersed spent; am1 E04 dispersed spent; ci1 E05 dispersed spent;"
          "ce1 eliminated");
}

TEST(p27_a_unit_that_is_not_attacked_may_answer)
{
    GIVEN("cg1 field-gun E05 dispersed; at1 male-tank E04 spent; ai1 regular E04");
    ALLOWED(CENTRAL, "fire cg1 at1");
    OFFERS(ALLIED, "fire", "ai1");
}

TEST(p28_a_declined_window_costs_nothing_and_the_next_has_its_own_number)
{
    GIVEN("ci1 regular E07; ai1 regular E03");
    ALLOWED(CENTRAL, "move ci1 E05");
    int64_t first = table_decision(drill_table(), ALLIED);
    ALLOWED(ALLIED, "end");
    UNITS("ai1 E03; ci1 E05 moving");
    WAITING("allied move-fire");
    ck_assert_int_gt(table_decision(drill_table(), ALLIED), first);
}

TEST(p29_a_path_halts_when_a_stack_loses_a_unit)
{
    GIVEN("ci1 regular E07; ci2 regular E07; ai1 regular E04");
    ALLOWED(CENTRAL, "move ci1 ci2 E06 E05");
    DICE("3 4 1 2");
    ALLOWED(ALLIED, "fire ai1");
    WAITING("central halt");
    REFUSED(CENTRAL, "undo", "P29");
    ALLOWED(CENTRAL, "go");
    UNITS("ci1 E06 dispersed spent; ci2 E05 spent");
}

TEST(p29_the_survivor_may_go_on_past_the_end_of_the_path)
{
    GIVEN("ci1 regular E07; ci2 regular E07; ai1 regular E04");
    ALLOWED(CENTRAL, "move ci1 ci2 E06");
    DICE("3 4 1 2");
    ALLOWED(ALLIED, "fire ai1");
    PREVIEWS(CENTRAL, "auto", "order", "end");
    ALLOWED(CENTRAL, "move ci2 D06");
    UNITS("ci2 D06 spent");
}

TEST(p29_by_default_the_survivor_goes_on_but_starts_no_melee)
{
    GIVEN("ci1 regular E06; ci2 regular E06; ai1 regular E04");
    ALLOWED(CENTRAL, "standing halt auto; move ci1 ci2 E05 E04 melee");
    DICE("3 3 1 2");
    ALLOWED(ALLIED, "fire ai1");
    ROLLED("3 3 1 2");
    UNITS("ci2 E04 spent");
    GIVEN("ci1 regular E06; ci2 regular E06; ai1 regular E04");
    ALLOWED(CENTRAL, "standing halt stop; move ci1 ci2 E05 E04 melee");
    DICE("3 3 1 2");
    ALLOWED(ALLIED, "fire ai1");
    UNITS("ci2 E05 spent");
}

TEST(p29_a_wary_mover_halts_after_a_shot_and_may_turn_aside)
{
    GIVEN("ci1 regular E08; ai1 regular E04");
    ALLOWED(CENTRAL, "standing all auto; move ci1 E07 E06 E05 wary");
    ALLOWED(ALLIED, "end");
    DICE("1 2");
    ALLOWED(ALLIED, "fire ai1");
    WAITING("central halt");
    REFUSED(CENTRAL, "move ci1 E08", "5.41");
    ALLOWED(CENTRAL, "move ci1 D06");
    UNITS("ci1 D06 spent");
}

TEST(p29_an_open_window_and_its_path_survive_a_restart)
{
    struct step step;
    struct verdict why;
    struct company company = { .seat_count = 2, .started = true };
    company.seats[0] = (struct seat){ "allied", "commander", 0 };
    company.seats[1] = (struct seat){ "central", "commander", 1 };
    GIVEN("ci1 regular E08; ai1 regular E03");
    ALLOWED(CENTRAL, "move ci1 E07 F07 F08");
    json_t *snapshot = table_snapshot(drill_table());
    struct table *table =
        table_restore(table_setting(drill_table()), &company, snapshot, NULL, 0, &step, &why);
    step_release(&step);
    ck_assert_int_eq(table_decision(table, ALLIED), table_decision(drill_table(), ALLIED));
    ck_assert(table_order(table, ALLIED, "end", &step, &why));
    EXPECT(drill_read(step.diffs[PUBLIC].patch, "pieces.ci1.at"), "F08");
    step_release(&step);
    table_free(table);
    json_decref(snapshot);
}
