/* advance.c: attackers step into the squares that the defenders have left (T26). */
#include "games/tactics-ii/rules.h"

#include "common/text.h"
#include "games/tactics-ii/battle.h"

static bool was_defended(struct position p, place_id place)
{
    for (piece_id unit = 0; unit < p.world->unit_count; unit++)
        if (p.state->units[unit].defended == place)
            return true;
    return false;
}

static bool may_advance_into(const void *context, place_id place, struct verdict *why)
{
    const struct selection *selection = context;
    struct position p = selection->survey.p;
    if (distance_between(p.state->units[selection->unit].at, place) != 1 || !was_defended(p, place))
        return refuse(why, "T26", "%s is not a square that this battle's defenders left.",
                      place_name(p.world, place));
    return t2_may_occupy(&selection->survey, selection->unit, place, why);
}

static bool may_advance(const void *context, piece_id unit, struct verdict *why)
{
    const struct selection *selection = context;
    struct position p = selection->survey.p;
    const char *name = unit_name(p.world, unit);
    if (!t2_is_own(&selection->survey, unit, why))
        return false;
    if (p.state->units[unit].battle != p.state->battle)
        return refuse(why, "T26", "%s did not attack in this battle, or has advanced already.",
                      name);
    return t2_has_square(selection, unit, may_advance_into) ||
           refuse(why, "T26", "%s may enter none of the squares that were left.", name);
}

static bool is_advance_possible(struct position p)
{
    struct selection selection;
    t2_survey(&selection.survey, p, p.state->active, VISIBLE_ONLY);
    for (piece_id unit = 0; unit < p.world->unit_count; unit++)
        if (may_advance(&selection, unit, NULL))
            return true;
    return false;
}

void t2_begin_advance(struct play play)
{
    t2_update_cities(play);
    play.state->phase = ADVANCE;
    if (!is_advance_possible(position_of(play)))
        t2_next_battle(play);
}

static bool read_advance(struct reader *reader, const struct scene *known, void *order)
{
    return t2_read_unit_order(reader, known, VISIBLE_ONLY, may_advance, may_advance_into, order);
}

static void do_advance(struct action *action, const void *parsed)
{
    const struct unit_order *order = parsed;
    struct play play = play_in(action);
    struct unit *u = &play.state->units[order->unit];
    struct event *event =
        tell(action, EVERYONE, "advance", "T26", "%s advances to %s.",
             unit_name(play.world, order->unit), place_name(play.world, order->place));
    event_locate(event, order->unit, u->at);
    event_locate(event, order->unit, order->place);
    action->final = true;
    u->at = order->place;
    u->battle = NO_BATTLE;
    t2_tread(play, order->unit);
    t2_settle(play);
    t2_begin_advance(play);
}

static void do_hold(struct action *action, const void *order)
{
    (void)order;
    t2_next_battle(play_in(action));
}

static void prompt(const struct scene *known, char text[PROMPT_SIZE])
{
    text_format(
        text, PROMPT_SIZE,
        "The defenders of battle %d are gone: 'advance' into their ground, or 'end' to stay.",
        position_in(known).state->battle);
}

static void advance_only_into_cities(const struct scene *known, char order[ORDER_SIZE])
{
    struct position p = position_in(known);
    struct force attackers = t2_battle(p, p.state->battle).attackers;
    struct selection selection;
    t2_survey(&selection.survey, p, known->side, VISIBLE_ONLY);
    for (size_t i = 0; i < attackers.count; i++) {
        selection.unit = attackers.units[i];
        for (place_id place = 0; place < SQUARES; place++) {
            if (p.world->ground[place].city != NO_CITY &&
                may_advance_into(&selection, place, NULL)) {
                text_format(order, ORDER_SIZE, "advance %s %s", unit_name(p.world, selection.unit),
                            place_name(p.world, place));
                return;
            }
        }
    }
    text_format(order, ORDER_SIZE, "end");
}

static const struct verb advance_verb = {
    "advance",
    "T26",
    "advance UNIT SQUARE: step an attacker into a square that a defender left",
    read_advance,
    do_advance,
};
static const struct verb hold_verb = { "end", "T26", "end: advance no further", read_nothing,
                                       do_hold };
static const struct verb *const verbs[] = { &advance_verb, &hold_verb, NULL };

const struct decision t2_advance_decision = {
    "advance",
    "T26",
    verbs,
    prompt,
    advance_only_into_cities,
    NULL,
    TO_LOWEST,
    t2_is_in_this_battle,
    &plain_standing,
    .by_default = "advance only into a city",
};
