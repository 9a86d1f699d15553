/* staff_train.c: HQs, guns and Broken Down tanks, which move after the troops and behind them. */
#include "games/operation-michael/staff.h"

bool om_is_in_train(struct position p, piece_id unit)
{
    return !is_combat_unit(p.world, unit) || p.state->units[unit].broken;
}

/* From 0 to 1. In a stack it is safer, but dies with the second step lost (S8.0b). */
static double exposure(const struct outlook *outlook, place_id place)
{
    const double farthest_raid = 22; /* HALVES, with exploitation */
    const double fair_escort = 4;
    const struct survey *survey = &outlook->picking.survey;
    const place_id *next = outlook->p.world->ground[place].next;
    int nearest = FAR;
    for (enum hex_side way = 0; way < HEX_SIDES; way++)
        if (next[way] != NOWHERE && outlook->screened.cost[next[way]] < nearest)
            nearest = outlook->screened.cost[next[way]];
    double escort = 0;
    EACH_IN_STACK (unit, survey, place)
        if (!om_is_in_train(outlook->p, unit))
            escort += om_printed_defence(outlook->p, unit) *
                      outlook->p.world->ground[place].defence[outlook->side];
    return as_share((farthest_raid - nearest) / (farthest_raid - ENEMY_MARCH / 2.0)) * fair_escort /
           (fair_escort + escort);
}

struct wants {
    int count;
    struct {
        place_id place;
        double need;
    } units[MAX_UNITS];
};

/* A unit needs this HQ most if no other serves it, and more again if it may attack. */
static void list_wants(const struct outlook *outlook, piece_id hq, struct wants *wants)
{
    const double served_already = 0.08;
    const double in_the_rear = 0.8;
    const struct survey *survey = &outlook->picking.survey;
    struct position p = outlook->p;
    bool served[2][MAX_UNITS] = { 0 };
    struct paths paths;
    for (piece_id other = 0; other < p.world->first_block; other++) {
        if (other == hq || !is_ours(outlook, other) || kind_of(p.world, other) != HEADQUARTERS ||
            p.state->units[other].unsupplied)
            continue;
        om_trace_from_hq(survey, other, &paths);
        for (piece_id unit = 0; unit < p.world->unit_count; unit++) {
            bool reached = is_ours(outlook, unit) && om_may_use_hq(p.world, unit, other) &&
                           paths.length[hex_of(p, unit)] != UNREACHED;
            served[false][unit] |= reached;
            served[true][unit] |= reached && !p.state->units[other].depleted;
        }
    }
    wants->count = 0;
    for (piece_id unit = 0; unit < p.world->unit_count; unit++) {
        if (!is_ours(outlook, unit) || !is_combat_unit(p.world, unit) ||
            !om_may_use_hq(p.world, unit, hq))
            continue;
        bool in_contact = touches_enemy(survey, hex_of(p, unit), outlook->side);
        double need = served_already + !served[false][unit] +
                      (in_contact && !p.state->units[hq].depleted && !served[true][unit]) *
                          (outlook->presses ? 1 : 2 * served_already);
        if (!outlook->presses && outlook->bare.cost[hex_of(p, unit)] > ENEMY_MARCH)
            need *= in_the_rear;
        wants->units[wants->count].place = hex_of(p, unit);
        wants->units[wants->count++].need = need * om_step_worth(p, unit) / 2;
    }
}

/* Units out of range draw it on, the nearer the more. */
static double service(const struct world *world, const struct wants *wants,
                      const struct paths *paths, place_id place)
{
    const double nearness = 3;
    double sum = 0;
    for (int i = 0; i < wants->count; i++) {
        int hexes = distance_between(world, place, wants->units[i].place);
        sum += wants->units[i].need * ((paths->length[wants->units[i].place] != UNREACHED) +
                                       nearness / (nearness + hexes));
    }
    return sum;
}

static void weigh_for_hq(const struct outlook *outlook, piece_id hq, const struct reach *reach,
                         double merits[HEXES])
{
    struct wants wants;
    struct paths paths;
    struct state moved = *outlook->p.state;
    struct survey survey = outlook->picking.survey;
    survey.p.state = &moved;
    list_wants(outlook, hq, &wants);
    for (int i = 0; i < reach->count; i++) {
        moved.units[hq].at = reach->found[i];
        om_trace_from_hq(&survey, hq, &paths);
        merits[i] = service(outlook->p.world, &wants, &paths, reach->found[i]) *
                    (1 - outlook->temper.caution * exposure(outlook, reach->found[i]));
    }
}

