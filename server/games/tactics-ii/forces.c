/* forces.c: reads counters.json: each kind's values, and the units that the scenario uses. */
#include "games/tactics-ii/world.h"

#include "common/text.h"

#include <string.h>
#include <strings.h>

const char *const t2_kind_names[KINDS] = { "infantry",  "mountain", "amphibious",
                                           "parachute", "hq",       "armor" };

const char *const t2_echelon_names[ECHELONS + 1] = { "corps", "army", "army-group" };

enum { MAX_LABEL = 3, MAX_KEY = 16 };

static bool read_kinds(struct world *world, const json_t *counters, struct verdict *why)
{
    for (enum kind kind = 0; kind < KINDS; kind++) {
        struct kind_values *values = &world->kinds[kind];
        json_t *json = json_object_get(json_object_get(counters, "kinds"), t2_kind_names[kind]);
        json_int_t factor = 0;
        json_int_t allowance = 0;
        json_unpack(json, "{s:s, s:I, s:I}", "title", &values->title, "factor", &factor,
                    "allowance", &allowance);
        if (factor < 1 || factor > MAX_FACTOR || allowance < 1 || allowance > MAX_ALLOWANCE)
            return reject(why,
                          "counters.json: %s needs a title, a factor from 1 to %d and an "
                          "allowance from 1 to %d",
                          t2_kind_names[kind], MAX_FACTOR, MAX_ALLOWANCE);
        values->factor = (int)factor;
        values->allowance = (int)allowance;
        text_format(values->face, sizeof values->face, kind == HEADQUARTERS ? "(%d)-%d" : "%d-%d",
                    values->factor, values->allowance);
    }
    return true;
}

static bool is_plain_word(const char *text, size_t longest)
{
    size_t length = strspn(text, TEXT_ALPHANUMERIC);
    return length && length <= longest && !text[length];
}

/* The object's own spelling of a key, or NULL. */
static const char *key_like(const json_t *object, const char *wanted)
{
    const char *key;
    json_t *value;
    json_object_foreach ((json_t *)object, key, value)
        if (strcasecmp(key, wanted) == 0)
            return key;
    return NULL;
}

static bool read_echelon(const json_t *name, struct counter *counter, struct verdict *why)
{
    for (counter->echelon = 0; counter->echelon < ECHELONS; counter->echelon++)
        if (json_is_string(name) &&
            strcasecmp(t2_echelon_names[counter->echelon], json_string_value(name)) == 0)
            return true;
    return !name ||
           reject(why, "counters.json: the echelon of %s must be corps, army or army-group",
                  counter->key);
}

static bool read_counter(json_t *json, const json_t *formations, struct counter *counter,
                         struct verdict *why)
{
    const char *kind = NULL;
    const char *formation = NULL;
    json_error_t error;
    if (json_unpack_ex(json, &error, 0, "{s:s, s:s, s:s, s:s, s:s}", "id", &counter->key, "name",
                       &counter->name, "label", &counter->label, "kind", &kind, "formation",
                       &formation))
        return reject(why, "counters.json: a unit: %s", error.text);
    if (!is_plain_word(counter->key, MAX_KEY) || !is_plain_word(counter->label, MAX_LABEL))
        return reject(why,
                      "counters.json: %s needs an id of up to %d letters and digits, and a "
                      "label of up to %d",
                      counter->name, MAX_KEY, MAX_LABEL);
    counter->formation = key_like(formations, formation);
    if (!counter->formation)
        return reject(why, "counters.json: %s has the unknown formation '%.40s'", counter->key,
                      formation);
    for (counter->kind = 0; counter->kind < KINDS; counter->kind++)
        if (strcasecmp(t2_kind_names[counter->kind], kind) == 0)
            return read_echelon(json_object_get(json, "echelon"), counter, why);
    return reject(why, "counters.json: %s has the unknown kind '%.40s'", counter->key, kind);
}

static bool lists(const json_t *list, const char *key)
{
    size_t i;
    json_t *item;
    json_array_foreach (list, i, item)
        if (json_is_string(item) && strcasecmp(json_string_value(item), key) == 0)
            return true;
    return false;
}

static bool has_unit(const json_t *counters, const json_t *id)
{
    size_t i;
    json_t *unit;
    json_array_foreach (json_object_get(counters, "units"), i, unit)
        if (json_equal(json_object_get(unit, "id"), id))
            return true;
    return false;
}

