/* worker.h: threads that do slow jobs for the event loop, first come first served. Commits,
 * passwords and computer players each have a worker of their own, rather than libuv's shared pool,
 * so that none can hold up another. */
#pragma once

#include <stdbool.h>
#include <uv.h>

struct worker;

struct job {
    void (*run)(void *context);              /* on one of the worker's threads */
    void (*finish)(void *context, bool ran); /* then on the loop */
    void *context;
};

struct worker *worker_new(uv_loop_t *loop, size_t thread_count);
void worker_submit(struct worker *worker, struct job job);

/* Blocks until every job submitted has run and finished. */
void worker_wait(struct worker *worker);

/* Waits for the jobs that are running; the rest finish without having run, and must submit no
 * more. The loop has to turn once more to release the memory. */
void worker_free(struct worker *worker);
