#include "tests/unit/games/operation-michael/fixture.h"

#include "games/operation-michael/world.h"

#include <ctype.h>
#include <string.h>

static json_t *child(json_t *object, const char *key)
{
    if (!json_object_get(object, key))
        json_object_set_new(object, key, json_object());
    return json_object_get(object, key);
}

/* "reduced", "gas=2" or "parent-hqs=allied". */
static void set_field(json_t *object, char *word)
{
    char *value = strchr(word, '=');
    int64_t number;
    if (!value) {
        json_object_set_new(object, word, json_true());
        return;
    }
    *value++ = '\0';
    json_object_set_new(object, word,
                        text_to_number(value, 0, INT16_MAX, &number) ? json_integer(number)
                                                                     : json_string(value));
}

static bool names_option(const char *word)
{
    for (const struct game_option *option = om_options; option->id; option++)
        if (strncmp(word, option->id, strlen(option->id)) == 0)
            return true;
    return false;
}

static void add_piece(json_t *piece, const char *rest)
{
    for (char word[LIST_ITEM_SIZE]; list_next(&rest, ' ', word);) {
        if (isdigit((unsigned char)*word))
            json_object_set_new(piece, "at", json_string(word));
        else
            set_field(piece, word);
    }
}

static void add_clause(json_t *terms, const char *rest)
{
    json_t *position = child(terms, "position");
    char word[LIST_ITEM_SIZE];
    list_next(&rest, ' ', word);
    if (strcmp(word, "scenario") == 0) {
        json_object_set_new(terms, "scenario", json_string(rest));
    } else if (strcmp(word, "german") == 0 || strcmp(word, "allied") == 0) {
        json_object_set_new(position, "active", json_string(word));
        json_object_set_new(position, "phase", json_string(rest));
    } else if (strchr(word, '=')) {
        set_field(names_option(word) ? child(terms, "options") : position, word);
    } else if (isdigit((unsigned char)*word)) {
        json_object_set_new(child(child(position, "map"), strchr(word, '|') ? "hexsides" : "hexes"),
                            word, json_string(rest));
    } else {
        add_piece(child(child(position, "pieces"), word), rest);
    }
}

json_t *om_position(const char *clauses, bool on_open_ground)
{
    json_t *terms = json_pack("{s:s, s:s}", "game", "operation-michael", "scenario", "campaign");
    if (on_open_ground)
        json_object_set_new(terms, "position",
                            json_pack("{s:b, s:{s:s}}", "only", true, "map", "fill", "clear"));
    for (char clause[LIST_ITEM_SIZE]; list_next(&clauses, ';', clause);)
        add_clause(terms, clause);
    return terms;
}

static struct reading whereabouts(const json_t *piece)
{
    static const char *const parts[] = { "at", "face", "marks" };
    struct reading actual = { "" };
    for (size_t i = 0; i < COUNT(parts); i++) {
        struct reading part = drill_read(piece, parts[i]);
        text_append(actual.text, sizeof actual.text, "%s%s", *actual.text && *part.text ? " " : "",
                    part.text);
    }
    return actual;
}

void om_expect_standing(int line, const char *units)
{
    drill_expect_pieces(line, AUDIENCE_ALL, units, whereabouts);
}

void om_play_until(int line, const char *question)
{
    static const char *const edited[] = { "replacement", "break-down", "barrage" };
    do {
        struct reading waiting = drill_waiting();
        const char *order = "auto";
        if (!*waiting.text)
            break;
        for (size_t i = 0; i < COUNT(edited); i++)
            if (strcmp(strchr(waiting.text, ' ') + 1, edited[i]) == 0)
                order = "end";
        drill_allowed(line, *waiting.text == 'g' ? GERMANS : ALLIES, order);
    } while (strcmp(drill_waiting().text, question) != 0);
    drill_expect(line, "the question", drill_waiting().text, question);
}
