#include "api/request.h"

#include "common/text.h"
#include "match/attendance.h"
#include "match/roster.h"
#include "runtime/encode.h"

#include <stdlib.h>
#include <string.h>

bool request_answer(struct request *request, json_t *result)
{
    request->result = result;
    return true;
}

bool request_answer_seq(struct request *request, enum audience audience)
{
    json_int_t seq = table_seq(request->match->table, audience);
    return request_answer(request, json_pack("{sI}", "seq", seq));
}

bool request_answer_page(struct request *request, const char *name, struct page page)
{
    char next[sizeof ",\"next\":9223372036854775807"] = "";
    if (page.next)
        text_format(next, sizeof next, ",\"next\":%lld", (long long)page.next);
    request->encoded_result = encode_joined(PARTS("{\"", name, "\":", page.items, next, "}"));
    free(page.items);
    return true;
}

bool request_defer(struct request *request)
{
    request->deferred = true;
    return true;
}

void request_depend_on(struct request *request, store_ticket ticket)
{
    if (ticket > request->last_seen)
        request->last_seen = ticket;
}

static bool fail_as_too_many(struct request *request, enum limit limit)
{
    struct rate rate = limit_rate(&request->api->limits, limit);
    bool in_minutes = rate.seconds >= 60;
    return fail_with(&request->failure, REASON_LIMIT,
                     "too many %s: the limit is %d in %d %s, so try again shortly", rate.what,
                     rate.count, in_minutes ? rate.seconds / 60 : rate.seconds,
                     in_minutes ? "min" : "s");
}

bool request_spend(struct request *request, enum limit limit, const char *holder)
{
    struct api *api = request->api;
    struct rate rate = limit_rate(&api->limits, limit);
    return allowances_take(&api->allowances, &rate, holder, api_now(api)) ||
           fail_as_too_many(request, limit);
}

void request_refund(struct request *request, enum limit limit, const char *holder)
{
    struct rate rate = limit_rate(&request->api->limits, limit);
    allowances_give_back(&request->api->allowances, &rate, holder);
}

bool request_spend_team_change(struct request *request)
{
    return request_spend(request, LIMIT_TEAM_CHANGES, request->caller->account.name);
}

bool request_has_room(struct request *request, bool adds_match, bool adds_computer)
{
    const struct limits *limits = &request->api->limits;
    const int *most = limits->most;
    struct unfinished has;
    if (most[LIMIT_OPEN_MATCHES] == LIFTED && most[LIMIT_COMPUTER_MATCHES] == LIFTED)
        return true;
    if (!store_count_unfinished(request->api->store, request_account(request), &has))
        return fail_to_read(&request->failure);
    if (adds_match && limit_is_reached(limits, LIMIT_OPEN_MATCHES, has.all))
        return fail_with(&request->failure, REASON_LIMIT,
                         "you may have %d unfinished matches: finish or resign one first",
                         most[LIMIT_OPEN_MATCHES]);
    return !adds_computer || !limit_is_reached(limits, LIMIT_COMPUTER_MATCHES, has.with_computer) ||
           fail_with(&request->failure, REASON_LIMIT,
                     "you may have %d unfinished matches with the computer: finish or resign one "
                     "first",
                     most[LIMIT_COMPUTER_MATCHES]);
}

bool request_find_seat(struct request *request, struct member **out)
{
    *out = roster_seated(request->match, request_account(request));
    return *out || fail_with(&request->failure, REASON_FORBIDDEN, "you have no seat in match %s",
                             request->match->code);
}

bool request_find_sender(struct request *request, struct sender *out)
{
    *out = (struct sender){ NO_SIDE, request->caller->account.name };
    return access_acting_side(request->match, request_account(request), request->arguments.as,
                              &out->side, &request->failure);
}

static struct request_key key_of(const struct request *request)
{
    return (struct request_key){ request_account(request), request->method->name,
                                 request->arguments.key };
}

static void digest_parameters(const struct request *request, char out[DIGEST_SIZE])
{
    char *text = json_dumps(request->envelope.parameters, JSON_COMPACT | JSON_SORT_KEYS);
    secret_digest(text, out);
    free(text);
}

/* In the same batch as the request's effect, so that neither is stored without the other. */
static void remember_answer(struct request *request)
{
    struct stored_answer answer = { .result = encode_json(request->result) };
    digest_parameters(request, answer.parameters_digest);
    store_add_answer(request->api->store, key_of(request), &answer);
    request_depend_on(request, store_current_ticket(request->api->store));
    free(answer.result);
}

/* Sets `encoded_result` if the key has been used for this very request. */
static bool recall_answer(struct request *request)
{
    if (!request->arguments.key)
        return true;
    struct stored_answer answer;
    store_ticket ticket = 0;
    enum lookup found = store_find_answer(request->api->store, key_of(request), &answer, &ticket);
    if (found != LOOKUP_FOUND)
        return found == LOOKUP_MISSING || fail_to_read(&request->failure);
    request_depend_on(request, ticket);
    request->encoded_result = answer.result;
    char digest[DIGEST_SIZE];
    digest_parameters(request, digest);
    return strcmp(digest, answer.parameters_digest) == 0 ||
           fail_with(&request->failure, REASON_INVALID,
                     "this 'key' has been used already, with other parameters");
}

