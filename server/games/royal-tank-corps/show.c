/* show.c: a state as a view. */
#include "games/royal-tank-corps/rules.h"

#include "common/text.h"
#include "engine/view.h"

const char *const rtc_mark_names[MARKS + 1] = {
    "spent",       "no-ammo", "unsupplied", "attacking",   "leading",
    "overrunning", "due",     "eliminated", "broken-down", "cancelled",
};

const char *const rtc_place_mark_names[PLACE_MARKS + 1] = {
    "rolling-barrage", "interdiction", "troops-bombarded", "guns-bombarded", "under-attack",
};

static uint32_t marks_of(struct position p, const struct supply *supply, piece_id unit)
{
    const struct unit *u = &p.state->units[unit];
    const bool has[MARKS] = {
        [MARK_SPENT] = u->spent,
        [MARK_NO_AMMO] = u->no_ammo,
        [MARK_UNSUPPLIED] =
            u->at != NOWHERE && rtc_supply_distance(supply, p.world, unit, u->at) == FAR,
        [MARK_ATTACKING] = u->attacking,
        [MARK_LEADING] = u->attacking && unit == p.state->lead,
        [MARK_OVERRUNNING] = u->overrun,
        [MARK_DUE] = u->absence == DUE,
        [MARK_ELIMINATED] = u->absence == ELIMINATED,
        [MARK_BROKEN_DOWN] = u->absence == BROKEN_DOWN,
        [MARK_CANCELLED] = u->absence == CANCELLED,
    };
    return view_marks(has, MARKS);
}

static void show_units(struct position p, struct view *view)
{
    struct survey survey;
    struct supply supplies[SIDE_COUNT];
    rtc_survey(&survey, p);
    for (side_id side = 0; side < SIDE_COUNT; side++)
        rtc_trace_supply(&supplies[side], &survey, side);
    RTC_EACH_UNIT (p.world, unit) {
        const struct counter *counter = &p.world->counters[unit];
        const struct rating *rating = counter->rating;
        const struct unit *u = &p.state->units[unit];
        if (u->at == NOWHERE && u->absence == PRESENT)
            continue;
        view->pieces[unit] = (struct piece_view){
            .name = counter->name,
            .label = counter->label,
            .kind = rtc_kind_names[rating->kind],
            .face = u->spent ? rating->spent_face : rating->face,
            .side = counter->posting.side,
            .at = u->at,
            .seen = NOWHERE,
            .left = (int16_t)(u->used ? rating->move - u->used : NO_AMOUNT),
            .marks = marks_of(p, &supplies[counter->posting.side], unit),
        };
    }
}

static void show_areas(struct position p, struct view *view)
{
    RTC_EACH_AREA (p.world, area) {
        const struct area_state *a = &p.state->areas[area];
        view_control(view, area, a->control);
        if (a->barrage != NO_BARRAGE)
            view_mark_place(view, area, a->barrage == ROLLING ? MARK_ROLLING : MARK_INTERDICTION);
        if (a->bombarded[BRITISH][TROOPS] || a->bombarded[GERMAN][TROOPS])
            view_mark_place(view, area, MARK_TROOPS_BOMBARDED);
        if (a->bombarded[BRITISH][GUNS] || a->bombarded[GERMAN][GUNS])
            view_mark_place(view, area, MARK_GUNS_BOMBARDED);
        if (area == p.state->area)
            view_mark_place(view, area, MARK_UNDER_ATTACK);
    }
}

static void show_tracks(struct position p, struct view *view)
{
    const struct state *state = p.state;
    char score[NAME_SIZE];
    text_format(score, sizeof score, "Britain %d, Germany %d", rtc_victory_areas(p, BRITISH),
                rtc_victory_areas(p, GERMAN));
    view_track_text(view, "date", p.world->days[state->header.turn].date);
    view_track_number(view, "last turn", p.world->last_turn);
    view_track_text(view, "initiative", side_name(p.world->setting->game, state->initiative));
    view_track_text(view, "victory areas", score);
    if (state->phase != FATIGUE && state->owed > state->paid)
        view_track_number(view, "steps to pay", state->owed - state->paid);
}

static const char *phase_name(enum phase phase)
{
    if (phase == REINFORCEMENT)
        return "reinforcement";
    if (phase <= BARRAGE)
        return phase == BARRAGE ? "barrage" : "bombardment";
    return phase < FATIGUE ? "action" : "administration";
}

void rtc_show(const struct scene *known, struct view *view)
{
    struct position p = position_in(known);
    view->phase = phase_name((enum phase)p.state->phase);
    show_units(p, view);
    show_areas(p, view);
    show_tracks(p, view);
}
