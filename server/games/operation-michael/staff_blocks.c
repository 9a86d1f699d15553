/* staff_blocks.c: the staff's Sturmblocks. Their steps are cheap, so the divisions that are about
 * to fight break down; worn or idle blocks recombine, which frees the counters. */
#include "games/operation-michael/staff.h"

/* Whether full counters that would fit its hex can carry all of its strength. */
static bool pool_suffices(const struct survey *survey, piece_id division)
{
    struct position p = survey->p;
    int room = STACKING_LIMIT + DIVISION_STACKING - om_stacking_at(survey, hex_of(p, division));
    int attack = 0;
    for (piece_id block = p.world->first_block; room > 0 && block < p.world->unit_count; block++) {
        if (!is_on_map(p, block)) {
            attack += p.world->counters[block].faces[FRONT].attack;
            room--;
        }
    }
    return attack >= face_of(p, division)->attack;
}

/* Near the enemy, where there are few blocks yet. A reduced division needs fewer counters. */
static double fitness(const struct outlook *outlook, piece_id division)
{
    enum { NEAR = 3 };
    const double per_block_near = 0.7;
    const double per_hex_to_go = 0.1;
    const double if_reduced = 2;
    struct position p = outlook->p;
    place_id at = hex_of(p, division);
    int near = 0;
    for (piece_id block = p.world->first_block; block < p.world->unit_count; block++)
        near += is_on_map(p, block) && distance_between(p.world, at, hex_of(p, block)) <= NEAR;
    return if_reduced * p.state->units[division].reduced - outlook->bare.cost[at] -
           per_block_near * near - per_hex_to_go * om_distance_to_goal(outlook, at);
}

const char *om_staff_break_down(const struct scene *known, char order[ORDER_SIZE])
{
    struct outlook outlook;
    double most = -FAR;
    om_take_outlook(&outlook, known, om_may_break_down);
    struct position p = outlook.p;
    for (piece_id unit = 0; outlook.presses && unit < p.world->first_block; unit++) {
        if (!om_may_pick(&outlook.picking, unit, NULL) || om_vigour(p, unit) < 1 ||
            outlook.bare.cost[hex_of(p, unit)] > 2 * ENEMY_MARCH ||
            !pool_suffices(&outlook.picking.survey, unit) || fitness(&outlook, unit) <= most)
            continue;
        most = fitness(&outlook, unit);
        text_format(order, ORDER_SIZE, "break %s", unit_name(p.world, unit));
    }
    return most > -FAR ? "It is near the enemy, and as Sturmblocks it slips through zones, "
                         "exploits, and loses cheaper steps."
                       : NULL;
}

/* The division that wastes least of the picked blocks' strength, if that is one point or none. */
static bool recombine_picked(const struct outlook *outlook, char order[ORDER_SIZE])
{
    struct position p = outlook->p;
    const struct force *blocks = &outlook->picked;
    place_id at = hex_of(p, blocks->units[0]);
    int attack = 0;
    int worn = 0;
    for (int i = 0; i < blocks->count; i++) {
        attack += face_of(p, blocks->units[i])->attack;
        worn += p.state->units[blocks->units[i]].reduced;
    }
    bool idle = !outlook->presses || outlook->bare.cost[at] > 2 * ENEMY_MARCH;
    int others = om_stacking_at(&outlook->picking.survey, at) - blocks->count;
    if (!(worn || idle) || others + DIVISION_STACKING > STACKING_LIMIT)
        return false;
    int least = 2;
    for (piece_id division = 0; division < p.world->first_block; division++) {
        const struct unit *u = &p.state->units[division];
        for (int up = u->reduced; u->dispersed && up < FACES; up++) {
            int waste = attack - p.world->counters[division].faces[up].attack;
            if (waste < 0 || waste >= least)
                continue;
            least = waste;
            text_format(order, ORDER_SIZE, "recombine %s %s%s", om_ids(p.world, blocks).text,
                        unit_name(p.world, division), up == BACK ? " reduced" : "");
        }
    }
    return least < 2;
}

const char *om_staff_recombine(const struct scene *known, char order[ORDER_SIZE])
{
    struct outlook outlook;
    om_take_outlook(&outlook, known, om_may_recombine);
    for (place_id place = 0; place < HEXES; place++) {
        if (!is_held_by(&outlook.picking.survey, place, known->side))
            continue;
        outlook.picked.count = 0;
        om_pick_stack(&outlook.picking, place);
        if (outlook.picked.count && recombine_picked(&outlook, order))
            return "These Sturmblocks are worn or idle: recombining frees their counters for a "
                   "fresh division.";
    }
    return NULL;
}
