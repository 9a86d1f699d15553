/* data.c: the counters and charts against the rulebook and its rulings; amended data are played by;
 * bad data are refused, and odd data warned of, with their cause. */
#include "tests/unit/games/operation-michael/atlas.h"

#include <string.h>

/* Amendments of the training scenario, and of its units. */
#define SCENARIO(inside) "'scenarios': {'scenarios': {'butlers-defense': {" inside "}}}"
#define UNITS(inside) SCENARIO("'units': {" inside "}")

TEST(the_combat_table_has_the_printed_and_the_reconstructed_rows)
{
    const struct world *world = om_atlas_open("butlers-defense");
    CONTAINS(om_atlas_board("charts.rows"), "2 A4r3 A4r3 A4r2 A4r2 A4r2 A3r1 A3r1 "
                                            "3 A4r2 A4r2 A4r2 A3r1 A3r1 A3r1 A3 "
                                            "4 A3r2 A3r2 A3r1 A3r1 A2 A2D1 A2D1 "
                                            "5 A3r2 A3r1 A3 A2D1 A2D1 A2D2 A2D2r1 "
                                            "6 A3r1 A3 A2D1 A2D1 A2D2 A2D2r1 A1D2r1 "
                                            "7 A3 A2D1 A2D1 A2D2 A2D2r1 A1D2r1 A1D3r2 "
                                            "8 A2 A2D1 A2D2 A2D2r1 A1D2r1 A1D3r2 A1D3r2 "
                                            "9 A2D1 A2D2 A2D2r1 A1D3r1 A1D3r2 A1D3r2 D4r3 "
                                            "10 A2D1 A2D2r1 A1D2r1 A1D3r2 A1D3r2 D4r3 D4r3 "
                                            "11 A2D2 A1D2r1 A1D3r2 A1D4r2 D4r3 D4r3 D4r4 "
                                            "12 A1D2r1 A1D3r2 D3r2 D4r3 D4r3 D4r4 D5r4");
    const struct combat_result *result = &world->combat[7][6];
    ck_assert(result->steps[ATTACKER] == 1 && result->steps[DEFENDER] == 3);
    ck_assert(result->retreat[ATTACKER] == 0 && result->retreat[DEFENDER] == 2);
    result = &world->combat[2][0];
    ck_assert(result->steps[ATTACKER] == 4 && result->steps[DEFENDER] == 0);
    ck_assert(result->retreat[ATTACKER] == 3 && result->retreat[DEFENDER] == 0);
    ck_assert_str_eq(world->hopeless.code, "A1");
}

TEST(the_barrage_and_terrain_tables)
{
    const struct world *world = om_atlas_open("butlers-defense");
    CONTAINS(om_atlas_board("charts.columns"), "Die <1 1-6 7-12 13-18 19-24 25+");
    struct reading rows = om_atlas_board("charts.rows");
    CONTAINS(rows, "1 - - - - - DG 2 - - - - DG DG 3 - - - DG DG DG "
                   "4 - - DG DG DG 1 5 - DG DG DG 1 1 6 DG DG DG 1 1 1");
    ck_assert_int_eq(world->barrage[6][3], BARRAGE_STEP_LOSS);
    ck_assert_int_eq(world->barrage[3][3], BARRAGE_DISORGANIZED);
    CONTAINS(rows, "Clear 1 - Devastated zone 2 - Single trench 1 defence x2 "
                   "Multiple trench 1 defence x3 in one's own, x2 in the enemy's "
                   "Woods 2 defence x2 Village 1 - Town 1 defence x2 Devastated town 2 defence x2 "
                   "City 1 defence x3 Stream hexside +1 - "
                   "River or canal hexside +2 attack across it x1/2 Road or bridge 0.5");
    CONTAINS(rows, "1 40.13 b173-58 1 41.09 f1-161 2 40.13");
    CONTAINS(rows, "43.12 Villeselve 1 allied");
    CONTAINS(rows, "german sturmblock 5 3-3-6 2-2-6 2 1");
}

