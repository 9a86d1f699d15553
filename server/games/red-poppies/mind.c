/* mind.c: Red Poppies as `general` sees it. A plan is for one command, or for the reactions to one.
 */
#include "engine/mind.h"

#include "games/red-poppies/staff.h"

enum { BUDGET = 240000 }; /* steps, times the units in the scenario */
enum { STAGES_IN_A_TURN = 2 * (RP_MAX_COUPLETS + 1) };

/* For the attacker and the defender in a short battle, and then in a long one. */
static const int8_t habits[DIALS][4] = {
    [DIAL_CAUTION] = { 2, -1, 0, 0 },        [DIAL_PRIZE] = { -1, -7, 0, -5 },
    [DIAL_ATTACK] = { -1, 0, 3, 0 },         [DIAL_ADVANCE] = { 2, 3, 1, 2 },
    [DIAL_DARING] = { 0, 0, -2, 2 },         [DIAL_READINESS] = { 0, 2, -4, 4 },
    [DIAL_ENEMY_READINESS] = { 0, 0, 2, 0 }, [DIAL_PATIENCE] = { 3, -1, 3, 0 },
    [DIAL_PROSPECT] = { 1, 0, 1, 0 },        [DIAL_EXPOSURE] = { -2, 3, -2, 2 },
    [DIAL_COMPANY] = { -5, 0, -4, -1 },      [DIAL_FORMING] = { 0, 2, -2, 2 },
    [DIAL_MENACE] = { -2, 0, -1, 0 },        [DIAL_MELEE] = { 2, 0, -1, 1 },
    [DIAL_SHOT] = { 1, -4, -3, -4 },         [DIAL_EXIT] = { 0, 0, 0, 0 },
    [DIAL_LEAVERS] = { 0, 0, 0, 0 },         [DIAL_CAPTURE] = { 0, 1, 0, 0 },
    [DIAL_STRAGGLING] = { 0, -2, 1, -1 },
};

static int habit(const struct scene *known, int dial)
{
    const struct rp_world *world = rp_world(known->setting);
    bool is_long = world->turns > LONG_MATCH;
    return habits[dial][SIDE_COUNT * is_long + (known->side != world->victory.attacker)];
}

static struct stage stage_of(const struct scene *known)
{
    struct rp_position p = rp_position_in(known);
    const struct rp_state *state = p.state;
    int turn = STAGES_IN_A_TURN * state->header.turn;
    if (state->phase < RP_COMMAND)
        return (struct stage){ turn + 1 };
    int number = turn + STAGES_IN_A_TURN - 2 * state->couplets + (state->active != state->first);
    return (struct stage){ number, turn + STAGES_IN_A_TURN * (state->couplets > 1 ? 1 : 2),
                           BUDGET / p.world->unit_count };
}

/* The enemy is taken to have preregistered his default hexes. */
static void guess(const struct scene *known, struct rng *rng, void *copy)
{
    const struct rp_world *world = rp_world(known->setting);
    struct rp_state *state = copy;
    (void)rng;
    for (int battery = 0; battery < world->battery_count; battery++)
        if (world->batteries[battery].side != known->side && !state->batteries[battery].disclosed)
            state->batteries[battery].preregistered = world->batteries[battery].preregistered;
}

static const struct {
    double bias;
    double attack; /* these two are of the logarithm of a side's strength */
    double defence;
    double dispersed_attacker; /* the share of its strength that it keeps */
    double dispersed_defender;
    double heavy;      /* the strength of a gun or a vehicle, where a company's is 1 */
    double fading;     /* of an attacker's strength, for each hex that he must cover in a turn */
    double garrison;   /* added to a defender's on an objective */
    double missing;    /* for each hex or exit that the attack still lacks */
    double hurry;      /* the same, as time runs out */
    double possession; /* of all that it needs, as time runs out */
    double time;
} weights = { -0.09, 2.78, 2.85, 0.7, 1.04, 0.93, 1.06, 0, 0.39, 1.61, 1.85, 0.37 };

/* The hexes that the attack must still reach, and how many hexes and exits it lacks. */
static struct rp_hexes find_goals(struct rp_position p, int *missing)
{
    const struct rp_victory *victory = &p.world->victory;
    struct rp_hexes goals = { 0 };
    int exits = victory->exit.needed - rp_exits_scored(p);
    *missing = exits > 0 ? exits : 0;
    if (exits > 0)
        goals = victory->exit.hexes;
    for (int i = 0; i < victory->objective_count; i++) {
        const struct rp_objective *objective = &victory->objectives[i];
        int lacking = objective->needed - rp_objective_held(p, objective);
        *missing += lacking > 0 ? lacking : 0;
        RP_EACH_HEX (hex, objective->hexes)
            if (lacking <= 0 ? exits <= 0 : p.state->hexes[hex].control != victory->attacker)
                rp_add(&goals, hex);
    }
    return goals;
}

static double strength_of(struct rp_position p, piece_id unit, struct rp_hexes goals, double time)
{
    enum { OFF_THE_MAP = 8 }; /* hexes away */
    const struct rp_piece *piece = rp_piece(p, unit);
    bool attacks = rp_side_of(p, unit) == p.world->victory.attacker;
    double strength = rp_is(p, unit, RP_GUN | RP_AFV) ? weights.heavy : 1;
    int distance = piece->waiting ? OFF_THE_MAP : RP_HEXES;
    if (piece->at == NOWHERE && !piece->waiting)
        return rp_exit_scores(p, unit, piece->exited);
    RP_EACH_HEX (hex, goals)
        if (!piece->waiting && rp_range(piece->at, hex) < distance)
            distance = rp_range(piece->at, hex);
    if (piece->face == RP_DISPERSED)
        strength *= attacks ? weights.dispersed_attacker : weights.dispersed_defender;
    return strength * (attacks ? exp(-weights.fading * distance / time)
                               : 1 + weights.garrison / (1 + distance));
}

static double standing(const struct scene *guessed)
{
    struct rp_position p = rp_position_in(guessed);
    side_id attacker = p.world->victory.attacker;
    double time = p.world->turns - p.state->header.turn + (p.state->phase == RP_OVER ? 0.5 : 1);
    double strengths[SIDE_COUNT] = { 0.3, 0.3 };
    int missing;
    struct rp_hexes goals = find_goals(p, &missing);
    for (piece_id unit = 0; unit < p.world->unit_count; unit++)
        strengths[rp_side_of(p, unit)] += strength_of(p, unit, goals, time);
    double progress =
        missing ? weights.time * log(time) - (weights.missing + weights.hurry / time) * missing
                : weights.possession / time;
    return standing_from(guessed, attacker,
                         weights.bias + weights.attack * log(strengths[attacker]) -
                             weights.defence * log(strengths[other_side(attacker)]) + progress);
}

const struct mind rp_mind = { habit, stage_of, guess, standing };
