/* forces.c: reads counters.json: each kind's values, and the units that the scenario uses. */
#include "games/tactics-ii/world.h"

#include "common/text.h"

#include <string.h>
#include <strings.h>

const char *const t2_kind_names[KINDS + 1] = { "infantry",  "mountain", "amphibious",
                                               "parachute", "hq",       "armor" };

const char *const t2_echelon_names[ECHELONS + 1] = { "corps", "army", "army-group" };

enum { MAX_LABEL = 3, MAX_KEY = 16 };

static bool read_kinds(struct world *world, struct datum kinds)
{
    for (enum kind kind = 0; kind < KINDS; kind++) {
        struct kind_values *values = &world->kinds[kind];
        struct datum entry = datum_key(kinds, t2_kind_names[kind]);
        if (!datum_has_only(entry, "title factor allowance") ||
            !datum_text(datum_key(entry, "title"), &values->title) ||
            !datum_number(datum_key(entry, "factor"), 1, MAX_FACTOR, &values->factor) ||
            !datum_number(datum_key(entry, "allowance"), 1, MAX_ALLOWANCE, &values->allowance))
            return false;
        text_format(values->face, sizeof values->face, kind == HEADQUARTERS ? "(%d)-%d" : "%d-%d",
                    values->factor, values->allowance);
    }
    return true;
}

static bool read_word(struct datum word, size_t longest, const char **out)
{
    if (!datum_text(word, out))
        return false;
    size_t length = strspn(*out, TEXT_ALPHANUMERIC);
    return (length <= longest && !(*out)[length]) ||
           datum_fault(word, "must be up to %zu letters and digits", longest);
}

/* It comes back as `formations` spells it. */
static bool read_formation(struct datum name, struct datum formations, const char **out)
{
    if (!datum_text(name, out))
        return false;
    DATUM_FOR_EACH_KEY (formations, key) {
        if (strcasecmp(key, *out) == 0) {
            *out = key;
            return true;
        }
    }
    return datum_fault(name, "must be one of the 'formations', not '%.40s'", *out);
}

static bool read_counter(struct datum entry, struct datum formations, struct counter *counter)
{
    struct datum rank = datum_key(entry, "echelon");
    int kind;
    int echelon = ECHELONS;
    if (!datum_has_only(entry, "id name label kind formation echelon") ||
        !read_word(datum_key(entry, "id"), MAX_KEY, &counter->key) ||
        !datum_text(datum_key(entry, "name"), &counter->name) ||
        !read_word(datum_key(entry, "label"), MAX_LABEL, &counter->label) ||
        !read_formation(datum_key(entry, "formation"), formations, &counter->formation) ||
        !datum_choice(datum_key(entry, "kind"), t2_kind_names, &kind) ||
        (datum_is_given(rank) && !datum_choice(rank, t2_echelon_names, &echelon)))
        return false;
    counter->kind = (enum kind)kind;
    counter->echelon = (enum echelon)echelon;
    return true;
}

static bool is_id(const json_t *text, const char *key)
{
    return json_is_string(text) && strcasecmp(json_string_value(text), key) == 0;
}

static bool lists(struct datum list, const char *key)
{
    for (size_t i = 0; i < datum_count(list); i++)
        if (is_id(json_array_get(list.json, i), key))
            return true;
    return false;
}

static bool has_unit(const struct world *world, const char *key)
{
    const json_t *units = datum_key(datum_file(world->setting, "counters", NULL), "units").json;
    for (size_t i = 0; i < json_array_size(units); i++)
        if (is_id(json_object_get(json_array_get(units, i), "id"), key))
            return true;
    return false;
}

/* A slip in a scenario's list would otherwise change its forces unnoticed. */
static bool check_list(const struct world *world, struct datum list)
{
    if (list.json && !datum_is_list(list, 0, MAX_UNITS))
        return false;
    for (size_t i = 0; i < datum_count(list); i++) {
        struct datum id = datum_item(list, i);
        const char *key;
        if (!datum_text(id, &key))
            return false;
        if (!has_unit(world, key))
            return datum_fault(id, "must name a unit of counters.json, not '%.40s'", key);
    }
    return true;
}

