/* staff_attack.c: the staff gathers its attacks, one enemy unit at a time and the best first.
 *
 * A division that has moved into contact is committed, and its battle is made good before another
 * is begun: that is what carries a plan from one order to the next. A square is used only if every
 * other enemy that controls it is being attacked too, if need be by a lone holding attack. */
#include "games/tactics-ii/staff.h"

#include "games/tactics-ii/route.h"

#include <limits.h>

enum { MOST_OPENINGS = 160, MOST_HOLDING_ATTACKS = 2, WORST_HOLDING_ODDS = 2 };
enum { DIVISION_COST = 3, MOST_PERIL_COST = 10, PERIL_PER_COST = 4 }; /* worth, for each attacker */
enum { COMMITTED_FIRST = 100 * FACTOR_WORTH };
enum { WHIM_OF_APPEAL = 150 };

/* A division that can attack a target from the square in this direction from it. */
struct opening {
    uint8_t unit;
    uint8_t direction;
    uint8_t strength;
    uint8_t distance; /* that it has to go */
};

struct target {
    struct prospect prospect; /* with the attackers committed so far */
    size_t opening_count;
    struct opening openings[MOST_OPENINGS];
};

struct planner {
    struct appraisal *appraisal;
    struct target targets[MAX_UNITS];
};

struct step {
    piece_id target;
    struct opening opening;
    bool holding;
};

struct plan {
    int gain;
    size_t count;
    struct step steps[MAX_COMBATANTS + MOST_HOLDING_ATTACKS];
};

static place_id square_beside(const struct appraisal *a, piece_id target, enum direction direction)
{
    return a->p.world->ground[place_of(a, target)].next[direction];
}

static place_id destination(const struct appraisal *a, const struct step *step)
{
    return square_beside(a, step->target, step->opening.direction);
}

/* What each division can do. */

/* `trial` is a copy of the state in which to try the unit on each square. */
static void add_openings(struct planner *planner, const struct range *range, struct state *trial,
                         piece_id enemy)
{
    const struct appraisal *a = planner->appraisal;
    struct position p = { a->p.world, trial };
    struct target *target = &planner->targets[enemy];
    piece_id unit = range->unit;
    const struct post *post = &a->posts[unit];
    const struct battle duel = { { 1, { unit } }, { 1, { enemy } } };
    for (enum direction direction = 0; direction < DIRECTIONS; direction++) {
        place_id place = square_beside(a, enemy, direction);
        if (place == NOWHERE || !t2_is_in_range(range, place) ||
            (post->garrison && city_at(a, place) != post->city))
            continue;
        trial->units[unit].at = place;
        trial->units[unit].hidden = false;
        if (target->opening_count < MOST_OPENINGS && t2_may_attack(p, unit, enemy, NULL) &&
            !t2_is_barred(&a->survey, unit, place))
            target->openings[target->opening_count++] =
                (struct opening){ (uint8_t)unit, (uint8_t)direction,
                                  (uint8_t)t2_strength(p, &duel, unit),
                                  (uint8_t)distance_between(place_of(a, unit), place) };
    }
}

static bool is_within_a_turn(const struct appraisal *a, piece_id unit, piece_id enemy)
{
    const struct unit *u = &a->p.state->units[unit];
    if (!is_enemy_on_map(a, enemy))
        return false;
    int distance = distance_between(u->at, place_of(a, enemy));
    if (!t2_has_move_left(a, unit))
        return distance == 1;
    return kind_of(a->p.world, unit) == PARACHUTE || kind_of(a->p.world, unit) == AMPHIBIOUS ||
           distance <= t2_movement_left(a->p, unit) / ROAD_COST + 1;
}

/* Other divisions have too little to gain by a voyage to be worth the reckoning. */
static void find_attack_range(struct range *range, const struct appraisal *a, piece_id unit)
{
    t2_find_range(range, a, unit);
    if (kind_of(a->p.world, unit) == AMPHIBIOUS)
        t2_extend_by_sea(range);
}

