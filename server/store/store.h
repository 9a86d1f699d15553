/* store.h: the database, and the rule that nothing leaves the server before it is on disk.
 *
 * Writes gather into a batch, which a thread commits as one transaction while the next gathers.
 * Whatever one callback of the loop writes is in one batch. A ticket names a batch, and anything
 * that depends on a write waits for its ticket with store_when_settled.
 *
 * Reads run on the loop, never wait for the disk to sync, and see only what has been committed,
 * unless they say otherwise. */
#pragma once

#include "engine/verdict.h"

#include <stdint.h>
#include <uv.h>

struct store;

/* Later batches have higher tickets. 0 is never pending. */
typedef uint64_t store_ticket;

enum lookup { LOOKUP_FOUND, LOOKUP_MISSING, LOOKUP_FAILED };

/* Creates the file and its folders, or brings it up to date. NULL, with the file untouched, if it
 * is not a Sandtable database, is from a newer version, or is in use by another server. */
struct store *store_open(uv_loop_t *loop, const char *path, struct verdict *why);

/* These three are for a process that has not opened the store. */
bool store_exists(const char *path, struct verdict *why);
bool store_is_in_use(const char *path);

/* A store that only reads, and sees the database as it is now, whatever a server then writes. */
struct store *store_open_reader(const char *path, struct verdict *why);
void store_close_reader(struct store *store); /* NULL is allowed */

struct store_tally {
    uint64_t commits, failures, nanoseconds;
    bool is_failing; /* the last commit did; the store tries again by itself until one succeeds */
    /* A commit that failed may be on the disk all the same. The next to succeed wipes it out, but
     * a server that starts before then may find it. */
    bool is_in_doubt;
};

struct store_tally store_tally(const struct store *store);

/* Blocks until every write so far is settled. */
void store_flush(struct store *store);

/* Flushes first. The loop has to turn once more to release the memory. */
void store_close(struct store *store);

/* The ticket of a write made now. */
store_ticket store_current_ticket(const struct store *store);

bool store_is_pending(const struct store *store, store_ticket ticket);

/* As LOG_EVENT, once the write being made is stored. No value may be NULL. */
#define LOG_WHEN_STORED(store, ...) store_log((store), (const char *const[]){ __VA_ARGS__, NULL })
void store_log(struct store *store, const char *const *event_and_fields);

/* `settled` is called when the ticket's batch is on disk or lost, after those who asked earlier;
 * at once if the ticket is not pending. A batch that fails takes the one gathering behind it too.
 * `settled` must not write: others may not have heard of the failure yet. */
void store_when_settled(struct store *store, store_ticket ticket,
                        void (*settled)(void *context, bool stored), void *context);
