/* load_map.c: reads map.json into the hexes, and marks the scenario's frame. */
#include "games/operation-michael/load.h"

const char *const om_terrain_mark_names[TERRAIN_MARKS + 1] = {
    "clear",
    "devastated-zone",
    "village",
    "woods",
    "allied-single-trench",
    "german-single-trench",
    "allied-multiple-trench",
    "german-multiple-trench",
    "town",
    "devastated-town",
    "city",
};

const struct terrain_mark om_terrain_marks[TERRAIN_MARKS] = {
    { CLEAR, NO_SIDE },          { DEVASTATED_ZONE, NO_SIDE },
    { VILLAGE, NO_SIDE },        { WOODS, NO_SIDE },
    { SINGLE_TRENCH, ALLIED },   { SINGLE_TRENCH, GERMAN },
    { MULTIPLE_TRENCH, ALLIED }, { MULTIPLE_TRENCH, GERMAN },
    { TOWN, NO_SIDE },           { DEVASTATED_TOWN, NO_SIDE },
    { CITY, NO_SIDE },
};

static void lay_hex(struct loader *loader, int column, int row)
{
    struct ground *ground = &loader->world->ground[place_at(column, row)];
    const char name[] = { (char)('0' + column / 10), (char)('0' + column % 10), '.',
                          (char)('0' + row / 10),    (char)('0' + row % 10),    '\0' };
    names_add(&loader->setting->names[DOMAIN_PLACE], name);
    *ground =
        (struct ground){ .hex = { TOP_ROW + 1 - row, column }, .trench = NO_SIDE, .home = ALLIED };
    for (enum hex_side side = 0; side < HEX_SIDES; side++) {
        struct hex next = hex_toward(ODD_COLUMNS_LOWER, ground->hex, side);
        ground->next[side] = place_at(next.column, TOP_ROW + 1 - next.row);
    }
}

/* Terrain. */

static bool mark_hex(struct world *world, struct datum datum, place_id place, int mark)
{
    struct ground *ground = &world->ground[place];
    side_id dug_by = om_terrain_marks[mark].dug_by;
    if (dug_by != NO_SIDE && ground->trench == other_side(dug_by))
        return datum_fault(datum, "gives %s the trenches of both sides", place_name(world, place));
    if (dug_by != NO_SIDE)
        ground->trench = dug_by;
    ground->terrains |= (uint16_t)(1 << om_terrain_marks[mark].terrain);
    return true;
}

static bool read_terrain(struct world *world, struct datum terrain)
{
    if (!datum_is_object(terrain))
        return false;
    DATUM_FOR_EACH_KEY (terrain, name) {
        struct datum hexes = datum_key(terrain, name);
        struct hex_list list;
        int mark;
        if (!om_parse_word(hexes, name, om_terrain_mark_names, &mark) ||
            !om_read_hexes(hexes, &list))
            return false;
        for (int i = 0; i < list.count; i++)
            if (!mark_hex(world, hexes, list.hexes[i], mark))
                return false;
    }
    return true;
}

static bool amend_hex(struct world *world, struct datum entry, const char *name)
{
    struct word_list words;
    place_id place;
    if (!om_parse_hex(entry, name, &place) || !om_open_words(entry, &words))
        return false;
    world->ground[place].terrains = 0;
    world->ground[place].trench = NO_SIDE;
    while (om_next_word(&words)) {
        int mark;
        if (!om_parse_word(entry, words.word, om_terrain_mark_names, &mark) ||
            !mark_hex(world, entry, place, mark))
            return false;
    }
    return true;
}

/* M4: the dearest cost, and the one best multiplier. */
static void rate_hex(const struct world *world, struct ground *ground)
{
    int best = 0;
    if (!ground->terrains)
        ground->terrains = 1 << CLEAR;
    for (enum terrain terrain = 0; ground->terrains >> terrain; terrain++) {
        const struct terrain_effect *effect = &world->terrain[terrain];
        if (!(ground->terrains >> terrain & 1))
            continue;
        if (effect->cost > ground->cost)
            ground->cost = (uint8_t)effect->cost;
        for (side_id side = 0; side < SIDE_COUNT; side++) {
            int defence = side == ground->trench ? effect->own_defence : effect->defence;
            if (defence > ground->defence[side])
                ground->defence[side] = (uint8_t)defence;
            if (defence > best) {
                best = defence;
                ground->defence_terrain = (uint8_t)terrain;
            }
        }
    }
}

