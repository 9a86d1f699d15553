#include "match/computer.h"

#include "bot/scheduler.h"
#include "match/hall.h"
#include "match/roster.h"
#include "match/steps.h"
#include "runtime/log.h"

const struct member *computer_awaited(const struct match *match)
{
    for (side_id side = 0; side < SIDE_COUNT; side++) {
        const struct member *commander = roster_commander(match, side);
        if (commander && commander->seat.computer && table_decision(match->table, side))
            return commander;
    }
    return NULL;
}

static bool give_order(struct match *match, side_id side, const char *order)
{
    const char *name = roster_commander(match, side)->seat.name;
    struct failure failure;
    if (match_order(match, side, (struct step_origin){ .seat = name, .order = order }, &failure))
        return true;
    /* The order and the refusal's words may be secret. */
    server_log(SEVERITY_WARNING, "match %s: an order of %s was refused under rule %s", match->code,
               name, failure.why.rule ? failure.why.rule : "?");
    return false;
}

static void on_answer(void *context, const char *order)
{
    struct match *match = context;
    struct computer_turn *turn = &match->computer;
    turn->thinking = false;
    if (!order || !match->table)
        return;
    if (turn->outdated || turn->seq != table_seq(match->table, audience_of(turn->side)))
        computer_prompt(match);
    else if (!give_order(match, turn->side, order))
        give_order(match, turn->side, "auto");
}

void computer_prompt(struct match *match)
{
    const struct member *player = computer_awaited(match);
    if (!player || match->computer.thinking || !match->hall->scheduler)
        return;
    side_id side = player->seat.side;
    match->computer = (struct computer_turn){
        .thinking = true,
        .side = side,
        .seq = table_seq(match->table, audience_of(side)),
    };
    scheduler_think(match->hall->scheduler, (struct thought_request){ player->level, match->table,
                                                                      side, on_answer, match });
}
