#include "match/succession.h"

#include "match/attendance.h"
#include "match/watchers.h"

enum { SECONDS_PER_MINUTE = 60, SECONDS_PER_HOUR = 3600 };

/* Lower is more senior: by the level of his formation in the scenario's tree, and within a level
 * in the scenario's order. Staff come last. */
static int seniority(const struct match *match, const struct member *member)
{
    const struct setting *setting = match_setting(match);
    if (member->seat.deputy)
        return 0;
    formation_id own = formation_named(setting, member->seat.side, member->seat.role);
    if (own == NO_FORMATION) {
        int post = 0;
        while (staff_posts[post] && !has_role(member, staff_posts[post]))
            post++;
        return (MAX_FORMATIONS + 1) * MAX_FORMATIONS + post;
    }
    int level = 0;
    for (formation_id up = own; up != NO_FORMATION; up = setting->formations.chain.above[up])
        level++;
    return level * MAX_FORMATIONS + own;
}

/* `claimant` is here whatever the match's `absence`, and may be NULL. */
static struct member *next_in_line(const struct match *match, side_id side, bool even_absent,
                                   const struct member *claimant)
{
    struct member *best = NULL;
    FOR_EACH_MEMBER (each, match) {
        bool eligible = is_person_on(each, side) && !has_role(each, ROLE_COMMANDER) &&
                        !has_role(each, ROLE_RELIEVED) &&
                        (even_absent || each == claimant || !attendance_is_absent(match, each));
        if (eligible && (!best || seniority(match, each) < seniority(match, best)))
            best = each;
    }
    return best;
}

struct member *succession_heir(const struct match *match, side_id side)
{
    struct member *heir = roster_in_role(match, side, ROLE_RELIEVED);
    if (!heir)
        heir = next_in_line(match, side, false, NULL);
    return heir ? heir : next_in_line(match, side, true, NULL);
}

void succession_pass(struct match *match, struct member *player)
{
    side_id side = player->seat.side;
    struct member *commander = roster_commander(match, side);
    if (commander) {
        const struct seat former = commander->seat;
        *commander->seat.own_role = '\0';
        roster_place(match, commander, side, *former.own_role ? former.own_role : ROLE_RELIEVED);
    }
    bool restored = has_role(player, ROLE_RELIEVED);
    const struct member *relieved = restored ? NULL : roster_in_role(match, side, ROLE_RELIEVED);
    if (relieved)
        memcpy(player->seat.own_role, player->seat.role, sizeof player->seat.own_role);
    roster_place(match, player, side, ROLE_COMMANDER);
    seats_publish(match, "%s %s command of %s%s%s.", player->seat.name,
                  restored ? "resumes" : "takes", side_title(match_game(match), side),
                  relieved ? ", acting for " : "", relieved ? relieved->seat.name : "");
}

bool succession_name_deputy(struct match *match, const struct member *actor, struct member *player,
                            const char *side, struct failure *failure)
{
    side_id chosen = NO_SIDE;
    if (!seats_choose_side(match, side, (player ? player : actor)->seat.side, &chosen, failure) ||
        !seats_check_manager(match, actor->account, chosen, failure))
        return false;
    if (player && (!is_person_on(player, chosen) || has_role(player, ROLE_COMMANDER) ||
                   has_role(player, ROLE_RELIEVED)))
        return fail_with(failure, REASON_INVALID,
                         "a deputy is a person on the commander's side, and not the commander");
    FOR_EACH_MEMBER (each, match) {
        if (each->seat.side == chosen && each->seat.deputy != (each == player)) {
            each->seat.deputy = each == player;
            roster_store(match, each);
        }
    }
    seats_publish(match, "%s is deputy commander of %s.", player ? player->seat.name : "Nobody",
                  side_title(match_game(match), chosen));
    return true;
}

static bool fail_as_too_soon(const struct match *match, const struct member *commander,
                             struct failure *failure)
{
    int64_t left = attendance_grace(match, commander);
    int64_t unit = 1;
    const char *symbol = "s";
    if (left > (int64_t)2 * SECONDS_PER_HOUR) {
        unit = SECONDS_PER_HOUR;
        symbol = "h";
    } else if (left > (int64_t)2 * SECONDS_PER_MINUTE) {
        unit = SECONDS_PER_MINUTE;
        symbol = "min";
    }
    return fail_with(failure, REASON_FORBIDDEN,
                     "%s has not been away for long enough: command may be taken in %lld %s",
                     commander->seat.name, (long long)((left + unit - 1) / unit), symbol);
}

static bool may_be_relieved(const struct match *match, const struct member *commander,
                            struct failure *failure)
{
    if (!commander)
        return match->started ||
               fail_with(failure, REASON_FORBIDDEN, "the organiser has yet to seat a commander");
    if (commander->seat.computer || watchers_include(match, commander->account))
        return fail_with(failure, REASON_FORBIDDEN, "%s is here, and in command",
                         commander->seat.name);
    return attendance_is_absent(match, commander) || fail_as_too_soon(match, commander, failure);
}

bool succession_take(struct match *match, struct member *player, struct failure *failure)
{
    side_id side = player->seat.side;
    if (!seats_may_change(match, failure))
        return false;
    if (has_role(player, ROLE_COMMANDER))
        return fail_with(failure, REASON_FORBIDDEN, "you are in command already");
    if (!has_role(player, ROLE_RELIEVED)) {
        if (!may_be_relieved(match, roster_commander(match, side), failure))
            return false;
        const struct member *first = next_in_line(match, side, false, player);
        if (first != player)
            return fail_with(failure, REASON_FORBIDDEN, "%s comes before you, being %s",
                             first->seat.name, first->seat.deputy ? "the deputy" : "senior");
    }
    succession_pass(match, player);
    return true;
}

bool succession_return(struct match *match, const struct member *player, struct failure *failure)
{
    struct member *relieved = roster_in_role(match, player->seat.side, ROLE_RELIEVED);
    if (!seats_may_change(match, failure))
        return false;
    if (!relieved || !*player->seat.own_role)
        return fail_with(failure, REASON_FORBIDDEN, "you are not acting for a commander");
    succession_pass(match, relieved);
    return true;
}
