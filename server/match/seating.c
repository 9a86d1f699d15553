#include "match/seating.h"

#include "common/text.h"
#include "match/invitations.h"
#include "match/succession.h"
#include "match/watchers.h"

/* Only while an organiser is still arranging the seats may a side with players lack one. */
static bool needs_commander(const struct match *match)
{
    return match->started || !roster_organiser(match);
}

/* Call it once the roster has been written. */
static void cut_off(struct match *match, account_id account)
{
    if (account == NO_ACCOUNT)
        return;
    watchers_dismiss(match, account);
    invitations_revoke_made_by(match, account);
}

/* Before play, a side has had a step that the public has not only if it wrote in its papers. */
static bool has_secrets(const struct match *match, side_id side)
{
    return match->started || match->message_counts[side] ||
           table_seq(match->table, audience_of(side)) != table_seq(match->table, AUDIENCE_PUBLIC);
}

static bool may_move(const struct match *match, const struct member *player, side_id to,
                     struct failure *failure)
{
    const struct seat *seat = &player->seat;
    if (seat->computer)
        return fail_with(failure, REASON_FORBIDDEN,
                         "the computer is not moved: take its seat back, and give it another");
    if (*seat->own_role || has_role(player, ROLE_RELIEVED))
        return fail_with(failure, REASON_FORBIDDEN,
                         "%s cannot be moved until command has been given back", seat->name);
    return to == seat->side || !has_secrets(match, seat->side) ||
           fail_with(failure, REASON_FORBIDDEN,
                     "%s cannot change sides, having had sight of what %s keeps to itself",
                     seat->name, side_name(match_game(match), seat->side));
}

static bool swap(struct match *match, struct member *player, struct member *holder,
                 struct failure *failure)
{
    const struct seat from = player->seat;
    const struct seat to = holder->seat;
    if (!may_move(match, holder, from.side, failure))
        return false;
    roster_place(match, player, to.side, to.role);
    roster_place(match, holder, from.side, from.role);
    if (from.side != to.side) {
        cut_off(match, player->account);
        cut_off(match, holder->account);
    }
    const struct game *game = match_game(match);
    seats_publish(match, "%s takes %s's seat '%s', and %s takes %s's seat '%s'.", from.name,
                  side_title(game, to.side), to.role, to.name, side_title(game, from.side),
                  from.role);
    return true;
}

static bool move_to_free_seat(struct match *match, struct member *player, struct post to,
                              struct failure *failure)
{
    bool crosses = to.side != player->seat.side;
    if (!seats_check_free(match, to, failure))
        return false;
    if (has_role(player, ROLE_COMMANDER) && needs_commander(match))
        return fail_with(failure, REASON_FORBIDDEN,
                         "the side would have no commander: first seat another player as that");
    seats_fill(match, player, to);
    if (crosses)
        cut_off(match, player->account);
    seats_publish(match, "%s takes %s's seat '%s'.", player->seat.name,
                  side_title(match_game(match), to.side), to.role);
    return true;
}

bool seating_move(struct match *match, account_id actor, struct member *player, const char *side,
                  const char *role, struct failure *failure)
{
    struct post to = { .role = role };
    if (!seats_choose_side(match, side, player->seat.side, &to.side, failure) ||
        !seats_check_manager(match, actor, player->seat.side, failure) ||
        !seats_check_manager(match, actor, to.side, failure) ||
        !seats_check_role(match, to, failure))
        return false;
    struct member *holder = roster_in_role(match, to.side, role);
    if (holder == player)
        return true;
    if (holder && *holder->seat.own_role && is_person_on(player, to.side)) {
        succession_pass(match, player);
        return true;
    }
    if (!may_move(match, player, to.side, failure))
        return false;
    return holder && !holder->seat.computer ? swap(match, player, holder, failure)
                                            : move_to_free_seat(match, player, to, failure);
}

static bool may_remove(const struct match *match, account_id actor, const struct member *player,
                       struct failure *failure)
{
    if (player->account == actor)
        return seats_may_change(match, failure);
    if (!seats_check_manager(match, actor, player->seat.side, failure))
        return false;
    return !has_role(player, ROLE_RELIEVED) || roster_side_of(match, actor) == NO_SIDE ||
           fail_with(failure, REASON_FORBIDDEN, "you only act for %s, and cannot remove him",
                     player->seat.name);
}

