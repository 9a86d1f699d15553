/* transport.c: movement by air and sea (1.VIII, T15-T19). */
#include "games/tactics-ii/rules.h"

#include "engine/preview.h"

static bool is_friendly_dock(const struct survey *survey, place_id place, struct verdict *why)
{
    const struct world *world = survey->p.world;
    const struct ground *ground = &world->ground[place];
    if (ground->terrain != DOCK || !ground->in_play)
        return refuse(why, "T16", "%s is not a dock.", place_name(world, place));
    return survey->friendly_city[ground->city] ||
           refuse(why, "T5",
                  "%s is not a friendly port: you must own it, with no enemy unit in it.",
                  world->cities[ground->city].name);
}

bool t2_may_arrive(const struct survey *survey, piece_id unit, enum arrival arrival, place_id place,
                   struct verdict *why)
{
    const struct world *world = survey->p.world;
    if (place == survey->p.state->units[unit].at)
        return refuse(why, "1.VIII", "%s is on %s already.", unit_name(world, unit),
                      place_name(world, place));
    if (arrival == BY_SEA && world->ground[place].terrain == BEACH) {
        if (survey->p.state->units[unit].prisoner)
            return refuse(why, "T41", "A prisoner sails only from dock to dock.");
        if (kind_of(world, unit) != AMPHIBIOUS)
            return refuse(why, "T18", "Only amphibious divisions land on a beach.");
    } else if (arrival == BY_SEA && !is_friendly_dock(survey, place, why)) {
        return false;
    }
    return t2_may_move_into(survey, unit, place, why);
}

static void preview_transport(const struct scene *known, const struct unit_order *order,
                              enum arrival arrival, json_t *preview)
{
    struct position p = position_in(known);
    preview_text(preview, "%s goes to %s, at no cost.", unit_name(p.world, order->unit),
                 place_or_sea(p.world, order->place));
    if (order->place != NOWHERE)
        t2_preview_arrival(p, order->unit, arrival, order->place, preview);
}

static void preview_flight(const struct scene *known, const void *order, json_t *preview)
{
    preview_transport(known, order, BY_AIR, preview);
}

static void preview_voyage(const struct scene *known, const void *order, json_t *preview)
{
    preview_transport(known, order, BY_SEA, preview);
}

static void transport(struct play play, const struct unit_order *order, enum arrival arrival)
{
    place_id from = play.state->units[order->unit].at;
    struct event *event =
        tell(play.action, t2_begin_move(play, order->unit), arrival == BY_AIR ? "flight" : "voyage",
             NULL, "%s %s from %s to %s.", unit_name(play.world, order->unit),
             arrival == BY_AIR ? "flies" : "sails",
             from == NOWHERE ? "the open sea" : place_name(play.world, from),
             place_name(play.world, order->place));
    event_locate(event, order->unit, from);
    event_locate(event, order->unit, order->place);
    t2_set_down(play, order->unit, arrival, order->place);
}

/* By air. */

static bool may_drop_on(const void *context, place_id place, struct verdict *why)
{
    const struct selection *selection = context;
    return t2_may_arrive(&selection->survey, selection->unit, BY_AIR, place, why);
}

static bool may_fly(const void *context, piece_id unit, struct verdict *why)
{
    const struct survey *survey = context;
    const struct unit *u = &survey->p.state->units[unit];
    const char *name = unit_name(survey->p.world, unit);
    if (!t2_can_act(survey, unit, why))
        return false;
    if (kind_of(survey->p.world, unit) != PARACHUTE)
        return refuse(why, "1.VIII", "Only parachute divisions fly, and %s is not one.", name);
    if (u->prisoner)
        return refuse(why, "T41", "%s is a prisoner, and cannot fly.", name);
    if (u->flown)
        return refuse(why, "T15", "%s has made its one flight of this turn.", name);
    if (!is_on_map(u))
        return refuse(why, "T19", "%s is at sea, and must 'land' first.", name);
    return t2_has_square(context, unit, may_drop_on) ||
           refuse(why, "T15", "%s has nowhere to drop.", name);
}

static bool read_fly(struct reader *reader, const struct scene *known, void *order)
{
    return t2_read_unit_order(reader, known, WITH_OWN_HIDDEN, may_fly, may_drop_on, order);
}

