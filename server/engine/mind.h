/* mind.h: what a game tells the computer player that looks ahead. */
#pragma once

#include "engine/game.h"

struct mind {
    /* How well known->side stands. */
    double (*standing)(const struct scene *known);
};
