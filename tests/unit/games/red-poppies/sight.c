/* sight.c: line of sight (6.02, P14-P18). */
#include "tests/unit/games/red-poppies/atlas.h"

#include <math.h>

static const struct rp_map *map;
static struct rp_hindrances hindrances;

/* What a test begins with. */
static const struct rp_map *unhindered_map(const char *description)
{
    hindrances = (struct rp_hindrances){ 0 };
    return rp_trial_map(description);
}

static struct reading line_between(const char *from, const char *to)
{
    struct reading reading;
    struct rp_line line = rp_trace(map, &hindrances, rp_hex_called(from), rp_hex_called(to));
    ck_assert_int_eq(rp_sight(map, &hindrances, rp_hex_called(from), rp_hex_called(to)),
                     line.sight);
    ck_assert_int_eq(rp_trace(map, &hindrances, rp_hex_called(to), rp_hex_called(from)).sight,
                     line.sight);
    rp_line_text(&line, reading.text);
    return reading;
}

#define LINE(from, to, expected) EXPECT(line_between(from, to), expected)

TEST(example_2_the_figure_of_6_027)
{
    map = unhindered_map("'buildings': 'C06', 'hills': 'C08 C09 D08', 'summits': 'C08 C09',"
                         "'shapes': {'C08': {'summit': 'core'}, 'C09': {'summit': 'core'}}");
    LINE("E07", "A05", "blocked by the building in C06");
    LINE("E07", "C06", "clear");
    LINE("E07", "B06", "clear");
    LINE("E07", "B08", "blocked by the hill in C08");
    LINE("E07", "C09", "clear");
    LINE("C09", "B08", "clear");
    LINE("C09", "A05", "clear");
    LINE("C09", "B06", "blocked by the summit in C08");
}

TEST(example_4_woods_grow_toward_their_neighbours)
{
    map = unhindered_map("'woods': 'C07'");
    LINE("E07", "A06", "clear");
    map = rp_trial_map("'woods': 'C07 C06'");
    CONTAINS(line_between("E07", "A06"), "blocked by the woods");
}

TEST(example_4_a_side_is_masked_or_concealed_only_from_both_hexes)
{
    map = unhindered_map("");
    hindrances.masks = rp_hexes_called("D04");
    LINE("C05", "E05", "clear");
    hindrances.masks = rp_hexes_called("D04 D05");
    LINE("C05", "E05", "blocked by friendly infantry along D04/D05");
    hindrances = (struct rp_hindrances){ .fumes = rp_hexes_called("D05") };
    LINE("C05", "E05", "clear");
    hindrances.fumes = rp_hexes_called("D04 D05");
    LINE("C05", "E05", "concealed by smoke or gas along D04/D05");
    hindrances = (struct rp_hindrances){ .murk = true };
    LINE("C05", "E05", "concealed by darkness or precipitation along D04/D05");
    LINE("C05", "C08", "blocked by darkness or precipitation beyond 2 hexes");
}

TEST(p14_a_building_is_smaller_than_woods)
{
    map = unhindered_map("'buildings': 'C04'");
    LINE("C01", "D11", "blocked by the building in C04");
    LINE("C01", "D08", "clear");
    map = rp_trial_map("'woods': 'C04'");
    LINE("C01", "D08", "blocked by the woods in C04");
}

TEST(p14_a_bridge_blocks_across_and_along_its_side)
{
    map = unhindered_map("'bridges': 'E06/E07'");
    LINE("E05", "E08", "blocked by the bridge in E06");
    LINE("D06", "F06", "blocked by the bridge along E06/E07");
    LINE("E06", "E07", "clear");
    LINE("C06", "G06", "clear");
}

TEST(p14_a_map_may_draw_its_own_shapes)
{
    map = unhindered_map("'woods': 'C05', 'shapes': {'C05': {'woods': [[[2,-8],[8,-8],[16,0]]]}}");
    LINE("C04", "C06", "clear");
    LINE("B05", "D04", "blocked by the woods in C05");
}

TEST(p15_the_end_hexes_never_block)
{
    map = unhindered_map("'buildings': 'C03', 'woods': 'C07'");
    LINE("C03", "C07", "clear");
    LINE("C02", "C07", "blocked by the building in C03");
    LINE("C08", "C02", "blocked by the woods in C07");
}

#define NORTH_HALF "[[[-8,-8],[8,-8],[16,0],[-16,0]]]"
#define SOUTH_HALF "[[[-8,8],[8,8],[16,0],[-16,0]]]"

TEST(p15_an_edge_blocks_only_with_another_across_the_line_from_it)
{
    map = unhindered_map("'woods': 'C05', 'shapes': {'C05': {'woods': " NORTH_HALF "}}");
    LINE("A05", "G05", "clear");
    map = rp_trial_map("'woods': 'C05', 'hills': 'C05',"
                       "'shapes': {'C05': {'woods': " NORTH_HALF ", 'hill': " SOUTH_HALF "}}");
    LINE("A05", "G05", "blocked by the woods in C05");
    map = rp_trial_map("'woods': 'D04 D05'");
    LINE("C05", "E05", "blocked by the woods along D04/D05");
}

