#include "client-cli/draw/canvas.h"

#include "client-cli/draw/stacks.h"
#include "client-cli/fields.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MIDDLE = SQUARE_FACE / 2 };

/* Two neighbours: the upper first or, in one row, the left. */
struct pair {
    struct grid_point first;
    struct grid_point second;
};

struct extent canvas_extent(const struct sheet *sheet)
{
    return (struct extent){ 1 + sheet->frame.columns * sheet->pitch.width,
                            sheet->frame.rows * sheet->pitch.height };
}

struct rect canvas_face(const struct sheet *sheet, struct grid_point square)
{
    struct extent pitch = sheet->pitch;
    return (struct rect){ 1 + (square.column - sheet->frame.left) * pitch.width,
                          (square.row - sheet->frame.top) * pitch.height, pitch.width - 1,
                          pitch.height > 1 ? pitch.height - 1 : 1 };
}

static struct cell *cell_in(const struct sheet *sheet, struct rect face, int across, int down)
{
    return picture_at(&sheet->picture, face.x + across, face.y + down);
}

/* The three cells in the middle of its first line. The square must be in the frame. */
static struct cell *heart_of(const struct sheet *sheet, struct rect face)
{
    return cell_in(sheet, face, (face.width - SQUARE_FACE) / 2, 0);
}

static int in_case_of_side(const struct scene *scene, const char *side, char letter)
{
    return scene_is_first_side(scene, side) ? toupper((unsigned char)letter)
                                            : tolower((unsigned char)letter);
}

/* Terrain whose symbol is a dot is the background of the map, and is drawn as lightly as can be. */
static const char *open_ground(void)
{
    return screen_has_unicode() ? "·" : ".";
}

void canvas_terrain(const json_t *legend_entry, struct cell face[SQUARE_FACE])
{
    int symbol = legend_symbol(legend_entry);
    colour paper = legend_colour(legend_entry, PARCHMENT);
    for (int i = 0; i < SQUARE_FACE; i++) {
        face[i] = (struct cell){ .look = { colour_mix(paper, BLACK, 40), paper } };
        if (i == MIDDLE || (symbol != OPEN_GROUND && !screen_has_colour()))
            cell_set_symbol(&face[i], symbol);
    }
    if (symbol == OPEN_GROUND)
        cell_set_glyph(&face[MIDDLE], open_ground());
}

void canvas_region(const struct scene *scene, const char *side, struct cell face[SQUARE_FACE])
{
    for (int i = 0; i < SQUARE_FACE; i++)
        face[i].look.paper = ground_wash(scene, face[i].look.paper, side);
    if (!screen_has_colour()) {
        cell_set_symbol(&face[0], '(');
        cell_set_symbol(&face[SQUARE_FACE - 1], ')');
    }
}

static void paint_place(const struct sheet *sheet, const char *id, struct grid_point square)
{
    const struct scene *scene = sheet->scene;
    struct rect face = canvas_face(sheet, square);
    struct cell *heart = heart_of(sheet, face);
    const json_t *terrain =
        scene_legend(scene, "terrain", field_text(scene_place(scene, id), "terrain"));
    const char *holder = scene_control(scene, id);
    canvas_terrain(terrain, heart);
    if (*holder) {
        cell_set_symbol(&heart[0], legend_symbol(terrain));
        cell_set_symbol(&heart[MIDDLE], scene_side_initial(scene, holder));
        cell_set_symbol(&heart[SQUARE_FACE - 1], legend_symbol(terrain));
    }
    if (json_object_get(sheet->regions, id))
        canvas_region(scene, field_text(sheet->regions, id), heart);
    colour paper = sheet_paper(sheet, id);
    for (int down = 0; down < sheet->pitch.height; down++)
        for (int across = 0; across < sheet->pitch.width; across++)
            cell_tint(cell_in(sheet, face, across, down), paper);
}

static bool read_pair(const struct scene *scene, const char *one, const char *other,
                      struct pair *pair)
{
    struct grid_point a;
    struct grid_point b;
    if (!scene_locate(scene, one, &a) || !scene_locate(scene, other, &b))
        return false;
    bool in_order = a.row < b.row || (a.row == b.row && a.column < b.column);
    *pair = in_order ? (struct pair){ a, b } : (struct pair){ b, a };
    return abs(a.row - b.row) <= 1 && abs(a.column - b.column) <= 1;
}

struct cell canvas_border(const json_t *legend_entry, bool upright, bool compact)
{
    struct cell cell = { .look = { .ink = legend_colour(legend_entry, BLACK), .bold = true } };
    if (screen_has_unicode())
        cell_set_glyph(&cell, upright ? "┃" : compact ? "▂" : "━");
    else
        cell_set_symbol(&cell, !upright && compact ? '_' : legend_symbol(legend_entry));
    return cell;
}