TEST(the_turn_record_track)
{
    static const int rows[][16] = {
        { 14, 8, 6, 4, 4, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2, 2 },
        { 0, 2, 2, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1 },
        { 0, 1, 1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3 },
        { 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1 },
        { 2, 2, 2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 5, 6, 6 },
        { 6, 6, 5, 5, 5, 5, 4, 4, 4, 4, 3, 3, 3, 3, 2, 2 },
        { 6, 6, 6, 6, 6, 5, 5, 5, 5, 5, 5, 4, 4, 4, 4, 4 },
    };
    const struct world *world = om_atlas_open("campaign");
    for (int turn = 1; turn <= 16; turn++) {
        const struct turn_values *values = &world->track[turn];
        ck_assert_int_eq(values->gas[GERMAN], rows[0][turn - 1]);
        ck_assert_int_eq(values->gas[ALLIED], 0);
        for (enum nation nation = GERMANY; nation <= FRANCE; nation++) {
            ck_assert_int_eq(values->replacements[nation], rows[1 + nation][turn - 1]);
            ck_assert_int_eq(values->hq_number[nation], rows[4 + nation][turn - 1]);
        }
    }
}

TEST(rule_1_6_and_rulings_m6_and_m8_the_values_of_each_class)
{
    static const struct {
        const char *units;
        const char *values; /* the faces, steps and stacking points */
    } classes[] = {
        { "g1gd g3gd g4gd g5gd g1gdr g2gdr ggders g1bav g5bav g6bav g50res g1 g5 g17 g18 g20 g25 "
          "g27 g28 g34 g36 g50",
          "11-9-6 7-5-6 2 3" },
        { "g33 g3mar g9res g239", "10-9-6 6-5-6 2 3" },
        { "g5bavr g43bav g16res g21res g23res g51res g187 g211 g223 g240 g243", "6-6-5 3-4-5 2 3" },
        { "g24res g53res g54res g107 g119 g183", "6-6-5 3-4-5 2 3" },
        { "g13ldw", "5-7-4 2-4-4 2 3" },
        { "g1-1 g3-2", "2-3-4 2-3-4 1 1" },
        { "s1 s20", "4-3-6 2-2-6 2 1" },
        { "s21 s40", "3-3-6 2-2-6 2 1" },
        { "1/Gd 1/2Can 1/3Aus 1/NZ SA/9 53/18 152/51 188/63", "4-4-5 2-2-5 2 1" },
        { "b5-2 8/3 50/17 56/19 7/25 140/47", "4-4-5 2-2-5 2 1" },
        { "41/14 1/8 b16-6", "3-3-5 2-2-5 2 1" },
        { "c5-2 Can/3", "2-2-5 1-1-5 2 1" },
        { "tank-a tank-g", "4-2-5 1-1-2 1 1" },
        { "f1gren f56", "7-12-5 4-7-5 2 3" },
        { "1/161", "2-3-5 2-3-5 1 1" },
        { "us-eng", "1-2-5 1-2-5 1 1" },
        { "us-rr", "1-1-5 1-1-5 1 1" },
        { "ghqgayl bhqcav fhq11", "[5]-1-4 [5]-1-4 1 1" },
        { "ba7h", "6-7-1 6-7-1 1 1" },
    };
    om_atlas_open("campaign");
    for (size_t i = 0; i < COUNT(classes); i++) {
        char id[LIST_ITEM_SIZE];
        for (const char *rest = classes[i].units; list_next(&rest, ' ', id);) {
            const struct counter *counter = om_atlas_counter(id);
            char values[LIST_ITEM_SIZE];
            text_format(values, sizeof values, "%s %s %d %d", counter->faces[FRONT].text,
                        counter->faces[BACK].text, counter->steps, counter->stacking);
            ck_assert_msg(strcmp(values, classes[i].values) == 0, "%s is %s", id, values);
        }
    }
    const struct face *gun = om_atlas_counter("ba7h")->faces;
    ck_assert(gun->barrage == 6 && gun->range == 7 && gun->defence == 1 && !gun->attack);
    const struct face *hq = om_atlas_counter("bhq7")->faces;
    ck_assert(hq->range == 5 && hq->defence == 1 && hq->allowance == 4 && !hq->attack);
    ck_assert(!om_atlas_has("5/2")); /* it may be the infantry or the cavalry */
}