bool seating_remove(struct match *match, account_id actor, struct member *player,
                    struct failure *failure)
{
    side_id side = player->seat.side;
    if (!may_remove(match, actor, player, failure))
        return false;
    bool passes_command =
        has_role(player, ROLE_COMMANDER) && (needs_commander(match) || *player->seat.own_role);
    struct member *heir = passes_command ? succession_heir(match, side) : NULL;
    if (passes_command && !heir && !roster_organiser(match))
        return fail_with(failure, REASON_FORBIDDEN,
                         "nobody could take your place: invite a team-mate first, or resign");
    if (has_role(player, ROLE_RELIEVED))
        heir = roster_commander(match, side);
    roster_remove(match, player);
    cut_off(match, player->account);
    char sequel[MESSAGE_SIZE] = "";
    if (heir) {
        *heir->seat.own_role = '\0';
        roster_place(match, heir, side, ROLE_COMMANDER);
        text_format(sequel, sizeof sequel, " %s is in command.", heir->seat.name);
    }
    seats_publish(match, "%s %s %s.%s", player->seat.name,
                  player->account == actor ? "leaves" : "is removed from",
                  side_title(match_game(match), side), sequel);
    return true;
}

/* With the computer on both sides, a match would run with nobody in it. */
static bool computer_may_have(const struct match *match, struct post post, struct failure *failure)
{
    const struct member *enemy = roster_commander(match, other_side(post.side));
    if (is_staff_post(post.role))
        return fail_with(failure, REASON_INVALID,
                         "a staff post gives no orders, so the computer has no use for it");
    if (strcmp(post.role, ROLE_COMMANDER) == 0 && enemy && enemy->seat.computer)
        return fail_with(failure, REASON_FORBIDDEN, "the computer may command only one side");
    return seats_check_vacancy(match, post, failure);
}

bool seating_set_computer(struct match *match, const struct member *actor, const char *side,
                          const char *role, const char *level, struct failure *failure)
{
    struct post post = { .role = role };
    if (!seats_choose_side(match, side, actor->seat.side, &post.side, failure) ||
        !seats_check_manager(match, actor->account, post.side, failure) ||
        !seats_check_role(match, post, failure))
        return false;
    struct member *holder = roster_in_role(match, post.side, role);
    if (strcmp(level, "none") == 0)
        return holder && holder->seat.computer
                   ? seating_remove(match, actor->account, holder, failure)
                   : fail_with(failure, REASON_INVALID, "the computer does not have '%s'", role);
    enum level chosen;
    if (!level_named(level, &chosen, &failure->why))
        return fail_as(failure, REASON_INVALID);
    if (!computer_may_have(match, post, failure))
        return false;
    char label[PLAYER_NAME_SIZE];
    text_format(label, sizeof label, "%s-%s", side_name(match_game(match), post.side), role);
    seats_fill(match, roster_enter_computer(match, label, chosen), post);
    seats_publish(match, "The computer takes %s's seat '%s'.",
                  side_title(match_game(match), post.side), role);
    return true;
}

static bool is_being_held(const struct match *match, struct failure *failure)
{
    if (!seats_may_change(match, failure))
        return false;
    if (match->started)
        return fail_with(failure, REASON_FORBIDDEN, "play has started");
    return match->held || fail_with(failure, REASON_FORBIDDEN,
                                    "this match starts as soon as both commanders are seated");
}

bool seating_set_ready(struct match *match, struct member *player, bool ready,
                       struct failure *failure)
{
    if (!is_being_held(match, failure))
        return false;
    if (player->seat.ready == ready)
        return true;
    player->seat.ready = ready;
    roster_store(match, player);
    seats_publish(match, "%s is %sready to start.", player->seat.name, ready ? "" : "not ");
    return true;
}

bool seating_start(struct match *match, const struct member *actor, struct failure *failure)
{
    if (!has_role(actor, ROLE_ORGANISER))
        return fail_with(failure, REASON_FORBIDDEN, "only an organiser starts a match");
    if (!is_being_held(match, failure))
        return false;
    for (side_id side = 0; side < SIDE_COUNT; side++)
        if (!roster_commander(match, side))
            return fail_with(failure, REASON_FORBIDDEN, "%s has no commander yet",
                             side_name(match_game(match), side));
    roster_start(match);
    seats_publish(match, "%s starts the match.", actor->seat.name);
    return true;
}
