/* scenarios.c: the counters, and the ground, forces and goal of each of the six scenarios. */
#include "tests/unit/games/red-poppies/atlas.h"

#include "engine/game.h"

#define APPEND(reading, ...) text_append((reading).text, sizeof(reading).text, __VA_ARGS__)

static const char *parting(const struct reading *reading)
{
    return *reading->text ? "; " : "";
}

static struct reading ground_of(const struct rp_world *world)
{
    struct reading reading = { "" };
    for (enum rp_terrain terrain = 0; terrain < RP_TERRAINS; terrain++)
        if (rp_any(world->map.terrain[terrain]))
            APPEND(reading, "%s%s %s", parting(&reading), rp_terrain_names[terrain],
                   rp_hexes_read(world->map.terrain[terrain]).text);
    return reading;
}

/* The hexes on either hand of the sides that carry `crossing`. */
static struct reading beside(const struct rp_world *world, unsigned crossing)
{
    struct rp_hexes hexes = RP_NO_HEXES;
    for (place_id hex = 0; hex < RP_HEXES; hex++)
        for (enum hex_side side = 0; side < HEX_SIDES; side++)
            if (world->map.hexes[hex].sides[side] & crossing)
                rp_add(&hexes, hex);
    return rp_hexes_read(hexes);
}

static void append_units(struct reading *reading, const struct rp_world *world,
                         const struct rp_detachment *detachment)
{
    for (const struct rp_class *class = world->classes; class < world->classes + world->class_count;
         class ++) {
        int count = 0;
        for (piece_id piece = 0; piece < world->unit_count; piece++)
            count +=
                world->units[piece].detachment == detachment && world->units[piece].class == class;
        if (count)
            APPEND(*reading, " %d %s", count, class->id);
    }
}

static struct reading forces_of(const struct rp_world *world, side_id side)
{
    struct reading reading = { "" };
    for (int i = 0; i < world->detachment_count; i++) {
        const struct rp_detachment *detachment = &world->detachments[i];
        if (detachment->side != side)
            continue;
        APPEND(reading, "%s", parting(&reading));
        if (detachment->arrival != RP_SETS_UP)
            APPEND(reading, "turn %d %s ", detachment->turn,
                   detachment->arrival == RP_ENTERS ? rp_edge_names[detachment->edge] : "placed");
        APPEND(reading, "%s:", rp_hexes_read(detachment->hexes).text);
        append_units(&reading, world, detachment);
    }
    return reading;
}

static struct reading batteries_of(const struct rp_world *world, side_id side)
{
    struct reading reading = { "" };
    for (int i = 0; i < world->battery_count; i++) {
        const struct rp_battery *battery = &world->batteries[i];
        if (battery->side != side)
            continue;
        APPEND(reading, "%s+%d %s%s", parting(&reading), battery->firepower,
               battery->howitzer ? "howitzer " : "", rp_mode_names[battery->mode]);
        for (int each = 0; each < RP_AMMUNITIONS; each++)
            if (battery->fires[each])
                APPEND(reading, " %s", rp_ammunition_names[each]);
    }
    return reading;
}

/* A letter a turn: d for darkness, p for precipitation. */
static struct reading weather_of(const struct rp_world *world)
{
    struct reading reading = { "" };
    for (int turn = 1; turn <= world->turns; turn++)
        APPEND(reading, "%c", world->darkness[turn] ? 'd' : world->precipitation[turn] ? 'p' : '-');
    return reading;
}

static void assert_frame(const struct rp_world *world, int date, side_id attacker, const char *goal)
{
    ck_assert_int_eq(world->date, date);
    ck_assert_int_eq(world->victory.attacker, attacker);
    ck_assert_str_eq(world->victory.text, goal);
}

TEST(nimy)
{
    const struct rp_world *world = rp_world(rp_built_in("nimy"));
    assert_frame(world, 19140823, RP_CENTRAL, "control E07-E08");
    EXPECT(weather_of(world), "-----");
    EXPECT(ground_of(world), "building D07-E07, E08-F08; woods C04-D04, G04-G05; bridge E06-E07");
    EXPECT(beside(world, RP_STREAM_SIDE), "A06-I07");
    EXPECT(beside(world, RP_ROAD_SIDE), "E01-E11");
    EXPECT(forces_of(world, RP_ALLIED), "A07-I09: 1 elite 1 mg");
    EXPECT(forces_of(world, RP_CENTRAL), "A01-I03: 6 regular");
    ck_assert_int_eq(world->battery_count, 0);
}

