/* staff.h: the parts of the `staff` computer player. Each writes one order, or returns false. */
#pragma once

#include "games/operation-michael/rules.h"

/* Distances in hexes, whatever stands in the way. */
struct bearings {
    uint8_t to_goal[HEXES];
    uint8_t to_enemy[HEXES];
    uint8_t to_hq[HEXES];
    bool presses_on; /* it is the side that must take ground */
};

void om_take_bearings(const struct survey *survey, side_id side, struct bearings *bearings);

bool om_staff_overrun(const struct scene *known, char order[ORDER_SIZE]);
bool om_staff_march(const struct scene *known, char order[ORDER_SIZE]);
bool om_staff_attack(const struct scene *known, char order[ORDER_SIZE]);
bool om_staff_advance(const struct scene *known, char order[ORDER_SIZE]);
