/* map.c: the map has what the rulebook says of it, and its outlines agree with its neighbours. */
#include "tests/unit/games/royal-tank-corps/fixture.h"

#include "tests/unit/support/json.h"

#include <string.h>

enum { AREAS = 98, CAMBRAI = 56, SHORTEST_BORDER = 30 /* 300 m */ };

static const json_t *area(int number)
{
    char path[NAME_SIZE];
    text_format(path, sizeof path, "places/%d", number);
    return json_at(drill_board(), path);
}

static bool lists(const json_t *list, int number)
{
    char id[NAME_SIZE];
    text_format(id, sizeof id, "%d", number);
    for (size_t i = 0; i < json_array_size(list); i++)
        if (strcmp(json_string_value(json_array_get(list, i)), id) == 0)
            return true;
    return false;
}

static bool adjacent(int a, int b)
{
    return lists(json_at(area(a), "neighbours"), b);
}

/* `part` is "borders" or "links". */
static bool has_edge(const char *part, const char *kind, int a, int b)
{
    size_t i;
    json_t *edge;
    json_array_foreach (json_at(drill_board(), part), i, edge)
        if (strcmp(json_text_at(edge, "kind"), kind) == 0 && lists(json_at(edge, "between"), a) &&
            lists(json_at(edge, "between"), b))
            return true;
    return false;
}

/* Those whose features or notes have these words. */
static struct reading areas_with(const char *key, const char *words)
{
    struct reading found = { "" };
    for (int number = 1; number <= AREAS; number++)
        if (strstr(drill_read(area(number), key).text, words))
            text_append(found.text, sizeof found.text, "%s%d", *found.text ? " " : "", number);
    return found;
}

/* From an area to each other, or -1. With `dry`, no water is crossed. */
static void measure(int from, bool dry, int distance[AREAS + 1])
{
    int queue[AREAS] = { from };
    memset(distance, -1, sizeof(int[AREAS + 1]));
    distance[from] = 0;
    for (size_t head = 0, tail = 1; head < tail; head++) {
        const json_t *neighbours = json_at(area(queue[head]), "neighbours");
        for (int next = 1; next <= AREAS; next++) {
            if (distance[next] >= 0 || !lists(neighbours, next) ||
                (dry && has_edge("borders", "water", queue[head], next)))
                continue;
            distance[next] = distance[queue[head]] + 1;
            queue[tail++] = next;
        }
    }
}

static json_int_t coordinate(const json_t *point, size_t axis)
{
    return json_integer_value(json_array_get(point, axis));
}

/* The square of the length of the side that two outlines share; 0 if there is none. */
static json_int_t shared_side(const json_t *a, const json_t *b)
{
    const json_t *ends[2];
    size_t count = 0;
    for (size_t i = 0; i < json_array_size(a); i++)
        for (size_t j = 0; j < json_array_size(b) && count < 2; j++)
            if (json_equal(json_array_get(a, i), json_array_get(b, j)))
                ends[count++] = json_array_get(a, i);
    if (count < 2)
        return 0;
    json_int_t dx = coordinate(ends[0], 0) - coordinate(ends[1], 0);
    json_int_t dy = coordinate(ends[0], 1) - coordinate(ends[1], 1);
    return dx * dx + dy * dy;
}

TEST(constraint_1_rule_8_21_areas_are_adjacent_just_where_their_outlines_share_a_side)
{
    AT_START("campaign");
    ck_assert_uint_eq(json_object_size(json_at(drill_board(), "places")), AREAS);
    for (int a = 1; a <= AREAS; a++) {
        CONTAINS(drill_read(area(a), "terrain"), "tem-");
        for (int b = a + 1; b <= AREAS; b++) {
            json_int_t side = shared_side(json_at(area(a), "outline"), json_at(area(b), "outline"));
            if (adjacent(a, b) ? side < (json_int_t)SHORTEST_BORDER * SHORTEST_BORDER : side > 0)
                ck_abort_msg("the outlines of %d and %d belie their neighbours", a, b);
        }
    }
}

TEST(constraint_2_rule_9_3_area_54_borders_62_and_55)
{
    AT_START("campaign");
    ck_assert(adjacent(54, 62) && adjacent(54, 55) && !adjacent(62, 55));
}

TEST(constraint_3_rule_5_1_the_br_areas_are_german_and_beyond_the_canal)
{
    static const int br[] = { 31, 32, 41, 42, 43, 44, 56, 57 };
    int dry[AREAS + 1];
    AT_START("campaign");
    EXPECT(areas_with("notes", "BR"), "31 32 41 42 43 44 56 57");
    measure(22, true, dry);
    for (size_t i = 0; i < COUNT(br); i++) {
        char path[NAME_SIZE];
        text_format(path, sizeof path, "places.%d.control", br[i]);
        SEES(PUBLIC, path, "german");
        ck_assert_int_eq(dry[br[i]], -1);
    }
}

