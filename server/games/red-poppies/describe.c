/* describe.c: the board as clients get it from `board`, with the very shapes that block sight. */
#include "games/red-poppies/loaders.h"

#include "common/text.h"
#include "engine/board.h"

static json_t *describe_geometry(void)
{
    json_t *rows = json_array();
    json_t *columns = json_array();
    for (int row = 1; row <= RP_ROWS; row++)
        json_array_append_new(rows, json_sprintf("%02d", row));
    for (int column = 0; column < RP_COLUMNS; column++)
        json_array_append_new(columns, json_sprintf("%c", 'A' + column));
    return board_hexes(rows, columns, "even");
}

static void describe_legend(const struct rp_world *world, json_t *board)
{
    static const struct legend_entry terrain[] = {
        { "open", "Open ground", ".", "#efe8cc" }, { "building", "Buildings", "#", "#a8604a" },
        { "woods", "Woods", "f", "#6f9f5c" },      { "hill", "Hill", "n", "#c9a66b" },
        { "summit", "Summit", "^", "#e6cd9a" },    { "grain", "Grain", "\"", "#e8cf5a" },
        { "bridge", "Bridge", "=", "#77706a" },    { "crater", "Craters", "o", "#b3a58c" },
        { "trench", "Trench", "w", "#8a6d4b" },
    };
    static const struct legend_entry borders[] = {
        { "stream", "Stream", "~", "#2f7fc1" },
        { "wire", "Wire", "x", "#44403c" },
    };
    static const struct legend_entry links[] = {
        { "road", "Road", "+", "#b08d57" },
        { "bridge", "Bridge", "=", "#33302b" },
        { "trench", "Connecting trench", "w", "#5c4326" },
    };
    board_legend(board, "terrain", terrain, COUNT(terrain));
    board_legend(board, "borders", borders, COUNT(borders));
    board_legend(board, "links", links, COUNT(links));
    for (int i = 0; i < world->class_count; i++)
        board_legend(board, "pieces",
                     &(struct legend_entry){ world->classes[i].id, world->classes[i].title }, 1);
}

/* Takes `list`, and leaves it out if it is empty. */
static void set_list(json_t *object, const char *key, json_t *list)
{
    if (json_array_size(list))
        json_object_set(object, key, list);
    json_decref(list);
}

static json_t *describe_shapes(const struct rp_hex *hex)
{
    /* In the order in which to paint them. */
    static const enum rp_terrain layers[] = { RP_HILL,  RP_SUMMIT, RP_GRAIN,
                                              RP_WOODS, RP_BRIDGE, RP_BUILDING };
    json_t *shapes = json_array();
    for (size_t layer = 0; layer < COUNT(layers); layer++) {
        for (int i = 0; i < hex->shape_count; i++) {
            const struct rp_shape *shape = &hex->shapes[i];
            if (shape->terrain != layers[layer])
                continue;
            json_t *outline = json_array();
            for (int corner = 0; corner < shape->corner_count; corner++)
                json_array_append_new(outline, json_pack("[i,i]", shape->corners[corner].x,
                                                         shape->corners[corner].y));
            json_array_append_new(shapes,
                                  json_pack("{s:s, s:o}", "kind", rp_terrain_names[shape->terrain],
                                            "outline", outline));
        }
    }
    return shapes;
}

static json_t *describe_notes(const struct rp_map *map, place_id hex)
{
    json_t *notes = json_array();
    if (rp_has(map->interior_woods, hex))
        json_array_append_new(notes, json_string("Interior woods: units may get lost (5.441)."));
    for (enum rp_edge edge = 0; edge < RP_EDGES; edge++) {
        if (map->hexes[hex].off_edge[edge] & RP_ROAD_SIDE)
            json_array_append_new(
                notes, json_sprintf("The road runs off the %s edge.", rp_edge_names[edge]));
        if (map->hexes[hex].off_edge[edge] & RP_TRENCH_SIDE)
            json_array_append_new(
                notes, json_sprintf("The trench runs off the %s edge.", rp_edge_names[edge]));
    }
    return notes;
}

