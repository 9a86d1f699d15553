/* roster.h: who belongs to a match, and what each may see and command. */
#pragma once

#include "match/match.h"

/* A side's own name, "both" for BOTH_SIDES, or "public" for a spectator's NO_SIDE. */
const char *roster_side_name(const struct game *game, side_id side);
bool roster_side_named(const struct game *game, const char *name, side_id *out);

/* A commander or, with NO_SIDE, a spectator. `salt` may be NULL. */
struct member roster_person(const struct account *account, side_id side, const char *salt);

/* These write the member too, replacing one of the same name. Pointers to members go stale. */
void roster_add(struct match *match, const struct member *member);
void roster_add_computer(struct match *match, side_id side, enum level level);

bool roster_load(struct match *match, struct verdict *why);

/* These may return NULL. */
const struct member *roster_member(const struct match *match, account_id account);
const struct member *roster_commander(const struct match *match, side_id side);

/* NO_SIDE if the account has no seat. */
side_id roster_side_of(const struct match *match, account_id account);

struct company roster_company(const struct match *match);

/* Whose view a seat's side gets unless it asks for another. */
enum audience roster_own_audience(side_id seat_side);

/* The audience that an account sees when it asks for `as`, which may be NULL. */
bool roster_audience(const struct match *match, account_id account, const char *as,
                     enum audience *out, struct failure *failure);

/* The side for which it gives, tries or previews an order. */
bool roster_acting_side(const struct match *match, account_id account, const char *as, side_id *out,
                        struct failure *failure);
