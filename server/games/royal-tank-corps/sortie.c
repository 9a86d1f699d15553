/* sortie.c: reading who moves or attacks, and by which way (9.2, C20, C26, C27, C41). */
#include "games/royal-tank-corps/sortie.h"

#include "common/text.h"
#include "engine/preview.h"

struct forming {
    struct survey survey;
    const struct scene *known;
    const struct reader *reader;
    enum purpose purpose;
    int overrun_depth;
    place_id target; /* of an attack that names it before its units; else NOWHERE */
    struct sortie *order;
    struct march march;
    struct reach reach;
};

bool rtc_may_act(struct position p, int overrun_depth, piece_id unit, struct verdict *why)
{
    if (!is_fresh(p, unit))
        return refuse(why, "9.31", "%s is spent, and only fresh units act.",
                      unit_id(p.world, unit));
    return p.state->units[unit].overrun == overrun_depth ||
           refuse(why, "C35", "%s must wait until the overrun is finished; 'halt' ends it.",
                  unit_id(p.world, unit));
}

static bool shuns_tanks(const struct world *world, piece_id unit)
{
    int division = world->counters[unit].division;
    return division != NO_DIVISION && world->divisions[division].shuns_tanks;
}

bool rtc_may_support(const struct world *world, piece_id lead, piece_id unit, struct verdict *why)
{
    if (is_kind(world, unit, CAVALRY) && !is_kind(world, lead, CAVALRY))
        return refuse(why, "C26", "%s is cavalry, which supports only a cavalry lead.",
                      unit_id(world, unit));
    piece_id tank = is_kind(world, lead, TANK) ? lead : unit;
    piece_id other = tank == lead ? unit : lead;
    return !is_kind(world, tank, TANK) || !shuns_tanks(world, other) ||
           refuse(why, "C27", "%s cannot support %s: the %s and tanks never follow each other.",
                  unit_id(world, unit), unit_id(world, lead),
                  world->divisions[world->counters[other].division].name);
}

bool rtc_has_prospect(const struct march *march, const struct route *route, enum purpose purpose)
{
    struct reach reach;
    if (purpose == TO_ATTACK && holds_enemy(march, route_end(march, route)))
        return true;
    rtc_reach(&reach, march, route);
    RTC_EACH_AREA (march->survey->p.world, area)
        if (reach.cost[area] != FAR && holds_enemy(march, area) == (purpose == TO_ATTACK))
            return true;
    return false;
}

static bool admit(const struct forming *forming, struct group *group, piece_id unit,
                  struct verdict *why)
{
    struct position p = forming->survey.p;
    const char *id = unit_id(p.world, unit);
    if (!rtc_is_own(p, forming->known->side, unit, "9.2", why) ||
        !rtc_may_act(p, forming->overrun_depth, unit, why))
        return false;
    if (rtc_group_has(group, unit))
        return refuse(why, "9.2", "%s is named twice.", id);
    if (group->count && area_of(p, unit) != area_of(p, group->units[0]))
        return refuse(why, "9.2", "A group acts from one area, and %s is not with %s.", id,
                      unit_id(p.world, group->units[0]));
    if (forming->purpose == TO_ATTACK && !group->count && is_gun(p.world, unit))
        return refuse(why, "9.61", "The first unit named leads, and %s, a gun, never does.", id);
    if (forming->purpose == TO_ATTACK && group->count &&
        !rtc_may_support(p.world, group->units[0], unit, why))
        return false;
    group_add(group, unit);
    return true;
}

bool rtc_can_attack(const struct march *march, place_id target, struct verdict *why)
{
    struct reach reach;
    rtc_reach(&reach, march, &(struct route){ 0 });
    return target == march->origin || reach.cost[target] != FAR ||
           rtc_refuse_area(march, &(struct route){ 0 }, target, why);
}

/* A larger group never has a way that a smaller lacks, so no later unit can help. */
static bool leads_on(const struct forming *forming, const struct group *group, struct verdict *why)
{
    bool attacks = forming->purpose == TO_ATTACK;
    if (!is_last_word(forming->reader))
        return true;
    struct march march = rtc_march(&forming->survey, group);
    if (forming->target != NOWHERE)
        return rtc_can_attack(&march, forming->target, why);
    return rtc_has_prospect(&march, &(struct route){ 0 }, forming->purpose) ||
           refuse(why, attacks ? "9.5" : "9.3", "%s can reach no %s.",
                  rtc_names(forming->survey.p.world, group).text,
                  attacks ? "enemy to attack" : "area free of the enemy");
}

static bool unit_may_join(const void *context, piece_id unit, struct verdict *why)
{
    const struct forming *forming = context;
    struct group group = forming->order->group;
    return admit(forming, &group, unit, why) && leads_on(forming, &group, why);
}

