/* tanks.c: tanks break down (2.1c, M34) and are repaired (2.1e, M35). */
#include "games/operation-michael/rules.h"

#include <limits.h>

enum { HIGHEST_FAILURE = 3 };

static struct force working_tanks(struct position p)
{
    struct force tanks = { 0 };
    for (piece_id unit = 0; unit < p.world->first_block; unit++)
        if (side_of(p.world, unit) == ALLIED && is_working_tank(p, unit))
            force_add(&tanks, unit);
    return tanks;
}

static bool is_with_supplied_hq(const struct survey *survey, piece_id tank)
{
    EACH_IN_STACK (unit, survey, hex_of(survey->p, tank))
        if (kind_of(survey->p.world, unit) == HEADQUARTERS &&
            !survey->p.state->units[unit].unsupplied)
            return true;
    return false;
}

void om_repair_tanks(struct play play)
{
    struct survey survey;
    om_survey(&survey, position_of(play));
    for (piece_id unit = 0; unit < play.world->first_block; unit++) {
        struct unit *u = &play.state->units[unit];
        if (!u->broken || u->at == NOWHERE || side_of(play.world, unit) != play.state->active)
            continue;
        play.action->reveals = true;
        if (!is_with_supplied_hq(&survey, unit))
            continue;
        u->broken = false;
        om_announce(play, unit, "repair", "2.1e", "is repaired");
    }
}

static void break_tank(struct play play, piece_id tank)
{
    play.action->reveals = true;
    om_announce(play, tank, "breakdown", "2.1c", "breaks down");
    play.state->units[tank].broken = true;
}

/* A last tank breaks without a choice. */
static void have_tank_chosen(struct play play, side_id chooser)
{
    struct force tanks = working_tanks(position_of(play));
    play.action->reveals = true;
    if (tanks.count > 1) {
        om_pause(play, TANK_FAILURE, chooser);
        return;
    }
    om_resume(play);
    if (tanks.count)
        break_tank(play, tanks.units[0]);
    om_bring_reinforcements(play);
}

void om_roll_for_tanks(struct play play)
{
    if (play.state->active == ALLIED && working_tanks(position_of(play)).count) {
        int roll = roll_for(play.action, ALLIED, WANTS_HIGH);
        tell(play.action, EVERYONE, "breakdown", "2.1c", "The tanks roll %d: %s.", roll,
             roll <= HIGHEST_FAILURE ? "there are breakdowns" : "all keep running");
        if (roll <= HIGHEST_FAILURE) {
            have_tank_chosen(play, GERMAN);
            return;
        }
    }
    om_bring_reinforcements(play);
}

static bool may_break(const void *context, piece_id unit, struct verdict *why)
{
    struct position p = position_in(context);
    return (side_of(p.world, unit) == ALLIED && is_working_tank(p, unit)) ||
           refuse(why, "2.1c", "%s is not a working tank.", unit_name(p.world, unit));
}

static bool read_break(struct reader *reader, const struct scene *known, void *order)
{
    return take_piece(reader, &(struct choice){ "a tank", may_break, known }, order) &&
           at_end(reader);
}

static void do_break(struct action *action, const void *order)
{
    struct play play = play_in(action);
    break_tank(play, *(const piece_id *)order);
    if (action->side == GERMAN)
        have_tank_chosen(play, ALLIED);
    else
        om_bring_reinforcements(play);
    om_fit_masks(play);
}

static void prompt(const struct scene *known, char text[PROMPT_SIZE])
{
    text_format(text, PROMPT_SIZE, "Choose the %s tank that breaks down: 'break TANK'.",
                known->side == GERMAN ? "first" : "second");
}

static int distance_to_germans(struct position p, piece_id tank)
{
    int nearest = COLUMNS + TOP_ROW;
    for (piece_id unit = 0; unit < p.world->piece_count; unit++) {
        if (side_of(p.world, unit) != GERMAN || !is_on_map(p, unit))
            continue;
        int distance = distance_between(p.world, hex_of(p, tank), hex_of(p, unit));
        nearest = distance < nearest ? distance : nearest;
    }
    return nearest;
}

/* The German stops the nearest. The Allies give up one that will be mended, or the farthest. */
static void choose_tank(const struct scene *known, char order[ORDER_SIZE])
{
    struct position p = position_in(known);
    struct force tanks = working_tanks(p);
    struct survey survey;
    int best = INT_MIN;
    om_survey(&survey, p);
    for (int i = 0; i < tanks.count; i++) {
        int distance = distance_to_germans(p, tanks.units[i]);
        int merit = known->side == GERMAN
                        ? -distance
                        : distance + HEXES * is_with_supplied_hq(&survey, tanks.units[i]);
        if (merit > best) {
            best = merit;
            text_format(order, ORDER_SIZE, "break %s", unit_name(p.world, tanks.units[i]));
        }
    }
}

static const struct verb break_verb = {
    "break", "2.1c", "break TANK: have this tank break down", read_break, do_break,
};
static const struct verb *const verbs[] = { &break_verb, NULL };

const struct decision om_tank_failure_decision = {
    "tank-failure",
    "2.1c",
    verbs,
    prompt,
    choose_tank,
    .standing = &plain_standing,
    .by_default =
        "the German stops the nearest tank; the Allies one with an HQ, or the farthest back",
};