static void send_success(struct request *request)
{
    if (!request->encoded_result) {
        if (request->method->conclude)
            request->method->conclude(request);
        request->encoded_result = encode_json(request->result);
    }
    envelope_send_result(&request->envelope, &request->caller->peer, request->encoded_result);
}

static bool has_lost_seat(const struct request *request)
{
    return request->is_seated && request->method->reads_as_seat &&
           roster_side_of(request->match, request_account(request)) != request->seat_side;
}

static bool fail_as_unstored(struct request *request)
{
    return fail_with(&request->failure, REASON_UNAVAILABLE, "%s",
                     store_tally(request->api->store).is_in_doubt
                         ? "the server's disk is failing. This was not done, but may yet take "
                           "effect if the server restarts before the disk recovers"
                         : "the server could not write to its database, so nothing was changed");
}

static void on_settled(void *context, bool stored)
{
    struct request *request = context;
    struct caller *caller = request->caller;
    if (!stored)
        request->succeeded = fail_as_unstored(request);
    else if (has_lost_seat(request))
        request->succeeded = fail_with(&request->failure, REASON_FORBIDDEN,
                                       "you are no longer on that side of this match");
    if (request->succeeded)
        request->api->successes++;
    else
        request->api->failures[request->failure.reason]++;
    if (!caller->gone && request->succeeded)
        send_success(request);
    else if (!caller->gone)
        envelope_send_error(&request->envelope, &caller->peer, &request->failure);
    json_decref(request->envelope.message);
    json_decref(request->result);
    free(request->encoded_result);
    free(request);
    caller_release(caller);
}

void request_finish(struct request *request, bool succeeded)
{
    request->succeeded = succeeded;
    if (succeeded && request->result && request->arguments.key)
        remember_answer(request);
    if (request->match)
        request_depend_on(request, request->match->last_write);
    store_when_settled(request->api->store, request->last_seen, on_settled, request);
}

static bool find_method(struct request *request)
{
    static const struct method *const lists[] = {
        account_methods, lobby_methods, invitation_methods, seat_methods,
        watch_methods,   order_methods, staff_methods,      chat_methods,
        absence_methods, help_methods,  export_methods
    };
    const char *name = request->envelope.method;
    for (size_t i = 0; i < COUNT(lists); i++)
        for (request->method = lists[i]; request->method->name; request->method++)
            if (strcmp(request->method->name, name) == 0)
                return true;
    request->envelope.code = CODE_METHOD_NOT_FOUND;
    return fail_with(&request->failure, REASON_INVALID, "this server has no method '%.40s'", name);
}

static bool find_match(struct request *request)
{
    if (!request->arguments.match)
        return true;
    request->match = hall_find(request->api->hall, request->arguments.match,
                               request_account(request), &request->failure);
    if (!request->match)
        return false;
    request->seat_side = roster_side_of(request->match, request_account(request));
    request->is_seated = roster_seated(request->match, request_account(request)) != NULL;
    attendance_note(request->match, request_account(request));
    return true;
}

static bool check_login(struct request *request)
{
    return !request->method->needs_login || request_account(request) != NO_ACCOUNT ||
           fail_with(&request->failure, REASON_FORBIDDEN, "'%s' needs a login: %s",
                     request->method->name, "register or log in first");
}

static bool dispatch(struct request *request)
{
    if (!find_method(request) ||
        !parameters_read(request->method->parameters, request->envelope.parameters,
                         &request->arguments, &request->failure) ||
        !recall_answer(request))
        return false;
    return request->encoded_result ||
           (find_match(request) && check_login(request) && request->method->handle(request));
}

bool caller_is_hasty(const struct caller *caller)
{
    struct rate rate = limit_rate(&caller->api->limits, LIMIT_REQUESTS);
    return allowance_is_spent(caller->requests, &rate, api_now(caller->api));
}

static bool take_from(struct api *api, struct allowance *allowance, enum limit limit)
{
    struct rate rate = limit_rate(&api->limits, limit);
    return allowance_take(allowance, &rate, api_now(api));
}

/* The limit that the request is past, or LIMIT_COUNT. The address is charged only for what the
 * connection is allowed, so that one flood does not use up the allowance of its neighbours. */
static enum limit limit_passed(struct caller *caller)
{
    struct api *api = caller->api;
    struct rate shared = limit_rate(&api->limits, LIMIT_ADDRESS_REQUESTS);
    if (!take_from(api, &caller->requests, LIMIT_REQUESTS))
        return LIMIT_REQUESTS;
    return allowances_take(&api->allowances, &shared, caller->peer.address, api_now(api))
               ? LIMIT_COUNT
               : LIMIT_ADDRESS_REQUESTS;
}

bool caller_receive(struct caller *caller, const char *text, size_t size)
{
    struct api *api = caller->api;
    enum limit passed = limit_passed(caller);
    bool allowed = passed == LIMIT_COUNT;
    if (!allowed && !take_from(api, &caller->excess_requests, LIMIT_EXCESS_REQUESTS))
        return false;

    struct request *request = must_alloc(1, sizeof *request);
    request->api = api;
    request->caller = caller;
    caller->busy = true;
    bool readable = envelope_read(text, size, api->limits.most[LIMIT_NESTING], &request->envelope,
                                  &request->failure);
    bool succeeded = allowed ? readable && dispatch(request) : fail_as_too_many(request, passed);
    if (!request->deferred)
        request_finish(request, succeeded);
    return true;
}
