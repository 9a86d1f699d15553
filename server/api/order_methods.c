/* order_methods.c: playing: options, preview, order. */
#include "api/request.h"
#include "match/roster.h"
#include "match/steps.h"

static bool choose_side(struct request *request, side_id *out)
{
    return roster_acting_side(request->match, request_account(request), request->arguments.as, out,
                              &request->failure);
}

static bool handle_options(struct request *request)
{
    side_id side = NO_SIDE;
    return choose_side(request, &side) &&
           request_answer(request,
                          table_options(request->match->table, side, request->arguments.order));
}

static bool handle_preview(struct request *request)
{
    side_id side = NO_SIDE;
    if (!choose_side(request, &side))
        return false;
    json_t *preview =
        table_preview(request->match->table, side, request->arguments.order, &request->failure.why);
    return preview ? request_answer(request, preview) : fail_as(&request->failure, REASON_REFUSED);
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
    side_id side = NO_SIDE;
    if (!choose_side(request, &side) || !decision_is_open(request, side) ||
        !match_order(request->match, side, origin, &request->failure))
        return false;
    json_int_t seq = table_seq(request->match->table, audience_of(side));
    return request_answer(request, json_pack("{sI}", "seq", seq));
}

#define ORDER_TEXT TEXT_IN(order, 0, MOST_ORDER_BYTES)

const struct method order_methods[] = {
    { "options", handle_options, .needs_login = true,
      .parameters = { { MATCH_PARAMETER }, { "prefix", ORDER_TEXT }, { AS_PARAMETER } } },
    { "preview", handle_preview, .needs_login = true,
      .parameters = { { MATCH_PARAMETER }, { "order", ORDER_TEXT }, { AS_PARAMETER } } },
    { "order", handle_order, .needs_login = true,
      .parameters = { { MATCH_PARAMETER },
                      { "order", ORDER_TEXT },
                      { "decision", NUMBER_IN(decision, 0), .optional = true },
                      { AS_PARAMETER },
                      { KEY_PARAMETER } } },
    { 0 },
};
