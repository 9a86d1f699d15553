/* world.c: loading a scenario as a whole: its date, length, weather, names and victory. */
#include "games/red-poppies/loaders.h"

#include "common/text.h"
#include "engine/game.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_ID_LENGTH = 12, MONTHS = 12, MAX_DAY = 31 };

bool rp_is_plain_id(const char *id)
{
    size_t length = strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789-");
    return length && length < NAME_SIZE && !id[length] && *id != '-';
}

bool rp_is_fit_id(const struct setting *setting, struct datum datum, const char *id)
{
    if (id[strspn(id, TEXT_ALPHANUMERIC "-")] || !isalpha((unsigned char)*id) ||
        strlen(id) > MAX_ID_LENGTH)
        return datum_fault(datum,
                           "needs an id of at most %d letters, digits and hyphens that "
                           "begins with a letter",
                           MAX_ID_LENGTH);
    if (rp_hex_written(id) != NOWHERE)
        return datum_fault(datum, "needs another id: in an order it would be read as the hex %s",
                           rp_hex_name(rp_hex_written(id)));
    if (names_meaning(&setting->names[DOMAIN_PIECE], id, 0) != NO_NAME ||
        names_meaning(&setting->names[DOMAIN_ITEM], id, 0) != NO_NAME)
        return datum_fault(datum, "has the same id as another unit or battery");
    return true;
}

static void name_ground(struct setting *setting, const struct rp_map *map)
{
    for (place_id hex = 0; hex < RP_HEXES; hex++)
        names_add(&setting->names[DOMAIN_PLACE], rp_hex_name(hex));
    for (int16_t wire = 0; wire < map->wire_count; wire++) {
        const char *first = rp_hex_name(map->wires[wire].hexes[0]);
        const char *second = rp_hex_name(map->wires[wire].hexes[1]);
        char name[NAME_SIZE];
        text_format(name, sizeof name, "%s/%s", first, second);
        names_add(&setting->names[DOMAIN_BORDER], name);
        text_format(name, sizeof name, "%s/%s", second, first);
        names_add_alias(&setting->names[DOMAIN_BORDER], name, wire);
    }
}

static bool read_date(struct datum datum, int *out)
{
    static const int least[] = { 1900, 1, 1 };
    static const int most[] = { 1999, MONTHS, MAX_DAY };
    struct rp_phrase phrase;
    if (!rp_phrase_open(&phrase, datum))
        return false;
    char *rest = phrase.text;
    for (size_t i = 0; i < COUNT(least); i++) {
        const char *part = strsep(&rest, "-");
        int64_t number;
        if (!part || !text_to_number(part, least[i], most[i], &number) ||
            (rest && i + 1 == COUNT(least)))
            return datum_fault(datum, "must be a date of the 1900s, written as 1914-08-23");
        *out = *out * 100 + (int)number;
    }
    return true;
}

static bool read_objectives(struct rp_victory *victory, struct datum control)
{
    if (datum_is_given(control) && !datum_is_list(control, 0, RP_MAX_OBJECTIVES))
        return false;
    for (size_t i = 0; i < datum_count(control); i++) {
        struct datum datum = datum_item(control, i);
        struct datum count = datum_key(datum, "count");
        struct rp_objective *objective = &victory->objectives[victory->objective_count++];
        if (!datum_has_only(datum, "hexes count") ||
            !rp_datum_some_hexes(datum_key(datum, "hexes"), &objective->hexes))
            return false;
        objective->needed = rp_count(objective->hexes);
        if (datum_is_given(count) && !datum_number(count, 1, objective->needed, &objective->needed))
            return false;
    }
    return true;
}

static bool read_exit(struct rp_exit *exit, struct datum datum)
{
    struct datum types = datum_key(datum, "types");
    struct rp_hex_list hexes;
    if (!datum_is_given(datum))
        return true;
    if (!datum_has_only(datum, "by count types") ||
        !rp_datum_edge(datum_key(datum, "by"), &exit->edge, &hexes) ||
        !datum_number(datum_key(datum, "count"), 1, RP_MAX_UNITS, &exit->needed))
        return false;
    exit->hexes = hexes.set;
    exit->types = (1 << RP_TYPES) - 1;
    return !datum_is_given(types) || rp_datum_types(types, &exit->types);
}

