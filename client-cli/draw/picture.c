#include "client-cli/draw/picture.h"

#include "client-cli/fields.h"
#include "client-cli/typed.h"
#include "common/text.h"

#include <string.h>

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

/* An accent that has no room in its letter's cell is dropped. */
static void add_accent_to(struct cell *cell, const char *accent)
{
    if (cell && strlen(cell->glyph) + strlen(accent) < sizeof cell->glyph)
        text_append(cell->glyph, sizeof cell->glyph, "%s", accent);
}

int picture_write(const struct picture *picture, int x, int y, int room, const char *text,
                  struct look look)
{
    int count = 0;
    for (struct cell *last = NULL; *text;) {
        struct cell letter = { .look = look };
        const char *start = text;
        if (text_is_safe_char(text_next(&text)))
            memcpy(letter.glyph, start, (size_t)(text - start));
        else
            cell_set_symbol(&letter, '?');
        int width = screen_text_width(letter.glyph);
        if (count + width > room)
            break;
        if (!width) {
            add_accent_to(last, letter.glyph);
            continue;
        }
        last = picture_at(picture, x + count++, y);
        letter.look.paper = look.paper ? look.paper : last->look.paper;
        letter.is_wide = width > 1;
        *last = letter;
        if (letter.is_wide)
            *picture_at(picture, x + count++, y) =
                (struct cell){ .look = letter.look, .is_tail = true };
    }
    return count;
}

static bool is_whole_wide(const struct cell *cells, size_t count, size_t i)
{
    return i + 1 < count && cells[i].is_wide && cells[i + 1].is_tail;
}

static void finish_line(struct cell *cells, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const char *glyph = cells[i].glyph;
        if (!screen_has_unicode() && glyph[0] && glyph[1])
            cell_set_symbol(&cells[i], typed_ascii(text_next(&glyph)));
        else if (is_whole_wide(cells, count, i))
            i++;
        else if (cells[i].is_wide || cells[i].is_tail)
            cell_set_symbol(&cells[i], ' ');
    }
}

void picture_finish(const struct picture *picture)
{
    for (int y = 0; y < picture->height; y++)
        finish_line(picture_at(picture, 0, y), (size_t)picture->width);
}

void cells_put(const struct cell *cells, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        bool is_whole = is_whole_wide(cells, count, i);
        bool is_blank = !cells[i].glyph[0] || (cells[i].is_wide && !is_whole);
        screen_put(cells[i].look, is_blank ? " " : cells[i].glyph);
        i += is_whole;
    }
}

void picture_put_line(const struct picture *picture, int y)
{
    cells_put(picture_at(picture, 0, y), (size_t)picture->width);
}

void cell_set_glyph(struct cell *cell, const char *glyph)
{
    size_t length = strnlen(glyph, sizeof cell->glyph - 1);
    memcpy(cell->glyph, glyph, length);
    cell->glyph[length] = '\0';
    cell->is_wide = cell->is_tail = false;
}

/* Only ASCII is sure to be one column wide. */
void cell_set_symbol(struct cell *cell, int symbol)
{
    cell->glyph[0] = (char)(symbol > ' ' && symbol <= '~' ? symbol : ' ');
    cell->glyph[1] = '\0';
    cell->is_wide = cell->is_tail = false;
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
