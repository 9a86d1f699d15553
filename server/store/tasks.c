#include "store/tasks.h"

#include "common/text.h"
#include "store/batch.h"
#include "store/file.h"

enum { LOOK_MILLISECONDS = 20, PATIENCE_MILLISECONDS = 30 * 1000 };

/* One whose command was killed long ago would come as a surprise, so it is passed over. */
#define IS_FRESH "posted > strftime('%s') - 60"

static bool read_task(sqlite3_stmt *row, void *context)
{
    struct task *out = context;
    *out = (struct task){ .id = sqlite3_column_int64(row, 0) };
    text_format(out->action, sizeof out->action, "%s", sql_text(row, 1));
    text_format(out->subject, sizeof out->subject, "%s", sql_text(row, 2));
    text_format(out->detail, sizeof out->detail, "%s", sql_text(row, 3));
    return false;
}

enum lookup store_find_task(struct store *store, struct task *out)
{
    return sql_run(store_reader(store),
                   SQL_PLAIN("SELECT id, action, subject, detail FROM tasks"
                             " WHERE outcome IS NULL AND " IS_FRESH " ORDER BY id LIMIT 1"),
                   read_task, out);
}

void store_finish_task(struct store *store, const struct task *task)
{
    store_write(store,
                SQL("UPDATE tasks SET succeeded = ?, outcome = ? WHERE id = ?",
                    SQL_INTEGER(task->succeeded), SQL_TEXT(task->outcome), SQL_INTEGER(task->id)));
}

static bool read_outcome(sqlite3_stmt *row, void *context)
{
    struct task *task = context;
    task->succeeded = sqlite3_column_int(row, 0);
    text_format(task->outcome, sizeof task->outcome, "%s", sql_text(row, 1));
    return false;
}

static bool await_outcome(struct sql_connection *connection, struct task *task)
{
    struct sql answered = SQL("SELECT succeeded, outcome FROM tasks WHERE id = ? AND outcome != ''",
                              SQL_INTEGER(task->id));
    for (int waited = 0; waited < PATIENCE_MILLISECONDS; waited += LOOK_MILLISECONDS) {
        if (sql_run(connection, answered, read_outcome, task) == LOOKUP_FOUND)
            return true;
        uv_sleep(LOOK_MILLISECONDS);
    }
    return false;
}

static bool post_and_await(struct sql_connection *connection, struct task *task,
                           struct verdict *why)
{
    if (sql_run(connection,
                SQL("INSERT INTO tasks (action, subject, detail) VALUES (?, ?, ?)",
                    SQL_TEXT(task->action), SQL_TEXT(task->subject), SQL_TEXT(task->detail)),
                NULL, NULL) == LOOKUP_FAILED)
        return reject(why, "it cannot be written to");
    task->id = sqlite3_last_insert_rowid(connection->handle);
    bool answered = await_outcome(connection, task);
    sql_run(connection,
            SQL("DELETE FROM tasks WHERE id = ? OR NOT " IS_FRESH, SQL_INTEGER(task->id)), NULL,
            NULL);
    return answered || reject(why, "the server that is using it does not answer: see its log");
}

bool store_run_task(const char *path, struct task *task, struct verdict *why)
{
    struct sql_connection connection = { 0 };
    bool ran = store_file_visit(&connection, path, SQLITE_OPEN_READWRITE, why) &&
               store_file_is_current(&connection, why) && post_and_await(&connection, task, why);
    sql_close(&connection);
    return ran;
}
