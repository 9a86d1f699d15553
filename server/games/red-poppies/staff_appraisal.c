/* staff_appraisal.c: what the staff thinks each unit is worth, how pressed it is for time, and
 * what its reaction fire might do. It judges the enemy's units as it does its own. */
#include "games/red-poppies/staff.h"

#include "common/text.h"

#include <string.h>

/* Worth goes by cohesion, firepower and melee value, which for a regular company make 13. */
static const double WORTH_OF_A_POINT = 100.0 / 13;
static const double MACHINE_GUN = 1.5;
static const double STEADYING = 200;  /* added to both strengths before they are compared */
static const double NEARNESS = 0.5;   /* added to a unit that is upon its goal */
static const double EXPENDABLE = 0.7; /* a unit that is kept safe, and arrives late, is no use */

/* Shares of a unit's worth, for a step. */
static const double LEISURELY_STEP = 0.1;
static const double HURRIED_STEP = 0.2;
static const double GUNS_PACE = 0.25;
static const double TOO_LATE = 0.2;
static const double GREATEST_HASTE = 2.5;
static const double STEPS_IN_SUPPORT = 3; /* so far behind the leaders is not straggling */
static const double STRAGGLING = 0.25;    /* for each step more: commands are few */
static const double STEPS_TO_FIGHT = 4;   /* the time to allow for taking a goal */
static const double USABLE_TURNS = 0.85;  /* commands are few */

/* Fire that must be braved some day is no reason to wait, least of all when time is short. */
static const double LEISURELY_DARING = 0.4;
static const double HURRIED_DARING = 0.55;

static const double STEPS_FOR_A_TURN_SAVED = 1.5;
static const double MOST_TURNS_SAVED = 2;

/* How likely a unit is to move this turn, if it is not under a command already. */
static const double FORMED_MOVES = 0.7;
static const double DISPERSED_MOVES = 0.35;
static const double MOVERS_BEFORE_A_JAM = 2.5;
static const double READINESS = 0.8;
static const double MENACE = 0.8;

static rp_units free_to_act(struct rp_position p, side_id side, rp_units on_map)
{
    const struct rp_state *state = p.state;
    bool is_active = side == state->active;
    bool has_a_command = state->couplets > 1 ||
                         (is_active ? state->phase == RP_COMMAND : state->active == state->first);
    rp_units commanded = RP_UNITS_WITH(p, duty, RP_STANDING_BY) | RP_UNITS_WITH(p, moving, true);
    return on_map & RP_UNITS_WITH(p, spent, false) & (has_a_command ? on_map : commanded);
}

static void survey(struct rp_appraisal *a)
{
    for (place_id hex = 0; hex < RP_HEXES; hex++) {
        a->has_cover[hex] = rp_has(a->p.world->map.cover, hex) || a->p.state->hexes[hex].scrape;
        a->columns[hex] = (int8_t)rp_column(hex);
        a->depths[hex] = (int8_t)(2 * rp_row(hex) + (rp_column(hex) % 2 == 0));
    }
}

/* The first unit of each class. */
static rp_units models_of(struct rp_position p, rp_units units)
{
    rp_units models = units;
    RP_EACH_UNIT (model, models)
        RP_EACH_UNIT (unit, models)
            if (unit > model && rp_class_of(p, unit) == rp_class_of(p, model))
                models &= ~rp_only(unit);
    return models;
}

static struct rp_appraisal *blank_appraisal(struct rp_position p, side_id side)
{
    rp_units army = rp_army_of(p, side);
    rp_units models = models_of(p, army);
    size_t size =
        sizeof(struct rp_appraisal) + (size_t)rp_how_many(models) * sizeof(struct rp_notes);
    struct rp_appraisal *a = memset(must_resize(NULL, 1, size), 0, size);
    struct rp_notes *notes = a->notes;
    RP_EACH_UNIT (model, models) {
        RP_EACH_UNIT (unit, army)
            if (rp_class_of(p, unit) == rp_class_of(p, model))
                a->units[unit].notes = notes;
        notes++;
    }
    return a;
}

static void muster(struct rp_appraisal *a, side_id side)
{
    struct rp_front *front = &a->fronts[side];
    front->on_map = rp_on_map(a->p, side);
    front->to_come = rp_army_of(a->p, side) & RP_UNITS_WITH(a->p, waiting, true);
    front->free_to_act = free_to_act(a->p, side, front->on_map);
    front->occupied = rp_hexes_of(a->p, front->on_map);
    RP_EACH_UNIT (unit, front->on_map)
        a->in_hex[rp_piece(a->p, unit)->at] |= rp_only(unit);
}

static double printed_worth(struct rp_position p, piece_id unit)
{
    const struct rp_class *class = rp_class_of(p, unit);
    const struct rp_values *faces = class->faces;
    double points = rp_most(faces[RP_FORMED].cohesion, faces[RP_DISPERSED].cohesion) +
                    rp_most(faces[RP_FORMED].firepower, faces[RP_DISPERSED].firepower) +
                    class->melee;
    return WORTH_OF_A_POINT * points * (class->types & RP_MACHINE_GUN ? MACHINE_GUN : 1);
}

