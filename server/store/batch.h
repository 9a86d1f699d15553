/* batch.h: what the files of server/store/ use to read and write. */
#pragma once

#include "store/page.h"
#include "store/sql.h"

#include <jansson.h>

/* Tables whose ids are handed out before their rows are written. */
enum numbered_table { NUMBERED_ACCOUNTS, NUMBERED_MATCHES, NUMBERED_COUNT };

struct sql_connection *store_reader(struct store *store);

/* Copies the statement's values into the batch that is gathering. */
void store_write(struct store *store, struct sql sql);

int64_t store_next_id(struct store *store, enum numbered_table table);

/* A note lasts until the batch that is gathering is settled. It stands for a row that reads must
 * not miss in the meantime. Takes the reference. */
void store_note(struct store *store, const char *name, json_t *note);

/* Borrowed, with the ticket of its batch; or NULL. */
const json_t *store_find_note(const struct store *store, const char *name, store_ticket *ticket);

/* Each row of `sql` is an item's number and its JSON, which one of SQLite's JSON functions must
 * have made or checked. On failure there is nothing to release. */
bool store_read_page(struct store *store, struct sql sql, struct page_request request,
                     struct page *out);
