/* staff_appraisal.c: where the staff wants to go, and what it thinks a unit is worth. */
#include "games/red-poppies/staff.h"

#include "common/text.h"

enum { A_STEP = 2, THROUGH_WIRE = 5, THROUGH_A_STREAM = 2 };

static int cost_of_side(struct rp_position p, place_id hex, enum hex_side side)
{
    const struct rp_hex *ground = &p.world->map.hexes[hex];
    bool is_wired =
        ground->wire[side] != RP_NO_WIRE && !p.state->wires[ground->wire[side]].breached;
    bool is_wet = ground->sides[side] & RP_STREAM_SIDE && !(ground->sides[side] & RP_BRIDGE_SIDE);
    return A_STEP + (is_wired ? THROUGH_WIRE : 0) + (is_wet ? THROUGH_A_STREAM : 0);
}

static void measure(struct rp_position p, struct rp_hexes goals, int16_t distance[RP_HEXES])
{
    for (place_id hex = 0; hex < RP_HEXES; hex++)
        distance[hex] = rp_has(goals, hex) ? 0 : RP_FAR;
    for (struct rp_hexes changed = goals; rp_any(changed);) {
        const struct rp_hexes fringe = changed;
        changed = RP_NO_HEXES;
        RP_EACH_HEX (hex, fringe) {
            for (enum hex_side side = 0; side < HEX_SIDES; side++) {
                place_id next = p.world->map.hexes[hex].neighbour[side];
                int through = distance[hex] + cost_of_side(p, hex, side);
                if (next == NOWHERE || through >= distance[next])
                    continue;
                distance[next] = (int16_t)through;
                rp_add(&changed, next);
            }
        }
    }
}

static void find_objectives(struct rp_appraisal *a)
{
    const struct rp_victory *victory = &a->p.world->victory;
    for (int i = 0; i < victory->objective_count; i++) {
        const struct rp_objective *objective = &victory->objectives[i];
        bool is_met = rp_objective_held(a->p, objective) >= objective->needed;
        a->objectives = rp_either(a->objectives, objective->hexes);
        RP_EACH_HEX (hex, objective->hexes)
            if (a->p.state->hexes[hex].control != a->side && !(a->attacks && is_met))
                rp_add(&a->wanted, hex);
    }
    if (!a->attacks && !victory->objective_count)
        a->objectives = victory->exit.hexes;
}

void rp_appraise(struct rp_appraisal *a, const struct scene *known)
{
    struct rp_position p = rp_position_in(known);
    const struct rp_victory *victory = &p.world->victory;
    *a = (struct rp_appraisal){
        p,
        known->side,
        known->side == victory->attacker,
        p.world->turns - p.state->header.turn + 1,
        .guns = rp_on_map(p, other_side(known->side)) & RP_UNITS_WITH(p, spent, false),
    };
    bool needs_exits = a->attacks && rp_exits_scored(p) < victory->exit.needed;
    find_objectives(a);
    measure(p, rp_any(a->wanted) ? a->wanted : a->objectives, a->to_objective);
    measure(p, needs_exits ? victory->exit.hexes : RP_NO_HEXES, a->to_exit);
}

int rp_way_to_go(const struct rp_appraisal *a, piece_id unit, place_id hex)
{
    bool leaves = a->to_exit[hex] != RP_FAR && rp_is(a->p, unit, a->p.world->victory.exit.types);
    return leaves || a->to_objective[hex] == RP_FAR ? a->to_exit[hex] : a->to_objective[hex];
}

int rp_harm(const struct rp_appraisal *a, struct rp_position p, const struct rp_check *check)
{
    const struct rp_piece *piece = rp_piece(p, check->unit);
    const struct rp_chances chances = rp_chances_of(p, check);
    int worth = rp_is(p, check->unit, RP_GUN | RP_TANK) ? 3 * RP_A_COMPANY / 2 : RP_A_COMPANY;
    int if_it_fails = (piece->face == RP_FORMED ? worth / 4 : 0) + (piece->spent ? 0 : worth / 6);
    if (rp_has(a->objectives, piece->at))
        worth *= 2;
    int harm = (chances.fails * if_it_fails + chances.destroyed * worth) / RP_WAYS;
    return rp_side_of(p, check->unit) == a->side ? -harm : harm;
}

void rp_propose(struct rp_idea *best, int worth, const char *format, ...)
{
    if (worth <= best->worth)
        return;
    va_list arguments;
    va_start(arguments, format);
    best->worth = worth;
    text_vformat(best->order, sizeof best->order, format, arguments);
    va_end(arguments);
}
