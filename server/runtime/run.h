/* run.h: runs another program beside the event loop, with no shell and no arguments. */
#pragma once

#include <stdbool.h>
#include <uv.h>

struct run;

struct run_request {
    const char *program;
    const char *input; /* for its standard input: less than a pipe holds */
    uint64_t most_milliseconds;
    /* `trouble` is NULL if it exited with 0, and else says what happened. */
    void (*done)(void *context, const char *trouble);
    void *context;
};

/* If it cannot be started, calls `done` at once and returns NULL. Otherwise the result is good
 * until `done` is called. Its standard error is ours. */
struct run *run_start(uv_loop_t *loop, struct run_request request);

/* Kills it, and `done` is not called. The loop has to run on until it has gone. */
void run_abandon(struct run *run);
