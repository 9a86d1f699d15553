/* map.c: the map, as `board` gives it, held to the facts M1-M14. M11 is played in transport.c. */
#include "tests/unit/games/tactics-ii/atlas.h"

#include <string.h>

static const struct box red_half = { { 1, 1 }, { ROWS, FOLD } };
static const struct box blue_half = { { 1, FOLD + 1 }, { ROWS, COLUMNS } };

static int road_count(struct square square)
{
    int total = 0;
    for (enum direction direction = 0; direction < DIRECTIONS; direction++)
        total += ground_at(square)->road[direction];
    return total;
}

static bool is_same_city(const struct atlas_square *a, const struct atlas_square *b)
{
    return a->city && b->city && strcmp(a->city, b->city) == 0;
}

/* Ways to spread over the map. */

static bool by_sea(struct square from, enum direction direction)
{
    return !is_diagonal(direction) && ground_beside(from, direction)->terrain == SEA;
}

static bool by_land(struct square from, enum direction direction)
{
    return !is_diagonal(direction) && ground_beside(from, direction)->terrain & LAND;
}

static bool dry_shod(struct square from, enum direction direction)
{
    return by_land(from, direction) && !ground_at(from)->river[direction];
}

static bool by_road(struct square from, enum direction direction)
{
    return ground_at(from)->road[direction] ||
           is_same_city(ground_at(from), ground_beside(from, direction));
}

static bool by_road_round_the_capital(struct square from, enum direction direction)
{
    return by_road(from, direction) &&
           !is_same_city(ground_beside(from, direction), ground_at(square_named("23-43")));
}

static bool was_reached(const char *name)
{
    return ground_at(square_named(name))->reached;
}

/* Regions: the cities and bivouacs. */

