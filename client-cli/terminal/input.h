/* input.h: lines from standard input: edited on a terminal, and as they come from a pipe or file.
 * The event loop keeps turning while the user thinks. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* What the caller does while a line is awaited. Any of it may print: the line being typed is
 * taken away first, and put back after. All but `prompt` may be NULL. */
struct input_hooks {
    const char *prompt; /* read again at each redraw */
    void *context;
    /* Runs after each turn of the loop, and may lower *wake_at. False gives up the line. */
    bool (*idle)(void *context, bool typing, uint64_t *wake_at);
    /* Runs at Tab. Returns what replaces `word`, for the caller to free; NULL for nothing. */
    char *(*complete)(void *context, const char *before, const char *word);
};

/* True if there is a person at a terminal to ask. */
bool input_is_interactive(void);

/* The next line, which the caller frees. NULL at the end of the input, on an interrupt, if `idle`
 * gave up, or if the input is unreadable. */
char *input_read(const struct input_hooks *hooks);

/* Asks a question with no hooks, and trims the answer. */
char *input_ask(const char *prompt);

/* The same with the echo off, and not trimmed. */
char *input_ask_secret(const char *prompt);

/* The number of the last line read from a pipe or file. */
size_t input_line_number(void);

/* True once the input has proved unreadable, which has then been reported. */
bool input_failed(void);

void input_close(void);
