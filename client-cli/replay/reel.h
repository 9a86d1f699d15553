/* reel.h: a match's past, stepped forwards and back as one audience or another saw it.
 * A position is a number of steps, from 1. What fails prints why, through screen.h. */
#pragma once

#include "client-cli/draw/scene.h"
#include "client-cli/net/remote.h"

struct reel;

/* `as` is an audience, or NULL for the usual one. Both stand at the first step, or return NULL.
 * The remote must outlast the reel. A record is what `export` gives, and is not stolen. */
struct reel *reel_from_server(struct remote *remote, const char *match, const char *as);
struct reel *reel_from_record(json_t *record, const char *as);
void reel_free(struct reel *reel);

const char *reel_match(const struct reel *reel);

/* What is borrowed from its view lasts until the reel is moved. The board is always the same. */
const struct scene *reel_scene(const struct reel *reel);

size_t reel_position(const struct reel *reel);
size_t reel_length(const struct reel *reel);
json_int_t reel_last_turn(const struct reel *reel);

/* Borrowed: a step as `history` gives it, its events, and those of the step just taken. */
json_t *reel_step_at(const struct reel *reel, size_t position);
json_t *reel_events_at(const struct reel *reel, size_t position);
json_t *reel_events(const struct reel *reel);

/* The last `count` events up to here, oldest first. Returns a new ref. */
json_t *reel_recall(const struct reel *reel, size_t count);

/* Each goes as far as it can, and says whether it moved. Going back a turn from the middle of one
 * goes to its start. */
bool reel_seek(struct reel *reel, size_t position);
bool reel_step(struct reel *reel, int steps);
bool reel_seek_turn(struct reel *reel, json_int_t turn);
bool reel_step_turn(struct reel *reel, int turns);

/* The ids of the audiences that are open to the user. Borrowed. */
json_t *reel_audiences(const struct reel *reel);

/* To the same moment as another audience saw it, which may wait for the server. */
bool reel_switch(struct reel *reel, const char *audience);
