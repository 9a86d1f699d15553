/* atlas.c: see atlas.h. */
#include "tests/unit/games/red-poppies/atlas.h"

#include "common/merge_patch.h"
#include "games/catalogue.h"
#include "tests/unit/support/json.h"

#include <string.h>

const char *const rp_scenario_ids[RP_SCENARIOS] = { "nimy",   "nery",      "gorlice",
                                                    "romani", "caporetto", "amiens" };

static const char trial[] =
    "{'title': 'Trial', 'briefing': 'None.', 'date': '1914-08-23', 'turns': 6,"
    " 'allied': {'title': 'Allies', 'area': '1-2', 'units': {'ai1': 'regular E01'}},"
    " 'central': {'title': 'Germans', 'area': '10-11', 'units': {'ci1': 'regular E11'}},"
    " 'victory': {'attacker': 'central', 'control': [{'hexes': 'E01'}]}}";

const struct setting *rp_try_files(const char *scenario, const char *patch, struct verdict *why)
{
    static struct setting *setting;
    const struct game *game = catalogue_find("red-poppies", why);
    ck_assert_msg(game, "%s", why->message);
    json_t *files = catalogue_files(game, NULL, why);
    json_t *changes = json_from(patch);
    json_object_set_new(scenarios_in(files), "trial", json_from(trial));
    merge_patch_apply(files, changes);
    setting_free(setting);
    setting = setting_new(game, files, scenario, NULL, why);
    json_decref(changes);
    json_decref(files);
    return setting;
}

const struct setting *rp_built_in(const char *scenario)
{
    struct verdict why;
    const struct setting *setting = rp_try_files(scenario, "{}", &why);
    ck_assert_msg(setting, "%s", why.message);
    return setting;
}

const struct setting *rp_try_trial(const char *keys, struct verdict *why)
{
    char patch[READING_SIZE];
    text_format(patch, sizeof patch, "{'scenarios': {'scenarios': {'trial': {%s}}}}", keys);
    return rp_try_files("trial", patch, why);
}

const struct setting *rp_trial(const char *keys)
{
    struct verdict why;
    const struct setting *setting = rp_try_trial(keys, &why);
    ck_assert_msg(setting, "%s", why.message);
    return setting;
}

const struct rp_map *rp_trial_map(const char *keys)
{
    char map[READING_SIZE];
    text_format(map, sizeof map, "'map': {%s}", keys);
    return &rp_world(rp_trial(map))->map;
}

place_id rp_hex_called(const char *name)
{
    place_id hex = 0;
    while (hex < RP_HEXES && strcmp(rp_hex_name(hex), name) != 0)
        hex++;
    ck_assert_msg(hex < RP_HEXES, "'%s' is no hex", name);
    return hex;
}

struct rp_hexes rp_hexes_called(const char *names)
{
    struct rp_hexes hexes = RP_NO_HEXES;
    for (char name[LIST_ITEM_SIZE]; list_next(&names, ' ', name);)
        rp_add(&hexes, rp_hex_called(name));
    return hexes;
}

struct reading rp_hexes_read(struct rp_hexes hexes)
{
    struct reading reading = { "" };
    rp_append_hexes(reading.text, sizeof reading.text, hexes);
    return reading;
}

struct reading rp_sides_read(const struct rp_map *map, unsigned crossing)
{
    struct reading reading = { "" };
    for (place_id a = 0; a < RP_HEXES; a++) {
        for (place_id b = a; b < RP_HEXES; b++) {
            enum hex_side side = rp_side_between(a, b);
            if (side != HEX_SIDES && map->hexes[a].sides[side] & crossing)
                text_append(reading.text, sizeof reading.text, "%s%s/%s", *reading.text ? " " : "",
                            rp_hex_name(a), rp_hex_name(b));
        }
    }
    return reading;
}
