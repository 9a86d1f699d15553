#include "client-cli/draw/legend.h"

#include "client-cli/draw/canvas.h"
#include "client-cli/draw/chain.h"
#include "client-cli/draw/columns.h"
#include "client-cli/draw/hexes.h"
#include "client-cli/draw/overview.h"
#include "client-cli/draw/plans.h"
#include "client-cli/draw/stacks.h"
#include "client-cli/fields.h"
#include "common/text.h"

#include <stdlib.h>
#include <string.h>

enum { SAMPLE_WIDTH = 12, HALF_LINE = 40, WIDEST_LEGEND = 240, MEANING_SIZE = 512 };

/* The legend so far. */
struct key {
    const struct scene *scene;
    struct picture picture;
    bool is_half_full; /* its last line has room for a second short entry */
};

static void add_line(struct key *key)
{
    struct picture *picture = &key->picture;
    size_t used = (size_t)picture->width * (size_t)picture->height++;
    size_t added = (size_t)picture->width + 1; /* with the spare */
    picture->cells = must_resize(picture->cells, used + added, sizeof *picture->cells);
    memset(&picture->cells[used], 0, added * sizeof *picture->cells);
    key->is_half_full = false;
}

/* From `indent` on the last line, broken between words. */
static void write_words(struct key *key, int indent, const char *text, struct look look)
{
    for (int x = indent; *text; text += strspn(text, " ")) {
        char word[MEANING_SIZE];
        size_t length = strcspn(text, " ");
        text_format(word, sizeof word, "%.*s", (int)length, text);
        text += length;
        if (x > indent && x + screen_text_width(word) > key->picture.width) {
            add_line(key);
            x = indent;
        }
        x += 1 + picture_write(&key->picture, x, key->picture.height - 1, key->picture.width - x,
                               word, look);
    }
}

/* Two to a line where their meanings are short, so that a long legend fits a small screen. */
static void add_entry(struct key *key, const struct cell *sample, int count, const char *meaning)
{
    bool is_short =
        count + 1 + screen_text_width(meaning) < HALF_LINE && key->picture.width >= 2 * HALF_LINE;
    int start = is_short && key->is_half_full ? HALF_LINE : 0;
    if (!start)
        add_line(key);
    for (int i = 0; i < count; i++)
        *picture_at(&key->picture, start + i, key->picture.height - 1) = sample[i];
    write_words(key, start + count + 1, meaning, PLAIN);
    key->is_half_full = is_short && !start;
}

static void add_text(struct key *key, const char *text, struct look look)
{
    add_line(key);
    write_words(key, 0, text, look);
}

/* Judged by the first link of that kind. */
static bool crosses_borders(const json_t *board, const char *kind)
{
    const json_t *link = list_find(json_object_get(board, "links"), "kind", kind);
    const json_t *ends = json_object_get(link, "between");
    size_t i = 0;
    json_t *border = NULL;
    json_array_foreach (json_object_get(board, "borders"), i, border) {
        const json_t *between = json_object_get(border, "between");
        if (list_has_text(between, item_text(ends, 0)) &&
            list_has_text(between, item_text(ends, 1)))
            return true;
    }
    return false;
}

static void add_square_ground(struct key *key)
{
    const json_t *legend = json_object_get(key->scene->board, "legend");
    const char *kind = NULL;
    json_t *entry = NULL;
    json_object_foreach (json_object_get(legend, "terrain"), kind, entry) {
        struct cell face[SQUARE_FACE];
        canvas_terrain(entry, face);
        add_entry(key, face, SQUARE_FACE, field_text(entry, "title"));
    }
    json_object_foreach (json_object_get(legend, "links"), kind, entry) {
        struct cell line[SQUARE_FACE] = { 0 };
        for (int i = 0; i < SQUARE_FACE; i++)
            cell_add_arm(&line[i], ARM_EAST | ARM_WEST, legend_colour(entry, 0));
        if (crosses_borders(key->scene->board, kind))
            cell_set_glyph(&line[1], canvas_crossing_glyph());
        add_entry(key, line, SQUARE_FACE, field_text(entry, "title"));
    }
    json_object_foreach (json_object_get(legend, "borders"), kind, entry) {
        const struct cell samples[] = { canvas_border(entry, true, true),
                                        canvas_border(entry, false, false),
                                        canvas_border(entry, false, true) };
        char meaning[MEANING_SIZE];
        text_format(meaning, sizeof meaning, "%s (below a square, also an underline)",
                    field_text(entry, "title"));
        add_entry(key, samples, COUNT(samples), meaning);
    }
}

