/* load_shapes.c: the polygons that depict terrain (P14): the defaults, and a map's own. */
#include "games/red-poppies/loaders.h"

enum { HALF_WIDTH = 16, HALF_HEIGHT = 8, LEAST_CORNERS = 3, DEPICTED = RP_BRIDGE + 1 };

/* Side n of a hex runs from corner n to corner n + 1. */
static const struct rp_point corners[HEX_SIDES + 1] = {
    { -8, -8 }, { 8, -8 }, { 16, 0 }, { 8, 8 }, { -8, 8 }, { -16, 0 }, { -8, -8 },
};

/* (a * of_a + b * of_b) / whole, which the callers' numbers make exact. */
static struct rp_point blend(struct rp_point a, int of_a, struct rp_point b, int of_b, int whole)
{
    return (struct rp_point){ (int8_t)((a.x * of_a + b.x * of_b) / whole),
                              (int8_t)((a.y * of_a + b.y * of_b) / whole) };
}

/* Three quarters of the hex across, or for a building one half. */
static struct rp_shape core(enum rp_terrain terrain)
{
    struct rp_shape shape = { (uint8_t)terrain, HEX_SIDES };
    for (int i = 0; i < HEX_SIDES; i++)
        shape.corners[i] = blend(corners[i], terrain == RP_BUILDING ? 2 : 3, corners[i], 0, 4);
    return shape;
}

static struct rp_shape wedge(enum rp_terrain terrain, enum hex_side side)
{
    return (struct rp_shape){ (uint8_t)terrain,
                              LEAST_CORNERS,
                              { { 0, 0 }, corners[side], corners[side + 1] } };
}

static struct rp_shape bridge_end(enum hex_side side)
{
    struct rp_point a = corners[side];
    struct rp_point b = corners[side + 1];
    return (
        struct rp_shape){ RP_BRIDGE,
                          LEAST_CORNERS,
                          { blend(a, 3, b, 1, 4), blend(a, 1, b, 3, 4), blend(a, 3, b, 3, 8) } };
}

static void depict(struct rp_map *map, place_id place, enum rp_terrain terrain)
{
    struct rp_hex *hex = &map->hexes[place];
    if (terrain != RP_BRIDGE)
        hex->shapes[hex->shape_count++] = core(terrain);
    for (enum hex_side side = 0; side < HEX_SIDES && terrain != RP_BUILDING; side++) {
        if (terrain == RP_BRIDGE && hex->sides[side] & RP_BRIDGE_SIDE)
            hex->shapes[hex->shape_count++] = bridge_end(side);
        else if (terrain != RP_BRIDGE && rp_holds(map, hex->neighbour[side], terrain))
            hex->shapes[hex->shape_count++] = wedge(terrain, side);
    }
}

/* A map's own. */

static bool read_corner(struct datum datum, struct rp_point *out)
{
    int x;
    int y;
    if (!datum_is_list(datum, 2, 2) ||
        !datum_number(datum_item(datum, 0), -HALF_WIDTH, HALF_WIDTH, &x) ||
        !datum_number(datum_item(datum, 1), -HALF_HEIGHT, HALF_HEIGHT, &y))
        return false;
    *out = (struct rp_point){ (int8_t)x, (int8_t)y };
    return (x < 0 ? -x : x) + (y < 0 ? -y : y) <= HALF_WIDTH ||
           datum_fault(datum, "lies outside the hex, whose corners are at (±16, 0) and (±8, ±8)");
}

/* Every corner lies strictly to the same side of each edge that it is not an end of. */
static bool is_convex(const struct rp_shape *shape)
{
    int count = shape->corner_count;
    int turning = 0;
    for (int i = 0; i < count; i++) {
        struct rp_point a = shape->corners[i];
        struct rp_point b = shape->corners[(i + 1) % count];
        for (int ahead = 2; ahead < count; ahead++) {
            struct rp_point c = shape->corners[(i + ahead) % count];
            int cross = (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
            if (!cross || cross * turning < 0)
                return false;
            turning = cross;
        }
    }
    return true;
}

static bool read_polygon(struct datum datum, struct rp_shape *shape)
{
    if (!datum_is_list(datum, LEAST_CORNERS, RP_MAX_CORNERS))
        return false;
    shape->corner_count = (uint8_t)datum_count(datum);
    for (size_t i = 0; i < shape->corner_count; i++)
        if (!read_corner(datum_item(datum, i), &shape->corners[i]))
            return false;
    return is_convex(shape) ||
           datum_fault(datum, "must be convex, with its corners in order and no three in line");
}

static bool read_depiction(struct rp_hex *hex, enum rp_terrain terrain, struct datum datum)
{
    _Static_assert((HEX_SIDES + 1) * DEPICTED <= RP_MAX_SHAPES, "a hex holds any depictions");
    int choice;
    if (json_is_string(datum.json)) {
        hex->shapes[hex->shape_count++] = core(terrain);
        return datum_choice(datum, (const char *const[]){ "core", NULL }, &choice);
    }
    if (!datum_is_list(datum, 1, HEX_SIDES + 1))
        return false;
    for (size_t i = 0; i < datum_count(datum); i++) {
        struct rp_shape *shape = &hex->shapes[hex->shape_count++];
        shape->terrain = (uint8_t)terrain;
        if (!read_polygon(datum_item(datum, i), shape))
            return false;
    }
    return true;
}

static bool depict_hex(struct rp_map *map, place_id hex, struct datum own)
{
    for (enum rp_terrain terrain = 0; terrain < (int)DEPICTED; terrain++) {
        bool held = rp_holds(map, hex, terrain);
        if (!datum_key(own, rp_terrain_names[terrain]).json) {
            if (held)
                depict(map, hex, terrain);
            continue;
        }
        struct datum datum = datum_key(own, rp_terrain_names[terrain]);
        if (!held)
            return datum_fault(datum, "depicts what %s does not hold", rp_hex_name(hex));
        if (!read_depiction(&map->hexes[hex], terrain, datum))
            return false;
    }
    return true;
}

bool rp_load_shapes(struct rp_map *map, struct datum overrides)
{
    if (datum_is_given(overrides) && !datum_is_object(overrides))
        return false;
    struct rp_hexes done = RP_NO_HEXES;
    DATUM_FOR_EACH_KEY (overrides, key) {
        struct datum own = datum_key(overrides, key);
        place_id hex = rp_hex_written(key);
        if (hex == NOWHERE || rp_has(done, hex))
            return datum_fault(own, "must have as its key a hex from A01 to I11, given only once");
        if (!datum_has_only(own, "building woods hill summit grain bridge") ||
            !depict_hex(map, hex, own))
            return false;
        rp_add(&done, hex);
    }
    for (place_id hex = 0; hex < RP_HEXES; hex++)
        if (!rp_has(done, hex))
            depict_hex(map, hex, (struct datum){ 0 });
    return true;
}
