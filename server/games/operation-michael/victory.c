/* victory.c: who has won, once the last Allied Player Turn is over (M3). */
#include "games/operation-michael/rules.h"

int om_points_held(struct position p)
{
    const struct victory *victory = &p.world->victory;
    int points = 0;
    for (int i = 0; i < victory->hex_count; i++)
        if (controller(p, victory->hexes[i]) == victory->scorer)
            points += p.world->ground[victory->hexes[i]].points;
    return points;
}

bool om_is_over(const struct scene *known, struct result *result)
{
    struct position p = position_in(known);
    const struct victory *victory = &p.world->victory;
    if (p.state->phase != FINISHED)
        return false;
    int points = om_points_held(p);
    if (points >= victory->to_win)
        result->winner = victory->scorer;
    else
        result->winner =
            (side_id)(points >= victory->to_draw ? NO_SIDE : other_side(victory->scorer));
    text_format(
        result->why, sizeof result->why, "%s holds %d victory point%s, and needed %d to win",
        army_name(p.world, victory->scorer), points, points == 1 ? "" : "s", victory->to_win);
    return true;
}