static bool is_in_scenario(struct datum scenario, const char *key)
{
    struct datum units = datum_key(scenario, "units");
    return (!units.json || lists(units, key)) && !lists(datum_key(scenario, "without"), key);
}

static bool enlist(struct world *world, struct setting *setting, struct counter counter,
                   struct datum entry, struct datum under_commander)
{
    struct names *names = &setting->names[DOMAIN_PIECE];
    char id[NAME_SIZE];
    text_format(id, sizeof id, "%c%s", *side_name(setting->game, counter.side), counter.key);
    if (world->unit_count == MAX_UNITS || names_meaning(names, id, 0) != NO_NAME)
        return datum_fault(entry, "must be one of at most %d units, each with its own id",
                           MAX_UNITS / SIDE_COUNT);
    piece_id unit = names_add(names, id);
    names_add_alias(names, counter.key, unit);
    names_add_alias(names, counter.label, unit);
    enlist_piece(setting, unit, counter.side,
                 lists(under_commander, counter.key) ? NULL : counter.formation);
    world->counters[world->unit_count++] = counter;
    return true;
}

static bool enlist_side(struct world *world, struct setting *setting, side_id side,
                        struct datum counters)
{
    struct datum scenario = datum_scenario(setting, counters.why);
    struct datum units = datum_key(counters, "units");
    struct datum retained =
        datum_key(datum_key(scenario, "army-group"), side_name(setting->game, side));
    bool has_division = false;
    if (!check_list(world, retained))
        return false;
    for (size_t i = 0; i < datum_count(units); i++) {
        struct datum entry = datum_item(units, i);
        struct counter counter = { .side = side };
        if (!read_counter(entry, datum_key(counters, "formations"), &counter))
            return false;
        if (!is_in_scenario(scenario, counter.key))
            continue;
        if (!enlist(world, setting, counter, entry, retained))
            return false;
        has_division |= counter.kind != HEADQUARTERS;
    }
    return has_division || datum_fault(units, "has no division for scenario %s", setting->scenario);
}

/* T49, T54. A preset may list units that the scenario lacks. */
static bool leave_out(struct world *world, side_id side, const char *preset, struct verdict *why)
{
    struct datum list =
        datum_key(datum_key(datum_file(world->setting, "scenarios", why), "presets"), preset);
    bool has_division = false;
    if (!datum_is_list(list, 0, MAX_UNITS) || !check_list(world, list))
        return false;
    for (piece_id unit = 0; unit < world->unit_count; unit++) {
        struct counter *counter = &world->counters[unit];
        if (counter->side != side)
            continue;
        counter->left_out |= lists(list, counter->key);
        has_division |= !counter->left_out && is_division(world, unit);
    }
    return has_division || datum_fault(list, "leaves %s no division", army_name(world, side));
}

static bool apply_presets(struct world *world, struct verdict *why)
{
    const struct optional_rules *with = &world->with;
    for (side_id side = 0; with->short_game && side < SIDE_COUNT; side++)
        if (!leave_out(world, side, with->short_game, why))
            return false;
    return with->handicapped == NO_SIDE || leave_out(world, with->handicapped, "handicap", why);
}

bool t2_load_forces(struct world *world, struct setting *setting, struct verdict *why)
{
    struct datum counters = datum_file(setting, "counters", why);
    struct datum scenario = datum_scenario(setting, why);
    const char *provenance;
    return datum_text(datum_key(counters, "provenance"), &provenance) &&
           read_kinds(world, datum_key(counters, "kinds")) &&
           check_list(world, datum_key(scenario, "units")) &&
           check_list(world, datum_key(scenario, "without")) &&
           enlist_side(world, setting, RED, counters) &&
           enlist_side(world, setting, BLUE, counters) && apply_presets(world, why);
}
