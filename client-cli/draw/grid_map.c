#include "client-cli/draw/grid_map.h"

#include "client-cli/draw/canvas.h"
#include "client-cli/draw/hexes.h"
#include "client-cli/draw/overview.h"
#include "client-cli/draw/stacks.h"
#include "client-cli/fields.h"
#include "common/text.h"

enum { USUAL_LINES_BELOW = 6, NARROWEST_NOTE = 8, LABEL_SPACING = 5, OVERVIEW_TEXT_LINES = 2 };

/* By the terminal alone, so that the scale stays the same from one map to the next. */
struct extent grid_map_pitch(const struct atlas *atlas)
{
    if (atlas->shape == BOARD_OF_HEXES)
        return SMALL_HEXES;
    bool is_tall = 2 * atlas->bounds.rows + USUAL_LINES_BELOW <= screen_rows();
    return is_tall ? ROOMY_SQUARES : COMPACT_SQUARES;
}

int grid_map_columns(const struct atlas *atlas)
{
    int room = screen_columns() - atlas_margin(atlas) - (atlas->shape == BOARD_OF_HEXES);
    int columns = room / grid_map_pitch(atlas).width;
    return columns < 1 ? 1 : columns;
}

static void put_label(const struct sheet *sheet, enum board_axis axis, int number)
{
    char label[AXIS_LABEL_SIZE];
    screen_put(FAINT, atlas_label(sheet->atlas, axis, number, label));
}

/* The first face starts at `indent`. */
static void print_column_labels(const struct sheet *sheet, int indent)
{
    for (int i = 0; i < sheet->frame.columns; i++) {
        char label[AXIS_LABEL_SIZE];
        atlas_label(sheet->atlas, BOARD_COLUMNS, sheet->frame.left + i, label);
        screen_pad_to(indent + i * sheet->pitch.width +
                      (sheet->pitch.width - 1 - screen_text_width(label)) / 2);
        screen_put(FAINT, label);
    }
    screen_end_line();
}

/* In the right margin, as far as there is room: the regions whose first row this is. */
static void print_region_names(const struct scene *scene, struct map_frame frame, int row, int room)
{
    size_t i = 0;
    json_t *region = NULL;
    json_array_foreach (json_object_get(scene->board, "regions"), i, region) {
        const json_t *places = json_object_get(region, "places");
        const char *holder = scene_control(scene, item_text(places, 0));
        struct grid_point first;
        if (!(*holder || scene_region_in_force(scene, region)) ||
            !scene_locate(scene, item_text(places, 0), &first) || first.row != row ||
            !frame_holds(frame, first))
            continue;
        char name[64];
        text_format(name, sizeof name, "  %s", field_text(region, "name"));
        room -= screen_text_width(name);
        if (room >= 0)
            screen_put(scene_side_look(scene, *holder ? holder : field_text(region, "side")), name);
    }
}

static void print_squares(const struct sheet *sheet, int margin)
{
    int width = sheet->picture.width - 1;
    int room = screen_columns() - margin - width;
    for (int y = 0; y < sheet->picture.height; y++) {
        int row = sheet->frame.top + y / sheet->pitch.height;
        bool is_first = y % sheet->pitch.height == 0;
        if (is_first)
            put_label(sheet, BOARD_ROWS, row);
        screen_pad_to(margin);
        cells_put(picture_at(&sheet->picture, 1, y), (size_t)width);
        if (is_first && room > margin) {
            screen_put(PLAIN, " ");
            put_label(sheet, BOARD_ROWS, row);
            print_region_names(sheet->scene, sheet->frame, row, room - margin - 1);
        }
        screen_end_line();
    }
}

/* Adds [place, stack] for each stack on this line that its hex could not spell out. */
static void gather_notes(const struct sheet *sheet, const json_t *places, int y, json_t *notes)
{
    for (size_t i = 0; i < json_array_size(places); i++) {
        const char *place = item_text(places, i);
        const json_t *stacks = json_object_get(sheet->stacks, place);
        struct grid_point point;
        if (!stacks || !scene_locate(sheet->scene, place, &point))
            continue;
        int down = y - hexes_face(sheet, point).y;
        json_t *stack = down >= 0 ? json_array_get(stacks, (size_t)down) : NULL;
        char text[STACK_TEXT_SIZE];
        if (stack && !stack_text(sheet->scene, stack, HEX_FACE, text))
            json_array_append_new(notes, json_pack("[s, O]", place, stack));
    }
}

