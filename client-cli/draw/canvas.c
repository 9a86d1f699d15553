#include "client-cli/draw/canvas.h"

#include "client-cli/draw/ground.h"
#include "client-cli/draw/stacks.h"
#include "client-cli/fields.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MIDDLE = 1, GUTTER = SQUARE_FACE };

/* Two neighbours: the upper first or, in one row, the left. */
struct pair {
    struct grid_point first;
    struct grid_point second;
};

struct cell *canvas_cell(const struct canvas *canvas, struct grid_point square, int down,
                         int across)
{
    int y = (square.row - canvas->bounds.top) * canvas->square_height + down;
    int x = (square.column - canvas->bounds.left) * SQUARE_WIDTH + across;
    return &canvas->cells[y * canvas->bounds.columns * SQUARE_WIDTH + x];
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

static void tint(const struct canvas *canvas, struct grid_point square, colour paper)
{
    for (int down = 0; down < canvas->square_height; down++)
        for (int across = 0; across < SQUARE_WIDTH; across++)
            cell_tint(canvas_cell(canvas, square, down, across), paper);
}

static void paint_place(const struct canvas *canvas, const char *id, const json_t *place)
{
    const struct scene *scene = canvas->scene;
    struct grid_point square;
    if (!scene_locate(scene, id, &square))
        return;
    struct cell *face = canvas_cell(canvas, square, 0, 0);
    const json_t *terrain = scene_legend(scene, "terrain", field_text(place, "terrain"));
    canvas_terrain(terrain, face);
    tint(canvas, square, ground_paper(scene, id));
    const char *holder = scene_control(scene, id);
    if (!*holder)
        return;
    if (!screen_has_colour())
        cell_set_symbol(&face[MIDDLE], scene_side_initial(scene, holder));
    cell_set_symbol(&face[0], legend_symbol(terrain));
    cell_set_symbol(&face[SQUARE_FACE - 1], legend_symbol(terrain));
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

static void paint_region(const struct canvas *canvas, const json_t *region)
{
    const json_t *places = json_object_get(region, "places");
    if (!scene_region_in_force(canvas->scene, region))
        return;
    for (size_t i = 0; i < json_array_size(places); i++) {
        struct grid_point square;
        if (scene_locate(canvas->scene, item_text(places, i), &square))
            canvas_region(canvas->scene, field_text(region, "side"),
                          canvas_cell(canvas, square, 0, 0));
    }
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
    const struct canvas *canvas = context;
    struct pair pair;
    if (!read_pair(canvas->scene, a, b, &pair))
        return;
    bool upright = pair.first.row == pair.second.row;
    bool compact = canvas->square_height == 1;
    struct cell mark = canvas_border(entry, upright, compact);
    for (int down = 0; upright && down < canvas->square_height; down++)
        lay_border(canvas_cell(canvas, pair.first, down, GUTTER), mark);
    for (int across = 0; !upright && across < SQUARE_FACE; across++) {
        struct cell *cell = canvas_cell(canvas, pair.first, compact ? 0 : 1, across);
        if (compact && cell->glyph[0])
            cell->look.underline = true;
        lay_border(cell, mark);
    }
}

/* A second pass, so that an upright border has the first claim on a gutter. */
static void join_border(const void *context, const char *a, const char *b, const json_t *entry)
{
    const struct canvas *canvas = context;
    struct pair pair;
    if (!read_pair(canvas->scene, a, b, &pair) || pair.first.row == pair.second.row)
        return;
    lay_border(canvas_cell(canvas, pair.first, canvas->square_height - 1, GUTTER),
               canvas_border(entry, false, canvas->square_height == 1));
}

struct pen {
    struct cell *at;
    ptrdiff_t line_length;
    colour ink;
};

static void stroke(struct pen *pen, enum link_arm towards, int steps)
{
    for (int i = 0; i < steps; i++) {
        cell_add_arm(pen->at, towards, pen->ink);
        pen->at += towards == ARM_SOUTH ? pen->line_length : towards == ARM_EAST ? 1 : -1;
        cell_add_arm(pen->at,
                     towards == ARM_SOUTH  ? ARM_NORTH
                     : towards == ARM_EAST ? ARM_WEST
                                           : ARM_EAST,
                     pen->ink);
    }
}

/* From middle to middle; a diagonal goes out to the gutter, down it, and in again. */
static void paint_link(const void *context, const char *a, const char *b, const json_t *entry)
{
    const struct canvas *canvas = context;
    struct pair pair;
    if (!read_pair(canvas->scene, a, b, &pair))
        return;
    struct pen pen = { canvas_cell(canvas, pair.first, 0, MIDDLE),
                       (ptrdiff_t)canvas->bounds.columns * SQUARE_WIDTH,
                       legend_colour(entry, BLACK) };
    int sideways = pair.second.column - pair.first.column;
    enum link_arm heading = sideways > 0 ? ARM_EAST : ARM_WEST;
    stroke(&pen, heading, abs(sideways) * SQUARE_WIDTH / 2);
    stroke(&pen, ARM_SOUTH, (pair.second.row - pair.first.row) * canvas->square_height);
    stroke(&pen, heading, abs(sideways) * SQUARE_WIDTH / 2);
}

/* Where a link crosses a border, the gutter shows both. */
static void mark_crossing(const void *context, const char *a, const char *b, const json_t *entry)
{
    const struct canvas *canvas = context;
    struct pair pair;
    if (!read_pair(canvas->scene, a, b, &pair) || pair.first.row != pair.second.row)
        return;
    (void)entry;
    struct cell *gutter = canvas_cell(canvas, pair.first, 0, GUTTER);
    if (gutter->arms == (ARM_EAST | ARM_WEST))
        cell_set_glyph(gutter, canvas_crossing_glyph());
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
        cell_set_symbol(&face[i], screen_has_colour()
                                      ? letter
                                      : in_case_of_side(scene, field_text(piece, "side"), letter));
    }
    if (hidden) {
        face[length] = face[0];
        cell_set_symbol(&face[length], HIDDEN_SIGN);
    }
}

/* Only the top of a stack has room. */
static void paint_pieces(const struct canvas *canvas, json_t *stacks)
{
    const char *place = NULL;
    json_t *here = NULL;
    json_object_foreach (stacks, place, here) {
        const json_t *stack = json_array_get(here, 0);
        if (json_array_size(here) > 1 && !json_object_get(json_array_get(stack, 0), "at"))
            stack = json_array_get(here, 1);
        struct grid_point square;
        if (!scene_locate(canvas->scene, place, &square))
            continue;
        struct cell *face = canvas_cell(canvas, square, 0, 0);
        canvas_piece(canvas->scene, json_array_get(stack, 0), face);
        if (json_object_get(json_array_get(stack, 1), "at")) {
            face[GUTTER] = face[MIDDLE];
            cell_set_symbol(&face[GUTTER], STACK_SIGN);
        }
    }
}

/* One mark shows, at the left of the square or, beside a long label, in its gutter. */
static void paint_marks(const struct canvas *canvas, const json_t *stacks, const json_t *offered)
{
    const char *id = NULL;
    json_t *place = NULL;
    json_object_foreach (json_object_get(canvas->scene->board, "places"), id, place) {
        bool occupied = json_object_get(stacks, id) != NULL;
        struct signs signs = { 0 };
        struct grid_point square;
        if (occupied && list_has_text(offered, id))
            signs_add(&signs, OFFERED_SIGN, BLACK);
        else
            signs = ground_marks(canvas->scene, id);
        if (!signs.count || !scene_locate(canvas->scene, id, &square))
            continue;
        struct cell *face = canvas_cell(canvas, square, 0, 0);
        struct cell *cell = occupied && face->glyph[0] != ' ' ? &face[GUTTER] : face;
        sign_write(cell, signs.cells);
        if (occupied)
            cell->look.paper = list_has_text(offered, id) ? HIGHLIGHT : WHITE;
    }
}

static void paint_offered(const struct canvas *canvas, const json_t *offered)
{
    for (size_t i = 0; i < json_array_size(offered); i++) {
        struct grid_point square;
        if (!scene_locate(canvas->scene, item_text(offered, i), &square))
            continue;
        struct cell *face = canvas_cell(canvas, square, 0, 0);
        for (int across = 0; across < SQUARE_FACE; across++)
            face[across].look.paper = HIGHLIGHT;
        face[MIDDLE].look = (struct look){ .ink = BLACK, .paper = HIGHLIGHT, .bold = true };
        cell_set_symbol(&face[MIDDLE], OFFERED_SIGN);
    }
}

struct canvas canvas_paint(const struct scene *scene, int square_height, const json_t *offered)
{
    struct canvas canvas = { scene, frame_around(scene, NULL), square_height, NULL };
    size_t squares = (size_t)canvas.bounds.rows * (size_t)canvas.bounds.columns;
    canvas.cells = must_alloc(squares * (size_t)square_height, SQUARE_WIDTH * sizeof *canvas.cells);

    const char *id = NULL;
    json_t *place = NULL;
    json_object_foreach (json_object_get(scene->board, "places"), id, place)
        paint_place(&canvas, id, place);
    size_t i = 0;
    json_t *region = NULL;
    json_array_foreach (json_object_get(scene->board, "regions"), i, region)
        paint_region(&canvas, region);
    ground_each_link(scene, paint_link, &canvas);
    paint_offered(&canvas, offered);
    json_t *stacks = stacks_gather(scene);
    paint_pieces(&canvas, stacks);
    paint_marks(&canvas, stacks, offered);
    json_decref(stacks);
    ground_each_border(scene, paint_border, &canvas);
    ground_each_border(scene, join_border, &canvas);
    ground_each_border(scene, mark_crossing, &canvas);
    return canvas;
}
