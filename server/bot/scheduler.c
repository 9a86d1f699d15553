#include "bot/scheduler.h"

#include "runtime/worker.h"

#include <sodium.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

enum { MOST_THREADS = 4, NICENESS = 5 };
enum { SLICE_NS = 3000000, PERCENT_TO_A_REPORT = 10 };

struct scheduler {
    struct worker *worker;
    bool stopping;
};

struct thought {
    struct scheduler *scheduler;
    struct thought_request request;
    int reported; /* percent */
    atomic_bool cancelled;

    /* These are a thread's while it has a slice. */
    void *known;
    struct rng rng;
    struct deliberation *deliberation;
    struct advice advice;
    bool done;
};

/* One processor is left to the loop. */
static size_t thread_count(void)
{
    long spare = sysconf(_SC_NPROCESSORS_ONLN) - 1;
    if (spare < 1)
        return 1;
    return spare < MOST_THREADS ? (size_t)spare : MOST_THREADS;
}

struct scheduler *scheduler_new(uv_loop_t *loop)
{
    struct scheduler *scheduler = must_alloc(1, sizeof *scheduler);
    scheduler->worker = worker_new(loop, thread_count());
    return scheduler;
}

void scheduler_free(struct scheduler *scheduler)
{
    scheduler->stopping = true;
    worker_free(scheduler->worker);
    free(scheduler);
}

/* Only on Linux is niceness a thread's own: elsewhere this would slow the loop as well. */
static void give_way_to_loop(void)
{
#ifdef __linux__
    static _Thread_local bool lowered;
    if (!lowered)
        lowered = nice(NICENESS) != -1;
#endif
}

static void think(void *context)
{
    struct thought *thought = context;
    uint64_t until = uv_hrtime() + SLICE_NS;
    give_way_to_loop();
    while (!thought->done && !thought->cancelled) {
        thought->done = deliberation_step(thought->deliberation, &thought->advice);
        if (uv_hrtime() >= until)
            break;
    }
}

static void conclude(struct thought *thought, const struct advice *advice)
{
    deliberation_free(thought->deliberation);
    thought->request.conclude(thought->request.context, advice);
    free(thought->known);
    free(thought);
}

static void report_progress(struct thought *thought)
{
    int percent = deliberation_percent(thought->deliberation);
    if (!thought->request.progress || percent < thought->reported + PERCENT_TO_A_REPORT)
        return;
    thought->reported = percent;
    thought->request.progress(thought->request.context, percent);
}

static void after_slice(void *context, bool ran)
{
    struct thought *thought = context;
    if (!ran || thought->cancelled || thought->scheduler->stopping) {
        conclude(thought, NULL);
    } else if (thought->done) {
        conclude(thought, &thought->advice);
    } else {
        report_progress(thought);
        worker_submit(thought->scheduler->worker, (struct job){ think, after_slice, thought });
    }
}

struct thought *scheduler_think(struct scheduler *scheduler, struct thought_request request)
{
    struct thought *thought = must_alloc(1, sizeof *thought);
    struct authority *authority = &thought->request.authority;
    thought->scheduler = scheduler;
    thought->request = request;
    thought->known = table_known(request.table, audience_of(authority->side));
    authority->company = NULL;
    authority->standing = NULL;
    if (request.is_hint)
        ((struct header *)thought->known)->draw_offered_by = NO_SIDE;
    randombytes_buf(&thought->rng, sizeof thought->rng);
    const struct scene known = { authority->setting, thought->known, authority->side, authority };
    thought->deliberation = deliberation_begin(request.is_hint ? LEVEL_GENERAL : request.level,
                                               &known, &request.intent, &thought->rng);
    worker_submit(scheduler->worker, (struct job){ think, after_slice, thought });
    return thought;
}

void scheduler_cancel(struct thought *thought)
{
    thought->cancelled = true;
}
