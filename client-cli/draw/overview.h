/* overview.h: a whole grid on one screen, to show where the armies are. */
#pragma once

#include "client-cli/draw/scene.h"

/* A character stands for one place or, to fit in `lines`, for several. */
void overview_print(const struct scene *scene, int lines);
