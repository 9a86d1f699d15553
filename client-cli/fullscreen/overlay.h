/* overlay.h: a page (see page.h) in a frame, over the middle of whatever has been drawn. */
#pragma once

#include "client-cli/fullscreen/scroller.h"

/* Start it zeroed. It is open while it has a page. */
struct overlay {
    json_t *page;
    char title[128];
    struct scroller scroller;
    bool is_for_copying;
};

/* How wide to capture a page for an overlay on this screen. */
int overlay_columns(struct rect screen);

/* Steals the page. */
void overlay_open(struct overlay *overlay, const char *title, json_t *page);

/* Shows a page that has invitations so that they can be copied: with no frame at their sides, and
 * with the mouse left to the terminal. Borrows the page. */
void overlay_open_invitations(struct overlay *overlay, const json_t *page, struct rect screen);

void overlay_close(struct overlay *overlay);

void overlay_draw(struct overlay *overlay, struct rect screen);

/* Scrolls; Escape, Enter or a click closes it. Any other key closes it too, and is not taken. */
bool overlay_take_key(struct overlay *overlay, struct key key);