/* Returns a new ref. */
static json_t *sample_piece(const char *side, const char *mark)
{
    return json_pack("{s:s, s:s, s:s, s:[s]}", "side", side, "label", "1x", "at", "", "marks",
                     mark);
}

static void add_square_side(struct key *key, const char *side)
{
    const struct scene *scene = key->scene;
    const char *const marks[] = { "", "hidden", "moved" };
    struct cell faces[COUNT(marks) * SQUARE_WIDTH] = { 0 };
    int count = screen_has_colour() ? 3 : 2;
    for (int i = 0; i < count; i++) {
        json_t *piece = sample_piece(side, marks[i]);
        canvas_piece(scene, piece, &faces[(size_t)i * SQUARE_WIDTH]);
        json_decref(piece);
    }
    char meaning[MEANING_SIZE];
    text_format(meaning, sizeof meaning, "%s: a piece, %s", scene_side_title(scene, side),
                screen_has_colour() ? "one that is hidden, and one that has moved"
                                    : "and one that is hidden");
    add_entry(key, faces, count * SQUARE_WIDTH - 1, meaning);

    canvas_terrain(NULL, faces);
    canvas_region(scene, side, faces);
    text_format(meaning, sizeof meaning, "Where %s may set up", scene_side_title(scene, side));
    add_entry(key, faces, SQUARE_FACE, meaning);
}

static void add_symbol(struct key *key, const char *section, const json_t *entry)
{
    const struct scene *scene = key->scene;
    struct cell sample[3] = { 0 };
    bool is_terrain = strcmp(section, "terrain") == 0;
    bool is_link = strcmp(section, "links") == 0;
    bool is_long = strcmp(section, "borders") == 0 || (is_link && scene_has_geometry(scene, "hex"));
    for (size_t i = 0; i < COUNT(sample); i++) {
        cell_tint(&sample[i], is_terrain ? legend_colour(entry, PARCHMENT) : PARCHMENT);
        sample[i].look.ink = BLACK; /* on the map it is quieter */
        if (is_link && is_long && hexes_link_is_line(scene, entry))
            cell_add_arm(&sample[i], ARM_EAST | ARM_WEST, legend_colour(entry, BLACK));
        else if (is_terrain && i == 1 && legend_symbol(entry) != OPEN_GROUND)
            cell_set_symbol(&sample[i], legend_symbol(entry));
        else if (!is_terrain && (is_long || i == 1))
            cell_stamp(&sample[i], entry);
    }
    add_entry(key, sample, COUNT(sample), field_text(entry, "title"));
}

static void add_symbols(struct key *key, const char *section)
{
    const json_t *legend = json_object_get(key->scene->board, "legend");
    const char *kind = NULL;
    json_t *entry = NULL;
    json_object_foreach (json_object_get(legend, section), kind, entry)
        add_symbol(key, section, entry);
}

static void add_stack_side(struct key *key, const char *side)
{
    json_t *stack = json_pack("[o]", sample_piece(side, ""));
    struct picture sample = picture_new(SAMPLE_WIDTH, 1);
    char text[STACK_TEXT_SIZE];
    stack_text(key->scene, stack, SAMPLE_WIDTH, text);
    int width = picture_write(&sample, 0, 0, SAMPLE_WIDTH, text, stack_look(key->scene, stack));
    text_format(text, sizeof text, "A piece of %s", scene_side_title(key->scene, side));
    add_entry(key, sample.cells, width, text);
    free(sample.cells);
    json_decref(stack);
}

static void add_accents(struct key *key)
{
    static const struct {
        enum accent accent;
        const char *meaning;
    } kinds[] = {
        { ACCENT_CURSOR, "The cursor" },
        { ACCENT_PICKED, "What you have picked" },
        { ACCENT_ABLE, "A piece that you may pick" },
        { ACCENT_LIT, "A place that you may pick" },
        { ACCENT_ROUTE, "The route of your move" },
        { ACCENT_TRAIL, "The way that a piece just went" },
        { ACCENT_BATTLE, "The battle" },
    };
    for (size_t i = 0; i < COUNT(kinds); i++) {
        struct signs signs = accent_signs(kinds[i].accent, "→");
        struct cell sample[3] = { 0 };
        struct cell flanks[2];
        for (size_t j = 0; j < COUNT(sample); j++)
            cell_tint(&sample[j], accent_paper(kinds[i].accent, PARCHMENT));
        sign_write(&sample[1], signs.cells);
        if (accent_flanks(kinds[i].accent, flanks)) {
            sample[0] = flanks[0];
            sample[2] = flanks[1];
        }
        add_entry(key, sample, COUNT(sample), kinds[i].meaning);
    }
}

