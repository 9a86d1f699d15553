/* staff_command.c: which command the staff gives, and in what order its units act. Each command is
 * declared outright, so that a team's officers get their part of it. */
#include "games/red-poppies/staff.h"

#include "common/text.h"

static const double FUSS = 3; /* keeps a unit from turning over for next to nothing */
/* While there are commands to come, a move under fire waits for those that may silence it. */
static const double PATIENCE = 0.7;
static const double MOST_PATIENCE = 0.7;

/* What the units of one hex, or of one entry hex, would do. */
struct plan {
    double gain;
    double risk;
    struct rp_idea first; /* the action to take first */
};

static const char *reason_to_turn(const struct rp_appraisal *a, piece_id unit)
{
    bool is_formed = rp_piece(a->p, unit)->face == RP_FORMED;
    if (rp_is(a->p, unit, RP_GUN))
        return is_formed ? "A gun is of more use here deployed for action than packed for the road."
                         : "The gun is of little use here, so it packs for the road.";
    return is_formed ? "Dispersed, it is harder to hit, and here that matters more than speed."
                     : "Formed, it moves faster and can share a command with its fellows.";
}

static void think_of_fieldwork(const struct rp_appraisal *a, piece_id unit, rp_units peers,
                               struct rp_idea *best)
{
    const struct rp_post post = rp_post_of(a, unit);
    struct rp_post turned = post;
    struct rp_post dug_in = post;
    double staying = rp_value_at(a, unit, post, rp_only(unit), peers) + a->units[unit].readiness;
    turned.face = (enum rp_face)rp_other_face((int)post.face);
    dug_in.dug_in = true;
    rp_propose(best, rp_value_at(a, unit, turned, rp_only(unit), peers) - staying - FUSS,
               reason_to_turn(a, unit), "deploy %s", rp_name(a->p, unit));
    if (a->turns_after && rp_may_dig(a->p, unit, NULL))
        rp_propose(best, rp_value_at(a, unit, dug_in, rp_only(unit), peers) - staying,
                   "It has nothing better to do, and a scrape gives cover from the next turn on.",
                   "dig %s", rp_name(a->p, unit));
}

/* Shots come first, since they may clear the way. */
static bool comes_before(const struct rp_idea *idea, const struct rp_idea *other)
{
    if (idea->gain <= 0 || other->gain <= 0 || idea->is_shot == other->is_shot)
        return idea->gain > other->gain;
    return idea->is_shot;
}

static struct plan plan_for(const struct rp_appraisal *a, rp_units party, rp_units peers)
{
    struct plan plan = { 0 };
    RP_EACH_UNIT (unit, party) {
        struct rp_idea idea = { 0 };
        rp_think_of_moving(a, rp_only(unit), peers & ~party, &idea);
        if (!rp_piece(a->p, unit)->waiting) {
            rp_think_of_firing(a, unit, &idea);
            think_of_fieldwork(a, unit, peers & ~party, &idea);
        }
        plan.gain += idea.gain;
        plan.risk += idea.risk;
        if (comes_before(&idea, &plan.first))
            plan.first = idea;
    }
    struct rp_idea together = { plan.gain };
    if (rp_how_many(party) > 1)
        rp_think_of_moving(a, party, peers, &together);
    return *together.order ? (struct plan){ together.gain, together.risk, together } : plan;
}

/* The first of the units, and any other that could move with it. */
static rp_units first_party(const struct rp_appraisal *a, rp_units units)
{
    const struct rp_piece *leader = rp_piece(a->p, rp_first(units));
    rp_units party = 0;
    RP_EACH_UNIT (unit, units) {
        const struct rp_piece *piece = rp_piece(a->p, unit);
        if (piece->at == leader->at && piece->entry == leader->entry &&
            rp_how_many(party) < RP_STACK_LIMIT)
            party |= rp_only(unit);
    }
    return party;
}

static struct plan plan_for_all(const struct rp_appraisal *a, rp_units units)
{
    struct plan all = { 0 };
    for (rp_units rest = units; rest;) {
        rp_units party = first_party(a, rest);
        const struct plan plan = plan_for(a, party, units);
        rest &= ~party;
        all.gain += plan.gain;
        all.risk += plan.risk;
        if (comes_before(&plan.first, &all.first))
            all.first = plan.first;
    }
    return all;
}

void rp_think_of_actions(const struct rp_appraisal *a, rp_units units, struct rp_idea *best)
{
    const struct plan plan = plan_for_all(a, units);
    rp_propose(best, plan.first.gain, plan.first.reason, "%s", plan.first.order);
}

