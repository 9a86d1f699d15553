/* data.c: a player's own scenario and counters are read as written, and each mistake is refused
 * with its file, place and cause. */
#include "tests/unit/games/red-poppies/atlas.h"

#include "engine/game.h"
#include "tests/unit/support/json.h"

#include <string.h>

struct fault {
    const char *keys; /* merged into the trial scenario */
    const char *message;
};

static void assert_refused(const struct fault *faults, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        struct verdict why;
        char expected[MESSAGE_SIZE];
        text_format(expected, sizeof expected, "scenarios.json: scenarios.trial%s",
                    faults[i].message);
        ck_assert_msg(!rp_try_trial(faults[i].keys, &why), "accepted: %s", faults[i].keys);
        drill_contains(__LINE__, why.message, expected);
    }
}

TEST(a_bad_date_length_weather_or_goal_is_refused)
{
    static const struct fault faults[] = {
        { "'trns': 4", ".trns is an unknown key" },
        { "'turns': 13", ".turns must be a whole number from 1 to 12" },
        { "'date': null", ".date is missing: it must be a date" },
        { "'date': '23-08-1914'", ".date must be a date" },
        { "'date': '1914-08-23-1'", ".date must be a date" },
        { "'darkness': '3-1'", ".darkness has '3-1', which is not a turn" },
        { "'precipitation': [1]", ".precipitation must be one piece of text" },
        { "'briefing': 'a\\u001b[2J'", ".briefing must be text" },
        { "'victory': {'attacker': 'red'}", ".victory.attacker must name one side" },
        { "'victory': {'control': []}", ".victory needs hexes to control, or an exit" },
        { "'victory': {'control': [{'hexes': ''}]}", ".victory.control[0].hexes must name at" },
        { "'victory': {'control': [{'hexes': 'A1 A2', 'count': 3}]}",
          ".victory.control[0].count must be a whole number from 1 to 2" },
        { "'victory': {'exit': {'by': 'A01', 'count': 1}}", ".victory.exit.by must begin with" },
        { "'victory': {'exit': {'by': 'north', 'count': 1, 'types': 'horse'}}",
          ".victory.exit.types must be some of infantry, cavalry" },
    };
    assert_refused(faults, COUNT(faults));
}

#define WOODS_SHAPED(shape) "'map': {'woods': 'C05', 'shapes': {'C05': {'woods': " shape "}}}"

TEST(a_bad_map_is_refused)
{
    static const struct fault faults[] = {
        { "'map': {'forest': 'A01'}", ".map.forest is an unknown key" },
        { "'map': {'woods': 'A01 J01'}", ".map.woods has 'J01', which is not a hex" },
        { "'map': {'woods': 'A12'}", ".map.woods has 'A12'" },
        { "'map': {'hills': 'A01-7'}", ".map.hills has 'A01-7'" },
        { "'map': {'hills': 'A01-'}", ".map.hills has 'A01-'" },
        { "'map': {'grain': 'A\\u001b1'}", ".map.grain has 'A?1'" },
        { "'map': {'roads': 'A01-C05'}", ".map.roads has 'A01-C05', but A01 and C05 are neither" },
        { "'map': {'roads': '5'}", ".map.roads has '5', which is not a path" },
        { "'map': {'trenches': 'C05-north'}", ".map.trenches has 'C05-north', but C05 is not on" },
        { "'map': {'streams': 'A01/A03'}", ".map.streams has 'A01/A03', but those two are not" },
        { "'map': {'streams': '6/6'}", ".map.streams has '6/6', but those two are not" },
        { "'map': {'wire': 'A01'}", ".map.wire has 'A01', which is not a side" },
        { "'map': {'wire': '11/12'}", ".map.wire has '11/12', which is not a side" },
        { "'map': {'wire': '1/2 3/4 5/6 7/8'}", ".map.wire may lie on at most 64" },
        { "'map': {'names': {'Z9': 'Ur'}}", ".map.names.Z9 must have a hex" },
        { "'map': {'shapes': {'C05': {'woods': 'core'}}}",
          ".map.shapes.C05.woods depicts what C05 does not hold" },
        { "'map': {'shapes': {'C05': {}, 'c5': {}}}", ".map.shapes.c5 must have as its key" },
        { WOODS_SHAPED("'big'"), ".map.shapes.C05.woods must be one of core" },
        { WOODS_SHAPED("[[[0,0],[4,4]]]"), ".map.shapes.C05.woods[0] must be a list of 3 to 8" },
        { WOODS_SHAPED("[[[0,0],[4,4],[12,6]]]"), ".map.shapes.C05.woods[0][2] lies outside" },
        { WOODS_SHAPED("[[[0,0],[4,4],[4,0],[0,4]]]"), ".map.shapes.C05.woods[0] must be convex" },
        { WOODS_SHAPED("[[[0,0],[2,2],[4,4]]]"), ".map.shapes.C05.woods[0] must be convex" },
    };
    assert_refused(faults, COUNT(faults));
}

