/* roster.h: who belongs to a match, in memory and in the store. It judges nothing: seating.h says
 * who may change what. Entering a member makes every pointer to one stale. */
#pragma once

#include "match/match.h"
#include "store/members.h"

#include <string.h>

#define FOR_EACH_MEMBER(each, match) \
    for (struct member * (each) = roster_next(match, NULL); each; (each) = roster_next(match, each))

/* The next who has not gone, or NULL. */
struct member *roster_next(const struct match *match, struct member *after);

static inline bool has_role(const struct member *member, const char *role)
{
    return strcmp(member->seat.role, role) == 0;
}

/* Whether he is among a view's `seats`. */
static inline bool is_seated(const struct member *member)
{
    return !has_role(member, ROLE_SPECTATOR);
}

static inline bool is_person_on(const struct member *member, side_id side)
{
    return !member->seat.computer && member->seat.side == side;
}

/* Reads what seat_side_name writes. */
bool roster_side_named(const struct game *game, const char *name, side_id *out);

/* His `side` and `role`, as `join` and `matches` give them. Returns a new ref. */
json_t *roster_standing(const struct game *game, const struct member *member);

bool roster_read_member(const struct game *game, const struct member_row *row, struct member *out);
bool roster_load(struct match *match, struct verdict *why);
void roster_store(struct match *match, const struct member *member);

/* These give a member whom the caller must then place. `salt` may be NULL. A computer's name is
 * COMPUTER_NAME_PREFIX and `label`. */
struct member *roster_enter(struct match *match, const struct account *account, const char *salt);
struct member *roster_enter_computer(struct match *match, const char *label, enum level level);

/* These store the member too. */
void roster_place(struct match *match, struct member *member, side_id side, const char *role);
void roster_remove(struct match *match, struct member *member);

/* These may return NULL. */
struct member *roster_member(const struct match *match, account_id account);
struct member *roster_seated(const struct match *match, account_id account);
struct member *roster_in_role(const struct match *match, side_id side, const char *role);
struct member *roster_commander(const struct match *match, side_id side);
struct member *roster_organiser(const struct match *match);

/* NO_SIDE if the account has no seat on one. */
side_id roster_side_of(const struct match *match, account_id account);

/* The side that it has sat on, even if it has gone; else NO_SIDE. */
side_id roster_allegiance(const struct match *match, account_id account);

size_t roster_count_people(const struct match *match, side_id side);
bool roster_has_computer(const struct match *match);
bool roster_has_commanders(const struct match *match);

/* Fixes the salts, which are the commanders'. Play begins when the table gets the company. */
void roster_start(struct match *match);

/* Its seats are the seated members, in order. */
struct company roster_company(const struct match *match);
