#include "client-cli/draw/legend.h"

#include "client-cli/draw/canvas.h"
#include "client-cli/draw/chain.h"
#include "client-cli/draw/columns.h"
#include "client-cli/draw/hexes.h"
#include "client-cli/draw/plans.h"
#include "client-cli/draw/stacks.h"
#include "client-cli/fields.h"
#include "common/text.h"

#include <string.h>

enum { SAMPLE_WIDTH = 12, HALF_LINE = 40 };

static void explain(const char *meaning)
{
    screen_pad_to(SAMPLE_WIDTH);
    screen_wrap(PLAIN, SAMPLE_WIDTH, meaning);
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

static void print_square_ground(const json_t *board)
{
    const json_t *legend = json_object_get(board, "legend");
    const char *kind = NULL;
    json_t *entry = NULL;
    json_object_foreach (json_object_get(legend, "terrain"), kind, entry) {
        struct cell face[SQUARE_FACE];
        canvas_terrain(entry, face);
        cells_put(face, COUNT(face));
        explain(field_text(entry, "title"));
    }
    json_object_foreach (json_object_get(legend, "borders"), kind, entry) {
        const struct cell samples[] = { canvas_border(entry, true, true),
                                        { .glyph = "" },
                                        canvas_border(entry, false, false),
                                        { .glyph = "" },
                                        canvas_border(entry, false, true) };
        cells_put(samples, COUNT(samples));
        char meaning[256];
        text_format(meaning, sizeof meaning, "%s (below a square, also an underline)",
                    field_text(entry, "title"));
        explain(meaning);
    }
    json_object_foreach (json_object_get(legend, "links"), kind, entry) {
        struct look look = { .ink = legend_colour(entry, 0) };
        const char *line = link_glyph(ARM_EAST | ARM_WEST);
        screen_put(look, line);
        screen_put(look, crosses_borders(board, kind) ? canvas_crossing_glyph() : line);
        screen_put(look, line);
        explain(field_text(entry, "title"));
    }
}

static void print_sample_piece(const struct scene *scene, const char *side, const char *mark)
{
    json_t *piece =
        json_pack("{s:s, s:s, s:s, s:[s]}", "side", side, "label", "1x", "at", "", "marks", mark);
    struct cell face[SQUARE_WIDTH] = { 0 };
    canvas_piece(scene, piece, face);
    cells_put(face, COUNT(face));
    json_decref(piece);
}

static void print_square_side(const struct scene *scene, const char *side)
{
    char meaning[256];
    text_format(meaning, sizeof meaning, "%s: a piece, %sand one that is hidden",
                scene_side_title(scene, side), screen_has_colour() ? "one that has moved, " : "");
    print_sample_piece(scene, side, "");
    if (screen_has_colour())
        print_sample_piece(scene, side, "moved");
    print_sample_piece(scene, side, "hidden");
    explain(meaning);

    struct cell face[SQUARE_FACE];
    canvas_terrain(NULL, face);
    canvas_region(scene, side, face);
    cells_put(face, COUNT(face));
    text_format(meaning, sizeof meaning, "Where %s may set up", scene_side_title(scene, side));
    explain(meaning);
}

static void put_sample(const struct scene *scene, const char *section, const json_t *entry)
{
    struct cell sample[3] = { 0 };
    bool is_terrain = strcmp(section, "terrain") == 0;
    bool is_link = strcmp(section, "links") == 0;
    bool is_long = strcmp(section, "borders") == 0 || (is_link && scene_has_geometry(scene, "hex"));
    for (size_t i = 0; i < COUNT(sample); i++) {
        cell_tint(&sample[i], is_terrain ? legend_colour(entry, PARCHMENT) : PARCHMENT);
        if (is_link && is_long && hexes_link_is_line(scene, entry))
            cell_add_arm(&sample[i], ARM_EAST | ARM_WEST, legend_colour(entry, BLACK));
        else if (is_terrain && i == 1 && legend_symbol(entry) != OPEN_GROUND)
            cell_set_symbol(&sample[i], legend_symbol(entry));
        else if (!is_terrain && (is_long || i == 1))
            cell_stamp(&sample[i], entry);
    }
    cells_put(sample, COUNT(sample));
}

/* Two to a line where their titles are short, so that a long legend fits a small screen. */
static void print_symbols(const struct scene *scene, const char *section)
{
    enum { TITLE_AT = 4 };
    int start = 0;
    const char *kind = NULL;
    json_t *entry = NULL;
    json_object_foreach (json_object_get(json_object_get(scene->board, "legend"), section), kind,
                         entry) {
        const char *title = field_text(entry, "title");
        bool is_short =
            TITLE_AT + screen_text_width(title) < HALF_LINE && screen_columns() >= 2 * HALF_LINE;
        if (start && !is_short) {
            screen_end_line();
            start = 0;
        }
        screen_pad_to(start);
        put_sample(scene, section, entry);
        screen_pad_to(start + TITLE_AT);
        if (is_short && !start)
            screen_put(PLAIN, title);
        else
            screen_wrap(PLAIN, TITLE_AT, title);
        start = is_short && !start ? HALF_LINE : 0;
    }
    if (start)
        screen_end_line();
}

static void print_stack_side(const struct scene *scene, const char *side)
{
    json_t *stack = json_pack("[{s:s, s:s, s:s}]", "side", side, "label", "1x", "at", "");
    char text[STACK_TEXT_SIZE];
    stack_text(scene, stack, SAMPLE_WIDTH, text);
    screen_put(stack_look(scene, stack), text);
    screen_line(PLAIN, " A piece of %s", scene_side_title(scene, side));
    json_decref(stack);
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

void legend_print(const struct scene *scene)
{
    bool squares = scene_has_geometry(scene, "square");
    if (squares) {
        print_square_ground(scene->board);
    } else {
        print_symbols(scene, "terrain");
        print_symbols(scene, "borders");
        print_symbols(scene, "links");
    }
    print_symbols(scene, "place_marks");
    size_t i = 0;
    json_t *side = NULL;
    json_array_foreach (json_object_get(scene->board, "sides"), i, side)
        (squares ? print_square_side : print_stack_side)(scene, field_text(side, "id"));
    screen_line(PLAIN,
                "%s A place that a side holds has its %s. %c marks what 'where' or 'report' "
                "found, and %c a plan.%s",
                reading_of(scene), screen_has_colour() ? "tint" : "initial", OFFERED_SIGN,
                PLAN_SIGN,
                chain_is_shared(scene) ? " A team-mate's pieces are paler than yours." : "");
    screen_line(FAINT, "%s", field_text(scene->board, "provenance"));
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
