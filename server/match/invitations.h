/* invitations.h: how people come into a match. An invitation to a seat is good while the seat is
 * empty; a spectator's is good for any number of people. */
#pragma once

#include "match/match.h"

enum { INVITATION_SECRET_SIZE = 26 + 1 }; /* 130 bits */

bool invitation_make(struct match *match, account_id host, const char *role,
                     char secret[INVITATION_SECRET_SIZE], struct failure *failure);

struct invitation {
    struct match *match;
    side_id side; /* NO_SIDE for a spectator's */
};

bool invitation_find(struct hall *hall, const char *secret, struct invitation *out,
                     struct failure *failure);

/* Makes the guest a member, unless he has as much already. `salt` may be NULL. */
bool invitation_accept(struct invitation invitation, const struct account *guest, const char *salt,
                       struct failure *failure);
