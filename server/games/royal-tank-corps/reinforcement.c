/* reinforcement.c: arrivals (6.1-6.3, C5, C8) and the return of broken-down tanks (C7). */
#include "games/royal-tank-corps/rules.h"

#include "common/text.h"
#include "engine/preview.h"
#include "engine/standing.h"

enum { FIRST_TURN_OF_REPAIR = 2, LAST_TURN_OF_REPAIR = 4 };

struct placement {
    struct group group;
    place_id area;
};

struct placing {
    struct survey survey;
    side_id side;
    const struct authority *authority;
    const struct reader *reader;
    struct group group;
};

static void begin_placing(struct placing *placing, const struct scene *known)
{
    *placing = (struct placing){ .side = known->side, .authority = known->authority };
    rtc_survey(&placing->survey, position_in(known));
}

static bool is_due(struct position p, piece_id unit)
{
    return p.state->units[unit].absence == DUE &&
           p.world->counters[unit].posting.turn <= p.state->header.turn;
}

static struct group due_in_division(struct position p, int16_t division)
{
    struct group group = { 0 };
    RTC_EACH_UNIT (p.world, unit)
        if (p.world->counters[unit].division == division && is_due(p, unit))
            group_add(&group, unit);
    return group;
}

/* C8 */
static bool has_railway(struct position p, side_id side, const struct area *area)
{
    for (size_t i = 0; i < area->railway_count; i++) {
        const struct area_list *line = &area->railways[i];
        size_t held = 0;
        while (held < line->count && controller(p, line->items[held]) == side)
            held++;
        if (held == line->count)
            return true;
    }
    return !area->railway_count;
}

static bool is_gateway(struct position p, piece_id unit, place_id area, struct verdict *why)
{
    const struct area *ground = &p.world->areas[area];
    side_id side = side_of(p.world, unit);
    const char *rule = side == BRITISH ? "6.2" : "6.3";
    if (p.state->units[unit].absence == BROKEN_DOWN)
        return ground->tank_return ||
               refuse(why, rule, "Tanks do not return in %s.", ground->title);
    if (ground->entry != side)
        return refuse(why, rule, "%s is not one of your entry areas.", ground->title);
    return has_railway(p, side, ground) ||
           refuse(why, rule, "You control no whole railway line to %s.", ground->title);
}

static bool may_place(const struct survey *survey, const struct group *group, place_id area,
                      struct verdict *why)
{
    struct position p = survey->p;
    side_id side = side_of(p.world, group->units[0]);
    if (!is_gateway(p, group->units[0], area, why))
        return false;
    if (controller(p, area) != side)
        return refuse(why, "6.1", "The enemy controls %s.", area_title(p.world, area));
    return survey->units[side][area] + group->count <= STACK_LIMIT ||
           refuse(why, "9.35", "%s has no room for %s: it holds %d units of a side.",
                  area_title(p.world, area), rtc_names(p.world, group).text, STACK_LIMIT);
}

static int distance_to_enemy(const struct survey *survey, side_id side, place_id from)
{
    const struct world *world = survey->p.world;
    int nearest = FAR;
    RTC_EACH_AREA (world, area)
        if (survey->units[other_side(side)][area] && world->distance[from][area] < nearest)
            nearest = world->distance[from][area];
    return nearest;
}

/* The legal area nearest to the enemy, or NOWHERE. A tank takes the last of them, Gouzeaucourt. */
static place_id default_area(const struct placing *placing, const struct group *group)
{
    const struct survey *survey = &placing->survey;
    bool returns = survey->p.state->units[group->units[0]].absence == BROKEN_DOWN;
    place_id best = NOWHERE;
    RTC_EACH_AREA (survey->p.world, area)
        if (may_place(survey, group, area, NULL) &&
            (best == NOWHERE || returns ||
             distance_to_enemy(survey, placing->side, area) <
                 distance_to_enemy(survey, placing->side, best)))
            best = area;
    return best;
}

static bool leads_on(const struct placing *placing, const struct group *group, struct verdict *why)
{
    for (size_t i = 0; i < group->count; i++)
        if (!may_command(placing->authority, group->units[i], why))
            return false;
    return (placing->reader && !is_last_word(placing->reader)) ||
           default_area(placing, group) != NOWHERE ||
           refuse(why, "C5", "No area can take %s this turn.",
                  rtc_names(placing->survey.p.world, group).text);
}

static bool division_may_enter(const void *context, int16_t division, struct verdict *why)
{
    const struct placing *placing = context;
    const struct division *named = &placing->survey.p.world->divisions[division];
    struct group group = due_in_division(placing->survey.p, division);
    if (named->posting.side != placing->side || !group.count)
        return refuse(why, "6.1", "The %s is not among your arrivals this turn.", named->name);
    return leads_on(placing, &group, why);
}

