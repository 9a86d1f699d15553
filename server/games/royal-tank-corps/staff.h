/* staff.h: what the parts of the `staff` computer player share. It keeps no plan: each order is the
 * one that gains most as the position stands. Values are in rough thirds of a brigade. */
#pragma once

#include "games/royal-tank-corps/bombardment.h"
#include "games/royal-tank-corps/sortie.h"

/* One side's roll less the other's lies within this of zero. */
enum { WIDEST_MARGIN = HIGHEST_ROLL };

struct appraisal {
    const struct scene *known;
    struct position p;
    side_id side;
    side_id enemy;
    int overrun_depth;
    struct survey survey;
    struct supply supply;
    struct group stacks[SIDE_COUNT][MAX_AREAS];

    /* For each area, how far it is to the nearest of these. */
    uint8_t to_enemy[MAX_AREAS]; /* troops */
    uint8_t to_fresh_enemy[MAX_AREAS];
    uint8_t to_enemy_cavalry[MAX_AREAS];
    uint8_t to_fresh_troops[MAX_AREAS];  /* our own */
    uint8_t to_shock_troops[MAX_AREAS];  /* our fresh tanks and Stosstruppen */
    uint8_t to_objective[MAX_AREAS];     /* a victory area to take, or one that needs help */
    uint8_t to_objective_dry[MAX_AREAS]; /* the same, crossing no water */
    uint8_t garrison[MAX_AREAS];         /* the troops that a victory or breakout area needs */

    /* By whether the offence has three dice: the chance of at least each margin. */
    double at_least[2][2 * WIDEST_MARGIN + 1];
};

/* staff_appraisal.c */

void rtc_appraise(struct appraisal *a, const struct scene *known);
/* That the offence, `edge` ahead before the dice, makes the defenders pay at least `steps`. */
double rtc_chance_of_steps(const struct appraisal *a, const struct contest *contest, int steps);
double rtc_unit_value(const struct world *world, piece_id unit);
/* The player's own to order, and able to act. */
bool rtc_is_at_hand(const struct appraisal *a, piece_id unit);
/* What it is worth to have these units in an area, beside the others that are there. */
double rtc_post_value(const struct appraisal *a, const struct group *group, place_id area);
/* What these units lose by being spent there for the rest of the turn. */
double rtc_exposure(const struct appraisal *a, const struct group *group, place_id area);

/* Each writes its best order, or returns false if none is worth giving. */

bool rtc_staff_bombard(const struct appraisal *a, char order[ORDER_SIZE]);
bool rtc_staff_barrage(const struct appraisal *a, char order[ORDER_SIZE]);
bool rtc_staff_attack(const struct appraisal *a, char order[ORDER_SIZE]);
bool rtc_staff_march(const struct appraisal *a, char order[ORDER_SIZE]);
