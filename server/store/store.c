/* store.c: group commit. There are at most two batches: the one that the writer's thread is
 * committing, and the one that is gathering. Only the loop hands a batch over, so nothing is
 * committed on top of a failure that the loop has not yet dealt with.
 *
 * A commit whose sync failed is whole in SQLite's log, and would be found there after a crash. So
 * a blank commit is written over it before anyone is told that it failed. */
#include "store/store.h"

#include "runtime/log.h"
#include "runtime/worker.h"
#include "store/batch.h"
#include "store/file.h"

#include <stdlib.h>
#include <string.h>
#include <sys/queue.h>

enum { PROBE_MILLISECONDS = 2000 };

/* One block: this, the values, then their texts. */
struct write {
    STAILQ_ENTRY(write) link;
    struct sql sql;
    struct sql_value values[];
};

struct waiter {
    STAILQ_ENTRY(waiter) link;
    void (*settled)(void *context, bool stored);
    void *context;
};

struct batch {
    store_ticket ticket;
    STAILQ_HEAD(, write) writes; /* the writer's thread reads these */
    bool stored;                 /* and sets these three */
    bool in_doubt;
    uint64_t nanoseconds;
    STAILQ_HEAD(, waiter) waiters;
    json_t *notes;
};

struct store {
    struct store_file file;
    struct worker *writer;
    uv_prepare_t before_sleep;
    uv_timer_t probe_timer;
    bool probe_stored; /* set by the writer's thread */
    struct batch *gathering;
    struct batch *committing; /* or NULL */
    int64_t last_ids[NUMBERED_COUNT];
    struct store_tally tally;
};

static struct batch *batch_new(store_ticket ticket)
{
    struct batch *batch = must_alloc(1, sizeof *batch);
    batch->ticket = ticket;
    STAILQ_INIT(&batch->writes);
    STAILQ_INIT(&batch->waiters);
    batch->notes = json_object();
    return batch;
}

/* Tells the waiters, and frees the batch. */
static void batch_settle(struct batch *batch)
{
    for (struct waiter *waiter = STAILQ_FIRST(&batch->waiters), *next; waiter; waiter = next) {
        next = STAILQ_NEXT(waiter, link);
        waiter->settled(waiter->context, batch->stored);
        free(waiter);
    }
    for (struct write *write = STAILQ_FIRST(&batch->writes), *next; write; write = next) {
        next = STAILQ_NEXT(write, link);
        free(write);
    }
    json_decref(batch->notes);
    free(batch);
}

static bool has_gathered(const struct store *store)
{
    return !STAILQ_EMPTY(&store->gathering->writes);
}

static struct batch *take_gathered(struct store *store)
{
    struct batch *batch = store->gathering;
    store->gathering = batch_new(batch->ticket + 1);
    return batch;
}

static bool run_write(struct sql_connection *writer, struct sql sql)
{
    return sql_run(writer, sql, NULL, NULL) != LOOKUP_FAILED;
}

/* These come before the last of a commit has been written. */
static bool failed_to_write(const struct sql_connection *writer)
{
    int code = sqlite3_extended_errcode(writer->handle);
    return code == SQLITE_FULL || code == SQLITE_IOERR_WRITE;
}

static void commit(void *context)
{
    struct store *store = context;
    struct sql_connection *writer = &store->file.writer;
    struct batch *batch = store->committing;
    uint64_t began = uv_hrtime();
    bool sound = run_write(writer, SQL_PLAIN("BEGIN IMMEDIATE"));
    for (const struct write *write = STAILQ_FIRST(&batch->writes); sound && write;
         write = STAILQ_NEXT(write, link))
        sound = run_write(writer, write->sql);
    batch->stored = sound && run_write(writer, SQL_PLAIN("COMMIT"));
    bool may_be_whole = !failed_to_write(writer);
    if (!sqlite3_get_autocommit(writer->handle))
        run_write(writer, SQL_PLAIN("ROLLBACK"));
    if (sound && !batch->stored)
        batch->in_doubt = !store_file_commit_blank(&store->file) && may_be_whole;
    batch->nanoseconds = uv_hrtime() - began;
}

