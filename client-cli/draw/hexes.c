#include "client-cli/draw/hexes.h"

#include "client-cli/draw/stacks.h"
#include "client-cli/fields.h"

#include <string.h>

enum { SHORT_ID = 3, NOWHERE = -9 };

/* The lines in half a hex, which is also the characters across a slanting side. */
static int half_of(const struct sheet *sheet)
{
    return sheet->pitch.height / 2;
}

struct extent hexes_extent(const struct sheet *sheet)
{
    return (struct extent){ sheet->frame.columns * sheet->pitch.width + half_of(sheet),
                            sheet->frame.rows * sheet->pitch.height + half_of(sheet) + 1 };
}

static struct hex as_hex(struct grid_point point)
{
    return (struct hex){ point.row, point.column };
}

struct rect hexes_face(const struct sheet *sheet, struct grid_point hex)
{
    int half = half_of(sheet);
    int depth = hex_depth(sheet->atlas->shift, as_hex(hex)) - 2 * sheet->frame.top;
    return (struct rect){ half + (hex.column - sheet->frame.left) * sheet->pitch.width,
                          1 + depth * half, sheet->pitch.width - half, sheet->pitch.height };
}

/* What lies between the slanting sides on one line of a hex. */
static struct rect line_of(struct rect face, int down)
{
    int bulge = down < face.height / 2 ? down : face.height - 1 - down;
    return (struct rect){ face.x - bulge, face.y + down, face.width + 2 * bulge, 1 };
}

static struct cell *cell_of(const struct sheet *sheet, struct rect from, int across, int down)
{
    return picture_at(&sheet->picture, from.x + across, from.y + down);
}

static struct grid_point point_of(const struct sheet *sheet, const char *place)
{
    struct grid_point point = { NOWHERE, NOWHERE };
    scene_locate(sheet->scene, place, &point);
    return point;
}

static void rule(struct cell *cell, int symbol)
{
    cell_set_symbol(cell, symbol);
    cell->look.faint = !screen_has_colour();
}

/* A slanting side belongs to two hexes, and has the colours of both. */
static void rule_slant(struct cell *cell, int symbol, colour paper)
{
    cell_tint(cell, cell->look.paper ? colour_mix(cell->look.paper, paper, 50) : paper);
    rule(cell, symbol);
}

static void paint_outline(const struct sheet *sheet, const char *place, struct grid_point point)
{
    struct rect face = hexes_face(sheet, point);
    struct cell ground = { 0 };
    cell_tint(&ground, sheet_paper(sheet, place));
    for (int down = 0; down < face.height; down++) {
        struct rect line = line_of(face, down);
        bool is_upper = down < face.height / 2;
        for (int across = 0; across < line.width; across++)
            *cell_of(sheet, line, across, 0) = ground;
        rule_slant(cell_of(sheet, line, -1, 0), is_upper ? '/' : '\\', ground.look.paper);
        rule_slant(cell_of(sheet, line, line.width, 0), is_upper ? '\\' : '/', ground.look.paper);
    }
    for (int across = 0; across < face.width; across++) {
        rule(cell_of(sheet, face, across, -1), '_');
        rule(cell_of(sheet, face, across, face.height - 1), '_');
    }
}

bool hexes_link_is_line(const struct scene *scene, const json_t *legend_entry)
{
    json_t *kinds = json_object_get(json_object_get(scene->board, "legend"), "links");
    return !legend_entry || legend_entry == json_object_iter_value(json_object_iter(kinds));
}

/* With no `entry`, a thin line in `ink`, which gives way to a symbol. */
struct link_style {
    const json_t *entry;
    colour ink;
};

static void lay_link(struct cell *cell, unsigned arms, struct link_style style)
{
    bool is_stamped = cell->look.bold;
    bool is_taken = cell->is_taken;
    unsigned joined = cell->arms | arms;
    if (style.entry)
        cell_stamp(cell, style.entry);
    else if (!is_stamped)
        cell_add_arm(cell, arms, style.ink);
    cell->arms = joined;
    cell->is_taken = is_taken;
}

static bool is_northern(enum hex_side side)
{
    return side == HEX_N || side == HEX_NE || side == HEX_NW;
}

/* Links to the north leave from a hex's first line, and those to the south from the first of its
 * lower half. This joins the two, if both are used. */
static void join_halves(const struct sheet *sheet, struct rect face, struct link_style style)
{
    int half = face.height / 2;
    struct cell *upper = cell_of(sheet, face, face.width / 2, 0);
    struct cell *lower = cell_of(sheet, face, face.width / 2, half);
    if (!upper->arms || !lower->arms)
        return;
    lay_link(upper, ARM_SOUTH, (struct link_style){ .ink = upper->look.ink });
    lay_link(lower, ARM_NORTH, (struct link_style){ .ink = lower->look.ink });
    for (int down = 1; down < half; down++)
        lay_link(cell_of(sheet, face, face.width / 2, down), ARM_NORTH | ARM_SOUTH, style);
}

