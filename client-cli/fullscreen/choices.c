#include "client-cli/fullscreen/choices.h"

#include "client-cli/fields.h"
#include "common/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { LINE_SIZE = 2048, MOST_BRIDGES = 4, ROW_RANK = 100000 };

/* Which of the words that follow a prefix are wanted on the map. */
enum wanted { WANT_ALL, WANT_PIECES, WANT_ENEMIES };

struct gathering {
    struct choices *choices;
    const struct replica *replica;
    const struct scene *scene;
    json_t *occupants; /* by place, of those that have pieces: see note_occupants */
};

enum { HAS_ENEMY = 1, HAS_MOVED = 2, HAS_UNMOVED = 4 };

static void empty(struct choice_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        free(list->items[i].line);
        free(list->items[i].hint);
    }
    free(list->items);
    *list = (struct choice_list){ 0 };
}

void choices_forget(struct choices *choices)
{
    empty(&choices->map);
    empty(&choices->menu);
    json_decref(choices->answers);
    *choices = (struct choices){ 0 };
}

const struct choice *choices_find(const struct choice_list *list, const char *word)
{
    for (size_t i = 0; i < list->count; i++)
        if (strcasecmp(list->items[i].word, word) == 0)
            return &list->items[i];
    return NULL;
}

/* The line becomes `before`, the offer's word, a space and `after`. */
static struct choice *add(struct choice_list *list, const json_t *offer, const char *before,
                          const char *after)
{
    char line[LINE_SIZE];
    text_format(line, sizeof line, "%s%s %s", before, field_text(offer, "word"), after);
    list->items = must_resize(list->items, list->count + 1, sizeof *list->items);
    struct choice *choice = &list->items[list->count++];
    *choice = (struct choice){ .line = must_copy(line),
                               .hint = must_copy(field_text(offer, "hint")),
                               .is_meta = json_is_true(json_object_get(offer, "meta")) };
    text_format(choice->word, sizeof choice->word, "%s", field_text(offer, "word"));
    return choice;
}

static struct grid_point position_of(const struct scene *scene, const char *place)
{
    struct grid_point point = { 0 };
    const json_t *centre = json_object_get(scene_place(scene, place), "centre");
    if (!scene_locate(scene, place, &point))
        point = (struct grid_point){ (short)json_integer_value(json_array_get(centre, 1)),
                                     (short)json_integer_value(json_array_get(centre, 0)) };
    return point;
}

long choices_rank_of(const struct scene *scene, const char *place)
{
    struct grid_point point = position_of(scene, place);
    return (long)point.row * ROW_RANK + point.column;
}

long choices_distance(const struct scene *scene, const char *from, const char *to)
{
    struct grid_point a = position_of(scene, from);
    struct grid_point b = position_of(scene, to);
    return (long)(a.row - b.row) * (a.row - b.row) +
           (long)(a.column - b.column) * (a.column - b.column);
}

static int occupancy_of(const struct scene *scene, const json_t *piece)
{
    if (!field_is(piece, "side", scene->audience))
        return HAS_ENEMY;
    return list_has_text(json_object_get(piece, "marks"), "moved") ? HAS_MOVED : HAS_UNMOVED;
}

static json_t *note_occupants(const struct scene *scene)
{
    json_t *occupants = json_object();
    const char *id = NULL;
    json_t *piece = NULL;
    json_object_foreach (json_object_get(scene->view, "pieces"), id, piece) {
        const char *place = scene_whereabouts(piece);
        json_object_set_new(
            occupants, place,
            json_integer((int)field_number(occupants, place) | occupancy_of(scene, piece)));
    }
    return occupants;
}

/* Where a word is on the map; NULL if it is not. */
static const char *place_of(const struct scene *scene, const char *word)
{
    const json_t *piece = scene_piece(scene, word);
    const char *place = piece ? scene_whereabouts(piece) : word;
    return scene_place(scene, place) ? place : NULL;
}

static const json_t *words_after(const struct gathering *g, const char *prefix)
{
    return json_object_get(json_object_get(g->choices->answers, prefix), "words");
}

