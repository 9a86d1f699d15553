/* load_counters.c: makes the scenario's pieces from counters.json: its units, its Sturmblock pool
 * and the pool's masks. */
#include "common/text.h"
#include "games/operation-michael/load.h"

#include <string.h>
#include <strings.h>

enum { ASSAULT_ALLOWANCE = 6, FIELD_GUN_ALLOWANCE = 3 }; /* 3.1d, 4.2a */
enum { FACE_NUMBERS = 3, MAX_LABEL = 3, MAX_ID = 20, MAX_BLOCK_TYPES = 8 };

/* Where a counter's values may be written; the first that has one prevails. */
struct sources {
    struct datum entry; /* in the scenario */
    struct datum unit;
    struct datum class;
};

static struct datum value_in(const struct sources *sources, const char *key)
{
    struct datum value = datum_key(sources->entry, key);
    if (!value.json)
        value = datum_key(sources->unit, key);
    return value.json ? value : datum_key(sources->class, key);
}

struct face_form {
    const char *reading;
    int least[FACE_NUMBERS];
    int most[FACE_NUMBERS];
};

static struct face_form form_of(enum kind kind)
{
    if (kind == ARTILLERY)
        return (struct face_form){ "barrage-range-movement",
                                   { 1, 1, 0 },
                                   { MAX_STRENGTH, MAX_RANGE, MAX_ALLOWANCE } };
    if (kind == HEADQUARTERS)
        return (struct face_form){ "range-defence-movement",
                                   { 1, 1, 0 },
                                   { MAX_RANGE, MAX_STRENGTH, MAX_ALLOWANCE } };
    return (struct face_form){ "attack-defence-movement",
                               { kind == STURMBLOCK, 1, 0 },
                               { MAX_STRENGTH, MAX_STRENGTH, MAX_ALLOWANCE } };
}

static bool scan_face(const char *text, struct face_form form, int8_t numbers[FACE_NUMBERS])
{
    static const char between[] = " -[]()";
    for (int i = 0; i < FACE_NUMBERS; i++) {
        text += strspn(text, i ? between : " [(");
        size_t digits = strspn(text, "0123456789");
        if (digits < 1 || digits > 2)
            return false;
        int number = digits == 1 ? text[0] - '0' : 10 * (text[0] - '0') + text[1] - '0';
        if (number < form.least[i] || number > form.most[i])
            return false;
        numbers[i] = (int8_t)number;
        text += digits;
    }
    return !text[strspn(text, " ")];
}

static bool read_face(const struct loader *loader, struct datum datum, struct counter *counter,
                      enum face_side side)
{
    struct face_form form = form_of(counter->kind);
    struct face *face = &counter->faces[side];
    const char *text = json_string_value(datum.json);
    int8_t n[FACE_NUMBERS];
    if (!text || !scan_face(text, form, n))
        return datum_fault(datum, "must be %s, from \"%d-%d-%d\" to \"%d-%d-%d\"", form.reading,
                           form.least[0], form.least[1], form.least[2], form.most[0], form.most[1],
                           form.most[2]);
    bool is_prepared = loader->world->british_prepare && counter->nation == BRITAIN &&
                       (counter->kind == INFANTRY || counter->kind == CAVALRY);
    if (is_prepared)
        n[2] = (int8_t)loader->variants.brigade_allowance;
    if (counter->kind == ARTILLERY)
        *face = (struct face){ .barrage = n[0], .range = n[1], .defence = 1 };
    else if (counter->kind == HEADQUARTERS)
        *face = (struct face){ .range = n[0], .defence = n[1] };
    else
        *face = (struct face){ .attack = n[0], .defence = n[1] };
    face->allowance = n[2];
    face->exploits = counter->kind == STURMBLOCK || (counter->kind == TANK && side == FRONT) ||
                     (counter->kind == CAVALRY && is_prepared);
    text_format(face->text, sizeof face->text,
                counter->kind == HEADQUARTERS ? "[%d]-%d-%d" : "%d-%d-%d", n[0], n[1], n[2]);
    return true;
}

static bool read_faces(const struct loader *loader, const struct sources *sources,
                       struct counter *counter)
{
    struct datum back = value_in(sources, "back");
    bool needs_back = counter->steps == 2 || counter->kind == TANK;
    if (!read_face(loader, value_in(sources, "front"), counter, FRONT))
        return false;
    int8_t allowance = counter->faces[FRONT].allowance;
    counter->is_field_gun = counter->kind == ARTILLERY && allowance == FIELD_GUN_ALLOWANCE;
    counter->is_assault = counter->nation == GERMANY && counter->kind == INFANTRY &&
                          counter->stacking == DIVISION_STACKING && allowance == ASSAULT_ALLOWANCE;
    counter->faces[BACK] = counter->faces[FRONT];
    if (!needs_back && !datum_is_given(back))
        return true;
    if (!needs_back && counter->kind != HEADQUARTERS)
        return datum_fault(back, "is given for a unit of one step, which has no back");
    return read_face(loader, back, counter, BACK);
}

