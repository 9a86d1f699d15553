/* map.c: the ten map constraints of docs/games/operation-michael-scenarios.md, the frames, and the
 * board as clients get it. */
#include "tests/unit/games/operation-michael/atlas.h"
#include "tests/unit/games/operation-michael/fixture.h"

#include <string.h>

/* Runs the statement with `hex` as each of the names in a list. */
#define FOR_EACH_HEX(list)                             \
    for (const char *rest = (list); rest; rest = NULL) \
        for (char hex[LIST_ITEM_SIZE]; list_next(&rest, ' ', hex);)

static struct reading neighbours_of(const struct world *world, const char *hex)
{
    struct reading reading = { "" };
    for (enum hex_side side = 0; side < HEX_SIDES; side++) {
        place_id next = om_atlas_ground(hex)->next[side];
        text_append(reading.text, sizeof reading.text, "%s%s", side ? " " : "",
                    next == NOWHERE ? "-" : place_name(world, next));
    }
    return reading;
}

static const struct zone *zone_of(const struct world *world, const char *unit)
{
    return &world->zones[om_atlas_counter(unit)->start.zone];
}

static int hexes_in_play(const struct world *world)
{
    int count = 0;
    for (place_id place = 0; place < HEXES; place++)
        count += world->ground[place].in_play;
    return count;
}

TEST(constraint_1_even_columns_sit_half_a_hex_north)
{
    const struct world *world = om_atlas_open("campaign");
    EXPECT(neighbours_of(world, "20.10"), "20.11 21.11 21.10 20.09 19.10 19.11");
    EXPECT(neighbours_of(world, "21.10"), "21.11 22.10 22.09 21.09 20.09 20.10");
    ck_assert_int_eq(distance_between(world, om_atlas_hex("17.22"), om_atlas_hex("43.35")), 26);
    ck_assert_int_eq(om_atlas_hex("1.26"), om_atlas_hex("01.26"));
    for (place_id place = 1; place < HEXES; place++)
        if (strcmp(place_name(world, place - 1), place_name(world, place)) >= 0 ||
            place_at(column_of(world, place), row_of(world, place)) != place)
            ck_abort_msg("%s is out of order", place_name(world, place));
}

TEST(constraint_2_and_rule_1_4b_the_edges_of_the_sheet)
{
    const struct world *world = om_atlas_open("campaign");
    ck_assert_int_eq(hexes_in_play(world), 29 * 35 + 28 * 36);
    ck_assert_int_eq(place_at(41, 0), NOWHERE);
    ck_assert_int_eq(om_atlas_ground("40.00")->edges, SOUTH_EDGE);
    ck_assert_int_eq(om_atlas_ground("41.01")->edges, SOUTH_EDGE);
    ck_assert_int_eq(om_atlas_ground("40.01")->edges, 0);
    ck_assert_int_eq(om_atlas_ground("01.35")->edges, NORTH_EDGE | WEST_EDGE);
    ck_assert_int_eq(om_atlas_ground("57.20")->edges, EAST_EDGE);
    ck_assert_int_eq(world->supply_edges[GERMANY], EAST_EDGE);
    ck_assert_int_eq(world->supply_edges[BRITAIN], NORTH_EDGE | WEST_EDGE);
    ck_assert_int_eq(world->supply_edges[FRANCE], SOUTH_EDGE);
    ck_assert_int_eq(world->supply_edges[AMERICA], 0);
}

TEST(constraint_3_the_places_that_the_rulebook_fixes)
{
    const struct world *world = om_atlas_open("campaign");
    struct reading names = { "" };
    struct reading ruins = { "" };
    FOR_EACH_HEX("09.10 19.20 23.28 24.18 24.02 31.08 35.04 41.05 43.12")
    text_append(names.text, sizeof names.text, "%s;", om_atlas_ground(hex)->name);
    EXPECT(names, "Amiens;Albert;Bapaume;Cappy;Montdidier;Roye;Lassigny;Noyon;Villeselve;");
    ck_assert_int_eq(om_atlas_ground("43.12")->terrains, 1 << VILLAGE);
    for (place_id place = 0; place < HEXES; place++)
        if (has_terrain(world, place, DEVASTATED_TOWN) &&
            has_terrain(world, place, DEVASTATED_ZONE))
            text_append(ruins.text, sizeof ruins.text, "%s;", world->ground[place].name);
    EXPECT(ruins, "Albert;Bapaume;Chaulnes;Péronne;Nesle;Ham;");
}

