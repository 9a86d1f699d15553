#include "store/times.h"

#include "runtime/encode.h"
#include "store/batch.h"

#include <stdlib.h>

int64_t store_read_running_time(struct store *store)
{
    int64_t time = 1;
    sql_get_integer(store_reader(store), SQL_PLAIN("SELECT milliseconds FROM running_time"), &time);
    return time;
}

void store_set_running_time(struct store *store, int64_t time)
{
    store_write(store, SQL("UPDATE running_time SET milliseconds = ?", SQL_INTEGER(time)));
}

void store_set_clock(struct store *store, match_id match, const json_t *state, int64_t due)
{
    char *text = encode_json(state);
    store_write(store, SQL("UPDATE matches SET clock_state = ?, due = nullif(?, 0) WHERE id = ?",
                           SQL_TEXT(text), SQL_INTEGER(due), SQL_INTEGER(match)));
    free(text);
}

void store_put_off_clock(struct store *store, const char *code, int64_t due)
{
    store_write(store,
                SQL("UPDATE matches SET due = ? WHERE code = ?", SQL_INTEGER(due), SQL_TEXT(code)));
}

bool store_needs_time(struct store *store)
{
    return sql_run(store_reader(store),
                   SQL_PLAIN("SELECT 1 FROM matches WHERE due IS NOT NULL"
                             " UNION ALL SELECT 1 FROM notices LIMIT 1"),
                   NULL, NULL) == LOOKUP_FOUND;
}

static bool collect_code(sqlite3_stmt *row, void *codes)
{
    json_array_append_new(codes, json_string(sql_text(row, 0)));
    return true;
}

json_t *store_find_due_matches(struct store *store, int64_t now, int64_t most)
{
    json_t *codes = json_array();
    sql_run(store_reader(store),
            SQL("SELECT code FROM matches WHERE due <= ? ORDER BY due LIMIT ?", SQL_INTEGER(now),
                SQL_INTEGER(most)),
            collect_code, codes);
    return codes;
}
