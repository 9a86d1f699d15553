/* area_map.h: chooses the scale and the window for a board of areas. */
#pragma once

#include "client-cli/draw/atlas.h"
#include "client-cli/draw/map.h"

/* As map_print, in at most `lines` unless the whole is asked for. With no focus, a part is of the
 * front line. */
const char *area_map_print(const struct scene *scene, const struct atlas *atlas,
                           struct map_request request, int lines);
