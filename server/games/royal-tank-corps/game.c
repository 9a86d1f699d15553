/* game.c: Royal Tank Corps (Cambrai, 1917) as the engine sees it. Rules are cited by the rulebook's
 * numbers (9.34), or by the rulings in docs/games/royal-tank-corps.md (C22). Nothing on the table
 * is secret, so there is nothing to conceal. */
#include "games/royal-tank-corps/rules.h"

#include <stdlib.h>

static const struct game_option no_options[] = { { 0 } };

static const struct decision *const decisions[] = {
    [REINFORCEMENT] = &rtc_reinforcement_decision,
    [BOMBARDMENT] = &rtc_bombardment_decision,
    [BOMBARDMENT_LOSSES] = &rtc_bombardment_losses_decision,
    [FRIENDLY_FIRE] = &rtc_friendly_fire_decision,
    [BARRAGE] = &rtc_barrage_decision,
    [ACTION] = &rtc_action_decision,
    [DEFENCE] = &rtc_defence_decision,
    [ATTACK_LOSSES] = &rtc_attack_losses_decision,
    [BREAKDOWN] = &rtc_breakdown_decision,
    [OVERRUN] = &rtc_overrun_decision,
    [FATIGUE] = &rtc_fatigue_decision,
    [ENDED] = NULL,
};

static const struct decision *asked(const struct scene *known)
{
    const struct state *state = known->state;
    bool asks_enemy = state->phase == BOMBARDMENT_LOSSES || state->phase == DEFENCE ||
                      state->phase == ATTACK_LOSSES || state->phase == FATIGUE;
    side_id side = asks_enemy ? other_side(state->active) : state->active;
    return side == known->side ? decisions[state->phase] : NULL;
}

static bool load(struct setting *setting, struct verdict *why)
{
    struct world *world = setting->data = must_alloc(1, sizeof *world);
    world->setting = setting;
    return rtc_load_map(world, setting, why) && rtc_load_calendar(world, why) &&
           rtc_load_forces(world, setting, why);
}

const struct game royal_tank_corps = {
    .id = "royal-tank-corps",
    .title = "Royal Tank Corps",
    .sides = { "british", "german" },
    .side_titles = { "Britain", "Germany" },
    .revision = 1,
    .sequence_rule = "4.2",
    .undo_rule = "C42",
    .undo_limits = "no order is taken back past a die, an attack, a pass or the end of a question",
    .concession_rule = "C44",
    .command_rule = "C43",
    .options = no_options,
    .decisions = decisions,
    .reports = rtc_reports,
    .layout = &rtc_layout,
    .marks = rtc_mark_names,
    .place_marks = rtc_place_mark_names,
    .move_fraction = 1,
    .load = load,
    .unload = free,
    .advise = rtc_advise,
    .describe_board = rtc_describe_board,
    .set_up = rtc_set_up,
    .asked = asked,
    .is_over = rtc_is_over,
    .show = rtc_show,
    .is_sound = rtc_is_sound,
    .adjuster = &rtc_adjuster,
    .staff = rtc_staff,
    .mind = &rtc_mind,
};
