/* club.h: the whole server but its sockets, on a real database. The loop turns only when a test
 * waits, so a test decides what is still in flight. */
#pragma once

#include "api/api.h"
#include "match/hall.h"
#include "tests/unit/store/scratch_store.h"
#include "tests/unit/support/json.h"

enum { MOST_GUESTS = 8 };

struct guest {
    struct caller *caller;
    json_t *heard; /* every message, in order */
};

struct club {
    const char *data_directory;
    bool rate_limits;
    const char *clock_file;
    struct shelf *shelf;
    struct store *store;
    struct hall *hall;
    struct api *api;
    struct guest guests[MOST_GUESTS];
    size_t guest_count;
    char match[MATCH_CODE_SIZE]; /* the last one created, for which $M stands in parameters */
};

/* Set the first three fields, and zero the rest. A club that is closed may be opened again. */
void club_open(struct club *club);
void club_close(struct club *club);

struct guest *club_connect(struct club *club);

/* Registers the name with the password "secret", or logs in if that has been done. */
struct guest *club_admit(struct club *club, const char *name);

/* Sends a request, written as for json_from, and does not turn the loop. */
void club_send(struct club *club, struct guest *guest, const char *method, const char *parameters);

/* These turn the loop until the request is answered. What they return is borrowed. */
const json_t *club_reply(struct guest *guest);
const json_t *club_call(struct club *club, struct guest *guest, const char *method,
                        const char *parameters); /* the result; an error fails the test */
const char *club_refusal(struct club *club, struct guest *guest, const char *method,
                         const char *parameters); /* the reason; "" if it succeeded */

/* A skirmish with these further parameters, which must name a side. */
void club_create(struct club *club, struct guest *host, const char *parameters);

/* What a guest has heard since this was last asked, such as "diff:3 chat ok unavailable". */
const char *club_take_heard(struct guest *guest);
