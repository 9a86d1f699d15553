#include "client-cli/draw/map.h"

#include "client-cli/draw/area_map.h"
#include "client-cli/draw/chain.h"
#include "client-cli/draw/hexes.h"
#include "client-cli/draw/overview.h"
#include "client-cli/draw/squares.h"
#include "client-cli/fields.h"
#include "common/text.h"

enum {
    FEWEST_LINES = 12, /* with fewer, the top may as well scroll away */
    MOST_UNSEEN_NAMED = 4,
};

/* How a grid lies on this terminal. */
struct grid {
    void (*print)(const struct scene *, struct map_frame, const json_t *offered);
    int columns;
    int row_height;
    int extra_lines; /* that must stay in sight: the upper labels may scroll away */
};

static struct grid grid_of(const struct scene *scene)
{
    struct grid grid =
        scene_has_geometry(scene, "hex")
            ? (struct grid){ hexes_print, hexes_columns(scene), HEX_LINES, 2 }
            : (struct grid){ squares_print, squares_columns(), squares_height(scene), 1 };
    grid.columns = grid.columns < 1 ? 1 : grid.columns;
    return grid;
}

static int lines_for_map(int lines_below)
{
    int lines = screen_rows() - lines_below;
    return lines < FEWEST_LINES ? FEWEST_LINES : lines;
}

static void print_strips(const struct scene *scene, const json_t *offered)
{
    struct grid grid = grid_of(scene);
    struct map_frame strip = frame_around(scene, NULL);
    for (int end = strip.left + strip.columns; strip.left < end; strip.left += grid.columns) {
        strip.columns = end - strip.left < grid.columns ? end - strip.left : grid.columns;
        grid.print(scene, strip, offered);
    }
}

static bool is_beyond(const struct scene *scene, struct map_frame frame, const char *place)
{
    struct grid_point point;
    return scene_locate(scene, place, &point) && !frame_holds(frame, point);
}

/* The marked places beyond the frame or, with no marks, the audience's pieces. False if none is. */
static bool describe_unseen(const struct scene *scene, struct map_frame frame,
                            const json_t *offered, char *out, size_t size)
{
    size_t count = 0;
    text_format(out, size, "Not shown:");
    for (size_t i = 0; i < json_array_size(offered); i++)
        if (is_beyond(scene, frame, item_text(offered, i)))
            text_append(out, size, "%s %s", count++ ? "," : "", item_text(offered, i));
    const char *id = NULL;
    json_t *piece = NULL;
    if (!offered)
        json_object_foreach (json_object_get(scene->view, "pieces"), id, piece)
            if (chain_is_own(scene, piece) && is_beyond(scene, frame, field_text(piece, "at")))
                text_append(out, size, "%s %s at %s", count++ ? "," : " your",
                            field_text(piece, "label"), field_text(piece, "at"));
    if (count > MOST_UNSEEN_NAMED)
        text_format(out, size, "Not shown: %zu of %s", count,
                    offered ? "the marked places" : "your pieces");
    return count > 0;
}

static struct map_frame fit_frame(const struct scene *scene, struct map_request request)
{
    struct grid grid = grid_of(scene);
    int rows = (lines_for_map(request.lines_below) - grid.extra_lines) / grid.row_height;
    return frame_panned(scene,
                        frame_choose(scene, rows, grid.columns, request.focus, request.centred),
                        request.pan);
}

static const char *print_part(const struct scene *scene, struct map_request request)
{
    char unseen[SCALAR_TEXT_SIZE];
    struct map_frame frame = fit_frame(scene, request);
    if (describe_unseen(scene, frame, request.offered, unseen, sizeof unseen)) {
        request.lines_below++;
        frame = fit_frame(scene, request);
    }
    grid_of(scene).print(scene, frame, request.offered);
    if (describe_unseen(scene, frame, request.offered, unseen, sizeof unseen))
        screen_line(FAINT, "%s.", unseen);
    return frame_middle(scene, frame);
}

const char *map_print(const struct scene *scene, struct map_request request)
{
    int lines = lines_for_map(request.lines_below);
    if (scene_has_geometry(scene, "area"))
        return area_map_print(scene, request, lines);
    if (!frame_around(scene, NULL).rows ||
        !(scene_has_geometry(scene, "square") || scene_has_geometry(scene, "hex")))
        screen_line(FAINT, "This client cannot draw this board. 'units' lists the pieces.");
    else if (request.extent == MAP_WHOLE)
        print_strips(scene, request.offered);
    else if (request.extent == MAP_OVERVIEW)
        overview_print(scene, lines);
    else
        return print_part(scene, request);
    return NULL;
}

int map_most_lines_below(void)
{
    return screen_rows() - FEWEST_LINES - 1; /* for what is out of sight */
}
