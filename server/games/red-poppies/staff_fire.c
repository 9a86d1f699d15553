/* staff_fire.c: the staff's shots, as actions and in reaction. */
#include "games/red-poppies/staff.h"

#include "games/red-poppies/fire.h"

static const double FIRES_BACK = 0.6;
static const double JAMS = 1.0 / 6;   /* 6.32 */
static const double OWN_ACTION = 0.5; /* the chance that a command could be spared for it */
static const double STEPS_OF_AN_ACTION = 2.5;
static const double MOVE_CUT_SHORT = 0.7; /* of each step that a mover has left */
static const double SUPPRESSION = 0.3; /* of its readiness again: others move more freely for it */
static const double LEFT_AFTER_MELEE = 0.6;

static struct rp_odds odds_of(const struct rp_appraisal *a, struct rp_shot shot, piece_id target)
{
    return rp_odds_at(a, target, rp_post_of(a, target).face,
                      rp_shot_check(a->p, shot, target).modifiers.total);
}

/* The movement that a failed check would cost the unit this turn. */
static double delay_to(const struct rp_appraisal *a, piece_id unit)
{
    const struct rp_piece *piece = rp_piece(a->p, unit);
    int points = rp_values_of(a->p, unit)->movement - (piece->moving ? a->p.state->points_used : 0);
    if (!rp_among(rp_front_of(a, unit)->free_to_act, unit) || points < 0)
        return 0;
    return MOVE_CUT_SHORT * points * a->units[unit].pace * (piece->moving ? 1 : OWN_ACTION);
}

static double loss_by(const struct rp_appraisal *a, piece_id target, struct rp_odds odds)
{
    double silenced = SUPPRESSION * a->units[target].readiness;
    return rp_loss(a, target, odds) + (odds.fails + odds.dies) * (delay_to(a, target) + silenced);
}

/* To the enemy, less that to the firer's friends. */
static double harm_of(const struct rp_appraisal *a, struct rp_shot shot)
{
    rp_units targets = rp_shot_targets(a->p, shot);
    double harm = 0;
    RP_EACH_UNIT (target, targets) {
        double loss = loss_by(a, target, odds_of(a, shot, target));
        harm += rp_side_of(a->p, target) == a->side ? -loss : loss;
    }
    return harm;
}

/* An enemy who fires back is spent, so he does it only if that pays. */
static double cost_of_return_fire(const struct rp_appraisal *a, struct rp_shot shot)
{
    rp_units answering = a->in_hex[shot.hex] & rp_front_against(a, shot.firer)->on_map;
    double cost = 0;
    RP_EACH_UNIT (enemy, answering) {
        struct rp_odds odds = rp_odds_under(a, enemy, shot.firer, rp_post_of(a, shot.firer));
        if (!rp_piece(a->p, enemy)->spent)
            cost +=
                FIRES_BACK * rp_most(rp_loss(a, shot.firer, odds) - a->units[enemy].readiness, 0);
    }
    return cost;
}

static bool propose_shot(const struct rp_appraisal *a, struct rp_shot shot, double gain,
                         const char *reason, struct rp_idea *best)
{
    return rp_propose(best, gain, reason, "fire %s %s", rp_name(a->p, shot.firer),
                      shot.aim == NO_PIECE ? rp_hex_name(shot.hex) : rp_name(a->p, shot.aim));
}

/* The quick odds rule out most shots before the referee's are asked for. */
static bool might_pay(const struct rp_appraisal *a, piece_id unit, place_id hex, double least)
{
    const double margin = 1.2;
    double harm = 0;
    RP_EACH_UNIT (enemy, a->in_hex[hex] & rp_front_against(a, unit)->on_map)
        harm += loss_by(a, enemy, rp_odds_under(a, unit, enemy, rp_post_of(a, enemy)));
    return margin * leaned(a->leaning, DIAL_SHOT, harm) - a->units[unit].readiness > least;
}

void rp_think_of_firing(const struct rp_appraisal *a, piece_id unit, struct rp_idea *best)
{
    RP_EACH_UNIT (enemy, rp_front_against(a, unit)->on_map) {
        const struct rp_shot shot = rp_shot_at(a->p, unit, enemy);
        if (!rp_has(a->units[unit].covers, shot.hex) || !might_pay(a, unit, shot.hex, best->gain) ||
            !rp_may_shoot(a->p, shot, NULL))
            continue;
        double gain = leaned(a->leaning, DIAL_SHOT, harm_of(a, shot)) -
                      cost_of_return_fire(a, shot) - a->units[unit].readiness;
        const char *reason =
            a->units[enemy].readiness > 0 && rp_front_of(a, unit)->eagerness >= 1
                ? "Suppress before you close: an enemy that fails its check is spent, and cannot "
                  "fire on your movers."
                : "This shot should do more harm than anything else that the unit could do.";
        if (propose_shot(a, shot, gain, reason, best))
            best->is_shot = true;
    }
}

/* What the unit could do with the rest of its turn if it held its fire. */
static double value_of_waiting(const struct rp_appraisal *a, piece_id unit)
{
    const struct rp_estimate *estimate = &a->units[unit];
    const struct rp_state *state = a->p.state;
    double value = estimate->readiness;
    if (rp_among(rp_front_of(a, unit)->free_to_act, unit))
        value = rp_most(value, OWN_ACTION * STEPS_OF_AN_ACTION * estimate->pace);
    if (state->phase != RP_RETURN_FIRE)
        return value;
    piece_id firer = rp_first(RP_UNITS_WITH(a->p, provoking, true));
    struct rp_odds odds = rp_odds_under(a, firer, unit, rp_post_of(a, unit));
    return value * (1 - odds.fails - odds.dies);
}

void rp_think_of_reacting(const struct rp_appraisal *a, piece_id unit, struct rp_idea *best)
{
    struct rp_position p = a->p;
    struct rp_shot shots[RP_MOST_REACTIONS];
    rp_units moving = p.state->phase == RP_MOVE_FIRE ? RP_UNITS_WITH(p, moving, true) : 0;
    for (int i = 0, count = rp_reactions(p, unit, shots); i < count; i++) {
        int rolls = rp_how_many(moving & rp_shot_targets(p, shots[i]));
        double spends = rolls && rp_is(p, unit, RP_MACHINE_GUN) ? JAMS * rolls : 1;
        double harm =
            harm_of(a, shots[i]) * (p.state->phase == RP_MELEE_FIRE ? LEFT_AFTER_MELEE : 1);
        propose_shot(
            a, shots[i], harm - spends * value_of_waiting(a, unit),
            spends < 1
                ? "A machine gun can fire at every step of a move, until the mover rolls doubles."
                : "This shot is worth more than anything that the unit is likely to do later in "
                  "the turn.",
            best);
    }
}
