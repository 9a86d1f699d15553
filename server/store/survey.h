/* survey.h: what the host asks about the whole database. Each returns a new ref, or NULL if the
 * database cannot be read. */
#pragma once

#include "store/store.h"

#include <jansson.h>

/* Arrays of objects, whose members are in the order in which to show them. */
json_t *store_list_players(struct store *store);
json_t *store_list_matches(struct store *store);

/* Sentences: what SQLite finds wrong with the file, and the journals that have gaps. */
json_t *store_find_damage(struct store *store);
