/* squares.h: a window on a board of squares, printed with its row and column numbers. */
#pragma once

#include "client-cli/draw/frame.h"

/* How many columns fit across the terminal, and how many lines each row is given. */
int squares_columns(void);
int squares_height(const struct scene *scene);

/* `offered` is an array of places to mark, or NULL. */
void squares_print(const struct scene *scene, struct map_frame frame, const json_t *offered);
