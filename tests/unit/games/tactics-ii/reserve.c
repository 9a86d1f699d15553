/* reserve.c: hiding, moving unseen, being revealed, and undo (1.XI, T27-T30, T36, F1, F2). */
#include "tests/unit/games/tactics-ii/fixture.h"

#include <stdlib.h>
#include <string.h>

#define SIX_HIDDEN                                                                  \
    "r1inf 20-1 hidden; r6inf 30-3 hidden; r1arm 20-5 hidden; r1para 40-30 hidden;" \
    "r2mtn 2-40 hidden; r1amph at-sea hidden;"

TEST(t27_six_divisions_and_one_headquarters_of_any_kind_may_hide_on_each_side)
{
    GIVEN(SIX_HIDDEN "r2inf 20-10; rag 20-11; ric 20-12; b1inf 30-30");
    REFUSED(RED, "hide r2inf", "T27");
    ALLOWED(RED, "hide rag");
    REFUSED(RED, "hide ric", "T27");
    ALLOWED(RED, "show r1inf");
    REFUSED(RED, "hide ric", "T27");
    ALLOWED(RED, "hide r2inf; show rag; hide ric; end");
    ALLOWED(BLUE, "hide b1inf");
}

TEST(t28_a_unit_hides_and_shows_itself_free_at_any_point_of_its_move_or_at_sea)
{
    GIVEN("r1inf 20-10; r2inf at-sea");
    REFUSED(RED, "show r1inf", "T28");
    ALLOWED(RED, "move r1inf 20-12; hide r1inf; move r1inf 20-14; hide r2inf");
    REFUSED(RED, "hide r1inf", "T28");
    STANDING("r1inf 20-14 hidden; r2inf at-sea hidden");
    ALLOWED(RED, "show r1inf; show r2inf; move r1inf 20-15; hide r1inf");
    STANDING("r1inf 20-15 hidden; r2inf at-sea");
}

TEST(t28_only_in_its_own_movement_phase)
{
    GIVEN("r1arm 10-10; b1inf 10-11; r1inf 20-10; r2inf 20-11 hidden; b2inf 30-30;"
          "b3inf 30-31 hidden");
    REFUSED(BLUE, "hide b2inf; show b3inf", "1.V");
    DICE("1");
    ALLOWED(RED, "end");
    REFUSED(RED, "hide r1inf; show r2inf", "T26");
}

TEST(t28_hidden_units_obey_the_movement_rules_and_may_fly_and_sail)
{
    GIVEN("forest 20-11; r1arm 20-10 hidden; r1para 30-10 hidden; r1inf 12-5 hidden");
    REFUSED(RED, "move r1arm 20-11", "1.VIII");
    REFUSED(RED, "move r1arm 28-10", "1.VII");
    REFUSED(RED, "place r1arm 30-30", "T28");
    ALLOWED(RED, "move r1arm 27-10; fly r1para 30-50; sail r1inf 12-16");
    STANDING("r1arm 27-10 hidden; r1para 30-50 hidden; r1inf 12-16 hidden");
}

TEST(t28_no_unit_hides_where_it_would_be_revealed)
{
    GIVEN("river 15/10 25/10; r1inf 20-10; b1inf 20-11; ric 14-35; r2inf 12-16; bic 14-17;"
          "r3inf 12-5");
    REFUSED(RED, "hide r1inf; hide ric; hide r2inf", "T28");
    ALLOWED(RED, "hide r3inf");
}

TEST(t28_free_a_hidden_unit_may_be_put_anywhere_out_of_sight_as_its_whole_move)
{
    GIVEN("reserve=free; forest 30-50; sea 30-51; r1arm 20-10; r1inf 20-11 hidden;"
          "r2inf 20-12 hidden; r3inf 20-13 hidden; b1inf 30-30");
    REFUSED(RED, "place r1arm 30-45", "T28");
    ALLOWED(RED, "hide r1arm; move r2inf 21-12");
    REFUSED(RED, "place r1arm 30-50; place r1arm 30-51", "1.VIII");
    REFUSED(RED, "place r1arm 20-11", "T9");
    REFUSED(RED, "place r1arm 30-31; place r1arm 14-35; place r2inf 30-45", "T28");
    ALLOWED(RED, "place r1arm 30-32; place r1inf 30-50; move r3inf 2-55");
    TOLD_NOTHING(BLUE);
    STANDING("r1arm 30-32 hidden; r1inf 30-50 hidden; r3inf 2-55 hidden");
    REFUSED(RED, "move r1arm 30-33; place r1arm 30-33; move r3inf 2-54", "T12");
}

