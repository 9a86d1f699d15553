/* units.h: pieces in words. */
#pragma once

#include "client-cli/draw/scene.h"

/* Lists the pieces that fit every word of `filter`: a side, `all`, `mine`, `off`, a formation, a
 * place, a kind, a mark, or a part of a name. With no words it lists the looker's own or, if they
 * would fill the screen, counts them by formation. False, with a message, if no piece fits. */
bool units_print(const struct scene *scene, const char *filter);

/* Adds the words that a filter may have, as `options` would. */
void units_add_filters(const struct scene *scene, json_t *words);

void units_print_piece(const struct scene *scene, const char *id);
