#include "common/json_lines.h"
#include "common/json_spelling.h"

#include "common/base.h"
#include "tests/unit/support/json.h"
#include "tests/unit/support/test.h"

#include <stdlib.h>
#include <string.h>

static const char towns[] = "\xEF\xBB\xBF{\"about\": \"a \\\", b: [{\",\n"
                            " \"St\": 1,\n"
                            " \"St. Quentin\": {\"roads\":\n"
                            "   [[1, 2],\n"
                            "    [3,\n"
                            "     {\"to\": 4}]],\n"
                            "  \"size\": 2}}";

TEST(a_path_is_found_as_far_as_the_text_has_it)
{
    static const struct {
        const char *place;
        int line;
    } cases[] = {
        { "about must be text", 1 },
        { "St must be 2", 2 },
        { "'st' must be 2", 2 },
        { "St. Quentin.roads[0][1] is wrong", 4 },
        { "St. Quentin.roads[1] is wrong", 5 },
        { "St. Quentin.roads[1][1].to", 6 },
        { "St. Quentin.size: too small", 7 },
        { "St. Quentin.roads[2] is missing", 3 },
        { "St. Quentin.name is missing", 3 },
        { "Stoke is missing", 0 },
        { "b is in a string", 0 },
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        ck_assert_msg(json_line_in(towns, cases[i].place) == cases[i].line, "%s", cases[i].place);
}

/* A file may be saved again between its two readings. */
TEST(a_text_that_is_cut_short_is_not_overrun)
{
    for (size_t length = 0; length < sizeof towns; length++) {
        char *cut = strndup(towns, length);
        ck_assert_int_le(json_line_in(cut, "St. Quentin.roads[1][1].to"), 6);
        free(cut);
    }
}

TEST(keys_are_respelt_in_their_order_unless_that_is_ambiguous)
{
    json_t *model = json_from("{'units':[{'kind':1}],'North':1,'b':1,'aa':{'AA':1},'size':1}");
    json_t *json =
        json_from("{'NORTH':1,'Units':[{'KIND':'X'}],'B':1,'Aa':1,'Size':1,'size':2,'New':1}");
    json_t *wanted =
        json_from("{'North':1,'units':[{'kind':'X'}],'B':1,'Aa':1,'Size':1,'size':2,'New':1}");
    json_t *spellings = json_object();
    json_learn_spellings(spellings, model);
    json_respell(json, spellings);
    char *texts[] = { json_dumps(json, 0), json_dumps(wanted, 0) };
    ck_assert_str_eq(texts[0], texts[1]);
    free(texts[0]);
    free(texts[1]);
    json_decref(spellings);
    json_decref(wanted);
    json_decref(json);
    json_decref(model);
}
