/* legend.h: what the marks on the map mean. */
#pragma once

#include "client-cli/draw/scene.h"

void legend_print(const struct scene *scene);
