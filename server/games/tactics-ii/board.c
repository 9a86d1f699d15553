/* board.c: reads map.json: terrain, cities, rivers and roads, within the scenario's frame. */
#include "games/tactics-ii/world.h"

#include "common/text.h"

#include <string.h>
#include <strings.h>

const char *const t2_terrain_names[TERRAINS] = { "sea",   "clear", "forest", "mountain",
                                                 "beach", "city",  "dock" };

bool t2_read_place(const char *name, const char *where, place_id *out, struct verdict *why)
{
    struct square square;
    *out = (place_id)(square_parse(name, '-', &square) ? place_at(square) : NOWHERE);
    return *out != NOWHERE || reject(why, "%s: '%.40s' is not a square from 1-1 to %d-%d", where,
                                     name ? name : "", ROWS, COLUMNS);
}

bool t2_read_rectangle(const json_t *corners, const char *where, struct rectangle *out,
                       struct verdict *why)
{
    place_id first;
    place_id last;
    if (!t2_read_place(json_string_value(json_array_get(corners, 0)), where, &first, why) ||
        !t2_read_place(json_string_value(json_array_get(corners, 1)), where, &last, why))
        return false;
    *out = (struct rectangle){ square_of(first), square_of(last) };
    return true;
}

bool t2_within(struct rectangle rectangle, place_id place)
{
    struct square square = square_of(place);
    return square.row >= rectangle.first.row && square.row <= rectangle.last.row &&
           square.column >= rectangle.first.column && square.column <= rectangle.last.column;
}

static bool lay_grid(struct world *world, struct setting *setting, const json_t *scenario,
                     struct verdict *why)
{
    struct rectangle frame = { { 1, 1 }, { ROWS, COLUMNS } };
    const json_t *corners = json_object_get(scenario, "frame");
    if (corners && !t2_read_rectangle(corners, "scenarios.json: frame", &frame, why))
        return false;
    for (place_id place = 0; place < SQUARES; place++) {
        struct ground *ground = &world->ground[place];
        char name[NAME_SIZE];
        text_format(name, sizeof name, "%d-%d", square_of(place).row, square_of(place).column);
        names_add(&setting->names[DOMAIN_PLACE], name);
        ground->in_play = t2_within(frame, place);
        ground->city = NO_CITY;
        ground->beach = NO_BEACH;
        for (enum direction direction = 0; direction < DIRECTIONS; direction++) {
            place_id next = place_at(square_toward(square_of(place), direction));
            ground->next[direction] =
                (place_id)(next != NOWHERE && t2_within(frame, next) ? next : NOWHERE);
        }
    }
    return true;
}

/* Terrain. */

static bool read_terrain(const json_t *name, uint8_t *out, struct verdict *why)
{
    for (uint8_t terrain = 0; json_is_string(name) && terrain < TERRAINS; terrain++) {
        if (strcasecmp(t2_terrain_names[terrain], json_string_value(name)) == 0) {
            *out = terrain;
            return true;
        }
    }
    return reject(why,
                  "map.json: the terrain '%.40s' is not sea, clear, forest, mountain, beach, city "
                  "or dock",
                  json_is_string(name) ? json_string_value(name) : "");
}

static bool read_rows(struct world *world, const json_t *map, struct verdict *why)
{
    const json_t *rows = json_object_get(map, "rows");
    if (json_array_size(rows) != ROWS)
        return reject(why, "map.json: 'rows' must hold %d strings", ROWS);
    for (place_id place = 0; place < SQUARES; place++) {
        struct square square = square_of(place);
        const json_t *row = json_array_get(rows, (size_t)square.row - 1);
        if (json_string_length(row) != COLUMNS)
            return reject(why, "map.json: row %d must have %d characters", square.row, COLUMNS);
        const char symbol[] = { json_string_value(row)[square.column - 1], '\0' };
        const json_t *name = json_object_get(json_object_get(map, "legend"), symbol);
        if (!name)
            return reject(why, "map.json: the legend lacks '%s', at %s", symbol,
                          place_name(world, place));
        if (!read_terrain(name, &world->ground[place].terrain, why))
            return false;
    }
    return true;
}

static bool amend_terrain(struct world *world, const json_t *map, struct verdict *why)
{
    const json_t *fill = json_object_get(map, "fill");
    for (place_id place = 0; fill && place < SQUARES; place++)
        if (world->ground[place].terrain < CITY &&
            !read_terrain(fill, &world->ground[place].terrain, why))
            return false;
    const char *name;
    json_t *terrain;
    place_id place;
    json_object_foreach (json_object_get(map, "terrain"), name, terrain)
        if (!t2_read_place(name, "map.json: terrain", &place, why) ||
            !read_terrain(terrain, &world->ground[place].terrain, why))
            return false;
    return true;
}

/* Cities. */

