/* load_map.c: a scenario's "map": its terrain, hex sides and names. */
#include "games/red-poppies/loaders.h"

#include "games/red-poppies/sight.h"

const char *const rp_terrain_names[RP_TERRAINS + 1] = {
    "building", "woods", "hill", "summit", "grain", "bridge", "crater", "trench", NULL,
};

static void lay_sheet(struct rp_map *map)
{
    for (place_id hex = 0; hex < RP_HEXES; hex++) {
        for (enum hex_side side = 0; side < HEX_SIDES; side++) {
            map->hexes[hex].neighbour[side] = rp_toward(hex, side);
            map->hexes[hex].wire[side] = RP_NO_WIRE;
        }
    }
}

static bool read_terrain(struct rp_map *map, struct datum datum)
{
    static const char *const keys[RP_TERRAINS] = {
        [RP_BUILDING] = "buildings", [RP_WOODS] = "woods", [RP_HILL] = "hills",
        [RP_SUMMIT] = "summits",     [RP_GRAIN] = "grain", [RP_CRATER] = "craters",
    };
    for (enum rp_terrain terrain = 0; terrain < RP_TERRAINS; terrain++)
        if (keys[terrain] &&
            !rp_datum_hexes(datum_key(datum, keys[terrain]), &map->terrain[terrain]))
            return false;
    struct rp_hexes roads = RP_NO_HEXES;
    return rp_datum_paths(datum_key(datum, "trenches"), RP_TRENCH_SIDE, map,
                          &map->terrain[RP_TRENCH]) &&
           rp_datum_paths(datum_key(datum, "roads"), RP_ROAD_SIDE, map, &roads) &&
           rp_datum_sides(datum_key(datum, "streams"), RP_STREAM_SIDE, map) &&
           rp_datum_sides(datum_key(datum, "bridges"),
                          RP_BRIDGE_SIDE | RP_ROAD_SIDE | RP_STREAM_SIDE, map) &&
           rp_datum_sides(datum_key(datum, "wire"), RP_WIRE_SIDE, map);
}

static void derive_terrain(struct rp_map *map)
{
    static const enum rp_terrain covers[] = { RP_BRIDGE, RP_BUILDING, RP_CRATER, RP_HILL,
                                              RP_WOODS };
    map->terrain[RP_HILL] = rp_either(map->terrain[RP_HILL], map->terrain[RP_SUMMIT]);
    for (place_id hex = 0; hex < RP_HEXES; hex++) {
        bool interior = rp_holds(map, hex, RP_WOODS);
        for (enum hex_side side = 0; side < HEX_SIDES; side++) {
            interior &= rp_holds(map, map->hexes[hex].neighbour[side], RP_WOODS);
            if (map->hexes[hex].sides[side] & RP_BRIDGE_SIDE)
                rp_add(&map->terrain[RP_BRIDGE], hex);
        }
        if (interior)
            rp_add(&map->interior_woods, hex);
    }
    for (size_t i = 0; i < COUNT(covers); i++)
        map->cover = rp_either(map->cover, map->terrain[covers[i]]);
}

static bool number_wires(struct rp_map *map, struct datum wire)
{
    static const enum hex_side to_higher_names[] = { HEX_S, HEX_NE, HEX_SE };
    for (place_id hex = 0; hex < RP_HEXES; hex++) {
        for (size_t i = 0; i < COUNT(to_higher_names); i++) {
            enum hex_side side = to_higher_names[i];
            place_id next = map->hexes[hex].neighbour[side];
            if (!(map->hexes[hex].sides[side] & RP_WIRE_SIDE))
                continue;
            if (map->wire_count == RP_MAX_WIRES)
                return datum_fault(wire, "may lie on at most %d hex sides", RP_MAX_WIRES);
            map->hexes[hex].wire[side] = map->wire_count;
            map->hexes[next].wire[hex_opposite(side)] = map->wire_count;
            map->wires[map->wire_count++] = (struct rp_wire){ { hex, next } };
        }
    }
    return true;
}

static bool read_names(struct rp_map *map, struct datum names)
{
    if (datum_is_given(names) && !datum_is_object(names))
        return false;
    DATUM_FOR_EACH_KEY (names, key) {
        struct datum name = datum_key(names, key);
        place_id hex = rp_hex_written(key);
        if (hex == NOWHERE)
            return datum_fault(name, "must have a hex from A01 to I11 as its key");
        if (!datum_text(name, &map->hexes[hex].name))
            return false;
    }
    return true;
}

bool rp_load_map(struct rp_map *map, struct datum datum)
{
    lay_sheet(map);
    if ((datum_is_given(datum) &&
         !datum_has_only(datum, "buildings woods hills summits grain craters trenches roads "
                                "streams bridges wire names shapes")) ||
        !read_terrain(map, datum))
        return false;
    derive_terrain(map);
    if (!number_wires(map, datum_key(datum, "wire")) ||
        !read_names(map, datum_key(datum, "names")) ||
        !rp_load_shapes(map, datum_key(datum, "shapes")))
        return false;
    rp_survey(map);
    return true;
}
