/* bombardment.c: preliminary bombardments, creeping barrages, and their breaches in the wire
 * (7.6, 7.7, 8.82, P39, P40). */
#include "games/red-poppies/rules.h"

#include "common/text.h"
#include "engine/standing.h"

#include <limits.h>

enum { PULVERIZED_ON = 6, PARALYZED_FROM = 2 };

static struct rp_hexes beaten_zone(struct rp_position p)
{
    const struct rp_army *army = &p.world->armies[p.state->gunner];
    if (!p.state->preliminary)
        return army->barrage[p.state->header.turn];
    return army->bombardment == RP_NO_BOMBARDMENT ? RP_NO_HEXES : army->bombarded;
}

static bool pulverizes(struct rp_position p)
{
    return p.state->preliminary && p.world->armies[p.state->gunner].bombardment == RP_PULVERIZING;
}

bool rp_is_sheltered(struct rp_position p, place_id hex, bool in_trench)
{
    return in_trench || rp_holds(&p.world->map, hex, RP_BUILDING);
}

/* Returns whether the unit is eliminated. */
static bool strike_unit(struct rp_play play, piece_id unit, bool pulverizing, const char *rule)
{
    struct rp_piece *piece = &play.state->pieces[unit];
    const char *name = rp_name(play.p, unit);
    if (!rp_is_sheltered(play.p, piece->at, piece->in_trench)) {
        event_locate(tell(play.action, EVERYONE, "bombardment", rule,
                          "%s is caught in the open, and eliminated.", name),
                     unit, piece->at);
        return true;
    }
    int roll = roll_for(play.action, rp_side_of(play.p, unit), WANTS_LOW);
    bool eliminated = pulverizing && roll == PULVERIZED_ON;
    bool paralyzed = !pulverizing && roll >= PARALYZED_FROM;
    const char *survivor = paralyzed ? "dispersed and spent" : "dispersed";
    piece->face = RP_DISPERSED;
    if (paralyzed)
        piece->spent = true;
    event_locate(tell(play.action, EVERYONE, "bombardment", rule, "%s shelters and rolls %d: %s.",
                      name, roll, eliminated ? "eliminated" : survivor),
                 unit, piece->at);
    return eliminated;
}

static void strike(struct rp_play play, rp_units units, bool pulverizing, const char *rule)
{
    struct rp_losses losses = { 0 };
    RP_EACH_UNIT (unit, units)
        if (strike_unit(play, unit, pulverizing, rule))
            losses.destroyed |= rp_only(unit);
    rp_suffer(play, losses);
}

void rp_barrage_entrants(struct rp_play play, rp_units entrants, place_id hex)
{
    for (side_id side = 0; side < SIDE_COUNT; side++)
        if (rp_has(play.p.world->armies[side].barrage[play.state->header.turn], hex))
            strike(play, entrants & rp_everyone_in(play.p, hex), false, "7.72");
}

static void open_fire(struct rp_play play)
{
    struct rp_position p = play.p;
    struct rp_hexes zone = beaten_zone(p);
    const char *rule = p.state->preliminary ? "7.62" : "7.72";
    const char *kind = pulverizes(p) ? "pulverizing bombardment" : "paralyzing bombardment";
    char hexes[MESSAGE_SIZE] = "";
    rp_units struck = 0;
    rp_append_hexes(hexes, sizeof hexes, zone);
    tell(play.action, EVERYONE, "bombardment", rule, "The %s %s falls on %s.",
         rp_side_title(p, p.state->gunner), p.state->preliminary ? kind : "creeping barrage",
         hexes);
    RP_EACH_HEX (hex, zone)
        struck |= rp_everyone_in(p, hex);
    strike(play, struck, pulverizes(p), rule);
}

/* Breaches. */

bool rp_may_be_breached(struct rp_position p, int wire)
{
    const place_id *hexes = p.world->map.wires[wire].hexes;
    struct rp_hexes zone = beaten_zone(p);
    return !p.state->wires[wire].breached && (rp_has(zone, hexes[0]) || rp_has(zone, hexes[1]));
}

static int breachable_count(struct rp_position p)
{
    int count = 0;
    for (int wire = 0; wire < p.world->map.wire_count; wire++)
        count += rp_may_be_breached(p, wire);
    return count;
}

bool rp_has_wire_to_breach(struct rp_position p)
{
    return breachable_count(p) > 0;
}

/* In the order in which 7.62 prints them. */
static side_id first_to_breach(struct rp_position p)
{
    return (side_id)(pulverizes(p) ? other_side(p.state->gunner) : p.state->gunner);
}

static bool offer_breaches(struct rp_play play, side_id side)
{
    play.state->phase = RP_BREACHING;
    play.state->active = side;
    play.state->breaches = pulverizes(play.p) ? 1 : 2;
    return rp_has_wire_to_breach(play.p);
}

static void bombard_from(struct rp_play play, side_id side)
{
    struct rp_state *state = play.state;
    bool preliminary = state->preliminary;
    for (; side < SIDE_COUNT; side++) {
        state->gunner = side;
        if (!rp_any(beaten_zone(play.p)))
            continue;
        open_fire(play);
        if (offer_breaches(play, first_to_breach(play.p)))
            return;
    }
    state->gunner = NO_SIDE;
    state->preliminary = false;
    state->breaches = 0;
    if (preliminary)
        rp_begin_turn(play);
    else
        rp_begin_couplets(play);
}

void rp_bombard(struct rp_play play, bool preliminary)
{
    play.state->preliminary = preliminary;
    bombard_from(play, 0);
}

