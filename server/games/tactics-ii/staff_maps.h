/* staff_maps.h: what the staff knows of marching on an empty map. It follows from the terrain
 * alone, so it is worked out once for a world, and holds nothing of any position. */
#pragma once

#include "games/tactics-ii/ground.h"

enum gait { LEGS, TRACKS, CLIMBING, GAITS };
enum { FAR = 2000 }; /* thirds: where there is no way */

/* The steps between a square and its neighbours. One that cannot be made costs FAR. */
struct steps {
    place_id next[DIRECTIONS];
    int16_t cost[DIRECTIONS];
};

/* The cost of marching from each square to the nearest goal, whatever units may be in the way. */
struct bearings {
    int16_t to_go[SQUARES];
};

struct staff_maps {
    struct steps out[GAITS][SQUARES];
    struct steps in[GAITS][SQUARES];
    struct bearings to_city[GAITS][MAX_CITIES];
    struct bearings to_home[SIDE_COUNT][GAITS];
    struct bearings to_centre[SIDE_COUNT][GAITS];
    int from_beach[MAX_CITIES]; /* the march to a city from the nearest */
    size_t landing_count;
    place_id landings[SQUARES]; /* every dock and square of beach */
};

/* Any thread may ask. They last as long as the world. */
const struct staff_maps *t2_staff_maps(struct world *world);

void t2_take_bearings(struct bearings *bearings, const struct steps in[SQUARES],
                      const place_id *goals, size_t goal_count);

static inline enum gait gait_of(const struct world *world, piece_id unit)
{
    if (kind_of(world, unit) == ARMOR)
        return TRACKS;
    return kind_of(world, unit) == MOUNTAINEERS ? CLIMBING : LEGS;
}
