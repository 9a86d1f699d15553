/* load_charts.c: reads charts.json, and lays the scenario's figures and the variants over its turn
 * track. */
#include "common/text.h"
#include "games/operation-michael/load.h"

#include <ctype.h>
#include <string.h>

enum { MAX_COST = 10, MAX_MULTIPLIER = 6, MAX_BARRAGE_TOTAL = 200, NEVER_REPLENISHED = 7 };

const char *const om_barrage_codes[] = { "-", "DG", "1", NULL };

static bool open_chart(struct datum chart, const char *keys)
{
    char all[MESSAGE_SIZE];
    const char *provenance;
    text_format(all, sizeof all, "provenance about %s", keys);
    return datum_has_only(chart, all) && datum_text(datum_key(chart, "provenance"), &provenance);
}

/* Steps past a letter and one digit of at most `most`, if they come next. */
static bool scan_term(const char **text, char letter, int most, int8_t *out)
{
    const char *at = *text + strspn(*text, " ");
    if (tolower((unsigned char)at[0]) != letter || at[1] < '0' || at[1] > '0' + most)
        return false;
    *out = (int8_t)(at[1] - '0');
    *text = at + 2;
    return true;
}

static bool read_combat_result(struct datum cell, struct combat_result *out)
{
    static const char letters[ROLES] = { 'a', 'd' };
    const char *text;
    if (!datum_text(cell, &text))
        return false;
    for (enum role role = 0; role < ROLES; role++) {
        if (!scan_term(&text, letters[role], MAX_LOSS, &out->steps[role]))
            continue;
        text_append(out->code, sizeof out->code, "%c%d", toupper(letters[role]), out->steps[role]);
        if (scan_term(&text, 'r', MAX_RETREAT, &out->retreat[role]))
            text_append(out->code, sizeof out->code, "r%d", out->retreat[role]);
    }
    if (!*out->code)
        text_format(out->code, sizeof out->code, "-");
    if (text[strspn(text, " -")])
        return datum_fault(cell,
                           "must be a result such as A3r1, A2D2r1, D0r2 or -, with at most %d "
                           "steps and %d hexes of retreat",
                           MAX_LOSS, MAX_RETREAT);
    return !out->retreat[ATTACKER] || !out->retreat[DEFENDER] ||
           datum_fault(cell, "cannot make both sides retreat");
}

static struct datum row_for_roll(struct datum results, int roll)
{
    char key[NAME_SIZE];
    text_format(key, sizeof key, "%d", roll);
    return datum_key(results, key);
}

static bool read_combat(struct world *world, struct datum chart)
{
    struct datum results = datum_key(chart, "results");
    if (!open_chart(chart, "results below-1:2") ||
        !datum_has_only(results, "2 3 4 5 6 7 8 9 10 11 12"))
        return false;
    for (int roll = LOWEST_ROLL; roll <= HIGHEST_ROLL; roll++) {
        struct datum row = row_for_roll(results, roll);
        if (!datum_is_list(row, ODDS_COLUMNS, ODDS_COLUMNS))
            return false;
        for (size_t column = 0; column < ODDS_COLUMNS; column++)
            if (!read_combat_result(datum_item(row, column), &world->combat[roll][column]))
                return false;
    }
    return read_combat_result(datum_key(chart, "below-1:2"), &world->hopeless);
}

static bool read_barrage_columns(struct barrage_column *columns, struct datum list)
{
    enum { LAST = BARRAGE_COLUMNS - 1 };
    if (!datum_is_list(list, LAST, LAST))
        return false;
    for (size_t i = 1; i <= LAST; i++)
        if (!datum_number(datum_item(list, i - 1), columns[i - 1].least + 1, MAX_BARRAGE_TOTAL,
                          &columns[i].least))
            return false;
    text_format(columns[0].title, sizeof columns->title, "<%d", columns[1].least);
    for (int i = 1; i < LAST; i++)
        text_format(columns[i].title, sizeof columns->title, "%d-%d", columns[i].least,
                    columns[i + 1].least - 1);
    text_format(columns[LAST].title, sizeof columns->title, "%d+", columns[LAST].least);
    return true;
}

