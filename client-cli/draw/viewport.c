#include "client-cli/draw/viewport.h"

#include "client-cli/draw/chain.h"
#include "client-cli/draw/legend.h"
#include "client-cli/draw/rulers.h"
#include "client-cli/fields.h"

#include <math.h>
#include <stdlib.h>

enum {
    NARROWEST_RULED = 24,
    LOWEST_RULED = 7,
    OWN_WEIGHT = 3,
    OFFICER_WEIGHT = 20,
    NAMED_WEIGHT = 1000
};

struct viewport {
    struct atlas atlas;
    struct projection projection;
    struct extent size;
    bool is_zoom_set;
    struct point middle; /* as a share of the whole board each way, which no zoom changes */
    struct picture picture;
    json_t *labels;           /* of the last sheet */
    struct rect sheet_placed; /* in the picture */
};

static int clamped(int value, int least, int most)
{
    return value > most ? most : value < least ? least : value;
}

/* What the rulers take, at the left and the top. */
static struct extent rulers_of(const struct viewport *viewport)
{
    bool is_ruled = viewport->atlas.bounds.rows && viewport->size.width >= NARROWEST_RULED &&
                    viewport->size.height >= LOWEST_RULED;
    return is_ruled ? (struct extent){ atlas_margin(&viewport->atlas), 1 } : (struct extent){ 0 };
}

static struct extent room_of(const struct viewport *viewport)
{
    struct extent rulers = rulers_of(viewport);
    return (struct extent){ viewport->size.width - rulers.width,
                            viewport->size.height - rulers.height };
}

/* The part of the whole board that is in sight. */
static struct rect sight_of(const struct viewport *viewport)
{
    struct extent whole = viewport->projection.whole;
    struct extent room = room_of(viewport);
    int width = clamped(room.width, 0, whole.width);
    int height = clamped(room.height, 0, whole.height);
    int x = (int)lround(viewport->middle.x * whole.width - width / 2.0);
    int y = (int)lround(viewport->middle.y * whole.height - height / 2.0);
    return (struct rect){ clamped(x, 0, whole.width - width), clamped(y, 0, whole.height - height),
                          width, height };
}

/* Where that lies in the picture: in the middle, if there is room to spare. */
static struct rect pane_of(const struct viewport *viewport)
{
    struct extent rulers = rulers_of(viewport);
    struct extent room = room_of(viewport);
    struct rect sight = sight_of(viewport);
    return (struct rect){ rulers.width + (room.width - sight.width) / 2,
                          rulers.height + (room.height - sight.height) / 2, sight.width,
                          sight.height };
}

static void look_at(struct viewport *viewport, struct rect rect)
{
    struct extent whole = viewport->projection.whole;
    viewport->middle = (struct point){ (rect.x + rect.width / 2.0) / whole.width,
                                       (rect.y + rect.height / 2.0) / whole.height };
}

static void project(struct viewport *viewport, enum zoom zoom)
{
    free(viewport->projection.sites);
    viewport->projection = projection_make(&viewport->atlas, zoom, room_of(viewport));
}

struct viewport *viewport_new(json_t *board)
{
    struct viewport *viewport = must_alloc(1, sizeof *viewport);
    viewport->atlas = atlas_read(json_incref(board));
    viewport->middle = (struct point){ 0.5, 0.5 };
    project(viewport, ZOOM_NORMAL);
    return viewport;
}

void viewport_free(struct viewport *viewport)
{
    if (!viewport)
        return;
    json_decref(viewport->atlas.board);
    json_decref(viewport->labels);
    atlas_free(viewport->atlas);
    free(viewport->projection.sites);
    free(viewport->picture.cells);
    free(viewport);
}

void viewport_change_board(struct viewport *viewport, json_t *board)
{
    if (board == viewport->atlas.board)
        return;
    json_decref(viewport->atlas.board);
    atlas_free(viewport->atlas);
    viewport->atlas = atlas_read(json_incref(board));
    project(viewport, viewport->projection.zoom);
}

