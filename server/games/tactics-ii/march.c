/* march.c: the `move` order (1.VII). The whole route is checked against what the side knows, and
 * is then walked a step at a time through what is really there (T35). */
#include "games/tactics-ii/rules.h"

#include "common/text.h"
#include "engine/fraction.h"
#include "engine/preview.h"
#include "games/tactics-ii/route.h"

struct move {
    piece_id unit;
    place_id placement; /* instead of a route, where T28's literal reading allows; else NOWHERE */
    struct route route;
};
_Static_assert(sizeof(struct move) <= PARSED_ORDER_SIZE, "a move must fit an order");
_Static_assert((int)MAX_ROUTE <= (int)EVENT_PLACES, "a route must fit an event");

/* A route being read, and where it may go next. */
struct planner {
    struct survey survey;
    struct march march;
    struct route route;
    struct reach reach;
    struct reach unseen_reach; /* F1: by the ways that reveal none of the side's hidden units */
};

static bool is_bonus_move(struct position p)
{
    return p.state->phase == ESCORT;
}

bool t2_can_take_a_step(const struct survey *survey, piece_id unit)
{
    for (enum direction direction = 0; direction < DIRECTIONS; direction++) {
        int cost = t2_legal_step_cost(survey, unit, survey->p.state->units[unit].at, direction);
        if (cost != UNREACHED && cost <= t2_movement_left(survey->p, unit))
            return true;
    }
    return false;
}

static bool may_march(const void *context, piece_id unit, struct verdict *why)
{
    const struct survey *survey = context;
    const char *name = unit_name(survey->p.world, unit);
    if (!t2_can_act(survey, unit, why))
        return false;
    if (!is_on_map(&survey->p.state->units[unit]))
        return refuse(why, "T19", "%s is at sea, and must 'land' first.", name);
    if (is_bonus_move(survey->p) && !t2_has_bonus_move(survey->p, unit))
        return refuse(why, "T42",
                      "Only new prisoners and their guards have a bonus move, and %s is neither.",
                      name);
    if (t2_can_take_a_step(survey, unit))
        return true;
    int left = t2_movement_left(survey->p, unit);
    if (left >= ROUGH_COST && survey->threat[survey->p.state->units[unit].at] & CONTROLLED)
        return refuse(why, "T12",
                      "%s is in enemy control, and has no open square out of it to step to.", name);
    return refuse(why, "T8", "%s has %s of its move left, and no step that it may take for that.",
                  name, fraction(left, THIRDS).text);
}

/* T12: the route so far has entered enemy control. */
static bool must_stop(const struct planner *planner)
{
    return planner->route.length > 1 && planner->survey.threat[planner->march.from] & CONTROLLED;
}

static bool explain_out_of_reach(const struct planner *planner, place_id place, struct verdict *why)
{
    const struct world *world = planner->survey.p.world;
    const char *unit = unit_name(world, planner->march.unit);
    const char *from = place_name(world, planner->march.from);
    if (must_stop(planner))
        return refuse(why, "T12", "The enemy controls %s, so %s must stop there.", from, unit);
    if (!t2_may_move_into(&planner->survey, planner->march.unit, place, why))
        return false;

    struct march boundless = planner->march;
    struct reach reach;
    boundless.budget = SQUARES * ROUGH_COST;
    t2_reach(&reach, &boundless);
    if (t2_reach_cost(&reach, place) == UNREACHED)
        return refuse(why, "T12",
                      "Enemy control, other units or terrain close every way for %s from %s to %s.",
                      unit, from, place_name(world, place));
    return refuse(why, "1.VII", "The cheapest open way from %s to %s costs %s, and %s has %s left.",
                  from, place_name(world, place),
                  fraction(t2_reach_cost(&reach, place), THIRDS).text, unit,
                  fraction(planner->march.budget, THIRDS).text);
}

/* A hidden mover may be seen, and a bonus move may run into a hidden friend (T34). */
static bool may_reveal_a_friend(const struct planner *planner)
{
    struct position p = planner->survey.p;
    return p.state->units[planner->march.unit].hidden || is_bonus_move(p);
}

static bool can_march_unseen(const struct planner *planner, place_id place)
{
    return may_reveal_a_friend(planner) &&
           t2_reach_cost(&planner->unseen_reach, place) != UNREACHED;
}

/* F1: the cheapest way that reveals no friend, or failing that the cheapest. */
static const struct reach *reach_for(const struct planner *planner, place_id place)
{
    return can_march_unseen(planner, place) ? &planner->unseen_reach : &planner->reach;
}

