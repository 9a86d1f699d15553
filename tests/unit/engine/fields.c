#include "engine/fields.h"

#include "engine/game.h"
#include "games/catalogue.h"
#include "tests/unit/support/bench.h"
#include "tests/unit/support/test.h"

#include <stdlib.h>
#include <string.h>

static void count_rows(const struct section *section, int *rows_of_cell)
{
    for (size_t row = 0; row < section->capacity; row++)
        for (size_t i = 0; i < section->field_count; i++)
            rows_of_cell[(section->offset + row * section->stride + section->fields[i].offset) /
                         sizeof(int16_t)]++;
}

TEST(every_member_of_every_games_state_has_exactly_one_row)
{
    for (const struct game *const *game = catalogue; *game; game++) {
        const struct layout *layout = (*game)->layout;
        size_t cells = layout->size / sizeof(int16_t);
        int *rows_of_cell = must_alloc(cells, sizeof *rows_of_cell);
        for (size_t i = 0; i < layout->section_count; i++)
            count_rows(&layout->sections[i], rows_of_cell);
        for (size_t cell = sizeof(struct header) / sizeof(int16_t); cell < cells; cell++)
            ck_assert_msg(rows_of_cell[cell] == 1, "%s: cell %zu has %d rows", (*game)->id, cell,
                          rows_of_cell[cell]);
        free(rows_of_cell);
    }
}

TEST(a_save_uses_names_and_leaves_out_defaults)
{
    static const char saved[] =
        "{'turn':3,'resigned':'red','phase':'retreat','cities':{'C24-20':{'owner':'blue'}},"
        "'pieces':{'b1inf':{'at':'1-1','hidden':true}}}";
    struct sandbox bench = bench_open(NULL);
    void *state = state_new(bench.setting);
    json_t *fields = json_from(saved);
    ck_assert(state_lay_over(bench.setting, state, fields, NULL));
    json_t *again = state_save(bench.setting, state);
    assert_json_is(again, saved);
    json_decref(again);
    json_decref(fields);
    free(state);
    sandbox_close(&bench);
}

TEST(a_wrong_field_is_named)
{
    static const struct {
        const char *fields;
        const char *message;
    } cases[] = {
        { "{'trun':3}", "trun is an unknown key" },
        { "{'turn':'3'}", "turn must be a whole number" },
        { "{'turn':4294967297}", "turn must be a whole number" },
        { "{'phase':'lunch'}", "phase must be one of set-up, " },
        { "{'active':'green'}", "active must name a side, and 'green' does not" },
        { "{'pieces':[]}", "pieces must be an object" },
        { "{'pieces':{'1inf':'5-5'}}", "pieces.1inf does not name one piece" },
        { "{'pieces':{'r1inf':'99-1'}}", "pieces.r1inf.at must name a place, and '99-1' does not" },
        { "{'pieces':{'r1inf':{'hidden':1}}}", "pieces.r1inf.hidden must be true or false" },
        { "{'pieces':{'r1inf':{'mood':1}}}", "pieces.r1inf.mood is an unknown key" },
    };
    struct sandbox bench = bench_open(NULL);
    void *state = state_new(bench.setting);
    for (size_t i = 0; i < COUNT(cases); i++) {
        struct verdict why;
        json_t *fields = json_from(cases[i].fields);
        ck_assert(!state_lay_over(bench.setting, state, fields, &why));
        ck_assert_msg(strstr(why.message, cases[i].message), "%s", why.message);
        json_decref(fields);
    }
    free(state);
    sandbox_close(&bench);
}
