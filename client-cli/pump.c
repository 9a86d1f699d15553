#include "client-cli/pump.h"

#include "common/base.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

static const int caught_signals[] = { SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGWINCH, SIGCONT };

static struct {
    uv_loop_t loop;
    uv_timer_t alarm;
    uv_signal_t signals[COUNT(caught_signals)];
    uv_signal_t suspension;
    void (*on_suspend)(void);
    uv_poll_t input;
    bool input_is_polled; /* false for a file, which is always ready */
    bool input_ready;
    bool interrupted;
    bool terminal_changed;
} pump;

static void on_signal(uv_signal_t *handle, int number)
{
    (void)handle;
    if (number == SIGWINCH || number == SIGCONT)
        pump.terminal_changed = true;
    else
        pump.interrupted = true;
}

static void on_alarm(uv_timer_t *handle)
{
    (void)handle;
    pump_wake();
}

static void on_input(uv_poll_t *handle, int status, int events)
{
    (void)handle, (void)status, (void)events; /* the read that follows meets any error */
    pump.input_ready = true;
}

static bool is_ignored(int number)
{
    struct sigaction action;
    return sigaction(number, NULL, &action) == 0 && action.sa_handler == SIG_IGN;
}

void pump_open(void)
{
    uv_loop_init(&pump.loop);
    uv_timer_init(&pump.loop, &pump.alarm);
    for (size_t i = 0; i < COUNT(caught_signals); i++) {
        uv_signal_init(&pump.loop, &pump.signals[i]);
        if (!is_ignored(caught_signals[i])) /* as under nohup */
            uv_signal_start(&pump.signals[i], on_signal, caught_signals[i]);
        uv_unref((uv_handle_t *)&pump.signals[i]);
    }
    uv_signal_init(&pump.loop, &pump.suspension);
    uv_unref((uv_handle_t *)&pump.suspension);
    /* libuv makes the descriptor non-blocking, which standard output and the shell would share. */
    int flags = fcntl(STDIN_FILENO, F_GETFL);
    pump.input_is_polled = uv_poll_init(&pump.loop, &pump.input, STDIN_FILENO) == 0;
    fcntl(STDIN_FILENO, F_SETFL, flags);
}

void pump_close(void)
{
    uv_close((uv_handle_t *)&pump.alarm, NULL);
    for (size_t i = 0; i < COUNT(caught_signals); i++)
        uv_close((uv_handle_t *)&pump.signals[i], NULL);
    uv_close((uv_handle_t *)&pump.suspension, NULL);
    if (pump.input_is_polled)
        uv_close((uv_handle_t *)&pump.input, NULL);
    while (uv_run(&pump.loop, UV_RUN_DEFAULT))
        continue;
    uv_loop_close(&pump.loop);
}

uv_loop_t *pump_loop(void)
{
    return &pump.loop;
}

uint64_t pump_now(void)
{
    uv_update_time(&pump.loop);
    return uv_now(&pump.loop);
}

void pump_turn(uint64_t deadline)
{
    uint64_t now = pump_now();
    uv_timer_start(&pump.alarm, on_alarm, deadline > now ? deadline - now : 0, 0);
    uv_run(&pump.loop, UV_RUN_ONCE);
    uv_timer_stop(&pump.alarm);
}

bool pump_turn_for_input(uint64_t deadline)
{
    if (!pump.input_is_polled) {
        pump_turn(0);
        return true;
    }
    pump.input_ready = false;
    uv_poll_start(&pump.input, UV_READABLE, on_input);
    pump_turn(deadline);
    uv_poll_stop(&pump.input);
    return pump.input_ready;
}

void pump_wake(void)
{
    uv_stop(&pump.loop);
}

void pump_sleep_until(uint64_t deadline)
{
    while (!pump.interrupted && pump_now() < deadline)
        pump_turn(deadline);
}

bool pump_interrupted(void)
{
    return pump.interrupted;
}

static void on_suspension(uv_signal_t *handle, int number)
{
    (void)handle, (void)number;
    pump.on_suspend();
}

void pump_on_suspend(void (*callback)(void))
{
    pump.on_suspend = callback;
    if (!callback)
        uv_signal_stop(&pump.suspension);
    else if (!is_ignored(SIGTSTP))
        uv_signal_start(&pump.suspension, on_suspension, SIGTSTP);
}

void pump_suspend(void)
{
    uv_signal_stop(&pump.suspension);
    raise(SIGTSTP);
    pump_on_suspend(pump.on_suspend);
    pump.terminal_changed = true;
}

bool pump_take_terminal_change(void)
{
    bool changed = pump.terminal_changed;
    pump.terminal_changed = false;
    return changed;
}
