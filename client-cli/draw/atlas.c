#include "client-cli/draw/atlas.h"

#include "client-cli/fields.h"
#include "common/text.h"

#include <math.h>
#include <stdlib.h>

/* The geometric mean, which a few vast areas at the edges do not sway. */
static double middling_size(const struct outlines *outlines)
{
    double sum = 0;
    for (size_t i = 0; i < outlines->count; i++) {
        struct point size = box_size(outlines->items[i].box);
        sum += log(size.x * size.y) / 2;
    }
    return outlines->count ? exp(sum / (double)outlines->count) : 0;
}

static const char **slot_of(const struct atlas *atlas, struct grid_point point)
{
    struct map_frame bounds = atlas->bounds;
    return &atlas->ids[(point.row - bounds.top) * bounds.columns + point.column - bounds.left];
}

static void read_grid(struct atlas *atlas, const struct scene *scene)
{
    atlas->bounds = frame_around(scene, NULL);
    atlas->ids = (const char **)must_alloc(
        (size_t)atlas->bounds.rows * (size_t)atlas->bounds.columns, sizeof *atlas->ids);
    const char *id = NULL;
    json_t *place = NULL;
    struct grid_point point;
    json_object_foreach (json_object_get(scene->board, "places"), id, place)
        if (scene_locate(scene, id, &point))
            *slot_of(atlas, point) = id;
    atlas->shift = scene_hex_shift(scene);
    if (atlas->bounds.rows)
        atlas->shape = scene_has_geometry(scene, "hex") ? BOARD_OF_HEXES : BOARD_OF_SQUARES;
}

struct atlas atlas_read(json_t *board)
{
    const struct scene scene = { board };
    struct atlas atlas = { board };
    if (scene_has_geometry(&scene, "square") || scene_has_geometry(&scene, "hex"))
        read_grid(&atlas, &scene);
    if (scene_has_geometry(&scene, "area")) {
        atlas.outlines = outlines_read(board);
        atlas.unit = middling_size(&atlas.outlines);
        atlas.shape = atlas.unit > 0 && isfinite(atlas.unit) ? BOARD_OF_AREAS : BOARD_UNDRAWABLE;
    }
    return atlas;
}

void atlas_free(struct atlas atlas)
{
    free((void *)atlas.ids);
    outlines_free(atlas.outlines);
}

const char *atlas_at(const struct atlas *atlas, struct grid_point point)
{
    return frame_holds(atlas->bounds, point) ? *slot_of(atlas, point) : NULL;
}

const char *atlas_label(const struct atlas *atlas, enum board_axis axis, int number,
                        char out[AXIS_LABEL_SIZE])
{
    const json_t *labels = json_object_get(json_object_get(atlas->board, "geometry"),
                                           axis == BOARD_ROWS ? "row_labels" : "column_labels");
    if (labels)
        text_format(out, AXIS_LABEL_SIZE, "%s", item_text(labels, (size_t)number - 1));
    else
        text_format(out, AXIS_LABEL_SIZE, "%2d", number);
    return out;
}

int atlas_margin(const struct atlas *atlas)
{
    int widest = 0;
    for (int i = 0; i < atlas->bounds.rows; i++) {
        char label[AXIS_LABEL_SIZE];
        int width = screen_text_width(atlas_label(atlas, BOARD_ROWS, atlas->bounds.top + i, label));
        widest = width > widest ? width : widest;
    }
    return widest + 1;
}
