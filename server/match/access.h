/* access.h: what an account may see of a match, and for which side it may act. */
#pragma once

#include "match/match.h"

/* Whose view a seat's side gets unless it asks for another. */
enum audience access_own_audience(side_id seat_side);

/* The audience that an account sees when it asks for `as`, which may be NULL. */
bool access_audience(const struct match *match, account_id account, const char *as,
                     enum audience *out, struct failure *failure);

/* The side for which it gives, tries or previews an order. */
bool access_acting_side(const struct match *match, account_id account, const char *as, side_id *out,
                        struct failure *failure);