static bool unit_may_enter(const void *context, piece_id unit, struct verdict *why)
{
    const struct placing *placing = context;
    struct position p = placing->survey.p;
    int division = p.world->counters[unit].division;
    if (side_of(p.world, unit) != placing->side || !is_due(p, unit))
        return refuse(why, "6.1", "%s is not among your arrivals this turn.",
                      unit_id(p.world, unit));
    if (division != NO_DIVISION)
        return refuse(why, "C5", "%s enters with its whole division: name %s.",
                      unit_id(p.world, unit), name_of(p.world->setting, DOMAIN_GROUP, division));
    return leads_on(placing, &(struct group){ 1, { unit } }, why);
}

static bool tank_may_return(const void *context, piece_id unit, struct verdict *why)
{
    const struct placing *placing = context;
    struct position p = placing->survey.p;
    int turn = p.state->header.turn;
    if (placing->side != BRITISH || side_of(p.world, unit) != BRITISH ||
        p.state->units[unit].absence != BROKEN_DOWN)
        return refuse(why, "C7", "%s is not a broken-down tank of yours.", unit_id(p.world, unit));
    if (turn < FIRST_TURN_OF_REPAIR || turn > LAST_TURN_OF_REPAIR || p.state->acted)
        return refuse(why, "C7", "One tank returns in each of turns %d to %d, and no more.",
                      FIRST_TURN_OF_REPAIR, LAST_TURN_OF_REPAIR);
    return leads_on(placing, &(struct group){ 1, { unit } }, why);
}

static bool next_arrival(const struct placing *placing, char order[ORDER_SIZE])
{
    struct position p = placing->survey.p;
    for (int16_t division = 0; division < p.world->division_count; division++) {
        if (!division_may_enter(placing, division, NULL))
            continue;
        struct group group = due_in_division(p, division);
        text_format(order, ORDER_SIZE, "enter %s %s",
                    name_of(p.world->setting, DOMAIN_GROUP, division),
                    area_id(p.world, default_area(placing, &group)));
        return true;
    }
    RTC_EACH_UNIT (p.world, unit) {
        if (!unit_may_enter(placing, unit, NULL))
            continue;
        text_format(order, ORDER_SIZE, "enter %s %s", unit_id(p.world, unit),
                    area_id(p.world, default_area(placing, &(struct group){ 1, { unit } })));
        return true;
    }
    return false;
}

static bool next_return(const struct placing *placing, char order[ORDER_SIZE])
{
    const struct world *world = placing->survey.p.world;
    piece_id best = NO_PIECE;
    RTC_EACH_UNIT (world, unit)
        if (tank_may_return(placing, unit, NULL) &&
            (best == NO_PIECE || rating_of(world, unit)->attack > rating_of(world, best)->attack))
            best = unit;
    if (best != NO_PIECE)
        text_format(order, ORDER_SIZE, "return %s %s", unit_id(world, best),
                    area_id(world, default_area(placing, &(struct group){ 1, { best } })));
    return best != NO_PIECE;
}

bool rtc_next_placement(const struct scene *known, char order[ORDER_SIZE])
{
    struct placing placing;
    begin_placing(&placing, known);
    return next_arrival(&placing, order) || next_return(&placing, order);
}

static void end_segment(struct play play)
{
    int waiting = 0;
    RTC_EACH_UNIT (play.world, unit)
        waiting +=
            side_of(play.world, unit) == play.state->active && is_due(position_of(play), unit);
    if (waiting)
        tell(play.action, EVERYONE, "reinforcement", "C5",
             "%s has %d unit%s that must wait: no entry area can take %s.",
             army_name(play.world, play.state->active), waiting, plural(waiting),
             waiting == 1 ? "it" : "them");
    if (play.state->active == play.state->initiative)
        rtc_begin_bombardment(play);
    else
        rtc_begin_reinforcement(play, play.state->initiative);
}

void rtc_begin_reinforcement(struct play play, side_id side)
{
    char unused[ORDER_SIZE];
    rtc_begin_phase(play, REINFORCEMENT, side);
    if (!rtc_next_placement(&(struct scene){ play.world->setting, play.state, side }, unused))
        end_segment(play);
}

/* The orders. */

static bool may_receive(const void *context, place_id area, struct verdict *why)
{
    const struct placing *placing = context;
    return may_place(&placing->survey, &placing->group, area, why);
}

static void hint_area(const void *context, place_id area, char hint[HINT_SIZE])
{
    const struct placing *placing = context;
    rtc_area_hint(&placing->survey, placing->side, area, hint);
}

static void hint_unit(const void *context, piece_id unit, char hint[HINT_SIZE])
{
    rtc_unit_hint(((const struct placing *)context)->survey.p, unit, hint);
}

static bool read_area(struct reader *reader, const struct placing *placing, struct placement *order)
{
    const struct choice area = { "an area", may_receive, placing, hint_area };
    order->group = placing->group;
    return take_place(reader, &area, &order->area) && at_end(reader);
}