TEST(f2_a_unit_whose_move_is_ended_neither_shows_itself_nor_hides_until_next_turn)
{
    GIVEN("reserve=free; r1inf 30-10 hidden; r2inf 20-10; b1inf 20-14 hidden");
    ALLOWED(RED, "place r1inf 30-50; move r2inf 20-13");
    ALLOWED(BLUE, "release");
    ALLOWED(RED, "back");
    REFUSED(RED, "show r1inf; hide r2inf", "T12");
    NEXT_TURN();
    ALLOWED(RED, "show r1inf; hide r2inf");
}

TEST(t29_a_hidden_unit_blocks_its_friends_and_nothing_of_the_enemys)
{
    GIVEN("beach 30-50; r1inf 20-10; r2inf 20-11 hidden; b1inf 30-50 hidden; r1amph 12-5;"
          "r1arm 30-47");
    REFUSED(RED, "move r1inf 20-11", "T9");
    PREVIEWS(RED, "sail r1amph 30-50", "warnings", "");
    PREVIEWS(RED, "move r1arm 30-53", "route", "30-47 30-48 30-49 30-50 30-51 30-52 30-53");
    PREVIEWS(RED, "move r1arm 30-49", "warnings", "");
}

TEST(t30_a_unit_over_a_river_is_revealed_and_the_mover_halts_but_may_go_on)
{
    GIVEN("river 15/13 25/13; r1inf 17-13; b1inf 20-14 hidden; b2inf 20-15 hidden");
    ALLOWED(RED, "move r1inf 22-13");
    STANDING("r1inf 19-13; b1inf 20-14; b2inf 20-15 hidden");
    TOLD(RED, "the rest of its order is dropped");
    WAITING("red movement");
    SEES(RED, "pieces.r1inf.left", "3");
    ALLOWED(RED, "move r1inf 22-13");
}

TEST(t30_a_mover_in_the_mountains_reveals_a_unit_below)
{
    GIVEN("mountain 20-13; r1mtn 20-10; b1inf 20-14 hidden");
    ALLOWED(RED, "move r1mtn 20-13");
    STANDING("r1mtn 20-13; b1inf 20-14");
    WAITING("red movement");
}

TEST(t30_a_hidden_garrison_is_revealed_before_its_city_can_fall)
{
    GIVEN("r1inf 20-39; b1inf 23-43 hidden");
    ALLOWED(RED, "move r1inf 21-40 21-41");
    STANDING("r1inf 21-40; b1inf 23-43");
    OWNER("23-43", "blue");
    WAITING("red movement");
}

TEST(t30_a_hidden_unit_that_enters_an_enemy_city_appears_and_takes_it)
{
    GIVEN("r1inf 20-39 hidden; r2inf 11-15 hidden; bic 14-17");
    PREVIEWS(RED, "move r1inf 21-40", "warnings.rule", "T30");
    ALLOWED(RED, "move r1inf 21-40 21-41; move r2inf 12-16");
    STANDING("r1inf 21-40; r2inf 12-16");
    OWNER("23-43", "red");
}

TEST(t30_a_drop_a_landing_and_a_placement_each_reveal)
{
    GIVEN("reserve=free; beach 30-50; r1para 20-10; r1amph 12-5; r1inf 20-12 hidden;"
          "b1inf 30-31 hidden; b2inf 30-51 hidden; b3inf 2-41 hidden");
    ALLOWED(RED, "fly r1para 30-30");
    STANDING("b1inf 30-31; b2inf 30-51 hidden");
    ALLOWED(BLUE, "fight");
    ALLOWED(RED, "sail r1amph 30-50");
    STANDING("b2inf 30-51; b3inf 2-41 hidden");
    ALLOWED(BLUE, "fight");
    ALLOWED(RED, "place r1inf 2-40");
    STANDING("r1inf 2-40; b3inf 2-41");
    WAITING("blue ambush");
}