void viewport_resize(struct viewport *viewport, int width, int height)
{
    struct extent size = { width > 0 ? width : 0, height > 0 ? height : 0 };
    if (size.width == viewport->size.width && size.height == viewport->size.height)
        return;
    viewport->size = size;
    project(viewport, viewport->is_zoom_set ? viewport->projection.zoom : ZOOM_CLOSE);
    struct extent whole = viewport->projection.whole;
    struct extent room = room_of(viewport);
    if (!viewport->is_zoom_set && (whole.width > room.width || whole.height > room.height))
        project(viewport, ZOOM_NORMAL);
}

void viewport_set_zoom(struct viewport *viewport, enum zoom zoom)
{
    viewport->is_zoom_set = true;
    project(viewport, zoom);
}

enum zoom viewport_zoom(const struct viewport *viewport)
{
    return viewport->projection.zoom;
}

void viewport_scroll(struct viewport *viewport, int across, int down)
{
    struct extent whole = viewport->projection.whole;
    struct rect sight = sight_of(viewport);
    sight.x += clamped(across, -sight.x, whole.width - sight.width - sight.x);
    sight.y += clamped(down, -sight.y, whole.height - sight.height - sight.y);
    look_at(viewport, sight);
}

/* How far to scroll along one axis. The margin is about a place, as far as there is room. */
static int way_to(int start, int length, int sight_start, int sight_length)
{
    int margin = clamped(length + 1, -length, (sight_length - length) / 2);
    int before = start - margin - sight_start;
    int beyond = start + length + margin - sight_start - sight_length;
    return before < 0 ? before : beyond > 0 ? beyond : 0;
}

void viewport_reveal(struct viewport *viewport, const char *place)
{
    const struct site *site = projection_find(&viewport->projection, place);
    struct rect sight = sight_of(viewport);
    if (site && viewport->projection.zoom == ZOOM_OVERVIEW)
        look_at(viewport, site->rect); /* where a closer zoom will then begin */
    else if (site)
        viewport_scroll(viewport, way_to(site->rect.x, site->rect.width, sight.x, sight.width),
                        way_to(site->rect.y, site->rect.height, sight.y, sight.height));
}

static bool is_in_sight(const struct site *site, struct rect sight)
{
    return rect_holds(sight, site->rect.x + site->rect.width / 2,
                      site->rect.y + (site->rect.height - 1) / 2);
}

bool viewport_shows(const struct viewport *viewport, const char *place)
{
    const struct site *site = projection_find(&viewport->projection, place);
    return site && is_in_sight(site, sight_of(viewport));
}

struct weighted_site {
    const struct site *site;
    json_int_t weight;
};

static void add_weight(json_t *weights, const char *place, json_int_t weight)
{
    if (weight > field_number(weights, place))
        json_object_set_new(weights, place, json_integer(weight));
}

/* By place, how much it matters. Returns a new ref. */
static json_t *weigh_places(const struct scene *scene, const json_t *places, bool with_pieces)
{
    json_t *weights = json_object();
    for (size_t i = 0; i < json_array_size(places); i++)
        add_weight(weights, item_text(places, i), NAMED_WEIGHT);
    if (!with_pieces)
        return weights;
    int own_weight = chain_is_shared(scene) ? OFFICER_WEIGHT : OWN_WEIGHT;
    const char *id = NULL;
    json_t *entry = NULL;
    json_object_foreach (json_object_get(scene->view, "pieces"), id, entry)
        add_weight(weights, scene_whereabouts(entry), chain_is_own(scene, entry) ? own_weight : 1);
    json_t *regions = ground_regions(scene);
    json_object_foreach (regions, id, entry)
        add_weight(weights, id, field_is(regions, id, scene->audience) ? 2 : 0);
    json_decref(regions);
    return weights;
}

static struct rect rect_union(struct rect a, struct rect b)
{
    int x = a.x < b.x ? a.x : b.x;
    int y = a.y < b.y ? a.y : b.y;
    int right = a.x + a.width > b.x + b.width ? a.x + a.width : b.x + b.width;
    int bottom = a.y + a.height > b.y + b.height ? a.y + a.height : b.y + b.height;
    return (struct rect){ x, y, right - x, bottom - y };
}

