#include "client-cli/draw/reports.h"

#include "client-cli/draw/chain.h"
#include "client-cli/draw/columns.h"
#include "client-cli/draw/news.h"
#include "client-cli/draw/plans.h"
#include "client-cli/fields.h"
#include "common/text.h"

#include <string.h>

enum { SENTENCE_SIZE = 1024, SHORT_TRACK = 24 };

static bool has_own_line(const json_t *track)
{
    return json_string_length(track) > SHORT_TRACK;
}

static void describe_turn(const struct scene *scene, char *out, size_t size)
{
    char value[SCALAR_TEXT_SIZE];
    const char *name = NULL;
    json_t *track = NULL;
    json_int_t turn = field_number(scene->view, "turn");
    if (turn > 0)
        text_format(out, size, "Turn %lld, %s", (long long)turn, field_text(scene->view, "phase"));
    else
        text_format(out, size, "Before the first turn, %s", field_text(scene->view, "phase"));
    json_object_foreach (json_object_get(scene->view, "tracks"), name, track)
        if (!has_own_line(track))
            text_append(out, size, "; %s: %s", name, scalar_text(track, value));
    text_append(out, size, ".");
}

static void add_item(json_t *items, const char *kind, const char *text)
{
    json_array_append_new(items, json_pack("{s:s, s:s}", "kind", kind, "text", text));
}

/* On one line, since the map may have no colour to tell them by. */
static void add_own_pieces(const struct scene *scene, json_t *items)
{
    enum { ROOM_FOR_THE_REST = 26 };
    char line[SENTENCE_SIZE] = "Yours:";
    int said = 0;
    int unsaid = 0;
    const char *id = NULL;
    json_t *piece = NULL;
    json_object_foreach (json_object_get(scene->view, "pieces"), id, piece) {
        if (!json_object_get(piece, "at") || !chain_is_own(scene, piece))
            continue;
        bool fits = screen_text_width(line) + ROOM_FOR_THE_REST < screen_columns();
        if (fits)
            text_append(line, sizeof line, " %s", field_text(piece, "label"));
        said += fits;
        unsaid += !fits;
    }
    if (unsaid)
        text_append(line, sizeof line, " and %d more ('units')", unsaid);
    add_item(items, "aside", said + unsaid ? line : "Team-mates hold all the pieces on the board.");
}

/* What stands under the map, as news. Returns a new ref. */
static json_t *caption(const struct scene *scene)
{
    json_t *items = json_array();
    char text[SENTENCE_SIZE];
    describe_turn(scene, text, sizeof text);
    add_item(items, "aside", text);
    const char *name = NULL;
    json_t *track = NULL;
    json_object_foreach (json_object_get(scene->view, "tracks"), name, track) {
        text_format(text, sizeof text, "%s: %s", name,
                    has_own_line(track) ? json_string_value(track) : "");
        if (has_own_line(track))
            add_item(items, "track", text);
    }
    if (chain_is_shared(scene))
        add_own_pieces(scene, items);
    plans_add_reminders(scene, items);
    return items;
}

void report_turn(const struct scene *scene)
{
    json_t *items = caption(scene);
    news_print_all(items);
    json_decref(items);
}

int report_question_height(const struct scene *scene)
{
    return chain_is_shared(scene) +
           screen_lines_for(0, field_text(scene_question(scene), "prompt"));
}

int report_height(const struct scene *scene)
{
    json_t *items = caption(scene);
    int lines = news_height(items) + report_question_height(scene);
    json_decref(items);
    return lines;
}

static void report_result(const struct scene *scene, const json_t *result)
{
    const char *winner = field_text(result, "winner");
    const char *why = field_text(result, "why");
    if (strcmp(winner, "draw") == 0)
        screen_line(STRONG, "The match is over, and drawn: %s.", why);
    else
        screen_line(scene_side_look(scene, winner), "The match is over. %s wins: %s.",
                    scene_side_title(scene, winner), why);
}

static void report_awaited(const struct scene *scene)
{
    char sides[SENTENCE_SIZE] = "";
    const char *side = NULL;
    json_t *entry = NULL;
    json_object_foreach (json_object_get(scene->view, "waiting"), side, entry)
        text_append(sides, sizeof sides, "%s%s", *sides ? " and " : "",
                    scene_side_title(scene, side));
    screen_line(FAINT, "Waiting for %s.", sides);
}

