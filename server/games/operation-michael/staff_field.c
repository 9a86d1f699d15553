/* staff_field.c: the least cost from any of many sources to every hex. Costs are small, so the
 * hexes wait in a list for each cost. */
#include "games/operation-michael/staff.h"

#include <string.h>

enum { NO_ENTRY = -1, MOST_ENTRIES = HEXES * (HEX_SIDES + 1) };

struct waiting {
    int16_t first[FAR];
    int16_t count;
    struct {
        place_id place;
        int16_t next;
    } entries[MOST_ENTRIES];
};

void om_clear_field(struct cost_field *field)
{
    for (place_id place = 0; place < HEXES; place++)
        field->cost[place] = FAR;
}

static void enqueue(struct waiting *waiting, place_id place, int cost)
{
    waiting->entries[waiting->count].place = place;
    waiting->entries[waiting->count].next = waiting->first[cost];
    waiting->first[cost] = waiting->count++;
}

static void spread_from(const struct world *world, const struct spread *how, place_id from,
                        struct cost_field *field, struct waiting *waiting)
{
    const place_id *next = world->ground[from].next;
    int so_far =
        field->cost[from] + how->per_hex + (how->tolls && how->inward ? how->tolls[from] : 0);
    for (enum hex_side way = 0; way < HEX_SIDES; way++) {
        place_id to = next[way];
        int cost = so_far;
        if (to == NOWHERE || field->cost[to] <= cost)
            continue;
        if (how->tolls && !how->inward)
            cost += how->tolls[to];
        if (how->with_terrain)
            cost += step_cost(world, from, way);
        if (cost < field->cost[to]) {
            field->cost[to] = (int16_t)cost;
            enqueue(waiting, to, cost);
        }
    }
}

void om_spread_field(const struct world *world, struct spread how, struct cost_field *field)
{
    struct waiting waiting;
    memset(waiting.first, NO_ENTRY, sizeof waiting.first);
    waiting.count = 0;
    field->count = 0;
    how.limit = how.limit ? how.limit : FAR;
    for (place_id place = 0; place < HEXES; place++)
        if (field->cost[place] < FAR)
            enqueue(&waiting, place, field->cost[place]);
    for (int cost = 0; cost <= how.limit + (how.past ? field->cost[*how.past] : 0) && cost < FAR;
         cost++) {
        while (waiting.first[cost] != NO_ENTRY) {
            place_id from = waiting.entries[waiting.first[cost]].place;
            waiting.first[cost] = waiting.entries[waiting.first[cost]].next;
            if (field->cost[from] != cost)
                continue;
            field->order[field->count++] = from;
            spread_from(world, &how, from, field, &waiting);
        }
    }
}

void om_run_downhill(const struct world *world, const struct cost_field *heights, place_id from,
                     double amount, double amounts[HEXES])
{
    const place_id *next = world->ground[from].next;
    int drops[HEX_SIDES] = { 0 };
    int sum = 0;
    for (enum hex_side way = 0; amount > 0 && way < HEX_SIDES; way++) {
        int drop = next[way] == NOWHERE ? 0 : heights->cost[from] - heights->cost[next[way]];
        drops[way] = drop > 0 ? HALVES + (int)lesser(drop, 2 * HALVES) : 0;
        sum += drops[way];
    }
    for (enum hex_side way = 0; way < HEX_SIDES; way++)
        if (drops[way])
            amounts[next[way]] += amount * drops[way] / sum;
}
