/* window.c: the three windows for reaction fire (6.3, P22-P28).
 * A window opens whenever the rules give somebody a shot, whatever the reactor has told his units,
 * and the actor hears of shots and of its closing only. So a unit that holds by standing order, one
 * whose conditions are unmet, and one whose player said no all look alike. */
#include "games/red-poppies/fire.h"

#include "common/text.h"
#include "engine/preview.h"
#include "engine/standing.h"
#include "games/red-poppies/move.h"

#include <limits.h>

bool rp_is_window(enum rp_phase phase)
{
    return phase == RP_MOVE_FIRE || phase == RP_RETURN_FIRE || phase == RP_MELEE_FIRE;
}

static bool is_free_to_react(struct rp_position p, piece_id unit, struct verdict *why)
{
    const struct rp_piece *piece = rp_piece(p, unit);
    const char *name = rp_name(p, unit);
    if (piece->at == NOWHERE)
        return refuse(why, "6.31", "%s is not on the map.", name);
    if (piece->shot)
        return refuse(why, "6.35", "%s has had its shot in this window.", name);
    if (piece->spent)
        return refuse(why, "6.31", "%s is spent until the turn ends.", name);
    if (p.state->phase == RP_RETURN_FIRE && piece->at != p.state->target)
        return refuse(why, "6.36", "Only units in %s may fire back.", rp_hex_name(p.state->target));
    return p.state->phase != RP_MELEE_FIRE || piece->at != p.state->focus ||
           refuse(why, "P26", "%s is in the melee, which will spend it.", name);
}

static bool may_react_with(struct rp_position p, struct rp_shot shot, struct verdict *why)
{
    if (shot.hex != p.state->focus)
        return refuse(why, "6.31", "This window is for fire at %s.", rp_hex_name(p.state->focus));
    if (!rp_may_shoot(p, shot, why))
        return false;
    bool any_target_will_do = p.state->phase == RP_RETURN_FIRE && shot.aim == NO_PIECE;
    return any_target_will_do || rp_shot_targets(p, shot) & RP_UNITS_WITH(p, provoking, true) ||
           refuse(why, "P23", "That shot would attack no unit that opened this window.");
}

int rp_reactions(struct rp_position p, piece_id unit, struct rp_shot out[RP_MOST_REACTIONS])
{
    int count = 0;
    if (!is_free_to_react(p, unit, NULL) || !rp_can_reach(p, unit, p.state->focus, NULL))
        return 0;
    rp_units provoking = RP_UNITS_WITH(p, provoking, true);
    rp_units armor = rp_of_type(p, provoking, RP_AFV);
    RP_EACH_UNIT (afv, armor)
        if (may_react_with(p, rp_shot_at(p, unit, afv), NULL))
            out[count++] = rp_shot_at(p, unit, afv);
    const struct rp_shot area = { unit, p.state->focus, NO_PIECE };
    if (may_react_with(p, area, NULL))
        out[count++] = area;
    return count;
}

/* Returns its net modifier; INT_MIN if the unit has no shot. */
static int best_reaction(struct rp_position p, piece_id unit, struct rp_shot *out)
{
    struct rp_shot shots[RP_MOST_REACTIONS];
    int best = INT_MIN;
    for (int i = 0, count = rp_reactions(p, unit, shots); i < count; i++) {
        int net = rp_net_modifier(p, shots[i]);
        if (net > best) {
            best = net;
            *out = shots[i];
        }
    }
    return best;
}

rp_units rp_eligible(struct rp_position p)
{
    struct rp_shot shots[RP_MOST_REACTIONS];
    rp_units units = rp_on_map(p, rp_reactor(p));
    RP_EACH_UNIT (unit, units)
        if (!rp_reactions(p, unit, shots))
            units &= ~rp_only(unit);
    return units;
}

rp_units rp_undecided(struct rp_position p)
{
    return rp_eligible(p) & RP_UNITS_WITH(p, declined, false);
}

struct rp_text rp_threat_text(struct rp_position p)
{
    struct rp_text words = { "" };
    struct rp_shot shot;
    rp_units units = rp_eligible(p);
    RP_EACH_UNIT (unit, units)
        text_append(words.text, sizeof words.text, "%s%s (%+d)", *words.text ? ", " : "",
                    rp_name(p, unit), best_reaction(p, unit, &shot));
    return words;
}

/* Opening and closing. */

void rp_forget_window(struct rp_play play)
{
    for (piece_id unit = 0; unit < play.p.world->unit_count; unit++) {
        struct rp_piece *piece = &play.state->pieces[unit];
        piece->provoking = false;
        piece->shot = 0;
        piece->aim = piece->foe = NO_PIECE;
        piece->declined = piece->reordered = false;
        if (piece->quiet == RP_FOR_THE_WINDOW)
            piece->quiet = RP_ALERT;
    }
    play.state->focus = play.state->target = NOWHERE;
}

