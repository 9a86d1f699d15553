/* mind.c: Tactics II as `general` sees it. A plan is for one side's turn, and is judged after the
 * enemy's reply. */
#include "engine/mind.h"

#include "games/tactics-ii/staff.h"

enum { BUDGET = 10000 };

/* With a turn limit, and without. */
static const int8_t habits[DIALS][2] = {
    [DIAL_CAUTION] = { 5, 0 },  [DIAL_PRIZE] = { -1, 0 },     [DIAL_ATTACK] = { 2, 0 },
    [DIAL_ADVANCE] = { -4, 0 }, [DIAL_PERIL] = { 0, 0 },      [DIAL_ISOLATION] = { 4, 0 },
    [DIAL_FLANKS] = { 0, 0 },   [DIAL_HOME] = { 0, 0 },       [DIAL_STAND_OFF] = { 1, 0 },
    [DIAL_HIDING] = { 4, 0 },   [DIAL_LEAST_GAIN] = { 0, 0 }, [DIAL_COMMITMENT] = { -2, 0 },
    [DIAL_RELIEF] = { 1, 0 },   [DIAL_OCCUPATION] = { 0, 0 }, [DIAL_INERTIA] = { 3, 0 },
};

static int habit(const struct scene *known, int dial)
{
    return habits[dial][!position_in(known).world->last_turn];
}

static struct stage stage_of(const struct scene *known)
{
    struct position p = position_in(known);
    int number = 2 * p.state->header.turn + (p.state->active != p.state->first);
    bool moves = p.state->phase == MOVEMENT || p.state->phase == FIRE;
    return (struct stage){ number, number + 2, moves ? BUDGET : 0 };
}

static bool could_lie_hidden(struct position p, piece_id unit)
{
    place_id place = p.state->units[unit].at;
    for (piece_id other = 0; other < p.world->unit_count; other++)
        if (other != unit && p.state->units[other].at == place)
            return false;
    return place != NOWHERE && p.world->ground[place].in_play &&
           t2_may_enter(p.world, unit, place, NULL) && !t2_is_exposed(p, unit);
}

/* Near where it vanished; at sea if it vanished there, or no square will do. */
static void guess_unit(const struct world *world, struct state *state, piece_id unit,
                       struct rng *rng)
{
    enum { NEAREST = 2, FARTHEST = 40 };
    struct unit *u = &state->units[unit];
    for (int radius = NEAREST; u->vanished_at != NOWHERE && radius <= FARTHEST; radius++) {
        struct square square = square_of(u->vanished_at);
        square.row += (int)rng_below(rng, (size_t)radius * 2 + 1) - radius;
        square.column += (int)rng_below(rng, (size_t)radius * 2 + 1) - radius;
        u->at = place_at(square);
        if (could_lie_hidden((struct position){ world, state }, unit))
            return;
    }
    u->at = NOWHERE;
    u->at_sea = true;
}

static void guess(const struct scene *known, struct rng *rng, void *copy)
{
    struct position p = position_in(known);
    for (piece_id unit = 0; unit < p.world->unit_count; unit++)
        if (p.state->units[unit].hidden && holder_of(p, unit) != known->side)
            guess_unit(p.world, copy, unit, rng);
}

static const struct {
    double strength;      /* the logarithm of the ratio of combat factors */
    double late_strength; /* a factor's lead, when it may break a tie */
    double city;          /* where there is no turn limit */
    double holding;       /* owning a city, against the force round it */
    double force;
    double fading; /* of a unit's bearing on a city, for each square away */
    double late_city;
} weights = { 3.61, 0.71, 1, 0.98, 1.29, 0.13, 0.7 };

/* The chance that a city ends in its enemy's hands. */
static double chance_of_falling(struct position p, int city, double lateness)
{
    const struct city *site = &p.world->cities[city];
    double force[SIDE_COUNT] = { 0.5, 0.5 };
    for (piece_id unit = 0; unit < p.world->unit_count; unit++) {
        const struct unit *u = &p.state->units[unit];
        if (is_on_map(u) && is_fit(u))
            force[side_of(p.world, unit)] +=
                factor_of(p.world, unit) *
                exp(-weights.fading * distance_between(u->at, site->squares[0]));
    }
    double held = p.state->cities[city].owner == site->home ? -1 : 1;
    return chance_from(weights.holding * held * (0.5 + lateness) +
                       weights.force * log(force[other_side(site->home)] / force[site->home]));
}

static double standing(const struct scene *guessed)
{
    struct position p = position_in(guessed);
    int turns_after = p.world->last_turn - p.state->header.turn;
    double lateness = p.world->last_turn ? 1.0 / (1 + turns_after) : 0;
    double red = t2_factors_left(p, RED) + 1;
    double blue = t2_factors_left(p, BLUE) + 1;
    double city_weight = p.world->last_turn ? weights.late_city * lateness : weights.city;
    double cities = 0;
    for (int city = 0; city < p.world->city_count; city++)
        cities +=
            (p.world->cities[city].home == BLUE ? 1 : -1) * chance_of_falling(p, city, lateness);
    return standing_from(guessed, RED,
                         weights.strength * log(red / blue) +
                             weights.late_strength * lateness * tanh(red - blue) +
                             city_weight * cities / sqrt(p.world->city_count / 2.0));
}

const struct mind t2_mind = { habit, stage_of, guess, standing };
