#include "client-cli/draw/areas.h"

#include "client-cli/draw/stacks.h"
#include "client-cli/fields.h"
#include "common/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { SHORTEST_NAME = 4, MOST_TEXT_LINES = 4, WIDE_ENOUGH = 16 };

/* In characters across for each line down: steeper than the first is '|', and flatter than the
 * second is '_'. */
#define UPRIGHT_SLOPE 0.5
#define LEVEL_SLOPE 2.0

struct chart {
    const struct sheet *sheet;
    const struct scene *scene;
    const struct outlines *outlines;
    struct area_window window;
    struct picture picture;
    const struct outline **owners; /* of each cell; NULL where it must not be written on */
};

/* Cells in one line that may be written on. */
struct run {
    int x;
    int y;
    int width;
};

/* However far off a corner is, its cell must be a number that an int can hold. */
static double within_reach(double cells)
{
    return fmax(fmin(cells, INT16_MAX), INT16_MIN);
}

static struct point projected(const struct chart *chart, struct point point)
{
    const struct area_window *window = &chart->window;
    return (struct point){ within_reach((point.x - window->origin.x) * window->scale.x),
                           within_reach((point.y - window->origin.y) * window->scale.y) };
}

static const struct outline **owner_of(const struct chart *chart, int x, int y)
{
    return &chart->owners[picture_at(&chart->picture, x, y) - chart->picture.cells];
}

static void paint_ground(const struct chart *chart)
{
    const struct area_window *window = &chart->window;
    const struct outlines *outlines = chart->outlines;
    colour *papers = must_alloc(outlines->count, sizeof *papers);
    for (size_t i = 0; i < outlines->count; i++)
        papers[i] = sheet_paper(chart->sheet, outlines->items[i].place);
    for (int y = 0; y < window->height; y++) {
        for (int x = 0; x < window->width; x++) {
            struct point point = { window->origin.x + (x + 0.5) / window->scale.x,
                                   window->origin.y + (y + 0.5) / window->scale.y };
            const struct outline *owner = *owner_of(chart, x, y) = outline_at(outlines, point);
            if (owner)
                cell_tint(picture_at(&chart->picture, x, y), papers[owner - outlines->items]);
        }
    }
    free(papers);
}

/* `entry` is a border's, or NULL for a plain line. Text may stand on an underscore. */
static void plot(const struct chart *chart, double x, double y, int symbol, const json_t *entry)
{
    int column = (int)floor(x);
    int line = (int)floor(y);
    struct cell *cell = picture_at(&chart->picture, column, line);
    if (entry || symbol != '_')
        *owner_of(chart, column, line) = NULL;
    if (entry) {
        cell->look.paper = colour_mix(legend_colour(entry, BLACK), WHITE, 45);
        cell_stamp(cell, entry);
    } else if (symbol != '_' || !cell->glyph[0]) {
        cell_set_symbol(cell, symbol);
        cell->look.ink = cell->look.paper ? colour_mix(cell->look.paper, BLACK, 62) : 0;
        cell->look.faint = !screen_has_colour();
    }
}

/* An underscore lies at the foot of its cell, so it goes in the line above the edge. */
static void rule_level(const struct chart *chart, struct point a, struct point b,
                       const json_t *entry)
{
    int last = (int)fmin(round(fmax(a.x, b.x)), chart->window.width);
    for (int column = (int)fmax(round(fmin(a.x, b.x)), 0); column < last; column++) {
        double x = column + 0.5;
        plot(chart, x, a.y + (x - a.x) * (b.y - a.y) / (b.x - a.x) - 0.5, '_', entry);
    }
}

static void rule_edge(const struct chart *chart, const struct outline *outline, size_t i,
                      const json_t *entry)
{
    struct point a = projected(chart, outline->corners[i]);
    struct point b = projected(chart, outline_next(outline, i));
    double across = fabs(b.x - a.x);
    double down = fabs(b.y - a.y);
    int symbol = (b.x > a.x) == (b.y > a.y) ? '\\' : '/';
    if (across < UPRIGHT_SLOPE * down)
        symbol = '|';
    if (across > LEVEL_SLOPE * down)
        rule_level(chart, a, b, entry);
    int last = (int)fmin(round(fmax(a.y, b.y)), chart->window.height);
    for (int line = (int)fmax(round(fmin(a.y, b.y)), 0); line < last; line++) {
        double y = line + 0.5;
        plot(chart, a.x + (y - a.y) * (b.x - a.x) / (b.y - a.y), y, symbol, entry);
    }
}