#define UNITS(units) "'allied': {'units': {" units "}}"
#define DETACHMENT(keys) "'allied': {'detachments': {'late': {" keys "}}}"

TEST(bad_forces_are_refused)
{
    static const struct fault faults[] = {
        { "'central': null", ".central is missing" },
        { UNITS("'ai2': 'lancer'"), ".allied.units.ai2 must begin with a class, not 'lancer'" },
        { UNITS("'ai2': 'mg prone'"), ".allied.units.ai2 has 'prone', which is not a hex" },
        { UNITS("'ai2': 'mg E05'"), ".allied.units.ai2 stands in E05, outside its set-up area" },
        { UNITS("'ai2': 'mg A01 A02'"), ".allied.units.ai2 has more than one hex" },
        { UNITS("'ai2': 'mg E01', 'ai3': 'mg E01'"), ".allied.units.ai3 is a third unit in E01" },
        { UNITS("'g1': 'mg'"), ".allied.units.g1 needs another id: in an order it would be read as "
                               "the hex G01" },
        { UNITS("'my gun': 'mg'"), ".allied.units.my gun needs an id of at most 12" },
        { UNITS("'CI01': 'mg'"), ".central.units.ci1 has the same id as another" },
        { "'allied': {'area': null}", ".allied has units, but no area" },
        { "'allied': {'area': '1-10'}", ".central has a set-up area that shares A10" },
        { "'allied': {'area': 'E01', 'units': {'ai2': 'mg', 'ai3': 'mg'}}",
          ".allied has no room for ai3" },
        { DETACHMENT("'turn': 2, 'units': {}"), ".allied.detachments.late has a turn, and so" },
        { DETACHMENT("'enter': 'north'"), ".allied.detachments.late.turn is missing" },
        { DETACHMENT("'enter': 'north', 'place': 'A01'"),
          ".allied.detachments.late may have only" },
        { DETACHMENT("'turn': 2, 'enter': 'north A02'"),
          ".allied.detachments.late.enter has A02, which is not on the north edge" },
        { DETACHMENT("'turn': 2, 'place': 'A01', 'units': {'ai2': 'mg A01'}"),
          ".allied.detachments.late.units.ai2 is a reinforcement" },
    };
    assert_refused(faults, COUNT(faults));
}

#define BATTERY(keys) "'allied': {'batteries': {'aa1': {'firepower': 4, " keys "}}}"

TEST(bad_artillery_is_refused)
{
    static const struct fault faults[] = {
        { BATTERY("'mode': 'pigeon'"), ".allied.batteries.aa1.mode must be one of aircraft" },
        { BATTERY("'mode': 'flare', 'only': 'gas'"), ".allied.batteries.aa1.only is gas, which" },
        { BATTERY("'mode': 'flare', 'preregistered': 'K1'"),
          ".allied.batteries.aa1.preregistered must name one place" },
        { "'allied': {'batteries': {'ci1': {}}}", ".allied.batteries.ci1 has the same id" },
        { "'allied': {'bombardment': {'type': 'heavy'}}", ".allied.bombardment.type must be one" },
        { "'allied': {'barrage': {'turn': 1, 'hexes': '7-8'}}",
          ".allied.barrage.toward is missing" },
    };
    assert_refused(faults, COUNT(faults));
}

/* Gives the Allies `count` numbered copies of `value` under the key `opening`. */
static void assert_limited(const char *opening, const char *value, int count, const char *message)
{
    char keys[READING_SIZE];
    struct verdict why;
    text_format(keys, sizeof keys, "'allied': {'area': '1-9', '%s': {", opening);
    for (int i = 1; i <= count; i++)
        text_append(keys, sizeof keys, "'x%d': %s%s", i, value, i < count ? ", " : "}}");
    ck_assert(!rp_try_trial(keys, &why));
    drill_contains(__LINE__, why.message, message);
}

