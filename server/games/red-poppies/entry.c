/* entry.c: the command that brings reinforcements to the edge of the map (10.11, P41). */
#include "games/red-poppies/rules.h"

struct entry_order {
    rp_units units;
    int hex_count;
    place_id hexes[RP_MAX_UNITS]; /* by unit */
};

/* `asker.named` are the units that still lack a hex. */
struct entering {
    struct rp_asker asker;
    rp_units posted;
    struct rp_hexes hexes;
};

bool rp_is_due_to_enter(struct rp_position p, piece_id unit, struct verdict *why)
{
    const struct rp_detachment *detachment = p.world->units[unit].detachment;
    if (!rp_piece(p, unit)->waiting)
        return refuse(why, "10.11", "%s is not waiting to enter.", rp_name(p, unit));
    if (detachment->arrival != RP_ENTERS)
        return refuse(why, "10.12", "%s is placed in an initiative phase, from turn %d.",
                      rp_name(p, unit), detachment->turn);
    return detachment->turn <= p.state->header.turn ||
           refuse(why, "10.11", "%s arrives on turn %d.", rp_name(p, unit), detachment->turn);
}

struct rp_hexes rp_entry_hexes(struct rp_position p, rp_units units)
{
    const struct rp_detachment *first = p.world->units[rp_first(units)].detachment;
    struct rp_hexes hexes = first->hexes;
    RP_EACH_UNIT (unit, units) {
        const struct rp_detachment *detachment = p.world->units[unit].detachment;
        struct rp_hexes named = RP_NO_HEXES;
        if (detachment->edge != first->edge)
            return RP_NO_HEXES;
        hexes = rp_both(hexes, detachment->hexes);
        if (rp_piece(p, unit)->entry == NOWHERE)
            continue;
        rp_add(&named, rp_piece(p, unit)->entry);
        hexes = rp_both(hexes, named);
    }
    return hexes;
}

static bool may_enter_by(const void *context, place_id hex, struct verdict *why)
{
    const struct entering *entering = context;
    const struct rp_asker *asker = &entering->asker;
    if (!rp_has(rp_entry_hexes(asker->p, asker->named), hex))
        return refuse(why, "10.11", "%s is not an entry hex for %s.", rp_hex_name(hex),
                      rp_names(asker->p, asker->named).text);
    if (rp_how_many(rp_units_in(asker->p, hex, asker->side)) == RP_STACK_LIMIT)
        return refuse(why, "5.42", "%s has no room: a side may have two units in a hex.",
                      rp_hex_name(hex));
    if (rp_has(entering->hexes, hex))
        return refuse(why, "P41", "%s is named twice.", rp_hex_name(hex));
    RP_EACH_HEX (named, entering->hexes)
        if (rp_range(named, hex) == 1)
            return true;
    return !entering->posted ||
           refuse(why, "10.11", "Each entry hex of a mass must touch one named before it.");
}

static bool may_be_a_mass(struct rp_position p, rp_units units, struct verdict *why)
{
    if (rp_how_many(units) > RP_MASS_LIMIT)
        return refuse(why, "10.11", "A mass has at most %d units.", RP_MASS_LIMIT);
    RP_EACH_UNIT (unit, units) {
        const struct rp_unit *printed = &p.world->units[unit];
        if (!rp_are_identical(p, rp_first(units), unit))
            return refuse(why, "P41", "Only units of one class and nation enter by several hexes.");
        if (printed->detachment->faces_fixed && printed->face != RP_FORMED)
            return refuse(why, "P41", "%s enters dispersed, so not in a mass.", rp_name(p, unit));
    }
    return true;
}

static bool may_come(const void *context, piece_id unit, struct verdict *why)
{
    struct entering with = *(const struct entering *)context;
    struct rp_position p = with.asker.p;
    with.asker.named |= rp_only(unit);
    if (!rp_is_due_to_enter(p, unit, why))
        return false;
    if (rp_among(with.posted, unit))
        return refuse(why, "P41", "%s is named twice.", rp_name(p, unit));
    if (rp_how_many(with.asker.named) > RP_STACK_LIMIT)
        return refuse(why, "P41", "An entry hex takes two units: name theirs first.");
    if (with.posted && !may_be_a_mass(p, with.posted | with.asker.named, why))
        return false;
    return rp_has_hex(&with, may_enter_by) ||
           refuse(why, "10.11", "No entry hex is left for %s.", rp_names(p, with.asker.named).text);
}

static bool read_enter(struct reader *reader, const struct scene *known, void *parsed)
{
    struct entry_order *order = parsed;
    struct entering entering = { rp_asker_in(known) };
    while (rp_take_units(reader, &entering.asker, may_come, RP_MASS_LIMIT)) {
        place_id hex;
        if (!rp_take_hex(reader, &entering, may_enter_by, &hex))
            return false;
        RP_EACH_UNIT (unit, entering.asker.named)
            order->hexes[unit] = hex;
        rp_add(&entering.hexes, hex);
        entering.posted |= entering.asker.named;
        entering.asker.named = 0;
        order->hex_count++;
    }
    order->units = entering.posted;
    return order->units && at_end(reader);
}

static void do_enter(struct action *action, const void *parsed)
{
    const struct entry_order *order = parsed;
    struct rp_play play = rp_play_in(action);
    play.state->entering_mass = order->hex_count > 1;
    RP_EACH_UNIT (unit, order->units) {
        play.state->pieces[unit].entry = order->hexes[unit];
        if (play.state->entering_mass)
            play.state->pieces[unit].face = RP_FORMED;
    }
    rp_declare(play, order->units);
}

const struct verb rp_enter_verb = {
    "enter",
    "10.11",
    "enter UNIT... HEX [UNIT... HEX]...: command reinforcements, two to an entry hex; then 'move' "
    "them",
    read_enter,
    do_enter,
};
