/* describe_charts.c: the charts as clients get them from `board`, written from the loaded values so
 * that they show what is played. */
#include "common/text.h"
#include "engine/board.h"
#include "engine/sheet.h"
#include "games/operation-michael/load.h"

#include <string.h>

enum { LINE_SIZE = 512 };

static const char *provenance_in(const json_t *holder, const char *key)
{
    return json_string_value(json_object_get(json_object_get(holder, key), "provenance"));
}

/* One of those in charts.json. */
static json_t *begin_chart(const struct world *world, json_t *board, const char *id,
                           const char *title, const char *columns)
{
    const json_t *charts = json_object_get(world->setting->files, "charts");
    return board_chart(board, id, title, provenance_in(charts, id), columns);
}

static void describe_combat(const struct world *world, json_t *board)
{
    char line[LINE_SIZE] = "Dice";
    for (int column = 0; column < ODDS_COLUMNS; column++)
        text_append(line, sizeof line, "\t%s", om_odds_titles[column]);
    json_t *chart = begin_chart(world, board, "combat", "Combat Results Table", line);
    for (int roll = LOWEST_ROLL; roll <= HIGHEST_ROLL; roll++) {
        *line = '\0';
        for (int column = 0; column < ODDS_COLUMNS; column++)
            text_append(line, sizeof line, "\t%s", world->combat[roll][column].code);
        sheet_row(chart, "%d%s", roll, line);
    }
    sheet_note(chart, "A and D: the steps that the attacker and the defender lose. r: the hexes "
                      "retreated by the side named before it.");
    sheet_note(chart,
               "Odds round to the nearest column (S7.4). Below 1:2 the result is %s, "
               "without dice (M24).",
               world->hopeless.code);
    sheet_note(chart, "A retreat from a trench is halved, rounding down (M25).");
}

static void describe_barrage(const struct world *world, json_t *board)
{
    char line[LINE_SIZE] = "Die";
    for (int column = 0; column < BARRAGE_COLUMNS; column++)
        text_append(line, sizeof line, "\t%s", world->barrage_columns[column].title);
    json_t *chart = begin_chart(world, board, "barrage", "Barrage Table", line);
    for (int die = 1; die <= DIE_FACES; die++) {
        *line = '\0';
        for (int column = 0; column < BARRAGE_COLUMNS; column++)
            text_append(line, sizeof line, "\t%s", om_barrage_codes[world->barrage[die][column]]);
        sheet_row(chart, "%d%s", die, line);
    }
    sheet_note(chart, "DG: every unit in the hex is disorganized. 1: one step is lost as well.");
    sheet_note(chart, "With no friendly unit next to the target, use the next column to the left "
                      "(1.7g). Terrain has no effect (M19).");
}

static double points_of(int halves)
{
    return (double)halves / HALVES;
}

static void describe_terrain(const struct world *world, json_t *board)
{
    static const char *const waters[WATERS] = {
        [STREAM] = "Stream hexside", [RIVER] = "River or canal hexside"
    };
    json_t *chart =
        begin_chart(world, board, "terrain", "Terrain Effects", "Terrain\tMovement\tCombat");
    for (enum terrain terrain = 0; terrain < TERRAINS; terrain++) {
        const struct terrain_effect *effect = &world->terrain[terrain];
        char combat[LINE_SIZE] = "-";
        if (effect->own_defence != effect->defence)
            text_format(combat, sizeof combat, "defence x%d in one's own, x%d in the enemy's",
                        effect->own_defence, effect->defence);
        else if (effect->defence > 1)
            text_format(combat, sizeof combat, "defence x%d", effect->defence);
        sheet_row(chart, "%s\t%g\t%s", om_terrain_titles[terrain], points_of(effect->cost), combat);
    }
    for (enum water water = STREAM; water < WATERS; water++)
        sheet_row(chart, "%s\t+%g\t%s", waters[water], points_of(world->waters[water].cost),
                  world->waters[water].halves_attack ? "attack across it x1/2" : "-");
    sheet_row(chart, "Road or bridge\t%g\tas the hex and hexside", points_of(world->road_cost));
    sheet_note(chart, "A hex of several terrains has the highest cost and the one best multiplier "
                      "(M4).");
}

static void describe_track(const struct world *world, json_t *board)
{
    json_t *chart = begin_chart(world, board, "track", "Turn Record Track",
                                "Turn\tGas\tReplacements\tHQ numbers");
    for (int turn = world->first_turn; turn <= world->last_turn; turn++) {
        const struct turn_values *values = &world->track[turn];
        sheet_row(chart, "%d\t%d / %d\t%d / %d / %d\t%d / %d / %d", turn, values->gas[GERMAN],
                  values->gas[ALLIED], values->replacements[GERMANY], values->replacements[BRITAIN],
                  values->replacements[FRANCE], values->hq_number[GERMANY],
                  values->hq_number[BRITAIN], values->hq_number[FRANCE]);
    }
    sheet_note(chart, "Figures read German / British / French. A Depleted HQ is replenished by a "
                      "roll of its number or more (1.3a).");
}

