#include "tests/unit/games/tactics-ii/atlas.h"

#include <string.h>

static struct atlas_square map[ROWS + 2][COLUMNS + 2];

struct square next_in(struct box box, struct square square)
{
    if (square.column < box.last.column)
        return (struct square){ square.row, square.column + 1 };
    return (struct square){ square.row + 1, box.first.column };
}

bool is_in_box(struct box box, struct square square)
{
    return square.row >= box.first.row && square.row <= box.last.row &&
           square.column >= box.first.column && square.column <= box.last.column;
}

struct square square_named(const char *name)
{
    struct square square;
    ck_assert_msg(square_parse(name, '-', &square) && is_in_box(whole_map, square), "%s", name);
    return square;
}

struct box box_of(const char *first, const char *last)
{
    return (struct box){ square_named(first), square_named(last) };
}

struct box box_around(struct square square, int distance)
{
    return (struct box){ { square.row - distance, square.column - distance },
                         { square.row + distance, square.column + distance } };
}

struct atlas_square *ground_at(struct square square)
{
    return &map[square.row][square.column];
}

struct atlas_square *ground_beside(struct square square, enum direction direction)
{
    return ground_at(square_toward(square, direction));
}

struct square square_listed(const json_t *object, const char *key, size_t index)
{
    return square_named(json_string_value(json_array_get(json_object_get(object, key), index)));
}

static void read_edges(const char *key)
{
    size_t i;
    json_t *edge;
    json_array_foreach (json_object_get(drill_board(), key), i, edge) {
        const struct square ends[] = { square_listed(edge, "between", 0),
                                       square_listed(edge, "between", 1) };
        ck_assert_int_eq(square_distance(ends[0], ends[1]), 1);
        for (size_t end = 0; end < COUNT(ends); end++) {
            bool *ways = strcmp(key, "links") == 0 ? ground_at(ends[end])->road
                                                   : ground_at(ends[end])->river;
            ways[square_direction(ends[end], ends[1 - end])] = true;
        }
    }
}

void unfold_map(void)
{
    static const char *const terrains[] = { "sea",   "clear", "forest", "mountain",
                                            "beach", "city",  "dock" };
    const char *name;
    json_t *place;
    AT_SET_UP("");
    json_object_foreach (json_object_get(drill_board(), "places"), name, place) {
        struct atlas_square *ground = ground_at(square_named(name));
        ground->city = json_string_value(json_object_get(place, "name"));
        for (size_t i = 0; i < COUNT(terrains); i++)
            if (strcmp(terrains[i], drill_read(place, "terrain").text) == 0)
                ground->terrain = 1U << i;
    }
    read_edges("borders");
    read_edges("links");
}

int count_terrain(struct box box, enum terrain_set terrain)
{
    int total = 0;
    EACH_SQUARE (box)
        total += is_in_box(whole_map, square) && ground_at(square)->terrain & terrain;
    return total;
}

int flood_from(const char *start, struct box box, passage *passes)
{
    struct square found[MAX_SQUARES] = { square_named(start) };
    int total = 1;
    EACH_SQUARE (whole_map)
        ground_at(square)->reached = false;
    ground_at(found[0])->reached = true;
    for (int i = 0; i < total; i++) {
        for (enum direction direction = 0; direction < DIRECTIONS; direction++) {
            struct square next = square_toward(found[i], direction);
            if (is_in_box(box, next) && !ground_at(next)->reached && passes(found[i], direction)) {
                ground_at(next)->reached = true;
                found[total++] = next;
            }
        }
    }
    return total;
}
