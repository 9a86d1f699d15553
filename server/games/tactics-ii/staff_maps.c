#include "games/tactics-ii/staff_maps.h"

#include <stdatomic.h>
#include <stdlib.h>

enum { BUCKETS = 8 };
_Static_assert((int)BUCKETS > (int)ROUGH_COST, "a bucket holds squares of one cost at a time");

/* Dijkstra's method, with a ring of buckets for its queue. */
void t2_take_bearings(struct bearings *bearings, const struct steps in[SQUARES],
                      const place_id *goals, size_t goal_count)
{
    int16_t *to_go = bearings->to_go;
    place_id buckets[BUCKETS][SQUARES];
    size_t sizes[BUCKETS] = { 0 };
    for (int place = 0; place < SQUARES; place++)
        to_go[place] = FAR;
    for (size_t i = 0; i < goal_count; i++)
        to_go[buckets[0][sizes[0]++] = goals[i]] = 0;
    for (int cost = 0, last = 0; cost <= last + ROUGH_COST; sizes[cost++ % BUCKETS] = 0) {
        for (size_t i = 0; i < sizes[cost % BUCKETS]; i++) {
            place_id place = buckets[cost % BUCKETS][i];
            if (to_go[place] != cost)
                continue;
            last = cost;
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                place_id from = in[place].next[direction];
                int total = cost + in[place].cost[direction];
                if (total >= to_go[from])
                    continue;
                to_go[from] = (int16_t)total;
                buckets[total % BUCKETS][sizes[total % BUCKETS]++] = from;
            }
        }
    }
}

/* The rules are asked about a unit that goes that way. */
static void measure_steps(struct staff_maps *maps, const struct world *world, enum gait gait,
                          piece_id unit)
{
    for (place_id place = 0; place < SQUARES; place++) {
        for (enum direction direction = 0; direction < DIRECTIONS; direction++) {
            place_id next = world->ground[place].next[direction];
            struct steps *out = &maps->out[gait][place];
            struct steps *in = &maps->in[gait][place];
            out->next[direction] = in->next[direction] = (place_id)(next == NOWHERE ? place : next);
            out->cost[direction] = in->cost[direction] = FAR;
            if (next == NOWHERE || !world->ground[place].in_play ||
                !t2_may_enter(world, unit, next, NULL))
                continue;
            out->cost[direction] = (int16_t)t2_step_cost(world, place, direction);
            in->cost[direction] =
                (int16_t)t2_step_cost(world, next, turned(direction, DIRECTIONS / 2));
        }
    }
}

static void measure_homes(struct staff_maps *maps, const struct world *world, enum gait gait,
                          side_id side)
{
    place_id goals[SQUARES];
    size_t count = 0;
    for (place_id place = 0; place < SQUARES; place++)
        if (world->ground[place].in_centre[side])
            goals[count++] = place;
    t2_take_bearings(&maps->to_centre[side][gait], maps->in[gait], goals, count);
    count = 0;
    for (place_id place = 0; place < SQUARES; place++)
        if (world->ground[place].city != NO_CITY &&
            world->cities[world->ground[place].city].home == side)
            goals[count++] = place;
    t2_take_bearings(&maps->to_home[side][gait], maps->in[gait], goals, count);
}

static void find_landings(struct staff_maps *maps, const struct world *world)
{
    for (int city = 0; city < world->city_count; city++)
        maps->from_beach[city] = FAR;
    for (place_id place = 0; place < SQUARES; place++) {
        const struct ground *ground = &world->ground[place];
        if (!ground->in_play || (ground->terrain != DOCK && ground->terrain != BEACH))
            continue;
        maps->landings[maps->landing_count++] = place;
        for (int city = 0; ground->terrain == BEACH && city < world->city_count; city++)
            if (maps->to_city[LEGS][city].to_go[place] < maps->from_beach[city])
                maps->from_beach[city] = maps->to_city[LEGS][city].to_go[place];
    }
}

/* Where no unit has the gait, any will do. */
static piece_id unit_with_gait(const struct world *world, enum gait gait)
{
    for (piece_id unit = 0; unit < world->unit_count; unit++)
        if (gait_of(world, unit) == gait)
            return unit;
    return 0;
}

static struct staff_maps *draw_maps(const struct world *world)
{
    struct staff_maps *maps = must_alloc(1, sizeof *maps);
    for (enum gait gait = 0; gait < GAITS; gait++) {
        measure_steps(maps, world, gait, unit_with_gait(world, gait));
        for (int city = 0; city < world->city_count; city++)
            t2_take_bearings(&maps->to_city[gait][city], maps->in[gait],
                             world->cities[city].squares, world->cities[city].square_count);
        for (side_id side = 0; side < SIDE_COUNT; side++)
            measure_homes(maps, world, gait, side);
    }
    find_landings(maps, world);
    return maps;
}

const struct staff_maps *t2_staff_maps(struct world *world)
{
    struct staff_maps *kept = atomic_load(&world->staff_maps);
    if (kept)
        return kept;
    struct staff_maps *drawn = draw_maps(world);
    if (atomic_compare_exchange_strong(&world->staff_maps, &kept, drawn))
        return drawn;
    free(drawn); /* another thread was first */
    return kept;
}