static bool read_city_squares(struct world *world, struct city *city, const json_t *squares,
                              struct verdict *why)
{
    size_t i;
    json_t *name;
    if (json_array_size(squares) < 1 || json_array_size(squares) > MAX_CITY_SQUARES)
        return reject(why, "map.json: %s must have from 1 to %d squares", city->name,
                      MAX_CITY_SQUARES);
    json_array_foreach (squares, i, name) {
        if (!t2_read_place(json_string_value(name), "map.json: cities", &city->squares[i], why))
            return false;
        const struct ground *ground = &world->ground[city->squares[i]];
        if (ground->terrain < CITY || ground->city != NO_CITY)
            return reject(why,
                          "map.json: %s, in %s, must be a city or dock square of no other city",
                          json_string_value(name), city->name);
        city->is_port |= ground->terrain == DOCK;
    }
    city->square_count = json_array_size(squares);
    return true;
}

static bool is_city_in_play(const struct world *world, const struct city *city)
{
    for (size_t i = 0; i < city->square_count; i++)
        if (!world->ground[city->squares[i]].in_play)
            return false;
    return true;
}

static bool read_city(struct world *world, struct setting *setting, json_t *json,
                      struct verdict *why)
{
    struct city city = { 0 };
    const char *number = NULL;
    const char *owner = NULL;
    json_t *squares = NULL;
    int is_capital = 0;
    json_error_t error;
    place_id centre;
    if (json_unpack_ex(json, &error, 0, "{s:s, s:s, s:s, s?b, s:o}", "name", &city.name, "number",
                       &number, "owner", &owner, "capital", &is_capital, "squares", &squares))
        return reject(why, "map.json: a city: %s", error.text);
    if (!t2_read_place(number + (*number == 'C'), "map.json: a city's number", &centre, why) ||
        !read_city_squares(world, &city, squares, why))
        return false;
    city.home = side_named(setting->game, owner);
    if (city.home == NO_SIDE)
        return reject(why, "map.json: the owner of %s must be red or blue", city.name);
    if (is_capital)
        world->capital[city.home] = centre;
    if (world->line_20)
        city.home = square_of(centre).row <= VARIANT_LINE ? RED : BLUE;
    if (!is_city_in_play(world, &city))
        return true;
    if (world->city_count == MAX_CITIES ||
        names_find(&setting->names[DOMAIN_REGION], number) != NO_NAME)
        return reject(why, "map.json: there may be %d cities, each with its own number",
                      MAX_CITIES);

    for (size_t i = 0; i < city.square_count; i++)
        world->ground[city.squares[i]].city = world->city_count;
    names_add(&setting->names[DOMAIN_REGION], number);
    names_add_alias(&setting->names[DOMAIN_REGION], city.name, world->city_count);
    names_add_alias(&setting->names[DOMAIN_PLACE], number, centre); /* 1.XIII */
    names_add_alias(&setting->names[DOMAIN_PLACE], city.name, centre);
    world->cities[world->city_count++] = city;
    return true;
}

static bool read_cities(struct world *world, struct setting *setting, const json_t *map,
                        struct verdict *why)
{
    size_t i;
    json_t *city;
    world->capital[RED] = world->capital[BLUE] = NOWHERE;
    json_array_foreach (json_object_get(map, "cities"), i, city)
        if (!read_city(world, setting, city, why))
            return false;
    if (world->capital[RED] == NOWHERE || world->capital[BLUE] == NOWHERE)
        return reject(why, "map.json: each side needs a capital");
    for (place_id place = 0; place < SQUARES; place++) {
        const struct ground *ground = &world->ground[place];
        if (ground->in_play && ground->terrain >= CITY && ground->city == NO_CITY)
            return reject(why, "map.json: %s is in no city that lies wholly in play",
                          place_name(world, place));
    }
    return true;
}

/* Rivers and roads. */

static void part_by_river(struct world *world, struct square square, enum direction direction,
                          const char *name)
{
    place_id near = place_at(square);
    place_id far = place_at(square_toward(square, direction));
    if (near == NOWHERE || far == NOWHERE)
        return;
    world->river_names[near] = name;
    world->ground[near].rivers |= (uint8_t)(1 << direction);
    world->ground[far].rivers |= (uint8_t)(1 << turned(direction, DIRECTIONS / 2));
}

/* A point is the south-east corner of the square with the same numbers. */
static bool lay_reach_of_river(struct world *world, struct square a, struct square b,
                               const char *name)
{
    if (a.row > b.row || a.column > b.column)
        return (a.row == b.row || a.column == b.column) && lay_reach_of_river(world, b, a, name);
    for (int row = a.row + 1; row <= b.row; row++)
        part_by_river(world, (struct square){ row, a.column }, EAST, name);
    for (int column = a.column + 1; column <= b.column; column++)
        part_by_river(world, (struct square){ a.row, column }, SOUTH, name);
    return a.row == b.row || a.column == b.column;
}

static bool is_river(const struct world *world, struct square from, enum direction direction)
{
    return place_at(from) != NOWHERE && world->ground[place_at(from)].rivers >> direction & 1;
}

