/* bombardment.h: which bombardments are legal, for the staff and the reports as for the order. */
#pragma once

#include "games/royal-tank-corps/totals.h"

/* 7.3: the enemy has such units there, and they have not been bombarded this turn. */
bool rtc_is_open_target(struct position p, side_id side, place_id area, enum target target,
                        struct verdict *why);

void rtc_write_bombardment(const struct world *world, const struct bombardment *fire,
                           char order[ORDER_SIZE]);
