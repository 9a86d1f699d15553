#include "client-cli/draw/hexes.h"

#include "client-cli/draw/ground.h"
#include "client-cli/draw/stacks.h"
#include "client-cli/fields.h"
#include "common/hex.h"

#include <stdlib.h>
#include <string.h>

enum { MIDDLE = HEX_FACE / 2, SHORT_ID = 3, NOWHERE = -9, NARROWEST_NOTE = 8 };

#define REGION_SIGN '&'

struct sheet {
    const struct scene *scene;
    struct map_frame frame;
    enum hex_shift shift;
    struct picture picture;
    const json_t *offered;
    json_t *stacks;
    json_t *regions;
    json_t *places; /* those in the frame, from the left */
};

/* The first character of a hex's upper line. */
struct spot {
    int x;
    int y;
};

static struct hex hex_of(const struct sheet *sheet, const char *place)
{
    struct grid_point point = { NOWHERE, NOWHERE };
    scene_locate(sheet->scene, place, &point);
    return (struct hex){ point.row, point.column };
}

static bool is_shown(const struct sheet *sheet, struct hex hex)
{
    return frame_holds(sheet->frame, (struct grid_point){ hex.row, hex.column });
}

static struct spot spot_of(const struct sheet *sheet, struct hex hex)
{
    return (struct spot){ 1 + (hex.column - sheet->frame.left) * HEX_PITCH,
                          1 + hex_depth(sheet->shift, hex) - HEX_LINES * sheet->frame.top };
}

