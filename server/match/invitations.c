#include "match/invitations.h"

#include "common/text.h"
#include "match/hall.h"
#include "match/roster.h"
#include "match/steps.h"

#include <string.h>

static bool still_wants_players(const struct match *match, struct failure *failure)
{
    return table_status(match->table) != STATUS_OVER ||
           fail_with(failure, REASON_FORBIDDEN, "this match was given up before it began");
}

static bool side_for_role(const struct match *match, side_id host_side, const char *role,
                          side_id *out, struct failure *failure)
{
    *out = NO_SIDE;
    if (strcmp(role, ROLE_SPECTATOR) == 0)
        return true;
    if (strcmp(role, ROLE_COMMANDER) != 0)
        return fail_with(failure, REASON_INVALID,
                         "'role' cannot be '%s'; it may be spectator or commander, since this "
                         "server has no command teams",
                         role);
    if (match->started)
        return fail_with(failure, REASON_FORBIDDEN, "both sides have their commanders");
    *out = other_side(host_side);
    return still_wants_players(match, failure);
}

bool invitation_make(struct match *match, account_id host, const char *role,
                     char secret[INVITATION_SECRET_SIZE], struct failure *failure)
{
    side_id host_side = roster_side_of(match, host);
    side_id side = NO_SIDE;
    if (host_side == NO_SIDE)
        return fail_with(failure, REASON_FORBIDDEN, "only its players may invite to a match");
    if (!side_for_role(match, host_side, role, &side, failure))
        return false;
    secret_draw(secret, INVITATION_SECRET_SIZE);
    store_add_invitation(match->hall->store, secret, match->id,
                         roster_side_name(match_game(match), side));
    match_note_write(match);
    return true;
}

bool invitation_find(struct hall *hall, const char *secret, struct invitation *out,
                     struct failure *failure)
{
    struct invitation_row row;
    enum lookup found = store_find_invitation(hall->store, secret, &row);
    if (found == LOOKUP_MISSING)
        return fail_with(failure, REASON_NOT_FOUND,
                         "this server knows no such invitation: was all of it copied?");
    if (found == LOOKUP_FAILED)
        return fail_to_read(failure);
    out->match = hall_find_invited(hall, row.match_code, failure);
    return out->match && (roster_side_named(match_game(out->match), row.side, &out->side) ||
                          fail_to_read(failure));
}

static void take_seat(struct match *match, const struct member *member)
{
    roster_add(match, member);
    char news[MESSAGE_SIZE];
    text_format(news, sizeof news, "%s takes command of %s.", member->seat.name,
                side_title(match_game(match), member->seat.side));
    struct company company = roster_company(match);
    struct step step = { 0 };
    table_seat(match->table, &company, news, &step);
    match_record_step(match, &step, (struct step_origin){ 0 });
}

bool invitation_accept(struct invitation invitation, const struct account *guest, const char *salt,
                       struct failure *failure)
{
    struct match *match = invitation.match;
    struct member member = roster_person(guest, invitation.side, salt);
    if (invitation.side == NO_SIDE) {
        if (!roster_member(match, guest->id)) {
            roster_add(match, &member);
            match_note_write(match);
        }
        return true;
    }
    side_id own = roster_side_of(match, guest->id);
    if (own == invitation.side)
        return true;
    if (own != NO_SIDE)
        return fail_with(failure, REASON_FORBIDDEN,
                         "you play %s in this match: the invitation is for your opponent",
                         roster_side_name(match_game(match), own));
    if (roster_commander(match, invitation.side))
        return fail_with(failure, REASON_FORBIDDEN,
                         "this invitation has been used: its seat is taken");
    if (!still_wants_players(match, failure))
        return false;
    take_seat(match, &member);
    return true;
}