static bool read_barrage(struct world *world, struct datum chart)
{
    struct datum results = datum_key(chart, "results");
    if (!open_chart(chart, "columns results") || !datum_has_only(results, "1 2 3 4 5 6") ||
        !read_barrage_columns(world->barrage_columns, datum_key(chart, "columns")))
        return false;
    for (int die = 1; die <= DIE_FACES; die++) {
        struct datum row = row_for_roll(results, die);
        if (!datum_is_list(row, BARRAGE_COLUMNS, BARRAGE_COLUMNS))
            return false;
        for (size_t column = 0; column < BARRAGE_COLUMNS; column++) {
            int result;
            if (!datum_choice(datum_item(row, column), om_barrage_codes, &result))
                return false;
            world->barrage[die][column] = (enum barrage_result)result;
        }
    }
    return true;
}

static bool read_cost(struct datum cost, int least_halves, int *out)
{
    double halves = json_number_value(cost.json) * HALVES;
    if (!json_is_number(cost.json) || halves < least_halves || halves > MAX_COST * HALVES ||
        halves > (int)halves)
        return datum_fault(cost, "must be a whole or half number from %s to %d",
                           least_halves ? "0.5" : "0", MAX_COST);
    *out = (int)halves;
    return true;
}

static bool read_terrain_effect(struct datum entry, bool is_trench, struct terrain_effect *out)
{
    struct datum own = datum_key(entry, "own-defence");
    if (!datum_has_only(entry, is_trench ? "cost defence own-defence" : "cost defence") ||
        !read_cost(datum_key(entry, "cost"), 1, &out->cost) ||
        !datum_number(datum_key(entry, "defence"), 1, MAX_MULTIPLIER, &out->defence))
        return false;
    out->own_defence = out->defence;
    return !datum_is_given(own) || datum_number(own, 1, MAX_MULTIPLIER, &out->own_defence);
}

static bool read_water_effect(struct datum entry, struct water_effect *out)
{
    return datum_has_only(entry, "cost halves-attack") &&
           read_cost(datum_key(entry, "cost"), 0, &out->cost) &&
           datum_flag(datum_key(entry, "halves-attack"), &out->halves_attack);
}

static bool read_terrain_chart(struct world *world, struct datum chart)
{
    static const char *const names[TERRAINS] = {
        "clear", "devastated-zone", "single-trench", "multiple-trench", "woods", "village",
        "town",  "devastated-town", "city",
    };
    struct datum hexes = datum_key(chart, "hexes");
    char keys[MESSAGE_SIZE] = "";
    for (enum terrain terrain = 0; terrain < TERRAINS; terrain++)
        text_append(keys, sizeof keys, "%s%s", terrain ? " " : "", names[terrain]);
    if (!open_chart(chart, "hexes stream river road") || !datum_has_only(hexes, keys))
        return false;
    for (enum terrain terrain = 0; terrain < TERRAINS; terrain++)
        if (!read_terrain_effect(datum_key(hexes, names[terrain]),
                                 terrain == SINGLE_TRENCH || terrain == MULTIPLE_TRENCH,
                                 &world->terrain[terrain]))
            return false;
    return read_water_effect(datum_key(chart, "stream"), &world->waters[STREAM]) &&
           read_water_effect(datum_key(chart, "river"), &world->waters[RIVER]) &&
           read_cost(datum_key(chart, "road"), 1, &world->road_cost);
}

