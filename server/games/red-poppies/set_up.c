/* set_up.c: putting units straight onto the map: at the start, the defender first (5.11, P47), and
 * as reinforcements that are placed (10.12). A set-up is a private draft that starts as the
 * scenario's own, and is legal after every order. */
#include "games/red-poppies/rules.h"

#include "common/text.h"
#include "engine/standing.h"

struct posting {
    rp_units units;
    place_id hex;
    enum rp_face face; /* RP_FACES to leave it */
};

static const struct rp_detachment *detachment_of(struct rp_position p, piece_id unit)
{
    return p.world->units[unit].detachment;
}

void rp_post(const struct rp_world *world, struct rp_state *state, piece_id unit, place_id hex)
{
    struct rp_piece *piece = &state->pieces[unit];
    piece->at = hex;
    piece->waiting = hex == NOWHERE;
    piece->in_trench =
        rp_holds(&world->map, hex, RP_TRENCH) && rp_can_entrench(world->units[unit].class);
}

static void place_stock(const struct rp_world *world, struct rp_state *state, side_id side)
{
    for (piece_id unit = 0; unit < world->unit_count; unit++) {
        if (world->units[unit].side != side)
            continue;
        rp_post(world, state, unit, world->units[unit].hex);
        state->pieces[unit].face = (int16_t)world->units[unit].face;
    }
}

void rp_set_up(const struct setting *setting, void *blank)
{
    const struct rp_world *world = rp_world(setting);
    struct rp_state *state = blank;
    state->header.turn = 1;
    state->first = state->active = other_side(world->victory.attacker);
    for (side_id side = 0; side < SIDE_COUNT; side++) {
        place_stock(world, state, side);
        RP_EACH_HEX (hex, world->armies[side].area)
            state->hexes[hex].control = side;
    }
    for (int battery = 0; battery < world->battery_count; battery++)
        state->batteries[battery].preregistered = world->batteries[battery].preregistered;
}

/* The order `move`, in both phases. */

static const char *posting_rule(struct rp_position p)
{
    return p.state->phase == RP_SET_UP ? "10.01" : "10.12";
}

static bool may_stand_in(const void *context, place_id hex, struct verdict *why)
{
    const struct rp_asker *asker = context;
    struct rp_position p = asker->p;
    RP_EACH_UNIT (unit, asker->named) {
        char allowed[MESSAGE_SIZE] = "";
        if (rp_has(detachment_of(p, unit)->hexes, hex))
            continue;
        if (why)
            rp_append_hexes(allowed, sizeof allowed, detachment_of(p, unit)->hexes);
        return refuse(why, posting_rule(p), "%s must be put in %s.", rp_name(p, unit), allowed);
    }
    rp_units there = rp_units_in(p, hex, asker->side) & ~asker->named;
    return rp_how_many(there | asker->named) <= RP_STACK_LIMIT ||
           refuse(why, "2.11", "%s has no room: it holds %s.", rp_hex_name(hex),
                  rp_names(p, there).text);
}

static bool is_due(struct rp_position p, piece_id unit, struct verdict *why)
{
    const struct rp_detachment *detachment = detachment_of(p, unit);
    if (p.state->phase == RP_SET_UP)
        return rp_piece(p, unit)->at != NOWHERE ||
               refuse(why, "10.11", "%s is a reinforcement.", rp_name(p, unit));
    if (!rp_piece(p, unit)->waiting || detachment->arrival != RP_IS_PLACED)
        return refuse(why, "10.12", "%s is not waiting to be placed.", rp_name(p, unit));
    return detachment->turn <= p.state->header.turn ||
           refuse(why, "10.12", "%s arrives on turn %d.", rp_name(p, unit), detachment->turn);
}

static bool may_post(const void *context, piece_id unit, struct verdict *why)
{
    struct rp_asker with = *(const struct rp_asker *)context;
    with.named |= rp_only(unit);
    return is_due(with.p, unit, why) &&
           (rp_has_hex(&with, may_stand_in) ||
            refuse(why, "2.11", "No hex can take %s.", rp_names(with.p, with.named).text));
}

static bool may_choose_face(struct rp_position p, rp_units units)
{
    RP_EACH_UNIT (unit, units)
        if (detachment_of(p, unit)->faces_fixed)
            return false;
    return true;
}