/* Looks at `rect`, and then at the middle of the sites that this brings into sight. Returns their
 * weight. */
static json_int_t try_sight(struct viewport *viewport, struct rect rect,
                            const struct weighted_site *sites, size_t count)
{
    json_int_t weight = 0;
    look_at(viewport, rect);
    struct rect sight = sight_of(viewport);
    for (size_t i = 0; i < count; i++) {
        if (!is_in_sight(sites[i].site, sight))
            continue;
        rect = weight ? rect_union(rect, sites[i].site->rect) : sites[i].site->rect;
        weight += sites[i].weight;
    }
    look_at(viewport, rect);
    return weight;
}

static void look_at_most(struct viewport *viewport, const struct weighted_site *sites, size_t count)
{
    struct rect best = sites[0].site->rect;
    for (size_t i = 1; i < count; i++)
        best = rect_union(best, sites[i].site->rect);
    json_int_t most = try_sight(viewport, best, sites, count);
    for (size_t i = 0; i < count; i++) {
        json_int_t weight = try_sight(viewport, sites[i].site->rect, sites, count);
        if (weight > most) {
            most = weight;
            best = sites[i].site->rect;
        }
    }
    try_sight(viewport, best, sites, count);
}

static long distance_from_middle(const struct site *site, struct rect sight)
{
    return site_distance(site, sight.x + sight.width / 2, sight.y + sight.height / 2);
}

static const char *middle_place(const struct viewport *viewport)
{
    const struct site *best = NULL;
    struct rect sight = sight_of(viewport);
    for (size_t i = 0; i < viewport->projection.count; i++) {
        const struct site *site = &viewport->projection.sites[i];
        if (!best || distance_from_middle(site, sight) < distance_from_middle(best, sight))
            best = site;
    }
    return best ? best->place : NULL;
}

/* Of those in sight, the weightiest, and of them the nearest to the middle. */
static const char *foremost_place(const struct viewport *viewport,
                                  const struct weighted_site *sites, size_t count)
{
    struct rect sight = sight_of(viewport);
    struct weighted_site best = { sites[0].site };
    for (size_t i = 0; i < count; i++) {
        bool is_nearer =
            distance_from_middle(sites[i].site, sight) < distance_from_middle(best.site, sight);
        if (is_in_sight(sites[i].site, sight) && sites[i].weight + is_nearer > best.weight)
            best = sites[i];
    }
    return best.site->place;
}

/* Steals the weights. */
static const char *look_at_weightiest(struct viewport *viewport, json_t *weights)
{
    const struct projection *projection = &viewport->projection;
    struct weighted_site *sites = must_alloc(projection->count, sizeof *sites);
    size_t count = 0;
    for (size_t i = 0; i < projection->count; i++) {
        sites[count] = (struct weighted_site){ &projection->sites[i],
                                               field_number(weights, projection->sites[i].place) };
        count += sites[count].weight > 0;
    }
    if (count)
        look_at_most(viewport, sites, count);
    const char *place = count ? foremost_place(viewport, sites, count) : middle_place(viewport);
    free(sites);
    json_decref(weights);
    return place;
}

const char *viewport_centre(struct viewport *viewport, const struct scene *scene,
                            const json_t *places)
{
    return look_at_weightiest(viewport, weigh_places(scene, places, !json_array_size(places)));
}

const char *viewport_survey(struct viewport *viewport, const struct scene *scene,
                            const json_t *places)
{
    return look_at_weightiest(viewport, weigh_places(scene, places, true));
}

static struct point step_position(const struct viewport *viewport, const struct site *site)
{
    const struct atlas *atlas = &viewport->atlas;
    return atlas->shape == BOARD_OF_AREAS
               ? atlas->outlines.items[site - viewport->projection.sites].centre
               : (struct point){ site->point.column, site->point.row };
}