/* Whether one can walk from one hex to the other within the frame, and cross no river. */
static bool is_joined_dry(const struct world *world, place_id from, place_id to, bool *seen)
{
    if (from == NOWHERE || seen[from])
        return false;
    seen[from] = true;
    for (enum hex_side side = 0; side < HEX_SIDES; side++)
        if (world->ground[from].water[side] != RIVER &&
            is_joined_dry(world, world->ground[from].next[side], to, seen))
            return true;
    return from == to;
}

TEST(constraint_4_the_devastated_zone_the_somme_the_canal_and_the_salient)
{
    const struct world *world = om_atlas_open("campaign");
    ck_assert(has_terrain(world, om_atlas_hex("29.18"), DEVASTATED_ZONE));
    ck_assert_int_ge(__builtin_popcount(om_atlas_ground("30.20")->roads), 3);
    ck_assert_int_eq(om_atlas_ground("31.18")->water[HEX_NE], RIVER);
    ck_assert_str_eq(om_atlas_ground("31.32")->name, "Flesquières");
    ck_assert_int_eq(om_atlas_ground("31.32")->home, ALLIED);
    FOR_EACH_HEX("30.32 31.33 32.32")
    ck_assert_int_eq(om_atlas_ground(hex)->home, GERMAN);
    world = om_atlas_open("butlers-defense");
    ck_assert(
        !is_joined_dry(world, om_atlas_hex("49.16"), om_atlas_hex("43.12"), (bool[HEXES]){ 0 }));
    ck_assert(
        is_joined_dry(world, om_atlas_hex("41.09"), om_atlas_hex("43.12"), (bool[HEXES]){ 0 }));
}

TEST(constraint_5_the_campaign_enters_by_roads_on_the_edge)
{
    om_atlas_open("campaign");
    FOR_EACH_HEX("01.26 01.33 02.00 12.00 23.01 31.01 34.00 40.00 50.00")
    ck_assert_msg(om_atlas_ground(hex)->edges && om_atlas_ground(hex)->roads, "%s", hex);
}

TEST(constraint_6_the_southern_trenches_are_in_no_area)
{
    const struct world *world = om_atlas_open("campaign");
    ck_assert_int_eq(om_atlas_ground("54.06")->trench, ALLIED);
    ck_assert_int_eq(om_atlas_ground("55.05")->trench, GERMAN);
    for (int zone = 0; zone < world->zone_count; zone++)
        FOR_EACH_HEX("54.06 55.04 56.01 53.10 54.08 55.05")
    ck_assert(!zone_has(&world->zones[zone], om_atlas_hex(hex)));
}

TEST(constraint_7_each_british_area_has_a_forward_hex_for_each_division)
{
    static const struct {
        const char *hq;
        int divisions;
    } corps[] = { { "bhq17", 2 }, { "bhq6", 3 },  { "bhq4", 3 },  { "bhq5", 4 },
                  { "bhq7", 3 },  { "bhq19", 2 }, { "bhq18", 3 }, { "bhq3", 3 } };
    const struct world *world = om_atlas_open("campaign");
    for (size_t i = 0; i < COUNT(corps); i++) {
        const struct zone *zone = zone_of(world, corps[i].hq);
        int forward = 0;
        for (int each = 0; each < zone->hex_count; each++) {
            place_id place = zone->hexes[each];
            forward += world->ground[place].forward_zone;
            ck_assert(world->ground[place].forward_zone !=
                      has_terrain(world, place, MULTIPLE_TRENCH));
        }
        ck_assert_int_ge(forward, corps[i].divisions);
    }
}

