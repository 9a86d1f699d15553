#include "client-cli/draw/units.h"

#include "client-cli/draw/chain.h"
#include "client-cli/draw/columns.h"
#include "client-cli/fields.h"
#include "client-cli/typed.h"
#include "common/text.h"

#include <string.h>
#include <strings.h>

enum { SENTENCE_SIZE = 1024, MOST_LISTED_UNASKED = 45, LONGEST_TITLE = 18 };

/* A title that explains a rule is left to the legend. */
static const char *short_title(const struct scene *scene, const char *mark)
{
    const char *title = scene_title(scene, "marks", mark);
    return screen_text_width(title) > LONGEST_TITLE ? mark : title;
}

static void describe_condition(const struct scene *scene, const json_t *piece, char *out,
                               size_t size)
{
    const json_t *marks = json_object_get(piece, "marks");
    char left[SCALAR_TEXT_SIZE];
    out[0] = '\0';
    for (size_t i = 0; i < json_array_size(marks); i++)
        text_append(out, size, "%s%s", i ? ", " : "", short_title(scene, item_text(marks, i)));
    if (*scalar_text(json_object_get(piece, "left"), left))
        text_append(out, size, "%s%s left", *out ? ", " : "", left);
    if (json_object_get(piece, "seen"))
        text_append(out, size, "%slast seen at %s", *out ? ", " : "", field_text(piece, "seen"));
    if (chain_is_team_mates(scene, piece))
        text_append(out, size, "%s%s's", *out ? ", " : "",
                    chain_holder(scene, scene->audience, chain_formation_of(scene, piece)));
}

void units_print_piece(const struct scene *scene, const char *id)
{
    const json_t *piece = scene_piece(scene, id);
    const char *at = field_text(piece, "at");
    char condition[SENTENCE_SIZE];
    describe_condition(scene, piece, condition, sizeof condition);
    screen_line(PLAIN, "%s: %s %s (%s, %s)%s%s%s%s", id,
                scene_side_title(scene, field_text(piece, "side")), field_text(piece, "name"),
                scene_title(scene, "pieces", field_text(piece, "kind")), field_text(piece, "face"),
                *at ? " at " : ", not on the board", at, *condition ? "; " : "", condition);
}

/* One word of a filter. */
struct test {
    char word[TYPED_WORD_SIZE];
    const char *place;
    bool is_formation;
    bool is_kind_or_mark;
};

static struct test read_test(const struct scene *scene, const char **filter)
{
    struct test test = { 0 };
    *filter = typed_word(*filter, test.word);
    test.place = scene_place_called(scene, test.word);
    test.is_formation = list_find(json_object_get(scene->board, "formations"), "id", test.word);
    test.is_kind_or_mark =
        scene_legend(scene, "pieces", test.word) || scene_legend(scene, "marks", test.word);
    return test;
}

static bool name_has(const char *name, const char *word)
{
    for (; *name; name += strcspn(name, " "), name += strspn(name, " "))
        if (typed_begins(name, word))
            return true;
    return false;
}

static bool passes(const struct scene *scene, const struct test *test, const char *id,
                   const json_t *piece)
{
    const char *word = test->word;
    const char *side = field_text(piece, "side");
    if (scene_is_side(scene, word) || strcmp(word, "all") == 0)
        return strcmp(word, side) == 0 || strcmp(word, "all") == 0;
    if (strcmp(word, "mine") == 0)
        return chain_is_own(scene, piece);
    if (strcmp(word, "off") == 0)
        return !*scene_whereabouts(piece);
    if (test->place)
        return strcmp(scene_whereabouts(piece), test->place) == 0;
    if (test->is_formation)
        return chain_is_under(scene, side, chain_formation_of(scene, piece), word);
    if (test->is_kind_or_mark)
        return field_is(piece, "kind", word) ||
               list_has_text(json_object_get(piece, "marks"), word);
    return strcasecmp(id, word) == 0 || strcasecmp(field_text(piece, "label"), word) == 0 ||
           name_has(field_text(piece, "name"), word);
}

static void keep_passing(const struct scene *scene, json_t *pieces, const struct test *test)
{
    const char *id = NULL;
    json_t *piece = NULL;
    void *next = NULL;
    json_object_foreach_safe (pieces, next, id, piece)
        if (!passes(scene, test, id, piece))
            json_object_del(pieces, id);
}

static bool has_side(json_t *pieces, const char *side)
{
    const char *id = NULL;
    json_t *piece = NULL;
    json_object_foreach (pieces, id, piece)
        if (field_is(piece, "side", side))
            return true;
    return false;
}

/* Unless a side or place is named, the audience's pieces are meant if any fit. Returns a new ref.
 */