/* From the middle of the hex to one of its sides. */
static void paint_half_link(const struct sheet *sheet, struct rect face, enum hex_side side,
                            struct link_style style)
{
    int down = is_northern(side) ? 0 : face.height / 2;
    int middle = face.width / 2;
    if (side == HEX_N || side == HEX_S) {
        for (int line = down; line < (side == HEX_N ? 1 : face.height); line++) {
            struct cell *cell = cell_of(sheet, face, middle, line);
            lay_link(cell,
                     (side == HEX_S ? ARM_SOUTH : 0U) |
                         (side == HEX_N || line > down ? ARM_NORTH : 0U),
                     style);
            cell->is_taken = true;
        }
    } else {
        int step = side == HEX_NE || side == HEX_SE ? 1 : -1;
        lay_link(cell_of(sheet, face, middle, down), step > 0 ? ARM_EAST : ARM_WEST, style);
        for (int i = 1; i <= line_of(face, down).width / 2 + 1; i++)
            lay_link(cell_of(sheet, face, middle + i * step, down), ARM_EAST | ARM_WEST, style);
    }
    join_halves(sheet, face, style);
}

static void paint_link(const void *context, const char *a, const char *b, const json_t *entry)
{
    const struct sheet *sheet = context;
    const struct grid_point ends[] = { point_of(sheet, a), point_of(sheet, b) };
    for (size_t i = 0; i < COUNT(ends); i++) {
        enum hex_side side =
            hex_side_between(sheet->atlas->shift, as_hex(ends[i]), as_hex(ends[!i]));
        if (side != HEX_SIDES && frame_holds(sheet->frame, ends[i]))
            paint_half_link(
                sheet, hexes_face(sheet, ends[i]), side,
                (struct link_style){ hexes_link_is_line(sheet->scene, entry) ? NULL : entry,
                                     legend_colour(entry, BLACK) });
    }
}

static void paint_border(const void *context, const char *a, const char *b, const json_t *entry)
{
    const struct sheet *sheet = context;
    struct grid_point point = point_of(sheet, a);
    struct grid_point other = point_of(sheet, b);
    enum hex_side side = hex_side_between(sheet->atlas->shift, as_hex(point), as_hex(other));
    if (side == HEX_SIDES ||
        !(frame_holds(sheet->frame, point) || frame_holds(sheet->frame, other)))
        return;
    struct rect face = hexes_face(sheet, point);
    bool is_level = side == HEX_N || side == HEX_S;
    for (int i = 0; !is_level && i < face.height / 2; i++) {
        struct rect line = line_of(face, is_northern(side) ? i : face.height / 2 + i);
        cell_stamp(cell_of(sheet, line, side == HEX_NE || side == HEX_SE ? line.width : -1, 0),
                   entry);
    }
    for (int across = 0; is_level && across < face.width; across++) {
        struct cell *cell = cell_of(sheet, face, across, side == HEX_N ? -1 : face.height - 1);
        if (!cell->is_taken) /* by a link that crosses it */
            cell_stamp(cell, entry);
    }
}

static void write_low(const struct sheet *sheet, struct rect face, int across,
                      const struct cell *sign)
{
    struct cell *cell = cell_of(sheet, face, across, face.height - 1);
    sign_write(cell, sign);
    cell->look.underline = true;
}

static bool is_frontier(const struct sheet *sheet, const char *holder, struct grid_point point)
{
    for (enum hex_side side = HEX_N; *holder && side < HEX_SIDES; side++) {
        struct hex hex = hex_toward(sheet->atlas->shift, as_hex(point), side);
        const char *other = atlas_at(sheet->atlas, (struct grid_point){ hex.row, hex.column });
        if (other && strcmp(scene_control(sheet->scene, other), holder) != 0)
            return true;
    }
    return false;
}

/* What a tint says, for those who cannot see it; else 0. A stretch of held ground is shown by its
 * outermost hexes. */
static int tint_sign(const struct sheet *sheet, const char *place, struct grid_point point)
{
    const struct scene *scene = sheet->scene;
    const char *holder = scene_control(scene, place);
    if (!screen_has_colour() && field_is(sheet->regions, place, scene->audience))
        return REGION_SIGN;
    return is_frontier(sheet, holder, point) ? scene_side_initial(scene, holder) : 0;
}

static void paint_signs(const struct sheet *sheet, const char *place, struct grid_point point)
{
    struct rect face = hexes_face(sheet, point);
    struct signs ground = ground_signs(sheet->scene, place);
    struct signs marks = sheet_marks(sheet, place);
    int right = face.width;
    signs_add(&marks, marks.count ? 0 : tint_sign(sheet, place, point),
              cell_of(sheet, face, 0, 0)->look.ink);
    for (int i = 0; i < marks.count && right > face.width / 2; i++)
        write_low(sheet, face, --right, &marks.cells[i]);
    for (int i = 0; i < ground.count && i < right && i <= face.width / 2; i++)
        write_low(sheet, face, i, &ground.cells[i]);
}

