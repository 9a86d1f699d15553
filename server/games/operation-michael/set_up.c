/* set_up.c: the set-up (5.0, 4.3), Allies first. Each side edits its default in private; where a
 * unit may stand is checked as it is placed, and the whole when the side says `end`. */
#include "games/operation-michael/rules.h"

void om_set_up(const struct setting *setting, void *blank)
{
    const struct world *world = setting->data;
    struct state *state = blank;
    state->header.turn = (int16_t)world->first_turn;
    state->active = ALLIED;
    for (piece_id unit = 0; unit < world->first_block; unit++) {
        const struct counter *counter = &world->counters[unit];
        struct unit *u = &state->units[unit];
        if (counter->start.kind == START_ARRIVES)
            u->due = counter->start.turn;
        else
            u->at = counter->start.hex;
        bool back = counter->start.face == BACK;
        u->depleted = back && counter->kind == HEADQUARTERS;
        u->broken = back && counter->kind == TANK;
        u->reduced = back && counter->steps > 1;
    }
}

/* Moving units within their areas. */

/* 5.0i: for the side that sets up first, wherever the enemy might stand. */
static bool could_touch_enemy(const struct picking *picking, place_id place)
{
    const struct world *world = picking->survey.p.world;
    if (picking->side == GERMAN)
        return touches_enemy(&picking->survey, place, GERMAN);
    bool zone_seen[MAX_ZONES] = { 0 };
    for (piece_id unit = 0; unit < world->first_block; unit++) {
        const struct start *start = &world->counters[unit].start;
        if (side_of(world, unit) != GERMAN || start->kind == START_ARRIVES)
            continue;
        if (distance_between(world, start->hex, place) == 1)
            return true;
        if (start->kind != START_FREE || zone_seen[start->zone])
            continue;
        const struct zone *zone = &world->zones[start->zone];
        zone_seen[start->zone] = true;
        for (int i = 0; i < zone->hex_count; i++)
            if (distance_between(world, zone->hexes[i], place) == 1)
                return true;
    }
    return false;
}

static bool may_stand_on(const struct picking *picking, piece_id unit, place_id place,
                         struct verdict *why)
{
    const struct world *world = picking->survey.p.world;
    const struct counter *counter = &world->counters[unit];
    const struct zone *zone = &world->zones[counter->start.zone];
    const char *name = place_name(world, place);
    if (!zone_has(zone, place))
        return refuse(why, counter->kind == ARTILLERY ? "5.0f" : "5.0e",
                      "%s sets up in %s, and %s is not in it.", unit_name(world, unit), zone->name,
                      name);
    if (place == counter->start.hex)
        return true;
    if (holds_enemy(&picking->survey, place, picking->side))
        return refuse(why, "5.0d", "The enemy holds %s.", name);
    if (counter->kind == ARTILLERY && world->ground[place].trench == NO_SIDE)
        return refuse(why, "5.0f", "Artillery sets up in a trench, and %s has none.", name);
    if (counter->side == ALLIED && !is_combat_unit(world, unit) &&
        world->ground[place].forward_zone)
        return refuse(why, "5.0g", "No gun or HQ sets up in the Forward Zone, where %s is.", name);
    if (counter->kind == HEADQUARTERS && could_touch_enemy(picking, place))
        return refuse(why, "5.0i", "In %s an HQ could be next to the enemy.", name);
    return true;
}

static bool may_all_stand_on(const void *context, place_id place, struct verdict *why)
{
    const struct picking *picking = context;
    for (int i = 0; i < picking->force->count; i++)
        if (!may_stand_on(picking, picking->force->units[i], place, why))
            return false;
    return true;
}

static bool may_be_moved(const struct picking *picking, piece_id unit, struct verdict *why)
{
    const struct world *world = picking->survey.p.world;
    const struct start *start = &world->counters[unit].start;
    if (start->kind != START_FREE)
        return refuse(why, "5.0", "The scenario fixes the hex of %s.", unit_name(world, unit));
    if (!picking->force->count)
        return true;
    const struct zone *zone = &world->zones[start->zone];
    for (int i = 0; i < zone->hex_count; i++)
        if (may_all_stand_on(picking, zone->hexes[i], NULL) &&
            may_stand_on(picking, unit, zone->hexes[i], NULL))
            return true;
    return refuse(why, "5.0e", "There is no hex in which %s may set up with %s.",
                  unit_name(world, unit), om_ids(world, picking->force).text);
}

static bool read_place(struct reader *reader, const struct scene *known, void *parsed)
{
    struct posting *order = parsed;
    struct picking picking;
    om_begin_picking(&picking, known, "5.0", may_be_moved, &order->force);
    return om_take_stack(reader, &picking) &&
           take_place(reader, &(struct choice){ "a hex", may_all_stand_on, &picking },
                      &order->place) &&
           at_end(reader);
}

static void do_place(struct action *action, const void *parsed)
{
    const struct posting *order = parsed;
    struct play play = play_in(action);
    for (int i = 0; i < order->force.count; i++)
        play.state->units[order->force.units[i]].at = order->place;
    event_locate(tell(action, only_side(action->side), "set-up", NULL, "Set up in %s: %s.",
                      place_name(play.world, order->place), om_ids(play.world, &order->force).text),
                 order->force.units[0], order->place);
}

