/* signal.c: the signal rolls that every command sets off, cancelling, and runners (7.13-7.15, P31,
 * P35). */
#include "games/red-poppies/mission.h"

#include "common/text.h"
#include "engine/preview.h"
#include "engine/standing.h"

enum { MISREAD_FROM = 11 };

static bool will_roll(struct rp_position p, int battery)
{
    return p.world->batteries[battery].side == p.state->active && rp_is_ready(p, battery);
}

void rp_note_ready_batteries(struct rp_play play)
{
    for (int battery = 0; battery < play.p.world->battery_count; battery++)
        play.state->batteries[battery].due = will_roll(play.p, battery);
}

void rp_warn_of_signals(struct rp_position p, json_t *preview)
{
    for (int battery = 0; battery < p.world->battery_count; battery++)
        if (will_roll(p, battery))
            preview_warning(preview, "7.13", "First %s rolls, and fires at %s on %d or less.",
                            rp_battery_name(p, battery),
                            rp_hex_name(p.state->batteries[battery].cross_hair),
                            rp_signal_of(p, battery));
}

static int roll_signal(struct rp_play play, int battery)
{
    side_id side = play.p.world->batteries[battery].side;
    int first = roll_for(play.action, side, WANTS_LOW);
    return first + roll_for(play.action, side, WANTS_LOW);
}

static void tell_signal(struct rp_play play, int battery, int roll, const char *rule,
                        const char *outcome)
{
    event_locate(tell(play.action, EVERYONE, "signal", rule,
                      "Signal to %s: roll %d, needing %d or less: %s.",
                      rp_battery_name(play.p, battery), roll, rp_signal_of(play.p, battery),
                      outcome),
                 NO_PIECE, play.state->batteries[battery].cross_hair);
}

/* Returns whether the owner is asked. */
static bool offer_runner(struct rp_play play, int battery)
{
    if (rp_mode_of(play.p, battery) == RP_RUNNER)
        return false;
    play.state->phase = RP_RUNNER_CHOICE;
    play.state->battery = (int16_t)battery;
    return true;
}

/* The actor chooses his action after the fire has fallen (P44). */
static void withdraw_action(struct rp_play play)
{
    if (play.state->intent != RP_NO_INTENT)
        tell(play.action, only_side(play.state->active), "command", "P44",
             "Your battery has fired first. The command stands; give its actions afresh.");
    rp_forget_intent(play.state);
}

void rp_roll_signals(struct rp_play play)
{
    play.action->final = true;
    play.state->battery = NO_NAME;
    for (int battery = 0; battery < play.p.world->battery_count; battery++) {
        if (!play.state->batteries[battery].due)
            continue;
        play.state->batteries[battery].due = false;
        int roll = roll_signal(play, battery);
        bool fires = roll <= rp_signal_of(play.p, battery);
        tell_signal(play, battery, roll, "7.14", fires ? "it fires" : "no answer");
        if (fires) {
            rp_fire_for_effect(play, battery);
            withdraw_action(play);
        } else if (offer_runner(play, battery)) {
            return;
        }
    }
    rp_resume_command(play);
}

/* The order `cancel`. */

static bool may_cancel(const void *context, int16_t battery, struct verdict *why)
{
    struct rp_position p = ((const struct rp_asker *)context)->p;
    return rp_is_ready(p, battery) ||
           refuse(why, "7.15", "Only a ready battery can be cancelled, and %s is not.",
                  rp_battery_name(p, battery));
}

static bool read_cancel(struct reader *reader, const struct scene *known, void *battery)
{
    struct rp_asker asker = rp_asker_in(known);
    bool taken = rp_take_battery(reader, &asker, may_cancel);
    *(int *)battery = asker.battery;
    return taken && at_end(reader);
}