static void think_of_command(const struct rp_appraisal *a, rp_units units, const char *words,
                             struct rp_idea *best)
{
    const struct plan plan = plan_for_all(a, units);
    double wait = rp_least(leaned(a->leaning, DIAL_PATIENCE, PATIENCE) * plan.risk,
                           MOST_PATIENCE * plan.gain);
    const char *reason = "Of all your units, those in this hex have most to gain by a command.";
    if (plan.first.is_shot)
        reason =
            "These units have a shot that is worth the command, and fire comes before movement.";
    else if (rp_how_many(units) > RP_STACK_LIMIT)
        reason = "Commands are few, and this one sets a whole mass to work.";
    else if (rp_count(rp_hexes_of(a->p, units)) > 1)
        reason = "These units touch, so one command serves them both.";
    double fancy = 1 + whim_for(a->leaning, rp_first(units), -rp_how_many(units) - 1);
    rp_propose(best, fancy * (plan.gain - (a->p.state->couplets > 1 ? wait : 0)), reason,
               "command %s", words);
}

/* Masses. */

static bool touches(struct rp_hexes hexes, place_id hex)
{
    RP_EACH_HEX (other, hexes)
        if (rp_range(hex, other) <= 1)
            return true;
    return false;
}

/* Names each unit after one that it touches, until the mass is full (P2). */
static void think_of_mass(const struct rp_appraisal *a, rp_units mass, struct rp_idea *best)
{
    char names[ORDER_SIZE] = "";
    rp_units named = 0;
    for (int pass = 0; pass < RP_MASS_LIMIT; pass++)
        RP_EACH_UNIT (unit, mass & ~named) {
            if (rp_how_many(named) == RP_MASS_LIMIT ||
                (named && !touches(rp_hexes_of(a->p, named), rp_piece(a->p, unit)->at)))
                continue;
            named |= rp_only(unit);
            text_append(names, sizeof names, " %s", rp_name(a->p, unit));
        }
    think_of_command(a, named, names + 1, best);
}

/* Reinforcements. */

static int room_in(const struct rp_appraisal *a, place_id hex)
{
    return RP_STACK_LIMIT - rp_how_many(a->in_hex[hex] & a->fronts[a->side].on_map);
}

/* The entry hex nearest to the best, among those with room that touch one already chosen. */
static place_id next_entry(const struct rp_appraisal *a, piece_id unit, place_id ideal,
                           struct rp_hexes chosen)
{
    struct rp_hexes open = rp_without(rp_entry_hexes(a->p, rp_only(unit)), chosen);

    place_id best = NOWHERE;
    RP_EACH_HEX (hex, open)
        if (room_in(a, hex) && (!rp_any(chosen) || touches(chosen, hex)) &&
            (best == NOWHERE || rp_range(hex, ideal) < rp_range(best, ideal)))
            best = hex;
    return best;
}

static void think_of_entering(const struct rp_appraisal *a, rp_units like, struct rp_idea *best)
{
    const struct rp_unit *printed = &a->p.world->units[rp_first(like)];
    bool may_mass = !printed->detachment->faces_fixed || printed->face == RP_FORMED;
    const struct plan each = plan_for(a, rp_only(rp_first(like)), like);
    char words[ORDER_SIZE] = "";
    struct rp_hexes chosen = RP_NO_HEXES;
    int count = 0;
    while (like && count < RP_MASS_LIMIT && (may_mass || !count)) {
        place_id hex = next_entry(a, rp_first(like), each.first.entry, chosen);
        if (hex == NOWHERE)
            break;
        for (int room = room_in(a, hex); like && room && count < RP_MASS_LIMIT; room--, count++) {
            text_append(words, sizeof words, " %s", rp_name(a->p, rp_first(like)));
            like &= like - 1;
        }
        text_append(words, sizeof words, " %s", rp_hex_name(hex));
        rp_add(&chosen, hex);
    }
    rp_propose(best, count * each.gain,
               "Reinforcements are due, and bringing them on is the best use of this command.",
               "enter%s", words);
}

static void think_of_reinforcements(const struct rp_appraisal *a, struct rp_idea *best)
{
    const struct rp_unit *units = a->p.world->units;
    for (rp_units rest = a->fronts[a->side].to_come; rest;) {
        piece_id unit = rp_first(rest);
        rp_units like = 0;
        RP_EACH_UNIT (other, rest)
            if (rp_are_identical(a->p, unit, other) && units[unit].face == units[other].face &&
                units[unit].detachment == units[other].detachment)
                like |= rp_only(other);
        rest &= ~like;
        if (rp_is_due_to_enter(a->p, unit, NULL))
            think_of_entering(a, like, best);
    }
}

void rp_think_of_commands(const struct rp_appraisal *a, struct rp_idea *best)
{
    const struct rp_front *front = &a->fronts[a->side];
    rp_units massed = 0;
    RP_EACH_UNIT (unit, front->free_to_act) {
        place_id hex = rp_piece(a->p, unit)->at;
        rp_units there = a->in_hex[hex] & front->free_to_act;
        if (rp_among(massed, unit) && unit != rp_first(there))
            continue;
        rp_units mass = rp_mass_of(a->p, unit);
        if (mass & ~there && !rp_among(massed, unit)) {
            think_of_mass(a, mass, best);
            massed |= mass;
        }
        if (unit == rp_first(there) && (there & ~mass || mass == there))
            think_of_command(a, there, rp_hex_name(hex), best);
    }
    think_of_reinforcements(a, best);
    rp_think_of_artillery(a, best);
}
