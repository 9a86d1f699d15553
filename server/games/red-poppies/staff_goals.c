/* staff_goals.c: what each side must take or keep to win, as the staff sees it. */
#include "games/red-poppies/staff.h"

static const double PRIZE = 135;           /* a hex on which the result hangs, with time to spare */
static const double LAST_TURN_PRIZE = 500; /* added on the last turn, and in part before it */
static const double HELD_ON_THE_WAY = 0.3; /* while the attacker has more to take */
static const double SPARE_HEX = 0.1;
static const double BLOCKED_EXIT = 0.1;
static const double SECOND_IN_GARRISON = 0.4;
static const double CAPTURE = 0.6;
static const double DISTANT_THREAT = 0.5;
static const double NO_THREAT = 0.03;
static const double DEFENSIVE_EAGERNESS = 0.2;

static const double TURNS_TO_BREAK_FREE = 2;
/* Where an attack must both take ground and leave the map, commands go by need and not by numbers.
 */
static const double FEW_LEAVERS = 1.6;
static const double GROUND_WON = 0.4;

enum { SPARE_LEAVERS = 2 };

static struct rp_hexes held_by(struct rp_position p, struct rp_hexes hexes, side_id side)
{
    struct rp_hexes held = RP_NO_HEXES;
    RP_EACH_HEX (hex, hexes)
        if (p.state->hexes[hex].control == side)
            rp_add(&held, hex);
    return held;
}

static void set_prize(const struct rp_appraisal *a, struct rp_front *front, struct rp_hexes hexes,
                      double share)
{
    double prize =
        leaned(a->leaning, DIAL_PRIZE, share) * (PRIZE + LAST_TURN_PRIZE / (1 + a->turns_after));
    RP_EACH_HEX (hex, hexes)
        front->prize[hex] = rp_most(front->prize[hex], prize);
}

/* Those that have room for another unit; all of them if none has. */
static struct rp_hexes short_of_men(const struct rp_appraisal *a, const struct rp_front *front,
                                    struct rp_hexes hexes)
{
    struct rp_hexes short_handed = RP_NO_HEXES;
    RP_EACH_HEX (hex, hexes)
        if (rp_how_many(a->in_hex[hex] & front->on_map) < RP_STACK_LIMIT)
            rp_add(&short_handed, hex);
    return rp_any(short_handed) ? short_handed : hexes;
}

/* Roughly how many commands it needs to leave the map. */
static double turns_to_leave(const struct rp_appraisal *a, piece_id unit)
{
    const struct rp_piece *piece = rp_piece(a->p, unit);
    const struct rp_values *faces = rp_class_of(a->p, unit)->faces;
    int hexes = RP_ROWS;
    if (piece->at == NOWHERE)
        return hexes / rp_most(faces[RP_FORMED].movement, 1);
    RP_EACH_HEX (hex, a->p.world->victory.exit.hexes)
        hexes = (int)rp_least(hexes, rp_apart(a, piece->at, hex) + 1);
    double as_it_is = hexes / rp_most(faces[piece->face].movement, 1);
    double once_formed = 1 + hexes / rp_most(faces[RP_FORMED].movement, 1);
    return rp_least(as_it_is, once_formed) +
           TURNS_TO_BREAK_FREE * rp_has(rp_front_against(a, unit)->occupied, piece->at);
}

/* If there is ground to take too, only those leave that can do so soonest. */
static rp_units choose_leavers(const struct rp_appraisal *a, const struct rp_front *front)
{
    const struct rp_victory *victory = &a->p.world->victory;
    int lacking = victory->exit.needed - rp_exits_scored(a->p);
    rp_units units =
        lacking > 0 ? rp_of_type(a->p, front->on_map | front->to_come, victory->exit.types) : 0;
    double turns[RP_MAX_UNITS];
    if (!victory->objective_count)
        return units;
    RP_EACH_UNIT (unit, units)
        turns[unit] = turns_to_leave(a, unit);
    while (units && rp_how_many(units) > lacking + SPARE_LEAVERS) {
        piece_id latest = rp_first(units);
        RP_EACH_UNIT (unit, units)
            if (turns[unit] > turns[latest])
                latest = unit;
        units &= ~rp_only(latest);
    }
    return units;
}

