/* picker.h: a whole screen with a list, and beside or below it a page about the line chosen. It is
 * filled afresh for each key: picker_begin, the lines, picker_describe, the page, picker_show. */
#pragma once

#include "client-cli/fullscreen/keybar.h"
#include "client-cli/fullscreen/overlay.h"

/* Start it zeroed, but for the first two. */
struct picker {
    const struct key_label *labels;
    int list_columns;   /* what the list needs; the page is beside it where there is room */
    unsigned occasions; /* of the labels */
    json_t *items;      /* one for each line; null for a heading */
    json_t *lines;
    struct rect screen;
    struct rect list_box;
    struct rect page_box;
    struct scroller list;
    struct scroller page;
    struct keybar keybar;
    struct overlay overlay;
};

void picker_release(struct picker *picker);

/* Between this and picker_describe, print one line after each picker_add. They are not wrapped. */
void picker_begin(struct picker *picker);

/* Steals the item. */
void picker_add(struct picker *picker, json_t *item);

/* Adds and prints a line that cannot be chosen. */
void picker_add_heading(struct picker *picker, const char *text);

/* Returns the item chosen, which is good until the next picker_begin. Now print the page. */
json_t *picker_describe(struct picker *picker);

/* Draws it all, with two texts in the header, but does not call display_show. */
void picker_draw(struct picker *picker, const char *title, const char *remark);

/* Takes the keys that move and scroll, and gives PRESS_NONE for them. A second click on a line
 * gives PRESS_CLICK. */
struct key picker_take_key(struct picker *picker, struct key key);
