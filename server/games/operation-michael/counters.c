/* counters.c: placing, moving, flipping and removing counters (1.2c, 1.6), and telling each
 * audience as much of it as it may know (M58). */
#include "games/operation-michael/rules.h"

enum { HQ_ABSENCE = 2 }; /* turns (1.2c) */

static audience_set all_but(side_id side)
{
    return (audience_set)(EVERYONE & ~only_side(side));
}

/* The id under which others may be pointed at it. */
static piece_id public_piece(const struct survey *survey, piece_id unit)
{
    bool named = kind_of(survey->p.world, unit) != STURMBLOCK && om_is_shown(survey, unit);
    return (piece_id)(named ? unit : NO_PIECE);
}

static void tell_owner(struct play play, piece_id unit, const char *kind, const char *rule,
                       const char *news)
{
    struct position p = position_of(play);
    place_id at = hex_of(p, unit);
    event_locate(tell(play.action, only_side(side_of(p.world, unit)), kind, rule, "%s (%s)%s%s %s.",
                      unit_name(p.world, unit), face_of(p, unit)->text, at == NOWHERE ? "" : " in ",
                      at == NOWHERE ? "" : place_name(p.world, at), news),
                 unit, at);
}

void om_announce(struct play play, piece_id unit, const char *kind, const char *rule,
                 const char *format, ...)
{
    struct position p = position_of(play);
    struct survey survey;
    char news[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(news, sizeof news, format, arguments);
    va_end(arguments);
    tell_owner(play, unit, kind, rule, news);

    audience_set others = all_but(side_of(p.world, unit));
    om_survey(&survey, p);
    if (om_is_shown(&survey, unit))
        event_locate(tell(play.action, others, kind, rule, "%s in %s %s.", om_title(p, unit).text,
                          place_name(p.world, hex_of(p, unit)), news),
                     public_piece(&survey, unit), hex_of(p, unit));
    else
        tell(play.action, others, kind, rule, "%s %s.",
             kind_of(p.world, unit) == STURMBLOCK ? "A Sturmblock" : unit_name(p.world, unit),
             news);
}

/* M3. */
static void occupy(struct play play, side_id side, place_id place)
{
    if (!is_worth_holding(play.world, place) || controller(position_of(play), place) == side)
        return;
    const char *name = play.world->ground[place].name;
    play.state->hexes[place].control = side;
    event_locate(tell(play.action, EVERYONE, "control", "M3", "%s takes %s%s%s.",
                      army_name(play.world, side), name ? name : "", name ? ", " : "",
                      place_name(play.world, place)),
                 NO_PIECE, place);
}

static void set_down(struct unit *u, place_id place)
{
    u->at = place;
    u->rank = chosen_rank(u);
}

void om_put(struct play play, piece_id unit, place_id place)
{
    set_down(&play.state->units[unit], place);
    occupy(play, side_of(play.world, unit), place);
}

static void trace(struct event *event, piece_id piece, place_id from, const struct route *route)
{
    event_locate(event, piece, from);
    for (int i = 0; i < route->length; i++)
        event_locate(event, piece, route->hexes[i]);
}

void om_travel(struct play play, const struct force *force, const struct route *route,
               const char *kind, const char *rule, const char *deed)
{
    struct position p = position_of(play);
    struct survey survey;
    side_id side = side_of(p.world, force->units[0]);
    place_id from = hex_of(p, force->units[0]);
    place_id to = route_end(route);
    for (int i = 0; i < force->count; i++)
        set_down(&play.state->units[force->units[i]], to);
    om_survey(&survey, p);
    piece_id top = om_top_of(p, force);
    trace(tell(play.action, only_side(side), kind, rule, "%s: %s from %s to %s.", deed,
               om_ids(p.world, force).text, place_name(p.world, from), place_name(p.world, to)),
          top, from, route);
    trace(tell(play.action, all_but(side), kind, rule, "%s: %s from %s to %s.", deed,
               om_title(p, top).text, place_name(p.world, from), place_name(p.world, to)),
          public_piece(&survey, top), from, route);
    for (int i = 0; i < route->length; i++)
        occupy(play, side, route->hexes[i]);
    /* A stack that is split or joined may show a new face. */
    play.action->discloses |=
        survey.top[from] != NO_PIECE || om_stack_at(&survey, to).count > force->count;
}

/* It keeps its place in the stack, so that a flip brings nothing to light. */
void om_turn_over(struct play play, piece_id unit, bool reduced)
{
    struct unit *u = &play.state->units[unit];
    if (!u->rank)
        u->rank = (int16_t)om_natural_rank(position_of(play), unit);
    u->reduced = reduced;
}

void om_eliminate(struct play play, piece_id unit, const char *rule)
{
    struct unit gone = om_absent_unit;
    enum kind kind = kind_of(play.world, unit);
    if (kind == STURMBLOCK) {
        om_announce(play, unit, "loss", rule, "is eliminated, and goes back to the pool");
    } else if (kind == HEADQUARTERS) {
        gone.lost = true;
        gone.due = (int16_t)(play.state->header.turn + HQ_ABSENCE);
        om_announce(play, unit, "loss", "1.2c", "is lost, and may return on turn %d", gone.due);
    } else {
        gone.eliminated = true;
        om_announce(play, unit, "loss", rule, "is eliminated");
    }
    if (play.state->units[unit].ecm && play.state->phase == MOVEMENT &&
        play.state->active == side_of(play.world, unit))
        play.state->ecms_spent =
            (int16_t)(play.state->ecms_spent + om_ecms_needed(play.world, unit));
    play.state->units[unit] = gone;
    if (kind == HEADQUARTERS)
        om_mark_orphans(play, side_of(play.world, unit));
}

void om_lose_step(struct play play, piece_id unit, const char *rule)
{
    struct survey survey;
    play.action->reveals = true;
    if (steps_of(position_of(play), unit) == 1) {
        om_eliminate(play, unit, rule);
        return;
    }
    om_turn_over(play, unit, true);
    om_survey(&survey, position_of(play));
    if (om_is_shown(&survey, unit)) {
        om_announce(play, unit, "loss", rule, "has lost a step");
        return;
    }
    place_id at = play.state->units[unit].at;
    tell_owner(play, unit, "loss", rule, "has lost a step");
    event_locate(tell(play.action, all_but(side_of(play.world, unit)), "loss", rule,
                      "One step is lost in %s.", place_name(play.world, at)),
                 NO_PIECE, at);
}
