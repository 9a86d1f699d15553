/* mind.c: Operation Michael as `general` sees it. A plan is for one side's turn, and is judged
 * after the enemy's reply. */
#include "engine/mind.h"

#include "games/operation-michael/staff.h"

/* Before the last turns of a long battle it keeps to its habit: searching then lost matches. */
enum { BUDGET = 16000, LAST_TURNS = 3 };

/* For the Germans and the Allies in a short battle, and then in a long one. */
static const int8_t habits[DIALS][4] = {
    [DIAL_CAUTION] = { -2, -3, 0, -5 },      [DIAL_PRIZE] = { 0, 2, 0, 0 },
    [DIAL_ATTACK] = { 0, 0, 0, 0 },          [DIAL_ADVANCE] = { 0, -5, 0, -2 },
    [DIAL_THRIFT] = { 2, 1, 0, -1 },         [DIAL_GROUND] = { 2, -3, 0, -2 },
    [DIAL_LEAST_GAIN] = { 0, 1, 0, 0 },      [DIAL_SUPPLY] = { 0, 0, 0, -4 },
    [DIAL_INERTIA] = { -2, 3, 0, 0 },        [DIAL_GARRISON] = { 0, 2, 0, -3 },
    [DIAL_SHYNESS] = { -7, -5, 0, -5 },      [DIAL_ODDS] = { 0, 0, 0, -2 },
    [DIAL_OVERRUN_ODDS] = { -6, -3, 0, -2 }, [DIAL_LINE] = { 0, 4, 0, -1 },
    [DIAL_OUTWORKS] = { -2, 0, 0, -1 },      [DIAL_YIELDING] = { -3, 1, 0, -4 },
    [DIAL_GATHERING] = { 0, -1, 0, 1 },      [DIAL_OBSTACLES] = { 4, 0, 0, 2 },
};

static int habit(const struct scene *known, int dial)
{
    bool is_long = position_in(known).world->last_turn > LONG_MATCH;
    return habits[dial][SIDE_COUNT * is_long + known->side];
}

static struct stage stage_of(const struct scene *known)
{
    struct position p = position_in(known);
    int number = 2 * p.state->header.turn + p.state->active;
    bool plans = p.state->phase > REPLACEMENT && p.state->pause == NO_PAUSE;
    bool is_early =
        p.world->last_turn > LONG_MATCH && p.world->last_turn - p.state->header.turn >= LAST_TURNS;
    return (struct stage){ number, number + 2, plans && !is_early ? BUDGET : 0 };
}

/* A Sturmblock from the pool, of the type if that is known; NO_PIECE if no more is in play. */
static piece_id take_block(const struct world *world, struct state *state, piece_id like)
{
    for (piece_id block = world->first_block; block < world->unit_count; block++) {
        int8_t type = world->counters[block].block_type;
        if (state->units[block].at == NOWHERE && !state->units[block].buried &&
            state->block_types[type].unseen &&
            (like == NO_PIECE || type == world->counters[like].block_type)) {
            state->block_types[type].unseen--;
            return block;
        }
    }
    return NO_PIECE;
}

/* A full Sturmblock's mask shows its type, so those are settled first. */
static void unmask(const struct world *world, struct state *state, bool reduced)
{
    for (piece_id mask = world->unit_count; mask < world->piece_count; mask++) {
        if (state->units[mask].at == NOWHERE || state->units[mask].reduced != reduced)
            continue;
        piece_id block = take_block(world, state, reduced ? NO_PIECE : mask);
        if (block != NO_PIECE) {
            state->units[block] = state->units[mask];
            state->units[block].mask = mask;
        }
        state->units[mask] = om_absent_unit;
    }
}

struct burial {
    const struct world *world;
    struct state *state;
    int count;
    piece_id top[MAX_UNITS]; /* of each enemy stack */
    int room[MAX_UNITS];
};

static double likelihood(const struct burial *burial, int stack, piece_id unit)
{
    const struct world *world = burial->world;
    const struct counter *counter = &world->counters[unit];
    const struct counter *top = &world->counters[burial->top[stack]];
    const struct unit *seen = &burial->state->units[burial->top[stack]];
    double weight = world->ground[seen->at].points ? 4 : 1;
    if (burial->room[stack] < counter->stacking || (is_combat_unit(world, unit) && !seen->has_zone))
        weight /= 1000;
    if (counter->nation != top->nation ||
        (counter->kind == STURMBLOCK) != (top->kind == STURMBLOCK))
        weight /= 5;
    return counter->division != NO_DIVISION && counter->division == top->division ? 5 * weight
                                                                                  : weight;
}

