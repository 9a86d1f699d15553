/* game.c: Red Poppies (Worthington Games, 2010) as the engine sees it. Rules are cited by the
 * rulebook's number (6.33), or by the rulings in docs/games/red-poppies.md (P22). */
#include "games/red-poppies/rules.h"

#include "games/red-poppies/fire.h"
#include "games/red-poppies/mission.h"
#include "games/red-poppies/move.h"

static const struct game_option options[] = { { 0 } };

static const struct decision *const decisions[RP_PHASES] = {
    [RP_SET_UP] = &rp_set_up_decision,
    [RP_REGISTRATION] = &rp_registration_decision,
    [RP_BREACHING] = &rp_breach_decision,
    [RP_PLACEMENT] = &rp_placement_decision,
    [RP_COMMAND] = &rp_command_decision,
    [RP_RUNNER_CHOICE] = &rp_runner_decision,
    [RP_ACTION] = &rp_action_decision,
    [RP_HALT] = &rp_halt_decision,
    [RP_MOVE_FIRE] = &rp_move_fire_decision,
    [RP_RETURN_FIRE] = &rp_return_fire_decision,
    [RP_MELEE_FIRE] = &rp_melee_fire_decision,
    [RP_ALLOCATION] = &rp_allocation_decision,
    [RP_OVER] = NULL,
};

static bool is_asked(struct rp_position p, side_id side)
{
    enum rp_phase phase = (enum rp_phase)p.state->phase;
    if (phase == RP_REGISTRATION)
        return p.state->sides[side].registering;
    if (phase == RP_ALLOCATION)
        return side == rp_side_allocating(p);
    return side == (rp_is_window(phase) ? rp_reactor(p) : p.state->active);
}

static const struct decision *asked(const struct scene *known)
{
    struct rp_position p = rp_position_in(known);
    return is_asked(p, known->side) ? decisions[p.state->phase] : NULL;
}

static void describe_board(const struct setting *setting, json_t *board)
{
    rp_describe_board(setting, board);
    rp_describe_marks(board);
}

const struct game red_poppies = {
    .id = "red-poppies",
    .title = "Red Poppies",
    .sides = { "allied", "central" },
    .side_titles = { "Allied", "Central" },
    .revision = 1,
    .sequence_rule = "4.21",
    .undo_rule = "P29",
    .undo_limits = "no order is taken back past a die, a window for reaction fire, or the "
                   "declaring or end of a command",
    .concession_rule = "P48",
    .command_rule = "P46",
    .options = options,
    .decisions = decisions,
    .reports = rp_reports,
    .layout = &rp_layout,
    .marks = rp_mark_names,
    .place_marks = rp_place_mark_names,
    .move_fraction = 1,
    .load = rp_load,
    .unload = rp_unload,
    .advise = rp_advise,
    .describe_board = describe_board,
    .set_up = rp_set_up,
    .conceal = rp_conceal,
    .suppose = rp_suppose,
    .asked = asked,
    .is_over = rp_is_over,
    .show = rp_show,
    .is_sound = rp_is_sound,
    .adjuster = &rp_adjuster,
    .staff = rp_staff,
    .mind = &rp_mind,
};