static void find_openings(struct planner *planner, piece_id unit, struct state *trial)
{
    const struct appraisal *a = planner->appraisal;
    struct range range;
    bool found = false;
    for (piece_id enemy = 0; enemy < a->p.world->unit_count; enemy++) {
        if (!is_within_a_turn(a, unit, enemy))
            continue;
        if (!found)
            find_attack_range(&range, a, unit);
        found = true;
        add_openings(planner, &range, trial, enemy);
    }
}

/* It has moved, is a team-mate's, or the enemy has it pinned. */
static bool must_stay(const struct appraisal *a, piece_id unit)
{
    if (!t2_has_move_left(a, unit) || a->engaged[unit] || !is_at_its_disposal(a, unit))
        return true;
    if (kind_of(a->p.world, unit) == PARACHUTE)
        return false;
    for (enum direction direction = 0; direction < DIRECTIONS; direction++)
        if (t2_legal_step_cost(&a->survey, unit, place_of(a, unit), direction) != UNREACHED)
            return false;
    return true;
}

/* The battles that there would be if every unit that still can were to leave. */
static void find_commitments(struct planner *planner)
{
    struct appraisal *a = planner->appraisal;
    struct state trial = *a->p.state;
    struct position p = { a->p.world, &trial };
    struct survey theirs;
    for (piece_id unit = 0; unit < p.world->unit_count; unit++)
        if (is_own_on_map(a, unit) && !must_stay(a, unit))
            trial.units[unit].at = NOWHERE;
    t2_propose_battles(p.world, &trial);
    t2_survey(&theirs, p, other_side(a->side), VISIBLE_ONLY);
    for (piece_id unit = 0; unit < p.world->unit_count; unit++) {
        struct target *target = &planner->targets[unit];
        target->prospect = (struct prospect){ 0 };
        target->opening_count = 0;
        if (is_enemy_on_map(a, unit))
            t2_add_defender(&target->prospect, a, &theirs, unit);
        if (trial.units[unit].battle == NO_BATTLE)
            continue;
        a->engaged[unit] = is_own_on_map(a, unit);
        if (a->engaged[unit])
            continue;
        struct battle battle = t2_battle(p, trial.units[unit].battle);
        /* Attackers who face several defenders are shared among them. */
        for (size_t i = 0; i < battle.attackers.count; i++) {
            int strength = t2_strength(p, &battle, battle.attackers.units[i]);
            t2_add_attacker(&target->prospect, (strength - 1) / (int)battle.defenders.count + 1);
        }
    }
}

/* Making a plan. */

static bool is_attacked(const struct planner *planner, const struct plan *plan, piece_id enemy)
{
    for (size_t i = 0; i < plan->count; i++)
        if (plan->steps[i].target == enemy)
            return true;
    return planner->targets[enemy].prospect.attack > 0;
}

/* An enemy besides the target that a division there would be left to attack, or NO_PIECE. */
static piece_id bystander(const struct planner *planner, const struct plan *plan, piece_id target,
                          place_id place)
{
    const struct appraisal *a = planner->appraisal;
    for (enum direction direction = 0; direction < DIRECTIONS; direction++) {
        piece_id other = unit_toward(a, place, direction);
        if (other != NO_PIECE && other != target && is_enemy_on_map(a, other) &&
            t2_controls(a->p, other, place) && !is_attacked(planner, plan, other))
            return other;
    }
    return NO_PIECE;
}

/* The squares round a target, as a plan stands. Bits are directions from the target. */
struct ring {
    uint8_t usable;
    uint8_t closes[DIRECTIONS]; /* the exits that an attacker on each would close */
};

