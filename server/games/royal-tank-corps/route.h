/* route.h: where a group may go, and at what cost (9.3-9.6, C21-C25). */
#pragma once

#include "games/royal-tank-corps/survey.h"

/* A group about to set out. The survey still counts it in its own area. */
struct march {
    const struct survey *survey;
    side_id side;
    place_id origin;
    int size;
    int allowance; /* of the unit with least left */
    bool has_tank;
    bool has_gun;
    bool infiltrates; /* all are Stosstruppen */
    bool disengages;  /* it starts among the enemy, and so goes one area only */
};

/* The areas entered, in order. */
struct route {
    size_t length;
    place_id areas[MAX_MOVE];
    int cost;
};

/* The cheapest ways on from the end of a route. None leads through the enemy. */
struct reach {
    uint8_t cost[MAX_AREAS]; /* from the origin; FAR where it cannot go */
    place_id before[MAX_AREAS];
};

struct march rtc_march(const struct survey *survey, const struct group *group);

/* Whether the route may be carried further. */
bool rtc_goes_on(const struct march *march, const struct route *route, struct verdict *why);
void rtc_reach(struct reach *reach, const struct march *march, const struct route *route);
/* The area must be in reach. */
void rtc_extend(struct route *route, const struct march *march, const struct reach *reach,
                place_id area);
/* Why an area is not in reach. Always false. */
bool rtc_refuse_area(const struct march *march, const struct route *route, place_id area,
                     struct verdict *why);

/* The bars that hold for a retreat too: water, the side's own interdiction, stacking, and guns
 * among the enemy. */
bool rtc_may_cross(const struct march *march, place_id from, place_id to, struct verdict *why);

static inline place_id route_end(const struct march *march, const struct route *route)
{
    return route->length ? route->areas[route->length - 1] : march->origin;
}

static inline bool holds_enemy(const struct march *march, place_id area)
{
    return march->survey->units[other_side(march->side)][area];
}
