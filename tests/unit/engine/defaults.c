/* defaults.c: a game whose default answer is illegal, or gets nowhere, neither stops nor hangs the
 * server: its player is asked, and the table is reported unsound. */
#include "common/text.h"
#include "engine/reader.h"
#include "engine/standing.h"
#include "games/catalogue.h"
#include "tests/unit/support/bench.h"
#include "tests/unit/support/test.h"

#include <string.h>

static struct game faulty_game;
static struct sandbox bench;
static const char *default_order;
static bool is_forced;

static void do_nothing(struct action *action, const void *order)
{
    (void)action;
    (void)order;
}

static void prompt(const struct scene *known, char text[PROMPT_SIZE])
{
    (void)known;
    text_format(text, PROMPT_SIZE, "Well?");
}

static void give_default(const struct scene *known, char order[ORDER_SIZE])
{
    (void)known;
    text_format(order, ORDER_SIZE, "%s", default_order);
}

static bool has_one_answer(const struct scene *known)
{
    (void)known;
    return is_forced;
}

static const struct verb dither_verb = { "dither", "0", "dither: wait", read_nothing, do_nothing };
static const struct verb *const verbs[] = { &dither_verb, NULL };
static const struct decision dilemma = {
    "dilemma", "0", verbs, prompt, give_default, has_one_answer, .standing = &plain_standing,
};

static const struct decision *ask_first_side(const struct scene *known)
{
    return known->side == FIRST ? &dilemma : NULL;
}

static void given_the_default(const char *order)
{
    static const struct decision *const decisions[] = { &dilemma, NULL };
    faulty_game = *catalogue_find("tactics-ii", NULL);
    faulty_game.asked = ask_first_side;
    faulty_game.decisions = decisions;
    default_order = order;
    json_t *files = catalogue_files(&faulty_game, NULL, NULL);
    ck_assert(
        sandbox_open(&bench, &(struct sandbox_terms){ &faulty_game, files, "skirmish" }, NULL));
    json_decref(files);
    ck_assert(table_is_sound(bench.table, NULL));
}

static void assert_asked_and_unsound(const char *phrase)
{
    struct verdict why;
    ck_assert_int_ne(table_decision(bench.table, FIRST), 0);
    ck_assert(!table_is_sound(bench.table, &why));
    ck_assert_msg(strstr(why.message, phrase), "%s", why.message);
}

TEST(auto_is_refused_where_the_default_is_illegal)
{
    given_the_default("flee");
    ck_assert_ptr_null(table_preview(bench.table, FIRST, "auto", NULL));
    bench_refused(&bench, FIRST, "auto", "0", "give your own orders");
}

TEST_ROUNDS(a_forced_answer_that_fails_is_put_to_the_player, 2)
{
    given_the_default(round ? "dither" : "flee");
    is_forced = true;
    bench_order(&bench, FIRST, "dither");
    assert_asked_and_unsound(round ? "does not end" : "'flee'");
}

TEST(a_default_that_gets_nowhere_is_cut_short)
{
    given_the_default("dither");
    bench_order(&bench, FIRST, "auto");
    assert_asked_and_unsound("does not end");
}

TEST(standing_orders_that_get_nowhere_are_cut_short)
{
    struct step step;
    given_the_default("dither");
    bench_order(&bench, FIRST, "standing all auto");
    while (table_standing_step(bench.table, &step))
        step_release(&step);
    assert_asked_and_unsound("does not end");
}
