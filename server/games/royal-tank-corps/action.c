/* action.c: the action phase: impulses (9.2, C19), moves (C20) and overruns (10.5, C35). */
#include "games/royal-tank-corps/sortie.h"

#include "common/text.h"
#include "engine/preview.h"
#include "engine/standing.h"

int rtc_overrun_depth(struct position p)
{
    int depth = 0;
    RTC_EACH_UNIT (p.world, unit)
        if (p.state->units[unit].overrun > depth)
            depth = p.state->units[unit].overrun;
    return depth;
}

static bool has_fresh_unit(struct position p, side_id side)
{
    RTC_EACH_UNIT (p.world, unit)
        if (side_of(p.world, unit) == side && is_fresh(p, unit))
            return true;
    return false;
}

void rtc_begin_action(struct play play)
{
    rtc_begin_phase(play, ACTION, play.state->initiative);
    tell(play.action, EVERYONE, "phase", "9.2", "The action phase begins, with %s.",
         army_name(play.world, play.state->active));
}

static void end_impulse(struct play play)
{
    side_id side = play.state->active;
    tell(play.action, EVERYONE, "pass", "9.2", "%s %s.", army_name(play.world, side),
         has_fresh_unit(position_of(play), side) ? "passes" : "has no fresh unit, and passes");
    if (rtc_pass_segment(play))
        rtc_administer(play);
}

void rtc_resume_action(struct play play)
{
    play.state->phase = rtc_overrun_depth(position_of(play)) ? OVERRUN : ACTION;
    if (!has_fresh_unit(position_of(play), play.state->active))
        end_impulse(play);
}

void rtc_lose_impulse(struct play play)
{
    RTC_EACH_UNIT (play.world, unit)
        if (play.state->units[unit].overrun)
            rtc_spend(play, unit);
    play.state->phase = ACTION;
    rtc_pass_segment(play);
    tell(play.action, EVERYONE, "pass", "9.2", "Play passes to %s.",
         army_name(play.world, play.state->active));
}

static bool read_move(struct reader *reader, const struct scene *known, void *order)
{
    return rtc_read_sortie(reader, known, TO_MOVE, order);
}

static void do_move(struct action *action, const void *parsed)
{
    const struct sortie *order = parsed;
    struct play play = play_in(action);
    rtc_set_out(play, order, TO_MOVE);
    for (size_t i = 0; i < order->group.count; i++) {
        rtc_spend(play, order->group.units[i]);
        play.state->units[order->group.units[i]].moved = true;
    }
    if (play.state->phase == OVERRUN)
        rtc_resume_action(play);
}

static void preview_move(const struct scene *known, const void *parsed, json_t *preview)
{
    const struct sortie *order = parsed;
    struct position p = position_in(known);
    preview_text(preview, "%s would move to %s, and be spent.",
                 rtc_names(p.world, &order->group).text,
                 area_title(p.world, order->route.areas[order->route.length - 1]));
    rtc_preview_route(p, order, preview);
}

const struct verb rtc_move_verb = {
    .word = "move",
    .rule = "9.3",
    .help = "move UNIT|DIVISION... AREA...: move a group from one area; it is then spent",
    .read = read_move,
    .carry_out = do_move,
    .preview = preview_move,
    .delegated = true,
};

/* An impulse. */

static void do_end(struct action *action, const void *order)
{
    (void)order;
    end_impulse(play_in(action));
}

static bool would_close_phase(struct position p)
{
    return p.state->idle && !rtc_has_acted(p);
}

static void preview_end(const struct scene *known, const void *order, json_t *preview)
{
    (void)order;
    struct position p = position_in(known);
    preview_text(preview, "%s",
                 would_close_phase(p) ? "The action phase ends, and the turn with it."
                 : rtc_has_acted(p)
                     ? "Play passes to the enemy, and will come back to you."
                     : "Play passes to the enemy. If he too does nothing, the turn ends.");
}

static void prompt_impulse(const struct scene *known, char text[PROMPT_SIZE])
{
    const struct state *state = known->state;
    text_format(text, PROMPT_SIZE,
                "Turn %d, impulse %d: 'move UNIT... AREA' or 'attack AREA with UNIT...' (the first "
                "leads) until an attack fails or you say 'end'.%s",
                state->header.turn, state->segment + 1,
                state->idle ? " The enemy did nothing: if you do the same, the turn ends." : "");
}