static void report_unready(const struct scene *scene)
{
    char names[SENTENCE_SIZE] = "";
    const char *name = NULL;
    json_t *seat = NULL;
    json_object_foreach (json_object_get(scene->view, "seats"), name, seat)
        if (scene_is_side(scene, field_text(seat, "side")) && !json_object_get(seat, "computer") &&
            !json_is_true(json_object_get(seat, "ready")))
            text_append(names, sizeof names, "%s%s", *names ? ", " : " Not yet ready: ", name);
    seat = chain_seat(scene);
    const char *advice = "";
    if (field_is(seat, "role", "organiser"))
        advice = " 'start' does not wait.";
    else if (seat && !json_is_true(json_object_get(seat, "ready")))
        advice = " Say 'ready' when you are.";
    screen_line(FAINT, "The start is held until all are ready.%s%s%s", names, *names ? "." : "",
                advice);
}

static void report_own_question(const struct scene *scene, const json_t *question)
{
    const json_t *seats = json_object_get(question, "seats");
    char others[SENTENCE_SIZE] = "";
    for (size_t i = 0; i < json_array_size(seats); i++)
        if (!scene->player || strcmp(item_text(seats, i), scene->player) != 0)
            text_append(others, sizeof others, "%s%s", *others ? ", " : "", item_text(seats, i));
    if (!chain_is_awaited(scene)) {
        screen_line(FAINT, "Waiting for %s, of your side: %s", *others ? others : "others",
                    field_text(question, "prompt"));
        return;
    }
    screen_line(scene_side_look(scene, scene->audience), "%s", field_text(question, "prompt"));
    if (*others && field_is(chain_seat(scene), "role", "commander"))
        screen_line(FAINT, "Not yet ready: %s.", others);
    else if (*others)
        screen_line(FAINT, "Say 'ready' when you have finished. Also waited for: %s.", others);
}

void report_question(const struct scene *scene)
{
    const json_t *question = scene_question(scene);
    if (field_is(scene->view, "status", "over"))
        report_result(scene, json_object_get(scene->view, "result"));
    else if (json_is_true(json_object_get(scene->view, "held")))
        report_unready(scene);
    else if (field_is(scene->view, "status", "open"))
        screen_line(FAINT, "Waiting for %s to join.",
                    chain_sitter(scene, "none", "organiser") ? "both commanders" : "an opponent");
    else if (question)
        report_own_question(scene, question);
    else
        report_awaited(scene);
}

void report_option(char *out, size_t size, const json_t *option)
{
    const char *title = field_text(option, "title");
    bool unmarked =
        json_is_true(json_object_get(option, "house_rule")) && !strstr(title, "house rule");
    char values[SCALAR_TEXT_SIZE];
    char usual[SCALAR_TEXT_SIZE];
    list_join(values, sizeof values, json_object_get(option, "values"), NULL);
    text_format(out, size, "%s%s. Values: %s (default %s)", title, unmarked ? " (house rule)" : "",
                values, scalar_text(json_object_get(option, "default"), usual));
}

void report_seats(char *out, size_t size, json_t *seats)
{
    const char *name = NULL;
    json_t *seat = NULL;
    int officers = 0;
    out[0] = '\0';
    json_object_foreach (seats, name, seat) {
        const char *side = field_text(seat, "side");
        if (field_is(seat, "role", "commander") || field_is(seat, "role", "organiser"))
            text_append(out, size, "%s%s (%s)", *out ? ", " : "", name,
                        strcmp(side, "both") == 0   ? "solitaire"
                        : strcmp(side, "none") == 0 ? "organiser"
                                                    : side);
        else
            officers++;
    }
    if (officers)
        text_append(out, size, "%s%d officer%s", *out ? " and " : "", officers,
                    officers == 1 ? "" : "s");
}

static bool holds_all(const struct scene *scene, const char *side, const json_t *places)
{
    for (size_t i = 0; i < json_array_size(places); i++)
        if (strcmp(scene_control(scene, item_text(places, i)), side) != 0)
            return false;
    return json_array_size(places) > 0;
}

