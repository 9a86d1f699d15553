/* game.c: Tactics II (Avalon Hill, 1958) as the engine sees it. Rules are cited by the rulebook's
 * chapter and section (1.IX), or by the rulings in docs/games/tactics-ii.md (T20). */
#include "games/tactics-ii/rules.h"

#include "common/text.h"
#include "engine/datum.h"

#include <stdlib.h>

enum option_number {
    OPTION_TURN_LIMIT,
    OPTION_RESERVE,
    OPTION_FRONTIER,
    OPTION_PRISONERS,
    OPTION_REPLACEMENTS,
    OPTION_ISOLATION,
    OPTION_NUCLEAR,
    OPTION_HANDICAP,
    OPTION_WEATHER,
    OPTION_SUPPLY,
    OPTION_SHORT_GAME,
};
enum handicap { NO_HANDICAP, HANDICAP_BLUE, HANDICAP_RED, HANDICAP_AGREED };

static const char *const turn_limits[] = { "none", "6", "12", "24", NULL };
static const char *const reserves[] = { "march", "free", NULL };
static const char *const frontiers[] = { "fold", "line-20", NULL };
static const char *const switches[] = { "off", "on", NULL };
static const char *const handicaps[] = { "none", "blue", "red", "agreed", NULL };
static const char *const short_games[] = { "off", "37", "29", NULL };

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
    [OPTION_PRISONERS] = { "prisoners",
                           "Prisoners: taken, guarded, freed, refitted and exchanged (2.I)",
                           switches },
    [OPTION_REPLACEMENTS] = { "replacements",
                              "Replacements: cities rebuild divisions every third turn (2.II)",
                              switches },
    [OPTION_ISOLATION] = { "isolation",
                           "Isolation: units surrounded for two turns surrender (2.III)",
                           switches },
    [OPTION_NUCLEAR] = { "nuclear", "Nuclear weapons: each headquarters has one shot (2.IV)",
                         switches },
    [OPTION_HANDICAP] = { "handicap",
                          "Handicap: one side loses its Replacement Center units, or both agree a "
                          "list (2.V)",
                          handicaps },
    [OPTION_WEATHER] = { "weather", "Weather: a card each month slows movement (2.VI)", switches },
    [OPTION_SUPPLY] = { "supply", "Supply: units cut off are slowed and halved (2.VII)", switches },
    [OPTION_SHORT_GAME] = { "short-game",
                            "Short game: the units left to a full army of 44 (2.VIII)",
                            short_games },
    { 0 },
};

static const struct decision *const decisions[PHASES + 1] = {
    [SET_UP] = &t2_set_up_decision,
    [HANDICAP] = &t2_handicap_decision,
    [MONTH] = &t2_month_decision,
    [FIRE] = &t2_fire_decision,
    [FEEDING] = &t2_feeding_decision,
    [MOVEMENT] = &t2_movement_decision,
    [DISPLACEMENT] = &t2_displacement_decision,
    [AMBUSH] = &t2_ambush_decision,
    [RELEASE] = &t2_release_decision,
    [DECLARATION] = &t2_declaration_decision,
    [RESOLUTION] = &t2_resolution_decision,
    [LOSSES] = &t2_losses_decision,
    [RETREAT] = &t2_retreat_decision,
    [CAPTURE] = &t2_capture_decision,
    [ADVANCE] = &t2_advance_decision,
    [GUARD] = &t2_guard_decision,
    [ESCORT] = &t2_escort_decision,
    [REPLACEMENT] = &t2_replacement_decision,
};

static const struct verb *const anytime_verbs[] = { &t2_exchange_verb, NULL };
static const struct verb *const reports[] = { &t2_personnel_report, &t2_intelligence_report,
                                              &t2_operations_report, &t2_supply_report, NULL };