TEST(rule_3_1d_and_ruling_m28_who_breaks_down_and_who_exploits)
{
    om_atlas_open("flesquieres");
    ck_assert(om_atlas_counter("g20")->is_assault && !om_atlas_counter("g16res")->is_assault);
    ck_assert(!om_atlas_counter("g20")->faces[FRONT].exploits &&
              !om_atlas_counter("s1")->is_assault);
    ck_assert(om_atlas_counter("s1")->faces[BACK].exploits);
    ck_assert(om_atlas_counter("tank-a")->faces[FRONT].exploits);
    ck_assert(!om_atlas_counter("tank-a")->faces[BACK].exploits);
}

TEST(the_pool_has_its_strongest_blocks_first_and_masks_that_nobody_commands)
{
    const struct world *world = om_atlas_amend(
        "butlers-defense", "", "'counters': {'classes': {'sturmblock-3': {'front': '5-3-6'}}}");
    ck_assert_int_eq(om_atlas_counter("s5")->faces[FRONT].attack, 5);
    ck_assert_int_eq(om_atlas_counter("s6")->faces[FRONT].attack, 4);
    ck_assert_int_ne(om_atlas_counter("s5")->block_type, om_atlas_counter("s6")->block_type);
    ck_assert(world->piece_count - world->unit_count == 9 * MASKS_PER_BLOCK);
    ck_assert_int_eq(om_atlas_counter("x15")->block_type, om_atlas_counter("s6")->block_type);
    for (piece_id piece = world->first_block; piece < world->piece_count; piece++)
        ck_assert_int_eq(piece_side(world->setting, piece),
                         is_mask(world, piece) ? NO_SIDE : GERMAN);
}

TEST(amended_values_are_taken_as_people_type_them)
{
    const struct world *world = om_atlas_amend(
        "butlers-defense", "",
        "'counters': {'units': {'g33': {'front': ' 12 - 9 - 5 '}, 'bhq3': {'back': '[3]-1-6'}}},"
        "'charts': {'combat': {'results': {'7': ['-', 'a1 d2 R1', 'D0r2', 'A1', 'A1', 'A1', "
        "'A1']}},"
        "  'barrage': {'results': {'1': ['-', 'dg', 1, '1', '-', '-']}}, 'terrain': {'road': "
        "1.0}}");
    ck_assert_str_eq(om_atlas_counter("g33")->faces[FRONT].text, "12-9-5");
    ck_assert(!om_atlas_counter("g33")->is_assault && om_atlas_counter("g37")->is_assault);
    ck_assert_int_eq(om_atlas_counter("bhq3")->faces[BACK].range, 3);
    CONTAINS(om_atlas_board("charts.rows"), "7 - A1D2r1 D0r2 A1");
    ck_assert_int_eq(world->barrage[1][2], BARRAGE_STEP_LOSS);
    ck_assert_int_eq(world->road_cost, HALVES);
}

TEST(rule_s3_2_a_cleared_map_has_only_what_is_put_back)
{
    const struct world *world =
        om_atlas_amend("campaign", "",
                       "'map': {'fill': 'clear', 'hexes': {'20.11': 'Woods', '21.11': ['woods']},"
                       "'hexsides': {'20.10|20.11': 'river', '21.11|20.10': 'river, road'}}");
    int features = 0;
    for (place_id place = 0; place < HEXES; place++)
        features += world->ground[place].terrains != 1 << CLEAR || world->ground[place].roads ||
                    memchr(world->ground[place].water, STREAM, HEX_SIDES);
    ck_assert_int_eq(features, 3);
    ck_assert(step_cost(world, om_atlas_hex("20.10"), HEX_N) == (2 + 2) * HALVES);
    ck_assert(step_cost(world, om_atlas_hex("20.11"), HEX_S) == (1 + 2) * HALVES);
    ck_assert_int_eq(step_cost(world, om_atlas_hex("20.10"), HEX_NE), 1);
    ck_assert(cross_country_cost(world, om_atlas_hex("20.10"), HEX_NE) == (2 + 2) * HALVES);
}

struct fault {
    const char *amendment;
    const char *cause; /* a part of the message */
};

static void assert_all_refused(const struct fault *faults, size_t count)
{
    for (size_t i = 0; i < count; i++)
        CONTAINS(om_atlas_refusal("butlers-defense", "", faults[i].amendment), faults[i].cause);
}

