/* club.h: the real server, from its API down to SQLite, with callers that need no socket. */
#pragma once

#include "api/api.h"
#include "tests/fuzz/support/feed.h"

#include <jansson.h>

struct guest {
    struct caller *caller;
    char name[24];
    bool expelled;
    json_t *inbox;   /* all that he was sent since his last request */
    json_t *notices; /* if this is an array, it gathers his notifications */
};

/* Each game's teaching scenario. */
struct club_game {
    const char *game, *scenario, *side;
};

extern const struct club_game club_games[4];

/* On a new database, in place of the last. No guest may be left. */
void club_open(void);

/* He is registered under a new name, and logged in. */
void guest_arrive(struct guest *guest);
void guest_leave(struct guest *guest);

/* These wait for the reply, and return it: borrowed until his next request; NULL if none came. */
json_t *guest_send(struct guest *guest, const char *text, size_t size);
json_t *guest_ask(struct guest *guest, const json_t *request);

/* Takes `params`. Returns the result, borrowed likewise; NULL if the call failed. */
json_t *guest_call(struct guest *guest, const char *method, json_t *params);

/* Starts a match of the game between two guests. Returns its code as a new ref. */
json_t *club_start_match(const struct club_game *game, struct guest guests[2]);

/* Each of the two gives orders as the computer's staff would, for as many rounds. */
void club_play(json_t *match, struct guest guests[2], int rounds);
