/* keys.h: keys and the mouse, read while the event loop turns. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Not KEY_, which curses uses. */
enum key_kind {
    PRESS_NONE,   /* something else happened, such as a message or a resize: look, and redraw */
    PRESS_CLOSED, /* for good: the program was asked to end, or the terminal has gone */
    PRESS_LETTER, /* any printable character */
    PRESS_CONTROL,
    PRESS_FUNCTION,
    PRESS_ENTER,
    PRESS_TAB,
    PRESS_ESCAPE,
    PRESS_BACKSPACE,
    PRESS_DELETE,
    PRESS_UP,
    PRESS_DOWN,
    PRESS_RIGHT,
    PRESS_LEFT,
    PRESS_HOME,
    PRESS_END,
    PRESS_PAGE_UP,
    PRESS_PAGE_DOWN,
    PRESS_CLICK,
    PRESS_RIGHT_CLICK,
    PRESS_DRAG,
    PRESS_WHEEL_UP,
    PRESS_WHEEL_DOWN,
};

struct key {
    enum key_kind kind;
    uint32_t code; /* the character; for Ctrl-A, 'a'; for F1, 1 */
    bool shifted;  /* or held with Ctrl or Alt: of Tab, arrows and the mouse */
    int x;         /* of the mouse, from 0 */
    int y;
};

/* Returns a key, or PRESS_NONE as soon as anything else has happened or the deadline has come. */
struct key keys_wait(uint64_t deadline);

/* Whether more has been typed already, so that drawing may be put off. */
bool keys_are_waiting(void);

bool key_is(struct key key, enum key_kind kind, uint32_t code);

/* Reads one key from what a terminal sent, and returns how many bytes it took: 0 if they are only
 * the start of one. What is not understood is PRESS_NONE. */
size_t keys_decode(const char *bytes, size_t length, struct key *key);
