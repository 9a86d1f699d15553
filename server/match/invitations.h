/* invitations.h: how people come into a match. An invitation to a seat is used once; a spectator's
 * is good for any number of people. A loaded match has all of its own in memory, since the store
 * would not yet show one that has just been used or revoked. */
#pragma once

#include "match/seats.h"

enum { INVITATION_SECRET_SIZE = 26 + 1 }; /* 130 bits */

/* Used and revoked ones count too, since they are kept. */
enum { MOST_INVITATIONS_PER_MAKER = 1000 };

struct invitation {
    char digest[DIGEST_SIZE];
    side_id side; /* NO_SIDE for a spectator's */
    char role[NAME_SIZE];
    account_id maker, guest;
    bool is_open;
};

bool invitations_load(struct match *match, struct verdict *why);

/* The seat that the host means, if he may invite to it now. `side` may be NULL. */
bool invitation_choose_post(const struct match *match, const struct member *host, const char *side,
                            const char *role, struct post *out, struct failure *failure);

/* The empty seats to which he may invite: both commanders' first. Returns how many. */
size_t invitation_list_posts(const struct match *match, const struct member *host,
                             struct post posts[SIDE_COUNT * MOST_POSTS]);

/* Whether he may make that many more in this match. */
bool invitations_have_room(const struct match *match, account_id host, size_t count,
                           struct failure *failure);

/* The post comes from one of those two. */
void invitation_make(struct match *match, account_id host, struct post post,
                     char secret[INVITATION_SECRET_SIZE]);

/* The match that it is for, loaded; or NULL. */
struct match *invitation_match(struct hall *hall, const char *secret, struct failure *failure);

/* The invitation, if it is open or has given the guest the seat that he has; else NULL. */
struct invitation *invitation_for(const struct match *match, const char *secret, account_id guest,
                                  struct failure *failure);

/* Seats one who needs no invitation. */
bool invitation_waive(struct match *match, struct post post, const struct account *guest,
                      const char *salt, struct failure *failure);

/* Makes the guest a member, unless he has as much already. `salt` may be NULL. */
bool invitation_accept(struct match *match, const char *secret, const struct account *guest,
                       const char *salt, struct failure *failure);

/* These add to `count` the number that were open. */
bool invitation_revoke(struct match *match, const struct member *host, const char *secret,
                       size_t *count, struct failure *failure);
bool invitations_revoke_role(struct match *match, const struct member *host, const char *side,
                             const char *role, size_t *count, struct failure *failure);

void invitations_revoke_made_by(struct match *match, account_id maker);
