/* movement.c: marching, terrain and control (1.VI-1.IX, T8-T14, F1). Costs are in squares. */
#include "tests/unit/games/tactics-ii/fixture.h"

TEST(example_1_nine_road_steps_leave_two_clear_steps_or_one_of_forest)
{
    GIVEN("road 20-1..20-10; forest 19-10; r1inf 20-1");
    COSTS(RED, "move r1inf 20-10", "3");
    ALLOWED(RED, "move r1inf 20-10");
    SEES(RED, "pieces.r1inf.left", "2");
    COSTS(RED, "move r1inf 22-10", "2");
    COSTS(RED, "move r1inf 19-10", "2");
    REFUSED(RED, "move r1inf 23-10; move r1inf 19-10 18-10", "1.VII");
}

TEST(example_1_a_city_is_crossed_at_road_rate_and_a_friend_is_passed_off_the_road)
{
    GIVEN("r1inf 12-5; road 20-1..20-10; r2inf 20-2; r3inf 20-3");
    COSTS(RED, "move r1inf 12-6 12-7 13-7", "1");
    COSTS(RED, "move r2inf 21-3 20-4", "2");
    COSTS(RED, "move r2inf 20-4", "2");
}

TEST(rule_1_vi_armor_marches_seven_squares_and_all_others_five)
{
    GIVEN("r1arm 33-25");
    ck_assert_uint_eq(drill_offer_count(RED, "move r1arm"), 15 * 15 - 1);

    GIVEN("r1inf 33-25; r1mtn 7-11; r1para 19-11; r1amph 7-41; ric 30-50");
    ck_assert_uint_eq(drill_offer_count(RED, "move r1inf"), 11 * 11 - 1);
    ALLOWED(RED, "move r1mtn 2-11; move r1para 24-11; move r1amph 2-41; move ric 25-50");
    REFUSED(RED, "move r1mtn 1-11; move r1para 25-11; move r1amph 1-41; move ric 24-50", "T8");
}

TEST(t8_a_road_triples_the_allowance)
{
    GIVEN("road 20-1..20-30; r1inf 20-1; road 30-11..30-40; r1arm 30-11");
    COSTS(RED, "move r1inf 20-16", "5");
    COSTS(RED, "move r1arm 30-32", "7");
    REFUSED(RED, "move r1inf 20-17; move r1arm 30-33", "1.VII");
}

TEST(t8_forest_or_a_river_costs_two_and_so_do_both_together)
{
    GIVEN("river 1/10 40/10; forest 20-9 21-11; r1inf 20-10");
    COSTS(RED, "move r1inf 19-10", "1");
    COSTS(RED, "move r1inf 20-9", "2");
    COSTS(RED, "move r1inf 20-11", "2");
    COSTS(RED, "move r1inf 21-11", "2");
    COSTS(RED, "move r1inf 20-9 20-8", "3"); /* leaving forest is a plain step */
}

TEST(t8_only_a_link_or_a_step_within_a_city_is_cheap)
{
    GIVEN("river 1/10 40/10; road 20-8..20-12; road 21-8..21-10; r1inf 20-10; r2inf 19-8;"
          "r3inf 11-6");
    COSTS(RED, "move r1inf 20-11", "1/3"); /* a bridge */
    COSTS(RED, "move r1inf 21-10", "1");   /* roads that merely touch */
    COSTS(RED, "move r1inf 19-10", "1");   /* leaving */
    COSTS(RED, "move r2inf 20-8", "1");    /* joining */
    COSTS(RED, "move r3inf 12-6", "1");
    COSTS(RED, "move r3inf 12-6 13-7", "1 1/3");
}

TEST(t8_spare_thirds_carry_from_road_to_field_but_not_to_the_next_turn)
{
    GIVEN("road 20-1 20-2; road 20-6..20-9; r1inf 20-1; r2inf 33-25");
    ALLOWED(RED, "move r1inf 20-2; move r1inf 20-6; move r2inf 33-26");
    SEES(RED, "pieces.r1inf.left", "2/3");
    OFFERS(RED, "move r1inf", "20-7 20-8");
    NEXT_TURN();
    COSTS(RED, "move r2inf 33-31", "5");
    REFUSED(RED, "move r2inf 33-32", "1.VII");
}

TEST(t8_no_step_overspends_and_there_is_no_minimum_move)
{
    GIVEN("forest 20-15; r1inf 20-10");
    ALLOWED(RED, "move r1inf 20-14");
    REFUSED(RED, "move r1inf 20-15", "1.VII");

    json_t *terms = position_in_play("forest 20-11; r1inf 20-10");
    json_object_set_new(json_object_get(terms, "position"), "counters",
                        json_pack("{s:{s:{s:i}}}", "kinds", "infantry", "allowance", 1));
    drill_open(__LINE__, terms);
    REFUSED(RED, "move r1inf 20-11", "1.VII");
}