enum rp_face rp_take_face(struct reader *reader, struct rp_position p, rp_units units,
                          unsigned faces)
{
    for (enum rp_face face = 0; may_choose_face(p, units) && face < RP_FACES; face++)
        if (faces >> face & 1 && take_keyword(reader, rp_face_names[face], "on this face"))
            return face;
    return RP_FACES;
}

static bool read_posting(struct reader *reader, const struct scene *known, void *parsed)
{
    struct posting *order = parsed;
    struct rp_asker asker = rp_asker_in(known);
    if (!rp_take_units(reader, &asker, may_post, RP_STACK_LIMIT) ||
        !rp_take_hex(reader, &asker, may_stand_in, &order->hex))
        return false;
    order->units = asker.named;
    order->face = rp_take_face(reader, asker.p, asker.named, RP_EITHER_FACE);
    return at_end(reader);
}

static void do_posting(struct action *action, const void *parsed)
{
    const struct posting *order = parsed;
    struct rp_play play = rp_play_in(action);
    bool is_draft = play.state->phase == RP_SET_UP;
    RP_EACH_UNIT (unit, order->units) {
        struct rp_piece *piece = &play.state->pieces[unit];
        rp_post(play.p.world, play.state, unit, order->hex);
        if (order->face != RP_FACES)
            piece->face = (int16_t)order->face;
        event_locate(tell(action, is_draft ? only_side(action->side) : EVERYONE,
                          is_draft ? "set-up" : "reinforcement", posting_rule(play.p),
                          "%s is placed in %s, %s.", rp_name(play.p, unit), rp_hex_name(order->hex),
                          rp_face_names[piece->face]),
                     unit, order->hex);
    }
    if (!is_draft)
        rp_update_control(play);
}

static const struct verb posting_verb = {
    "move",       "10.01",    "move UNIT... HEX [formed|dispersed]: put one or two units in a hex",
    read_posting, do_posting, .delegated = true,
};

/* Set-up. */

static bool may_turn_over(const void *context, piece_id unit, struct verdict *why)
{
    struct rp_position p = ((const struct rp_asker *)context)->p;
    return is_due(p, unit, why) &&
           (may_choose_face(p, rp_only(unit)) ||
            refuse(why, "5.11", "The scenario fixes the face on which %s begins.",
                   rp_name(p, unit)));
}

static bool read_turning(struct reader *reader, const struct scene *known, void *order)
{
    struct rp_asker asker = rp_asker_in(known);
    bool taken = rp_take_units(reader, &asker, may_turn_over, RP_MASS_LIMIT);
    *(rp_units *)order = asker.named;
    return taken && at_end(reader);
}

static void do_turning(struct action *action, const void *order)
{
    struct rp_play play = rp_play_in(action);
    RP_EACH_UNIT (unit, *(const rp_units *)order) {
        struct rp_piece *piece = &play.state->pieces[unit];
        piece->face = rp_other_face(piece->face);
        event_locate(tell(action, only_side(action->side), "set-up", "5.11", "%s sets up %s.",
                          rp_name(play.p, unit), rp_face_names[piece->face]),
                     unit, piece->at);
    }
}

static void do_stock(struct action *action, const void *order)
{
    (void)order;
    place_stock(rp_world(action->setting), action->state, action->side);
    tell(action, only_side(action->side), "set-up", NULL,
         "Your units return to the scenario's own set-up.");
}

static void do_commit(struct action *action, const void *order)
{
    (void)order;
    struct rp_play play = rp_play_in(action);
    side_id attacker = play.p.world->victory.attacker;
    struct rp_hexes manned = rp_hexes_of(play.p, rp_army_of(play.p, action->side));
    RP_EACH_HEX (hex, rp_both(manned, play.p.world->map.terrain[RP_TRENCH]))
        play.state->hexes[hex].manned_by = action->side;
    action->reveals = true;
    tell(action, EVERYONE, "set-up", NULL, "%s has set up.", rp_side_title(play.p, action->side));
    if (action->side != attacker && rp_on_map(play.p, attacker))
        play.state->active = attacker;
    else
        rp_begin_registration(play);
}

