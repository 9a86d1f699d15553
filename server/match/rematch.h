/* rematch.h: the same match again, with the commanders' sides swapped. */
#pragma once

#include "match/hall.h"

/* For a commander of a match that is over. The first to ask makes the next match from `seed`, and
 * the second takes the seat that is left; asking again changes nothing. Returns it, or NULL. */
struct match *rematch_ask(struct match *last, const struct account *asker, struct dice_seed seed,
                          const char *salt, struct failure *failure);

/* `by` and `match`, as a new ref; NULL if nobody has asked. */
json_t *rematch_show(const struct match *last);