static void do_cancel(struct action *action, const void *order)
{
    int battery = *(const int *)order;
    struct rp_play play = rp_play_in(action);
    int roll = roll_signal(play, battery);
    if (roll <= rp_signal_of(play.p, battery)) {
        tell_signal(play, battery, roll, "7.15", "the fire is cancelled");
        rp_lift_cross_hair(play, battery);
    } else if (roll >= MISREAD_FROM) {
        tell_signal(play, battery, roll, "7.15", "the cancellation is misread, and it fires");
        rp_fire_for_effect(play, battery);
    } else {
        tell_signal(play, battery, roll, "7.15", "the cancellation does not get through");
        if (offer_runner(play, battery))
            return;
    }
    rp_resume_command(play);
}

static int ways_up_to(int roll)
{
    int ways = 0;
    for (int total = 2; total <= roll; total++)
        ways += ways_to_roll(2, total);
    return ways;
}

static void preview_cancel(const struct scene *known, const void *battery, json_t *preview)
{
    int signal = rp_signal_of(rp_position_in(known), *(const int *)battery);
    int unheard = ways_up_to(MISREAD_FROM - 1) - ways_up_to(signal);
    char odds[NAME_SIZE];
    text_format(odds, sizeof odds, "%d or less", signal);
    preview_odds(preview, odds);
    if (ways_up_to(signal))
        preview_chance(preview, "cancelled", "the cross hair is lifted", ways_up_to(signal),
                       RP_WAYS);
    preview_chance(preview, "unheard", "the cross hair stays", unheard, RP_WAYS);
    preview_chance(preview, "misread", "it fires at once", RP_WAYS - ways_up_to(MISREAD_FROM - 1),
                   RP_WAYS);
}

const struct verb rp_cancel_verb = {
    "cancel",    "7.15",    "cancel BATTERY: try to call off a battery that is ready",
    read_cancel, do_cancel, preview_cancel,
};

/* The runner. */

static int runner_arrives_on(struct rp_position p)
{
    return p.state->header.turn + 1 + rp_delay_of(p, RP_RUNNER);
}

static void do_runner(struct action *action, const void *order)
{
    (void)order;
    struct rp_play play = rp_play_in(action);
    struct rp_mission *mission = &play.state->batteries[play.state->battery];
    mission->by_runner = true;
    mission->ready_on = (int16_t)runner_arrives_on(play.p);
    tell(action, EVERYONE, "signal", "7.21", "%s goes over to runners, and is ready on turn %d.",
         rp_battery_name(play.p, play.state->battery), mission->ready_on);
    rp_roll_signals(play);
}

static void do_keep(struct action *action, const void *order)
{
    (void)order;
    struct rp_play play = rp_play_in(action);
    tell(action, EVERYONE, "signal", "7.21", "No runner is sent to %s.",
         rp_battery_name(play.p, play.state->battery));
    rp_roll_signals(play);
}

static void switch_if_cut_off(const struct scene *known, char order[ORDER_SIZE])
{
    struct rp_position p = rp_position_in(known);
    bool helps = !rp_signal_of(p, p.state->battery) && runner_arrives_on(p) <= p.world->turns;
    text_format(order, ORDER_SIZE, "%s", helps ? "runner" : "end");
}

static void prompt(const struct scene *known, char text[PROMPT_SIZE])
{
    struct rp_position p = rp_position_in(known);
    text_format(text, PROMPT_SIZE,
                "Turn %d, couplet %d: the signal to %s failed. 'runner' changes its mode for good, "
                "ready on turn %d; 'end' keeps to the %s.",
                p.state->header.turn, p.state->couplets, rp_battery_name(p, p.state->battery),
                runner_arrives_on(p), rp_mode_names[rp_mode_of(p, p.state->battery)]);
}

static const struct verb runner_verb = {
    "runner", "7.21", "runner: signal this battery by runner from now on", read_nothing, do_runner,
};
static const struct verb keep_verb = { "end", "7.21", "end: keep its mode", read_nothing, do_keep };
static const struct verb *const verbs[] = { &runner_verb, &keep_verb, NULL };

const struct decision rp_runner_decision = {
    "runner",
    "7.21",
    verbs,
    prompt,
    switch_if_cut_off,
    .standing = &plain_standing,
    .by_default = "send one only if the signal number is 0, and he can arrive in time",
};
