/* scroller.h: a page (see page.h) in a box too small for it: as text to read, or as a list of which
 * one line is chosen. */
#pragma once

#include "client-cli/fullscreen/display.h"
#include "client-cli/fullscreen/keys.h"

/* Start it zeroed, but for `is_list`. */
struct scroller {
    bool is_list;
    int chosen;
    int top;
    int left;
    int count;       /* as last drawn */
    struct rect box; /* likewise */
};

enum scroller_outcome {
    SCROLLER_IGNORED,
    SCROLLER_MOVED,
    SCROLLER_PICKED, /* in a list: Enter, or a click on the line already chosen */
};

/* If there is more than fits, the column to the right of the box shows where in it this is. */
void scroller_draw(struct scroller *scroller, struct rect box, const json_t *page);

/* The arrows, Page Up and Down, Home, End, the wheel and clicks. */
enum scroller_outcome scroller_take_key(struct scroller *scroller, struct key key);
