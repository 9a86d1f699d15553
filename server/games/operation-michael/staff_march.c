/* staff_march.c: the order in which the staff moves. Raiders go first, to their jumping-off hexes.
 * Then each unit has its turn, from the front to the rear, and last the train. A unit moves once,
 * and counts only on those that have had their turn or are at a post. */
#include "games/operation-michael/staff.h"

#include <stdlib.h>
#include <string.h>

struct turn {
    int key;
    piece_id unit;
};

struct march {
    struct outlook outlook;
    struct raids raids;
    bool has_posts; /* they are dear, and the train does without them */
    struct posts posts;
    int count;
    struct turn turns[MAX_UNITS];
};

piece_id om_last_mover(const struct scene *known)
{
    struct position p = position_in(known);
    for (piece_id unit = 0; unit < p.world->unit_count; unit++)
        if (has_moved(p, unit) && !p.state->units[unit].done &&
            may_command(known->authority, unit, NULL))
            return unit;
    return NO_PIECE;
}

static void say_move(const struct world *world, const struct force *party, place_id place,
                     char order[ORDER_SIZE])
{
    text_format(order, ORDER_SIZE, "move %s %s", om_ids(world, party).text,
                place_name(world, place));
}

/* With those of its stack that move alike and go to the same hex. */
static struct force going_with(struct position p, const struct raid *raid, int leader)
{
    piece_id unit = raid->units[leader];
    struct force party = { 0 };
    for (int i = leader; i < raid->count; i++) {
        piece_id other = raid->units[i];
        if (hex_of(p, other) == hex_of(p, unit) && raid->from[i] == raid->from[leader] &&
            kind_of(p.world, other) == kind_of(p.world, unit) &&
            movement_left(p, other) == movement_left(p, unit))
            force_add(&party, other);
    }
    return party;
}

static const char *move_raider(const struct march *march, char order[ORDER_SIZE])
{
    struct position p = march->outlook.p;
    const struct raids *raids = &march->raids;
    for (const struct raid *raid = raids->items; raid < raids->items + raids->count; raid++) {
        for (int i = 0; i < raid->count; i++) {
            if (raid->from[i] == hex_of(p, raid->units[i]))
                continue;
            struct force party = going_with(p, raid, i);
            say_move(p.world, &party, raid->from[i], order);
            return is_working_tank(p, raid->units[i])
                       ? "The tank moves up to attack: it triples the infantry that go in with it."
                       : "It moves up for an attack in the Combat Phase that should be worth its "
                         "cost.";
        }
    }
    return NULL;
}

/* Raiders move first, so several moves that ended out of contact, overruns aside, show that they
 * have all gone. */
static bool have_raiders_gone(const struct outlook *outlook, piece_id last)
{
    enum { SEVERAL = 3 };
    int count = 0;
    if (last == NO_PIECE)
        return false;
    for (piece_id unit = 0; unit < outlook->p.world->unit_count && count < SEVERAL; unit++)
        count += has_moved(outlook->p, unit) && is_ours_to_order(outlook, unit) &&
                 !outlook->p.state->hexes[hex_of(outlook->p, unit)].struck &&
                 !touches_enemy(&outlook->picking.survey, hex_of(outlook->p, unit), outlook->side);
    return count == SEVERAL;
}

static int by_key(const void *a, const void *b)
{
    return ((const struct turn *)a)->key - ((const struct turn *)b)->key;
}

/* By where they began, so that the order lasts through the phase. */
static void line_up(struct march *march)
{
    enum { TROOPS, HQS, OTHERS };
    const struct outlook *outlook = &march->outlook;
    struct position p = outlook->p;
    march->count = 0;
    for (piece_id unit = 0; unit < p.world->unit_count; unit++) {
        if (!is_ours_to_order(outlook, unit))
            continue;
        int group = om_is_in_train(p, unit) ? OTHERS : TROOPS;
        if (kind_of(p.world, unit) == HEADQUARTERS)
            group = HQS;
        place_id start = om_starting_hex(p, unit);
        march->turns[march->count++] =
            (struct turn){ (group * (FAR + 1) + outlook->bare.cost[start]) * MAX_UNITS + unit,
                           unit };
    }
    qsort(march->turns, (size_t)march->count, sizeof *march->turns, by_key);
}

static bool is_waiting(const struct march *march, piece_id unit)
{
    return !has_moved(march->outlook.p, unit) && !march->raids.committed[unit] &&
           om_may_pick(&march->outlook.picking, unit, NULL);
}

/* Sturmblocks keep together, to overrun and to recombine. */
static struct force party_of(const struct march *march, piece_id unit)
{
    struct position p = march->outlook.p;
    struct force party = { 1, { unit } };
    EACH_IN_STACK (other, &march->outlook.picking.survey, hex_of(p, unit))
        if (other != unit && kind_of(p.world, unit) == STURMBLOCK &&
            kind_of(p.world, other) == STURMBLOCK && party.count < STACKING_LIMIT &&
            is_waiting(march, other))
            force_add(&party, other);
    return party;
}

