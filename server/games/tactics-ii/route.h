/* route.h: where a unit can march, and by which squares (T8, T9, T12). */
#pragma once

#include "games/tactics-ii/ground.h"

enum { MAX_ROUTE = MAX_ALLOWANCE * THIRDS + 1, UNREACHED = -1 };

struct route {
    int16_t length; /* counts the starting square */
    int16_t cost;   /* thirds */
    place_id squares[MAX_ROUTE];
};

/* A march to be planned. */
struct march {
    const struct survey *survey;
    piece_id unit;
    place_id from;
    int budget;  /* thirds */
    bool unseen; /* go through no square where a hidden unit would be revealed */
};

/* The cheapest way to every square within a march's budget. Of equally cheap ways, the one with
 * the fewest diagonals, so that a straight order gives a straight path. */
struct reach {
    int32_t weight[SQUARES];
    place_id previous[SQUARES];
};

void t2_reach(struct reach *reach, const struct march *march);

/* In thirds, or UNREACHED. */
int t2_reach_cost(const struct reach *reach, place_id place);

/* The cost of one step, or UNREACHED if it is illegal whatever the budget. */
int t2_legal_step_cost(const struct survey *survey, piece_id unit, place_id from,
                       enum direction direction);

/* Adds the way to a reached square onto a route that ends where the reach began. */
void t2_extend_route(struct route *route, const struct reach *reach, place_id to);

static inline place_id route_end(const struct route *route)
{
    return route->squares[route->length - 1];
}
