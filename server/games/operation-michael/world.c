/* world.c: the options, the names of things, and the loading of a scenario from first to last. */
#include "games/operation-michael/load.h"

#include "games/operation-michael/state.h"

#include <stdlib.h>

const char *const om_side_names[SIDE_COUNT + 1] = { "german", "allied" };
const char *const om_nation_names[NATIONS + 1] = { "german", "british", "french", "american" };
const char *const om_kind_names[KINDS + 1] = { "infantry", "cavalry",   "sturmblock", "engineer",
                                               "tank",     "artillery", "hq" };
const char *const om_terrain_titles[TERRAINS] = {
    "Clear", "Devastated zone", "Single trench", "Multiple trench", "Woods", "Village",
    "Town",  "Devastated town", "City",
};
const char *const om_odds_titles[ODDS_COLUMNS] = {
    "1:2", "1:1", "2:1", "3:1", "4:1", "5:1", "6:1"
};

enum option {
    OPTION_PARENT_HQS,
    OPTION_FIELD_GUNS,
    OPTION_FORWARD_ZONE,
    OPTION_BRITISH_PREPARE,
    OPTION_FRENCH_RESCUE,
    OPTION_GERMANS_SUSTAIN,
};

static const char *const switches[] = { "false", "true", NULL };
/* A value's index has a bit for each side that it binds. */
static const char *const side_sets[] = { "none", "german", "allied", "both", NULL };

const struct game_option om_options[] = {
    [OPTION_PARENT_HQS] = { "parent-hqs", "Whose units draw supply only from their own HQ (4.1)",
                            side_sets },
    [OPTION_FIELD_GUNS] = { "field-guns",
                            "Whose field guns defend with their barrage strength (4.2)",
                            side_sets },
    [OPTION_FORWARD_ZONE] = { "one-forward",
                              "Each British division sets up just one brigade in the Forward "
                              "Zone (4.3)",
                              switches },
    [OPTION_BRITISH_PREPARE] = { "british-prepare",
                                 "Campaigns only: faster British brigades, with gas and Exploit "
                                 "Capable Markers (6.2)",
                                 switches },
    [OPTION_FRENCH_RESCUE] = { "french-rescue",
                               "Campaigns only: the French arrive two turns sooner (6.3)",
                               switches },
    [OPTION_GERMANS_SUSTAIN] = { "germans-sustain",
                                 "Campaigns only: one more German replacement each turn (6.4)",
                                 switches },
    { 0 },
};

static void take_options(struct world *world, const uint8_t *options)
{
    for (side_id side = 0; side < SIDE_COUNT; side++) {
        world->parent_hqs[side] = options[OPTION_PARENT_HQS] >> side & 1;
        world->field_guns_defend[side] = options[OPTION_FIELD_GUNS] >> side & 1;
    }
    world->one_brigade_forward = options[OPTION_FORWARD_ZONE];
    world->british_prepare = world->is_campaign && options[OPTION_BRITISH_PREPARE];
    world->french_rescue = world->is_campaign && options[OPTION_FRENCH_RESCUE];
    world->germans_sustain = world->is_campaign && options[OPTION_GERMANS_SUSTAIN];
}

struct datum om_scenario_part(const struct loader *loader, const char *key)
{
    struct datum own = datum_key(loader->scenario, key);
    return own.json ? own : datum_key(loader->model, key);
}

static bool find_model(struct loader *loader, struct datum scenarios)
{
    struct datum like = datum_key(loader->scenario, "like");
    const char *id;
    loader->model = loader->scenario;
    if (!datum_is_given(like))
        return true;
    if (!datum_text(like, &id))
        return false;
    loader->model = datum_key(scenarios, id);
    return (json_is_object(loader->model.json) && !datum_key(loader->model, "like").json) ||
           datum_fault(like, "must name a scenario that is not itself like another");
}