TEST(p15_two_edges_on_the_same_hand_are_clear)
{
    map = unhindered_map("'woods': 'C05', 'hills': 'C05',"
                         "'shapes': {'C05': {'woods': " NORTH_HALF ", 'hill': " NORTH_HALF "}}");
    LINE("A05", "G05", "clear");
}

TEST(p15_left_here_and_right_further_on_is_clear)
{
    map = unhindered_map("'woods': 'C05 E05', 'shapes': {'C05': {'woods': " NORTH_HALF "},"
                         "'E05': {'woods': " SOUTH_HALF "}}");
    LINE("A05", "G05", "clear");
    map = rp_trial_map("'woods': 'C05', 'shapes': {'C05': {'woods':"
                       "[[[-8,0],[0,0],[-4,-4]], [[0,0],[8,0],[4,4]]]}}");
    LINE("A05", "G05", "clear");
}

TEST(p15_touching_corners_are_clear)
{
    map = unhindered_map("'woods': 'C05', 'shapes': {'C05': {'woods':"
                         "[[[0,0],[4,-4],[-4,-4]], [[0,0],[4,4],[-4,4]]]}}");
    LINE("A05", "G05", "clear");
}

TEST(p16_a_plain_hill_gives_no_better_view_and_low_ground_never_blocks)
{
    map = unhindered_map("'hills': 'C02', 'woods': 'C04', 'craters': 'E03', 'trenches': 'E04',"
                         "'wire': '4/5', 'streams': '3/4'");
    LINE("C02", "C06", "blocked by the woods in C04");
    LINE("E02", "E06", "clear");
}

TEST(p16_only_a_summit_blocks_a_summit)
{
    map = unhindered_map("'summits': 'C01 C09', 'hills': 'C02', 'woods': 'C03', 'buildings': 'C04',"
                         "'grain': 'C05 C06', 'bridges': 'C06/C07'");
    hindrances.masks = rp_hexes_called("C07");
    LINE("C01", "C08", "clear");
    LINE("C01", "C09", "clear");
    LINE("C01", "C10", "blocked by the summit in C09");
    ck_assert_str_eq(rp_trace(map, &hindrances, rp_hex_called("C01"), rp_hex_called("C10")).rule,
                     "6.024");
}

TEST(p16_smoke_and_darkness_still_hinder_a_summit)
{
    map = unhindered_map("'summits': 'C01'");
    hindrances.fumes = rp_hexes_called("C03 C06");
    LINE("C01", "C05", "concealed by smoke or gas in C03");
    LINE("C01", "C07", "blocked by smoke or gas in C03 and then smoke or gas in C06");
    hindrances = (struct rp_hindrances){ .murk = true };
    CONTAINS(line_between("C01", "C04"), "blocked by darkness");
}

TEST(p17_one_hex_conceals_and_a_second_blocks)
{
    map = unhindered_map("'grain': 'C03 C05'");
    LINE("C03", "C05", "clear");
    LINE("C02", "C05", "concealed by grain in C03");
    LINE("C06", "C02", "blocked by grain in C05 and then grain in C03");
    hindrances.fumes = rp_hexes_called("C03");
    LINE("C02", "C05", "concealed by smoke or gas in C03");
    hindrances.fumes = rp_hexes_called("C04");
    LINE("C02", "C05", "blocked by grain in C03 and then smoke or gas in C04");
}

TEST(p17_a_side_with_different_concealment_on_each_hand_counts_once)
{
    map = unhindered_map("'grain': 'D05'");
    hindrances.fumes = rp_hexes_called("D04");
    LINE("C05", "E05", "clear");
    map = rp_trial_map("'grain': 'D05', 'shapes': {'D05': {'grain': " NORTH_HALF "}}");
    LINE("C05", "E05", "concealed by smoke or gas along D04/D05");
}

TEST(p17_darkness_gives_exactly_range_2_even_along_the_edge)
{
    map = unhindered_map("");
    hindrances.murk = true;
    for (place_id from = 0; from < RP_HEXES; from++) {
        for (place_id to = 0; to < RP_HEXES; to++) {
            int range = rp_range(from, to);
            enum rp_sight expected = range > 2 ? RP_BLOCKED : range == 2 ? RP_CONCEALED : RP_CLEAR;
            if (rp_trace(map, &hindrances, from, to).sight != expected)
                ck_abort_msg("%s to %s", rp_hex_name(from), rp_hex_name(to));
        }
    }
    ck_assert_int_eq(rp_count(rp_seen_from(map, &hindrances, rp_hex_called("E06"))), 19);
}

TEST(p17_smoke_in_an_edge_hex_does_not_reach_beyond_the_edge)
{
    map = unhindered_map("");
    hindrances.fumes = hindrances.masks = rp_hexes_called("B01");
    LINE("A01", "C01", "clear");
}

