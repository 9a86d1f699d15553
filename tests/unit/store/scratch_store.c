#include "tests/unit/store/scratch_store.h"

#include "common/text.h"

#include <check.h>
#include <ftw.h>
#include <limits.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>

static char folder[PATH_MAX];

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

static void remove_folder(void)
{
    nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

const char *scratch_path(const char *name)
{
    static char path[PATH_MAX];
    if (!*folder) {
        const char *parent = getenv("TMPDIR");
        text_format(folder, sizeof folder, "%s/sandtable-XXXXXX", parent ? parent : "/tmp");
        ck_assert_ptr_nonnull(mkdtemp(folder));
        atexit(remove_folder);
    }
    text_format(path, sizeof path, "%s/%s", folder, name);
    return path;
}

const char *scratch_database(void)
{
    /* Not freopen, which would take the sanitizers' reports along. */
    static FILE *log;
    if (!log)
        stderr = log = fopen(scratch_path("log"), "w+");
    return scratch_path("test.db");
}

struct store *scratch_store_open(void)
{
    struct verdict why = { 0 };
    struct store *store = store_open(uv_default_loop(), scratch_database(), &why);
    ck_assert_msg(store, "%s", why.message);
    return store;
}

void scratch_store_close(struct store *store)
{
    store_close(store);
    uv_run(uv_default_loop(), UV_RUN_DEFAULT);
}

static int keep_number(void *out, int count, char **values, char **names)
{
    (void)names;
    if (count && values[0])
        text_to_number(values[0], INT64_MIN, INT64_MAX, out);
    return 0;
}

int64_t scratch_sql(const char *sql)
{
    sqlite3 *database = NULL;
    int64_t number = 0;
    ck_assert_int_eq(sqlite3_open(scratch_database(), &database), SQLITE_OK);
    sqlite3_busy_timeout(database, 60 * 1000);
    ck_assert_msg(sqlite3_exec(database, sql, keep_number, &number, NULL) == SQLITE_OK, "%s",
                  sqlite3_errmsg(database));
    sqlite3_close(database);
    return number;
}

void scratch_break(const char *table)
{
    char sql[256];
    text_format(sql, sizeof sql,
                "CREATE TRIGGER broken BEFORE INSERT ON %s BEGIN SELECT raise(FAIL, 'no'); END",
                table);
    scratch_sql(sql);
}

void scratch_mend(void)
{
    scratch_sql("DROP TRIGGER broken");
}