static struct rect centred_in(struct rect line, const char *text)
{
    int spare = line.width - screen_text_width(text);
    return spare > 0 ? (struct rect){ line.x + spare / 2, line.y, line.width - spare, 1 } : line;
}

static void write_centred(const struct sheet *sheet, struct rect line, const char *text,
                          struct look look)
{
    struct rect at = centred_in(line, text);
    picture_write(&sheet->picture, at.x, at.y, at.width, text, look);
}

static void write_id(const struct sheet *sheet, const char *place, struct rect line)
{
    const struct cell *middle = cell_of(sheet, line, line.width / 2, 0);
    if (!middle->glyph[0] && screen_text_width(place) <= line.width)
        write_centred(sheet, line, place,
                      (struct look){ .ink = middle->look.ink, .faint = !screen_has_colour() });
}

/* Long ids would crowd a small map, so only every fourth hex has one. */
static void paint_name(const struct sheet *sheet, const char *place, struct grid_point point)
{
    const char *name = field_text(scene_place(sheet->scene, place), "name");
    struct rect face = hexes_face(sheet, point);
    bool is_close = face.height > HEX_LINES;
    bool is_empty = !json_object_get(sheet->stacks, place);
    bool is_named = *name && (is_close || is_empty);
    bool has_id = screen_text_width(place) <= SHORT_ID || point.row % 2 + point.column % 2 == 0;
    if (is_close ? is_empty || !is_named : is_empty && !is_named && has_id)
        write_id(sheet, place, line_of(face, 0));
    if (is_named)
        write_centred(sheet, line_of(face, is_close && is_empty), name,
                      (struct look){ .ink = BLACK });
}

static void write_stack(const struct sheet *sheet, struct rect line, const json_t *stack)
{
    char text[STACK_TEXT_SIZE];
    stack_text(sheet->scene, stack, line.width, text);
    sheet_write_stack(sheet, centred_in(line, text), stack, text);
}

/* Close up, one side has two lines: for half its pieces each, or for one piece and its values. */
static void spread_stack(const struct sheet *sheet, struct rect face, const json_t *stack)
{
    json_t *halves[] = { json_array(), json_array() };
    size_t on_top = json_array_size(stack) > 2 ? 2 : 1;
    for (size_t i = 0; i < json_array_size(stack); i++) {
        char text[STACK_TEXT_SIZE];
        json_array_append(halves[i >= on_top], json_array_get(stack, i));
        if (i == 1 && on_top == 2 &&
            !stack_text(sheet->scene, halves[0], line_of(face, 1).width, text)) {
            json_array_remove(halves[0], --on_top);
            json_array_append(halves[1], json_array_get(stack, i));
        }
    }
    const char *values = field_text(json_array_get(stack, 0), "face");
    write_stack(sheet, line_of(face, 1), halves[0]);
    if (json_array_size(halves[1]))
        write_stack(sheet, line_of(face, 2), halves[1]);
    else if (screen_text_width(values) <= line_of(face, 2).width)
        write_centred(sheet, line_of(face, 2), values, (struct look){ .ink = BLACK });
    json_decref(halves[0]);
    json_decref(halves[1]);
}

/* Where both sides share a hex, the second has the lower line. */
static void paint_contents(const struct sheet *sheet, const char *place, struct grid_point point)
{
    const json_t *stacks = json_object_get(sheet->stacks, place);
    struct rect face = hexes_face(sheet, point);
    bool is_close = face.height > HEX_LINES;
    paint_signs(sheet, place, point);
    paint_name(sheet, place, point);
    if (is_close && json_array_size(stacks) == 1)
        spread_stack(sheet, face, json_array_get(stacks, 0));
    else
        for (size_t i = 0; i < json_array_size(stacks) && i < HEX_LINES; i++)
            write_stack(sheet, line_of(face, is_close + (int)i), json_array_get(stacks, i));
}

/* On its slanting sides: the cursor above the middle, and the others below. */
static void paint_flanks(const struct sheet *sheet, const char *place, struct grid_point point)
{
    struct rect line = line_of(hexes_face(sheet, point), half_of(sheet));
    sheet_flank(sheet, sheet_accents(sheet, place) & ~(unsigned)ACCENT_CURSOR, line.x, line.y,
                line.width);
}

static void paint_cursor(const struct sheet *sheet, const char *place, struct grid_point point)
{
    struct rect line = line_of(hexes_face(sheet, point), half_of(sheet) - 1);
    sheet_flank(sheet, sheet_accents(sheet, place) & ACCENT_CURSOR, line.x, line.y, line.width);
}

void hexes_paint(struct sheet *sheet)
{
    struct extent extent = hexes_extent(sheet);
    sheet->picture = picture_new(extent.width, extent.height);
    sheet_each_place(sheet, paint_outline);
    ground_each_link(sheet->scene, paint_link, sheet);
    ground_each_border(sheet->scene, paint_border, sheet);
    sheet_each_place(sheet, paint_contents);
    sheet_each_place(sheet, paint_flanks);
    sheet_each_place(sheet, paint_cursor);
}
