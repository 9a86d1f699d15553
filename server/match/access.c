#include "match/access.h"

#include "match/roster.h"

enum audience access_own_audience(side_id seat_side)
{
    if (seat_side == NO_SIDE)
        return AUDIENCE_PUBLIC;
    return seat_side == BOTH_SIDES ? AUDIENCE_FIRST_SIDE : audience_of(seat_side);
}

static bool is_side(enum audience audience)
{
    return audience < AUDIENCE_PUBLIC;
}

bool access_audience(const struct match *match, account_id account, const char *as,
                     enum audience *out, struct failure *failure)
{
    const struct game *game = match_game(match);
    side_id own = roster_side_of(match, account);
    *out = access_own_audience(own);
    if (as && !audience_named(game, as, out))
        return fail_with(failure, REASON_INVALID, "'as' cannot be '%s'; it may be %s, %s, %s", as,
                         side_name(game, 0), side_name(game, 1), "public or all");
    if (*out == AUDIENCE_PUBLIC || table_status(match->table) == STATUS_OVER ||
        (is_side(*out) && seat_covers(own, (side_id)*out)))
        return true;
    return fail_with(failure, REASON_FORBIDDEN,
                     "the view of '%s' is closed to you until the match is over", as);
}

static side_id first_side_awaited(const struct match *match)
{
    for (side_id side = 0; side < SIDE_COUNT; side++)
        if (table_decision(match->table, side))
            return side;
    return 0;
}

bool access_acting_side(const struct match *match, account_id account, const char *as, side_id *out,
                        struct failure *failure)
{
    side_id own = roster_side_of(match, account);
    enum audience audience = AUDIENCE_PUBLIC;
    bool open_to_all = as && table_status(match->table) == STATUS_OVER;
    if (own == NO_SIDE && !open_to_all)
        return fail_with(failure, REASON_FORBIDDEN, "you have no seat on a side in match %s",
                         match->code);
    if (!access_audience(match, account, as, &audience, failure))
        return false;
    if (open_to_all)
        audience = AUDIENCE_FIRST_SIDE; /* any side is told only that the match is over */
    if (!is_side(audience))
        return fail_with(failure, REASON_FORBIDDEN, "only a side gives orders, and '%s' is none",
                         as);
    *out = own == BOTH_SIDES && !as ? first_side_awaited(match) : (side_id)audience;
    return true;
}
