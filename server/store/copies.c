#include "store/copies.h"

#include "common/folders.h"
#include "common/text.h"
#include "store/file.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* A log left beside a file would be applied to whatever took the file's name. */
static const char *const companions[] = { "-wal", "-shm", "-journal" };

static bool blame(const char *path, const struct verdict *cause, struct verdict *why)
{
    return reject(why, "%s: %s", path, cause->message);
}

static bool copy_pages(struct sql_connection *from, struct sql_connection *to, struct verdict *why)
{
    sqlite3_backup *backup = sqlite3_backup_init(to->handle, "main", from->handle, "main");
    int code = backup ? sqlite3_backup_step(backup, -1) : sqlite3_errcode(to->handle);
    sqlite3_backup_finish(backup);
    if (code != SQLITE_DONE)
        return reject(why, "it could not be copied: %s", sqlite3_errstr(code));
    char *finding = NULL;
    sql_run(to, SQL_PLAIN("PRAGMA journal_mode = DELETE"), NULL, NULL);
    sql_get_text(to, SQL_PLAIN("PRAGMA quick_check(1)"), &finding);
    bool sound = (finding && strcmp(finding, "ok") == 0) ||
                 reject(why, "it is damaged: %s", finding ? finding : "it cannot be read");
    free(finding);
    return sound;
}

/* Makes `draft`, beside `destination`. */
static bool copy_to_draft(const char *source, const char *destination, char draft[PATH_MAX],
                          struct verdict *why)
{
    struct sql_connection from = { 0 };
    struct sql_connection to = { 0 };
    struct verdict cause;
    bool copied =
        store_file_visit(&from, source, SQLITE_OPEN_READONLY, &cause) || blame(source, &cause, why);
    copied = copied && (make_folders_for(destination, S_IRWXU, cause.message, MESSAGE_SIZE) ||
                        blame(destination, &cause, why));
    text_format(draft, PATH_MAX, "%s%s.XXXXXX", *destination == '/' ? "" : "./", destination);
    int descriptor = copied ? mkstemp(draft) : -1;
    copied = copied && (descriptor >= 0 || reject(why, "%s: %s", destination, strerror(errno)));
    copied =
        copied &&
        ((sql_open(&to, draft, SQLITE_OPEN_READWRITE, &cause) && copy_pages(&from, &to, &cause)) ||
         blame(source, &cause, why));
    sql_close(&to);
    sql_close(&from);
    copied = copied && (fsync(descriptor) == 0 || reject(why, "%s: %s", draft, strerror(errno)));
    if (descriptor >= 0)
        close(descriptor);
    if (descriptor >= 0 && !copied)
        unlink(draft);
    return copied;
}

static bool sync_folder_of(const char *path)
{
    char *copy = must_copy(path);
    int folder = open(dirname(copy), O_RDONLY | O_CLOEXEC);
    bool synced = folder >= 0 && fsync(folder) == 0;
    if (folder >= 0)
        close(folder);
    free(copy);
    return synced;
}

static bool publish(const char *draft, const char *path, struct verdict *why)
{
    for (size_t i = 0; i < COUNT(companions); i++) {
        char companion[PATH_MAX];
        text_format(companion, sizeof companion, "%s%s", path, companions[i]);
        unlink(companion);
    }
    if (rename(draft, path) == 0 && sync_folder_of(path))
        return true;
    verdict_set(why, NULL, "%s: %s", path, strerror(errno));
    unlink(draft);
    return false;
}

static bool is_same_file(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

/* Only an earlier backup is written over. */
static bool may_replace(const char *path, struct verdict *why)
{
    struct verdict cause;
    if (access(path, F_OK) != 0)
        return true;
    if (store_is_in_use(path))
        return reject(why, "%s: a server is using it", path);
    return store_file_is_ours(path, &cause) ||
           reject(why, "%s is in the way: %s", path, cause.message);
}

bool store_back_up(const char *database, const char *copy, struct verdict *why)
{
    char draft[PATH_MAX];
    if (is_same_file(database, copy))
        return reject(why, "%s is the database itself", copy);
    return may_replace(copy, why) && copy_to_draft(database, copy, draft, why) &&
           publish(draft, copy, why);
}

/* By links, so that the database's name never stands empty for a server to start afresh on. */
static bool set_old_aside(const char *database, char aside[PATH_MAX], struct verdict *why)
{
    for (int number = 1; number == 1 || access(aside, F_OK) == 0; number++)
        text_format(aside, PATH_MAX, "%s.replaced-%d", database, number);
    bool linked = link(database, aside) == 0;
    for (size_t i = 0; linked && i < COUNT(companions); i++) {
        char from[PATH_MAX];
        char to[PATH_MAX];
        text_format(from, sizeof from, "%s%s", database, companions[i]);
        text_format(to, sizeof to, "%s%s", aside, companions[i]);
        linked = link(from, to) == 0 || errno == ENOENT;
    }
    return linked || reject(why, "%s cannot be set aside: %s", database, strerror(errno));
}

/* Restored by root, it must still be the server's. */
static bool keep_owner(const char *database, const char *draft, struct verdict *why)
{
    struct stat owner;
    char *copy = must_copy(database);
    bool known = stat(database, &owner) == 0 || stat(dirname(copy), &owner) == 0;
    free(copy);
    return !known || geteuid() != 0 || chown(draft, owner.st_uid, owner.st_gid) == 0 ||
           reject(why, "%s: %s", draft, strerror(errno));
}

bool store_restore(const char *database, const char *copy, char set_aside[PATH_MAX],
                   struct verdict *why)
{
    char draft[PATH_MAX];
    *set_aside = '\0';
    if (is_same_file(database, copy))
        return reject(why, "%s is the database itself", copy);
    int lock = open(database, O_RDONLY | O_CLOEXEC);
    bool restored =
        lock >= 0 || errno == ENOENT || reject(why, "%s: %s", database, strerror(errno));
    restored = restored && (lock < 0 || store_file_lock(lock) ||
                            reject(why, "a server is using %s: stop it first", database));
    if (restored && (restored = copy_to_draft(copy, database, draft, why))) {
        restored = keep_owner(database, draft, why) &&
                   (lock < 0 || set_old_aside(database, set_aside, why)) &&
                   publish(draft, database, why);
        unlink(draft);
    }
    if (lock >= 0)
        close(lock);
    return restored;
}
