/* seat_methods.c: changing the seats: seat, unseat, computer, deputy, command, ready, start. */
#include "api/player_name.h"
#include "api/request.h"
#include "match/seating.h"
#include "match/succession.h"

#include <strings.h>

static bool is_same_name(const char *a, const char *b)
{
    char folded_a[PLAYER_NAME_SIZE];
    char folded_b[PLAYER_NAME_SIZE];
    struct failure no_account;
    return strcasecmp(a, b) == 0 ||
           (player_name_fold(a, folded_a, &no_account) &&
            player_name_fold(b, folded_b, &no_account) && strcmp(folded_a, folded_b) == 0);
}

static bool is_on_a_side(struct request *request, const struct member *member)
{
    return member->seat.side != NO_SIDE ||
           fail_with(&request->failure, REASON_FORBIDDEN,
                     "%s organises this match, and takes no side", member->seat.name);
}

/* Leaves `out` alone if no `player` is given. */
static bool find_player(struct request *request, struct member **out)
{
    const char *name = request->arguments.player;
    if (!name)
        return true;
    FOR_EACH_MEMBER (each, request->match) {
        if (is_seated(each) && is_same_name(each->seat.name, name)) {
            *out = each;
            return is_on_a_side(request, each);
        }
    }
    return fail_with(&request->failure, REASON_NOT_FOUND,
                     "no player '%.64s' has a seat in match %s", name, request->match->code);
}

static bool begin(struct request *request, struct member **actor)
{
    return request_find_seat(request, actor) && request_spend_team_change(request);
}

static bool answer(struct request *request)
{
    side_id side = roster_side_of(request->match, request_account(request));
    return request_answer_seq(request, access_own_audience(side));
}

static bool handle_seat(struct request *request)
{
    const struct arguments *given = &request->arguments;
    struct member *player = NULL;
    return begin(request, &player) && find_player(request, &player) &&
           seating_move(request->match, request_account(request), player, given->side, given->role,
                        &request->failure) &&
           answer(request);
}

static bool handle_unseat(struct request *request)
{
    struct member *player = NULL;
    return begin(request, &player) && find_player(request, &player) &&
           is_on_a_side(request, player) &&
           seating_remove(request->match, request_account(request), player, &request->failure) &&
           answer(request);
}

static bool handle_computer(struct request *request)
{
    const struct arguments *given = &request->arguments;
    struct member *actor = NULL;
    bool adds_computer = !roster_has_computer(request->match) &&
                         !(given->level && strcmp(given->level, "none") == 0);
    return begin(request, &actor) && request_has_room(request, false, adds_computer) &&
           seating_set_computer(request->match, actor, given->side, given->role,
                                given->level ? given->level : level_name(LEVEL_STAFF),
                                &request->failure) &&
           answer(request);
}

static bool handle_deputy(struct request *request)
{
    struct member *actor = NULL;
    struct member *player = NULL;
    return begin(request, &actor) && find_player(request, &player) &&
           succession_name_deputy(request->match, actor, player, request->arguments.side,
                                  &request->failure) &&
           answer(request);
}

static bool handle_command(struct request *request)
{
    const char *action = request->arguments.action;
    bool takes = strcmp(action, "take") == 0;
    struct member *player = NULL;
    if (!takes && strcmp(action, "return") != 0)
        return fail_with(&request->failure, REASON_INVALID,
                         "'action' cannot be '%.40s'; it may be take or return", action);
    return begin(request, &player) && is_on_a_side(request, player) &&
           (takes ? succession_take(request->match, player, &request->failure)
                  : succession_return(request->match, player, &request->failure)) &&
           answer(request);
}

static bool handle_ready(struct request *request)
{
    bool ready = request->arguments.ready || !request_has(request, "ready");
    struct member *player = NULL;
    return begin(request, &player) && is_on_a_side(request, player) &&
           seating_set_ready(request->match, player, ready, &request->failure) && answer(request);
}

static bool handle_start(struct request *request)
{
    struct member *actor = NULL;
    return begin(request, &actor) && seating_start(request->match, actor, &request->failure) &&
           answer(request);
}

#define PLAYER_PARAMETER "player", TRIMMED_IN(player, MOST_WORD_BYTES)

const struct method seat_methods[] = {
    { "seat", handle_seat, .needs_login = true,
      .parameters = { { MATCH_PARAMETER },
                      { PLAYER_PARAMETER },
                      { ROLE_PARAMETER },
                      { SIDE_PARAMETER },
                      { KEY_PARAMETER } } },
    { "unseat", handle_unseat, .needs_login = true,
      .parameters = { { MATCH_PARAMETER },
                      { PLAYER_PARAMETER, .optional = true },
                      { KEY_PARAMETER } } },
    { "computer", handle_computer, .needs_login = true,
      .parameters = { { MATCH_PARAMETER },
                      { ROLE_PARAMETER },
                      { SIDE_PARAMETER },
                      { "level", WORD_IN(level), .optional = true },
                      { KEY_PARAMETER } } },
    { "deputy", handle_deputy, .needs_login = true,
      .parameters = { { MATCH_PARAMETER },
                      { PLAYER_PARAMETER, .optional = true },
                      { SIDE_PARAMETER },
                      { KEY_PARAMETER } } },
    { "command", handle_command, .needs_login = true,
      .parameters = { { MATCH_PARAMETER }, { "action", WORD_IN(action) }, { KEY_PARAMETER } } },
    { "ready", handle_ready, .needs_login = true,
      .parameters = { { MATCH_PARAMETER },
                      { "ready", FLAG_IN(ready), .optional = true },
                      { KEY_PARAMETER } } },
    { "start", handle_start, .needs_login = true,
      .parameters = { { MATCH_PARAMETER }, { KEY_PARAMETER } } },
    { 0 },
};
