/* overview.h: a whole grid in a small space, to show where the armies are. A character stands for
 * one place or for several. */
#pragma once

#include "client-cli/draw/sheet.h"

#define BOTH_SIDES_SIGN '&'

/* The most of `room` that it can use. */
struct extent overview_extent(const struct atlas *atlas, struct extent room);

void overview_paint(struct sheet *sheet, struct extent extent);
struct rect overview_cell(const struct atlas *atlas, struct extent extent, struct grid_point point);
