#include "store/sql.h"

#include "common/text.h"
#include "runtime/log.h"

#include <stdlib.h>

/* How long to wait for a lock that some other program holds. */
enum { BUSY_MILLISECONDS = 2000 };

struct sql_prepared {
    const char *text;
    sqlite3_stmt *statement;
};

bool sql_open(struct sql_connection *connection, const char *path, int flags, struct verdict *why)
{
    if (sqlite3_open_v2(path, &connection->handle, flags | SQLITE_OPEN_NOMUTEX, NULL) != SQLITE_OK)
        return reject(why, "%s", sqlite3_errmsg(connection->handle));
    sqlite3_busy_timeout(connection->handle, BUSY_MILLISECONDS);
    return true;
}

void sql_close(struct sql_connection *connection)
{
    for (size_t i = 0; i < connection->prepared_count; i++)
        sqlite3_finalize(connection->prepared[i].statement);
    free(connection->prepared);
    sqlite3_close(connection->handle);
    *connection = (struct sql_connection){ 0 };
}

static sqlite3_stmt *prepare(struct sql_connection *connection, const char *text)
{
    for (size_t i = 0; i < connection->prepared_count; i++)
        if (connection->prepared[i].text == text)
            return connection->prepared[i].statement;
    sqlite3_stmt *statement = NULL;
    if (sqlite3_prepare_v3(connection->handle, text, -1, SQLITE_PREPARE_PERSISTENT, &statement,
                           NULL) != SQLITE_OK)
        return NULL;
    connection->prepared = must_resize(connection->prepared, connection->prepared_count + 1,
                                       sizeof *connection->prepared);
    connection->prepared[connection->prepared_count++] = (struct sql_prepared){ text, statement };
    return statement;
}

static bool bind_values(sqlite3_stmt *statement, struct sql sql)
{
    for (size_t i = 0; i < sql.value_count; i++) {
        const struct sql_value *value = &sql.values[i];
        int place = (int)i + 1;
        int code = value->is_integer
                       ? sqlite3_bind_int64(statement, place, value->integer)
                       : sqlite3_bind_text(statement, place, value->text, -1, SQLITE_STATIC);
        if (code != SQLITE_OK)
            return false;
    }
    return true;
}

static enum lookup read_rows(sqlite3_stmt *statement, sql_row_reader *read, void *context)
{
    enum lookup outcome = LOOKUP_MISSING;
    int code = sqlite3_step(statement);
    for (; code == SQLITE_ROW; code = sqlite3_step(statement)) {
        outcome = LOOKUP_FOUND;
        if (read && !read(statement, context))
            return outcome;
    }
    return code == SQLITE_DONE ? outcome : LOOKUP_FAILED;
}

enum lookup sql_run(struct sql_connection *connection, struct sql sql, sql_row_reader *read,
                    void *context)
{
    sqlite3_stmt *statement = prepare(connection, sql.text);
    bool ready = statement && bind_values(statement, sql);
    enum lookup outcome = ready ? read_rows(statement, read, context) : LOOKUP_FAILED;
    if (outcome == LOOKUP_FAILED)
        LOG_EVENT(SEVERITY_ERROR, "database_error", "why", sqlite3_errmsg(connection->handle), "in",
                  sql.text);
    if (statement) {
        sqlite3_reset(statement);
        sqlite3_clear_bindings(statement);
    }
    return outcome;
}

static bool read_integer(sqlite3_stmt *row, void *out)
{
    *(int64_t *)out = sqlite3_column_int64(row, 0);
    return false;
}

enum lookup sql_get_integer(struct sql_connection *connection, struct sql sql, int64_t *out)
{
    return sql_run(connection, sql, read_integer, out);
}

static bool read_text(sqlite3_stmt *row, void *out)
{
    *(char **)out = must_copy(sql_text(row, 0));
    return false;
}

enum lookup sql_get_text(struct sql_connection *connection, struct sql sql, char **out)
{
    return sql_run(connection, sql, read_text, out);
}

const char *sql_text(sqlite3_stmt *row, int column)
{
    const char *text = (const char *)sqlite3_column_text(row, column);
    if (!text)
        return "";
    return text_is_utf8(text) ? text : "\uFFFD";
}
