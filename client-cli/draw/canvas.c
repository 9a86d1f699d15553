#include "client-cli/draw/canvas.h"

#include "client-cli/fields.h"
#include "common/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define BLACK COLOUR(0x000000)
#define WHITE COLOUR(0xFFFFFF)
#define GREY COLOUR(0x909090)
#define PARCHMENT COLOUR(0xF2E8C9)
#define HIGHLIGHT COLOUR(0xFFE95C)

enum { MIDDLE = 1, GUTTER = SQUARE_FACE };

/* Two neighbours: the upper first or, in one row, the left. */
struct pair {
    struct grid_point first;
    struct grid_point second;
};

struct canvas_cell *canvas_cell(const struct canvas *canvas, struct grid_point square, int down,
                                int across)
{
    int y = (square.row - canvas->bounds.top) * canvas->square_height + down;
    int x = (square.column - canvas->bounds.left) * SQUARE_WIDTH + across;
    return &canvas->cells[y * canvas->bounds.columns * SQUARE_WIDTH + x];
}

void canvas_put(const struct canvas_cell *cells, size_t count)
{
    for (size_t i = 0; i < count; i++)
        screen_put(cells[i].look, cells[i].glyph[0] ? cells[i].glyph : " ");
}

static void set_glyph(struct canvas_cell *cell, const char *glyph)
{
    text_format(cell->glyph, sizeof cell->glyph, "%s", glyph);
}

/* Only ASCII is sure to be one column wide. */
static void set_symbol(struct canvas_cell *cell, int symbol)
{
    text_format(cell->glyph, sizeof cell->glyph, "%c",
                symbol > ' ' && symbol <= '~' ? symbol : ' ');
}

static int symbol_of(const json_t *legend_entry)
{
    return (unsigned char)field_text(legend_entry, "symbol")[0];
}

