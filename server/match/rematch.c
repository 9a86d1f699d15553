#include "match/rematch.h"

#include "common/text.h"
#include "match/invitations.h"
#include "match/roster.h"
#include "match/steps.h"
#include "match/watchers.h"

json_t *rematch_show(const struct match *last)
{
    return *last->rematch ? json_pack("{ss ss}", "by", last->rematch_by, "match", last->rematch)
                          : NULL;
}

static side_id swapped(side_id side)
{
    return (side_id)(side == BOTH_SIDES ? side : other_side(side));
}

static struct match *make_next(struct match *last, const struct account *asker, side_id side,
                               struct dice_seed seed, const char *salt, struct failure *failure)
{
    const struct member *opponent = side == BOTH_SIDES ? NULL : roster_commander(last, side);
    json_t *options = setting_options(match_setting(last));
    struct match_plan plan = {
        .game = match_game(last),
        .scenario = match_setting(last)->scenario,
        .options = options,
        .is_private = last->is_private,
        .absence = last->absence,
        .clock = last->clock.terms,
        .hints = last->hints,
        .seed = seed,
        .creator = asker,
        .side = side,
        .salt = salt,
        .has_opponent = opponent && opponent->seat.computer,
        .opponent = opponent ? opponent->level : LEVEL_STAFF,
    };
    struct match *next = hall_create(last->hall, &plan, failure);
    json_decref(options);
    if (!next)
        return NULL;
    text_format(last->rematch, sizeof last->rematch, "%s", next->code);
    text_format(last->rematch_by, sizeof last->rematch_by, "%s", asker->name);
    store_set_rematch(last->hall->store, last->id, last->rematch, last->rematch_by);
    watchers_announce(last, "rematch", json_pack("{ss ss}", "by", asker->name, "next", next->code));
    return next;
}

static struct match *join_next(struct match *last, const struct account *asker, side_id side,
                               const char *salt, struct failure *failure)
{
    struct match *next = hall_find_invited(last->hall, last->rematch, failure);
    if (!next || roster_seated(next, asker->id))
        return next;
    if (next->started) {
        (void)fail_with(failure, REASON_FORBIDDEN, "the rematch has begun without you");
        return NULL;
    }
    return invitation_waive(next, (struct post){ side, ROLE_COMMANDER }, asker, salt, failure)
               ? next
               : NULL;
}

struct match *rematch_ask(struct match *last, const struct account *asker, struct dice_seed seed,
                          const char *salt, struct failure *failure)
{
    const struct member *member = roster_member(last, asker->id);
    if (!member || !has_role(member, ROLE_COMMANDER))
        (void)fail_with(failure, REASON_FORBIDDEN, "a rematch is for the commanders to ask for");
    else if (table_status(last->table) != STATUS_OVER)
        (void)fail_with(failure, REASON_FORBIDDEN, "match %s is not over", last->code);
    else if (*last->rematch)
        return join_next(last, asker, swapped(member->seat.side), salt, failure);
    else
        return make_next(last, asker, swapped(member->seat.side), seed, salt, failure);
    return NULL;
}
