/* correspondence.c: which questions a correspondence match answers from the start, and which it
 * leaves for the player to turn on. The harness checks the answers. */
#include "engine/game.h"
#include "games/catalogue.h"
#include "tests/unit/support/drill.h"
#include "tests/unit/support/json.h"

static const struct {
    const char *game;
    const char *scenario;
    const char *on;
    const char *off;
} games[] = {
    { "tactics-ii", "skirmish",
      "displacement ambush release losses retreat advance capture guard escort feeding replacement",
      "set-up handicap month fire declaration resolution" },
    { "red-poppies", "nimy",
      "breach placement runner halt move-fire return-fire melee-fire allocation",
      "set-up registration" },
    { "royal-tank-corps", "first-days",
      "bombardment-losses friendly-fire defence attack-losses breakdown fatigue",
      "reinforcement bombardment barrage action overrun" },
    { "operation-michael", "butlers-defense",
      "losses barrage-loss retreat retreat-loss overstack tank-failure hq-shift advance entry",
      "" },
};

TEST_ROUNDS(every_question_outside_a_sides_own_phases_starts_on_its_standing_order, COUNT(games))
{
    struct sandbox sandbox;
    struct step step;
    struct verdict why;
    json_t *terms =
        json_pack("{s:s, s:s}", "game", games[round].game, "scenario", games[round].scenario);
    ck_assert_msg(drill_try(terms, &sandbox, &why), "%s", why.message);
    table_free(sandbox.table);
    sandbox.company.correspondence = true;
    sandbox.table = table_new(sandbox.setting, &sandbox.company, &step);
    step_release(&step);

    json_t *expected = json_object();
    const char *list = games[round].on;
    char question[LIST_ITEM_SIZE];
    while (list_next(&list, ' ', question))
        json_object_set_new(expected, question, json_from("{'all':'auto'}"));
    for (side_id side = 0; side < SIDE_COUNT; side++)
        ck_assert(json_equal(table_page(sandbox.table, side, PAGE_STANDING), expected));
    for (list = games[round].off; list_next(&list, ' ', question);) {
        char order[ORDER_SIZE];
        text_format(order, sizeof order, "standing %s auto", question);
        ck_assert_msg(table_order(sandbox.table, 0, order, &step, &why), "%s", why.message);
        step_release(&step);
    }
    json_decref(expected);
    json_decref(terms);
    sandbox_close(&sandbox);
}
