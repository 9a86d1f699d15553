#include "client-cli/draw/overview.h"

#include "client-cli/draw/frame.h"
#include "client-cli/draw/ground.h"
#include "client-cli/draw/stacks.h"
#include "client-cli/fields.h"
#include "common/text.h"

#include <stdlib.h>

enum { MARGIN = 3, WIDEST_PLACE = 2, LABEL_SPACING = 5, LINES_OF_TEXT = 2 };

#define BOTH_SIDES '*'

struct survey {
    const struct scene *scene;
    struct map_frame board;
    struct picture picture;
};

static int scaled(int offset, int from, int to)
{
    return offset * to / from;
}

/* NULL for a place that is not on the grid. */
static struct cell *cell_for(const struct survey *survey, const char *place, int across)
{
    struct grid_point point;
    if (!scene_locate(survey->scene, place, &point))
        return NULL;
    int x = scaled(point.column - survey->board.left, survey->board.columns, survey->picture.width);
    int y = scaled(point.row - survey->board.top, survey->board.rows, survey->picture.height);
    return picture_at(&survey->picture, x + across, y);
}

static void paint_ground(const struct survey *survey, const char *place)
{
    struct signs signs = ground_signs(survey->scene, place);
    for (int across = 0; across * survey->board.columns < survey->picture.width; across++) {
        struct cell *cell = cell_for(survey, place, across);
        if (!cell || (!signs.count && cell->glyph[0]))
            continue;
        cell_tint(cell, ground_paper(survey->scene, place));
        cell->look.faint = !screen_has_colour();
        cell_set_symbol(cell, signs.count ? signs.cells[0].glyph[0] : OPEN_GROUND);
    }
}

static void paint_stack(const struct survey *survey, const char *place, const json_t *stack)
{
    struct cell *cell = cell_for(survey, place, 0);
    int initial = scene_side_initial(survey->scene, field_text(json_array_get(stack, 0), "side"));
    if (!cell)
        return;
    bool is_contested = cell->is_taken && cell->glyph[0] != initial;
    *cell = (struct cell){ .is_taken = true, .look = stack_look(survey->scene, stack) };
    if (is_contested)
        cell->look = (struct look){ BLACK, WHITE, .bold = true };
    cell_set_symbol(cell, is_contested ? BOTH_SIDES : initial);
}

/* `number` counts from 1. A board of squares has no labels but its numbers. */
static void put_label(const struct scene *scene, const char *axis, int number)
{
    const json_t *labels = json_object_get(json_object_get(scene->board, "geometry"), axis);
    char text[SCALAR_TEXT_SIZE];
    text_format(text, sizeof text, "%d", number);
    screen_put(FAINT, labels ? item_text(labels, (size_t)number - 1) : text);
}

static void print_survey(const struct survey *survey)
{
    const struct scene *scene = survey->scene;
    struct map_frame board = survey->board;
    for (int y = 0, row = 0; y < survey->picture.height; y++) {
        while (scaled(row, board.rows, survey->picture.height) < y)
            row++;
        put_label(scene, "row_labels", board.top + row);
        screen_pad_to(MARGIN);
        picture_put_line(&survey->picture, y);
        screen_end_line();
    }
    for (int column = 0, next = 0; column < board.columns; column++) {
        int x = scaled(column, board.columns, survey->picture.width);
        if (x < next || MARGIN + x + MARGIN > screen_columns())
            continue;
        screen_pad_to(MARGIN + x);
        put_label(scene, "column_labels", board.left + column);
        next = x + LABEL_SPACING;
    }
    screen_end_line();
    screen_line(FAINT, "A side's initial stands for its pieces, and %c for both sides'.",
                BOTH_SIDES);
}

void overview_print(const struct scene *scene, int lines)
{
    struct map_frame board = frame_around(scene, NULL);
    int room = screen_columns() > MARGIN ? screen_columns() - MARGIN : 1;
    int width = board.columns * WIDEST_PLACE <= room ? board.columns * WIDEST_PLACE : board.columns;
    int height = lines - LINES_OF_TEXT;
    struct survey survey = { scene, board,
                             picture_new(width < room ? width : room,
                                         board.rows < height ? board.rows : height) };
    const char *place = NULL;
    json_t *entry = NULL;
    json_object_foreach (json_object_get(scene->board, "places"), place, entry)
        paint_ground(&survey, place);
    json_t *stacks = stacks_gather(scene);
    json_object_foreach (stacks, place, entry)
        for (size_t i = 0; i < json_array_size(entry); i++)
            paint_stack(&survey, place, json_array_get(entry, i));
    json_decref(stacks);
    print_survey(&survey);
    free(survey.picture.cells);
}
