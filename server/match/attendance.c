#include "match/attendance.h"

#include "match/hall.h"
#include "match/roster.h"
#include "match/steps.h"
#include "match/watchers.h"

/* What is stored for one who is watching. */
enum { STILL_THERE = 0 };

static bool has_team_mates(const struct match *match, const struct member *member)
{
    return !member->seat.computer && member->seat.side != NO_SIDE &&
           roster_count_people(match, member->seat.side) > 1;
}

void attendance_note(struct match *match, account_id account)
{
    struct member *member = roster_member(match, account);
    if (!match->table)
        match->last_departure = match->hall->now();
    if (!member)
        return;
    member->seen = match->hall->now();
    if (has_team_mates(match, member))
        hall_add_chores(match);
}

void attendance_resume(struct match *match)
{
    int64_t opened = match->hall->opened;
    FOR_EACH_MEMBER (each, match) {
        if (each->stored_seen == STILL_THERE) {
            each->seen = match->last_departure > opened ? match->last_departure : opened;
            hall_add_chores(match);
        }
    }
}

/* A burst of requests from one who is not watching costs one write. */
static bool is_worth_storing(const struct member *member, int64_t seen)
{
    if (seen == STILL_THERE)
        return member->stored_seen != STILL_THERE;
    return seen - member->stored_seen >= MILLISECONDS_PER_SECOND;
}

void attendance_store(struct match *match)
{
    FOR_EACH_MEMBER (each, match) {
        if (!has_team_mates(match, each))
            continue;
        int64_t seen = watchers_include(match, each->account) ? STILL_THERE : each->seen;
        if (is_worth_storing(each, seen)) {
            each->stored_seen = seen;
            roster_store(match, each);
            match_note_write(match);
        }
    }
}

int64_t attendance_grace(const struct match *match, const struct member *member)
{
    int64_t away = (match->hall->now() - member->seen) / MILLISECONDS_PER_SECOND;
    return away < match->absence ? match->absence - away : 0;
}

bool attendance_is_absent(const struct match *match, const struct member *member)
{
    return !watchers_include(match, member->account) && attendance_grace(match, member) == 0;
}
