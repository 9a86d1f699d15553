#include "match/computer.h"

#include "bot/scheduler.h"
#include "match/hall.h"
#include "match/hints.h"
#include "match/roster.h"
#include "match/steps.h"
#include "match/watchers.h"
#include "runtime/log.h"

static bool is_due(const struct match *match, size_t member, struct authority *out)
{
    const struct seat *seat = &match->members[member].seat;
    return seat->computer && !match->members[member].gone &&
           table_computer_is_due(match->table, (struct sender){ seat->side, seat->name }, out);
}

static bool find_next_due(const struct match *match, size_t *member, struct authority *out)
{
    for (size_t i = 1; i <= match->member_count; i++) {
        *member = (match->computer.member + i) % match->member_count;
        if (is_due(match, *member, out))
            return true;
    }
    return false;
}

bool computer_is_awaited(const struct match *match)
{
    size_t member;
    struct authority authority;
    return find_next_due(match, &member, &authority);
}

static const char *thinker_name(const struct match *match)
{
    return match->members[match->computer.member].seat.name;
}

static bool try_order(struct match *match, const char *order, struct failure *failure)
{
    int64_t seq;
    return match_order(match, match->computer.side,
                       (struct step_origin){ .seat = thinker_name(match), .order = order }, &seq,
                       failure);
}

static bool give_order(struct match *match, const char *order)
{
    struct failure failure;
    if (try_order(match, order, &failure))
        return true;
    /* The order and the refusal's words may be secret. */
    LOG_EVENT(SEVERITY_WARNING, "computer_refused", "match", match->code, "player",
              thinker_name(match), "rule", failure.why.rule);
    return false;
}

static bool is_still_asked(const struct match *match)
{
    const struct computer_turn *turn = &match->computer;
    struct authority authority;
    return !turn->outdated && !match->answering && is_due(match, turn->member, &authority) &&
           turn->decision == table_decision(match->table, turn->side);
}

static void on_advice(void *context, const struct advice *advice)
{
    struct match *match = context;
    struct computer_turn *turn = &match->computer;
    struct failure overtaken;
    turn->thought = NULL;
    shelf_return(turn->setting);
    if (!match->table)
        return;
    if (!advice || turn->outdated) {
        computer_prompt(match);
        return;
    }
    const char *order = advice->order;
    match->members[turn->member].intent = advice->intent;
    bool asked = is_still_asked(match);
    if (asked && turn->seq == table_seq(match->table, audience_of(turn->side))) {
        if (!give_order(match, order))
            give_order(match, "auto");
        return;
    }
    /* Among busy people the position is never the one that it was shown. Like them, it gives its
     * order all the same, and thinks again only if that is refused. */
    if (!asked || !roster_count_people(match, turn->side) || !try_order(match, order, &overtaken))
        computer_prompt(match);
}

static void on_progress(void *context, int percent)
{
    struct match *match = context;
    watchers_send(match, "thinking",
                  json_pack("{ss si}", "side", side_name(match_game(match), match->computer.side),
                            "percent", percent));
}

void computer_forget(struct match *match)
{
    match->computer.outdated = true;
    if (match->computer.thought)
        scheduler_cancel(match->computer.thought);
}

void computer_prompt(struct match *match)
{
    struct thought_request request = {
        .table = match->table, .conclude = on_advice, .progress = on_progress, .context = match
    };
    size_t member;
    hints_review(match);
    if (match->computer.thought && !is_still_asked(match))
        computer_forget(match);
    if (match->computer.thought || match->answering || !match->hall->scheduler ||
        !find_next_due(match, &member, &request.authority))
        return;
    side_id side = request.authority.side;
    request.level = match->members[member].level;
    request.intent = match->members[member].intent;
    match->computer = (struct computer_turn){
        .thought = scheduler_think(match->hall->scheduler, request),
        .setting = shelf_take_again(match->setting),
        .member = member,
        .side = side,
        .seq = table_seq(match->table, audience_of(side)),
        .decision = table_decision(match->table, side),
    };
}