/* A slip in a scenario's list would otherwise change its forces unnoticed. */
static bool check_list(const json_t *counters, const json_t *holder, const char *key,
                       struct verdict *why)
{
    const json_t *list = json_object_get(holder, key);
    size_t i;
    json_t *id;
    if (list && !json_is_array(list))
        return reject(why, "scenarios.json: '%s' must be a list of units' ids", key);
    json_array_foreach (list, i, id)
        if (!has_unit(counters, id))
            return reject(why, "scenarios.json: '%s' lists '%.40s', which is not in counters.json",
                          key, json_is_string(id) ? json_string_value(id) : "");
    return true;
}

static bool is_in_scenario(const json_t *scenario, const char *key)
{
    const json_t *units = json_object_get(scenario, "units");
    return (!units || lists(units, key)) && !lists(json_object_get(scenario, "without"), key);
}

static bool enlist(struct world *world, struct setting *setting, struct counter counter,
                   const json_t *under_commander, struct verdict *why)
{
    struct names *names = &setting->names[DOMAIN_PIECE];
    char id[NAME_SIZE];
    text_format(id, sizeof id, "%c%s", *side_name(setting->game, counter.side), counter.key);
    if (world->unit_count == MAX_UNITS || names_meaning(names, id, 0) != NO_NAME)
        return reject(why, "counters.json: a side may have %d units, each with its own id; see %s",
                      MAX_UNITS / SIDE_COUNT, counter.key);
    piece_id unit = names_add(names, id);
    names_add_alias(names, counter.key, unit);
    names_add_alias(names, counter.label, unit);
    enlist_piece(setting, unit, counter.side,
                 lists(under_commander, counter.key) ? NULL : counter.formation);
    world->counters[world->unit_count++] = counter;
    return true;
}

/* T49, T54. A preset may list units that the scenario lacks. */
static bool leave_out(struct world *world, side_id side, const char *preset, struct verdict *why)
{
    const json_t *files = world->setting->files;
    const json_t *presets = json_object_get(json_object_get(files, "scenarios"), "presets");
    const json_t *list = json_object_get(presets, preset);
    bool has_division = false;
    if (!list)
        return reject(why, "scenarios.json: 'presets' lacks '%s'", preset);
    if (!check_list(json_object_get(files, "counters"), presets, preset, why))
        return false;
    for (piece_id unit = 0; unit < world->unit_count; unit++) {
        struct counter *counter = &world->counters[unit];
        if (counter->side != side)
            continue;
        counter->left_out |= lists(list, counter->key);
        has_division |= !counter->left_out && is_division(world, unit);
    }
    return has_division || reject(why, "scenarios.json: the preset '%s' leaves %s no division",
                                  preset, army_name(world, side));
}

static bool apply_presets(struct world *world, struct verdict *why)
{
    const struct optional_rules *with = &world->with;
    for (side_id side = 0; with->short_game && side < SIDE_COUNT; side++)
        if (!leave_out(world, side, with->short_game, why))
            return false;
    return with->handicapped == NO_SIDE || leave_out(world, with->handicapped, "handicap", why);
}

bool t2_load_forces(struct world *world, struct setting *setting, const json_t *scenario,
                    struct verdict *why)
{
    const json_t *counters = json_object_get(setting->files, "counters");
    if (!json_is_string(json_object_get(counters, "provenance")))
        return reject(why, "counters.json must give its 'provenance'");
    if (!read_kinds(world, counters, why) || !check_list(counters, scenario, "units", why) ||
        !check_list(counters, scenario, "without", why))
        return false;
    for (side_id side = 0; side < SIDE_COUNT; side++) {
        size_t i;
        json_t *json;
        bool has_division = false;
        const json_t *retained = json_object_get(scenario, "army-group");
        const char *name = side_name(setting->game, side);
        if (!check_list(counters, retained, name, why))
            return false;
        json_array_foreach (json_object_get(counters, "units"), i, json) {
            struct counter counter = { .side = side };
            if (!read_counter(json, json_object_get(counters, "formations"), &counter, why))
                return false;
            if (!is_in_scenario(scenario, counter.key))
                continue;
            if (!enlist(world, setting, counter, json_object_get(retained, name), why))
                return false;
            has_division |= counter.kind != HEADQUARTERS;
        }
        if (!has_division)
            return reject(why, "counters.json: scenario %s has no division", setting->scenario);
    }
    return apply_presets(world, why);
}