TEST(too_many_of_anything_is_refused)
{
    assert_limited("units", "'mg'", 64, "units.x64 is one too many");
    assert_limited("batteries", "{'firepower': 4, 'mode': 'flare'}", 9, "x9 is one too many");
    assert_limited("detachments", "{'units': {}}", 24, "x24 is one too many");
}

TEST(bad_counters_are_refused)
{
    static const struct fault faults[] = {
        { "'mg': {'formed': {'cohesion': 'high'}}", "classes.mg.formed.cohesion must be a whole" },
        { "'mg': {'formed': {'fire': 1}}", "classes.mg.formed.fire is an unknown key" },
        { "'mg': {'dispersed': null}", "classes.mg.dispersed is missing" },
        { "'mg': {'label': 'Maxim'}", "classes.mg.label may have 3 letters" },
        { "'mg': {'types': ''}", "classes.mg.types must be some of" },
        { "'Lewis Gun': {}", "classes.Lewis Gun needs an id" },
    };
    for (size_t i = 0; i < COUNT(faults); i++) {
        char patch[MESSAGE_SIZE];
        struct verdict why;
        text_format(patch, sizeof patch, "{'counters': {'classes': {%s}}}", faults[i].keys);
        ck_assert(!rp_try_files("nimy", patch, &why));
        drill_contains(__LINE__, why.message, "counters.json: ");
        drill_contains(__LINE__, why.message, faults[i].message);
    }
}

/* Puts `wrong` in place of each value below `json` in turn. Returns how many there are. */
static int spoil_each(const struct setting *sound, json_t *json, json_t *wrong)
{
    int count = 0;
    const char *key;
    json_t *value;
    json_object_foreach (json, key, value) {
        struct verdict why = { 0 };
        json_incref(value);
        json_object_set(json, key, wrong);
        ck_assert_msg(!setting_new(sound->game, sound->files, "trial", NULL, &why), "%s", key);
        drill_contains(__LINE__, why.message, "scenarios.json: ");
        json_object_set_new(json, key, value);
        count += 1 + spoil_each(sound, value, wrong);
    }
    return count;
}

TEST(a_value_of_the_wrong_kind_is_refused_wherever_it_stands)
{
    const struct setting *sound =
        rp_trial("'darkness': 1, 'map': {'woods': 'C05', 'roads': 'A01-A03', 'wire': '4/5',"
                 " 'names': {'A01': 'Ur'}, 'shapes': {'C05': {'woods': 'core'}}},"
                 "'allied': {'nations': ['French'], 'infiltration': true,"
                 " 'detachments': {'late': {'turn': 2, 'enter': 'north', 'units': {'ai2': 'mg'}}},"
                 " 'batteries': {'aa1': {'firepower': 4, 'mode': 'flare', 'preregistered': 'A01'}},"
                 " 'bombardment': {'type': 'paralyzing'},"
                 " 'barrage': {'turn': 1, 'hexes': '7-8', 'toward': 'south'}}");
    json_t *wrong = json_real(1.5);
    json_t *trial = json_at(sound->files, "scenarios/scenarios/trial");
    ck_assert_int_gt(spoil_each(sound, trial, wrong), 40);
    json_decref(wrong);
}

TEST(a_patch_changes_one_value_of_a_counter_or_one_unit_of_a_scenario)
{
    struct verdict why;
    const struct rp_world *world = rp_world(rp_try_files(
        "nimy",
        "{'counters': {'classes': {'mg': {'dispersed': {'firepower': null, 'anti_tank': 0}}}},"
        " 'scenarios': {'scenarios': {'nimy': {'map': {'woods': 'A01'},"
        "  'allied': {'units': {'bi1': 'Male-Tank  a7, DISPERSED'}}}}}}",
        &why));
    const struct rp_values *gun = &world->units[1].class->faces[RP_DISPERSED];
    ck_assert(gun->firepower == RP_NO_FIRE && gun->anti_tank == 0 && gun->range == 7);
    ck_assert_str_eq(world->units[0].class->id, "male-tank");
    ck_assert(world->units[0].hex == rp_hex_called("A07") && world->units[0].face == RP_DISPERSED);
    EXPECT(rp_hexes_read(world->map.terrain[RP_WOODS]), "A01");
}