static bool is_placement(const struct planner *planner, place_id place)
{
    return planner->route.length == 1 && !can_march_unseen(planner, place) &&
           t2_may_be_placed(&planner->survey, planner->march.unit, NULL) &&
           t2_may_place_on(&planner->survey, planner->march.unit, place, NULL);
}

static bool may_go_to(const void *context, place_id place, struct verdict *why)
{
    const struct planner *planner = context;
    const struct world *world = planner->survey.p.world;
    if (place == planner->march.from)
        return refuse(why, "1.VII", "%s is on %s already.", unit_name(world, planner->march.unit),
                      place_name(world, place));
    if (t2_reach_cost(&planner->reach, place) != UNREACHED || is_placement(planner, place))
        return true;
    return why && explain_out_of_reach(planner, place, why);
}

static void hint_cost(const void *context, place_id place, char hint[HINT_SIZE])
{
    const struct planner *planner = context;
    if (is_placement(planner, place)) {
        text_format(hint, HINT_SIZE, "its whole move");
        return;
    }
    text_format(
        hint, HINT_SIZE, "costs %s%s",
        fraction(planner->route.cost + t2_reach_cost(reach_for(planner, place), place), THIRDS)
            .text,
        planner->survey.threat[place] & CONTROLLED ? "; enemy control" : "");
}

static void look_ahead(struct planner *planner)
{
    struct march *march = &planner->march;
    march->from = route_end(&planner->route);
    march->budget = must_stop(planner)
                        ? 0
                        : t2_movement_left(planner->survey.p, march->unit) - planner->route.cost;
    t2_reach(&planner->reach, march);
    if (!may_reveal_a_friend(planner))
        return;
    struct survey with_hidden;
    struct march unseen = *march;
    t2_survey(&with_hidden, planner->survey.p, planner->survey.side, WITH_OWN_HIDDEN);
    unseen.survey = &with_hidden;
    unseen.unseen = !is_bonus_move(planner->survey.p);
    t2_reach(&planner->unseen_reach, &unseen);
}

static struct route extended_cheaply(const struct planner *planner, place_id to)
{
    struct route route = planner->route;
    t2_extend_route(&route, reach_for(planner, to), to);
    return route;
}

/* Neighbouring waypoints are joined by the one step, so that any legal path can be spelt out. */
static struct route extended_to_waypoint(const struct planner *planner, place_id to)
{
    const struct march *march = &planner->march;
    enum direction direction = direction_between(march->from, to);
    int cost = direction == DIRECTIONS
                   ? UNREACHED
                   : t2_legal_step_cost(&planner->survey, march->unit, march->from, direction);
    if (cost == UNREACHED || cost > march->budget)
        return extended_cheaply(planner, to);
    struct route route = planner->route;
    route.squares[route.length++] = to;
    route.cost = (int16_t)(route.cost + cost);
    return route;
}

static bool read_route(struct reader *reader, struct planner *planner,
                       const struct choice *waypoint, place_id first, struct route *route)
{
    *route = extended_cheaply(planner, first); /* right if this is the only square named */
    planner->route = extended_to_waypoint(planner, first);
    if (planner->route.length < route->length &&
        take_keyword(reader, "direct", "in one step, though a longer way is cheaper")) {
        *route = planner->route;
        return at_end(reader);
    }
    for (place_id place; reads_on(reader);) {
        look_ahead(planner);
        if (!take_place(reader, waypoint, &place))
            break;
        *route = planner->route = extended_to_waypoint(planner, place);
    }
    return at_end(reader);
}

static bool read_move(struct reader *reader, const struct scene *known, void *order)
{
    struct move *move = order;
    struct planner planner;
    const struct choice waypoint = { "a square", may_go_to, &planner, hint_cost };
    place_id place;
    t2_survey(&planner.survey, position_in(known), known->side,
              is_bonus_move(position_in(known)) ? VISIBLE_ONLY : WITH_OWN_HIDDEN);
    if (!t2_take_unit(reader, &planner, may_march, &move->unit))
        return false;
    planner.march = (struct march){ &planner.survey, move->unit };
    planner.route =
        (struct route){ .length = 1, .squares = { planner.survey.p.state->units[move->unit].at } };
    look_ahead(&planner);
    if (!take_place(reader, &waypoint, &place))
        return false;
    move->placement = (place_id)(is_placement(&planner, place) ? place : NOWHERE);
    if (move->placement != NOWHERE)
        return at_end(reader);
    return read_route(reader, &planner, &waypoint, place, &move->route);
}

