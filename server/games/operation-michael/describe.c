/* describe.c: the map as clients get it from `board`. */
#include "engine/board.h"
#include "games/operation-michael/load.h"

static void describe_legend(json_t *board)
{
    /* In the order of om_terrain_mark_names. */
    struct legend_entry terrain[TERRAIN_MARKS] = {
        { NULL, "Clear", ".", "#f3efdc" },
        { NULL, "Devastated zone", ":", "#d8c6a4" },
        { NULL, "Village", "o", "#e6dcc3" },
        { NULL, "Woods", "f", "#8fbb7c" },
        { NULL, "Allied single trench", "-", "#f4d2c4" },
        { NULL, "German single trench", "_", "#d3d7df" },
        { NULL, "Allied multiple trench", "=", "#e3a08a" },
        { NULL, "German multiple trench", "%", "#a6adbd" },
        { NULL, "Town", "#", "#c4b8a5" },
        { NULL, "Devastated town", "x", "#b39c7a" },
        { NULL, "City", "@", "#9d9488" },
    };
    struct legend_entry pieces[KINDS] = {
        [INFANTRY] = { .title = "Infantry" },
        [CAVALRY] = { .title = "Cavalry" },
        [STURMBLOCK] = { .title = "Sturmblock" },
        [ENGINEER] = { .title = "Engineers" },
        [TANK] = { .title = "Tanks" },
        [ARTILLERY] = { .title = "Artillery" },
        [HEADQUARTERS] = { .title = "Headquarters" },
    };
    static const struct legend_entry borders[] = {
        { "stream", "Stream", "'", "#7db7e8" },
        { "river", "River or canal", "~", "#2265c4" },
    };
    static const struct legend_entry links[] = {
        { "road", "Road", "+", "#92672e" },
        { "bridge", "Bridge", "H", "#33302b" },
    };
    for (int mark = 0; mark < TERRAIN_MARKS; mark++)
        terrain[mark].kind = om_terrain_mark_names[mark];
    for (enum kind kind = 0; kind < KINDS; kind++)
        pieces[kind].kind = om_kind_names[kind];
    board_legend(board, "terrain", terrain, COUNT(terrain));
    board_legend(board, "pieces", pieces, COUNT(pieces));
    board_legend(board, "borders", borders, COUNT(borders));
    board_legend(board, "links", links, COUNT(links));
}

/* The board shows the frame, and the way to it for any gun that starts outside (M51). */
struct extent {
    bool shown[HEXES];
    struct hex first; /* the least row and column */
    struct hex last;
};

static void show_way_in(const struct world *world, struct extent *extent, place_id place)
{
    if (place == NOWHERE || extent->shown[place])
        return;
    extent->shown[place] = true;
    for (enum hex_side side = 0; side < HEX_SIDES; side++)
        show_way_in(world, extent, world->ground[place].next[side]);
}

static void widen(int *least, int *most, int value)
{
    *least = value < *least ? value : *least;
    *most = value > *most ? value : *most;
}

static void find_extent(const struct world *world, struct extent *extent)
{
    *extent = (struct extent){ .first = { TOP_ROW + 1, COLUMNS } };
    for (place_id place = 0; place < HEXES; place++)
        extent->shown[place] = world->ground[place].in_play;
    for (piece_id unit = 0; unit < world->unit_count; unit++)
        show_way_in(world, extent, world->counters[unit].start.hex);
    for (place_id place = 0; place < HEXES; place++) {
        if (!extent->shown[place])
            continue;
        widen(&extent->first.row, &extent->last.row, world->ground[place].hex.row);
        widen(&extent->first.column, &extent->last.column, world->ground[place].hex.column);
    }
}

static json_t *describe_geometry(const struct extent *extent)
{
    json_t *rows = json_array();
    json_t *columns = json_array();
    for (int row = extent->first.row; row <= extent->last.row; row++)
        json_array_append_new(rows, json_sprintf("%02d", TOP_ROW + 1 - row));
    for (int column = extent->first.column; column <= extent->last.column; column++)
        json_array_append_new(columns, json_sprintf("%02d", column));
    return board_hexes(rows, columns, extent->first.column % 2 ? "odd" : "even");
}

