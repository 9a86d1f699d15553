/* watch_methods.c: looking at a match: board, watch, unwatch, history.
 *
 * A view is taken at once, but the watch begins or ends only when the reply is released. By then
 * the diffs of every step in that view have gone out, and none of a later one. */
#include "api/request.h"
#include "match/deadlines.h"
#include "match/rematch.h"

static bool handle_board(struct request *request)
{
    request->encoded_result =
        must_copy(shelf_board(request->api->hall->shelf, request->match->setting));
    return true;
}

static bool choose_audience(struct request *request)
{
    return access_audience(request->match, request_account(request), request->arguments.as,
                           &request->audience, &request->failure);
}

static bool answer_with_view(struct request *request)
{
    const struct table *table = request->match->table;
    enum audience audience = request->audience;
    return request_answer(request,
                          json_pack("{sI so ss}", "seq", (json_int_t)table_seq(table, audience),
                                    "view", table_view(table, audience), "audience",
                                    audience_name(match_game(request->match), audience)));
}

static bool handle_watch(struct request *request)
{
    const struct caller *caller = request->caller;
    const struct limits *limits = &request->api->limits;
    if (limit_is_reached(limits, LIMIT_WATCHED_MATCHES, (int64_t)caller->subscription_count) &&
        !caller_subscription(caller, request->match))
        return fail_with(&request->failure, REASON_LIMIT, "a connection may watch %d matches",
                         limits->most[LIMIT_WATCHED_MATCHES]);
    if (!choose_audience(request) || !answer_with_view(request))
        return false;
    const struct match *match = request->match;
    json_object_update_new(request->result,
                           json_pack("{sI sb so* so*}", "absence", (json_int_t)match->absence,
                                     "hints", match->hints, "clock", deadlines_show(match),
                                     "rematch", rematch_show(match)));
    return true;
}

static void conclude_watch(struct request *request)
{
    caller_watch(request->caller, request->match, request->audience, request->seat_side,
                 request->is_seated);
    json_object_set_new(request->result, "presence", watchers_presence(request->match));
}

static bool handle_unwatch(struct request *request)
{
    const struct subscription *watched = caller_subscription(request->caller, request->match);
    if (watched && !watched->watcher.dismissed && !request->arguments.as)
        request->audience = subscription_first_audience(watched);
    else if (!choose_audience(request))
        return false;
    return answer_with_view(request);
}

static void conclude_unwatch(struct request *request)
{
    if (request->arguments.as)
        caller_unwatch_audience(request->caller, request->match, request->audience);
    else
        caller_unwatch(request->caller, request->match);
}

static bool handle_history(struct request *request)
{
    int64_t limit = request->arguments.limit;
    struct page_request wanted = {
        .after = request->arguments.after,
        .most_items = limit == ABSENT_NUMBER || limit > PAGE_STEPS ? PAGE_STEPS : (size_t)limit,
        .most_bytes = PAGE_BYTES,
    };
    struct page page;
    if (!choose_audience(request))
        return false;
    if (!store_read_history(request->api->store, request->match->id, request->audience, wanted,
                            &page))
        return fail_to_read(&request->failure);
    return request_answer_page(request, "steps", page);
}

const struct method watch_methods[] = {
    { "board", handle_board, .parameters = { { MATCH_PARAMETER } } },
    { "watch", handle_watch, conclude_watch, .reads_as_seat = true,
      .parameters = { { MATCH_PARAMETER }, { AS_PARAMETER } } },
    { "unwatch", handle_unwatch, conclude_unwatch, .reads_as_seat = true,
      .parameters = { { MATCH_PARAMETER }, { AS_PARAMETER } } },
    { "history", handle_history, .reads_as_seat = true,
      .parameters = { { MATCH_PARAMETER },
                      { "after", NUMBER_IN(after, 0) },
                      { "limit", NUMBER_IN(limit, 1), .optional = true },
                      { AS_PARAMETER } } },
    { 0 },
};
