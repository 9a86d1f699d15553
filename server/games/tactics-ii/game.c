/* game.c: Tactics II (Avalon Hill, 1958) as the engine sees it. Rules are cited by the rulebook's
 * chapter and section (1.IX), or by the rulings in docs/games/tactics-ii.md (T20). */
#include "games/tactics-ii/rules.h"

#include "common/text.h"
#include "engine/datum.h"

#include <stdlib.h>

enum option_number { OPTION_TURN_LIMIT, OPTION_RESERVE, OPTION_FRONTIER };

static const char *const turn_limits[] = { "none", "6", "12", "24", NULL };
static const char *const reserves[] = { "march", "free", NULL };
static const char *const frontiers[] = { "fold", "line-20", NULL };

static const struct game_option options[] = {
    [OPTION_TURN_LIMIT] = { "turn-limit",
                            "Turn limit (house rule): then enemy cities held decide, then combat "
                            "factors",
                            turn_limits, .house_rule = true },
    [OPTION_RESERVE] = { "reserve",
                         "Hidden units march like any other, or may be put anywhere (T28)",
                         reserves },
    [OPTION_FRONTIER] = { "frontier",
                          "The armies face each other across the fold, or across line 20 (1.XII)",
                          frontiers },
    { 0 },
};

static const struct decision *const decisions[PHASES + 1] = {
    [SET_UP] = &t2_set_up_decision,
    [MOVEMENT] = &t2_movement_decision,
    [DISPLACEMENT] = &t2_displacement_decision,
    [AMBUSH] = &t2_ambush_decision,
    [RELEASE] = &t2_release_decision,
    [DECLARATION] = &t2_declaration_decision,
    [RESOLUTION] = &t2_resolution_decision,
    [LOSSES] = &t2_losses_decision,
    [RETREAT] = &t2_retreat_decision,
    [ADVANCE] = &t2_advance_decision,
};

static bool is_asked(struct position p, side_id side)
{
    switch ((enum phase)p.state->phase) {
    case SET_UP:
        return !p.state->armies[side].ready;
    case DISPLACEMENT:
    case AMBUSH:
        return side != p.state->active;
    case LOSSES:
        return side == t2_side_choosing_losses(p);
    case RETREAT:
        return side == t2_side_routing_retreat(p);
    default:
        return side == p.state->active;
    }
}

static const struct decision *asked(const struct scene *known)
{
    struct position p = position_in(known);
    return is_asked(p, known->side) ? decisions[p.state->phase] : NULL;
}

/* The scenario's length or the option's, whichever comes first. */
static bool read_last_turn(struct world *world, const json_t *scenario, struct verdict *why)
{
    const json_t *turns = json_object_get(scenario, "turns");
    int64_t last = json_integer_value(turns);
    int64_t limit;
    if (turns && (last < 1 || last > INT16_MAX))
        return reject(why, "scenarios.json: 'turns' must be a whole number from 1 to %d",
                      INT16_MAX);
    if (text_to_number(turn_limits[world->setting->options[OPTION_TURN_LIMIT]], 1, INT16_MAX,
                       &limit) &&
        (!last || limit < last))
        last = limit;
    world->last_turn = (int)last;
    return true;
}

static bool read_first(struct world *world, struct verdict *why)
{
    struct datum first = datum_key(datum_scenario(world->setting, why), "first");
    world->first = NO_SIDE;
    return !datum_is_given(first) || datum_name(first, world->setting, DOMAIN_SIDE, &world->first);
}

static bool load(struct setting *setting, const json_t *scenario, struct verdict *why)
{
    struct world *world = setting->data = must_alloc(1, sizeof *world);
    world->setting = setting;
    world->free_reserve = setting->options[OPTION_RESERVE] != 0;
    world->line_20 = setting->options[OPTION_FRONTIER] != 0;
    return read_last_turn(world, scenario, why) && read_first(world, why) &&
           t2_load_board(world, setting, scenario, why) &&
           t2_load_forces(world, setting, scenario, why) &&
           t2_load_deployment(world, scenario, why) && t2_load_charts(world, why);
}

const struct game tactics_ii = {
    .id = "tactics-ii",
    .title = "Tactics II",
    .sides = { "red", "blue" },
    .side_titles = { "RED", "BLUE" },
    .revision = 1,
    .sequence_rule = "1.V",
    .undo_rule = "T36",
    .undo_limits =
        "no order is taken back past a die, a reveal or the end of a phase, nor any move "
        "made while the enemy has a hidden unit",
    .concession_rule = "T6",
    .command_rule = "T38",
    .options = options,
    .decisions = decisions,
    .layout = &t2_layout,
    .marks = t2_mark_names,
    .move_fraction = THIRDS,
    .load = load,
    .unload = free,
    .describe_board = t2_describe_board,
    .set_up = t2_set_up,
    .conceal = t2_conceal,
    .asked = asked,
    .is_over = t2_is_over,
    .show = t2_show,
    .is_sound = t2_is_sound,
    .staff = t2_staff,
};
