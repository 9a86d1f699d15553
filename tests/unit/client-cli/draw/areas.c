/* Boards of areas. */
#include "client-cli/draw/map.h"
#include "client-cli/draw/places.h"
#include "client-cli/draw/reports.h"
#include "tests/unit/client-cli/capture.h"
#include "tests/unit/client-cli/scenes.h"
#include "tests/unit/support/test.h"

#include <string.h>

/* Three in a row, with a bridged canal between the first two. */
static struct scene polders(void)
{
    struct scene scene = scene_of(
        "{'geometry': {'kind': 'area'}, 'places': {"
        "  '1': {'name': 'Écluse', 'terrain': 'dyke', 'centre': [50, 50], 'neighbours': ['2'],"
        "        'outline': [[0, 0], [100, 0], [100, 100], [0, 100]]},"
        "  '2': {'name': 'Mill', 'centre': [150, 50], 'neighbours': ['1', '3'],"
        "        'outline': [[100, 0], [200, 0], [200, 100], [100, 100]]},"
        "  '3': {'name': 'Far Farm', 'centre': [250, 50], 'neighbours': ['2'],"
        "        'outline': [[200, 0], [300, 0], [300, 100], [200, 100]]}},"
        " 'borders': [{'kind': 'canal', 'between': ['2', '1']}],"
        " 'links': [{'kind': 'bridge', 'between': ['1', '2']}],"
        " 'legend': {'terrain': {'dyke': {'symbol': '^'}}, 'borders': {'canal': {'symbol': '~'}},"
        "            'links': {'bridge': {'symbol': '='}}, 'place_marks': {'fire': {'symbol': "
        "'%'}}}}",
        "{'pieces': {}, 'places': {'1': {'control': 'north'}, '2': {'control': 'south', 'marks': "
        "['fire']}}}");
    scene_add_pieces(scene, "north", "n", 9, "2");
    scene_add_pieces(scene, "south", "s", 7, "2");
    return scene;
}

TEST(areas_close_up_have_outlines_names_water_bridges_and_both_stacks)
{
    struct scene scene = polders();
    json_t *focus = quoted_json("['2']");
    capture_screen((struct screen_setup){ .columns = 80, .rows = 24 });
    ck_assert_str_eq(map_print(&scene, (struct map_request){ focus }), "2");
    ck_assert_str_eq(captured_screen(),
                     " ________________________________________________________________________\n"
                     "|                       ~                       |                       |\n"
                     "|                       ~       2s% Mill        |                       |\n"
                     "|       1N Écluse       =[n1 n2 n3 n4 n5 n6 +3] |      3 Far Farm       |\n"
                     "|           ^           ~(s1 s2 s3 s4 s5 s6 s7) |                       |\n"
                     "|                       ~                       |                       |\n"
                     "|_______________________~_______________________|_______________________|\n");
    json_decref(focus);
    scene_release(scene);
}

TEST(an_overview_numbers_every_area_and_counts_the_pieces)
{
    struct scene scene = polders();
    json_t *offered = quoted_json("['3']");
    capture_screen((struct screen_setup){ .columns = 31, .rows = 24 });
    map_print(&scene, (struct map_request){ .offered = offered, .extent = MAP_OVERVIEW });
    SCREEN_HAS(" 1N ");
    SCREEN_HAS(" 2s% ");
    SCREEN_HAS(" 3* ");
    SCREEN_HAS("[9](7)");
    SCREEN_LACKS("Mill");
    json_decref(offered);
    scene_release(scene);
}

TEST(a_region_is_said_to_be_held_only_if_all_of_it_is)
{
    struct scene scene = polders();
    json_object_set_new(scene.board, "regions",
                        quoted_json("[{'name': 'Both banks', 'places': ['1', '2']},"
                                    " {'name': 'West bank', 'places': ['1']}]"));
    capture_screen((struct screen_setup){ .columns = 80, .rows = 24 });
    report_match(&scene);
    SCREEN_HAS("north holds West bank (1).");
    SCREEN_LACKS("Both banks");
    scene_release(scene);
}

TEST(the_list_of_areas_gives_neighbours_control_and_pieces)
{
    struct scene scene = polders();
    capture_screen((struct screen_setup){ .columns = 80, .rows = 24 });
    ck_assert(places_print(&scene, "eclu"));
    ck_assert_str_eq(captured_screen(), "At  Name    Map  Held by  Units   Next to\n"
                                        "1   Écluse  ^    north            2=\n"
                                        "2   Mill    %    south    [9](7)  1= 3\n");
    scene_release(scene);
}

TEST(a_board_with_no_usable_outline_says_so)
{
    struct scene scene =
        scene_of("{'geometry': {'kind': 'area'}, 'places': {'1': {'centre': [1, 1],"
                 " 'outline': [[1, 1], [1, 1], [1, 1]]}, '2': {}}}",
                 "{}");
    capture_screen((struct screen_setup){ .columns = 80, .rows = 24 });
    map_print(&scene, (struct map_request){ 0 });
    SCREEN_HAS("no outlines");
    scene_release(scene);
}

TEST(a_tiny_terminal_and_a_corner_far_away_still_give_a_map)
{
    struct scene scene = polders();
    json_array_append_new(json_object_get(scene_place(&scene, "3"), "outline"),
                          quoted_json("[900000000000000, -900000000000000]"));
    for (int columns = 1; columns < 40; columns += 19) {
        for (enum map_extent extent = MAP_PART; extent <= MAP_OVERVIEW; extent++) {
            capture_screen((struct screen_setup){ .columns = columns, .rows = 2 });
            map_print(&scene, (struct map_request){ .extent = extent, .pan = { 1, 1 } });
            ck_assert_uint_gt(strlen(captured_screen()), 0);
            ck_assert_uint_le(strcspn(captured_screen(), "\n"), (size_t)columns);
        }
    }
    scene_release(scene);
}
