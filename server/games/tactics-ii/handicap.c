/* handicap.c: agreeing which units are left out (2.V, 2.VIII, T49). Each commander names only his
 * own, and any change undoes the other's agreement, so both agree to the same list. */
#include "games/tactics-ii/rules.h"

#include "common/text.h"

struct amendment {
    size_t count;
    piece_id units[MAX_WORDS];
};

/* The position as the order so far would leave it. */
struct bargain {
    struct survey survey;
    struct state state;
};

static bool may_remove(const void *context, piece_id unit, struct verdict *why)
{
    const struct survey *survey = context;
    const struct world *world = survey->p.world;
    return t2_is_own(survey, unit, why) &&
           (!is_division(world, unit) ||
            t2_factors_left(survey->p, survey->side) > factor_of(world, unit) ||
            refuse(why, "T49", "%s is your last division.", unit_name(world, unit)));
}

static bool may_restore(const void *context, piece_id unit, struct verdict *why)
{
    const struct survey *survey = context;
    const struct counter *counter = &survey->p.world->counters[unit];
    return (counter->side == survey->side && survey->p.state->units[unit].removed &&
            !counter->left_out) ||
           refuse(why, "T49", "%s is not a unit that you have removed.",
                  unit_name(survey->p.world, unit));
}

static void remove_or_restore(const struct world *world, struct state *state, piece_id unit)
{
    struct unit *u = &state->units[unit];
    u->removed = !u->removed;
    u->at = (place_id)(u->removed ? NOWHERE : world->counters[unit].stock);
}

static bool read_units(struct reader *reader, const struct scene *known, candidate_test *test,
                       struct amendment *order)
{
    struct position p = position_in(known);
    struct bargain bargain = { .state = *p.state };
    p.state = &bargain.state;
    t2_survey(&bargain.survey, p, known->side, WITH_OWN_HIDDEN);
    while (t2_take_unit(reader, &bargain, test, &order->units[order->count]))
        remove_or_restore(p.world, &bargain.state, order->units[order->count++]);
    return order->count && at_end(reader);
}

static bool read_remove(struct reader *reader, const struct scene *known, void *order)
{
    return read_units(reader, known, may_remove, order);
}

static bool read_restore(struct reader *reader, const struct scene *known, void *order)
{
    return read_units(reader, known, may_restore, order);
}

static void do_amend(struct action *action, const void *parsed)
{
    const struct amendment *order = parsed;
    struct play play = play_in(action);
    char names[MESSAGE_SIZE] = "";
    for (size_t i = 0; i < order->count; i++)
        remove_or_restore(play.world, play.state, order->units[i]);
    play.state->armies[other_side(action->side)].ready = false;
    action->final = true;
    t2_append_units(names, sizeof names, play.world, order->units, order->count);
    tell(action, EVERYONE, "handicap", "T49", "%s %s %s.", army_name(play.world, action->side),
         play.state->units[order->units[0]].removed ? "gives up" : "takes back", names);
}

static void do_agree(struct action *action, const void *order)
{
    (void)order;
    struct play play = play_in(action);
    struct army *armies = play.state->armies;
    armies[action->side].ready = true;
    tell(action, EVERYONE, "handicap", "T49", "%s agrees to the forces as they stand.",
         army_name(play.world, action->side));
    if (!armies[other_side(action->side)].ready)
        return;
    armies[RED].ready = armies[BLUE].ready = false;
    play.state->phase = SET_UP;
}

/* It changes with the list, so that an `end` meant for an earlier list is stale. */
static void prompt(const struct scene *known, char text[PROMPT_SIZE])
{
    struct position p = position_in(known);
    int units[SIDE_COUNT] = { 0 };
    for (piece_id unit = 0; unit < p.world->unit_count; unit++)
        units[side_of(p.world, unit)] += !p.state->units[unit].removed;
    text_format(text, PROMPT_SIZE,
                "Agree the handicap: RED has %d units and BLUE %d. 'remove' or 'restore' your own; "
                "'end' accepts both armies as they stand.",
                units[RED], units[BLUE]);
}

static const struct verb remove_verb = {
    "remove", "T49", "remove UNIT...: leave units of yours out of the game", read_remove, do_amend,
};
static const struct verb restore_verb = {
    "restore", "T49", "restore UNIT...: take back units that you removed", read_restore, do_amend,
};
static const struct verb agree_verb = {
    "end", "T49", "end: accept both armies as they stand", read_nothing, do_agree,
};
static const struct verb *const verbs[] = { &remove_verb, &restore_verb, &agree_verb, NULL };

const struct decision t2_handicap_decision = {
    "handicap",
    "T49",
    verbs,
    prompt,
    say_end,
    .standing = &phase_standing,
    .by_default = "agree to the list",
};