/* Takes `item`. */
static void add_to_list(json_t *object, const char *key, json_t *item)
{
    if (!json_object_get(object, key))
        json_object_set_new(object, key, json_array());
    json_array_append_new(json_object_get(object, key), item);
}

static void add_notes(const struct world *world, const struct ground *ground, json_t *description)
{
    static const char *const sources[NATIONS] = { "German", "British", "French" };
    if (ground->points)
        add_to_list(
            description, "notes",
            json_sprintf("%d victory point%s", ground->points, ground->points == 1 ? "" : "s"));
    if (ground->forward_zone && world->has_free_set_up)
        add_to_list(description, "notes", json_string("Forward Zone (5.0g)"));
    if (!ground->in_play)
        add_to_list(description, "notes", json_string("Outside the play area (M51)"));
    for (enum nation nation = 0; nation < NATIONS; nation++)
        if (ground->edges & world->supply_edges[nation])
            add_to_list(description, "notes", json_sprintf("%s supply source", sources[nation]));
}

static json_t *describe_hex(const struct world *world, const struct extent *extent, place_id place)
{
    const struct ground *ground = &world->ground[place];
    json_t *description =
        json_pack("{s:i, s:i, s:s*}", "row", ground->hex.row - extent->first.row + 1, "column",
                  ground->hex.column - extent->first.column + 1, "name", ground->name);
    for (int mark = TERRAIN_MARKS - 1; mark >= 0; mark--) {
        if (!has_terrain_mark(world, place, mark))
            continue;
        json_t *kind = json_string(om_terrain_mark_names[mark]);
        if (json_object_get(description, "terrain"))
            add_to_list(description, "features", kind);
        else
            json_object_set_new(description, "terrain", kind);
    }
    add_notes(world, ground, description);
    return description;
}

static void describe_hexsides(const struct world *world, place_id place, json_t *board)
{
    const struct ground *ground = &world->ground[place];
    for (enum hex_side side = 0; side < HEX_SIDES; side++) {
        place_id next = ground->next[side];
        enum water water = ground->water[side];
        /* Within the frame each is met from both hexes. */
        if (next == NOWHERE || (ground->in_play && next < place))
            continue;
        if (water != DRY)
            board_named_border(board, world->setting, place, next,
                               water == RIVER ? "river" : "stream",
                               world->course_names[world->courses[place][side]]);
        if (ground->roads >> side & 1)
            board_link(board, world->setting, place, next, water == DRY ? "road" : "bridge");
    }
}

static void describe_regions(const struct world *world, json_t *board)
{
    for (const struct zone *zone = world->zones; zone < world->zones + world->zone_count; zone++)
        board_region(board, world->setting, "set-up", zone->name, zone->side, zone->hexes,
                     (size_t)zone->hex_count);
    board_region(board, world->setting, "objective", "Victory hexes", NO_SIDE, world->victory.hexes,
                 (size_t)world->victory.hex_count);
}

void om_describe_board(const struct setting *setting, json_t *board)
{
    static const char *const colors[SIDE_COUNT] = { [GERMAN] = "#4f5b6b", [ALLIED] = "#a5622a" };
    const struct world *world = setting->data;
    const json_t *provenance =
        json_object_get(json_object_get(setting->files, "map"), "provenance");
    struct extent extent;
    find_extent(world, &extent);
    board_begin(board, setting, json_string_value(provenance), describe_geometry(&extent), colors);
    describe_legend(board);
    for (place_id place = 0; place < HEXES; place++) {
        if (!extent.shown[place])
            continue;
        board_place(board, setting, place, describe_hex(world, &extent, place));
        describe_hexsides(world, place, board);
    }
    describe_regions(world, board);
    om_describe_charts(world, board);
}
