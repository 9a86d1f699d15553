/* scenarios.c: forces, set-up, the grid, and the options together (1.IV, 1.XII, 1.XIII, T1, T4,
 * T7). */
#include "tests/unit/games/tactics-ii/fixture.h"

#include <string.h>

static void begin_with_red(void)
{
    DICE("6 1");
    ALLOWED(RED, "end");
    ALLOWED(BLUE, "end");
}

/* How many of each kind the side has, with the faces of their counters. */
static struct reading roll_call(enum audience side)
{
    static const char *const kinds[] = { "infantry",  "armor",      "mountain",
                                         "parachute", "amphibious", "hq" };
    struct reading call = { "" };
    json_t *view = table_view(drill_table(), side);
    for (size_t i = 0; i < COUNT(kinds); i++) {
        int count = 0;
        const char *face = NULL;
        const char *id;
        json_t *piece;
        json_object_foreach (json_object_get(view, "pieces"), id, piece) {
            if (!json_object_get(piece, "at") ||
                strcmp(drill_read(piece, "kind").text, kinds[i]) != 0)
                continue;
            count++;
            face = json_string_value(json_object_get(piece, "face"));
        }
        if (count)
            text_append(call.text, sizeof call.text, "%d %s %s; ", count, kinds[i], face);
    }
    json_decref(view);
    return call;
}

#define SPECIALISTS "2 mountain 1-5; 2 parachute 1-5; 2 amphibious 1-5; 7 hq (1)-5; "

static const struct {
    const char *scenario;
    const char *forces;
} orders_of_battle[] = {
    { "scenario standard", "25 infantry 1-5; 6 armor 2-7; " SPECIALISTS },
    { "scenario short", "12 infantry 1-5; 4 armor 2-7; " SPECIALISTS },
    { "scenario skirmish", "5 infantry 1-5; 2 armor 2-7; 1 parachute 1-5; 1 hq (1)-5; " },
};

TEST_ROUNDS(rule_1_iv_both_sides_have_the_scenarios_forces, COUNT(orders_of_battle))
{
    AT_SET_UP(orders_of_battle[round].scenario);
    EXPECT(roll_call(RED), orders_of_battle[round].forces);
    EXPECT(roll_call(BLUE), orders_of_battle[round].forces);
    EXPECT(roll_call(PUBLIC), "");
}

TEST(short_leaves_out_the_replacement_center_and_each_corps_last_two_infantry)
{
    AT_SET_UP("scenario short");
    begin_with_red();
    OFFERS(RED, "hide",
           "ric r1arm r1inf r2inf r3inf riic r2arm r6inf r7inf r8inf riiic r3arm r11inf r12inf "
           "r13inf rivc r4arm r16inf r17inf r18inf r1army r1para r1mtn r1amph r2army r2para r2mtn "
           "r2amph rag");
}

TEST(t1_both_set_up_at_once_and_are_then_shown)
{
    AT_SET_UP("");
    WAITING("red set-up blue set-up");
    ALLOWED(BLUE, "move b1arm 6-42; end");
    REFUSED(BLUE, "move b1arm 6-41", "1.V");
    WAITING("red set-up");
    SEES(RED, "pieces.b1arm.at", "");
    ALLOWED(RED, "move r1arm 8-20; end");
    SEES(RED, "pieces.b1arm.at", "6-42");
    SEES(BLUE, "pieces.r1arm.at", "8-20");
    SEES(PUBLIC, "pieces.r1arm.at", "8-20");
}

TEST(t1_each_unit_sets_up_in_its_own_bivouac)
{
    AT_SET_UP("");
    OFFERS(RED, "move r1para", "17-16 17-18 18-16 18-17 18-18");
    REFUSED(RED, "move r1arm 18-21; move r1arm 7-20; move r1arm 6-40; move rag 15-6", "1.IV");
    REFUSED(RED, "hide r1arm; fly r1para 17-18", "1.IV");
    ALLOWED(RED, "move r1para 17-16");
    STANDING("r1para 17-16; r1army 17-17");
    ALLOWED(RED, "stock");
    STANDING("r1para 17-17; r1army 17-16");
}

TEST(t1_the_higher_roll_moves_first_in_every_turn_and_ties_are_rolled_again)
{
    AT_SET_UP("");
    DICE("3 3 2 5");
    ALLOWED(RED, "end");
    ALLOWED(BLUE, "end");
    ROLLED("3 3 2 5");
    WAITING("blue movement");
    ALLOWED(BLUE, "end");
    ALLOWED(RED, "end");
    ROLLED("");
    SEES(PUBLIC, "turn", "2");
    WAITING("blue movement");
}