TEST(constraint_8_each_german_area_has_a_hex_for_each_division)
{
    static const struct {
        const char *hq;
        int divisions;
    } corps[] = { { "ghq1bavr", 3 }, { "ghq18", 6 },    { "ghq6res", 5 }, { "ghq14res", 3 },
                  { "ghq11", 4 },    { "ghq39res", 2 }, { "ghq13", 5 },   { "ghq23res", 6 },
                  { "ghq14", 4 },    { "ghq51", 3 },    { "ghq3", 7 },    { "ghq9", 5 },
                  { "ghq17", 7 },    { "ghq4res", 4 },  { "ghqgayl", 4 } };
    const struct world *world = om_atlas_open("campaign");
    for (size_t i = 0; i < COUNT(corps); i++) {
        const struct zone *zone = zone_of(world, corps[i].hq);
        const struct ground *post = &world->ground[om_atlas_counter(corps[i].hq)->start.hex];
        int divisions = 0;
        for (piece_id unit = 0; unit < world->first_block; unit++)
            divisions += world->counters[unit].stacking == DIVISION_STACKING &&
                         world->counters[unit].start.zone == zone - world->zones;
        ck_assert_int_eq(divisions, corps[i].divisions);
        ck_assert_int_ge(zone->hex_count, divisions);
        for (enum hex_side side = 0; side < HEX_SIDES; side++)
            ck_assert(post->next[side] == NOWHERE ||
                      world->ground[post->next[side]].home == GERMAN);
    }
    ck_assert(zone_has(zone_of(world, "ghq18"), om_atlas_hex("25.33")));
}

TEST(constraints_7_and_8_by_default_only_the_distant_reserves_are_out_of_supply)
{
    IN_SCENARIO("one-forward=true");
    UNTIL("allied movement");
    UNTIL("german movement"); /* both sides have had a Supply Phase */
    struct reading cut_off = { "" };
    json_t *view = table_view(drill_table(), AUDIENCE_ALL);
    const char *id;
    json_t *piece;
    json_object_foreach (json_object_get(view, "pieces"), id, piece)
        if (strstr(drill_read(piece, "marks").text, "out-of-supply"))
            text_append(cut_off.text, sizeof cut_off.text, "%s ", id);
    json_decref(view);
    EXPECT(cut_off, "g3-1 g1-2 g2-2 g3-2 f1-161 f2-161 f3-161 b1-2can b2-2can b3-2can "
                    "b116-39 b117-39 b118-39 b149-50 b150-50 b151-50 b59-20 b60-20 b61-20 "
                    "c3-2 c4-2 c5-2 b122-41 b123-41 b124-41 tank-d tank-e us-eng us-rr ");
}

TEST(constraint_9_listed_hexes_lie_on_their_own_side_of_the_front)
{
    const struct world *world = om_atlas_open("campaign");
    FOR_EACH_HEX("23.35 42.32 45.27 53.11 53.10 54.08 55.07 55.05 56.03 57.02")
    ck_assert_int_eq(om_atlas_ground(hex)->home, GERMAN);
    FOR_EACH_HEX("54.06 55.04 56.01")
    ck_assert_int_eq(om_atlas_ground(hex)->home, ALLIED);
    int circles = 0;
    for (const struct zone *zone = world->zones; zone < world->zones + world->zone_count; zone++)
        circles += zone->is_circle && zone->side == ALLIED && zone->hex_count == 7;
    ck_assert_int_eq(circles, 14);
}

