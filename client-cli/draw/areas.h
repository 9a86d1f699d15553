/* areas.h: a window on a board of areas, at any scale: their outlines, and in each as much as
 * fits of its number, name, marks and pieces. */
#pragma once

#include "client-cli/draw/area_window.h"

void areas_paint(struct sheet *sheet, struct area_window window);
