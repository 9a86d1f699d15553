/* charts.c: reads the combat results table, and sets out the charts that players see. They are
 * made from the values that the rules use, so the two cannot disagree. */
#include "games/tactics-ii/battle.h"

#include "common/text.h"
#include "engine/board.h"
#include "engine/fraction.h"
#include "engine/sheet.h"

#include <string.h>

const char *const t2_outcome_codes[OUTCOMES] = { "AE", "AB2", "EX", "DB2", "DE" };
const char *const t2_outcome_meanings[OUTCOMES] = {
    "attacker eliminated", "attacker back 2", "exchange", "defender back 2", "defender eliminated",
};

static struct datum combat_chart(const struct world *world, const char *key, struct verdict *why)
{
    return datum_key(datum_key(datum_file(world->setting, "charts", why), "combat"), key);
}

static bool read_cell(struct world *world, struct datum cell, size_t face, size_t column)
{
    const char *codes[OUTCOMES + 2] = { [OUTCOMES] = CAPTURE_CODE };
    int code;
    memcpy(codes, t2_outcome_codes, sizeof t2_outcome_codes);
    if (!datum_choice(cell, codes, &code))
        return false;
    world->results[face][column] = code == OUTCOMES ? DEFENDER_ELIMINATED : (enum outcome)code;
    world->captures[face][column] = code == OUTCOMES && world->with.prisoners;
    return true;
}

bool t2_load_charts(struct world *world, struct verdict *why)
{
    struct datum rows = combat_chart(world, "results", why);
    const char *provenance;
    bool sound = datum_text(combat_chart(world, "provenance", why), &provenance) &&
                 datum_is_list(rows, DIE_FACES, DIE_FACES);
    for (size_t face = 0; sound && face < DIE_FACES; face++) {
        struct datum row = datum_item(rows, face);
        sound = datum_is_list(row, ODDS_COLUMNS, ODDS_COLUMNS);
        for (size_t column = 0; sound && column < ODDS_COLUMNS; column++)
            sound = read_cell(world, datum_item(row, column), face, column);
    }
    return sound;
}

static void describe_combat(const struct world *world, json_t *board)
{
    char line[MESSAGE_SIZE] = "die";
    for (int column = 0; column < ODDS_COLUMNS; column++)
        text_append(line, sizeof line, "\t%s", t2_column_name(column).text);
    json_t *chart =
        board_chart(board, "combat", "Combat results",
                    json_string_value(combat_chart(world, "provenance", NULL).json), line);
    for (int face = 0; face < DIE_FACES; face++) {
        *line = '\0';
        for (int column = 0; column < ODDS_COLUMNS; column++)
            text_append(line, sizeof line, "\t%s",
                        world->captures[face][column]
                            ? CAPTURE_CODE
                            : t2_outcome_codes[world->results[face][column]]);
        sheet_row(chart, "%d%s", face + 1, line);
    }
    for (enum outcome outcome = 0; outcome < OUTCOMES; outcome++)
        sheet_note(chart, "%s: %s.", t2_outcome_codes[outcome], t2_outcome_meanings[outcome]);
    if (world->with.prisoners)
        sheet_note(chart, CAPTURE_CODE ": " CAPTURE_MEANING " (T41).");
    sheet_note(chart, "Odds between two columns are rolled off, never rounded (T23).");
    sheet_note(
        chart,
        "An attacker across a river is halved, unless a bridge joins the two squares (T22).");
    if (world->with.supply)
        sheet_note(chart, "A unit out of supply is halved, in attack and defence (T52).");
}

static void describe_movement(json_t *board)
{
    static const struct {
        const char *step;
        int thirds;
        const char *who;
    } rows[] = {
        { "along a road, or in a city", ROAD_COST, "all" },
        { "across country", OPEN_COST, "all" },
        { "over a river, off a bridge", ROUGH_COST, "all" },
        { "into forest", ROUGH_COST, "all but armor" },
        { "into mountains", OPEN_COST, "mountain divisions" },
        { "by air, once a turn", 0, "parachute divisions" },
        { "by sea, once a turn", 0, "all, from a friendly dock" },
    };
    json_t *chart = board_chart(board, "movement", "Movement",
                                "The rulebook's values (1.VII, 1.VIII).", "step\tcost\twho");
    for (size_t i = 0; i < COUNT(rows); i++)
        sheet_row(chart, "%s\t%s\t%s", rows[i].step, fraction(rows[i].thirds, THIRDS).text,
                  rows[i].who);
    sheet_note(chart, "No unit enters an occupied square, even in passing (T9).");
    sheet_note(chart, "Entering a square that the enemy controls ends the move (T12).");
}

static void describe_counters(const struct world *world, json_t *board)
{
    const json_t *counters = json_object_get(world->setting->files, "counters");
    json_t *chart = board_chart(board, "counters", "Counters",
                                json_string_value(json_object_get(counters, "provenance")),
                                "unit\tcombat factor\tsquares a turn");
    for (enum kind kind = 0; kind < KINDS; kind++) {
        const struct kind_values *values = &world->kinds[kind];
        sheet_row(chart, "%s\t%d\t%d", values->title, values->factor, values->allowance);
    }
    sheet_note(chart, "A headquarters' factor counts only in defence (T13).");
}

void t2_describe_charts(const struct world *world, json_t *board)
{
    describe_combat(world, board);
    describe_movement(board);
    describe_counters(world, board);
    if (world->with.weather)
        t2_describe_weather(world, board);
    if (world->with.nuclear)
        t2_describe_weapons(board);
}
