/* file.h: claiming the database file, and bringing its tables up to date. For server/store/ only.
 */
#pragma once

#include "store/sql.h"

struct store_file {
    int lock; /* a descriptor; holding it keeps other servers out */
    struct sql_connection writer, reader;
};

/* Close the file whether or not this succeeds. */
bool store_file_open(struct store_file *file, const char *path, struct verdict *why);
void store_file_close(struct store_file *file);

/* Takes the lock that a server holds. */
bool store_file_lock(int descriptor);

bool store_file_is_ours(const char *path, struct verdict *why);

/* Connects to a database that exists, without claiming it. Never call this in a process that has
 * the file open already: closing a descriptor drops SQLite's locks. Close the connection whether
 * or not this succeeds. */
bool store_file_visit(struct sql_connection *connection, const char *path, int flags,
                      struct verdict *why);

/* Whether its tables are those of this version. */
bool store_file_is_current(struct sql_connection *connection, struct verdict *why);

/* Writes and syncs a transaction that changes nothing. */
bool store_file_commit_blank(struct store_file *file);