static struct ring find_ring(const struct planner *planner, const struct plan *plan,
                             piece_id target)
{
    const struct appraisal *a = planner->appraisal;
    struct ring ring = { 0 };
    for (enum direction direction = 0; direction < DIRECTIONS; direction++) {
        place_id place = square_beside(a, target, direction);
        bool usable = place != NOWHERE && bystander(planner, plan, target, place) == NO_PIECE;
        for (size_t i = 0; i < plan->count; i++)
            usable &= destination(a, &plan->steps[i]) != place;
        if (!usable)
            continue;
        ring.usable |= (uint8_t)(1 << direction);
        for (enum direction exit = 0; exit < DIRECTIONS; exit++) {
            place_id way = square_beside(a, target, exit);
            if (way == place || (way != NOWHERE && distance_between(place, way) == 1 &&
                                 !t2_is_across_river(a->p.world, place, way)))
                ring.closes[direction] |= (uint8_t)(1 << exit);
        }
    }
    return ring;
}

static bool is_available(const struct planner *planner, const struct plan *plan, piece_id unit)
{
    for (size_t i = 0; i < plan->count; i++)
        if (plan->steps[i].opening.unit == unit)
            return false;
    return !planner->appraisal->engaged[unit];
}

/* Strength first, but with one light division to pay for an exchange; then the square that closes
 * most exits; then the shortest march. A holding attack takes the least that matches the enemy. */
static int appeal(const struct prospect *prospect, const struct ring *ring,
                  const struct opening *opening, bool holding)
{
    enum { PER_QUARTER = 64, PER_EXIT = 16 };
    bool wants_light = holding || prospect->lightest > prospect->defence;
    int strength = opening->strength;
    if (wants_light && strength > prospect->defence)
        strength = prospect->defence - 1;
    return strength * PER_QUARTER - opening->distance +
           __builtin_popcount(prospect->exits & ring->closes[opening->direction]) * PER_EXIT;
}

static const struct opening *best_opening(const struct planner *planner, const struct plan *plan,
                                          const struct target *target,
                                          const struct prospect *prospect, const struct ring *ring,
                                          bool holding)
{
    const struct opening *best = NULL;
    int most = INT_MIN;
    for (size_t i = 0; i < target->opening_count; i++) {
        const struct opening *opening = &target->openings[i];
        if (!(ring->usable >> opening->direction & 1))
            continue;
        int its_appeal = appeal(prospect, ring, opening, holding) +
                         (int)(WHIM_OF_APPEAL * whim_for(planner->appraisal->leaning, opening->unit,
                                                         opening->direction));
        if (its_appeal > most && is_available(planner, plan, opening->unit)) {
            most = its_appeal;
            best = opening;
        }
    }
    return best;
}

static int step_cost(const struct appraisal *a, const struct step *step)
{
    int peril = t2_peril(a, step->opening.unit, destination(a, step)) / PERIL_PER_COST;
    if (a->turns_left == 1)
        return 1;
    return turned_by(a, DIAL_COMMITMENT, DIVISION_COST + smaller_of(peril, MOST_PERIL_COST));
}

/* Adds to a plan the attackers of one target that gain most: one only, if it is a holding attack.
 * False if none can reach it. */
static bool gather(const struct planner *planner, struct plan *plan, piece_id enemy, bool holding)
{
    const struct appraisal *a = planner->appraisal;
    const struct target *target = &planner->targets[enemy];
    struct prospect prospect = target->prospect;
    struct ring ring = find_ring(planner, plan, enemy);
    struct plan trial = *plan;
    size_t first = plan->count;
    int base = plan->gain - t2_prospect_worth(a, &prospect);
    do {
        const struct opening *opening =
            best_opening(planner, &trial, target, &prospect, &ring, holding);
        if (!opening || (holding && opening->strength * WORST_HOLDING_ODDS < prospect.defence))
            break;
        trial.steps[trial.count] = (struct step){ enemy, *opening, holding };
        base -= step_cost(a, &trial.steps[trial.count++]);
        ring.usable &= (uint8_t) ~(1 << opening->direction);
        prospect.exits &= (uint8_t)~ring.closes[opening->direction];
        t2_add_attacker(&prospect, opening->strength);
        trial.gain = base + t2_prospect_worth(a, &prospect);
        if (plan->count == first || trial.gain > plan->gain)
            *plan = trial;
    } while (!holding);
    return plan->count > first;
}

