#include "match/hints.h"

#include "bot/scheduler.h"
#include "match/hall.h"

#include <stdlib.h>

struct hint {
    struct hint *next;
    struct match *match;
    struct shared_setting *setting;
    struct authority authority;
    int64_t decision;
    struct thought *thought; /* NULL while it waits */
    void (*give)(void *context, const struct advice *advice);
    void *context;
};

static bool is_still_wanted(const struct hint *hint)
{
    const struct match *match = hint->match;
    return match->table && match->setting == hint->setting &&
           table_decision(match->table, hint->authority.side) == hint->decision;
}

static void finish(struct hint *hint, const struct advice *advice)
{
    shelf_return(hint->setting);
    hint->give(hint->context, advice);
    free(hint);
}

static void on_advice(void *context, const struct advice *advice);

static void work_out(struct hint *hint)
{
    struct match *match = hint->match;
    const struct thought_request request = { .is_hint = true,
                                             .table = match->table,
                                             .authority = hint->authority,
                                             .intent = match->hinted[hint->authority.side],
                                             .conclude = on_advice,
                                             .context = hint };
    hint->thought = scheduler_think(match->hall->scheduler, request);
}

/* The queue is settled first, since `give` may bring on the next request of its connection. */
static void on_advice(void *context, const struct advice *advice)
{
    struct hint *hint = context;
    struct match *match = hint->match;
    bool holds = advice && is_still_wanted(hint);
    if (holds)
        match->hinted[hint->authority.side] = advice->intent;
    struct hint *heir = hint->next;
    while (heir && !(match->hall->scheduler && is_still_wanted(heir)))
        heir = heir->next;
    match->hints_in_hand = heir;
    if (heir)
        work_out(heir);
    struct hint *stale = hint->next;
    finish(hint, holds ? advice : NULL);
    for (struct hint *next; stale != heir; stale = next) {
        next = stale->next;
        finish(stale, NULL);
    }
}

void hints_ask(struct match *match, struct sender sender,
               void (*give)(void *context, const struct advice *advice), void *context)
{
    struct hint **last = &match->hints_in_hand;
    while (*last)
        last = &(*last)->next;
    struct hint *hint = *last = must_alloc(1, sizeof *hint);
    *hint = (struct hint){ .match = match,
                           .setting = shelf_take_again(match->setting),
                           .decision = table_decision(match->table, sender.side),
                           .give = give,
                           .context = context };
    table_authority(match->table, sender, &hint->authority);
    if (hint == match->hints_in_hand)
        work_out(hint);
}

void hints_review(struct match *match)
{
    if (match->hints_in_hand && !is_still_wanted(match->hints_in_hand))
        scheduler_cancel(match->hints_in_hand->thought);
}
