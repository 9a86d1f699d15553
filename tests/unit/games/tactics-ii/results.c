/* results.c: the combat results table, and the roll-off between its columns (1.IX, 1.X, T23). */
#include "tests/unit/games/tactics-ii/fixture.h"

static const struct column {
    int attack;
    int defence;
    const char *results; /* for dice 1 to 6 */
} columns[] = {
    { 1, 7, "AE AE AE AE AE AE" },     { 1, 6, "AE AE AB2 AE AE AE" },
    { 1, 5, "AE AE AB2 AB2 AE AE" },   { 1, 4, "AB2 AE AB2 AB2 AE AE" },
    { 1, 3, "AB2 AB2 AB2 AB2 AE AE" }, { 1, 2, "DB2 EX AB2 AB2 AE AE" },
    { 1, 1, "DE EX DB2 AB2 AE AE" },   { 2, 1, "DE EX DB2 AB2 EX AE" },
    { 3, 1, "DE EX DB2 DB2 EX DE" },   { 4, 1, "DE EX DE DB2 DB2 DE" },
    { 5, 1, "DE DB2 DE DB2 DE DE" },   { 6, 1, "DE DB2 DE DE DE DE" },
    { 7, 1, "DE DE DE DE DE DE" },
};

/* One infantry division on 10-10, with the other side's around it, as fields that can be laid on a
 * table again and again: that is much quicker than opening 78 tables. Returns a new ref. */
static json_t *fields_for(const struct column *column)
{
    static const char *const ring[] = { "9-9", "9-10", "9-11", "10-11", "11-11", "11-10", "11-9" };
    char position[READING_SIZE];
    bool red_surrounds = column->attack > 1;
    text_format(position, sizeof position, "%c1inf 10-10", red_surrounds ? 'b' : 'r');
    for (int i = 0; i < column->attack * column->defence; i++)
        text_append(position, sizeof position, "; %c%dinf %s", red_surrounds ? 'r' : 'b', i + 1,
                    ring[i]);
    json_t *terms = position_in_play(position);
    json_t *fields = json_incref(json_object_get(terms, "position"));
    json_decref(terms);
    json_object_del(fields, "map");
    json_object_update_new(fields, json_pack("{s:s, s:i}", "active", "red", "battle", 0));
    return fields;
}

TEST_ROUNDS(every_cell_of_the_combat_results_table, COUNT(columns))
{
    const struct column *column = &columns[round];
    const char *results = column->results;
    json_t *fields = fields_for(column);
    GIVEN("");
    char result[LIST_ITEM_SIZE];
    for (int die = 1; list_next(&results, ' ', result); die++) {
        char roll[LIST_ITEM_SIZE] = "no die";
        char report[LIST_ITEM_SIZE];
        struct step step;
        struct verdict why;
        ck_assert_msg(table_arrange(drill_table(), fields, &step, &why), "%s", why.message);
        step_release(&step);
        table_script_dice(drill_table(), &die, 1);
        ALLOWED(RED, "end");
        if (column->attack < 7 && column->defence < 7)
            text_format(roll, sizeof roll, "die %d", die);
        text_format(report, sizeof report, "%d-%d, %s: %s,", column->attack, column->defence, roll,
                    result);
        TOLD(PUBLIC, report);
    }
    json_decref(fields);
}

TEST(the_chart_that_players_read_is_the_same_table)
{
    AT_SET_UP("");
    const json_t *chart = json_array_get(json_object_get(drill_board(), "charts"), 0);
    EXPECT(drill_read(chart, "columns"), "die 1-7 1-6 1-5 1-4 1-3 1-2 1-1 2-1 3-1 4-1 5-1 6-1 7-1");
    for (size_t column = 0; column < COUNT(columns); column++) {
        struct reading printed = { "" };
        size_t face;
        json_t *row;
        json_array_foreach (json_object_get(chart, "rows"), face, row)
            text_append(printed.text, sizeof printed.text, "%s%s", face ? " " : "",
                        json_string_value(json_array_get(row, column + 1)));
        EXPECT(printed, columns[column].results);
    }
}

static const struct {
    const char *die;
    const char *standing;
    const char *waiting;
} two_to_one[] = {
    { "1", "r1arm 10-10; b1inf eliminated", "red advance" },
    { "2", "r1arm eliminated; b1inf eliminated", "blue movement" },
    { "3", "r1arm 10-10; b1inf 10-11", "red retreat" },
    { "4", "r1arm 10-10; b1inf 10-11", "blue retreat" },
    { "6", "r1arm eliminated; b1inf 10-11", "blue movement" },
};