TEST(nery)
{
    const struct setting *setting = rp_built_in("nery");
    const struct rp_world *world = rp_world(setting);
    assert_frame(world, 19140901, RP_CENTRAL, "control 3 of C04-C07");
    EXPECT(weather_of(world), "ddd-------");
    EXPECT(ground_of(world), "building C04-C07, C10; hill H03-I08; summit H05; "
                             "grain D02-E02, G02-G04, G10-H10; bridge E09-F09");
    EXPECT(beside(world, RP_STREAM_SIDE), "E01-F11");
    EXPECT(beside(world, RP_ROAD_SIDE), "C01-C11, D09-I09");
    EXPECT(forces_of(world, RP_ALLIED),
           "B04-D08: 3 cavalry 1 mg; B04-D08: 1 horse-artillery; "
           "turn 4 south A11-D11: 3 cavalry 1 horse-artillery; turn 5 north B01-D01: 2 elite");
    EXPECT(forces_of(world, RP_CENTRAL), "G01-I11: 12 cavalry 1 mg 2 horse-artillery");
    EXPECT(batteries_of(world, RP_ALLIED), "+4 telephone shell smoke");
    ck_assert_int_eq(world->batteries[0].turn, 5);
    const struct rp_unit *guns = &world->units[names_find(&setting->names[DOMAIN_PIECE], "bh1")];
    ck_assert(guns->face == RP_FORMED && guns->detachment->faces_fixed);
}

TEST(gorlice)
{
    const struct rp_world *world = rp_world(rp_built_in("gorlice"));
    assert_frame(world, 19150502, RP_CENTRAL, "control E03 and 3 of A05-I05");
    EXPECT(weather_of(world), "------------");
    EXPECT(ground_of(world),
           "building H02, H09; woods A08-C09, B07; hill D03-F04, E02; summit E03; "
           "crater D06-F06; trench A05-I05, A10-I10, D02-F02, E03-E04");
    EXPECT(rp_hexes_read(world->map.interior_woods), "B08");
    EXPECT(beside(world, RP_WIRE_SIDE), "A05-I06");
    EXPECT(forces_of(world, RP_ALLIED),
           "A01-I05: 3 regular 2 reserve 2 mg; turn 6 north A01-I01: 1 regular");
    EXPECT(forces_of(world, RP_CENTRAL), "A09-I11: 12 regular 1 mg 2 mortar 2 howitzer");
    EXPECT(batteries_of(world, RP_ALLIED), "+4 telephone shell gas smoke");
    EXPECT(batteries_of(world, RP_CENTRAL),
           "+5 howitzer flare shell gas smoke; +5 howitzer runner shell gas smoke");
    ck_assert_int_eq(world->armies[RP_CENTRAL].bombardment, RP_PULVERIZING);
    EXPECT(rp_hexes_read(world->armies[RP_CENTRAL].bombarded), "A02-I05");
}

TEST(romani)
{
    const struct rp_world *world = rp_world(rp_built_in("romani"));
    assert_frame(world, 19160804, RP_CENTRAL, "control D06, E03");
    EXPECT(weather_of(world), "dddd--------");
    EXPECT(ground_of(world), "building E01; woods B08, G05; hill C03-F03, C06-E06, D07; "
                             "summit D06, E03; trench H02-H04");
    EXPECT(beside(world, RP_ROAD_SIDE), "A01-I01");
    EXPECT(rp_hexes_read(world->armies[RP_ALLIED].area), "A01-I07");
    EXPECT(rp_hexes_read(world->armies[RP_CENTRAL].area), "");
    EXPECT(forces_of(world, RP_ALLIED),
           "A05-I07: 3 cavalry 1 mg; H02-H04: 1 regular; "
           "A01-I02: 1 horse-artillery; turn 5 placed D01-F01: 2 cavalry");
    EXPECT(forces_of(world, RP_CENTRAL), "turn 1 south A11-I11: 12 elite 2 mg 1 field-gun");
    EXPECT(batteries_of(world, RP_ALLIED), "+4 telephone shell gas smoke");
    EXPECT(batteries_of(world, RP_CENTRAL), "+5 howitzer runner shell gas smoke");
}

