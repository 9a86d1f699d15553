/* trial.h: one plan, played out on a model as far as the horizon. The player follows it to the end
 * of the stage; his team-mates, the enemy and he himself afterward play as `staff` does. */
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
    struct model model;
    struct recall recall;
    int steps; /* of every trial so far */

    struct plan plan;
    int orders;
    uint64_t course; /* a fingerprint of the player's orders under the plan */
};

void trial_open(struct plan_trial *trial, const struct scene *known, uint64_t seed);
void trial_close(struct plan_trial *trial);

/* False if there is no sound guess to play on. */
bool trial_begin(struct plan_trial *trial, const struct plan *plan, int sample);

/* Plays one order; false when the trial is at its end. */
bool trial_step(struct plan_trial *trial);

/* How the player stands, from -1 to 1. */
double trial_outcome(const struct plan_trial *trial);