static void bury(struct burial *burial, piece_id unit, struct rng *rng)
{
    enum { GRADES = 1 << 20 };
    double total = 0;
    int chosen = 0;
    for (int stack = 0; stack < burial->count; stack++) {
        double weight = likelihood(burial, stack, unit);
        total += weight;
        if ((double)rng_below(rng, GRADES) / GRADES * total < weight)
            chosen = stack;
    }
    burial->room[chosen] -= burial->world->counters[unit].stacking;
    burial->state->units[unit].at = burial->state->units[burial->top[chosen]].at;
    burial->state->units[unit].buried = false;
}

/* The units that are unseen go beneath the enemy's stacks, the bulkiest first. */
static void guess(const struct scene *known, struct rng *rng, void *copy)
{
    const struct world *world = known->setting->data;
    struct state *state = copy;
    struct burial burial = { world, state };
    unmask(world, state, false);
    unmask(world, state, true);
    for (piece_id block; (block = take_block(world, state, NO_PIECE)) != NO_PIECE;)
        state->units[block].buried = true;
    for (piece_id unit = 0; unit < world->unit_count; unit++) {
        if (side_of(world, unit) == known->side || state->units[unit].rank != MAX_RANK)
            continue;
        burial.top[burial.count] = unit;
        burial.room[burial.count++] = STACKING_LIMIT - world->counters[unit].stacking;
    }
    for (int bulk = DIVISION_STACKING; burial.count && bulk >= 0; bulk--)
        for (piece_id unit = 0; unit < world->unit_count; unit++)
            if (state->units[unit].buried && world->counters[unit].stacking == bulk)
                bury(&burial, unit, rng);
    for (int stack = 0; stack < burial.count; stack++) {
        state->units[burial.top[stack]].has_zone = false;
    }
}

static const struct {
    double bias;
    double point;
    double late_point;
    double strength; /* the logarithm of the ratio of the armies */
    double holding;  /* controlling a victory hex, against the force round it */
    double late_holding;
    double force;
    double fading; /* of a unit's bearing on a hex, for each hex away */
    double late_fading;
    double unsupplied; /* the share of its strength that a unit keeps */
    double presence;   /* the strength of any unit, beyond its factors */
} weights = { -0.33, 2.58, 2.18, 1.1, 0, 0.84, 0.79, 0, 0.8, 0.6, 0.5 };

static double strength_of(struct position p, piece_id unit)
{
    const struct face *face = face_of(p, unit);
    double strength =
        (kind_of(p.world, unit) == STURMBLOCK ? weights.presence / 3 : weights.presence) +
        face->attack + face->defence + face->barrage / 2.0;
    return p.state->units[unit].unsupplied ? weights.unsupplied * strength : strength;
}

/* The chance that the Germans end with a victory hex. */
static double chance_of_holding(struct position p, place_id hex, double lateness)
{
    double fading = weights.fading + weights.late_fading * lateness;
    double force[SIDE_COUNT] = { 2, 2 };
    for (piece_id unit = 0; unit < p.world->unit_count; unit++)
        if (is_on_map(p, unit))
            force[side_of(p.world, unit)] +=
                strength_of(p, unit) *
                exp(-fading * distance_between(p.world, hex_of(p, unit), hex));
    double held = controller(p, hex) == GERMAN ? 1 : -1;
    return chance_from((weights.holding + weights.late_holding * lateness) * held +
                       weights.force * log(force[GERMAN] / force[ALLIED]));
}

static double standing(const struct scene *guessed)
{
    struct position p = position_in(guessed);
    const struct victory *victory = &p.world->victory;
    double lateness = 1 / (1 + p.world->last_turn - p.state->header.turn - p.state->active / 2.0);
    double armies[SIDE_COUNT] = { 1, 1 };
    for (piece_id unit = 0; unit < p.world->unit_count; unit++)
        if (is_on_map(p, unit) || p.state->units[unit].due)
            armies[side_of(p.world, unit)] += strength_of(p, unit);
    double points = 0;
    double in_play = 0;
    for (int i = 0; i < victory->hex_count; i++) {
        double worth = p.world->ground[victory->hexes[i]].points;
        double german = chance_of_holding(p, victory->hexes[i], lateness);
        points += worth * (victory->scorer == GERMAN ? german : 1 - german);
        in_play += worth;
    }
    double margin = (points - (victory->to_win + victory->to_draw - 1) / 2.0) / sqrt(in_play);
    double german_margin = victory->scorer == GERMAN ? margin : -margin;
    return standing_from(
        guessed, GERMAN,
        weights.bias + (weights.point + weights.late_point * lateness) * german_margin +
            weights.strength / (1 + lateness) * log(armies[GERMAN] / armies[ALLIED]));
}

const struct mind om_mind = { habit, stage_of, guess, standing };
