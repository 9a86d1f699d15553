/* retreat.c: where a defender may retreat (10.41, C34). */
#include "games/royal-tank-corps/route.h"
#include "games/royal-tank-corps/rules.h"

/* The best first. */
enum refuge { EMPTY, FRIENDLY, CONTESTED, NO_REFUGE };

/* Those that have just retreated do not count: areas are classed before the first unit goes. */
static enum refuge refuge_in(const struct march *march, place_id area)
{
    struct position p = march->survey->p;
    struct group friends = rtc_units_in(p, march->side, area);
    bool held = false;
    for (size_t i = 0; i < friends.count; i++)
        held |= !p.state->units[friends.units[i]].retreated;
    if (holds_enemy(march, area))
        return held ? CONTESTED : NO_REFUGE;
    return held ? FRIENDLY : EMPTY;
}

static bool is_open(const struct march *march, place_id area, struct verdict *why)
{
    const struct world *world = march->survey->p.world;
    if (world->borders[march->origin][area] == NO_BORDER)
        return refuse(why, "C34", "A retreat is to an adjacent area, and %s is not one.",
                      area_title(world, area));
    if (refuge_in(march, area) == NO_REFUGE)
        return refuse(why, "10.41", "%s holds only enemy units.", area_title(world, area));
    return rtc_may_cross(march, march->origin, area, why);
}

static bool is_in_best_class(const struct march *march, place_id area, struct verdict *why)
{
    static const char *const kinds[] = { "empty", "held by your units alone" };
    const struct world *world = march->survey->p.world;
    const struct area_list *neighbours = &world->areas[march->origin].neighbours;
    if (!is_open(march, area, why))
        return false;
    enum refuge refuge = refuge_in(march, area);
    for (size_t i = 0; i < neighbours->count; i++) {
        place_id other = neighbours->items[i];
        enum refuge better = refuge_in(march, other);
        if (better < refuge && better < CONTESTED && is_open(march, other, NULL))
            return refuse(why, "10.41", "An area that is %s comes first, such as %s.",
                          kinds[better], area_title(world, other));
    }
    return true;
}

bool rtc_may_retreat(struct position p, piece_id unit, place_id area, struct verdict *why)
{
    struct survey survey;
    rtc_survey(&survey, p);
    struct march march = rtc_march(&survey, &(struct group){ 1, { unit } });
    return is_in_best_class(&march, area, why);
}

/* Nearest to a source of supply, then the strongest ground, then the lowest number. */
place_id rtc_best_retreat(struct position p, piece_id unit)
{
    struct survey survey;
    struct supply supply;
    rtc_survey(&survey, p);
    rtc_trace_supply(&supply, &survey, side_of(p.world, unit));
    struct march march = rtc_march(&survey, &(struct group){ 1, { unit } });
    place_id best = NOWHERE;
    int lowest = 0;
    RTC_EACH_AREA (p.world, area) {
        if (!is_in_best_class(&march, area, NULL))
            continue;
        int rank = rtc_supply_distance(&supply, p.world, unit, area) * (MAX_TEM + 1) -
                   p.world->areas[area].tem;
        if (best == NOWHERE || rank < lowest) {
            best = area;
            lowest = rank;
        }
    }
    return best;
}
