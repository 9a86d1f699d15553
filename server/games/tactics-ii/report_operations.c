/* report_operations.c: the operations report: the battles in hand, and the attacks within reach. */
#include "games/tactics-ii/rules.h"

#include "common/text.h"
#include "engine/fraction.h"
#include "engine/sheet.h"
#include "games/tactics-ii/battle.h"
#include "games/tactics-ii/route.h"

#include <stdlib.h>

#define ODDS_COLUMNS_TEXT "odds\tDE\tDB2\tEX\tAB2\tAE"

static void append_odds(char line[MESSAGE_SIZE], const struct world *world, struct odds odds)
{
    text_append(line, MESSAGE_SIZE, "\t%s", t2_ratio_name(odds.attack, odds.defence).text);
    for (int outcome = OUTCOMES - 1; outcome >= 0; outcome--)
        text_append(
            line, MESSAGE_SIZE, "\t%s",
            fraction(t2_ways_to_get(world, odds, (enum outcome)outcome), 2 * DIE_FACES).text);
}

static void report_battles(struct position p, const char *title, json_t *report)
{
    json_t *sheet = report_sheet(report, title, "defenders\tattackers\t" ODDS_COLUMNS_TEXT);
    bool any = false;
    for (int number = 1; number <= MAX_BATTLES; number++) {
        char line[MESSAGE_SIZE] = "";
        if (number == p.state->battle || !t2_battle_exists(p, number))
            continue;
        struct battle battle = t2_battle(p, number);
        t2_append_units(line, sizeof line, p.world, battle.defenders.units, battle.defenders.count);
        text_append(line, sizeof line, "\t");
        t2_append_units(line, sizeof line, p.world, battle.attackers.units, battle.attackers.count);
        append_odds(line, p.world, t2_odds(p, &battle));
        sheet_row(sheet, "%s", line);
        any = true;
    }
    if (!any)
        sheet_note(sheet, "None.");
}

/* Where each of the side's divisions could end its move. */
struct forecast {
    struct survey survey;
    bool reaches[MAX_UNITS][SQUARES];
};

static void find_reach(struct forecast *forecast, piece_id unit)
{
    const struct survey *survey = &forecast->survey;
    const struct unit *u = &survey->p.state->units[unit];
    bool flies = kind_of(survey->p.world, unit) == PARACHUTE && !u->flown && !u->stopped;
    struct reach reach;
    t2_reach(&reach, &(struct march){ survey, unit, u->at, t2_movement_left(survey->p, unit) });
    for (place_id place = 0; place < SQUARES; place++)
        forecast->reaches[unit][place] =
            t2_reach_cost(&reach, place) != UNREACHED ||
            (flies && t2_may_arrive(survey, unit, BY_AIR, place, NULL));
}

/* In quarters, or 0 if the unit cannot attack the enemy from there. */
static int strength_from(const struct forecast *forecast, struct state *trial, piece_id unit,
                         piece_id enemy, place_id place)
{
    struct position p = { forecast->survey.p.world, trial };
    const struct battle duel = { { 1, { unit } }, { 1, { enemy } } };
    if (place == NOWHERE || !forecast->reaches[unit][place] ||
        t2_is_barred(&forecast->survey, unit, place))
        return 0;
    struct unit before = trial->units[unit];
    trial->units[unit].at = place;
    trial->units[unit].hidden = false;
    int strength = t2_may_attack(p, unit, enemy, NULL) ? t2_strength(p, &duel, unit) : 0;
    trial->units[unit] = before;
    return strength;
}

/* The strongest way to man each set of the squares round an enemy; a bit for each direction. */
struct manning {
    struct {
        int strength;
        struct force force;
    } best[1 << DIRECTIONS];
};

/* From the fullest set down, so that the unit is not used twice. */
static void consider(struct manning *manning, piece_id unit, const int strengths[DIRECTIONS])
{
    for (int set = (1 << DIRECTIONS) - 1; set > 0; set--) {
        for (enum direction direction = 0; direction < DIRECTIONS; direction++) {
            int rest = set & ~(1 << direction);
            if (rest == set || !strengths[direction] ||
                manning->best[rest].strength + strengths[direction] <= manning->best[set].strength)
                continue;
            manning->best[set] = manning->best[rest];
            manning->best[set].strength += strengths[direction];
            manning->best[set].force.units[manning->best[set].force.count++] = unit;
        }
    }
}