static void append_exit(char text[MESSAGE_SIZE], const struct rp_exit *exit)
{
    text_append(text, MESSAGE_SIZE, "exit %d ", exit->needed);
    for (int type = 0; type < RP_TYPES && exit->types != (1 << RP_TYPES) - 1; type++)
        if (exit->types >> type & 1)
            text_append(text, MESSAGE_SIZE, "%s %s",
                        1 << type == RP_AFV ? "AFV" : rp_type_names[type],
                        exit->types >> (type + 1) ? "or " : "");
    text_append(text, MESSAGE_SIZE, "unit%s by the %s edge from ", exit->needed == 1 ? "" : "s",
                rp_edge_names[exit->edge]);
    rp_append_hexes(text, MESSAGE_SIZE, exit->hexes);
}

static void write_goal(struct rp_victory *victory)
{
    char *text = victory->text;
    for (int i = 0; i < victory->objective_count; i++) {
        const struct rp_objective *objective = &victory->objectives[i];
        text_append(text, MESSAGE_SIZE, "%s", i ? " and " : "control ");
        if (objective->needed < rp_count(objective->hexes))
            text_append(text, MESSAGE_SIZE, "%d of ", objective->needed);
        rp_append_hexes(text, MESSAGE_SIZE, objective->hexes);
    }
    if (victory->exit.needed) {
        text_append(text, MESSAGE_SIZE, "%s", *text ? " and " : "");
        append_exit(text, &victory->exit);
    }
}

static bool read_victory(struct setting *setting, struct datum datum, struct rp_victory *victory)
{
    if (!datum_has_only(datum, "attacker control exit") ||
        !datum_name(datum_key(datum, "attacker"), setting, DOMAIN_SIDE, &victory->attacker) ||
        !read_objectives(victory, datum_key(datum, "control")) ||
        !read_exit(&victory->exit, datum_key(datum, "exit")))
        return false;
    write_goal(victory);
    return *victory->text || datum_fault(datum, "needs hexes to control, or an exit");
}

static bool read_frame(struct rp_world *world, struct datum file, struct datum scenario)
{
    const char *text;
    struct datum own_provenance = datum_key(scenario, "provenance");
    return datum_has_only(file, "$schema provenance about scenarios") &&
           datum_text(datum_key(file, "provenance"), &text) &&
           datum_has_only(scenario, "title briefing provenance options date turns darkness "
                                    "precipitation map allied central victory formations") &&
           datum_text(datum_key(scenario, "title"), &text) &&
           datum_text(datum_key(scenario, "briefing"), &text) &&
           (!datum_is_given(own_provenance) || datum_text(own_provenance, &text)) &&
           read_date(datum_key(scenario, "date"), &world->date) &&
           datum_number(datum_key(scenario, "turns"), 1, RP_MAX_TURNS, &world->turns) &&
           rp_datum_turns(datum_key(scenario, "darkness"), world->darkness) &&
           rp_datum_turns(datum_key(scenario, "precipitation"), world->precipitation);
}

bool rp_load(struct setting *setting, struct verdict *why)
{
    struct rp_world *world = setting->data = must_alloc(1, sizeof *world);
    struct datum datum = datum_scenario(setting, why);
    if (!rp_is_plain_id(setting->scenario))
        return datum_fault(datum, "needs an id of small letters, digits and hyphens");
    if (!rp_load_classes(world, datum_file(setting, "counters", why)) ||
        !read_frame(world, datum_file(setting, "scenarios", why), datum) ||
        !rp_load_map(&world->map, datum_key(datum, "map")))
        return false;
    name_ground(setting, &world->map);
    for (side_id side = 0; side < SIDE_COUNT; side++)
        if (!rp_load_forces(setting, datum_key(datum, side_name(setting->game, side)), side))
            return false;
    for (side_id side = 0; side < SIDE_COUNT; side++)
        if (!rp_load_artillery(setting, datum_key(datum, side_name(setting->game, side)), side))
            return false;
    return read_victory(setting, datum_key(datum, "victory"), &world->victory);
}

void rp_unload(void *data)
{
    free(data);
}