/* A border lies under whatever else is in the cell: a link crosses it, and text is underlined. */
static void lay_border(struct cell *cell, struct cell border)
{
    if (cell->glyph[0] && strcmp(cell->glyph, open_ground()) != 0)
        return;
    border.look.paper = cell->look.paper;
    *cell = border;
}

static void paint_border(const void *context, const char *a, const char *b, const json_t *entry)
{
    const struct sheet *sheet = context;
    struct pair pair;
    if (!read_pair(sheet->scene, a, b, &pair))
        return;
    struct rect face = canvas_face(sheet, pair.first);
    bool upright = pair.first.row == pair.second.row;
    bool compact = sheet->pitch.height == 1;
    struct cell mark = canvas_border(entry, upright, compact);
    for (int down = 0; upright && down < sheet->pitch.height; down++)
        lay_border(cell_in(sheet, face, face.width, down), mark);
    for (int across = 0; !upright && across < face.width; across++) {
        struct cell *cell = cell_in(sheet, face, across, sheet->pitch.height - 1);
        if (compact && cell->glyph[0])
            cell->look.underline = true;
        lay_border(cell, mark);
    }
}

/* A second pass, so that an upright border has the first claim on a gutter. Where a link crosses
 * one, the gutter shows both. */
static void join_border(const void *context, const char *a, const char *b, const json_t *entry)
{
    const struct sheet *sheet = context;
    struct pair pair;
    if (!read_pair(sheet->scene, a, b, &pair))
        return;
    struct rect face = canvas_face(sheet, pair.first);
    struct cell *gutter = cell_in(sheet, face, face.width, 0);
    if (pair.first.row != pair.second.row)
        lay_border(cell_in(sheet, face, face.width, sheet->pitch.height - 1),
                   canvas_border(entry, false, sheet->pitch.height == 1));
    else if (gutter->arms == (ARM_EAST | ARM_WEST))
        cell_set_glyph(gutter, canvas_crossing_glyph());
}

struct pen {
    const struct picture *picture;
    int x;
    int y;
    colour ink;
};

static void stroke(struct pen *pen, enum link_arm towards, enum link_arm back, int steps)
{
    for (int i = 0; i < steps; i++) {
        cell_add_arm(picture_at(pen->picture, pen->x, pen->y), towards, pen->ink);
        pen->x += (towards == ARM_EAST) - (towards == ARM_WEST);
        pen->y += towards == ARM_SOUTH;
        cell_add_arm(picture_at(pen->picture, pen->x, pen->y), back, pen->ink);
    }
}

/* From middle to middle; a diagonal goes out to the gutter, down it, and in again. */
static void paint_link(const void *context, const char *a, const char *b, const json_t *entry)
{
    const struct sheet *sheet = context;
    struct pair pair;
    if (!read_pair(sheet->scene, a, b, &pair))
        return;
    struct rect face = canvas_face(sheet, pair.first);
    struct pen pen = { &sheet->picture, face.x + face.width / 2, face.y,
                       legend_colour(entry, BLACK) };
    int sideways = pair.second.column - pair.first.column;
    enum link_arm ahead = sideways > 0 ? ARM_EAST : ARM_WEST;
    enum link_arm back = sideways > 0 ? ARM_WEST : ARM_EAST;
    stroke(&pen, ahead, back, abs(sideways) * sheet->pitch.width / 2);
    stroke(&pen, ARM_SOUTH, ARM_NORTH, (pair.second.row - pair.first.row) * sheet->pitch.height);
    stroke(&pen, ahead, back, abs(sideways) * sheet->pitch.width / 2);
}

const char *canvas_crossing_glyph(void)
{
    return screen_has_unicode() ? "╪" : "=";
}

void canvas_piece(const struct scene *scene, const json_t *piece, struct cell face[SQUARE_WIDTH])
{
    const char *label = field_text(piece, "label");
    size_t length = strnlen(label, SQUARE_FACE);
    bool hidden = piece_is_hidden(piece);
    size_t start = hidden ? 0 : (SQUARE_FACE - length + (length > 1)) / 2;
    for (size_t i = 0; i < SQUARE_FACE; i++) {
        char letter = (char)(i >= start && i < start + length ? label[i - start] : ' ');
        face[i] = (struct cell){ .look = piece_look(scene, piece) };
        cell_set_symbol(&face[i], in_case_of_side(scene, field_text(piece, "side"), letter));
    }
    if (hidden) {
        face[length] = face[0];
        cell_set_symbol(&face[length], HIDDEN_SIGN);
    }
}

/* Of the side whose pieces are seen there, if the other's are only remembered. */
static const json_t *stack_shown(const struct sheet *sheet, const char *place)
{
    const json_t *here = json_object_get(sheet->stacks, place);
    const json_t *stack = json_array_get(here, 0);
    bool is_remembered = !json_object_get(json_array_get(stack, 0), "at");
    return json_array_size(here) > 1 && is_remembered ? json_array_get(here, 1) : stack;
}

