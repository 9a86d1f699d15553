/* capture.c: the captor picks his prisoner (T41), and names its guard (T42). */
#include "games/tactics-ii/rules.h"

#include "common/text.h"
#include "engine/preview.h"
#include "games/tactics-ii/battle.h"

/* Which defender is taken. */

static struct force defenders_in(struct position p)
{
    return t2_battle(p, p.state->battle).defenders;
}

static bool may_be_taken(const void *context, piece_id unit, struct verdict *why)
{
    const struct survey *survey = context;
    struct force defenders = defenders_in(survey->p);
    return t2_force_has(&defenders, unit) ||
           refuse(why, "T41", "%s is not a defender in this battle.",
                  unit_name(survey->p.world, unit));
}

static bool read_capture(struct reader *reader, const struct scene *known, void *order)
{
    struct survey survey;
    t2_survey(&survey, position_in(known), known->side, VISIBLE_ONLY);
    return t2_take_enemy(reader, &survey, may_be_taken, order) && at_end(reader);
}

static void do_capture(struct action *action, const void *order)
{
    struct play play = play_in(action);
    struct force defenders = defenders_in(position_of(play));
    action->final = true;
    for (size_t i = 0; i < defenders.count; i++) {
        if (defenders.units[i] == *(const piece_id *)order)
            t2_capture(play, defenders.units[i], "T41", "in battle");
        else
            t2_eliminate(play, defenders.units[i], "1.IX", "in battle");
    }
    t2_settle(play);
    play.state->phase = GUARD;
    if (!t2_is_guard_wanted(position_of(play)))
        t2_begin_advance(play);
}

static void prompt_capture(const struct scene *known, char text[PROMPT_SIZE])
{
    struct position p = position_in(known);
    struct force defenders = defenders_in(p);
    text_format(text, PROMPT_SIZE, "Battle %d yields a prisoner: 'capture' one of ",
                p.state->battle);
    t2_append_units(text, PROMPT_SIZE, p.world, defenders.units, defenders.count);
    text_append(text, PROMPT_SIZE, ". The others are eliminated.");
}

static int prize_of(struct position p, piece_id unit)
{
    return 2 * t2_is_armed(p, unit) + (kind_of(p.world, unit) == ARMOR);
}

static void take_the_best_prize(const struct scene *known, char order[ORDER_SIZE])
{
    struct position p = position_in(known);
    struct force defenders = defenders_in(p);
    piece_id best = defenders.units[0];
    for (size_t i = 1; i < defenders.count; i++)
        if (prize_of(p, defenders.units[i]) > prize_of(p, best))
            best = defenders.units[i];
    text_format(order, ORDER_SIZE, "capture %s", unit_name(p.world, best));
}

static bool has_one_defender(const struct scene *known)
{
    return defenders_in(position_in(known)).count == 1;
}

static const struct verb capture_verb = {
    "capture",    "T41",      "capture UNIT: take one defender prisoner; the others are eliminated",
    read_capture, do_capture,
};
static const struct verb *const capture_verbs[] = { &capture_verb, NULL };

const struct decision t2_capture_decision = {
    "capture",
    "T41",
    capture_verbs,
    prompt_capture,
    take_the_best_prize,
    has_one_defender,
    .standing = &plain_standing,
    .by_default = "take an armed headquarters, else armor, else any",
};

/* Who guards it. */

struct posting {
    piece_id prisoner;
    piece_id guard;
};

bool t2_may_guard(struct position p, piece_id guard, piece_id prisoner, struct verdict *why)
{
    const char *name = unit_name(p.world, guard);
    if (side_of(p.world, guard) == side_of(p.world, prisoner) ||
        !is_effective(&p.state->units[guard]))
        return refuse(why, "T42",
                      "A guard must be a fit unit of yours, visible and on land, and %s is not.",
                      name);
    if (p.state->units[prisoner].guard == guard)
        return refuse(why, "T42", "%s guards %s already.", name, unit_name(p.world, prisoner));
    if (t2_prisoner_count(p, guard) == PRISONERS_TO_A_GUARD)
        return refuse(why, "T42", "%s has %d prisoners, which is all that one unit can guard.",
                      name, PRISONERS_TO_A_GUARD);
    return may_command(p.authority, guard, why);
}

/* The nearest; of equals, one that is a guard already, and then the one that is least missed. */
static int guard_cost(struct position p, piece_id guard, piece_id prisoner)
{
    int distance = distance_between(p.state->units[guard].at, p.state->units[prisoner].at);
    int missed = is_division(p.world, guard) ? 2 + (int)kind_of(p.world, guard) : 1;
    return distance * (KINDS + 2) + (t2_prisoner_count(p, guard) ? 0 : missed);
}

piece_id t2_nearest_guard(struct position p, piece_id prisoner)
{
    piece_id best = NO_PIECE;
    for (piece_id guard = 0; guard < p.world->unit_count; guard++)
        if (t2_may_guard(p, guard, prisoner, NULL) &&
            (best == NO_PIECE || guard_cost(p, guard, prisoner) < guard_cost(p, best, prisoner)))
            best = guard;
    return best;
}

