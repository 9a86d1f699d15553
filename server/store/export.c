/* export.c: the rows are JSON already, so they are checked by SQLite and joined as text. */
#include "store/export.h"

#include "store/batch.h"

static const char *const history_queries[AUDIENCE_COUNT] = {
#define HISTORY(audience)                                                                     \
    "SELECT json(" audience "_diff) FROM steps WHERE match = ? AND number <= ? AND " audience \
    "_diff IS NOT NULL ORDER BY number"
    [AUDIENCE_FIRST_SIDE] = HISTORY("first"),
    [AUDIENCE_SECOND_SIDE] = HISTORY("second"),
    [AUDIENCE_PUBLIC] = HISTORY("public"),
    [AUDIENCE_ALL] = HISTORY("all"),
#undef HISTORY
};

/* As a string: the order of its keys matters, and tools that pass JSON on do not keep it. */
static const char data_query[] =
    "SELECT json_quote(digest) || ':' || json_quote(files) FROM game_data WHERE digest IN"
    " (SELECT json_extract(record, '$.data') FROM steps WHERE match = ? AND number <= ?)";

static const char steps_query[] =
    "SELECT json(record), number,"
    " iif(first_diff IS NULL, 0, first_seq), iif(second_diff IS NULL, 0, second_seq),"
    " iif(public_diff IS NULL, 0, public_seq), iif(all_diff IS NULL, 0, all_seq)"
    " FROM steps WHERE match = ? AND number <= ? ORDER BY number";

struct exporting {
    const struct export_plan *plan;
    struct sql_connection connection;
    FILE *out;
    size_t items; /* of the list in hand */
};

static bool has_room(const struct exporting *e)
{
    return ftell(e->out) <= e->plan->most_bytes;
}

static bool write_item(sqlite3_stmt *row, void *context)
{
    struct exporting *e = context;
    fputs(e->items++ ? "," : "", e->out);
    fputs(sql_text(row, 0), e->out);
    return has_room(e);
}

static bool write_step(sqlite3_stmt *row, void *context)
{
    struct exporting *e = context;
    const char *record = sql_text(row, 0);
    fprintf(e->out, "%s{\"number\":%lld,\"sent\":{", e->items++ ? "," : "",
            sqlite3_column_int64(row, 1));
    for (int audience = 0, sent = 0; audience < AUDIENCE_COUNT; audience++)
        if (e->plan->audiences[audience] && sqlite3_column_int64(row, 2 + audience))
            fprintf(e->out, "%s\"%s\":%lld", sent++ ? "," : "", e->plan->audiences[audience],
                    sqlite3_column_int64(row, 2 + audience));
    fprintf(e->out, "}%s", *record == '{' && record[1] != '}' ? "," : "");
    fputs(*record == '{' ? record + 1 : "}", e->out);
    return has_room(e);
}

/* `brackets` are the two that go round the rows. */
static bool write_list(struct exporting *e, const char *name, const char *brackets,
                       const char *query, sql_row_reader *write)
{
    e->items = 0;
    fprintf(e->out, "\"%s\":%c", name, brackets[0]);
    enum lookup found =
        sql_run(&e->connection,
                SQL(query, SQL_INTEGER(e->plan->match), SQL_INTEGER(e->plan->last_step)), write, e);
    fputc(brackets[1], e->out);
    return found == LOOKUP_FOUND && has_room(e);
}

static bool write_histories(struct exporting *e)
{
    fputs("\"histories\":{", e->out);
    for (int audience = 0, written = 0; audience < AUDIENCE_COUNT; audience++) {
        const char *name = e->plan->audiences[audience];
        if (!name)
            continue;
        fputs(written++ ? "," : "", e->out);
        if (!write_list(e, name, "[]", history_queries[audience], write_item))
            return false;
    }
    fputc('}', e->out);
    return true;
}

static bool write_secrets(struct exporting *e)
{
    fputc(',', e->out);
    if (!write_list(e, "data", "{}", data_query, write_item))
        return false;
    fputc(',', e->out);
    return write_list(e, "steps", "[]", steps_query, write_step);
}

const char *store_path(struct store *store)
{
    return sqlite3_db_filename(store_reader(store)->handle, "main");
}

enum export_outcome store_export(const struct export_plan *plan, FILE *out)
{
    struct exporting e = { plan, .out = out };
    bool written = sql_open(&e.connection, plan->database, SQLITE_OPEN_READONLY, NULL) &&
                   write_histories(&e) && (!plan->with_steps || write_secrets(&e));
    sql_close(&e.connection);
    if (written && !ferror(out))
        return EXPORT_WRITTEN;
    return has_room(&e) ? EXPORT_UNREADABLE : EXPORT_TOO_LARGE;
}
