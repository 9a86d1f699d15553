#include "match/invitations.h"

#include "common/text.h"
#include "match/hall.h"
#include "match/steps.h"

#include <stdlib.h>

static struct invitation *append(struct match *match, const char *role, struct invitation terms)
{
    match->invitations = must_resize(match->invitations, match->invitation_count + 1, sizeof terms);
    text_format(terms.role, sizeof terms.role, "%s", role);
    match->invitations[match->invitation_count] = terms;
    return &match->invitations[match->invitation_count++];
}

static void write_invitation(struct match *match, const struct invitation *invitation)
{
    struct invitation_row row = {
        .digest = invitation->digest,
        .side = seat_side_name(match_game(match), invitation->side),
        .role = invitation->role,
        .maker = invitation->maker,
        .guest = invitation->guest,
        .is_open = invitation->is_open,
    };
    store_put_invitation(match->hall->store, match->id, &row);
    match_note_write(match);
}

/* One whose side cannot be read is left out, and so is good for nothing. */
static bool read_invitation(const struct invitation_row *row, void *match)
{
    struct invitation terms = { .maker = row->maker, .guest = row->guest, .is_open = row->is_open };
    text_format(terms.digest, sizeof terms.digest, "%s", row->digest);
    if (roster_side_named(match_game(match), row->side, &terms.side))
        append(match, row->role, terms);
    return true;
}

bool invitations_load(struct match *match, struct verdict *why)
{
    return store_visit_invitations(match->hall->store, match->id, read_invitation, match) !=
               LOOKUP_FAILED ||
           reject(why, "its invitations cannot be read");
}

/* Inviting. */

/* Without an organiser, a match's first commander finds his own opponent. That is his only hand in
 * the other side's seats, and it ends when the first of that side sits down. */
static bool seeks_opponent(const struct match *match, const struct member *host)
{
    return !match->started && !roster_organiser(match) && has_role(host, ROLE_COMMANDER);
}

static side_id usual_side(const struct match *match, const struct member *host, const char *role)
{
    if (strcmp(role, ROLE_COMMANDER) != 0)
        return host->seat.side;
    if (has_role(host, ROLE_ORGANISER))
        return roster_commander(match, 0) ? other_side(0) : 0;
    return (side_id)(seeks_opponent(match, host) ? other_side(host->seat.side) : host->seat.side);
}

static bool has_say_over(const struct match *match, const struct member *host, struct post post,
                         struct failure *failure)
{
    if (seeks_opponent(match, host) && strcmp(post.role, ROLE_COMMANDER) == 0)
        return seats_may_change(match, failure);
    return seats_check_manager(match, host->account, post.side, failure);
}

static bool find_post(const struct match *match, const struct member *host, const char *side,
                      const char *role, struct post *out, struct failure *failure)
{
    *out = (struct post){ NO_SIDE, role };
    if (strcmp(role, ROLE_SPECTATOR) == 0)
        return true;
    return seats_choose_side(match, side, usual_side(match, host, role), &out->side, failure) &&
           has_say_over(match, host, *out, failure) && seats_check_role(match, *out, failure);
}

bool invitation_choose_post(const struct match *match, const struct member *host, const char *side,
                            const char *role, struct post *out, struct failure *failure)
{
    return find_post(match, host, side, role, out, failure) &&
           (out->side == NO_SIDE || seats_check_free(match, *out, failure));
}

size_t invitation_list_posts(const struct match *match, const struct member *host,
                             struct post posts[SIDE_COUNT * MOST_POSTS])
{
    struct failure passed_over;
    struct post all[SIDE_COUNT * MOST_POSTS] = { { 0, ROLE_COMMANDER }, { 1, ROLE_COMMANDER } };
    size_t total = SIDE_COUNT;
    for (side_id side = 0; side < SIDE_COUNT; side++) {
        const char *roles[MOST_POSTS];
        for (size_t i = 1, count = seats_list(match, side, roles); i < count; i++)
            all[total++] = (struct post){ side, roles[i] };
    }
    size_t count = 0;
    for (size_t i = 0; i < total; i++)
        if (!roster_in_role(match, all[i].side, all[i].role) &&
            has_say_over(match, host, all[i], &passed_over) &&
            seats_check_free(match, all[i], &passed_over))
            posts[count++] = all[i];
    return count;
}

bool invitations_have_room(const struct match *match, account_id host, size_t count,
                           struct failure *failure)
{
    for (size_t i = 0; i < match->invitation_count; i++)
        count += match->invitations[i].maker == host;
    return count <= MOST_INVITATIONS_PER_MAKER ||
           fail_with(failure, REASON_LIMIT, "one account may make %d invitations to a match",
                     MOST_INVITATIONS_PER_MAKER);
}

void invitation_make(struct match *match, account_id host, struct post post,
                     char secret[INVITATION_SECRET_SIZE])
{
    struct invitation terms = { .side = post.side, .maker = host, .is_open = true };
    secret_draw(secret, INVITATION_SECRET_SIZE);
    secret_digest(secret, terms.digest);
    write_invitation(match, append(match, post.role, terms));
}

/* Revoking. */

static size_t close_invitation(struct match *match, struct invitation *invitation)
{
    if (!invitation->is_open)
        return 0;
    invitation->is_open = false;
    write_invitation(match, invitation);
    return 1;
}

static bool is_for(const struct invitation *invitation, struct post post)
{
    return invitation->side == post.side && strcmp(invitation->role, post.role) == 0;
}

static bool may_turn_away_spectators(const struct member *host, const struct invitation *invitation)
{
    return invitation->maker == host->account || has_role(host, ROLE_ORGANISER);
}

