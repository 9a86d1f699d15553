/* describe.c: the board as clients get it from `board`. */
#include "games/tactics-ii/rules.h"

#include "engine/board.h"

static const char *const side_colors[SIDE_COUNT] = { "#c0392b", "#1f4e9c" };

static void describe_legend(const struct world *world, json_t *board)
{
    const char *const *names = t2_terrain_names;
    const struct legend_entry terrains[TERRAINS] = {
        { names[SEA], "Sea", "~", "#a8cddb" },
        { names[CLEAR], "Clear", ".", "#f3ebcf" },
        { names[FOREST], "Forest", "f", "#8fbb74" },
        { names[MOUNTAIN], "Mountain", "^", "#c9a66b" },
        { names[BEACH], "Beach", ":", "#f5d271" },
        { names[CITY], "City", "#", "#b9b2a6" },
        { names[DOCK], "City with a dock", "@", "#9aa5b1" },
    };
    const struct legend_entry beaches[] = {
        { t2_place_mark_names[RED], "Beach open to RED", ";", side_colors[RED] },
        { t2_place_mark_names[BLUE], "Beach open to BLUE", ";", side_colors[BLUE] },
    };
    static const struct legend_entry river = { "river", "River", "|", "#2f7fc1" };
    static const struct legend_entry links[] = {
        { "road", "Road", "+", "#c0392b" },
        { "bridge", "Bridge", "=", "#33302b" },
    };
    board_legend(board, "terrain", terrains, COUNT(terrains));
    board_legend(board, "borders", &river, 1);
    board_legend(board, "links", links, COUNT(links));
    if (world->with.supply || world->with.isolation)
        board_legend(board, "place_marks", beaches, COUNT(beaches));
    for (enum kind kind = 0; kind < KINDS; kind++)
        board_legend(board, "pieces",
                     &(struct legend_entry){ t2_kind_names[kind], world->kinds[kind].title }, 1);
    for (enum mark mark = 0; mark < MARKS; mark++)
        board_legend(board, "marks",
                     &(struct legend_entry){ t2_mark_names[mark], t2_mark_titles[mark] }, 1);
}

static void describe_square(const struct world *world, place_id place, json_t *board)
{
    const struct ground *ground = &world->ground[place];
    bool in_capital = ground->city != NO_CITY && t2_is_capital(world, ground->city);
    json_t *notes = in_capital ? json_pack("[s]", "Capital") : NULL;
    board_place(board, world->setting, place,
                json_pack("{s:o*, s:i, s:i, s:s, s:s*}", "notes", notes, "row",
                          square_of(place).row, "column", square_of(place).column, "terrain",
                          t2_terrain_names[ground->terrain], "name",
                          ground->city == NO_CITY ? NULL : world->cities[ground->city].name));
    /* Half the directions, so that each edge is listed once. */
    for (enum direction direction = EAST; direction < WEST; direction++) {
        place_id next = ground->next[direction];
        bool river = ground->rivers >> direction & 1;
        if (next != NOWHERE && river && !is_diagonal(direction))
            board_named_border(board, world->setting, place, next, "river",
                               world->river_names[place]);
        if (next != NOWHERE && ground->roads >> direction & 1)
            board_link(board, world->setting, place, next, river ? "bridge" : "road");
    }
}

/* NO_AREA stands for the Replacement Center, in its use during play. */
static void describe_area(const struct world *world, side_id side, int area, json_t *board)
{
    place_id squares[SQUARES];
    size_t count = 0;
    for (place_id place = 0; place < SQUARES; place++) {
        const struct ground *ground = &world->ground[place];
        if ((area == NO_AREA ? ground->in_centre[side] : ground->area[side] == area) &&
            ground->in_play && ground->terrain != SEA)
            squares[count++] = place;
    }
    if (area == NO_AREA)
        board_region(board, world->setting, "depot", "Replacement Center", side, squares, count);
    else
        board_region(board, world->setting, "set-up", world->area_names[side][area], side, squares,
                     count);
}

static void describe_regions(const struct world *world, json_t *board)
{
    for (int i = 0; i < world->city_count; i++) {
        const struct city *city = &world->cities[i];
        board_region(board, world->setting, "city", city->name, city->home, city->squares,
                     city->square_count);
    }
    for (side_id side = 0; side < SIDE_COUNT; side++) {
        for (int area = NO_AREA + 1; area < MAX_AREAS && world->area_names[side][area]; area++)
            describe_area(world, side, area, board);
        if (world->with.prisoners || world->with.replacements)
            describe_area(world, side, NO_AREA, board);
    }
}

void t2_describe_board(const struct setting *setting, json_t *board)
{
    const struct world *world = setting->data;
    const json_t *about = json_object_get(json_object_get(setting->files, "map"), "about");
    board_begin(board, setting, json_string_value(json_object_get(about, "provenance")),
                json_pack("{s:s, s:i, s:i}", "kind", "square", "rows", ROWS, "columns", COLUMNS),
                side_colors);
    for (place_id place = 0; place < SQUARES; place++)
        if (world->ground[place].in_play)
            describe_square(world, place, board);
    describe_regions(world, board);
    describe_legend(world, board);
    t2_describe_charts(world, board);
}
