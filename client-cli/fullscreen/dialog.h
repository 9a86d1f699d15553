/* dialog.h: one question on an otherwise empty screen, answered by typing. */
#pragma once

#include "client-cli/fullscreen/entry.h"

struct dialog {
    const char *title;
    const char *question;
    const json_t *complaint; /* a page about the last answer, or NULL */
};

/* The entry may hold a suggestion. False if the user backs out. */
bool dialog_ask(struct dialog dialog, struct entry *answer);
