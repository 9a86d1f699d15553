/* transport.c: movement by air and sea (1.VIII, T15-T19), and Operation Overbrook (4.III).
 * RED's docks include 12-5 to 14-5 (Aldmere) and 12-16 and 13-16 (Selwick); BLUE's include 21-41,
 * 22-42 and 23-43 (Corvane). */
#include "tests/unit/games/tactics-ii/fixture.h"

TEST(t15_a_parachute_division_flies_once_every_turn_and_still_walks)
{
    GIVEN("r1para 20-10");
    ALLOWED(RED, "move r1para 20-12; fly r1para 30-50");
    SEES(RED, "pieces.r1para.left", "3");
    REFUSED(RED, "fly r1para 30-40", "T15");
    ALLOWED(RED, "move r1para 30-53");
    NEXT_TURN();
    ALLOWED(RED, "move r1para 25-53; fly r1para 1-1");
    STANDING("r1para 1-1");
}

TEST(t15_it_lands_on_any_vacant_land_but_mountain)
{
    GIVEN("mountain 30-30; sea 30-31; forest 30-32; beach 30-33; r1para 20-10; r2para 20-11;"
          "r1inf 20-12");
    REFUSED(RED, "fly r1para 30-30; fly r1para 30-31; fly r1inf 30-32", "1.VIII");
    REFUSED(RED, "fly r1para 20-12; fly r1para 42-51", "T9");
    ck_assert_uint_eq(drill_offer_count(RED, "fly r1para"), 44 * 56 - 2 - 5);
    ALLOWED(RED, "fly r1para 30-32; fly r2para 30-33");
}

TEST(t15_a_drop_into_control_stops_it_and_it_attacks_at_full_factor)
{
    GIVEN("r1para 20-10; r2para 30-28; b1inf 30-30");
    ALLOWED(RED, "fly r1para 30-31");
    REFUSED(RED, "move r1para 30-32", "T12");
    PREVIEWS(RED, "end", "battles.odds", "1-1");
    ALLOWED(RED, "move r2para 30-29");
    REFUSED(RED, "fly r2para 20-10", "T12");
}

TEST(t16_a_voyage_is_free_once_a_turn_and_the_land_steps_are_paid_for)
{
    GIVEN("r1arm 12-3");
    REFUSED(RED, "sail r1arm 12-16", "T16");
    ALLOWED(RED, "move r1arm 12-5; sail r1arm 12-16");
    SEES(RED, "pieces.r1arm.left", "5");
    REFUSED(RED, "sail r1arm 12-5; sail r1arm", "T16");
    COSTS(RED, "move r1arm 7-16", "5");
    NEXT_TURN();
    ALLOWED(RED, "sail r1arm 12-5");
}

TEST(t16_a_voyage_joins_two_friendly_docks_the_second_vacant)
{
    GIVEN("r1inf 12-5; r2inf 13-16; r3inf 12-6; ric 23-43");
    OFFERS(RED, "sail r1inf", "3-27 3-28 12-16 13-5 14-5 38-4 39-4 43-15 43-16 43-17");
    REFUSED(RED, "sail r1inf 13-16", "T9");
    REFUSED(RED, "sail r1inf 12-17; sail r3inf 12-16", "T16");
    REFUSED(RED, "sail r1inf 21-41; sail ric 12-16", "T5");
}

TEST(t5_t16_a_port_with_an_enemy_unit_in_it_is_not_friendly)
{
    GIVEN("r1inf 12-5; r2inf 12-16; bic 14-17");
    OWNER("12-16", "red");
    REFUSED(RED, "sail r1inf 13-16; sail r2inf 13-5", "T5");
}

TEST(t16_a_port_seized_in_movement_works_at_once)
{
    GIVEN("r1para 20-10; r1inf 12-5");
    ALLOWED(RED, "fly r1para 22-41; sail r1inf 23-43");
    STANDING("r1inf 23-43");
}

TEST(t16_a_port_cleared_by_combat_works_next_turn)
{
    GIVEN("r1arm 21-40; b1inf 22-41; r1inf 12-5");
    REFUSED(RED, "sail r1inf 23-43", "T5");
    DICE("1");
    ALLOWED(RED, "end");
    OWNER("23-43", "red");
    REFUSED(RED, "sail r1inf 23-43", "T26");
    ALLOWED(RED, "end");
    ALLOWED(BLUE, "end");
    ALLOWED(RED, "sail r1inf 23-43");
}

TEST(t16_landing_in_control_ends_the_move)
{
    GIVEN("r1inf 12-5; b1inf 11-15");
    PREVIEWS(RED, "sail r1inf 12-16", "warnings.rule", "T20");
    ALLOWED(RED, "sail r1inf 12-16");
    REFUSED(RED, "move r1inf 13-17", "T12");
}

TEST(t17_any_number_of_units_pass_through_one_dock)
{
    GIVEN("r1inf 12-5; r2inf 12-6; r3inf 12-7; r4inf 13-6");
    ALLOWED(RED, "sail r1inf 12-16; move r1inf 14-17");
    ALLOWED(RED, "move r2inf 12-5; sail r2inf 12-16; move r2inf 14-16");
    ALLOWED(RED, "move r3inf 12-5; sail r3inf 12-16; move r3inf 13-17");
    ALLOWED(RED, "move r4inf 12-5; sail r4inf 12-16");
    STANDING("r1inf 14-17; r2inf 14-16; r3inf 13-17; r4inf 12-16");
}