TEST(f1_a_hidden_unit_takes_the_cheapest_route_that_keeps_it_hidden)
{
    GIVEN("river 15/10 25/10; road 17-10..23-10; r1arm 17-10; b1inf 20-11");
    COSTS(RED, "move r1arm 23-10", "2");
    ALLOWED(RED, "hide r1arm");
    PREVIEWS(RED, "move r1arm 23-10", "route", "17-10 18-10 19-9 20-9 21-9 22-10 23-10");
    ALLOWED(RED, "move r1arm 23-10");
    STANDING("r1arm 23-10 hidden");
}

TEST(t36_moves_are_undone_within_the_phase_while_the_enemy_hides_nothing)
{
    GIVEN("r1inf 20-39; r1para 20-10; r2inf 12-5 hidden");
    ALLOWED(RED, "move r1inf 21-40; fly r1para 30-30; sail r2inf 12-16");
    OWNER("23-43", "red");
    ALLOWED(RED, "undo; undo; undo");
    STANDING("r1inf 20-39; r1para 20-10; r2inf 12-5 hidden");
    OWNER("23-43", "blue");
    REFUSED(RED, "undo", "T36");
    ALLOWED(RED, "move r1inf 20-34; fly r1para 30-31; end");
    REFUSED(RED, "undo", "T36");
}

TEST(t36_while_the_enemy_hides_any_unit_each_move_drop_and_landing_is_final)
{
    const char *orders = "move r1inf 20-11; fly r1para 30-30; sail r2inf 12-16; land r3inf 13-5;"
                         "move r4inf 30-11; place r5inf 30-40";
    GIVEN("reserve=free; r1inf 20-10; r1para 20-12; r2inf 12-5; r3inf at-sea; r4inf 30-10 hidden;"
          "r5inf 32-10 hidden; bic at-sea hidden");
    for (char order[LIST_ITEM_SIZE]; list_next(&orders, ';', order);) {
        ALLOWED(RED, order);
        REFUSED(RED, "undo", "T36");
    }
}

TEST(t36_a_reveal_and_a_die_are_never_undone_but_a_plan_is)
{
    GIVEN("r1inf 30-30 hidden; r1arm 10-10; r2arm 11-10; b1inf 10-11; b2inf 11-11");
    ALLOWED(RED, "show r1inf");
    REFUSED(RED, "undo", "T36");
    ALLOWED(RED, "end; attack b1inf b2inf with r1arm r2arm; cancel 1; undo");
    SEES(RED, "tracks.battle 1", "r1arm, r2arm against b1inf, b2inf at 2-1");
    DICE("1");
    ALLOWED(RED, "end");
    REFUSED(RED, "undo", "T36");
}

TEST(f1_a_hidden_units_hint_gives_the_cost_of_the_way_that_it_would_take)
{
    GIVEN("real map; r1arm 20-16 hidden; b1inf 23-15");
    json_t *options = table_options(drill_table(), RED, "move r1arm");
    /* The road south passes b1inf, across the river at first and then on its bank. */
    char hint[LIST_ITEM_SIZE];
    text_format(hint, sizeof hint, "\"word\":\"25-16\",\"hint\":\"costs %s\"",
                drill_preview(RED, "move r1arm 25-16", "cost").text);
    char *text = json_dumps(options, JSON_COMPACT);
    PREVIEWS(RED, "move r1arm 25-16", "warnings", "");
    ck_assert_ptr_nonnull(strstr(text, hint));
    free(text);
    json_decref(options);
}

TEST(t28_free_a_move_that_would_be_seen_on_the_way_is_a_placement)
{
    GIVEN("real map; reserve=free; r1inf 20-16 hidden; b1inf 23-15");
    ALLOWED(RED, "move r1inf 28-16");
    STANDING("r1inf 28-16 hidden");
    TOLD_NOTHING(BLUE);
}