TEST(a_bad_map_is_refused_with_its_cause)
{
    static const struct fault faults[] = {
        { "'map': {'provenance': null}", "map.json: provenance is missing" },
        { "'map': {'rivres': {}}", "rivres is an unknown key" },
        { "'map': {'terrain': {'swamp': '20.10'}}", "not 'swamp'" },
        { "'map': {'terrain': {'woods': '20.10 41.00'}}",
          "terrain.woods has '41.00', which is no" },
        { "'map': {'terrain': {'woods': [20.1]}}", "must be text in quotes" },
        { "'map': {'terrain': {'woods': '1.1-57.35 1.1-57.35'}}", "more hexes than the map" },
        { "'map': {'hexes': {'20.10': 'allied-single-trench german-single-trench'}}",
          "both sides" },
        { "'map': {'roads': {'Lane': '20.10 20.12'}}", "joins 20.10 to 20.12" },
        { "'map': {'rivers': {'Oise': '20.10/20.11'}}", "no hexside" },
        { "'map': {'hexsides': {'20.10|20.11': 'ford'}}", "not 'ford'" },
        { "'map': {'fill': 'woods'}", "fill must be one of clear" },
        { "'map': {'supply': {'french': []}}", "supply.french must name an edge" },
        { "'map': {'areas': {'allied': {'3corps': null}}}", "names '3corps', which is not in" },
        { "'map': {'areas': {'german': {'18army': {'areas': '18army'}}}}",
          "18army.hexes is missing" },
    };
    assert_all_refused(faults, COUNT(faults));
}

TEST(bad_counters_are_refused_with_their_cause)
{
    static const struct fault faults[] = {
        { "'counters': {'units': {'g33': {'front': '10-0-6'}}}",
          "counters.json: units.g33.front must be attack-defence-movement" },
        { "'counters': {'units': {'ba3f': {'front': '5-4'}}}", "barrage-range-movement" },
        { "'counters': {'units': {'ba3f': {'back': '5-4-3'}}}", "has no back" },
        { "'counters': {'units': {'g33': {'class': 'guards'}}}", "names 'guards'" },
        { "'counters': {'units': {'g33': {'class': 'sturmblock-3'}}}",
          "begin in a scenario's pool" },
        { "'counters': {'units': {'g33': {'label': '33rd'}}}", "at most 3" },
        { "'counters': {'units': {'g33': {'alias': 'S01'}}}", "two pieces that answer to 's1'" },
        { "'counters': {'units': {'g33': {'division': 'a b'}}}", "letters, digits" },
        { "'counters': {'classes': {'brigade': {'back': null}}}", "brigade.back is missing" },
        { "'counters': {'classes': {'brigade': {'stacking': 2}}}", "must be 1, or 3" },
        { "'counters': {'classes': {'british-hq': {'steps': 2}}}", "from 1 to 1" },
        { "'counters': {'classes': {'british-hq': {'nation': 'american'}}}", "american and hq" },
    };
    assert_all_refused(faults, COUNT(faults));
}

TEST(bad_charts_are_refused_with_their_cause)
{
    static const struct fault faults[] = {
        { "'charts': {'combat': {'results': {'7': ['A1']}}}",
          "charts.json: combat.results.7 must be a list of 7" },
        { "'charts': {'combat': {'below-1:2': 'AE'}}", "must be a result such as" },
        { "'charts': {'combat': {'below-1:2': 'A1r7'}}", "6 hexes of retreat" },
        { "'charts': {'combat': {'below-1:2': 'A1r1D1r1'}}", "both sides retreat" },
        { "'charts': {'barrage': {'columns': [1, 7, 7, 19, 25]}}", "columns[2] must be a whole" },
        { "'charts': {'barrage': {'results': {'6': null}}}", "results.6 is missing" },
        { "'charts': {'terrain': {'road': 0.3}}", "whole or half" },
        { "'charts': {'terrain': {'hexes': {'clear': {'cost': 0}}}}", "from 0.5" },
        { "'charts': {'track': {'rows': {'german-hq-number': [2]}}}", "hq-number[1] is missing" },
        { "'charts': {'variants': {'british-gas': -1}}", "variants.british-gas" },
    };
    assert_all_refused(faults, COUNT(faults));
}