/* Asks about those of the prefixes that are not known yet, and steals them. */
static void ask(const struct gathering *g, json_t *prefixes)
{
    for (size_t i = json_array_size(prefixes); i > 0; i--)
        if (json_object_get(g->choices->answers, item_text(prefixes, i - 1)))
            json_array_remove(prefixes, i - 1);
    json_t *results = replica_glance(g->replica, "options", "prefix", prefixes);
    for (size_t i = 0; i < json_array_size(results); i++)
        json_object_set(g->choices->answers, item_text(prefixes, i), json_array_get(results, i));
    json_decref(results);
    json_decref(prefixes);
}

static void add_to_map(const struct gathering *g, const char *prefix, enum wanted wanted, bool lit)
{
    size_t i = 0;
    const json_t *offer = NULL;
    json_array_foreach (words_after(g, prefix), i, offer) {
        const char *word = field_text(offer, "word");
        const char *place = place_of(g->scene, word);
        const json_t *piece = scene_piece(g->scene, word);
        if (!place || (wanted == WANT_PIECES && !piece) || choices_find(&g->choices->map, word))
            continue;
        int held = piece ? occupancy_of(g->scene, piece) : (int)field_number(g->occupants, place);
        if (wanted == WANT_ENEMIES && !(held & HAS_ENEMY))
            continue;
        struct choice *choice = add(&g->choices->map, offer, prefix, "");
        text_format(choice->place, sizeof choice->place, "%s", place);
        choice->is_piece = piece != NULL;
        choice->is_lit = lit;
        choice->is_moved = (held & (HAS_MOVED | HAS_UNMOVED)) == HAS_MOVED;
        choice->rank = choices_rank_of(g->scene, place);
        choice->level = piece ? 1 + (long)field_number(piece, "level") : 0;
    }
}

/* "WORD AFTER" for each verb about the battle, but `except`. Returns a new ref. */
static json_t *with_each_verb(const struct gathering *g, const char *after, const char *except)
{
    json_t *prefixes = json_array();
    size_t i = 0;
    const json_t *offer = NULL;
    json_array_foreach (words_after(g, ""), i, offer)
        if (!json_is_true(json_object_get(offer, "meta")) && !field_is(offer, "word", except))
            json_array_append_new(prefixes,
                                  json_sprintf("%s %s", field_text(offer, "word"), after));
    ask(g, json_copy(prefixes));
    return prefixes;
}

static bool mentions(const char *text, const char *word, size_t length)
{
    for (const char *at = text; *at; at++)
        if (strncasecmp(at, word, length) == 0 && !isalpha((unsigned char)at[length]) &&
            (at == text || !isalpha((unsigned char)at[-1])))
            return true;
    return false;
}

/* Pointing begins an order with the first verb that fits. Only what the question's own verb takes
 * is lit: the first that its prompt names or, if the question cannot be passed, the first of all.
 */
static void add_openings(const struct gathering *g)
{
    const char *prompt = field_text(scene_question(g->scene), "prompt");
    bool can_pass = list_find(words_after(g, ""), "word", "end") != NULL;
    json_t *verbs = with_each_verb(g, "", "");
    for (size_t i = 0; i < json_array_size(verbs) && !g->choices->map.count; i++) {
        const char *verb = item_text(verbs, i);
        if (!can_pass || mentions(prompt, verb, strlen(verb) - 1))
            add_to_map(g, verb, WANT_ALL, true);
    }
    for (size_t i = 0; i < json_array_size(verbs); i++)
        add_to_map(g, item_text(verbs, i), WANT_ALL, false);
    json_decref(verbs);
}

/* Pieces that may be named after one more word of the menu. */
static void add_bridged(const struct gathering *g)
{
    json_t *prefixes = json_array();
    for (size_t i = 0; i < g->choices->menu.count && i < MOST_BRIDGES; i++)
        json_array_append_new(prefixes, json_string(g->choices->menu.items[i].line));
    ask(g, json_copy(prefixes));
    for (size_t i = 0; i < json_array_size(prefixes); i++)
        add_to_map(g, item_text(prefixes, i), WANT_PIECES, !g->choices->is_complete);
    json_decref(prefixes);
}

