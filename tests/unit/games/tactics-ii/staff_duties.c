/* staff_duties.c: the `staff` player's doctrine, the optional rules, and a part of a side. */
#include "tests/unit/games/tactics-ii/fixture.h"

#include "common/square.h"
#include "engine/game.h"
#include "tests/unit/support/staff_trial.h"

#include <stdlib.h>
#include <string.h>

/* Each order of its last spell of play, with the reason: "move r1inf 3-4: This division...". */
static struct reading given;

/* It plays RED until it would end the movement phase, or leave a question to its default. */
static void let_staff_play(const char *player)
{
    struct rng rng = { 1 };
    given = (struct reading){ 0 };
    for (;;) {
        char order[ORDER_SIZE];
        struct authority authority;
        void *known = table_known(drill_table(), RED);
        table_authority(drill_table(), (struct sender){ 0, player }, &authority);
        const struct setting *setting = table_setting(drill_table());
        const char *reason =
            setting->game->staff(&(struct scene){ setting, known, 0, &authority }, &rng, order);
        free(known);
        if (strcmp(order, "auto") == 0)
            return;
        ck_assert_msg(reason, "'%s' has no reason", order);
        text_append(given.text, sizeof given.text, "%s: %s\n", order, reason);
        if (strcmp(order, "end") == 0 && strcmp(drill_waiting().text, "red movement") == 0)
            return;
        ALLOWED(RED, order);
        if (!table_decision(drill_table(), 0))
            return;
    }
}

#define NEVER(words) ck_assert_msg(!strstr(given.text, words), "'%s' is in:\n%s", words, given.text)

static struct square square_of_unit(const char *unit)
{
    char path[2 * NAME_SIZE];
    struct square square;
    text_format(path, sizeof path, "pieces.%s.at", unit);
    ck_assert(square_parse(drill_view(RED, path).text, '-', &square));
    return square;
}

static int gap(const char *a, const char *b)
{
    return square_distance(square_of_unit(a), square_of_unit(b));
}

/* Enough of an army, far away, to keep RED from thinking itself much the stronger. */
#define BLUE_ARMY "b3arm 4-52; b4arm 4-53; b5arm 4-54; b6arm 5-53; "
#define BLUE_GARRISONS "bic 14-35; biic 23-43; biiic 5-50; bivc 41-47; bag 34-35; "

TEST(with_one_corps_it_orders_that_corps_alone)
{
    GIVEN("r1arm 20-10; r2arm 21-10; r1inf 22-10; r6inf 19-10; b1inf 20-15");
    SPEAK_AS(RED, "ic");
    let_staff_play("red-ic");
    STANDING("r2arm 21-10; r6inf 19-10");
    CONTAINS(drill_view(RED, "pieces.r1arm.marks"), "moved");
}

TEST(it_fires_at_a_crowd_and_spares_its_own)
{
    GIVEN("nuclear=on; phase fire; rag 2-2; b1arm 20-20; b2arm 21-21; b3arm 30-30; "
          "b4arm 30-31; "
          "b5arm 31-30; r1arm 31-31; b1inf 40-40");
    let_staff_play(NULL);
    STANDING("b3arm 30-30; b1inf 40-40; b1arm eliminated; b2arm eliminated");
}

TEST(it_keeps_its_prisoners_guarded_and_hands_them_to_a_headquarters)
{
    GIVEN("prisoners=on; r1arm 25-16; ric 26-16; b1inf 25-17 prisoner guard:r1arm; b2inf 26-17 "
          "prisoner");
    let_staff_play(NULL);
    ALLOWED(RED, "auto");
    CONTAINS(drill_view(PUBLIC, "pieces.ric.marks"), "guard");
    SEES(PUBLIC, "pieces.r1arm.marks", "");
    SEES(PUBLIC, "pieces.b1inf.marks", "prisoner");
    SEES(PUBLIC, "pieces.b2inf.marks", "prisoner");
}

TEST(it_sends_a_freed_unit_to_refit)
{
    GIVEN("prisoners=on; r1inf 21-12 unfit");
    for (int turn = 0; turn < 2; turn++) {
        let_staff_play(NULL);
        NEXT_TURN();
    }
    SEES(PUBLIC, "pieces.r1inf.marks", "");
}

TEST(it_lands_units_left_at_sea_at_the_port_nearest_the_enemy)
{
    GIVEN("r1inf at-sea; b1inf 40-26");
    let_staff_play(NULL);
    ck_assert_int_ge((int)strtol(drill_view(PUBLIC, "pieces.r1inf.at").text, NULL, 10), 37);
}

