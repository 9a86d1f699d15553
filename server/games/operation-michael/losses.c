/* losses.c: the owner chooses who loses a step: in combat (S8.0), under barrage (1.7h, M21) and in
 * retreat (S9.1, M26). */
#include "games/operation-michael/rules.h"

#include <limits.h>

/* The units among which the steps are to be found. */
static struct force victims(struct position p)
{
    struct force stack = { 0 };
    if (p.state->pause != BARRAGE_LOSS)
        return om_with_part(p, p.state->chooser, p.state->pause == LOSSES ? FIGHTING : PAYING);
    for (piece_id unit = 0; unit < p.world->piece_count; unit++)
        if (hex_of(p, unit) == p.state->target)
            force_add(&stack, unit);
    om_sort_blocks(p, &stack);
    return stack;
}

static int fighting_strength(struct position p, piece_id unit)
{
    return side_of(p.world, unit) == p.state->active ? face_of(p, unit)->attack
                                                     : om_printed_defence(p, unit);
}

static bool may_lose_step(struct position p, piece_id unit, struct verdict *why)
{
    struct force force = victims(p);
    const char *name = unit_name(p.world, unit);
    if (!force_has(&force, unit))
        return refuse(why, p.state->pause == BARRAGE_LOSS ? "1.7h" : "S8.0",
                      "%s is not among the units that must lose a step.", name);
    for (int i = 0; p.state->pause == LOSSES && i < force.count; i++) {
        piece_id other = force.units[i];
        if (p.state->first_loss && fighting_strength(p, other) > fighting_strength(p, unit))
            return refuse(why, "S8.0a", "The first loss falls on the strongest: %s is above %s.",
                          unit_name(p.world, other), name);
        if (p.state->units[unit].hit && !p.state->units[other].hit)
            return refuse(why, "S8.0b", "%s must lose a step before %s loses a second.",
                          unit_name(p.world, other), name);
    }
    return true;
}

static bool may_pick_loser(const struct picking *picking, piece_id unit, struct verdict *why)
{
    return may_lose_step(picking->survey.p, unit, why);
}

static const char *rule_of_loss(const struct state *state)
{
    if (state->pause == BARRAGE_LOSS)
        return "1.7h";
    return state->pause == LOSSES ? "S8.0" : "S9.1";
}

static bool read_lose(struct reader *reader, const struct scene *known, void *order)
{
    return om_read_one_unit(reader, known, rule_of_loss(known->state), may_pick_loser, order);
}

static void do_lose(struct action *action, const void *order)
{
    struct play play = play_in(action);
    struct state *state = play.state;
    piece_id unit = ((const struct force *)order)->units[0];
    state->units[unit].hit = state->pause == LOSSES;
    om_lose_step(play, unit, rule_of_loss(state));
    if (state->pause == BARRAGE_LOSS) {
        state->target = NOWHERE;
        om_resume(play);
    } else {
        state->owed--;
        state->first_loss = false;
        if (state->pause == LOSSES)
            om_take_losses(play);
        else
            om_continue_retreat(play);
    }
    om_fit_masks(play);
}

static void prompt(const struct scene *known, char text[PROMPT_SIZE])
{
    static const char *const occasions[PAUSES] = {
        [BARRAGE_LOSS] = "The barrage on",
        [LOSSES] = "The combat at",
        [RETREAT_LOSS] = "The retreat from the combat at",
    };
    struct position p = position_in(known);
    text_format(text, PROMPT_SIZE, "%s %s costs you steps: 'lose UNIT' for each.",
                occasions[p.state->pause], place_name(p.world, p.state->target));
}

/* What the loss would cost: a flip before an elimination, and then the least strength. Of the units
 * that are spared longest, artillery outlasts tanks in combat, and tanks outlast it otherwise. */
static int pain(struct position p, piece_id unit)
{
    enum { TIER = 100 };
    const struct counter *counter = &p.world->counters[unit];
    const struct face *face = face_of(p, unit);
    bool in_combat = p.state->pause == LOSSES;
    int strength = face->attack + face->defence + face->barrage;
    if (steps_of(p, unit) > 1)
        return strength - in_combat * (counter->faces[BACK].attack + counter->faces[BACK].defence);
    switch (counter->kind) {
    case HEADQUARTERS:
        return 4 * TIER;
    case ARTILLERY:
        return (in_combat ? 3 : 2) * TIER + strength;
    case TANK:
        return (in_combat ? 2 : 3) * TIER + strength;
    default:
        return TIER + strength;
    }
}

static void lose_the_least(const struct scene *known, char order[ORDER_SIZE])
{
    struct position p = position_in(known);
    struct force force = victims(p);
    int least = INT_MAX;
    for (int i = 0; i < force.count; i++) {
        piece_id unit = force.units[i];
        if (pain(p, unit) < least && may_lose_step(p, unit, NULL)) {
            least = pain(p, unit);
            text_format(order, ORDER_SIZE, "lose %s", unit_name(p.world, unit));
        }
    }
}

/* One unit may be chosen, or every choice comes to the same. The units are in everyone's sight. */
static bool has_one_answer(const struct scene *known)
{
    struct position p = position_in(known);
    struct force force = victims(p);
    int candidates = 0;
    int unhit = 0;
    for (int i = 0; i < force.count; i++) {
        candidates += may_lose_step(p, force.units[i], NULL);
        unhit += !p.state->units[force.units[i]].hit;
    }
    return candidates == 1 || p.state->owed >= om_steps_in(p, &force) ||
           (p.state->pause == LOSSES && unhit && p.state->owed >= unhit);
}

static bool is_under_barrage(const struct scene *known, piece_id unit)
{
    struct position p = position_in(known);
    return hex_of(p, unit) == p.state->target;
}

static const struct verb lose_verb = {
    "lose", NULL, "lose UNIT: flip it, or eliminate it if it has one step", read_lose, do_lose,
};
static const struct verb *const verbs[] = { &lose_verb, NULL };

const struct decision om_losses_decision = {
    "losses",        "S8.0",
    verbs,           prompt,
    lose_the_least,  has_one_answer,
    TO_LOWEST,       om_concerns_combatants,
    &plain_standing, .by_default = "flip before eliminating, and lose the least strength",
};

const struct decision om_retreat_loss_decision = {
    "retreat-loss",  "S9.1",
    verbs,           prompt,
    lose_the_least,  has_one_answer,
    TO_LOWEST,       om_concerns_combatants,
    &plain_standing, .by_default = "flip the weakest full unit, or else lose the weakest",
};

/* Always asked, since passing it over would show that the unit stands alone (M58). */
const struct decision om_barrage_loss_decision = {
    "barrage-loss",  "1.7h",
    verbs,           prompt,
    lose_the_least,  NULL,
    TO_LOWEST,       is_under_barrage,
    &plain_standing, .by_default = "flip the weakest full unit, or else lose the weakest",
};
