#include "client-cli/draw/rulers.h"

struct rulers {
    const struct picture *picture;
    const struct projection *projection;
    struct rect sight;
    struct rect pane;
};

/* Only where it has a blank on either side. */
static void label_column(const struct rulers *rulers, const struct site *site, struct look look)
{
    char text[AXIS_LABEL_SIZE];
    const char *label =
        atlas_label(rulers->projection->atlas, BOARD_COLUMNS, site->point.column, text);
    label += label[0] == ' ';
    int width = screen_text_width(label);
    int across = site->rect.x + (site->rect.width - width + 1) / 2 - rulers->sight.x;
    int x = rulers->pane.x + across;
    int y = rulers->pane.y - 1;
    if (across < 0 || across + width > rulers->pane.width)
        return;
    for (int i = -1; i <= width && x + i < rulers->picture->width; i++)
        if (picture_at(rulers->picture, x + i, y)->glyph[0])
            return;
    picture_write(rulers->picture, x, y, width, label, look);
}

/* That of a row of hexes stands on the line that its high and low ones share. */
static void label_row(const struct rulers *rulers, const struct site *site, struct look look)
{
    const struct atlas *atlas = rulers->projection->atlas;
    struct hex hex = { site->point.row, site->point.column };
    bool is_high = atlas->shape == BOARD_OF_HEXES && hex_depth(atlas->shift, hex) % 2 == 0;
    int down = site->rect.y + (is_high ? site->rect.height / 2 : 0) - rulers->sight.y;
    int y = rulers->pane.y + down;
    if (down < 0 || down >= rulers->pane.height ||
        picture_at(rulers->picture, rulers->pane.x - 2, y)->glyph[0])
        return;
    char label[AXIS_LABEL_SIZE];
    int width = screen_text_width(atlas_label(atlas, BOARD_ROWS, site->point.row, label));
    picture_write(rulers->picture, rulers->pane.x - 1 - width, y, width, label, look);
}

void rulers_paint(const struct picture *picture, const struct projection *projection,
                  struct rect sight, struct rect pane, const char *cursor)
{
    const struct rulers rulers = { picture, projection, sight, pane };
    const struct site *marked = projection_find(projection, cursor);
    if (marked) {
        label_column(&rulers, marked, (struct look){ .bold = true, .reverse = true });
        label_row(&rulers, marked, (struct look){ .bold = true, .reverse = true });
    }
    for (size_t i = 0; i < projection->count; i++) {
        label_column(&rulers, &projection->sites[i], FAINT);
        label_row(&rulers, &projection->sites[i], FAINT);
    }
}
