#include "client-cli/draw/map.h"

#include "client-cli/draw/area_map.h"
#include "client-cli/draw/chain.h"
#include "client-cli/draw/grid_map.h"
#include "client-cli/fields.h"
#include "client-cli/typed.h"
#include "common/text.h"

#include <string.h>

enum {
    FEWEST_LINES = 12, /* with fewer, the top may as well scroll away */
    MOST_UNSEEN_NAMED = 4,
};

bool map_read_view(const char *typed, struct map_request *request)
{
    static const struct {
        const char *word;
        struct map_request request;
    } views[] = {
        { "" },
        { "all", { .extent = MAP_WHOLE } },
        { "overview", { .extent = MAP_OVERVIEW } },
        { "north", { .centred = true, .pan = { -1, 0 } } },
        { "east", { .centred = true, .pan = { 0, 1 } } },
        { "south", { .centred = true, .pan = { 1, 0 } } },
        { "west", { .centred = true, .pan = { 0, -1 } } },
    };
    char word[TYPED_WORD_SIZE];
    bool is_one_word = !*typed_word(typed, word);
    for (size_t i = 0; i < COUNT(views) && is_one_word; i++) {
        if (strcmp(word, views[i].word) == 0) {
            *request = views[i].request;
            return true;
        }
    }
    return false;
}

static int lines_for_map(int lines_below)
{
    int lines = screen_rows() - lines_below;
    return lines < FEWEST_LINES ? FEWEST_LINES : lines;
}

static void print_strips(const struct scene *scene, const struct atlas *atlas,
                         const json_t *offered)
{
    int columns = grid_map_columns(atlas);
    struct map_frame strip = atlas->bounds;
    for (int end = strip.left + strip.columns; strip.left < end; strip.left += columns) {
        strip.columns = end - strip.left < columns ? end - strip.left : columns;
        grid_map_print(scene, atlas, strip, offered);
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

static struct map_frame fit_frame(const struct scene *scene, const struct atlas *atlas,
                                  struct map_request request)
{
    /* These must stay in sight; the upper labels may scroll away. */
    int extra_lines = atlas->shape == BOARD_OF_HEXES ? 2 : 1;
    int rows = (lines_for_map(request.lines_below) - extra_lines) / grid_map_pitch(atlas).height;
    struct map_frame frame =
        frame_choose(scene, rows, grid_map_columns(atlas), request.focus, request.centred);
    return frame_panned(scene, frame, request.pan);
}

static const char *print_part(const struct scene *scene, const struct atlas *atlas,
                              struct map_request request)
{
    char unseen[SCALAR_TEXT_SIZE];
    struct map_frame frame = fit_frame(scene, atlas, request);
    if (describe_unseen(scene, frame, request.offered, unseen, sizeof unseen)) {
        request.lines_below++;
        frame = fit_frame(scene, atlas, request);
    }
    grid_map_print(scene, atlas, frame, request.offered);
    if (describe_unseen(scene, frame, request.offered, unseen, sizeof unseen))
        screen_line(FAINT, "%s.", unseen);
    return frame_middle(scene, frame);
}

const char *map_print(const struct scene *scene, struct map_request request)
{
    int lines = lines_for_map(request.lines_below);
    struct atlas atlas = atlas_read(scene->board);
    const char *middle = NULL;
    if (atlas.shape == BOARD_OF_AREAS)
        middle = area_map_print(scene, &atlas, request, lines);
    else if (scene_has_geometry(scene, "area"))
        screen_line(FAINT, "This board has no outlines to draw. 'places' lists its areas.");
    else if (atlas.shape == BOARD_UNDRAWABLE)
        screen_line(FAINT, "This client cannot draw this board. 'units' lists the pieces.");
    else if (request.extent == MAP_WHOLE)
        print_strips(scene, &atlas, request.offered);
    else if (request.extent == MAP_OVERVIEW)
        grid_map_print_overview(scene, &atlas, lines);
    else
        middle = print_part(scene, &atlas, request);
    atlas_free(atlas);
    return middle;
}

int map_most_lines_below(void)
{
    return screen_rows() - FEWEST_LINES - 1; /* for what is out of sight */
}
