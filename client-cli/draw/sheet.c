#include "client-cli/draw/sheet.h"

#include "client-cli/draw/stacks.h"
#include "client-cli/fields.h"

#include <stdlib.h>
#include <string.h>

/* Where only the top of a stack has room, that should be the piece in hand. */
static void raise_picked(const struct sheet *sheet, json_t *stack)
{
    for (size_t i = 0, raised = 0; i < json_array_size(stack); i++) {
        json_t *piece = json_array_get(stack, i);
        if (!(accents_of_piece(&sheet->accents, piece) & ACCENT_PICKED))
            continue;
        json_array_insert(stack, raised++, piece);
        json_array_remove(stack, i + 1);
    }
}

struct sheet sheet_begin(const struct scene *scene, const struct atlas *atlas,
                         const struct overlays *overlays)
{
    struct sheet sheet = { scene,
                           atlas,
                           .accents = accents_gather(scene, overlays),
                           .stacks = stacks_gather(scene),
                           .regions = ground_regions(scene),
                           .labels = json_array() };
    const char *place = NULL;
    json_t *here = NULL;
    json_object_foreach (sheet.stacks, place, here)
        for (size_t i = 0; i < json_array_size(here); i++)
            raise_picked(&sheet, json_array_get(here, i));
    return sheet;
}

void sheet_free(struct sheet sheet)
{
    free(sheet.picture.cells);
    accents_free(sheet.accents);
    json_decref(sheet.stacks);
    json_decref(sheet.regions);
    json_decref(sheet.labels);
}

void sheet_each_place(const struct sheet *sheet, place_painter *paint)
{
    struct map_frame frame = sheet->frame;
    for (int row = frame.top; row < frame.top + frame.rows; row++) {
        for (int column = frame.left; column < frame.left + frame.columns; column++) {
            struct grid_point point = { row, column };
            const char *place = atlas_at(sheet->atlas, point);
            if (place)
                paint(sheet, place, point);
        }
    }
}

unsigned sheet_accents(const struct sheet *sheet, const char *place)
{
    return accents_of_place(&sheet->accents, place);
}

colour sheet_paper(const struct sheet *sheet, const char *place)
{
    colour paper = ground_paper(sheet->scene, place);
    if (json_object_get(sheet->regions, place))
        paper = ground_wash(sheet->scene, paper, field_text(sheet->regions, place));
    return accent_paper(sheet_accents(sheet, place), paper);
}

struct signs sheet_marks(const struct sheet *sheet, const char *place)
{
    struct signs signs =
        accent_signs(sheet_accents(sheet, place), field_text(sheet->accents.headings, place));
    signs_join(&signs, ground_marks(sheet->scene, place));
    return signs;
}

unsigned sheet_flank(const struct sheet *sheet, unsigned accents, int x, int y, int width)
{
    struct cell flanks[2];
    unsigned shown = accent_flanks(accents, flanks);
    if (shown) {
        *picture_at(&sheet->picture, x - 1, y) = flanks[0];
        *picture_at(&sheet->picture, x + width, y) = flanks[1];
    }
    return accents & ~shown;
}

void sheet_note_label(const struct sheet *sheet, struct rect at, const json_t *piece)
{
    json_array_append_new(sheet->labels, json_pack("{s:i, s:i, s:i, s:O}", "x", at.x, "y", at.y,
                                                   "width", at.width, "piece", piece));
}

/* Braces take the place of the brackets or spaces around a picked piece. */
static void dress_label(const struct sheet *sheet, struct rect at, const json_t *piece)
{
    unsigned accents = accents_of_piece(&sheet->accents, piece);
    struct cell *after = picture_at(&sheet->picture, at.x + at.width, at.y);
    struct cell more = *after;
    for (int x = at.x; x < at.x + at.width; x++)
        picture_at(&sheet->picture, x, at.y)->look =
            accent_piece_look(accents, piece_look(sheet->scene, piece));
    sheet_flank(sheet, accents, at.x, at.y, at.width);
    if (more.glyph[0] == STACK_SIGN || more.glyph[0] == HIDDEN_SIGN)
        cell_set_symbol(after, more.glyph[0]);
    sheet_note_label(sheet, at, piece);
}

void sheet_write_stack(const struct sheet *sheet, struct rect at, const json_t *stack,
                       const char *text)
{
    at.width =
        picture_write(&sheet->picture, at.x, at.y, at.width, text, stack_look(sheet->scene, stack));
    sheet_note_label(sheet, at, json_array_get(stack, 0));
    int x = at.x;
    for (size_t i = 0; i < json_array_size(stack) && *text; i++) {
        const json_t *piece = json_array_get(stack, i);
        const char *label = field_text(piece, "label");
        int width = screen_text_width(label);
        if (strncmp(text + 1, label, strlen(label)) != 0 || x + 1 + width >= at.x + at.width)
            break;
        dress_label(sheet, (struct rect){ x + 1, at.y, width, 1 }, piece);
        text += 1 + strlen(label);
        x += 1 + width + (*text == HIDDEN_SIGN);
        text += *text == HIDDEN_SIGN;
    }
    for (x = at.x; x < at.x + at.width; x++)
        picture_at(&sheet->picture, x, at.y)->is_taken = true;
}

bool rect_holds(struct rect rect, int x, int y)
{
    return x >= rect.x && x < rect.x + rect.width && y >= rect.y && y < rect.y + rect.height;
}