/* Adds a holding attack that frees another square beside the target, if there is one. */
static bool hold_a_bystander(const struct planner *planner, struct plan *plan, piece_id enemy)
{
    const struct target *target = &planner->targets[enemy];
    bool tried[DIRECTIONS] = { false };
    for (size_t i = 0; i < target->opening_count; i++) {
        enum direction direction = target->openings[i].direction;
        if (tried[direction])
            continue;
        tried[direction] = true;
        piece_id other =
            bystander(planner, plan, enemy, square_beside(planner->appraisal, enemy, direction));
        if (other != NO_PIECE && gather(planner, plan, other, true))
            return true;
    }
    return false;
}

/* It has no steps if the target is best left alone. */
static struct plan plan_against(const struct planner *planner, piece_id enemy)
{
    bool committed = planner->targets[enemy].prospect.attack > 0;
    struct plan best = {
        .gain = committed ? 0 : turned_by(planner->appraisal, DIAL_LEAST_GAIN, WORTH_ATTACKING) - 1
    };
    struct plan holding = { 0 };
    do {
        struct plan plan = holding;
        if (gather(planner, &plan, enemy, false) && plan.gain > best.gain)
            best = plan;
    } while (holding.count < MOST_HOLDING_ATTACKS && hold_a_bystander(planner, &holding, enemy));
    if (committed)
        best.gain += COMMITTED_FIRST;
    return best;
}

static struct plan best_plan(const struct planner *planner)
{
    struct plan best = { 0 };
    for (piece_id enemy = 0; enemy < planner->appraisal->p.world->unit_count; enemy++) {
        if (!planner->targets[enemy].opening_count)
            continue;
        struct plan plan = plan_against(planner, enemy);
        if (plan.count && plan.gain > best.gain)
            best = plan;
    }
    return best;
}

static const char *reason_for(const struct planner *planner, const struct step *step,
                              enum passage passage)
{
    if (step->holding)
        return "A holding attack keeps this enemy busy, so that others can fall on his neighbour "
               "at good odds.";
    if (passage == FLIGHT)
        return "Paratroops can drop beside any enemy, and here they add to an attack that is worth "
               "making.";
    if (passage != MARCH)
        return "By sea this amphibious division can join an attack that it could not march to.";
    if (planner->targets[step->target].prospect.attack)
        return "This division joins an attack that has been begun, to improve its chances.";
    if (planner->appraisal->caution < 100)
        return "This opens the best attack to be had, and the state of the match calls for "
               "boldness.";
    return "This opens the attack that promises most, counting the divisions that can follow.";
}

/* Orders the plan's first move. Attackers before it that are in place already become committed. */
static const char *carry_out(struct planner *planner, const struct plan *plan,
                             char order[ORDER_SIZE])
{
    struct appraisal *a = planner->appraisal;
    for (const struct step *step = plan->steps; step < plan->steps + plan->count; step++) {
        if (step->opening.distance) {
            struct range range;
            find_attack_range(&range, a, step->opening.unit);
            return reason_for(planner, step, t2_order_to(&range, destination(a, step), order));
        }
        a->engaged[step->opening.unit] = true;
        t2_add_attacker(&planner->targets[step->target].prospect, step->opening.strength);
    }
    return NULL;
}

const char *t2_staff_attack(struct appraisal *a, char order[ORDER_SIZE])
{
    struct planner planner;
    struct state trial = *a->p.state;
    planner.appraisal = a;
    find_commitments(&planner);
    for (piece_id unit = 0; unit < a->p.world->unit_count; unit++)
        if (is_at_its_disposal(a, unit) && is_division(a->p.world, unit) && !a->engaged[unit])
            find_openings(&planner, unit, &trial);
    for (struct plan plan = best_plan(&planner); plan.count; plan = best_plan(&planner)) {
        const char *reason = carry_out(&planner, &plan, order);
        if (reason)
            return reason;
    }
    return NULL;
}
