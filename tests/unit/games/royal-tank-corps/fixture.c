#include "tests/unit/games/royal-tank-corps/fixture.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static json_t *row_of(json_t *position, const char *section, const char *id)
{
    json_t *rows = json_object_get(position, section);
    if (!json_object_get(rows, id))
        json_object_set_new(rows, id, json_object());
    return json_object_get(rows, id);
}

static void place_units(json_t *position, const char *area, const char *words)
{
    bool british = false;
    bool german = false;
    for (char word[LIST_ITEM_SIZE]; list_next(&words, ' ', word);) {
        const char *turn = strchr(word, '@');
        json_t *unit = json_pack("{s:s, s:b, s:b, s:i}", "at", area, "spent",
                                 strpbrk(word, "*!") != NULL, "no_ammo", strchr(word, '!') != NULL,
                                 "entered", turn ? (int)strtol(turn + 1, NULL, 10) : 0);
        word[strcspn(word, "*!@")] = '\0';
        json_object_set_new(json_object_get(position, "pieces"), word, unit);
        british |= *word == 'b';
        german |= *word == 'g';
    }
    if (british != german)
        json_object_set_new(row_of(position, "areas", area), "control",
                            json_string(british ? "british" : "german"));
}

static void apply_list(json_t *position, const char *head, const char *words)
{
    const char *section = "areas";
    const char *field = "barrage";
    if (strcmp(head, "due") == 0 || strcmp(head, "broken-down") == 0) {
        section = "pieces";
        field = "absence";
    } else if (strcmp(head, "british") == 0 || strcmp(head, "german") == 0) {
        field = "control";
    }
    for (char word[LIST_ITEM_SIZE]; list_next(&words, ' ', word);)
        json_object_set_new(row_of(position, section, word), field, json_string(head));
}

static void apply_clause(json_t *terms, const char *clause)
{
    json_t *position = json_object_get(terms, "position");
    bool is_list = strchr(clause, ':');
    char head[LIST_ITEM_SIZE];
    list_next(&clause, is_list ? ':' : ' ', head);
    if (is_list && isdigit((unsigned char)*head))
        place_units(position, head, clause);
    else if (is_list)
        apply_list(position, head, clause);
    else if (strcmp(head, "scenario") == 0)
        json_object_set_new(terms, head, json_string(clause));
    else if (strcmp(head, "no") != 0)
        json_object_set_new(position, head,
                            isdigit((unsigned char)*clause) ? json_integer(strtol(clause, NULL, 10))
                                                            : json_string(clause));
}

json_t *rtc_terms(const char *clauses)
{
    json_t *terms =
        json_pack("{s:s, s:s, s:{s:b, s:s, s:{}, s:{}}}", "game", "royal-tank-corps", "scenario",
                  "campaign", "position", "only", true, "phase", "action", "pieces", "areas");
    if (!strstr(clauses, "no spares")) {
        apply_clause(terms, "1: b164");
        apply_clause(terms, "96: g471");
    }
    for (char clause[LIST_ITEM_SIZE]; list_next(&clauses, ';', clause);)
        apply_clause(terms, clause);
    return terms;
}

static struct reading whereabouts(const json_t *piece)
{
    struct reading reading = drill_read(piece, "at");
    struct reading marks = drill_read(piece, "marks");
    if (!*reading.text)
        return marks;
    if (strstr(marks.text, "spent"))
        text_append(reading.text, sizeof reading.text, strstr(marks.text, "no-ammo") ? "!" : "*");
    return reading;
}

void rtc_expect_units(int line, const char *units)
{
    drill_expect_pieces(line, PUBLIC, units, whereabouts);
}
