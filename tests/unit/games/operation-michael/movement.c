/* movement.c: zones of control, moves, stacking, overruns and exploitation. */
#include "tests/unit/games/operation-michael/fixture.h"

TEST(rule_s2_0_only_units_with_an_attack_strength_and_in_good_order_have_a_zone)
{
    GIVEN("german movement; g1 20.12; b41-14 20.10");
    COSTS(GERMANS, "move g1 20.11", "3");
    GIVEN("german movement; g1 20.12; bhq3 20.10; ba3h 20.10; b41-14 20.10 disorganized;"
          "b42-14 20.10 gas=1");
    COSTS(GERMANS, "move g1 20.11", "1");
    SEES(GERMANS, "pieces/b41-14/marks", "disorganized no-zoc");
}

TEST(rule_s2_1_a_zone_costs_two_to_enter_once_stops_nobody_and_friends_do_not_cancel_it)
{
    GIVEN("german movement; g1 20.12; g25 20.11; b41-14 20.10; b42-14 21.11");
    COSTS(GERMANS, "move g1 20.11", "3");
    COSTS(GERMANS, "move g1 20.11 19.11", "6");
    COSTS(GERMANS, "move g25 20.12", "1");
}

TEST(rule_s3_1_a_unit_moves_up_to_its_allowance_by_the_cheapest_way)
{
    GIVEN("german movement; g1 20.10; g187 22.10; 20.11 woods");
    COSTS(GERMANS, "move g1 20.12", "3");
    REFUSED(GERMANS, "move g1 20.03; move g187 22.04", "S3.1");
    ALLOWED(GERMANS, "move g1 20.04; move g187 22.05");
    REFUSED(GERMANS, "move g187 22.04", "S3.1");
    REFUSED(ALLIES, "move g1 20.05", "M1");
}

TEST(rule_s3_1_one_hex_is_always_allowed_but_only_as_the_whole_move)
{
    GIVEN("german movement; ga8 20.10; ga3 22.10; 20.11 woods; 22.12 woods");
    ALLOWED(GERMANS, "move ga8 20.11; move ga3 22.11");
    REFUSED(GERMANS, "move ga3 22.12; move ga8 20.12", "S3.1");
}

TEST(rule_s3_1_a_stack_drops_units_off_and_picks_none_up)
{
    GIVEN("allied movement; b41-14 20.10; b42-14 20.10; b43-14 20.11");
    ALLOWED(ALLIES, "move 20.10 20.11");
    REFUSED(ALLIES, "move b41-14 b43-14 20.12", "S3.1");
    ALLOWED(ALLIES, "move b41-14 20.13");
    STANDING("b41-14 20.13 3-3-5 moved; b42-14 20.11 3-3-5 moved; b43-14 20.11 3-3-5");
    SEES(ALLIES, "pieces/b41-14/left", "2");
    REFUSED(ALLIES, "move b42-14 20.12", "S3.1");
}

TEST(rule_s3_2_hex_and_hexside_add_up_and_a_road_replaces_both_but_not_the_zone)
{
    GIVEN("german movement; g1 01.35; 01.34 woods; 02.34 woods; 02.35 woods; 01.35|01.34 stream;"
          "01.35|02.34 river; 01.35|02.35 river");
    COSTS(GERMANS, "move g1 01.34", "3");
    COSTS(GERMANS, "move g1 02.35", "4");
    GIVEN("german movement; g1 20.10; 20.11 woods; 20.10|20.11 river road; 20.11|20.12 road;"
          "b41-14 20.13");
    COSTS(GERMANS, "move g1 20.11", "1/2");
    COSTS(GERMANS, "move g1 20.12", "3");
}

TEST(rule_s3_3_and_m42_no_move_enters_the_enemy_or_leaves_the_frame)
{
    GIVEN("scenario flesquieres; german movement; g20 27.26; b16-6 28.26");
    REFUSED(GERMANS, "move g20 28.26; move g20 26.26", "S3.3");
}

TEST(m51_guns_outside_the_frame_fire_stay_in_supply_and_only_come_nearer)
{
    IN_SCENARIO("scenario french-flank; german movement");
    OFFERS(GERMANS, "move 46.09", "45.09 45.10");
    GIVEN("scenario french-flank; german barrage; ga25 46.09; f1 42.08");
    ALLOWED(GERMANS, "gas 42.08 ga25");
    UNTIL("allied replacement");
    STANDING("ga25 46.09 6-7-1 no-zoc");
    GIVEN("scenario french-flank; allied barrage; ga22 46.09; ba18h 43.09");
    REFUSED(ALLIES, "barrage 46.09 ba18h", "M51");
}

