/* data.c: amended game data is played by, and bad data, positions and options are refused with
 * their cause. Each case is a position file, written with ' for ". */
#include "tests/unit/games/tactics-ii/fixture.h"

#include <string.h>

struct fault {
    const char *file;
    const char *cause; /* a part of the message */
};

/* Takes `terms`, and returns them with the file laid over their position. */
static json_t *amended(json_t *terms, const char *file)
{
    char text[READING_SIZE];
    json_error_t error;
    text_format(text, sizeof text, "{%s}", file);
    for (char *quote = strchr(text, '\''); quote; quote = strchr(quote, '\''))
        *quote = '"';
    json_t *patch = json_loads(text, 0, &error);
    ck_assert_msg(patch, "%s: %s", file, error.text);
    json_object_update_recursive(json_object_get(terms, "position"), patch);
    json_decref(patch);
    return terms;
}

/* Takes `terms`. */
static void assert_rejected(json_t *terms, const char *cause)
{
    struct sandbox sandbox;
    struct verdict why;
    ck_assert_msg(!drill_try(terms, &sandbox, &why), "no complaint of \"%s\"", cause);
    ck_assert_msg(strstr(why.message, cause), "\"%s\" is not in: %s", cause, why.message);
    json_decref(terms);
}

static void assert_all_rejected(const struct fault *faults, size_t count)
{
    for (size_t i = 0; i < count; i++)
        assert_rejected(amended(position_at_set_up(""), faults[i].file), faults[i].cause);
}

TEST(a_bad_map_is_refused_with_its_cause)
{
    static const struct fault faults[] = {
        { "'map': {'about': null}", "provenance" },
        { "'map': {'rows': ['~']}", "rows must be a list of 44" },
        { "'map': {'legend': {'f': null}}", "rows[2] has 'f' at 3-31, which the legend lacks" },
        { "'map': {'terrain': {'10-10': 'swamp'}}", "swamp" },
        { "'map': {'terrain': {'45-1': 'sea'}}", "terrain.45-1 must name a square" },
        { "'map': {'terrain': ['10-10']}", "terrain must be an object" },
        { "'map': {'terrain': {'20-20': 'city'}}", "must put 20-20 in a city" },
        { "'map': {'terrain': {'24-20': 'clear'}}", "24-20, in Harlen" },
        { "'map': {'cities': []}", "a capital for each side" },
        { "'map': {'cities': [{'name': 'Ur'}]}", "number" },
        { "'map': {'cities': [{'name': 'Ur', 'number': 'C13-5', 'owner': 'green',"
          "'squares': ['13-5']}]}",
          "cities[0].owner must name one side" },
        { "'map': {'rivers': [{'line': ['5/5', '6/6']}]}",
          "rivers[0].line[1] must share a grid line" },
        { "'map': {'rivers': [{'line': ['5/5']}]}", "rivers[0].line must be a list of 2" },
        { "'map': {'rivers': [{'line': ['5/5', '5/99']}]}", "rivers[0].line[1] must be a point" },
        { "'map': {'rivers': 'none'}", "rivers must be a list" },
        { "'map': {'roads': {'20-20': '20-21'}}", "roads must be a list" },
        { "'map': {'roads': [['20-20', '20-22']]}", "20-20 to 20-22" },
        { "'map': {'roads': [['26-26', '27-27']]}", "never diagonal" },
        { "'map': {'bivouacs': {'red': {'ic': ['8-20']}}}", "bivouacs.red leaves r1arm no room" },
        { "'map': {'bivouacs': {'red': {'ag': ['25-45']}}}", "25-45, which touches the enemy's" },
        { "'map': {'setup': {'blue': {'2mtn': null}}}", "setup.blue.2mtn is missing" },
    };
    assert_all_rejected(faults, COUNT(faults));
}

#define UNIT(id, kind) \
    "{'id': '" id "', 'name': 'A', 'label': 'a', 'kind': '" kind "', 'formation': 'ic'}"

TEST(bad_counters_charts_and_scenarios_are_refused_with_their_cause)
{
    static const struct fault faults[] = {
        { "'counters': {'provenance': null}", "provenance" },
        { "'counters': {'kinds': {'hq': {'FACTOR': 2}}}", "hq.FACTOR is given twice" },
        { "'counters': {'kinds': {'armor': {'factor': 0}}}", "kinds.armor.factor must" },
        { "'counters': {'kinds': {'hq': {'allowance': 4294967301}}}", "kinds.hq.allowance must" },
        { "'counters': {'units': [" UNIT("1cav", "cavalry") "]}", "not 'cavalry'" },
        { "'counters': {'units': [" UNIT("1 inf", "infantry") "]}", "letters and digits" },
        { "'counters': {'units': [" UNIT("x", "armor") "," UNIT("X", "armor") "]}", "own id" },
        { "'counters': {'units': [" UNIT("ic", "hq") "]}", "has no division" },
        { "'counters': {'formations': {'iic': null}}", "'formations', not 'iic'" },
        { "'charts': {'combat': {'results': []}}", "results must be a list of 6" },
        { "'charts': {'combat': {'results': [[], [], [], [], [], []]}}",
          "results[0] must be a list of 13" },
        { "'scenarios': {'scenarios': {'standard': {'first': 'green'}}}", "first" },
        { "'scenarios': {'scenarios': {'standard': {'month': 'smarch'}}}", "month" },
        { "'scenarios': {'scenarios': {'standard': {'army-group': {'red': ['x']}}}}", "'x'" },
        { "'scenarios': {'scenarios': {'standard': {'title': null}}}", "needs a title" },
        { "'scenarios': {'scenarios': {'standard': {'turns': 0}}}", "standard.turns must" },
        { "'scenarios': {'scenarios': {'standard': {'frame': ['1-1']}}}", "frame" },
        { "'scenarios': {'scenarios': {'standard': {'without': ['1inff']}}}", "'1inff'" },
        { "'scenarios': {'scenarios': {'standard': {'units': ['1inf', '7arm']}}}", "'7arm'" },
        { "'scenarios': {'scenarios': {'standard': {'without': '1inf'}}}",
          "without must be a list" },
    };
    assert_all_rejected(faults, COUNT(faults));
}

