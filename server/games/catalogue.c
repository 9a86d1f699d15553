#include "games/catalogue.h"

#include "common/json_file.h"
#include "common/json_lines.h"
#include "common/json_spelling.h"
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

static bool is_there(const char *path)
{
    return access(path, F_OK) == 0 || errno != ENOENT;
}

/* Takes `json`, which is NULL if the file could not be read. */
static bool put_file(json_t *files, const struct embedded_file *file, json_t *json)
{
    const char *name = strrchr(file->path, '/') + 1;
    return json_object_setn_new(files, name, strlen(name) - strlen(".json"), json) == 0;
}

static bool read_built_in(const struct game *game, json_t *files, struct verdict *why)
{
    char error[MESSAGE_SIZE] = "";
    const struct embedded_file *file;
    for (size_t nth = 0; (file = catalogue_data_file(game, nth)); nth++)
        if (!put_file(files, file,
                      json_file_parse(file->path, file->text, file->size, error, sizeof error)))
            return reject(why, "%s", error);
    return true;
}

/* Each file that the folder has takes the place of the built-in one. */
static bool read_folder(const struct game *game, const char *directory, json_t *files,
                        struct verdict *why)
{
    char path[PATH_MAX];
    char error[MESSAGE_SIZE] = "";
    json_t *spellings = json_object();
    const struct embedded_file *file;
    bool sound = true;
    json_learn_spellings(spellings, files);
    for (size_t nth = 0; sound && (file = catalogue_data_file(game, nth)); nth++) {
        catalogue_data_path(game, file, directory, path, sizeof path);
        if (!is_there(path))
            continue;
        json_t *json = json_file_read(path, error, sizeof error);
        json_respell(json, spellings);
        sound = put_file(files, file, json) || reject(why, "%s", error);
    }
    json_decref(spellings);
    return sound;
}

const char *catalogue_place_of_fault(const struct game *game, const char *message,
                                     const struct embedded_file **file)
{
    for (size_t nth = 0; (*file = catalogue_data_file(game, nth)); nth++) {
        const char *name = strrchr((*file)->path, '/') + 1;
        size_t length = strlen(name);
        if (strncmp(message, name, length) == 0 && strncmp(message + length, ": ", 2) == 0)
            return message + length + 2;
    }
    return NULL;
}

void catalogue_add_line(const struct game *game, const char *directory, struct verdict *why)
{
    if (!why || !directory)
        return;
    const struct verdict fault = *why;
    const struct embedded_file *file;
    const char *place = catalogue_place_of_fault(game, fault.message, &file);
    if (!place)
        return;
    char path[PATH_MAX];
    catalogue_data_path(game, file, directory, path, sizeof path);
    int line = json_line_in_file(path, place);
    if (line)
        verdict_set(why, NULL, "%s, line %d: %s", strrchr(path, '/') + 1, line, place);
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
    if (read_built_in(game, files, why) &&
        (!directory || (is_folder(directory, why) && read_folder(game, directory, files, why) &&
                        try_scenarios(game, files, why))))
        return files;
    catalogue_add_line(game, directory, why);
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
