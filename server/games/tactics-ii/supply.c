#include "games/tactics-ii/supply.h"

#include <string.h>

enum { OVERLAND_LEG = 5, CUT_OFF = -1 };

/* A spread outward from some squares, through those that are open. */
struct flood {
    const struct world *world;
    const bool *open;
    int16_t steps[SQUARES]; /* overland; CUT_OFF where it has not come */
    place_id queue[SQUARES];
    size_t count;
};

static void flood_begin(struct flood *flood, const struct world *world, const bool open[SQUARES])
{
    flood->world = world;
    flood->open = open;
    flood->count = 0;
    memset(flood->steps, CUT_OFF, sizeof flood->steps);
}

static void flood_into(struct flood *flood, place_id place, int steps)
{
    if (!flood->open[place] || flood->steps[place] != CUT_OFF)
        return;
    flood->steps[place] = (int16_t)steps;
    flood->queue[flood->count++] = place;
}

static bool is_on_road(const struct ground *ground)
{
    return ground->roads || ground->city != NO_CITY;
}

/* F7: a road that touches the beach carries on from it. */
static void flood_along_roads(struct flood *flood, int beach)
{
    const struct world *world = flood->world;
    for (size_t i = 0; i < flood->count; i++) {
        const struct ground *ground = &world->ground[flood->queue[i]];
        bool on_beach = beach != NO_BEACH && ground->beach == beach;
        for (enum direction direction = 0; direction < DIRECTIONS; direction++) {
            place_id next = ground->next[direction];
            if (next != NOWHERE && (t2_step_cost(world, flood->queue[i], direction) == ROAD_COST ||
                                    (on_beach && is_on_road(&world->ground[next]))))
                flood_into(flood, next, 0);
        }
    }
}

static void flood_overland(struct flood *flood, enum going going)
{
    const struct ground *ground = flood->world->ground;
    for (size_t i = 0; i < flood->count; i++) {
        place_id from = flood->queue[i];
        for (enum direction direction = 0; direction < DIRECTIONS; direction++) {
            place_id next = ground[from].next[direction];
            if (next != NOWHERE && (going == HIGHLAND || ground[next].terrain != MOUNTAIN))
                flood_into(flood, next, flood->steps[from] + 1);
        }
    }
}

static bool is_land(const struct ground *ground)
{
    return ground->in_play && ground->terrain != SEA;
}

void t2_measure_to_roads(struct world *world)
{
    bool open[SQUARES];
    struct flood flood;
    for (place_id place = 0; place < SQUARES; place++)
        open[place] = is_land(&world->ground[place]);
    for (enum going going = 0; going < GOINGS; going++) {
        flood_begin(&flood, world, open);
        for (place_id place = 0; place < SQUARES; place++)
            if (is_on_road(&world->ground[place]))
                flood_into(&flood, place, 0);
        flood_overland(&flood, going);
        for (place_id place = 0; place < SQUARES; place++)
            world->ground[place].to_road[going] = flood.steps[place];
    }
}

bool t2_is_source(struct position p, side_id side, int city)
{
    const struct city *c = &p.world->cities[city];
    return p.state->cities[city].owner == side && (c->home == side || c->is_port);
}

struct tracer {
    struct position p;
    side_id side;
    bool open[SQUARES];
};

static void find_open_squares(struct tracer *tracer)
{
    struct position p = tracer->p;
    struct survey survey;
    t2_survey(&survey, p, tracer->side, VISIBLE_ONLY);
    for (place_id place = 0; place < SQUARES; place++)
        tracer->open[place] =
            is_land(&p.world->ground[place]) && !(survey.threat[place] & CONTROLLED);
    for (piece_id unit = 0; unit < p.world->unit_count; unit++) {
        const struct unit *u = &p.state->units[unit];
        if (is_visible(u) && !u->prisoner)
            tracer->open[u->at] = side_of(p.world, unit) == tracer->side;
    }
}

static bool must_trace(const struct tracer *tracer, piece_id unit)
{
    const struct unit *u = &tracer->p.state->units[unit];
    return side_of(tracer->p.world, unit) == tracer->side && is_on_map(u) && !u->prisoner;
}

/* From one beach, or for NO_BEACH from every city that is a source. */
static void flood_from_source(struct flood *flood, const struct tracer *tracer, int beach)
{
    const struct world *world = tracer->p.world;
    flood_begin(flood, world, tracer->open);
    for (place_id place = 0; place < SQUARES; place++) {
        const struct ground *ground = &world->ground[place];
        if (beach != NO_BEACH
                ? ground->beach == beach
                : ground->city != NO_CITY && t2_is_source(tracer->p, tracer->side, ground->city))
            flood_into(flood, place, 0);
    }
    flood_along_roads(flood, beach);
}

static void note_line(struct line *line, const struct ground *ground, enum going going, int steps,
                      int beach)
{
    line->surrounded = false;
    if (steps > OVERLAND_LEG && steps > ground->to_road[going])
        return;
    if (beach == NO_BEACH)
        line->from_city = true;
    else
        line->beaches |= (beach_set)1 << beach;
}

static void trace_to(struct supply *supply, const struct tracer *tracer, int beach)
{
    const struct world *world = tracer->p.world;
    struct flood roads;
    flood_from_source(&roads, tracer, beach);
    for (enum going going = 0; going < GOINGS; going++) {
        struct flood flood = roads;
        flood_overland(&flood, going);
        for (piece_id unit = 0; unit < world->unit_count; unit++) {
            place_id at = tracer->p.state->units[unit].at;
            if (must_trace(tracer, unit) && flood.steps[at] != CUT_OFF &&
                (kind_of(world, unit) == MOUNTAINEERS) == (going == HIGHLAND))
                note_line(&supply->of[unit], &world->ground[at], going, flood.steps[at], beach);
        }
    }
}

static bool is_in_home_city(struct position p, piece_id unit)
{
    int city = p.world->ground[p.state->units[unit].at].city;
    return city != NO_CITY && p.world->cities[city].home == side_of(p.world, unit);
}

void t2_trace_supply(struct supply *supply, struct position p, side_id side)
{
    struct tracer tracer = { p, side };
    find_open_squares(&tracer);
    for (piece_id unit = 0; unit < p.world->unit_count; unit++) {
        bool traces = must_trace(&tracer, unit);
        supply->of[unit] = (struct line){
            .from_city = !traces || kind_of(p.world, unit) == PARACHUTE,
            .surrounded = traces && !is_in_home_city(p, unit),
        };
    }
    trace_to(supply, &tracer, NO_BEACH);
    for (int beach = 0; beach < p.world->beach_count; beach++)
        if (p.state->beaches[beach].open_to == side)
            trace_to(supply, &tracer, beach);
}
