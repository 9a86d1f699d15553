#include "bot/scheduler.h"

#include "runtime/worker.h"

#include <sodium.h>
#include <stdlib.h>
#include <unistd.h>

enum { MOST_THREADS = 4 };

struct scheduler {
    struct worker *worker;
    bool stopping;
};

struct thought {
    const struct scheduler *scheduler;
    struct thought_request request;
    void *known;
    char order[ORDER_SIZE];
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

static void think(void *context)
{
    struct thought *thought = context;
    const struct authority *authority = &thought->request.authority;
    struct scene known = { authority->setting, thought->known, authority->side, authority };
    struct rng rng;
    randombytes_buf(&rng, sizeof rng);
    player_choose(thought->request.level, &known, &rng, thought->order);
}

static void deliver(void *context, bool ran)
{
    struct thought *thought = context;
    bool wanted = ran && !thought->scheduler->stopping;
    thought->request.answer(thought->request.context, wanted ? thought->order : NULL);
    free(thought->known);
    free(thought);
}

void scheduler_think(struct scheduler *scheduler, struct thought_request request)
{
    struct thought *thought = must_alloc(1, sizeof *thought);
    thought->scheduler = scheduler;
    thought->request = request;
    thought->known = table_known(request.table, audience_of(request.authority.side));
    worker_submit(scheduler->worker, (struct job){ think, deliver, thought });
}
