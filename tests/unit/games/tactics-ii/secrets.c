/* secrets.c: what each audience may know (T35). A twin test plays a story twice, differing only in
 * one side's secret, and compares all that the other side and the public can learn. */
#include "tests/unit/games/tactics-ii/fixture.h"

#include <stdlib.h>
#include <string.h>

#define NOBODY AUDIENCE_COUNT

enum { WORDS_EXPLORED = 3, BRANCHES_EXPLORED = 12 };

/* Takes `answer`. */
static void note(enum audience audience, json_t *answer)
{
    json_array_append_new(drill_transcript(audience), answer);
}

static void note_preview(enum audience side, const char *order)
{
    struct verdict why;
    json_t *preview = table_preview(drill_table(), (side_id)side, order, &why);
    note(side, preview ? preview : json_pack("[s,s]", why.rule, why.message));
}

/* Every list of offered words is noted whole, but a long one is followed only here and there. */
static void explore(enum audience side, const char *prefix, int depth)
{
    json_t *options = table_options(drill_table(), (side_id)side, prefix);
    const json_t *words = json_object_get(options, "words");
    size_t stride = json_array_size(words) / BRANCHES_EXPLORED + 1;
    note(side, options);
    note_preview(side, prefix);
    for (size_t i = 0; depth < WORDS_EXPLORED && i < json_array_size(words); i += stride) {
        char longer[LIST_ITEM_SIZE];
        text_format(longer, sizeof longer, "%s %s", prefix,
                    json_string_value(json_object_get(json_array_get(words, i), "word")));
        explore(side, longer, depth + 1);
    }
}

/* The side asks all that it can, and about these orders in particular. */
static void pry(enum audience side, const char *orders)
{
    for (enum audience audience = 0; audience < AUDIENCE_COUNT; audience++)
        note(audience, json_pack("[I,o,o]", (json_int_t)table_seq(drill_table(), audience),
                                 table_view(drill_table(), audience),
                                 table_summary(drill_table(), audience)));
    explore(side, "", 0);
    for (char order[LIST_ITEM_SIZE]; list_next(&orders, ';', order);) {
        note_preview(side, order);
        note(side, table_options(drill_table(), (side_id)side, order));
    }
}

/* The caller frees it. */
static char *bytes_sent_to(enum audience audience)
{
    return json_dumps(drill_transcript(audience), JSON_COMPACT);
}

static void assert_twins(void (*story)(bool twin), enum audience keeper)
{
    char *first[AUDIENCE_COUNT];
    story(false);
    for (enum audience audience = 0; audience < AUDIENCE_COUNT; audience++)
        first[audience] = bytes_sent_to(audience);
    story(true);
    for (enum audience audience = 0; audience < AUDIENCE_COUNT; audience++) {
        char *second = bytes_sent_to(audience);
        size_t same = 0;
        while (second[same] && second[same] == first[audience][same])
            same++;
        if (keeper != NOBODY && (audience == keeper || audience == AUDIENCE_ALL))
            ck_assert_msg(strcmp(first[audience], second) != 0, "the twins share their secret");
        else
            ck_assert_msg(second[same] == first[audience][same], "audience %d: %.200s\nor %.200s",
                          audience, first[audience] + same, second + same);
        free(first[audience]);
        free(second);
    }
}

