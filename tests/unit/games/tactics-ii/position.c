#include "tests/unit/games/tactics-ii/position.h"

#include "common/square.h"
#include "common/text.h"

#include <check.h>
#include <ctype.h>
#include <string.h>

static bool is_one_of(const char *word, const char *words)
{
    for (char item[LIST_ITEM_SIZE]; list_next(&words, ' ', item);)
        if (strcmp(item, word) == 0)
            return true;
    return false;
}

static void add_rectangle(json_t *names, const char *from, const char *to)
{
    struct square first;
    struct square last;
    ck_assert(square_parse(from, '-', &first) && square_parse(to, '-', &last));
    for (int row = first.row; row <= last.row; row++)
        for (int column = first.column; column <= last.column; column++)
            json_array_append_new(names, json_sprintf("%d-%d", row, column));
}

/* Returns a new ref. */
static json_t *names_in(const char *words)
{
    json_t *names = json_array();
    for (char word[LIST_ITEM_SIZE]; list_next(&words, ' ', word);) {
        char *dots = strstr(word, "..");
        if (dots) {
            *dots = '\0';
            add_rectangle(names, word, dots + 2);
        } else {
            json_array_append_new(names, json_string(word));
        }
    }
    return names;
}

static void lay_terrain(json_t *map, const char *terrain, const char *squares)
{
    size_t i;
    json_t *name;
    json_t *names = names_in(squares);
    json_array_foreach (names, i, name)
        json_object_set_new(json_object_get(map, "terrain"), json_string_value(name),
                            json_string(terrain));
    json_decref(names);
}

/* Returns a new ref. */
static json_t *unit_fields(const char *words)
{
    json_t *fields = json_object();
    for (char word[LIST_ITEM_SIZE]; list_next(&words, ' ', word);) {
        if (strncmp(word, "guard:", strlen("guard:")) == 0)
            json_object_set_new(fields, "guard", json_string(word + strlen("guard:")));
        else if (isdigit((unsigned char)*word))
            json_object_set_new(fields, "at", json_string(word));
        else
            json_object_set_new(fields, strcmp(word, "at-sea") == 0 ? "at_sea" : word, json_true());
    }
    return fields;
}

static void apply_clause(json_t *terms, const char *clause)
{
    json_t *position = json_object_get(terms, "position");
    json_t *map = json_object_get(position, "map");
    json_t *pieces = json_object_get(position, "pieces");
    bool is_option = strchr(clause, '=');
    const char *rest = clause;
    char head[LIST_ITEM_SIZE];
    int64_t turn;
    list_next(&rest, is_option ? '=' : ' ', head);
    if (is_option) {
        json_object_set_new(json_object_get(terms, "options"), head, json_string(rest));
    } else if (strcmp(clause, "real map") == 0) {
        json_object_del(position, "map");
    } else if (strcmp(clause, "no spares") == 0) {
        json_object_del(pieces, "r25inf");
        json_object_del(pieces, "b25inf");
    } else if (strcmp(head, "scenario") == 0) {
        json_object_set_new(terms, head, json_string(rest));
    } else if (is_one_of(head, "active first phase month card")) {
        json_object_set_new(position, head, json_string(rest));
    } else if (strcmp(head, "turn") == 0 && text_to_number(rest, 1, INT16_MAX, &turn)) {
        json_object_set_new(position, head, json_integer(turn));
    } else if (is_one_of(head, "red-beach blue-beach")) {
        json_object_set_new(position, "beaches",
                            json_pack("{s:s#}", rest, head, (int)strcspn(head, "-")));
    } else if (strcmp(head, "road") == 0) {
        json_array_append_new(json_object_get(map, "roads"), names_in(rest));
    } else if (strcmp(head, "river") == 0) {
        json_array_append_new(json_object_get(map, "rivers"),
                              json_pack("{s:o}", "line", names_in(rest)));
    } else if (is_one_of(head, "sea forest mountain beach")) {
        lay_terrain(map, head, rest);
    } else if (isupper((unsigned char)*head)) {
        json_object_set_new(json_object_get(position, "cities"), head, json_string(rest));
    } else {
        json_object_set_new(pieces, head, unit_fields(rest));
    }
}

/* Takes `position`. */
static json_t *terms_for(json_t *position, const char *clauses)
{
    json_t *terms = json_pack("{s:s, s:s, s:{}, s:o}", "game", "tactics-ii", "scenario", "standard",
                              "options", "position", position);
    for (char clause[LIST_ITEM_SIZE]; list_next(&clauses, ';', clause);)
        apply_clause(terms, clause);
    return terms;
}

json_t *position_in_play(const char *clauses)
{
    json_t *open_ground =
        json_pack("{s:s, s:[], s:[], s:{}}", "fill", "clear", "roads", "rivers", "terrain");
    json_t *spares = json_pack("{s:s, s:s}", "r25inf", "4-5", "b25inf", "42-51");
    return terms_for(json_pack("{s:s, s:b, s:o, s:{}, s:o}", "phase", "movement", "only", true,
                               "pieces", spares, "cities", "map", open_ground),
                     clauses);
}

json_t *position_at_set_up(const char *clauses)
{
    return terms_for(json_object(), clauses);
}
