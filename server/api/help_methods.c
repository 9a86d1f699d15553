/* help_methods.c: help for a player: rule, hint. */
#include "api/request.h"
#include "games/catalogue.h"
#include "games/guide.h"
#include "match/hints.h"

static bool handle_rule(struct request *request)
{
    struct failure *failure = &request->failure;
    const struct game *game = catalogue_find(request->arguments.game, &failure->why);
    if (!game)
        return fail_as(failure, REASON_NOT_FOUND);
    struct verdict why;
    json_t *rule =
        guide_rule(shelf_guide(request->api->hall->shelf, game), request->arguments.text, &why);
    return rule ? request_answer(request, rule)
                : fail_with(failure, REASON_NOT_FOUND, "the guide to %s %s", game->title,
                            why.message);
}

static void give_hint(void *context, const struct advice *advice)
{
    struct request *request = context;
    request_finish(request,
                   advice ? request_answer(request, json_pack("{ss ss}", "order", advice->order,
                                                              "reason", advice->reason))
                          : fail_with(&request->failure, REASON_STALE,
                                      "the position changed before the hint was ready"));
}

static bool handle_hint(struct request *request)
{
    struct sender sender;
    if (!request_find_sender(request, &sender))
        return false;
    if (!request->match->hints)
        return fail_with(&request->failure, REASON_FORBIDDEN, "this match is played without hints");
    if (!table_decision(request->match->table, sender.side))
        return fail_with(&request->failure, REASON_FORBIDDEN,
                         "your side is not being waited for, so there is nothing to suggest");
    if (!request_spend(request, LIMIT_HINTS, request->caller->account.name))
        return false;
    hints_ask(request->match, sender, give_hint, request);
    return request_defer(request);
}

const struct method help_methods[] = {
    { "rule", handle_rule,
      .parameters = { { "game", WORD_IN(game) },
                      { "number", TRIMMED_IN(text, MOST_WORD_BYTES) } } },
    { "hint", handle_hint, .needs_login = true, .reads_as_seat = true,
      .parameters = { { MATCH_PARAMETER }, { AS_PARAMETER } } },
    { 0 },
};
