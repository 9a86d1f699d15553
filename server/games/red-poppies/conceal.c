/* conceal.c: every secret of Red Poppies, and the one place where they are erased (P47). Standing
 * orders are the engine's to keep. */
#include "games/red-poppies/state.h"

#include <stdlib.h>

static void conceal_unit(const struct rp_world *world, struct rp_state *state, piece_id unit)
{
    const struct rp_unit *printed = &world->units[unit];
    struct rp_piece *piece = &state->pieces[unit];
    side_id attacker = world->victory.attacker;
    piece->declined = piece->reordered = false;
    piece->quiet = RP_ALERT;
    if (state->phase == RP_SET_UP && (printed->side == attacker || state->active != attacker)) {
        piece->at = NOWHERE;
        piece->face = (int16_t)printed->face;
        piece->in_trench = false;
    }
}

void rp_conceal(const struct setting *setting, void *copy, enum audience audience)
{
    const struct rp_world *world = rp_world(setting);
    struct rp_state *state = copy;
    if (audience != audience_of(state->active))
        rp_forget_intent(state);
    for (piece_id unit = 0; unit < world->unit_count; unit++) {
        if (audience != audience_of(world->units[unit].side))
            conceal_unit(world, state, unit);
        else if (state->pieces[unit].dismissed)
            state->pieces[unit].duty = RP_IDLE;
        state->pieces[unit].dismissed = false;
    }
    for (int battery = 0; battery < world->battery_count; battery++)
        if (audience != audience_of(world->batteries[battery].side) &&
            !state->batteries[battery].disclosed)
            state->batteries[battery].preregistered = NOWHERE;
}

/* An unseen set-up, and an unseen preregistered hex, are the scenario's own. */
void rp_suppose(const struct setting *setting, void *known, enum audience audience)
{
    (void)audience;
    const struct rp_world *world = rp_world(setting);
    struct rp_state *state = known;
    struct rp_state *stock = state_new(setting);
    setting->game->set_up(setting, stock);
    for (piece_id unit = 0; state->phase == RP_SET_UP && unit < world->unit_count; unit++)
        if (state->pieces[unit].at == NOWHERE)
            state->pieces[unit] = stock->pieces[unit];
    for (int battery = 0; battery < world->battery_count; battery++)
        if (state->batteries[battery].preregistered == NOWHERE)
            state->batteries[battery].preregistered = stock->batteries[battery].preregistered;
    free(stock);
}