static struct cell *cell_of(const struct sheet *sheet, struct spot spot, int across, int down)
{
    return picture_at(&sheet->picture, spot.x + across, spot.y + down);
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

static void paint_outline(const struct sheet *sheet, const char *place, struct spot spot)
{
    colour paper = ground_paper(sheet->scene, place);
    if (json_object_get(sheet->regions, place))
        paper = ground_wash(sheet->scene, paper, field_text(sheet->regions, place));
    if (list_has_text(sheet->offered, place))
        paper = HIGHLIGHT;
    for (int across = 0; across < HEX_FACE; across++) {
        cell_tint(cell_of(sheet, spot, across, 0), paper);
        cell_tint(cell_of(sheet, spot, across, 1), paper);
        rule(cell_of(sheet, spot, across, -1), '_');
        rule(cell_of(sheet, spot, across, 1), '_');
    }
    rule_slant(cell_of(sheet, spot, -1, 0), '/', paper);
    rule_slant(cell_of(sheet, spot, HEX_FACE, 0), '\\', paper);
    rule_slant(cell_of(sheet, spot, -1, 1), '\\', paper);
    rule_slant(cell_of(sheet, spot, HEX_FACE, 1), '/', paper);
}

bool hexes_link_is_line(const struct scene *scene, const json_t *legend_entry)
{
    json_t *kinds = json_object_get(json_object_get(scene->board, "legend"), "links");
    return !legend_entry || legend_entry == json_object_iter_value(json_object_iter(kinds));
}

static void lay_link(const struct sheet *sheet, struct cell *cell, unsigned arms,
                     const json_t *entry)
{
    bool is_stamped = cell->look.bold;
    bool is_taken = cell->is_taken;
    unsigned joined = cell->arms | arms;
    if (!hexes_link_is_line(sheet->scene, entry))
        cell_stamp(cell, entry);
    else if (!is_stamped)
        cell_add_arm(cell, arms, legend_colour(entry, BLACK));
    cell->arms = joined;
    cell->is_taken = is_taken;
}

static bool is_northern(enum hex_side side)
{
    return side == HEX_N || side == HEX_NE || side == HEX_NW;
}

/* From the middle of the hex to one of its sides. The upper line leads to the three northern
 * neighbours and the lower to the others. */
static void paint_half_link(const struct sheet *sheet, struct hex hex, enum hex_side side,
                            const json_t *entry)
{
    struct spot spot = spot_of(sheet, hex);
    int down = !is_northern(side);
    int step = side == HEX_NE || side == HEX_SE ? 1 : -1;
    struct cell *middle = cell_of(sheet, spot, MIDDLE, down);
    if (side == HEX_N || side == HEX_S) {
        lay_link(sheet, middle, side == HEX_N ? ARM_NORTH : ARM_SOUTH, entry);
        middle->is_taken = true;
    } else {
        lay_link(sheet, middle, step > 0 ? ARM_EAST : ARM_WEST, entry);
        for (int i = 1; i <= MIDDLE + 1; i++)
            lay_link(sheet, cell_of(sheet, spot, MIDDLE + i * step, down), ARM_EAST | ARM_WEST,
                     entry);
    }
    for (int line = 0; line < HEX_LINES && cell_of(sheet, spot, MIDDLE, !down)->arms; line++) {
        struct cell *cell = cell_of(sheet, spot, MIDDLE, line);
        if (!cell->look.bold)
            cell_add_arm(cell, line ? ARM_NORTH : ARM_SOUTH, cell->look.ink);
    }
}

static void paint_link(const void *context, const char *a, const char *b, const json_t *entry)
{
    const struct sheet *sheet = context;
    const struct hex ends[] = { hex_of(sheet, a), hex_of(sheet, b) };
    for (size_t i = 0; i < COUNT(ends); i++) {
        enum hex_side side = hex_side_between(sheet->shift, ends[i], ends[!i]);
        if (side != HEX_SIDES && is_shown(sheet, ends[i]))
            paint_half_link(sheet, ends[i], side, entry);
    }
}

static void paint_border(const void *context, const char *a, const char *b, const json_t *entry)
{
    const struct sheet *sheet = context;
    struct hex hex = hex_of(sheet, a);
    enum hex_side side = hex_side_between(sheet->shift, hex, hex_of(sheet, b));
    if (side == HEX_SIDES || !(is_shown(sheet, hex) || is_shown(sheet, hex_of(sheet, b))))
        return;
    struct spot spot = spot_of(sheet, hex);
    if (side != HEX_N && side != HEX_S) {
        int across = side == HEX_NE || side == HEX_SE ? HEX_FACE : -1;
        cell_stamp(cell_of(sheet, spot, across, !is_northern(side)), entry);
        return;
    }
    for (int across = 0; across < HEX_FACE; across++) {
        struct cell *cell = cell_of(sheet, spot, across, side == HEX_N ? -1 : 1);
        if (!cell->is_taken) /* by a link that crosses it */
            cell_stamp(cell, entry);
    }
}

static void write_low(const struct sheet *sheet, struct spot spot, int across,
                      const struct cell *sign)
{
    struct cell *cell = cell_of(sheet, spot, across, 1);
    sign_write(cell, sign);
    cell->look.underline = true;
}

/* Without colour, a stretch of held ground is shown by its outermost hexes. */
static bool is_frontier(const struct sheet *sheet, const char *place)
{
    const char *holder = scene_control(sheet->scene, place);
    for (size_t i = 0; *holder && i < json_array_size(sheet->places); i++) {
        const char *other = item_text(sheet->places, i);
        if (strcmp(scene_control(sheet->scene, other), holder) != 0 &&
            hex_distance(sheet->shift, hex_of(sheet, place), hex_of(sheet, other)) == 1)
            return true;
    }
    return false;
}

/* What colour would have said, if there is none; else 0. */
static int tint_sign(const struct sheet *sheet, const char *place)
{
    const struct scene *scene = sheet->scene;
    if (screen_has_colour())
        return 0;
    if (field_is(sheet->regions, place, scene->audience))
        return REGION_SIGN;
    return is_frontier(sheet, place) ? scene_side_initial(scene, scene_control(scene, place)) : 0;
}

static void paint_signs(const struct sheet *sheet, const char *place, struct spot spot)
{
    struct signs ground = ground_signs(sheet->scene, place);
    struct signs marks = ground_marks(sheet->scene, place);
    struct signs first = { 0 };
    int right = HEX_FACE;
    signs_add(&first, list_has_text(sheet->offered, place) ? OFFERED_SIGN : 0, BLACK);
    signs_add(&marks, marks.count ? 0 : tint_sign(sheet, place), BLACK);
    if (first.count)
        write_low(sheet, spot, --right, first.cells);
    for (int i = 0; i < marks.count && right > MIDDLE; i++)
        write_low(sheet, spot, --right, &marks.cells[i]);
    for (int i = 0; i < ground.count && i < right && i <= MIDDLE; i++)
        write_low(sheet, spot, i, &ground.cells[i]);
}

/* Long ids would crowd the map, so only every fourth hex has one. */
static void paint_name(const struct sheet *sheet, const char *place, struct spot spot)
{
    const char *name = field_text(scene_place(sheet->scene, place), "name");
    struct hex hex = hex_of(sheet, place);
    struct cell *middle = cell_of(sheet, spot, MIDDLE, 0);
    int width = screen_text_width(place);
    bool is_blank = !middle->glyph[0];
    if (*name)
        picture_write(&sheet->picture, spot.x, spot.y, HEX_FACE, name,
                      (struct look){ .ink = BLACK });
    else if (is_blank && width <= HEX_FACE &&
             (width <= SHORT_ID || hex.row % 2 + hex.column % 2 == 0))
        picture_write(&sheet->picture, spot.x + (HEX_FACE - width) / 2, spot.y, HEX_FACE, place,
                      (struct look){ .ink = middle->look.ink, .faint = !screen_has_colour() });
}

/* Where both sides share a hex, the second has its lower line. */
static void paint_contents(const struct sheet *sheet, const char *place, struct spot spot)
{
    const json_t *stacks = json_object_get(sheet->stacks, place);
    paint_signs(sheet, place, spot);
    if (!stacks)
        paint_name(sheet, place, spot);
    for (size_t i = 0; i < json_array_size(stacks) && i < HEX_LINES; i++) {
        char text[STACK_TEXT_SIZE];
        stack_text(sheet->scene, json_array_get(stacks, i), HEX_FACE, text);
        int indent = (HEX_FACE - screen_text_width(text)) / 2;
        picture_write(&sheet->picture, spot.x + indent, spot.y + (int)i, HEX_FACE, text,
                      stack_look(sheet->scene, json_array_get(stacks, i)));
    }
}

static void paint_each(const struct sheet *sheet,
                       void (*paint)(const struct sheet *, const char *, struct spot))
{
    for (size_t i = 0; i < json_array_size(sheet->places); i++) {
        const char *place = item_text(sheet->places, i);
        paint(sheet, place, spot_of(sheet, hex_of(sheet, place)));
    }
}

static const json_t *labels(const struct scene *scene, const char *axis)
{
    return json_object_get(json_object_get(scene->board, "geometry"), axis);
}

static int margin_of(const struct scene *scene)
{
    const json_t *rows = labels(scene, "row_labels");
    int widest = 0;
    for (size_t i = 0; i < json_array_size(rows); i++)
        if (screen_text_width(item_text(rows, i)) > widest)
            widest = screen_text_width(item_text(rows, i));
    return widest + 1;
}

int hexes_columns(const struct scene *scene)
{
    return (screen_columns() - margin_of(scene) - 1) / HEX_PITCH;
}

static void print_column_labels(const struct sheet *sheet, int margin)
{
    for (int i = 0; i < sheet->frame.columns; i++) {
        const char *label =
            item_text(labels(sheet->scene, "column_labels"), (size_t)(sheet->frame.left + i - 1));
        screen_pad_to(margin + 1 + i * HEX_PITCH + (HEX_FACE - screen_text_width(label)) / 2);
        screen_put(FAINT, label);
    }
    screen_end_line();
}

/* Adds [place, stack] for each stack on this line that its hex could not spell out. */
static void gather_notes(const struct sheet *sheet, int y, json_t *notes)
{
    for (size_t i = 0; i < json_array_size(sheet->places); i++) {
        const char *place = item_text(sheet->places, i);
        int down = y - spot_of(sheet, hex_of(sheet, place)).y;
        json_t *stack =
            down >= 0 ? json_array_get(json_object_get(sheet->stacks, place), (size_t)down) : NULL;
        char text[STACK_TEXT_SIZE];
        if (stack && !stack_text(sheet->scene, stack, HEX_FACE, text))
            json_array_append_new(notes, json_pack("[s, O]", place, stack));
    }
}

/* In the right margin, one to a line; the others wait for the lines below. */
static void print_note(const struct sheet *sheet, json_t *notes, int room)
{
    json_t *note = list_take_first(notes);
    const json_t *stack = json_array_get(note, 1);
    room -= screen_text_width(item_text(note, 0)) + 2;
    if (stack && room >= NARROWEST_NOTE) {
        char text[STACK_TEXT_SIZE];
        stack_text(sheet->scene, stack, room, text);
        screen_put(PLAIN, " ");
        screen_put(FAINT, item_text(note, 0));
        screen_put(PLAIN, " ");
        screen_put(stack_look(sheet->scene, stack), text);
    }
    json_decref(note);
}

/* A row's label stands on the line that its high and low hexes share. */
static void print_lines(const struct sheet *sheet, int margin)
{
    json_t *notes = json_array();
    for (int y = 0; y < sheet->picture.height; y++) {
        int row = sheet->frame.top + y / HEX_LINES - 1;
        if (y && y % HEX_LINES == 0)
            screen_put(FAINT, item_text(labels(sheet->scene, "row_labels"), (size_t)(row - 1)));
        screen_pad_to(margin);
        picture_put_line(&sheet->picture, y);
        gather_notes(sheet, y, notes);
        print_note(sheet, notes, screen_columns() - margin - sheet->picture.width);
        screen_end_line();
    }
    json_decref(notes);
}

void hexes_print(const struct scene *scene, struct map_frame frame, const json_t *offered)
{
    bool odd = field_is(json_object_get(scene->board, "geometry"), "lower", "odd");
    struct sheet sheet = {
        scene,
        frame,
        odd ? ODD_COLUMNS_LOWER : EVEN_COLUMNS_LOWER,
        picture_new(frame.columns * HEX_PITCH + 1, frame.rows * HEX_LINES + 2),
        offered,
        stacks_gather(scene),
        ground_regions(scene),
        frame_places(scene, frame),
    };
    paint_each(&sheet, paint_outline);
    ground_each_link(scene, paint_link, &sheet);
    ground_each_border(scene, paint_border, &sheet);
    paint_each(&sheet, paint_contents);

    int margin = margin_of(scene);
    print_column_labels(&sheet, margin);
    print_lines(&sheet, margin);
    print_column_labels(&sheet, margin);
    free(sheet.picture.cells);
    json_decref(sheet.stacks);
    json_decref(sheet.regions);
    json_decref(sheet.places);
}
