/* staff.h: the parts of the `staff` computer player. It weighs every action open to each unit, in
 * hundredths of a sound infantry company, and gives its command where they add up to most. */
#pragma once

#include "games/red-poppies/rules.h"

enum { RP_A_COMPANY = 100, RP_FAR = 1000 };

/* An order, and what it is worth. One that is worth nothing has no text. */
struct rp_idea {
    int worth;
    char order[ORDER_SIZE];
};

struct rp_appraisal {
    struct rp_position p;
    side_id side;
    bool attacks;
    int turns_left; /* counting this one */
    struct rp_hexes objectives;
    struct rp_hexes wanted; /* the objectives that this side has yet to take, or to take back */
    /* In half steps, allowing for wire and streams; RP_FAR if there is nowhere to go. */
    int16_t to_objective[RP_HEXES];
    int16_t to_exit[RP_HEXES];
    rp_units guns; /* the enemy's unspent units */
};

/* staff_appraisal.c */
void rp_appraise(struct rp_appraisal *a, const struct scene *known);
/* What it is worth to make a unit take this check. */
int rp_harm(const struct rp_appraisal *a, struct rp_position p, const struct rp_check *check);
void rp_propose(struct rp_idea *best, int worth, const char *format, ...) PRINTF_LIKE(3, 4);

/* Each improves on `best` if it can. */
void rp_think_of_moving(const struct rp_appraisal *a, rp_units movers, struct rp_idea *best);
void rp_think_of_firing(const struct rp_appraisal *a, piece_id unit, struct rp_idea *best);
void rp_think_of_fieldwork(const struct rp_appraisal *a, piece_id unit, struct rp_idea *best);
void rp_think_of_artillery(const struct rp_appraisal *a, struct rp_idea *best);

/* How far the unit is from its goal if it stands in that hex. */
int rp_way_to_go(const struct rp_appraisal *a, piece_id unit, place_id hex);