#define EACH_REGION(region)                                                                   \
    for (size_t region##_at = 0;                                                              \
         ((region) = json_array_get(json_object_get(drill_board(), "regions"), region##_at)); \
         region##_at++)

static bool has(const json_t *region, const char *key, const char *value)
{
    return strcmp(drill_read(region, key).text, value) == 0;
}

static size_t size_of(const json_t *region)
{
    return json_array_size(json_object_get(region, "places"));
}

static size_t squares_within(const json_t *region, struct box box, enum terrain_set terrain)
{
    size_t total = 0;
    for (size_t i = 0; i < size_of(region); i++) {
        struct square square = square_listed(region, "places", i);
        total += is_in_box(box, square) && ground_at(square)->terrain & terrain;
    }
    return total;
}

static bool lies_in(const json_t *region, struct box box)
{
    return squares_within(region, box, LAND) == size_of(region);
}

static const json_t *region_named(const char *side, const char *name)
{
    const json_t *region;
    EACH_REGION (region)
        if (has(region, "side", side) && has(region, "name", name))
            return region;
    ck_abort_msg("%s has no %s", side, name);
}

static const json_t *city_on(const char *side, const char *square)
{
    ck_assert_msg(ground_at(square_named(square))->city, "%s is in no city", square);
    return region_named(side, ground_at(square_named(square))->city);
}

static int cities_of(const char *side)
{
    int total = 0;
    const json_t *region;
    EACH_REGION (region)
        total += has(region, "kind", "city") && has(region, "side", side);
    return total;
}

#define ASSERT_AT(square, condition) \
    ((condition) ? (void)0           \
                 : ck_abort_msg("not so at %d-%d: %s", (square).row, (square).column, #condition))

TEST(m1_the_map_is_44_by_56_and_each_side_keeps_to_its_half)
{
    unfold_map();
    EXPECT(drill_read(drill_board(), "geometry.rows"), "44");
    EXPECT(drill_read(drill_board(), "geometry.columns"), "56");
    const json_t *region;
    EACH_REGION (region)
        ck_assert(lies_in(region, has(region, "side", "red") ? red_half : blue_half));
}

TEST(m2_terrain_rivers_and_bridges_are_of_the_known_kinds)
{
    unfold_map();
    ck_assert_int_eq(count_terrain(whole_map, SEA | LAND), MAX_SQUARES);
    EACH_SQUARE (whole_map) {
        ASSERT_AT(square, !ground_at(square)->city == !(ground_at(square)->terrain & CITY));
        ASSERT_AT(square,
                  ground_at(square)->terrain != DOCK || count_terrain(box_around(square, 1), SEA));
    }
    size_t i;
    json_t *link;
    json_array_foreach (json_object_get(drill_board(), "links"), i, link) {
        struct square from = square_listed(link, "between", 0);
        enum direction direction = square_direction(from, square_listed(link, "between", 1));
        ASSERT_AT(from, has(link, "kind", "bridge") == ground_at(from)->river[direction]);
        ASSERT_AT(from, !ground_at(from)->river[direction] || !is_diagonal(direction));
    }
}

TEST(m3_red_has_seven_cities_and_twelve_docks_and_blue_five_and_seven)
{
    unfold_map();
    ck_assert_int_eq(cities_of("red"), 7);
    ck_assert_int_eq(cities_of("blue"), 5);
    ck_assert_int_eq(count_terrain(red_half, DOCK), 12);
    ck_assert_int_eq(count_terrain(blue_half, DOCK), 7);
    ck_assert(!squares_within(region_named("red", "Replacement Center"), whole_map, CITY));
    ck_assert(!squares_within(region_named("blue", "Replacement Center"), whole_map, CITY));
}

TEST(m4_m13_each_city_has_its_owner_its_docks_and_four_to_eight_squares)
{
    static const struct {
        const char *side;
        const char *square;
        size_t docks;
    } cities[] = {
        { "red", "13-5", 3 },   { "red", "3-28", 2 },   { "red", "13-16", 2 },
        { "red", "24-20", 0 },  { "red", "28-10", 0 },  { "red", "39-4", 2 },
        { "red", "43-16", 3 },  { "blue", "23-43", 3 }, { "blue", "5-50", 2 },
        { "blue", "14-35", 0 }, { "blue", "34-35", 0 }, { "blue", "41-47", 2 },
    };
    unfold_map();
    for (size_t i = 0; i < COUNT(cities); i++) {
        const json_t *city = city_on(cities[i].side, cities[i].square);
        ck_assert_uint_eq(squares_within(city, whole_map, DOCK), cities[i].docks);
        ck_assert(size_of(city) >= 4 && size_of(city) <= 8);
    }
    const json_t *file = json_object_get(table_setting(drill_table())->files, "map");
    EXPECT(drill_read(file, "cities.number"),
           "C13-5 C3-28 C13-16 C24-20 C28-10 C39-4 C43-16 C23-43 C5-50 C14-35 C34-35 C41-47");
    EXPECT(drill_read(file, "cities.capital"),
           "true false false false false false false true false false false false");
}

static bool has_bridge(const char *name)
{
    for (enum direction direction = 0; direction < DIRECTIONS; direction++)
        if (ground_at(square_named(name))->road[direction] &&
            ground_at(square_named(name))->river[direction])
            return true;
    return false;
}

TEST(m5_the_headquarters_junctions_and_bridges_are_where_the_rulebook_names_them)
{
    unfold_map();
    STANDING("rag 15-5; bag 25-44");
    ck_assert_int_ge(road_count(square_named("17-14")), 3);
    ck_assert_int_ge(road_count(square_named("27-16")), 3);
    ck_assert_int_ge(road_count(square_named("38-45")), 3);
    ck_assert(has_bridge("10-27"));
    ck_assert(has_bridge("35-18"));
}

TEST(m6_each_bivouac_has_room_for_its_formation)
{
    static const struct {
        const char *name;
        size_t units;
    } bivouacs[] = {
        { "I Corps", 7 },  { "II Corps", 7 }, { "III Corps", 7 },          { "IV Corps", 7 },
        { "1st Army", 4 }, { "2nd Army", 4 }, { "Replacement Center", 7 }, { "Army Group", 1 },
    };
    unfold_map();
    for (size_t i = 0; i < COUNT(bivouacs); i++) {
        ck_assert_uint_ge(squares_within(region_named("red", bivouacs[i].name), red_half, CLEAR),
                          bivouacs[i].units);
        ck_assert_uint_ge(squares_within(region_named("blue", bivouacs[i].name), blue_half, CLEAR),
                          bivouacs[i].units);
    }
    ck_assert(table_is_sound(drill_table(), NULL));
    ck_assert(lies_in(region_named("red", "IV Corps"), box_of("31-1", "44-28")));
}

TEST(m7_three_rivers_run_where_overbrook_meets_them)
{
    unfold_map();
    const json_t *corps[] = { region_named("blue", "II Corps"), region_named("blue", "III Corps") };
    for (size_t i = 0; i < COUNT(corps); i++) {
        ck_assert(lies_in(corps[i], box_of("11-29", "31-56")));
        for (size_t j = 0; j < size_of(corps[i]); j++)
            ck_assert(ground_at((struct square){ square_listed(corps[i], "places", j).row, 26 })
                          ->river[EAST]);
    }
    flood_from("33-15", box_of("25-6", "34-16"), dry_shod);
    ck_assert(was_reached("30-13") && !was_reached("28-10"));
    flood_from("41-16", box_of("34-14", "41-24"), dry_shod);
    ck_assert(was_reached("34-16") && !was_reached("38-24"));
}

static bool touches_the_flood(struct square square)
{
    for (enum direction direction = 0; direction < DIRECTIONS; direction++)
        if (ground_beside(square, direction)->reached)
            return true;
    return false;
}

TEST(m8_every_port_has_a_beach_near_it_and_one_sea_touches_them_all)
{
    unfold_map();
    ck_assert_int_gt(count_terrain(box_of("28-1", "28-8"), BEACH), 0);
    flood_from("1-1", whole_map, by_sea);
    EACH_SQUARE (whole_map) {
        ASSERT_AT(square,
                  !(ground_at(square)->terrain & (DOCK | BEACH)) || touches_the_flood(square));
        ASSERT_AT(square, ground_at(square)->terrain != DOCK ||
                              count_terrain(box_around(square, 7), BEACH));
        ASSERT_AT(square, ground_at(square)->terrain != BEACH ||
                              count_terrain(box_around(square, 7), CITY));
    }
}

TEST(m9_red_is_mostly_open_with_plains_long_rivers_and_an_island)
{
    unfold_map();
    ck_assert_int_lt(count_terrain(red_half, ROUGH), count_terrain(red_half, LAND) / 5);
    ck_assert_int_eq(count_terrain(box_of("31-14", "38-21"), ROUGH), 0); /* the southern plain */
    ck_assert_int_eq(count_terrain(box_of("17-11", "27-22"), ROUGH), 0); /* the Central Plain */
    int river_edges = 0;
    EACH_SQUARE (red_half)
        river_edges += ground_at(square)->river[EAST] + ground_at(square)->river[SOUTH];
    ck_assert_int_gt(river_edges, ROWS);
    int island = flood_from("13-5", whole_map, dry_shod);
    ck_assert_int_gt(island, 44); /* room for the whole army */
    ck_assert_int_eq(flood_from("13-5", box_of("1-1", "20-14"), dry_shod), island);
}

TEST(m10_blue_is_cut_up_and_its_north_south_roads_pass_through_its_capital)
{
    unfold_map();
    ck_assert_int_gt(count_terrain(blue_half, ROUGH), count_terrain(blue_half, LAND) / 5);
    for (int row = 3; row <= 15; row++)
        ck_assert_int_gt(
            count_terrain((struct box){ { row, FOLD + 1 }, { row, FOLD + 4 } }, FOREST), 0);
    ck_assert_int_eq(count_terrain(box_of("5-37", "12-46"), ROUGH), 0);
    flood_from("5-50", blue_half, by_road);
    ck_assert(was_reached("41-47"));
    flood_from("5-50", blue_half, by_road_round_the_capital);
    EACH_SQUARE (box_of("23-29", "44-56"))
        ASSERT_AT(square, !ground_at(square)->reached);
}

TEST(m12_one_continent_has_a_great_bay_and_mountains_on_the_front)
{
    unfold_map();
    ck_assert_int_eq(flood_from("13-5", whole_map, by_land), count_terrain(whole_map, LAND));
    ck_assert_int_eq(count_terrain(box_of("21-42", "21-56"), LAND), 0);
    ck_assert(ground_at(square_named("21-41"))->terrain == DOCK &&
              is_same_city(ground_at(square_named("21-41")), ground_at(square_named("23-43"))));
    ck_assert_int_gt(count_terrain(box_around(square_named("5-50"), 4), BEACH), 0);
    ck_assert_int_gt(count_terrain(box_of("1-28", "44-29"), MOUNTAIN), 0);
}

static bool is_joined_only_across_sea(struct square square, enum direction diagonal)
{
    return ground_at(square)->terrain & LAND && ground_beside(square, diagonal)->terrain & LAND &&
           ground_beside(square, turned(diagonal, 1))->terrain == SEA &&
           ground_beside(square, turned(diagonal, DIRECTIONS - 1))->terrain == SEA;
}

TEST(m14_roads_rivers_and_coasts_leave_no_doubtful_case)
{
    unfold_map();
    flood_from("13-5", whole_map, by_road);
    EACH_SQUARE (whole_map) {
        const struct atlas_square *ground = ground_at(square);
        ASSERT_AT(square, ground->reached == (ground->city || road_count(square)));
        ASSERT_AT(square, !road_count(square) || !(ground->terrain & (ROUGH | SEA)));
        for (enum direction way = 0; way < DIRECTIONS; way++) {
            ASSERT_AT(square,
                      !ground->river[way] || !is_same_city(ground, ground_beside(square, way)));
            ASSERT_AT(square, !is_diagonal(way) || !is_joined_only_across_sea(square, way));
        }
    }
}

static bool touches_a_blue_bivouac(struct square square)
{
    const json_t *region;
    EACH_REGION (region)
        if (has(region, "kind", "set-up") && has(region, "side", "blue") &&
            squares_within(region, box_around(square, 1), LAND))
            return true;
    return false;
}

TEST(m14_cities_and_bivouacs_keep_clear_of_the_frontiers)
{
    const struct box north = { { 1, 1 }, { LINE_20, COLUMNS } };
    const struct box south = { { LINE_20 + 1, 1 }, { ROWS, COLUMNS } };
    const json_t *region;
    unfold_map();
    EACH_REGION (region) {
        if (has(region, "kind", "city"))
            ck_assert(lies_in(region, north) || lies_in(region, south));
        else if (has(region, "side", "red"))
            for (size_t i = 0; i < size_of(region); i++)
                ck_assert(!touches_a_blue_bivouac(square_listed(region, "places", i)));
    }
    ck_assert(lies_in(region_named("red", "Replacement Center"), north));
    ck_assert(lies_in(region_named("blue", "Replacement Center"), south));
}
