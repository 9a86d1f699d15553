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

/* Borrowed. See games/guide.h. */
const json_t *shelf_guide(struct shelf *shelf, const struct game *game);

/* For a new match, from today's data. `options` may be NULL. */
struct shared_setting *shelf_take(struct shelf *shelf, const struct game *game,
                                  const char *scenario, const json_t *options, struct verdict *why);

/* For a stored match, from the data with which it began. */
struct shared_setting *shelf_take_stored(struct shelf *shelf, struct store *store,
                                         const struct match_row *row, struct verdict *why);

/* The same scenario and options with today's data; NULL if they do not load. */
struct shared_setting *shelf_take_newer(struct shelf *shelf, const struct shared_setting *older);

/* Names the files in which today's data differ from the setting's; "" if none does. */
void shelf_list_newer_data(const struct shelf *shelf, const struct shared_setting *shared,
                           char *out, size_t size);

struct shared_setting *shelf_take_again(struct shared_setting *shared);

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
const char *shelf_board(struct shelf *shelf, struct shared_setting *shared);

/* Its `scenario`, without tips. Returns a new ref. */
json_t *shared_scenario(const struct shared_setting *shared);