static bool is_asked(struct position p, side_id side)
{
    switch ((enum phase)p.state->phase) {
    case SET_UP:
    case HANDICAP:
        return !p.state->armies[side].ready;
    case FEEDING:
        return side == p.state->feeder;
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
static bool read_last_turn(struct world *world, struct verdict *why)
{
    struct datum turns = datum_key(datum_scenario(world->setting, why), "turns");
    int last = 0;
    int64_t limit;
    if (datum_is_given(turns) && !datum_number(turns, 1, INT16_MAX, &last))
        return false;
    if (text_to_number(turn_limits[world->setting->options[OPTION_TURN_LIMIT]], 1, INT16_MAX,
                       &limit) &&
        (!last || limit < last))
        last = (int)limit;
    world->last_turn = last;
    return true;
}

static bool read_first(struct world *world, struct verdict *why)
{
    struct datum first = datum_key(datum_scenario(world->setting, why), "first");
    world->first = NO_SIDE;
    return !datum_is_given(first) || datum_name(first, world->setting, DOMAIN_SIDE, &world->first);
}

static struct optional_rules chosen_rules(const uint8_t chosen[MAX_OPTIONS])
{
    static const side_id handicapped[] = {
        [NO_HANDICAP] = NO_SIDE,
        [HANDICAP_BLUE] = BLUE,
        [HANDICAP_RED] = RED,
        [HANDICAP_AGREED] = NO_SIDE,
    };
    return (struct optional_rules){
        .prisoners = chosen[OPTION_PRISONERS],
        .replacements = chosen[OPTION_REPLACEMENTS],
        .isolation = chosen[OPTION_ISOLATION],
        .nuclear = chosen[OPTION_NUCLEAR],
        .weather = chosen[OPTION_WEATHER],
        .supply = chosen[OPTION_SUPPLY],
        .agreed_handicap = chosen[OPTION_HANDICAP] == HANDICAP_AGREED,
        .handicapped = handicapped[chosen[OPTION_HANDICAP]],
        .short_game = chosen[OPTION_SHORT_GAME] ? short_games[chosen[OPTION_SHORT_GAME]] : NULL,
    };
}

static void unload(void *data)
{
    struct world *world = data;
    if (world)
        free(world->staff_maps);
    free(world);
}

static bool load(struct setting *setting, struct verdict *why)
{
    struct world *world = setting->data = must_alloc(1, sizeof *world);
    world->setting = setting;
    world->free_reserve = setting->options[OPTION_RESERVE] != 0;
    world->line_20 = setting->options[OPTION_FRONTIER] != 0;
    world->with = chosen_rules(setting->options);
    return read_last_turn(world, why) && read_first(world, why) &&
           t2_load_board(world, setting, why) && t2_load_forces(world, setting, why) &&
           t2_load_deployment(world, why) && t2_load_landmarks(world, setting, why) &&
           t2_load_charts(world, why) && t2_load_weather(world, setting, why);
}

const struct game tactics_ii = {
    .id = "tactics-ii",
    .title = "Tactics II",
    .sides = { "red", "blue" },
    .side_titles = { "RED", "BLUE" },
    .revision = 2,
    .sequence_rule = "1.V",
    .undo_rule = "T36",
    .undo_limits =
        "no order is taken back past a die, a shot, a reveal or the end of a phase, nor any move "
        "made while the enemy has a hidden unit",
    .concession_rule = "T6",
    .command_rule = "T38",
    .options = options,
    .decisions = decisions,
    .anytime_verbs = anytime_verbs,
    .reports = reports,
    .layout = &t2_layout,
    .marks = t2_mark_names,
    .place_marks = t2_place_mark_names,
    .move_fraction = THIRDS,
    .load = load,
    .unload = unload,
    .describe_board = t2_describe_board,
    .set_up = t2_set_up,
    .conceal = t2_conceal,
    .suppose = t2_suppose,
    .asked = asked,
    .is_over = t2_is_over,
    .show = t2_show,
    .is_sound = t2_is_sound,
    .adjuster = &t2_adjuster,
    .staff = t2_staff,
    .mind = &t2_mind,
};
