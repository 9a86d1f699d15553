/* overlay.h: a page (see page.h) in a frame, over the middle of whatever has been drawn. */
#pragma once

#include "client-cli/fullscreen/scroller.h"

/* Start it zeroed. It is open while it has a page. */
struct overlay {
    json_t *page;
    char title[128];
    struct scroller scroller;
};

/* How wide to capture a page for an overlay on this screen. */
int overlay_columns(struct rect screen);

/* Steals the page. */
void overlay_open(struct overlay *overlay, const char *title, json_t *page);
void overlay_close(struct overlay *overlay);

void overlay_draw(struct overlay *overlay, struct rect screen);

/* Scrolls; Escape, Enter or a click closes it. Any other key closes it too, and is not taken. */
bool overlay_take_key(struct overlay *overlay, struct key key);