static void report_holdings(const struct scene *scene, const char *side)
{
    char held[SENTENCE_SIZE] = "";
    size_t i = 0;
    json_t *region = NULL;
    json_array_foreach (json_object_get(scene->board, "regions"), i, region) {
        const json_t *places = json_object_get(region, "places");
        if (holds_all(scene, side, places) && !field_is(region, "kind", "set-up"))
            text_append(held, sizeof held, "%s%s (%s)", *held ? ", " : "",
                        field_text(region, "name"), item_text(places, 0));
    }
    if (*held)
        screen_line(PLAIN, "%s holds %s.", scene_side_title(scene, side), held);
}

static void report_title(const struct scene *scene)
{
    screen_line(STRONG, "%s: %s", field_text(scene->board, "title"),
                field_text(json_object_get(scene->board, "scenario"), "title"));
}

void report_match(const struct scene *scene)
{
    char text[SENTENCE_SIZE];
    report_title(scene);
    report_seats(text, sizeof text, json_object_get(scene->view, "seats"));
    screen_line(PLAIN, "Players: %s.", text);
    news_warn_of_data(scene->board);

    const char *name = NULL;
    json_t *option = NULL;
    char value[SCALAR_TEXT_SIZE];
    text[0] = '\0';
    json_object_foreach (json_object_get(scene->board, "options"), name, option)
        text_append(text, sizeof text, "%s%s=%s", *text ? ", " : "", name,
                    scalar_text(option, value));
    if (*text)
        screen_line(PLAIN, "Options: %s.", text);
    size_t i = 0;
    json_t *side = NULL;
    json_array_foreach (json_object_get(scene->board, "sides"), i, side)
        report_holdings(scene, field_text(side, "id"));
    if (json_object_get(scene->view, "draw"))
        screen_line(ALERT, "%s offers a draw.",
                    scene_side_title(scene, field_text(scene->view, "draw")));
}

static void print_paragraphs(struct look look, const char *text)
{
    while (*text) {
        size_t length = strcspn(text, "\n");
        screen_line(look, "%.*s", (int)length, text);
        text += length + (text[length] != '\0');
    }
}

static void print_sheet(const json_t *sheet)
{
    const json_t *notes = json_object_get(sheet, "notes");
    const json_t *rows = json_object_get(sheet, "rows");
    screen_line(STRONG, "%s", field_text(sheet, "title"));
    if (json_array_size(rows))
        columns_print(json_incref(json_object_get(sheet, "columns")),
                      json_incref(json_object_get(sheet, "rows")));
    else if (!json_array_size(notes))
        screen_line(FAINT, "None.");
    for (size_t i = 0; i < json_array_size(notes); i++)
        print_paragraphs(PLAIN, item_text(notes, i));
}

void report_sheets(const json_t *report)
{
    const json_t *sheets = json_object_get(report, "sheets");
    screen_line(STRONG, "%s", field_text(report, "title"));
    for (size_t i = 0; i < json_array_size(sheets); i++)
        print_sheet(json_array_get(sheets, i));
}

int report_lines(const json_t *report)
{
    enum { HEADINGS = 2 };
    size_t lines = 1;
    size_t i = 0;
    json_t *sheet = NULL;
    json_array_foreach (json_object_get(report, "sheets"), i, sheet)
        lines += HEADINGS + json_array_size(json_object_get(sheet, "rows")) +
                 json_array_size(json_object_get(sheet, "notes"));
    return (int)lines;
}

bool report_charts(const struct scene *scene, const char *id)
{
    bool found = false;
    size_t i = 0;
    json_t *chart = NULL;
    json_array_foreach (json_object_get(scene->board, "charts"), i, chart) {
        if (*id && !field_is(chart, "id", id))
            continue;
        if (found)
            screen_end_line();
        print_sheet(chart);
        screen_line(FAINT, "Provenance: %s", field_text(chart, "provenance"));
        found = true;
    }
    return found;
}

void report_briefing(const struct scene *scene)
{
    report_title(scene);
    print_paragraphs(PLAIN, field_text(json_object_get(scene->board, "scenario"), "briefing"));
}
