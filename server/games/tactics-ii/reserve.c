/* reserve.c: hiding and showing units, and placing them under `reserve=free` (1.XI, T27, T28). */
#include "games/tactics-ii/rules.h"

/* T49 */
static bool may_exceed_the_limit(const struct survey *survey, struct verdict *why)
{
    return !survey->p.state->armies[survey->side].crossed ||
           refuse(why, "T49",
                  "The reserve is full, and you may hide more only if no unit of yours has been "
                  "over the frontier in this turn.");
}

static bool has_room_in_reserve(const struct survey *survey, piece_id unit, struct verdict *why)
{
    bool division = is_division(survey->p.world, unit);
    int limit = division ? MAX_HIDDEN_DIVISIONS : MAX_HIDDEN_HEADQUARTERS;
    bool has_room = t2_hidden_count(survey->p, survey->side, division) < limit;
    if (survey->side == survey->p.world->with.handicapped && survey->p.state->header.turn == 1)
        return has_room || may_exceed_the_limit(survey, why);
    if (survey->frontier_reveals)
        return refuse(why, "T49",
                      "You have more hidden than the reserve holds, so no other unit may hide.");
    return has_room ||
           refuse(why, "T27",
                  "The reserve holds at most %d divisions and %d headquarters; 'show' one first.",
                  MAX_HIDDEN_DIVISIONS, MAX_HIDDEN_HEADQUARTERS);
}

static bool is_out_of_sight(const struct survey *survey, place_id place, struct verdict *why)
{
    if (survey->frontier_reveals && is_across_frontier(survey->p.world, survey->side, place))
        return refuse(why, "T49",
                      "No unit can be hidden over the frontier while you have more hidden than the "
                      "reserve holds.");
    return !t2_would_reveal(survey, place) ||
           refuse(why, "T28",
                  "No unit can be hidden on %s, which is next to the enemy, or in a city "
                  "that he owns or has a unit in.",
                  place_name(survey->p.world, place));
}

static bool may_hide(const void *context, piece_id unit, struct verdict *why)
{
    const struct survey *survey = context;
    const struct unit *u = &survey->p.state->units[unit];
    if (!t2_is_own(survey, unit, why) || !t2_is_fit(survey->p, unit, "hide", why))
        return false;
    if (u->hidden)
        return refuse(why, "T28", "%s is hidden already.", unit_name(survey->p.world, unit));
    return (!is_on_map(u) || is_out_of_sight(survey, u->at, why)) &&
           t2_can_act(survey, unit, why) && has_room_in_reserve(survey, unit, why);
}

static bool may_show(const void *context, piece_id unit, struct verdict *why)
{
    const struct survey *survey = context;
    return t2_can_act(survey, unit, why) &&
           (survey->p.state->units[unit].hidden ||
            refuse(why, "T28", "%s is not hidden.", unit_name(survey->p.world, unit)));
}

static bool read_one_unit(struct reader *reader, const struct scene *known, candidate_test *test,
                          piece_id *unit)
{
    struct survey survey;
    t2_survey(&survey, position_in(known), known->side, WITH_OWN_HIDDEN);
    return t2_take_unit(reader, &survey, test, unit) && at_end(reader);
}

static bool read_hide(struct reader *reader, const struct scene *known, void *order)
{
    return read_one_unit(reader, known, may_hide, order);
}

static void do_hide(struct action *action, const void *order)
{
    piece_id unit = *(const piece_id *)order;
    struct play play = play_in(action);
    struct unit *u = &play.state->units[unit];
    u->hidden = true;
    u->vanished_at = u->at;
    struct event *event = tell(action, EVERYONE, "hide", "1.XI", "%s goes into hiding at %s.",
                               unit_name(play.world, unit), place_or_sea(play.world, u->at));
    event_locate(event, unit, u->at);
    if (t2_prisoner_count(position_of(play), unit))
        t2_warn_of_unguarded(play);
    struct army *army = &play.state->armies[action->side];
    if (army->kept_home || !t2_is_over_the_limit(position_of(play), action->side))
        return;
    army->kept_home = true;
    tell(action, EVERYONE, "hide", "T49",
         "%s has hidden more than the reserve holds, and may not cross the frontier in this turn.",
         army_name(play.world, action->side));
}

static bool read_show(struct reader *reader, const struct scene *known, void *order)
{
    return read_one_unit(reader, known, may_show, order);
}

static void do_show(struct action *action, const void *order)
{
    struct play play = play_in(action);
    t2_reveal(play, *(const piece_id *)order, "T28");
    t2_update_cities(play); /* it may stand on a beach (T53) */
}

bool t2_may_be_placed(const struct survey *survey, piece_id unit, struct verdict *why)
{
    const struct unit *u = &survey->p.state->units[unit];
    const char *name = unit_name(survey->p.world, unit);
    if (!survey->p.world->free_reserve)
        return refuse(why, "T28",
                      "In this match hidden units march like any other; placing them "
                      "needs the option reserve=free.");
    if (!t2_can_act(survey, unit, why))
        return false;
    if (!u->hidden)
        return refuse(why, "T28", "Only a hidden unit may be placed, and %s is not hidden.", name);
    return !has_moved(u) ||
           refuse(why, "T28", "Placing takes a unit's whole move, and %s has moved.", name);
}

bool t2_may_place_on(const struct survey *survey, piece_id unit, place_id place,
                     struct verdict *why)
{
    return t2_may_arrive(survey, unit, BY_PLACEMENT, place, why) &&
           is_out_of_sight(survey, place, why);
}

static bool may_place_on(const void *context, place_id place, struct verdict *why)
{
    const struct selection *selection = context;
    return t2_may_place_on(&selection->survey, selection->unit, place, why);
}

static bool may_place(const void *context, piece_id unit, struct verdict *why)
{
    return t2_may_be_placed(context, unit, why) &&
           (t2_has_square(context, unit, may_place_on) ||
            refuse(why, "T28", "No square is out of the enemy's sight."));
}

static bool read_place(struct reader *reader, const struct scene *known, void *order)
{
    return t2_read_unit_order(reader, known, WITH_OWN_HIDDEN, may_place, may_place_on, order);
}

void t2_place(struct play play, piece_id unit, place_id place)
{
    struct event *event = tell(play.action, t2_begin_move(play, unit), "placement", "T28",
                               "%s is put on %s, as its whole move.", unit_name(play.world, unit),
                               place_name(play.world, place));
    event_locate(event, unit, place);
    play.state->units[unit].stopped = true;
    t2_set_down(play, unit, BY_PLACEMENT, place);
}

static void do_place(struct action *action, const void *parsed)
{
    const struct unit_order *order = parsed;
    t2_place(play_in(action), order->unit, order->place);
}

const struct verb t2_hide_verb = {
    "hide",    "1.XI",  "hide UNIT: take a unit into the hidden reserve, out of the enemy's view",
    read_hide, do_hide,
};
const struct verb t2_show_verb = {
    "show",    "1.XI",  "show UNIT: bring a hidden unit back into view",
    read_show, do_show, .delegated = true,
};
const struct verb t2_place_verb = {
    "place",
    "T28",
    "place UNIT SQUARE: put a hidden unit anywhere out of the enemy's sight, as its whole move",
    read_place,
    do_place,
    .delegated = true,
};
