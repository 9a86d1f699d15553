#include "match/shelf.h"

#include "common/text.h"
#include "games/catalogue.h"
#include "games/guide.h"
#include "runtime/encode.h"

#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>

/* A game's data as it is today. */
struct edition {
    const struct game *game;
    json_t *files;
    json_t *built_in;
    json_t *guide; /* read when first wanted */
    char digest[DIGEST_SIZE];
};

struct shared_setting {
    LIST_ENTRY(shared_setting) link;
    struct setting *setting;
    char digest[DIGEST_SIZE];
    char *label;    /* with the scenario and every option as the game writes them */
    char *asked_as; /* as last asked for, so that asking again builds nothing */
    json_t *custom_data;
    char *board; /* made when first wanted, as is the next */
    json_t *places;
    size_t holders;
};

struct shelf {
    struct edition *editions;
    size_t edition_count;
    LIST_HEAD(, shared_setting) settings;
};

static bool add_edition(struct shelf *shelf, const struct game *game, const char *directory,
                        struct verdict *why)
{
    struct edition edition = { game, catalogue_files(game, directory, why) };
    if (!edition.files)
        return false;
    edition.built_in = directory ? catalogue_files(game, NULL, NULL) : json_incref(edition.files);
    char *text = encode_json(edition.files);
    secret_digest(text, edition.digest);
    free(text);
    shelf->editions = must_resize(shelf->editions, shelf->edition_count + 1, sizeof edition);
    shelf->editions[shelf->edition_count++] = edition;
    return true;
}

struct shelf *shelf_new(const char *directory, struct verdict *why)
{
    struct shelf *shelf = must_alloc(1, sizeof *shelf);
    for (const struct game *const *game = catalogue; *game; game++) {
        if (!add_edition(shelf, *game, directory, why)) {
            shelf_free(shelf);
            return NULL;
        }
    }
    return shelf;
}

void shelf_free(struct shelf *shelf)
{
    shelf_tidy(shelf);
    for (size_t i = 0; i < shelf->edition_count; i++) {
        json_decref(shelf->editions[i].files);
        json_decref(shelf->editions[i].built_in);
        json_decref(shelf->editions[i].guide);
    }
    free(shelf->editions);
    free(shelf);
}

json_t *shelf_games(const struct shelf *shelf)
{
    json_t *games = json_array();
    for (size_t i = 0; i < shelf->edition_count; i++)
        json_array_append_new(games,
                              game_description(shelf->editions[i].game, shelf->editions[i].files));
    return games;
}

static struct edition *edition_of(const struct shelf *shelf, const struct game *game)
{
    struct edition *edition = shelf->editions;
    while (edition->game != game)
        edition++;
    return edition;
}

const json_t *shelf_guide(struct shelf *shelf, const struct game *game)
{
    struct edition *edition = edition_of(shelf, game);
    if (!edition->guide)
        edition->guide = guide_load(game);
    return edition->guide;
}

/* The caller frees it. */
static char *label_for(const char *digest, const char *scenario, const json_t *options)
{
    return encode_json_new(json_pack("[ssO*]", digest, scenario, options));
}

static struct shared_setting *take_labelled(struct shelf *shelf, const char *label)
{
    for (struct shared_setting *shared = LIST_FIRST(&shelf->settings); shared;
         shared = LIST_NEXT(shared, link)) {
        if (strcmp(shared->label, label) == 0 || strcmp(shared->asked_as, label) == 0) {
            shared->holders++;
            return shared;
        }
    }
    return NULL;
}

static json_t *list_custom_data(const struct shelf *shelf, const struct setting *setting)
{
    const json_t *built_in = edition_of(shelf, setting->game)->built_in;
    json_t *names = json_array();
    const char *name;
    json_t *file;
    json_object_foreach (setting->files, name, file)
        if (!catalogue_same_file(file, json_object_get(built_in, name)))
            json_array_append_new(names, json_sprintf("%s.json", name));
    return names;
}

/* Takes over `setting`, which may be NULL or the double of one on the shelf. */
static struct shared_setting *share(struct shelf *shelf, struct setting *setting,
                                    const char *digest, const char *asked_as)
{
    if (!setting)
        return NULL;
    json_t *options = setting_options(setting);
    char *label = label_for(digest, setting->scenario, options);
    json_decref(options);
    struct shared_setting *shared = take_labelled(shelf, label);
    if (shared) {
        setting_free(setting);
        free(label);
        free(shared->asked_as);
    } else {
        shared = must_alloc(1, sizeof *shared);
        *shared = (struct shared_setting){ .setting = setting, .label = label, .holders = 1 };
        shared->custom_data = list_custom_data(shelf, setting);
        text_format(shared->digest, sizeof shared->digest, "%s", digest);
        LIST_INSERT_HEAD(&shelf->settings, shared, link);
    }
    shared->asked_as = must_copy(asked_as);
    return shared;
}

