/* describe.c: the board as clients get it from `board`. */
#include "games/royal-tank-corps/rules.h"

#include "common/text.h"
#include "engine/board.h"
#include "engine/sheet.h"

static const struct legend_entry grounds[MAX_TEM] = {
    { "tem-1", "Open ground: TEM 1", ".", "#f3ebcf" },
    { "tem-2", "Village or trench: TEM 2", ":", "#dfd5a5" },
    { "tem-3", "Strong position: TEM 3", "%", "#c9b47e" },
    { "tem-4", "Fortress: TEM 4", "#", "#ab9166" },
};

enum feature { VICTORY, BREAKOUT, BLOCKING, SUPPLY, FEATURES };

static const struct legend_entry features[FEATURES] = {
    [VICTORY] = { "victory", "Victory area", "V", "#d4a017" },
    [BREAKOUT] = { "breakout", "Cavalry's goal", "C", "#c0392b" },
    [BLOCKING] = { "blocking", "Blocks artillery fire", "^", "#5b8a4a" },
    [SUPPLY] = { "supply", "Source of supply", "$", "#6b5b95" },
};

static void describe_legend(json_t *board)
{
    static const struct legend_entry borders[] = { { "water", "Canal or river", "~", "#2f7fc1" } };
    static const struct legend_entry links[] = { { "bridge", "Bridge", "=", "#33302b" },
                                                 { "railway", "Railway", "+", "#6e6a63" } };
    static const char *const kinds[KINDS] = { "Infantry", "Stosstruppen", "Cavalry",
                                              "Tanks",    "Artillery",    "Horse artillery" };
    static const char *const marks[MARKS] = {
        [MARK_SPENT] = "Spent",
        [MARK_NO_AMMO] = "Out of ammunition",
        [MARK_UNSUPPLIED] = "Cut off from supply",
        [MARK_ATTACKING] = "Attacking",
        [MARK_LEADING] = "Leading the attack",
        [MARK_OVERRUNNING] = "May go on after an overrun",
        [MARK_DUE] = "Still to arrive",
        [MARK_ELIMINATED] = "Eliminated",
        [MARK_BROKEN_DOWN] = "Broken down",
        [MARK_CANCELLED] = "Will not arrive",
    };
    const char *const *names = rtc_place_mark_names;
    const struct legend_entry place_marks[PLACE_MARKS] = {
        { names[MARK_ROLLING], "Rolling barrage", "R", "#e67e22" },
        { names[MARK_INTERDICTION], "Interdiction barrage", "I", "#8e44ad" },
        { names[MARK_TROOPS_BOMBARDED], "Troops bombarded in this phase", "T", "#7f6a55" },
        { names[MARK_GUNS_BOMBARDED], "Guns bombarded in this phase", "G", "#55677f" },
        { names[MARK_UNDER_ATTACK], "Under attack or fire", "X", "#c0392b" },
    };
    board_legend(board, "terrain", grounds, COUNT(grounds));
    board_legend(board, "terrain", features, COUNT(features));
    board_legend(board, "borders", borders, COUNT(borders));
    board_legend(board, "links", links, COUNT(links));
    board_legend(board, "place_marks", place_marks, COUNT(place_marks));
    for (enum kind kind = 0; kind < KINDS; kind++)
        board_legend(board, "pieces", &(struct legend_entry){ rtc_kind_names[kind], kinds[kind] },
                     1);
    for (enum mark mark = 0; mark < MARKS; mark++)
        board_legend(board, "marks", &(struct legend_entry){ rtc_mark_names[mark], marks[mark] },
                     1);
}

/* Takes `list`, and returns it unless it is empty. */
static json_t *unless_empty(json_t *list)
{
    if (json_array_size(list))
        return list;
    json_decref(list);
    return NULL;
}

static json_t *features_of(const struct area *area)
{
    const bool has[FEATURES] = { area->victory, area->breakout, area->blocking,
                                 area->supplies != NO_SIDE };
    json_t *list = json_array();
    for (enum feature feature = 0; feature < FEATURES; feature++)
        if (has[feature])
            json_array_append_new(list, json_string(features[feature].kind));
    return unless_empty(list);
}