static bool read_enter(struct reader *reader, const struct scene *known, void *order)
{
    struct placing placing;
    const struct choice division = { "a division", division_may_enter, &placing };
    const struct choice unit = { "a unit", unit_may_enter, &placing, hint_unit };
    int16_t named;
    begin_placing(&placing, known);
    placing.reader = reader;
    if (take_name(reader, DOMAIN_GROUP, &division, &named))
        placing.group = due_in_division(position_in(known), named);
    else if (take_piece(reader, &unit, &named))
        group_add(&placing.group, named);
    return placing.group.count && read_area(reader, &placing, order);
}

static bool read_return(struct reader *reader, const struct scene *known, void *order)
{
    struct placing placing;
    const struct choice tank = { "a broken-down tank", tank_may_return, &placing, hint_unit };
    begin_placing(&placing, known);
    placing.reader = reader;
    if (!take_piece(reader, &tank, &placing.group.units[placing.group.count++]))
        return false;
    return read_area(reader, &placing, order);
}

static bool arrives_spent(struct position p, const struct placement *order)
{
    piece_id first = order->group.units[0];
    return p.state->units[first].absence == BROKEN_DOWN ||
           rtc_units_in(p, other_side(side_of(p.world, first)), order->area).count;
}

static void do_place(struct action *action, const void *parsed)
{
    const struct placement *order = parsed;
    struct play play = play_in(action);
    bool spent = arrives_spent(position_of(play), order);
    bool returns = play.state->units[order->group.units[0]].absence == BROKEN_DOWN;
    for (size_t i = 0; i < order->group.count; i++)
        play.state->units[order->group.units[i]] =
            (struct unit){ order->area, spent, .entered = play.state->header.turn };
    if (returns)
        play.state->acted = true;
    event_locate(tell(action, EVERYONE, "reinforcement", returns ? "C7" : "6.1", "%s %s%s in %s%s.",
                      rtc_names(play.world, &order->group).text, returns ? "return" : "arrive",
                      order->group.count == 1 ? "s" : "", area_title(play.world, order->area),
                      spent ? ", spent" : ""),
                 order->group.units[0], order->area);
}

static void preview_place(const struct scene *known, const void *parsed, json_t *preview)
{
    const struct placement *order = parsed;
    struct position p = position_in(known);
    preview_text(preview, "%s would arrive in %s, %s.", rtc_names(p.world, &order->group).text,
                 area_title(p.world, order->area), arrives_spent(p, order) ? "spent" : "fresh");
}

static bool read_end(struct reader *reader, const struct scene *known, void *order)
{
    (void)order;
    struct placing placing;
    char example[ORDER_SIZE];
    begin_placing(&placing, &(struct scene){ known->setting, known->state, known->side });
    return at_end(reader) &&
           (!next_arrival(&placing, example) ||
            refuse(&reader->refusal, "C5",
                   "Every arrival that has room must be placed: say '%s', for one, or 'auto'.",
                   example));
}

static void do_end(struct action *action, const void *order)
{
    (void)order;
    tell(action, EVERYONE, "phase", NULL, "%s has placed its reinforcements.",
         side_title(action->setting->game, action->side));
    end_segment(play_in(action));
}

static void prompt(const struct scene *known, char text[PROMPT_SIZE])
{
    int turn = position_in(known).state->header.turn;
    bool repairs = known->side == BRITISH && turn <= LAST_TURN_OF_REPAIR;
    text_format(text, PROMPT_SIZE,
                "Turn %d: place your reinforcements with 'enter DIVISION|UNIT AREA'%s, then 'end'.",
                turn, repairs ? " and one broken-down tank with 'return TANK AREA'" : "");
}

static void place_by_default(const struct scene *known, char order[ORDER_SIZE])
{
    if (!rtc_next_placement(known, order))
        text_format(order, ORDER_SIZE, "end");
}

static bool concerns(const struct scene *known, piece_id unit)
{
    struct position p = position_in(known);
    return is_due(p, unit) || (p.state->units[unit].absence == BROKEN_DOWN &&
                               p.state->header.turn <= LAST_TURN_OF_REPAIR);
}

static const struct verb enter_verb = {
    .word = "enter",
    .rule = "6.1",
    .help = "enter DIVISION|UNIT AREA: place a reinforcement",
    .read = read_enter,
    .carry_out = do_place,
    .preview = preview_place,
    .delegated = true,
};
static const struct verb return_verb = {
    .word = "return",
    .rule = "C7",
    .help = "return TANK AREA: bring back a broken-down tank, spent",
    .read = read_return,
    .carry_out = do_place,
    .preview = preview_place,
    .delegated = true,
};
static const struct verb end_verb = { "end", "6.1", "end: finish placing", read_end, do_end };
static const struct verb *const verbs[] = { &enter_verb, &return_verb, &end_verb, NULL };

const struct decision rtc_reinforcement_decision = {
    .name = "reinforcement",
    .rule = "6.1",
    .verbs = verbs,
    .prompt = prompt,
    .standing_order = place_by_default,
    .address = TO_TEAM,
    .concerns = concerns,
    .standing = &plain_standing,
    .by_default = "enter nearest the enemy, and return the strongest tank",
};