TEST(caporetto)
{
    const struct rp_world *world = rp_world(rp_built_in("caporetto"));
    assert_frame(world, 19171024, RP_CENTRAL,
                 "exit 5 infantry units by the south edge from D11-F11");
    EXPECT(weather_of(world), "pppp------");
    EXPECT(ground_of(world), "building E05, E10; woods B09-B10, H06; hill A01-A11, I01-I11; "
                             "summit A06; trench B04-G04, C02-G02, C08-G08");
    EXPECT(beside(world, RP_STREAM_SIDE), "G01-H11");
    EXPECT(beside(world, RP_WIRE_SIDE), "A03-I04");
    EXPECT(beside(world, RP_ROAD_SIDE), "E01-E11");
    EXPECT(forces_of(world, RP_ALLIED), "A04-I10: 3 regular 2 reserve 1 mg 1 field-gun");
    EXPECT(forces_of(world, RP_CENTRAL),
           "A01-I02: 6 regular 4 stosstruppen 2 flamethrower 1 mortar");
    EXPECT(batteries_of(world, RP_ALLIED), "+3 flare shell gas smoke");
    EXPECT(batteries_of(world, RP_CENTRAL), "+5 howitzer trench-set shell gas smoke; +4 flare gas");
    ck_assert(world->armies[RP_CENTRAL].infiltrates && !world->armies[RP_ALLIED].infiltrates);
    ck_assert_int_eq(world->armies[RP_CENTRAL].bombardment, RP_PARALYZING);
    EXPECT(rp_hexes_read(world->armies[RP_CENTRAL].bombarded), "A04-I08");
}

TEST(amiens)
{
    const struct rp_world *world = rp_world(rp_built_in("amiens"));
    assert_frame(world, 19180808, RP_ALLIED,
                 "control 2 of D02-F02 and exit 2 cavalry or AFV units by the north edge from "
                 "A01-I01");
    EXPECT(weather_of(world), "------------");
    EXPECT(ground_of(world), "building B04, D02-F02; woods H04-H05; grain B06-C06, G06; "
                             "crater D09, F09; trench A08-I08, C05-G05, C11-G11");
    EXPECT(beside(world, RP_WIRE_SIDE), "A08-I09");
    EXPECT(beside(world, RP_ROAD_SIDE), "E01-E11");
    EXPECT(forces_of(world, RP_CENTRAL), "A01-I08: 2 regular 2 reserve 1 late-mg 1 field-gun; "
                                         "turn 8 north A01-I01: 1 regular");
    EXPECT(forces_of(world, RP_ALLIED),
           "A10-I11: 8 elite 1 late-mg 2 male-tank 1 female-tank; "
           "turn 3 south A11-I11: 3 cavalry 2 light-tank; turn 4 south E11: 2 armored-car");
    EXPECT(batteries_of(world, RP_CENTRAL), "+4 flare shell gas smoke");
    EXPECT(batteries_of(world, RP_ALLIED),
           "+5 howitzer aircraft shell gas smoke; +4 trench-set smoke");
}

TEST(rule_7_72_the_barrage_at_amiens_walks_off_the_map_two_rows_a_turn)
{
    static const char *const rows[] = { "", "A07-I08", "A05-I06", "A03-I04", "A01-I02", "", "" };
    const struct rp_army *allies = &rp_world(rp_built_in("amiens"))->armies[RP_ALLIED];
    for (size_t turn = 0; turn < COUNT(rows); turn++)
        EXPECT(rp_hexes_read(allies->barrage[turn]), rows[turn]);
}

static bool is_ever_shelled(const struct rp_world *world, place_id hex)
{
    bool shelled = false;
    for (const struct rp_army *army = world->armies; army < world->armies + SIDE_COUNT; army++)
        for (int turn = 1; turn <= RP_MAX_TURNS; turn++)
            shelled |= rp_has(army->bombarded, hex) || rp_has(army->barrage[turn], hex);
    return shelled;
}

TEST_ROUNDS(rule_7_62_a_default_set_up_leaves_nobody_in_the_open_under_shellfire, RP_SCENARIOS)
{
    const struct rp_world *world = rp_world(rp_built_in(rp_scenario_ids[round]));
    for (const struct rp_unit *unit = world->units; unit < world->units + world->unit_count;
         unit++) {
        bool sheltered =
            rp_holds(&world->map, unit->hex, RP_BUILDING) ||
            (rp_holds(&world->map, unit->hex, RP_TRENCH) && rp_can_entrench(unit->class));
        ck_assert_int_eq(unit->hex == NOWHERE, unit->detachment->arrival != RP_SETS_UP);
        ck_assert(sheltered || !is_ever_shelled(world, unit->hex));
    }
}

