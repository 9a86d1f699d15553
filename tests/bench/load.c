/* load.c: the load generator. It reads a plan on standard input, plays it against a server on
 * loopback, and prints one line of JSON. run.js writes the plans:
 *
 *   { "port", "pid" (the server's), "seconds" (at most), "warm_up" (requests),
 *     "rate"? (requests a second in all; else each match goes as fast as it can), "keys"?,
 *     "scripts": [[{ "seat", "method", "params" (members of JSON, as text) }]],
 *     "matches": [{ "match", "script", "tokens", "spectators" }] }
 *
 * A match has one request in flight. An order is done when its reply has come and every watcher
 * has a diff; a refusal ends the run. So does the end of any match's script. */
#include "common/text.h"
#include "tests/bench/socket.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/resource.h>
#include <time.h>

enum { SEATS = 2, EVENTS_AT_ONCE = 256, PATIENCE_MILLISECONDS = 10000, KEY_SIZE = 64 };

struct match {
    const char *code;
    const json_t *script;
    size_t next; /* in the script */
    struct watcher *watchers;
    size_t watcher_count;
    size_t awaited; /* messages */
    double began;
};

struct watcher {
    struct socket socket;
    struct match *match;
};

struct reading {
    double time, server_time, own_time;
};

static struct {
    struct match *matches;
    size_t match_count;
    double rate;
    bool keys, ended;
    clockid_t server_clock;
    size_t warm_up, done;
    struct reading start;
    double *latencies;
    size_t diffs, diff_bytes, largest_diff;
} run;

