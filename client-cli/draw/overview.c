#include "client-cli/draw/overview.h"

#include "client-cli/draw/stacks.h"
#include "client-cli/fields.h"

enum { WIDEST_PLACE = 2 };

static int within(int wanted, int room)
{
    return wanted < room ? wanted : room > 1 ? room : 1;
}

struct extent overview_extent(const struct atlas *atlas, struct extent room)
{
    int widest = atlas->bounds.columns * WIDEST_PLACE;
    return (
        struct extent){ within(widest <= room.width ? widest : atlas->bounds.columns, room.width),
                        within(atlas->bounds.rows, room.height) };
}

struct rect overview_cell(const struct atlas *atlas, struct extent extent, struct grid_point point)
{
    struct map_frame board = atlas->bounds;
    return (struct rect){ (point.column - board.left) * extent.width / board.columns,
                          (point.row - board.top) * extent.height / board.rows,
                          extent.width > board.columns ? WIDEST_PLACE : 1, 1 };
}

static struct rect rect_of(const struct sheet *sheet, struct grid_point point)
{
    return overview_cell(sheet->atlas,
                         (struct extent){ sheet->picture.width, sheet->picture.height }, point);
}

static void paint_ground(const struct sheet *sheet, const char *place, struct grid_point point)
{
    struct signs signs = ground_signs(sheet->scene, place);
    struct rect at = rect_of(sheet, point);
    for (int x = at.x; x < at.x + at.width; x++) {
        struct cell *cell = picture_at(&sheet->picture, x, at.y);
        if (!signs.count && cell->glyph[0])
            continue;
        cell_tint(cell, sheet_paper(sheet, place));
        cell->look.faint = !screen_has_colour();
        cell_set_symbol(cell, signs.count ? signs.cells[0].glyph[0] : OPEN_GROUND);
    }
}

/* Rivers are what a player finds his way by. */
static void paint_border(const void *context, const char *a, const char *b, const json_t *entry)
{
    const struct sheet *sheet = context;
    struct grid_point point;
    if (!scene_locate(sheet->scene, a, &point) || !scene_place(sheet->scene, b))
        return;
    struct rect at = rect_of(sheet, point);
    struct cell *cell = picture_at(&sheet->picture, at.x + at.width - 1, at.y);
    if (cell->glyph[0] == OPEN_GROUND || at.width > 1)
        cell_stamp(cell, entry);
}

static void paint_accent(const struct sheet *sheet, const char *place, struct grid_point point)
{
    unsigned accents = sheet_accents(sheet, place) & ~(unsigned)ACCENT_ABLE;
    struct signs signs = accent_signs(accents, field_text(sheet->accents.headings, place));
    struct rect at = rect_of(sheet, point);
    struct cell *cell = picture_at(&sheet->picture, at.x + at.width - 1, at.y);
    struct cell flanks[2];
    if (accent_flanks(accents & ACCENT_BATTLE, flanks)) {
        *cell = flanks[0];
    } else if (signs.count && !cell->is_taken) {
        cell_tint(cell, sheet_paper(sheet, place));
        sign_write(cell, signs.cells);
    }
}

static void paint_stacks(const struct sheet *sheet, const char *place, struct grid_point point)
{
    struct rect at = rect_of(sheet, point);
    struct cell *cell = picture_at(&sheet->picture, at.x, at.y);
    size_t i = 0;
    json_t *stack = NULL;
    json_array_foreach (json_object_get(sheet->stacks, place), i, stack) {
        const json_t *top = json_array_get(stack, 0);
        int initial = scene_side_initial(sheet->scene, field_text(top, "side"));
        bool is_contested = cell->is_taken && cell->glyph[0] != initial;
        unsigned accents =
            accents_of_piece(&sheet->accents, top) | (sheet_accents(sheet, place) & ACCENT_ABLE);
        *cell =
            (struct cell){ .is_taken = true,
                           .look = accent_piece_look(accents, stack_look(sheet->scene, stack)) };
        if (is_contested)
            cell->look = (struct look){ BLACK, WHITE, .bold = true };
        cell_set_symbol(cell, is_contested ? BOTH_SIDES_SIGN : initial);
        sheet_note_label(sheet, at, top);
    }
}

static void paint_cursor(const struct sheet *sheet, const char *place, struct grid_point point)
{
    struct rect at = rect_of(sheet, point);
    sheet_flank(sheet, sheet_accents(sheet, place) & ACCENT_CURSOR, at.x, at.y, 1);
}

void overview_paint(struct sheet *sheet, struct extent extent)
{
    sheet->frame = sheet->atlas->bounds;
    sheet->picture = picture_new(extent.width, extent.height);
    sheet_each_place(sheet, paint_ground);
    ground_each_border(sheet->scene, paint_border, sheet);
    sheet_each_place(sheet, paint_stacks);
    sheet_each_place(sheet, paint_accent);
    sheet_each_place(sheet, paint_cursor);
}
