#include "client-cli/draw/outline.h"

#include "common/base.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* How far beyond an edge to look for its neighbour, as a share of the area's size. Corners are
 * rounded, so two outlines need not meet exactly. */
#define PROBE_SHARE 0.02

struct point point_read(const json_t *pair)
{
    return (struct point){ json_number_value(json_array_get(pair, 0)),
                           json_number_value(json_array_get(pair, 1)) };
}

struct box box_union(struct box a, struct box b)
{
    return (struct box){ { fmin(a.least.x, b.least.x), fmin(a.least.y, b.least.y) },
                         { fmax(a.most.x, b.most.x), fmax(a.most.y, b.most.y) } };
}

struct point box_size(struct box box)
{
    return (struct point){ box.most.x - box.least.x, box.most.y - box.least.y };
}

struct point point_between(struct point a, struct point b)
{
    return (struct point){ (a.x + b.x) / 2, (a.y + b.y) / 2 };
}

static struct outline read_outline(const char *id, const json_t *place)
{
    const json_t *corners = json_object_get(place, "outline");
    struct outline outline = { id, point_read(json_object_get(place, "centre")),
                               .count = json_array_size(corners) };
    outline.box = (struct box){ outline.centre, outline.centre };
    outline.corners = must_alloc(outline.count, sizeof *outline.corners);
    for (size_t i = 0; i < outline.count; i++) {
        struct point corner = outline.corners[i] = point_read(json_array_get(corners, i));
        outline.box = box_union(outline.box, (struct box){ corner, corner });
    }
    return outline;
}

struct outlines outlines_read(json_t *board)
{
    json_t *places = json_object_get(board, "places");
    struct outlines all = { must_alloc(json_object_size(places), sizeof *all.items) };
    const char *id = NULL;
    json_t *place = NULL;
    json_object_foreach (places, id, place) {
        if (json_array_size(json_object_get(place, "outline")) < 3)
            continue;
        struct outline outline = read_outline(id, place);
        all.box = all.count ? box_union(all.box, outline.box) : outline.box;
        all.items[all.count++] = outline;
    }
    return all;
}

void outlines_free(struct outlines outlines)
{
    for (size_t i = 0; i < outlines.count; i++)
        free(outlines.items[i].corners);
    free(outlines.items);
}

const struct outline *outline_named(const struct outlines *outlines, const char *place)
{
    for (size_t i = 0; place && i < outlines->count; i++)
        if (strcmp(outlines->items[i].place, place) == 0)
            return &outlines->items[i];
    return NULL;
}

struct point outline_next(const struct outline *outline, size_t i)
{
    return outline->corners[(i + 1) % outline->count];
}

/* A ray from a point inside crosses the outline an odd number of times. */
static bool holds(const struct outline *outline, struct point point)
{
    bool inside = false;
    if (point.x < outline->box.least.x || point.x > outline->box.most.x ||
        point.y < outline->box.least.y || point.y > outline->box.most.y)
        return false;
    for (size_t i = 0; i < outline->count; i++) {
        struct point a = outline->corners[i];
        struct point b = outline_next(outline, i);
        if ((a.y > point.y) != (b.y > point.y) &&
            point.x < a.x + (point.y - a.y) * (b.x - a.x) / (b.y - a.y))
            inside = !inside;
    }
    return inside;
}

const struct outline *outline_at(const struct outlines *outlines, struct point point)
{
    for (size_t i = 0; i < outlines->count; i++)
        if (holds(&outlines->items[i], point))
            return &outlines->items[i];
    return NULL;
}

bool outline_edge_meets(const struct outline *outline, size_t i, const struct outline *other)
{
    struct point a = outline->corners[i];
    struct point b = outline_next(outline, i);
    struct point middle = point_between(a, b);
    struct point size = box_size(outline->box);
    double length = hypot(b.x - a.x, b.y - a.y);
    if (length <= 0)
        return false;
    double reach = PROBE_SHARE * fmax(size.x, size.y) / length;
    struct point aside = { (a.y - b.y) * reach, (b.x - a.x) * reach };
    return holds(other, (struct point){ middle.x + aside.x, middle.y + aside.y }) ||
           holds(other, (struct point){ middle.x - aside.x, middle.y - aside.y });
}