/* The part of a route that is walked before T30 halts the unit. A prisoner freed on the way changes
 * sides, and may expose hidden units too. */
static struct route walked_part(struct position p, piece_id unit, const struct route *route)
{
    struct state trial = *p.state;
    struct route walked = { .length = 1, .squares = { route->squares[0] } };
    p.state = &trial;
    do {
        place_id from = route_end(&walked);
        place_id to = route->squares[walked.length];
        walked.cost =
            (int16_t)(walked.cost + t2_step_cost(p.world, from, direction_between(from, to)));
        walked.squares[walked.length++] = trial.units[unit].at = to;
        for (piece_id other = 0; other < p.world->unit_count; other++)
            if (t2_liberates(p, unit, other))
                trial.units[other].prisoner = false;
    } while (walked.length < route->length && !t2_is_anyone_exposed(p));
    return walked;
}

static void tell_march(struct play play, piece_id unit, const struct route *route)
{
    struct event *event =
        tell(play.action, t2_begin_move(play, unit), "move", NULL, "%s moves from %s to %s.",
             unit_name(play.world, unit), place_name(play.world, route->squares[0]),
             place_name(play.world, route_end(route)));
    for (int i = 0; i < route->length; i++)
        event_locate(event, unit, route->squares[i]);
}

/* T34: only a hidden unit on the route itself stops it. */
static void make_bonus_move(struct play play, const struct move *move)
{
    const struct route *route = &move->route;
    struct unit *u = &play.state->units[move->unit];
    for (int i = 1; i < route->length; i++) {
        if (t2_is_blocked(play, route->squares[i])) {
            tell(play.action, EVERYONE, "move", "T34", "It blocks the route chosen for %s.",
                 unit_name(play.world, move->unit));
            return;
        }
    }
    tell_march(play, move->unit, route);
    u->spent = (int16_t)(u->spent + route->cost);
    for (int i = 1; i < route->length; i++) {
        u->at = route->squares[i];
        t2_tread(play, move->unit);
        t2_settle(play);
    }
}

static void do_move(struct action *action, const void *order)
{
    const struct move *move = order;
    struct play play = play_in(action);
    struct unit *u = &play.state->units[move->unit];
    if (move->placement != NOWHERE) {
        t2_place(play, move->unit, move->placement);
        return;
    }
    if (is_bonus_move(position_of(play))) {
        make_bonus_move(play, move);
        return;
    }
    struct route route = walked_part(position_of(play), move->unit, &move->route);
    tell_march(play, move->unit, &route);
    /* That the order went further is the mover's secret. */
    if (route.length < move->route.length)
        tell(action, only_side(action->side), "halt", "T30",
             "%s halts; the rest of its order is dropped.", unit_name(play.world, move->unit));

    for (int i = 1; i < route.length - 1; i++) {
        u->at = route.squares[i];
        t2_tread(play, move->unit);
        t2_update_cities(play);
    }
    u->at = route_end(&route);
    u->spent = (int16_t)(u->spent + route.cost);
    t2_arrive(play, move->unit, ON_FOOT, route.squares[route.length - 2]);
}

static void preview_move(const struct scene *known, const void *order, json_t *preview)
{
    const struct move *move = order;
    struct position p = position_in(known);
    const char *name = unit_name(p.world, move->unit);
    if (move->placement != NOWHERE) {
        preview_text(preview, "%s is put on %s, as its whole move.", name,
                     place_name(p.world, move->placement));
        return;
    }
    struct route route = walked_part(p, move->unit, &move->route);
    preview_route(preview, known->setting, route.squares, (size_t)route.length, route.cost);
    preview_text(preview, "%s moves to %s for %s of the %s that it has left.", name,
                 place_name(p.world, route_end(&route)), fraction(route.cost, THIRDS).text,
                 fraction(t2_movement_left(p, move->unit), THIRDS).text);
    for (int i = 1; is_bonus_move(p) && i < route.length; i++)
        t2_preview_blocked(p, route.squares[i], preview);
    t2_preview_arrival(p, move->unit, ON_FOOT, route_end(&route), preview);
}

const struct verb t2_move_verb = {
    "move",
    "1.VII",
    "move UNIT SQUARE...: march by the cheapest safe route, or through each square listed",
    read_move,
    do_move,
    preview_move,
    .delegated = true,
};