TEST(a_bad_scenario_is_refused_with_its_cause)
{
    static const struct fault faults[] = {
        { SCENARIO("'last-turn': 0"), "scenarios.json: scenarios.butlers-defense.last-turn" },
        { SCENARIO("'like': 'french-rescue'"), "not itself like another" },
        { SCENARIO("'frame': ''"), "must hold a hex" },
        { SCENARIO("'track': {'gas': 1}"), "gas is an unknown key" },
        { SCENARIO("'victory': {'hexes': {'09.10': 1}}"), "09.10 is outside the frame" },
        { SCENARIO("'victory': {'draw': 2}"), "draw must be a whole number from 0 to 1" },
        { SCENARIO("'sturmblocks': {'sturmblock-3': 61}"), "from 0 to 60" },
        { SCENARIO("'sturmblocks': {'brigade': 1}"), "no class of Sturmblock" },
        { UNITS("'g999': '44.10'"), "units.g999 is not among the units" },
        { UNITS("'g33': 44.1"), "must be a hex in quotes" },
        { UNITS("'g33': '20.10'"), "starts in 20.10, which is outside the frame" },
        { UNITS("'g33': '44.10', 'g34': '44.10'"), "overstacked" },
        { UNITS("'g33': '44.10', 'c3-2': '44.10'"), "both sides" },
        { UNITS("'g33': {'turn': 2}"), "only one of" },
        { UNITS("'ba3f': {'reduced': true}"), "reduced is an unknown key" },
        { UNITS("'c3-2': {'at': '44.10'}"), "not in its area or circle" },
        { UNITS("'ba3f': {'at': '48.17'}"), "no gun or HQ may set up (5.0g)" },
        { UNITS("'b41-14': {'at': '48.17'}, 'b42-14': {'at': '48.17'}"), "may not stack (5.0g)" },
        { "'map': {'forward-zone': ''}," UNITS("'bhq3': {'at': '49.17'}"), "(5.0i)" },
    };
    assert_all_refused(faults, COUNT(faults));
    CONTAINS(
        om_atlas_refusal("butlers-defense", "'one-forward': true", "'map': {'forward-zone': ''}"),
        "just one brigade of 14div");
}

TEST(data_that_break_only_a_map_constraint_load_with_a_warning)
{
    static const struct fault flaws[] = {
        { "'map': {'names': {'43.12': null}}", "Villeselve in 43.12" },
        { "'map': {'hexes': {'44.10': 'devastated-town'}}", "44.10 is a devastated town outside" },
        { "'map': {'hexes': {'48.16': 'woods'}}", "48.16 is in the 3rd Corps area, but has no" },
        { "'map': {'areas': {'german': {'gayl': {'hexes': '49.11-53.18'}}}}", "two corps areas" },
        { "'map': {'forward-zone': ''}", "option 4.3 needs just one brigade" },
        { "'map': {'roads': null}", "b173-58 arrives away from a road" },
        { "'counters': {'units': {'g33': {'formation': '4rse'}}}", "g33 is in none of" },
        { UNITS("'f1-161': {'at': '44.10'}"), "f1-161 arrives away from the edge" },
        { UNITS("'f1-161': {'turn': 5}"), "after the last turn" },
        { UNITS("'g33': '44.10'"), "g33 starts on the enemy's side" },
        { SCENARIO("'victory': {'win': 2}"), "a win needs 2 points, and the map has 1" },
    };
    for (size_t i = 0; i < COUNT(flaws); i++) {
        om_atlas_amend("butlers-defense", "", flaws[i].amendment);
        CONTAINS(om_atlas_advice(), flaws[i].cause);
    }
    om_atlas_amend(
        "campaign", "",
        "'map': {'hexes': {'20.10': 'german-single-trench', '48.17': 'allied-multiple-trench'}},"
        "'scenarios': {'scenarios': {'campaign': {'victory': {'hexes': {'44.21': 1}}}}}");
    CONTAINS(om_atlas_advice(), "20.10 has a trench on the wrong side");
    CONTAINS(om_atlas_advice(), "48.17 is in the Forward Zone, but");
    CONTAINS(om_atlas_advice(), "44.21 is a victory hex on the German side");
}
