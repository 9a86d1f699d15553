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

/* What has happened since he last looked: the result of `catchup`, as a new ref. NULL for a
 * spectator, or if nothing has. */
json_t *reading_fetch_missed(const struct replica *replica);

/* Adds that, which may be NULL, to an array of news. */
void reading_add_missed(json_t *items, const json_t *missed);

/* Fetches and prints it. */
void reading_catch_up(const struct replica *replica);

/* For a command that follows no chat: tells the server that he has been shown `missed`, and the
 * steps up to `seq`; unless the output was lost. */
void reading_mark(const struct replica *replica, const json_t *missed, json_int_t seq);

/* Tells the server that he has been shown all that the replica has, at most every few seconds
 * unless he is `leaving`. Returns when to call again. */
uint64_t reading_note(struct reading *reading, const struct replica *replica, bool leaving);

/* The first tip that applies now and has not been given; NULL if there is none. */
const char *reading_take_tip(struct reading *reading, const struct scene *scene);

/* Adds it to an array of news, if a question is put to him. */
void reading_add_tip(json_t *items, struct reading *reading, const struct scene *scene);
