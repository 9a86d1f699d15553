/* load_starts.c: how each of a scenario's units starts, the zones of a free set-up, and the check
 * that the default set-up keeps 5.0d-5.0i. */
#include "common/text.h"
#include "games/operation-michael/load.h"

#include <string.h>

/* Zones. */

static bool add_to_zone(const struct world *world, struct datum blamed, struct zone *zone,
                        place_id place)
{
    if (place == NOWHERE || !world->ground[place].in_play ||
        world->ground[place].home != zone->side || zone_has(zone, place))
        return true;
    if (zone->hex_count == MAX_ZONE_HEXES)
        return datum_fault(blamed, "makes an area of more than %d hexes", MAX_ZONE_HEXES);
    zone->hexes[zone->hex_count++] = place;
    return true;
}

static bool add_listed_hexes(const struct world *world, struct datum hexes, struct zone *zone)
{
    struct hex_list list;
    if (!om_read_hexes(hexes, &list))
        return false;
    for (int i = 0; i < list.count; i++)
        if (!add_to_zone(world, hexes, zone, list.hexes[i]))
            return false;
    return true;
}

static bool find_area(struct datum areas, struct datum blamed, const char *id, struct datum *out)
{
    *out = datum_key(areas, id);
    if (!datum_is_given(*out))
        return datum_fault(blamed, "names '%.40s', which is not in %s of map.json", id, areas.path);
    return datum_has_only(*out, datum_key(*out, "areas").json ? "title areas" : "title hexes");
}

static bool fill_area(const struct world *world, struct datum areas, struct datum area,
                      struct zone *zone)
{
    struct datum parts = datum_key(area, "areas");
    struct word_list words;
    zone->is_army = datum_is_given(parts);
    if (!zone->is_army)
        return add_listed_hexes(world, datum_key(area, "hexes"), zone);
    if (!om_open_words(parts, &words))
        return false;
    while (om_next_word(&words)) {
        struct datum part;
        if (!find_area(areas, parts, words.word, &part) ||
            !add_listed_hexes(world, datum_key(part, "hexes"), zone))
            return false;
    }
    return true;
}

/* Finds the side's zone of that name, or else begins one, which has no hexes yet. */
static bool name_zone(struct world *world, struct datum blamed, struct counter *counter,
                      const char *name)
{
    int16_t number = 0;
    while (number < world->zone_count && (world->zones[number].side != counter->side ||
                                          strcmp(world->zones[number].name, name) != 0))
        number++;
    if (number == MAX_ZONES)
        return datum_fault(blamed, "is one too many: a scenario may have %d areas and circles",
                           MAX_ZONES);
    if (number == world->zone_count) {
        struct zone *zone = &world->zones[world->zone_count++];
        text_format(zone->name, sizeof zone->name, "%s", name);
        zone->side = counter->side;
    }
    counter->start.zone = number;
    return true;
}

static bool read_area(struct loader *loader, struct datum datum, struct counter *counter)
{
    struct datum map = datum_file(loader->setting, "map", loader->why);
    struct datum areas = datum_key(datum_key(map, "areas"), om_side_names[counter->side]);
    struct datum area;
    const char *id;
    const char *title;
    char name[sizeof loader->world->zones->name];
    if (!datum_text(datum, &id) || !find_area(areas, datum, id, &area) ||
        !datum_text(datum_key(area, "title"), &title))
        return false;
    text_format(name, sizeof name, "the %s area", title);
    if (!name_zone(loader->world, datum, counter, name))
        return false;
    struct zone *zone = &loader->world->zones[counter->start.zone];
    return zone->hex_count || fill_area(loader->world, areas, area, zone);
}

/* A number would lose the last zero of "20.10". */
static bool read_hex(const struct loader *loader, struct datum datum, place_id *out)
{
    if (!json_is_string(datum.json))
        return datum_fault(datum, "must be a hex in quotes, such as \"20.10\"");
    return datum_name(datum, loader->setting, DOMAIN_PLACE, out);
}

static bool read_circle(struct loader *loader, struct datum datum, struct counter *counter)
{
    struct world *world = loader->world;
    char name[sizeof world->zones->name];
    place_id centre;
    if (!read_hex(loader, datum, &centre))
        return false;
    text_format(name, sizeof name, "the circle around %s", place_name(world, centre));
    if (!name_zone(world, datum, counter, name))
        return false;
    struct zone *zone = &world->zones[counter->start.zone];
    zone->is_circle = true;
    bool added = add_to_zone(world, datum, zone, centre);
    for (enum hex_side side = 0; added && side < HEX_SIDES; side++)
        added = add_to_zone(world, datum, zone, world->ground[centre].next[side]);
    return added;
}

/* A unit's entry. */

static bool read_arrival(const struct loader *loader, struct datum datum, struct counter *counter)
{
    int first = loader->world->first_turn;
    int turn;
    if (!datum_number(datum, first, MAX_TURN, &turn))
        return false;
    if (counter->nation == FRANCE)
        turn -= loader->variants.french_turns_early;
    counter->start.turn = (int16_t)(turn < first ? first : turn);
    return true;
}

static bool read_manner(struct loader *loader, struct datum entry, struct counter *counter)
{
    bool in_area = datum_key(entry, "area").json;
    bool in_circle = datum_key(entry, "around").json;
    bool arrives = datum_key(entry, "turn").json;
    if (in_area + in_circle + arrives > 1)
        return datum_fault(entry, "may have only one of area, around and turn");
    if (arrives) {
        counter->start.kind = START_ARRIVES;
        return read_arrival(loader, datum_key(entry, "turn"), counter);
    }
    if (!in_area && !in_circle)
        return true;
    counter->start.kind = START_FREE;
    loader->world->has_free_set_up = true;
    return in_area ? read_area(loader, datum_key(entry, "area"), counter)
                   : read_circle(loader, datum_key(entry, "around"), counter);
}

