/* listing.h: the list of matches, made from the store without loading any. Each entry is drawn
 * from what the viewer's own audience has seen, and the order is that of creation. */
#pragma once

#include "match/hall.h"

/* The result of `matches`: a new ref, or NULL. */
json_t *listing_page(struct hall *hall, struct match_filter filter, size_t most,
                     struct failure *failure);