static const char *reading_of(const struct scene *scene)
{
    if (scene_has_geometry(scene, "hex"))
        return "A hex has its pieces or name above; below, terrain at the left and marks at the "
               "right. + means more pieces beneath, and & a place to set up.";
    if (scene_has_geometry(scene, "area"))
        return "An area has its number, marks and name, then its pieces (+3 means three more) and "
               "its terrain.";
    return "An enemy's hidden piece is drawn where it was last seen, and + means a stack.";
}

static void add_reading(struct key *key, enum legend_scope scope)
{
    const struct scene *scene = key->scene;
    char text[MEANING_SIZE];
    if (scope != LEGEND_OF_OVERVIEW)
        text_format(text, sizeof text, "%s", reading_of(scene));
    else if (scene_has_geometry(scene, "area"))
        text_format(text, sizeof text,
                    "Brackets hold a count of the pieces or, where there is less room, the number "
                    "of their area.");
    else
        text_format(text, sizeof text,
                    "A side's initial stands for its pieces, and %c for both sides'.",
                    BOTH_SIDES_SIGN);
    text_append(text, sizeof text, " A place that a side holds has its %s.",
                screen_has_colour() ? "tint and initial" : "initial");
    if (scope == LEGEND_OF_PRINTED_MAP)
        text_append(text, sizeof text, " %c marks what 'where' or 'report' found, and %c a plan.",
                    OFFERED_SIGN, PLAN_SIGN);
    else
        text_append(text, sizeof text, " %c marks a plan.", PLAN_SIGN);
    if (chain_is_shared(scene))
        text_append(text, sizeof text, " A team-mate's pieces are paler than yours.");
    add_text(key, text, PLAIN);
}

struct picture legend_paint(const struct scene *scene, int width, enum legend_scope scope)
{
    struct key key = { scene, picture_new(width > 1 ? width : 1, 0) };
    bool squares = scene_has_geometry(scene, "square");
    if (scope != LEGEND_OF_PRINTED_MAP)
        add_accents(&key);
    if (squares) {
        add_square_ground(&key);
    } else {
        add_symbols(&key, "terrain");
        add_symbols(&key, "borders");
        add_symbols(&key, "links");
    }
    add_symbols(&key, "place_marks");
    size_t i = 0;
    json_t *side = NULL;
    json_array_foreach (json_object_get(scene->board, "sides"), i, side)
        (squares ? add_square_side : add_stack_side)(&key, field_text(side, "id"));
    add_reading(&key, scope);
    add_text(&key, field_text(scene->board, "provenance"), FAINT);
    return key.picture;
}

void legend_print(const struct scene *scene)
{
    int width = screen_columns() < WIDEST_LEGEND ? screen_columns() : WIDEST_LEGEND;
    struct picture legend = legend_paint(scene, width, LEGEND_OF_PRINTED_MAP);
    for (int y = 0; y < legend.height; y++) {
        const struct cell *line = picture_at(&legend, 0, y);
        int end = legend.width;
        while (end && !line[end - 1].glyph[0] && !line[end - 1].is_tail)
            end--;
        cells_put(line, (size_t)end);
        screen_end_line();
    }
    free(legend.cells);
}

static void print_titles(const struct scene *scene, const char *section, const char *heading)
{
    json_t *rows = json_array();
    const char *id = NULL;
    json_t *entry = NULL;
    json_object_foreach (json_object_get(json_object_get(scene->board, "legend"), section), id,
                         entry)
        json_array_append_new(rows, json_pack("[s, s]", id, field_text(entry, "title")));
    columns_print(json_pack("[s]", heading), rows);
}

void legend_print_pieces(const struct scene *scene)
{
    print_titles(scene, "pieces", "Kind");
    print_titles(scene, "marks", "Mark");
}