/* Close up it is a counter, with its values under its label. */
static void paint_counter(const struct sheet *sheet, struct rect face, const json_t *piece)
{
    const char *values = field_text(piece, "face");
    struct look look = piece_look(sheet->scene, piece);
    int width = screen_text_width(values);
    for (int down = 0; down < face.height; down++)
        for (int across = 0; across < face.width; across++)
            *cell_in(sheet, face, across, down) = (struct cell){ " ", .look = look };
    if (face.height > 1 && width <= face.width)
        picture_write(&sheet->picture, face.x + (face.width - width) / 2, face.y + 1, width, values,
                      look);
}

/* Only the top of a stack has room. */
static void paint_piece(const struct sheet *sheet, const char *place, struct grid_point square)
{
    const json_t *stack = stack_shown(sheet, place);
    const json_t *piece = json_array_get(stack, 0);
    if (!piece)
        return;
    struct rect face = canvas_face(sheet, square);
    struct cell *heart = heart_of(sheet, face);
    unsigned accents = accents_of_piece(&sheet->accents, piece);
    paint_counter(sheet, face, piece);
    canvas_piece(sheet->scene, piece, heart);
    if (json_object_get(json_array_get(stack, 1), "at")) {
        heart[SQUARE_FACE] = heart[MIDDLE];
        cell_set_symbol(&heart[SQUARE_FACE], STACK_SIGN);
    }
    for (int down = 0; down < face.height; down++) {
        for (int across = 0; across < face.width; across++) {
            struct cell *cell = cell_in(sheet, face, across, down);
            cell->look = accent_piece_look(accents, cell->look);
            cell->look.underline = false; /* which would be a river */
        }
        sheet_note_label(sheet, (struct rect){ face.x, face.y + down, face.width, 1 }, piece);
    }
}

/* An accent's sign stands in the middle and a mark at the left. Beside a piece there is room for
 * one of them, which goes in the gutter if the label is long. */
static void paint_marks(const struct sheet *sheet, const char *place, struct grid_point square)
{
    struct signs signs = sheet_marks(sheet, place);
    if (!signs.count)
        return;
    struct rect face = canvas_face(sheet, square);
    struct cell *left = cell_in(sheet, face, 0, 0);
    struct signs marks = ground_marks(sheet->scene, place);
    unsigned accents = sheet_accents(sheet, place);
    if (json_object_get(sheet->stacks, place)) {
        struct cell *cell = left->glyph[0] != ' ' ? cell_in(sheet, face, face.width, 0) : left;
        if (accents & ACCENT_ABLE && !(accents & (ACCENT_LIT | ACCENT_ROUTE))) {
            *cell = *left;
            cell_set_glyph(cell, signs.cells[0].glyph);
            return;
        }
        sign_write(cell, signs.cells);
        cell->look.paper = accent_paper(accents, WHITE);
        return;
    }
    if (signs.count > marks.count)
        sign_write(&heart_of(sheet, face)[MIDDLE], signs.cells);
    if (marks.count)
        sign_write(left, marks.cells);
}

static unsigned flanked_accents(const struct sheet *sheet, const char *place)
{
    const json_t *top = json_array_get(stack_shown(sheet, place), 0);
    return sheet_accents(sheet, place) | accents_of_piece(&sheet->accents, top);
}

static void paint_flanks(const struct sheet *sheet, const char *place, struct grid_point square)
{
    struct rect face = canvas_face(sheet, square);
    unsigned accents = flanked_accents(sheet, place) & ~(unsigned)ACCENT_CURSOR;
    for (int down = 0; down < face.height; down++)
        sheet_flank(sheet, accents, face.x, face.y + down, face.width);
}

/* Last of all, since neighbours share a gutter. */
static void paint_cursor(const struct sheet *sheet, const char *place, struct grid_point square)
{
    struct rect face = canvas_face(sheet, square);
    sheet_flank(sheet, sheet_accents(sheet, place) & ACCENT_CURSOR, face.x, face.y, face.width);
}

void canvas_paint(struct sheet *sheet)
{
    struct extent extent = canvas_extent(sheet);
    sheet->picture = picture_new(extent.width, extent.height);
    sheet_each_place(sheet, paint_place);
    ground_each_link(sheet->scene, paint_link, sheet);
    sheet_each_place(sheet, paint_piece);
    sheet_each_place(sheet, paint_marks);
    ground_each_border(sheet->scene, paint_border, sheet);
    ground_each_border(sheet->scene, join_border, sheet);
    sheet_each_place(sheet, paint_flanks);
    sheet_each_place(sheet, paint_cursor);
}
