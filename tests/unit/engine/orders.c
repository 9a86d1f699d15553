#include "tests/unit/support/bench.h"
#include "tests/unit/support/test.h"

#include <string.h>

static void assert_offers(const struct sandbox *bench, side_id side, const char *prefix,
                          const char *words, bool complete)
{
    json_t *options = table_options(bench->table, side, prefix);
    json_t *offered = json_array();
    size_t i;
    json_t *offer;
    json_array_foreach (json_at(options, "words"), i, offer)
        json_array_append_new(offered, json_sprintf("%s%s", json_text_at(offer, "word"),
                                                    json_at(offer, "meta") ? "*" : ""));
    assert_json_is(offered, words);
    ck_assert_int_eq(json_is_true(json_at(options, "complete")), complete);
    json_decref(offered);
    json_decref(options);
}

TEST(only_verbs_that_lead_somewhere_are_offered)
{
    struct sandbox bench = bench_open(BENCH_FIELD);
    assert_offers(&bench, FIRST, "",
                  "['move','hide','end','auto','standing*','assign*','adjust*','draw*','resign*']",
                  false);
    assert_offers(&bench, FIRST, "hide", "['r1arm','r1inf']", false);
    assert_offers(&bench, FIRST, "hide r1inf", "[]", true);
    assert_offers(&bench, FIRST, "fly", "[]", false);
    bench_order(&bench, FIRST, "hide r1inf");
    assert_offers(
        &bench, FIRST, "",
        "['move','hide','show','end','auto','undo*','standing*','assign*','takeback*','adjust*',"
        "'draw*','resign*']",
        false);
    sandbox_close(&bench);
}

TEST(a_side_that_is_not_waited_for_has_only_meta_orders)
{
    struct sandbox bench = bench_open(BENCH_FIELD);
    assert_offers(&bench, SECOND, "", "['standing*','assign*','adjust*','draw*','resign*']", false);
    bench_refused(&bench, SECOND, "move b1inf 20-29", "1.V", "waits for RED");
    bench_refused(&bench, SECOND, "auto", "1.V", "not your move");
    sandbox_close(&bench);
}

TEST(a_mistyped_word_gets_the_nearest_legal_ones)
{
    struct sandbox bench = bench_open(BENCH_FIELD);
    bench_refused(&bench, FIRST, "mvoe r1inf 20-6", "1.VII",
                  "'mvoe' is not an order. Did you mean 'move'?");
    bench_refused(&bench, FIRST, "move r1ifn 20-6", "1.VII",
                  "'r1ifn' is not a unit. Did you mean 'r1inf'?");
    bench_refused(&bench, FIRST, "move r1inf 20_6", "1.VII", "Did you mean '20-6'?");
    bench_refused(&bench, FIRST, "xyzzy", "1.VII", "You may say 'move', 'hide', 'end'");
    bench_refused(&bench, FIRST, "move r1inf", "1.VII", "it needs a square");
    bench_refused(&bench, FIRST, "hide r1inf r1arm", "1.XI", "'r1arm' is one word too many");
    bench_refused(&bench, FIRST, "attack b1inf", "1.VII", "'attack' is not open now");
    bench_refused(&bench, FIRST, " ", "1.VII", "The order is empty");
    sandbox_close(&bench);
}

TEST(an_order_of_any_length_is_refused_cleanly)
{
    static char order[60000];
    struct sandbox bench = bench_open(BENCH_FIELD);
    memset(order, 'x', sizeof order - 1);
    bench_refused(&bench, FIRST, order, "1.VII", "...' is not an order");
    for (size_t i = 1; i < sizeof order - 1; i += 2)
        order[i] = ' ';
    bench_refused(&bench, FIRST, order, "1.VII", "at most 48 words");
    assert_offers(&bench, FIRST, order, "[]", false);
    sandbox_close(&bench);
}

