/* places.h: places in words. */
#pragma once

#include "client-cli/draw/scene.h"

/* Its terrain, marks, borders and neighbours, and then its pieces. */
void places_print_one(const struct scene *scene, const char *place);

/* About how many lines that takes. */
int places_height(const struct scene *scene, const char *place);

/* Lists every area, or on a grid the places that are named, held or marked. `filter` may be a side,
 * a kind of terrain, a mark, or a place, which is listed with its neighbours. False, with a
 * message, if none fits. */
bool places_print(const struct scene *scene, const char *filter);
