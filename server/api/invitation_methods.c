#include "api/invitation_methods.h"

#include "match/deadlines.h"
#include "match/invitations.h"

enum { MOST_INVITATION_BYTES = 2 * SITE_URL_SIZE };

/* Returns a new ref, and may add `warning` to the result. */
static json_t *make_invitation(struct request *request, struct post post)
{
    char secret[INVITATION_SECRET_SIZE];
    invitation_make(request->match, request_account(request), post, secret);
    const struct site *site = &request->caller->peer.site;
    if (site->is_loopback)
        json_object_set_new(request->result, "warning",
                            json_string("This invitation points at loopback, so it works only on "
                                        "the server's own machine or through an SSH tunnel to it. "
                                        "For friends elsewhere, start the server with --listen or "
                                        "--public-url."));
    return json_sprintf("%s/join#%s", site->url, secret);
}

/* Returns the result's `invites`, borrowed. */
static json_t *add_invitations(struct request *request, const struct post *posts, size_t count)
{
    const struct match *match = request->match;
    json_t *invites = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(
            invites, json_pack("{ss ss ss so}", "side", side_name(match_game(match), posts[i].side),
                               "role", posts[i].role, "title", seats_title(match, posts[i]),
                               "invite", make_invitation(request, posts[i])));
    json_object_set_new(request->result, "invites", invites);
    return invites;
}

void add_first_invitations(struct request *request)
{
    const struct member *host = roster_member(request->match, request_account(request));
    struct post posts[SIDE_COUNT * MOST_POSTS];
    if (request->match->started)
        return;
    size_t count = invitation_list_posts(request->match, host, posts);
    if (has_role(host, ROLE_ORGANISER)) {
        const json_t *first = json_array_get(add_invitations(request, posts, count), 0);
        json_object_set(request->result, "invite", json_object_get(first, "invite"));
    } else {
        json_object_set_new(request->result, "invite", make_invitation(request, posts[0]));
    }
}

void add_custom_data(struct request *request)
{
    json_t *files = shared_custom_data(request->match->setting);
    if (files)
        json_object_set(request->result, "custom_data", files);
}

static bool spend(struct request *request, size_t count)
{
    bool allowed =
        invitations_have_room(request->match, request_account(request), count, &request->failure);
    while (allowed && count--)
        allowed = request_spend(request, LIMIT_INVITATIONS, request->caller->account.name);
    return allowed;
}

static bool handle_invite(struct request *request)
{
    struct member *host = NULL;
    struct post post;
    if (!request_find_seat(request, &host) ||
        !invitation_choose_post(request->match, host, request->arguments.side,
                                request->arguments.role, &post, &request->failure) ||
        !spend(request, 1))
        return false;
    request_answer(request, json_object());
    json_object_set_new(request->result, "invite", make_invitation(request, post));
    return true;
}

static bool handle_invitations(struct request *request)
{
    struct member *host = NULL;
    struct post posts[SIDE_COUNT * MOST_POSTS];
    if (!request_find_seat(request, &host) ||
        !seats_check_manager(request->match, host->account,
                             host->seat.side == NO_SIDE ? 0 : host->seat.side, &request->failure))
        return false;
    size_t count = invitation_list_posts(request->match, host, posts);
    return spend(request, count) && request_answer(request, json_object()) &&
           add_invitations(request, posts, count);
}

static const char *secret_in(const char *invitation)
{
    const char *mark = strrchr(invitation, '#');
    return mark ? mark + 1 : invitation;
}

static bool handle_revoke(struct request *request)
{
    const struct arguments *given = &request->arguments;
    struct failure *failure = &request->failure;
    struct member *host = NULL;
    size_t count = 0;
    if (!given->invite == !given->role)
        return fail_with(failure, REASON_INVALID, "give either 'invite' or 'role'");
    return request_find_seat(request, &host) &&
           (given->invite
                ? invitation_revoke(request->match, host, secret_in(given->invite), &count, failure)
                : invitations_revoke_role(request->match, host, given->side, given->role, &count,
                                          failure)) &&
           request_answer(request, json_pack("{sI}", "revoked", (json_int_t)count));
}

static bool handle_join(struct request *request)
{
    const char *secret = secret_in(request->arguments.invite);
    struct match *match = request->match =
        invitation_match(request->api->hall, secret, &request->failure);
    if (!match || !invitation_accept(match, secret, &request->caller->account,
                                     request->arguments.salt, &request->failure))
        return false;
    request_answer(request, json_pack("{ss}", "match", match->code));
    json_object_update_new(
        request->result,
        roster_standing(match_game(match), roster_member(match, request_account(request))));
    add_custom_data(request);
    return true;
}

static json_t *describe_terms(const struct match *match)
{
    const struct game *game = match_game(match);
    struct company company = roster_company(match);
    char commitment[DICE_HEX_SIZE];
    dice_commitment(&match->seed, commitment);
    json_t *summary = table_summary(match->table, AUDIENCE_PUBLIC);
    json_t *terms =
        json_pack("{ss ss ss so so sb sO so sb so* ss}", "match", match->code, "game", game->id,
                  "title", game->title, "scenario", shared_scenario(match->setting), "options",
                  setting_options(match_setting(match)), "private", match->is_private, "status",
                  json_object_get(summary, "status"), "seats", company_json(&company, game),
                  "hints", match->hints, "clock", deadlines_show(match), "commitment", commitment);
    json_decref(summary);
    return terms;
}

static const struct invitation *find_invitation(struct request *request)
{
    const char *secret = secret_in(request->arguments.invite);
    request->match = invitation_match(request->api->hall, secret, &request->failure);
    return request->match
               ? invitation_for(request->match, secret, request_account(request), &request->failure)
               : NULL;
}

static bool handle_terms(struct request *request)
{
    if (!request->arguments.match == !request->arguments.invite)
        return fail_with(&request->failure, REASON_INVALID, "give either 'match' or 'invite'");
    const struct invitation *invitation =
        request->arguments.invite ? find_invitation(request) : NULL;
    if (request->arguments.invite && !invitation)
        return false;
    request_answer(request, describe_terms(request->match));
    add_custom_data(request);
    if (invitation) {
        const char *side =
            audience_name(match_game(request->match), access_own_audience(invitation->side));
        json_object_update_new(request->result,
                               json_pack("{ss ss}", "side", side, "role", invitation->role));
    }
    return true;
}

#define INVITE_PARAMETER "invite", TRIMMED_IN(invite, MOST_INVITATION_BYTES)

const struct method invitation_methods[] = {
    { "invite", handle_invite, .needs_login = true,
      .parameters = { { MATCH_PARAMETER },
                      { ROLE_PARAMETER },
                      { SIDE_PARAMETER },
                      { KEY_PARAMETER } } },
    { "invitations", handle_invitations, .needs_login = true,
      .parameters = { { MATCH_PARAMETER }, { KEY_PARAMETER } } },
    { "revoke", handle_revoke, .needs_login = true,
      .parameters = { { MATCH_PARAMETER },
                      { INVITE_PARAMETER, .optional = true },
                      { ROLE_PARAMETER, .optional = true },
                      { SIDE_PARAMETER },
                      { KEY_PARAMETER } } },
    { "terms", handle_terms,
      .parameters = { { MATCH_PARAMETER, .optional = true },
                      { INVITE_PARAMETER, .optional = true } } },
    { "join", handle_join, .needs_login = true,
      .parameters = { { INVITE_PARAMETER }, { SALT_PARAMETER }, { KEY_PARAMETER } } },
    { 0 },
};
