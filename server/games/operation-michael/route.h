/* route.h: the way from hex to hex, for a move (S3), a retreat (S9) or an advance (S10). */
#pragma once

#include "engine/reader.h"
#include "games/operation-michael/survey.h"

enum { MAX_ROUTE = MAX_ALLOWANCE * HALVES };

enum gait { MARCH, FLIGHT, PURSUIT };

/* The hexes entered. */
struct route {
    int16_t length;
    place_id hexes[MAX_ROUTE];
};

/* In a mixed stack each unit pays its own costs (M29). */
enum payer { ORDINARY, STORMTROOPS, PAYERS };

/* A force on its way. A march counts in HALVES, and the other gaits in hexes. */
struct journey {
    const struct survey *survey;
    side_id side;
    enum gait gait;
    bool has[PAYERS];
    int budget[PAYERS];
    bool is_whole_move;  /* one hex is then always allowed (S3.1) */
    bool may_name_start; /* the first waypoint may be where it stands */
    place_id origin;

    /* So far. */
    place_id at;
    int ground; /* the cost of terrain */
    int zones;  /* hexes entered in an enemy zone */
    struct route route;
};

/* Where a journey can go next, by the cheapest way; a flight, by the safest. */
struct reach {
    struct foothold {
        int16_t ground;
        int8_t zones;
        bool reached;
        bool queued;
        place_id from;
    } hexes[HEXES];
    int16_t count; /* the first is where the journey stands */
    place_id found[HEXES];
};

/* The units share a hex. */
struct journey om_march(const struct survey *survey, const struct force *force);
struct journey om_journey(const struct survey *survey, piece_id unit, enum gait gait, int hexes);

enum payer om_payer(const struct world *world, piece_id unit);
/* What the way so far costs this kind of unit; or, with no unit named, the dearest. */
int om_fare(const struct journey *journey, enum payer payer);
int om_dearest_fare(const struct journey *journey);

bool om_can_step(const struct journey *journey);
void om_explore(const struct journey *journey, struct reach *reach);
void om_go_to(struct journey *journey, const struct reach *reach, place_id place);

/* Takes a destination, or waypoints and then one. False if there was none. */
bool om_take_route(struct reader *reader, struct journey *journey);

static inline place_id route_end(const struct route *route)
{
    return route->hexes[route->length - 1];
}