/* The rules give no meaning to the other pairings. */
static bool nation_has(enum nation nation, enum kind kind)
{
    if (kind == STURMBLOCK || kind == TANK)
        return (nation == GERMANY) == (kind == STURMBLOCK);
    return nation != AMERICA || (kind != ARTILLERY && kind != HEADQUARTERS);
}

static bool read_class(const struct loader *loader, const struct sources *sources,
                       struct counter *counter)
{
    struct datum class = sources->class;
    struct datum stacking = datum_key(class, "stacking");
    int nation;
    int kind;
    int steps;
    int points = 1;
    if (!datum_has_only(class, "nation kind steps stacking front back") ||
        !datum_choice(datum_key(class, "nation"), om_nation_names, &nation) ||
        !datum_choice(datum_key(class, "kind"), om_kind_names, &kind) ||
        !datum_number(datum_key(class, "steps"), kind == STURMBLOCK ? 2 : 1, kind < TANK ? 2 : 1,
                      &steps) ||
        (datum_is_given(stacking) &&
         !datum_number(stacking, 1, kind == INFANTRY ? DIVISION_STACKING : 1, &points)))
        return false;
    if (points != 1 && points != DIVISION_STACKING)
        return datum_fault(stacking, "must be 1, or %d for a division", DIVISION_STACKING);
    if (!nation_has((enum nation)nation, (enum kind)kind))
        return datum_fault(class, "cannot be both %s and %s", om_nation_names[nation],
                           om_kind_names[kind]);
    *counter = (struct counter){ .side = nation == GERMANY ? GERMAN : ALLIED,
                                 .nation = (enum nation)nation,
                                 .kind = (enum kind)kind,
                                 .steps = (int8_t)steps,
                                 .stacking = (int8_t)points,
                                 .division = NO_DIVISION,
                                 .parent = NO_PIECE };
    return read_faces(loader, sources, counter);
}

static bool find_class(const struct loader *loader, struct datum blamed, const char *name,
                       struct datum *out)
{
    struct datum file = datum_file(loader->setting, "counters", loader->why);
    *out = datum_key(datum_key(file, "classes"), name);
    return datum_is_given(*out) ||
           datum_fault(blamed, "names '%.40s', which is not among the classes of counters", name);
}

/* Units. */

static bool check_id(struct datum datum, const char *id)
{
    size_t length = strspn(id, TEXT_ALPHANUMERIC "-/");
    return (length && length <= MAX_ID && !id[length]) ||
           datum_fault(datum, "must be named by 1 to %d letters, digits, hyphens and slashes",
                       MAX_ID);
}

/* NULL if it is not given. */
static bool read_optional_id(struct datum datum, const char **out)
{
    *out = NULL;
    return !datum_is_given(datum) || (datum_text(datum, out) && check_id(datum, *out));
}

static bool read_titles(struct datum unit, struct counter *counter)
{
    struct datum label = datum_key(unit, "label");
    if (!datum_text(datum_key(unit, "name"), &counter->name) || !datum_text(label, &counter->label))
        return false;
    return strlen(counter->label) <= MAX_LABEL ||
           datum_fault(label, "must have at most %d plain characters", MAX_LABEL);
}

static bool enrol_unit(struct loader *loader, struct datum unit, const char *id,
                       const char **formation)
{
    struct names *pieces = &loader->setting->names[DOMAIN_PIECE];
    struct names *groups = &loader->setting->names[DOMAIN_GROUP];
    const char *alias;
    const char *division;
    if (!check_id(unit, id) || !read_optional_id(datum_key(unit, "alias"), &alias) ||
        !read_optional_id(datum_key(unit, "division"), &division) ||
        !read_optional_id(datum_key(unit, "formation"), formation))
        return false;
    piece_id piece = names_add(pieces, id);
    struct counter *counter = &loader->world->counters[piece];
    if (alias)
        names_add_alias(pieces, alias, piece);
    if (division && names_find(groups, division) == NO_NAME)
        names_add(groups, division);
    if (division)
        counter->division = names_find(groups, division);
    enlist_piece(loader->setting, piece, counter->side, *formation);
    return true;
}

static bool read_unit(struct loader *loader, struct datum entry, const char *id,
                      const char **formation)
{
    struct datum file = datum_file(loader->setting, "counters", loader->why);
    struct sources sources = { entry, .unit = datum_key(datum_key(file, "units"), id) };
    struct datum class = datum_key(sources.unit, "class");
    struct counter *counter = &loader->world->counters[loader->world->unit_count++];
    const char *class_name;
    if (!datum_is_given(sources.unit))
        return datum_fault(entry, "is not among the units of counters.json");
    if (!datum_has_only(sources.unit, "name label class formation division alias front back") ||
        !datum_text(class, &class_name) || !find_class(loader, class, class_name, &sources.class) ||
        !read_class(loader, &sources, counter) || !read_titles(sources.unit, counter))
        return false;
    if (counter->kind == STURMBLOCK)
        return datum_fault(class, "is a Sturmblock's, and those begin in a scenario's pool");
    return enrol_unit(loader, sources.unit, id, formation) && om_read_start(loader, entry, counter);
}

