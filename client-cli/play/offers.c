/* offers.c: the words that `options` offers, as lists, as completions and as marks on the map. */
#include "client-cli/draw/chain.h"
#include "client-cli/draw/columns.h"
#include "client-cli/draw/units.h"
#include "client-cli/fields.h"
#include "client-cli/play/errands.h"
#include "client-cli/play/sitting.h"
#include "client-cli/typed.h"
#include "common/text.h"

#include <string.h>
#include <strings.h>

enum { MOST_WITH_HINTS = 20, MOST_LISTED = 120, PREFIX_SIZE = 1024 };

/* A new ref, or NULL where there is nobody to ask. */
static json_t *ask_options(const struct sitting *sitting, const char *prefix)
{
    if (sitting->setup.only_watching || !remote_is_connected(sitting->replica.remote))
        return NULL;
    return replica_glance_at(&sitting->replica, "options", "prefix", prefix);
}

json_t *offers_after(const struct sitting *sitting, const char *prefix)
{
    json_t *words = json_array();
    json_t *answer = ask_options(sitting, prefix);
    json_array_extend(words, json_object_get(answer, "words"));
    json_decref(answer);
    return words;
}

void offers_explain_none(const struct sitting *sitting, const char *what, const char *prefix)
{
    json_t *answer = ask_options(sitting, prefix);
    const json_t *refusal = json_object_get(answer, "refusal");
    if (refusal)
        screen_error("%s may follow '%s' (%s): %s", what, prefix, field_text(refusal, "rule"),
                     field_text(refusal, "message"));
    else
        screen_error("%s may follow '%s' now. 'help' lists what can be done.", what, prefix);
    json_decref(answer);
}

static const char *label_of(const struct scene *scene, const json_t *offer)
{
    return field_text(scene_piece(scene, field_text(offer, "word")), "label");
}

static void print_bare(const json_t *words)
{
    char text[MOST_LISTED * TYPED_WORD_SIZE] = "";
    size_t count = json_array_size(words);
    for (size_t i = 0; i < count && i < MOST_LISTED; i++)
        text_append(text, sizeof text, "%s%s", i ? "  " : "",
                    field_text(json_array_get(words, i), "word"));
    if (count > MOST_LISTED)
        text_append(text, sizeof text, "  and %zu more", count - MOST_LISTED);
    screen_wrap(PLAIN, 0, text);
}

/* A verb's hint is its usage, a colon and its meaning. Returns a new ref. */
static json_t *offer_row(const struct scene *scene, const json_t *offer)
{
    const char *word = field_text(offer, "word");
    const char *hint = field_text(offer, "hint");
    const char *label = label_of(scene, offer);
    const char *colon = strstr(hint, ": ");
    if (colon && strncmp(hint, word, strlen(word)) == 0)
        return json_pack("[s%, s]", hint, (size_t)(colon - hint), colon + strlen(": "));
    return json_pack("[s++, s]", word, *label ? " = " : "", label, hint);
}

void offers_print(const struct scene *scene, const json_t *words)
{
    if (json_array_size(words) > MOST_WITH_HINTS ||
        scene_place(scene, field_text(json_array_get(words, 0), "word"))) {
        print_bare(words);
        return;
    }
    json_t *rows = json_array();
    size_t i = 0;
    json_t *offer = NULL;
    json_array_foreach (words, i, offer)
        json_array_append_new(rows, offer_row(scene, offer));
    columns_print(NULL, rows);
}

/* The places offered or, with `of_pieces`, those of the pieces offered. Returns a new ref. */
static json_t *places_after(const struct sitting *sitting, const char *prefix, bool of_pieces)
{
    const struct scene *scene = &sitting->replica.scene;
    json_t *words = offers_after(sitting, prefix);
    json_t *places = json_array();
    size_t i = 0;
    json_t *offer = NULL;
    json_array_foreach (words, i, offer) {
        const char *word = field_text(offer, "word");
        const char *place = of_pieces ? field_text(scene_piece(scene, word), "at") : word;
        if (scene_place(scene, place) && !list_has_text(places, place))
            json_array_append_new(places, json_string(place));
    }
    json_decref(words);
    return places;
}

/* Finds the first order open now that takes these words and then a place. Returns a new ref. */
static json_t *places_after_some_verb(const struct sitting *sitting, const char *words,
                                      char prefix[PREFIX_SIZE])
{
    json_t *verbs = offers_after(sitting, "");
    json_t *places = json_array();
    for (size_t i = 0; i < json_array_size(verbs) && !json_array_size(places); i++) {
        text_format(prefix, PREFIX_SIZE, "%s %s", field_text(json_array_get(verbs, i), "word"),
                    words);
        json_decref(places);
        places = places_after(sitting, prefix, false);
    }
    json_decref(verbs);
    return places;
}