TEST(rule_1_viii_forest_bars_armor_mountains_all_but_mountaineers_and_the_sea_everyone)
{
    GIVEN("mountain 20-10; forest 20-11; sea 20-9; beach 22-10; r1arm 19-10; r1inf 19-11;"
          "r1mtn 21-10; r1para 21-11; r1amph 21-9; ric 19-9");
    REFUSED(RED, "move r1arm 20-11", "1.VIII");
    REFUSED(RED,
            "move r1arm 20-10; move r1inf 20-10; move r1para 20-10; move r1amph 20-10;"
            "move ric 20-10",
            "1.VIII");
    REFUSED(RED, "move r1amph 20-9; move r1mtn 20-9", "1.VIII");
    COSTS(RED, "move r1mtn 20-10", "1");
    COSTS(RED, "move r1mtn 20-11", "2");
    COSTS(RED, "move r1para 22-10", "1");
}

TEST(t9_no_unit_enters_an_occupied_square_even_in_passing)
{
    GIVEN("sea 19-1..19-18 21-1..21-18; road 20-1..20-18; r1inf 20-10; r2inf 20-11; b1inf 20-8");
    REFUSED(RED, "move r1inf 20-11; move r1inf 20-11 20-12; move r1inf 20-8", "T9");
    OFFERS(RED, "move r1inf", "20-9");
}

TEST(t9_a_unit_slips_between_two_others_and_moves_in_instalments)
{
    GIVEN("r1inf 20-10; r2inf 20-11; r3inf 21-10");
    COSTS(RED, "move r1inf 21-11", "1");
    ALLOWED(RED, "move r1inf 21-11; move r2inf 20-10; move r1inf 20-11; move r1inf 20-14");
    STANDING("r1inf 20-14; r2inf 20-10");
    SEES(RED, "pieces.r1inf.left", "0");
}

TEST(t10_a_diagonal_crosses_a_river_only_if_both_ways_round_do)
{
    GIVEN("river 15/10 25/10; r1inf 20-10; r2inf 25-10");
    COSTS(RED, "move r1inf 21-11", "2");
    COSTS(RED, "move r2inf 26-11", "1"); /* round its end */

    GIVEN("river 15/10 20/10 20/5; r1inf 20-10; r2inf 21-10");
    COSTS(RED, "move r1inf 21-11", "2"); /* out of the bend */
    COSTS(RED, "move r2inf 20-11", "1"); /* round the outside of it */
}

TEST(t10_a_diagonal_never_uses_a_bridge)
{
    GIVEN("river 15/10 25/10; road 20-10 20-11; r1inf 20-10");
    COSTS(RED, "move r1inf 21-11 22-11", "3");
    COSTS(RED, "move r1inf 20-11 21-11 22-11", "2 1/3");
}

/* Those within two squares of 20-11 on which a parachute division would have to stop. */
static struct reading controlled_squares(void)
{
    struct reading squares = { "" };
    for (int row = 18; row <= 22; row++) {
        for (int column = 9; column <= 13; column++) {
            char order[LIST_ITEM_SIZE];
            text_format(order, sizeof order, "fly r1para %d-%d", row, column);
            if ((row != 20 || column != 11) && *drill_preview(RED, order, "warnings.rule").text)
                text_append(squares.text, sizeof squares.text, "%d-%d ", row, column);
        }
    }
    return squares;
}

TEST(t11_every_unit_controls_its_eight_neighbours_but_not_over_a_river)
{
    const char *all_eight = "19-10 19-11 19-12 20-10 20-12 21-10 21-11 21-12 ";
    GIVEN("r1para 30-30; b1inf 20-11");
    EXPECT(controlled_squares(), all_eight);
    GIVEN("r1para 30-30; bic 20-11");
    EXPECT(controlled_squares(), all_eight);
    GIVEN("r1para 30-30; b1arm 20-11; forest 19-10..21-10");
    EXPECT(controlled_squares(), all_eight);
    GIVEN("r1para 30-30; b1inf 20-11; river 15/10 25/10; road 20-10 20-11");
    EXPECT(controlled_squares(), "19-11 19-12 20-12 21-11 21-12 ");
}