static double strength_of(const struct rp_appraisal *a, side_id side)
{
    double strength = STEADYING;
    RP_EACH_UNIT (unit, a->fronts[side].on_map | a->fronts[side].to_come)
        strength += printed_worth(a->p, unit);
    return strength;
}

/* The share of the time left that the unit needs to reach its goal; above 1, it will be late. */
static double haste_of(const struct rp_appraisal *a, piece_id unit, double steps)
{
    double speed = rp_most(rp_class_of(a->p, unit)->faces[RP_FORMED].movement, 1);
    return (steps + STEPS_TO_FIGHT) / (speed * (USABLE_TURNS * a->turns_after + 1));
}

double rp_value_of_forming(const struct rp_appraisal *a, piece_id unit, place_id hex)
{
    const struct rp_values *faces = rp_class_of(a->p, unit)->faces;
    double steps = a->units[unit].approach->steps[hex] + 1;
    double turns_saved = steps / rp_most(faces[RP_DISPERSED].movement, 1) -
                         steps / rp_most(faces[RP_FORMED].movement, 1);
    turns_saved = rp_least(turns_saved, rp_least(MOST_TURNS_SAVED, a->turns_after / 2.0));
    return turns_saved * leaned(a->leaning, DIAL_FORMING, STEPS_FOR_A_TURN_SAVED) *
           a->units[unit].pace;
}

/* How far the second nearest of the units that share this one's goal has to go. */
static double steps_of_leaders(const struct rp_appraisal *a, piece_id unit)
{
    const struct rp_front *front = rp_front_of(a, unit);
    rp_units fellows = rp_among(front->leavers, unit) ? front->leavers : ~front->leavers;
    double nearest = RP_HEXES;
    double second = RP_HEXES;
    RP_EACH_UNIT (fellow, fellows & front->on_map) {
        double steps = a->units[fellow].approach->steps[a->units[fellow].start];
        second = rp_least(second, rp_most(nearest, steps));
        nearest = rp_least(nearest, steps);
    }
    return second;
}

/* As a plan of `general` would have the unit. */
static void lean_on(struct rp_appraisal *a, piece_id unit)
{
    struct rp_estimate *estimate = &a->units[unit];
    bool is_ours = rp_side_of(a->p, unit) == a->side;
    estimate->worth = leaned(a->leaning, is_ours ? DIAL_CAUTION : DIAL_ATTACK, estimate->worth) *
                      (1 + whim_for(a->leaning, unit, NOWHERE) / 2);
    if (!is_ours)
        return;
    estimate->pace = leaned(a->leaning, DIAL_ADVANCE, estimate->pace);
    estimate->daring = leaned(a->leaning, DIAL_DARING, estimate->daring);
}

/* `scale` makes a unit of the weaker side worth more than its like on the stronger. */
static void estimate(struct rp_appraisal *a, piece_id unit, double scale)
{
    struct rp_estimate *estimate = &a->units[unit];
    const struct rp_front *front = rp_front_of(a, unit);
    place_id hex = estimate->start;
    double steps = estimate->approach->steps[hex];
    double printed = scale * printed_worth(a->p, unit);
    double haste = haste_of(a, unit, steps);
    double eagerness = front->eagerness * (rp_is(a->p, unit, RP_GUN) ? GUNS_PACE : 1) *
                       (haste > GREATEST_HASTE ? TOO_LATE : 1);
    double lag = leaned(a->leaning, DIAL_STRAGGLING,
                        rp_most(steps - steps_of_leaders(a, unit) - STEPS_IN_SUPPORT, 0));
    double future = (2.0 * a->turns_after + 1) / (2.0 * a->turns_after + 3);
    estimate->worth = printed * future * (1 + NEARNESS * eagerness / (1 + steps / 3));
    estimate->pace =
        a->turns_after ? printed * eagerness * (LEISURELY_STEP + HURRIED_STEP * rp_least(haste, 1))
                       : 0;
    estimate->daring = a->turns_after ? estimate->worth * eagerness *
                                            (LEISURELY_DARING + HURRIED_DARING * rp_least(haste, 1))
                                      : 0;
    double urgency =
        front->urgency[rp_among(front->leavers, unit) ? RP_FOR_THE_EXIT : RP_FOR_GROUND];
    estimate->pace *= urgency / (1 + STRAGGLING * lag);
    estimate->daring *= urgency / (1 + STRAGGLING * lag);
    estimate->worth /= 1 + EXPENDABLE * eagerness * rp_least(haste, 1);
    lean_on(a, unit);
    estimate->if_destroyed = estimate->worth;
    if (!rp_among(front->on_map, unit))
        return;
    estimate->if_destroyed += rp_garrison_value(a, rp_side_of(a->p, unit), hex,
                                                rp_how_many(a->in_hex[hex] & front->on_map), 0);
    if (rp_piece(a->p, unit)->face == RP_FORMED)
        estimate->if_dispersed = rp_value_of_forming(a, unit, hex);
}

