/* conceal.c: every secret of Tactics II, and the one place where they are erased (T35). */
#include "games/tactics-ii/state.h"

#include <stdlib.h>

static void conceal_unit(const struct state *state, struct unit *unit)
{
    unit->surrounded = (int16_t)t2_checks_seen(unit);
    unit->unseen_checks = 0;
    if (unit->hidden || is_before_play(state)) {
        unit->at = NOWHERE;
        unit->at_sea = false;
        unit->unsupplied = false;
        unit->surrounded = 0;
    }
    /* Of a visible unit too: it may have begun its turn hidden. */
    forget_move(unit);
    unit->slowed = 0;
    if (is_in_movement(state))
        unit->unsupplied = false;
}

void t2_conceal(const struct setting *setting, void *copy, enum audience audience)
{
    struct state *state = copy;
    struct position p = { setting->data, state };
    bool is_active = audience == audience_of(state->active);
    if (!is_active) {
        state->came_from = NOWHERE;
        state->armies[state->active].crossed = false;
    }
    for (piece_id unit = 0; unit < p.world->unit_count; unit++) {
        if (audience != audience_of(holder_of(p, unit)))
            conceal_unit(state, &state->units[unit]);
        if (!is_active && state->phase == DECLARATION)
            state->units[unit].battle = NO_BATTLE;
    }
}

/* A hidden unit goes to sea, where it is in nobody's way, and an unseen set-up is the stock one. */
void t2_suppose(const struct setting *setting, void *known, enum audience audience)
{
    (void)audience;
    struct state *state = known;
    struct state *stock = state_new(setting);
    setting->game->set_up(setting, stock);
    for (piece_id unit = 0; unit < setting->names[DOMAIN_PIECE].count; unit++) {
        struct unit *u = &state->units[unit];
        if (u->at == NOWHERE && u->hidden)
            u->at_sea = true;
        else if (u->at == NOWHERE && !u->removed && is_before_play(state))
            u->at = stock->units[unit].at;
    }
    free(stock);
}