/* Straight after a battle, only that battle's prisoner has a square that it defended. */
static bool wants_guard(struct position p, piece_id unit)
{
    const struct unit *u = &p.state->units[unit];
    return u->newly_taken && holder_of(p, unit) == p.state->active &&
           (p.state->battle == NO_BATTLE || u->defended != NOWHERE) &&
           (u->guard == NO_PIECE || !is_visible(&p.state->units[u->guard]));
}

static piece_id first_wanting_guard(struct position p)
{
    for (piece_id unit = 0; unit < p.world->unit_count; unit++)
        if (wants_guard(p, unit) && t2_nearest_guard(p, unit) != NO_PIECE)
            return unit;
    return NO_PIECE;
}

bool t2_is_guard_wanted(struct position p)
{
    return first_wanting_guard(p) != NO_PIECE;
}

static bool may_be_guarded(const void *context, piece_id unit, struct verdict *why)
{
    const struct survey *survey = context;
    struct position p = survey->p;
    const char *name = unit_name(p.world, unit);
    if (!p.state->units[unit].prisoner || holder_of(p, unit) != survey->side)
        return refuse(why, "T42", "%s is not your prisoner.", name);
    if (p.state->phase == GUARD && !wants_guard(p, unit))
        return refuse(why, "T42", "The guard of %s may be changed only in your movement phase.",
                      name);
    return t2_nearest_guard(p, unit) != NO_PIECE ||
           refuse(why, "T42", "No other unit of yours is free to guard %s.", name);
}

static bool may_stand_guard(const void *context, piece_id unit, struct verdict *why)
{
    const struct selection *selection = context;
    return t2_may_guard(selection->survey.p, unit, selection->unit, why);
}

static bool read_guard(struct reader *reader, const struct scene *known, void *order)
{
    struct posting *posting = order;
    struct selection selection;
    t2_survey(&selection.survey, position_in(known), known->side, VISIBLE_ONLY);
    if (!t2_take_enemy(reader, &selection, may_be_guarded, &posting->prisoner) ||
        !take_keyword(reader, "with", "then the guard"))
        return false;
    selection.unit = posting->prisoner;
    return t2_take_unit(reader, &selection, may_stand_guard, &posting->guard) && at_end(reader);
}

static void do_guard(struct action *action, const void *order)
{
    const struct posting *posting = order;
    struct play play = play_in(action);
    play.state->units[posting->prisoner].guard = posting->guard;
    event_locate(tell(action, EVERYONE, "prisoner", "T42", "%s guards %s.",
                      unit_name(play.world, posting->guard),
                      unit_name(play.world, posting->prisoner)),
                 posting->guard, play.state->units[posting->guard].at);
    if (play.state->phase != GUARD || t2_is_guard_wanted(position_of(play)))
        return;
    if (play.state->battle == NO_BATTLE)
        t2_after_guards(play);
    else
        t2_begin_advance(play);
}

static void preview_guard(const struct scene *known, const void *order, json_t *preview)
{
    const struct posting *posting = order;
    struct position p = position_in(known);
    const char *guard = unit_name(p.world, posting->guard);
    const char *prisoner = unit_name(p.world, posting->prisoner);
    preview_text(preview, "%s guards %s.", guard, prisoner);
    if (!are_neighbours(&p.state->units[posting->guard], &p.state->units[posting->prisoner]))
        preview_warning(preview, "T42",
                        "%s goes free unless %s is next to it at the end of this turn.", prisoner,
                        guard);
}

static void prompt_guard(const struct scene *known, char text[PROMPT_SIZE])
{
    struct position p = position_in(known);
    const char *name = unit_name(p.world, first_wanting_guard(p));
    text_format(text, PROMPT_SIZE,
                "Your prisoner %s needs a guard, who must end each of your turns next to it: "
                "'guard %s with' a unit.",
                name, name);
}

static void post_the_nearest(const struct scene *known, char order[ORDER_SIZE])
{
    struct position p = position_in(known);
    piece_id prisoner = first_wanting_guard(p);
    text_format(order, ORDER_SIZE, "guard %s with %s", unit_name(p.world, prisoner),
                unit_name(p.world, t2_nearest_guard(p, prisoner)));
}

static bool has_one_posting(const struct scene *known)
{
    struct position p = position_in(known);
    int count = 0;
    for (piece_id prisoner = 0; prisoner < p.world->unit_count; prisoner++)
        for (piece_id guard = 0; wants_guard(p, prisoner) && guard < p.world->unit_count; guard++)
            count += t2_may_guard(p, guard, prisoner, NULL);
    return count == 1;
}

const struct verb t2_guard_verb = {
    "guard",    "T42",    "guard PRISONER with UNIT: name a prisoner's guard, who may have five",
    read_guard, do_guard, preview_guard,
};
static const struct verb *const guard_verbs[] = { &t2_guard_verb, NULL };

const struct decision t2_guard_decision = {
    "guard",
    "T42",
    guard_verbs,
    prompt_guard,
    post_the_nearest,
    has_one_posting,
    .standing = &plain_standing,
    .by_default = "the nearest unit guards",
};
