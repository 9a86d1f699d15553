/* model.h: a bare position to play orders on, with no views, journal or seats. It is built from
 * what one side knows and a guess at the rest, and has dice of its own. */
#pragma once

#include "engine/orders.h"
#include "engine/papers.h"

enum { MODEL_TALLIES = 64 };

struct model {
    const struct setting *setting;
    void *state;
    void *known; /* to the side at the last desk */
    struct papers papers[SIDE_COUNT];
    uint64_t seed;
    int sample;
    int stage;
    uint16_t tallies[MODEL_TALLIES]; /* this stage's orders that rolled dice, by side and verb */
};

void model_open(struct model *model, const struct setting *setting);
void model_close(struct model *model);

/* The same seed and sample give the same guess and, as far as may be, the same dice to the same
 * deeds, whatever plan is played. Samples 2n and 2n + 1 have opposite luck, and six in a row give
 * each roll every face. False if the guess is no sound position. */
bool model_reset(struct model *model, const struct scene *known, uint64_t seed, int sample);

/* The next question, which is `first`'s if both sides have one; false if the match is over. The
 * desk is good until the model changes. */
bool model_next_desk(struct model *model, side_id first, struct desk *out);

/* An order of the whole side's. False if it is refused. */
bool model_play(struct model *model, const struct desk *desk, const char *text);
