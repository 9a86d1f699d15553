/* guide.c: a tip that names a side, turn, phase or question that its scenario lacks would never be
 * shown, and nobody would notice. */
#include "games/guide.h"

#include "engine/sandbox.h"
#include "games/catalogue.h"
#include "tests/unit/support/test.h"

#include <string.h>

enum { FEWEST_TIPS = 6, MOST_TIPS_FOR_A_SIDE = 12 };

static const struct {
    const char *game;
    const char *scenario;
} lessons[] = {
    { "red-poppies", "nimy" },
    { "tactics-ii", "skirmish" },
    { "royal-tank-corps", "first-days" },
    { "operation-michael", "butlers-defense" },
};

static bool agrees(const json_t *tip, const char *key, const json_t *view)
{
    const json_t *wanted = json_object_get(tip, key);
    return !wanted || json_equal(wanted, json_object_get(view, key));
}

/* Plays the defaults to the end, and returns the tips whose turn and phase never came. */
static json_t *untimely_tips(const struct game *game, const char *scenario, const json_t *tips)
{
    struct verdict why;
    struct sandbox sandbox;
    json_t *files = catalogue_files(game, NULL, &why);
    struct sandbox_terms terms = { game, files, scenario, .seed = 1 };
    ck_assert_msg(sandbox_open(&sandbox, &terms, &why), "%s", why.message);
    json_t *left = json_deep_copy(tips);
    while (json_array_size(left) && table_status(sandbox.table) == STATUS_PLAYING) {
        side_id side = table_decision(sandbox.table, 0) ? 0 : 1;
        json_t *view = table_view(sandbox.table, (enum audience)side);
        for (size_t i = json_array_size(left); i-- > 0;)
            if (agrees(json_array_get(left, i), "turn", view) &&
                agrees(json_array_get(left, i), "phase", view))
                json_array_remove(left, i);
        json_decref(view);
        struct step step;
        ck_assert_msg(sandbox_order(&sandbox, (struct sender){ side }, "auto", &step, &why), "%s",
                      why.message);
        step_release(&step);
    }
    sandbox_close(&sandbox);
    json_decref(files);
    return left;
}

static bool is_a_question(const struct game *game, const char *kind)
{
    for (const struct decision *const *decision = game->decisions; *decision; decision++)
        if (strcmp((*decision)->name, kind) == 0)
            return true;
    return false;
}

/* Adds the tip to the count of each side that will see it. */
static void check_tip(const struct game *game, json_t *tip, int counts[SIDE_COUNT])
{
    const char *text = NULL;
    const char *kind = NULL;
    const char *side = NULL;
    json_error_t error;
    ck_assert_msg(json_unpack_ex(tip, &error, JSON_STRICT | JSON_VALIDATE_ONLY,
                                 "{ss ss s?s s?s s?i}", "text", "kind", "side", "phase",
                                 "turn") == 0,
                  "%s", error.text);
    json_unpack(tip, "{ss ss s?s}", "text", &text, "kind", &kind, "side", &side);
    ck_assert_msg(is_a_question(game, kind), "no question '%s': %s", kind, text);
    bool is_seen = false;
    for (int s = 0; s < SIDE_COUNT; s++) {
        bool sees = !side || strcmp(side, game->sides[s]) == 0;
        counts[s] += sees;
        is_seen |= sees;
    }
    ck_assert_msg(is_seen, "no side '%s': %s", side, text);
}

TEST_ROUNDS(each_side_of_a_teaching_scenario_has_tips_that_can_be_shown, COUNT(lessons))
{
    const struct game *game = catalogue_find(lessons[round].game, NULL);
    json_t *guide = guide_load(game);
    ck_assert_uint_eq(json_object_size(json_object_get(guide, "tips")), 1);
    const json_t *tips = guide_tips(guide, lessons[round].scenario);
    int counts[SIDE_COUNT] = { 0 };
    for (size_t i = 0; i < json_array_size(tips); i++)
        check_tip(game, json_array_get(tips, i), counts);
    for (int s = 0; s < SIDE_COUNT; s++) {
        ck_assert_int_ge(counts[s], FEWEST_TIPS);
        ck_assert_int_le(counts[s], MOST_TIPS_FOR_A_SIDE);
    }
    json_t *untimely = untimely_tips(game, lessons[round].scenario, tips);
    ck_assert_msg(!json_array_size(untimely), "never due: %s", json_dumps(untimely, 0));
    json_decref(untimely);
    json_decref(guide);
}