TEST(it_says_why_it_ends_its_movement)
{
    GIVEN("no spares; ric 24-20; r1inf 13-16 stopped; b1inf 5-55");
    let_staff_play(NULL);
    CONTAINS(given, "end: No further attack is worth gathering");
}

TEST(its_only_unit_stays_in_a_city_that_the_enemy_could_reach_by_road)
{
    GIVEN("scenario skirmish; real map; no spares; riic 24-20; r6inf 25-20 stopped; b2arm 17-33");
    let_staff_play(NULL);
    STANDING("riic 24-20");
    GIVEN("scenario skirmish; real map; no spares; r6inf 24-20; b2arm 17-33");
    let_staff_play(NULL);
    STANDING("r6inf 24-20");
}

TEST(it_sails_where_that_is_quicker_than_marching)
{
    GIVEN("real map; no spares; Norrick blue; r1inf 38-5; b1inf 30-50");
    let_staff_play(NULL);
    CONTAINS(given, "From this dock the unit can sail");
    CONTAINS(given, "sail r1inf");
    ck_assert_int_lt(square_of_unit("r1inf").row, 20);
}

TEST(it_lands_on_a_beach_to_take_an_empty_city)
{
    GIVEN("real map; no spares; r1amph 39-4; r1arm 17-14; r2arm 18-14; r3arm 19-13; r4arm 17-13; "
          "bic 14-35; biic 23-43; biiic 5-50; bag 34-35; "
          "b1inf 8-40");
    let_staff_play(NULL);
    CONTAINS(given, "sail r1amph");
    OWNER("41-47", "red");
}

TEST(it_attacks_from_the_sea)
{
    GIVEN("real map; no spares; r1amph 39-4; r2amph 38-4; r1para 24-20; r2para 23-20; "
          "bic 14-35; biic 23-43; biiic 5-50; bag 34-35; bivc 41-46; b1inf 8-40; b2inf 8-41; "
          "b3inf 8-42");
    let_staff_play(NULL);
    CONTAINS(given, "By sea this amphibious division can join an attack");
    CONTAINS(drill_preview(RED, "end", "battles.odds"), "4-1");
}

TEST(it_hides_armor_that_is_closing_on_the_enemy)
{
    GIVEN(BLUE_GARRISONS "no spares; r1arm 20-10; r2arm 21-10; r1inf 19-10; r2inf 22-10; "
                         "b1arm 20-24; b2arm 21-24; b1inf 19-24");
    let_staff_play(NULL);
    CONTAINS(given, "arm: This division hides");
}

TEST(it_puts_a_free_reserve_straight_at_the_front)
{
    GIVEN(BLUE_GARRISONS BLUE_ARMY "no spares; reserve=free; r1arm 40-8 hidden");
    let_staff_play(NULL);
    CONTAINS(given, "place r1arm");
    ck_assert_int_gt(square_of_unit("r1arm").column, 20);
}

TEST(it_is_wary_of_armor_that_it_saw_go_into_hiding)
{
    GIVEN(BLUE_GARRISONS "no spares; r1inf 20-23; b1inf 20-31");
    let_staff_play(NULL);
    int unopposed = gap("r1inf", "b1inf");
    GIVEN(BLUE_GARRISONS "no spares; active blue; r1inf 20-23; b1inf 20-31; b1arm 20-32; "
                         "b2arm 21-32");
    ALLOWED(BLUE, "hide b1arm; hide b2arm; end");
    let_staff_play(NULL);
    ck_assert_int_gt(gap("r1inf", "b1inf"), unopposed);
}

TEST(scattered_divisions_facing_the_enemy_close_ranks)
{
    GIVEN(BLUE_GARRISONS "no spares; r1inf 20-22; r2inf 24-23; r3inf 28-22; b1arm 23-33; "
                         "b1inf 24-33");
    for (int turn = 0; turn < 2; turn++) {
        let_staff_play(NULL);
        NEXT_TURN();
    }
    ck_assert_int_le(gap("r1inf", "r2inf") + gap("r3inf", "r2inf"), 4);
}

