/* legend.h: what the marks on the map mean. */
#pragma once

#include "client-cli/draw/scene.h"

void legend_print(const struct scene *scene);

/* The kinds of piece, and the marks that pieces may have. */
void legend_print_pieces(const struct scene *scene);