TEST(pieces_and_places_may_be_written_in_several_ways)
{
    struct sandbox bench = bench_open(BENCH_FIELD);
    bench_order(&bench, FIRST, "move 1inf 020-06");
    bench_order(&bench, FIRST, "move 1I 20-7");
    bench_shows(&bench, AUDIENCE_PUBLIC, "pieces/r1inf/at", "'20-7'");
    bench_order(&bench, FIRST, "move 1a c28-10");
    bench_shows(&bench, AUDIENCE_PUBLIC, "pieces/r1arm/at", "'28-10'");
    bench_order(&bench, FIRST, "end");
    bench_order(&bench, SECOND, "move 1inf 20-29");
    bench_shows(&bench, AUDIENCE_PUBLIC, "pieces/b1inf/at", "'20-29'");
    sandbox_close(&bench);
}

TEST(resigning_ends_the_match_and_publishes_the_seed)
{
    struct sandbox bench = bench_open(BENCH_FIELD);
    bench_shows(&bench, AUDIENCE_PUBLIC, "dice/seed", NULL);
    bench_order(&bench, SECOND, "resign");
    bench_shows(&bench, AUDIENCE_PUBLIC, "result", "{'winner':'red','why':'BLUE resigned'}");
    bench_shows(&bench, AUDIENCE_PUBLIC, "waiting", "{}");
    /* The SHA-256 of "0". */
    bench_shows(&bench, AUDIENCE_PUBLIC, "dice/seed",
                "'5feceb66ffc86f38d952786c6d696c79c2dbc239dd4e91b46729d73a27fb57e9'");
    bench_refused(&bench, FIRST, "end", "1.V", "The match is over");
    assert_offers(&bench, FIRST, "", "[]", false);
    sandbox_close(&bench);
}

TEST(a_draw_needs_both_sides)
{
    struct sandbox bench = bench_open(BENCH_FIELD);
    bench_order(&bench, FIRST, "draw");
    bench_shows(&bench, AUDIENCE_SECOND_SIDE, "draw", "'red'");
    bench_refused(&bench, FIRST, "draw", "T6", "already stands");
    assert_offers(&bench, FIRST, "draw", "['withdraw*']", false);
    assert_offers(&bench, SECOND, "draw", "['decline*']", true);
    bench_order(&bench, SECOND, "draw decline");
    bench_order(&bench, SECOND, "draw");
    bench_order(&bench, SECOND, "draw withdraw");
    bench_order(&bench, FIRST, "draw");
    bench_shows(&bench, AUDIENCE_PUBLIC, "status", "'playing'");
    bench_order(&bench, SECOND, "draw");
    bench_shows(&bench, AUDIENCE_PUBLIC, "result/winner", "'draw'");
    sandbox_close(&bench);
}

TEST(an_offer_of_a_draw_lapses_after_the_next_turn)
{
    struct sandbox bench = bench_open(BENCH_FIELD);
    bench_order(&bench, FIRST, "draw");
    for (side_id half_turn = 0; half_turn < 4; half_turn++) {
        bench_shows(&bench, AUDIENCE_PUBLIC, "draw", "'red'");
        bench_order(&bench, (side_id)(half_turn % 2), "end");
    }
    bench_shows(&bench, AUDIENCE_PUBLIC, "draw", NULL);
    bench_order(&bench, SECOND, "draw");
    bench_shows(&bench, AUDIENCE_PUBLIC, "status", "'playing'");
    sandbox_close(&bench);
}

TEST(an_offer_of_a_draw_does_not_outlast_the_other_sides_gamble)
{
    static const int exchange[] = { 2 };
    for (side_id offerer = 0; offerer < SIDE_COUNT; offerer++) {
        struct sandbox bench = bench_open(
            "{'phase':'movement','only':true,"
            "'pieces':{'r1inf':'26-20','r1arm':'30-10','b1inf':'26-21','b1arm':'26-40'}}");
        table_script_dice(bench.table, exchange, COUNT(exchange));
        bench_order(&bench, offerer, "draw");
        bench_order(&bench, FIRST, "end");
        bench_shows(&bench, AUDIENCE_PUBLIC, "draw", offerer == FIRST ? "'red'" : NULL);
        sandbox_close(&bench);
    }
}
