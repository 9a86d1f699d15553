/* attendance.h: how long each player has been away. It is stored only for those who have
 * team-mates, since nobody else asks. */
#pragma once

#include "match/match.h"

enum { MILLISECONDS_PER_SECOND = 1000 };

/* The account has sent a request about the match, or begun or ceased to watch it. The match need
 * not be loaded. This writes nothing itself. */
void attendance_note(struct match *match, account_id account);

/* After loading: whoever was watching when the server stopped is away since it started again. */
void attendance_resume(struct match *match);

void attendance_store(struct match *match);

/* The seconds until he will have been away for the match's `absence`; 0 once he has. */
int64_t attendance_grace(const struct match *match, const struct member *member);

bool attendance_is_absent(const struct match *match, const struct member *member);
