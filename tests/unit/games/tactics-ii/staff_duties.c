/* staff_duties.c: the `staff` player under the optional rules, and with a part of a side. */
#include "tests/unit/games/tactics-ii/fixture.h"

#include "engine/game.h"

#include <stdlib.h>
#include <string.h>

/* It plays RED until it would hand over, with `auto`. */
static void let_staff_play(const char *player)
{
    struct rng rng = { 1 };
    for (;;) {
        char order[ORDER_SIZE];
        struct authority authority;
        void *known = table_known(drill_table(), RED);
        table_authority(drill_table(), (struct sender){ 0, player }, &authority);
        const struct setting *setting = table_setting(drill_table());
        setting->game->staff(&(struct scene){ setting, known, 0, &authority }, &rng, order);
        free(known);
        if (strcmp(order, "auto") == 0)
            return;
        ALLOWED(RED, order);
    }
}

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
