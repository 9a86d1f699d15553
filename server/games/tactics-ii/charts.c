/* charts.c: reads the combat results table, and sets out the charts that players see. They are
 * made from the values that the rules use, so the two cannot disagree. */
#include "games/tactics-ii/battle.h"

#include "engine/fraction.h"

#include <strings.h>

const char *const t2_outcome_codes[OUTCOMES] = { "AE", "AB2", "EX", "DB2", "DE" };
const char *const t2_outcome_meanings[OUTCOMES] = {
    "attacker eliminated", "attacker back 2", "exchange", "defender back 2", "defender eliminated",
};

static const json_t *combat_chart(const struct world *world, const char *key)
{
    return json_object_get(
        json_object_get(json_object_get(world->setting->files, "charts"), "combat"), key);
}

static bool read_outcome(const json_t *code, enum outcome *out)
{
    for (*out = 0; json_is_string(code) && *out < OUTCOMES; ++*out)
        if (strcasecmp(t2_outcome_codes[*out], json_string_value(code)) == 0)
            return true;
    return false;
}

bool t2_load_charts(struct world *world, struct verdict *why)
{
    const json_t *rows = combat_chart(world, "results");
    if (!json_is_string(combat_chart(world, "provenance")) || json_array_size(rows) != DIE_FACES)
        return reject(why, "charts.json: 'combat' needs its 'provenance', and %d rows of 'results'",
                      DIE_FACES);
    for (size_t face = 0; face < DIE_FACES; face++) {
        const json_t *row = json_array_get(rows, face);
        for (size_t column = 0; column < ODDS_COLUMNS; column++)
            if (json_array_size(row) != ODDS_COLUMNS ||
                !read_outcome(json_array_get(row, column), &world->results[face][column]))
                return reject(why,
                              "charts.json: the row for die %zu must have %d results, each "
                              "AE, AB2, EX, DB2 or DE",
                              face + 1, ODDS_COLUMNS);
    }
    return true;
}

static json_t *describe_combat(const struct world *world)
{
    json_t *columns = json_pack("[s]", "die");
    json_t *rows = json_array();
    json_t *notes = json_array();
    for (int column = 0; column < ODDS_COLUMNS; column++)
        json_array_append_new(columns, json_string(t2_column_name(column).text));
    for (int face = 0; face < DIE_FACES; face++) {
        json_t *row = json_pack("[o]", json_sprintf("%d", face + 1));
        for (int column = 0; column < ODDS_COLUMNS; column++)
            json_array_append_new(row, json_string(t2_outcome_codes[world->results[face][column]]));
        json_array_append_new(rows, row);
    }
    for (enum outcome outcome = 0; outcome < OUTCOMES; outcome++)
        json_array_append_new(notes, json_sprintf("%s: %s.", t2_outcome_codes[outcome],
                                                  t2_outcome_meanings[outcome]));
    json_array_append_new(
        notes, json_string("Odds between two columns are rolled off, never rounded (T23)."));
    json_array_append_new(
        notes,
        json_string(
            "An attacker across a river is halved, unless a bridge joins the two squares (T22)."));
    return json_pack("{s:s, s:s, s:s, s:o, s:o, s:o}", "id", "combat", "title", "Combat results",
                     "provenance", json_string_value(combat_chart(world, "provenance")), "columns",
                     columns, "rows", rows, "notes", notes);
}

static json_t *movement_row(const char *step, int thirds, const char *who)
{
    return json_pack("[s,s,s]", step, fraction(thirds, THIRDS).text, who);
}

static json_t *describe_movement(void)
{
    return json_pack("{s:s, s:s, s:s, s:[s,s,s], s:[o,o,o,o,o,o,o], s:[s,s]}", "id", "movement",
                     "title", "Movement", "provenance", "The rulebook's values (1.VII, 1.VIII).",
                     "columns", "step", "cost", "who", "rows",
                     movement_row("along a road, or in a city", ROAD_COST, "all"),
                     movement_row("across country", OPEN_COST, "all"),
                     movement_row("over a river, off a bridge", ROUGH_COST, "all"),
                     movement_row("into forest", ROUGH_COST, "all but armor"),
                     movement_row("into mountains", OPEN_COST, "mountain divisions"),
                     movement_row("by air, once a turn", 0, "parachute divisions"),
                     movement_row("by sea, once a turn", 0, "all, from a friendly dock"), "notes",
                     "No unit enters an occupied square, even in passing (T9).",
                     "Entering a square that the enemy controls ends the move (T12).");
}

static json_t *describe_counters(const struct world *world)
{
    const json_t *counters = json_object_get(world->setting->files, "counters");
    json_t *rows = json_array();
    for (enum kind kind = 0; kind < KINDS; kind++) {
        const struct kind_values *values = &world->kinds[kind];
        json_array_append_new(rows, json_pack("[s,o,o]", values->title,
                                              json_sprintf("%d", values->factor),
                                              json_sprintf("%d", values->allowance)));
    }
    return json_pack("{s:s, s:s, s:s, s:[s,s,s], s:o, s:[s]}", "id", "counters", "title",
                     "Counters", "provenance",
                     json_string_value(json_object_get(counters, "provenance")), "columns", "unit",
                     "combat factor", "squares a turn", "rows", rows, "notes",
                     "A headquarters' factor counts only in defence (T13).");
}

json_t *t2_describe_charts(const struct world *world)
{
    return json_pack("[o,o,o]", describe_combat(world), describe_movement(),
                     describe_counters(world));
}
