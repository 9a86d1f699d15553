/* adjust.c: what the commanders may put right by agreement. Control follows the units (C1). */
#include "games/royal-tank-corps/rules.h"

#include "engine/adjust.h"

#include <stddef.h>

static bool is_at_rest(const struct scene *known)
{
    int phase = position_in(known).state->phase;
    return phase == BOMBARDMENT || phase == BARRAGE || phase == ACTION;
}

static bool may_change(const struct scene *known, enum adjustment_kind kind, piece_id unit,
                       struct verdict *why)
{
    struct position p = position_in(known);
    int absence = p.state->units[unit].absence;
    return kind != ADJUST_RESTORE || absence == ELIMINATED || absence == BROKEN_DOWN ||
           refuse(why, known->setting->game->concession_rule,
                  "%s is neither eliminated nor broken down.", unit_id(p.world, unit));
}

static bool may_stand(const struct scene *known, piece_id unit, place_id area, struct verdict *why)
{
    struct position p = position_in(known);
    side_id side = side_of(p.world, unit);
    if (p.state->areas[area].barrage == INTERDICTION && side == p.state->initiative)
        return refuse(why, "C18", "Its own side interdicts %s.", area_title(p.world, area));
    return rtc_units_in(p, side, area).count < STACK_LIMIT ||
           refuse(why, "9.35", "%s is full.", area_title(p.world, area));
}

static bool may_control(const struct scene *known, place_id area, side_id side, struct verdict *why)
{
    struct position p = position_in(known);
    return rtc_units_in(p, side, area).count || !rtc_units_in(p, other_side(side), area).count ||
           refuse(why, "C1", "Only %s has units in %s.", army_name(p.world, other_side(side)),
                  area_title(p.world, area));
}

static struct span turns(const struct scene *known)
{
    return (struct span){ 1, position_in(known).world->last_turn };
}

static const struct track tracks[] = {
    { "turn", "the turn", offsetof(struct header, turn), turns },
    { 0 },
};

static void flip(struct unit *unit)
{
    unit->spent = !unit->spent;
    unit->moved = unit->no_ammo = false;
}

static void apply(struct action *action, const struct adjustment *change)
{
    struct play play = play_in(action);
    if (change->kind == ADJUST_MOVE || change->kind == ADJUST_RESTORE) {
        play.state->units[change->piece].at = change->place;
        play.state->units[change->piece].absence = PRESENT;
    } else if (change->kind == ADJUST_FLIP) {
        flip(&play.state->units[change->piece]);
    } else if (change->kind == ADJUST_REMOVE) {
        rtc_remove(play, change->piece, ELIMINATED);
    } else if (change->kind == ADJUST_CONTROL) {
        rtc_take_area(play, change->side, change->place);
    }
    rtc_settle_control(play);
}

const struct adjuster rtc_adjuster = {
    is_at_rest,  "in a bombardment, barrage or action phase, with no attack or loss unsettled",
    may_change,  may_stand,
    may_control, tracks,
    apply,
};
