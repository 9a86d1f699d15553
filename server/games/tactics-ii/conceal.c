/* conceal.c: every secret of Tactics II, and the one place where they are erased (T35). */
#include "games/tactics-ii/state.h"

static void conceal_unit(const struct state *state, struct unit *unit)
{
    if (unit->hidden || state->phase == SET_UP) {
        unit->at = NOWHERE;
        unit->at_sea = false;
    }
    /* Of a visible unit too: it may have done this while hidden. */
    forget_move(unit);
}

void t2_conceal(const struct setting *setting, void *copy, enum audience audience)
{
    const struct world *world = setting->data;
    struct state *state = copy;
    bool is_active = audience == audience_of(state->active);
    if (!is_active)
        state->came_from = NOWHERE;
    for (piece_id unit = 0; unit < world->unit_count; unit++) {
        if (audience != audience_of(side_of(world, unit)))
            conceal_unit(state, &state->units[unit]);
        if (!is_active && state->phase == DECLARATION)
            state->units[unit].battle = NO_BATTLE;
    }
}
