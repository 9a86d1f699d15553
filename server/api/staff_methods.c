/* staff_methods.c: a side's own business: direct, mark, erase, report. */
#include "api/request.h"
#include "match/plans.h"

static bool begin(struct request *request, struct sender *sender)
{
    return request_find_sender(request, sender) && request_spend_team_change(request);
}

static bool handle_direct(struct request *request)
{
    struct sender sender;
    return begin(request, &sender) &&
           plans_direct(request->match, sender, request->arguments.formation,
                        request->arguments.text, &request->failure) &&
           request_answer_seq(request, audience_of(sender.side));
}

static bool handle_mark(struct request *request)
{
    const struct arguments *given = &request->arguments;
    struct sender sender;
    int64_t number = 0;
    if (!begin(request, &sender) ||
        !plans_mark(request->match, sender,
                    (struct plan_mark){ given->place, given->to, given->text }, &number,
                    &request->failure))
        return false;
    request_answer_seq(request, audience_of(sender.side));
    json_object_set_new(request->result, "mark", json_integer(number));
    return true;
}

static bool handle_erase(struct request *request)
{
    struct sender sender;
    return begin(request, &sender) &&
           plans_erase(request->match, sender, request->arguments.mark, &request->failure) &&
           request_answer_seq(request, audience_of(sender.side));
}

static bool handle_report(struct request *request)
{
    const char *query = request->arguments.order;
    const char *as = request->arguments.as;
    struct sender sender;
    if (!request_find_sender(request, &sender))
        return false;
    /* Once the match is over, any audience passes for a sender. */
    if (as)
        sender.side = side_named(match_game(request->match), as);
    if (sender.side == NO_SIDE)
        return fail_with(&request->failure, REASON_INVALID,
                         "only a side has reports, and '%s' is none", as);
    json_t *report =
        table_report(request->match->table, sender.side, query ? query : "", &request->failure.why);
    return report ? request_answer(request, report) : fail_by_verdict(&request->failure);
}

const struct method staff_methods[] = {
    { "direct", handle_direct, .needs_login = true,
      .parameters = { { MATCH_PARAMETER },
                      { "formation", WORD_IN(formation) },
                      { "text", TRIMMED_IN(text, MOST_DIRECTIVE_BYTES), .optional = true },
                      { AS_PARAMETER },
                      { KEY_PARAMETER } } },
    { "mark", handle_mark, .needs_login = true,
      .parameters = { { MATCH_PARAMETER },
                      { "place", WORD_IN(place), .optional = true },
                      { "to", WORD_IN(to), .optional = true },
                      { "text", TRIMMED_IN(text, MOST_NOTE_BYTES), .optional = true },
                      { AS_PARAMETER },
                      { KEY_PARAMETER } } },
    { "erase", handle_erase, .needs_login = true,
      .parameters = { { MATCH_PARAMETER },
                      { "mark", NUMBER_IN(mark, 1) },
                      { AS_PARAMETER },
                      { KEY_PARAMETER } } },
    { "report", handle_report, .needs_login = true, .reads_as_seat = true,
      .parameters = { { MATCH_PARAMETER },
                      { "query", TEXT_IN(order, 0, MOST_ORDER_BYTES), .optional = true },
                      { AS_PARAMETER } } },
    { 0 },
};
