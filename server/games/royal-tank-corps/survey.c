/* survey.c: counting the units in each area, control (C1) and lines of supply (C39). */
#include "games/royal-tank-corps/survey.h"

#include "common/text.h"

#include <string.h>

void rtc_survey(struct survey *survey, struct position p)
{
    *survey = (struct survey){ p };
    RTC_EACH_UNIT (p.world, unit) {
        const struct unit *u = &p.state->units[unit];
        if (u->at == NOWHERE)
            continue;
        survey->units[side_of(p.world, unit)][u->at]++;
        if (!u->spent)
            survey->fresh[side_of(p.world, unit)][u->at]++;
    }
}

struct group rtc_units_in(struct position p, side_id side, place_id area)
{
    struct group group = { 0 };
    RTC_EACH_UNIT (p.world, unit)
        if (area_of(p, unit) == area && side_of(p.world, unit) == side)
            group_add(&group, unit);
    return group;
}

struct group rtc_targets_in(struct position p, side_id side, place_id area, enum target target)
{
    struct group all = rtc_units_in(p, side, area);
    struct group group = { 0 };
    for (size_t i = 0; i < all.count; i++)
        if (is_gun(p.world, all.units[i]) == (target == GUNS))
            group_add(&group, all.units[i]);
    return group;
}

bool rtc_group_has(const struct group *group, piece_id unit)
{
    for (size_t i = 0; i < group->count; i++)
        if (group->units[i] == unit)
            return true;
    return false;
}

bool rtc_group_has_kind(const struct world *world, const struct group *group, enum kind kind)
{
    for (size_t i = 0; i < group->count; i++)
        if (is_kind(world, group->units[i], kind))
            return true;
    return false;
}

int rtc_group_steps(struct position p, const struct group *group)
{
    int steps = 0;
    for (size_t i = 0; i < group->count; i++)
        steps += steps_of(p, group->units[i]);
    return steps;
}

void rtc_put_strongest_first(const struct world *world, struct group *group)
{
    for (size_t i = 1; i < group->count; i++) {
        piece_id unit = group->units[i];
        if (rating_of(world, unit)->attack > rating_of(world, group->units[0])->attack) {
            group->units[i] = group->units[0];
            group->units[0] = unit;
        }
    }
}

static struct unit_names join(const struct world *world, const struct group *group,
                              const char *between, const char *before_last)
{
    struct unit_names names = { "" };
    for (size_t i = 0; i < group->count; i++) {
        const char *gap = i + 1 == group->count ? before_last : between;
        text_append(names.text, sizeof names.text, "%s%s", i ? gap : "",
                    unit_id(world, group->units[i]));
    }
    return names;
}

struct unit_names rtc_names(const struct world *world, const struct group *group)
{
    return join(world, group, ", ", " and ");
}

struct unit_names rtc_words(const struct world *world, const struct group *group)
{
    return join(world, group, " ", " ");
}

bool rtc_is_next_to(const struct survey *survey, side_id side, place_id area)
{
    const struct area_list *neighbours = &survey->p.world->areas[area].neighbours;
    for (size_t i = 0; i < neighbours->count; i++)
        if (survey->units[side][neighbours->items[i]])
            return true;
    return false;
}

side_id rtc_due_controller(const struct survey *survey, place_id area)
{
    for (side_id side = 0; side < SIDE_COUNT; side++)
        if (survey->units[side][area] && !survey->units[other_side(side)][area])
            return side;
    return controller(survey->p, area);
}

/* A line may start in an area that it could not pass through. */
static void trace(const struct survey *survey, side_id side, bool through_contested,
                  uint8_t distance[MAX_AREAS])
{
    const struct world *world = survey->p.world;
    place_id queue[MAX_AREAS];
    size_t tail = 0;
    memset(distance, FAR, MAX_AREAS);
    RTC_EACH_AREA (world, area) {
        if (world->areas[area].supplies == side) {
            distance[area] = 0;
            queue[tail++] = area;
        }
    }
    for (size_t head = 0; head < tail; head++) {
        place_id here = queue[head];
        const struct area_list *neighbours = &world->areas[here].neighbours;
        if (survey->units[other_side(side)][here] &&
            !(through_contested && is_contested(survey, here)))
            continue;
        for (size_t i = 0; i < neighbours->count; i++) {
            if (distance[neighbours->items[i]] == FAR) {
                distance[neighbours->items[i]] = (uint8_t)(distance[here] + 1);
                queue[tail++] = neighbours->items[i];
            }
        }
    }
}

void rtc_trace_supply(struct supply *supply, const struct survey *survey, side_id side)
{
    trace(survey, side, false, supply->distance);
    trace(survey, side, true, supply->infiltrating);
}

int rtc_supply_distance(const struct supply *supply, const struct world *world, piece_id unit,
                        place_id area)
{
    return (is_kind(world, unit, STOSSTRUPPEN) ? supply->infiltrating : supply->distance)[area];
}
