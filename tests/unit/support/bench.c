#include "tests/unit/support/bench.h"

#include "games/catalogue.h"

#include <check.h>
#include <string.h>

struct sandbox bench_open(const char *position)
{
    const struct game *game = catalogue_find("tactics-ii", NULL);
    json_t *files = catalogue_files(game, NULL, NULL);
    json_t *laid = position ? json_from(position) : NULL;
    struct sandbox bench;
    struct verdict why;
    ck_assert_msg(
        sandbox_open(&bench, &(struct sandbox_terms){ game, files, "standard", NULL, laid }, &why),
        "%s", why.message);
    json_decref(laid);
    json_decref(files);
    return bench;
}

struct step bench_step(const struct sandbox *bench, side_id side, const char *order)
{
    struct step step;
    struct verdict why;
    ck_assert_msg(table_order(bench->table, side, order, &step, &why), "%s: %s", order,
                  why.message);
    return step;
}

void bench_order(const struct sandbox *bench, side_id side, const char *order)
{
    struct step step = bench_step(bench, side, order);
    step_release(&step);
}

void bench_refused(const struct sandbox *bench, side_id side, const char *order, const char *rule,
                   const char *phrase)
{
    struct step step;
    struct verdict why;
    json_t *before = table_snapshot(bench->table);
    ck_assert_msg(!table_order(bench->table, side, order, &step, &why), "'%.80s' was accepted",
                  order);
    ck_assert_str_eq(why.rule, rule);
    ck_assert_msg(strstr(why.message, phrase), "'%s' lacks '%s'", why.message, phrase);
    json_t *after = table_snapshot(bench->table);
    assert_same_bytes(before, after, "a refusal left a trace");
    json_decref(before);
    json_decref(after);
}

void bench_shows(const struct sandbox *bench, enum audience audience, const char *path,
                 const char *expected)
{
    json_t *view = table_view(bench->table, audience);
    if (expected)
        assert_json_is(json_at(view, path), expected);
    else
        ck_assert_msg(!json_at(view, path), "the view has %s", path);
    json_decref(view);
}