static void close_window(struct rp_play play)
{
    if (play.state->phase == RP_MOVE_FIRE)
        rp_move_on(play);
    else if (play.state->phase == RP_MELEE_FIRE)
        rp_begin_melee(play);
    else
        rp_resolve_firefight(play);
}

void rp_open_window(struct rp_play play, enum rp_phase window, place_id focus)
{
    play.state->phase = (int16_t)window;
    play.state->focus = focus;
    if (!rp_eligible(play.p)) {
        close_window(play);
        return;
    }
    play.state->window++;
    play.action->final = true;
}

static void close_if_answered(struct rp_play play)
{
    play.action->final = true;
    if (rp_undecided(play.p))
        return;
    if (rp_eligible(play.p))
        tell(play.action, EVERYONE, "hold", "P28", "%s holds its fire.",
             rp_side_title(play.p, rp_reactor(play.p)));
    close_window(play);
}

/* The order `fire`. */

static bool may_react(const void *context, piece_id unit, struct verdict *why)
{
    struct rp_position p = ((const struct rp_asker *)context)->p;
    struct rp_shot shots[RP_MOST_REACTIONS];
    return is_free_to_react(p, unit, why) && rp_can_reach(p, unit, p.state->focus, why) &&
           (rp_reactions(p, unit, shots) ||
            refuse(why, "P23", "%s has no fire that can harm %s.", rp_name(p, unit),
                   rp_names(p, RP_UNITS_WITH(p, provoking, true)).text));
}

static bool read_reaction(struct reader *reader, const struct scene *known, void *shot)
{
    struct rp_asker asker = rp_asker_in(known);
    if (!rp_take_unit(reader, &asker, may_react))
        return false;
    if (!rp_take_target(reader, &asker, may_react_with, shot))
        best_reaction(asker.p, rp_first(asker.named), shot);
    return at_end(reader);
}

static int shots_so_far(struct rp_position p)
{
    return p.world->unit_count - rp_how_many(RP_UNITS_WITH(p, shot, 0));
}

/* Every unit is undecided again after a shot, even one that is quiet, so that the step of a shot
 * never closes a window because of a hold that the actor has not seen. */
static void do_reaction(struct action *action, const void *parsed)
{
    const struct rp_shot *shot = parsed;
    struct rp_play play = rp_play_in(action);
    struct rp_piece *firer = &play.state->pieces[shot->firer];
    rp_units passed_over = RP_UNITS_WITH(play.p, declined, true);
    firer->shot = (int16_t)(shots_so_far(play.p) + 1);
    RP_EACH_UNIT (unit, passed_over)
        play.state->pieces[unit].declined = false;
    if (play.state->phase == RP_MOVE_FIRE) {
        play.state->shot_at = true;
        rp_fire_in_reaction(play, *shot);
    } else {
        bool waits = play.state->phase == RP_MELEE_FIRE;
        firer->aim = shot->aim;
        event_locate(tell(action, EVERYONE, "fire", waits ? "6.34" : "6.36", "%s %s %s.",
                          rp_name(play.p, shot->firer),
                          waits ? "will follow the melee with" : "answers with",
                          rp_shot_text(play.p, *shot).text),
                     shot->firer, shot->hex);
    }
    close_if_answered(play);
}

static void preview_reaction(const struct scene *known, const void *shot, json_t *preview)
{
    struct rp_position p = rp_position_in(known);
    rp_preview_shot(p, *(const struct rp_shot *)shot, preview);
    if (p.state->phase == RP_MELEE_FIRE)
        preview_warning(preview, "P26",
                        "The shot is binding, and follows the melee, which may change the odds.");
}

/* The orders `hold` and `end`. */

struct holding {
    rp_units units; /* none for all that the sender commands */
    enum rp_quiet quiet;
};

static bool may_hold(const void *context, piece_id unit, struct verdict *why)
{
    struct rp_position p = ((const struct rp_asker *)context)->p;
    return may_react(context, unit, why) &&
           (!rp_piece(p, unit)->declined ||
            refuse(why, "P30", "%s is holding its fire already.", rp_name(p, unit)));
}

static bool read_hold(struct reader *reader, const struct scene *known, void *parsed)
{
    struct holding *order = parsed;
    struct rp_asker asker = rp_asker_in(known);
    if (asker.p.state->phase != RP_RETURN_FIRE &&
        take_keyword(reader, "mover", "and for the rest of this move"))
        order->quiet = RP_FOR_THE_MOVER;
    else if (take_keyword(reader, "command", "and for the rest of the enemy's command"))
        order->quiet = RP_FOR_THE_COMMAND;
    else
        rp_take_units(reader, &asker, may_hold, RP_MASS_LIMIT);
    order->units = asker.named;
    return at_end(reader);
}

