/* contact.c: what happens where a move ends: hidden units are revealed, and the mover may be
 * ambushed or stopped (T12, T30-T33). */
#include "games/tactics-ii/rules.h"

#include "engine/preview.h"
#include "games/tactics-ii/battle.h"

audience_set t2_begin_move(struct play play, piece_id unit)
{
    struct position p = position_of(play);
    side_id side = holder_of(p, unit);
    side_id enemy = other_side(side);
    /* T36: to have met nothing is information too. */
    if (t2_hidden_count(p, enemy, true) || t2_hidden_count(p, enemy, false))
        play.action->final = true;
    return play.state->units[unit].hidden ? only_side(side) : EVERYONE;
}

piece_id t2_hidden_on(struct position p, place_id place)
{
    for (piece_id unit = 0; unit < p.world->unit_count; unit++)
        if (p.state->units[unit].hidden && p.state->units[unit].at == place)
            return unit;
    return NO_PIECE;
}

/* T30. Any enemy counter will do, hidden or not (T32). */
bool t2_is_exposed(struct position p, piece_id unit)
{
    const struct unit *u = &p.state->units[unit];
    if (!u->hidden || !is_on_map(u))
        return false;
    side_id side = side_of(p.world, unit);
    side_id enemy = other_side(side);
    if (side == p.world->with.handicapped && is_across_frontier(p.world, side, u->at) &&
        t2_is_over_the_limit(p, side))
        return true; /* T49 */
    int city = p.world->ground[u->at].city;
    if (city != NO_CITY &&
        (p.state->cities[city].owner == enemy || t2_has_counter_in_city(p, enemy, city)))
        return true;
    for (piece_id other = 0; other < p.world->unit_count; other++)
        if (holder_of(p, other) == enemy && are_neighbours(u, &p.state->units[other]))
            return true;
    return false;
}

bool t2_is_anyone_exposed(struct position p)
{
    for (piece_id unit = 0; unit < p.world->unit_count; unit++)
        if (t2_is_exposed(p, unit))
            return true;
    return false;
}

void t2_reveal(struct play play, piece_id unit, const char *rule)
{
    struct unit *u = &play.state->units[unit];
    u->hidden = false;
    u->vanished_at = NOWHERE;
    play.action->reveals = true;
    struct event *event = tell(play.action, EVERYONE, "reveal", rule, "%s is revealed at %s.",
                               unit_name(play.world, unit), place_or_sea(play.world, u->at));
    event_locate(event, unit, u->at);
}

bool t2_is_blocked(struct play play, place_id place)
{
    piece_id blocker = t2_hidden_on(position_of(play), place);
    if (blocker != NO_PIECE)
        t2_reveal(play, blocker, "T34");
    return blocker != NO_PIECE;
}

void t2_preview_blocked(struct position p, place_id place, json_t *preview)
{
    piece_id blocker = t2_hidden_on(p, place);
    if (blocker != NO_PIECE)
        preview_warning(preview, "T34",
                        "%s is hidden on %s. It will be revealed, and you will choose again.",
                        unit_name(p.world, blocker), place_name(p.world, place));
}

void t2_tread(struct play play, piece_id unit)
{
    side_id side = side_of(play.world, unit);
    const struct unit *u = &play.state->units[unit];
    if (side == play.world->with.handicapped && play.state->header.turn == 1 && !u->prisoner &&
        is_across_frontier(play.world, side, u->at))
        play.state->armies[side].crossed = true;
    t2_liberate_beside(play, unit);
}

void t2_settle(struct play play)
{
    for (piece_id unit = 0; unit < play.world->unit_count; unit++)
        if (t2_is_exposed(position_of(play), unit))
            t2_reveal(play, unit, "T30");
    t2_update_cities(play);
}

void t2_resume_movement(struct play play)
{
    struct state *state = play.state;
    state->phase = MOVEMENT;
    state->mover = NO_PIECE;
    state->came_from = state->target = NOWHERE;
    state->arrival = ON_FOOT;
    for (piece_id unit = 0; unit < play.world->unit_count; unit++)
        state->units[unit].ambushing = false;
}

void t2_go_back(struct play play, const char *rule)
{
    piece_id unit = play.state->mover;
    struct unit *u = &play.state->units[unit];
    play.action->reveals = true; /* where it came from, if it came hidden */
    u->at = play.state->came_from;
    u->at_sea = u->at == NOWHERE;
    u->stopped = true;
    struct event *event =
        tell(play.action, EVERYONE, "back", rule, "%s goes back to %s, its move ended.",
             unit_name(play.world, unit), place_or_sea(play.world, u->at));
    event_locate(event, unit, u->at);
    t2_resume_movement(play);
    t2_settle(play);
}

/* An enemy that a move reveals has a say in it (T31). */
static void reveal_by_move(struct play play, piece_id unit, const char *rule)
{
    t2_reveal(play, unit, rule);
    play.state->units[unit].ambushing = side_of(play.world, unit) != play.state->active;
}

static void spring_ambush(struct play play)
{
    for (piece_id unit = 0; unit < play.world->unit_count; unit++)
        if (t2_is_exposed(position_of(play), unit))
            reveal_by_move(play, unit, "T30");
}

static bool is_ambushed(struct position p, place_id place)
{
    for (piece_id unit = 0; unit < p.world->unit_count; unit++)
        if (p.state->units[unit].ambushing && t2_controls(p, unit, place))
            return true;
    return false;
}

static void stop_in_control(struct play play, piece_id unit)
{
    char battle[BATTLE_TEXT_SIZE];
    struct state proposed = *play.state;
    play.state->units[unit].stopped = true;
    t2_foresee_supply(play.world, &proposed);
    t2_propose_battles(play.world, &proposed);
    if (proposed.units[unit].battle == NO_BATTLE)
        return;
    t2_describe_battle((struct position){ play.world, &proposed }, proposed.units[unit].battle,
                       battle);
    tell(play.action, only_side(play.state->active), "contact", "T20",
         "%s stops in enemy control and must attack. As things stand: %s.",
         unit_name(play.world, unit), battle);
}

