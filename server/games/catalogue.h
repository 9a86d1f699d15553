/* catalogue.h: the games that this server knows, and their data files. */
#pragma once

#include "embedded.h"
#include "engine/game.h"

/* Ends with NULL. */
extern const struct game *const catalogue[];

/* NULL if there is no such game; `why` then lists those that there are. */
const struct game *catalogue_find(const char *id, struct verdict *why);

/* A game's built-in data files, counting from 0; NULL past the last. */
const struct embedded_file *catalogue_data_file(const struct game *game, size_t nth);

/* Where a folder of data would have its own copy of that file. */
void catalogue_data_path(const struct game *game, const struct embedded_file *file,
                         const char *directory, char *path, size_t size);

/* A game's data files, for setting_new: those built in, each replaced by DIRECTORY/GAME/NAME.json
 * where that exists. `directory` may be NULL. If it is not, every scenario is tried, so data that
 * comes back is sound. The order of keys matters: store it unsorted. Returns a new ref, or NULL. */
json_t *catalogue_files(const struct game *game, const char *directory, struct verdict *why);

/* What follows the file's name in a message such as "map.json: rows[3] must ...", and which file
 * that is; NULL for any other message. */
const char *catalogue_place_of_fault(const struct game *game, const char *message,
                                     const struct embedded_file **file);

/* Makes such a message "map.json, line 12: rows[3] must ...", if the folder has that file. */
void catalogue_add_line(const struct game *game, const char *directory, struct verdict *why);

/* The order of keys counts, since pieces and places are numbered by it. Either may be NULL. */
bool catalogue_same_file(const json_t *one, const json_t *other);