static void keep_quiet(struct rp_play play, rp_units units, enum rp_quiet quiet)
{
    RP_EACH_UNIT (unit, units)
        if (play.state->pieces[unit].quiet < (int)quiet)
            play.state->pieces[unit].quiet = (int16_t)quiet;
    standing_consult(play.action, &rp_move_fire_decision);
    standing_consult(play.action, &rp_return_fire_decision);
    standing_consult(play.action, &rp_melee_fire_decision);
}

static rp_units held_by(const struct scene *known, const struct holding *order)
{
    return order->units ? order->units : rp_commanded(known, rp_eligible(rp_position_in(known)));
}

static void preview_hold(const struct scene *known, const void *order, json_t *preview)
{
    rp_units units = held_by(known, order);
    preview_text(preview, "%s hold%s fire.", rp_names(rp_position_in(known), units).text,
                 rp_s(units));
}

static void do_hold(struct action *action, const void *parsed)
{
    const struct holding *order = parsed;
    struct rp_play play = rp_play_in(action);
    rp_units units = held_by(action->known, order);
    RP_EACH_UNIT (unit, units)
        play.state->pieces[unit].declined = true;
    rp_units own = rp_commanded(action->known, rp_on_map(play.p, action->side));
    if (order->quiet != RP_ALERT)
        keep_quiet(play, own, order->quiet);
    else if (!order->units && rp_undecided(play.p))
        keep_quiet(play, own, RP_FOR_THE_WINDOW); /* a team-mate has yet to answer */
    if (rp_undecided(play.p))
        tell(action, only_side(action->side), "hold", "P30", "%s hold%s fire.",
             rp_names(play.p, units).text, rp_s(units));
    close_if_answered(play);
}

/* The decisions. */

static bool is_undecided(const struct scene *known, piece_id unit)
{
    struct rp_position p = rp_position_in(known);
    struct rp_shot shots[RP_MOST_REACTIONS];
    return !rp_piece(p, unit)->declined && rp_reactions(p, unit, shots);
}

/* Each shot makes a new question, so `auto` gives one order, as a hand or a standing order does. */
static void prompt(const struct scene *known, char text[PROMPT_SIZE])
{
    const struct rp_state *state = known->state;
    const char *focus = rp_hex_name(state->focus);
    text_format(text, PROMPT_SIZE, "Window %d, shot %d: ", state->window,
                shots_so_far(rp_position_in(known)) + 1);
    if (state->phase == RP_MOVE_FIRE)
        text_append(text, PROMPT_SIZE, "the enemy is on the move in %s. 'fire UNIT' at him", focus);
    else if (state->phase == RP_MELEE_FIRE)
        text_append(text, PROMPT_SIZE,
                    "a melee begins in %s. 'fire UNIT' lists a shot to follow it", focus);
    else
        text_append(text, PROMPT_SIZE, "the enemy in %s is firing at %s. 'fire UNIT' shoots back",
                    focus, rp_hex_name(state->target));
    text_append(text, PROMPT_SIZE,
                ", or 'end' to hold. 'standing all auto' answers later windows for you.");
}

static const struct verb reaction_verb = {
    "fire",
    "6.31",
    "fire UNIT [HEX|ENEMY]: react, with its best shot unless one is named",
    read_reaction,
    do_reaction,
    preview_reaction,
};
static const struct verb hold_verb = {
    "hold",    "P30",   "hold [UNIT...|mover|command]: hold fire, with some units or for longer",
    read_hold, do_hold, preview_hold,
};
static const struct verb end_verb = {
    "end", "P28", "end: fire no more in this window", read_nothing, do_hold, preview_hold,
};
static const struct verb *const verbs[] = { &reaction_verb, &hold_verb, &end_verb, NULL };

#define WINDOW(name, rule, habit)                                                          \
    {                                                                                      \
        (name), (rule), verbs, prompt, rp_react_by_default,                                \
            .address = TO_EACH, .concerns = is_undecided, .standing = &rp_window_standing, \
            .by_default = (habit)                                                          \
    }

const struct decision rp_move_fire_decision =
    WINDOW("move-fire", "6.33",
           "fire at +2 or better, or at range 1; a machine gun at 0 too, if the target moves");
const struct decision rp_return_fire_decision =
    WINDOW("return-fire", "6.36", "fire at 0 or better; a machine gun at +2");
const struct decision rp_melee_fire_decision = WINDOW("melee-fire", "6.34", "hold");
