/* deployment.c: reads where each unit may set up, and its stock placement (T1, T7). */
#include "games/tactics-ii/ground.h"

#include <string.h>

enum { SOLE_AREA = 1 };

/* The side's part of a key of the scenario or, failing that, of the map. */
static json_t *plan_for(const struct world *world, const json_t *scenario, const char *key,
                        side_id side)
{
    const char *name = side_name(world->setting->game, side);
    const json_t *map = json_object_get(world->setting->files, "map");
    json_t *plan = json_object_get(json_object_get(scenario, key), name);
    return plan ? plan : json_object_get(json_object_get(map, key), name);
}

static void share_one_area(struct world *world, side_id side)
{
    world->area_names[side][SOLE_AREA] = "set-up area";
    for (piece_id unit = 0; unit < world->unit_count; unit++)
        if (side_of(world, unit) == side)
            world->counters[unit].area = SOLE_AREA;
}

/* T7: one's own half, but for the row beside the line. */
static void open_half(struct world *world, side_id side)
{
    for (place_id place = 0; place < SQUARES; place++) {
        int row = square_of(place).row;
        if (side == RED ? row < VARIANT_LINE : row > VARIANT_LINE + 1)
            world->ground[place].area[side] = SOLE_AREA;
    }
    share_one_area(world, side);
}

static bool open_rectangles(struct world *world, side_id side, const json_t *rectangles,
                            struct verdict *why)
{
    size_t i;
    json_t *corners;
    json_array_foreach (rectangles, i, corners) {
        struct rectangle rectangle;
        if (!t2_read_rectangle(corners, "scenarios.json: areas", &rectangle, why))
            return false;
        for (place_id place = 0; place < SQUARES; place++)
            if (t2_within(rectangle, place))
                world->ground[place].area[side] = SOLE_AREA;
    }
    share_one_area(world, side);
    return true;
}

static bool open_bivouac(struct world *world, side_id side, uint8_t area, const char *formation,
                         const json_t *squares, struct verdict *why)
{
    bool used = false;
    for (piece_id unit = 0; unit < world->unit_count; unit++) {
        struct counter *counter = &world->counters[unit];
        if (counter->side == side && strcmp(counter->formation, formation) == 0) {
            counter->area = area;
            used = true;
        }
    }
    for (size_t i = 0; used && i < json_array_size(squares); i++) {
        place_id place;
        if (!t2_read_place(json_string_value(json_array_get(squares, i)), "map.json: bivouacs",
                           &place, why))
            return false;
        world->ground[place].area[side] = area;
    }
    return true;
}

static bool open_bivouacs(struct world *world, side_id side, const json_t *bivouacs,
                          struct verdict *why)
{
    json_t *formations =
        json_object_get(json_object_get(world->setting->files, "counters"), "formations");
    uint8_t area = NO_AREA;
    const char *formation;
    json_t *title;
    json_object_foreach (formations, formation, title) {
        if (++area == MAX_AREAS || !json_is_string(title))
            return reject(why, "counters.json: there may be %d formations, each with a name",
                          MAX_AREAS - 1);
        world->area_names[side][area] = json_string_value(title);
        if (!open_bivouac(world, side, area, formation, json_object_get(bivouacs, formation), why))
            return false;
    }
    return true;
}

static bool open_areas(struct world *world, const json_t *scenario, side_id side,
                       struct verdict *why)
{
    const json_t *rectangles = plan_for(world, scenario, "areas", side);
    if (world->line_20) {
        open_half(world, side);
        return true;
    }
    if (rectangles)
        return open_rectangles(world, side, rectangles, why);
    return open_bivouacs(world, side, plan_for(world, scenario, "bivouacs", side), why);
}

/* So that no set-up can begin in contact, or in an enemy city. */
static bool check_areas(const struct world *world, struct verdict *why)
{
    for (place_id place = 0; place < SQUARES; place++) {
        const struct ground *ground = &world->ground[place];
        bool clashes = ground->area[RED] && ground->area[BLUE];
        for (enum direction direction = 0; ground->area[RED] && direction < DIRECTIONS; direction++)
            clashes |= ground->next[direction] != NOWHERE &&
                       world->ground[ground->next[direction]].area[BLUE];
        if (ground->city != NO_CITY)
            clashes |= ground->area[other_side(world->cities[ground->city].home)] != NO_AREA;
        if (clashes)
            return reject(why, "the set-up square %s touches the enemy's, or is in his city",
                          place_name(world, place));
    }
    return true;
}

static bool is_stock_of_earlier_unit(const struct world *world, piece_id unit, place_id place)
{
    for (piece_id earlier = 0; earlier < unit; earlier++)
        if (world->counters[earlier].stock == place)
            return true;
    return false;
}

static place_id nearest_free_square(const struct world *world, piece_id unit, place_id wanted)
{
    place_id nearest = NOWHERE;
    for (place_id place = 0; place < SQUARES; place++) {
        if (nearest != NOWHERE &&
            distance_between(place, wanted) >= distance_between(nearest, wanted))
            continue;
        if (t2_may_set_up(world, unit, place, NULL) &&
            !is_stock_of_earlier_unit(world, unit, place))
            nearest = place;
    }
    return nearest;
}

/* A unit whose listed square will not do gets the nearest that will, so that an amended map needs
 * no new placement. */
static bool place_stock(struct world *world, const json_t *scenario, piece_id unit,
                        struct verdict *why)
{
    struct counter *counter = &world->counters[unit];
    const char *key = world->line_20 ? "line-20" : "setup";
    const json_t *square = json_object_get(plan_for(world, scenario, key, counter->side),
                                           world->line_20 ? counter->formation : counter->key);
    place_id wanted;
    if (!square)
        return reject(why, "the '%s' of map.json or scenarios.json has no square for %s", key,
                      unit_name(world, unit));
    if (!t2_read_place(json_string_value(square), key, &wanted, why))
        return false;
    counter->stock = nearest_free_square(world, unit, wanted);
    return counter->stock != NOWHERE ||
           reject(why, "%s has no room to set up", unit_name(world, unit));
}

bool t2_load_deployment(struct world *world, const json_t *scenario, struct verdict *why)
{
    if (!open_areas(world, scenario, RED, why) || !open_areas(world, scenario, BLUE, why) ||
        !check_areas(world, why))
        return false;
    for (piece_id unit = 0; unit < world->unit_count; unit++)
        if (!place_stock(world, scenario, unit, why))
            return false;
    return true;
}
