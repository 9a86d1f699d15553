#include "client-cli/commands/hook.h"

#include "client-cli/fields.h"
#include "client-cli/pump.h"
#include "client-cli/terminal/screen.h"
#include "common/text.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const struct {
    const char *field;
    const char *name;
} variables[] = {
    { "match", "SANDTABLE_MATCH" },       { "game", "SANDTABLE_GAME" },
    { "scenario", "SANDTABLE_SCENARIO" }, { "side", "SANDTABLE_SIDE" },
    { "player", "SANDTABLE_PLAYER" },     { "server", "SANDTABLE_SERVER" },
    { "text", "SANDTABLE_TEXT" },         { "seconds_left", "SANDTABLE_SECONDS_LEFT" },
};

struct child {
    uv_process_t process;
    int64_t status;
    int signal;
    bool is_gone;
};

static void on_child_closed(uv_handle_t *handle)
{
    struct child *child = handle->data;
    child->is_gone = true;
    pump_wake();
}

static void on_child_exit(uv_process_t *process, int64_t status, int signal)
{
    struct child *child = process->data;
    child->status = status;
    child->signal = signal;
    uv_close((uv_handle_t *)process, on_child_closed);
}

static void set_variables(const json_t *notice)
{
    for (size_t i = 0; i < COUNT(variables); i++) {
        char text[SCALAR_TEXT_SIZE];
        char safe[SCALAR_TEXT_SIZE];
        text_copy_safe(safe, sizeof safe,
                       scalar_text(json_object_get(notice, variables[i].field), text));
        setenv(variables[i].name, safe, 1);
    }
}

/* The loop keeps turning meanwhile, so the connection lasts. */
static bool run_shell(const char *command, int input, int output)
{
    char *arguments[] = { "sh", "-c", (char *)command, NULL };
    uv_stdio_container_t streams[] = { { UV_INHERIT_FD, { .fd = input } },
                                       { UV_INHERIT_FD, { .fd = output } },
                                       { UV_INHERIT_FD, { .fd = STDERR_FILENO } } };
    const uv_process_options_t options = { .exit_cb = on_child_exit,
                                           .file = "/bin/sh",
                                           .args = arguments,
                                           .stdio_count = COUNT(streams),
                                           .stdio = streams };
    struct child child = { .process.data = &child };
    int error = uv_spawn(pump_loop(), &child.process, &options);
    if (error)
        uv_close((uv_handle_t *)&child.process, on_child_closed);
    for (bool stopped = false; !child.is_gone;) {
        if (pump_interrupted() && !stopped && uv_is_active((uv_handle_t *)&child.process))
            stopped = uv_process_kill(&child.process, SIGTERM) == 0;
        pump_turn(PUMP_FOREVER);
    }
    if (error)
        screen_error("Cannot run %s: %s.", options.file, uv_strerror(error));
    else if (child.signal)
        screen_error("The command was ended by signal %d.", child.signal);
    else if (child.status)
        screen_error("The command exited with %lld.", (long long)child.status);
    return !error && !child.signal && !child.status;
}

bool hook_run(const char *command, const json_t *notice, bool aside)
{
    FILE *input = tmpfile(); /* unlike a pipe, it need not be read */
    bool is_ready = input && json_dumpf(notice, input, JSON_COMPACT | JSON_ENSURE_ASCII) == 0 &&
                    fputc('\n', input) != EOF && fflush(input) == 0 &&
                    lseek(fileno(input), 0, SEEK_SET) == 0;
    if (!is_ready)
        screen_error("Cannot write the command's input to a temporary file: %s.", strerror(errno));
    set_variables(notice);
    bool succeeded =
        is_ready && run_shell(command, fileno(input), aside ? STDERR_FILENO : STDOUT_FILENO);
    if (input)
        fclose(input);
    return succeeded;
}