static bool would_open_beach(struct position p, piece_id unit, place_id place)
{
    int beach = p.world->ground[place].beach;
    return (p.world->with.supply || p.world->with.isolation) && beach != NO_BEACH &&
           is_fit(&p.state->units[unit]) &&
           p.state->beaches[beach].open_to != side_of(p.world, unit);
}

static void come_ashore(struct play play, piece_id unit)
{
    const struct unit *u = &play.state->units[unit];
    side_id side = side_of(play.world, unit);
    if (!u->sailed)
        t2_fix_allowance(play, unit); /* T50: it began the turn at sea */
    if (!would_open_beach(position_of(play), unit, u->at))
        return;
    if (u->hidden) {
        tell(play.action, only_side(side), "warning", "T53",
             "%s lands hidden, and so does not open the beach.", unit_name(play.world, unit));
        return;
    }
    play.state->beaches[play.world->ground[u->at].beach].open_to = side;
    event_locate(tell(play.action, EVERYONE, "beach", "T53", "%s opens the beach at %s to %s.",
                      unit_name(play.world, unit), place_name(play.world, u->at),
                      army_name(play.world, side)),
                 unit, u->at);
}

void t2_arrive(struct play play, piece_id unit, enum arrival arrival, place_id came_from)
{
    struct state *state = play.state;
    place_id place = state->units[unit].at;
    struct survey survey;
    state->mover = unit;
    state->came_from = came_from;
    spring_ambush(play);
    t2_survey(&survey, position_of(play), state->active, WITH_OWN_HIDDEN);
    if (t2_is_barred(&survey, unit, place)) {
        t2_go_back(play, "T14");
        return;
    }
    if (arrival == BY_SEA)
        come_ashore(play, unit);
    t2_tread(play, unit);
    spring_ambush(play); /* a prisoner just freed may be next to more */
    t2_update_cities(play);
    if (is_ambushed(position_of(play), place)) {
        state->phase = AMBUSH;
        state->units[unit].stopped = true;
        struct event *event = tell(play.action, EVERYONE, "ambush", "T31", "%s is ambushed on %s.",
                                   unit_name(play.world, unit), place_name(play.world, place));
        event_locate(event, unit, place);
        return;
    }
    t2_resume_movement(play);
    if (survey.threat[place] & CONTROLLED)
        stop_in_control(play, unit);
}

bool t2_may_displace_to(const struct survey *survey, place_id place, struct verdict *why)
{
    const struct world *world = survey->p.world;
    const struct state *state = survey->p.state;
    if (distance_between(place, state->target) != 1)
        return refuse(why, "T33", "%s is not next to %s.", place_name(world, place),
                      place_name(world, state->target));
    /* T13 does not bind a headquarters here: it is not choosing. */
    if (state->arrival == BY_PLACEMENT)
        return t2_may_occupy(survey, state->mover, place, why);
    return t2_may_arrive(survey, state->mover, (enum arrival)state->arrival, place, why);
}

size_t t2_displacement_count(struct position p)
{
    struct survey survey;
    size_t count = 0;
    t2_survey(&survey, p, p.state->active, VISIBLE_ONLY);
    for (enum direction direction = 0; direction < DIRECTIONS; direction++) {
        place_id next = p.world->ground[p.state->target].next[direction];
        count += next != NOWHERE && t2_may_displace_to(&survey, next, NULL);
    }
    return count;
}

void t2_block_arrival(struct play play, piece_id blocker, const char *rule)
{
    reveal_by_move(play, blocker, rule);
    play.state->phase = DISPLACEMENT;
    if (!t2_displacement_count(position_of(play)))
        t2_go_back(play, "T33");
}

void t2_set_down(struct play play, piece_id unit, enum arrival arrival, place_id place)
{
    struct state *state = play.state;
    struct unit *u = &state->units[unit];
    place_id came_from = u->at;
    piece_id blocker = t2_hidden_on(position_of(play), place);
    u->at_sea = false;
    if (blocker == NO_PIECE) {
        u->at = place;
        t2_arrive(play, unit, arrival, came_from);
        return;
    }
    u->at = u->vanished_at = NOWHERE;
    u->hidden = false;
    state->mover = unit;
    state->came_from = came_from;
    state->target = place;
    state->arrival = (int16_t)arrival;
    struct event *event =
        tell(play.action, EVERYONE, "displacement", "T33", "%s arrives over %s and finds it taken.",
             unit_name(play.world, unit), place_name(play.world, place));
    event_locate(event, unit, place);
    t2_block_arrival(play, blocker, "T33");
}

void t2_preview_arrival(struct position p, piece_id unit, enum arrival arrival, place_id place,
                        json_t *preview)
{
    struct survey survey;
    const char *name = unit_name(p.world, unit);
    t2_survey(&survey, p, p.state->active, WITH_OWN_HIDDEN);
    if (p.state->units[unit].hidden && t2_would_reveal(&survey, place))
        preview_warning(preview, "T30", "%s will be revealed on %s, and halt there.", name,
                        place_name(p.world, place));
    else if (p.state->units[unit].hidden && arrival == BY_SEA && would_open_beach(p, unit, place))
        preview_warning(preview, "T53",
                        "A hidden landing does not open the beach: 'show' %s first if it should.",
                        name);
    if (survey.threat[place] & CONTROLLED)
        preview_warning(preview, "T20", "The enemy controls %s: %s will have to stop and attack.",
                        place_name(p.world, place), name);
}
