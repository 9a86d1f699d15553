/* What a member of a team is shown: his pieces, the roster, directives and plans. */
#include "client-cli/draw/plans.h"
#include "client-cli/draw/reports.h"
#include "client-cli/draw/roster.h"
#include "client-cli/draw/units.h"
#include "common/text.h"
#include "tests/unit/client-cli/capture.h"
#include "tests/unit/client-cli/scenes.h"
#include "tests/unit/support/test.h"

#include <string.h>

/* Bob holds the wing, and so its empty guard. He has been given n1, and has lost n3. */
static struct scene army_seen_by(const char *player)
{
    struct scene scene = scene_of(
        "{'places': {'a1': {'row': 1, 'column': 1}, 'a9': {'row': 9, 'column': 1}},"
        " 'legend': {'pieces': {'foot': {}}, 'marks': {'shaken': {'title': 'shaken'}}},"
        " 'formations': ["
        "  {'id': 'commander', 'side': 'north', 'title': 'Host', 'pieces': ['n1']},"
        "  {'id': 'wing', 'side': 'north', 'title': 'Wing', 'under': 'commander', 'pieces': ['n2', "
        "'n3']},"
        "  {'id': 'train', 'side': 'north', 'title': 'Train', 'under': 'commander', 'pieces': []},"
        "  {'id': 'guard', 'side': 'north', 'title': 'Guard', 'under': 'wing', 'pieces': ['n4']},"
        "  {'id': 'commander', 'side': 'south', 'title': 'Horde', 'pieces': ['s1']}]}",
        "{'status': 'playing', 'turn': 2, 'phase': 'march', 'pieces': {},"
        " 'waiting': {'north': {'prompt': 'March.', 'seats': ['ann']}},"
        " 'seats': {'ann': {'side': 'north', 'role': 'commander'},"
        "           'bob': {'side': 'north', 'role': 'wing', 'deputy': true},"
        "           'cy': {'side': 'north', 'role': 'supply'},"
        "           'dee': {'side': 'south', 'role': 'commander'}},"
        " 'team': {'assigned': {'n1': 'guard', 'n3': 'train'},"
        "   'directives': {'wing': {'from': 'ann', 'text': 'Hold.'}, 'train': {'from': 'ann', "
        "'text': 'Hide.'}},"
        "   'plans': {'1': {'by': 'cy', 'places': ['a9', 'a1'], 'text': 'flee'}}}}");
    scene.player = player;
    scene_add_pieces(scene, "north", "n", 4, "a1");
    scene_add_pieces(scene, "south", "s", 1, "a9");
    json_object_set_new(scene_piece(&scene, "n4"), "marks", quoted_json("['shaken']"));
    capture_screen((struct screen_setup){ .columns = 80, .rows = 24 });
    return scene;
}

TEST(an_officer_sees_his_pieces_his_directive_and_who_is_waited_for)
{
    struct scene scene = army_seen_by("bob");
    report_turn(&scene);
    report_question(&scene);
    ck_assert_str_eq(captured_screen(), "Turn 2, march.\n"
                                        "Yours: n1 n2 n4\n"
                                        "Directive to Wing from ann: Hold.\n"
                                        "Plans: a9 to a1: flee\n"
                                        "Waiting for ann, of your side: March.\n");
    ck_assert_int_eq(plans_sign(&scene, "a9"), '^');
    ck_assert_int_eq(plans_sign(&scene, "a1"), '!');
    scene_release(scene);
}

TEST(the_roster_is_a_tree_in_which_an_empty_seat_falls_upwards)
{
    struct scene scene = army_seen_by("cy");
    json_t *connected = quoted_json("['ann', 'cy']");
    roster_print(&scene, connected, "");
    ck_assert_str_eq(captured_screen(), "north      Formation  Units  Player\n"
                                        "commander  Host           0  ann: connected, waited for\n"
                                        "  wing     Wing           1  bob: away, deputy\n"
                                        "    guard  Guard          2  (bob)\n"
                                        "  train    Train          1  (ann)\n"
                                        "supply                       cy: you\n"
                                        "south      Formation    Player\n"
                                        "commander  Horde        dee: away\n");
    json_decref(connected);
    scene_release(scene);
}

TEST(units_are_picked_by_formation_place_kind_and_mark)
{
    static const char *const cases[][2] = {
        { "", "n1 n2 n4 " }, { "Guard", "n1 n4 " },           { "wing shaken", "n4 " },
        { "A9", "s1 " },     { "foot", "n1 n2 n3 n4 " },      { "south foot", "s1 " },
        { "off", "o1 " },    { "all", "n1 n2 n3 n4 s1 o1 " },
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        struct scene scene = army_seen_by("bob");
        if (strcmp(cases[i][0], "south foot") != 0)
            scene_add_pieces(scene, "south", "o", 1, NULL);
        ck_assert(units_print(&scene, cases[i][0]));
        char ids[64] = "";
        for (const char *line = captured_screen(); *line; line = strchr(line, '\n') + 1)
            if (line[2] == ' ')
                text_append(ids, sizeof ids, "%.3s", line);
        ck_assert_str_eq(ids, cases[i][1]);
        scene_release(scene);
    }
}

TEST(four_hundred_pieces_are_counted_rather_than_listed)
{
    struct scene scene = army_seen_by("cy");
    scene_add_pieces(scene, "north", "x", 400, "a1");
    units_print(&scene, "");
    SCREEN_HAS("400 foot");
    SCREEN_LACKS("x400");
    units_print(&scene, "all");
    SCREEN_HAS("x400");
    scene_release(scene);
}
