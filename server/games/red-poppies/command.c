/* command.c: declaring a command, outright or by giving its first action, and running it to its
 * end (5.01-5.03, P2, P3, P44). */
#include "games/red-poppies/rules.h"

#include "common/text.h"
#include "engine/preview.h"
#include "games/red-poppies/fire.h"
#include "games/red-poppies/mission.h"
#include "games/red-poppies/move.h"

/* Who may act. */

static bool is_fresh(struct rp_position p, piece_id unit, struct verdict *why)
{
    const struct rp_piece *piece = rp_piece(p, unit);
    if (piece->waiting)
        return rp_is_due_to_enter(p, unit, why);
    if (piece->at == NOWHERE)
        return refuse(why, piece->eliminated ? "2.23" : "10.22", "%s is out of play.",
                      rp_name(p, unit));
    return !piece->spent ||
           refuse(why, "5.01", "%s is spent until the turn ends.", rp_name(p, unit));
}

bool rp_may_act(struct rp_position p, piece_id unit, struct verdict *why)
{
    if (!is_fresh(p, unit, why))
        return false;
    if (p.state->phase == RP_HALT)
        return rp_piece(p, unit)->moving ||
               refuse(why, "P3", "%s must wait until this move is finished.", rp_name(p, unit));
    return p.state->phase == RP_COMMAND || rp_piece(p, unit)->duty == RP_STANDING_BY ||
           refuse(why, "5.03", "%s is not under this command.", rp_name(p, unit));
}

bool rp_may_act_on_map(struct rp_position p, piece_id unit, struct verdict *why)
{
    return rp_may_act(p, unit, why) &&
           (!rp_piece(p, unit)->waiting ||
            refuse(why, "P41", "%s is off the map, and can only 'move' or 'enter' onto it.",
                   rp_name(p, unit)));
}

rp_units rp_unspent_in(struct rp_position p, place_id hex, side_id side)
{
    return rp_units_in(p, hex, side) & RP_UNITS_WITH(p, spent, false);
}

/* Masses. */

bool rp_are_identical(struct rp_position p, piece_id a, piece_id b)
{
    const struct rp_unit *units = p.world->units;
    return units[a].side == units[b].side && units[a].class == units[b].class &&
           units[a].nation == units[b].nation;
}

static bool touches(struct rp_position p, piece_id unit, rp_units group)
{
    RP_EACH_UNIT (member, group)
        if (rp_range(rp_piece(p, unit)->at, rp_piece(p, member)->at) <= 1)
            return true;
    return false;
}

/* Those of `pool` that a chain through `pool` joins to the unit. */
static rp_units linked_to(struct rp_position p, piece_id unit, rp_units pool)
{
    rp_units group = 0;
    for (rp_units fringe = rp_only(unit) & pool; fringe;) {
        rp_units next = 0;
        group |= fringe;
        RP_EACH_UNIT (other, pool & ~group)
            if (touches(p, other, fringe))
                next |= rp_only(other);
        fringe = next;
    }
    return group;
}

rp_units rp_mass_of(struct rp_position p, piece_id unit)
{
    rp_units pool = 0;
    for (piece_id other = 0; other < p.world->unit_count; other++) {
        const struct rp_piece *piece = rp_piece(p, other);
        if (piece->at != NOWHERE && piece->face == RP_FORMED && !piece->spent &&
            rp_are_identical(p, unit, other))
            pool |= rp_only(other);
    }
    return linked_to(p, unit, pool);
}

/* The one command that takes in every other that these units could be given; else none. */
static rp_units implied_command(struct rp_position p, rp_units actors)
{
    piece_id unit = rp_first(actors);
    if (rp_piece(p, unit)->waiting)
        return actors;
    rp_units hex = rp_unspent_in(p, rp_piece(p, unit)->at, rp_side_of(p, unit));
    rp_units mass = rp_mass_of(p, unit);
    bool hex_will_do = !(actors & ~hex);
    bool mass_will_do = !(actors & ~mass);
    if (hex_will_do && (!mass_will_do || !(mass & ~hex)))
        return hex;
    bool mass_is_best = mass_will_do && (!hex_will_do || !(hex & ~mass));
    return mass_is_best && rp_how_many(mass) <= RP_MASS_LIMIT ? mass : 0;
}

