/* data.c: the games' data files. Data that loads must be safe to describe and to play with. */
#include "games/catalogue.h"
#include "tests/fuzz/support/edits.h"
#include "tests/fuzz/support/play.h"

static json_t *trials; /* each: the game's id, its files and a scenario */

/* With the other scenarios left out, an edit seldom falls where it is not read. */
static void add_trial(const struct game *game, json_t *files, const char *id, json_t *scenario)
{
    json_t *own = json_copy(files);
    json_t *scenarios = json_copy(json_object_get(files, "scenarios"));
    json_object_set_new(scenarios, "scenarios", json_pack("{s:O}", id, scenario));
    json_object_set_new(own, "scenarios", scenarios);
    json_array_append_new(trials, json_pack("[s, o, s]", game->id, own, id));
}

void target_prepare(void)
{
    trials = json_array();
    for (const struct game *const *game = catalogue; *game; game++) {
        struct verdict why;
        json_t *files = catalogue_files(*game, NULL, &why);
        const char *id;
        json_t *scenario;
        json_object_foreach (scenarios_in(files), id, scenario)
            add_trial(*game, files, id, scenario);
        json_decref(files);
    }
}

static void use(const struct sandbox *sandbox, const json_t *files, struct feed *feed)
{
    const struct game *game = sandbox->setting->game;
    json_t *warnings = json_array();
    if (game->advise)
        game->advise(sandbox->setting, warnings);
    json_decref(warnings);
    json_decref(game_description(game, files));
    json_decref(setting_board(sandbox->setting));
    play_a_little(sandbox->table, feed);
}

void target_try(struct feed *feed)
{
    const json_t *trial = json_array_get(trials, feed_below(feed, json_array_size(trials)));
    struct verdict why;
    const struct game *game = catalogue_find(json_string_value(json_array_get(trial, 0)), &why);
    const char *scenario = json_string_value(json_array_get(trial, 2));
    fuzz_show("%s %s", game->id, scenario);
    json_t *files = edited(json_array_get(trial, 1), feed);
    json_t *options = random_options(game, &(struct rng){ feed_below(feed, 256) });
    struct sandbox sandbox;
    if (sandbox_open(&sandbox, &(struct sandbox_terms){ game, files, scenario, options }, &why)) {
        use(&sandbox, files, feed);
        sandbox_close(&sandbox);
    }
    json_decref(options);
    json_decref(files);
}
