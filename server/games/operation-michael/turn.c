/* turn.c: the sequence of play (M1). A phase in which everyone can see that there is nothing to do
 * is passed over (M60); Replenishment, Supply and Clean-Up have no choices, and run by themselves.
 */
#include "games/operation-michael/rules.h"

static const char *const phase_titles[PHASES] = {
    [REPLACEMENT] = "Replacement",     [BREAK_DOWN] = "Break Down", [BARRAGE] = "Barrage",
    [MOVEMENT] = "Movement",           [COMBAT] = "Combat",         [EXPLOITATION] = "Exploitation",
    [RECOMBINATION] = "Recombination",
};

void om_pause(struct play play, enum pause pause, side_id chooser)
{
    play.state->pause = (int16_t)pause;
    play.state->chooser = chooser;
}

void om_resume(struct play play)
{
    om_pause(play, NO_PAUSE, NO_SIDE);
}

/* Whether the unit gives its side something to do in the phase, as far as the enemy can tell. */
static bool calls_for_phase(const struct survey *survey, piece_id unit)
{
    struct position p = survey->p;
    const struct counter *counter = &p.world->counters[unit];
    const struct unit *u = &p.state->units[unit];
    if (p.state->phase == RECOMBINATION)
        return u->dispersed;
    if (u->at == NOWHERE)
        return false;
    switch (p.state->phase) {
    case BREAK_DOWN:
        return counter->is_assault;
    case BARRAGE:
        return counter->kind == ARTILLERY;
    case COMBAT:
        return touches_enemy(survey, u->at, counter->side);
    default:
        return u->ecm || counter->kind == STURMBLOCK || face_of(p, unit)->exploits;
    }
}

static bool is_phase_played(struct position p)
{
    struct survey survey;
    int in_pool = 0;
    for (int type = 0; type < p.world->block_type_count; type++)
        in_pool += om_blocks_in_pool(p, type);
    if (p.state->phase == MOVEMENT)
        return true;
    if (p.state->phase == REPLACEMENT)
        return om_has_replacement_phase(p);
    if ((p.state->phase == BREAK_DOWN && !in_pool) ||
        (p.state->phase == RECOMBINATION && in_pool == block_count(p.world)))
        return false;
    om_survey(&survey, p);
    for (piece_id unit = 0; unit < p.world->unit_count; unit++)
        if (side_of(p.world, unit) == p.state->active && calls_for_phase(&survey, unit))
            return true;
    return false;
}

static void begin_phase(struct play play, enum phase phase)
{
    play.state->phase = (int16_t)phase;
    if (phase == REPLACEMENT)
        om_repair_tanks(play);
    if (phase == BARRAGE)
        om_replenish(play);
    if (!is_phase_played(position_of(play))) {
        om_end_phase(play);
        return;
    }
    tell(play.action, EVERYONE, "phase", NULL, "%s: %s Phase.",
         army_name(play.world, play.state->active), phase_titles[phase]);
    if (phase == MOVEMENT)
        om_roll_for_tanks(play);
}

void om_begin_player_turn(struct play play, side_id side)
{
    struct state *state = play.state;
    state->active = side;
    state->gas_fired = 0;
    for (enum nation nation = 0; nation < NATIONS; nation++)
        state->replaced[nation] = 0;
    tell(play.action, EVERYONE, "turn", NULL, "Turn %d: %s.", state->header.turn,
         army_name(play.world, side));
    begin_phase(play, REPLACEMENT);
}

static void end_player_turn(struct play play)
{
    struct state *state = play.state;
    om_check_supply(play);
    for (piece_id unit = 0; unit < play.world->unit_count; unit++) {
        if (side_of(play.world, unit) == state->active)
            state->units[unit].disorganized = false; /* 1.9b */
        state->units[unit].delayed = false;
    }
    if (state->active == ALLIED && state->header.turn == play.world->last_turn) {
        state->phase = FINISHED;
        return;
    }
    if (state->active == ALLIED)
        state->header.turn++;
    om_begin_player_turn(play, other_side(state->active));
}

/* 3.2c, Errata 1. */
static void lift_gas(struct play play)
{
    for (piece_id unit = 0; unit < play.world->unit_count; unit++) {
        struct unit *u = &play.state->units[unit];
        if (u->gas && side_of(play.world, unit) != play.state->active) {
            u->gas = 0;
            play.action->reveals = true;
        }
    }
}

static void forget_phase(struct play play)
{
    play.state->zones_noted = false;
    play.state->ecms_spent = 0;
    for (place_id place = 0; place < HEXES; place++)
        play.state->hexes[place].struck = false;
    for (piece_id unit = 0; unit < play.world->unit_count; unit++) {
        struct unit *u = &play.state->units[unit];
        u->began = NOWHERE;
        u->spent = u->done = u->pinned = u->ecm_fixed = u->omitted = 0;
    }
}

/* M2: only breaking down can overstack a hex before the Movement Phase, and that may last. */
static struct phrase overstacks_due(struct position p, side_id side)
{
    struct survey survey;
    if (p.state->phase < MOVEMENT)
        return (struct phrase){ "" };
    om_survey(&survey, p);
    return om_overstacked_hexes(&survey, side);
}

void om_end_phase(struct play play)
{
    struct state *state = play.state;
    const side_id sides[] = { state->active, other_side(state->active) };
    for (size_t i = 0; i < COUNT(sides); i++) {
        if (*overstacks_due(position_of(play), sides[i]).text) {
            play.action->reveals = true;
            om_pause(play, OVERSTACK, sides[i]);
            return;
        }
    }
    om_resume(play);
    if (state->phase == COMBAT) {
        om_deplete(play);
        lift_gas(play);
    }
    forget_phase(play);
    if (state->phase == RECOMBINATION)
        end_player_turn(play);
    else
        begin_phase(play, (enum phase)(state->phase + 1));
}

#define OVERSTACK_WARNING "You have more than 4 stacking points in %s, and would lose the excess."

static bool read_end(struct reader *reader, const struct scene *known, void *order)
{
    (void)order;
    struct phrase hexes = overstacks_due(position_in(known), known->side);
    if (!*hexes.text || take_keyword(reader, "anyway", "and lose the overstacked units"))
        return at_end(reader);
    return at_end(reader) &&
           refuse(&reader->refusal, "S4.0", OVERSTACK_WARNING " Say 'end anyway' to accept that.",
                  hexes.text);
}

static void do_end(struct action *action, const void *order)
{
    (void)order;
    om_end_phase(play_in(action));
    om_fit_masks(play_in(action));
}

static void preview_end(const struct scene *known, const void *order, json_t *preview)
{
    (void)order;
    struct position p = position_in(known);
    struct phrase hexes = overstacks_due(p, known->side);
    preview_text(preview, "The %s Phase ends.", phase_titles[p.state->phase]);
    if (*hexes.text)
        preview_warning(preview, "S4.0", OVERSTACK_WARNING, hexes.text);
}

const struct verb om_end_verb = {
    "end", "M1", "end: finish the phase", read_end, do_end, preview_end,
};

void om_say_end(const struct scene *known, char order[ORDER_SIZE])
{
    text_format(order, ORDER_SIZE, "end%s",
                *overstacks_due(position_in(known), known->side).text ? " anyway" : "");
}

bool om_concerns_all_on_map(const struct scene *known, piece_id unit)
{
    return is_on_map(position_in(known), unit);
}