static bool report_target(const struct forecast *forecast, piece_id enemy, json_t *sheet)
{
    struct position p = forecast->survey.p;
    place_id at = p.state->units[enemy].at;
    struct state trial = *p.state;
    struct manning manning = { 0 };
    for (piece_id unit = 0; unit < p.world->unit_count; unit++) {
        int strengths[DIRECTIONS];
        bool any = false;
        for (enum direction direction = 0; direction < DIRECTIONS; direction++) {
            strengths[direction] =
                strength_from(forecast, &trial, unit, enemy, p.world->ground[at].next[direction]);
            any |= strengths[direction] > 0;
        }
        if (any)
            consider(&manning, unit, strengths);
    }
    const struct force *force = &manning.best[(1 << DIRECTIONS) - 1].force;
    char line[MESSAGE_SIZE];
    if (!force->count)
        return false;
    text_format(line, sizeof line, "%s\t%s\t", unit_name(p.world, enemy), place_name(p.world, at));
    t2_append_units(line, sizeof line, p.world, force->units, force->count);
    append_odds(
        line, p.world,
        t2_odds_between(manning.best[(1 << DIRECTIONS) - 1].strength, t2_basic_strength(p, enemy)));
    sheet_row(sheet, "%s", line);
    return true;
}

static void report_targets(struct position p, const char *title, json_t *report)
{
    struct forecast *forecast = must_alloc(1, sizeof *forecast);
    const struct unit *units = p.state->units;
    json_t *sheet = report_sheet(report, title, "enemy\tat\tattackers\t" ODDS_COLUMNS_TEXT);
    t2_survey(&forecast->survey, p, p.state->active, WITH_OWN_HIDDEN);
    for (piece_id unit = 0; unit < p.world->unit_count; unit++)
        if (side_of(p.world, unit) == p.state->active && is_on_map(&units[unit]) &&
            is_fit(&units[unit]) && is_division(p.world, unit))
            find_reach(forecast, unit);
    for (piece_id enemy = 0; enemy < p.world->unit_count; enemy++)
        if (side_of(p.world, enemy) != p.state->active && is_effective(&units[enemy]) &&
            report_target(forecast, enemy, sheet))
            report_highlight(report, p.world->setting, units[enemy].at);
    sheet_note(sheet, "Each line is the most that can march or fly against one unit, with supply "
                      "as it stands. It leaves out voyages, attackers blocking each other's way, "
                      "and other enemies that they would have to attack (T20).");
    free(forecast);
}

static void write_operations(const struct scene *known, const void *order, json_t *report)
{
    (void)order;
    struct position p = position_in(known);
    struct state state = *p.state;
    bool is_moving = state.active == known->side && is_in_movement(&state);
    report_title(report, "Operations: %s, turn %d", army_name(p.world, known->side),
                 state.header.turn);
    if (state.phase >= DECLARATION && t2_battle_count(p))
        report_battles(p, "Battles still to be fought", report);
    p.state = &state;
    t2_foresee_supply(p.world, &state);
    if (is_moving) {
        t2_propose_battles(p.world, &state);
        report_battles(p, "Compulsory battles, if movement ended now", report);
    }
    for (piece_id unit = 0; !is_moving && unit < p.world->unit_count; unit++) {
        forget_move(&state.units[unit]);
        state.units[unit].slowed = 0;
    }
    state.active = known->side;
    state.phase = MOVEMENT;
    report_targets(
        p, is_moving ? "Attacks within reach" : "Attacks within reach of a full, unslowed move",
        report);
}

const struct verb t2_operations_report = {
    "operations",
    "3.II",
    "operations: the battles in hand and the attacks within reach, with their odds",
    read_nothing,
    .preview = write_operations,
};