/* Water and roads. */

struct hexside {
    struct ground *ground[2];
    enum hex_side side[2];
};

static bool find_hexside(struct world *world, struct datum datum, const place_id ends[2],
                         struct hexside *out)
{
    for (int end = 0; end < 2; end++) {
        out->ground[end] = &world->ground[ends[end]];
        out->side[end] = side_between(world, ends[end], ends[1 - end]);
    }
    return out->side[0] != HEX_SIDES ||
           datum_fault(datum, "joins %s to %s, which is not next to it", place_name(world, ends[0]),
                       place_name(world, ends[1]));
}

static bool parse_hexside(struct world *world, struct datum datum, const char *text,
                          struct hexside *out)
{
    place_id ends[2];
    return om_parse_hexside(datum, text, ends) && find_hexside(world, datum, ends, out);
}

static void set_water(struct hexside hexside, enum water water)
{
    for (int end = 0; end < 2; end++)
        hexside.ground[end]->water[hexside.side[end]] = (uint8_t)water;
}

static void set_road(struct hexside hexside, bool has_road)
{
    for (int end = 0; end < 2; end++) {
        uint8_t *roads = &hexside.ground[end]->roads;
        int bit = 1 << hexside.side[end];
        *roads = (uint8_t)(has_road ? *roads | bit : *roads & ~bit);
    }
}

/* Past the last number, a course has its effect but no name. */
static uint8_t number_course(struct world *world, const char *name)
{
    if (world->course_count == UINT8_MAX)
        return 0;
    world->course_names[++world->course_count] = name;
    return world->course_count;
}

static bool read_course(struct world *world, struct datum course, enum water water,
                        const char *name)
{
    struct word_list words;
    uint8_t number = number_course(world, name);
    if (!om_open_words(course, &words))
        return false;
    while (om_next_word(&words)) {
        struct hexside hexside;
        if (!parse_hexside(world, course, words.word, &hexside))
            return false;
        set_water(hexside, water);
        for (int end = 0; end < 2; end++)
            world->courses[hexside.ground[end] - world->ground][hexside.side[end]] = number;
    }
    return true;
}

static bool read_stream(struct world *world, struct datum entry, const char *name)
{
    return read_course(world, entry, STREAM, name);
}

static bool read_river(struct world *world, struct datum entry, const char *name)
{
    return read_course(world, entry, RIVER, name);
}

static bool read_road(struct world *world, struct datum entry, const char *name)
{
    (void)name;
    struct hex_list road;
    if (!om_read_hexes(entry, &road))
        return false;
    for (int i = 0; i + 1 < road.count; i++) {
        struct hexside hexside;
        if (!find_hexside(world, entry, &road.hexes[i], &hexside))
            return false;
        set_road(hexside, true);
    }
    return true;
}

static bool amend_hexside(struct world *world, struct datum entry, const char *name)
{
    enum { ROAD = WATERS };
    static const char *const features[] = {
        [DRY] = "clear", [STREAM] = "stream", [RIVER] = "river", [ROAD] = "road", NULL
    };
    struct hexside hexside;
    struct word_list words;
    if (!parse_hexside(world, entry, name, &hexside) || !om_open_words(entry, &words))
        return false;
    set_water(hexside, DRY);
    set_road(hexside, false);
    while (om_next_word(&words)) {
        int feature;
        if (!om_parse_word(entry, words.word, features, &feature))
            return false;
        if (feature == ROAD)
            set_road(hexside, true);
        else
            set_water(hexside, (enum water)feature);
    }
    return true;
}

/* The whole file. */

static bool read_name(struct world *world, struct datum entry, const char *hex)
{
    place_id place;
    return om_parse_hex(entry, hex, &place) && datum_text(entry, &world->ground[place].name);
}