/* M39. */
static void find_parents(struct world *world, const char *const *formations)
{
    for (piece_id hq = 0; hq < world->unit_count; hq++) {
        if (kind_of(world, hq) != HEADQUARTERS || !formations[hq])
            continue;
        for (piece_id unit = 0; unit < world->unit_count; unit++) {
            struct counter *counter = &world->counters[unit];
            if ((counter->kind == INFANTRY || counter->kind == CAVALRY) &&
                counter->side == side_of(world, hq) && formations[unit] &&
                strcasecmp(formations[unit], formations[hq]) == 0)
                counter->parent = hq;
        }
    }
}

static bool read_units(struct loader *loader, struct datum units)
{
    enum { MOST = MAX_UNITS - MAX_BLOCKS };
    const char *formations[MOST] = { 0 };
    if (!datum_is_object(units))
        return false;
    if (json_object_size(units.json) > MOST)
        return datum_fault(units, "may list at most %d", MOST);
    DATUM_FOR_EACH_KEY (units, id)
        if (!read_unit(loader, datum_key(units, id), id, &formations[loader->world->unit_count]))
            return false;
    find_parents(loader->world, formations);
    return true;
}

/* The pool. */

static piece_id name_spare(struct loader *loader, char letter, int number)
{
    char id[NAME_SIZE];
    text_format(id, sizeof id, "%c%d", letter, number);
    return names_add(&loader->setting->names[DOMAIN_PIECE], id);
}

/* Keeps the pool in order of strength. */
static void add_block(struct world *world, const struct counter *block)
{
    struct counter *counters = world->counters;
    piece_id at = world->unit_count++;
    for (; at > world->first_block &&
           counters[at - 1].faces[FRONT].attack < block->faces[FRONT].attack;
         at--)
        counters[at] = counters[at - 1];
    counters[at] = *block;
}

static bool read_block_type(struct loader *loader, struct datum entry, const char *name)
{
    struct world *world = loader->world;
    struct sources sources = { 0 };
    struct counter block;
    int count;
    if (!find_class(loader, entry, name, &sources.class) || !read_class(loader, &sources, &block) ||
        !datum_number(entry, 0, MAX_BLOCKS - block_count(world), &count))
        return false;
    if (block.kind != STURMBLOCK)
        return datum_fault(entry, "is no class of Sturmblock");
    block.name = "Sturmblock";
    block.label = "SB";
    block.block_type = world->block_type_count;
    block.start = (struct start){ START_POOL, NOWHERE, .zone = NO_ZONE };
    world->block_type_count = (int8_t)(world->block_type_count + (count > 0));
    while (count--)
        add_block(world, &block);
    return true;
}

static bool read_pool(struct loader *loader, struct datum pool)
{
    struct world *world = loader->world;
    world->first_block = world->unit_count;
    if (!datum_is_object(pool))
        return false;
    if (json_object_size(pool.json) > MAX_BLOCK_TYPES)
        return datum_fault(pool, "may list at most %d classes", MAX_BLOCK_TYPES);
    DATUM_FOR_EACH_KEY (pool, name)
        if (!read_block_type(loader, datum_key(pool, name), name))
            return false;
    int blocks = block_count(world);
    for (int n = 0; n < blocks; n++)
        enlist_piece(loader->setting, name_spare(loader, 's', n + 1), GERMAN, NULL);
    for (int n = 0; n < blocks * MASKS_PER_BLOCK; n++)
        world->counters[name_spare(loader, 'x', n + 1)] =
            world->counters[world->first_block + n % blocks];
    world->piece_count = loader->setting->names[DOMAIN_PIECE].count;
    /* Only the owner sees these pieces; the masks keep the label that they all share (M58). */
    for (piece_id block = world->first_block; block < world->unit_count; block++)
        world->counters[block].label = unit_name(world, block);
    return true;
}

static bool check_ids_differ(const struct loader *loader, struct datum units)
{
    const struct names *names = &loader->setting->names[DOMAIN_PIECE];
    for (piece_id piece = 0; piece < names->count; piece++)
        if (names_find(names, names->ids[piece]) != piece)
            return datum_fault(units, "has two pieces that answer to '%s'", names->ids[piece]);
    return true;
}

bool om_load_counters(struct loader *loader)
{
    struct datum file = datum_file(loader->setting, "counters", loader->why);
    struct datum units = om_scenario_part(loader, "units");
    const char *provenance;
    return datum_has_only(file, "provenance about classes units") &&
           datum_text(datum_key(file, "provenance"), &provenance) &&
           datum_is_object(datum_key(file, "classes")) &&
           datum_is_object(datum_key(file, "units")) && read_units(loader, units) &&
           read_pool(loader, om_scenario_part(loader, "sturmblocks")) &&
           check_ids_differ(loader, units);
}
