#include "api/metrics.h"

#include "api/caller.h"
#include "api/envelope.h"
#include "common/text.h"

#include <string.h>

enum { METRICS_SIZE = 8192 };

bool api_is_healthy(const struct api *api)
{
    return !store_tally(api->store).is_failing;
}

static void describe(char *out, const char *name, const char *help)
{
    text_append(out, METRICS_SIZE, "# HELP %s %s\n# TYPE %s %s\n", name, help, name,
                strstr(name, "_total") ? "counter" : "gauge");
}

static void add(char *out, const char *name, double value, const char *help)
{
    describe(out, name, help);
    text_append(out, METRICS_SIZE, "%s %.15g\n", name, value);
}

static void add_requests(char *out, const struct api *api)
{
    static const char name[] = "sandtable_requests_total";
    describe(out, name, "Requests answered, by outcome.");
    for (enum reason reason = 0; reason <= REASON_COUNT; reason++) {
        bool failed = reason < REASON_COUNT;
        text_append(out, METRICS_SIZE, "%s{outcome=\"%s\"} %llu\n", name,
                    failed ? reason_name(reason) : "ok",
                    (unsigned long long)(failed ? api->failures[reason] : api->successes));
    }
}

static double seconds_of(uv_timeval_t time)
{
    return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

static void add_process(char *out, const struct api *api)
{
    size_t resident = 0;
    uv_rusage_t usage = { 0 };
    uv_resident_set_memory(&resident);
    uv_getrusage(&usage);
    add(out, "process_resident_memory_bytes", (double)resident, "Memory in use.");
    add(out, "process_cpu_seconds_total", seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime),
        "Processor time used.");
    add(out, "process_start_time_seconds", (double)api->hall->opened / 1e3,
        "When the server started.");
}

char *api_metrics(const struct api *api, struct traffic traffic)
{
    char *out = must_alloc(METRICS_SIZE, 1);
    struct store_tally tally = store_tally(api->store);
    add(out, "sandtable_connections", (double)traffic.connections, "Open WebSockets.");
    add(out, "sandtable_connections_refused_total", (double)traffic.refused,
        "Connections turned away at a limit.");
    add(out, "sandtable_connections_dropped_total", (double)traffic.dropped,
        "Connections closed for flooding or for not reading.");
    add(out, "sandtable_matches_in_memory", (double)api->hall->match_count, "Matches in use.");
    add_requests(out, api);
    add(out, "sandtable_steps_total", (double)api->hall->steps_stored, "Steps stored.");
    add(out, "sandtable_commits_total", (double)tally.commits, "Commits tried.");
    add(out, "sandtable_commit_failures_total", (double)tally.failures, "Commits that failed.");
    add(out, "sandtable_commit_seconds_total", (double)tally.nanoseconds / 1e9,
        "Time spent on commits.");
    add(out, "sandtable_healthy", !tally.is_failing, "1, unless the last commit failed.");
    add_process(out, api);
    return out;
}
