#include "store/file.h"

#include "common/folders.h"
#include "common/text.h"
#include "embedded.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    APPLICATION_ID = 0x53414E44, /* "SAND" */
    /* Where SQLite's file format keeps the two pragmas. */
    USER_VERSION_OFFSET = 60,
    APPLICATION_ID_OFFSET = 68,
};

/* The migration that leads from this version to the next, or NULL. */
static const struct embedded_file *migration_from(int64_t version)
{
    char prefix[64];
    text_format(prefix, sizeof prefix, "schema/migrations/%03lld-", (long long)version + 1);
    for (const struct embedded_file *file = embedded_files; file->path; file++)
        if (strncmp(file->path, prefix, strlen(prefix)) == 0)
            return file;
    return NULL;
}

static bool is_known_version(int64_t version, struct verdict *why)
{
    return version == 0 || migration_from(version - 1) ||
           reject(why, "it was written by a newer version of Sandtable (schema %lld)",
                  (long long)version);
}

static bool make_folders(const char *path, struct verdict *why)
{
    char error[MESSAGE_SIZE];
    return make_folders_for(path, S_IRWXU, error, sizeof error) || reject(why, "%s", error);
}

static uint32_t header_field(int descriptor, off_t offset)
{
    uint32_t field = 0;
    return pread(descriptor, &field, sizeof field, offset) == sizeof field ? ntohl(field) : 0;
}

/* Reads the header directly, because SQLite may write to any file that it opens. */
static bool is_ours(int descriptor, struct verdict *why)
{
    struct stat status;
    if (fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode))
        return reject(why, "it is not an ordinary file");
    if (status.st_size == 0)
        return true;
    if (header_field(descriptor, APPLICATION_ID_OFFSET) != APPLICATION_ID)
        return reject(why, "it is not a Sandtable database");
    return is_known_version(header_field(descriptor, USER_VERSION_OFFSET), why);
}

bool store_file_is_ours(const char *path, struct verdict *why)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0)
        return reject(why, "%s", strerror(errno));
    bool ours = is_ours(descriptor, why);
    close(descriptor);
    return ours;
}

bool store_exists(const char *path, struct verdict *why)
{
    struct stat status;
    return store_file_is_ours(path, why) &&
           ((stat(path, &status) == 0 && status.st_size) || reject(why, "it is empty"));
}

bool store_file_lock(int descriptor)
{
    return flock(descriptor, LOCK_EX | LOCK_NB) == 0;
}

bool store_is_in_use(const char *path)
{
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (descriptor < 0)
        return false;
    bool in_use = !store_file_lock(descriptor);
    close(descriptor);
    return in_use;
}

static bool claim(struct store_file *file, const char *path, struct verdict *why)
{
    if (!make_folders(path, why))
        return false;
    file->lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (file->lock < 0)
        return reject(why, "%s", strerror(errno));
    if (!store_file_lock(file->lock))
        return reject(why, "%s",
                      errno == EWOULDBLOCK ? "it is in use by another server" : strerror(errno));
    return is_ours(file->lock, why);
}

static bool execute(struct sql_connection *connection, const char *script, struct verdict *why)
{
    return sqlite3_exec(connection->handle, script, NULL, NULL, NULL) == SQLITE_OK ||
           reject(why, "%s", sqlite3_errmsg(connection->handle));
}

static bool read_version(struct sql_connection *writer, int64_t *version, struct verdict *why)
{
    if (sql_get_integer(writer, SQL_PLAIN("PRAGMA user_version"), version) != LOOKUP_FOUND)
        return reject(why, "it is damaged, or locked by another program");
    if (is_known_version(*version, why))
        return true;
    /* The newer version was only in the write-ahead log. Leave it there. */
    sqlite3_db_config(writer->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    return false;
}

static bool migrate(struct sql_connection *writer, int64_t version, struct verdict *why)
{
    for (; migration_from(version); version++) {
        char stamp[128];
        text_format(stamp, sizeof stamp,
                    "PRAGMA application_id = %d; PRAGMA user_version = %lld; COMMIT",
                    APPLICATION_ID, (long long)version + 1);
        if (!execute(writer, "BEGIN IMMEDIATE", why) ||
            !execute(writer, migration_from(version)->text, why) || !execute(writer, stamp, why))
            return false;
    }
    return true;
}

static bool connect_to(struct store_file *file, const char *path, struct verdict *why)
{
    int64_t version = 0;
    if (!sql_open(&file->writer, path, SQLITE_OPEN_READWRITE, why) ||
        !read_version(&file->writer, &version, why))
        return false;
    if (fchmod(file->lock, S_IRUSR | S_IWUSR) != 0)
        return reject(why, "cannot make it private: %s", strerror(errno));
    /* WAL comes after the first migration, so that the file's own header says whose it is. */
    return execute(&file->writer, "PRAGMA synchronous = FULL", why) &&
           migrate(&file->writer, version, why) &&
           execute(&file->writer, "PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON", why) &&
           sql_open(&file->reader, path, SQLITE_OPEN_READONLY, why);
}

bool store_file_open(struct store_file *file, const char *path, struct verdict *why)
{
    *file = (struct store_file){ .lock = -1 };
    if (!claim(file, path, why))
        return false;
    /* SQLite would take ":memory:" or "file:x" for something other than a file's name. */
    char *absolute = realpath(path, NULL);
    bool connected =
        absolute ? connect_to(file, absolute, why) : reject(why, "%s", strerror(errno));
    free(absolute);
    return connected;
}

bool store_file_visit(struct sql_connection *connection, const char *path, int flags,
                      struct verdict *why)
{
    if (!store_exists(path, why))
        return false;
    char *absolute = realpath(path, NULL);
    int64_t version = 0;
    bool connected = absolute ? sql_open(connection, absolute, flags, why) &&
                                    read_version(connection, &version, why)
                              : reject(why, "%s", strerror(errno));
    free(absolute);
    return connected;
}

bool store_file_is_current(struct sql_connection *connection, struct verdict *why)
{
    int64_t version = 0;
    return read_version(connection, &version, why) &&
           (!migration_from(version) ||
            reject(why, "it is from an older version: start this version's server on it first"));
}

bool store_file_commit_blank(struct store_file *file)
{
    /* SQLite leaves a row alone that would not change, but always writes the header. */
    char stamp[64];
    text_format(stamp, sizeof stamp, "PRAGMA application_id = %d", APPLICATION_ID);
    return execute(&file->writer, stamp, NULL);
}

void store_file_close(struct store_file *file)
{
    sql_close(&file->reader);
    sql_close(&file->writer);
    /* Last, because closing any descriptor of the file drops SQLite's locks on it. */
    if (file->lock >= 0)
        close(file->lock);
}
