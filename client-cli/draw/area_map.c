#include "client-cli/draw/area_map.h"

#include "client-cli/draw/areas.h"
#include "client-cli/draw/stacks.h"
#include "client-cli/fields.h"

#include <math.h>
#include <string.h>

#define PAN_SHARE 0.6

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
static struct area_window choose_window(const struct scene *scene, const struct atlas *atlas,
                                        struct map_request request, int lines)
{
    const struct outlines *outlines = &atlas->outlines;
    struct extent room = { screen_columns(), lines };
    struct box wanted = outlines->box;
    json_t *front = front_line(scene);
    const json_t *focus = json_array_size(request.focus) ? request.focus : front;
    bool is_part = request.extent == MAP_PART && box_around(outlines, focus, &wanted);
    struct point scale = areas_scale_for(atlas, wanted, room);
    struct point middle = point_between(wanted.least, wanted.most);
    if (areas_window(atlas, middle, scale, room).terse && is_part && !request.offered) {
        scale = (struct point){ LEGIBLE_AREAS.x / atlas->unit, LEGIBLE_AREAS.y / atlas->unit };
        middle = nearest_of(outlines, focus, middle);
    }
    json_decref(front);
    middle.x += request.pan.column * PAN_SHARE * screen_columns() / scale.x;
    middle.y += request.pan.row * PAN_SHARE * lines / scale.y;
    struct area_window window = areas_window(atlas, middle, scale, room);
    if (request.extent == MAP_WHOLE)
        window.terse = window.bare = false;
    return window;
}

static void print_key(const struct scene *scene)
{
    const json_t *sides = json_object_get(scene->board, "sides");
    screen_line(FAINT, "An area's number is in [ ] if %s has pieces there, and ( ) if %s has.",
                scene_side_title(scene, field_text(json_array_get(sides, 0), "id")),
                scene_side_title(scene, field_text(json_array_get(sides, 1), "id")));
}

const char *area_map_print(const struct scene *scene, const struct atlas *atlas,
                           struct map_request request, int lines)
{
    enum { ANY_HEIGHT = 1000 };
    struct area_window window =
        choose_window(scene, atlas, request, request.extent == MAP_WHOLE ? ANY_HEIGHT : lines);
    if (window.bare) /* for the key */
        window = choose_window(scene, atlas, request, lines - 1);
    struct sheet sheet = sheet_begin(scene, atlas, &(struct overlays){ .lit = request.offered });
    areas_paint(&sheet, window);
    for (int y = 0; y < window.height; y++) {
        picture_put_line(&sheet.picture, y);
        screen_end_line();
    }
    sheet_free(sheet);
    if (window.bare)
        print_key(scene);
    const struct outline *middle = outline_at(
        &atlas->outlines, (struct point){ window.origin.x + window.width / window.scale.x / 2,
                                          window.origin.y + window.height / window.scale.y / 2 });
    return request.extent == MAP_PART && middle ? middle->place : NULL;
}
