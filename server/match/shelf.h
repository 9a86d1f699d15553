/* shelf.h: the games' data, and the settings in use. Matches with the same data, scenario and
 * options share one setting, and one encoding of its board. */
#pragma once

#include "match/failure.h"
#include "store/matches.h"

struct shelf;
struct shared_setting;

/* Reads every game's data, with overrides from `directory` unless that is NULL. */
struct shelf *shelf_new(const char *directory, struct verdict *why);
void shelf_free(struct shelf *shelf);

/* The `games` array of the protocol. Returns a new ref. */
json_t *shelf_games(const struct shelf *shelf);

/* For a new match, from today's data. `options` may be NULL. */
struct shared_setting *shelf_take(struct shelf *shelf, const struct game *game,
                                  const char *scenario, const json_t *options, struct verdict *why);

/* For a stored match, from the data with which it began. */
struct shared_setting *shelf_take_stored(struct shelf *shelf, struct store *store,
                                         const struct match_row *row, struct verdict *why);

/* Once for each taking. NULL is allowed. */
void shelf_return(struct shared_setting *shared);

/* Frees the settings that nobody holds. */
void shelf_tidy(struct shelf *shelf);

const struct setting *shared_setting(const struct shared_setting *shared);
const char *shared_data_digest(const struct shared_setting *shared);

/* The names of its data files that differ from the built-in ones. Borrowed; NULL if none does. */
json_t *shared_custom_data(const struct shared_setting *shared);

/* Whether the board has a place of this id. */
bool shared_has_place(struct shared_setting *shared, const char *id);

/* The result of `board`, encoded. */
const char *shared_board(struct shared_setting *shared);
