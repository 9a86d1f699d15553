#include "engine/setting.h"

#include "common/text.h"
#include "engine/game.h"

#include <stdlib.h>
#include <strings.h>

const char *const domain_nouns[DOMAIN_COUNT] = { "side",  "piece",  "place", "region",
                                                 "group", "border", "item" };

const char *side_name(const struct game *game, side_id side)
{
    return game->sides[side];
}

const char *side_title(const struct game *game, side_id side)
{
    return game->side_titles[side];
}

side_id side_named(const struct game *game, const char *name)
{
    for (side_id side = 0; name && side < SIDE_COUNT; side++)
        if (strcasecmp(game->sides[side], name) == 0)
            return side;
    return NO_SIDE;
}

const char *audience_name(const struct game *game, enum audience audience)
{
    if (audience == AUDIENCE_PUBLIC)
        return "public";
    return audience == AUDIENCE_ALL ? "all" : game->sides[audience];
}

bool audience_named(const struct game *game, const char *name, enum audience *out)
{
    for (enum audience audience = 0; name && audience < AUDIENCE_COUNT; audience++) {
        if (strcasecmp(audience_name(game, audience), name) == 0) {
            *out = audience;
            return true;
        }
    }
    return false;
}

json_t *scenarios_in(const json_t *files)
{
    return json_object_get(json_object_get(files, "scenarios"), "scenarios");
}

/* Returns a new ref, or NULL if the scenario lacks its title or briefing. */
static json_t *describe_scenario(const json_t *files, const char *id)
{
    const json_t *scenario = json_object_get(scenarios_in(files), id);
    return json_pack("{s:s, s:s, s:s, s:O*}", "id", id, "title",
                     json_string_value(json_object_get(scenario, "title")), "briefing",
                     json_string_value(json_object_get(scenario, "briefing")), "options",
                     json_object_get(scenario, "options"));
}

static bool choose_scenario(struct setting *setting, const char *wanted, struct verdict *why)
{
    char known[MESSAGE_SIZE] = "";
    const char *id;
    json_t *scenario;
    json_object_foreach (scenarios_in(setting->files), id, scenario) {
        if (strcasecmp(id, wanted) != 0) {
            text_append(known, sizeof known, "%s%s", *known ? ", " : "", id);
            continue;
        }
        text_format(setting->scenario, sizeof setting->scenario, "%s", id);
        json_t *description = describe_scenario(setting->files, setting->scenario);
        bool described = description != NULL;
        json_decref(description);
        return described ||
               reject(why,
                      "scenarios.json: scenarios.%s needs a title, a briefing, and an id "
                      "of at most %d bytes",
                      id, NAME_SIZE - 1);
    }
    return reject(why, "%s has no scenario '%.40s'; it has %s", setting->game->title, wanted,
                  known);
}

