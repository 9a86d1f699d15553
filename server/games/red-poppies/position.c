/* position.c: who is where, and what lies on the ground. */
#include "games/red-poppies/position.h"

#include "common/text.h"

rp_units rp_units_with(struct rp_position p, size_t offset, int value)
{
    rp_units set = 0;
    for (piece_id unit = 0; unit < p.world->unit_count; unit++)
        if (((const int16_t *)rp_piece(p, unit))[offset / sizeof(int16_t)] == value)
            set |= rp_only(unit);
    return set;
}

rp_units rp_army_of(struct rp_position p, side_id side)
{
    rp_units set = 0;
    for (piece_id unit = 0; unit < p.world->unit_count; unit++)
        if (rp_side_of(p, unit) == side)
            set |= rp_only(unit);
    return set;
}

rp_units rp_everyone(struct rp_position p)
{
    return rp_army_of(p, RP_ALLIED) | rp_army_of(p, RP_CENTRAL);
}

rp_units rp_on_map(struct rp_position p, side_id side)
{
    return rp_army_of(p, side) & ~RP_UNITS_WITH(p, at, NOWHERE);
}

rp_units rp_everyone_in(struct rp_position p, place_id hex)
{
    return hex == NOWHERE ? 0 : RP_UNITS_WITH(p, at, hex);
}

rp_units rp_units_in(struct rp_position p, place_id hex, side_id side)
{
    rp_units set = rp_everyone_in(p, hex);
    RP_EACH_UNIT (unit, set)
        if (rp_side_of(p, unit) != side)
            set &= ~rp_only(unit);
    return set;
}

rp_units rp_of_type(struct rp_position p, rp_units set, unsigned types)
{
    RP_EACH_UNIT (unit, set)
        if (!rp_is(p, unit, types))
            set &= ~rp_only(unit);
    return set;
}

rp_units rp_commanded(const struct scene *known, rp_units set)
{
    set &= rp_army_of(rp_position_in(known), known->side);
    RP_EACH_UNIT (unit, set)
        if (!may_command(known->authority, unit, NULL))
            set &= ~rp_only(unit);
    return set;
}

struct rp_hexes rp_hexes_of(struct rp_position p, rp_units set)
{
    struct rp_hexes hexes = RP_NO_HEXES;
    RP_EACH_UNIT (unit, set)
        if (rp_piece(p, unit)->at != NOWHERE)
            rp_add(&hexes, rp_piece(p, unit)->at);
    return hexes;
}

bool rp_takes_part(struct rp_position p, piece_id unit)
{
    const struct rp_piece *piece = rp_piece(p, unit);
    return piece->at != NOWHERE || piece->waiting || piece->eliminated ||
           piece->exited != NOWHERE || p.state->phase == RP_SET_UP;
}

bool rp_is_engaged(struct rp_position p, piece_id unit)
{
    return rp_units_in(p, rp_piece(p, unit)->at, other_side(rp_side_of(p, unit)));
}

int rp_wire_between(struct rp_position p, place_id from, place_id to)
{
    enum hex_side side = rp_side_between(from, to);
    int wire = side == HEX_SIDES ? RP_NO_WIRE : p.world->map.hexes[from].wire[side];
    return wire != RP_NO_WIRE && p.state->wires[wire].breached ? RP_NO_WIRE : wire;
}

struct rp_hexes rp_barraged(struct rp_position p)
{
    int turn = p.state->header.turn;
    return rp_either(p.world->armies[RP_ALLIED].barrage[turn],
                     p.world->armies[RP_CENTRAL].barrage[turn]);
}

int rp_impact_count(struct rp_position p)
{
    int count = 0;
    while (count < RP_MAX_IMPACTS && p.state->impacts[count].battery != NO_NAME)
        count++;
    return count;
}

struct rp_hexes rp_shelled(struct rp_position p, enum rp_ammunition ammunition)
{
    struct rp_hexes hexes = RP_NO_HEXES;
    for (int i = rp_impact_count(p); i-- > 0;) {
        const struct rp_impact *impact = &p.state->impacts[i];
        if (impact->turn == p.state->header.turn && impact->ammunition == (int)ammunition &&
            impact->at != NOWHERE)
            rp_add(&hexes, impact->at);
    }
    return hexes;
}

struct rp_hindrances rp_hindrances_for(struct rp_position p, piece_id viewer)
{
    struct rp_hindrances hindrances = {
        .fumes = rp_either(rp_shelled(p, RP_GAS), rp_shelled(p, RP_SMOKE)),
        .murk = rp_is_murky(p.world, p.state->header.turn),
    };
    if (viewer != NO_PIECE && rp_is(p, viewer, RP_INFANTRY))
        hindrances.masks =
            rp_hexes_of(p, rp_of_type(p, rp_army_of(p, rp_side_of(p, viewer)), RP_INFANTRY));
    return hindrances;
}

struct rp_text rp_names(struct rp_position p, rp_units set)
{
    struct rp_text names = { "" };
    RP_EACH_UNIT (unit, set) {
        const char *joint = rp_next_unit(set, unit) == NO_PIECE ? " and " : ", ";
        text_append(names.text, sizeof names.text, "%s%s", *names.text ? joint : "",
                    rp_name(p, unit));
    }
    return names;
}
