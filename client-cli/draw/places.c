#include "client-cli/draw/places.h"

#include "client-cli/draw/columns.h"
#include "client-cli/draw/ground.h"
#include "client-cli/draw/stacks.h"
#include "client-cli/draw/units.h"
#include "client-cli/fields.h"
#include "client-cli/typed.h"
#include "common/text.h"

#include <string.h>

enum { SENTENCE_SIZE = 2048, MOST_DESCRIBED = 4 };

/* What lies between a place and its neighbours. */
struct edges {
    const char *place;
    json_t *by_title;     /* an array of neighbours for each */
    json_t *by_neighbour; /* the symbol of the last */
};

static void note_edge(const void *context, const char *a, const char *b, const json_t *entry)
{
    const struct edges *edges = context;
    const char *title = field_text(entry, "title");
    const char *other = strcmp(a, edges->place) == 0 ? b : strcmp(b, edges->place) == 0 ? a : NULL;
    if (!other)
        return;
    if (!json_object_get(edges->by_title, title))
        json_object_set_new(edges->by_title, title, json_array());
    if (!list_has_text(json_object_get(edges->by_title, title), other))
        json_array_append_new(json_object_get(edges->by_title, title), json_string(other));
    json_object_set(edges->by_neighbour, other, json_object_get(entry, "symbol"));
}

static struct edges edges_of(const struct scene *scene, const char *place)
{
    struct edges edges = { place, json_object(), json_object() };
    ground_each_border(scene, note_edge, &edges);
    ground_each_link(scene, note_edge, &edges);
    return edges;
}

static void edges_free(struct edges edges)
{
    json_decref(edges.by_title);
    json_decref(edges.by_neighbour);
}

static void append_titles(const struct scene *scene, const char *section, const json_t *kinds,
                          char out[SENTENCE_SIZE])
{
    for (size_t i = 0; i < json_array_size(kinds); i++)
        text_append(out, SENTENCE_SIZE, ", %s", scene_title(scene, section, item_text(kinds, i)));
}

static void describe(const struct scene *scene, const char *place, char out[SENTENCE_SIZE])
{
    const json_t *entry = scene_place(scene, place);
    const json_t *notes = json_object_get(entry, "notes");
    char list[SCALAR_TEXT_SIZE];
    text_format(out, SENTENCE_SIZE, "%s: %s", place,
                scene_title(scene, "terrain", field_text(entry, "terrain")));
    append_titles(scene, "terrain", json_object_get(entry, "features"), out);
    if (json_object_get(entry, "name"))
        text_append(out, SENTENCE_SIZE, ", %s", field_text(entry, "name"));
    if (*scene_control(scene, place))
        text_append(out, SENTENCE_SIZE, ", held by %s",
                    scene_side_title(scene, scene_control(scene, place)));
    append_titles(scene, "place_marks", json_object_get(scene_place_state(scene, place), "marks"),
                  out);
    for (size_t i = 0; i < json_array_size(notes); i++)
        text_append(out, SENTENCE_SIZE, "; %s", item_text(notes, i));
    list_join(list, sizeof list, json_object_get(entry, "neighbours"), NULL);
    if (*list)
        text_append(out, SENTENCE_SIZE, "; next to %s", list);
    struct edges edges = edges_of(scene, place);
    const char *title = NULL;
    json_t *others = NULL;
    json_object_foreach (edges.by_title, title, others) {
        list_join(list, sizeof list, others, NULL);
        text_append(out, SENTENCE_SIZE, "; %s towards %s", title, list);
    }
    edges_free(edges);
}

/* Their ids, from the top down. Returns a new ref. */
static json_t *pieces_at(const struct scene *scene, const char *place)
{
    json_t *ids = json_array();
    const char *id = NULL;
    json_t *piece = NULL;
    json_object_foreach (json_object_get(scene->view, "pieces"), id, piece) {
        if (strcmp(scene_whereabouts(piece), place) != 0)
            continue;
        size_t at = json_array_size(ids);
        while (at && field_number(scene_piece(scene, item_text(ids, at - 1)), "level") >
                         field_number(piece, "level"))
            at--;
        json_array_insert_new(ids, at, json_string(id));
    }
    return ids;
}

static void describe_crowd(const struct scene *scene, const json_t *ids, char out[SENTENCE_SIZE])
{
    const char *side = "";
    out[0] = '\0';
    for (size_t i = 0; i < json_array_size(ids); i++) {
        const json_t *piece = scene_piece(scene, item_text(ids, i));
        if (field_is(piece, "side", side))
            text_append(out, SENTENCE_SIZE, ",");
        else
            text_append(out, SENTENCE_SIZE, "%s%s:", i ? ". " : "",
                        scene_side_title(scene, field_text(piece, "side")));
        side = field_text(piece, "side");
        text_append(out, SENTENCE_SIZE, " %s %s", item_text(ids, i), field_text(piece, "face"));
    }
}