static void prompt_set_up(const struct scene *known, char text[PROMPT_SIZE])
{
    (void)known;
    text_format(text, PROMPT_SIZE,
                "Set up: 'move UNIT HEX' shifts a unit and 'deploy UNIT' turns it over; then "
                "'end'. Your units start in a sound placement.");
}

static bool has_part(const struct scene *known, piece_id unit)
{
    return is_due(rp_position_in(known), unit, NULL);
}

static const struct verb turning_verb = {
    "deploy",     "5.11",     "deploy UNIT...: set units up on their other face",
    read_turning, do_turning, .delegated = true,
};
static const struct verb stock_verb = {
    "stock", "10.01", "stock: return every unit to the scenario's set-up", read_nothing, do_stock,
};
static const struct verb commit_verb = {
    "end", "10.01", "end: commit your set-up, and show it", read_nothing, do_commit,
};
static const struct verb *const set_up_verbs[] = { &posting_verb, &turning_verb, &stock_verb,
                                                   &commit_verb, NULL };

const struct decision rp_set_up_decision = {
    "set-up",
    "10.01",
    set_up_verbs,
    prompt_set_up,
    say_end,
    .address = TO_TEAM,
    .concerns = has_part,
    .standing = &plain_standing,
    .by_default = "keep the set-up as it stands",
};

/* Placement. */

static rp_units placeable(const struct scene *known)
{
    struct rp_asker asker = rp_asker_in(known);
    rp_units units = rp_commanded(known, RP_UNITS_WITH(asker.p, waiting, true));
    RP_EACH_UNIT (unit, units)
        if (!may_post(&asker, unit, NULL))
            units &= ~rp_only(unit);
    return units;
}

static bool offer_placement(struct rp_play play, side_id side)
{
    play.state->phase = RP_PLACEMENT;
    play.state->active = side;
    return placeable(&(struct scene){ play.p.setting, play.state, side });
}

static void place_second(struct rp_play play)
{
    if (!offer_placement(play, other_side(play.state->first)))
        rp_bombard(play, false);
}

void rp_begin_placement(struct rp_play play)
{
    if (!offer_placement(play, play.state->first))
        place_second(play);
}

static void do_end_placement(struct action *action, const void *order)
{
    (void)order;
    struct rp_play play = rp_play_in(action);
    tell(action, EVERYONE, "reinforcement", "10.12", "%s has finished placing.",
         rp_side_title(play.p, action->side));
    if (action->side == play.state->first)
        place_second(play);
    else
        rp_bombard(play, false);
}

static void prompt_placement(const struct scene *known, char text[PROMPT_SIZE])
{
    text_format(text, PROMPT_SIZE,
                "Turn %d: place reinforcements with 'move UNIT HEX', then 'end'. Those that you "
                "keep back can be placed in a later turn.",
                rp_position_in(known).state->header.turn);
}

static void place_at_once(const struct scene *known, char order[ORDER_SIZE])
{
    struct rp_asker asker = rp_asker_in(known);
    rp_units units = placeable(known);
    if (!units) {
        say_end(known, order);
        return;
    }
    piece_id unit = rp_first(units);
    const place_id *hex = detachment_of(asker.p, unit)->listed;
    asker.named = rp_only(unit);
    while (!may_stand_in(&asker, *hex, NULL))
        hex++;
    text_format(order, ORDER_SIZE, "move %s %s", rp_name(asker.p, unit), rp_hex_name(*hex));
    if (may_choose_face(asker.p, asker.named))
        text_append(order, ORDER_SIZE, " %s",
                    rp_face_names[rp_is(asker.p, unit, RP_GUN) ? RP_DISPERSED : RP_FORMED]);
}

static const struct verb end_placement_verb = {
    "end", "10.12", "end: place no more this turn", read_nothing, do_end_placement,
};
static const struct verb *const placement_verbs[] = { &posting_verb, &end_placement_verb, NULL };

const struct decision rp_placement_decision = {
    "placement",
    "10.12",
    placement_verbs,
    prompt_placement,
    place_at_once,
    .address = TO_LOWEST,
    .concerns = has_part,
    .standing = &plain_standing,
    .by_default = "at once, in the first listed hex with room",
};
