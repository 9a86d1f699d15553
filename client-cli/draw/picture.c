#include "client-cli/draw/picture.h"

#include "client-cli/fields.h"
#include "common/text.h"

struct picture picture_new(int width, int height)
{
    size_t spare = 1;
    return (struct picture){
        width, height, must_alloc((size_t)width * (size_t)height + spare, sizeof(struct cell))
    };
}

struct cell *picture_at(const struct picture *picture, int x, int y)
{
    bool inside = x >= 0 && x < picture->width && y >= 0 && y < picture->height;
    return &picture->cells[inside ? y * picture->width + x : picture->width * picture->height];
}

int picture_write(const struct picture *picture, int x, int y, int room, const char *text,
                  struct look look)
{
    int count = 0;
    for (; *text && count < room; count++) {
        struct cell *cell = picture_at(picture, x + count, y);
        colour paper = look.paper ? look.paper : cell->look.paper;
        const char *start = text;
        text_next(&text);
        *cell = (struct cell){ .look = look };
        cell->look.paper = paper;
        text_format(cell->glyph, sizeof cell->glyph, "%.*s", (int)(text - start), start);
        if (screen_text_width(cell->glyph) != 1)
            cell_set_glyph(cell, "?");
    }
    return count;
}

void cells_put(const struct cell *cells, size_t count)
{
    for (size_t i = 0; i < count; i++)
        screen_put(cells[i].look, cells[i].glyph[0] ? cells[i].glyph : " ");
}

void picture_put_line(const struct picture *picture, int y)
{
    cells_put(picture_at(picture, 0, y), (size_t)picture->width);
}

void cell_set_glyph(struct cell *cell, const char *glyph)
{
    text_format(cell->glyph, sizeof cell->glyph, "%s", glyph);
}

/* Only ASCII is sure to be one column wide. */
void cell_set_symbol(struct cell *cell, int symbol)
{
    cell->glyph[0] = (char)(symbol > ' ' && symbol <= '~' ? symbol : ' ');
    cell->glyph[1] = '\0';
}

void cell_tint(struct cell *cell, colour paper)
{
    cell->look.paper = paper;
    cell->look.ink = colour_mix(paper, BLACK, 40);
}

void cell_stamp(struct cell *cell, const json_t *legend_entry)
{
    colour ink = colour_mix(legend_colour(legend_entry, BLACK), BLACK, 20);
    *cell = (struct cell){ .look = { ink, cell->look.paper, .bold = true } };
    cell_set_symbol(cell, legend_symbol(legend_entry));
}

const char *link_glyph(unsigned arms)
{
    static const char *const drawn[] = { " ", "│", "─", "╰", "│", "│", "╭", "├",
                                         "─", "╯", "─", "┴", "╮", "┤", "┬", "┼" };
    static const char *const ascii[] = { " ", "|", "-", "`", "|", "|", ",", "+",
                                         "-", "'", "-", "+", ",", "+", "+", "+" };
    return (screen_has_unicode() ? drawn : ascii)[arms];
}

void cell_add_arm(struct cell *cell, unsigned arm, colour ink)
{
    cell->arms |= arm;
    cell->look.ink = ink;
    cell->look.faint = false;
    cell_set_glyph(cell, link_glyph(cell->arms));
}

int legend_symbol(const json_t *legend_entry)
{
    return (unsigned char)field_text(legend_entry, "symbol")[0];
}

colour legend_colour(const json_t *legend_entry, colour fallback)
{
    return colour_read(field_text(legend_entry, "color"), fallback);
}
