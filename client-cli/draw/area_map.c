#include "client-cli/draw/area_map.h"

#include "client-cli/draw/areas.h"
#include "client-cli/draw/stacks.h"
#include "client-cli/fields.h"

#include <math.h>
#include <string.h>

/* The characters and lines that a middling area spans: close up, and at the least for names and
 * labels. */
static const struct point close_up = { 24, 6 };
static const struct point legible = { 17, 4.4 };

#define OUTLINED_LINES 3.2 /* with fewer, outlines leave no room for what is in them */
#define PAN_SHARE 0.6
#define EDGE_INSET 0.49 /* of a cell */

/* The geometric mean, which a few vast areas at the edges do not sway. */
static double middling_size(const struct outlines *outlines)
{
    double sum = 0;
    for (size_t i = 0; i < outlines->count; i++) {
        struct point size = box_size(outlines->items[i].box);
        sum += log(size.x * size.y) / 2;
    }
    return exp(sum / (double)outlines->count);
}

/* False if no place of the focus is on the board. */
static bool box_around(const struct outlines *outlines, const json_t *focus, struct box *box)
{
    bool found = false;
    for (size_t i = 0; i < json_array_size(focus); i++) {
        const struct outline *outline = outline_named(outlines, item_text(focus, i));
        if (outline)
            *box = found ? box_union(*box, outline->box) : outline->box;
        found |= outline != NULL;
    }
    return found;
}

static const char *side_in(const json_t *stacks, const char *place)
{
    return field_text(json_array_get(json_array_get(json_object_get(stacks, place), 0), 0), "side");
}

/* The areas whose pieces have an enemy with them or next to them. Returns a new ref. */
static json_t *front_line(const struct scene *scene)
{
    json_t *front = json_array();
    json_t *stacks = stacks_gather(scene);
    const char *place = NULL;
    json_t *here = NULL;
    json_object_foreach (stacks, place, here) {
        const json_t *neighbours = json_object_get(scene_place(scene, place), "neighbours");
        bool in_contact = json_array_size(here) > 1;
        for (size_t i = 0; i < json_array_size(neighbours); i++) {
            const char *other = side_in(stacks, item_text(neighbours, i));
            in_contact |= *other && strcmp(other, side_in(stacks, place)) != 0;
        }
        if (in_contact)
            json_array_append_new(front, json_string(place));
    }
    json_decref(stacks);
    return front;
}

struct axis {
    double origin;
    int cells;
};

/* One axis of a window on the board, which runs from `start` to `end`. The board's edges fall in
 * the first cell and the last, where their lines are drawn. */
static struct axis fit_axis(double start, double end, double middle, double scale, int cells)
{
    double needed = round((end - start) * scale) + 1;
    struct axis axis = { .cells = needed < cells ? (int)needed : cells };
    double last = end - (axis.cells - EDGE_INSET) / scale;
    axis.origin =
        fmax(fmin(middle - axis.cells / scale / 2, last), start - (1 - EDGE_INSET) / scale);
    return axis;
}

/* The closest at which a box fits. */
static struct point scale_for(struct box wanted, double unit, int lines)
{
    struct point size = box_size(wanted);
    return (struct point){ fmin(close_up.x / unit, fmax(screen_columns() - 1, 1) / size.x),
                           fmin(close_up.y / unit, (lines - 1) / size.y) };
}

static struct area_window window_on(struct box board, struct point middle, struct point scale,
                                    int lines)
{
    struct axis x = fit_axis(board.least.x, board.most.x, middle.x, scale.x, screen_columns());
    struct axis y = fit_axis(board.least.y, board.most.y, middle.y, scale.y, lines);
    return (struct area_window){ { x.origin, y.origin }, scale, x.cells, y.cells };
}

/* Of these places, the centre that is nearest to a point. */
static struct point nearest_of(const struct outlines *outlines, const json_t *places,
                               struct point to)
{
    struct point nearest = to;
    double least = INFINITY;
    for (size_t i = 0; i < json_array_size(places); i++) {
        const struct outline *outline = outline_named(outlines, item_text(places, i));
        double distance =
            outline ? hypot(outline->centre.x - to.x, outline->centre.y - to.y) : least;
        if (distance < least) {
            nearest = outline->centre;
            least = distance;
        }
    }
    return nearest;
}

/* Marked places are all shown, however small that makes them. Otherwise the map stays legible, and
 * shows the middle of a focus that is too large. */
static struct area_window choose_window(const struct scene *scene, const struct outlines *outlines,
                                        struct map_request request, int lines)
{
    double unit = middling_size(outlines);
    struct box wanted = outlines->box;
    json_t *front = front_line(scene);
    const json_t *focus = json_array_size(request.focus) ? request.focus : front;
    bool is_part = request.extent == MAP_PART && box_around(outlines, focus, &wanted);
    struct point scale = scale_for(wanted, unit, lines);
    struct point middle = point_between(wanted.least, wanted.most);
    bool terse = scale.x * unit < legible.x || scale.y * unit < legible.y;
    if (terse && is_part && !request.offered) {
        scale = (struct point){ legible.x / unit, legible.y / unit };
        middle = nearest_of(outlines, focus, middle);
        terse = false;
    }
    json_decref(front);
    middle.x += request.pan.column * PAN_SHARE * screen_columns() / scale.x;
    middle.y += request.pan.row * PAN_SHARE * lines / scale.y;
    struct area_window window = window_on(outlines->box, middle, scale, lines);
    window.terse = terse && request.extent != MAP_WHOLE;
    window.bare = window.terse && scale.y * unit < OUTLINED_LINES;
    return window;
}

static void print_key(const struct scene *scene)
{
    const json_t *sides = json_object_get(scene->board, "sides");
    screen_line(FAINT, "An area's number is in [ ] if %s has pieces there, and ( ) if %s has.",
                scene_side_title(scene, field_text(json_array_get(sides, 0), "id")),
                scene_side_title(scene, field_text(json_array_get(sides, 1), "id")));
}

static const char *print_window(const struct scene *scene, const struct outlines *outlines,
                                struct map_request request, int lines)
{
    enum { ANY_HEIGHT = 1000 };
    struct area_window window =
        choose_window(scene, outlines, request, request.extent == MAP_WHOLE ? ANY_HEIGHT : lines);
    if (window.bare) /* for the key */
        window = choose_window(scene, outlines, request, lines - 1);
    areas_print(scene, outlines, window, request.offered);
    if (window.bare)
        print_key(scene);
    const struct outline *middle = outline_at(
        outlines, (struct point){ window.origin.x + window.width / window.scale.x / 2,
                                  window.origin.y + window.height / window.scale.y / 2 });
    return request.extent == MAP_PART && middle ? middle->place : NULL;
}

const char *area_map_print(const struct scene *scene, struct map_request request, int lines)
{
    struct outlines outlines = outlines_read(scene->board);
    const char *middle = NULL;
    if (outlines.count && middling_size(&outlines) > 0)
        middle = print_window(scene, &outlines, request, lines);
    else
        screen_line(FAINT, "This board has no outlines to draw. 'places' lists its areas.");
    outlines_free(outlines);
    return middle;
}