bool rp_has_command(struct rp_position p, rp_units actors, struct verdict *why)
{
    piece_id unit = rp_first(actors);
    return p.state->phase != RP_COMMAND || implied_command(p, actors) ||
           refuse(why, "P44",
                  "No one command is plainly meant for %s. Say first which: 'command %s' for the "
                  "hex, or 'command %s ...' for a mass of up to %d.",
                  rp_names(p, actors).text, rp_hex_name(rp_piece(p, unit)->at), rp_name(p, unit),
                  RP_MASS_LIMIT);
}

void rp_preview_command(struct rp_position p, rp_units actors, json_t *preview)
{
    if (p.state->phase != RP_COMMAND)
        return;
    preview_warning(preview, "P44", "This gives your command to %s.",
                    rp_names(p, implied_command(p, actors)).text);
    rp_warn_of_signals(p, preview);
}

/* Running a command. */

void rp_declare(struct rp_play play, rp_units units)
{
    play.action->final = true;
    if (units) {
        struct event *event =
            tell(play.action, EVERYONE, "command", "5.01", "%s commands %s.",
                 rp_side_title(play.p, play.state->active), rp_names(play.p, units).text);
        RP_EACH_UNIT (unit, units) {
            struct rp_piece *piece = &play.state->pieces[unit];
            piece->duty = RP_STANDING_BY;
            event_locate(event, NO_PIECE, (place_id)(piece->waiting ? piece->entry : piece->at));
        }
    }
    rp_note_ready_batteries(play);
    rp_roll_signals(play);
}

void rp_act(struct rp_play play, enum rp_intent intent, rp_units actors)
{
    play.state->intent = (int16_t)intent;
    RP_EACH_UNIT (unit, actors)
        play.state->pieces[unit].chosen = true;
    if (play.state->phase == RP_COMMAND)
        rp_declare(play, implied_command(play.p, actors));
    else
        rp_resume_command(play);
}

void rp_resume_command(struct rp_play play)
{
    struct rp_state *state = play.state;
    enum rp_intent intent = (enum rp_intent)state->intent;
    rp_units actors = RP_UNITS_WITH(play.p, chosen, true);
    state->intent = RP_NO_INTENT;
    RP_EACH_UNIT (unit, actors) {
        state->pieces[unit].chosen = false;
        state->pieces[unit].duty = RP_HAS_ACTED;
    }
    if (intent == RP_TO_MOVE) {
        rp_begin_move(play, actors);
    } else if (intent == RP_TO_FIRE) {
        rp_declare_shot(play,
                        (struct rp_shot){ rp_first(actors), state->intent_hex, state->intent_aim });
    } else {
        if (intent == RP_TO_DEPLOY)
            rp_deploy(play, actors);
        if (intent == RP_TO_DIG)
            rp_dig(play, rp_first(actors));
        rp_finish_action(play);
    }
}

void rp_finish_action(struct rp_play play)
{
    struct rp_position p = play.p;
    rp_forget_intent(play.state);
    rp_units standing_by = RP_UNITS_WITH(p, duty, RP_STANDING_BY);
    rp_units silenced = standing_by & RP_UNITS_WITH(p, spent, true);
    RP_EACH_UNIT (unit, silenced)
        play.state->pieces[unit].duty = RP_IDLE; /* P3 */
    bool is_done = !(standing_by & ~silenced);
    play.state->phase = RP_ACTION;
    if (rp_has_broken_through(p) || (is_done && play.action->final))
        rp_end_command(play);
    else if (is_done)
        tell(play.action, only_side(p.state->active), "command", "P44",
             "Every unit has acted: say 'end', or 'undo'.");
}

/* The order `command`. */

static bool may_command_hex(const void *context, place_id hex, struct verdict *why)
{
    const struct rp_asker *asker = context;
    return rp_unspent_in(asker->p, hex, asker->side) ||
           refuse(why, "5.01", "You have no unspent unit in %s.", rp_hex_name(hex));
}

