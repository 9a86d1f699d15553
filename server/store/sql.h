/* sql.h: one SQLite connection with its prepared statements. For server/store/ only. */
#pragma once

#include "store/store.h"

#include <sqlite3.h>

struct sql_value {
    bool is_integer;
    int64_t integer;
    const char *text; /* NULL is SQL's NULL */
};

struct sql {
    const char *text; /* static: its address finds the prepared statement */
    const struct sql_value *values;
    size_t value_count;
};

#define SQL_INTEGER(number) ((struct sql_value){ .is_integer = true, .integer = (number) })
#define SQL_TEXT(string) ((struct sql_value){ .text = (string) })
#define SQL_VALUES(...) ((const struct sql_value[]){ __VA_ARGS__ })
#define SQL(text, ...) \
    ((struct sql){ (text), SQL_VALUES(__VA_ARGS__), COUNT(SQL_VALUES(__VA_ARGS__)) })
#define SQL_PLAIN(statement) ((struct sql){ .text = (statement) })

struct sql_connection {
    sqlite3 *handle;
    struct sql_prepared *prepared;
    size_t prepared_count;
};

/* Returns false to stop at this row. */
typedef bool sql_row_reader(sqlite3_stmt *row, void *context);

bool sql_open(struct sql_connection *connection, const char *path, int flags, struct verdict *why);
void sql_close(struct sql_connection *connection);

/* LOOKUP_MISSING if it succeeds without a row. A failure is logged. `read` may be NULL. */
enum lookup sql_run(struct sql_connection *connection, struct sql sql, sql_row_reader *read,
                    void *context);

/* These take the first column of the first row. The caller frees the text. */
enum lookup sql_get_integer(struct sql_connection *connection, struct sql sql, int64_t *out);
enum lookup sql_get_text(struct sql_connection *connection, struct sql sql, char **out);

/* "" for NULL, and U+FFFD for what is damaged and not UTF-8. Valid until the reader returns. */
const char *sql_text(sqlite3_stmt *row, int column);