TEST(t18_an_amphibious_division_lands_on_a_vacant_beach_and_marches_on)
{
    GIVEN("beach 30-50 30-30; r1amph 12-6; r2amph 13-5; r1inf 14-5; b1inf 30-30");
    ALLOWED(RED, "move r1amph 12-5");
    REFUSED(RED, "sail r1inf 30-50", "T18");
    REFUSED(RED, "sail r1amph 30-30", "T9");
    REFUSED(RED, "sail r1amph 30-51", "T16");
    REFUSED(RED, "sail r1amph 23-43", "T5");
    ALLOWED(RED, "sail r1amph 30-50; sail r2amph 12-16");
    SEES(RED, "pieces.r1amph.left", "4 2/3");
    COSTS(RED, "move r1amph 30-54", "4");
}

TEST(t18_it_neither_embarks_from_a_beach_nor_attacks_from_the_sea)
{
    GIVEN("beach 30-50 30-30; r1amph 30-50; r2amph at-sea; b1inf 30-30");
    REFUSED(RED, "sail r1amph 12-5; sail r1amph", "T16");
    ALLOWED(RED, "end");
    WAITING("blue movement");
}

TEST(t19_units_wait_at_sea_across_turns_and_land_with_a_whole_move)
{
    GIVEN("beach 30-50; r1inf 12-3; r1amph 13-5; r1para 14-5");
    ALLOWED(RED, "move r1inf 12-5; sail r1inf; sail r1amph; sail r1para");
    SEES(BLUE, "pieces.r1inf.marks", "at-sea");
    SEES(BLUE, "pieces.r1inf.at", "");
    NEXT_TURN();
    NEXT_TURN();
    REFUSED(RED, "move r1inf 12-5; sail r1inf 12-5; fly r1para 20-10", "T19");
    REFUSED(RED, "land r1inf 30-50", "T18");
    ALLOWED(RED, "land r1inf 12-16; land r1amph 30-50");
    COSTS(RED, "move r1inf 7-16", "5");
    COSTS(RED, "move r1amph 30-55", "5");
    REFUSED(RED, "land r1inf 13-16", "T19");
}

TEST(t19_units_at_sea_count_against_the_reserve_only_if_hidden)
{
    GIVEN("r1inf at-sea; r2inf at-sea; r3inf at-sea; r4inf at-sea; r5inf at-sea; r6inf at-sea;"
          "r7inf at-sea; r8inf 20-10");
    ALLOWED(RED, "hide r8inf; hide r1inf; hide r2inf; hide r3inf; hide r4inf; hide r5inf");
    REFUSED(RED, "hide r6inf", "T27");
}

TEST(t19_with_no_friendly_port_they_wait)
{
    GIVEN("Aldmere blue; Norrick blue; Selwick blue; Westry blue; Sudhaven blue; r1inf at-sea");
    REFUSED(RED, "land r1inf 12-5", "T19");
    NEXT_TURN();
    STANDING("r1inf at-sea");
}

static void ship(const char *unit, const char *dock, const char *destination)
{
    char orders[LIST_ITEM_SIZE];
    text_format(orders, sizeof orders, "move %s %s; sail %s", unit, dock, unit);
    if (destination)
        text_append(orders, sizeof orders, " 43-16; move %s %s", unit, destination);
    ALLOWED(BLUE, orders);
}

TEST(m11_example_12_overbrooks_april_is_playable_from_the_stock_placement)
{
    AT_SET_UP("");
    DICE("1 6");
    ALLOWED(RED, "end");
    ALLOWED(BLUE, "end; fly b2para 42-17");
    OWNER("43-16", "blue");

    ship("b16inf", "41-46", "38-9");
    ship("b17inf", "41-46", "38-10");
    ship("b18inf", "41-46", "38-11");
    ship("b19inf", "41-46", "39-12");
    ship("b20inf", "41-46", "40-13");
    ship("bivc", "41-46", "41-14");
    ship("b4arm", "41-46", "42-15");

    ALLOWED(BLUE, "hide b1arm; hide b2arm; hide b3inf; hide b4inf; hide b5inf; hide b22inf");
    REFUSED(BLUE, "hide b21inf", "T27");
    int64_t seen_by_red = table_seq(drill_table(), RED);
    ship("b2arm", "21-41", "36-16");
    ship("b22inf", "23-43", "37-16");
    ship("b3inf", "4-48", "38-15");
    ship("b4inf", "4-48", "39-15");
    ship("b5inf", "4-48", "40-16");
    ship("b1arm", "4-48", "41-16");
    ck_assert_int_eq(table_seq(drill_table(), RED), seen_by_red);

    const char *afloat = "b23inf b21inf b24inf b25inf b5arm b6arm b3arm b2army b2mtn";
    for (char unit[LIST_ITEM_SIZE]; list_next(&afloat, ' ', unit);)
        ship(unit, "23-43", NULL);

    ALLOWED(BLUE, "move b2inf 3-28; move b1inf 10-27; end");
    OWNER("3-28", "blue");
    STANDING("b4arm 42-15; b1arm 41-16 hidden; b2army at-sea; b2mtn at-sea; b1inf 10-27");
    WAITING("red movement");
}