static bool read_terms(struct loader *loader)
{
    struct world *world = loader->world;
    struct datum file = datum_file(loader->setting, "scenarios", loader->why);
    const char *text;
    if (!datum_has_only(file, "provenance about scenarios") ||
        !datum_text(datum_key(file, "provenance"), &text) ||
        !datum_has_only(loader->scenario,
                        "title briefing options formations like campaign first-turn last-turn "
                        "frame front trenches track victory sturmblocks units") ||
        !find_model(loader, datum_key(file, "scenarios")) ||
        !datum_flag(om_scenario_part(loader, "campaign"), &world->is_campaign) ||
        !datum_number(om_scenario_part(loader, "first-turn"), 1, MAX_TURN, &world->first_turn) ||
        !datum_number(om_scenario_part(loader, "last-turn"), world->first_turn, MAX_TURN,
                      &world->last_turn))
        return false;
    take_options(world, loader->setting->options);
    return true;
}

/* Victory. */

enum { MAX_POINTS = 20 };

static bool score_terrain(struct world *world, struct datum terrain)
{
    struct word_list words;
    if (!datum_is_given(terrain))
        return true;
    if (!om_open_words(terrain, &words))
        return false;
    while (om_next_word(&words)) {
        int mark;
        if (!om_parse_word(terrain, words.word, om_terrain_mark_names, &mark))
            return false;
        for (place_id place = 0; place < HEXES; place++)
            if (world->ground[place].in_play && has_terrain_mark(world, place, mark))
                world->ground[place].points = 1;
    }
    return true;
}

static bool score_hexes(struct world *world, struct datum hexes)
{
    if (datum_is_given(hexes) && !datum_is_object(hexes))
        return false;
    DATUM_FOR_EACH_KEY (hexes, name) {
        struct datum entry = datum_key(hexes, name);
        place_id place;
        int points;
        if (!om_parse_hex(entry, name, &place) || !datum_number(entry, 0, MAX_POINTS, &points))
            return false;
        if (!world->ground[place].in_play)
            return datum_fault(entry, "is outside the frame");
        world->ground[place].points = (uint8_t)points;
    }
    return true;
}

static bool read_victory(struct world *world, struct datum terms)
{
    struct victory *victory = &world->victory;
    struct datum draw = datum_key(terms, "draw");
    int scorer;
    if (!datum_has_only(terms, "side win draw hexes terrain") ||
        !datum_choice(datum_key(terms, "side"), om_side_names, &scorer) ||
        !datum_number(datum_key(terms, "win"), 1, MAX_OBJECTIVES * MAX_POINTS, &victory->to_win) ||
        !score_terrain(world, datum_key(terms, "terrain")) ||
        !score_hexes(world, datum_key(terms, "hexes")))
        return false;
    victory->scorer = (side_id)scorer;
    victory->to_draw = victory->to_win;
    for (place_id place = 0; place < HEXES; place++) {
        if (!world->ground[place].points)
            continue;
        if (victory->hex_count == MAX_OBJECTIVES)
            return datum_fault(terms, "may give points for at most %d hexes", MAX_OBJECTIVES);
        victory->hexes[victory->hex_count++] = place;
    }
    return !datum_is_given(draw) || datum_number(draw, 0, victory->to_win, &victory->to_draw);
}

static bool list_prizes(struct world *world)
{
    for (place_id place = 0; place < HEXES; place++)
        if (is_worth_holding(world, place) && world->ground[place].in_play)
            world->prizes[world->prize_count++] = place;
    return true;
}

bool om_load(struct setting *setting, struct verdict *why)
{
    struct world *world = must_alloc(1, sizeof *world);
    struct loader loader = { world, setting, why, .scenario = datum_scenario(setting, why) };
    setting->data = world;
    world->setting = setting;
    return read_terms(&loader) && om_load_charts(&loader) && om_load_map(&loader) &&
           om_load_counters(&loader) && om_load_front(&loader) && om_check_starts(&loader) &&
           read_victory(world, om_scenario_part(&loader, "victory")) && list_prizes(world);
}

void om_unload(void *data)
{
    free(data);
}
