/* map.c: the sheet, the notation of maps, the constraints on every map, and the board as clients
 * get it. */
#include "tests/unit/games/red-poppies/atlas.h"

#include "tests/unit/support/json.h"

#include <string.h>

static struct reading neighbours_of(const char *name)
{
    struct reading reading = { "" };
    for (enum hex_side side = 0; side < HEX_SIDES; side++) {
        place_id next = rp_toward(rp_hex_called(name), side);
        text_append(reading.text, sizeof reading.text, "%s%s", side ? " " : "",
                    next == NOWHERE ? "-" : rp_hex_name(next));
    }
    return reading;
}

static struct reading running_off(const struct rp_map *map, unsigned crossing)
{
    struct reading reading = { "" };
    for (place_id hex = 0; hex < RP_HEXES; hex++)
        for (enum rp_edge edge = 0; edge < RP_EDGES; edge++)
            if (map->hexes[hex].off_edge[edge] & crossing)
                text_append(reading.text, sizeof reading.text, "%s%s-%s", *reading.text ? " " : "",
                            rp_hex_name(hex), rp_edge_names[edge]);
    return reading;
}

TEST(rule_3_01_the_sheet_has_99_hexes_from_a01_to_i11)
{
    const struct names *places = &rp_built_in("nimy")->names[DOMAIN_PLACE];
    ck_assert_int_eq(places->count, 99);
    ck_assert_str_eq(places->ids[0], "A01");
    ck_assert_str_eq(places->ids[98], "I11");
    ck_assert_int_eq(names_find(places, "e7"), rp_hex_called("E07"));
}

TEST(rule_7_17_neighbours_come_in_scatter_order_with_even_columns_lower)
{
    EXPECT(neighbours_of("G03"), "G02 H02 H03 G04 F03 F02");
    EXPECT(neighbours_of("D08"), "D07 E08 E09 D09 C09 C08");
    EXPECT(neighbours_of("A01"), "- - B01 A02 - -");
    EXPECT(neighbours_of("H11"), "H10 I11 - - - G11");
}

TEST(rule_6_031_range_is_the_least_number_of_steps)
{
    for (place_id from = 0; from < RP_HEXES; from++) {
        for (place_id to = 0; to < RP_HEXES; to++) {
            int nearest = from == to ? -1 : RP_HEXES;
            for (enum hex_side side = 0; side < HEX_SIDES; side++)
                if (rp_toward(to, side) != NOWHERE && rp_range(from, rp_toward(to, side)) < nearest)
                    nearest = rp_range(from, rp_toward(to, side));
            if (rp_range(from, to) != nearest + 1)
                ck_abort_msg("%s to %s", rp_hex_name(from), rp_hex_name(to));
        }
    }
}

TEST(hexes_are_written_singly_or_as_blocks_rows_and_columns)
{
    const struct rp_map *map =
        rp_trial_map("'craters': 'C03-B02, I11', 'grain': '7-8', 'woods': 'G-H', 'buildings': 4");
    ck_assert_int_eq(rp_count(map->terrain[RP_CRATER]), 5);
    EXPECT(rp_hexes_read(map->terrain[RP_CRATER]), "B02-C03, I11");
    EXPECT(rp_hexes_read(map->terrain[RP_GRAIN]), "A07-I08");
    EXPECT(rp_hexes_read(map->terrain[RP_WOODS]), "G01-H11");
    EXPECT(rp_hexes_read(map->terrain[RP_BUILDING]), "A04-I04");
}

TEST(case_spacing_dashes_and_zeros_do_not_matter)
{
    const struct rp_map *map =
        rp_trial_map("'craters': ' a5 \\u2013 c05,,e7\\r\\n\\tF008 ', 'wire': 'g3 / f2'");
    EXPECT(rp_hexes_read(map->terrain[RP_CRATER]), "A05-C05, E07, F08");
    EXPECT(rp_sides_read(map, RP_WIRE_SIDE), "F02/G03");
}