static bool parts_holders(const struct chart *chart, const struct outline *outline, size_t corner)
{
    const json_t *neighbours =
        json_object_get(scene_place(chart->scene, outline->place), "neighbours");
    for (size_t i = 0; i < json_array_size(neighbours); i++) {
        const struct outline *other = outline_named(chart->outlines, item_text(neighbours, i));
        if (other && outline_edge_meets(outline, corner, other))
            return strcmp(scene_control(chart->scene, outline->place),
                          scene_control(chart->scene, other->place)) != 0;
    }
    return false;
}

static void paint_outline(const struct chart *chart, const struct outline *outline)
{
    for (size_t corner = 0; corner < outline->count; corner++)
        if (!chart->window.bare || parts_holders(chart, outline, corner))
            rule_edge(chart, outline, corner, NULL);
}

static void paint_border(const void *context, const char *a, const char *b, const json_t *entry)
{
    const struct chart *chart = context;
    const struct outline *outline = outline_named(chart->outlines, a);
    const struct outline *other = outline_named(chart->outlines, b);
    for (size_t i = 0; outline && other && i < outline->count; i++)
        if (outline_edge_meets(outline, i, other))
            rule_edge(chart, outline, i, entry);
}

/* Its symbol stands in the middle of the border that it crosses. */
static void paint_link(const void *context, const char *a, const char *b, const json_t *entry)
{
    const struct chart *chart = context;
    const struct outline *outline = outline_named(chart->outlines, a);
    const struct outline *other = outline_named(chart->outlines, b);
    for (size_t i = 0; entry && outline && other && i < outline->count; i++) {
        if (!outline_edge_meets(outline, i, other))
            continue;
        struct point middle =
            projected(chart, point_between(outline->corners[i], outline_next(outline, i)));
        plot(chart, middle.x, middle.y, 0, entry);
        return;
    }
}

static struct run longest_run(const struct chart *chart, const struct outline *outline, int y)
{
    struct run best = { 0, y, 0 };
    int first = (int)fmax(projected(chart, outline->box.least).x, 0);
    int end = (int)fmin(projected(chart, outline->box.most).x + 1, chart->window.width);
    for (int x = first, width = 0; y < chart->window.height && x < end; x++) {
        width = *owner_of(chart, x, y) == outline ? width + 1 : 0;
        if (width > best.width)
            best = (struct run){ x + 1 - width, y, width };
    }
    return best;
}

/* The `wanted` lines in a row that have most room, the first being at least `least` wide. Returns
 * how many of them have any. */
static int find_runs(const struct chart *chart, const struct outline *outline, int wanted,
                     int least, struct run runs[MOST_TEXT_LINES])
{
    double middle = projected(chart, point_between(outline->box.least, outline->box.most)).y;
    double best = -INFINITY;
    int found = 0;
    int last = (int)fmin(projected(chart, outline->box.most).y + 1, chart->window.height);
    for (int top = (int)fmax(projected(chart, outline->box.least).y, 0); top < last; top++) {
        struct run tried[MOST_TEXT_LINES];
        double score = -fabs(top + wanted / 2.0 - middle);
        int count = 0;
        for (; count < wanted; count++) {
            tried[count] = longest_run(chart, outline, top + count);
            if (tried[count].width < (count ? SHORTEST_NAME - 1 : least))
                break;
            score += WIDE_ENOUGH + fmin(tried[count].width, WIDE_ENOUGH);
        }
        if (!count || score <= best)
            continue;
        best = score;
        found = count;
        for (int i = 0; i < wanted; i++)
            runs[i] = i < count ? tried[i] : (struct run){ 0 };
    }
    return found;
}

/* Takes `width` cells from the middle of the run, if it has them. */
static struct run centred(struct run run, int width)
{
    return width >= run.width ? run : (struct run){ run.x + (run.width - width) / 2, run.y, width };
}

static void write_text(const struct chart *chart, struct run *run, const char *text,
                       struct look look)
{
    int written = picture_write(&chart->picture, run->x, run->y, run->width, text, look);
    for (int i = 0; i < written; i++)
        picture_at(&chart->picture, run->x + i, run->y)->is_taken = true;
    run->x += written;
    run->width -= written;
}

static struct signs signs_of(const struct chart *chart, const char *place, bool with_holder)
{
    const char *holder = scene_control(chart->scene, place);
    struct signs signs = { 0 };
    unsigned accents = sheet_accents(chart->sheet, place);
    if (with_holder && *holder && !(accents & ACCENT_LIT && chart->window.terse))
        signs_add(&signs, scene_side_initial(chart->scene, holder), BLACK);
    signs_join(&signs, sheet_marks(chart->sheet, place));
    return signs;
}

static void write_signs(const struct chart *chart, struct run *run, struct signs signs)
{
    for (int i = 0; i < signs.count; i++)
        write_text(chart, run, signs.cells[i].glyph, signs.cells[i].look);
}