/* It wants the enemy in range, with a hex or two to spare if he is falling back. */
static double merit_for_gun(const struct outlook *outlook, piece_id gun, place_id place)
{
    const double per_half_point = 0.1;
    const double per_hex_to_go = 0.7;
    const double per_hex_short = 1;
    struct position p = outlook->p;
    int wanted = face_of(p, gun)->range - (outlook->presses ? 2 : 0);
    int nearest = COLUMNS;
    for (int i = 0; i < outlook->foe_count; i++)
        nearest = (int)lesser(nearest, distance_between(p.world, place, outlook->foes[i].place));
    double merit = outlook->presses ? -per_hex_to_go * om_distance_to_goal(outlook, place) : 0;
    if (nearest > wanted)
        merit -= per_hex_short * (nearest - wanted) +
                 per_half_point * lesser(outlook->bare.cost[place], 2 * ENEMY_MARCH);
    return merit * (1 - outlook->yielding);
}

/* The objective of ours that scores most, and of those the furthest from the enemy; or NOWHERE. */
static place_id find_refuge(const struct outlook *outlook)
{
    const struct world *world = outlook->p.world;
    place_id best = NOWHERE;
    int most = 0;
    for (int i = 0; i < world->victory.hex_count; i++) {
        place_id place = world->victory.hexes[i];
        int merit = world->ground[place].points * (FAR + 1) + outlook->bare.cost[place];
        if (controller(outlook->p, place) == outlook->side && merit > most) {
            most = merit;
            best = place;
        }
    }
    return best;
}

/* An army that is giving ground sends its guns back first. */
static double merit_of_flight(const struct outlook *outlook, place_id refuge, place_id place)
{
    const double per_half_point_away = 1;
    const double per_hex_back = 1;
    double merit = per_half_point_away * lesser(outlook->bare.cost[place], 2 * ENEMY_MARCH);
    if (refuge != NOWHERE)
        merit -= per_hex_back * distance_between(outlook->p.world, place, refuge);
    return merit;
}

/* An HQ in its hex repairs it (2.1e). */
static double merit_for_tank(const struct outlook *outlook, place_id place)
{
    const double per_hex = 3;
    return -per_hex * om_distance_to_hq(outlook, place, false);
}

void om_weigh_train(const struct outlook *outlook, piece_id unit, const struct reach *reach,
                    double merits[HEXES])
{
    const double cut_off = 30;
    const struct world *world = outlook->p.world;
    enum kind kind = kind_of(world, unit);
    place_id refuge = find_refuge(outlook);
    struct paths home;
    om_trace_from_edges(&outlook->picking.survey, world->counters[unit].nation, &home);
    if (kind == HEADQUARTERS)
        weigh_for_hq(outlook, unit, reach, merits);
    for (int i = 0; i < reach->count; i++) {
        place_id place = reach->found[i];
        if (kind != HEADQUARTERS)
            merits[i] =
                kind == TANK ? merit_for_tank(outlook, place) : merit_for_gun(outlook, unit, place);
        merits[i] -= cut_off * (home.length[place] == UNREACHED) +
                     outlook->temper.shyness * exposure(outlook, place);
        if (kind == ARTILLERY)
            merits[i] += outlook->yielding * merit_of_flight(outlook, refuge, place);
        if (!world->ground[place].in_play) /* any move of M51's guns is a gain */
            merits[i] = i ? -FAR : -2 * FAR;
    }
}

const char *om_reason_for_train(const struct outlook *outlook, piece_id unit, place_id place)
{
    enum kind kind = kind_of(outlook->p.world, unit);
    bool is_safer = exposure(outlook, place) < exposure(outlook, hex_of(outlook->p, unit));
    if (kind == HEADQUARTERS)
        return is_safer
                   ? "The HQ is safer here, and losing it would leave its troops out of supply."
                   : "From here the HQ best serves the troops that need its supply.";
    if (kind == TANK)
        return is_safer ? "A Broken Down tank is safer here, until an HQ can repair it."
                        : "A Broken Down tank is repaired only in the hex of a supplied HQ.";
    if (is_safer && outlook->presses)
        return "The gun follows the attack, to a hex where it is less open to a counterattack.";
    if (is_safer || outlook->yielding > 0.5)
        return "Guns are nearly helpless in an attack: get them out of the enemy's way.";
    return "The gun follows the battle, to have the enemy in range and a supply line behind it.";
}
