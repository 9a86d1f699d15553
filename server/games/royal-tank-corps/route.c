/* route.c: the cost of each step, what bars one, and the search for the cheapest way. */
#include "games/royal-tank-corps/route.h"

#include <string.h>

enum {
    OPEN_COST = 1,
    WATCHED_COST = 2,
    SPENT_ENEMY_COST = 2,
    FRESH_ENEMY_COST = 4,
    ROLLING_DISCOUNT = 2,
    ANY_COST = FAR - 1,
};

struct march rtc_march(const struct survey *survey, const struct group *group)
{
    struct position p = survey->p;
    struct march march = {
        .survey = survey,
        .side = side_of(p.world, group->units[0]),
        .origin = area_of(p, group->units[0]),
        .size = (int)group->count,
        .allowance = MAX_MOVE,
        .infiltrates = true,
    };
    march.disengages = holds_enemy(&march, march.origin);
    for (size_t i = 0; i < group->count; i++) {
        piece_id unit = group->units[i];
        int left = rating_of(p.world, unit)->move - p.state->units[unit].used;
        march.allowance = left < march.allowance ? left : march.allowance;
        march.has_tank |= is_kind(p.world, unit, TANK);
        march.has_gun |= is_gun(p.world, unit);
        march.infiltrates &= is_kind(p.world, unit, STOSSTRUPPEN);
    }
    return march;
}

static int friends_in(const struct march *march, place_id area)
{
    return march->survey->units[march->side][area] - (area == march->origin ? march->size : 0);
}

static bool has_barrage(const struct march *march, place_id area, enum barrage kind, side_id owner)
{
    const struct state *state = march->survey->p.state;
    return state->areas[area].barrage == (int16_t)kind && state->initiative == owner;
}

static int ground_cost(const struct march *march, place_id area)
{
    const uint8_t *fresh = march->survey->fresh[other_side(march->side)];
    const struct area_list *neighbours = &march->survey->p.world->areas[area].neighbours;
    if (holds_enemy(march, area))
        return fresh[area] ? FRESH_ENEMY_COST : SPENT_ENEMY_COST;
    for (size_t i = 0; i < neighbours->count; i++)
        if (fresh[neighbours->items[i]] && !friends_in(march, neighbours->items[i]))
            return WATCHED_COST;
    return OPEN_COST;
}

/* C21 */
static int step_cost(const struct march *march, place_id from, place_id to)
{
    side_id enemy = other_side(march->side);
    int cost = ground_cost(march, to);
    if (has_barrage(march, to, ROLLING, march->side))
        cost = cost > ROLLING_DISCOUNT ? cost - ROLLING_DISCOUNT : OPEN_COST;
    return cost + has_barrage(march, from, INTERDICTION, enemy) +
           has_barrage(march, to, INTERDICTION, enemy);
}

static bool may_enter(const struct march *march, place_id area, struct verdict *why)
{
    const char *title = area_title(march->survey->p.world, area);
    if (march->has_gun && holds_enemy(march, area))
        return refuse(why, "9.61", "Guns never enter an area with enemy units, as %s has.", title);
    if (has_barrage(march, area, INTERDICTION, march->side))
        return refuse(why, "C18", "Your own interdiction barrage bars %s.", title);
    return friends_in(march, area) + march->size <= STACK_LIMIT ||
           refuse(why, "9.35", "That would put more than %d of your units in %s.", STACK_LIMIT,
                  title);
}

bool rtc_may_cross(const struct march *march, place_id from, place_id to, struct verdict *why)
{
    const struct world *world = march->survey->p.world;
    enum border border = world->borders[from][to];
    if (march->has_tank && border != LAND && holds_enemy(march, to))
        return refuse(why, "9.6", "Tanks never cross water into an area with enemy units.");
    if (march->has_tank && border == WATER)
        return refuse(why, "9.3", "Tanks need a bridge, and there is none from %s to %s.",
                      area_title(world, from), area_title(world, to));
    return may_enter(march, to, why);
}

/* C22 */
static bool may_step(const struct march *march, place_id from, place_id to, struct verdict *why)
{
    if (march->disengages && !march->infiltrates &&
        (holds_enemy(march, to) || controller(march->survey->p, to) != march->side))
        return refuse(why, "9.34",
                      "Only Stosstruppen leave the enemy for any area but one that their side "
                      "controls, with no enemy in it.");
    return rtc_may_cross(march, from, to, why);
}

static bool refuse_second_step(struct verdict *why)
{
    return refuse(why, "9.34", "Units that leave an area with enemy units go one area and stop.");
}

bool rtc_goes_on(const struct march *march, const struct route *route, struct verdict *why)
{
    if (!route->length)
        return true;
    if (march->disengages)
        return refuse_second_step(why);
    return !holds_enemy(march, route_end(march, route)) ||
           refuse(why, "9.5", "Units that enter an area with enemy units stop and attack.");
}

static void spread(struct reach *reach, const struct march *march, place_id from, int limit)
{
    const struct area_list *neighbours = &march->survey->p.world->areas[from].neighbours;
    for (size_t i = 0; i < neighbours->count; i++) {
        place_id to = neighbours->items[i];
        if (reach->cost[to] <= reach->cost[from] + OPEN_COST)
            continue;
        int cost = reach->cost[from] + step_cost(march, from, to);
        if (cost <= limit && cost < reach->cost[to] && may_step(march, from, to, NULL)) {
            reach->cost[to] = (uint8_t)cost;
            reach->before[to] = from;
        }
    }
}

static void search(struct reach *reach, const struct march *march, const struct route *route,
                   int limit)
{
    place_id start = route_end(march, route);
    memset(reach->cost, FAR, sizeof reach->cost);
    if (!rtc_goes_on(march, route, NULL))
        return;
    reach->cost[start] = (uint8_t)route->cost;
    spread(reach, march, start, limit);
    for (int cost = route->cost + 1; !march->disengages && cost < limit; cost++)
        RTC_EACH_AREA (march->survey->p.world, area)
            if (reach->cost[area] == cost && !holds_enemy(march, area))
                spread(reach, march, area, limit);
    reach->cost[start] = FAR;
}

void rtc_reach(struct reach *reach, const struct march *march, const struct route *route)
{
    search(reach, march, route, march->allowance);
}

void rtc_extend(struct route *route, const struct march *march, const struct reach *reach,
                place_id area)
{
    place_id start = route_end(march, route);
    for (place_id at = area; at != start; at = reach->before[at])
        route->length++;
    size_t slot = route->length;
    for (place_id at = area; at != start; at = reach->before[at])
        route->areas[--slot] = at;
    route->cost = reach->cost[area];
}

bool rtc_refuse_area(const struct march *march, const struct route *route, place_id area,
                     struct verdict *why)
{
    const struct world *world = march->survey->p.world;
    place_id start = route_end(march, route);
    bool adjacent = world->borders[start][area] != NO_BORDER;
    struct reach reach;
    if (!why || !rtc_goes_on(march, route, why))
        return false;
    if (area == start)
        return refuse(why, "9.3", "They are in %s already.", area_title(world, area));
    if (adjacent ? !may_step(march, start, area, why) : !may_enter(march, area, why))
        return false;
    if (march->disengages && !adjacent)
        return refuse_second_step(why);
    search(&reach, march, route, ANY_COST);
    if (reach.cost[area] == FAR)
        return refuse(why, "9.3", "No way to %s is open to these units.", area_title(world, area));
    return refuse(why, "9.31", "Reaching %s costs %d MP, and the slowest unit has %d.",
                  area_title(world, area), reach.cost[area], march->allowance);
}
