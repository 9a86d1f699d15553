/* Boards of squares, and the choice of what to show of any grid. */
#include "client-cli/draw/map.h"

#include "client-cli/draw/frame.h"
#include "common/text.h"
#include "tests/unit/client-cli/capture.h"
#include "tests/unit/client-cli/scenes.h"
#include "tests/unit/support/test.h"

#include <string.h>

/* From 5-9, all heath but for a wood at 5-12. */
static struct scene heath(int rows, int columns, const char *view)
{
    struct scene scene =
        scene_of("{'geometry': {'kind': 'square'}, 'places': {},"
                 " 'legend': {'terrain': {'heath': {'symbol': '.'}, 'wood': {'symbol': 'f'}},"
                 "            'borders': {'brook': {'symbol': '~'}},"
                 " 'place_marks': {'fire': {'symbol': '%'}}},"
                 " 'borders': [{'kind': 'brook', 'between': ['5-10', '5-9']},"
                 "             {'kind': 'brook', 'between': ['6-9', '6-10']},"
                 "             {'kind': 'brook', 'between': ['6-9', '7-9']}],"
                 " 'links': [{'between': ['5-9', '5-10']}, {'between': ['6-11', '5-10']},"
                 "           {'between': ['6-11', '7-10']}, {'between': ['5-9', '99-99']}],"
                 " 'regions': [{'kind': 'muster', 'side': 'north', 'places': ['7-11']}]}",
                 view);
    for (int row = 5; row < 5 + rows; row++) {
        for (int column = 9; column < 9 + columns; column++) {
            char id[32];
            text_format(id, sizeof id, "%d-%d", row, column);
            json_object_set_new(json_object_get(scene.board, "places"), id,
                                json_pack("{s:i, s:i, s:s}", "row", row, "column", column,
                                          "terrain", strcmp(id, "5-12") == 0 ? "wood" : "heath"));
        }
    }
    return scene;
}

static const char two_pieces[] =
    "{'phase': 'muster', 'pieces': {"
    " 'n1': {'side': 'north', 'label': '1a', 'at': '6-12', 'marks': ['hidden']},"
    " 's1': {'side': 'south', 'label': '2HQ', 'at': '7-12'}}}";

TEST(a_map_reads_without_colour_or_unicode)
{
    struct scene scene = heath(3, 4, two_pieces);
    capture_screen((struct screen_setup){ .columns = 20, .rows = 8 });
    map_print(&scene, (struct map_request){ 0 });
    ck_assert_str_eq(captured_screen(), "    9  10  11  12\n"
                                        " 5  --=---, .  fff \n"
                                        " 6 ___~ . +--  1A? \n"
                                        " 7  .   --'(.) 2hq \n"
                                        "    9  10  11  12\n");
    scene_release(scene);
}

TEST(a_tall_terminal_gets_two_lines_a_row)
{
    struct scene scene = heath(3, 4, "{}");
    json_t *offered = quoted_json("['7-12']");
    capture_screen((struct screen_setup){ .columns = 20, .rows = 24, .unicode = true });
    map_print(&scene, (struct map_request){ .offered = offered });
    ck_assert_str_eq(captured_screen(), "    9  10  11  12\n"
                                        " 5  ──╪───╮ ·  fff \n"
                                        "      ┃   │        \n"
                                        " 6  · ┃ · ├──   ·  \n"
                                        "   ━━━┃   │        \n"
                                        " 7  ·   ──╯ ·   *  \n"
                                        "                   \n"
                                        "    9  10  11  12\n");
    json_decref(offered);
    scene_release(scene);
}

TEST(a_label_cannot_reach_the_terminal_as_an_escape)
{
    struct scene scene =
        heath(3, 4, "{'pieces': {'n1': {'side': 'north', 'label': '\\u001b[H', 'at': '5-9'}}}");
    capture_screen((struct screen_setup){ .columns = 20, .rows = 8 });
    map_print(&scene, (struct map_request){ 0 });
    ck_assert_ptr_nonnull(strstr(captured_screen(), " 5  [H"));
    scene_release(scene);
}

