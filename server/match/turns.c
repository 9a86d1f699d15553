#include "match/turns.h"

#include "match/hall.h"
#include "match/roster.h"

#include <stdlib.h>

enum { A_PROPOSAL = -1 };

/* `decision` is the one that waits for the member on that side; else A_PROPOSAL, or 0. */
typedef void turn_visitor(struct member *member, side_id side, int64_t decision, void *context);

static void visit_turns(struct match *match, turn_visitor *visit, void *context)
{
    for (side_id side = 0; side < SIDE_COUNT; side++) {
        int64_t decision = table_decision(match->table, side);
        seat_set awaited = table_seats_awaited(match->table, side);
        const struct member *asked =
            table_owes_answer(match->table) == side ? roster_commander(match, side) : NULL;
        FOR_EACH_MEMBER (each, match) {
            if (is_seated(each)) {
                int64_t otherwise = each == asked ? A_PROPOSAL : 0;
                visit(each, side, awaited & 1 ? decision : otherwise, context);
                awaited >>= 1;
            }
        }
    }
}

static void take_as_told(struct member *member, side_id side, int64_t decision, void *context)
{
    (void)context;
    member->told_of[side] = decision;
}

void turns_resume(struct match *match)
{
    visit_turns(match, take_as_told, NULL);
}

/* A player whose own order leads straight to his next question needs no notice of it. One who is
 * not waited for, if only while the enemy's standing order answers, gets one afterwards: else he
 * could tell that answer from one given by hand. */
static void follow_step(struct member *member, side_id side, int64_t decision, void *sender)
{
    bool same_side = member->told_of[side] || member->seat.side == side; /* else in solitaire */
    bool own_doing = same_side && sender && strcmp(member->seat.name, sender) == 0;
    if (!decision || own_doing)
        member->told_of[side] = decision;
}

void turns_note_step(struct match *match, const char *sender)
{
    visit_turns(match, follow_step, (void *)sender);
}

struct notice {
    const struct match *match;
    account_id player;
    side_id side;
};

static void on_notice_settled(void *context, bool stored)
{
    struct notice *notice = context;
    const struct match *match = notice->match;
    const struct turn_listener *turns = &match->hall->turns;
    if (stored && turns->hear && seat_covers(roster_side_of(match, notice->player), notice->side))
        turns->hear(turns->context, notice->player, match->code,
                    side_name(match_game(match), notice->side));
    free(notice);
}

static void give_notice(struct member *member, side_id side, int64_t decision, void *context)
{
    struct match *match = context;
    bool is_news = decision && decision != member->told_of[side];
    member->told_of[side] = decision;
    if (!is_news || member->seat.computer)
        return;
    notifier_queue(match, member, NOTICE_TURN);
    struct notice *notice = must_alloc(1, sizeof *notice);
    *notice = (struct notice){ match, member->account, side };
    store_when_settled(match->hall->store, match->last_write, on_notice_settled, notice);
}

void turns_announce(struct match *match)
{
    visit_turns(match, give_notice, match);
}

side_id turns_side_awaiting(const struct member *member)
{
    for (side_id side = 0; side < SIDE_COUNT; side++)
        if (member->told_of[side])
            return side;
    return NO_SIDE;
}

json_t *turns_list_awaited(const struct match *match)
{
    json_t *names = json_array();
    FOR_EACH_MEMBER (each, match)
        if (turns_side_awaiting(each) != NO_SIDE)
            json_array_append_new(names, json_string(each->seat.name));
    return names;
}