static bool may_join_mass(const void *context, piece_id unit, struct verdict *why)
{
    const struct rp_asker *asker = context;
    struct rp_position p = asker->p;
    const char *name = rp_name(p, unit);
    if (!rp_may_act_on_map(p, unit, why))
        return false;
    if (rp_piece(p, unit)->face != RP_FORMED)
        return refuse(why, "5.01", "%s is dispersed, and cannot be in a mass: say 'command %s'.",
                      name, rp_hex_name(rp_piece(p, unit)->at));
    if (!asker->named)
        return true;
    piece_id first = rp_first(asker->named);
    if (rp_how_many(asker->named) == RP_MASS_LIMIT)
        return refuse(why, "5.01", "A mass has at most %d units.", RP_MASS_LIMIT);
    if (!rp_are_identical(p, first, unit))
        return refuse(why, "P2", "%s and %s differ in class or nation.", name, rp_name(p, first));
    rp_units mass = rp_mass_of(p, first);
    if (!rp_among(mass, unit))
        return refuse(why, "P2", "No chain of like units, formed and unspent, joins %s to %s.",
                      name, rp_name(p, first));
    return rp_how_many(mass) <= RP_MASS_LIMIT || touches(p, unit, asker->named) ||
           refuse(why, "P2", "From more than %d units, name each after one that it touches.",
                  RP_MASS_LIMIT);
}

static bool read_command(struct reader *reader, const struct scene *known, void *order)
{
    struct rp_asker asker = rp_asker_in(known);
    struct rp_position p = asker.p;
    rp_units *units = order;
    if (rp_take_hex(reader, &asker, may_command_hex, &asker.hex)) {
        *units = rp_unspent_in(p, asker.hex, asker.side);
        return at_end(reader);
    }
    if (!rp_take_units(reader, &asker, may_join_mass, RP_MAX_UNITS))
        return false;
    rp_units mass = rp_mass_of(p, rp_first(asker.named));
    bool is_whole = mass != asker.named && rp_how_many(mass) <= RP_MASS_LIMIT &&
                    take_keyword(reader, "mass", "with every like unit that is linked to it");
    *units = is_whole ? mass : asker.named;
    rp_units apart = *units & ~linked_to(p, rp_first(*units), *units);
    return at_end(reader) &&
           (!apart || refuse(&reader->refusal, "P2", "The units named do not link %s to %s.",
                             rp_name(p, rp_first(*units)), rp_names(p, apart).text));
}

static void do_command(struct action *action, const void *units)
{
    rp_declare(rp_play_in(action), *(const rp_units *)units);
}

static void preview_command(const struct scene *known, const void *units, json_t *preview)
{
    struct rp_position p = rp_position_in(known);
    preview_text(preview, "Commands %s.", rp_names(p, *(const rp_units *)units).text);
    rp_warn_of_signals(p, preview);
}

static void do_pass(struct action *action, const void *order)
{
    (void)order;
    struct rp_play play = rp_play_in(action);
    tell(action, EVERYONE, "command", "4.21", "%s passes.", rp_side_title(play.p, action->side));
    rp_declare(play, 0);
}

static void preview_pass(const struct scene *known, const void *order, json_t *preview)
{
    (void)order;
    rp_warn_of_signals(rp_position_in(known), preview);
}

static bool can_only_pass(const struct scene *known)
{
    struct rp_position p = rp_position_in(known);
    rp_units army = rp_army_of(p, known->side);
    RP_EACH_UNIT (unit, army)
        if (is_fresh(p, unit, NULL))
            return false;
    return !rp_might_command_a_battery(p, known->side);
}

static bool has_units_to_enter(struct rp_position p, side_id side)
{
    rp_units army = rp_army_of(p, side);
    RP_EACH_UNIT (unit, army)
        if (rp_is_due_to_enter(p, unit, NULL))
            return true;
    return false;
}

static void prompt_command(const struct scene *known, char text[PROMPT_SIZE])
{
    struct rp_position p = rp_position_in(known);
    const struct rp_state *state = p.state;
    text_format(text, PROMPT_SIZE,
                "Turn %d, %d couplet%s left. Give one command: 'move UNIT HEX', 'fire UNIT HEX', "
                "'deploy' or 'dig' commands that unit's hex or mass; 'end' passes.",
                state->header.turn, state->couplets, state->couplets == 1 ? "" : "s");
    if (has_units_to_enter(p, known->side))
        text_append(text, PROMPT_SIZE,
                    " 'enter UNIT... HEX UNIT... HEX' brings on a mass of reinforcements.");
    if (rp_might_command_a_battery(p, known->side))
        text_append(text, PROMPT_SIZE, " 'call' or 'cancel' commands a battery.");
}