/* After a move it is asked all the same, so that the move can be undone. */
static bool must_pass(const struct scene *known)
{
    struct position p = position_in(known);
    return !rtc_has_acted(p) && !has_fresh_unit(p, known->side);
}

static bool concerns_impulse(const struct scene *known, piece_id unit)
{
    return area_of(position_in(known), unit) != NOWHERE;
}

static bool read_follow(struct reader *reader, const struct scene *known, void *policy)
{
    (void)known;
    (void)policy;
    return take_keyword(reader, "follow", "pass whenever the enemy has passed without acting") &&
           at_end(reader);
}

static bool pass_by_standing_order(const struct scene *known, char order[ORDER_SIZE])
{
    enum stance stance = standing_for(known, &rtc_action_decision, NO_PIECE, NULL, 0);
    say_end(known, order);
    return stance == STANCE_AUTO ||
           (stance == STANCE_POLICY && would_close_phase(position_in(known)));
}

static const struct standing standing = { .read = read_follow, .answer = pass_by_standing_order };

static const struct verb end_verb = {
    "end", "9.2", "end: pass play to the enemy", read_nothing, do_end, preview_end,
};
static const struct verb *const impulse_verbs[] = { &rtc_move_verb, &rtc_attack_verb, &end_verb,
                                                    NULL };

const struct decision rtc_action_decision = {
    .name = "action",
    .rule = "9.2",
    .verbs = impulse_verbs,
    .prompt = prompt_impulse,
    .standing_order = say_end,
    .has_one_answer = must_pass,
    .address = TO_TEAM,
    .concerns = concerns_impulse,
    .standing = &standing,
    .by_default = "pass",
};

/* An overrun. */

static struct group overrunning(struct position p)
{
    struct group group = { 0 };
    int depth = rtc_overrun_depth(p);
    RTC_EACH_UNIT (p.world, unit)
        if (p.state->units[unit].overrun == depth)
            group_add(&group, unit);
    return group;
}

static void do_halt(struct action *action, const void *order)
{
    (void)order;
    struct play play = play_in(action);
    struct group group = overrunning(position_of(play));
    for (size_t i = 0; i < group.count; i++)
        rtc_spend(play, group.units[i]);
    tell(action, EVERYONE, "overrun", "10.5", "%s halt%s.", rtc_names(play.world, &group).text,
         group.count == 1 ? "s" : "");
    rtc_resume_action(play);
}

static void prompt_overrun(const struct scene *known, char text[PROMPT_SIZE])
{
    struct position p = position_in(known);
    text_format(text, PROMPT_SIZE,
                "Overrun in %s: the attackers may 'move' or 'attack' on with the MP that they have "
                "left, together or apart, or 'halt'.",
                area_title(p.world, area_of(p, overrunning(p).units[0])));
}

static void halt(const struct scene *known, char order[ORDER_SIZE])
{
    (void)known;
    text_format(order, ORDER_SIZE, "halt");
}

static bool cannot_go_on(const struct scene *known)
{
    struct survey survey;
    struct group group = overrunning(position_in(known));
    rtc_survey(&survey, position_in(known));
    for (size_t i = 0; i < group.count; i++) {
        struct march march = rtc_march(&survey, &(struct group){ 1, { group.units[i] } });
        if (rtc_has_prospect(&march, &(struct route){ 0 }, TO_MOVE) ||
            rtc_has_prospect(&march, &(struct route){ 0 }, TO_ATTACK))
            return false;
    }
    return true;
}

static bool concerns_overrun(const struct scene *known, piece_id unit)
{
    struct position p = position_in(known);
    return p.state->units[unit].overrun && p.state->units[unit].overrun == rtc_overrun_depth(p);
}

static const struct verb halt_verb = {
    "halt", "10.5", "halt: end the overrun, leaving its units spent", read_nothing, do_halt,
};
static const struct verb *const overrun_verbs[] = { &rtc_move_verb, &rtc_attack_verb, &halt_verb,
                                                    NULL };

const struct decision rtc_overrun_decision = {
    .name = "overrun",
    .rule = "10.5",
    .verbs = overrun_verbs,
    .prompt = prompt_overrun,
    .standing_order = halt,
    .has_one_answer = cannot_go_on,
    .address = TO_LOWEST,
    .concerns = concerns_overrun,
    .standing = &phase_standing,
    .by_default = "go no farther",
};