TEST(t11_only_a_mountain_division_controls_mountain_squares)
{
    GIVEN("mountain 20-10 30-20; r1mtn 20-9; b1inf 20-11; r2mtn 30-19; b1mtn 30-21");
    ALLOWED(RED, "move r1mtn 20-10; move r1mtn 20-9; move r2mtn 30-20");
    REFUSED(RED, "move r2mtn 30-19", "T12");
}

TEST(t11_armor_attacks_into_forest)
{
    GIVEN("forest 20-11; r1arm 20-10; b1inf 20-11");
    DICE("1");
    ALLOWED(RED, "end");
    STANDING("b1inf eliminated");
}

TEST(t11_t12_entering_control_ends_the_move_though_friends_stand_by)
{
    GIVEN("r1inf 20-9; r2inf 19-10; r3inf 21-10; b1inf 20-11");
    REFUSED(RED, "move r1inf 20-10 20-9", "T12");
    ALLOWED(RED, "move r1inf 20-10");
    SEES(RED, "pieces.r1inf.left", "0");
    REFUSED(RED, "move r1inf 20-9", "T12");
}

TEST(t12_a_route_goes_round_control)
{
    GIVEN("road 20-5..20-15; r1arm 20-8; b1inf 19-11");
    COSTS(RED, "move r1arm 20-14", "4 2/3"); /* by 20-9, 21-10, 21-11, 21-12 and 20-13 */
}

TEST(t12_a_unit_may_leave_control_and_enter_it_again_but_not_slide_along_it)
{
    GIVEN("r1inf 20-10; b1inf 20-11");
    COSTS(RED, "move r1inf 19-10", "2");
    ALLOWED(RED, "move r1inf 20-9; move r1inf 21-10");
    STANDING("r1inf 21-10");

    GIVEN("sea 19-9..21-9; r1inf 20-10; b1inf 20-11");
    REFUSED(RED, "move r1inf 19-10", "T12");
}

TEST(t12_a_unit_may_leave_control_by_air_or_from_a_dock)
{
    GIVEN("r1para 20-10; b1inf 20-11; r1inf 12-16; b2inf 11-15");
    ALLOWED(RED, "fly r1para 19-10; sail r1inf 12-5");
    STANDING("r1para 19-10; r1inf 12-5");
}

TEST(t13_a_headquarters_may_not_enter_control_but_may_stay_and_obliges_no_attack)
{
    GIVEN("ric 20-10; riic 21-9; riiic 12-5; b1inf 20-11; b2inf 11-15");
    REFUSED(RED, "move riic 21-10; sail riiic 12-16", "T13");
    ALLOWED(RED, "end");
    ROLLED("");
    STANDING("ric 20-10");
    WAITING("blue movement");
}

TEST(t13_a_headquarters_never_attacks)
{
    GIVEN("river 15/10 25/10; r1inf 20-10; ric 19-11; b1inf 20-11");
    ALLOWED(RED, "end");
    OFFERS(RED, "attack b1inf with", "r1inf");
    REFUSED(RED, "attack b1inf with ric; attack b1inf with r1inf ric", "T13");
}

TEST(t13_a_headquarters_defends_retreats_and_is_exchanged_like_infantry)
{
    GIVEN("r1inf 20-10; bic 20-11");
    DICE("3");
    ALLOWED(RED, "end; retreat bic 20-13");
    TOLD(PUBLIC, "1-1, die 3: DB2");
    STANDING("bic 20-13");

    GIVEN("r1inf 20-10; bic 20-11");
    DICE("2");
    ALLOWED(RED, "end");
    STANDING("r1inf eliminated; bic eliminated");
}

TEST(t14_a_mountain_division_in_the_mountains_bars_the_squares_that_it_controls)
{
    GIVEN("mountain 20-11; beach 21-10; b1mtn 20-11; r1inf 20-9; r1para 30-30; r1amph at-sea;"
          "r1mtn 19-9");
    REFUSED(RED, "move r1inf 20-10; fly r1para 20-10; land r1amph 21-10", "T14");
    ALLOWED(RED, "move r1mtn 19-10");
    PREVIEWS(RED, "end", "battles.odds", "1-1");
}

TEST(t14_barred_squares_stop_a_retreat_and_an_advance)
{
    GIVEN("mountain 20-8; b1mtn 20-8; r1arm 20-10; b1inf 20-11");
    DICE("4");
    ALLOWED(RED, "end");
    STANDING("r1arm eliminated");

    GIVEN("mountain 20-12; b1mtn 20-12; r1arm 20-10; b1inf 20-11");
    DICE("1");
    ALLOWED(RED, "end");
    STANDING("b1inf eliminated; r1arm 20-10");
    WAITING("blue movement");
}