TEST(constraint_4_rules_6_2_and_6_3_entry_areas)
{
    AT_START("campaign");
    EXPECT(areas_with("notes", "Entry area for Britain"), "22 58");
    EXPECT(areas_with("notes", "Entry area for Germany"), "32 56 57 98");
    EXPECT(areas_with("notes", "tanks return"), "23 35");
    OWNER("22", "british");
    OWNER("58", "british");
    OWNER("23", "british");
    OWNER("35", "british");
}

TEST(constraint_5_rule_6_3_three_railways_reach_cambrai)
{
    static const int links[][2] = { { 32, 31 }, { 31, 43 }, { 43, 56 }, { 57, 56 },
                                    { 98, 90 }, { 90, 74 }, { 74, 64 }, { 64, 56 } };
    AT_START("campaign");
    EXPECT(drill_read(area(CAMBRAI), "name"), "Cambrai");
    for (size_t i = 0; i < COUNT(links); i++)
        ck_assert(adjacent(links[i][0], links[i][1]) &&
                  has_edge("links", "railway", links[i][0], links[i][1]));
}

TEST(constraint_6_rule_3_2_cavalry_reaches_the_green_fields_by_41_but_not_on_turn_1)
{
    enum { CAVALRY_MOVE = 7 };
    static const int goals[] = { 32, 57 };
    AT_START("campaign");
    EXPECT(areas_with("features", "breakout"), "32 57");
    json_t *view = table_view(drill_table(), PUBLIC);
    for (size_t i = 0; i < COUNT(goals); i++) {
        int distance[AREAS + 1];
        const char *id;
        json_t *piece;
        measure(goals[i], false, distance);
        ck_assert_int_le(distance[41], CAVALRY_MOVE);
        json_object_foreach (json_at(view, "pieces"), id, piece) {
            int64_t at;
            if (strcmp(json_text_at(piece, "kind"), "cavalry") == 0 &&
                text_to_number(json_text_at(piece, "at"), 1, AREAS, &at))
                ck_assert_int_gt(distance[at], CAVALRY_MOVE);
        }
    }
    json_decref(view);
}

TEST(constraint_7_rule_12_31_masnieres_has_its_bridge)
{
    AT_START("campaign");
    EXPECT(drill_read(area(41), "name"), "Masnières");
    ck_assert(has_edge("borders", "water", 27, 41) && has_edge("links", "bridge", 27, 41));
    ck_assert(!has_edge("borders", "water", 60, 61)); /* the dry Canal du Nord */
}

TEST(constraint_8_rules_12_31_and_12_32_the_victory_areas)
{
    int dry[AREAS + 1];
    AT_START("campaign");
    EXPECT(areas_with("features", "victory"), "23 28 35 42 44 51 56 62 72");
    SEES(PUBLIC, "tracks.victory areas", "Britain 2, Germany 7");
    measure(22, true, dry);
    ck_assert(dry[51] > 0 && dry[62] > 0 && dry[72] > 0);
    ck_assert(dry[28] < 0 && dry[42] < 0 && dry[44] < 0 && dry[56] < 0);
}

TEST(constraint_9_rule_12_32_areas_64_and_65_cover_the_bridges_into_cambrai)
{
    AT_START("campaign");
    ck_assert(has_edge("links", "bridge", 64, CAMBRAI) && has_edge("links", "bridge", 65, CAMBRAI));
    ck_assert(adjacent(62, 65) && has_edge("borders", "water", 93, 95));
}

TEST(constraint_10_rules_2_2_and_12_2_flesquieres_blocks_and_divisions_start_apart)
{
    const char *homes[AREAS + 1] = { 0 };
    const char *id;
    json_t *unit;
    AT_START("campaign");
    EXPECT(drill_read(area(51), "name"), "Flesquières");
    CONTAINS(drill_read(area(51), "features"), "blocking");
    OWNER("51", "german");
    json_object_foreach (json_at(table_setting(drill_table())->files, "counters/units"), id, unit) {
        const char *division = json_text_at(unit, "division");
        json_int_t at = json_integer_value(json_at(unit, "at"));
        if (!at || !*division)
            continue;
        ck_assert_msg(!homes[at] || strcmp(homes[at], division) == 0, "%s has company", id);
        homes[at] = division;
    }
}
