/* escort.c: the bonus move of new prisoners and their guards (T42), and how they make for home by
 * default: the guard goes first, as far as all his prisoners can follow. */
#include "games/tactics-ii/rules.h"

#include "common/text.h"
#include "engine/preview.h"
#include "games/tactics-ii/route.h"

bool t2_is_escort_possible(struct position p)
{
    struct survey survey;
    t2_survey(&survey, p, p.state->active, VISIBLE_ONLY);
    for (piece_id unit = 0; unit < p.world->unit_count; unit++)
        if (t2_has_bonus_move(p, unit) && t2_can_take_a_step(&survey, unit))
            return true;
    return false;
}

/* The default moves each unit once, in one piece. */
static bool is_still_to_move(struct position p, piece_id unit)
{
    return !has_moved(&p.state->units[unit]) && may_command(p.authority, unit, NULL) &&
           (p.state->phase != ESCORT || t2_has_bonus_move(p, unit));
}

static void find_reach(struct reach *reach, const struct survey *survey, piece_id unit)
{
    struct position p = survey->p;
    int budget = is_still_to_move(p, unit) ? t2_movement_left(p, unit) : 0;
    t2_reach(reach, &(struct march){ survey, unit, p.state->units[unit].at, budget });
}

static int distance_home(struct position p, place_id place)
{
    return distance_between(place, p.world->capital[p.state->active]);
}

/* The square beside its guard that is nearest home, its own if that is as near; or NOWHERE. */
static place_id place_beside_guard(struct position p, piece_id prisoner)
{
    const struct unit *u = &p.state->units[prisoner];
    const struct unit *guard = &p.state->units[u->guard];
    place_id best = (place_id)(are_neighbours(u, guard) ? u->at : NOWHERE);
    struct survey survey;
    struct reach reach;
    t2_survey(&survey, p, p.state->active, WITH_OWN_HIDDEN);
    find_reach(&reach, &survey, prisoner);
    for (enum direction direction = 0; direction < DIRECTIONS; direction++) {
        place_id next = p.world->ground[guard->at].next[direction];
        if (next != NOWHERE && t2_reach_cost(&reach, next) != UNREACHED &&
            (best == NOWHERE || distance_home(p, next) < distance_home(p, best)))
            best = next;
    }
    return best;
}

/* How many of his prisoners could not join the guard on that square. */
static int left_behind(struct position p, piece_id guard, place_id place)
{
    struct state trial = *p.state;
    int count = 0;
    p.state = &trial;
    trial.units[guard].at = place;
    for (piece_id unit = 0; unit < p.world->unit_count; unit++) {
        if (trial.units[unit].guard != guard)
            continue;
        place_id beside = place_beside_guard(p, unit);
        if (beside == NOWHERE)
            count++;
        else
            trial.units[unit].at = beside;
    }
    return count;
}

static place_id place_for_guard(struct position p, piece_id guard)
{
    struct survey survey;
    struct reach reach;
    place_id best = p.state->units[guard].at;
    if (!is_still_to_move(p, guard))
        return best;
    t2_survey(&survey, p, p.state->active, WITH_OWN_HIDDEN);
    find_reach(&reach, &survey, guard);
    int least = left_behind(p, guard, best) * COLUMNS + distance_home(p, best);
    for (place_id place = 0; place < SQUARES; place++) {
        if (t2_reach_cost(&reach, place) == UNREACHED || survey.threat[place] & CONTROLLED ||
            distance_home(p, place) >= least)
            continue;
        int cost = left_behind(p, guard, place) * COLUMNS + distance_home(p, place);
        if (cost < least) {
            least = cost;
            best = place;
        }
    }
    return best;
}

static bool order_move(struct position p, piece_id unit, place_id to, char order[ORDER_SIZE])
{
    if (to == NOWHERE || to == p.state->units[unit].at)
        return false;
    text_format(order, ORDER_SIZE, "move %s %s", unit_name(p.world, unit), place_name(p.world, to));
    return true;
}

static bool move_party(struct position p, piece_id guard, char order[ORDER_SIZE])
{
    if (order_move(p, guard, place_for_guard(p, guard), order))
        return true;
    for (piece_id unit = 0; unit < p.world->unit_count; unit++)
        if (p.state->units[unit].guard == guard && is_still_to_move(p, unit) &&
            order_move(p, unit, place_beside_guard(p, unit), order))
            return true;
    return false;
}

bool t2_escort_homeward(struct position p, char order[ORDER_SIZE])
{
    for (piece_id unit = 0; unit < p.world->unit_count; unit++)
        if (side_of(p.world, unit) == p.state->active && is_visible(&p.state->units[unit]) &&
            t2_prisoner_count(p, unit) && move_party(p, unit, order))
            return true;
    return false;
}

static void do_end(struct action *action, const void *order)
{
    (void)order;
    t2_after_escort(play_in(action));
}

static void preview_end(const struct scene *known, const void *order, json_t *preview)
{
    (void)order;
    t2_preview_unguarded(position_in(known), preview);
}

static void prompt(const struct scene *known, char text[PROMPT_SIZE])
{
    text_format(text, PROMPT_SIZE,
                "Turn %d: your new prisoners and their guards may each 'move' once more. Leave "
                "them side by side, then 'end'.",
                position_in(known).state->header.turn);
}

static void head_for_home(const struct scene *known, char order[ORDER_SIZE])
{
    if (!t2_escort_homeward(position_in(known), order))
        say_end(known, order);
}

static const struct verb end_verb = {
    "end",        "T42",  "end: finish the bonus move, and with it your turn",
    read_nothing, do_end, preview_end,
};
static const struct verb *const verbs[] = { &t2_move_verb, &end_verb, NULL };

const struct decision t2_escort_decision = {
    "escort",
    "T42",
    verbs,
    prompt,
    head_for_home,
    .standing = &plain_standing,
    .by_default = "head for your capital",
};