TEST(example_11_t4_squares_are_row_then_column_and_a_diagonal_is_one)
{
    GIVEN("road 15-5..15-18; rag 15-5; bag 25-44; r1inf 2-2");
    EXPECT(drill_read(drill_board(), "places.15-5.row"), "15");
    EXPECT(drill_read(drill_board(), "places.15-5.column"), "5");
    COSTS(RED, "move rag 15-18", "4 1/3"); /* 13 steps */
    ALLOWED(RED, "move r1inf 1-1; end");
    COSTS(BLUE, "move bag 23-43", "2");
}

TEST(rule_1_xiii_cities_and_road_junctions_may_be_named_as_in_the_rulebook)
{
    GIVEN("real map; r1arm 17-12; r1para 20-20");
    ALLOWED(RED, "move r1arm RJ17-14; fly r1para C23-43");
    STANDING("r1arm 17-14; r1para 23-43");
}

TEST(t7_on_line_20_cities_belong_to_the_half_that_they_lie_in)
{
    const char *cities = "13-5 3-28 13-16 5-50 14-35 23-43 24-20 28-10 34-35 39-4 41-47 43-16";
    struct reading owners = { "" };
    AT_SET_UP("frontier=line-20");
    for (char city[LIST_ITEM_SIZE]; list_next(&cities, ' ', city);) {
        char path[LIST_ITEM_SIZE];
        text_format(path, sizeof path, "places.%s.control", city);
        text_append(owners.text, sizeof owners.text, "%.1s", drill_view(PUBLIC, path).text);
    }
    EXPECT(owners, "rrrrrbbbbbbb");
}

TEST(t7_units_set_up_on_any_legal_land_of_their_half_outside_rows_20_and_21)
{
    AT_SET_UP("frontier=line-20");
    ALLOWED(RED, "move rag 19-42; move r1mtn 4-6; move r1inf 6-30");
    ALLOWED(BLUE, "move bag 22-7; move b1arm 43-16");
    REFUSED(RED, "move r1arm 20-22; move r1arm 26-22", "T7");
    REFUSED(BLUE, "move b1arm 21-22; move b1arm 8-41", "T7");
    REFUSED(RED, "move r1arm 1-1; move r1arm 6-31; move r1inf 4-7", "1.VIII");
    REFUSED(RED, "move r1inf 4-6", "1.VIII");
}

TEST(t7_victory_and_friendly_ports_follow_the_new_halves)
{
    GIVEN("frontier=line-20; Aldmere blue; b1inf 13-6; Norrick blue; b2inf 3-28; Selwick blue;"
          "b3inf 13-16; Estrel blue; b4inf 5-50; Valdry blue; b5inf 14-35; b6inf 23-43");
    ALLOWED(RED, "end");
    ALLOWED(BLUE, "sail b6inf 43-16; end");
    ALLOWED(RED, "end");
    WINNER("blue");
}

TEST(skirmish_is_fought_on_its_own_part_of_the_map_for_one_city_a_side)
{
    AT_SET_UP("scenario skirmish");
    begin_with_red();
    REFUSED(RED, "fly r1para 23-43; fly r1para 11-20", "1.VII");
    OWNER("24-20", "red");
    OWNER("14-35", "blue");
    OWNER("23-43", "");

    GIVEN("scenario skirmish; no spares; real map; r1para 24-20; b6inf 26-30");
    ALLOWED(RED, "fly r1para 14-35");
    NEXT_TURN();
    ALLOWED(RED, "end");
    WINNER("red");
}

static const struct {
    const char *terms;
    int turns;
} fixed_lengths[] = {
    { "scenario skirmish", 6 },
    { "scenario skirmish; turn-limit=24; reserve=free; frontier=line-20", 6 },
    { "scenario short; turn-limit=6; reserve=march; frontier=line-20", 6 },
    { "scenario short; turn-limit=24; reserve=free; frontier=fold", 24 },
    { "scenario standard; turn-limit=12; reserve=free; frontier=line-20", 12 },
};

TEST_ROUNDS(h1_armies_that_stand_still_draw_after_the_last_turn, COUNT(fixed_lengths))
{
    AT_SET_UP(fixed_lengths[round].terms);
    begin_with_red();
    for (int turn = 1; turn <= fixed_lengths[round].turns; turn++)
        NEXT_TURN();
    WINNER("draw");
    ck_assert_int_eq(table_turn(drill_table()), fixed_lengths[round].turns);
}

TEST(all_three_options_work_together)
{
    AT_SET_UP("scenario short; turn-limit=6; reserve=free; frontier=line-20");
    begin_with_red();
    ALLOWED(RED, "hide r1arm");
    REFUSED(RED, "place r1arm 39-6", "T28"); /* Westry is now BLUE's */
    ALLOWED(RED, "place r1arm 39-7");
    NEXT_TURN();
    ALLOWED(RED, "move r1arm 39-6");
    for (int turn = 2; turn <= 6; turn++)
        NEXT_TURN();
    WINNER("red");
}