static void on_probe_due(uv_timer_t *timer);

static void note_health(struct store *store, bool stored)
{
    struct store_tally *tally = &store->tally;
    if (stored == tally->is_failing)
        LOG_EVENT(stored ? SEVERITY_INFO : SEVERITY_ERROR,
                  stored ? "commits_resumed" : "commit_failed");
    tally->is_failing = !stored;
    tally->is_in_doubt &= !stored;
    if (stored)
        uv_timer_stop(&store->probe_timer);
    else
        uv_timer_start(&store->probe_timer, on_probe_due, PROBE_MILLISECONDS, 0);
}

static void probe(void *context)
{
    struct store *store = context;
    store->probe_stored = store_file_commit_blank(&store->file);
}

static void on_probed(void *context, bool ran)
{
    struct store *store = context;
    note_health(store, ran && store->probe_stored);
}

/* Finds out whether the disk has recovered, without waiting for a player to try it. */
static void on_probe_due(uv_timer_t *timer)
{
    struct store *store = timer->data;
    if (!store->committing)
        worker_submit(store->writer, (struct job){ probe, on_probed, store });
}

static void count_commit(struct store *store, const struct batch *batch)
{
    struct store_tally *tally = &store->tally;
    tally->commits++;
    tally->failures += !batch->stored;
    tally->nanoseconds += batch->nanoseconds;
    tally->is_in_doubt |= batch->in_doubt;
    note_health(store, batch->stored);
}

struct store_tally store_tally(const struct store *store)
{
    return store->tally;
}

static void hand_over(struct store *store);

static void on_committed(void *context, bool ran)
{
    struct store *store = context;
    struct batch *batch = store->committing;
    store->committing = NULL;
    count_commit(store, batch);
    if (ran && batch->stored) {
        hand_over(store); /* first, so that the disk works while the loop sends */
        batch_settle(batch);
        return;
    }
    struct batch *behind = take_gathered(store);
    batch_settle(batch);
    batch_settle(behind);
}

static void hand_over(struct store *store)
{
    if (store->committing || !has_gathered(store))
        return;
    store->committing = take_gathered(store);
    worker_submit(store->writer, (struct job){ commit, on_committed, store });
}

static void on_before_sleep(uv_prepare_t *handle)
{
    hand_over(handle->data);
}

static bool read_last_ids(struct store *store, struct verdict *why)
{
    static const char *const queries[NUMBERED_COUNT] = {
        [NUMBERED_ACCOUNTS] = "SELECT max(id) FROM accounts",
        [NUMBERED_MATCHES] = "SELECT max(id) FROM matches",
    };
    for (size_t i = 0; i < NUMBERED_COUNT; i++)
        if (sql_get_integer(store_reader(store), SQL_PLAIN(queries[i]), &store->last_ids[i]) !=
            LOOKUP_FOUND)
            return reject(why, "its tables cannot be read");
    return true;
}

struct store *store_open(uv_loop_t *loop, const char *path, struct verdict *why)
{
    struct store *store = must_alloc(1, sizeof *store);
    if (!store_file_open(&store->file, path, why) || !read_last_ids(store, why)) {
        store_file_close(&store->file);
        free(store);
        return NULL;
    }
    store->gathering = batch_new(1);
    store->writer = worker_new(loop, 1);
    uv_prepare_init(loop, &store->before_sleep);
    uv_timer_init(loop, &store->probe_timer);
    store->before_sleep.data = store->probe_timer.data = store;
    uv_prepare_start(&store->before_sleep, on_before_sleep);
    return store;
}

struct store *store_open_reader(const char *path, struct verdict *why)
{
    struct store *store = must_alloc(1, sizeof *store);
    struct sql_connection *reader = &store->file.reader;
    if (store_file_visit(reader, path, SQLITE_OPEN_READONLY, why) &&
        (run_write(reader, SQL_PLAIN("BEGIN")) || reject(why, "it cannot be read")) &&
        store_file_is_current(reader, why))
        return store;
    store_close_reader(store);
    return NULL;
}