TEST(between_two_rows_is_every_side_that_joins_them)
{
    EXPECT(rp_sides_read(rp_trial_map("'streams': '6/7'"), RP_STREAM_SIDE),
           "A06/A07 A07/B06 B06/B07 B06/C07 C06/C07 C07/D06 D06/D07 D06/E07 E06/E07 E07/F06 "
           "F06/F07 F06/G07 G06/G07 G07/H06 H06/H07 H06/I07 I06/I07");
    ck_assert_int_eq(rp_trial_map("'wire': 'E/F'")->wire_count, 21);
}

TEST(rule_8_03_the_map_of_example_3)
{
    const struct rp_map *map = rp_trial_map("'streams': 'G03/F02 G03/F03 G04/F03 G04/F04',"
                                            "'roads': 'F02-G03-G04', 'bridges': 'G03/F02'");
    const uint8_t *sides = map->hexes[rp_hex_called("G03")].sides;
    ck_assert_int_eq(sides[HEX_NW], RP_ROAD_SIDE | RP_STREAM_SIDE | RP_BRIDGE_SIDE);
    ck_assert_int_eq(sides[HEX_SW], RP_STREAM_SIDE);
    ck_assert_int_eq(sides[HEX_S], RP_ROAD_SIDE);
    ck_assert_int_eq(sides[HEX_NE], 0);
    EXPECT(rp_hexes_read(map->cover), "F02, G03");
}

TEST(rule_8_72_trenches_connect_only_where_a_path_joins_them)
{
    const struct rp_map *map = rp_trial_map("'trenches': 'C05-E05, C06, E05-E06'");
    EXPECT(rp_hexes_read(map->terrain[RP_TRENCH]), "C05-C06, D05-E05, E06");
    EXPECT(rp_sides_read(map, RP_TRENCH_SIDE), "C05/D05 D05/E05 E05/E06");
}

TEST(rule_10_11_a_path_runs_off_the_edge_that_it_faces)
{
    const struct rp_map *map =
        rp_trial_map("'roads': 'A01-I01, E05-E11, C03-B02-B01', 'trenches': 'C11-G11, G11-south'");
    EXPECT(running_off(map, RP_ROAD_SIDE), "A01-west B01-north E11-south I01-east");
    EXPECT(running_off(map, RP_TRENCH_SIDE), "G11-south");
}

TEST(rule_5_441_interior_woods_have_six_woods_neighbours)
{
    EXPECT(rp_hexes_read(rp_trial_map("'woods': 'A01-C03'")->interior_woods), "B02");
    EXPECT(rp_hexes_read(rp_trial_map("'woods': 'A01-C02, B03, C03'")->interior_woods), "");
}

TEST(rule_8_02_what_gives_cover)
{
    const struct rp_map *map =
        rp_trial_map("'buildings': 'A01', 'woods': 'A03', 'hills': 'A05', 'summits': 'A07',"
                     "'craters': 'A09', 'grain': 'C01', 'trenches': 'C03', 'roads': 'C05-C06'");
    EXPECT(rp_hexes_read(map->cover), "A01, A03, A05, A07, A09");
    EXPECT(rp_hexes_read(map->terrain[RP_HILL]), "A05, A07");
}

TEST(wire_is_named_for_its_two_hexes_either_way_round)
{
    const struct setting *setting = rp_built_in("gorlice");
    const struct rp_map *map = &rp_world(setting)->map;
    const struct names *names = &setting->names[DOMAIN_BORDER];
    int wire = map->hexes[rp_hex_called("E05")].wire[HEX_S];
    ck_assert_int_eq(names->count, 17);
    ck_assert_str_eq(names->ids[wire], "E05/E06");
    ck_assert_int_eq(names_find(names, "e6/e5"), wire);
    for (int i = 1; i < names->count; i++)
        ck_assert_str_lt(names->ids[i - 1], names->ids[i]);
}

TEST_ROUNDS(a_side_is_the_same_from_either_hex_and_none_lies_on_the_edge, RP_SCENARIOS)
{
    const struct rp_map *map = &rp_world(rp_built_in(rp_scenario_ids[round]))->map;
    for (place_id place = 0; place < RP_HEXES; place++) {
        const struct rp_hex *hex = &map->hexes[place];
        for (enum hex_side side = 0; side < HEX_SIDES; side++) {
            place_id next = hex->neighbour[side];
            if (next == NOWHERE) {
                ck_assert_int_eq(hex->sides[side], 0);
                continue;
            }
            ck_assert_int_eq(hex->sides[side], map->hexes[next].sides[hex_opposite(side)]);
            ck_assert_int_eq(hex->wire[side], map->hexes[next].wire[hex_opposite(side)]);
            ck_assert_int_eq(hex->wire[side] == RP_NO_WIRE, !(hex->sides[side] & RP_WIRE_SIDE));
        }
    }
}

