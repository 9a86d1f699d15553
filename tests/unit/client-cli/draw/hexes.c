/* Boards of hexes. */
#include "client-cli/draw/legend.h"
#include "client-cli/draw/map.h"
#include "client-cli/draw/places.h"
#include "common/text.h"
#include "tests/unit/client-cli/capture.h"
#include "tests/unit/client-cli/scenes.h"
#include "tests/unit/support/test.h"

#include <string.h>

/* Hexes are named COLUMN.ROW. 1.2 is a cratered wood. */
static struct scene downs(int rows, int columns, const char *lower, const char *view)
{
    struct scene scene = scene_of(
        "{'geometry': {'kind': 'hex', 'row_labels': [], 'column_labels': []}, 'places': {},"
        " 'legend': {'terrain': {'open': {'symbol': '.'}, 'wood': {'symbol': 'f', 'title': 'Wood'},"
        "                        'crater': {'symbol': 'o', 'title': 'Crater'}},"
        "   'borders': {'brook': {'symbol': '~', 'title': 'Brook'}, 'wire': {'symbol': 'x'}},"
        "   'links': {'road': {'symbol': '-', 'title': 'Road'}, 'sap': {'symbol': '#', 'title': "
        "'Sap'}},"
        "   'place_marks': {'gas': {'symbol': 'g', 'title': 'Gas'}, 'gap': {'symbol': ';'}}},"
        " 'borders': [{'kind': 'brook', 'between': ['1.1', '1.2']},"
        "             {'kind': 'brook', 'between': ['2.1', '1.2']},"
        "             {'kind': 'wire', 'between': ['4.1', '3.1']},"
        "             {'kind': 'wire', 'between': ['4.1', '3.2']}],"
        " 'links': [{'kind': 'road', 'between': ['1.3', '2.2']},"
        "           {'kind': 'road', 'between': ['2.2', '2.3']},"
        "           {'kind': 'sap', 'between': ['1.1', '1.2']},"
        "           {'kind': 'sap', 'between': ['3.3', '4.3']},"
        "           {'kind': 'road', 'between': ['1.1', '9.9']}]}",
        view);
    json_t *geometry = json_object_get(scene.board, "geometry");
    json_object_set_new(geometry, "lower", json_string(lower));
    for (int i = 0; i < rows * columns; i++) {
        int row = 1 + i / columns;
        int column = 1 + i % columns;
        char id[32];
        text_format(id, sizeof id, "%d.%d", column, row);
        json_t *place =
            quoted_json(strcmp(id, "1.2") == 0 ? "{'terrain': 'wood', 'features': ['crater']}"
                                               : "{'terrain': 'open'}");
        json_object_update_new(place, json_pack("{s:i, s:i}", "row", row, "column", column));
        json_object_set_new(json_object_get(scene.board, "places"), id, place);
        if (column == 1)
            json_array_append_new(json_object_get(geometry, "row_labels"), json_sprintf("%d", row));
        if (row == 1)
            json_array_append_new(json_object_get(geometry, "column_labels"),
                                  json_sprintf("c%d", column));
    }
    return scene;
}

static const char skirmish[] =
    "{'places': {'1.2': {'marks': ['gas']}, '3.2': {'borders': {'4.1': 'gap'}, 'control': "
    "'south'}},"
    " 'pieces': {'n1': {'side': 'north', 'label': '17', 'at': '2.1', 'level': 2},"
    "            'n2': {'side': 'north', 'label': '230', 'at': '2.1', 'level': 1},"
    "            'n3': {'side': 'north', 'label': '5', 'at': '4.2'},"
    "            's1': {'side': 'south', 'label': '5', 'at': '4.2'},"
    "            's2': {'side': 'south', 'label': 'off'}}}";

TEST(hexes_show_stacks_terrain_borders_and_links_without_colour)
{
    struct scene scene = downs(3, 4, "even", skirmish);
    json_t *offered = quoted_json("['3.1']");
    capture_screen((struct screen_setup){ .columns = 28, .rows = 24 });
    map_print(&scene, (struct map_request){ .offered = offered });
    ck_assert_str_eq(captured_screen(), "    c1    c2    c3    c4\n"
                                        "   _____       _____       \n"
                                        "  / 1.1 \\_____/ 3.1 \\_____ \n"
                                        "1 \\~~#~~/[230+\\____*x 4.1 \\\n"
                                        "  /  #  ~_____/ 3.2 ;_____/\n"
                                        "2 \\fo__g/ 2.2 \\____s/ [5] \\\n"
                                        "  /  ------,__/ 3.3 \\_(5)_/\n"
                                        "3 \\_____/  |  \\__#######  \\\n"
                                        "        \\_____/     \\_____/\n"
                                        "    c1    c2    c3    c4\n");
    json_decref(offered);
    scene_release(scene);
}

TEST(odd_columns_may_be_the_lower_ones)
{
    struct scene scene = downs(1, 2, "odd", "{}");
    capture_screen((struct screen_setup){ .columns = 20, .rows = 24 });
    map_print(&scene, (struct map_request){ 0 });
    SCREEN_HAS("   _____/ 2.1 \\\n1 / 1.1 \\_____/\n");
    scene_release(scene);
}

TEST(a_wide_margin_spells_out_a_stack_from_the_top)
{
    struct scene scene = downs(3, 4, "even", skirmish);
    capture_screen((struct screen_setup){ .columns = 80, .rows = 24 });
    map_print(&scene, (struct map_request){ 0 });
    SCREEN_HAS(" 2.1 [230 17]\n");
    scene_release(scene);
}

TEST(a_window_on_a_large_map_and_its_overview_fit_the_screen)
{
    struct scene scene = downs(36, 57, "even", "{'pieces': {}}");
    scene_add_pieces(scene, "north", "n", 1, "40.30");
    scene_add_pieces(scene, "south", "s", 1, "3.3");
    const enum map_extent extents[] = { MAP_PART, MAP_OVERVIEW };
    const char *const expected[] = { "[n1]", "N" };
    for (size_t i = 0; i < COUNT(extents); i++) {
        capture_screen((struct screen_setup){ .columns = 80, .rows = 24 });
        map_print(&scene, (struct map_request){ .lines_below = 4, .extent = extents[i] });
        SCREEN_HAS(expected[i]);
        int lines = 0;
        for (const char *line = captured_screen(); *line; line = strchr(line, '\n') + 1, lines++)
            ck_assert_uint_le(strcspn(line, "\n"), 80);
        ck_assert_int_le(lines, 22); /* the upper labels and edge may scroll away */
    }
    scene_release(scene);
}

TEST(a_hex_is_described_with_its_features_marks_and_borders)
{
    struct scene scene = downs(3, 4, "even", skirmish);
    capture_screen((struct screen_setup){ .columns = 80, .rows = 24 });
    places_print_one(&scene, scene_find_place(&scene, "01.02"));
    ck_assert_str_eq(captured_screen(),
                     "1.2: Wood, Crater, Gas; Brook towards 1.1, 2.1; Sap towards 1.1\n");
    legend_print(&scene);
    SCREEN_HAS("~~~ Brook");
    SCREEN_HAS("--- Road");
    SCREEN_HAS(" g  Gas");
    SCREEN_HAS("(1x) A piece of south");
    scene_release(scene);
}
