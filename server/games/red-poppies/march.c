/* march.c: running a path one movement point at a time, and halting for the actor (P6, P7, P29).
 * What is left of the path stays in the state, where only the actor can see it. */
#include "games/red-poppies/move.h"

#include "common/text.h"
#include "engine/standing.h"
#include "games/red-poppies/fire.h"
#include "games/red-poppies/mission.h"

#include <string.h>

static rp_units able_movers(struct rp_position p)
{
    return RP_UNITS_WITH(p, moving, true) & RP_UNITS_WITH(p, spent, false);
}

/* Entering a hex. */

static void stop(struct rp_play play, rp_units units, const char *rule, const char *cause)
{
    RP_EACH_UNIT (unit, units)
        play.state->pieces[unit].spent = true;
    if (units)
        tell(play.action, EVERYONE, "obstacle", rule, "%s %s.", cause,
             rp_names(play.p, units).text);
}

static void cross_side(struct rp_play play, rp_units movers, const struct rp_passage *passage)
{
    RP_EACH_UNIT (unit, passage->caught)
        rp_disperse(play, unit);
    stop(play, passage->caught, "8.81", "The wire disperses and spends");
    if (passage->wire != RP_NO_WIRE && passage->caught != movers)
        rp_breach(play, passage->wire, rp_name(play.p, rp_first(movers & ~passage->caught)));
    if (passage->stream)
        stop(play, movers, "8.61", "The stream spends");
}

static void check_footing(struct rp_play play, rp_units units, const char *cause, const char *rule)
{
    struct rp_losses losses = { 0 };
    RP_EACH_UNIT (unit, units) {
        struct rp_check check = { unit, cause, rule, .harmless = true };
        rp_add_hallowed_ground(play.p, &check);
        rp_roll_check(play, &check, &losses);
    }
    rp_suffer(play, losses);
}

static void arrive(struct rp_play play, rp_units movers, const struct rp_passage *passage,
                   place_id hex)
{
    rp_units strayers = passage->may_stray & RP_UNITS_WITH(play.p, checked_lost, false);
    rp_update_control(play);
    cross_side(play, movers, passage);
    RP_EACH_UNIT (unit, strayers)
        play.state->pieces[unit].checked_lost = true;
    check_footing(play, strayers, "for getting lost", "5.441");
    check_footing(play, passage->may_bog, "for bogging", "8.75");
    rp_barrage_entrants(play, movers, hex);
    rp_shell_entrants(play, movers, hex);
}

/* Steps. */

static void tell_step(struct rp_play play, rp_units movers, struct rp_step step, place_id from)
{
    static const char *const deeds[][2] = {
        [RP_ENTER] = { "move to", "moves to" },
        [RP_GO_IN] = { "take the trench in", "takes the trench in" },
        [RP_MELEE] = { "start a melee in", "starts a melee in" },
        [RP_GO_IN_AND_MELEE] = { "storm the trench in", "storms the trench in" },
        [RP_LEAVE] = { "leave the map from", "leaves the map from" },
    };
    struct event *event =
        tell(play.action, EVERYONE, "move", "5.41", "%s %s %s.", rp_names(play.p, movers).text,
             deeds[step.kind][rp_how_many(movers) == 1],
             rp_hex_name((place_id)(step.kind == RP_ENTER ? step.hex : from)));
    event_locate(event, rp_first(movers), from);
    event_locate(event, rp_first(movers), step.hex);
}

static struct rp_step pop_step(struct rp_state *state)
{
    struct rp_step step = state->path[0];
    memmove(state->path, state->path + 1, (RP_MAX_STEPS - 1) * sizeof step);
    state->path[RP_MAX_STEPS - 1] = (struct rp_step){ RP_NO_STEP, NOWHERE };
    return step;
}

static void finish_units(struct rp_play play, rp_units units)
{
    RP_EACH_UNIT (unit, units) {
        play.state->pieces[unit].moving = false;
        play.state->pieces[unit].spent = true;
    }
}

static void leave_map(struct rp_play play, rp_units movers, place_id from)
{
    RP_EACH_UNIT (unit, movers) {
        rp_take_off_map(play, unit);
        play.state->pieces[unit].exited = from;
    }
    rp_finish_move(play);
}