TEST(constraint_10_the_frames_take_in_their_areas_whole)
{
    static const struct {
        const char *scenario;
        const char *hqs;
    } frames[] = {
        { "butlers-defense", "bhq3 ghq4res ghqgayl" },
        { "flesquieres", "bhq4 bhq5 ghq14res ghq11 ghq39res ghq13" },
        { "fifth-army",
          "bhq7 bhq19 bhq18 bhq3 ghq23res ghq14 ghq51 ghq3 ghq9 ghq17 ghq4res ghqgayl" },
    };
    for (size_t i = 0; i < COUNT(frames); i++) {
        int missing = 0;
        char hq[LIST_ITEM_SIZE];
        const struct world *world = om_atlas_open("campaign");
        for (const char *rest = frames[i].hqs; list_next(&rest, ' ', hq);)
            missing += zone_of(world, hq)->hex_count;
        world = om_atlas_open(frames[i].scenario);
        for (const char *rest = frames[i].hqs; list_next(&rest, ' ', hq);)
            missing -= zone_of(world, hq)->hex_count;
        ck_assert_int_eq(missing, 0);
    }
}

TEST(ruling_m42_a_frame_is_a_hard_edge_and_a_source_of_supply)
{
    const struct world *world = om_atlas_open("flesquieres");
    ck_assert(hexes_in_play(world) == 9 * 11);
    EXPECT(neighbours_of(world, "27.25"), "27.26 28.25 - - - -");
    ck_assert_int_eq(om_atlas_ground("27.25")->edges, WEST_EDGE | SOUTH_EDGE);
    ck_assert_int_eq(om_atlas_ground("35.30")->edges, EAST_EDGE);
    ck_assert_int_eq(om_atlas_ground("30.35")->edges, NORTH_EDGE);
    ck_assert_int_eq(om_atlas_ground("36.27")->edges, 0);
    ck_assert(zone_has(zone_of(world, "bhq7"), om_atlas_hex("35.28")));
    ck_assert(!zone_has(zone_of(world, "bhq7"), om_atlas_hex("36.27")));
}

TEST(ruling_m46_butlers_frame_is_a_parallelogram)
{
    const struct world *world = om_atlas_open("butlers-defense");
    for (place_id place = 0; place < HEXES; place++) {
        int column = column_of(world, place);
        int row = row_of(world, place) - (column - 40 + 1) / 2;
        if (world->ground[place].in_play != (column >= 40 && column <= 54 && row >= 5 && row <= 13))
            ck_abort_msg("%s", place_name(world, place));
    }
    ck_assert_int_eq(om_atlas_ground("40.13")->edges, WEST_EDGE | NORTH_EDGE);
    ck_assert_int_eq(om_atlas_ground("41.09")->edges, 0);
}

TEST(ruling_m47_the_fifth_armys_frame_lacks_its_north_west_corner)
{
    const struct world *world = om_atlas_open("fifth-army");
    for (place_id place = 0; place < HEXES; place++) {
        int column = column_of(world, place);
        bool inside = column >= 17 && row_of(world, place) <= 22 + (column - 17) / 2;
        if (world->ground[place].in_play != inside)
            ck_abort_msg("%s", place_name(world, place));
    }
    ck_assert_int_eq(om_atlas_ground("17.22")->edges, WEST_EDGE | NORTH_EDGE);
    FOR_EACH_HEX("30.28 43.35 50.35")
    ck_assert_int_eq(om_atlas_ground(hex)->edges, NORTH_EDGE);
}

TEST(ruling_m51_the_guns_outside_the_frame_have_a_way_in_and_none_out)
{
    const struct world *world = om_atlas_open("french-flank");
    ck_assert(hexes_in_play(world) == 25 * 12);
    ck_assert(!om_atlas_ground("46.09")->in_play);
    EXPECT(neighbours_of(world, "46.09"), "- - - - 45.09 45.10");
    EXPECT(neighbours_of(world, "44.09"), "- - - - 43.09 43.10");
    EXPECT(neighbours_of(world, "43.10"), "43.11 - - 43.09 42.09 42.10");
    EXPECT(om_atlas_board("places/46.09/notes"), "Outside the play area (M51)");
    EXPECT(om_atlas_board("places/46.10/terrain"), "");
}

