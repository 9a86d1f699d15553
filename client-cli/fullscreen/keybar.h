/* keybar.h: the row that names the keys of use now. Each name can be clicked. */
#pragma once

#include "client-cli/fullscreen/display.h"
#include "client-cli/fullscreen/keys.h"

enum { MOST_KEYS_NAMED = 32 };

struct key_label {
    const char *name;
    const char *meaning;
    struct key key;
    unsigned occasions; /* bits of the caller's own; 0 for all */
};

/* Where the names were last drawn. Start it zeroed. */
struct keybar {
    struct rect boxes[MOST_KEYS_NAMED];
    struct key keys[MOST_KEYS_NAMED];
    size_t count;
};

/* `labels` ends with one that has no name. The first stands at the right and is never left out;
 * of the rest, as many as fit. */
void keybar_draw(struct keybar *bar, struct rect box, const struct key_label *labels,
                 unsigned occasions);

/* For a click on the name of a key, that key; else the one given. */
struct key keybar_translate(const struct keybar *bar, struct key key);