static void do_fly(struct action *action, const void *parsed)
{
    const struct unit_order *order = parsed;
    struct play play = play_in(action);
    play.state->units[order->unit].flown = true;
    transport(play, order, BY_AIR);
}

/* By sea. */

static bool may_land_on(const void *context, place_id place, struct verdict *why)
{
    const struct selection *selection = context;
    return t2_may_arrive(&selection->survey, selection->unit, BY_SEA, place, why);
}

static bool may_embark(const void *context, piece_id unit, struct verdict *why)
{
    const struct survey *survey = context;
    const struct unit *u = &survey->p.state->units[unit];
    const char *name = unit_name(survey->p.world, unit);
    if (!t2_can_act(survey, unit, why))
        return false;
    if (!is_on_map(u))
        return refuse(why, "T19", "%s is at sea already; 'land' brings it ashore.", name);
    if (u->sailed)
        return refuse(why, "T16", "%s has embarked once this turn already.", name);
    return is_friendly_dock(survey, u->at, why) &&
           (!u->prisoner || t2_has_square(context, unit, may_land_on) ||
            refuse(why, "T41", "No friendly dock is vacant, and a prisoner cannot stay at sea."));
}

static bool read_sail(struct reader *reader, const struct scene *known, void *parsed)
{
    struct unit_order *order = parsed;
    struct selection selection;
    t2_survey(&selection.survey, position_in(known), known->side, WITH_OWN_HIDDEN);
    if (!t2_take_unit(reader, &selection, may_embark, &order->unit))
        return false;
    selection.unit = order->unit;
    if (t2_take_square(reader, &selection, may_land_on, &order->place))
        return at_end(reader);
    order->place = NOWHERE;
    return at_end(reader) &&
           (!selection.survey.p.state->units[order->unit].prisoner ||
            refuse(&reader->refusal, "T41", "A prisoner cannot stay at sea: name a dock."));
}

static void do_sail(struct action *action, const void *parsed)
{
    const struct unit_order *order = parsed;
    struct play play = play_in(action);
    struct unit *u = &play.state->units[order->unit];
    u->sailed = true;
    if (order->place != NOWHERE) {
        transport(play, order, BY_SEA);
        return;
    }
    struct event *event =
        tell(action, t2_begin_move(play, order->unit), "voyage", NULL, "%s puts to sea from %s.",
             unit_name(play.world, order->unit), place_name(play.world, u->at));
    event_locate(event, order->unit, u->at);
    u->at = NOWHERE;
    u->at_sea = true;
}

static bool may_land(const void *context, piece_id unit, struct verdict *why)
{
    const struct survey *survey = context;
    const char *name = unit_name(survey->p.world, unit);
    if (!t2_can_act(survey, unit, why))
        return false;
    if (!survey->p.state->units[unit].at_sea)
        return refuse(why, "T19", "%s is not at sea.", name);
    return t2_has_square(context, unit, may_land_on) ||
           refuse(why, "T19", "%s has no vacant friendly dock to land at, and must wait.", name);
}

static bool read_land(struct reader *reader, const struct scene *known, void *order)
{
    return t2_read_unit_order(reader, known, WITH_OWN_HIDDEN, may_land, may_land_on, order);
}

static void do_land(struct action *action, const void *order)
{
    transport(play_in(action), order, BY_SEA);
}

const struct verb t2_fly_verb = {
    "fly",
    "T15",
    "fly UNIT SQUARE: drop a parachute division anywhere, free, once a turn",
    read_fly,
    do_fly,
    preview_flight,
    .delegated = true,
};
const struct verb t2_sail_verb = {
    "sail",
    "T16",
    "sail UNIT [SQUARE]: embark at a friendly dock, for another (amphibious: or a beach), or to "
    "wait at sea",
    read_sail,
    do_sail,
    preview_voyage,
    .delegated = true,
};
const struct verb t2_land_verb = {
    "land",
    "T19",
    "land UNIT SQUARE: bring a unit at sea to a friendly dock (amphibious: or a beach)",
    read_land,
    do_land,
    preview_voyage,
    .delegated = true,
};
