#include "client-cli/draw/squares.h"

#include "client-cli/draw/canvas.h"
#include "client-cli/fields.h"
#include "common/text.h"

#include <stdlib.h>

enum {
    MARGIN = 3, /* for a row's number */
    USUAL_LINES_BELOW = 6,
};

int squares_columns(void)
{
    return (screen_columns() - MARGIN) / SQUARE_WIDTH;
}

/* By the terminal alone, so that the scale stays the same from one map to the next. */
int squares_height(const struct scene *scene)
{
    return 2 * frame_around(scene, NULL).rows + USUAL_LINES_BELOW <= screen_rows() ? 2 : 1;
}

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
        cells_put(canvas_cell(canvas, (struct grid_point){ row, frame.left }, down, 0),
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
void squares_print(const struct scene *scene, struct map_frame frame, const json_t *offered)
{
    struct canvas canvas = canvas_paint(scene, squares_height(scene), offered);
    print_column_numbers(frame);
    for (int row = frame.top; row < frame.top + frame.rows; row++)
        print_row(&canvas, frame, row);
    print_column_numbers(frame);
    free(canvas.cells);
}
