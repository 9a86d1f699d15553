/* lobby_methods.c: finding and making matches: games, matches, create, rematch. */
#include "api/invitation_methods.h"
#include "games/catalogue.h"
#include "match/listing.h"
#include "match/rematch.h"
#include "match/roster.h"

/* In seconds. A club's commander is missed at once; elsewhere a match may be played by post. */
enum {
    USUAL_CLUB_ABSENCE = 5 * 60,
    USUAL_ABSENCE = 3 * 24 * 3600,
    LONGEST_ABSENCE = 366 * 24 * 3600,
};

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
        .live_only = request->arguments.live,
        .after = request->arguments.after_match,
    };
    if (filter.members_only && filter.viewer == NO_ACCOUNT)
        return fail_with(&request->failure, REASON_FORBIDDEN, "'mine' needs a login");
    json_t *page = listing_page(request->api->hall, filter, PAGE_MATCHES, &request->failure);
    return page && request_answer(request, page);
}

static bool read_side(const char *name, struct match_plan *plan, struct failure *failure)
{
    if (!roster_side_named(plan->game, name, &plan->side))
        return fail_with(failure, REASON_INVALID,
                         "'side' cannot be '%s'; it may be %s, %s, both or none", name,
                         side_name(plan->game, 0), side_name(plan->game, 1));
    if (plan->has_opponent && (plan->side == BOTH_SIDES || plan->side == NO_SIDE))
        return fail_with(failure, REASON_INVALID, "who plays %s can have no 'opponent'",
                         plan->side == NO_SIDE ? "neither side" : "both sides");
    return !plan->held || plan->side == NO_SIDE ||
           fail_with(failure, REASON_INVALID,
                     "only an organiser, with side none, may 'hold' the start");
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
        .held = given->hold,
        .absence = given->absence,
        .seed = request->caller->next_seed,
        .creator = &request->caller->account,
        .salt = given->salt,
        .has_opponent = given->opponent != NULL,
    };
    if (!plan->game)
        return fail_as(failure, REASON_NOT_FOUND);
    if (!read_side(given->side, plan, failure))
        return false;
    if (!clock_terms_read(given->clock, given->expiry, &plan->clock, &failure->why))
        return fail_as(failure, REASON_INVALID);
    plan->hints = request_has(request, "hints") ? given->hints
                                                : plan->has_opponent || plan->side == BOTH_SIDES;
    if (plan->absence == ABSENT_NUMBER)
        plan->absence = plan->side == NO_SIDE ? USUAL_CLUB_ABSENCE : USUAL_ABSENCE;
    if (plan->absence > LONGEST_ABSENCE)
        return fail_with(failure, REASON_INVALID, "'absence' may be at most %d seconds, a year",
                         LONGEST_ABSENCE);
    return !given->opponent || level_named(given->opponent, &plan->opponent, &failure->why) ||
           fail_as(failure, REASON_INVALID);
}

static bool handle_create(struct request *request)
{
    struct match_plan plan;
    if (!read_plan(request, &plan) || !request_has_room(request, true, plan.has_opponent) ||
        !request_spend(request, LIMIT_NEW_MATCHES, request->caller->account.name))
        return false;
    request->match = hall_create(request->api->hall, &plan, &request->failure);
    if (!request->match)
        return false;
    request_answer(request, json_pack("{ss}", "match", request->match->code));
    add_first_invitations(request);
    add_custom_data(request);
    return true;
}

static bool handle_rematch(struct request *request)
{
    struct caller *caller = request->caller;
    struct match *last = request->match;
    bool is_first = !*last->rematch;
    if (is_first && !(request_has_room(request, true, roster_has_computer(last)) &&
                      request_spend(request, LIMIT_NEW_MATCHES, caller->account.name)))
        return false;
    struct match *next = rematch_ask(last, &caller->account, caller->next_seed,
                                     request->arguments.salt, &request->failure);
    if (!next)
        return false;
    request_depend_on(request, last->last_write);
    request->match = next;
    request_answer(request, json_pack("{ss ss}", "match", next->code, "side",
                                      seat_side_name(match_game(next),
                                                     roster_side_of(next, caller->account.id))));
    if (is_first)
        add_first_invitations(request);
    add_custom_data(request);
    return true;
}

/* A seed is used once. */
static void conclude_create(struct request *request)
{
    struct dice_seed *next_seed = &request->caller->next_seed;
    if (memcmp(next_seed, &request->match->seed, sizeof *next_seed) == 0)
        *next_seed = dice_seed_random();
}

const struct method lobby_methods[] = {
    { "games", handle_games },
    { "matches", handle_matches,
      .parameters = { { "mine", FLAG_IN(mine), .optional = true },
                      { "live", FLAG_IN(live), .optional = true },
                      { "after", WORD_IN(after_match), .optional = true } } },
    { "create", handle_create, conclude_create, .needs_login = true,
      .parameters = { { "game", WORD_IN(game) },
                      { "scenario", WORD_IN(scenario) },
                      { "side", WORD_IN(side) },
                      { "options", OBJECT_IN(options), .optional = true },
                      { "opponent", WORD_IN(opponent), .optional = true },
                      { "clock", WORD_IN(clock), .optional = true },
                      { "expiry", WORD_IN(expiry), .optional = true },
                      { "hints", FLAG_IN(hints), .optional = true },
                      { "private", FLAG_IN(is_private), .optional = true },
                      { "hold", FLAG_IN(hold), .optional = true },
                      { "absence", NUMBER_IN(absence, 0), .optional = true },
                      { SALT_PARAMETER },
                      { KEY_PARAMETER } } },
    { "rematch", handle_rematch, conclude_create, .needs_login = true,
      .parameters = { { MATCH_PARAMETER }, { SALT_PARAMETER }, { KEY_PARAMETER } } },
    { 0 },
};