TEST(t14_a_unit_that_stays_on_a_barred_square_is_warned_and_then_lost)
{
    GIVEN("active blue; mountain 20-11; b1mtn 20-12; r1inf 20-10; ric 19-10; r2inf 21-10");
    ALLOWED(BLUE, "move b1mtn 20-11; end; end");
    TOLD(RED, "ric, r1inf, r2inf may not remain");
    SEES(RED, "pieces.r1inf.marks", "must-leave");
    ALLOWED(RED, "move r2inf 21-9");
    REFUSED(RED, "end", "T14");
    PREVIEWS(RED, "end anyway", "warnings.rule", "T14");
    ALLOWED(RED, "end anyway");
    STANDING("r1inf eliminated; ric eliminated; r2inf 21-9; b1mtn 20-11");
}

TEST(t14_only_a_mountain_division_attacks_one_in_the_mountains)
{
    GIVEN("river 15/10 25/10; mountain 20-11; b1mtn 20-11; r1inf 20-10; r1mtn 21-10");
    ALLOWED(RED, "end");
    REFUSED(RED, "attack b1mtn with r1inf; attack b1mtn with r1mtn r1inf", "T14");
    ALLOWED(RED, "attack b1mtn with r1mtn");
}

TEST(t14_it_may_attack_out_and_must_only_if_a_mountain_division_controls_it)
{
    GIVEN("mountain 20-10; r1mtn 20-10; b1inf 20-11");
    ALLOWED(RED, "end");
    PREVIEWS(RED, "attack b1inf with r1mtn", "odds", "1-1");
    ALLOWED(RED, "end");
    ROLLED("");
    WAITING("blue movement");

    GIVEN("mountain 20-10; r1mtn 20-10; b1mtn 20-11");
    DICE("5");
    ALLOWED(RED, "end");
    STANDING("r1mtn eliminated");
}

TEST(t14_on_other_ground_a_mountain_division_is_plain_infantry)
{
    GIVEN("b1mtn 20-11; r1inf 20-9");
    DICE("1");
    ALLOWED(RED, "move r1inf 20-10; end");
    STANDING("b1mtn eliminated");
}

TEST(preview_gives_the_cheapest_route_and_changes_nothing)
{
    GIVEN("road 20-10 19-11 19-12 20-13; r1inf 20-10; b1inf 20-14");
    PREVIEWS(RED, "move r1inf 19-12", "route", "20-10 19-11 19-12");
    PREVIEWS(RED, "move r1inf 19-12", "warnings", "");
    PREVIEWS(RED, "move r1inf 20-13", "route", "20-10 19-11 19-12 20-13");
    PREVIEWS(RED, "move r1inf 20-13", "warnings.rule", "T20");
    COSTS(RED, "move r1inf 20-13", "1");
    PREVIEWS(RED, "move r1inf 20-11 20-12", "route", "20-10 20-11 20-12");
    SEES(RED, "pieces.r1inf.at", "20-10");
    SEES(RED, "pieces.r1inf.marks", "");
}

TEST(only_the_side_to_move_moves_and_only_its_living_units)
{
    GIVEN("r1inf 20-10; r2inf eliminated; b1inf 30-30");
    REFUSED(RED, "move b1inf 30-31", "1.V");
    REFUSED(BLUE, "move b1inf 30-31; end", "1.V");
    REFUSED(RED, "move r2inf 20-11", "1.IX");
}

TEST(rule_1_xii_a_corps_headquarters_may_stray_from_its_divisions_unpunished)
{
    GIVEN("ric 20-10; r1arm 20-11; r1inf 21-11");
    ALLOWED(RED, "move ric 20-5; move r1arm 20-18; move r1inf 21-16");
    NEXT_TURN();
    COSTS(RED, "move r1arm 20-25", "7");
    STANDING("ric 20-5");
}

TEST(f1_of_equally_cheap_routes_the_one_with_fewest_diagonals_is_taken)
{
    GIVEN("r1inf 20-10");
    PREVIEWS(RED, "move r1inf 23-10", "route", "20-10 21-10 22-10 23-10");
    PREVIEWS(RED, "move r1inf 20-7", "route", "20-10 20-9 20-8 20-7");
}

TEST(f1_a_single_step_may_be_taken_though_a_longer_way_is_cheaper)
{
    GIVEN("real map; r1inf 17-13");
    PREVIEWS(RED, "move r1inf 18-14", "route", "17-13 17-14 18-14");
    PREVIEWS(RED, "move r1inf 18-14 direct", "route", "17-13 18-14");
    COSTS(RED, "move r1inf 18-14 direct", "1");
    REFUSED(RED, "move r1inf 17-14 direct", "1.VII");
}
