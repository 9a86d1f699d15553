/* staff.h: what the parts of the `staff` computer player share. It keeps no plan: each order is the
 * one that gains most as the position stands. Values are in rough thirds of a brigade. */
#pragma once

#include "engine/mind.h"
#include "games/royal-tank-corps/bombardment.h"
#include "games/royal-tank-corps/sortie.h"

/* One side's roll less the other's lies within this of zero. */
enum { WIDEST_MARGIN = HIGHEST_ROLL };

/* The other weights that a plan of `general` may turn: see engine/mind.h. */
enum {
    DIAL_HOLDING = DIAL_OWN,
    DIAL_GARRISON,
    DIAL_FRONT,
    DIAL_EASY_PREY,
    DIAL_EXPOSURE,
    DIAL_WEAR,
    DIAL_OVERRUN,
    DIAL_LEAVING,
    DIAL_SECOND_WAVE,
    DIAL_SAFE_FIRST,
    DIAL_INERTIA,
    DIAL_COHESION,
    DIAL_PRESSING,
    DIAL_SHELLING,
    DIAL_ROLLING,
    DIAL_HELD_GUNS,
    DIAL_STRANGLING,
    DIAL_ON_THE_WAY,
};

struct appraisal {
    const struct scene *known;
    struct position p;
    side_id side;
    side_id enemy;
    int overrun_depth;
    struct survey survey;
    struct supply supply;
    struct group stacks[SIDE_COUNT][MAX_AREAS];
    uint8_t troops[SIDE_COUNT][MAX_AREAS]; /* units other than guns */
    bool is_last_turn;
    double urgency; /* multiplies the worth of a victory area, as the end draws near */

    /* For each area, how far it is to the nearest of these. */
    uint8_t to_enemy[MAX_AREAS]; /* troops */
    uint8_t to_fresh_enemy[MAX_AREAS];
    uint8_t to_enemy_cavalry[MAX_AREAS];
    uint8_t to_fresh_troops[MAX_AREAS];  /* our own */
    uint8_t to_shock_troops[MAX_AREAS];  /* our fresh tanks and Stosstruppen */
    uint8_t to_objective[MAX_AREAS];     /* a victory area to take, or one that needs help */
    uint8_t to_objective_dry[MAX_AREAS]; /* the same, crossing no water */
    uint8_t garrison[MAX_AREAS];         /* the troops that a victory or breakout area needs */

    uint8_t strangles[MAX_AREAS]; /* the enemy units that troops there would keep from supply */

    /* By whether the offence has three dice: the chance of at least each margin. */
    double at_least[2][2 * WIDEST_MARGIN + 1];
};

static inline double dialled(const struct appraisal *a, int dial, double weight)
{
    return leaned(a->known->leaning, dial, weight);
}

/* A contest, less its wording. */
struct odds_on {
    int edge; /* of the offence, before the dice */
    int points_a_step;
    int steps; /* that the defenders can pay */
    bool hurricane;
};

/* staff_appraisal.c */

void rtc_appraise(struct appraisal *a, const struct scene *known);
/* That the offence makes the defenders pay at least `steps`. */
double rtc_chance_of_steps(const struct appraisal *a, const struct odds_on *odds, int steps);
double rtc_unit_value(const struct world *world, piece_id unit);
/* The player's own to order, and able to act. */
bool rtc_is_at_hand(const struct appraisal *a, piece_id unit);

/* staff_posts.c */

void rtc_find_posts(struct appraisal *a);
/* Our troops there, other than these. */
int rtc_troops_besides(const struct appraisal *a, place_id area, const struct group *group);
/* Our other troops there are fewer than it needs. */
bool rtc_needs_garrison(const struct appraisal *a, place_id area, const struct group *group);
/* Its longer-serving troops may be left spent by fatigue (11.2), and this is one of them. */
bool rtc_is_tiring(const struct appraisal *a, piece_id unit);
/* What it is worth to have these units in an area, beside the others that are there. */
double rtc_post_value(const struct appraisal *a, const struct group *group, place_id area);
/* What these units lose by being spent there for the rest of the turn. */
double rtc_exposure(const struct appraisal *a, const struct group *group, place_id area);

/* An order that the staff might give. */
struct proposal {
    const char *reason; /* NULL if there is none worth giving */
    double gain;
    double risk;        /* of losing the impulse */
    struct group group; /* of an attack or a move */
    char order[ORDER_SIZE];
};

/* Each fills in its best. */

void rtc_staff_bombard(const struct appraisal *a, struct proposal *proposal);
void rtc_staff_barrage(const struct appraisal *a, struct proposal *best);
void rtc_staff_attack(const struct appraisal *a, struct proposal *proposal);
void rtc_staff_march(const struct appraisal *a, struct proposal *proposal);