static json_t *notes_on(const struct world *world, const struct area *area)
{
    json_t *list = json_array();
    if (area->supplies != NO_SIDE)
        json_array_append_new(list, json_sprintf("Supplies %s", army_name(world, area->supplies)));
    if (area->entry != NO_SIDE)
        json_array_append_new(list,
                              json_sprintf("Entry area for %s%s", army_name(world, area->entry),
                                           area->railway_count ? ", by rail" : ""));
    if (area->tank_return)
        json_array_append_new(list, json_string("Broken-down tanks return here"));
    if (area->br)
        json_array_append_new(list, json_string("BR: +1 to the British initiative roll"));
    return unless_empty(list);
}

static void describe_area(json_t *board, const struct world *world, place_id place)
{
    const struct setting *setting = world->setting;
    const struct area *area = &world->areas[place];
    board_place(board, setting, place,
                json_pack("{s:s, s:s, s:o, s:o, s:o, s:o*, s:o*}", "name", area->name, "terrain",
                          grounds[area->tem - 1].kind, "centre", json_deep_copy(area->centre),
                          "outline", json_deep_copy(area->outline), "neighbours",
                          places_json(setting, area->neighbours.items, area->neighbours.count),
                          "features", features_of(area), "notes", notes_on(world, area)));
    for (place_id other = place; other < world->area_count; other++) {
        if (world->borders[place][other] >= WATER)
            board_border(board, setting, place, other, "water");
        if (world->borders[place][other] == BRIDGE)
            board_link(board, setting, place, other, "bridge");
    }
    for (size_t i = 0; i < area->railway_count; i++) {
        const struct area_list *line = &area->railways[i];
        for (size_t j = 0; j < line->count; j++)
            board_link(board, setting, j ? line->items[j - 1] : place, line->items[j], "railway");
    }
}

static void describe_entries(json_t *board, const struct world *world, side_id side)
{
    place_id entries[MAX_AREAS];
    size_t count = 0;
    RTC_EACH_AREA (world, area)
        if (world->areas[area].entry == side)
            entries[count++] = area;
    board_region(board, world->setting, "entry", "Entry areas", side, entries, count);
}

static void describe_track(json_t *board, const struct world *world)
{
    json_t *chart = board_chart(board, "turns", "Turn track", world->track_provenance,
                                "turn\tdate\tBritish resupply\tGerman resupply\tfatigue");
    for (int turn = 1; turn < world->last_turn; turn++) {
        const struct day *day = &world->days[turn];
        char fatigue[NAME_SIZE] = "-";
        if (day->tires)
            text_format(fatigue, sizeof fatigue, "entered by turn %d", day->tires);
        sheet_row(chart, "%d\t%s\t%d or less\t%d or less\t%s", turn, day->date,
                  day->resupply[BRITISH], day->resupply[GERMAN], fatigue);
    }
    sheet_row(chart, "%d\t%s\t-\t-\t-", world->last_turn, world->days[world->last_turn].date);
}

static void describe_counters(json_t *board, const struct world *world)
{
    json_t *chart = board_chart(board, "counters", "Counter values", world->counters_provenance,
                                "unit\tfresh\tspent");
    for (size_t i = 0; i < world->rating_count; i++)
        sheet_row(chart, "%s\t%s\t%s", world->ratings[i].title, world->ratings[i].face,
                  world->ratings[i].spent_face);
    sheet_note(chart, "Troops show attack-defence-move, and guns strength-range-move. A spent unit "
                      "shows only its defence. A gun always defends with 1 (9.61).");
}

static void describe_movement(json_t *board)
{
    json_t *chart = board_chart(board, "movement", "Movement costs", "The rulebook's (9.3-9.5).",
                                "area entered\tMP");
    sheet_row(chart, "With a fresh enemy unit\t4");
    sheet_row(chart, "With only spent enemy units\t2");
    sheet_row(chart, "Next to fresh enemy units that have none of yours among them\t2");
    sheet_row(chart, "Any other\t1");
    sheet_note(chart,
               "Your rolling barrage takes off 2, down to 1. The enemy's interdiction adds 1 "
               "to enter and 1 to leave.");
}

void rtc_describe_board(const struct setting *setting, json_t *board)
{
    const struct world *world = setting->data;
    board_begin(board, setting, world->map_provenance,
                json_pack("{s:s, s:i, s:i}", "kind", "area", "width", world->width, "height",
                          world->height),
                (const char *const[]){ "#a8562a", "#3f6478" });
    describe_legend(board);
    RTC_EACH_AREA (world, area)
        describe_area(board, world, area);
    for (side_id side = 0; side < SIDE_COUNT; side++)
        describe_entries(board, world, side);
    describe_track(board, world);
    describe_counters(board, world);
    describe_movement(board);
}
