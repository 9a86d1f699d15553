/* tape.h: one audience's history, and its view as it stood after any step. Patches cannot be run
 * backwards, so going back starts from the nearest copy of the view kept on the way forward. */
#pragma once

#include <jansson.h>
#include <stdbool.h>

struct tape {
    json_t *steps;     /* as `history` gives them; at least one */
    json_t *view;      /* the same object throughout */
    size_t position;   /* how many steps the view has taken in: from 1 */
    json_t *keyframes; /* copies of the view, at regular positions */
    json_int_t *turns; /* by position */
};

/* Steals `steps`, and stands at the first. */
struct tape *tape_new(json_t *steps);
void tape_free(struct tape *tape);

size_t tape_length(const struct tape *tape);
json_t *tape_events(const struct tape *tape, size_t position);

/* As near as the tape goes. */
void tape_seek(struct tape *tape, size_t position);

/* The position at which that turn, or else the next there is, begins; 0 if the tape ends first. */
size_t tape_turn_start(const struct tape *tape, json_int_t turn);

/* The position on `other` of the same moment. Audiences share no step numbers, so it is found by
 * the turn, and the last event of it that both saw. */
size_t tape_align(const struct tape *tape, const struct tape *other);
