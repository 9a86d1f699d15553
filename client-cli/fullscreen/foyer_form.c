/* foyer_form.c: the terms of a new match. A row of the form has an `id`, a `title`, its `values`
 * and the index `at` which it stands; a value has the `value` that is sent, unless none is, and the
 * `title` and `meaning` that are shown. */
#include "client-cli/commands/seating.h"
#include "client-cli/draw/reports.h"
#include "client-cli/draw/terms.h"
#include "client-cli/fields.h"
#include "client-cli/fullscreen/dialog.h"
#include "client-cli/fullscreen/foyer_parts.h"
#include "client-cli/pump.h"
#include "common/text.h"

#include <string.h>

enum { LIST_COLUMNS = 37, VALUE_COLUMN = 19 };

static const struct key_label labels[] = {
    { "Esc", "back", { PRESS_ESCAPE } },
    { "Enter", "start", { PRESS_ENTER } },
    { "Up, Down", "choose" },
    { "Left, Right", "change", { PRESS_RIGHT } },
    { "Tab", "read on", { PRESS_TAB } },
    { 0 },
};

struct usual_value {
    const char *value;
    const char *meaning;
};

static const struct usual_value levels[] = {
    { "random", "The computer, giving legal orders at random." },
    { "staff", "The computer, playing at once by rules of thumb. The one to learn against." },
    { "general", "The computer at its strongest. It takes time to think." },
};

static const struct usual_value clocks[] = {
    { "20m+10s", "20 minutes a side for the match, and 10 seconds more with each answer." },
    { "60m+30s", "An hour a side for the match, and 30 seconds more with each answer." },
    { "3m/turn", "3 minutes a side for each game turn." },
    { "15m/turn", "15 minutes a side for each game turn." },
    { "1d", "By correspondence: a day each time that you are waited for." },
    { "3d", "By correspondence: three days each time that you are waited for." },
};

/* Returns the row, which `rows` owns. */
static json_t *add_row(json_t *rows, const char *id, const char *title)
{
    json_t *row = json_pack("{s:s, s:s, s:[]}", "id", id, "title", title, "values");
    json_array_append_new(rows, row);
    return row;
}

/* Steals `value`, which may be NULL. */
static void add_value(json_t *row, json_t *value, const char *title, const char *meaning)
{
    json_array_append_new(
        json_object_get(row, "values"),
        json_pack("{s:o*, s:s, s:s}", "value", value, "title", title, "meaning", meaning));
}

static void add_word(json_t *row, const char *word, const char *meaning)
{
    add_value(row, json_string(word), word, meaning);
}

static void choose_last(json_t *row)
{
    size_t count = json_array_size(json_object_get(row, "values"));
    json_object_set_new(row, "at", json_integer((json_int_t)count - 1));
}

static const json_t *value_of(const json_t *row)
{
    return json_array_get(json_object_get(row, "values"), (size_t)field_number(row, "at"));
}

static void add_players(json_t *rows, const json_t *sides, const json_t *opponents)
{
    json_t *row = add_row(rows, "side", "Your side");
    for (size_t i = 0; i < json_array_size(sides); i++)
        add_word(row, item_text(sides, i), "");
    add_word(row, "both", "Solitaire: you give the orders of both sides.");
    add_word(row, "none", "You organise it for others, and get an invitation for every seat.");

    row = add_row(rows, "opponent", "Opponent");
    for (size_t i = 0; i < json_array_size(opponents); i++) {
        const char *meaning = "The computer.";
        for (size_t j = 0; j < COUNT(levels); j++)
            if (strcmp(levels[j].value, item_text(opponents, i)) == 0)
                meaning = levels[j].meaning;
        add_word(row, item_text(opponents, i), meaning);
        if (strcmp(item_text(opponents, i), "staff") == 0)
            choose_last(row);
    }
    add_value(row, NULL, "a friend", "You get an invitation to send. Play starts when it is used.");
}

static void add_conditions(json_t *rows)
{
    json_t *row = add_row(rows, "clock", "Clock");
    add_value(row, NULL, "none", "Take as long as you like. For a clock of your own, type it.");
    for (size_t i = 0; i < COUNT(clocks); i++)
        add_word(row, clocks[i].value, clocks[i].meaning);
    row = add_row(rows, "expiry", "Out of time");
    add_word(row, "defaults", "The default answer is played for a side whose time has run out.");
    add_word(row, "forfeit", "A side whose time runs out loses the match.");
    row = add_row(rows, "private", "Private");
    add_value(row, NULL, "no", "Anyone may watch, and sees what both sides know.");
    add_value(row, json_true(), "yes", "Only those whom you invite may watch.");
    row = add_row(rows, "hints", "Hints");
    add_value(row, NULL, "as usual", "Hints are given against the computer, and in solitaire.");
    add_value(row, json_true(), "yes", "Either side may ask what the computer would do.");
    add_value(row, json_false(), "no", "Nobody may ask what the computer would do.");
    row = add_row(rows, "hold", "Hold the start");
    add_value(row, NULL, "no", "Play starts when both commanders are seated.");
    add_value(row, json_true(), "yes", "Play starts when everyone is ready, or when you say so.");
}

