/* members.h: a stored match's people and invitations. Visitors are as in matches.h. */
#pragma once

#include "store/matches.h"

/* How far a player has been shown his own audience's steps, and two channels of chat. */
struct bookmark {
    int64_t seq, all, team;
};

struct member_row {
    account_id account; /* NO_ACCOUNT for the computer */
    const char *level;  /* "" for a person */
    const char *name;
    const char *side;
    const char *role;
    const char *own_role;
    const char *allegiance;
    const char *salt;
    bool deputy, ready, gone;
    int64_t seen;
    struct bookmark bookmark;
};

typedef bool member_visitor(const struct member_row *row, void *context);

/* A member of the same name is replaced, and keeps his place in the order of visiting. */
void store_put_member(struct store *store, match_id match, const struct member_row *row);
enum lookup store_visit_members(struct store *store, match_id match, member_visitor *visit,
                                void *context);

struct invitation_row {
    const char *digest; /* of its secret */
    const char *side;
    const char *role;
    account_id maker, guest;
    bool is_open;
};

typedef bool invitation_visitor(const struct invitation_row *row, void *context);

void store_put_invitation(struct store *store, match_id match, const struct invitation_row *row);
enum lookup store_visit_invitations(struct store *store, match_id match, invitation_visitor *visit,
                                    void *context);

/* The code of the match that it is for. The caller frees it. */
enum lookup store_find_invitation(struct store *store, const char *digest, char **code);