static void finish_breaches(struct rp_play play)
{
    side_id side = play.state->active;
    if (side != first_to_breach(play.p) || !offer_breaches(play, other_side(side)))
        bombard_from(play, (side_id)(play.state->gunner + 1));
}

void rp_breach(struct rp_play play, int wire, const char *by)
{
    const place_id *hexes = play.p.world->map.wires[wire].hexes;
    struct event *event =
        tell(play.action, EVERYONE, "breach", "8.82", "%s breaches the wire between %s and %s.", by,
             rp_hex_name(hexes[0]), rp_hex_name(hexes[1]));
    event_locate(event, NO_PIECE, hexes[0]);
    event_locate(event, NO_PIECE, hexes[1]);
    play.state->wires[wire].breached = true;
}

static bool may_breach_toward(const void *context, place_id hex, struct verdict *why)
{
    const struct rp_asker *asker = context;
    int wire = rp_wire_between(asker->p, asker->hex, hex);
    return (wire != RP_NO_WIRE && rp_may_be_breached(asker->p, wire)) ||
           refuse(why, "P39", "No unbreached wire under this fire lies between %s and %s.",
                  rp_hex_name(asker->hex), rp_hex_name(hex));
}

static bool may_breach_from(const void *context, place_id hex, struct verdict *why)
{
    struct rp_position p = ((const struct rp_asker *)context)->p;
    const int16_t *wires = p.world->map.hexes[hex].wire;
    for (enum hex_side side = 0; side < HEX_SIDES; side++)
        if (wires[side] != RP_NO_WIRE && rp_may_be_breached(p, wires[side]))
            return true;
    return refuse(why, "P39", "No unbreached wire under this fire borders %s.", rp_hex_name(hex));
}

static bool read_breach(struct reader *reader, const struct scene *known, void *wire)
{
    struct rp_asker asker = rp_asker_in(known);
    place_id across;
    if (!rp_take_hex(reader, &asker, may_breach_from, &asker.hex) ||
        !rp_take_hex(reader, &asker, may_breach_toward, &across))
        return false;
    *(int *)wire = rp_wire_between(asker.p, asker.hex, across);
    return at_end(reader);
}

static void do_breach(struct action *action, const void *wire)
{
    struct rp_play play = rp_play_in(action);
    action->final = true;
    rp_breach(play, *(const int *)wire, rp_side_title(play.p, action->side));
    if (!--play.state->breaches || !rp_has_wire_to_breach(play.p))
        finish_breaches(play);
}

static bool read_decline(struct reader *reader, const struct scene *known, void *order)
{
    (void)order;
    if (known->side == rp_position_in(known).state->gunner)
        return at_end(reader);
    return refuse(&reader->refusal, "7.62", "The side under fire must place its breaches.");
}

static void do_decline(struct action *action, const void *order)
{
    (void)order;
    struct rp_play play = rp_play_in(action);
    tell(action, EVERYONE, "breach", "P39", "%s places no more breaches.",
         rp_side_title(play.p, action->side));
    finish_breaches(play);
}

static int distance_to_gunners(struct rp_position p, int wire)
{
    int nearest = RP_HEXES;
    rp_units units = rp_on_map(p, p.state->gunner);
    RP_EACH_UNIT (unit, units)
        for (int end = 0; end < 2; end++) {
            int range = rp_range(rp_piece(p, unit)->at, p.world->map.wires[wire].hexes[end]);
            nearest = range < nearest ? range : nearest;
        }
    return nearest;
}

/* The firer wants a gap near his units, and the target far from them. */
static void breach_by_default(const struct scene *known, char order[ORDER_SIZE])
{
    struct rp_position p = rp_position_in(known);
    int sign = known->side == p.state->gunner ? -1 : +1;
    int best = INT_MIN;
    for (int wire = 0; wire < p.world->map.wire_count; wire++) {
        const place_id *hexes = p.world->map.wires[wire].hexes;
        int merit = sign * distance_to_gunners(p, wire);
        if (!rp_may_be_breached(p, wire) || merit <= best)
            continue;
        best = merit;
        text_format(order, ORDER_SIZE, "breach %s %s", rp_hex_name(hexes[0]),
                    rp_hex_name(hexes[1]));
    }
}

static bool has_one_answer(const struct scene *known)
{
    struct rp_position p = rp_position_in(known);
    return known->side != p.state->gunner && breachable_count(p) <= p.state->breaches;
}

static void prompt(const struct scene *known, char text[PROMPT_SIZE])
{
    struct rp_position p = rp_position_in(known);
    text_format(text, PROMPT_SIZE, "Turn %d, %s %s: you %s place %s with 'breach HEX HEX'%s.",
                p.state->header.turn, rp_side_title(p, p.state->gunner),
                p.state->preliminary ? "bombardment" : "barrage",
                known->side == p.state->gunner ? "may" : "must",
                pulverizes(p) ? "a breach in the wire" : "two breaches in the wire",
                known->side == p.state->gunner ? ", or 'end'" : "");
}

static const struct verb breach_verb = {
    "breach", "8.82", "breach HEX HEX: cut the wire between them", read_breach, do_breach,
};
static const struct verb decline_verb = {
    "end", "7.62", "end: place no more breaches", read_decline, do_decline,
};
static const struct verb *const verbs[] = { &breach_verb, &decline_verb, NULL };

const struct decision rp_breach_decision = {
    "breach",
    "7.62",
    verbs,
    prompt,
    breach_by_default,
    has_one_answer,
    .standing = &plain_standing,
    .by_default = "the firer's nearest his units, the target's farthest from them",
};
