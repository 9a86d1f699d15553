/* describe.c: the board as clients get it from `board`. */
#include "games/tactics-ii/state.h"

struct legend_entry {
    const char *title;
    const char *symbol;
    const char *color;
};

static json_t *entry_json(struct legend_entry entry)
{
    return json_pack("{s:s, s:s, s:s}", "title", entry.title, "symbol", entry.symbol, "color",
                     entry.color);
}

static json_t *describe_legend(const struct world *world)
{
    static const struct legend_entry terrains[TERRAINS] = {
        [SEA] = { "Sea", "~", "#a8cddb" },
        [CLEAR] = { "Clear", ".", "#f3ebcf" },
        [FOREST] = { "Forest", "f", "#8fbb74" },
        [MOUNTAIN] = { "Mountain", "^", "#c9a66b" },
        [BEACH] = { "Beach", ":", "#f5d271" },
        [CITY] = { "City", "#", "#b9b2a6" },
        [DOCK] = { "City with a dock", "@", "#9aa5b1" },
    };
    json_t *terrain = json_object();
    for (enum terrain each = 0; each < TERRAINS; each++)
        json_object_set_new(terrain, t2_terrain_names[each], entry_json(terrains[each]));
    json_t *pieces = json_object();
    for (enum kind kind = 0; kind < KINDS; kind++)
        json_object_set_new(pieces, t2_kind_names[kind],
                            json_pack("{s:s}", "title", world->kinds[kind].title));
    json_t *marks = json_object();
    for (enum mark mark = 0; mark < MARKS; mark++)
        json_object_set_new(marks, t2_mark_names[mark],
                            json_pack("{s:s}", "title", t2_mark_titles[mark]));
    return json_pack("{s:o, s:{s:o}, s:{s:o, s:o}, s:o, s:o}", "terrain", terrain, "borders",
                     "river", entry_json((struct legend_entry){ "River", "|", "#2f7fc1" }), "links",
                     "road", entry_json((struct legend_entry){ "Road", "+", "#c0392b" }), "bridge",
                     entry_json((struct legend_entry){ "Bridge", "=", "#33302b" }), "pieces",
                     pieces, "marks", marks);
}

static json_t *describe_places(const struct world *world)
{
    json_t *places = json_object();
    for (place_id place = 0; place < SQUARES; place++) {
        const struct ground *ground = &world->ground[place];
        if (!ground->in_play)
            continue;
        json_object_set_new(
            places, place_name(world, place),
            json_pack("{s:i, s:i, s:s, s:s*}", "row", square_of(place).row, "column",
                      square_of(place).column, "terrain", t2_terrain_names[ground->terrain], "name",
                      ground->city == NO_CITY ? NULL : world->cities[ground->city].name));
    }
    return places;
}

static json_t *edge_json(const struct world *world, place_id a, place_id b, const char *kind)
{
    return json_pack("{s:[s,s], s:s}", "between", place_name(world, a), place_name(world, b),
                     "kind", kind);
}

static void describe_edges(const struct world *world, json_t *borders, json_t *links)
{
    for (place_id place = 0; place < SQUARES; place++) {
        const struct ground *ground = &world->ground[place];
        /* Half the directions, so that each edge is listed once. */
        for (enum direction direction = EAST; ground->in_play && direction < WEST; direction++) {
            place_id next = ground->next[direction];
            bool river = ground->rivers >> direction & 1;
            if (next != NOWHERE && river && !is_diagonal(direction))
                json_array_append_new(borders, edge_json(world, place, next, "river"));
            if (next != NOWHERE && ground->roads >> direction & 1)
                json_array_append_new(links,
                                      edge_json(world, place, next, river ? "bridge" : "road"));
        }
    }
}

static void add_region(json_t *regions, const struct world *world, const char *kind,
                       const char *name, side_id side, json_t *places)
{
    if (json_array_size(places))
        json_array_append_new(regions,
                              json_pack("{s:s, s:s, s:s, s:O}", "kind", kind, "name", name, "side",
                                        side_name(world->setting->game, side), "places", places));
    json_decref(places);
}

static json_t *squares_of_area(const struct world *world, side_id side, int area)
{
    json_t *places = json_array();
    for (place_id place = 0; place < SQUARES; place++) {
        const struct ground *ground = &world->ground[place];
        if (ground->area[side] == area && ground->in_play && ground->terrain != SEA)
            json_array_append_new(places, json_string(place_name(world, place)));
    }
    return places;
}

static json_t *describe_regions(const struct world *world)
{
    json_t *regions = json_array();
    for (int i = 0; i < world->city_count; i++) {
        const struct city *city = &world->cities[i];
        add_region(regions, world, "city", city->name, city->home,
                   places_json(world->setting, city->squares, city->square_count));
    }
    for (side_id side = 0; side < SIDE_COUNT; side++)
        for (int area = NO_AREA + 1; area < MAX_AREAS && world->area_names[area]; area++)
            add_region(regions, world, "set-up", world->area_names[area], side,
                       squares_of_area(world, side, area));
    return regions;
}

static json_t *describe_side(const struct world *world, side_id side, const char *color)
{
    return json_pack("{s:s, s:s, s:s}", "id", side_name(world->setting->game, side), "title",
                     army_name(world, side), "color", color);
}

void t2_describe_board(const struct setting *setting, json_t *board)
{
    const struct world *world = setting->data;
    const json_t *about = json_object_get(json_object_get(setting->files, "map"), "about");
    json_t *borders = json_array();
    json_t *links = json_array();
    describe_edges(world, borders, links);
    json_object_update_new(
        board,
        json_pack("{s:[o,o], s:s, s:{s:s, s:i, s:i}, s:o, s:o, s:o, s:o, s:o, s:o}", "sides",
                  describe_side(world, RED, "#c0392b"), describe_side(world, BLUE, "#1f4e9c"),
                  "provenance", json_string_value(json_object_get(about, "provenance")), "geometry",
                  "kind", "square", "rows", ROWS, "columns", COLUMNS, "places",
                  describe_places(world), "borders", borders, "links", links, "regions",
                  describe_regions(world), "legend", describe_legend(world), "charts",
                  t2_describe_charts(world)));
}