static bool way_round_crosses(const struct world *world, struct square from, enum direction first,
                              enum direction second)
{
    return is_river(world, from, first) || is_river(world, square_toward(from, first), second);
}

/* T10 */
static void mark_diagonal_crossings(struct world *world)
{
    for (place_id place = 0; place < SQUARES; place++) {
        for (enum direction diagonal = NORTH_EAST; diagonal < DIRECTIONS; diagonal += 2) {
            enum direction left = turned(diagonal, DIRECTIONS - 1);
            enum direction right = turned(diagonal, 1);
            if (way_round_crosses(world, square_of(place), left, right) &&
                way_round_crosses(world, square_of(place), right, left))
                world->ground[place].rivers |= (uint8_t)(1 << diagonal);
        }
    }
}

static bool read_point(const json_t *line, size_t index, struct square *out)
{
    return square_parse(json_string_value(json_array_get(line, index)), '/', out) &&
           out->row <= ROWS && out->column <= COLUMNS;
}

static bool read_rivers(struct world *world, const json_t *map, struct verdict *why)
{
    size_t i;
    json_t *river;
    json_array_foreach (json_object_get(map, "rivers"), i, river) {
        const json_t *line = json_object_get(river, "line");
        const char *name = json_string_value(json_object_get(river, "name"));
        if (json_array_size(line) < 2)
            return reject(why, "map.json: river %zu needs a 'line' of two points or more", i + 1);
        for (size_t j = 1; j < json_array_size(line); j++) {
            struct square a;
            struct square b;
            if (!read_point(line, j - 1, &a) || !read_point(line, j, &b) ||
                !lay_reach_of_river(world, a, b, name))
                return reject(why,
                              "map.json: points %zu and %zu of river %zu must be written as "
                              "9/26 is, and lie on one grid line of the map",
                              j, j + 1, i + 1);
        }
    }
    mark_diagonal_crossings(world);
    return true;
}

static bool link_by_road(struct world *world, place_id a, place_id b, struct verdict *why)
{
    enum direction direction = direction_between(a, b);
    if (direction == DIRECTIONS ||
        (is_diagonal(direction) && is_river(world, square_of(a), direction)))
        return reject(why,
                      "map.json: no road can join %s to %s: they must touch, and a bridge is "
                      "never diagonal",
                      place_name(world, a), place_name(world, b));
    world->ground[a].roads |= (uint8_t)(1 << direction);
    world->ground[b].roads |= (uint8_t)(1 << turned(direction, DIRECTIONS / 2));
    return true;
}

static bool read_roads(struct world *world, const json_t *map, struct verdict *why)
{
    size_t i;
    json_t *road;
    json_array_foreach (json_object_get(map, "roads"), i, road) {
        if (json_array_size(road) < 2)
            return reject(why, "map.json: road %zu must list two squares or more", i + 1);
        for (size_t j = 1; j < json_array_size(road); j++) {
            place_id a;
            place_id b;
            if (!t2_read_place(json_string_value(json_array_get(road, j - 1)), "map.json: roads",
                               &a, why) ||
                !t2_read_place(json_string_value(json_array_get(road, j)), "map.json: roads", &b,
                               why) ||
                !link_by_road(world, a, b, why))
                return false;
        }
    }
    return true;
}

/* 1.XIII lets a road junction be written RJ17-14. */
static void name_junctions(const struct world *world, struct setting *setting)
{
    for (place_id place = 0; place < SQUARES; place++) {
        char alias[NAME_SIZE];
        if (__builtin_popcount(world->ground[place].roads) < 3)
            continue;
        text_format(alias, sizeof alias, "rj%s", place_name(world, place));
        names_add_alias(&setting->names[DOMAIN_PLACE], alias, place);
    }
}

/* The readers would take a part of the wrong type for an empty one. */
static bool is_absent_or(const json_t *map, const char *key, json_type type, struct verdict *why)
{
    const json_t *part = json_object_get(map, key);
    return !part || json_typeof(part) == type ||
           reject(why, "map.json: '%s' must be %s", key,
                  type == JSON_ARRAY ? "a list" : "an object");
}

bool t2_load_board(struct world *world, struct setting *setting, const json_t *scenario,
                   struct verdict *why)
{
    const json_t *map = json_object_get(setting->files, "map");
    if (!json_is_string(json_object_get(json_object_get(map, "about"), "provenance")))
        return reject(why, "map.json: 'about' must give the map's 'provenance'");
    if (!is_absent_or(map, "terrain", JSON_OBJECT, why) ||
        !is_absent_or(map, "rivers", JSON_ARRAY, why) ||
        !is_absent_or(map, "roads", JSON_ARRAY, why))
        return false;
    if (!lay_grid(world, setting, scenario, why) || !read_rows(world, map, why) ||
        !amend_terrain(world, map, why) || !read_cities(world, setting, map, why) ||
        !read_rivers(world, map, why) || !read_roads(world, map, why))
        return false;
    name_junctions(world, setting);
    return true;
}
