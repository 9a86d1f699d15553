/* overlays.h: what is picked out on a map, each in a way that needs no colour. Plan marks come from
 * the view itself. */
#pragma once

#include "client-cli/draw/scene.h"

/* All are borrowed, and any may be NULL. The arrays hold ids. */
struct overlays {
    const char *cursor;   /* a place */
    const json_t *lit;    /* places that may be chosen */
    const json_t *able;   /* pieces that may be chosen */
    const json_t *picked; /* pieces, or places, that have been */
    const json_t *route;  /* places, from where it starts */
    const json_t *trails; /* the last moves: an array of routes */
    const json_t *battle; /* places */
};
