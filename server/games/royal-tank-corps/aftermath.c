/* aftermath.c: the end of an attack: a breakdown (10.6, C36), then control and an overrun (C35). */
#include "games/royal-tank-corps/totals.h"

#include "common/text.h"
#include "engine/standing.h"

/* With the lead first, while it lives. */
struct group rtc_attackers(struct position p)
{
    struct group group = { 0 };
    if (p.state->units[p.state->lead].attacking)
        group_add(&group, p.state->lead);
    RTC_EACH_UNIT (p.world, unit)
        if (p.state->units[unit].attacking && unit != p.state->lead)
            group_add(&group, unit);
    return group;
}

static bool is_overrun(struct position p)
{
    const struct state *state = p.state;
    if (state->failed || state->approach != MOVED_IN ||
        !(is_kind(p.world, state->lead, TANK) || is_kind(p.world, state->lead, STOSSTRUPPEN)))
        return false;
    RTC_EACH_UNIT (p.world, unit)
        if (state->units[unit].retreated)
            return false;
    return !rtc_units_in(p, other_side(state->active), state->area).count;
}

static void release_attackers(struct play play)
{
    struct group attackers = rtc_attackers(position_of(play));
    struct group going_on = { 0 };
    bool overrun = is_overrun(position_of(play));
    for (size_t i = 0; i < attackers.count; i++) {
        piece_id unit = attackers.units[i];
        struct unit *u = &play.state->units[unit];
        u->attacking = false;
        if (overrun && u->used < rating_of(play.world, unit)->move) {
            u->overrun++;
            group_add(&going_on, unit);
        } else {
            rtc_spend(play, unit);
        }
    }
    if (going_on.count)
        tell(play.action, EVERYONE, "overrun", "10.5", "An overrun: %s may go on.",
             rtc_names(play.world, &going_on).text);
}

static void conclude(struct play play)
{
    struct state *state = play.state;
    bool failed = state->failed;
    rtc_settle_control(play);
    release_attackers(play);
    RTC_EACH_UNIT (play.world, unit)
        state->units[unit].retreated = false;
    state->area = state->from = NOWHERE;
    state->lead = NO_PIECE;
    state->approach = IN_PLACE;
    state->roll = state->owed = state->paid = 0;
    state->failed = false;
    if (failed)
        rtc_lose_impulse(play);
    else
        rtc_resume_action(play);
}

static void break_down(struct play play, piece_id tank)
{
    event_locate(tell(play.action, EVERYONE, "breakdown", "10.6", "%s breaks down.",
                      unit_id(play.world, tank)),
                 tank, play.state->units[tank].at);
    rtc_remove(play, tank, BROKEN_DOWN);
    conclude(play);
}

static bool is_attacking_tank(const struct scene *known, piece_id unit)
{
    struct position p = position_in(known);
    return p.state->units[unit].attacking && is_kind(p.world, unit, TANK);
}

void rtc_finish_attack(struct play play)
{
    const struct scene scene = { play.world->setting, play.state };
    struct group tanks = { 0 };
    RTC_EACH_UNIT (play.world, unit)
        if (is_attacking_tank(&scene, unit))
            group_add(&tanks, unit);
    if (play.state->roll < BREAKDOWN_ROLL || !tanks.count)
        conclude(play);
    else if (rtc_group_has(&tanks, play.state->lead))
        break_down(play, play.state->lead);
    else if (tanks.count == 1)
        break_down(play, tanks.units[0]);
    else
        play.state->phase = BREAKDOWN;
}

static bool may_break_down(const void *context, piece_id unit, struct verdict *why)
{
    const struct scene *known = context;
    return is_attacking_tank(known, unit) ||
           refuse(why, "10.6", "%s is not a tank that took part in the attack.",
                  unit_id(known->setting->data, unit));
}

static void hint_tank(const void *context, piece_id unit, char hint[HINT_SIZE])
{
    rtc_unit_hint(position_in(context), unit, hint);
}

static bool read_breakdown(struct reader *reader, const struct scene *known, void *order)
{
    const struct choice tank = { "a tank", may_break_down, known, hint_tank };
    return take_piece(reader, &tank, order) && at_end(reader);
}

static void do_breakdown(struct action *action, const void *order)
{
    break_down(play_in(action), *(const piece_id *)order);
}

static void prompt(const struct scene *known, char text[PROMPT_SIZE])
{
    struct position p = position_in(known);
    text_format(text, PROMPT_SIZE,
                "A tank broke down in the attack on %s. Say which with 'breakdown TANK'.",
                area_title(p.world, p.state->area));
}

static void lose_weakest(const struct scene *known, char order[ORDER_SIZE])
{
    const struct world *world = known->setting->data;
    piece_id weakest = NO_PIECE;
    RTC_EACH_UNIT (world, unit)
        if (is_attacking_tank(known, unit) &&
            (weakest == NO_PIECE ||
             rating_of(world, unit)->attack < rating_of(world, weakest)->attack))
            weakest = unit;
    text_format(order, ORDER_SIZE, "breakdown %s", unit_id(world, weakest));
}

static const struct verb breakdown_verb = {
    "breakdown", "10.6", "breakdown TANK: name the tank that is lost", read_breakdown, do_breakdown,
};
static const struct verb *const verbs[] = { &breakdown_verb, NULL };

const struct decision rtc_breakdown_decision = {
    .name = "breakdown",
    .rule = "10.6",
    .verbs = verbs,
    .prompt = prompt,
    .standing_order = lose_weakest,
    .address = TO_LOWEST,
    .concerns = is_attacking_tank,
    .standing = &plain_standing,
    .by_default = "the weakest tank",
};