double rp_loss(const struct rp_appraisal *a, piece_id unit, struct rp_odds odds)
{
    const struct rp_estimate *estimate = &a->units[unit];
    return odds.dies * estimate->if_destroyed + odds.fails * estimate->if_dispersed +
           (odds.dies + odds.fails) * estimate->readiness;
}

/* What the watcher's fire would do to the mover in that many steps of its approach. */
static double toll_of(const struct rp_appraisal *a, piece_id watcher, piece_id mover, int steps)
{
    const struct rp_estimate *estimate = &a->units[mover];
    struct rp_post post = { estimate->start, rp_post_of(a, mover).face, .moving = true };
    double going = 1;
    double toll = 0;
    for (; steps > 0 && estimate->approach->next[post.hex] != NOWHERE &&
           !rp_has(rp_front_of(a, watcher)->occupied, post.hex);
         steps--) {
        post.hex = estimate->approach->next[post.hex];
        if (!rp_among(a->covering[post.hex], watcher))
            continue;
        struct rp_odds odds = rp_odds_under(a, watcher, mover, post);
        double loss = odds.dies * estimate->worth + odds.fails * estimate->if_dispersed;
        toll = rp_is(a->p, watcher, RP_MACHINE_GUN) ? toll + going * loss : rp_most(toll, loss);
        going *= 1 - odds.dies - odds.fails;
    }
    return toll;
}

static double toll_this_turn(const struct rp_appraisal *a, piece_id watcher, piece_id mover)
{
    const struct rp_piece *piece = rp_piece(a->p, mover);
    int used = piece->moving ? a->p.state->points_used : 0;
    double toll = toll_of(a, watcher, mover, rp_values_of(a->p, mover)->movement - used);
    if (piece->duty != RP_IDLE)
        return toll;
    return toll * rp_front_of(a, mover)->eagerness *
           (piece->face == RP_FORMED ? FORMED_MOVES : DISPERSED_MOVES);
}

static rp_units without_guns(const struct rp_appraisal *a, rp_units units)
{
    return units & ~rp_of_type(a->p, units, RP_GUN);
}

static double readiness_of(const struct rp_appraisal *a, piece_id unit)
{
    rp_units movers = without_guns(a, rp_front_against(a, unit)->free_to_act);
    double total = 0;
    double greatest = 0;
    RP_EACH_UNIT (mover, movers) {
        double toll = toll_this_turn(a, unit, mover);
        total += toll;
        greatest = rp_most(greatest, toll);
    }
    int dial = rp_side_of(a->p, unit) == a->side ? DIAL_READINESS : DIAL_ENEMY_READINESS;
    return leaned(a->leaning, dial, READINESS) *
           (rp_is(a->p, unit, RP_MACHINE_GUN) ? rp_least(total, MOVERS_BEFORE_A_JAM * greatest)
                                              : greatest);
}

/* A machine gun is worth more for each enemy whose way it bars. */
static double menace_of(const struct rp_appraisal *a, piece_id gun)
{
    const struct rp_front *enemy = rp_front_against(a, gun);
    rp_units movers = a->turns_after ? without_guns(a, enemy->on_map) : 0;
    double total = 0;
    RP_EACH_UNIT (mover, movers)
        total += toll_of(a, gun, mover, RP_HEXES);
    return leaned(a->leaning, DIAL_MENACE, MENACE) * enemy->eagerness * total;
}

struct rp_appraisal *rp_appraise(const struct scene *known)
{
    struct rp_position p = rp_position_in(known);
    struct rp_appraisal *a = blank_appraisal(p, known->side);
    a->p = p;
    a->side = known->side;
    a->leaning = known->leaning;
    a->turns_after = p.world->turns - p.state->header.turn;
    a->weather = rp_hindrances_for(p, NO_PIECE);
    survey(a);
    for (side_id side = 0; side < SIDE_COUNT; side++)
        muster(a, side);
    rp_units on_map = a->fronts[RP_ALLIED].on_map | a->fronts[RP_CENTRAL].on_map;
    RP_EACH_UNIT (unit, on_map)
        rp_take_bearings(a, unit);
    for (side_id side = 0; side < SIDE_COUNT; side++) {
        double scale = strength_of(a, a->side) / strength_of(a, side);
        rp_choose_goals(a, side);
        rp_chart_approaches(a, side);
        RP_EACH_UNIT (unit, a->fronts[side].on_map | a->fronts[side].to_come)
            estimate(a, unit, scale);
    }
    RP_EACH_UNIT (unit, on_map)
        if (!rp_piece(p, unit)->spent)
            a->units[unit].readiness = readiness_of(a, unit);
    rp_units machine_guns = rp_of_type(p, on_map, RP_MACHINE_GUN);
    RP_EACH_UNIT (gun, machine_guns)
        a->units[gun].if_destroyed += menace_of(a, gun);
    return a;
}