static void write_scalar(char out[NAME_SIZE], const json_t *value)
{
    if (json_is_string(value))
        text_format(out, NAME_SIZE, "%s", json_string_value(value));
    else if (json_is_integer(value))
        text_format(out, NAME_SIZE, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
    else if (json_is_boolean(value))
        text_format(out, NAME_SIZE, "%s", json_is_true(value) ? "true" : "false");
    else
        text_format(out, NAME_SIZE, "that kind of value");
}

static bool choose_value(const struct game_option *option, const json_t *value, uint8_t *out,
                         struct verdict *why)
{
    char wanted[NAME_SIZE];
    char known[MESSAGE_SIZE] = "";
    write_scalar(wanted, value);
    for (uint8_t i = 0; option->values[i]; i++) {
        if (strcasecmp(option->values[i], wanted) == 0) {
            *out = i;
            return true;
        }
        text_append(known, sizeof known, "%s%s", i ? ", " : "", option->values[i]);
    }
    return reject(why, "option %s cannot be '%s'; it may be %s", option->id, wanted, known);
}

static bool choose_option(struct setting *setting, const char *id, const json_t *value,
                          struct verdict *why)
{
    const struct game_option *options = setting->game->options;
    char known[MESSAGE_SIZE] = "";
    for (size_t i = 0; options[i].id; i++) {
        if (strcasecmp(options[i].id, id) == 0)
            return choose_value(&options[i], value, &setting->options[i], why);
        text_append(known, sizeof known, "%s%s", i ? ", " : "", options[i].id);
    }
    return reject(why, "%s has no option '%.40s'; it has %s", setting->game->title, id, known);
}

static bool choose_options(struct setting *setting, const json_t *options, struct verdict *why)
{
    if (options && !json_is_object(options))
        return reject(why, "options must be an object");
    const char *id;
    json_t *value;
    json_object_foreach ((json_t *)options, id, value)
        if (!choose_option(setting, id, value, why))
            return false;
    return true;
}

static bool choose_scenarios_options(struct setting *setting, const json_t *scenario,
                                     struct verdict *why)
{
    struct verdict fault;
    return choose_options(setting, json_object_get(scenario, "options"), &fault) ||
           reject(why, "scenarios.json: scenarios.%s.options: %s", setting->scenario,
                  fault.message);
}

static bool load_scenario(struct setting *setting, const json_t *options, struct verdict *why)
{
    const json_t *scenario = json_object_get(scenarios_in(setting->files), setting->scenario);
    return choose_scenarios_options(setting, scenario, why) &&
           choose_options(setting, options, why) && formations_read_tree(setting, why) &&
           setting->game->load(setting, why) && formations_read_pieces(setting, why);
}

struct setting *setting_new(const struct game *game, json_t *files, const char *scenario,
                            const json_t *options, struct verdict *why)
{
    struct setting *setting = must_alloc(1, sizeof *setting);
    setting->game = game;
    setting->files = json_incref(files);
    for (side_id side = 0; side < SIDE_COUNT; side++)
        names_add(&setting->names[DOMAIN_SIDE], game->sides[side]);
    if (choose_scenario(setting, scenario, why) && load_scenario(setting, options, why))
        return setting;
    setting_free(setting);
    return NULL;
}

void setting_free(struct setting *setting)
{
    if (!setting)
        return;
    setting->game->unload(setting->data);
    for (enum domain domain = 0; domain < DOMAIN_COUNT; domain++)
        names_release(&setting->names[domain]);
    json_decref(setting->files);
    free(setting);
}

json_t *setting_options(const struct setting *setting)
{
    const struct game_option *options = setting->game->options;
    json_t *chosen = json_object();
    for (size_t i = 0; options[i].id; i++)
        json_object_set_new(chosen, options[i].id,
                            json_string(options[i].values[setting->options[i]]));
    return chosen;
}

json_t *setting_board(const struct setting *setting)
{
    const struct game *game = setting->game;
    json_t *board = json_pack("{s:s, s:s, s:o, s:o}", "game", game->id, "title", game->title,
                              "scenario", describe_scenario(setting->files, setting->scenario),
                              "options", setting_options(setting));
    json_object_set_new(board, "formations", formations_json(setting));
    game->describe_board(setting, board);
    return board;
}

static json_t *describe_option(const struct game_option *option)
{
    json_t *values = json_array();
    for (const char *const *value = option->values; *value; value++)
        json_array_append_new(values, json_string(*value));
    return json_pack("{s:s, s:s, s:o, s:s, s:o*}", "id", option->id, "title", option->title,
                     "values", values, "default", option->values[0], "house_rule",
                     option->house_rule ? json_true() : NULL);
}

json_t *game_description(const struct game *game, const json_t *files)
{
    json_t *scenarios = json_array();
    const char *id;
    json_t *scenario;
    json_object_foreach (scenarios_in(files), id, scenario)
        json_array_append_new(scenarios, describe_scenario(files, id));
    json_t *options = json_array();
    for (const struct game_option *option = game->options; option->id; option++)
        json_array_append_new(options, describe_option(option));
    return json_pack("{s:s, s:s, s:[s,s], s:o, s:o}", "id", game->id, "title", game->title, "sides",
                     game->sides[0], game->sides[1], "scenarios", scenarios, "options", options);
}

json_t *places_json(const struct setting *setting, const place_id *places, size_t count)
{
    json_t *names = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(names, json_string(name_of(setting, DOMAIN_PLACE, places[i])));
    return names;
}