/* Whether one row of the chart of counters serves both. */
static bool are_alike(const struct counter *a, const struct counter *b)
{
    return a->nation == b->nation && a->kind == b->kind && a->stacking == b->stacking &&
           a->steps == b->steps && strcmp(a->faces[FRONT].text, b->faces[FRONT].text) == 0 &&
           strcmp(a->faces[BACK].text, b->faces[BACK].text) == 0;
}

static void describe_counters(const struct world *world, json_t *board)
{
    json_t *chart =
        board_chart(board, "counters", "Counters", provenance_in(world->setting->files, "counters"),
                    "Nation\tKind\tCount\tFront\tBack\tSteps\tStacking");
    bool is_listed[MAX_UNITS] = { 0 };
    for (piece_id first = 0; first < world->unit_count; first++) {
        const struct counter *counter = &world->counters[first];
        int count = 0;
        if (is_listed[first])
            continue;
        for (piece_id unit = first; unit < world->unit_count; unit++) {
            bool alike = are_alike(counter, &world->counters[unit]);
            is_listed[unit] |= alike;
            count += alike;
        }
        bool has_back =
            counter->steps == 2 || counter->kind == TANK || counter->kind == HEADQUARTERS;
        sheet_row(chart, "%s\t%s\t%d\t%s\t%s\t%d\t%d", om_nation_names[counter->nation],
                  counter->is_assault ? "assault division" : om_kind_names[counter->kind], count,
                  counter->faces[FRONT].text, has_back ? counter->faces[BACK].text : "-",
                  counter->steps, counter->stacking);
    }
    sheet_note(chart, "Values read attack-defence-movement; for artillery, barrage-range-movement; "
                      "for an HQ, [range]-defence-movement.");
}

static bool arrives_with(const struct start *start, int turn, place_id hex)
{
    return start->kind == START_ARRIVES && start->turn == turn && start->hex == hex;
}

static void list_arrivals(const struct world *world, json_t *chart, int turn)
{
    bool is_listed[HEXES] = { 0 };
    for (piece_id first = 0; first < world->first_block; first++) {
        place_id hex = world->counters[first].start.hex;
        char units[LINE_SIZE] = "";
        if (is_listed[hex] || !arrives_with(&world->counters[first].start, turn, hex))
            continue;
        is_listed[hex] = true;
        for (piece_id unit = first; unit < world->first_block; unit++)
            if (arrives_with(&world->counters[unit].start, turn, hex))
                text_append(units, sizeof units, "%s%s", *units ? " " : "", unit_name(world, unit));
        sheet_row(chart, "%d\t%s\t%s", turn, place_name(world, hex), units);
    }
}

static void describe_arrivals(const struct world *world, json_t *board)
{
    json_t *chart =
        board_chart(board, "reinforcements", "Reinforcements",
                    provenance_in(world->setting->files, "scenarios"), "Turn\tHex\tUnits");
    for (int turn = world->first_turn; turn <= world->last_turn; turn++)
        list_arrivals(world, chart, turn);
    sheet_note(chart, "If the enemy holds the hex, they enter at the nearest free one (M7).");
}

static void describe_victory(const struct world *world, json_t *board)
{
    const struct victory *victory = &world->victory;
    json_t *chart =
        board_chart(board, "victory", "Victory", provenance_in(world->setting->files, "scenarios"),
                    "Hex\tPlace\tPoints\tFirst held by");
    for (int i = 0; i < victory->hex_count; i++) {
        const struct ground *ground = &world->ground[victory->hexes[i]];
        sheet_row(chart, "%s\t%s\t%d\t%s", place_name(world, victory->hexes[i]),
                  ground->name ? ground->name : "-", ground->points, om_side_names[ground->home]);
    }
    sheet_note(chart,
               "After turn %d the %s side wins with %d or more, and loses with less than %d.",
               world->last_turn, victory->scorer == GERMAN ? "German" : "Allied", victory->to_win,
               victory->to_draw);
    sheet_note(chart, "A hex belongs to the side that last had a unit in it (M3).");
}

void om_describe_charts(const struct world *world, json_t *board)
{
    describe_combat(world, board);
    describe_barrage(world, board);
    describe_terrain(world, board);
    describe_track(world, board);
    describe_counters(world, board);
    describe_arrivals(world, board);
    describe_victory(world, board);
}
