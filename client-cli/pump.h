/* pump.h: the client's one event loop. The client is written as straight-line code: whoever must
 * wait turns the loop until what he wants is there. Callbacks only note what happened, so nothing
 * is ever re-entered. Signals that would end the process end every wait instead, which lets the
 * terminal be put back on the way out. */
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <uv.h>

#define PUMP_FOREVER UINT64_MAX

void pump_open(void);
void pump_close(void);
uv_loop_t *pump_loop(void);

/* Milliseconds from an arbitrary start. Deadlines are on this clock. */
uint64_t pump_now(void);

/* Returns when anything has happened, or at the deadline. */
void pump_turn(uint64_t deadline);

/* The same, with standard input watched too. True if it can now be read without blocking. */
bool pump_turn_for_input(uint64_t deadline);

/* For callbacks: makes the present turn return. */
void pump_wake(void);

void pump_sleep_until(uint64_t deadline);

/* True for good once the user or the system has asked the program to end. */
bool pump_interrupted(void);

/* The callback runs, inside whichever wait is under way, in place of being stopped by Ctrl-Z. It
 * calls pump_suspend when the terminal is fit to be left. NULL restores the usual behaviour. */
void pump_on_suspend(void (*callback)(void));
void pump_suspend(void);

/* True once after the window was resized or the program was continued. */
bool pump_take_terminal_change(void);
