/* board.c: reads map.json: terrain, cities, rivers and roads, within the scenario's frame. */
#include "games/tactics-ii/world.h"

#include "common/text.h"

#include <string.h>

const char *const t2_terrain_names[TERRAINS + 1] = { "sea",   "clear", "forest", "mountain",
                                                     "beach", "city",  "dock" };

enum { MAX_CHAINS = SQUARES }; /* of rivers or roads, and of the points of one */

static bool parse_place(const char *name, struct datum where, place_id *out)
{
    struct square square;
    *out = (place_id)(square_parse(name, '-', &square) ? place_at(square) : NOWHERE);
    return *out != NOWHERE ||
           datum_fault(where, "must name a square from 1-1 to %d-%d, not '%.40s'", ROWS, COLUMNS,
                       name ? name : "");
}

bool t2_read_place(struct datum name, place_id *out)
{
    return parse_place(json_string_value(name.json), name, out);
}

bool t2_read_rectangle(struct datum corners, struct rectangle *out)
{
    place_id first;
    place_id last;
    if (!datum_is_list(corners, 2, 2) || !t2_read_place(datum_item(corners, 0), &first) ||
        !t2_read_place(datum_item(corners, 1), &last))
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

static bool lay_grid(struct world *world, struct setting *setting, struct datum corners)
{
    struct rectangle frame = { { 1, 1 }, { ROWS, COLUMNS } };
    if (datum_is_given(corners) && !t2_read_rectangle(corners, &frame))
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

static bool read_terrain(struct datum name, struct ground *ground)
{
    int terrain;
    if (!datum_choice(name, t2_terrain_names, &terrain))
        return false;
    ground->terrain = (uint8_t)terrain;
    return true;
}

static bool read_row(struct world *world, int row, struct datum symbols, struct datum legend)
{
    if (json_string_length(symbols.json) != COLUMNS)
        return datum_fault(symbols, "must have %d characters", COLUMNS);
    for (int column = 1; column <= COLUMNS; column++) {
        const char symbol[] = { json_string_value(symbols.json)[column - 1], '\0' };
        place_id place = place_at((struct square){ row, column });
        struct datum name = datum_key(legend, symbol);
        if (!name.json)
            return datum_fault(symbols, "has '%s' at %s, which the legend lacks", symbol,
                               place_name(world, place));
        if (!read_terrain(name, &world->ground[place]))
            return false;
    }
    return true;
}

static bool read_rows(struct world *world, struct datum map)
{
    struct datum rows = datum_key(map, "rows");
    bool sound = datum_is_list(rows, ROWS, ROWS);
    for (int row = 1; sound && row <= ROWS; row++)
        sound = read_row(world, row, datum_item(rows, (size_t)row - 1), datum_key(map, "legend"));
    return sound;
}

static bool amend_terrain(struct world *world, struct datum map)
{
    struct datum fill = datum_key(map, "fill");
    struct datum squares = datum_key(map, "terrain");
    place_id place;
    for (place = 0; fill.json && place < SQUARES; place++)
        if (world->ground[place].terrain < CITY && !read_terrain(fill, &world->ground[place]))
            return false;
    DATUM_FOR_EACH_KEY (squares, name)
        if (!parse_place(name, datum_key(squares, name), &place) ||
            !read_terrain(datum_key(squares, name), &world->ground[place]))
            return false;
    return !squares.json || datum_is_object(squares);
}

/* Cities. */

static bool read_city_squares(struct world *world, struct city *city, struct datum squares)
{
    if (!datum_is_list(squares, 1, MAX_CITY_SQUARES))
        return false;
    city->square_count = datum_count(squares);
    for (size_t i = 0; i < city->square_count; i++) {
        if (!t2_read_place(datum_item(squares, i), &city->squares[i]))
            return false;
        const struct ground *ground = &world->ground[city->squares[i]];
        if (ground->terrain < CITY || ground->city != NO_CITY)
            return datum_fault(datum_item(squares, i),
                               "is %s, in %s, and must be a city or dock square of no other city",
                               place_name(world, city->squares[i]), city->name);
        city->is_port |= ground->terrain == DOCK;
    }
    return true;
}

static bool is_city_in_play(const struct world *world, const struct city *city)
{
    for (size_t i = 0; i < city->square_count; i++)
        if (!world->ground[city->squares[i]].in_play)
            return false;
    return true;
}

static bool read_city(struct world *world, struct setting *setting, struct datum entry)
{
    struct city city = { 0 };
    struct datum numbered = datum_key(entry, "number");
    const char *number;
    bool is_capital;
    place_id centre;
    if (!datum_is_object(entry) || !datum_text(datum_key(entry, "name"), &city.name) ||
        !datum_text(numbered, &number) ||
        !parse_place(number + (*number == 'C' || *number == 'c'), numbered, &centre) ||
        !datum_name(datum_key(entry, "owner"), setting, DOMAIN_SIDE, &city.home) ||
        !datum_flag(datum_key(entry, "capital"), &is_capital) ||
        !read_city_squares(world, &city, datum_key(entry, "squares")))
        return false;
    if (is_capital)
        world->capital[city.home] = centre;
    if (world->line_20)
        city.home = square_of(centre).row <= VARIANT_LINE ? RED : BLUE;
    if (!is_city_in_play(world, &city))
        return true;
    if (world->city_count == MAX_CITIES ||
        names_find(&setting->names[DOMAIN_REGION], number) != NO_NAME)
        return datum_fault(entry, "must be one of at most %d cities, each with its own number",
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

static bool read_cities(struct world *world, struct setting *setting, struct datum cities)
{
    world->capital[RED] = world->capital[BLUE] = NOWHERE;
    for (size_t i = 0; i < datum_count(cities); i++)
        if (!read_city(world, setting, datum_item(cities, i)))
            return false;
    if (world->capital[RED] == NOWHERE || world->capital[BLUE] == NOWHERE)
        return datum_fault(cities, "must list a capital for each side");
    for (place_id place = 0; place < SQUARES; place++) {
        const struct ground *ground = &world->ground[place];
        if (ground->in_play && ground->terrain >= CITY && ground->city == NO_CITY)
            return datum_fault(cities, "must put %s in a city that lies wholly in play",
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

static bool read_point(struct datum point, struct square *out)
{
    return (square_parse(json_string_value(point.json), '/', out) && out->row <= ROWS &&
            out->column <= COLUMNS) ||
           datum_fault(point, "must be a point of the map, written as 9/26 is");
}

static bool read_river(struct world *world, struct datum river)
{
    struct datum line = datum_key(river, "line");
    struct datum named = datum_key(river, "name");
    const char *name = NULL;
    if (!datum_is_list(line, 2, MAX_CHAINS) || (datum_is_given(named) && !datum_text(named, &name)))
        return false;
    for (size_t i = 1; i < datum_count(line); i++) {
        struct square a;
        struct square b;
        if (!read_point(datum_item(line, i - 1), &a) || !read_point(datum_item(line, i), &b))
            return false;
        if (!lay_reach_of_river(world, a, b, name))
            return datum_fault(datum_item(line, i), "must share a grid line with the point before");
    }
    return true;
}

static bool link_by_road(struct world *world, place_id a, place_id b, struct datum where)
{
    enum direction direction = direction_between(a, b);
    if (direction == DIRECTIONS ||
        (is_diagonal(direction) && is_river(world, square_of(a), direction)))
        return datum_fault(where,
                           "cannot join %s to %s: they must touch, and a bridge is never diagonal",
                           place_name(world, a), place_name(world, b));
    world->ground[a].roads |= (uint8_t)(1 << direction);
    world->ground[b].roads |= (uint8_t)(1 << turned(direction, DIRECTIONS / 2));
    return true;
}

static bool read_road(struct world *world, struct datum road)
{
    place_id from;
    if (!datum_is_list(road, 2, MAX_CHAINS) || !t2_read_place(datum_item(road, 0), &from))
        return false;
    for (size_t i = 1; i < datum_count(road); i++) {
        struct datum square = datum_item(road, i);
        place_id to;
        if (!t2_read_place(square, &to) || !link_by_road(world, from, to, square))
            return false;
        from = to;
    }
    return true;
}

static bool read_chains(struct world *world, struct datum chains,
                        bool (*read)(struct world *, struct datum))
{
    bool sound = !chains.json || datum_is_list(chains, 0, MAX_CHAINS);
    for (size_t i = 0; sound && i < datum_count(chains); i++)
        sound = read(world, datum_item(chains, i));
    return sound;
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

bool t2_load_board(struct world *world, struct setting *setting, struct verdict *why)
{
    struct datum map = datum_file(setting, "map", why);
    const char *provenance;
    if (!datum_text(datum_key(datum_key(map, "about"), "provenance"), &provenance) ||
        !lay_grid(world, setting, datum_key(datum_scenario(setting, why), "frame")) ||
        !read_rows(world, map) || !amend_terrain(world, map) ||
        !read_cities(world, setting, datum_key(map, "cities")) ||
        !read_chains(world, datum_key(map, "rivers"), read_river))
        return false;
    mark_diagonal_crossings(world);
    if (!read_chains(world, datum_key(map, "roads"), read_road))
        return false;
    name_junctions(world, setting);
    return true;
}