static void take_step(struct rp_play play, rp_units movers)
{
    struct rp_state *state = play.state;
    const struct rp_stack stack = rp_stack_of(play.p, movers, RP_FACES);
    const struct rp_walk before = rp_walk_so_far(&stack);
    const struct rp_step step = pop_step(state);
    const struct rp_walk after = rp_after_step(&stack, before, step);
    finish_units(play, RP_UNITS_WITH(play.p, moving, true) & ~movers);
    tell_step(play, movers, step, before.at);
    state->points_used = after.used;
    state->off_road = after.off_road;
    state->stack_size = (int16_t)rp_how_many(movers);
    state->shot_at = state->halted_as_asked = false;
    RP_EACH_UNIT (unit, movers) {
        struct rp_piece *piece = &state->pieces[unit];
        piece->at = after.at;
        piece->in_trench = rp_among(after.in_trench, unit);
        piece->provoking = true;
        piece->moving = !rp_starts_melee(step); /* no shot at a melee finds it moving (P26) */
        piece->waiting = false;
        piece->entry = NOWHERE;
    }
    if (step.kind == RP_ENTER) {
        const struct rp_passage passage = rp_passage_to(&stack, &before, step.hex);
        arrive(play, movers, &passage, step.hex);
    }
    if (step.kind == RP_LEAVE)
        leave_map(play, movers, after.at);
    else
        rp_open_window(play, rp_starts_melee(step) ? RP_MELEE_FIRE : RP_MOVE_FIRE, after.at);
}

void rp_begin_move(struct rp_play play, rp_units movers)
{
    RP_EACH_UNIT (unit, movers)
        play.state->pieces[unit].moving = true;
    take_step(play, movers);
}

void rp_resume_move(struct rp_play play, rp_units movers)
{
    play.action->final = true;
    play.state->bereft = false;
    take_step(play, movers);
}

void rp_finish_move(struct rp_play play)
{
    struct rp_state *state = play.state;
    rp_units quiet = RP_UNITS_WITH(play.p, quiet, RP_FOR_THE_MOVER);
    finish_units(play, RP_UNITS_WITH(play.p, moving, true));
    RP_EACH_UNIT (unit, quiet)
        state->pieces[unit].quiet = RP_ALERT;
    state->points_used = state->stack_size = 0;
    state->off_road = state->shot_at = state->bereft = false;
    rp_forget_window(play);
    rp_finish_action(play);
}

static bool may_follow_path(struct rp_position p, struct verdict *why)
{
    const struct rp_stack stack = rp_stack_of(p, able_movers(p), RP_FACES);
    const struct rp_walk walk = rp_walk_so_far(&stack);
    if (p.state->path[0].kind == RP_NO_STEP)
        return refuse(why, "P29", "The path is at its end: 'move' on, or 'end' the move.");
    return rp_may_step(&stack, &walk, p.state->path[0], why);
}

static bool anyone_could_go_on(struct rp_position p)
{
    rp_units able = able_movers(p);
    RP_EACH_UNIT (unit, able) {
        const struct rp_stack stack = rp_stack_of(p, rp_only(unit), RP_FACES);
        const struct rp_walk walk = rp_walk_so_far(&stack);
        if (rp_can_step(&stack, &walk))
            return true;
    }
    return false;
}

void rp_move_on(struct rp_play play)
{
    struct rp_state *state = play.state;
    rp_units able = able_movers(play.p);
    bool has_path = state->path[0].kind != RP_NO_STEP;
    bool as_asked = (state->wary && state->shot_at) || (state->pause && !has_path);
    /* A loss halts the stack even at the end of its path, or the halt would betray the path. */
    state->bereft = rp_how_many(able) < state->stack_size;
    rp_forget_window(play);
    if ((!has_path && !as_asked && !state->bereft) || !anyone_could_go_on(play.p)) {
        rp_finish_move(play);
        return;
    }
    if (!as_asked && !state->bereft && may_follow_path(play.p, NULL)) {
        take_step(play, able);
        return;
    }
    state->phase = RP_HALT;
    state->halted_as_asked = as_asked;
    state->window++;
    play.action->final = true;
}

