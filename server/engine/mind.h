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
    DIALS = 24,
};

/* Pieces share whims by their number, so that a plan can be changed for a few at a time. */
enum { WHIMS = 32 };

struct leaning {
    float factors[DIALS];
    struct whim {
        float strength; /* from 0 to 1 */
        uint32_t seed;
    } whims[WHIMS];
};

/* One of the staff's weights, as the plan has it. `leaning` is NULL for the staff's own play. */
static inline double leaned(const struct leaning *leaning, int dial, double weight)
{
    return leaning ? weight * leaning->factors[dial] : weight;
}

static inline bool has_whims(const struct leaning *leaning, int piece)
{
    return leaning && leaning->whims[piece % WHIMS].strength > 0;
}

/* The plan's liking for one pairing, such as of a piece and a place: from -1 to 1, and the same
 * whenever it is asked. */
static inline double whim_for(const struct leaning *leaning, int piece, int other)
{
    enum { GRADES = 1024 };
    if (!has_whims(leaning, piece))
        return 0;
    const struct whim *whim = &leaning->whims[piece % WHIMS];
    struct rng rng = { (uint64_t)(whim->seed + (uint32_t)piece) << 32 | (uint32_t)other };
    return whim->strength * ((double)rng_below(&rng, (size_t)2 * GRADES) / GRADES - 1);
}

/* A liking that rises evenly in one direction, by up to 1 for each row and each column. */
static inline double drift_for(const struct leaning *leaning, int piece, int row, int column)
{
    enum { BY_ROW = -100, BY_COLUMN };
    return whim_for(leaning, piece, BY_ROW) * row + whim_for(leaning, piece, BY_COLUMN) * column;
}

/* A stretch of play for which one plan is made, such as a player's turn. */
struct stage {
    int number;  /* above 0; it never falls in the course of a match */
    int horizon; /* the number at which a trial stops, and the position is judged */
    int steps;   /* the budget of a search that begins here; 0 if none should */
};

/* A dial is set in notches, and so many of them double its weight. */
enum { NOTCHES_TO_DOUBLE = 4 };

/* In turns. A longer match may call for other habits. */
enum { LONG_MATCH = 8 };

struct mind {
    /* A dial's notches in the plan that `general` starts from. */
    int (*habit)(const struct scene *known, int dial);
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
