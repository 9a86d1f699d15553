/* reading.h: what a player has been shown: what he missed while away, the server's note of how far
 * he has read, and a teaching scenario's tips. */
#pragma once

#include "client-cli/play/replica.h"

/* Start it zeroed. */
struct reading {
    json_int_t told[3]; /* the seq and the chat numbers that the server was last told of */
    uint64_t told_at;
    uint64_t tips_shown; /* a bit for each */
};

/* Prints what has happened since he last looked. Nothing for a spectator, or if nothing has. */
void reading_catch_up(const struct replica *replica);

/* Tells the server that he has been shown all that the replica has, at most every few seconds
 * unless he is `leaving`. Returns when to call again. */
uint64_t reading_note(struct reading *reading, const struct replica *replica, bool leaving);

/* The first tip that applies now and has not been given; NULL if there is none. */
const char *reading_take_tip(struct reading *reading, const struct scene *scene);