static bool fail_as_unknown(struct failure *failure)
{
    return fail_with(failure, REASON_NOT_FOUND,
                     "this server knows no such invitation: was all of it copied?");
}

static struct invitation *find(const struct match *match, const char *secret)
{
    char digest[DIGEST_SIZE];
    secret_digest(secret, digest);
    for (size_t i = 0; i < match->invitation_count; i++)
        if (strcmp(match->invitations[i].digest, digest) == 0)
            return &match->invitations[i];
    return NULL;
}

bool invitation_revoke(struct match *match, const struct member *host, const char *secret,
                       size_t *count, struct failure *failure)
{
    struct invitation *invitation = find(match, secret);
    if (!invitation)
        return fail_with(failure, REASON_NOT_FOUND, "match %s has no such invitation", match->code);
    if (invitation->side == NO_SIDE && !may_turn_away_spectators(host, invitation))
        return fail_with(failure, REASON_FORBIDDEN, "that invitation is another player's");
    if (invitation->side != NO_SIDE &&
        !has_say_over(match, host, (struct post){ invitation->side, invitation->role }, failure))
        return false;
    *count += close_invitation(match, invitation);
    return true;
}

bool invitations_revoke_role(struct match *match, const struct member *host, const char *side,
                             const char *role, size_t *count, struct failure *failure)
{
    struct post post;
    if (!find_post(match, host, side, role, &post, failure))
        return false;
    for (size_t i = 0; i < match->invitation_count; i++) {
        struct invitation *each = &match->invitations[i];
        if (is_for(each, post) && (post.side != NO_SIDE || may_turn_away_spectators(host, each)))
            *count += close_invitation(match, each);
    }
    return true;
}

void invitations_revoke_made_by(struct match *match, account_id maker)
{
    for (size_t i = 0; i < match->invitation_count; i++)
        if (match->invitations[i].maker == maker)
            close_invitation(match, &match->invitations[i]);
}

/* Joining. */

struct match *invitation_match(struct hall *hall, const char *secret, struct failure *failure)
{
    char digest[DIGEST_SIZE];
    char *code = NULL;
    secret_digest(secret, digest);
    enum lookup found = store_find_invitation(hall->store, digest, &code);
    if (found != LOOKUP_FOUND)
        (void)(found == LOOKUP_MISSING ? fail_as_unknown(failure) : fail_to_read(failure));
    struct match *match = code ? hall_find_invited(hall, code, failure) : NULL;
    free(code);
    return match;
}

struct invitation *invitation_for(const struct match *match, const char *secret, account_id guest,
                                  struct failure *failure)
{
    struct invitation *invitation = find(match, secret);
    if (!invitation)
        (void)fail_as_unknown(failure);
    else if (invitation->is_open || (invitation->guest == guest && roster_seated(match, guest)))
        return invitation;
    else
        (void)fail_with(failure, REASON_FORBIDDEN, "this invitation %s",
                        invitation->guest != NO_ACCOUNT
                            ? "has been used"
                            : "has been revoked, or its seat given to another");
    return NULL;
}

static bool may_sit(const struct match *match, account_id guest, struct post post,
                    struct failure *failure)
{
    const struct member *member = roster_seated(match, guest);
    side_id allegiance = roster_allegiance(match, guest);
    if (member && has_role(member, ROLE_ORGANISER))
        return fail_with(failure, REASON_FORBIDDEN, "you organise this match, and take no side");
    if (allegiance != NO_SIDE && allegiance != post.side)
        return fail_with(failure, REASON_FORBIDDEN,
                         "you %s %s in this match: the invitation is for your opponent",
                         member ? "play" : "have played",
                         seat_side_name(match_game(match), allegiance));
    if (member)
        return fail_with(failure, REASON_FORBIDDEN,
                         "you have the seat '%s' already: your commander can move you",
                         member->seat.role);
    return seats_may_change(match, failure) && seats_check_vacancy(match, post, failure);
}

static void take_seat(struct match *match, struct post post, struct member *member)
{
    const char *side = side_title(match_game(match), post.side);
    /* A spare one would let its holder in if the seat ever fell empty. */
    for (size_t i = 0; i < match->invitation_count; i++)
        if (is_for(&match->invitations[i], post))
            close_invitation(match, &match->invitations[i]);
    seats_fill(match, member, post);
    if (has_role(member, ROLE_COMMANDER))
        seats_publish(match, "%s takes command of %s.", member->seat.name, side);
    else
        seats_publish(match, "%s joins %s as '%s'.", member->seat.name, side, post.role);
}

bool invitation_accept(struct match *match, const char *secret, const struct account *guest,
                       const char *salt, struct failure *failure)
{
    struct invitation *invitation = invitation_for(match, secret, guest->id, failure);
    if (!invitation || !invitation->is_open)
        return invitation != NULL;
    if (invitation->side == NO_SIDE) {
        if (!roster_member(match, guest->id)) {
            roster_place(match, roster_enter(match, guest, salt), NO_SIDE, ROLE_SPECTATOR);
            match_note_write(match);
        }
        return true;
    }
    struct post post = { invitation->side, invitation->role };
    if (!may_sit(match, guest->id, post, failure))
        return false;
    invitation->guest = guest->id;
    take_seat(match, post, roster_enter(match, guest, salt));
    return true;
}

bool invitation_waive(struct match *match, struct post post, const struct account *guest,
                      const char *salt, struct failure *failure)
{
    if (!may_sit(match, guest->id, post, failure))
        return false;
    take_seat(match, post, roster_enter(match, guest, salt));
    return true;
}