/* For a stack whose labels are not shown. */
static void write_pieces(const struct chart *chart, struct run *run, const char *text,
                         const json_t *stack)
{
    const json_t *top = json_array_get(stack, 0);
    sheet_note_label(chart->sheet, (struct rect){ run->x, run->y, screen_text_width(text), 1 },
                     top);
    write_text(chart, run, text,
               accent_piece_look(accents_of_piece(&chart->sheet->accents, top),
                                 stack_look(chart->scene, stack)));
}

/* Cells of the area count for it, and those out of the window or with text against it. */
static int fitness(const struct chart *chart, const struct outline *outline, struct run run)
{
    int score = 0;
    for (int x = run.x; x < run.x + run.width; x++) {
        const struct cell *cell = picture_at(&chart->picture, x, run.y);
        bool is_lost = cell->is_taken || cell == picture_at(&chart->picture, -1, -1);
        score += is_lost ? -WIDE_ENOUGH : *owner_of(chart, x, run.y) == outline;
    }
    return score;
}

/* Beside the title, where they cover least: a count matters more than a line. */
static void write_counts(const struct chart *chart, const struct outline *outline, struct run title)
{
    const json_t *stacks = json_object_get(chart->sheet->stacks, outline->place);
    char texts[2][STACK_TEXT_SIZE] = { "", "" };
    for (size_t i = 0; i < json_array_size(stacks) && i < COUNT(texts); i++)
        stack_count(chart->scene, json_array_get(stacks, i), texts[i]);
    int width = screen_text_width(texts[0]) + screen_text_width(texts[1]);
    int middle = title.x + (title.width - width) / 2;
    const struct run places[] = {
        { middle, title.y + 1, width },     { title.x + title.width, title.y, width },
        { middle - 1, title.y + 1, width }, { middle + 1, title.y + 1, width },
        { middle, title.y - 1, width },     { title.x - width, title.y, width },
    };
    struct run best = places[0];
    for (size_t i = 1; i < COUNT(places); i++)
        if (fitness(chart, outline, places[i]) > fitness(chart, outline, best))
            best = places[i];
    for (size_t i = 0; i < json_array_size(stacks) && i < COUNT(texts); i++)
        write_pieces(chart, &best, texts[i], json_array_get(stacks, i));
}

/* Or two numbers might run together. */
static void keep_clear_of(const struct chart *chart, struct run run)
{
    for (int x = run.x - 1; x <= run.x + run.width; x++)
        *owner_of(chart, x, run.y) = NULL;
}

/* Its number and marks; then, close up, as much of its name as fits. Returns where it stands. */
static struct run write_title(const struct chart *chart, struct run run, const char *place)
{
    const char *name = field_text(scene_place(chart->scene, place), "name");
    struct signs signs = signs_of(chart, place, true);
    if (sheet_accents(chart->sheet, place) & ACCENT_CURSOR && run.x == 0)
        run = (struct run){ 1, run.y, run.width - 1 };
    int width = screen_text_width(place) + signs.count;
    bool named = !chart->window.terse && *name && run.width > width + SHORTEST_NAME;
    run = centred(run, width + (named ? 1 + screen_text_width(name) : 0));
    if (sheet_accents(chart->sheet, place) && run.width < width)
        run.width = width;
    struct run title = run;
    write_text(chart, &run, place, (struct look){ .ink = BLACK, .bold = true });
    write_signs(chart, &run, signs);
    if (named) {
        write_text(chart, &run, " ", PLAIN);
        write_text(chart, &run, name, (struct look){ .ink = BLACK });
    }
    keep_clear_of(chart, title);
    return title;
}

static void write_stack(const struct chart *chart, struct run run, const json_t *stack)
{
    char text[STACK_TEXT_SIZE];
    stack_text(chart->scene, stack, run.width, text);
    run = centred(run, screen_text_width(text));
    sheet_write_stack(chart->sheet, (struct rect){ run.x, run.y, screen_text_width(text), 1 },
                      stack, text);
}

/* False if the area is out of the window. One too small for its number has it all the same. */
static bool find_lines(const struct chart *chart, const struct outline *outline, int wanted,
                       int least, struct run runs[MOST_TEXT_LINES])
{
    struct point centre = projected(chart, outline->centre);
    if (find_runs(chart, outline, wanted, least, runs))
        return true;
    if (centre.x < least || centre.x + least > chart->window.width || centre.y < 0 ||
        centre.y >= chart->window.height)
        return false;
    runs[0] = (struct run){ (int)centre.x - least / 2, (int)centre.y, least };
    return true;
}

struct title {
    struct run run; /* no width if the area is out of the window */
    bool lacks_counts;
};