/* What else the same pieces could do goes in the menu, and whom they could do it to on the map. */
static void add_other_verbs(const struct gathering *g, const char *verb, const char *rest)
{
    json_t *prefixes = with_each_verb(g, rest, verb);
    for (size_t i = 0; i < json_array_size(prefixes); i++) {
        const char *prefix = item_text(prefixes, i);
        const json_t *answer = json_object_get(g->choices->answers, prefix);
        char other[TYPED_WORD_SIZE];
        typed_word(prefix, other);
        if (!json_is_object(answer) || json_object_get(answer, "refusal"))
            continue;
        add(&g->choices->menu, list_find(words_after(g, ""), "word", other), "", rest);
        add_to_map(g, prefix, WANT_ENEMIES, true);
    }
    json_decref(prefixes);
}

/* Whether the words are one place, or else all pieces. */
static bool names_a_subject(const struct scene *scene, const char *words)
{
    char word[TYPED_WORD_SIZE];
    const char *rest = typed_word(words, word);
    if (!*rest && scene_place_called(scene, word))
        return true;
    while (*rest && scene_piece(scene, word))
        rest = typed_word(rest, word);
    return scene_piece(scene, word) != NULL;
}

static int by_position(const void *first, const void *second)
{
    const struct choice *a = first;
    const struct choice *b = second;
    if (a->rank != b->rank)
        return a->rank < b->rank ? -1 : 1;
    return a->level != b->level ? (a->level < b->level ? -1 : 1) : strcmp(a->word, b->word);
}

void choices_gather(struct choices *choices, const struct replica *replica, const char *line)
{
    struct gathering g = { choices, replica, &replica->scene, note_occupants(&replica->scene) };
    empty(&choices->map);
    empty(&choices->menu);
    if (!choices->answers)
        choices->answers = json_object();
    ask(&g, *line ? json_pack("[s, s]", "", line) : json_pack("[s]", ""));
    choices->is_complete =
        json_is_true(json_object_get(json_object_get(choices->answers, line), "complete"));
    size_t i = 0;
    const json_t *offer = NULL;
    json_array_foreach (words_after(&g, line), i, offer)
        if (!place_of(g.scene, field_text(offer, "word")))
            add(&choices->menu, offer, line, "");
    add_to_map(&g, line, WANT_ALL, true);

    char verb[TYPED_WORD_SIZE];
    const char *rest = typed_word(line, verb);
    if (!*verb)
        add_openings(&g);
    if (*rest)
        add_bridged(&g);
    if (*rest && names_a_subject(g.scene, rest))
        add_other_verbs(&g, verb, rest);
    if (choices->map.count)
        qsort(choices->map.items, choices->map.count, sizeof *choices->map.items, by_position);
    json_decref(g.occupants);
}

void choices_complete(struct choices *choices, const struct scene *scene, const json_t *words,
                      const char *line, const char *begun)
{
    empty(&choices->menu);
    size_t i = 0;
    const json_t *offer = NULL;
    json_array_foreach (words, i, offer) {
        const char *word = field_text(offer, "word");
        const char *label = field_text(scene_piece(scene, word), "label");
        if (strncasecmp(word, begun, strlen(begun)) == 0 ||
            strncasecmp(label, begun, strlen(begun)) == 0)
            add(&choices->menu, offer, line, "");
    }
}

void choices_suggest(struct choices *choices, const char *line, const char *hint)
{
    struct choice_list *menu = &choices->menu;
    json_t *offer = json_pack("{s:s, s:s}", "word", line, "hint", hint);
    struct choice added = *add(menu, offer, "", "");
    memmove(menu->items + 1, menu->items, (menu->count - 1) * sizeof *menu->items);
    menu->items[0] = added;
    json_decref(offer);
}
