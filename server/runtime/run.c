#include "runtime/run.h"

#include "common/text.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { TROUBLE_SIZE = 64 };

struct run {
    struct run_request request;
    uv_process_t process;
    uv_timer_t deadline;
    bool overdue;
};

static void free_run(uv_handle_t *handle)
{
    free(handle->data);
}

static void close_deadline(uv_handle_t *handle)
{
    uv_close((uv_handle_t *)&((struct run *)handle->data)->deadline, free_run);
}

static void finish(struct run *run, const char *trouble)
{
    uv_timer_stop(&run->deadline);
    uv_close((uv_handle_t *)&run->process, close_deadline);
    if (run->request.done)
        run->request.done(run->request.context, trouble);
}

static void on_run_exit(uv_process_t *process, int64_t status, int signal_number)
{
    struct run *run = process->data;
    char trouble[TROUBLE_SIZE];
    if (run->overdue)
        text_format(trouble, sizeof trouble, "it took too long");
    else if (signal_number)
        text_format(trouble, sizeof trouble, "it was ended by signal %d", signal_number);
    else
        text_format(trouble, sizeof trouble, "it exited with %d", (int)status);
    finish(run, status || signal_number ? trouble : NULL);
}

/* It leads a process group, so that what a script has started ends with it. */
static void kill_group(const struct run *run)
{
    kill(-run->process.pid, SIGKILL);
}

static void on_overdue(uv_timer_t *timer)
{
    struct run *run = timer->data;
    run->overdue = true;
    kill_group(run);
}

/* A descriptor from which the text can be read; else a negative error. */
static int pipe_holding(const char *text)
{
    uv_file ends[2];
    int error = uv_pipe(ends, 0, UV_NONBLOCK_PIPE);
    if (error)
        return error;
    bool fits = write(ends[1], text, strlen(text)) == (ssize_t)strlen(text);
    close(ends[1]);
    if (!fits)
        close(ends[0]);
    return fits ? ends[0] : UV_E2BIG;
}

struct run *run_start(uv_loop_t *loop, struct run_request request)
{
    int input = pipe_holding(request.input);
    if (input < 0) {
        request.done(request.context, uv_strerror(input));
        return NULL;
    }
    struct run *run = must_alloc(1, sizeof *run);
    run->request = request;
    uv_timer_init(loop, &run->deadline);
    run->deadline.data = run->process.data = run;
    uv_stdio_container_t streams[] = { { UV_INHERIT_FD, .data.fd = input },
                                       { UV_IGNORE },
                                       { UV_INHERIT_FD, .data.fd = STDERR_FILENO } };
    uv_process_options_t options = { .exit_cb = on_run_exit,
                                     .file = request.program,
                                     .args = (char *[]){ (char *)request.program, NULL },
                                     .flags = UV_PROCESS_DETACHED,
                                     .stdio_count = COUNT(streams),
                                     .stdio = streams };
    int error = uv_spawn(loop, &run->process, &options);
    close(input);
    if (error) {
        finish(run, uv_strerror(error));
        return NULL;
    }
    uv_timer_start(&run->deadline, on_overdue, request.most_milliseconds, 0);
    return run;
}

void run_abandon(struct run *run)
{
    run->request.done = NULL;
    kill_group(run);
}
