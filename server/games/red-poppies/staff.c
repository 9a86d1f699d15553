/* staff.c: the `staff` computer player. It chooses commands and actions, and leaves every other
 * decision to its default. It declares each command outright, so that a team's officers get theirs.
 */
#include "games/red-poppies/staff.h"

#include "common/text.h"

/* The best that the unit can do, alone or with one of `others`. */
static struct rp_idea best_action(const struct rp_appraisal *a, piece_id unit, rp_units others)
{
    const struct rp_piece *piece = rp_piece(a->p, unit);
    struct rp_idea best = { 0 };
    rp_think_of_moving(a, rp_only(unit), &best);
    if (piece->waiting)
        return best;
    rp_think_of_firing(a, unit, &best);
    rp_think_of_fieldwork(a, unit, &best);
    rp_units partner = others & rp_units_in(a->p, piece->at, a->side) & ~rp_only(unit);
    if (partner && rp_first(partner) > unit && !rp_of_type(a->p, partner | rp_only(unit), RP_GUN)) {
        struct rp_idea together = { 2 * best.worth - 1 };
        rp_think_of_moving(a, partner | rp_only(unit), &together);
        if (*together.order && together.worth > 0)
            best = together;
    }
    return best;
}

static void act(const struct rp_appraisal *a, const struct scene *known, struct rp_idea *best)
{
    rp_units units = rp_commanded(known, RP_UNITS_WITH(a->p, duty, RP_STANDING_BY));
    RP_EACH_UNIT (unit, units) {
        struct rp_idea idea = best_action(a, unit, units);
        rp_propose(best, idea.worth, "%s", idea.order);
    }
}

static int sum_over(const int worths[RP_MAX_UNITS], rp_units units)
{
    int sum = 0;
    RP_EACH_UNIT (unit, units)
        sum += worths[unit];
    return sum;
}

/* The entry hex nearest the goal, among those that touch one already chosen. */
static place_id next_entry(const struct rp_appraisal *a, piece_id unit, struct rp_hexes chosen)
{
    struct rp_hexes open = rp_without(rp_entry_hexes(a->p, rp_only(unit)), chosen);
    place_id best = NOWHERE;
    RP_EACH_HEX (hex, open) {
        bool touches = !rp_any(chosen);
        RP_EACH_HEX (other, chosen)
            touches = touches || rp_range(hex, other) == 1;
        if (touches && !rp_units_in(a->p, hex, a->side) &&
            (best == NOWHERE || rp_way_to_go(a, unit, hex) < rp_way_to_go(a, unit, best)))
            best = hex;
    }
    return best;
}

static void think_of_entering(const struct rp_appraisal *a, rp_units like, int worth_of_each,
                              struct rp_idea *best)
{
    struct rp_idea idea = { 0, "enter" };
    struct rp_hexes chosen = RP_NO_HEXES;
    while (like && rp_count(chosen) < RP_MASS_LIMIT / RP_STACK_LIMIT) {
        place_id hex = next_entry(a, rp_first(like), chosen);
        if (hex == NOWHERE)
            break;
        for (int i = 0; like && i < RP_STACK_LIMIT; i++, like &= like - 1) {
            text_append(idea.order, sizeof idea.order, " %s", rp_name(a->p, rp_first(like)));
            idea.worth += worth_of_each;
        }
        text_append(idea.order, sizeof idea.order, " %s", rp_hex_name(hex));
        rp_add(&chosen, hex);
        if (like && a->p.world->units[rp_first(like)].detachment->faces_fixed)
            break;
    }
    rp_propose(best, idea.worth, "%s", idea.order);
}

static void think_of_reinforcements(const struct rp_appraisal *a, struct rp_idea *best)
{
    const struct rp_unit *units = a->p.world->units;
    rp_units waiting = rp_army_of(a->p, a->side) & RP_UNITS_WITH(a->p, waiting, true);
    RP_EACH_UNIT (unit, waiting) {
        rp_units like = 0;
        RP_EACH_UNIT (other, waiting)
            if (rp_are_identical(a->p, unit, other) &&
                units[unit].detachment == units[other].detachment)
                like |= rp_only(other);
        waiting &= ~like;
        if (rp_is_due_to_enter(a->p, unit, NULL))
            think_of_entering(a, like, best_action(a, unit, 0).worth, best);
    }
}

static void command(const struct rp_appraisal *a, struct rp_idea *best)
{
    struct rp_position p = a->p;
    rp_units unspent = rp_on_map(p, a->side) & RP_UNITS_WITH(p, spent, false);
    int worths[RP_MAX_UNITS] = { 0 };
    RP_EACH_UNIT (unit, unspent)
        worths[unit] = best_action(a, unit, unspent).worth;
    RP_EACH_UNIT (unit, unspent) {
        place_id hex = rp_piece(p, unit)->at;
        rp_units mass = rp_mass_of(p, unit);
        rp_propose(best, sum_over(worths, rp_unspent_in(p, hex, a->side)), "command %s",
                   rp_hex_name(hex));
        if (rp_how_many(mass) > 1 && rp_how_many(mass) <= RP_MASS_LIMIT)
            rp_propose(best, sum_over(worths, mass), "command %s mass", rp_name(p, unit));
    }
    think_of_reinforcements(a, best);
    rp_think_of_artillery(a, best);
}

void rp_staff(const struct scene *known, struct rng *rng, char order[ORDER_SIZE])
{
    (void)rng;
    enum rp_phase phase = (enum rp_phase)rp_position_in(known).state->phase;
    struct rp_idea best = { 0, "auto" };
    struct rp_appraisal appraisal;
    if (phase == RP_COMMAND || phase == RP_ACTION)
        rp_appraise(&appraisal, known);
    if (phase == RP_COMMAND)
        command(&appraisal, &best);
    if (phase == RP_ACTION)
        act(&appraisal, known, &best);
    text_format(order, ORDER_SIZE, "%s", best.order);
}