/* In the right margin, one to a line; the others wait for the lines below. */
static void print_note(const struct sheet *sheet, json_t *notes, int room)
{
    json_t *note = list_take_first(notes);
    const json_t *stack = json_array_get(note, 1);
    room -= screen_text_width(item_text(note, 0)) + 2;
    if (stack && room >= NARROWEST_NOTE) {
        char text[STACK_TEXT_SIZE];
        stack_text(sheet->scene, stack, room, text);
        screen_put(PLAIN, " ");
        screen_put(FAINT, item_text(note, 0));
        screen_put(PLAIN, " ");
        screen_put(stack_look(sheet->scene, stack), text);
    }
    json_decref(note);
}

/* A row's label stands on the line that its high and low hexes share. */
static void print_hexes(const struct sheet *sheet, int margin)
{
    json_t *notes = json_array();
    json_t *places = frame_places(sheet->scene, sheet->frame);
    for (int y = 0; y < sheet->picture.height; y++) {
        if (y && y % HEX_LINES == 0)
            put_label(sheet, BOARD_ROWS, sheet->frame.top + y / HEX_LINES - 1);
        screen_pad_to(margin);
        picture_put_line(&sheet->picture, y);
        gather_notes(sheet, places, y, notes);
        print_note(sheet, notes, screen_columns() - margin - sheet->picture.width);
        screen_end_line();
    }
    json_decref(notes);
    json_decref(places);
}

/* The labels are repeated below, where they stay in sight longer as the log scrolls. */
void grid_map_print(const struct scene *scene, const struct atlas *atlas, struct map_frame frame,
                    const json_t *offered)
{
    bool hexes = atlas->shape == BOARD_OF_HEXES;
    int margin = atlas_margin(atlas);
    struct sheet sheet = sheet_begin(scene, atlas, &(struct overlays){ .lit = offered });
    sheet.frame = frame;
    sheet.pitch = grid_map_pitch(atlas);
    (hexes ? hexes_paint : canvas_paint)(&sheet);
    print_column_labels(&sheet, margin + hexes);
    (hexes ? print_hexes : print_squares)(&sheet, margin);
    print_column_labels(&sheet, margin + hexes);
    sheet_free(sheet);
}

static void print_survey(const struct sheet *sheet, struct extent extent, int margin)
{
    struct map_frame board = sheet->frame;
    struct grid_point point = { board.top, board.left };
    for (int y = 0; y < extent.height; y++) {
        while (overview_cell(sheet->atlas, extent, point).y < y)
            point.row++;
        put_label(sheet, BOARD_ROWS, point.row);
        screen_pad_to(margin);
        picture_put_line(&sheet->picture, y);
        screen_end_line();
    }
    for (int next = 0; point.column < board.left + board.columns; point.column++) {
        int x = overview_cell(sheet->atlas, extent, point).x;
        if (x < next || margin + x + margin > screen_columns())
            continue;
        screen_pad_to(margin + x);
        put_label(sheet, BOARD_COLUMNS, point.column);
        next = x + LABEL_SPACING;
    }
    screen_end_line();
}

void grid_map_print_overview(const struct scene *scene, const struct atlas *atlas, int lines)
{
    int margin = atlas_margin(atlas);
    struct extent extent = overview_extent(
        atlas, (struct extent){ screen_columns() - margin, lines - OVERVIEW_TEXT_LINES });
    struct sheet sheet = sheet_begin(scene, atlas, &(struct overlays){ 0 });
    overview_paint(&sheet, extent);
    print_survey(&sheet, extent, margin);
    screen_line(FAINT, "A side's initial stands for its pieces, and %c for both sides'.",
                BOTH_SIDES_SIGN);
    sheet_free(sheet);
}