struct shared_setting *shelf_take(struct shelf *shelf, const struct game *game,
                                  const char *scenario, const json_t *options, struct verdict *why)
{
    const struct edition *edition = edition_of(shelf, game);
    char *label = label_for(edition->digest, scenario, options);
    struct shared_setting *shared = take_labelled(shelf, label);
    if (!shared)
        shared = share(shelf, setting_new(game, edition->files, scenario, options, why),
                       edition->digest, label);
    free(label);
    return shared;
}

static struct shared_setting *take_older(struct shelf *shelf, struct store *store,
                                         const struct game *game, const struct match_row *row,
                                         const json_t *options, struct verdict *why)
{
    char *label = label_for(row->data_digest, row->scenario, options);
    struct shared_setting *shared = take_labelled(shelf, label);
    json_t *files = shared ? NULL : store_read_game_data(store, row->data_digest);
    if (files)
        shared = share(shelf, setting_new(game, files, row->scenario, options, why),
                       row->data_digest, label);
    else if (!shared)
        verdict_set(why, NULL, "its game data cannot be read");
    json_decref(files);
    free(label);
    return shared;
}

struct shared_setting *shelf_take_stored(struct shelf *shelf, struct store *store,
                                         const struct match_row *row, struct verdict *why)
{
    const struct game *game = catalogue_find(row->game, why);
    if (!game)
        return NULL;
    json_t *options = json_loads(row->options, 0, NULL);
    struct shared_setting *shared = NULL;
    if (!options)
        verdict_set(why, NULL, "its options cannot be read");
    else if (strcmp(edition_of(shelf, game)->digest, row->data_digest) == 0)
        shared = shelf_take(shelf, game, row->scenario, options, why);
    else
        shared = take_older(shelf, store, game, row, options, why);
    json_decref(options);
    return shared;
}

struct shared_setting *shelf_take_newer(struct shelf *shelf, const struct shared_setting *older)
{
    const struct setting *setting = older->setting;
    json_t *options = setting_options(setting);
    struct verdict why;
    struct shared_setting *newer =
        shelf_take(shelf, setting->game, setting->scenario, options, &why);
    json_decref(options);
    return newer;
}

void shelf_list_newer_data(const struct shelf *shelf, const struct shared_setting *shared,
                           char *out, size_t size)
{
    const struct edition *today = edition_of(shelf, shared->setting->game);
    *out = '\0';
    if (strcmp(today->digest, shared->digest) == 0)
        return;
    const char *name;
    json_t *file;
    json_object_foreach (today->files, name, file)
        if (!catalogue_same_file(file, json_object_get(shared->setting->files, name)))
            text_append(out, size, "%s%s.json", *out ? ", " : "", name);
}

struct shared_setting *shelf_take_again(struct shared_setting *shared)
{
    shared->holders++;
    return shared;
}

void shelf_return(struct shared_setting *shared)
{
    if (shared)
        shared->holders--;
}

void shelf_tidy(struct shelf *shelf)
{
    for (struct shared_setting *shared = LIST_FIRST(&shelf->settings), *next; shared;
         shared = next) {
        next = LIST_NEXT(shared, link);
        if (shared->holders)
            continue;
        LIST_REMOVE(shared, link);
        setting_free(shared->setting);
        free(shared->label);
        free(shared->asked_as);
        json_decref(shared->custom_data);
        free(shared->board);
        json_decref(shared->places);
        free(shared);
    }
}

const struct setting *shared_setting(const struct shared_setting *shared)
{
    return shared->setting;
}

const char *shared_data_digest(const struct shared_setting *shared)
{
    return shared->digest;
}

json_t *shared_custom_data(const struct shared_setting *shared)
{
    return json_array_size(shared->custom_data) ? shared->custom_data : NULL;
}

bool shared_has_place(struct shared_setting *shared, const char *id)
{
    if (!shared->places) {
        json_t *board = setting_board(shared->setting);
        shared->places = json_incref(json_object_get(board, "places"));
        json_decref(board);
    }
    return json_object_get(shared->places, id) != NULL;
}

json_t *shared_scenario(const struct shared_setting *shared)
{
    json_t *game = game_description(shared->setting->game, shared->setting->files);
    json_t *found = NULL;
    size_t i;
    json_t *scenario;
    json_array_foreach (json_object_get(game, "scenarios"), i, scenario)
        if (strcmp(json_string_value(json_object_get(scenario, "id")), shared->setting->scenario) ==
            0)
            found = json_incref(scenario);
    json_decref(game);
    return found;
}

const char *shelf_board(struct shelf *shelf, struct shared_setting *shared)
{
    if (!shared->board) {
        json_t *board = setting_board(shared->setting);
        if (shared_custom_data(shared))
            json_object_set(board, "custom_data", shared->custom_data);
        json_t *tips =
            guide_tips(shelf_guide(shelf, shared->setting->game), shared->setting->scenario);
        if (tips)
            json_object_set(json_object_get(board, "scenario"), "tips", tips);
        shared->board = encode_json_new(board);
    }
    return shared->board;
}
