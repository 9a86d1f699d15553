/* trial.h: one plan, played out on a model as far as the horizon. The player follows it to the end
 * of the stage, and his habit afterward; his team-mates and the enemy play as `staff` does. */
#pragma once

#include "bot/model.h"
#include "bot/plan.h"
#include "bot/recall.h"

/* A step is an order played on a model. One that the staff had to think about counts as more. */
enum { STEPS_FOR_A_THOUGHT = 4 };

struct plan_trial {
    const struct scene *known;
    struct stage stage;
    uint64_t seed;
    struct plan habit;
    struct model model;
    struct recall thoughts; /* the staff's orders, by position and plan */
    struct recall sequels;  /* outcomes, by sample and the position at the end of the stage */
    int steps;              /* of every trial so far */

    struct plan plan;
    int orders;
    uint64_t sequel; /* its key, once the stage is over */
    bool is_new;     /* no earlier trial ended the stage as this one did */
    double outcome;  /* once it is at its end: how the player stands, from -1 to 1 */
};

void trial_open(struct plan_trial *trial, const struct scene *known, uint64_t seed);
void trial_close(struct plan_trial *trial);

/* False if there is no sound guess to play on. */
bool trial_begin(struct plan_trial *trial, const struct plan *plan, int sample);

/* Plays one order; false when the trial is at its end. */
bool trial_step(struct plan_trial *trial);

/* How the player stands on the model as it is now, from -1 to 1. */
double trial_standing(const struct plan_trial *trial);
