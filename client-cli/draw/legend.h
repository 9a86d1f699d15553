/* legend.h: what the marks on the map mean. */
#pragma once

#include "client-cli/draw/picture.h"
#include "client-cli/draw/scene.h"

enum legend_scope { LEGEND_OF_PRINTED_MAP, LEGEND_OF_VIEWPORT, LEGEND_OF_OVERVIEW };

/* As many lines as it takes. The caller frees its cells. */
struct picture legend_paint(const struct scene *scene, int width, enum legend_scope scope);

void legend_print(const struct scene *scene);

/* The kinds of piece, and the marks that pieces may have. */
void legend_print_pieces(const struct scene *scene);