TEST(even_on_the_last_turn_it_attacks_at_no_hopeless_odds)
{
    GIVEN(BLUE_GARRISONS "turn-limit=6; turn 6; first blue; no spares; river 10/24 30/24; "
                         "r1inf 20-23; b1arm 20-25; b2arm 19-25; b3arm 21-25");
    let_staff_play(NULL);
    ALLOWED(RED, "end");
    WINNER("blue");
    ROLLED("");
}

TEST(a_mountain_division_bars_a_pass)
{
    GIVEN(BLUE_GARRISONS "no spares; mountain 19-24; road 20-22..20-34; r1mtn 19-21; b1arm 20-30; "
                         "b2arm 21-30");
    let_staff_play(NULL);
    CONTAINS(given, "move r1mtn 19-24: In the mountains");
}

TEST(it_frees_a_comrade_who_is_a_prisoner)
{
    GIVEN(BLUE_GARRISONS BLUE_ARMY "prisoners=on; no spares; r1inf 20-10; "
                                   "r1arm 16-8 prisoner guard:b1inf; b1inf 15-7");
    let_staff_play(NULL);
    CONTAINS(given, "sets it free");
    CONTAINS(drill_view(PUBLIC, "pieces.r1arm.marks"), "unfit");
}

TEST(it_accepts_a_fair_exchange_and_declines_a_poor_one)
{
    const char *position = "prisoners=on; r1inf 10-40 prisoner guard:b2inf; b2inf 10-41; "
                           "b1inf 25-17 prisoner guard:ric; b1arm 26-17 prisoner guard:ric; "
                           "ric 26-16";
    GIVEN(position);
    ALLOWED(BLUE, "exchange r1inf b1inf");
    let_staff_play(NULL);
    CONTAINS(given, "exchange accept 1");
    GIVEN(position);
    ALLOWED(BLUE, "exchange r1inf b1arm");
    let_staff_play(NULL);
    CONTAINS(given, "exchange decline");
}

TEST(it_disperses_while_the_enemy_has_a_missile)
{
    GIVEN(BLUE_GARRISONS BLUE_ARMY "nuclear=on; no spares; r1arm 35-8; r2arm 35-9; r3arm 36-8; "
                                   "r4arm 36-9");
    let_staff_play(NULL);
    const char *const units[] = { "r1arm", "r2arm", "r3arm", "r4arm" };
    for (size_t i = 0; i < COUNT(units); i++)
        for (size_t j = 0; j < i; j++)
            ck_assert_int_gt(gap(units[i], units[j]), 1);
}

TEST(it_rebuilds_its_best_division_nearest_the_enemy)
{
    GIVEN("replacements=on; turn 3; active blue; no spares; r1inf 3-3; r1para eliminated; "
          "r2inf eliminated; b1inf 43-24");
    ALLOWED(BLUE, "end");
    let_staff_play(NULL);
    CONTAINS(given, "replace r1para 42-17");
}

TEST(it_drops_paratroops_on_the_enemys_line_of_supply_and_keeps_them_there)
{
    GIVEN("supply=on; real map; no spares; r1para 3-27; ric 13-5; bic 14-35; biic 23-43; "
          "biiic 5-50; bivc 41-47; bag 34-35; b1arm 18-4; b2arm 19-4; Selwick red");
    let_staff_play(NULL);
    CONTAINS(given, "cut the enemy's line of supply");
    ALLOWED(RED, "end");
    CONTAINS(drill_view(BLUE, "pieces.b1arm.marks"), "unsupplied");
    ALLOWED(BLUE, "end");
    let_staff_play(NULL);
    NEVER("r1para");
}

TEST(it_does_not_march_out_of_supply)
{
    /* Its road ends at 24-24, and the nearest beyond it does not lead home. */
    GIVEN(BLUE_GARRISONS BLUE_ARMY "supply=on; no spares; road 24-21..24-24; road 16-31..30-31; "
                                   "r1inf 24-27; b1inf 24-52");
    let_staff_play(NULL);
    NEXT_TURN();
    SEES(RED, "pieces.r1inf.marks", "");
}

TEST(a_division_that_is_cut_off_makes_for_home)
{
    GIVEN(BLUE_GARRISONS "supply=on; real map; no spares; r1inf 10-53; b1inf 7-45; b2inf 8-49");
    let_staff_play(NULL);
    CONTAINS(given, "This unit is cut off");
}

TEST(it_gives_a_reason_for_every_order_of_a_match)
{
    drill_open(__LINE__, json_pack("{s:s, s:s}", "game", "tactics-ii", "scenario", "skirmish"));
    staff_plays_out();
}
