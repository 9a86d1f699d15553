#include "bot/scheduler.h"

#include "tests/unit/support/bench.h"
#include "tests/unit/support/test.h"

enum { MORE_THAN_THE_THREADS = 5 };

struct listener {
    int conclusions;
    bool advised;
    struct advice advice;
};

struct office {
    uv_loop_t loop;
    struct scheduler *scheduler;
    struct sandbox bench;
};

static void listen_to(void *context, const struct advice *advice)
{
    struct listener *listener = context;
    listener->conclusions++;
    listener->advised = advice;
    if (advice)
        listener->advice = *advice;
}

/* With both whole armies on the map, so that a search is long. */
static void open_office(struct office *office)
{
    ck_assert_int_eq(uv_loop_init(&office->loop), 0);
    office->scheduler = scheduler_new(&office->loop);
    office->bench = bench_open("{'phase':'movement'}");
}

static void close_office(struct office *office)
{
    scheduler_free(office->scheduler);
    uv_run(&office->loop, UV_RUN_DEFAULT);
    ck_assert_int_eq(uv_loop_close(&office->loop), 0);
    sandbox_close(&office->bench);
}

static struct thought *ask(struct office *office, enum level level, struct listener *listener)
{
    struct thought_request request = { level, .table = office->bench.table, .conclude = listen_to,
                                       .context = listener };
    table_authority(office->bench.table, (struct sender){ FIRST }, &request.authority);
    return scheduler_think(office->scheduler, request);
}

static void wait_for(struct office *office, const struct listener *listener)
{
    while (!listener->conclusions)
        uv_run(&office->loop, UV_RUN_ONCE);
}

TEST(a_short_thought_overtakes_long_ones_and_a_shutdown_ends_them)
{
    struct office office;
    struct listener generals = { 0 };
    struct listener staff = { 0 };
    open_office(&office);
    for (int i = 0; i < MORE_THAN_THE_THREADS; i++)
        ask(&office, LEVEL_GENERAL, &generals);
    ask(&office, LEVEL_STAFF, &staff);
    wait_for(&office, &staff);
    ck_assert_int_eq(generals.conclusions, 0);
    ck_assert_str_ne(staff.advice.reason, "");
    bench_order(&office.bench, FIRST, staff.advice.order);

    close_office(&office);
    ck_assert_int_eq(generals.conclusions, MORE_THAN_THE_THREADS);
    ck_assert(!generals.advised);
}

TEST(a_cancelled_thought_concludes_once_with_nothing)
{
    struct office office;
    struct listener listener = { 0 };
    open_office(&office);
    scheduler_cancel(ask(&office, LEVEL_GENERAL, &listener));
    ck_assert_int_eq(listener.conclusions, 0);
    wait_for(&office, &listener);
    close_office(&office);
    ck_assert_int_eq(listener.conclusions, 1);
    ck_assert(!listener.advised);
}