/* A grid keeps to its row or column as long as that goes on. */
const char *viewport_step(const struct viewport *viewport, const char *place, enum heading heading)
{
    static const struct point ways[] = { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } };
    const struct site *from = projection_find(&viewport->projection, place);
    if (!from)
        return middle_place(viewport);
    double straying = viewport->atlas.shape == BOARD_OF_AREAS ? 1.5 : 1000;
    struct point way = ways[heading];
    struct point start = step_position(viewport, from);
    const struct site *best = from;
    double least = INFINITY;
    for (size_t i = 0; i < viewport->projection.count; i++) {
        struct point end = step_position(viewport, &viewport->projection.sites[i]);
        double ahead = (end.x - start.x) * way.x + (end.y - start.y) * way.y;
        double aside = fabs((end.x - start.x) * way.y - (end.y - start.y) * way.x);
        if (ahead > 0 && aside <= 2 * ahead && ahead + straying * aside < least) {
            best = &viewport->projection.sites[i];
            least = ahead + straying * aside;
        }
    }
    return best->place;
}

const struct picture *viewport_paint(struct viewport *viewport, const struct scene *scene,
                                     const struct overlays *overlays)
{
    free(viewport->picture.cells);
    viewport->picture = picture_new(viewport->size.width, viewport->size.height);
    if (viewport->atlas.shape == BOARD_UNDRAWABLE) {
        picture_write(&viewport->picture, 0, 0, viewport->size.width,
                      "This client cannot draw this board.", FAINT);
        return &viewport->picture;
    }
    struct rect sight = sight_of(viewport);
    struct rect pane = pane_of(viewport);
    struct sheet sheet = sheet_begin(scene, &viewport->atlas, overlays);
    struct rect painted = projection_paint(&viewport->projection, &sheet, sight);
    for (int y = 0; y < pane.height; y++)
        for (int x = 0; x < pane.width; x++)
            *picture_at(&viewport->picture, pane.x + x, pane.y + y) =
                *picture_at(&sheet.picture, sight.x - painted.x + x, sight.y - painted.y + y);
    viewport->sheet_placed =
        (struct rect){ pane.x + painted.x - sight.x, pane.y + painted.y - sight.y };
    json_decref(viewport->labels);
    viewport->labels = json_incref(sheet.labels);
    sheet_free(sheet);
    if (rulers_of(viewport).height)
        rulers_paint(&viewport->picture, &viewport->projection, sight, pane, overlays->cursor);
    picture_finish(&viewport->picture);
    return &viewport->picture;
}

/* The last that was written there. */
static const json_t *piece_under(const struct viewport *viewport, int x, int y)
{
    for (size_t i = json_array_size(viewport->labels); i--;) {
        const json_t *label = json_array_get(viewport->labels, i);
        struct rect rect = { viewport->sheet_placed.x + (int)field_number(label, "x"),
                             viewport->sheet_placed.y + (int)field_number(label, "y"),
                             (int)field_number(label, "width"), 1 };
        if (rect_holds(rect, x, y) && rect_holds(pane_of(viewport), x, y))
            return json_object_get(label, "piece");
    }
    return NULL;
}

const char *viewport_place_at(const struct viewport *viewport, int x, int y)
{
    struct rect sight = sight_of(viewport);
    struct rect pane = pane_of(viewport);
    const struct site *occupied =
        projection_find(&viewport->projection, scene_whereabouts(piece_under(viewport, x, y)));
    if (occupied || !rect_holds(pane, x, y))
        return occupied ? occupied->place : NULL;
    return projection_place_at(&viewport->projection, x - pane.x + sight.x, y - pane.y + sight.y);
}

const char *viewport_piece_at(const struct viewport *viewport, int x, int y)
{
    return json_string_value(json_object_get(piece_under(viewport, x, y), "id"));
}

struct picture viewport_legend(const struct viewport *viewport, const struct scene *scene,
                               int width)
{
    bool is_survey = viewport->projection.zoom == ZOOM_OVERVIEW;
    struct picture legend =
        legend_paint(scene, width, is_survey ? LEGEND_OF_OVERVIEW : LEGEND_OF_VIEWPORT);
    picture_finish(&legend);
    return legend;
}
