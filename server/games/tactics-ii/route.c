#include "games/tactics-ii/route.h"

#include <string.h>

enum { WEIGHT_OF_A_THIRD = SQUARES }; /* more than any number of diagonals, which weigh 1 each */

int t2_legal_step_cost(const struct survey *survey, piece_id unit, place_id from,
                       enum direction direction)
{
    place_id to = survey->p.world->ground[from].next[direction];
    if (to == NOWHERE || survey->threat[from] & survey->threat[to] & CONTROLLED ||
        !t2_may_move_into(survey, unit, to, NULL))
        return UNREACHED;
    return t2_step_cost(survey->p.world, from, direction);
}

static bool ends_march(const struct march *march, place_id place)
{
    return place != march->from && (march->survey->threat[place] & CONTROLLED ||
                                    (march->unseen && t2_would_reveal(march->survey, place)));
}

/* The squares whose neighbours are yet to be tried; each is in it at most once. */
struct frontier {
    place_id ring[SQUARES];
    bool holds[SQUARES];
    size_t taken;
    size_t added;
};

static void frontier_add(struct frontier *frontier, place_id place)
{
    if (!frontier->holds[place])
        frontier->ring[frontier->added++ % SQUARES] = place;
    frontier->holds[place] = true;
}

static place_id frontier_take(struct frontier *frontier)
{
    place_id place = frontier->ring[frontier->taken++ % SQUARES];
    frontier->holds[place] = false;
    return place;
}

static void try_neighbours(struct reach *reach, const struct march *march,
                           struct frontier *frontier, place_id from)
{
    const struct world *world = march->survey->p.world;
    int left = march->budget - t2_reach_cost(reach, from);
    for (enum direction direction = 0; direction < DIRECTIONS; direction++) {
        place_id to = world->ground[from].next[direction];
        if (to == NOWHERE)
            continue;
        int cost = t2_step_cost(world, from, direction);
        int32_t weight = reach->weight[from] + cost * WEIGHT_OF_A_THIRD + is_diagonal(direction);
        /* Whether the step is legal is the dearest question, so it comes last. */
        if (cost > left || (reach->weight[to] != UNREACHED && reach->weight[to] <= weight) ||
            t2_legal_step_cost(march->survey, march->unit, from, direction) == UNREACHED)
            continue;
        reach->weight[to] = weight;
        reach->previous[to] = from;
        if (!ends_march(march, to))
            frontier_add(frontier, to);
    }
}

void t2_reach(struct reach *reach, const struct march *march)
{
    struct frontier frontier = { 0 };
    memset(reach->weight, UNREACHED, sizeof reach->weight);
    reach->weight[march->from] = 0;
    reach->previous[march->from] = NOWHERE;
    frontier_add(&frontier, march->from);
    while (frontier.taken < frontier.added)
        try_neighbours(reach, march, &frontier, frontier_take(&frontier));
}

int t2_reach_cost(const struct reach *reach, place_id place)
{
    return reach->weight[place] == UNREACHED ? UNREACHED : reach->weight[place] / WEIGHT_OF_A_THIRD;
}

void t2_extend_route(struct route *route, const struct reach *reach, place_id to)
{
    for (place_id place = to; reach->previous[place] != NOWHERE; place = reach->previous[place])
        route->length++;
    int slot = route->length;
    for (place_id place = to; reach->previous[place] != NOWHERE; place = reach->previous[place])
        route->squares[--slot] = place;
    route->cost = (int16_t)(route->cost + t2_reach_cost(reach, to));
}