bool om_read_start(struct loader *loader, struct datum entry, struct counter *counter)
{
#define ENTRY_KEYS "at area around turn front back"
    bool is_hq = counter->kind == HEADQUARTERS;
    const char *keys = is_hq                 ? ENTRY_KEYS " depleted"
                       : counter->steps == 2 ? ENTRY_KEYS " reduced"
                                             : ENTRY_KEYS;
    bool is_flipped;
    counter->start = (struct start){ START_FIXED, .zone = NO_ZONE };
    if (!json_is_object(entry.json))
        return read_hex(loader, entry, &counter->start.hex);
    if (!datum_has_only(entry, keys) ||
        !read_hex(loader, datum_key(entry, "at"), &counter->start.hex) ||
        !datum_flag(datum_key(entry, is_hq ? "depleted" : "reduced"), &is_flipped))
        return false;
    counter->start.face = is_flipped ? BACK : FRONT;
    return read_manner(loader, entry, counter);
}

/* The set-up as a whole. */

struct muster {
    int16_t points[HEXES];    /* of stacking */
    uint8_t sides[HEXES];     /* a bit for each side with a unit there */
    bool german_could[HEXES]; /* a German unit may set up there */
};

static void take_muster(const struct world *world, struct muster *muster)
{
    for (piece_id unit = 0; unit < world->unit_count; unit++) {
        const struct counter *counter = &world->counters[unit];
        place_id hex = counter->start.hex;
        if (!stands_at_start(counter))
            continue;
        muster->points[hex] = (int16_t)(muster->points[hex] + counter->stacking);
        muster->sides[hex] |= (uint8_t)(1 << counter->side);
        muster->german_could[hex] |= counter->side == GERMAN;
    }
    for (const struct zone *zone = world->zones; zone < world->zones + world->zone_count; zone++)
        for (int i = 0; zone->side == GERMAN && i < zone->hex_count; i++)
            muster->german_could[zone->hexes[i]] = true;
}

static bool is_near_germans(const struct ground *ground, const struct muster *muster)
{
    for (enum hex_side side = 0; side < HEX_SIDES; side++)
        if (ground->next[side] != NOWHERE && muster->german_could[ground->next[side]])
            return true;
    return false;
}

/* What is wrong with the hex, to follow its name; or NULL. */
static const char *fault_in_default(const struct world *world, const struct muster *muster,
                                    const struct counter *counter)
{
    place_id hex = counter->start.hex;
    const struct ground *ground = &world->ground[hex];
    bool is_hq = counter->kind == HEADQUARTERS;
    if (!zone_has(&world->zones[counter->start.zone], hex))
        return "is not in its area or circle, on its own side of the front (5.0d, 5.0e)";
    if (ground->forward_zone && (is_hq || counter->kind == ARTILLERY))
        return "is in the Forward Zone, where no gun or HQ may set up (5.0g)";
    if (ground->forward_zone && muster->points[hex] > counter->stacking)
        return "is in the Forward Zone, where units may not stack (5.0g)";
    if (is_hq && counter->side == ALLIED && is_near_germans(ground, muster))
        return "is next to a hex where Germans may set up (5.0i)";
    return NULL;
}

static const char *fault_in_start(const struct world *world, const struct muster *muster,
                                  const struct counter *counter)
{
    place_id hex = counter->start.hex;
    bool may_be_outside = counter->kind == ARTILLERY && counter->start.kind == START_FIXED;
    if (!world->ground[hex].in_play && !may_be_outside)
        return "is outside the frame";
    if (!stands_at_start(counter))
        return NULL;
    if (muster->sides[hex] >> other_side(counter->side) & 1)
        return "holds units of both sides";
    if (muster->points[hex] > STACKING_LIMIT)
        return "is overstacked";
    return counter->start.kind == START_FREE ? fault_in_default(world, muster, counter) : NULL;
}

int16_t om_division_against_4_3(const struct world *world)
{
    bool is_bound[MAX_UNITS] = { 0 };
    int forward[MAX_UNITS] = { 0 };
    for (piece_id unit = 0; unit < world->unit_count; unit++) {
        const struct counter *counter = &world->counters[unit];
        if (counter->division == NO_DIVISION || counter->nation != BRITAIN ||
            counter->start.kind != START_FREE || world->zones[counter->start.zone].is_circle)
            continue;
        is_bound[counter->division] = true;
        forward[counter->division] += world->ground[counter->start.hex].forward_zone;
    }
    for (int16_t division = 0; division < MAX_UNITS; division++)
        if (is_bound[division] && forward[division] != 1)
            return division;
    return NO_DIVISION;
}

bool om_check_starts(const struct loader *loader)
{
    const struct world *world = loader->world;
    struct datum units = om_scenario_part(loader, "units");
    struct muster muster = { 0 };
    take_muster(world, &muster);
    for (piece_id unit = 0; unit < world->first_block; unit++) {
        const struct counter *counter = &world->counters[unit];
        const char *fault = fault_in_start(world, &muster, counter);
        if (fault)
            return datum_fault(datum_key(units, unit_name(world, unit)), "starts in %s, which %s",
                               place_name(world, counter->start.hex), fault);
    }
    int16_t division = om_division_against_4_3(world);
    return !world->one_brigade_forward || division == NO_DIVISION ||
           datum_fault(units, "must put just one brigade of %s in the Forward Zone, for option 4.3",
                       name_of(world->setting, DOMAIN_GROUP, division));
}