void places_print_one(const struct scene *scene, const char *place)
{
    char text[SENTENCE_SIZE];
    describe(scene, place, text);
    screen_line(PLAIN, "%s", text);
    json_t *ids = pieces_at(scene, place);
    if (json_array_size(ids) > MOST_DESCRIBED) {
        describe_crowd(scene, ids, text);
        screen_line(PLAIN, "%s. 'units %s' says more.", text, place);
        json_array_clear(ids);
    }
    for (size_t i = 0; i < json_array_size(ids); i++)
        units_print_piece(scene, item_text(ids, i));
    json_decref(ids);
}

int places_height(const struct scene *scene, const char *place)
{
    char text[SENTENCE_SIZE];
    describe(scene, place, text);
    json_t *ids = pieces_at(scene, place);
    size_t pieces = json_array_size(ids);
    json_decref(ids);
    return screen_lines_for(0, text) + (pieces > MOST_DESCRIBED ? MOST_DESCRIBED : (int)pieces);
}

static bool fits(const struct scene *scene, const char *place, const char *word, const char *near)
{
    const json_t *entry = scene_place(scene, place);
    const json_t *state = scene_place_state(scene, place);
    if (near)
        return strcmp(place, near) == 0 ||
               list_has_text(json_object_get(entry, "neighbours"), near);
    if (!*word)
        return state || json_object_get(entry, "name") || json_object_get(entry, "neighbours");
    return field_is(state, "control", word) || field_is(entry, "terrain", word) ||
           list_has_text(json_object_get(entry, "features"), word) ||
           list_has_text(json_object_get(state, "marks"), word);
}

static void append_signs(char out[SCALAR_TEXT_SIZE], struct signs signs)
{
    for (int i = 0; i < signs.count; i++)
        text_append(out, SCALAR_TEXT_SIZE, "%s", signs.cells[i].glyph);
}

/* Returns a new ref. */
static json_t *place_row(const struct scene *scene, const char *place, const json_t *stacks)
{
    const json_t *entry = scene_place(scene, place);
    const json_t *neighbours = json_object_get(entry, "neighbours");
    char signs[SCALAR_TEXT_SIZE] = "";
    char pieces[SCALAR_TEXT_SIZE] = "";
    char next[SENTENCE_SIZE] = "";
    append_signs(signs, ground_signs(scene, place));
    append_signs(signs, ground_marks(scene, place));
    for (size_t i = 0; i < json_array_size(stacks); i++) {
        char count[STACK_TEXT_SIZE];
        stack_count(scene, json_array_get(stacks, i), count);
        text_append(pieces, sizeof pieces, "%s", count);
    }
    struct edges edges = edges_of(scene, place);
    for (size_t i = 0; i < json_array_size(neighbours); i++)
        text_append(next, sizeof next, "%s%s%s", i ? " " : "", item_text(neighbours, i),
                    field_text(edges.by_neighbour, item_text(neighbours, i)));
    edges_free(edges);
    return json_pack("[s, s, s, s, s, s]", place, field_text(entry, "name"), signs,
                     scene_control(scene, place), pieces, next);
}

bool places_print(const struct scene *scene, const char *filter)
{
    char word[TYPED_WORD_SIZE];
    typed_word(filter, word);
    bool is_kind = scene_is_side(scene, word) || scene_legend(scene, "terrain", word) ||
                   scene_legend(scene, "place_marks", word);
    const char *near = is_kind ? NULL : scene_find_place(scene, filter);
    json_t *stacks = stacks_gather(scene);
    json_t *rows = json_array();
    const char *id = NULL;
    json_t *entry = NULL;
    json_object_foreach (json_object_get(scene->board, "places"), id, entry)
        if (fits(scene, id, word, near))
            json_array_append_new(rows, place_row(scene, id, json_object_get(stacks, id)));
    json_decref(stacks);
    if (json_array_size(rows)) {
        columns_print(json_pack("[s, s, s, s, s, s]", "At", "Name", "Map", "Held by", "Units",
                                scene_has_geometry(scene, "area") ? "Next to" : ""),
                      rows);
        return true;
    }
    json_decref(rows);
    if (*word)
        screen_error("No place fits '%s'. Name a side, a terrain, a mark or a place.", filter);
    else
        screen_line(FAINT, "No place is named, held or marked.");
    return !*word;
}