/* The halt. */

static bool ends_in_melee(const struct rp_state *state)
{
    for (size_t i = 0; i < RP_MAX_STEPS; i++)
        if (rp_starts_melee(state->path[i]))
            return true;
    return false;
}

static bool may_stop_short(const struct rp_state *state)
{
    return ends_in_melee(state) && state->path[0].kind != RP_MELEE;
}

static bool read_go(struct reader *reader, const struct scene *known, void *is_short)
{
    struct rp_position p = rp_position_in(known);
    if (!may_follow_path(p, &reader->refusal))
        return false;
    if (may_stop_short(p.state))
        rp_take_flag(reader, "short", "but start no melee", is_short);
    return at_end(reader);
}

static void do_go(struct action *action, const void *is_short)
{
    struct rp_play play = rp_play_in(action);
    struct rp_step *path = play.state->path;
    for (size_t i = 0; *(const bool *)is_short && i < RP_MAX_STEPS; i++)
        if (rp_starts_melee(path[i]))
            path[i].kind = rp_goes_in(path[i]) ? RP_GO_IN : RP_NO_STEP;
    rp_resume_move(play, able_movers(play.p));
}

static void do_stop(struct action *action, const void *order)
{
    (void)order;
    struct rp_play play = rp_play_in(action);
    rp_units able = able_movers(play.p);
    action->final = true;
    tell(action, EVERYONE, "move", "P29", "%s stop%s.", rp_names(play.p, able).text, rp_s(able));
    rp_finish_move(play);
}

/* The survivor of a stack goes on, but starts no melee alone. */
static void go_on_by_default(const struct scene *known, char order[ORDER_SIZE])
{
    struct rp_position p = rp_position_in(known);
    bool shuns_melee = p.state->bereft && ends_in_melee(p.state);
    if (!may_follow_path(p, NULL) || (shuns_melee && !may_stop_short(p.state)))
        say_end(known, order);
    else
        text_format(order, ORDER_SIZE, "%s", shuns_melee ? "go short" : "go");
}

static bool read_policy(struct reader *reader, const struct scene *known, void *policy)
{
    (void)known;
    (void)policy;
    return take_keyword(reader, "stop", "end the move there") && at_end(reader);
}

/* A halt that the order asked for is always put to the player. */
static bool answer(const struct scene *known, char order[ORDER_SIZE])
{
    struct rp_position p = rp_position_in(known);
    enum stance stance = standing_for(known, &rp_halt_decision, rp_first(able_movers(p)), NULL, 0);
    if (stance == STANCE_POLICY)
        say_end(known, order);
    else
        go_on_by_default(known, order);
    return stance != STANCE_ASK && !p.state->halted_as_asked;
}

static bool is_halted(const struct scene *known, piece_id unit)
{
    return rp_among(able_movers(rp_position_in(known)), unit);
}

static void prompt(const struct scene *known, char text[PROMPT_SIZE])
{
    struct rp_position p = rp_position_in(known);
    rp_units able = able_movers(p);
    text_format(text, PROMPT_SIZE,
                "Halt %d: %s can go on from %s. 'go' follows any path that is left, 'move' takes "
                "another, and 'end' stops here.",
                p.state->window, rp_names(p, able).text,
                rp_hex_name(rp_piece(p, rp_first(able))->at));
}

static const struct verb go_verb = {
    "go",    "P29", "go [short]: follow the rest of the path, or stop short of its melee",
    read_go, do_go,
};
static const struct verb stop_verb = { "end", "P29", "end: end the move here", read_nothing,
                                       do_stop };
static const struct verb *const verbs[] = { &go_verb, &rp_move_verb, &rp_melee_verb, &stop_verb,
                                            NULL };
static const struct standing standing = { .by_piece = true, .read = read_policy, .answer = answer };

const struct decision rp_halt_decision = {
    "halt",
    "P29",
    verbs,
    prompt,
    go_on_by_default,
    .address = TO_LOWEST,
    .concerns = is_halted,
    .standing = &standing,
    .by_default = "go on along the path, but start no melee after losing a partner",
};
