#include "match/seats.h"

#include "common/text.h"
#include "match/attendance.h"
#include "match/steps.h"

size_t seats_list(const struct match *match, side_id side, const char *roles[MOST_POSTS])
{
    const struct formations *tree = &match_setting(match)->formations;
    size_t count = 0;
    for (formation_id each = 0; each < tree->count; each++)
        if (tree->items[each].side == side)
            roles[count++] = tree->items[each].id;
    for (const char *const *post = staff_posts; *post; post++)
        roles[count++] = *post;
    return count;
}

const char *seats_title(const struct match *match, struct post post)
{
    const struct setting *setting = match_setting(match);
    formation_id formation = formation_named(setting, post.side, post.role);
    return formation == NO_FORMATION ? "Staff" : setting->formations.items[formation].title;
}

bool seats_may_change(const struct match *match, struct failure *failure)
{
    if (table_status(match->table) == STATUS_OVER)
        return fail_with(failure, REASON_FORBIDDEN, "this match %s",
                         match->started ? "is over" : "was given up before it began");
    return match->members[0].seat.side != BOTH_SIDES ||
           fail_with(failure, REASON_FORBIDDEN, "a solitaire match has only the one seat");
}

bool seats_check_manager(const struct match *match, account_id account, side_id side,
                         struct failure *failure)
{
    const struct member *member = roster_member(match, account);
    const struct member *commander = roster_commander(match, side);
    if (!seats_may_change(match, failure))
        return false;
    return (member && (member == commander || has_role(member, ROLE_ORGANISER))) ||
           fail_with(failure, REASON_FORBIDDEN, "the seats of %s are for %s%s to fill or change",
                     side_name(match_game(match), side),
                     commander ? commander->seat.name : "its commander",
                     roster_organiser(match) ? " or the organiser" : "");
}

bool seats_choose_side(const struct match *match, const char *name, side_id otherwise, side_id *out,
                       struct failure *failure)
{
    const struct game *game = match_game(match);
    if (!seats_may_change(match, failure))
        return false;
    *out = (side_id)(name ? side_named(game, name) : otherwise);
    return *out != NO_SIDE || fail_with(failure, REASON_INVALID, "'side' must be %s or %s",
                                        side_name(game, 0), side_name(game, 1));
}

bool seats_check_role(const struct match *match, struct post post, struct failure *failure)
{
    const char *roles[MOST_POSTS];
    char known[MESSAGE_SIZE] = "";
    for (size_t i = 0, count = seats_list(match, post.side, roles); i < count; i++) {
        if (strcmp(roles[i], post.role) == 0)
            return true;
        text_append(known, sizeof known, "%s%s", i ? ", " : "", roles[i]);
    }
    return fail_with(failure, REASON_INVALID, "'role' cannot be '%.40s'; the seats of %s are %s",
                     post.role, side_name(match_game(match), post.side), known);
}

bool seats_check_free(const struct match *match, struct post post, struct failure *failure)
{
    const struct member *holder = roster_in_role(match, post.side, post.role);
    const struct member *commander = roster_commander(match, post.side);
    const char *side = side_name(match_game(match), post.side);
    if (holder && !holder->seat.computer)
        return fail_with(failure, REASON_FORBIDDEN, "%s's seat '%s' is taken, by %s", side,
                         post.role, holder->seat.name);
    return !commander || strcmp(commander->seat.own_role, post.role) != 0 ||
           fail_with(failure, REASON_FORBIDDEN,
                     "%s's seat '%s' is kept for %s, who is acting as commander", side, post.role,
                     commander->seat.name);
}

bool seats_check_vacancy(const struct match *match, struct post post, struct failure *failure)
{
    size_t seated = 0;
    FOR_EACH_MEMBER (each, match)
        seated += is_seated(each);
    return seats_check_free(match, post, failure) &&
           (seated < MAX_SEATS || roster_in_role(match, post.side, post.role) ||
            fail_with(failure, REASON_LIMIT, "a match may have %d seats filled", MAX_SEATS));
}

void seats_fill(struct match *match, struct member *member, struct post post)
{
    struct member *computer = roster_in_role(match, post.side, post.role);
    if (computer && computer != member)
        roster_remove(match, computer);
    /* Nothing is stored of a lone player's comings and goings, so his absence begins here. */
    if (roster_count_people(match, post.side) == 1)
        FOR_EACH_MEMBER (each, match)
            if (each->seat.side == post.side)
                attendance_note(match, each->account);
    roster_place(match, member, post.side, post.role);
}

static bool is_everyone_ready(const struct match *match)
{
    FOR_EACH_MEMBER (each, match)
        if (each->seat.side != NO_SIDE && !each->seat.computer && !each->seat.ready)
            return false;
    return true;
}

void seats_publish(struct match *match, const char *format, ...)
{
    char news[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    text_vformat(news, sizeof news, format, arguments);
    va_end(arguments);
    if (!match->started && roster_has_commanders(match) &&
        (!match->held || is_everyone_ready(match)))
        roster_start(match);
    attendance_store(match);
    struct company company = roster_company(match);
    struct step step = { 0 };
    table_seat(match->table, &company, news, &step);
    match_record_step(match, &step, (struct step_origin){ 0 });
}