static bool read_variants(struct loader *loader, struct datum chart)
{
    struct world *world = loader->world;
    struct variants *variants = &loader->variants;
    const struct {
        const char *key;
        bool is_played;
        int least, most;
        int *out;
    } figures[] = {
        { "brigade-allowance", world->british_prepare, 1, MAX_ALLOWANCE,
          &variants->brigade_allowance },
        { "british-gas", world->british_prepare, 0, MAX_TRACK_POINTS, &variants->british_gas },
        { "exploit-markers", world->british_prepare, 0, MAX_ECMS, &world->ecm_count },
        { "french-turns-early", world->french_rescue, 0, MAX_TURN, &variants->french_turns_early },
        { "extra-german-replacements", world->germans_sustain, 0, MAX_TRACK_POINTS,
          &variants->extra_german_replacements },
    };
    if (!open_chart(chart, "brigade-allowance british-gas exploit-markers french-turns-early "
                           "extra-german-replacements"))
        return false;
    for (size_t i = 0; i < COUNT(figures); i++) {
        int figure;
        if (!datum_number(datum_key(chart, figures[i].key), figures[i].least, figures[i].most,
                          &figure))
            return false;
        *figures[i].out = figures[i].is_played ? figure : 0;
    }
    return true;
}

/* The scenario's own row prevails: one number for every turn, or a list from its first turn. */
static struct datum track_cell(const struct loader *loader, struct datum rows, const char *name,
                               int turn)
{
    struct datum own = datum_key(om_scenario_part(loader, "track"), name);
    size_t index = (size_t)(turn - loader->world->first_turn);
    if (datum_is_given(own) && !json_is_array(own.json))
        return own;
    if (index < datum_count(own))
        return datum_item(own, index);
    return datum_item(datum_key(rows, name), (size_t)turn - 1);
}

static bool read_turn(const struct loader *loader, struct datum rows, int turn)
{
    struct turn_values *values = &loader->world->track[turn];
    const struct variants *variants = &loader->variants;
    const struct {
        const char *name;
        int least, most;
        int added;
        int *out;
    } cells[] = {
        { "german-gas", 0, MAX_TRACK_POINTS, 0, &values->gas[GERMAN] },
        { "british-gas", 0, MAX_TRACK_POINTS, variants->british_gas, &values->gas[ALLIED] },
        { "german-replacements", 0, MAX_TRACK_POINTS, variants->extra_german_replacements,
          &values->replacements[GERMANY] },
        { "british-replacements", 0, MAX_TRACK_POINTS, 0, &values->replacements[BRITAIN] },
        { "french-replacements", 0, MAX_TRACK_POINTS, 0, &values->replacements[FRANCE] },
        { "german-hq-number", 1, NEVER_REPLENISHED, 0, &values->hq_number[GERMANY] },
        { "british-hq-number", 1, NEVER_REPLENISHED, 0, &values->hq_number[BRITAIN] },
        { "french-hq-number", 1, NEVER_REPLENISHED, 0, &values->hq_number[FRANCE] },
    };
    for (size_t i = 0; i < COUNT(cells); i++) {
        if (!datum_number(track_cell(loader, rows, cells[i].name, turn), cells[i].least,
                          cells[i].most - cells[i].added, cells[i].out))
            return false;
        *cells[i].out += cells[i].added;
    }
    return true;
}

static bool read_track(const struct loader *loader, struct datum chart)
{
    static const char names[] = "german-gas british-gas german-replacements british-replacements "
                                "french-replacements german-hq-number british-hq-number "
                                "french-hq-number";
    struct datum rows = datum_key(chart, "rows");
    struct datum own = om_scenario_part(loader, "track");
    if (!open_chart(chart, "rows") || !datum_has_only(rows, names) ||
        (datum_is_given(own) && !datum_has_only(own, names)))
        return false;
    for (int turn = loader->world->first_turn; turn <= loader->world->last_turn; turn++)
        if (!read_turn(loader, rows, turn))
            return false;
    return true;
}

bool om_load_charts(struct loader *loader)
{
    struct datum charts = datum_file(loader->setting, "charts", loader->why);
    return datum_has_only(charts, "combat barrage terrain track variants") &&
           read_combat(loader->world, datum_key(charts, "combat")) &&
           read_barrage(loader->world, datum_key(charts, "barrage")) &&
           read_terrain_chart(loader->world, datum_key(charts, "terrain")) &&
           read_variants(loader, datum_key(charts, "variants")) &&
           read_track(loader, datum_key(charts, "track"));
}