static const char far_piece[] =
    "{'pieces': {'n1': {'side': 'north', 'label': '1a', 'at': '30-40'}}}";

TEST(a_map_leaves_room_for_the_lines_below_it)
{
    struct scene scene = heath(40, 40, far_piece);
    json_t *focus = quoted_json("['5-20']");
    capture_screen((struct screen_setup){ .columns = 40, .rows = 24 });
    int below = map_most_lines_below();
    map_print(&scene, (struct map_request){ focus, .lines_below = below });
    int lines = 0;
    for (const char *c = strchr(captured_screen(), '\n') + 1; *c; c++)
        lines += *c == '\n';
    ck_assert_int_eq(lines + below, 24);
    json_decref(focus);
    scene_release(scene);
}

TEST(of_a_scattered_focus_the_frame_holds_the_end_or_the_most)
{
    struct scene scene = heath(40, 40, far_piece);
    json_t *focus = quoted_json("['5-9', '6-10', '44-48']");
    ck_assert(frame_holds(frame_choose(&scene, 9, 9, focus, false), (struct grid_point){ 44, 48 }));
    capture_screen((struct screen_setup){ .columns = 40, .rows = 12 });
    map_print(&scene, (struct map_request){ focus, focus, .centred = true });
    ck_assert_ptr_nonnull(strstr(captured_screen(), "\nNot shown: 44-48.\n"));
    json_decref(focus);
    scene_release(scene);
}

TEST(the_frame_goes_to_the_pieces_unless_there_is_a_focus)
{
    struct scene scene = heath(40, 40, far_piece);
    json_t *focus = quoted_json("['5-20']");
    struct map_frame frame = frame_choose(&scene, 9, 9, NULL, false);
    ck_assert_int_eq(frame.top, 26);
    ck_assert_int_eq(frame.left, 36);
    frame = frame_choose(&scene, 9, 9, focus, true);
    ck_assert_int_eq(frame.top, 5);
    ck_assert_int_eq(frame.left, 16);

    capture_screen((struct screen_setup){ .columns = 40, .rows = 12 });
    map_print(&scene, (struct map_request){ focus });
    ck_assert_ptr_nonnull(strstr(captured_screen(), "\nNot shown: your 1a at 30-40.\n"));
    json_decref(focus);
    scene_release(scene);
}

TEST(a_square_shows_its_mark_its_stack_and_an_offer_beside_a_piece)
{
    struct scene scene = heath(3, 4,
                               "{'places': {'5-11': {'marks': ['fire']}}, 'pieces': {"
                               " 'n1': {'side': 'north', 'label': '1a', 'at': '6-12', 'level': 2},"
                               " 'n2': {'side': 'north', 'label': '2a', 'at': '6-12', 'level': 1},"
                               " 's1': {'side': 'south', 'label': '3a', 'at': '7-12'}}}");
    json_t *offered = quoted_json("['7-12']");
    capture_screen((struct screen_setup){ .columns = 20, .rows = 8 });
    map_print(&scene, (struct map_request){ .offered = offered });
    SCREEN_HAS(",%.  fff \n");
    SCREEN_HAS(" 2A+\n");
    SCREEN_HAS("*3a \n");
    json_decref(offered);
    scene_release(scene);
}

TEST(panning_moves_most_of_a_frame_and_stops_at_the_edge)
{
    struct scene scene = heath(40, 40, "{}");
    struct map_frame frame =
        frame_panned(&scene, (struct map_frame){ 7, 20, 8, 12 }, (struct grid_point){ -1, 1 });
    ck_assert_int_eq(frame.top, 5);
    ck_assert_int_eq(frame.left, 29);
    scene_release(scene);
}
