#include "tests/unit/games/red-poppies/fixture.h"

#include "common/merge_patch.h"
#include "tests/unit/support/json.h"

#include <ctype.h>
#include <string.h>

static const char bare_terms[] =
    "{'game': 'red-poppies', 'scenario': 'drill', 'position': {'scenarios': {'scenarios': {"
    " 'drill': {'title': 'Drill', 'briefing': 'None.', 'date': '1917-06-01', 'turns': 6, 'map': {},"
    "  'allied': {'title': 'Allies', 'area': '1-2', 'nations': ['British', 'French'],"
    "             'units': {}},"
    "  'central': {'title': 'Germans', 'area': '10-11', 'nations': ['German', 'Austrian'],"
    "              'units': {}},"
    "  'victory': {'attacker': 'central', 'control': [{'hexes': 'A01'}]}}}}}}";

struct sketch {
    json_t *position;
    json_t *scenario;
    bool in_play;
};

static bool is_one_of(const char *word, const char *words)
{
    for (char item[LIST_ITEM_SIZE]; list_next(&words, ' ', item);)
        if (strcmp(item, word) == 0)
            return true;
    return false;
}

static void merge(json_t *into, const char *patch)
{
    json_t *json = json_from(patch);
    merge_patch_apply(into, json);
    json_decref(json);
}

static void add_unit(const struct sketch *sketch, const char *id, const char *words)
{
    json_t *units = json_at(sketch->scenario, *id == 'a' ? "allied/units" : "central/units");
    json_t *fields = json_pack("{s:s, s:b}", "face", "formed", "in_trench", false);
    char listed[LIST_ITEM_SIZE] = "";
    for (char word[LIST_ITEM_SIZE]; list_next(&words, ' ', word);) {
        if (sketch->in_play && isdigit((unsigned char)word[1]))
            json_object_set_new(fields, "at", json_string(word));
        else if (sketch->in_play && strcmp(word, "dispersed") == 0)
            json_object_set_new(fields, "face", json_string(word));
        else if (is_one_of(word, "in spent"))
            json_object_set_new(fields, *word == 'i' ? "in_trench" : word, json_true());
        else
            text_append(listed, sizeof listed, "%s ", word);
    }
    json_object_set_new(units, id, json_string(listed));
    if (sketch->in_play)
        json_object_set(json_at(sketch->position, "pieces"), id, fields);
    json_decref(fields);
}

static void apply_clause(const struct sketch *sketch, const char *clause)
{
    const char *rest = clause;
    char head[LIST_ITEM_SIZE];
    int64_t number;
    list_next(&rest, ' ', head);
    if (is_one_of(head, "turn couplets") && text_to_number(rest, 0, INT16_MAX, &number))
        json_object_set_new(sketch->position, head, json_integer(number));
    else if (is_one_of(head, "active first"))
        json_object_set_new(sketch->position, head, json_string(rest));
    else if (is_one_of(head, "darkness precipitation date"))
        json_object_set_new(sketch->scenario, head, json_string(rest));
    else if (is_one_of(head, "allied central victory"))
        merge(json_at(sketch->scenario, head), rest);
    else if (is_one_of(head, "state scenario"))
        merge(strcmp(head, "state") == 0 ? sketch->position : sketch->scenario, rest);
    else if (is_one_of(head, "buildings woods hills summits grain craters roads trenches streams "
                             "wire bridges"))
        json_object_set_new(json_at(sketch->scenario, "map"), head, json_string(rest));
    else if (strcmp(clause, "no spares") != 0)
        add_unit(sketch, head, rest);
}

static json_t *terms_for(const char *clauses, bool in_play)
{
    json_t *terms = json_from(bare_terms);
    json_t *position = json_at(terms, "position");
    const struct sketch sketch = { position, json_at(position, "scenarios/scenarios/drill"),
                                   in_play };
    bool has_spares = !strstr(clauses, "no spares");
    if (in_play)
        merge(position, "{'phase': 'command', 'first': 'central', 'active': 'central',"
                        " 'couplets': 3, 'pieces': {}}");
    for (char clause[LIST_ITEM_SIZE]; list_next(&clauses, ';', clause);)
        apply_clause(&sketch, clause);
    if (has_spares) {
        add_unit(&sketch, "azz", "mortar A01 formed");
        add_unit(&sketch, "czz", "mortar I11 formed");
    }
    return terms;
}

void rp_drill_given(int line, const char *clauses, bool in_play)
{
    drill_open(line, terms_for(clauses, in_play));
}

struct reading rp_drill_impossible(const char *clauses)
{
    struct reading reading;
    struct sandbox sandbox;
    struct verdict why;
    json_t *terms = terms_for(clauses, true);
    ck_assert_msg(!drill_try(terms, &sandbox, &why), "'%s' is accepted", clauses);
    json_decref(terms);
    text_format(reading.text, sizeof reading.text, "%s", why.message);
    return reading;
}

static struct reading whereabouts(const json_t *piece)
{
    struct reading actual = drill_read(piece, "at");
    struct reading marks = drill_read(piece, "marks");
    const char *rest = marks.text;
    for (char mark[LIST_ITEM_SIZE]; list_next(&rest, ' ', mark);)
        if (!is_one_of(mark, "standing-by firing may-fire holding"))
            text_append(actual.text, sizeof actual.text, "%s%s", *actual.text ? " " : "", mark);
    return actual;
}

void rp_drill_units(int line, const char *units)
{
    drill_expect_pieces(line, AUDIENCE_ALL, units, whereabouts);
}

void rp_drill_next_turn(int line, const char *dice)
{
    int turn = table_turn(drill_table());
    while (table_turn(drill_table()) == turn && table_status(drill_table()) == STATUS_PLAYING) {
        drill_dice(dice);
        drill_allowed(line, table_decision(drill_table(), 0) ? ALLIED : CENTRAL, "end");
    }
}
