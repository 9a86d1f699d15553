/* mind.h: what a game tells `general`, the computer player that looks ahead.
 *
 * A plan is the game's own staff with a leaning: its weights turned up or down, and its ties broken
 * another way. `general` plays several out on copies of the position, and follows the best. */
#pragma once

#include "engine/game.h"

#include <math.h>

enum dial {
    DIAL_CAUTION, /* the weight of its own losses and risks */
    DIAL_PRIZE,   /* of the places that win the match */
    DIAL_ATTACK,  /* of harm done to the enemy */
    DIAL_ADVANCE, /* of getting forward */
    DIAL_OWN,     /* a game numbers any others from here */
    DIALS = 16,
};

struct leaning {
    double factors[DIALS];
    double whim; /* from 0 to 1 */
    uint64_t seed;
};

/* One of the staff's weights, as the plan has it. `leaning` is NULL for the staff's own play. */
static inline double leaned(const struct leaning *leaning, int dial, double weight)
{
    return leaning ? weight * leaning->factors[dial] : weight;
}

/* The plan's liking for one pairing, such as of a piece and a place: from -1 to 1, and the same
 * whenever it is asked. */
static inline double whim_for(const struct leaning *leaning, int first, int second)
{
    enum { GRADES = 1024 };
    if (!leaning)
        return 0;
    struct rng rng = { leaning->seed ^ (uint64_t)first << 32 ^ (uint32_t)second };
    return leaning->whim * ((double)rng_below(&rng, 2 * GRADES + 1) / GRADES - 1);
}

/* A stretch of play for which one plan is made, such as a player's turn. */
struct stage {
    int number;  /* above 0; it never falls in the course of a match */
    int horizon; /* the number at which a trial stops, and the position is judged */
    int steps;   /* the budget of a search that begins here; 0 if none should */
};

struct mind {
    struct stage (*stage)(const struct scene *known);
    /* Fills in what the side does not know with a likely guess, in a copy of known->state. If
     * `is_sound` refuses the outcome there is no search. NULL where nothing is secret. */
    void (*guess)(const struct scene *known, struct rng *rng, void *copy);
    /* How well the side stands in a state with nothing concealed: from -1, lost, to 1, won. */
    double (*standing)(const struct scene *guessed);
};

/* The chance of something, from the logarithm of its odds. */
static inline double chance_from(double log_odds)
{
    return 1 / (1 + exp(-log_odds));
}

/* A standing, from the logarithm of the odds on `favourite`. */
static inline double standing_from(const struct scene *guessed, side_id favourite, double log_odds)
{
    return 2 * chance_from(guessed->side == favourite ? log_odds : -log_odds) - 1;
}
