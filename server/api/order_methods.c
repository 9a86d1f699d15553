/* order_methods.c: playing: options, preview, order. */
#include "api/request.h"
#include "match/deadlines.h"
#include "match/steps.h"

static bool handle_options(struct request *request)
{
    struct sender sender;
    return request_find_sender(request, &sender) &&
           request_answer(
               request, table_options_for(request->match->table, sender, request->arguments.order));
}

static bool handle_preview(struct request *request)
{
    struct sender sender;
    if (!request_find_sender(request, &sender))
        return false;
    json_t *preview = table_preview_for(request->match->table, sender, request->arguments.order,
                                        &request->failure.why);
    return preview ? request_answer(request, preview) : fail_by_verdict(&request->failure);
}

static bool is_in_time(struct request *request, side_id side)
{
    return !deadlines_enforce(request->match, side) ||
           fail_with(&request->failure, REASON_STALE, "your time ran out before this order came");
}

static bool decision_is_open(struct request *request, side_id side)
{
    int64_t given = request->arguments.decision;
    return given == ABSENT_NUMBER ||
           (given != 0 && given == table_decision(request->match->table, side)) ||
           fail_with(&request->failure, REASON_STALE, "decision %lld is not open any more",
                     (long long)given);
}

static bool handle_order(struct request *request)
{
    struct step_origin origin = {
        .seat = request->caller->account.name,
        .order = request->arguments.order,
        .key = request->arguments.key,
    };
    struct sender sender;
    int64_t seq = 0;
    return request_find_sender(request, &sender) && is_in_time(request, sender.side) &&
           decision_is_open(request, sender.side) &&
           match_order(request->match, sender.side, origin, &seq, &request->failure) &&
           request_answer(request, json_pack("{sI}", "seq", (json_int_t)seq));
}

#define ORDER_TEXT TEXT_IN(order, 0, MOST_ORDER_BYTES)

const struct method order_methods[] = {
    { "options", handle_options, .needs_login = true, .reads_as_seat = true,
      .parameters = { { MATCH_PARAMETER }, { "prefix", ORDER_TEXT }, { AS_PARAMETER } } },
    { "preview", handle_preview, .needs_login = true, .reads_as_seat = true,
      .parameters = { { MATCH_PARAMETER }, { "order", ORDER_TEXT }, { AS_PARAMETER } } },
    { "order", handle_order, .needs_login = true,
      .parameters = { { MATCH_PARAMETER },
                      { "order", ORDER_TEXT },
                      { "decision", NUMBER_IN(decision, 0), .optional = true },
                      { AS_PARAMETER },
                      { KEY_PARAMETER } } },
    { 0 },
};
