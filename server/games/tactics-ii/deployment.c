/* deployment.c: reads where each unit may set up, and its stock placement (T1, T7). */
#include "games/tactics-ii/ground.h"

#include <string.h>

enum { SOLE_AREA = 1 };

/* The side's part of a key of the scenario or, failing that, of the map. */
static struct datum plan_for(const struct world *world, const char *key, side_id side,
                             struct verdict *why)
{
    const char *name = side_name(world->setting->game, side);
    struct datum own = datum_key(datum_key(datum_scenario(world->setting, why), key), name);
    return own.json ? own : datum_key(datum_key(datum_file(world->setting, "map", why), key), name);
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

static bool open_rectangles(struct world *world, side_id side, struct datum rectangles)
{
    if (!datum_is_list(rectangles, 1, SQUARES))
        return false;
    for (size_t i = 0; i < datum_count(rectangles); i++) {
        struct rectangle rectangle;
        if (!t2_read_rectangle(datum_item(rectangles, i), &rectangle))
            return false;
        for (place_id place = 0; place < SQUARES; place++)
            if (t2_within(rectangle, place))
                world->ground[place].area[side] = SOLE_AREA;
    }
    share_one_area(world, side);
    return true;
}

static bool open_bivouac(struct world *world, side_id side, uint8_t area, const char *formation,
                         struct datum squares)
{
    bool used = false;
    for (piece_id unit = 0; unit < world->unit_count; unit++) {
        struct counter *counter = &world->counters[unit];
        if (counter->side == side && strcmp(counter->formation, formation) == 0) {
            counter->area = area;
            used = true;
        }
    }
    for (size_t i = 0; used && i < datum_count(squares); i++) {
        place_id place;
        if (!t2_read_place(datum_item(squares, i), &place))
            return false;
        world->ground[place].area[side] = area;
    }
    return true;
}

static bool open_bivouacs(struct world *world, side_id side, struct datum bivouacs)
{
    struct datum formations =
        datum_key(datum_file(world->setting, "counters", bivouacs.why), "formations");
    uint8_t area = NO_AREA;
    DATUM_FOR_EACH_KEY (formations, formation) {
        if (++area == MAX_AREAS)
            return datum_fault(formations, "may have %d formations", MAX_AREAS - 1);
        if (!datum_text(datum_key(formations, formation), &world->area_names[side][area]) ||
            !open_bivouac(world, side, area, formation, datum_key(bivouacs, formation)))
            return false;
    }
    return true;
}

static struct datum areas_of(const struct world *world, side_id side, struct verdict *why)
{
    struct datum rectangles = plan_for(world, "areas", side, why);
    return rectangles.json ? rectangles : plan_for(world, "bivouacs", side, why);
}

static bool open_areas(struct world *world, side_id side, struct verdict *why)
{
    if (world->line_20) {
        open_half(world, side);
        return true;
    }
    struct datum rectangles = plan_for(world, "areas", side, why);
    return rectangles.json ? open_rectangles(world, side, rectangles)
                           : open_bivouacs(world, side, plan_for(world, "bivouacs", side, why));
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
            return datum_fault(areas_of(world, ground->area[RED] ? RED : BLUE, why),
                               "has the square %s, which touches the enemy's or is in his city",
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
static bool place_stock(struct world *world, piece_id unit, struct verdict *why)
{
    struct counter *counter = &world->counters[unit];
    struct datum plan = plan_for(world, world->line_20 ? "line-20" : "setup", counter->side, why);
    place_id wanted;
    if (!t2_read_place(datum_key(plan, world->line_20 ? counter->formation : counter->key),
                       &wanted))
        return false;
    counter->stock = nearest_free_square(world, unit, wanted);
    return counter->stock != NOWHERE ||
           datum_fault(areas_of(world, counter->side, why), "leaves %s no room to set up",
                       unit_name(world, unit));
}

bool t2_load_deployment(struct world *world, struct verdict *why)
{
    if (!open_areas(world, RED, why) || !open_areas(world, BLUE, why) || !check_areas(world, why))
        return false;
    for (piece_id unit = 0; unit < world->unit_count; unit++)
        if (!place_stock(world, unit, why))
            return false;
    return true;
}