TEST(ruling_m3_later_scenarios_give_a_hex_to_the_nearest_unit_and_ties_to_the_germans)
{
    static const char *const scenarios[] = { "french-flank", "hindenburg-line" };
    for (size_t i = 0; i < COUNT(scenarios); i++) {
        const struct world *world = om_atlas_open(scenarios[i]);
        for (place_id place = 0; place < HEXES; place++) {
            int nearest[SIDE_COUNT] = { HEXES, HEXES };
            for (piece_id unit = 0; world->ground[place].in_play && unit < world->first_block;
                 unit++) {
                const struct start *start = &world->counters[unit].start;
                int distance = distance_between(world, place, start->hex);
                if (start->kind == START_FIXED && world->ground[start->hex].in_play &&
                    distance < nearest[side_of(world, unit)])
                    nearest[side_of(world, unit)] = distance;
            }
            side_id owner = nearest[GERMAN] <= nearest[ALLIED] ? GERMAN : ALLIED;
            if (world->ground[place].in_play && world->ground[place].home != owner)
                ck_abort_msg("%s in %s", place_name(world, place), scenarios[i]);
        }
    }
}

TEST(ruling_m4_a_mixed_hex_has_the_highest_cost_and_one_multiplier)
{
    const struct world *world = om_atlas_amend(
        "campaign", "",
        "'map': {'hexes': {'20.10': 'devastated-town allied-single-trench',"
        "'20.11': 'woods german-multiple-trench', '20.12': 'city allied-single-trench'}}");
    ck_assert(om_atlas_ground("20.10")->cost == 2 * HALVES);
    ck_assert_int_eq(om_atlas_ground("20.10")->defence[ALLIED], 2);
    ck_assert(om_atlas_ground("20.11")->cost == 2 * HALVES);
    ck_assert_int_eq(om_atlas_ground("20.11")->defence[GERMAN], 3);
    ck_assert_int_eq(om_atlas_ground("20.11")->defence[ALLIED], 2);
    ck_assert_int_eq(om_atlas_ground("20.12")->defence[GERMAN], 3);
    ck_assert_int_eq(om_atlas_ground("20.12")->defence_terrain, CITY);
    ck_assert(is_town_or_city(world, om_atlas_hex("20.10")));
    ck_assert(!is_town_or_city(world, om_atlas_hex("43.12")));
}

TEST(the_board_shows_the_frame_with_its_printed_numbers)
{
    om_atlas_open("butlers-defense");
    EXPECT(om_atlas_board("geometry.lower"), "even");
    EXPECT(om_atlas_board("geometry.row_labels"),
           "20 19 18 17 16 15 14 13 12 11 10 09 08 07 06 05");
    EXPECT(om_atlas_board("geometry.columns"), "15");
    EXPECT(om_atlas_board("places/43.12/row"), "9");
    EXPECT(om_atlas_board("places/43.12/column"), "4");
    EXPECT(om_atlas_board("places/43.12/notes"), "1 victory point");
    EXPECT(om_atlas_board("places/49.13/terrain"), "town");
    EXPECT(om_atlas_board("places/49.13/features"), "allied-multiple-trench");
    EXPECT(om_atlas_board("places/39.10/terrain"), "");
    CONTAINS(om_atlas_board("regions.name"), "the 3rd Corps area");
    CONTAINS(om_atlas_board("provenance"), "GeoNames");
    om_atlas_open("flesquieres");
    EXPECT(om_atlas_board("geometry.lower"), "odd");
}

TEST(the_board_shows_each_hexside_once)
{
    om_atlas_amend("butlers-defense", "",
                   "'map': {'fill': 'clear', 'hexsides': {'44.10|44.11': 'river road',"
                   "'44.12|44.11': 'road', '45.11|44.11': 'stream', '40.10|39.10': 'river'}}");
    EXPECT(om_atlas_board("borders.kind"), "river stream");
    EXPECT(om_atlas_board("links.kind"), "bridge road");
    EXPECT(om_atlas_board("links.between"), "44.10 44.11 44.11 44.12");
}