static json_t *select_pieces(const struct scene *scene, const char *filter)
{
    json_t *pieces = json_object();
    json_object_update(pieces, json_object_get(scene->view, "pieces"));
    struct test own = { 0 };
    text_format(own.word, sizeof own.word, "%s", *filter ? scene->audience : "mine");
    bool says_whose = false;
    while (*filter) {
        struct test test = read_test(scene, &filter);
        says_whose |=
            test.place || scene_is_side(scene, test.word) || strcmp(test.word, "all") == 0;
        keep_passing(scene, pieces, &test);
    }
    if (!says_whose && has_side(pieces, scene->audience))
        keep_passing(scene, pieces, &own);
    return pieces;
}

static void list_side(const struct scene *scene, json_t *pieces, const char *side)
{
    json_t *rows = json_array();
    const char *id = NULL;
    json_t *piece = NULL;
    json_object_foreach (pieces, id, piece) {
        if (!field_is(piece, "side", side))
            continue;
        char condition[SENTENCE_SIZE];
        describe_condition(scene, piece, condition, sizeof condition);
        json_array_append_new(rows,
                              json_pack("[s, s, s, s, s, s]", id, field_text(piece, "label"),
                                        field_text(piece, "name"), field_text(piece, "face"),
                                        *scene_whereabouts(piece) ? field_text(piece, "at") : "off",
                                        condition));
    }
    columns_print(json_pack("[s, s, s, s, s, s]", scene_side_title(scene, side), "Map", "Name",
                            "Face", "At", ""),
                  rows);
}

static void tally(json_t *counts, const char *key)
{
    json_object_set_new(counts, key, json_integer(field_number(counts, key) + 1));
}

/* Returns a new ref. */
static json_t *summary_row(const struct scene *scene, const char *side, const char *formation,
                           json_t *counts)
{
    char text[SENTENCE_SIZE] = "";
    const char *kind = NULL;
    json_t *count = NULL;
    json_object_foreach (counts, kind, count)
        text_append(text, sizeof text, "%s%lld %s", *text ? ", " : "",
                    (long long)json_integer_value(count), kind);
    return json_pack("[s, s, s]", formation, chain_title(scene, side, formation), text);
}

static void summarise_side(const struct scene *scene, json_t *pieces, const char *side)
{
    json_t *formations = json_object();
    const char *id = NULL;
    json_t *entry = NULL;
    json_object_foreach (pieces, id, entry) {
        if (!field_is(entry, "side", side))
            continue;
        const char *formation = chain_formation_of(scene, entry);
        if (!json_object_get(formations, formation))
            json_object_set_new(formations, formation, json_object());
        tally(json_object_get(formations, formation),
              *scene_whereabouts(entry) ? field_text(entry, "kind") : "off");
    }
    json_t *rows = json_array();
    json_object_foreach (formations, id, entry)
        json_array_append_new(rows, summary_row(scene, side, id, entry));
    columns_print(json_pack("[s, s, s]", scene_side_title(scene, side), "Formation", "Pieces"),
                  rows);
    json_decref(formations);
}

bool units_print(const struct scene *scene, const char *filter)
{
    json_t *pieces = select_pieces(scene, filter);
    size_t count = json_object_size(pieces);
    bool in_brief = !*filter && count > MOST_LISTED_UNASKED && count > (size_t)screen_rows();
    size_t i = 0;
    json_t *side = NULL;
    json_array_foreach (json_object_get(scene->board, "sides"), i, side)
        if (has_side(pieces, field_text(side, "id")))
            (in_brief ? summarise_side : list_side)(scene, pieces, field_text(side, "id"));
    json_decref(pieces);
    if (in_brief)
        screen_line(FAINT, "To list some, add a formation, place, kind or mark after 'units'.");
    else if (!count && *filter)
        screen_error("No piece fits '%s'. Name a side, formation, place, kind or mark, or 'mine', "
                     "'off' or 'all'.",
                     filter);
    else if (!count)
        screen_line(FAINT, "You have no pieces. 'units all' lists everyone's.");
    return count || !*filter;
}

void units_add_filters(const struct scene *scene, json_t *words)
{
    json_t *found = json_pack("{s:n, s:n, s:n}", "all", "mine", "off");
    json_t *legend = json_object_get(scene->board, "legend");
    const char *const lists[] = { "sides", "formations" };
    for (size_t list = 0; list < COUNT(lists); list++) {
        size_t i = 0;
        json_t *entry = NULL;
        json_array_foreach (json_object_get(scene->board, lists[list]), i, entry)
            json_object_set(found, field_text(entry, "id"), entry);
    }
    json_object_update(found, json_object_get(legend, "pieces"));
    json_object_update(found, json_object_get(legend, "marks"));
    const char *word = NULL;
    json_t *entry = NULL;
    json_object_foreach (found, word, entry)
        json_array_append_new(
            words, json_pack("{s:s, s:s}", "word", word, "hint", field_text(entry, "title")));
    json_decref(found);
}