void store_close_reader(struct store *store)
{
    if (store)
        sql_close(&store->file.reader);
    free(store);
}

void store_flush(struct store *store)
{
    for (hand_over(store); store->committing; hand_over(store))
        worker_wait(store->writer);
}

static void on_closed(uv_handle_t *handle)
{
    free(handle->data);
}

static void close_probe_timer(uv_handle_t *handle)
{
    uv_close((uv_handle_t *)&((struct store *)handle->data)->probe_timer, on_closed);
}

void store_close(struct store *store)
{
    store_flush(store);
    worker_free(store->writer);
    batch_settle(store->gathering);
    store_file_close(&store->file);
    uv_timer_stop(&store->probe_timer);
    uv_close((uv_handle_t *)&store->before_sleep, close_probe_timer);
}

store_ticket store_current_ticket(const struct store *store)
{
    return store->gathering->ticket;
}

static struct batch *pending_batch(const struct store *store, store_ticket ticket)
{
    if (store->committing && store->committing->ticket == ticket)
        return store->committing;
    return store->gathering->ticket == ticket && has_gathered(store) ? store->gathering : NULL;
}

bool store_is_pending(const struct store *store, store_ticket ticket)
{
    return pending_batch(store, ticket) != NULL;
}

void store_when_settled(struct store *store, store_ticket ticket,
                        void (*settled)(void *context, bool stored), void *context)
{
    struct batch *batch = pending_batch(store, ticket);
    if (!batch) {
        settled(context, true);
        return;
    }
    struct waiter *waiter = must_alloc(1, sizeof *waiter);
    *waiter = (struct waiter){ .settled = settled, .context = context };
    STAILQ_INSERT_TAIL(&batch->waiters, waiter, link);
}

static void on_event_settled(void *context, bool stored)
{
    char **fields = context;
    if (stored)
        log_fields(SEVERITY_INFO, (const char *const *)fields);
    for (char **field = fields; *field; field++)
        free(*field);
    free(fields);
}

void store_log(struct store *store, const char *const *event_and_fields)
{
    size_t count = 0;
    while (event_and_fields[count])
        count++;
    char **copy = must_alloc(count + 1, sizeof *copy);
    while (count--)
        copy[count] = must_copy(event_and_fields[count]);
    store_when_settled(store, store_current_ticket(store), on_event_settled, copy);
}

struct sql_connection *store_reader(struct store *store)
{
    return &store->file.reader;
}

void store_write(struct store *store, struct sql sql)
{
    size_t size = sizeof(struct write) + sql.value_count * sizeof *sql.values;
    for (size_t i = 0; i < sql.value_count; i++)
        size += sql.values[i].text ? strlen(sql.values[i].text) + 1 : 0;
    struct write *write = must_alloc(1, size);
    write->sql = (struct sql){ sql.text, write->values, sql.value_count };
    char *texts = (char *)&write->values[sql.value_count];
    for (size_t i = 0; i < sql.value_count; i++) {
        write->values[i] = sql.values[i];
        if (sql.values[i].text) {
            write->values[i].text = texts;
            texts = stpcpy(texts, sql.values[i].text) + 1;
        }
    }
    STAILQ_INSERT_TAIL(&store->gathering->writes, write, link);
}

int64_t store_next_id(struct store *store, enum numbered_table table)
{
    return ++store->last_ids[table];
}

void store_note(struct store *store, const char *name, json_t *note)
{
    json_object_set_new(store->gathering->notes, name, note);
}

const json_t *store_find_note(const struct store *store, const char *name, store_ticket *ticket)
{
    const struct batch *batches[] = { store->gathering, store->committing };
    for (size_t i = 0; i < COUNT(batches); i++) {
        const json_t *note = batches[i] ? json_object_get(batches[i]->notes, name) : NULL;
        if (note) {
            *ticket = batches[i]->ticket;
            return note;
        }
    }
    return NULL;
}
