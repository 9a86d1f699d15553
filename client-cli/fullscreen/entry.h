/* entry.h: one line being typed, with the lines entered before it. */
#pragma once

#include "client-cli/fullscreen/display.h"
#include "client-cli/fullscreen/keys.h"

enum { ENTRY_SIZE = 2048 };

/* Start it zeroed. */
struct entry {
    char text[ENTRY_SIZE];
    size_t caret;   /* in bytes */
    bool is_secret; /* drawn as stars */
    json_t *history;
    size_t recalled;        /* how far back in the history the text is from; 0 if it is not */
    char draft[ENTRY_SIZE]; /* what it was before that */
};

void entry_release(struct entry *entry);
void entry_set(struct entry *entry, const char *text);

/* Letters, Backspace, Delete, the arrows, Home, End, and Ctrl with A, B, E, F, K, N, P, U or W.
 * False for any other key. */
bool entry_take_key(struct entry *entry, struct key key);

/* Adds the text to the history, and clears it. */
void entry_commit(struct entry *entry);

/* Scrolled so that the caret, which it shows, is in sight. */
void entry_draw(const struct entry *entry, int x, int y, int room, struct look look);
