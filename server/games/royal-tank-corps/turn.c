/* turn.c: the set-up, the start of a turn with its initiative (5.1), and how segments alternate. */
#include "games/royal-tank-corps/rules.h"

#include "engine/modifiers.h"

enum { LAST_TURN_OF_SURPRISE = 3, IDLE_SEGMENTS_TO_END = 2 };

void rtc_set_up(const struct setting *setting, void *state)
{
    const struct world *world = setting->data;
    struct state *s = state;
    s->header.turn = 1;
    s->phase = BOMBARDMENT; /* nothing arrives on turn 1 */
    s->initiative = s->active = BRITISH;
    RTC_EACH_AREA (world, area)
        s->areas[area].control = world->areas[area].start;
    RTC_EACH_UNIT (world, unit) {
        s->units[unit].at = world->counters[unit].start;
        s->units[unit].absence = s->units[unit].at == NOWHERE ? DUE : PRESENT;
    }
}

void rtc_begin_phase(struct play play, enum phase phase, side_id first)
{
    struct state *state = play.state;
    state->phase = (int16_t)phase;
    state->active = first;
    state->segment = state->idle = state->owed = 0;
    state->acted = false;
}

bool rtc_has_acted(struct position p)
{
    RTC_EACH_UNIT (p.world, unit)
        if (p.state->units[unit].moved)
            return true;
    return p.state->acted;
}

bool rtc_pass_segment(struct play play)
{
    struct state *state = play.state;
    int idle = rtc_has_acted(position_of(play)) ? 0 : state->idle + 1;
    if (idle == IDLE_SEGMENTS_TO_END)
        return true;
    state->idle = (int16_t)idle;
    state->acted = false;
    RTC_EACH_UNIT (play.world, unit)
        state->units[unit].moved = false;
    state->active = other_side(state->active);
    state->segment++;
    return false;
}

/* C4 */
static struct modifiers initiative_modifiers(struct position p, side_id side)
{
    struct modifiers list = { 0 };
    enum kind shock = side == BRITISH ? TANK : STOSSTRUPPEN;
    int units = 0;
    int areas = 0;
    RTC_EACH_UNIT (p.world, unit)
        units += side_of(p.world, unit) == side && is_kind(p.world, unit, shock) &&
                 area_of(p, unit) != NOWHERE;
    RTC_EACH_AREA (p.world, area)
        areas += side == BRITISH && p.world->areas[area].br && controller(p, area) == BRITISH;
    if (units)
        modifier_add(&list, units, "5.1", shock == TANK ? "tanks" : "Stosstruppen");
    if (areas)
        modifier_add(&list, areas, "5.1", "BR areas");
    return list;
}

static int roll_for_initiative(struct play play, side_id side)
{
    struct modifiers list = initiative_modifiers(position_of(play), side);
    char text[MESSAGE_SIZE] = "";
    int roll = rtc_roll(play, side, 2);
    modifiers_append(text, sizeof text, &list);
    tell(play.action, EVERYONE, "initiative", "5.1", "Initiative: %s rolls %d%s = %d.",
         army_name(play.world, side), roll, text, roll + list.total);
    return roll + list.total;
}

static side_id win_initiative(struct play play)
{
    int margin = play.state->header.turn <= LAST_TURN_OF_SURPRISE;
    while (!margin) {
        margin = roll_for_initiative(play, BRITISH);
        margin -= roll_for_initiative(play, GERMAN);
    }
    return margin > 0 ? BRITISH : GERMAN;
}

/* C6 */
static void cancel_conditional_divisions(struct play play)
{
    for (int16_t number = 0; number < play.world->division_count; number++) {
        const struct division *division = &play.world->divisions[number];
        if (division->needs == NOWHERE || division->posting.turn != play.state->header.turn ||
            play.state->areas[division->needs].control == division->posting.side)
            continue;
        RTC_EACH_UNIT (play.world, unit)
            if (play.world->counters[unit].division == number &&
                play.state->units[unit].absence == DUE)
                rtc_remove(play, unit, CANCELLED);
        tell(play.action, EVERYONE, "reinforcement", "C6",
             "The %s will not come: %s does not control %s.", division->name,
             army_name(play.world, division->posting.side),
             area_title(play.world, division->needs));
    }
}

void rtc_begin_turn(struct play play)
{
    struct state *state = play.state;
    state->header.turn++;
    tell(play.action, EVERYONE, "turn", NULL, "Turn %d: %s.", state->header.turn,
         play.world->days[state->header.turn].date);
    state->initiative = win_initiative(play);
    tell(play.action, EVERYONE, "initiative", "5.1", "%s has the initiative.",
         army_name(play.world, state->initiative));
    cancel_conditional_divisions(play);
    rtc_begin_reinforcement(play, other_side(state->initiative));
}