/* Those of a division that could act and are not yet named: its guns, or the others. */
static struct group idle_members(const struct forming *forming, const struct group *named,
                                 int16_t division, bool guns)
{
    struct position p = forming->survey.p;
    struct group members = { 0 };
    RTC_EACH_UNIT (p.world, unit)
        if (p.world->counters[unit].division == division && is_gun(p.world, unit) == guns &&
            rtc_may_act(p, forming->overrun_depth, unit, NULL) && !rtc_group_has(named, unit) &&
            (!named->count || area_of(p, unit) == area_of(p, named->units[0])))
            group_add(&members, unit);
    rtc_put_strongest_first(p.world, &members);
    return members;
}

/* C41 */
static bool admit_division(const struct forming *forming, struct group *group, int16_t division,
                           struct verdict *why)
{
    const struct division *named = &forming->survey.p.world->divisions[division];
    size_t before = group->count;
    if (named->posting.side != forming->known->side)
        return refuse(why, "9.2", "That %s is the enemy's.", named->name);
    for (int guns = false; guns <= (forming->purpose == TO_MOVE); guns++) {
        struct group members = idle_members(forming, group, division, guns);
        for (size_t i = 0; i < members.count; i++)
            if (!may_command(forming->known->authority, members.units[i], why) ||
                !admit(forming, group, members.units[i], why))
                return false;
    }
    return group->count > before ||
           refuse(why, "C41", "The %s has no %sunit that can act%s.", named->name,
                  before ? "other " : "", before ? " in that area" : "");
}

static bool division_may_join(const void *context, int16_t division, struct verdict *why)
{
    const struct forming *forming = context;
    struct group group = forming->order->group;
    return admit_division(forming, &group, division, why) && leads_on(forming, &group, why);
}

static void hint_unit(const void *context, piece_id unit, char hint[HINT_SIZE])
{
    rtc_unit_hint(((const struct forming *)context)->survey.p, unit, hint);
}

static void hint_division(const void *context, int16_t division, char hint[HINT_SIZE])
{
    const struct forming *forming = context;
    const struct world *world = forming->survey.p.world;
    struct group group = forming->order->group;
    admit_division(forming, &group, division, NULL);
    text_format(hint, HINT_SIZE, "%s: %s", world->divisions[division].name,
                rtc_names(world, &group).text);
}

static bool read_group(struct reader *reader, struct forming *forming)
{
    const struct choice unit = { "a unit", unit_may_join, forming, hint_unit };
    const struct choice division = { "a division", division_may_join, forming, hint_division };
    struct group *group = &forming->order->group;
    for (int16_t named;;) {
        if (take_piece(reader, &unit, &named))
            group_add(group, named);
        else if (take_name(reader, DOMAIN_GROUP, &division, &named))
            admit_division(forming, group, named, NULL);
        else
            return group->count && !reader->refusal.rule;
    }
}

/* An attack in place may name its own area. */
static bool stays(const struct forming *forming, place_id area)
{
    return forming->purpose == TO_ATTACK && forming->march.disengages &&
           !forming->order->route.length && area == forming->march.origin;
}

static bool may_head_for(const void *context, place_id area, struct verdict *why)
{
    const struct forming *forming = context;
    const struct march *march = &forming->march;
    const char *title = area_title(forming->survey.p.world, area);
    struct route route = forming->order->route;
    if (stays(forming, area))
        return true;
    if (forming->reach.cost[area] == FAR)
        return rtc_refuse_area(march, &route, area, why);
    if (forming->purpose == TO_MOVE)
        return !holds_enemy(march, area) ||
               refuse(why, "9.5", "Entering %s is an attack: say 'attack %s with UNIT...'.", title,
                      area_id(forming->survey.p.world, area));
    rtc_extend(&route, march, &forming->reach, area);
    return !is_last_word(forming->reader) || rtc_has_prospect(march, &route, TO_ATTACK) ||
           refuse(why, "9.5", "There is no enemy in %s, or in reach beyond it.", title);
}

static void hint_area(const void *context, place_id area, char hint[HINT_SIZE])
{
    const struct forming *forming = context;
    rtc_area_hint(&forming->survey, forming->known->side, area, hint);
    if (!stays(forming, area))
        text_append(hint, HINT_SIZE, ": %d MP", forming->reach.cost[area]);
}

static bool read_route(struct reader *reader, struct forming *forming)
{
    bool attacks = forming->purpose == TO_ATTACK;
    const struct choice choice = { attacks ? "an area to attack" : "an area", may_head_for, forming,
                                   hint_area };
    struct route *route = &forming->order->route;
    forming->march = rtc_march(&forming->survey, &forming->order->group);
    for (place_id area;;) {
        if (reads_on(reader))
            rtc_reach(&forming->reach, &forming->march, route);
        if (!take_place(reader, &choice, &area) || stays(forming, area))
            break;
        rtc_extend(route, &forming->march, &forming->reach, area);
    }
    return at_end(reader) &&
           (attacks ? holds_enemy(&forming->march, route_end(&forming->march, route))
                    : route->length > 0);
}

