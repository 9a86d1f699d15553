/* rulers.h: the labels of a grid's rows and columns, beside a window on it. */
#pragma once

#include "client-cli/draw/projection.h"

/* `sight` is the part of the board that `pane` of the picture shows. The labels go above it and to
 * its left, and those of the `cursor`'s place stand out. */
void rulers_paint(const struct picture *picture, const struct projection *projection,
                  struct rect sight, struct rect pane, const char *cursor);
