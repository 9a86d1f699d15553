/* game.c: Operation Michael as the engine sees it. Rules are cited by the
 * rulebook's number (1.5b), by the series rules' (S7.4), or by the rulings (M20) in
 * docs/games/operation-michael.md. */
#include "games/operation-michael/rules.h"

/* The phases' decisions, then the pauses'. */
#define OF_PHASE(phase) (phase)
#define OF_PAUSE(pause) (FINISHED + (pause)-1)

static const struct decision *const decisions[OF_PAUSE(PAUSES) + 1] = {
    [OF_PHASE(SET_UP)] = &om_set_up_decision,
    [OF_PHASE(REPLACEMENT)] = &om_replacement_decision,
    [OF_PHASE(BREAK_DOWN)] = &om_break_down_decision,
    [OF_PHASE(BARRAGE)] = &om_barrage_decision,
    [OF_PHASE(MOVEMENT)] = &om_movement_decision,
    [OF_PHASE(COMBAT)] = &om_combat_decision,
    [OF_PHASE(EXPLOITATION)] = &om_exploitation_decision,
    [OF_PHASE(RECOMBINATION)] = &om_recombination_decision,
    [OF_PAUSE(HQ_SHIFT)] = &om_hq_shift_decision,
    [OF_PAUSE(TANK_FAILURE)] = &om_tank_failure_decision,
    [OF_PAUSE(ENTRY)] = &om_entry_decision,
    [OF_PAUSE(BARRAGE_LOSS)] = &om_barrage_loss_decision,
    [OF_PAUSE(LOSSES)] = &om_losses_decision,
    [OF_PAUSE(RETREAT)] = &om_retreat_decision,
    [OF_PAUSE(RETREAT_LOSS)] = &om_retreat_loss_decision,
    [OF_PAUSE(ADVANCE)] = &om_advance_decision,
    [OF_PAUSE(OVERSTACK)] = &om_overstack_decision,
};

static const struct decision *asked(const struct scene *known)
{
    const struct state *state = known->state;
    if (state->phase == FINISHED)
        return NULL;
    if (state->pause != NO_PAUSE)
        return known->side == state->chooser ? decisions[OF_PAUSE(state->pause)] : NULL;
    return known->side == state->active ? decisions[OF_PHASE(state->phase)] : NULL;
}

static void describe_board(const struct setting *setting, json_t *board)
{
    om_describe_board(setting, board);
    om_describe_marks(board);
}

const struct game operation_michael = {
    .id = "operation-michael",
    .title = "Operation Michael",
    .sides = { "german", "allied" },
    .side_titles = { "Germany", "Allied Command" },
    .revision = 1,
    .sequence_rule = "M1",
    .undo_rule = "M62",
    .undo_limits = "no order is taken back past a die, a shot, a combat or the end of a phase",
    .concession_rule = "M63",
    .command_rule = "M59",
    .options = om_options,
    .decisions = decisions,
    .reports = om_reports,
    .layout = &om_layout,
    .marks = om_mark_names,
    .place_marks = om_place_mark_names,
    .move_fraction = HALVES,
    .load = om_load,
    .unload = om_unload,
    .advise = om_advise,
    .describe_board = describe_board,
    .set_up = om_set_up,
    .conceal = om_conceal,
    .suppose = om_suppose,
    .asked = asked,
    .is_over = om_is_over,
    .show = om_show,
    .is_sound = om_is_sound,
    .adjuster = &om_adjuster,
    .staff = om_staff,
    .mind = &om_mind,
};
