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
    memset(field->cost, FAR & UINT8_MAX, sizeof field->cost);
    field->count = 0;
}

void om_add_source(struct cost_field *field, place_id place, int cost)
{
    if (cost >= field->cost[place])
        return;
    if (field->cost[place] == FAR)
        field->order[field->count++] = place;
    field->cost[place] = (int16_t)cost;
}

static void enqueue(struct waiting *waiting, place_id place, int cost)
{
    waiting->entries[waiting->count].place = place;
    waiting->entries[waiting->count].next = waiting->first[cost];
    waiting->first[cost] = waiting->count++;
}

/* This is the staff's hottest loop, so it branches on neither costs nor roads. */
static void spread_from(const struct world *world, const struct spread *how, place_id from,
                        struct cost_field *field, struct waiting *waiting)
{
    const struct ground *ground = &world->ground[from];
    const int16_t *tolls_to_enter = how->inward ? NULL : how->tolls;
    int so_far = field->cost[from] + (how->tolls && how->inward ? how->tolls[from] : 0);
    place_id cheaper[HEX_SIDES + 1];
    int costs[HEX_SIDES + 1];
    int count = 0;
    for (enum hex_side way = 0; way < HEX_SIDES; way++) {
        place_id to = ground->next[way];
        if (to == NOWHERE)
            continue;
        int across = cross_country_cost(world, from, way);
        int by_road = ground->roads >> way & 1;
        cheaper[count] = to;
        costs[count] = so_far + across + by_road * (world->road_cost - across) +
                       (tolls_to_enter ? tolls_to_enter[to] : 0);
        count += costs[count] < field->cost[to];
    }
    for (int i = 0; i < count; i++) {
        field->cost[cheaper[i]] = (int16_t)costs[i];
        enqueue(waiting, cheaper[i], costs[i]);
    }
}

void om_spread_field(const struct world *world, struct spread how, struct cost_field *field)
{
    struct waiting waiting;
    memset(waiting.first, NO_ENTRY, sizeof waiting.first);
    waiting.count = 0;
    how.limit = how.limit ? how.limit : FAR;
    for (int i = 0; i < field->count; i++)
        enqueue(&waiting, field->order[i], field->cost[field->order[i]]);
    field->count = 0;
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

void om_flood_field(const struct world *world, int limit, struct cost_field *field)
{
    int count = field->count;
    for (int head = 0; head < count && field->cost[field->order[head]] < limit; head++) {
        const place_id *next = world->ground[field->order[head]].next;
        int16_t cost = (int16_t)(field->cost[field->order[head]] + HALVES);
        for (enum hex_side way = 0; way < HEX_SIDES; way++) {
            if (next[way] == NOWHERE)
                continue;
            int16_t known = field->cost[next[way]];
            field->order[count] = next[way];
            field->cost[next[way]] = known < cost ? known : cost;
            count += known == FAR;
        }
    }
    field->count = count;
}

void om_run_downhill(const struct world *world, const struct cost_field *heights, place_id from,
                     double amount, double amounts[HEXES])
{
    const place_id *next = world->ground[from].next;
    int drops[HEX_SIDES] = { 0 };
    int sum = 0;
    for (enum hex_side way = 0; way < HEX_SIDES; way++) {
        int drop = next[way] == NOWHERE ? 0 : heights->cost[from] - heights->cost[next[way]];
        drops[way] = drop > 0 ? HALVES + (drop < 2 * HALVES ? drop : 2 * HALVES) : 0;
        sum += drops[way];
    }
    double share = sum ? amount / sum : 0;
    for (enum hex_side way = 0; way < HEX_SIDES; way++)
        if (drops[way])
            amounts[next[way]] += share * drops[way];
}
