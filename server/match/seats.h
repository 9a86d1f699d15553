/* seats.h: what every change of seats has in common: who may make one, which seats there are and
 * whether they are free, and the step that makes it known. */
#pragma once

#include "match/roster.h"

struct post {
    side_id side;
    const char *role;
};

enum { MOST_POSTS = MAX_FORMATIONS + 8 };

/* A side's formations, superiors first, and then its staff. Returns how many. */
size_t seats_list(const struct match *match, side_id side, const char *roles[MOST_POSTS]);

const char *seats_title(const struct match *match, struct post post);

/* These checks change nothing. */

/* Not in a solitaire match, nor in one that is over. */
bool seats_may_change(const struct match *match, struct failure *failure);

/* That too, and the account is the side's commander or the organiser. */
bool seats_check_manager(const struct match *match, account_id account, side_id side,
                         struct failure *failure);

/* The side of that name or, for NULL, `otherwise`; which must then be a side. */
bool seats_choose_side(const struct match *match, const char *name, side_id otherwise, side_id *out,
                       struct failure *failure);

bool seats_check_role(const struct match *match, struct post post, struct failure *failure);

/* No person has the seat, and it is not being kept for an acting commander. */
bool seats_check_free(const struct match *match, struct post post, struct failure *failure);

/* That too, and the table has room for one more. */
bool seats_check_vacancy(const struct match *match, struct post post, struct failure *failure);

/* Puts the member in a free seat, which the computer gives up if it has it. */
void seats_fill(struct match *match, struct member *member, struct post post);

/* Makes the step for what has changed in the roster, and starts play if it is time. */
void seats_publish(struct match *match, const char *format, ...) PRINTF_LIKE(2, 3);