static void plan_attack(const struct rp_appraisal *a, side_id side, struct rp_front *front)
{
    const struct rp_victory *victory = &a->p.world->victory;
    struct rp_hexes wanted = RP_NO_HEXES;
    struct rp_hexes vital = RP_NO_HEXES;
    struct rp_hexes all_held = RP_NO_HEXES;
    for (int i = 0; i < victory->objective_count; i++) {
        const struct rp_objective *objective = &victory->objectives[i];
        struct rp_hexes held = held_by(a->p, objective->hexes, side);
        set_prize(a, front, objective->hexes, SPARE_HEX);
        all_held = rp_either(all_held, held);
        if (rp_count(held) < objective->needed)
            wanted = rp_either(wanted, rp_without(objective->hexes, held));
        if (rp_count(held) <= objective->needed)
            vital = rp_either(vital, held);
    }
    set_prize(a, front, wanted, 1);
    set_prize(a, front, all_held, HELD_ON_THE_WAY);
    if (!rp_any(wanted) || !a->turns_after)
        set_prize(a, front, vital, 1);
    front->eagerness = 1;
    front->leavers = choose_leavers(a, front);
    if (victory->objective_count && front->leavers) {
        front->urgency[RP_FOR_THE_EXIT] = leaned(a->leaning, DIAL_LEAVERS, FEW_LEAVERS);
        front->urgency[RP_FOR_GROUND] = rp_any(wanted) ? 1 : GROUND_WON;
    }
    front->goals[RP_FOR_THE_EXIT] = victory->exit.hexes;
    front->goals[RP_FOR_GROUND] = rp_any(wanted) ? wanted : short_of_men(a, front, all_held);
    if (!victory->objective_count)
        front->goals[RP_FOR_GROUND] = victory->exit.hexes;
}

/* One objective denied is enough, so the defender rallies to the one that is easiest to deny. */
static void plan_defence(const struct rp_appraisal *a, side_id side, struct rp_front *front)
{
    const struct rp_victory *victory = &a->p.world->victory;
    int least_effort = RP_HEXES * RP_HEXES;
    front->eagerness = DEFENSIVE_EAGERNESS;
    front->goals[RP_FOR_GROUND] = victory->exit.hexes;
    if (!victory->objective_count)
        set_prize(a, front, victory->exit.hexes, BLOCKED_EXIT);
    for (int i = 0; i < victory->objective_count; i++) {
        const struct rp_objective *objective = &victory->objectives[i];
        struct rp_hexes lost = held_by(a->p, objective->hexes, other_side(side));
        int to_deny = rp_count(objective->hexes) - objective->needed + 1;
        int to_retake =
            rp_count(lost) < objective->needed ? 0 : rp_count(lost) - objective->needed + 1;
        int effort = to_retake * RP_HEXES + to_deny;
        set_prize(a, front, objective->hexes, 1.0 / (to_retake ? to_retake : to_deny));
        if (effort >= least_effort)
            continue;
        least_effort = effort;
        front->eagerness = to_retake ? 1 : DEFENSIVE_EAGERNESS;
        front->goals[RP_FOR_GROUND] = to_retake ? lost : short_of_men(a, front, objective->hexes);
    }
}

static double threat_to(const struct rp_appraisal *a, const struct rp_front *enemy, place_id hex)
{
    double threat = enemy->to_come && a->turns_after ? DISTANT_THREAT : NO_THREAT;
    RP_EACH_UNIT (unit, enemy->on_map) {
        int moves = a->turns_after + rp_among(enemy->free_to_act, unit);
        int speed = rp_values_of(a->p, unit)->movement;
        int range = rp_range(rp_piece(a->p, unit)->at, hex);
        if (range <= moves * speed)
            threat = rp_most(threat, range <= speed ? 1 : DISTANT_THREAT);
    }
    return threat;
}

void rp_choose_goals(struct rp_appraisal *a, side_id side)
{
    struct rp_front *front = &a->fronts[side];
    front->urgency[RP_FOR_GROUND] = front->urgency[RP_FOR_THE_EXIT] = 1;
    if (side == a->p.world->victory.attacker)
        plan_attack(a, side, front);
    else
        plan_defence(a, side, front);
    for (place_id hex = 0; hex < RP_HEXES; hex++)
        if (front->prize[hex] > 0)
            front->threat[hex] = threat_to(a, &a->fronts[other_side(side)], hex);
}

static bool is_held_against(const struct rp_appraisal *a, side_id side, place_id hex)
{
    return a->p.state->hexes[hex].control != side &&
           rp_has(a->fronts[other_side(side)].occupied, hex);
}

double rp_garrison_value(const struct rp_appraisal *a, side_id side, place_id hex, int count,
                         int others)
{
    const struct rp_front *front = &a->fronts[side];
    double share = others ? SECOND_IN_GARRISON : (1 + (count - 1) * SECOND_IN_GARRISON) / count;
    return is_held_against(a, side, hex) ? 0 : share * front->prize[hex] * front->threat[hex];
}

double rp_capture_value(const struct rp_appraisal *a, side_id side, place_id hex)
{
    return a->p.state->hexes[hex].control == side
               ? 0
               : leaned(a->leaning, DIAL_CAPTURE, CAPTURE) * a->fronts[side].prize[hex];
}