static double seconds_on(clockid_t clock)
{
    struct timespec time;
    if (clock_gettime(clock, &time) != 0)
        give_up("the server has gone");
    return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static struct reading read_clocks(void)
{
    return (struct reading){ seconds_on(CLOCK_MONOTONIC), seconds_on(run.server_clock),
                             seconds_on(CLOCK_PROCESS_CPUTIME_ID) };
}

static const char *text_in(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

static double number_in(const json_t *object, const char *key)
{
    return json_number_value(json_object_get(object, key));
}

static bool begins(const char *text, size_t size, const char *start)
{
    return size >= strlen(start) && memcmp(text, start, strlen(start)) == 0;
}

static bool is_reply(const char *text, size_t size)
{
    if (begins(text, size, "{\"jsonrpc\":\"2.0\",\"id\":1,\"error\""))
        give_up("refused: %.*s", (int)size, text);
    return begins(text, size, "{\"jsonrpc\":\"2.0\",\"id\":1,");
}

static void note_reply(void *replied, const char *text, size_t size)
{
    *(bool *)replied |= is_reply(text, size);
}

#define REQUEST "{\"jsonrpc\":\"2.0\",\"id\":1,\"method\":\"%s\",\"params\":{"

static void call(struct socket *socket, const char *method, const char *name, const char *value)
{
    socket_send(socket, REQUEST "\"%s\":\"%s\"}}", method, name, value);
    for (bool replied = false; !replied;)
        socket_receive(socket, note_reply, &replied);
}

static void open_match(struct match *match, const json_t *plan, const json_t *entry, int poller)
{
    size_t count = SEATS + (size_t)number_in(entry, "spectators");
    *match = (struct match){
        text_in(entry, "match"),
        json_array_get(json_object_get(plan, "scripts"), (size_t)number_in(entry, "script")),
        .watchers = must_alloc(count, sizeof *match->watchers),
        .watcher_count = count,
    };
    for (size_t i = 0; i < count; i++) {
        struct watcher *watcher = &match->watchers[i];
        watcher->match = match;
        socket_open(&watcher->socket, (int)number_in(plan, "port"));
        if (i < SEATS)
            call(&watcher->socket, "login", "token",
                 json_string_value(json_array_get(json_object_get(entry, "tokens"), i)));
        call(&watcher->socket, "watch", "match", match->code);
        epoll_ctl(poller, EPOLL_CTL_ADD, watcher->socket.descriptor,
                  &(struct epoll_event){ EPOLLIN, { .ptr = watcher } });
    }
}

/* At a set rate, time counts from when the request was due, so that a stall hides nothing. */
static void send_next(struct match *match, double due)
{
    const json_t *step = json_array_get(match->script, match->next++);
    run.ended |= !step;
    if (run.ended)
        return;
    const char *method = text_in(step, "method");
    char key[KEY_SIZE] = "";
    if (run.keys)
        text_format(key, sizeof key, ",\"key\":\"%s-%zu\"", match->code, match->next);
    match->awaited = 1 + (strcmp(method, "order") == 0 ? match->watcher_count : 0);
    match->began = due;
    socket_send(&match->watchers[(size_t)number_in(step, "seat")].socket,
                REQUEST "\"match\":\"%s\",%s%s}}", method, match->code, text_in(step, "params"),
                key);
}

static void on_message(void *context, const char *text, size_t size)
{
    struct match *match = ((struct watcher *)context)->match;
    bool is_diff = begins(text, size, "{\"jsonrpc\":\"2.0\",\"method\":\"diff\"");
    if (run.ended || (!is_diff && !is_reply(text, size)))
        return;
    if (!match->awaited)
        give_up("match %s got a message too many: %.*s", match->code, (int)size, text);
    if (is_diff) {
        run.diffs++;
        run.diff_bytes += size;
        run.largest_diff = size > run.largest_diff ? size : run.largest_diff;
    }
    if (--match->awaited)
        return;
    double now = seconds_on(CLOCK_MONOTONIC);
    run.latencies[run.done++] = now - match->began;
    if (run.done == run.warm_up)
        run.start = read_clocks();
    if (!run.rate)
        send_next(match, now);
}

/* The matches take turns. Returns the milliseconds to wait. */
static int send_those_due(double origin, size_t *sent)
{
    for (; !run.ended && run.match_count; ++*sent) {
        struct match *match = &run.matches[*sent % run.match_count];
        double due = origin + (double)*sent / run.rate;
        if (match->awaited)
            return PATIENCE_MILLISECONDS;
        if (due > seconds_on(CLOCK_MONOTONIC))
            return 0;
        send_next(match, due);
    }
    return 0;
}

static void play(int poller, double seconds)
{
    double origin = seconds_on(CLOCK_MONOTONIC);
    size_t sent = 0;
    for (size_t i = 0; !run.rate && i < run.match_count; i++)
        send_next(&run.matches[i], origin);
    while (!run.ended && seconds_on(CLOCK_MONOTONIC) < origin + seconds) {
        struct epoll_event events[EVENTS_AT_ONCE];
        int wait = run.rate ? send_those_due(origin, &sent) : PATIENCE_MILLISECONDS;
        int count = epoll_wait(poller, events, EVENTS_AT_ONCE, wait);
        if (wait && count <= 0)
            give_up("the server has fallen silent");
        for (int i = 0; i < count; i++) {
            struct watcher *watcher = events[i].data.ptr;
            socket_receive(&watcher->socket, on_message, watcher);
        }
    }
}

static int by_size(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double resident_mebibytes(int pid)
{
    char line[256];
    text_format(line, sizeof line, "/proc/%d/status", pid);
    FILE *status = fopen(line, "r");
    double kibibytes = 0;
    while (status && fgets(line, sizeof line, status))
        if (begins(line, strlen(line), "VmRSS:"))
            kibibytes = strtod(line + strlen("VmRSS:"), NULL);
    if (status)
        fclose(status);
    return kibibytes / 1024;
}

static void report(int pid)
{
    struct reading end = read_clocks();
    if (run.done <= run.warm_up)
        give_up("the run ended while warming up");
    size_t count = run.done - run.warm_up;
    double *latencies = run.latencies + run.warm_up;
    qsort(latencies, count, sizeof *latencies, by_size);
    printf("{\"requests\":%zu,\"per_second\":%.1f,\"cpu_us\":%.2f,\"load_cpu_us\":%.2f,"
           "\"p50_ms\":%.3f,\"p99_ms\":%.3f,\"diff_bytes\":%zu,\"largest_diff\":%zu,"
           "\"rss_mib\":%.1f}\n",
           count, (double)count / (end.time - run.start.time),
           (end.server_time - run.start.server_time) * 1e6 / (double)count,
           (end.own_time - run.start.own_time) * 1e6 / (double)count, latencies[count / 2] * 1e3,
           latencies[count * 99 / 100] * 1e3, run.diffs ? run.diff_bytes / run.diffs : 0,
           run.largest_diff, resident_mebibytes(pid));
}

int main(void)
{
    struct rlimit files;
    getrlimit(RLIMIT_NOFILE, &files);
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){ files.rlim_max, files.rlim_max });
    const json_t *plan = json_loadf(stdin, 0, NULL);
    const json_t *matches = json_object_get(plan, "matches");
    int pid = (int)number_in(plan, "pid");
    run.match_count = json_array_size(matches);
    run.warm_up = (size_t)number_in(plan, "warm_up");
    if (!run.match_count || !run.warm_up || clock_getcpuclockid(pid, &run.server_clock) != 0)
        give_up("standard input must be a plan: see the top of load.c");
    run.rate = number_in(plan, "rate");
    run.keys = json_is_true(json_object_get(plan, "keys"));
    run.matches = must_alloc(run.match_count, sizeof *run.matches);
    int poller = epoll_create1(0);
    size_t requests = 0;
    for (size_t i = 0; i < run.match_count; i++) {
        open_match(&run.matches[i], plan, json_array_get(matches, i), poller);
        requests += json_array_size(run.matches[i].script);
    }
    run.latencies = must_alloc(requests, sizeof *run.latencies);
    fputs("playing\n", stderr);
    play(poller, number_in(plan, "seconds"));
    report(pid);
    return EXIT_SUCCESS;
}
