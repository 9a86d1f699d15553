#include "client-cli/draw/ground.h"

#include "client-cli/draw/plans.h"
#include "client-cli/fields.h"

static const json_t *terrain_of(const struct scene *scene, const char *place)
{
    return scene_legend(scene, "terrain", field_text(scene_place(scene, place), "terrain"));
}

colour ground_paper(const struct scene *scene, const char *place)
{
    const char *holder = scene_control(scene, place);
    colour paper = legend_colour(terrain_of(scene, place), PARCHMENT);
    if (scene_has_geometry(scene, "square"))
        return *holder ? colour_mix(scene_side_colour(scene, holder), WHITE, 55) : paper;
    paper = colour_mix(paper, WHITE, 25); /* here it is written on */
    return *holder ? colour_mix(paper, colour_mix(scene_side_colour(scene, holder), WHITE, 60), 60)
                   : paper;
}

colour ground_wash(const struct scene *scene, colour paper, const char *side)
{
    return colour_mix(paper, colour_mix(scene_side_colour(scene, side), WHITE, 75), 75);
}

json_t *ground_regions(const struct scene *scene)
{
    json_t *sides = json_object();
    size_t i = 0;
    json_t *region = NULL;
    json_array_foreach (json_object_get(scene->board, "regions"), i, region) {
        const json_t *places = json_object_get(region, "places");
        for (size_t j = 0; j < json_array_size(places) && scene_region_in_force(scene, region); j++)
            json_object_set_new(sides, item_text(places, j),
                                json_string(field_text(region, "side")));
    }
    return sides;
}

void signs_add(struct signs *signs, int symbol, colour ink)
{
    if (signs->count == MOST_SIGNS || symbol <= ' ')
        return;
    struct cell *sign = &signs->cells[signs->count++];
    sign->look.ink = ink;
    cell_set_symbol(sign, symbol);
}

void signs_join(struct signs *signs, struct signs more)
{
    for (int i = 0; i < more.count && signs->count < MOST_SIGNS; i++)
        signs->cells[signs->count++] = more.cells[i];
}

void sign_write(struct cell *cell, const struct cell *sign)
{
    colour paper = cell->look.paper;
    *cell = *sign;
    cell->look.paper = paper;
}

static void add_terrain(struct signs *signs, const json_t *entry)
{
    if (legend_symbol(entry) != OPEN_GROUND)
        signs_add(signs, legend_symbol(entry),
                  colour_mix(legend_colour(entry, PARCHMENT), BLACK, 60));
}

struct signs ground_signs(const struct scene *scene, const char *place)
{
    struct signs signs = { 0 };
    const json_t *features = json_object_get(scene_place(scene, place), "features");
    add_terrain(&signs, terrain_of(scene, place));
    for (size_t i = 0; i < json_array_size(features); i++)
        add_terrain(&signs, scene_legend(scene, "terrain", item_text(features, i)));
    return signs;
}

struct signs ground_marks(const struct scene *scene, const char *place)
{
    struct signs signs = { 0 };
    const json_t *marks = json_object_get(scene_place_state(scene, place), "marks");
    signs_add(&signs, plans_sign(scene, place), PLAN_INK);
    for (size_t i = 0; i < json_array_size(marks); i++) {
        const json_t *entry = scene_legend(scene, "place_marks", item_text(marks, i));
        signs_add(&signs, legend_symbol(entry), colour_mix(legend_colour(entry, BLACK), BLACK, 30));
    }
    for (int i = 0; i < signs.count; i++)
        signs.cells[i].look.bold = true;
    return signs;
}

static void each_edge(const struct scene *scene, const char *section, edge_painter *paint,
                      const void *context)
{
    size_t i = 0;
    json_t *edge = NULL;
    json_array_foreach (json_object_get(scene->board, section), i, edge) {
        const json_t *between = json_object_get(edge, "between");
        paint(context, item_text(between, 0), item_text(between, 1),
              scene_legend(scene, section, field_text(edge, "kind")));
    }
}

void ground_each_border(const struct scene *scene, edge_painter *paint, const void *context)
{
    each_edge(scene, "borders", paint, context);
    const char *place = NULL;
    json_t *state = NULL;
    json_object_foreach (json_object_get(scene->view, "places"), place, state) {
        const char *across = NULL;
        json_t *mark = NULL;
        json_t *borders = json_object_get(state, "borders");
        json_object_foreach (borders, across, mark)
            paint(context, place, across,
                  scene_legend(scene, "place_marks", field_text(borders, across)));
    }
}

void ground_each_link(const struct scene *scene, edge_painter *paint, const void *context)
{
    each_edge(scene, "links", paint, context);
}
