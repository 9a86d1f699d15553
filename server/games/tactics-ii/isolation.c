/* isolation.c: units that stay surrounded for two complete turns surrender (2.III, T46). */
#include "games/tactics-ii/rules.h"

#include "games/tactics-ii/supply.h"

static void tell_check(struct play play, piece_id unit, audience_set to, int check,
                       const char *proviso)
{
    event_locate(tell(play.action, to, "isolation", "T46",
                      "%s is surrounded: check %d of the %d in a row that end in surrender%s.",
                      unit_name(play.world, unit), check, CHECKS_TO_SURRENDER, proviso),
                 unit, play.state->units[unit].at);
}

/* The enemy counts only the checks that he has seen since the unit last came into the open. */
static void count_check(struct play play, piece_id unit, bool surrounded)
{
    struct unit *u = &play.state->units[unit];
    audience_set owner = only_side(side_of(play.world, unit));
    if (!surrounded) {
        if (u->surrounded)
            event_locate(tell(play.action, !u->hidden && t2_checks_seen(u) ? EVERYONE : owner,
                              "isolation", "T46", "%s is no longer surrounded.",
                              unit_name(play.world, unit)),
                         unit, u->at);
        u->surrounded = u->unseen_checks = 0;
    } else if (++u->surrounded < CHECKS_TO_SURRENDER) {
        tell_check(play, unit, owner, u->surrounded, "");
        if (u->hidden)
            u->unseen_checks = u->surrounded;
        else
            tell_check(play, unit, EVERYONE & ~owner, t2_checks_seen(u),
                       ", not counting any that it spent in hiding");
    } else if (play.world->with.prisoners) {
        t2_capture(play, unit, "T46", "after two turns surrounded");
    } else {
        t2_eliminate(play, unit, "T46", "after two turns surrounded");
    }
}

/* Both sides are judged before any unit surrenders. */
void t2_check_isolation(struct play play)
{
    struct supply supply[SIDE_COUNT];
    if (!play.world->with.isolation)
        return;
    for (side_id side = 0; side < SIDE_COUNT; side++)
        t2_trace_supply(&supply[side], position_of(play), side);
    for (piece_id unit = 0; unit < play.world->unit_count; unit++)
        count_check(play, unit, supply[side_of(play.world, unit)].of[unit].surrounded);
    t2_settle(play);
}
