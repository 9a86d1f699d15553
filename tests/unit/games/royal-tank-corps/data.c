/* data.c: the scenarios' forces, and how faults in edited data and positions are reported. */
#include "tests/unit/games/royal-tank-corps/fixture.h"

#include "engine/game.h"
#include "tests/unit/support/json.h"

#include <string.h>

static int count_pieces(const char *side, bool on_map)
{
    json_t *view = table_view(drill_table(), PUBLIC);
    const char *id;
    json_t *piece;
    int count = 0;
    json_object_foreach (json_at(view, "pieces"), id, piece)
        count +=
            strcmp(json_text_at(piece, "side"), side) == 0 && (!on_map || json_at(piece, "at"));
    json_decref(view);
    return count;
}

TEST(rule_3_11_the_campaign_starts_fresh_with_the_british_guns)
{
    AT_START("campaign");
    ck_assert_int_eq(count_pieces("british", false), 111);
    ck_assert_int_eq(count_pieces("british", true), 75);
    ck_assert_int_eq(count_pieces("german", false), 106);
    ck_assert_int_eq(count_pieces("german", true), 45);
    STANDING("b152 46; btankd 46; g27r 51; g99 due; b6cav due");
    WAITING("british bombardment");
}

TEST(first_days_leaves_out_what_comes_after_turn_3)
{
    AT_START("first-days");
    STANDING("g99 due; b119 due");
    SEES(PUBLIC, "pieces.b1gds", "");
    SEES(PUBLIC, "tracks.last turn", "3");
}

/* Each is a position, which may patch the data files, and a part of its refusal. */
static const char *const faults[][2] = {
    { "{'map': {'areas': {'47': {'tem': 9}}}}", "areas.47.tem must be a whole number from 1 to 4" },
    { "{'map': {'areas': {'47': {'victroy': true}}}}", "victroy is an unknown key" },
    { "{'map': {'areas': {'47': {'neighbours': [34, 47]}}}}", "is the area itself" },
    { "{'map': {'areas': {'47': {'water': [34]}}}}", "areas.34 must list area 47" },
    { "{'map': {'areas': {'47': {'bridges': [34]}}}}", "among the water borders" },
    { "{'map': {'areas': {'47': {'outline': [[0, 0], [1, 1], [5]]}}}}",
      "outline[2] must be a list" },
    { "{'map': {'areas': {'47': null}}}", "must name one place, and '47' does not" },
    { "{'counters': {'units': {'b16': {'class': 'zouave'}}}}", "b16.class must be one of" },
    { "{'counters': {'units': {'b16': {'division': 'b7div'}}}}", "not among the divisions" },
    { "{'counters': {'units': {'b16': {'at': 47}}}}", "side controls at the start" },
    { "{'counters': {'units': {'b16': {'at': 35}, 'b18': {'at': 35}}}}", "more than 8 units" },
    { "{'counters': {'units': {'b16': {'label': 'long'}}}}", "at most 3 characters" },
    { "{'counters': {'units': {'47': {}}}}", "already names a place" },
    { "{'counters': {'classes': {'field': {'range': null}}}}", "field.range is missing" },
    { "{'charts': {'turns': []}}", "turns must be a list" },
    { "{'scenarios': {'scenarios': {'campaign': {'turns': 16}}}}", "from 1 to 15" },
    { "{'pieces': {'b16': '49', 'b18': '49'}, 'only': true}", "'areas' must give it to them" },
    { "{'pieces': {'b16': '35', 'b18': '35'}}", "more than 8 units of a side" },
    { "{'pieces': {'b119': '22'}}", "'absence' must be none" },
    { "{'pieces': {'b16': {'no_ammo': true}}}", "must be a spent gun" },
    { "{'phase': 'defence', 'area': '47'}", "needs its 'lead'" },
    { "{'phase': 'overrun'}", "needs a unit that can go on" },
    { "{'phase': 'bombardment-losses', 'area': '47', 'owed': 9}", "cannot pay 9 steps" },
    { "{'turn': 16}", "from 1 to 15" },
};

/* Returns a new ref. */
static json_t *terms_with(const char *position)
{
    return json_pack("{s:s, s:s, s:o}", "game", "royal-tank-corps", "scenario", "campaign",
                     "position", json_from(position));
}

TEST(a_fault_in_data_or_a_position_is_named)
{
    for (size_t i = 0; i < COUNT(faults); i++) {
        struct sandbox sandbox;
        struct verdict why;
        json_t *terms = terms_with(faults[i][0]);
        ck_assert_msg(!drill_try(terms, &sandbox, &why), "%s is accepted", faults[i][0]);
        drill_contains(__LINE__, why.message, faults[i][1]);
        json_decref(terms);
    }
}

static struct reading advice(void)
{
    const struct setting *setting = table_setting(drill_table());
    json_t *warnings = json_array();
    setting->game->advise(setting, warnings);
    struct reading reading = drill_read(warnings, "");
    json_decref(warnings);
    return reading;
}

TEST(rule_3_22_an_even_number_of_victory_areas_is_played_with_a_warning)
{
    AT_START("campaign");
    EXPECT(advice(), "");
    drill_open(__LINE__, terms_with("{'map': {'areas': {'28': {'victory': false}}}}"));
    CONTAINS(advice(), "with 8 victory areas a match can be drawn");
}

TEST(a_label_that_could_mean_something_else_names_no_unit_and_brings_a_warning)
{
    drill_open(__LINE__, terms_with("{'phase': 'action', 'counters': {'units': {"
                                    "'b16': {'label': '23'}, 'b18': {'label': 'b71'}, "
                                    "'b152': {'label': '153'}}}}"));
    CONTAINS(advice(), "the label '23' of b16");
    CONTAINS(advice(), "the label 'b71' of b18");
    CONTAINS(advice(), "the label '153' of b152");
    REFUSED(BRITISH, "move 153 23", "9.3");
    ALLOWED(BRITISH, "move b71 23");
    STANDING("b71 23*; b16 34; b18 34");
}