static const struct verb command_verb = {
    "command",
    "5.01",
    "command HEX | UNIT... [mass]: activate everyone in a hex, or a mass of like, formed units",
    read_command,
    do_command,
    preview_command,
};
static const struct verb pass_verb = {
    "end", "4.21", "end: pass this command", read_nothing, do_pass, preview_pass,
};
static const struct verb *const command_verbs[] = {
    &rp_move_verb,  &rp_fire_verb, &rp_melee_verb,  &rp_deploy_verb, &rp_dig_verb, &command_verb,
    &rp_enter_verb, &rp_call_verb, &rp_cancel_verb, &pass_verb,      NULL,
};

const struct decision rp_command_decision = {
    "command", "5.01", command_verbs, prompt_command, say_end, can_only_pass,
};

/* The actions of an open command. */

static bool is_under_command(const struct scene *known, piece_id unit)
{
    return rp_piece(rp_position_in(known), unit)->duty != RP_IDLE;
}

static rp_units under_command(struct rp_position p)
{
    return rp_everyone(p) & ~RP_UNITS_WITH(p, duty, RP_IDLE);
}

static rp_units dismissed_by(const struct scene *known)
{
    return rp_commanded(known, under_command(rp_position_in(known)));
}

static void preview_dismiss(const struct scene *known, const void *order, json_t *preview)
{
    (void)order;
    rp_units units = dismissed_by(known);
    if (units)
        preview_text(preview, "Ends the command for %s. Any that did nothing stay unspent.",
                     rp_names(rp_position_in(known), units).text);
    if (units != under_command(rp_position_in(known)))
        preview_warning(preview, "P46", "The command stays open for your team-mates' units.");
}

/* Which units an officer commands is a secret (P47), so the enemy hears only the last `end`. */
static void do_dismiss(struct action *action, const void *order)
{
    (void)order;
    struct rp_play play = rp_play_in(action);
    rp_units units = dismissed_by(action->known);
    action->final = true;
    if (units != under_command(rp_position_in(action->known))) {
        RP_EACH_UNIT (unit, units)
            play.state->pieces[unit].dismissed = true;
        tell(action, only_side(action->side), "command", "P46", "The command is over for %s.",
             rp_names(play.p, units).text);
        return;
    }
    rp_units unused = RP_UNITS_WITH(play.p, duty, RP_STANDING_BY);
    RP_EACH_UNIT (unit, unused)
        play.state->pieces[unit].duty = RP_IDLE;
    if (unused)
        tell(action, EVERYONE, "command", "5.03", "%s take%s no action.",
             rp_names(play.p, unused).text, rp_s(unused));
    else
        tell(action, only_side(action->side), "command", NULL, "Your units have finished.");
    rp_finish_action(play);
}

static void prompt_action(const struct scene *known, char text[PROMPT_SIZE])
{
    const struct rp_state *state = known->state;
    text_format(text, PROMPT_SIZE,
                "Turn %d, %d couplet%s left. Each unit that is standing by may 'move', 'fire', "
                "'deploy' or 'dig'; then 'end' the command.",
                state->header.turn, state->couplets, state->couplets == 1 ? "" : "s");
}

static const struct verb dismiss_verb = {
    "end",        "5.03",     "end: finish the command; units that did nothing stay unspent",
    read_nothing, do_dismiss, preview_dismiss,
};
static const struct verb *const action_verbs[] = {
    &rp_move_verb, &rp_fire_verb, &rp_melee_verb, &rp_deploy_verb,
    &rp_dig_verb,  &dismiss_verb, NULL,
};

const struct decision rp_action_decision = {
    "action",
    "5.03",
    action_verbs,
    prompt_action,
    say_end,
    .address = TO_EACH,
    .concerns = is_under_command,
};