TEST(what_a_unit_leaves_unsaid_has_a_default)
{
    const struct rp_unit *units =
        rp_world(
            rp_trial(
                "'allied': {'area': 'E01 B02', 'nations': ['French', 'Belgian'],"
                " 'units': {'ai2': 'mg', 'ai3': 'cavalry belgian'},"
                " 'detachments': {'late': {'turn': 2, 'enter': 'west', 'units': {'ai4': 'mg'}}}}"))
            ->units;
    ck_assert(units[1].hex == rp_hex_called("E01") && units[1].face == RP_DISPERSED);
    ck_assert(units[2].hex == rp_hex_called("B02") && units[2].face == RP_FORMED);
    ck_assert(units[3].hex == NOWHERE && units[3].face == RP_FORMED);
    ck_assert_ptr_eq(units[0].nation, units[1].nation);
    ck_assert_str_eq(units[0].nation, "French");
    ck_assert_str_eq(units[2].nation, "Belgian");
    EXPECT(rp_hexes_read(units[3].detachment->hexes), "A01-A11");
}

TEST(rule_7_31_only_a_flare_has_a_preregistered_hex_unasked)
{
    ck_assert_int_ne(rp_world(rp_trial(BATTERY("'mode': 'flare'")))->batteries[0].preregistered,
                     NOWHERE);
    ck_assert_int_eq(rp_world(rp_trial(BATTERY("'mode': 'runner'")))->batteries[0].preregistered,
                     NOWHERE);
}

TEST(rule_7_41_gas_begins_in_may_1915)
{
    ck_assert(!rp_world(rp_trial("'date': '1915-04-30', " BATTERY("'mode': 'flare'")))
                   ->batteries[0]
                   .fires[RP_GAS]);
    ck_assert(rp_world(rp_trial("'date': '1915-5-1', " BATTERY("'mode': 'flare'")))
                  ->batteries[0]
                  .fires[RP_GAS]);
}

TEST(rule_7_61_a_bombardment_without_hexes_falls_on_the_enemys_area)
{
    const struct setting *setting = rp_trial("'allied': {'bombardment': {'type': 'pulverizing'}}");
    EXPECT(rp_hexes_read(rp_world(setting)->armies[RP_ALLIED].bombarded), "A10-I11");
}

TEST(rule_7_72_a_barrage_may_creep_by_columns)
{
    const struct rp_army *army =
        rp_world(rp_trial("'allied': {'barrage': {'turn': 3, 'hexes': 'E-F', 'toward': 'east'}}"))
            ->armies;
    EXPECT(rp_hexes_read(army->barrage[2]), "");
    EXPECT(rp_hexes_read(army->barrage[4]), "G01-H11");
    EXPECT(rp_hexes_read(army->barrage[5]), "I01-I11");
}

static void assert_warned(const struct setting *setting, const char *message)
{
    json_t *warnings = json_array();
    ck_assert(setting);
    setting->game->advise(setting, warnings);
    ck_assert_msg(json_array_size(warnings) == 1, "not one warning, for: %s", message);
    drill_contains(__LINE__, json_text_at(warnings, "0"), message);
    json_decref(warnings);
}

TEST(what_is_odd_but_playable_is_only_warned_of)
{
    static const struct fault oddities[] = {
        { "'map': {'roads': 'E01-E11', 'streams': '6/7'}", "trial: The road crosses the stream at "
                                                           "E06/E07 without a bridge" },
        { DETACHMENT("'turn': 7, 'enter': 'north', 'units': {'ai2': 'mg'}"), "ai2 arrives after" },
        { BATTERY("'mode': 'flare', 'turn': 7"), "aa1 arrives after" },
        { BATTERY("'mode': 'trench-set'"), "aa1 has a trench set, but no trench" },
        { UNITS("'melee': 'mg'"), "The id melee has no digit" },
        { UNITS("'ai1': null"), "The allied side has no units" },
        { "'allied': {'bombardment': {'type': 'paralyzing', 'hexes': '2-9'}}", "own set-up area" },
        { "'allied': {'barrage': {'turn': 1, 'hexes': '5 7', 'toward': 'south'}}",
          "not two whole" },
        { "'victory': {'attacker': 'allied'}", "controls all that he needs" },
        { "'victory': {'exit': {'by': 'north', 'count': 1, 'types': 'tank'}}", "has only 0" },
    };
    for (size_t i = 0; i < COUNT(oddities); i++)
        assert_warned(rp_trial(oddities[i].keys), oddities[i].message);
    struct verdict why;
    assert_warned(rp_try_files("nimy",
                               "{'counters': {'classes': {'mg': {'formed': {'cohesion': 10}}}}}",
                               &why),
                  "counters.json: With cohesion 10, a formed mg");
}
