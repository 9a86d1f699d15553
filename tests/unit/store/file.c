/* The database file: who may open it, and what is left alone. */
#include "tests/unit/store/scratch_store.h"
#include "tests/unit/support/test.h"

#include <sqlite3.h>
#include <string.h>
#include <sys/stat.h>

static void assert_refused_untouched(const char *cause)
{
    struct stat before;
    struct stat after;
    struct verdict why;
    ck_assert_int_eq(stat(scratch_database(), &before), 0);
    ck_assert_ptr_null(store_open(uv_default_loop(), scratch_database(), &why));
    ck_assert_msg(strstr(why.message, cause), "%s", why.message);
    ck_assert_int_eq(stat(scratch_database(), &after), 0);
    ck_assert_mem_eq(&before.st_ctim, &after.st_ctim, sizeof before.st_ctim);
}

TEST(a_new_database_gets_its_folders_and_is_private)
{
    struct store *store = store_open(uv_default_loop(), scratch_path("a/b/new.db"), NULL);
    ck_assert_ptr_nonnull(store);
    const char *files[] = { "a/b/new.db", "a/b/new.db-wal", "a/b/new.db-shm" };
    for (size_t i = 0; i < COUNT(files); i++) {
        struct stat status;
        ck_assert_int_eq(stat(scratch_path(files[i]), &status), 0);
        ck_assert_uint_eq(status.st_mode & 0777, 0600);
    }
    scratch_store_close(store);
}

TEST(one_server_at_a_time)
{
    struct store *first = scratch_store_open();
    assert_refused_untouched("another server");
    scratch_store_close(first);
    scratch_store_close(scratch_store_open());
}

TEST(another_programs_database_is_refused)
{
    scratch_sql("PRAGMA journal_mode = WAL; CREATE TABLE recipes (name)");
    assert_refused_untouched("not a Sandtable database");
}

TEST(a_newer_database_is_refused)
{
    scratch_store_close(scratch_store_open());
    scratch_sql("PRAGMA user_version = 999");
    assert_refused_untouched("newer");
}

TEST(a_newer_version_that_is_only_in_the_log_is_refused)
{
    scratch_store_close(scratch_store_open());
    sqlite3 *newer = NULL;
    sqlite3_open(scratch_database(), &newer);
    sqlite3_db_config(newer, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    ck_assert_int_eq(sqlite3_exec(newer, "PRAGMA user_version = 999", NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(newer);
    assert_refused_untouched("newer");
}
