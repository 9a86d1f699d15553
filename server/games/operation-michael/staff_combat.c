/* staff_combat.c: the staff attacks and overruns where the top unit promises fair odds, and follows
 * up when that gains ground. */
#include "games/operation-michael/staff.h"

enum { FAIR_ODDS = 4, ODDS_FOR_AN_OBJECTIVE = 3, OVERRUN_ODDS = 5 };

bool om_staff_attack(const struct scene *known, char order[ORDER_SIZE])
{
    const struct world *world = known->setting->data;
    struct picking picking;
    struct force none;
    struct assault assault;
    int best = -1;
    om_begin_picking(&picking, known, "S7.0", om_may_attack, &none);
    for (place_id place = 0; place < HEXES; place++) {
        if (!om_all_out_attack(&picking, place, &assault))
            continue;
        int margin = om_odds_column(&picking.survey, &assault) -
                     (world->ground[place].points ? ODDS_FOR_AN_OBJECTIVE : FAIR_ODDS);
        if (margin > best) {
            best = margin;
            text_format(order, ORDER_SIZE, "attack %s all", place_name(world, place));
        }
    }
    return best >= 0;
}

static bool overrun_with(const struct picking *picking, char order[ORDER_SIZE])
{
    struct position p = picking->survey.p;
    struct force tops = om_overrun_targets(picking);
    for (int i = 0; i < tops.count; i++) {
        struct assault assault = { *picking->force, hex_of(p, tops.units[i]), true };
        const struct ground *ground = &p.world->ground[assault.target];
        /* No overrun crosses a river, so any dry side gives the odds. */
        enum hex_side way = 0;
        while (way < HEX_SIDES && (ground->next[way] == NOWHERE || ground->water[way] == RIVER))
            way++;
        if (way == HEX_SIDES)
            continue;
        assault.from = ground->next[way];
        if (om_odds_column(&picking->survey, &assault) >= OVERRUN_ODDS) {
            text_format(order, ORDER_SIZE, "overrun %s %s", om_ids(p.world, picking->force).text,
                        place_name(p.world, assault.target));
            return true;
        }
    }
    return false;
}

/* Only exploit-capable units spend themselves so. */
static bool may_lead_overrun(const struct picking *picking, piece_id unit, struct verdict *why)
{
    return is_exploit_capable(picking->survey.p, unit) && om_may_overrun(picking, unit, why);
}

bool om_staff_overrun(const struct scene *known, char order[ORDER_SIZE])
{
    struct picking picking;
    struct force stack;
    om_begin_picking(&picking, known, "S6.0", may_lead_overrun, &stack);
    for (place_id place = 0; place < HEXES; place++) {
        if (!is_held_by(&picking.survey, place, known->side))
            continue;
        stack.count = 0;
        om_pick_stack(&picking, place);
        if (stack.count && overrun_with(&picking, order))
            return true;
    }
    return false;
}

bool om_staff_advance(const struct scene *known, char order[ORDER_SIZE])
{
    struct position p = position_in(known);
    struct force attackers = om_with_part(p, known->side, FIGHTING);
    struct survey survey;
    struct bearings bearings;
    place_id target = p.state->target;
    om_survey(&survey, p);
    om_take_bearings(&survey, known->side, &bearings);
    for (int i = 0; bearings.presses_on && i < attackers.count; i++) {
        piece_id unit = attackers.units[i];
        if (bearings.to_goal[target] < bearings.to_goal[hex_of(p, unit)] &&
            has_room(&survey, target, unit)) {
            text_format(order, ORDER_SIZE, "advance %s", unit_name(p.world, unit));
            return true;
        }
    }
    return false;
}