TEST(m2_the_limit_of_four_is_warned_of_and_enforced_when_a_phase_ends)
{
    GIVEN("german movement; g1 20.10 reduced; ghq14 20.10; ga1 20.11; g25 20.09");
    ALLOWED(GERMANS, "move g25 20.10 20.12; move ga1 20.10");
    REFUSED(GERMANS, "end", "S4.0");
    PREVIEWS(GERMANS, "end anyway", "warnings.rule", "S4.0");
    ALLOWED(GERMANS, "end anyway");
    WAITING("german overstack");
    REFUSED(GERMANS, "lose g25", "S4.0");
    PREVIEWS(GERMANS, "auto", "order", "lose ga1");
    ALLOWED(GERMANS, "lose g1");
    STANDING("g1 11-9-6 eliminated; ga1 20.10 3-4-3 no-zoc");
}

TEST(m3_any_unit_takes_a_hex_even_in_passing_and_a_zone_takes_none)
{
    GIVEN("german movement; ghq14 19.18; g1 31.09");
    HELD_BY("19.20", "allied");
    ALLOWED(GERMANS, "move ghq14 19.20 19.21; end");
    HELD_BY("19.20", "german");
    HELD_BY("31.08", "allied");
}

TEST(m4_and_example_10_a_mixed_hex_has_its_dearest_cost_and_one_multiplier)
{
    GIVEN("german movement; g1 20.12; g25 22.12; b41-14 20.10; 20.10 devastated-town "
          "allied-single-trench; 22.11 devastated-town allied-single-trench;"
          "22.13 devastated-town allied-single-trench; 22.12|22.13 road");
    COSTS(GERMANS, "move g25 22.11", "2");
    COSTS(GERMANS, "move g25 22.13", "1/2");
    WEIGHS(GERMANS, "overrun g1 20.10", "11 against 6");
}

TEST(m4_a_multiple_trench_triples_only_the_side_that_dug_it)
{
    GIVEN("german combat; g1 20.11; ghq14 20.12; f1 20.10; f10 21.11; 20.10 allied-multiple-trench;"
          "21.11 german-multiple-trench");
    WEIGHS(GERMANS, "attack 20.10 g1", "11 against 36");
    WEIGHS(GERMANS, "attack 21.11 g1", "11 against 24");
}

TEST(example_8_and_m29_sturmblocks_overrun_for_less)
{
    GIVEN("german movement; s1 12.10; s2 12.10; g1 13.10; g25 12.09; b41-14 09.10; ghq14 13.11");
    COSTS(GERMANS, "overrun g25 09.10", "6");
    REFUSED(GERMANS, "overrun g1 09.10", "S6.1");
    COSTS(GERMANS, "overrun 12.10 09.10", "3");
    ODDS(GERMANS, "overrun s1 s2 09.10", "3:1");
    DICE("4 5");
    ALLOWED(GERMANS, "overrun s1 s2 09.10; lose s1");
    STANDING("s1 09.10 2-2-6 reduced moved; s2 09.10 4-3-6 moved; b41-14 3-3-5 eliminated");
    REFUSED(GERMANS, "move s2 08.10", "S3.1");
    UNTIL("german exploitation");
    MARKED("ghq14", "no-zoc");
    ALLOWED(GERMANS, "move s2 08.10");
}

TEST(m29_in_a_mixed_stack_each_unit_pays_its_own_way)
{
    GIVEN("german movement; s1 20.12; g1 20.12; b41-14 20.10");
    ALLOWED(GERMANS, "move 20.12 20.11");
    SEES(GERMANS, "pieces/s1/left", "4");
    SEES(GERMANS, "pieces/g1/left", "3");
}

TEST(rule_s6_1_an_overrun_from_next_door_has_a_cost_and_no_route)
{
    GIVEN("german movement; g1 20.11; bhq3 20.10");
    json_t *preview = table_preview(drill_table(), (side_id)GERMANS, "overrun g1 20.10", NULL);
    EXPECT(drill_read(preview, "cost"), "2");
    ck_assert(!json_object_get(preview, "route"));
    json_decref(preview);
}

TEST(rule_s6_0_units_that_began_in_a_zone_do_not_overrun_even_once_it_is_gone)
{
    GIVEN("german movement; g1 20.11; g25 20.08; g5 24.10; g6 23.09 disorganized; ghq14 24.11;"
          "b41-14 20.10 reduced; bhq3 22.10");
    REFUSED(GERMANS, "overrun g1 20.10", "S6.0");
    REFUSED(GERMANS, "overrun g6 22.10", "1.9a");
    REFUSED(GERMANS, "overrun ghq14 22.10", "M17");
    REFUSED(GERMANS, "overrun g25 g5 20.10", "S6.0");
    DICE("6 6");
    ALLOWED(GERMANS, "overrun g25 20.10");
    AT("g25", "20.10");
    REFUSED(GERMANS, "overrun g1 22.10", "S6.0");
    ALLOWED(GERMANS, "move g1 21.11");
}

