/* staff_march.c: the staff moves each unit once, to the best hex that it can reach. The side that
 * must take ground heads for the objectives; the other holds them and meets the enemy. */
#include "games/operation-michael/staff.h"

#include <stdlib.h>
#include <string.h>

enum { FAR = 99, HQ_STANDS_BACK = 3, GUNS_STAND_BACK = 3 };

/* Hexes at 0 are the sources, and the others are FAR. */
static void measure(const struct world *world, uint8_t distance[HEXES])
{
    place_id queue[HEXES];
    int count = 0;
    for (place_id place = 0; place < HEXES; place++)
        if (!distance[place])
            queue[count++] = place;
    for (int head = 0; head < count && distance[queue[head]] + 1 < FAR; head++) {
        const place_id *next = world->ground[queue[head]].next;
        for (enum hex_side way = 0; way < HEX_SIDES; way++) {
            if (next[way] == NOWHERE || distance[next[way]] != FAR)
                continue;
            distance[next[way]] = (uint8_t)(distance[queue[head]] + 1);
            queue[count++] = next[way];
        }
    }
}

void om_take_bearings(const struct survey *survey, side_id side, struct bearings *bearings)
{
    struct position p = survey->p;
    const struct victory *victory = &p.world->victory;
    int wanted = 0;
    int theirs = 0;
    memset(bearings, FAR, offsetof(struct bearings, presses_on));
    for (int i = 0; i < victory->hex_count; i++)
        theirs += p.world->ground[victory->hexes[i]].home != side;
    bearings->presses_on = 2 * theirs > victory->hex_count;
    for (int i = 0; i < victory->hex_count; i++)
        wanted += controller(p, victory->hexes[i]) != side;
    for (int i = 0; i < victory->hex_count; i++)
        if (!bearings->presses_on || !wanted || controller(p, victory->hexes[i]) != side)
            bearings->to_goal[victory->hexes[i]] = 0;
    for (piece_id unit = 0; unit < p.world->piece_count; unit++) {
        if (is_on_map(p, unit) && side_of(p.world, unit) != side)
            bearings->to_enemy[hex_of(p, unit)] = 0;
        else if (is_on_map(p, unit) && kind_of(p.world, unit) == HEADQUARTERS)
            bearings->to_hq[hex_of(p, unit)] = 0;
    }
    measure(p.world, bearings->to_goal);
    measure(p.world, bearings->to_enemy);
    measure(p.world, bearings->to_hq);
}

struct march {
    struct picking picking;
    struct bearings bearings;
};

static bool has_other_fighter(const struct survey *survey, place_id place, piece_id unit)
{
    EACH_IN_STACK (other, survey, place)
        if (other != unit && is_combat_unit(survey->p.world, other))
            return true;
    return false;
}

static int merit_for_fighter(const struct march *march, piece_id unit, place_id place)
{
    enum { PER_HEX = 4, OBJECTIVE = 30, CONTACT = 6, SLACK = 6, OUT_OF_RANGE = 6 };
    const struct survey *survey = &march->picking.survey;
    const struct bearings *bearings = &march->bearings;
    const struct ground *ground = &survey->p.world->ground[place];
    side_id side = march->picking.side;
    bool alone = !has_other_fighter(survey, place, unit);
    int to_enemy = bearings->to_enemy[place];
    int merit = ground->defence[side];
    if (ground->points && alone && (to_enemy <= SLACK || controller(survey->p, place) != side))
        merit += OBJECTIVE;
    if (bearings->to_hq[place] != FAR && bearings->to_hq[place] > SLACK - !bearings->presses_on)
        merit -= OUT_OF_RANGE * (bearings->presses_on ? bearings->to_hq[place] - SLACK : 1);
    if (bearings->presses_on)
        return merit - PER_HEX * bearings->to_goal[place] + (to_enemy == 1 ? CONTACT : 0);
    return merit + 2 * ground->defence[side] + 2 * alone - PER_HEX * abs(to_enemy - 2) -
           bearings->to_goal[place];
}

/* An HQ keeps its troops in range, and a gun the enemy; both from behind the line. */
static int merit_for_support(const struct march *march, piece_id unit, place_id place)
{
    enum { PER_HEX = 2, EXPOSED = 20, MOST_THAT_COUNT = 12 };
    struct position p = march->picking.survey.p;
    int to_enemy = march->bearings.to_enemy[place];
    bool is_hq = kind_of(p.world, unit) == HEADQUARTERS;
    int wanted = is_hq ? HQ_STANDS_BACK : GUNS_STAND_BACK;
    int merit = to_enemy < wanted ? EXPOSED * (to_enemy - wanted) : PER_HEX * (wanted - to_enemy);
    int served = is_hq ? om_units_around(p, unit, place) : 0;
    merit += PER_HEX * (served < MOST_THAT_COUNT ? served : MOST_THAT_COUNT);
    return merit - march->bearings.to_goal[place];
}

static int merit_of(const struct march *march, piece_id unit, place_id place)
{
    enum { OVERSTACKED = 1000 };
    const struct survey *survey = &march->picking.survey;
    bool crowded = place == hex_of(survey->p, unit) ? om_stacking_at(survey, place) > STACKING_LIMIT
                                                    : !has_room(survey, place, unit);
    int merit = is_combat_unit(survey->p.world, unit) ? merit_for_fighter(march, unit, place)
                                                      : merit_for_support(march, unit, place);
    return merit - OVERSTACKED * crowded;
}

static bool move_unit(const struct march *march, piece_id unit, char order[ORDER_SIZE])
{
    struct position p = march->picking.survey.p;
    struct journey journey = om_march(&march->picking.survey, &(struct force){ 1, { unit } });
    struct reach reach;
    place_id best = journey.at;
    int most = merit_of(march, unit, best);
    om_explore(&journey, &reach);
    for (int i = 1; i < reach.count; i++) {
        int merit = merit_of(march, unit, reach.found[i]);
        if (merit > most) {
            most = merit;
            best = reach.found[i];
        }
    }
    text_format(order, ORDER_SIZE, "move %s %s", unit_name(p.world, unit),
                place_name(p.world, best));
    return best != journey.at;
}

/* Fighters go first, and the others follow them. */
bool om_staff_march(const struct scene *known, char order[ORDER_SIZE])
{
    struct position p = position_in(known);
    struct march march;
    struct force none;
    om_begin_picking(&march.picking, known, "S3.1", om_may_move, &none);
    om_take_bearings(&march.picking.survey, known->side, &march.bearings);
    for (int fights = 1; fights >= 0; fights--)
        for (piece_id unit = (piece_id)(p.world->unit_count - 1); unit >= 0; unit--)
            if (is_combat_unit(p.world, unit) == fights && p.state->units[unit].began == NOWHERE &&
                om_may_pick(&march.picking, unit, NULL) && move_unit(&march, unit, order))
                return true;
    return false;
}