TEST(p18_infantry_fills_its_hex_and_masks_on_its_own)
{
    map = unhindered_map("'woods': 'D05', 'shapes': {'D05': {'woods': " NORTH_HALF "}}");
    hindrances.masks = rp_hexes_called("C01 C04 C07 D04");
    LINE("C01", "C04", "clear");
    LINE("C01", "C05", "blocked by friendly infantry in C04");
    LINE("C05", "E05", "clear"); /* woods on one hand and infantry on the other */
    map = rp_trial_map("");
    hindrances.masks = rp_hexes_called("C04");
    LINE("C01", "D06", "blocked by friendly infantry in C04");
}

TEST_ROUNDS(p18_sight_is_reciprocal_for_every_pair_of_hexes, RP_SCENARIOS)
{
    map = &rp_world(rp_built_in(rp_scenario_ids[round]))->map;
    const struct rp_hindrances weathers[] = {
        { .murk = false },
        { .murk = true },
        { .fumes = rp_hexes_called("D04 D05 E07 B01 G09"),
          .masks = rp_hexes_called("C08 F03 F04") },
    };
    for (const struct rp_hindrances *each = weathers; each < weathers + COUNT(weathers); each++) {
        for (place_id a = 0; a < RP_HEXES; a++) {
            for (place_id b = 0; b <= a; b++) {
                enum rp_sight sight = rp_trace(map, each, a, b).sight;
                if (rp_trace(map, each, b, a).sight != sight ||
                    rp_sight(map, each, a, b) != sight || rp_sight(map, each, b, a) != sight)
                    ck_abort_msg("%s and %s", rp_hex_name(a), rp_hex_name(b));
            }
        }
    }
}

/* A second opinion, by another method. The segment is moved a hair to one side and clipped against
 * each polygon, and then to the other; it crosses where both copies are inside something. */

struct span {
    double first;
    double last;
};

static double x_of(place_id hex)
{
    return 24.0 * (rp_column(hex) - 1);
}

static double y_of(place_id hex)
{
    return 16.0 * (rp_row(hex) - 1) + (rp_column(hex) % 2 ? 0 : 8);
}

/* The default shapes all run clockwise. */
static struct span clipped(place_id from, place_id to, double hair, place_id hex,
                           const struct rp_shape *shape)
{
    double dx = x_of(to) - x_of(from);
    double dy = y_of(to) - y_of(from);
    double x = x_of(from) - x_of(hex) - hair * dy;
    double y = y_of(from) - y_of(hex) + hair * dx;
    struct span span = { 0, 1 };
    for (int i = 0; i < shape->corner_count; i++) {
        struct rp_point a = shape->corners[i];
        struct rp_point b = shape->corners[(i + 1) % shape->corner_count];
        double depth = (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
        double rate = (b.x - a.x) * dy - (b.y - a.y) * dx;
        if (rate > 0)
            span.first = fmax(span.first, -depth / rate);
        else if (rate < 0)
            span.last = fmin(span.last, -depth / rate);
        else if (depth < 0)
            span.last = -1;
    }
    return span;
}

static size_t spans_inside(place_id from, place_id to, double hair, struct span *spans)
{
    bool elevated = rp_holds(map, from, RP_SUMMIT) || rp_holds(map, to, RP_SUMMIT);
    size_t count = 0;
    for (place_id hex = 0; hex < RP_HEXES; hex++) {
        for (int i = 0; i < map->hexes[hex].shape_count && hex != from && hex != to; i++) {
            const struct rp_shape *shape = &map->hexes[hex].shapes[i];
            if (elevated && shape->terrain != RP_SUMMIT)
                continue;
            spans[count] = clipped(from, to, hair, hex, shape);
            count += spans[count].first < spans[count].last;
        }
    }
    return count;
}

static bool is_obstructed(place_id from, place_id to)
{
    struct span left[RP_HEXES];
    struct span right[RP_HEXES];
    size_t lefts = spans_inside(from, to, 1e-11, left);
    size_t rights = spans_inside(from, to, -1e-11, right);
    for (size_t i = 0; i < lefts; i++)
        for (size_t j = 0; j < rights; j++)
            if (fmin(left[i].last, right[j].last) - fmax(left[i].first, right[j].first) > 1e-7)
                return true;
    return false;
}

TEST(p15_every_line_on_a_crowded_map_agrees_with_clipping_its_polygons)
{
    map = unhindered_map("'woods': 'B01-B02, C02, G08-H09', 'buildings': 'E03, F07, A06, D11',"
                         "'hills': 'C08-D09, H03', 'summits': 'C08 D08 H03', 'bridges': 'E05/F05'");
    int blocked = 0;
    for (place_id a = 0; a < RP_HEXES; a++) {
        for (place_id b = 0; b < a; b++) {
            bool obstructed = is_obstructed(a, b);
            blocked += obstructed;
            if (obstructed != (rp_sight(map, &hindrances, a, b) == RP_BLOCKED))
                ck_abort_msg("%s and %s", rp_hex_name(a), rp_hex_name(b));
        }
    }
    ck_assert_int_gt(blocked, 1000);
}