TEST(rule_s6_2_the_target_costs_two_at_most_whatever_the_roads_and_is_overrun_once)
{
    GIVEN("german movement; g1 20.11; bhq3 20.10; 20.10 woods; 20.10|20.11 stream road");
    REFUSED(GERMANS, "overrun g1 20.10", "S6.2");
    GIVEN("german movement; g1 20.12; g25 20.08; f1 20.10; f10 22.08; 20.10 woods");
    DICE("4 4");
    ALLOWED(GERMANS, "overrun g1 20.10");
    REFUSED(GERMANS, "overrun g25 20.10", "S6.2");
}

TEST(rule_s4_0_no_overrun_from_an_overstacked_hex_and_bystanders_do_not_share_it)
{
    GIVEN("german movement; g1 20.12; g25 20.11; g5 20.08; ga1 20.09; b41-14 20.10");
    ALLOWED(GERMANS, "move g1 20.11");
    REFUSED(GERMANS, "overrun g1 20.10", "S4.0");
    DICE("1 1");
    ALLOWED(GERMANS, "overrun g5 20.10");
    STANDING("g5 11-9-6 eliminated; ga1 20.09 3-4-3 no-zoc");
}

TEST(m14_an_overrun_needs_no_attack_supply)
{
    GIVEN("german movement; g1 20.12; b41-14 20.10");
    WEIGHS(GERMANS, "overrun g1 20.10", "11 against 3");
}

TEST(rule_s6_1_exploit_capable_units_go_on_after_an_overrun)
{
    GIVEN("german movement; s1 20.12; g1 20.12; b41-14 20.10");
    DICE("5 5");
    ALLOWED(GERMANS, "overrun 20.12 20.10");
    AT("g1", "20.10");
    REFUSED(GERMANS, "advance g1 20.09; advance s1 20.07", "S10.0");
    ALLOWED(GERMANS, "advance s1 20.08");
    WAITING("german movement");
}

TEST(rule_s11_0_and_m28_only_exploit_capable_units_outside_zones_exploit)
{
    GIVEN("german exploitation; s1 20.13; s2 20.11; s3 25.10 disorganized; g1 26.10; b41-14 20.10");
    REFUSED(GERMANS, "move g1 26.11; move s2 20.12", "S11.0");
    REFUSED(GERMANS, "move s3 25.11", "1.9a");
    REFUSED(GERMANS, "attack 20.10 s2", "S11.0");
    COSTS(GERMANS, "overrun s1 20.10", "3");
    ALLOWED(GERMANS, "move s1 20.19");
    GIVEN("allied exploitation; tank-a 20.10; tank-b 21.10 broken; c3-2 22.10");
    OFFERS(ALLIES, "move", "tank-a 20.10");
    GIVEN("scenario british-prepare; allied exploitation; c3-2 22.10; b41-14 23.10");
    OFFERS(ALLIES, "move", "c3-2 22.10");
}

TEST(m61_team_mates_move_at_once_until_an_overrun_ends_every_move_begun)
{
    GIVEN("german movement; g1 20.20; g5 20.12; g6 30.10; b41-14 20.10");
    SPEAK_AS(GERMANS, "14corps");
    ALLOWED(GERMANS, "move g1 20.21");
    SPEAK_AS(GERMANS, "3corps");
    ALLOWED(GERMANS, "move g6 30.11");
    SEES(GERMANS, "pieces/g1/left", "5");
    DICE("6 6");
    ALLOWED(GERMANS, "overrun g5 20.10");
    SEES(GERMANS, "pieces/g1/left", "0");
}

TEST(m62_a_move_can_be_undone_though_it_uncovered_a_unit_but_not_an_overrun)
{
    GIVEN("german movement; g1 20.12; s1 20.12; b41-14 20.10");
    ALLOWED(GERMANS, "move g1 20.14; undo");
    STANDING("g1 20.12 11-9-6");
    DICE("6 6");
    ALLOWED(GERMANS, "overrun g1 20.10");
    REFUSED(GERMANS, "undo", "M62");
}

TEST(m62_and_m3_no_undo_gives_back_a_town_that_a_team_mate_has_since_entered)
{
    GIVEN("german movement; g1 19.19; g5 20.20");
    SPEAK_AS(GERMANS, "14corps");
    ALLOWED(GERMANS, "move g1 19.20 19.21");
    SPEAK_AS(GERMANS, "3corps");
    ALLOWED(GERMANS, "move g5 19.20");
    SPEAK_AS(GERMANS, "14corps");
    REFUSED(GERMANS, "undo", "M62");
    HELD_BY("19.20", "german");
}
