#include "games/catalogue.h"

#include "common/json_file.h"
#include "common/text.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

extern const struct game tactics_ii;
extern const struct game royal_tank_corps;
extern const struct game red_poppies;
extern const struct game operation_michael;

const struct game *const catalogue[] = { &tactics_ii, &royal_tank_corps, &red_poppies,
                                         &operation_michael, NULL };

const struct game *catalogue_find(const char *id, struct verdict *why)
{
    char known[MESSAGE_SIZE] = "";
    for (const struct game *const *game = catalogue; *game; game++) {
        if (strcasecmp((*game)->id, id) == 0)
            return *game;
        text_append(known, sizeof known, "%s%s", *known ? ", " : "", (*game)->id);
    }
    (void)reject(why, "there is no game '%.40s'; this server has %s", id, known);
    return NULL;
}

const struct embedded_file *catalogue_data_file(const struct game *game, size_t nth)
{
    char folder[PATH_MAX];
    text_format(folder, sizeof folder, "server/games/%s/data/", game->id);
    for (const struct embedded_file *file = embedded_files; file->path; file++)
        if (strncmp(file->path, folder, strlen(folder)) == 0 && nth-- == 0)
            return file;
    return NULL;
}

void catalogue_data_path(const struct game *game, const struct embedded_file *file,
                         const char *directory, char *path, size_t size)
{
    text_format(path, size, "%s/%s%s", directory, game->id, strrchr(file->path, '/'));
}

/* Returns a new ref, or NULL. */
static json_t *read_data_file(const struct game *game, const struct embedded_file *built_in,
                              const char *directory, struct verdict *why)
{
    char path[PATH_MAX];
    char error[MESSAGE_SIZE];
    catalogue_data_path(game, built_in, directory ? directory : "", path, sizeof path);
    bool overridden = directory && (access(path, F_OK) == 0 || errno != ENOENT);
    json_t *json = overridden ? json_file_read(path, error, sizeof error)
                              : json_file_parse(built_in->path, built_in->text, built_in->size,
                                                error, sizeof error);
    if (!json)
        (void)reject(why, "%s", error);
    return json;
}

static bool read_data_files(const struct game *game, const char *directory, json_t *files,
                            struct verdict *why)
{
    for (size_t nth = 0; catalogue_data_file(game, nth); nth++) {
        const struct embedded_file *file = catalogue_data_file(game, nth);
        const char *name = strrchr(file->path, '/') + 1;
        if (json_object_setn_new(files, name, strlen(name) - strlen(".json"),
                                 read_data_file(game, file, directory, why)))
            return false;
    }
    return true;
}

static bool try_scenarios(const struct game *game, json_t *files, struct verdict *why)
{
    json_t *scenarios = scenarios_in(files);
    const char *id;
    json_t *scenario;
    json_object_foreach (scenarios, id, scenario) {
        struct setting *setting = setting_new(game, files, id, NULL, why);
        if (!setting)
            return false;
        setting_free(setting);
    }
    return json_object_size(scenarios) || reject(why, "scenarios.json has no 'scenarios'");
}

static bool is_folder(const char *directory, struct verdict *why)
{
    struct stat status;
    if (stat(directory, &status) != 0)
        return reject(why, "%s: %s", directory, strerror(errno));
    return S_ISDIR(status.st_mode) || reject(why, "%s is not a folder", directory);
}

json_t *catalogue_files(const struct game *game, const char *directory, struct verdict *why)
{
    json_t *files = json_object();
    if ((!directory || is_folder(directory, why)) && read_data_files(game, directory, files, why) &&
        (!directory || try_scenarios(game, files, why)))
        return files;
    json_decref(files);
    return NULL;
}

bool catalogue_same_file(const json_t *one, const json_t *other)
{
    if (one == other)
        return true;
    char *texts[] = { json_dumps(one, 0), json_dumps(other, 0) };
    bool same = texts[0] && texts[1] && strcmp(texts[0], texts[1]) == 0;
    free(texts[0]);
    free(texts[1]);
    return same;
}