static colour colour_of(const json_t *legend_entry, colour fallback)
{
    return colour_read(field_text(legend_entry, "color"), fallback);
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

void canvas_terrain(const json_t *legend_entry, struct canvas_cell face[SQUARE_FACE])
{
    int symbol = symbol_of(legend_entry);
    colour paper = colour_of(legend_entry, PARCHMENT);
    for (int i = 0; i < SQUARE_FACE; i++) {
        face[i] = (struct canvas_cell){ .look = { colour_mix(paper, BLACK, 40), paper } };
        if (i == MIDDLE || (symbol != '.' && !screen_has_colour()))
            set_symbol(&face[i], symbol);
    }
    if (symbol == '.')
        set_glyph(&face[MIDDLE], open_ground());
}

static void tint(const struct canvas *canvas, struct grid_point square, colour paper)
{
    for (int down = 0; down < canvas->square_height; down++) {
        for (int across = 0; across < SQUARE_WIDTH; across++) {
            struct look *look = &canvas_cell(canvas, square, down, across)->look;
            look->paper = paper;
            look->ink = colour_mix(paper, BLACK, 40);
        }
    }
}

static void paint_place(const struct canvas *canvas, const char *id, const json_t *place)
{
    const struct scene *scene = canvas->scene;
    struct grid_point square;
    if (!scene_locate(scene, id, &square))
        return;
    struct canvas_cell *face = canvas_cell(canvas, square, 0, 0);
    const json_t *terrain = scene_legend(scene, "terrain", field_text(place, "terrain"));
    canvas_terrain(terrain, face);
    const char *holder = scene_control(scene, id);
    if (!*holder) {
        tint(canvas, square, face->look.paper);
        return;
    }
    tint(canvas, square, colour_mix(scene_side_colour(scene, holder), WHITE, 55));
    if (!screen_has_colour())
        set_symbol(&face[MIDDLE], in_case_of_side(scene, holder, holder[0]));
    set_symbol(&face[0], symbol_of(terrain));
    set_symbol(&face[SQUARE_FACE - 1], symbol_of(terrain));
}

void canvas_region(const struct scene *scene, const char *side,
                   struct canvas_cell face[SQUARE_FACE])
{
    colour wash = colour_mix(scene_side_colour(scene, side), WHITE, 75);
    for (int i = 0; i < SQUARE_FACE; i++)
        face[i].look.paper = colour_mix(face[i].look.paper, wash, 75);
    if (!screen_has_colour()) {
        set_symbol(&face[0], '(');
        set_symbol(&face[SQUARE_FACE - 1], ')');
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

static bool read_pair(const struct scene *scene, const json_t *entry, struct pair *pair)
{
    const json_t *between = json_object_get(entry, "between");
    struct grid_point a;
    struct grid_point b;
    if (!scene_locate(scene, item_text(between, 0), &a) ||
        !scene_locate(scene, item_text(between, 1), &b))
        return false;
    bool in_order = a.row < b.row || (a.row == b.row && a.column < b.column);
    *pair = in_order ? (struct pair){ a, b } : (struct pair){ b, a };
    return abs(a.row - b.row) <= 1 && abs(a.column - b.column) <= 1;
}

struct canvas_cell canvas_border(const json_t *legend_entry, bool upright, bool compact)
{
    struct canvas_cell cell = { .look = { .ink = colour_of(legend_entry, BLACK), .bold = true } };
    if (screen_has_unicode())
        set_glyph(&cell, upright ? "┃" : compact ? "▂" : "━");
    else
        set_symbol(&cell, !upright && compact ? '_' : symbol_of(legend_entry));
    return cell;
}

/* A border lies under whatever else is in the cell: a link crosses it, and text is underlined. */
static void lay_border(struct canvas_cell *cell, struct canvas_cell border)
{
    if (cell->glyph[0] && strcmp(cell->glyph, open_ground()) != 0)
        return;
    border.look.paper = cell->look.paper;
    *cell = border;
}

static void paint_border(const struct canvas *canvas, const json_t *border)
{
    struct pair pair;
    if (!read_pair(canvas->scene, border, &pair))
        return;
    const json_t *entry = scene_legend(canvas->scene, "borders", field_text(border, "kind"));
    bool upright = pair.first.row == pair.second.row;
    bool compact = canvas->square_height == 1;
    struct canvas_cell mark = canvas_border(entry, upright, compact);
    for (int down = 0; upright && down < canvas->square_height; down++)
        lay_border(canvas_cell(canvas, pair.first, down, GUTTER), mark);
    for (int across = 0; !upright && across < SQUARE_FACE; across++) {
        struct canvas_cell *cell = canvas_cell(canvas, pair.first, compact ? 0 : 1, across);
        if (compact && cell->glyph[0])
            cell->look.underline = true;
        lay_border(cell, mark);
    }
}

/* A second pass, so that an upright border has the first claim on a gutter. */
static void join_border(const struct canvas *canvas, const json_t *border)
{
    struct pair pair;
    if (!read_pair(canvas->scene, border, &pair) || pair.first.row == pair.second.row)
        return;
    const json_t *entry = scene_legend(canvas->scene, "borders", field_text(border, "kind"));
    lay_border(canvas_cell(canvas, pair.first, canvas->square_height - 1, GUTTER),
               canvas_border(entry, false, canvas->square_height == 1));
}

const char *canvas_link_glyph(unsigned arms)
{
    static const char *const drawn[] = { " ", "│", "─", "╰", "│", "│", "╭", "├",
                                         "─", "╯", "─", "┴", "╮", "┤", "┬", "┼" };
    static const char *const ascii[] = { " ", "|", "-", "`", "|", "|", ",", "+",
                                         "-", "'", "-", "+", ",", "+", "+", "+" };
    return (screen_has_unicode() ? drawn : ascii)[arms];
}

struct pen {
    struct canvas_cell *at;
    ptrdiff_t line_length;
    colour ink;
};

static void add_arm(const struct pen *pen, unsigned arm)
{
    pen->at->arms |= arm;
    pen->at->look.ink = pen->ink;
    set_glyph(pen->at, canvas_link_glyph(pen->at->arms));
}

static void stroke(struct pen *pen, enum link_arm towards, int steps)
{
    for (int i = 0; i < steps; i++) {
        add_arm(pen, towards);
        pen->at += towards == ARM_SOUTH ? pen->line_length : towards == ARM_EAST ? 1 : -1;
        add_arm(pen, towards == ARM_SOUTH ? ARM_NORTH : towards == ARM_EAST ? ARM_WEST : ARM_EAST);
    }
}

/* From middle to middle; a diagonal goes out to the gutter, down it, and in again. */
static void paint_link(const struct canvas *canvas, const json_t *link)
{
    struct pair pair;
    if (!read_pair(canvas->scene, link, &pair))
        return;
    const json_t *entry = scene_legend(canvas->scene, "links", field_text(link, "kind"));
    struct pen pen = { canvas_cell(canvas, pair.first, 0, MIDDLE),
                       (ptrdiff_t)canvas->bounds.columns * SQUARE_WIDTH, colour_of(entry, BLACK) };
    int sideways = pair.second.column - pair.first.column;
    enum link_arm heading = sideways > 0 ? ARM_EAST : ARM_WEST;
    stroke(&pen, heading, abs(sideways) * SQUARE_WIDTH / 2);
    stroke(&pen, ARM_SOUTH, (pair.second.row - pair.first.row) * canvas->square_height);
    stroke(&pen, heading, abs(sideways) * SQUARE_WIDTH / 2);
}

/* Where a link crosses a border, the gutter shows both. */
static void mark_crossing(const struct canvas *canvas, const json_t *border)
{
    struct pair pair;
    if (!read_pair(canvas->scene, border, &pair) || pair.first.row != pair.second.row)
        return;
    struct canvas_cell *gutter = canvas_cell(canvas, pair.first, 0, GUTTER);
    if (gutter->arms == (ARM_EAST | ARM_WEST))
        set_glyph(gutter, canvas_crossing_glyph());
}

const char *canvas_crossing_glyph(void)
{
    return screen_has_unicode() ? "╪" : "=";
}

static bool is_hidden(const json_t *piece)
{
    return list_has_text(json_object_get(piece, "marks"), "hidden") ||
           !json_object_get(piece, "at");
}

static struct look piece_look(const struct scene *scene, const json_t *piece)
{
    const char *side = field_text(piece, "side");
    const json_t *marks = json_object_get(piece, "marks");
    colour paper = scene_side_colour(scene, side);
    if (!screen_has_colour())
        return (struct look){ .bold = true, .reverse = scene_is_first_side(scene, side) };
    if (is_hidden(piece))
        return (struct look){ .ink = paper, .paper = WHITE, .bold = true };
    if (list_has_text(marks, "moved"))
        return (struct look){ .ink = WHITE, .paper = colour_mix(paper, GREY, 55) };
    return (struct look){ .ink = WHITE, .paper = colour_mix(paper, BLACK, 12), .bold = true };
}

void canvas_piece(const struct scene *scene, const json_t *piece,
                  struct canvas_cell face[SQUARE_WIDTH])
{
    const char *label = field_text(piece, "label");
    size_t length = strnlen(label, SQUARE_FACE);
    bool hidden = is_hidden(piece);
    size_t start = hidden ? 0 : (SQUARE_FACE - length + (length > 1)) / 2;
    for (size_t i = 0; i < SQUARE_FACE; i++) {
        char letter = (char)(i >= start && i < start + length ? label[i - start] : ' ');
        face[i] = (struct canvas_cell){ .look = piece_look(scene, piece) };
        set_symbol(&face[i], screen_has_colour()
                                 ? letter
                                 : in_case_of_side(scene, field_text(piece, "side"), letter));
    }
    if (hidden) {
        face[length] = face[0];
        set_symbol(&face[length], CANVAS_HIDDEN);
    }
}

/* `key` is "at", or "seen" for where a hidden piece vanished. */
static void paint_pieces(const struct canvas *canvas, const char *key)
{
    const char *id = NULL;
    json_t *piece = NULL;
    json_object_foreach (json_object_get(canvas->scene->view, "pieces"), id, piece) {
        const char *place = field_text(piece, key);
        struct grid_point square;
        if (strcmp(place, scene_whereabouts(piece)) == 0 &&
            scene_locate(canvas->scene, place, &square))
            canvas_piece(canvas->scene, piece, canvas_cell(canvas, square, 0, 0));
    }
}

static void paint_offered(const struct canvas *canvas, const json_t *offered)
{
    for (size_t i = 0; i < json_array_size(offered); i++) {
        struct grid_point square;
        if (!scene_locate(canvas->scene, item_text(offered, i), &square))
            continue;
        struct canvas_cell *face = canvas_cell(canvas, square, 0, 0);
        for (int across = 0; across < SQUARE_FACE; across++)
            face[across].look.paper = HIGHLIGHT;
        face[MIDDLE].look = (struct look){ .ink = BLACK, .paper = HIGHLIGHT, .bold = true };
        set_symbol(&face[MIDDLE], CANVAS_OFFERED);
    }
}

static void paint_each(const struct canvas *canvas, const char *section,
                       void (*paint)(const struct canvas *, const json_t *))
{
    const json_t *entries = json_object_get(canvas->scene->board, section);
    for (size_t i = 0; i < json_array_size(entries); i++)
        paint(canvas, json_array_get(entries, i));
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
    paint_each(&canvas, "regions", paint_region);
    paint_each(&canvas, "links", paint_link);
    paint_offered(&canvas, offered);
    paint_pieces(&canvas, "seen");
    paint_pieces(&canvas, "at");
    paint_each(&canvas, "borders", paint_border);
    paint_each(&canvas, "borders", join_border);
    paint_each(&canvas, "borders", mark_crossing);
    return canvas;
}
