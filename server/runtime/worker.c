#include "runtime/worker.h"

#include "common/base.h"
#include "runtime/log.h"

#include <stdlib.h>
#include <sys/queue.h>

struct task {
    STAILQ_ENTRY(task) link;
    struct job job;
};

STAILQ_HEAD(tasks, task);

struct worker {
    uv_async_t wake_loop;
    uv_thread_t *threads;
    size_t thread_count;

    uv_mutex_t lock; /* guards what follows */
    uv_cond_t has_work, has_result;
    struct tasks waiting, done;
    size_t running;
    bool stopping;
};

static void work(void *context)
{
    struct worker *worker = context;
    uv_mutex_lock(&worker->lock);
    while (!worker->stopping) {
        struct task *task = STAILQ_FIRST(&worker->waiting);
        if (!task) {
            uv_cond_wait(&worker->has_work, &worker->lock);
            continue;
        }
        STAILQ_REMOVE_HEAD(&worker->waiting, link);
        worker->running++;
        uv_mutex_unlock(&worker->lock);
        task->job.run(task->job.context);
        uv_mutex_lock(&worker->lock);
        worker->running--;
        STAILQ_INSERT_TAIL(&worker->done, task, link);
        uv_cond_signal(&worker->has_result);
        uv_async_send(&worker->wake_loop);
    }
    uv_mutex_unlock(&worker->lock);
}

static void finish_all(struct worker *worker, struct tasks *tasks, bool ran)
{
    uv_mutex_lock(&worker->lock);
    struct task *task = STAILQ_FIRST(tasks);
    STAILQ_INIT(tasks);
    uv_mutex_unlock(&worker->lock);
    while (task) {
        struct task *next = STAILQ_NEXT(task, link);
        task->job.finish(task->job.context, ran);
        free(task);
        task = next;
    }
}

static void on_results(uv_async_t *handle)
{
    struct worker *worker = handle->data;
    finish_all(worker, &worker->done, true);
}

static void must_start(int error)
{
    if (error) {
        LOG_EVENT(SEVERITY_ERROR, "no_thread", "why", uv_strerror(error));
        abort();
    }
}

struct worker *worker_new(uv_loop_t *loop, size_t thread_count)
{
    struct worker *worker = must_alloc(1, sizeof *worker);
    STAILQ_INIT(&worker->waiting);
    STAILQ_INIT(&worker->done);
    must_start(uv_mutex_init(&worker->lock));
    must_start(uv_cond_init(&worker->has_work));
    must_start(uv_cond_init(&worker->has_result));
    must_start(uv_async_init(loop, &worker->wake_loop, on_results));
    worker->wake_loop.data = worker;
    worker->threads = must_alloc(thread_count, sizeof *worker->threads);
    worker->thread_count = thread_count;
    for (size_t i = 0; i < thread_count; i++)
        must_start(uv_thread_create(&worker->threads[i], work, worker));
    return worker;
}

void worker_submit(struct worker *worker, struct job job)
{
    struct task *task = must_alloc(1, sizeof *task);
    task->job = job;
    uv_mutex_lock(&worker->lock);
    STAILQ_INSERT_TAIL(&worker->waiting, task, link);
    uv_mutex_unlock(&worker->lock);
    uv_cond_signal(&worker->has_work);
}

void worker_wait(struct worker *worker)
{
    uv_mutex_lock(&worker->lock);
    while (worker->running || !STAILQ_EMPTY(&worker->waiting))
        uv_cond_wait(&worker->has_result, &worker->lock);
    uv_mutex_unlock(&worker->lock);
    finish_all(worker, &worker->done, true);
}

static void on_closed(uv_handle_t *handle)
{
    free(handle->data);
}

void worker_free(struct worker *worker)
{
    uv_mutex_lock(&worker->lock);
    worker->stopping = true;
    uv_mutex_unlock(&worker->lock);
    uv_cond_broadcast(&worker->has_work);
    for (size_t i = 0; i < worker->thread_count; i++)
        uv_thread_join(&worker->threads[i]);
    finish_all(worker, &worker->done, true);
    finish_all(worker, &worker->waiting, false);
    free(worker->threads);
    uv_cond_destroy(&worker->has_work);
    uv_cond_destroy(&worker->has_result);
    uv_mutex_destroy(&worker->lock);
    uv_close((uv_handle_t *)&worker->wake_loop, on_closed);
}
