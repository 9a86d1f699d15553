/* A window on each geometry, at each zoom. */
#include "client-cli/draw/viewport.h"

#include "common/text.h"
#include "tests/unit/client-cli/capture.h"
#include "tests/unit/client-cli/scenes.h"
#include "tests/unit/support/test.h"

#include <string.h>

enum { SIDE = 9, ZOOMS = 3, AREA = 100 };

static const char *const geometries[] = { "square", "hex", "area" };

static json_t *place_at(const char *geometry, int row, int column)
{
    int x = AREA * column;
    int y = AREA * row;
    if (strcmp(geometry, "area") != 0)
        return json_pack("{s:i, s:i, s:s}", "row", row, "column", column, "name", "Néry山田");
    return json_pack("{s:s, s:[ii], s:[[ii][ii][ii][ii]]}", "name", "Néry山田", "centre",
                     x + AREA / 2, y + AREA / 2, "outline", x, y, x + AREA, y, x + AREA, y + AREA,
                     x, y + AREA);
}

/* Places are named ROW-COLUMN. North has a piece at 2-2, and south at 8-8. */
static struct scene plain(const char *geometry)
{
    struct scene scene =
        scene_of("{'geometry': {'lower': 'even'}, 'places': {}}", "{'pieces': {}}");
    json_object_set_new(json_object_get(scene.board, "geometry"), "kind", json_string(geometry));
    for (int i = 0; i < SIDE * SIDE; i++) {
        char id[16];
        text_format(id, sizeof id, "%d-%d", 1 + i / SIDE, 1 + i % SIDE);
        json_object_set_new(json_object_get(scene.board, "places"), id,
                            place_at(geometry, 1 + i / SIDE, 1 + i % SIDE));
    }
    scene_add_pieces(scene, "north", "n", 1, "2-2");
    scene_add_pieces(scene, "south", "s", 1, "8-8");
    return scene;
}

static int printed_width(const struct picture *picture, int y)
{
    int width = 0;
    for (int x = 0; x < picture->width; x++) {
        const struct cell *cell = picture_at(picture, x, y);
        width += cell->is_tail ? 0 : *cell->glyph ? screen_text_width(cell->glyph) : 1;
    }
    return width;
}

static bool can_click(const struct viewport *viewport, struct extent size, const char *place)
{
    for (int i = 0; i < size.width * size.height; i++) {
        const char *found = viewport_place_at(viewport, i % size.width, i / size.width);
        if (found && strcmp(found, place) == 0)
            return true;
    }
    return false;
}

TEST_ROUNDS(every_row_is_as_wide_as_the_window_and_what_is_revealed_can_be_clicked,
            COUNT(geometries) * ZOOMS)
{
    static const struct extent sizes[] = { { 0, 0 }, { 1, 1 }, { 20, 2 }, { 23, 7 }, { 51, 18 } };
    struct scene scene = plain(geometries[round / ZOOMS]);
    capture_screen((struct screen_setup){ .unicode = true });
    struct viewport *viewport = viewport_new(scene.board);
    viewport_set_zoom(viewport, (enum zoom)(round % ZOOMS));
    for (size_t i = 0; i < COUNT(sizes); i++) {
        const char *place = i % 2 ? "1-1" : "9-9";
        viewport_resize(viewport, sizes[i].width, sizes[i].height);
        viewport_reveal(viewport, place);
        const struct picture *picture =
            viewport_paint(viewport, &scene, &(struct overlays){ place });
        ck_assert_int_eq(picture->height, sizes[i].height);
        for (int y = 0; y < picture->height; y++)
            ck_assert_int_eq(printed_width(picture, y), sizes[i].width);
        ck_assert(sizes[i].height < SIDE || can_click(viewport, sizes[i], place));
    }
    viewport_free(viewport);
    scene_release(scene);
}

TEST_ROUNDS(the_cursor_steps_each_way_and_stops_at_the_edge, COUNT(geometries))
{
    struct scene scene = plain(geometries[round]);
    capture_screen((struct screen_setup){ 0 });
    struct viewport *viewport = viewport_new(scene.board);
    viewport_resize(viewport, 51, 18);
    ck_assert_str_eq(viewport_step(viewport, "5-5", HEADING_NORTH), "4-5");
    ck_assert_str_eq(viewport_step(viewport, "5-5", HEADING_EAST), "5-6");
    ck_assert_str_eq(viewport_step(viewport, "5-5", HEADING_SOUTH), "6-5");
    ck_assert_str_eq(viewport_step(viewport, "5-5", HEADING_WEST), "5-4");
    ck_assert_str_eq(viewport_step(viewport, "9-9", HEADING_EAST), "9-9");
    viewport_free(viewport);
    scene_release(scene);
}

TEST(a_survey_takes_in_the_enemy_if_he_fits)
{
    struct scene scene = plain("hex");
    scene_add_pieces(scene, "north", "m", 1, "4-8");
    capture_screen((struct screen_setup){ 0 });
    struct viewport *viewport = viewport_new(scene.board);
    json_t *places = quoted_json("['4-8']");
    viewport_resize(viewport, 30, 14);
    viewport_centre(viewport, &scene, places);
    ck_assert(!viewport_shows(viewport, "8-8"));
    ck_assert_str_eq(viewport_survey(viewport, &scene, places), "4-8");
    ck_assert(viewport_shows(viewport, "8-8") && viewport_shows(viewport, "4-8"));
    json_decref(places);
    viewport_free(viewport);
    scene_release(scene);
}