/* The enemy's areas that some unit of the player's could lead an attack on. */
struct targets {
    const struct forming *forming;
    bool is_open[MAX_AREAS];
    bool any;
};

static void find_targets(struct targets *targets)
{
    const struct forming *forming = targets->forming;
    const struct world *world = forming->survey.p.world;
    RTC_EACH_UNIT (world, unit) {
        struct group alone = { 0 };
        struct reach reach;
        if (!may_command(forming->known->authority, unit, NULL) ||
            !admit(forming, &alone, unit, NULL))
            continue;
        struct march march = rtc_march(&forming->survey, &alone);
        rtc_reach(&reach, &march, &(struct route){ 0 });
        RTC_EACH_AREA (world, area)
            if (holds_enemy(&march, area) && (area == march.origin || reach.cost[area] != FAR))
                targets->any = targets->is_open[area] = true;
    }
}

static bool may_be_attacked(const void *context, place_id area, struct verdict *why)
{
    const struct targets *targets = context;
    const struct forming *forming = targets->forming;
    const char *title = area_title(forming->survey.p.world, area);
    if (!forming->survey.units[other_side(forming->known->side)][area])
        return refuse(why, "9.5", "There is no enemy in %s.", title);
    /* Where units are named after it, they bring the more exact refusal. */
    return targets->is_open[area] || forming->reader->next + 2 < forming->reader->words->count ||
           refuse(why, "9.5", "No unit of yours can attack %s.", title);
}

static void hint_target(const void *context, place_id area, char hint[HINT_SIZE])
{
    const struct forming *forming = ((const struct targets *)context)->forming;
    rtc_area_hint(&forming->survey, forming->known->side, area, hint);
}

/* `attack with UNIT... [AREA...]`, or `attack AREA with UNIT...` by the cheapest way. */
static bool read_attack_with(struct reader *reader, struct forming *forming)
{
    struct targets targets = { forming };
    const struct choice choice = { "an area to attack", may_be_attacked, &targets, hint_target };
    struct verdict bar = { 0 };
    if (reads_on(reader))
        find_targets(&targets);
    if (!targets.any && is_last_word(reader))
        verdict_set(&bar, "9.5", "No unit of yours can attack.");
    bool has_target = take_place(reader, &choice, &forming->target);
    if (!take_keyword_unless(reader, "with", "then the units, the lead first", &bar) ||
        !read_group(reader, forming))
        return false;
    if (!has_target)
        return read_route(reader, forming);
    if (!at_end(reader))
        return false;
    struct march march = rtc_march(&forming->survey, &forming->order->group);
    rtc_reach(&forming->reach, &march, &forming->order->route);
    if (forming->target != march.origin)
        rtc_extend(&forming->order->route, &march, &forming->reach, forming->target);
    return true;
}

bool rtc_read_sortie(struct reader *reader, const struct scene *known, enum purpose purpose,
                     struct sortie *order)
{
    struct forming forming = {
        .known = known, .reader = reader, .purpose = purpose, .target = NOWHERE, .order = order
    };
    rtc_survey(&forming.survey, position_in(known));
    forming.overrun_depth = rtc_overrun_depth(position_in(known));
    if (read_group(reader, &forming))
        return read_route(reader, &forming);
    return purpose == TO_ATTACK && !reader->refusal.rule && read_attack_with(reader, &forming);
}

void rtc_preview_route(struct position p, const struct sortie *order, json_t *preview)
{
    place_id areas[MAX_MOVE + 1] = { area_of(p, order->group.units[0]) };
    for (size_t i = 0; i < order->route.length; i++)
        areas[i + 1] = order->route.areas[i];
    preview_route(preview, p.world->setting, areas, order->route.length + 1, order->route.cost);
}

void rtc_set_out(struct play play, const struct sortie *order, enum purpose purpose)
{
    const struct group *group = &order->group;
    const struct route *route = &order->route;
    place_id origin = play.state->units[group->units[0]].at;
    place_id end = route->areas[route->length - 1];
    struct event *event =
        tell(play.action, EVERYONE, "move", NULL, "%s move%s from %s to %s, for %d MP.",
             rtc_names(play.world, group).text, group->count == 1 ? "s" : "",
             area_title(play.world, origin), area_title(play.world, end), route->cost);
    event_locate(event, group->units[0], origin);
    for (size_t i = 0; i < route->length; i++)
        event_locate(event, group->units[0], route->areas[i]);
    for (size_t i = 0; i < group->count; i++) {
        struct unit *u = &play.state->units[group->units[i]];
        u->at = end;
        u->used = (int16_t)(u->used + route->cost);
    }
    for (size_t i = 0; i + (purpose == TO_ATTACK) < route->length; i++)
        rtc_take_area(play, play.action->side, route->areas[i]);
    rtc_settle_control(play);
}
