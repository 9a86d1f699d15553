/* scratch_store.h: a real database in a folder that goes when the test ends. */
#pragma once

#include "store/store.h"

/* A path in the test's folder; good until the next call. */
const char *scratch_path(const char *name);

/* The test's database. The server's log goes to the same folder. */
const char *scratch_database(void);
struct store *scratch_store_open(void);
void scratch_store_close(struct store *store);

/* Runs SQL over a connection of its own, and gives the last number that it selects. */
int64_t scratch_sql(const char *sql);

/* Makes every insert into the table fail, and ends that. */
void scratch_break(const char *table);
void scratch_mend(void);
