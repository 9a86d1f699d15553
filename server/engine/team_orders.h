/* team_orders.h: the orders by which a team runs itself. Only the side hears of them. */
#pragma once

#include "engine/game.h"

extern const struct verb assign_verb;
extern const struct verb ready_verb;
extern const struct verb resume_verb;
