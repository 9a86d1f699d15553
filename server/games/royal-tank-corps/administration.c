/* administration.c: the administrative phase up to fatigue (11.2, C37-C39). */
#include "games/royal-tank-corps/rules.h"

static void resupply_guns(struct play play, side_id side)
{
    int needed = play.world->days[play.state->header.turn].resupply[side];
    RTC_EACH_UNIT (play.world, gun) {
        struct unit *u = &play.state->units[gun];
        if (!u->no_ammo || side_of(play.world, gun) != side)
            continue;
        int roll = roll_for(play.action, side, WANTS_LOW);
        u->no_ammo = roll > needed;
        event_locate(tell(play.action, EVERYONE, "ammunition", "11.2",
                          "%s rolls %d for ammunition, needing %d or less: %s.",
                          unit_id(play.world, gun), roll, needed,
                          u->no_ammo ? "still without" : "resupplied"),
                     gun, u->at);
    }
}

static void refresh(struct play play, side_id side)
{
    struct survey survey;
    struct supply supply;
    rtc_survey(&survey, position_of(play));
    rtc_trace_supply(&supply, &survey, side);
    RTC_EACH_UNIT (play.world, unit) {
        struct unit *u = &play.state->units[unit];
        if (side_of(play.world, unit) != side || !u->spent || u->no_ammo)
            continue;
        if (rtc_supply_distance(&supply, play.world, unit, u->at) != FAR)
            u->spent = false;
        else
            event_locate(tell(play.action, EVERYONE, "supply", "C39",
                              "%s is cut off in %s, and stays spent.", unit_id(play.world, unit),
                              area_title(play.world, u->at)),
                         unit, u->at);
    }
}

void rtc_administer(struct play play)
{
    struct state *state = play.state;
    if (rtc_has_broken_out(position_of(play)) || state->header.turn == play.world->last_turn) {
        rtc_begin_phase(play, ENDED, state->initiative);
        return;
    }
    RTC_EACH_AREA (play.world, area)
        state->areas[area].barrage = NO_BARRAGE;
    for (side_id side = 0; side < SIDE_COUNT; side++)
        resupply_guns(play, side);
    tell(play.action, EVERYONE, "phase", "11.2", "The day ends, and units in supply recover.");
    for (side_id side = 0; side < SIDE_COUNT; side++)
        refresh(play, side);
    rtc_begin_fatigue(play);
}
