/* supply.h: tracing lines of supply (T46, T51, T53). Hidden units have no effect on anyone else's
 * line, so both sides can work out that of every visible unit. */
#pragma once

#include "games/tactics-ii/ground.h"

typedef uint64_t beach_set;
_Static_assert(MAX_BEACHES <= 64, "a set must hold every beach");

struct line {
    bool from_city;    /* it needs no beach */
    beach_set beaches; /* the open ones that it can trace to */
    bool surrounded;
};

/* A unit that needs no supply, or is not the side's, counts as supplied from a city. */
struct supply {
    struct line of[MAX_UNITS];
};

void t2_trace_supply(struct supply *supply, struct position p, side_id side);

bool t2_is_source(struct position p, side_id side, int city);

/* Fills in each square's `to_road`. */
void t2_measure_to_roads(struct world *world);

static inline bool has_beach(beach_set set, int beach)
{
    return set >> beach & 1;
}

static inline const char *beach_name(const struct world *world, int beach)
{
    return name_of(world->setting, DOMAIN_BORDER, beach);
}