static struct title paint_contents(const struct chart *chart, const struct outline *outline)
{
    const json_t *stacks = json_object_get(chart->sheet->stacks, outline->place);
    struct signs ground = ground_signs(chart->scene, outline->place);
    int sides = json_array_size(stacks) > 1 ? 2 : (int)json_array_size(stacks);
    bool terse = chart->window.terse;
    struct run runs[MOST_TEXT_LINES] = { 0 };
    int wanted = 1 + (terse ? sides > 0 : sides + (ground.count > 0));
    if (!find_lines(chart, outline, wanted, screen_text_width(outline->place), runs))
        return (struct title){ 0 };
    struct run title = write_title(chart, runs[0], outline->place);
    if (terse || !runs[sides].width)
        return (struct title){ title, .lacks_counts = true };
    for (int i = 0; i < sides; i++)
        write_stack(chart, runs[1 + i], json_array_get(stacks, (size_t)i));
    struct run last = centred(runs[1 + sides], ground.count);
    write_signs(chart, &last, ground);
    return (struct title){ title };
}

/* An area too small for it borrows cells from its neighbours, but none that has text. */
static struct run free_run_near(const struct chart *chart, const struct outline *outline,
                                struct run run)
{
    struct run best = run;
    for (int down = -1; down <= 1; down++) {
        for (int across = -run.width; across <= run.width; across++) {
            struct run tried = { run.x + across, run.y + down, run.width };
            if (fitness(chart, outline, tried) > fitness(chart, outline, best))
                best = tried;
        }
    }
    return best;
}

static struct title write_number(const struct chart *chart, const struct outline *outline)
{
    const json_t *stacks = json_object_get(chart->sheet->stacks, outline->place);
    const json_t *first = json_array_get(stacks, 0);
    const json_t *last = json_array_get(stacks, json_array_size(stacks) - 1);
    char text[STACK_TEXT_SIZE];
    text_format(text, sizeof text, "%.*s%s%s", first != NULL, stack_brackets(chart->scene, first),
                outline->place, first ? stack_brackets(chart->scene, last) + 1 : "");
    struct signs signs = signs_of(chart, outline->place, !first);
    int width = screen_text_width(text) + signs.count;
    struct run runs[MOST_TEXT_LINES] = { 0 };
    if (!find_lines(chart, outline, 1, width, runs))
        return (struct title){ 0 };
    struct run run = free_run_near(chart, outline, centred(runs[0], width));
    keep_clear_of(chart, run);
    struct title title = { run };
    if (first)
        write_pieces(chart, &run, text, first);
    else
        write_text(chart, &run, text, (struct look){ .ink = BLACK });
    write_signs(chart, &run, signs);
    return title;
}

/* Each further pair stands outside the last, but within the window. */
static void flank_title(const struct chart *chart, const char *place, struct run run)
{
    unsigned accents = sheet_accents(chart->sheet, place);
    const enum accent inside_out[] = { ACCENT_BATTLE, ACCENT_PICKED, ACCENT_CURSOR };
    for (size_t i = 0; run.width && i < COUNT(inside_out); i++)
        if (accents & inside_out[i]) {
            int x = run.x > 0 ? run.x : 1;
            int end = (int)fmin(run.x + run.width, chart->window.width - 1);
            sheet_flank(chart->sheet, inside_out[i], x, run.y, end - x);
            run = (struct run){ x - 1, run.y, end - x + 2 };
        }
}

static void paint_all_contents(const struct chart *chart)
{
    const struct outlines *outlines = chart->outlines;
    struct title *titles = must_alloc(outlines->count, sizeof *titles);
    for (size_t i = 0; i < outlines->count; i++)
        titles[i] =
            (chart->window.bare ? write_number : paint_contents)(chart, &outlines->items[i]);
    for (size_t i = 0; i < outlines->count; i++)
        if (titles[i].lacks_counts)
            write_counts(chart, &outlines->items[i], titles[i].run);
    for (size_t i = 0; i < outlines->count; i++)
        flank_title(chart, outlines->items[i].place, titles[i].run);
    free(titles);
}

void areas_paint(struct sheet *sheet, struct area_window window)
{
    size_t cells = (size_t)window.width * (size_t)window.height + 1;
    sheet->picture = picture_new(window.width, window.height);
    struct chart chart = {
        sheet,  sheet->scene,   &sheet->atlas->outlines,
        window, sheet->picture, (const struct outline **)must_alloc(cells, sizeof(void *))
    };
    paint_ground(&chart);
    for (size_t i = 0; i < chart.outlines->count; i++)
        paint_outline(&chart, &chart.outlines->items[i]);
    ground_each_border(sheet->scene, paint_border, &chart);
    ground_each_link(sheet->scene, paint_link, &chart);
    paint_all_contents(&chart);
    free((void *)chart.owners);
}
