/* prisoners.c: how a unit passes from fit to prisoner, to unfit, and back (2.I, T41-T43).
 * A counter that changes sides may expose hidden units, so T30 follows each change. */
#include "games/tactics-ii/rules.h"

#include "engine/preview.h"

void t2_discharge(struct play play, piece_id unit)
{
    struct unit *units = play.state->units;
    struct unit *u = &units[unit];
    if (u->offered)
        t2_lapse_exchange(play);
    u->prisoner = u->newly_taken = u->exchanged = u->unfit = u->unsupplied = false;
    u->refitted = u->surrounded = u->unseen_checks = u->slowed = 0;
    u->guard = NO_PIECE;
    forget_move(u);
    for (piece_id other = 0; other < play.world->unit_count; other++)
        if (units[other].guard == unit)
            units[other].guard = NO_PIECE;
}

static void tell_of(struct play play, piece_id unit, const char *rule, const char *fate,
                    const char *cause)
{
    event_locate(tell(play.action, EVERYONE, "prisoner", rule, "%s is %s %s.",
                      unit_name(play.world, unit), fate, cause),
                 unit, play.state->units[unit].at);
}

void t2_capture(struct play play, piece_id unit, const char *rule, const char *cause)
{
    struct unit *u = &play.state->units[unit];
    if (u->hidden)
        t2_reveal(play, unit, rule);
    tell_of(play, unit, rule, "taken prisoner", cause);
    t2_discharge(play, unit);
    u->prisoner = u->newly_taken = true;
    u->battle = NO_BATTLE;
}

static void liberate(struct play play, piece_id unit, const char *rule, const char *cause)
{
    tell_of(play, unit, rule, "freed, unfit,", cause);
    t2_discharge(play, unit);
    play.state->units[unit].unfit = true;
}

bool t2_liberates(struct position p, piece_id rescuer, piece_id unit)
{
    const struct unit *units = p.state->units;
    return units[unit].prisoner && side_of(p.world, unit) == side_of(p.world, rescuer) &&
           is_effective(&units[rescuer]) && are_neighbours(&units[unit], &units[rescuer]);
}

void t2_liberate_beside(struct play play, piece_id rescuer)
{
    for (piece_id unit = 0; unit < play.world->unit_count; unit++) {
        if (!t2_liberates(position_of(play), rescuer, unit))
            continue;
        liberate(play, unit, "T43", "by its own army");
        if (is_in_movement(play.state))
            t2_fix_allowance(play, unit);
    }
}

static bool is_recaptured(struct position p, piece_id unit)
{
    const struct unit *u = &p.state->units[unit];
    bool controlled = false;
    if (!u->unfit || !is_on_map(u) || side_of(p.world, unit) == p.state->active)
        return false;
    for (piece_id other = 0; other < p.world->unit_count; other++) {
        if (side_of(p.world, other) == p.state->active)
            controlled |= is_division(p.world, other) && t2_controls(p, other, u->at);
        else if (is_effective(&p.state->units[other]) && are_neighbours(u, &p.state->units[other]))
            return false;
    }
    return controlled;
}

void t2_check_recapture(struct play play)
{
    for (piece_id unit = 0; unit < play.world->unit_count; unit++)
        if (is_recaptured(position_of(play), unit))
            t2_capture(play, unit, "T43", "again");
    t2_settle(play);
}

/* A hidden guard has no effect on the enemy (T29). */
struct unit_list t2_unguarded(struct position p)
{
    const struct unit *units = p.state->units;
    struct unit_list list = { 0 };
    for (piece_id unit = 0; unit < p.world->unit_count; unit++) {
        const struct unit *u = &units[unit];
        if (u->prisoner && holder_of(p, unit) == p.state->active &&
            (u->guard == NO_PIECE || units[u->guard].hidden ||
             !are_neighbours(u, &units[u->guard])))
            t2_list_add(&list, p.world, unit);
    }
    return list;
}

#define UNGUARDED_WARNING "Freed at the end of this turn, unless next to a visible guard: %s."

void t2_preview_unguarded(struct position p, json_t *preview)
{
    struct unit_list unguarded = t2_unguarded(p);
    if (unguarded.count)
        preview_warning(preview, "T42", UNGUARDED_WARNING, unguarded.names);
}

void t2_warn_of_unguarded(struct play play)
{
    struct unit_list unguarded = t2_unguarded(position_of(play));
    if (unguarded.count)
        tell(play.action, only_side(play.state->active), "warning", "T42", UNGUARDED_WARNING,
             unguarded.names);
}

void t2_check_guards(struct play play)
{
    struct unit_list unguarded = t2_unguarded(position_of(play));
    for (size_t i = 0; i < unguarded.count; i++)
        liberate(play, unguarded.units[i], "T42", "for want of a guard");
    t2_settle(play);
}

void t2_check_refitting(struct play play)
{
    for (piece_id unit = 0; unit < play.world->unit_count; unit++) {
        struct unit *u = &play.state->units[unit];
        if (!u->unfit || !is_on_map(u) ||
            !play.world->ground[u->at].in_centre[side_of(play.world, unit)]) {
            u->refitted = 0;
        } else if (++u->refitted == CHECKS_TO_REFIT) {
            u->unfit = false;
            u->refitted = 0;
            tell_of(play, unit, "T43", "fit again", "after a turn in the Replacement Center");
        }
    }
    t2_update_cities(play);
}