/* The object may be left out. */
static bool read_entries(struct world *world, struct datum object,
                         bool (*read)(struct world *world, struct datum entry, const char *key))
{
    if (datum_is_given(object) && !datum_is_object(object))
        return false;
    DATUM_FOR_EACH_KEY (object, key)
        if (!read(world, datum_key(object, key), key))
            return false;
    return true;
}

static bool read_landscape(struct world *world, struct datum map)
{
    static const char *const fills[] = { "clear", NULL };
    int fill;
    if (datum_is_given(datum_key(map, "fill")))
        return datum_choice(datum_key(map, "fill"), fills, &fill);
    return read_terrain(world, datum_key(map, "terrain")) &&
           read_entries(world, datum_key(map, "streams"), read_stream) &&
           read_entries(world, datum_key(map, "rivers"), read_river) &&
           read_entries(world, datum_key(map, "roads"), read_road);
}

static bool read_lines(struct world *world, struct datum map)
{
    struct hex_list list;
    if (!om_read_hexes(datum_key(map, "german-ground"), &list))
        return false;
    for (int i = 0; i < list.count; i++)
        world->ground[list.hexes[i]].home = GERMAN;
    if (!om_read_hexes(datum_key(map, "forward-zone"), &list))
        return false;
    for (int i = 0; i < list.count; i++)
        world->ground[list.hexes[i]].forward_zone = true;
    return true;
}

static bool read_supply_edges(struct world *world, struct datum supply)
{
    static const char *const edges[] = { "north", "east", "south", "west", NULL };
    if (!datum_has_only(supply, "german british french"))
        return false;
    for (enum nation nation = 0; nation < AMERICA; nation++) {
        struct word_list words;
        if (!om_open_words(datum_key(supply, om_nation_names[nation]), &words))
            return false;
        while (om_next_word(&words)) {
            int edge;
            if (!om_parse_word(words.datum, words.word, edges, &edge))
                return false;
            world->supply_edges[nation] |= (uint8_t)(1 << edge);
        }
        if (!world->supply_edges[nation])
            return datum_fault(words.datum, "must name an edge");
    }
    return true;
}

static bool read_trench_owner(struct world *world, struct datum owner)
{
    int side;
    if (!datum_is_given(owner))
        return true;
    if (!datum_choice(owner, om_side_names, &side))
        return false;
    for (place_id place = 0; place < HEXES; place++)
        if (world->ground[place].trench != NO_SIDE)
            world->ground[place].trench = (side_id)side;
    return true;
}

static bool read_frame(struct world *world, struct datum frame)
{
    struct hex_list list = { 0 };
    if (datum_is_given(frame) && !om_read_hexes(frame, &list))
        return false;
    if (datum_is_given(frame) && !list.count)
        return datum_fault(frame, "must hold a hex");
    for (place_id place = 0; place < HEXES; place++)
        world->ground[place].in_play = !list.count;
    for (int i = 0; i < list.count; i++)
        world->ground[list.hexes[i]].in_play = true;
    return true;
}

bool om_load_map(struct loader *loader)
{
    struct world *world = loader->world;
    struct datum map = datum_file(loader->setting, "map", loader->why);
    const char *provenance;
    for (int column = 1; column <= COLUMNS; column++)
        for (int row = column % 2; row <= TOP_ROW; row++)
            lay_hex(loader, column, row);
    if (!datum_has_only(map, "provenance about supply terrain rivers streams roads german-ground "
                             "forward-zone areas names fill hexes hexsides") ||
        !datum_text(datum_key(map, "provenance"), &provenance) || !read_landscape(world, map) ||
        !read_entries(world, datum_key(map, "hexes"), amend_hex) ||
        !read_entries(world, datum_key(map, "hexsides"), amend_hexside) ||
        !read_entries(world, datum_key(map, "names"), read_name) || !read_lines(world, map) ||
        !read_supply_edges(world, datum_key(map, "supply")) ||
        !read_trench_owner(world, om_scenario_part(loader, "trenches")) ||
        !read_frame(world, om_scenario_part(loader, "frame")))
        return false;
    for (place_id place = 0; place < HEXES; place++)
        rate_hex(world, &world->ground[place]);
    return true;
}