TEST_ROUNDS(example_2_armor_attacks_infantry_at_two_to_one, COUNT(two_to_one))
{
    GIVEN("r1arm 10-10; b1inf 10-11");
    DICE(two_to_one[round].die);
    ALLOWED(RED, "end");
    ROLLED(two_to_one[round].die);
    STANDING(two_to_one[round].standing);
    WAITING(two_to_one[round].waiting);
}

TEST(rule_1_ix_an_elimination_takes_every_loser_in_the_battle)
{
    GIVEN("r1arm 10-10; b1inf 10-11; bic 11-11; r1inf 30-30; r2inf 31-30; b2inf 30-31");
    DICE("1 6");
    ALLOWED(RED, "end; resolve 1; end");
    STANDING("b1inf eliminated; bic eliminated; r1inf eliminated; r2inf eliminated; b2inf 30-31");
}

#define FIVE_TO_TWO "r1arm 10-10; r2arm 11-10; r1inf 11-11; b1arm 10-11"

TEST(example_6_five_to_two_is_rolled_off_and_then_exchanged)
{
    GIVEN(FIVE_TO_TWO);
    DICE("4 4 5 2 2");
    ALLOWED(RED, "end");
    ROLLED("4 4 5 2 2");
    TOLD(PUBLIC, "3-1, die 2: EX");
    WAITING("red losses");
    OFFERS(RED, "lose", "r1arm r2arm");
    REFUSED(RED, "lose r1inf; lose r1arm r1inf; lose r1arm r2arm", "T24");
    ALLOWED(RED, "lose r2arm");
    STANDING("b1arm eliminated; r2arm eliminated; r1arm 10-10; r1inf 11-11");
}

#define THREE_TO_TWO "r1arm 10-10; r1inf 11-11; b1arm 10-11"
#define SEVEN_TO_TWO FIVE_TO_TWO "; r3arm 9-10"
#define TWO_TO_THREE "r1arm 10-10; b1inf 11-11; b1arm 10-11"
#define THIRTEEN_TO_TWO SEVEN_TO_TWO "; r4arm 9-11; r5arm 9-12; r6arm 10-12"

static const struct {
    const char *position;
    const char *dice; /* all that are rolled */
    const char *report;
} roll_offs[] = {
    { FIVE_TO_TWO, "2 5 6", "2-1, die 6: AE" },
    { THREE_TO_TWO, "1 2 5", "1-1, die 5: AE" },
    { THREE_TO_TWO, "2 1 5", "2-1, die 5: EX" },
    { SEVEN_TO_TWO, "3 3 6 6 5 6 3", "3-1, die 3: DB2" },
    { SEVEN_TO_TWO, "6 5 3", "4-1, die 3: DE" },
    { TWO_TO_THREE, "6 1 1", "1-1, die 1: DE" },
    { TWO_TO_THREE, "1 6 1", "1-2, die 1: DB2" },
    { THIRTEEN_TO_TWO, "6 1", "7-1, no die: DE" },
    { THIRTEEN_TO_TWO, "1 6 2", "6-1, die 2: DB2" },
    { "r1inf 10-10; b1arm 9-10; b2arm 11-10; b3arm 10-9; b4arm 10-11", "", "1-7, no die: AE" },
};

TEST_ROUNDS(t23_odds_between_columns_are_rolled_off_and_never_rounded, COUNT(roll_offs))
{
    GIVEN(roll_offs[round].position);
    DICE(roll_offs[round].dice);
    ALLOWED(RED, "end");
    ROLLED(roll_offs[round].dice);
    TOLD(PUBLIC, roll_offs[round].report);
}

TEST(t23_an_uneven_ratio_beyond_the_table_needs_no_roll_off)
{
    GIVEN("river 5/10 15/10; b1inf 10-11; r1inf 10-10; r2inf 9-12; r1arm 9-11; r2arm 11-11;"
          "r3arm 10-12");
    ALLOWED(RED, "end; attack b1inf with r1inf r2inf r1arm r2arm r3arm; end");
    ROLLED("");
    TOLD(PUBLIC, "at 15-2");
    STANDING("b1inf eliminated");
}

TEST(t23_the_attackers_die_comes_first_when_blue_attacks_too)
{
    GIVEN("active blue; b1arm 10-10; b1inf 11-11; r1arm 10-11");
    DICE("2 1 5");
    ALLOWED(BLUE, "end");
    TOLD(PUBLIC, "2-1, die 5: EX");
}
