#include "client-cli/draw/map.h"

#include "client-cli/draw/canvas.h"
#include "client-cli/fields.h"
#include "common/text.h"

#include <stdlib.h>

enum {
    MARGIN = 3,       /* for a row's number */
    FEWEST_ROWS = 10, /* with fewer, the top may as well scroll away */
    MOST_UNSEEN_NAMED = 4,
    USUAL_LINES_BELOW = 6,
    SAMPLE_WIDTH = 12,
};

static void print_number(int number)
{
    char text[16];
    text_format(text, sizeof text, "%2d", number);
    screen_put(FAINT, text);
}

static void print_column_numbers(struct map_frame frame)
{
    for (int i = 0; i < frame.columns; i++) {
        screen_pad_to(MARGIN + i * SQUARE_WIDTH);
        print_number(frame.left + i);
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

static void print_row(const struct canvas *canvas, struct map_frame frame, int row)
{
    int width = frame.columns * SQUARE_WIDTH;
    int room = screen_columns() - MARGIN - width;
    for (int down = 0; down < canvas->square_height; down++) {
        if (down == 0)
            print_number(row);
        screen_pad_to(MARGIN);
        canvas_put(canvas_cell(canvas, (struct grid_point){ row, frame.left }, down, 0),
                   (size_t)width);
        if (down == 0 && room > MARGIN) {
            screen_put(PLAIN, " ");
            print_number(row);
            print_region_names(canvas->scene, frame, row, room - MARGIN - 1);
        }
        screen_end_line();
    }
}

/* The numbers are repeated below, where they stay in sight longer as the log scrolls. */
static void print_frame(const struct canvas *canvas, struct map_frame frame)
{
    print_column_numbers(frame);
    for (int row = frame.top; row < frame.top + frame.rows; row++)
        print_row(canvas, frame, row);
    print_column_numbers(frame);
}

static void print_strips(const struct canvas *canvas, int columns)
{
    int end = canvas->bounds.left + canvas->bounds.columns;
    for (struct map_frame strip = canvas->bounds; strip.left < end; strip.left += columns) {
        strip.columns = end - strip.left < columns ? end - strip.left : columns;
        print_frame(canvas, strip);
    }
}

static bool is_beyond(const struct scene *scene, struct map_frame frame, const char *place)
{
    struct grid_point point;
    return scene_locate(scene, place, &point) && !frame_holds(frame, point);
}

/* The marked places beyond the frame or, with no marks, the audience's pieces. False if none is. */
static bool describe_unseen(const struct scene *scene, struct map_frame frame,
                            const json_t *offered, char *out, size_t size)
{
    size_t count = 0;
    text_format(out, size, "Out of sight:");
    for (size_t i = 0; i < json_array_size(offered); i++)
        if (is_beyond(scene, frame, item_text(offered, i)))
            text_append(out, size, "%s %s", count++ ? "," : "", item_text(offered, i));
    const char *id = NULL;
    json_t *piece = NULL;
    if (!offered)
        json_object_foreach (json_object_get(scene->view, "pieces"), id, piece)
            if (field_is(piece, "side", scene->audience) &&
                is_beyond(scene, frame, field_text(piece, "at")))
                text_append(out, size, "%s %s at %s", count++ ? "," : " your",
                            field_text(piece, "label"), field_text(piece, "at"));
    if (count > MOST_UNSEEN_NAMED)
        text_format(out, size, "Out of sight: %zu of %s", count,
                    offered ? "the marked places" : "your pieces");
    return count > 0;
}

static struct map_frame fit_frame(const struct canvas *canvas, struct map_request request,
                                  int columns)
{
    /* The lower numbers take a line; the upper ones may scroll away. */
    int rows = (screen_rows() - request.lines_below - 1) / canvas->square_height;
    return frame_choose(canvas->scene, rows < FEWEST_ROWS ? FEWEST_ROWS : rows, columns,
                        request.focus, request.centred);
}

static void print_part(const struct canvas *canvas, struct map_request request, int columns)
{
    char unseen[SCALAR_TEXT_SIZE];
    struct map_frame frame = fit_frame(canvas, request, columns);
    if (describe_unseen(canvas->scene, frame, request.offered, unseen, sizeof unseen)) {
        request.lines_below++;
        frame = fit_frame(canvas, request, columns);
    }
    print_frame(canvas, frame);
    if (describe_unseen(canvas->scene, frame, request.offered, unseen, sizeof unseen))
        screen_line(FAINT, "%s.", unseen);
}

void map_print(const struct scene *scene, struct map_request request)
{
    int board_rows = frame_around(scene, NULL).rows;
    if (!board_rows || !field_is(json_object_get(scene->board, "geometry"), "kind", "square")) {
        screen_line(FAINT, "This client cannot draw this board. 'units' lists the pieces.");
        return;
    }
    int columns = (screen_columns() - MARGIN) / SQUARE_WIDTH;
    columns = columns < 1 ? 1 : columns;
    /* By the terminal alone, so that the scale stays the same from one map to the next. */
    bool roomy = 2 * board_rows + USUAL_LINES_BELOW <= screen_rows();
    struct canvas canvas = canvas_paint(scene, roomy ? 2 : 1, request.offered);
    if (request.whole)
        print_strips(&canvas, columns);
    else
        print_part(&canvas, request, columns);
    free(canvas.cells);
}

int map_most_lines_below(void)
{
    return screen_rows() - FEWEST_ROWS - 2; /* its numbers, and what is out of sight */
}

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

static void print_ground_legend(const json_t *board)
{
    const json_t *legend = json_object_get(board, "legend");
    const char *kind = NULL;
    json_t *entry = NULL;
    json_object_foreach (json_object_get(legend, "terrain"), kind, entry) {
        struct canvas_cell face[SQUARE_FACE];
        canvas_terrain(entry, face);
        canvas_put(face, COUNT(face));
        explain(field_text(entry, "title"));
    }
    json_object_foreach (json_object_get(legend, "borders"), kind, entry) {
        const struct canvas_cell samples[] = { canvas_border(entry, true, true),
                                               { .glyph = "" },
                                               canvas_border(entry, false, false),
                                               { .glyph = "" },
                                               canvas_border(entry, false, true) };
        canvas_put(samples, COUNT(samples));
        char meaning[256];
        text_format(meaning, sizeof meaning, "%s (below a square, also an underline)",
                    field_text(entry, "title"));
        explain(meaning);
    }
    json_object_foreach (json_object_get(legend, "links"), kind, entry) {
        struct look look = { .ink = colour_read(field_text(entry, "color"), 0) };
        const char *line = canvas_link_glyph(ARM_EAST | ARM_WEST);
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
    struct canvas_cell face[SQUARE_WIDTH] = { 0 };
    canvas_piece(scene, piece, face);
    canvas_put(face, COUNT(face));
    json_decref(piece);
}

static void print_side_legend(const struct scene *scene, const char *side)
{
    char meaning[256];
    text_format(meaning, sizeof meaning, "%s: a piece, %sand one that is hidden",
                scene_side_title(scene, side), screen_has_colour() ? "one that has moved, " : "");
    print_sample_piece(scene, side, "");
    if (screen_has_colour())
        print_sample_piece(scene, side, "moved");
    print_sample_piece(scene, side, "hidden");
    explain(meaning);

    struct canvas_cell face[SQUARE_FACE];
    canvas_terrain(NULL, face);
    canvas_region(scene, side, face);
    canvas_put(face, COUNT(face));
    text_format(meaning, sizeof meaning, "Where %s may set up", scene_side_title(scene, side));
    explain(meaning);
}

void map_print_legend(const struct scene *scene)
{
    print_ground_legend(scene->board);
    size_t i = 0;
    json_t *side = NULL;
    json_array_foreach (json_object_get(scene->board, "sides"), i, side)
        print_side_legend(scene, field_text(side, "id"));
    screen_put(PLAIN, (char[]){ ' ', CANVAS_OFFERED, '\0' });
    explain("A place that 'where' found");
    screen_line(PLAIN,
                "A place that a side holds has its %s. An enemy's hidden piece is drawn "
                "where it was last seen.",
                screen_has_colour() ? "tint" : "initial");
    screen_line(FAINT, "%s", field_text(scene->board, "provenance"));
}