TEST_ROUNDS(every_unit_is_in_a_formation_and_nothing_is_warned_of, RP_SCENARIOS)
{
    const struct setting *setting = rp_built_in(rp_scenario_ids[round]);
    for (piece_id piece = 0; piece < rp_world(setting)->unit_count; piece++)
        ck_assert_int_ge(setting->formations.chain.assigned[piece], SIDE_COUNT);
    json_t *warnings = json_array();
    setting->game->advise(setting, warnings);
    ck_assert_msg(!json_array_size(warnings), "%s", json_string_value(json_array_get(warnings, 0)));
    json_decref(warnings);
}

TEST(rule_2_02_the_counters)
{
    static const char *const rows[] = {
        "Elite infantry Eli 2/-/5/3/9 2/-/4/2/8 +3 +2",
        "Regular infantry Inf 2/-/4/3/8 1/-/3/2/7 +3 +2",
        "Reserve infantry Res 1/-/3/3/7 0/-/3/2/6 +3 +2",
        "Stosstruppen Sto 2/0/2/4/9 2/0/2/3/8 +4 +4",
        "Flamethrower Flm 3/2/1/3/8 3/2/1/2/7 +5 +5",
        "Cavalry Cav 0/-/1/6/8 1/-/3/2/7 +2 +2",
        "Machine gun MG 1/-/3/3/7 2/-/7/1/8 +2 +2",
        "Late machine gun MG 1/-/3/3/7 3/0/7/1/8 +2 +2",
        "Mortar Mor -/-/0/2/7 3/-/5/1/7 +0 +0",
        "Field gun Gun -/-/0/3/7 4/4/12/1/8 +2 +3",
        "Howitzer How -/-/0/2/7 5/2/12/0/8 +2 +3",
        "Horse artillery HA -/-/0/5/8 3/3/10/1/7 +2 +3",
        "Male tank TkM 3/2/4/2/9 2/1/3/1/8 +4 +4",
        "Female tank TkF 3/-/3/2/9 2/-/3/1/8 +4 +4",
        "Light tank TkL 2/-/3/3/8 1/-/3/1/7 +4 +4",
        "Armored car Car 2/-/4/5/8 2/-/3/2/7 +2 +2",
    };
    json_t *board = setting_board(rp_built_in("nimy"));
    for (size_t i = 0; i < COUNT(rows); i++)
        CONTAINS(drill_read(board, "charts.rows"), rows[i]);
    json_decref(board);
}

static struct reading classes_of_type(const struct rp_world *world, unsigned type)
{
    struct reading reading = { "" };
    for (int i = 0; i < world->class_count; i++)
        if (world->classes[i].types & type)
            APPEND(reading, "%s%s", *reading.text ? " " : "", world->classes[i].id);
    return reading;
}

TEST(p4_the_types_of_the_classes)
{
    const struct rp_world *world = rp_world(rp_built_in("nimy"));
    EXPECT(classes_of_type(world, RP_INFANTRY), "elite regular reserve stosstruppen flamethrower");
    EXPECT(classes_of_type(world, RP_CAVALRY), "cavalry horse-artillery");
    EXPECT(classes_of_type(world, RP_GUN), "mg late-mg mortar field-gun howitzer horse-artillery");
    EXPECT(classes_of_type(world, RP_MACHINE_GUN), "mg late-mg");
    EXPECT(classes_of_type(world, RP_MORTAR | RP_HOWITZER), "mortar howitzer");
    EXPECT(classes_of_type(world, RP_TANK), "male-tank female-tank light-tank");
    EXPECT(classes_of_type(world, RP_AFV), "male-tank female-tank light-tank armored-car");
}

static struct reading modes_on(const char *scenario, bool bombarded)
{
    const struct rp_map *map = &rp_world(rp_built_in(scenario))->map;
    struct reading reading = { "" };
    for (enum rp_mode mode = 0; mode < RP_MODES; mode++)
        APPEND(reading, "%s%s %d %d", parting(&reading), rp_mode_names[mode],
               rp_signal_number(map, mode, bombarded), rp_relay_delay(mode, bombarded));
    return reading;
}

TEST(rule_7_2_and_p34_signal_numbers_and_relay_delays)
{
    EXPECT(modes_on("romani", false),
           "aircraft 7 1; flare 7 0; runner 6 2; telephone 9 1; trench-set 8 1");
    EXPECT(modes_on("nery", true),
           "aircraft 6 1; flare 5 0; runner 4 6; telephone 0 1; trench-set 8 1");
    CONTAINS(modes_on("nery", false), "telephone 7 1");
}