void offers_show_where(struct sitting *sitting, const char *prefix)
{
    char first[TYPED_WORD_SIZE];
    char asked[PREFIX_SIZE];
    char words[PREFIX_SIZE];
    const char *rest = typed_word(prefix, first);
    const char *piece = scene_find_piece(&sitting->replica.scene, first);
    bool names_piece = piece != NULL;
    if (piece) { /* by its id, which every game takes */
        text_format(words, sizeof words, "%s%s%s", piece, *rest ? " " : "", rest);
        prefix = words;
    }
    text_format(asked, sizeof asked, "%s", prefix);
    json_t *places = names_piece ? places_after_some_verb(sitting, prefix, asked)
                                 : places_after(sitting, prefix, false);
    bool of_pieces = !names_piece && *first && !json_array_size(places);
    if (of_pieces) {
        json_decref(places);
        places = places_after(sitting, prefix, true);
    }
    if (json_array_size(places)) {
        sitting_draw(sitting, (struct map_request){ places, places, .centred = true });
        size_t count = json_array_size(places);
        screen_line(PLAIN, "%s %zu place%s marked * may follow '%s'; Tab there lists %s.",
                    of_pieces ? "Pieces in the" : "The", count, count == 1 ? "" : "s", asked,
                    count == 1 && !of_pieces ? "it" : "them");
    } else if (*first) {
        text_format(asked, sizeof asked, "%s%s", names_piece ? "move " : "", prefix);
        offers_explain_none(sitting, "No place", asked);
    } else {
        screen_error("Name a piece after it, or the first words of an order.");
    }
    json_decref(places);
}

static void add_word(json_t *words, const char *word)
{
    json_array_append_new(words, json_pack("{s:s}", "word", word));
}

static void add_ids(json_t *words, const json_t *entries)
{
    for (size_t i = 0; i < json_array_size(entries); i++)
        add_word(words, field_text(json_array_get(entries, i), "id"));
}

static void add_pieces(json_t *words, const struct scene *scene, bool own_only)
{
    const char *id = NULL;
    json_t *piece = NULL;
    json_object_foreach (json_object_get(scene->view, "pieces"), id, piece)
        if (!own_only || chain_is_own(scene, piece))
            add_word(words, id);
}

static bool takes_an_order(const char *command)
{
    return strcmp(command, "preview") == 0 || strcmp(command, "odds") == 0 ||
           strcmp(command, "where") == 0 || strcmp(command, "help") == 0;
}

json_t *offers_for_line(const struct sitting *sitting, const char *before)
{
    const struct scene *scene = &sitting->replica.scene;
    char first[TYPED_WORD_SIZE];
    const char *rest = typed_word(before, first);
    json_t *words = offers_after(sitting, takes_an_order(first) ? rest : before);
    if (!*first)
        prompt_add_words(sitting, words);
    else if (!*rest && (strcmp(first, "map") == 0 || strcmp(first, "where") == 0))
        add_pieces(words, scene, strcmp(first, "where") == 0);
    else if (!*rest && strcmp(first, "charts") == 0)
        add_ids(words, json_object_get(scene->board, "charts"));
    else if (strcmp(first, "units") == 0)
        units_add_filters(scene, words);
    else if (errand_find(first))
        errand_add_words(errand_find(first), scene, rest, words);
    return words;
}

static bool begins_with(const char *text, const char *start)
{
    return strncasecmp(text, start, strlen(start)) == 0;
}

/* What all the matches begin with, if that adds to what was typed; else NULL. A word not yet
 * begun is left alone, since a piece's label starts otherwise than its id. */
static char *shared_start(const json_t *matches, const char *typed)
{
    char shared[TYPED_WORD_SIZE];
    text_copy_safe(shared, sizeof shared, field_text(json_array_get(matches, 0), "word"));
    for (size_t i = 1; i < json_array_size(matches); i++)
        while (!begins_with(field_text(json_array_get(matches, i), "word"), shared))
            shared[strlen(shared) - 1] = '\0';
    if (json_array_size(matches) == 1)
        text_append(shared, sizeof shared, " ");
    else if (!*typed || strlen(shared) <= strlen(typed) || !begins_with(shared, typed))
        return NULL;
    return must_copy(shared);
}

char *offers_complete(void *context, const char *before, const char *word)
{
    const struct sitting *sitting = context;
    const struct scene *scene = &sitting->replica.scene;
    json_t *candidates = offers_for_line(sitting, before);
    json_t *matches = json_array();
    size_t i = 0;
    json_t *offer = NULL;
    json_array_foreach (candidates, i, offer)
        if (begins_with(field_text(offer, "word"), word) ||
            begins_with(label_of(scene, offer), word))
            json_array_append(matches, offer);
    char *replacement = shared_start(matches, word);
    if (!replacement && json_array_size(matches))
        offers_print(scene, matches);
    json_decref(matches);
    json_decref(candidates);
    return replacement;
}
