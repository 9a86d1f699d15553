/* turn.c: initiative, the alternation of commands, and administration (4, P1). */
#include "games/red-poppies/rules.h"

#include "common/text.h"

enum { COUPLETS_ON_A_TIE = 2 };

static void roll_initiative(struct rp_play play)
{
    const struct rp_army *armies = play.p.world->armies;
    struct rp_state *state = play.state;
    int central = roll_for(play.action, RP_CENTRAL, WANTS_HIGH);
    int allied = roll_for(play.action, RP_ALLIED, WANTS_HIGH);
    int lead = central > allied ? central - allied : allied - central;
    struct modifiers couplets = { 0 };
    char sum[MESSAGE_SIZE] = "";
    modifier_add(&couplets, lead ? lead : COUPLETS_ON_A_TIE, "4.11", lead ? "lead" : "for a tie");
    if (armies[RP_ALLIED].infiltrates || armies[RP_CENTRAL].infiltrates)
        modifier_add(&couplets, +1, "4.12", "infiltration");
    if (rp_is_dark(play.p) && !state->lull)
        modifier_add(&couplets, -1, "4.12", "darkness");
    modifiers_append(sum, sizeof sum, &couplets);
    state->first = allied > central ? RP_ALLIED : RP_CENTRAL;
    state->couplets = (int16_t)couplets.total;
    state->lull = !couplets.total;
    tell(play.action, EVERYONE, "initiative", "4.11",
         "Turn %d. Central rolls %d, Allied %d: %s has the initiative. Couplets: %d%s.",
         state->header.turn, central, allied, rp_side_title(play.p, state->first), couplets.total,
         sum);
}

void rp_begin_turn(struct rp_play play)
{
    roll_initiative(play);
    rp_begin_placement(play);
}

/* Fire for effect, gas and smoke lapse by themselves, being dated. */
static void administer(struct rp_play play)
{
    struct rp_state *state = play.state;
    for (piece_id unit = 0; unit < play.p.world->unit_count; unit++)
        state->pieces[unit].spent = state->pieces[unit].checked_lost = false;
    for (place_id hex = 0; hex < RP_HEXES; hex++) {
        if (state->hexes[hex].shovel)
            state->hexes[hex].scrape = true;
        state->hexes[hex].shovel = false;
    }
    tell(play.action, EVERYONE, "administration", "4.31", "Turn %d ends: spent units recover.",
         state->header.turn);
    if (state->header.turn >= play.p.world->turns) {
        state->phase = RP_OVER;
        return;
    }
    state->header.turn++;
    rp_begin_turn(play);
}

void rp_begin_couplets(struct rp_play play)
{
    play.state->active = play.state->first;
    play.state->phase = RP_COMMAND;
    if (!play.state->couplets)
        administer(play);
}

void rp_end_command(struct rp_play play)
{
    struct rp_state *state = play.state;
    for (piece_id unit = 0; unit < play.p.world->unit_count; unit++) {
        state->pieces[unit].duty = RP_IDLE;
        state->pieces[unit].dismissed = false;
        state->pieces[unit].entry = NOWHERE;
        state->pieces[unit].quiet = RP_ALERT;
    }
    state->entering_mass = false;
    if (rp_has_broken_through(play.p)) {
        state->phase = RP_OVER;
    } else if (state->active == state->first) {
        state->active = other_side(state->first);
        state->phase = RP_COMMAND;
    } else {
        state->couplets--;
        rp_begin_couplets(play);
    }
}
