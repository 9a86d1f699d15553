/* check.c: tries a folder of edited game data as `serve --data` would use it. What cannot be played
 * is an error; what only departs from the built-in data's own conventions is a warning. */
#include "commands/commands.h"
#include "common/text.h"
#include "engine/sandbox.h"
#include "games/catalogue.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

static const char usage[] =
    "Usage: sandtable-server check DIR\n\n"
    "Checks the game data in DIR/GAME/, for each game that has a folder there: every scenario\n"
    "is loaded and set up, with each value of each option. Exits 1 if something cannot be\n"
    "played. Warnings do not stop a game from being hosted.\n";

/* Sets the scenario up, and adds the game's warnings to `warnings` unless that is NULL. */
static bool try_terms(const struct sandbox_terms *terms, const char *directory, json_t *warnings,
                      struct verdict *why)
{
    struct sandbox sandbox;
    if (!sandbox_open(&sandbox, terms, why)) {
        catalogue_add_line(terms->game, directory, why);
        return false;
    }
    bool sound = table_is_sound(sandbox.table, why);
    if (warnings && terms->game->advise)
        terms->game->advise(sandbox.setting, warnings);
    sandbox_close(&sandbox);
    return sound;
}

static bool try_scenario(struct sandbox_terms terms, const char *directory, json_t *warnings,
                         struct verdict *why)
{
    struct verdict fault;
    if (!try_terms(&terms, directory, warnings, &fault))
        return reject(why, "scenario %s: %s", terms.scenario, fault.message);
    for (const struct game_option *option = terms.game->options; option->id; option++) {
        for (const char *const *value = option->values + 1; *value; value++) {
            json_t *options = json_pack("{s:s}", option->id, *value);
            terms.options = options;
            bool sound = try_terms(&terms, directory, NULL, &fault);
            json_decref(options);
            if (!sound)
                return reject(why, "scenario %s with %s=%s: %s", terms.scenario, option->id, *value,
                              fault.message);
        }
    }
    return true;
}

static void print_each_once(const struct game *game, const json_t *warnings)
{
    for (size_t i = 0; i < json_array_size(warnings); i++) {
        size_t first = 0;
        while (!json_equal(json_array_get(warnings, first), json_array_get(warnings, i)))
            first++;
        char shown[MESSAGE_SIZE];
        text_copy_safe(shown, sizeof shown, json_string_value(json_array_get(warnings, i)));
        if (first == i)
            printf("%s: warning: %s\n", game->id, shown);
    }
}

static bool check_game(const struct game *game, const char *directory, struct verdict *why)
{
    json_t *files = catalogue_files(game, directory, why);
    json_t *warnings = json_array();
    bool sound = files != NULL;
    const char *scenario;
    json_t *unused;
    json_object_foreach (scenarios_in(files), scenario, unused)
        sound = sound && try_scenario((struct sandbox_terms){ game, files, scenario }, directory,
                                      warnings, why);
    print_each_once(game, warnings);
    if (sound)
        printf("%s: every scenario can be played (%zu)\n", game->id,
               json_object_size(scenarios_in(files)));
    json_decref(warnings);
    json_decref(files);
    return sound;
}

static bool is_read(const struct game *game, const char *name)
{
    for (size_t nth = 0; catalogue_data_file(game, nth); nth++)
        if (strcmp(strrchr(catalogue_data_file(game, nth)->path, '/') + 1, name) == 0)
            return true;
    return false;
}

/* A file under a mistyped name would otherwise be passed over, and its edits with it. */
static void warn_of_strays(const struct game *game, DIR *folder)
{
    for (const struct dirent *entry; (entry = readdir(folder));) {
        char shown[NAME_MAX + 1];
        text_copy_safe(shown, sizeof shown, entry->d_name);
        if (*shown != '.' && !is_read(game, entry->d_name))
            printf("%s: warning: %s is none of the game's files, and is not read\n", game->id,
                   shown);
    }
}

static enum exit_code check_folder(const char *directory)
{
    char games[MESSAGE_SIZE] = "";
    struct verdict why;
    size_t found = 0;
    enum exit_code code = EXIT_OK;
    for (const struct game *const *game = catalogue; *game; game++) {
        char path[PATH_MAX];
        text_format(path, sizeof path, "%s/%s", directory, (*game)->id);
        text_append(games, sizeof games, "%s%s/", *games ? ", " : "", (*game)->id);
        DIR *folder = opendir(path);
        if (!folder && errno == ENOENT)
            continue;
        found++;
        if (folder) {
            warn_of_strays(*game, folder);
            closedir(folder);
        }
        if (!check_game(*game, directory, &why)) {
            fprintf(stderr, "%s: error: %s\n", (*game)->id, why.message);
            code = EXIT_FAILED;
        }
    }
    if (found)
        return code;
    verdict_set(&why, NULL, "%s holds no game's data: name the folder that has one of %s",
                directory, games);
    fprintf(stderr, "sandtable-server check: %s\n", why.message);
    return EXIT_FAILED;
}

enum exit_code command_check(int argc, char **argv)
{
    enum exit_code code;
    return take_operands(argc, argv, 1, usage, &code) ? check_folder(argv[1]) : code;
}
