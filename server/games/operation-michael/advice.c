/* advice.c: warnings about data that can be played, but depart from the map constraints which the
 * built-in files keep (docs/games/operation-michael-scenarios.md). */
#include "games/operation-michael/load.h"

#include <string.h>

#define warn(warnings, ...) json_array_append_new(warnings, json_sprintf(__VA_ARGS__))

static void advise_on_places(const struct world *world, json_t *warnings)
{
    static const struct {
        const char *name;
        int column, row;
    } printed[] = {
        { "Amiens", 9, 10 },   { "Albert", 19, 20 },    { "Bapaume", 23, 28 },
        { "Cappy", 24, 18 },   { "Montdidier", 24, 2 }, { "Roye", 31, 8 },
        { "Lassigny", 35, 4 }, { "Noyon", 41, 5 },      { "Villeselve", 43, 12 },
    };
    for (size_t i = 0; i < COUNT(printed); i++) {
        place_id place = place_at(printed[i].column, printed[i].row);
        const char *name = world->ground[place].name;
        if (!name || strcmp(name, printed[i].name) != 0)
            warn(warnings, "map.json: the rulebook has %s in %s.", printed[i].name,
                 place_name(world, place));
    }
}

static bool faces_german_trench(const struct world *world, const struct ground *ground)
{
    for (enum hex_side side = 0; side < HEX_SIDES; side++)
        if (ground->next[side] != NOWHERE && world->ground[ground->next[side]].trench == GERMAN)
            return true;
    return false;
}

/* What is amiss, to follow the hex's name; or NULL. */
static const char *flaw_in_hex(const struct world *world, place_id place)
{
    const struct ground *ground = &world->ground[place];
    if (has_terrain(world, place, DEVASTATED_TOWN) && !has_terrain(world, place, DEVASTATED_ZONE))
        return "is a devastated town outside the devastated zone";
    /* The rest is about the front of 21 March, which a frame may cut or a later scenario move. */
    if (!world->is_campaign)
        return NULL;
    if (ground->trench == other_side(ground->home))
        return "has a trench on the wrong side of the front";
    if (ground->forward_zone &&
        (!has_terrain(world, place, SINGLE_TRENCH) || !faces_german_trench(world, ground)))
        return "is in the Forward Zone, but is no single trench next to a German one";
    if (ground->points && ground->home == GERMAN)
        return "is a victory hex on the German side of the front";
    return NULL;
}

static void advise_on_areas(const struct world *world, json_t *warnings)
{
    bool is_taken[HEXES] = { 0 };
    for (const struct zone *zone = world->zones; zone < world->zones + world->zone_count; zone++) {
        for (int i = 0; !zone->is_circle && !zone->is_army && i < zone->hex_count; i++) {
            place_id place = zone->hexes[i];
            if (world->ground[place].trench != zone->side)
                warn(warnings, "map.json: %s is in %s, but has no trench of that side.",
                     place_name(world, place), zone->name);
            if (is_taken[place])
                warn(warnings, "map.json: %s is in two corps areas.", place_name(world, place));
            is_taken[place] = true;
        }
    }
}

static const char *flaw_in_start(const struct world *world, piece_id unit)
{
    const struct counter *counter = &world->counters[unit];
    place_id hex = counter->start.hex;
    const struct ground *ground = &world->ground[hex];
    if (counter->start.kind != START_ARRIVES)
        return ground->home == counter->side ? NULL : "starts on the enemy's side of the front";
    if (counter->start.turn > world->last_turn)
        return "arrives after the last turn";
    if (!ground->edges && hex != place_at(41, 9)) /* M46 */
        return "arrives away from the edge";
    if (!ground->roads && hex != place_at(17, 22)) /* M48 */
        return "arrives away from a road";
    return NULL;
}

static void advise_on_units(const struct world *world, json_t *warnings)
{
    const struct setting *setting = world->setting;
    for (piece_id unit = 0; unit < world->first_block; unit++) {
        const char *flaw = flaw_in_start(world, unit);
        if (flaw)
            warn(warnings, "scenarios.json: %s %s, in %s.", unit_name(world, unit), flaw,
                 place_name(world, world->counters[unit].start.hex));
        if (setting->formations.chain.assigned[unit] == side_of(world, unit))
            warn(warnings, "scenarios.json: %s is in none of the scenario's formations.",
                 unit_name(world, unit));
    }
    int16_t division = om_division_against_4_3(world);
    if (division != NO_DIVISION)
        warn(warnings,
             "scenarios.json: option 4.3 needs just one brigade of %s in the Forward Zone.",
             name_of(setting, DOMAIN_GROUP, division));
}

void om_advise(const struct setting *setting, json_t *warnings)
{
    const struct world *world = setting->data;
    int points = 0;
    advise_on_places(world, warnings);
    for (place_id place = 0; place < HEXES; place++) {
        const char *flaw = flaw_in_hex(world, place);
        if (flaw)
            warn(warnings, "map.json: %s %s.", place_name(world, place), flaw);
        points += world->ground[place].points;
    }
    advise_on_areas(world, warnings);
    advise_on_units(world, warnings);
    if (points < world->victory.to_win)
        warn(warnings, "scenarios.json: a win needs %d points, and the map has %d.",
             world->victory.to_win, points);
}