static void add_option(json_t *rows, const json_t *option)
{
    json_t *row = add_row(rows, field_text(option, "id"), field_text(option, "id"));
    json_object_set_new(row, "is_option", json_true());
    char meaning[4 * SCALAR_TEXT_SIZE];
    char text[SCALAR_TEXT_SIZE];
    report_option(meaning, sizeof meaning, option);
    size_t i = 0;
    json_t *value = NULL;
    json_array_foreach (json_object_get(option, "values"), i, value) {
        bool is_default = json_equal(value, json_object_get(option, "default"));
        add_value(row, is_default ? NULL : json_incref(value), scalar_text(value, text), meaning);
        if (is_default)
            choose_last(row);
    }
}

static const char *term_of(const json_t *rows, const char *id)
{
    return field_text(value_of(list_find(rows, "id", id)), "value");
}

static bool applies(const json_t *rows, const json_t *row)
{
    bool organises = strcmp(term_of(rows, "side"), "none") == 0;
    if (json_object_get(row, "is_option"))
        return true;
    if (field_is(row, "id", "opponent"))
        return !organises && strcmp(term_of(rows, "side"), "both") != 0;
    if (field_is(row, "id", "expiry"))
        return *term_of(rows, "clock");
    return organises || !field_is(row, "id", "hold");
}

/* The parameters of `create`. Returns a new ref. */
static json_t *read_form(const json_t *rows, const json_t *game, const json_t *scenario)
{
    json_t *options = json_object();
    json_t *terms = json_pack("{s:s, s:s, s:o}", "game", field_text(game, "id"), "scenario",
                              field_text(scenario, "id"), "options", options);
    size_t i = 0;
    const json_t *row = NULL;
    json_array_foreach (rows, i, row) {
        json_t *value = json_object_get(value_of(row), "value");
        if (value && applies(rows, row))
            json_object_set(json_object_get(row, "is_option") ? options : terms,
                            field_text(row, "id"), value);
    }
    return terms;
}

/* Returns the row chosen. */
static json_t *fill(struct picker *picker, const json_t *rows, const json_t *scenario)
{
    size_t i = 0;
    json_t *row = NULL;
    bool is_among_options = false;
    picker_begin(picker);
    picker_add_heading(picker, "The match");
    json_array_foreach (rows, i, row) {
        if (!applies(rows, row))
            continue;
        if (!is_among_options && json_object_get(row, "is_option"))
            picker_add_heading(picker, "Optional rules");
        is_among_options = json_object_get(row, "is_option") != NULL;
        picker_add(picker, json_incref(row));
        screen_put(PLAIN, "  ");
        screen_put(PLAIN, field_text(row, "title"));
        screen_pad_to(VALUE_COLUMN);
        screen_line(json_object_get(value_of(row), "value") ? STRONG : PLAIN, "< %s >",
                    field_text(value_of(row), "title"));
    }
    row = picker_describe(picker);
    if (*field_text(value_of(row), "meaning")) {
        screen_line(STRONG, "%s", field_text(value_of(row), "meaning"));
        screen_end_line();
    }
    terms_print_briefing(scenario);
    return row;
}

static void step_value(json_t *row, int way)
{
    json_int_t count = (json_int_t)json_array_size(json_object_get(row, "values"));
    if (count)
        json_object_set_new(row, "at",
                            json_integer((field_number(row, "at") + way + count) % count));
}

/* The server reads it when the match is made. */
static void ask_for_clock(json_t *row, struct key first)
{
    struct entry answer = { 0 };
    entry_take_key(&answer, first);
    struct dialog dialog = { "Clock", "Write it like 45m+15s (for the match), 5m/turn, or 36h "
                                      "(for each answer)." };
    if (dialog_ask(dialog, &answer) && *text_trim(answer.text)) {
        add_word(row, text_trim(answer.text), "A clock of your own.");
        choose_last(row);
    }
}

bool foyer_set_terms(struct foyer *foyer, const json_t *game, const json_t *scenario)
{
    json_t *rows = json_array();
    add_players(rows, json_object_get(game, "sides"),
                json_object_get(foyer->catalogue, "opponents"));
    add_conditions(rows);
    for (size_t i = 0; i < json_array_size(json_object_get(game, "options")); i++)
        add_option(rows, json_array_get(json_object_get(game, "options"), i));

    struct picker picker = { labels, LIST_COLUMNS };
    bool is_made = false;
    for (struct key key = { 0 }; key.kind != PRESS_ESCAPE && !is_made;) {
        json_t *row = fill(&picker, rows, scenario);
        key = foyer_turn(foyer, &picker, field_text(scenario, "title"), PUMP_FOREVER);
        if (key.kind == PRESS_LEFT) {
            step_value(row, -1);
        } else if (key.kind == PRESS_RIGHT || key.kind == PRESS_CLICK ||
                   key_is(key, PRESS_LETTER, ' ')) {
            step_value(row, 1);
        } else if (key.kind == PRESS_LETTER && field_is(row, "id", "clock")) {
            ask_for_clock(row, key);
        } else if (key.kind == PRESS_ENTER && foyer_require_name(foyer)) {
            foyer_begin_deed(&picker);
            is_made = foyer_end_deed(&picker,
                                     seating_create(foyer->call, read_form(rows, game, scenario)));
        }
    }
    picker_release(&picker);
    json_decref(rows);
    return is_made;
}