static json_t *describe_hex(const struct rp_map *map, place_id hex)
{
    /* The first that it holds is its terrain, and the rest are its features. */
    static const enum rp_terrain ranks[] = { RP_SUMMIT, RP_BUILDING, RP_WOODS, RP_HILL,
                                             RP_TRENCH, RP_CRATER,   RP_GRAIN, RP_BRIDGE };
    const char *terrain = NULL;
    json_t *features = json_array();
    for (size_t i = 0; i < COUNT(ranks); i++) {
        if (!rp_holds(map, hex, ranks[i]))
            continue;
        if (terrain)
            json_array_append_new(features, json_string(rp_terrain_names[ranks[i]]));
        else
            terrain = rp_terrain_names[ranks[i]];
    }
    json_t *place = json_pack("{s:i, s:i, s:s, s:s*}", "row", rp_row(hex), "column", rp_column(hex),
                              "terrain", terrain ? terrain : "open", "name", map->hexes[hex].name);
    set_list(place, "features", features);
    set_list(place, "shapes", describe_shapes(&map->hexes[hex]));
    set_list(place, "notes", describe_notes(map, hex));
    return place;
}

static void describe_side(const struct setting *setting, json_t *board, place_id a, place_id b,
                          unsigned crossing)
{
    if (crossing & RP_STREAM_SIDE)
        board_border(board, setting, a, b, "stream");
    if (crossing & RP_WIRE_SIDE)
        board_border(board, setting, a, b, "wire");
    if (crossing & RP_ROAD_SIDE)
        board_link(board, setting, a, b, crossing & RP_BRIDGE_SIDE ? "bridge" : "road");
    if (crossing & RP_TRENCH_SIDE)
        board_link(board, setting, a, b, "trench");
}

static void describe_region(const struct setting *setting, json_t *board, const char *kind,
                            const char *name, side_id side, struct rp_hexes hexes)
{
    place_id places[RP_HEXES];
    size_t count = 0;
    RP_EACH_HEX (hex, hexes)
        places[count++] = hex;
    board_region(board, setting, kind, name, side, places, count);
}

static void describe_regions(const struct setting *setting, json_t *board)
{
    const struct rp_world *world = rp_world(setting);
    const struct rp_victory *victory = &world->victory;
    char name[MESSAGE_SIZE];
    for (side_id side = 0; side < SIDE_COUNT; side++) {
        text_format(name, sizeof name, "Set-up area: %s", world->armies[side].title);
        describe_region(setting, board, "set-up", name, side, world->armies[side].area);
    }
    for (int i = 0; i < world->detachment_count; i++) {
        const struct rp_detachment *detachment = &world->detachments[i];
        text_format(name, sizeof name, "Reinforcements from turn %d", detachment->turn);
        if (detachment->arrival != RP_SETS_UP)
            describe_region(setting, board, "entry", name, detachment->side, detachment->hexes);
    }
    for (int i = 0; i < victory->objective_count; i++) {
        const struct rp_objective *objective = &victory->objectives[i];
        text_format(name, sizeof name, "the objective (%d of %d needed)", objective->needed,
                    rp_count(objective->hexes));
        describe_region(setting, board, "objective", name, victory->attacker, objective->hexes);
    }
    text_format(name, sizeof name, "Exit to the %s", rp_edge_names[victory->exit.edge]);
    describe_region(setting, board, "exit", name, victory->attacker, victory->exit.hexes);
}

const char *rp_provenance(const struct setting *setting)
{
    struct datum own = datum_key(datum_scenario(setting, NULL), "provenance");
    struct datum file = datum_key(datum_file(setting, "scenarios", NULL), "provenance");
    return json_string_value(datum_is_given(own) ? own.json : file.json);
}

void rp_describe_board(const struct setting *setting, json_t *board)
{
    static const char *const colors[SIDE_COUNT] = { "#a8741a", "#4a6378" };
    const struct rp_map *map = &rp_world(setting)->map;
    board_begin(board, setting, rp_provenance(setting), describe_geometry(), colors);
    describe_legend(rp_world(setting), board);
    for (place_id place = 0; place < RP_HEXES; place++) {
        const struct rp_hex *hex = &map->hexes[place];
        board_place(board, setting, place, describe_hex(map, place));
        for (enum hex_side side = 0; side < HEX_SIDES; side++)
            if (hex->neighbour[side] > place)
                describe_side(setting, board, place, hex->neighbour[side], hex->sides[side]);
    }
    describe_regions(setting, board);
    rp_describe_charts(setting, board);
}