/* The whole. */

static bool is_corps_brigade(const struct world *world, piece_id unit)
{
    const struct counter *counter = &world->counters[unit];
    return counter->division != NO_DIVISION && counter->side == ALLIED &&
           counter->start.kind == START_FREE && !world->zones[counter->start.zone].is_circle;
}

/* M41. */
static bool has_one_brigade_forward(struct position p, piece_id unit, struct verdict *why)
{
    int division = p.world->counters[unit].division;
    int forward = 0;
    for (piece_id other = 0; other < p.world->first_block; other++)
        forward += p.world->counters[other].division == division && is_on_map(p, other) &&
                   is_corps_brigade(p.world, other) &&
                   p.world->ground[hex_of(p, other)].forward_zone;
    return forward == 1 ||
           refuse(why, "4.3a", "Exactly one brigade of %s goes in the Forward Zone, not %d.",
                  name_of(p.world->setting, DOMAIN_GROUP, division), forward);
}

static bool stands_legally(const struct survey *survey, piece_id unit, struct verdict *why)
{
    const struct world *world = survey->p.world;
    place_id at = hex_of(survey->p, unit);
    if (om_stacking_at(survey, at) > STACKING_LIMIT)
        return refuse(why, "S4.0", "%s has more than %d stacking points.", place_name(world, at),
                      STACKING_LIMIT);
    if (side_of(world, unit) == ALLIED && world->ground[at].forward_zone &&
        survey->below[survey->top[at]] != NO_PIECE)
        return refuse(why, "5.0g", "Units do not stack in the Forward Zone, as they do in %s.",
                      place_name(world, at));
    return !world->one_brigade_forward || !is_corps_brigade(world, unit) ||
           has_one_brigade_forward(survey->p, unit, why);
}

/* A unit that is at fault, and away from its default; failing that, NO_PIECE. Every fault has one,
 * since the default is legal. */
static piece_id misplaced_unit(const struct scene *known, struct verdict *why)
{
    struct position p = position_in(known);
    struct survey survey;
    om_survey(&survey, p);
    for (piece_id unit = 0; unit < p.world->first_block; unit++) {
        const struct start *start = &p.world->counters[unit].start;
        if (side_of(p.world, unit) == known->side && start->kind == START_FREE &&
            is_on_map(p, unit) && hex_of(p, unit) != start->hex &&
            !stands_legally(&survey, unit, why))
            return unit;
    }
    return NO_PIECE;
}

static bool read_end(struct reader *reader, const struct scene *known, void *order)
{
    (void)order;
    return at_end(reader) && misplaced_unit(known, &reader->refusal) == NO_PIECE;
}

static void do_end(struct action *action, const void *order)
{
    (void)order;
    struct play play = play_in(action);
    action->reveals = true;
    tell(action, EVERYONE, "set-up", "5.0b", "%s has set up.", army_name(play.world, action->side));
    for (piece_id unit = 0; unit < play.world->unit_count; unit++)
        if (side_of(play.world, unit) == action->side && is_on_map(position_of(play), unit))
            om_put(play, unit, play.state->units[unit].at);
    if (action->side == ALLIED)
        play.state->active = GERMAN;
    else
        om_shift_hqs(play);
    om_fit_masks(play);
}

static void prompt(const struct scene *known, char text[PROMPT_SIZE])
{
    text_format(text, PROMPT_SIZE, "%s, then 'end'.",
                position_in(known).world->has_free_set_up
                    ? "Your units stand in a default set-up: change it with 'move UNIT... HEX'"
                    : "The scenario fixes the set-up: choose with 'top UNIT' what the enemy sees");
}

static void mend_and_end(const struct scene *known, char order[ORDER_SIZE])
{
    const struct world *world = known->setting->data;
    piece_id unit = misplaced_unit(known, NULL);
    if (unit == NO_PIECE)
        text_format(order, ORDER_SIZE, "end");
    else
        text_format(order, ORDER_SIZE, "move %s %s", unit_name(world, unit),
                    place_name(world, world->counters[unit].start.hex));
}

static const struct verb move_verb = {
    "move",     "5.0",    "move UNIT...|HEX HEX: set units up elsewhere in their area",
    read_place, do_place, .delegated = true,
};
static const struct verb place_verb = {
    "place",    "5.0",    "place UNIT...|HEX HEX: the same as 'move'",
    read_place, do_place, .delegated = true,
};
static const struct verb end_verb = {
    "end", "5.0", "end: finish the set-up, and show it to the enemy", read_end, do_end,
};
static const struct verb *const verbs[] = { &move_verb, &place_verb, &om_top_verb, &end_verb,
                                            NULL };

const struct decision om_set_up_decision = {
    "set-up",
    "5.0",
    verbs,
    prompt,
    mend_and_end,
    .address = TO_TEAM,
    .concerns = om_concerns_all_on_map,
};
