#include "client-cli/draw/projection.h"

#include "client-cli/draw/areas.h"
#include "client-cli/draw/canvas.h"
#include "client-cli/draw/hexes.h"
#include "client-cli/draw/overview.h"

#include <math.h>
#include <string.h>

enum {
    ROOMY_LINES = 40, /* a window with so many gives a square two */
    LARGEST_EXTENT = 20000,
};

#define CLOSER 1.25 /* than the line interface, which cannot scroll, ever goes */

static struct extent pitch_for(const struct atlas *atlas, enum zoom zoom, struct extent room)
{
    if (atlas->shape == BOARD_OF_HEXES)
        return zoom == ZOOM_CLOSE ? CLOSE_HEXES : SMALL_HEXES;
    if (zoom == ZOOM_CLOSE)
        return CLOSE_SQUARES;
    bool is_roomy = room.height >= ROOMY_LINES || room.height >= 2 * atlas->bounds.rows;
    return is_roomy ? ROOMY_SQUARES : COMPACT_SQUARES;
}

static void project_grid(struct projection *projection, struct extent room)
{
    const struct atlas *atlas = projection->atlas;
    struct map_frame bounds = atlas->bounds;
    bool hexes = atlas->shape == BOARD_OF_HEXES;
    bool overview = projection->zoom == ZOOM_OVERVIEW;
    projection->pitch = pitch_for(atlas, projection->zoom, room);
    const struct sheet all = { .atlas = atlas, .frame = bounds, .pitch = projection->pitch };
    projection->whole =
        overview ? overview_extent(atlas, room) : (hexes ? hexes_extent : canvas_extent)(&all);
    for (int i = 0; i < bounds.rows * bounds.columns; i++) {
        struct grid_point point = { bounds.top + i / bounds.columns,
                                    bounds.left + i % bounds.columns };
        struct rect rect = overview ? overview_cell(atlas, projection->whole, point)
                                    : (hexes ? hexes_face : canvas_face)(&all, point);
        if (atlas_at(atlas, point))
            projection->sites[projection->count++] =
                (struct site){ atlas_at(atlas, point), rect, point };
    }
}

static struct point area_scale(const struct atlas *atlas, enum zoom zoom, struct extent room)
{
    struct point fitting = areas_scale_for(atlas, atlas->outlines.box, room);
    if (zoom == ZOOM_OVERVIEW)
        return fitting;
    if (zoom == ZOOM_CLOSE)
        return (struct point){ CLOSER * CLOSE_AREAS.x / atlas->unit,
                               CLOSER * CLOSE_AREAS.y / atlas->unit };
    return (struct point){ fmax(fitting.x, LEGIBLE_AREAS.x / atlas->unit),
                           fmax(fitting.y, LEGIBLE_AREAS.y / atlas->unit) };
}

static int cells_within(double cells, int most)
{
    return (int)fmax(fmin(cells, most - 1), 0);
}

static void project_areas(struct projection *projection, struct extent room)
{
    const struct atlas *atlas = projection->atlas;
    struct area_window window = projection->window =
        areas_window(atlas, atlas->outlines.box.least, area_scale(atlas, projection->zoom, room),
                     (struct extent){ LARGEST_EXTENT, LARGEST_EXTENT });
    projection->whole = (struct extent){ window.width, window.height };
    int width = 1 + cells_within(atlas->unit * window.scale.x * 0.8, window.width);
    int height = 1 + cells_within(atlas->unit * window.scale.y * 0.8, window.height);
    for (size_t i = 0; i < atlas->outlines.count; i++) {
        const struct outline *outline = &atlas->outlines.items[i];
        double x = (outline->centre.x - window.origin.x) * window.scale.x - (width - 1) / 2.0;
        double y = (outline->centre.y - window.origin.y) * window.scale.y - (height - 1) / 2.0;
        projection->sites[projection->count++] = (struct site){
            outline->place,
            { cells_within(x, window.width - width + 1),
              cells_within(y, window.height - height + 1), width, height },
        };
    }
}

struct projection projection_make(const struct atlas *atlas, enum zoom zoom, struct extent room)
{
    size_t places = json_object_size(json_object_get(atlas->board, "places"));
    struct projection projection = { atlas, zoom, .whole = { 1, 1 },
                                     .sites = must_alloc(places, sizeof(struct site)) };
    if (atlas->shape == BOARD_OF_AREAS)
        project_areas(&projection, room);
    else if (atlas->shape != BOARD_UNDRAWABLE)
        project_grid(&projection, room);
    return projection;
}

const struct site *projection_find(const struct projection *projection, const char *place)
{
    for (size_t i = 0; place && i < projection->count; i++)
        if (strcmp(projection->sites[i].place, place) == 0)
            return &projection->sites[i];
    return NULL;
}

long site_distance(const struct site *site, int x, int y)
{
    long across = 2L * (x - site->rect.x) + 1 - site->rect.width;
    long down = 2 * (2L * (y - site->rect.y) + 1 - site->rect.height);
    return across * across + down * down;
}

/* A cell between faces, such as a gutter, belongs to the nearest. */
static const char *grid_place_at(const struct projection *projection, int x, int y)
{
    const struct site *nearest = NULL;
    for (size_t i = 0; i < projection->count; i++) {
        const struct site *site = &projection->sites[i];
        struct rect rect = site->rect;
        if (rect_holds(rect, x, y))
            return site->place;
        bool is_beside = rect_holds(
            (struct rect){ rect.x - 1, rect.y, rect.width + 2, projection->pitch.height }, x, y);
        if (is_beside && (!nearest || site_distance(site, x, y) < site_distance(nearest, x, y)))
            nearest = site;
    }
    return nearest && projection->zoom != ZOOM_OVERVIEW ? nearest->place : NULL;
}

const char *projection_place_at(const struct projection *projection, int x, int y)
{
    const struct area_window *window = &projection->window;
    if (projection->atlas->shape != BOARD_OF_AREAS)
        return grid_place_at(projection, x, y);
    const struct outline *outline =
        outline_at(&projection->atlas->outlines,
                   (struct point){ window->origin.x + (x + 0.5) / window->scale.x,
                                   window->origin.y + (y + 0.5) / window->scale.y });
    return outline ? outline->place : NULL;
}

/* The frame has a place to spare on every side, so that none at the edge is half drawn. */
static struct rect paint_grid(const struct projection *projection, struct sheet *sheet,
                              struct rect part)
{
    struct extent pitch = sheet->pitch = projection->pitch;
    int left = part.x / pitch.width - 1;
    int top = part.y / pitch.height - 2;
    sheet->frame =
        (struct map_frame){ sheet->atlas->bounds.top + top, sheet->atlas->bounds.left + left,
                            part.height / pitch.height + 4, part.width / pitch.width + 3 };
    (sheet->atlas->shape == BOARD_OF_HEXES ? hexes_paint : canvas_paint)(sheet);
    return (struct rect){ left * pitch.width, top * pitch.height, sheet->picture.width,
                          sheet->picture.height };
}

struct rect projection_paint(const struct projection *projection, struct sheet *sheet,
                             struct rect part)
{
    struct area_window window = projection->window;
    if (projection->atlas->shape == BOARD_OF_AREAS) {
        window.origin.x += part.x / window.scale.x;
        window.origin.y += part.y / window.scale.y;
        window.width = part.width;
        window.height = part.height;
        areas_paint(sheet, window);
        return part;
    }
    if (projection->zoom != ZOOM_OVERVIEW)
        return paint_grid(projection, sheet, part);
    overview_paint(sheet, projection->whole);
    return (struct rect){ 0, 0, projection->whole.width, projection->whole.height };
}