TEST(p14_the_board_gives_the_default_shapes)
{
    json_t *board = setting_board(
        rp_trial("'map': {'buildings': 'A01', 'woods': 'C03-C04', 'bridges': 'E06/E07, G03/H02'}"));
    assert_json_is(json_at(board, "places/A01/shapes"),
                   "[{'kind': 'building', 'outline': [[-4,-4],[4,-4],[8,0],[4,4],[-4,4],[-8,0]]}]");
    assert_json_is(json_at(board, "places/C03/shapes"),
                   "[{'kind': 'woods', 'outline': [[-6,-6],[6,-6],[12,0],[6,6],[-6,6],[-12,0]]},"
                   " {'kind': 'woods', 'outline': [[0,0],[8,8],[-8,8]]}]");
    assert_json_is(json_at(board, "places/E07/shapes"),
                   "[{'kind': 'bridge', 'outline': [[-4,-8],[4,-8],[0,-6]]}]");
    assert_json_is(json_at(board, "places/G03/shapes"),
                   "[{'kind': 'bridge', 'outline': [[10,-6],[14,-2],[9,-3]]}]");
    json_decref(board);
}

TEST(the_board_shows_terrain_sides_areas_and_charts)
{
    json_t *board = setting_board(rp_built_in("nimy"));
    EXPECT(drill_read(board, "places.E07.terrain"), "building");
    EXPECT(drill_read(board, "places.E07.features"), "bridge");
    EXPECT(drill_read(board, "places.E01.notes"), "The road runs off the north edge.");
    EXPECT(drill_read(board, "links.kind"), "road road road road road bridge road road road road");
    ck_assert_uint_eq(json_array_size(json_at(board, "borders")), 17);
    EXPECT(drill_read(board, "regions.kind"), "set-up set-up objective");
    CONTAINS(drill_read(board, "charts.rows"), "Germans: must control E07-E08");
    CONTAINS(drill_read(board, "charts.rows"), "Mortar Mor -/-/0/2/7 3/-/5/1/7 +0 +0");
    json_decref(board);
}

static void assert_in_legend(const json_t *board, const char *part, const char *path)
{
    struct reading kinds = drill_read(board, path);
    const json_t *legend = json_object_get(json_at(board, "legend"), part);
    char *rest = kinds.text;
    for (const char *kind; (kind = strsep(&rest, " "));)
        ck_assert_msg(!*kind || json_object_get(legend, kind), "%s lacks %s", part, kind);
}

TEST_ROUNDS(every_kind_on_the_board_is_in_its_legend, RP_SCENARIOS)
{
    json_t *board = setting_board(rp_built_in(rp_scenario_ids[round]));
    assert_in_legend(board, "borders", "borders.kind");
    assert_in_legend(board, "links", "links.kind");
    for (place_id hex = 0; hex < RP_HEXES; hex++) {
        static const char *const keys[] = { "terrain", "features", "shapes.kind" };
        for (size_t i = 0; i < COUNT(keys); i++) {
            char path[LIST_ITEM_SIZE];
            text_format(path, sizeof path, "places.%s.%s", rp_hex_name(hex), keys[i]);
            assert_in_legend(board, "terrain", path);
        }
    }
    json_decref(board);
}

TEST(rule_7_31_the_board_does_not_show_a_default_preregistered_hex)
{
    static const char form[] = "'allied': {'batteries': {'aa1': {'firepower': 4, 'mode': 'flare', "
                               "'preregistered': '%s'}}}";
    char keys[LIST_ITEM_SIZE];
    text_format(keys, sizeof keys, form, "B07");
    json_t *first = setting_board(rp_trial(keys));
    text_format(keys, sizeof keys, form, "H03");
    json_t *second = setting_board(rp_trial(keys));
    assert_same_bytes(first, second, "the board");
    json_decref(first);
    json_decref(second);
}
