#include "client-cli/draw/reports.h"

#include "client-cli/draw/columns.h"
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

void report_turn(const struct scene *scene)
{
    char turn[SENTENCE_SIZE];
    describe_turn(scene, turn, sizeof turn);
    screen_line(FAINT, "%s", turn);
    const char *name = NULL;
    json_t *track = NULL;
    json_object_foreach (json_object_get(scene->view, "tracks"), name, track)
        if (has_own_line(track))
            screen_line(PLAIN, "%s: %s", name, json_string_value(track));
}

int report_height(const struct scene *scene)
{
    char text[SENTENCE_SIZE];
    describe_turn(scene, text, sizeof text);
    int lines = screen_lines_for(0, text);
    lines += screen_lines_for(0, field_text(scene_question(scene), "prompt"));
    const char *name = NULL;
    json_t *track = NULL;
    json_object_foreach (json_object_get(scene->view, "tracks"), name, track) {
        if (has_own_line(track)) {
            text_format(text, sizeof text, "%s: %s", name, json_string_value(track));
            lines += screen_lines_for(0, text);
        }
    }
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

void report_question(const struct scene *scene)
{
    const json_t *question = scene_question(scene);
    if (field_is(scene->view, "status", "over"))
        report_result(scene, json_object_get(scene->view, "result"));
    else if (field_is(scene->view, "status", "open"))
        screen_line(FAINT, "Waiting for an opponent to join.");
    else if (question)
        screen_line(scene_side_look(scene, scene->audience), "%s", field_text(question, "prompt"));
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
    out[0] = '\0';
    json_object_foreach (seats, name, seat)
        text_append(out, size, "%s%s (%s)", *out ? ", " : "", name, field_text(seat, "side"));
}

static void report_holdings(const struct scene *scene, const char *side)
{
    char held[SENTENCE_SIZE] = "";
    size_t i = 0;
    json_t *region = NULL;
    json_array_foreach (json_object_get(scene->board, "regions"), i, region) {
        const char *place = item_text(json_object_get(region, "places"), 0);
        if (strcmp(scene_control(scene, place), side) == 0 && !field_is(region, "kind", "set-up"))
            text_append(held, sizeof held, "%s%s (%s)", *held ? ", " : "",
                        field_text(region, "name"), place);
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

static void describe_condition(const struct scene *scene, const json_t *piece, char *out,
                               size_t size)
{
    const json_t *marks = json_object_get(piece, "marks");
    char left[SCALAR_TEXT_SIZE];
    out[0] = '\0';
    for (size_t i = 0; i < json_array_size(marks); i++)
        text_append(out, size, "%s%s", i ? ", " : "",
                    scene_title(scene, "marks", item_text(marks, i)));
    if (*scalar_text(json_object_get(piece, "left"), left))
        text_append(out, size, "%s%s left", *out ? ", " : "", left);
    if (json_object_get(piece, "seen"))
        text_append(out, size, "%slast seen at %s", *out ? ", " : "", field_text(piece, "seen"));
}

/* Returns a new ref. */
static json_t *unit_row(const struct scene *scene, const char *id, const json_t *piece)
{
    char condition[SENTENCE_SIZE];
    describe_condition(scene, piece, condition, sizeof condition);
    return json_pack("[s, s, s, s, s, s]", id, field_text(piece, "label"),
                     field_text(piece, "name"), field_text(piece, "face"), field_text(piece, "at"),
                     condition);
}

static void report_side_units(const struct scene *scene, const char *side)
{
    json_t *rows = json_array();
    const char *id = NULL;
    json_t *piece = NULL;
    json_object_foreach (json_object_get(scene->view, "pieces"), id, piece)
        if (field_is(piece, "side", side))
            json_array_append_new(rows, unit_row(scene, id, piece));
    columns_print(json_pack("[s, s, s, s, s, s]", scene_side_title(scene, side), "Map", "Name",
                            "Face", "At", ""),
                  rows);
}

bool report_units(const struct scene *scene, const char *side)
{
    bool found = false;
    size_t i = 0;
    json_t *entry = NULL;
    json_array_foreach (json_object_get(scene->board, "sides"), i, entry) {
        if (*side && !field_is(entry, "id", side))
            continue;
        report_side_units(scene, field_text(entry, "id"));
        found = true;
    }
    return found;
}

void report_piece(const struct scene *scene, const char *id)
{
    const json_t *piece = scene_piece(scene, id);
    const char *at = field_text(piece, "at");
    char condition[SENTENCE_SIZE];
    describe_condition(scene, piece, condition, sizeof condition);
    screen_line(PLAIN, "%s: %s %s (%s, %s)%s%s%s%s", id,
                scene_side_title(scene, field_text(piece, "side")), field_text(piece, "name"),
                scene_title(scene, "pieces", field_text(piece, "kind")), field_text(piece, "face"),
                *at ? " at " : "", at, *condition ? "; " : "", condition);
}

static void describe_edges(const struct scene *scene, const char *section, const char *place,
                           char *out, size_t size)
{
    size_t i = 0;
    json_t *edge = NULL;
    json_array_foreach (json_object_get(scene->board, section), i, edge) {
        const json_t *between = json_object_get(edge, "between");
        if (list_has_text(between, place))
            text_append(out, size, "; %s towards %s", field_text(edge, "kind"),
                        item_text(between, strcmp(item_text(between, 0), place) == 0));
    }
}

void report_place(const struct scene *scene, const char *place)
{
    const json_t *entry = json_object_get(json_object_get(scene->board, "places"), place);
    char text[SENTENCE_SIZE];
    text_format(text, sizeof text, "%s",
                scene_title(scene, "terrain", field_text(entry, "terrain")));
    if (json_object_get(entry, "name"))
        text_append(text, sizeof text, ", %s", field_text(entry, "name"));
    if (*scene_control(scene, place))
        text_append(text, sizeof text, ", held by %s",
                    scene_side_title(scene, scene_control(scene, place)));
    describe_edges(scene, "borders", place, text, sizeof text);
    describe_edges(scene, "links", place, text, sizeof text);
    screen_line(PLAIN, "%s: %s", place, text);

    const char *id = NULL;
    json_t *piece = NULL;
    json_object_foreach (json_object_get(scene->view, "pieces"), id, piece)
        if (strcmp(scene_whereabouts(piece), place) == 0)
            report_piece(scene, id);
}

static void print_paragraphs(struct look look, const char *text)
{
    while (*text) {
        size_t length = strcspn(text, "\n");
        screen_line(look, "%.*s", (int)length, text);
        text += length + (text[length] != '\0');
    }
}

static void report_chart(const json_t *chart)
{
    const json_t *notes = json_object_get(chart, "notes");
    screen_line(STRONG, "%s", field_text(chart, "title"));
    columns_print(json_incref(json_object_get(chart, "columns")),
                  json_incref(json_object_get(chart, "rows")));
    for (size_t i = 0; i < json_array_size(notes); i++)
        print_paragraphs(PLAIN, item_text(notes, i));
    screen_line(FAINT, "Provenance: %s", field_text(chart, "provenance"));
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
        report_chart(chart);
        found = true;
    }
    return found;
}

void report_briefing(const struct scene *scene)
{
    report_title(scene);
    print_paragraphs(PLAIN, field_text(json_object_get(scene->board, "scenario"), "briefing"));
}
