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
