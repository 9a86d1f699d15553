/* lobby_methods.c: finding, making and entering matches: games, matches, create, invite, join. */
#include "api/request.h"
#include "games/catalogue.h"
#include "match/invitations.h"
#include "match/listing.h"
#include "match/roster.h"

#include <string.h>

enum { MOST_INVITATION_BYTES = 2 * SITE_URL_SIZE };

static const struct rate new_matches = { MATCHES_PER_HOUR, 3600, "new matches" };
static const struct rate new_invitations = { INVITATIONS_PER_HOUR, 3600, "invitations" };

static bool handle_games(struct request *request)
{
    json_t *levels = json_array();
    for (enum level level = 0; level < LEVEL_COUNT; level++)
        json_array_append_new(levels, json_string(level_name(level)));
    return request_answer(
        request,
        json_pack("{so so}", "games", shelf_games(request->api->hall->shelf), "opponents", levels));
}

static bool handle_matches(struct request *request)
{
    struct match_filter filter = {
        .viewer = request_account(request),
        .members_only = request->arguments.mine,
        .after = request->arguments.after_match,
    };
    if (filter.members_only && filter.viewer == NO_ACCOUNT)
        return fail_with(&request->failure, REASON_FORBIDDEN, "'mine' needs a login");
    json_t *page = listing_page(request->api->store, filter, PAGE_MATCHES, &request->failure);
    return page && request_answer(request, page);
}

/* Adds `invite`, and perhaps `warning`, to the result. */
static bool add_invitation(struct request *request, const char *role)
{
    char secret[INVITATION_SECRET_SIZE];
    if (!invitation_make(request->match, request_account(request), role, secret, &request->failure))
        return false;
    const struct site *site = &request->caller->peer.site;
    json_object_set_new(request->result, "invite", json_sprintf("%s/join#%s", site->url, secret));
    if (site->is_loopback)
        json_object_set_new(request->result, "warning",
                            json_string("This invitation points at loopback, so it works only on "
                                        "the server's own machine or through an SSH tunnel to it. "
                                        "For friends elsewhere, start the server with --listen or "
                                        "--public-url."));
    return true;
}

static bool choose_side(const struct game *game, const char *name, side_id *out,
                        struct failure *failure)
{
    if (roster_side_named(game, name, out) && *out != NO_SIDE)
        return true;
    const char *aside = strcmp(name, "none") == 0 ? " (this server has no organisers)" : "";
    return fail_with(failure, REASON_INVALID, "'side' cannot be '%s'%s; it may be %s, %s or both",
                     name, aside, side_name(game, 0), side_name(game, 1));
}

static bool read_plan(struct request *request, struct match_plan *plan)
{
    const struct arguments *given = &request->arguments;
    struct failure *failure = &request->failure;
    *plan = (struct match_plan){
        .game = catalogue_find(given->game, &failure->why),
        .scenario = given->scenario,
        .options = given->options,
        .is_private = given->is_private,
        .seed = request->caller->next_seed,
        .has_opponent = given->opponent != NULL,
    };
    side_id side = NO_SIDE;
    if (!plan->game)
        return fail_as(failure, REASON_NOT_FOUND);
    if (!choose_side(plan->game, given->side, &side, failure))
        return false;
    plan->creator = roster_person(&request->caller->account, side, given->salt);
    if (given->opponent && side == BOTH_SIDES)
        return fail_with(failure, REASON_INVALID, "who plays both sides can have no 'opponent'");
    return !given->opponent || level_named(given->opponent, &plan->opponent, &failure->why) ||
           fail_as(failure, REASON_INVALID);
}

static bool handle_create(struct request *request)
{
    struct match_plan plan;
    if (!read_plan(request, &plan) ||
        !request_spend(request, &new_matches, request->caller->account.name))
        return false;
    request->match = hall_create(request->api->hall, &plan, &request->failure);
    return request->match &&
           request_answer(request, json_pack("{ss}", "match", request->match->code)) &&
           (request->match->started || add_invitation(request, ROLE_COMMANDER));
}

static void conclude_create(struct request *request)
{
    request->caller->next_seed = dice_seed_random();
}

static bool handle_invite(struct request *request)
{
    return request_spend(request, &new_invitations, request->caller->account.name) &&
           request_answer(request, json_object()) &&
           add_invitation(request, request->arguments.role);
}

static bool handle_join(struct request *request)
{
    const char *mark = strrchr(request->arguments.invite, '#');
    const char *secret = mark ? mark + 1 : request->arguments.invite;
    struct invitation invitation;
    if (!invitation_find(request->api->hall, secret, &invitation, &request->failure))
        return false;
    struct match *match = request->match = invitation.match;
    if (!invitation_accept(invitation, &request->caller->account, request->arguments.salt,
                           &request->failure))
        return false;
    const struct seat *seat = &roster_member(match, request_account(request))->seat;
    return request_answer(request, json_pack("{ss ss ss}", "match", match->code, "side",
                                             roster_side_name(match_game(match), seat->side),
                                             "role", seat->role));
}

#define SALT_PARAMETER "salt", PRINTABLE_IN(salt, 0, DICE_SALT_SIZE - 1), .optional = true

const struct method lobby_methods[] = {
    { "games", handle_games },
    { "matches", handle_matches,
      .parameters = { { "mine", FLAG_IN(mine), .optional = true },
                      { "after", WORD_IN(after_match), .optional = true } } },
    { "create", handle_create, conclude_create, .needs_login = true,
      .parameters = { { "game", WORD_IN(game) },
                      { "scenario", WORD_IN(scenario) },
                      { "side", WORD_IN(side) },
                      { "options", OBJECT_IN(options), .optional = true },
                      { "opponent", WORD_IN(opponent), .optional = true },
                      { "clock", PARAMETER_UNSUPPORTED, .optional = true },
                      { "private", FLAG_IN(is_private), .optional = true },
                      { SALT_PARAMETER },
                      { KEY_PARAMETER } } },
    { "invite", handle_invite, .needs_login = true,
      .parameters = { { MATCH_PARAMETER }, { "role", WORD_IN(role) }, { KEY_PARAMETER } } },
    { "join", handle_join, .needs_login = true,
      .parameters = { { "invite", TRIMMED_IN(invite, MOST_INVITATION_BYTES) },
                      { SALT_PARAMETER },
                      { KEY_PARAMETER } } },
    { 0 },
};