TEST(bad_data_for_an_optional_rule_is_refused_with_its_cause)
{
    static const struct fault faults[] = {
        { "'charts': {'weather': null}", "weather is missing" },
        { "'charts': {'weather': {'zones': {'North': ['1-1']}}}", "zones.North" },
        { "'charts': {'weather': {'cards': {'B1': {'season': 'fall'}}}}", "each month of spring" },
        { "'charts': {'weather': {'cards': {'B1': {'slows': {'Nord': 1}}}}}", "names a zone" },
        { "'charts': {'weather': {'cards': {'B1': {'slows': {'North': -1}}}}}", "slows.North" },
        { "'charts': {'weather': {'cards': {'B1': {'slow': {}}}}}", "slow" },
        { "'scenarios': {'presets': {'handicap': ['7arm']}}", "'7arm'" },
        { "'scenarios': {'scenarios': {'standard': {'units': ['5arm']}}}", "BLUE no division" },
    };
    for (size_t i = 0; i < COUNT(faults); i++)
        assert_rejected(amended(position_at_set_up("weather=on; handicap=blue"), faults[i].file),
                        faults[i].cause);
}

TEST(a_miswritten_position_is_refused_with_its_cause)
{
    static const struct fault faults[] = {
        { "'weather': 'snow'", "weather is an unknown key" },
        { "'phase': 'lunch'", "one of set-up, " },
        { "'active': 'green'", "'green'" },
        { "'pieces': {'r99inf': '10-10'}", "pieces.r99inf does not name" },
        { "'pieces': {'r1inf': '10-99'}", "'10-99'" },
        { "'pieces': {'r1inf': {'hiden': true}}", "r1inf.hiden is an unknown key" },
        { "'pieces': {'r1inf': {'hidden': 'yes'}}", "true or false" },
        { "'cities': {'Atlantis': 'red'}", "cities.Atlantis does not name" },
        { "'pieces': {'r1inf': '30-20'}", "give a 'phase'" },
        { "'phase': 'ambush'", "'mover'" },
        { "'phase': 'retreat'", "'battle'" },
        { "'phase': 'resolution'", "no battle" },
    };
    assert_all_rejected(faults, COUNT(faults));
}

TEST(an_impossible_position_or_an_unknown_choice_is_refused_with_its_cause)
{
    static const struct {
        const char *position;
        const char *cause;
    } cases[] = {
        { "r1inf 10-10; b1inf 10-10", "share a square" },
        { "forest 10-10; r1arm 10-10", "terrain" },
        { "r1inf 10-10 at-sea", "at once" },
        { "r1inf hidden", "hidden unit is nowhere" },
        { "r1inf 10-10 hidden; b1inf 10-11", "in contact" },
        { "ric 10-10 hidden; riic 10-11 hidden", "too many units are hidden" },
        { "r1inf 14-35", "see 'cities'" },
        { "r1inf at-sea prisoner", "where it cannot be" },
        { "r1inf 10-10 guard:b25inf", "no prisoner is guarded" },
        { "r1inf 10-10 prisoner guard:r25inf", "its guard" },
        { "phase feeding", "'feeder'" },
        { "phase guard", "lacks a guard" },
        { "scenario long", "skirmish, short, standard" },
        { "fog=on", "turn-limit, reserve, frontier" },
        { "turn-limit=7", "none, 6, 12, 24" },
    };
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_rejected(position_in_play(cases[i].position), cases[i].cause);
}

#define ALL_EX "['EX','EX','EX','EX','EX','EX','EX','EX','EX','EX','EX','EX','EX']"

TEST(amended_counters_and_charts_are_played_by)
{
    drill_open(__LINE__, amended(position_in_play("r1arm 20-1; b1inf 20-11"),
                                 "'counters': {'kinds': {'armor': {'factor': 4, 'allowance': 9}}},"
                                 "'charts': {'combat': {'results': [" ALL_EX "," ALL_EX "," ALL_EX
                                 "," ALL_EX "," ALL_EX "," ALL_EX "]}}"));
    SEES(PUBLIC, "pieces.r1arm.face", "4-9");
    DICE("1");
    ALLOWED(RED, "move r1arm 20-10; end");
    TOLD(PUBLIC, "4-1, die 1: EX");
}