/* An objective is taken in passing too (M3), though the enemy may walk back into it. */
static double taken_on_the_way(const struct outlook *outlook, const struct reach *reach,
                               place_id place)
{
    const double unguarded = 0.4;
    double worth = 0;
    while (place != reach->found[0]) {
        place = reach->hexes[place].from;
        if (controller(outlook->p, place) != outlook->side)
            worth += unguarded * om_objective_worth(outlook, place);
    }
    return worth;
}

/* Such a unit is counted on before its turn, or another would march to take its place. */
static bool is_at_its_post(const struct march *march, piece_id unit)
{
    place_id at = hex_of(march->outlook.p, unit);
    return march->posts.sectors[at] == ON_LINE ||
           (!march->outlook.presses && march->posts.outworks[at] > 0) ||
           om_needs_guard(&march->outlook, at);
}

static void weigh_for_troops(struct march *march, int turn, const struct force *party,
                             const struct reach *reach, double merits[HEXES])
{
    const struct outlook *outlook = &march->outlook;
    bool settled[MAX_UNITS] = { 0 };
    for (piece_id unit = 0; unit < outlook->p.world->unit_count; unit++)
        settled[unit] = is_ours(outlook, unit);
    if (!march->has_posts)
        om_open_posts(&march->posts, outlook);
    march->has_posts = true;
    for (int later = turn; later < march->count; later++) {
        piece_id unit = march->turns[later].unit;
        settled[unit] = is_at_its_post(march, unit) || !is_waiting(march, unit);
    }
    om_weigh_posts(&march->posts, party, settled);
    for (int i = 0; i < reach->count; i++)
        merits[i] = om_post_merit(&march->posts, reach->found[i]) +
                    taken_on_the_way(outlook, reach, reach->found[i]);
}

static const char *reason_for(const struct march *march, piece_id unit, const struct reach *reach,
                              place_id place)
{
    if (om_is_in_train(march->outlook.p, unit))
        return om_reason_for_train(&march->outlook, unit, place);
    if (taken_on_the_way(&march->outlook, reach, place) > 0)
        return "It takes a victory hex in passing: a hex belongs to the last side to enter it.";
    return om_reason_for_post(&march->posts, place);
}

/* A plan of `general` may draw the unit to one side, and fancy some hexes. */
static void add_fancies(const struct outlook *outlook, piece_id unit, const struct reach *reach,
                        double merits[HEXES])
{
    const double per_hex = 1.5;
    const double for_the_hex = 2.5;
    const struct world *world = outlook->p.world;
    for (int i = 0; has_whims(outlook->leaning, unit) && i < reach->count; i++) {
        place_id place = reach->found[i];
        merits[i] += per_hex * drift_for(outlook->leaning, unit, row_of(world, place),
                                         column_of(world, place)) +
                     for_the_hex * whim_for(outlook->leaning, unit, place);
    }
}

static const char *take_turn(struct march *march, int turn, char order[ORDER_SIZE])
{
    const double per_half_point = 0.01;
    const struct survey *survey = &march->outlook.picking.survey;
    struct position p = survey->p;
    piece_id unit = march->turns[turn].unit;
    if (!is_waiting(march, unit))
        return NULL;
    struct force party = party_of(march, unit);
    struct journey journey = om_march(survey, &party);
    struct reach reach;
    double merits[HEXES];
    om_explore(&journey, &reach);
    memset(merits, 0, (size_t)reach.count * sizeof *merits);
    if (om_is_in_train(p, unit))
        om_weigh_train(&march->outlook, unit, &reach, merits);
    else
        weigh_for_troops(march, turn, &party, &reach, merits);
    add_fancies(&march->outlook, unit, &reach, merits);
    int points = party.count * p.world->counters[unit].stacking;
    bool must_leave = om_stacking_at(survey, journey.at) > STACKING_LIMIT;
    double most = must_leave ? -FAR * FAR : merits[0] + march->outlook.temper.inertia;
    place_id best = journey.at;
    for (int i = 1; i < reach.count; i++) {
        place_id place = reach.found[i];
        double merit = merits[i] - per_half_point * reach.hexes[place].ground;
        if (merit > most && om_stacking_at(survey, place) + points <= STACKING_LIMIT) {
            most = merit;
            best = place;
        }
    }
    if (best == journey.at)
        return NULL;
    say_move(p.world, &party, best, order);
    return must_leave ? "Its hex is overstacked, and the excess would be lost when the phase ends."
                      : reason_for(march, unit, &reach, best);
}

/* It goes on from the last to move, and once round, so that those who stayed may think again. */
const char *om_staff_march(const struct scene *known, char order[ORDER_SIZE])
{
    struct march march;
    piece_id last = om_last_mover(known);
    om_take_outlook(&march.outlook, known, om_may_join_move);
    march.raids = (struct raids){ 0 };
    if (march.outlook.p.state->phase == MOVEMENT)
        om_plan_raids(&march.outlook, !have_raiders_gone(&march.outlook, last), &march.raids);
    const char *reason = move_raider(&march, order);
    if (reason)
        return reason;
    march.has_posts = false;
    line_up(&march);
    int first = 0;
    for (int turn = 0; turn < march.count; turn++)
        if (march.turns[turn].unit == last && !march.raids.committed[last])
            first = turn;
    for (int i = 0; i < march.count && !reason; i++)
        reason = take_turn(&march, (first + i) % march.count, order);
    return reason;
}