#define TWIN_TEST(name, keeper)             \
    static void name##_story(bool twin);    \
    TEST(name)                              \
    {                                       \
        assert_twins(name##_story, keeper); \
    }                                       \
    static void name##_story(bool twin)

TWIN_TEST(t1_a_set_up_is_secret_until_both_are_committed, BLUE)
{
    AT_SET_UP("scenario skirmish");
    if (twin)
        ALLOWED(BLUE, "move b2arm 16-31; move b6inf 17-30; undo; stock; move biic 13-32");
    pry(RED, "move r2arm 16-31; move r2arm 17-31; move b2arm 16-32; undo");
    ALLOWED(RED, "move r2arm 17-20");
    ALLOWED(BLUE, twin ? "move b5arm 18-34; end" : "auto");
    pry(RED, "undo");
    ALLOWED(RED, "undo");
}

TWIN_TEST(t35_the_square_of_a_hidden_unit_changes_no_offer_preview_or_refusal, BLUE)
{
    GIVEN(
        twin ? "beach 20-14; r1inf 20-10; r1para 30-30; r1amph 12-5; ric 18-12; b1inf 20-14 hidden"
             : "beach 20-14; r1inf 20-10; r1para 30-30; r1amph 12-5; ric 18-12; b1inf 2-50 hidden");
    pry(RED, "move r1inf 20-14; move r1inf 20-13 20-14 20-15; move r1inf 20-16; move ric 19-14;"
             "fly r1para 20-14; fly r1para 2-49; sail r1amph 20-14; move b1inf 20-15; hide b1inf");
    ALLOWED(RED, "move r1inf 20-12; hide r1inf; fly r1para 22-14");
    note_preview(RED, "undo");
    ALLOWED(RED, "end");
}

TWIN_TEST(t35_nor_does_a_hidden_garrison_or_a_mountain_division_lying_in_wait, BLUE)
{
    GIVEN(twin ? "reserve=free; mountain 20-36; r1inf 20-39; r2inf 20-34 hidden;"
                 "b1inf 23-43 hidden; b1mtn 20-36 hidden"
               : "reserve=free; mountain 20-36; r1inf 20-39; r2inf 20-34 hidden;"
                 "b1inf at-sea hidden; b1mtn 2-50 hidden");
    pry(RED, "move r1inf 21-40; move r1inf 23-43; move r1inf 20-37; place r2inf 20-35;"
             "place r2inf 2-50; move r2inf 2-49; move r2inf 20-38; end");
}

TWIN_TEST(t35_whether_and_how_often_hidden_units_move_fly_or_put_to_sea_is_secret, BLUE)
{
    GIVEN("active blue; reserve=free; b1inf 23-43; b1para 30-30; b2inf 30-40; r1inf 20-10");
    ALLOWED(BLUE, "hide b1inf; hide b1para; hide b2inf");
    ALLOWED(RED, "draw");
    if (twin)
        ALLOWED(BLUE, "move b1inf 22-42; sail b1inf; fly b1para 20-14; move b1para 20-13; undo;"
                      "move b1para 20-12; place b2inf 2-2");
    pry(RED, "undo; move r1inf 20-11");
    ALLOWED(BLUE, "end");
    pry(RED, "move r1inf 20-12");
    ALLOWED(RED, "move r1inf 20-9; end");
    if (twin)
        ALLOWED(BLUE, "land b1inf 4-48");
    ALLOWED(BLUE, twin ? "end" : "auto");
}

TWIN_TEST(t35_a_reveal_shows_the_square_and_not_the_path_or_what_it_cost, BLUE)
{
    GIVEN("active blue; b1para 20-10 hidden; b1arm 30-25 hidden; b1inf 35-25 hidden;"
          "r1inf 30-30; r2inf 35-30 hidden");
    ALLOWED(BLUE, twin ? "fly b1para 20-14; move b1para 20-12; show b1para"
                       : "move b1para 20-12; show b1para");
    ALLOWED(BLUE, twin ? "move b1arm 28-27 29-28 30-29" : "move b1arm 30-29");
    ALLOWED(BLUE, twin ? "move b1inf 34-28 35-29" : "move b1inf 35-30");
    WAITING("red ambush");
    pry(RED, "");
    ALLOWED(RED, "release");
    ALLOWED(BLUE, "stay");
}

TWIN_TEST(t30_the_dropped_part_of_an_order_is_secret, RED)
{
    GIVEN("r1inf 20-10; b1inf 20-14 hidden");
    ALLOWED(RED, twin ? "move r1inf 20-15" : "move r1inf 20-13");
    pry(BLUE, "");
}

TWIN_TEST(t35_the_rest_of_the_reserve_stays_secret_through_an_ambush_and_a_battle, BLUE)
{
    GIVEN(twin ? "r1arm 20-10; b1inf 20-14 hidden; b2inf 20-16 hidden"
               : "r1arm 20-10; b1inf 20-14 hidden; b2inf 2-50 hidden");
    ALLOWED(RED, "move r1arm 20-13");
    ALLOWED(BLUE, twin ? "release" : "auto");
    ALLOWED(RED, "stay");
    DICE("3");
    ALLOWED(RED, "end");
    pry(RED, "retreat b1inf 20-16; retreat b1inf 20-15 20-16; retreat b2inf 20-18");
    ALLOWED(RED, "retreat b1inf 18-16; advance r1arm 20-14");
}

/* Were the question skipped in one twin, RED would know that a second unit lay hidden there. */
TWIN_TEST(t35_a_hidden_unit_does_not_decide_whether_a_question_is_asked, BLUE)
{
    GIVEN(twin ? "beach 20-13..20-15; r1amph 12-5; b1inf 20-14 hidden; b2inf 20-15 hidden"
               : "beach 20-13..20-15; r1amph 12-5; b1inf 20-14 hidden; b2inf 2-50 hidden");
    ALLOWED(RED, "sail r1amph 20-14");
    pry(RED, "");
    ALLOWED(BLUE, "put 20-13");
}

TWIN_TEST(t21_a_plan_of_battles_is_secret_until_it_is_declared, RED)
{
    GIVEN("r1arm 10-10; r2arm 11-10; b1inf 10-11; b2inf 11-11");
    ALLOWED(RED, "end");
    if (twin)
        ALLOWED(RED, "cancel all; attack b2inf with r1arm; undo; propose; cancel 1");
    pry(BLUE, "resolve 1; cancel 1; undo");
    ALLOWED(RED, "cancel all; attack b1inf with r1arm; attack b2inf with r2arm; end");
}

TWIN_TEST(the_dice_to_come_are_secret_from_everyone, NOBODY)
{
    GIVEN("r1arm 10-10; b1inf 10-11; r2arm 30-30; b2inf 30-31");
    DICE(twin ? "1" : "6");
    ALLOWED(RED, "end");
    pry(RED, "");
    pry(BLUE, "");
}

TEST(the_seed_is_published_only_when_the_match_is_over)
{
    GIVEN("");
    for (enum audience audience = 0; audience < AUDIENCE_COUNT; audience++)
        SEES(audience, "dice.seed", "");
    ALLOWED(RED, "resign");
    ck_assert_uint_eq(strlen(drill_view(PUBLIC, "dice.seed").text), 64);
}

TEST(which_units_are_hidden_and_where_they_vanished_is_public)
{
    GIVEN("r1inf 12-6; r2inf 13-5; r3inf eliminated");
    ALLOWED(RED, "hide r1inf; move r1inf 12-5; sail r1inf; sail r2inf");
    for (enum audience audience = BLUE; audience <= PUBLIC; audience++) {
        SEES(audience, "pieces.r1inf.marks", "hidden");
        SEES(audience, "pieces.r1inf.seen", "12-6");
        SEES(audience, "pieces.r1inf.at", "");
        SEES(audience, "pieces.r2inf.marks", "at-sea");
        SEES(audience, "pieces.r3inf.marks", "eliminated");
        EXPECT(drill_events(audience, "piece"), "r1inf r2inf");
    }
}

TEST(every_visible_move_and_every_die_is_public)
{
    GIVEN("r1arm 20-10; b1inf 20-14");
    ALLOWED(RED, "move r1arm 20-13");
    EXPECT(drill_events(PUBLIC, "places"), "20-10 20-11 20-12 20-13");
    DICE("6");
    ALLOWED(RED, "end");
    EXPECT(drill_events(BLUE, "dice"), "6");
    ROLLED("6");
}

TEST(t14_a_warning_goes_to_its_own_side_alone)
{
    GIVEN("active blue; mountain 20-11; b1mtn 20-12; r1inf 20-10");
    ALLOWED(BLUE, "move b1mtn 20-11; end");
    ALLOWED(BLUE, "end");
    EXPECT(drill_events(RED, "kind"), "turn warning");
    EXPECT(drill_events(BLUE, "kind"), "turn");
    EXPECT(drill_events(PUBLIC, "kind"), "turn");
}
