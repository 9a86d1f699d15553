/* melee.c: allocation, the simultaneous checks, and hallowed ground (5.45, P12, P13, P26). */
#include "games/red-poppies/rules.h"

#include "common/text.h"
#include "engine/standing.h"
#include "games/red-poppies/fire.h"
#include "games/red-poppies/move.h"

struct attack {
    piece_id unit;
    piece_id foe;
};

static rp_units fighters(struct rp_position p, side_id side)
{
    return side == p.state->active ? RP_UNITS_WITH(p, provoking, true)
                                   : rp_units_in(p, p.state->focus, side);
}

static rp_units foes_of(struct rp_position p, piece_id unit)
{
    return fighters(p, other_side(rp_side_of(p, unit)));
}

static rp_units in_melee(struct rp_position p)
{
    return fighters(p, RP_ALLIED) | fighters(p, RP_CENTRAL);
}

/* Those who have a choice of foe, and have yet to make it. */
static rp_units undecided(struct rp_position p, side_id side)
{
    if (rp_how_many(fighters(p, other_side(side))) < 2)
        return 0;
    return fighters(p, side) & RP_UNITS_WITH(p, foe, NO_PIECE);
}

side_id rp_side_allocating(struct rp_position p)
{
    if (undecided(p, p.state->active))
        return p.state->active;
    return (side_id)(undecided(p, rp_reactor(p)) ? rp_reactor(p) : NO_SIDE);
}

static int melee_value(struct rp_position p, piece_id unit, piece_id foe)
{
    const struct rp_class *class = rp_class_of(p, unit);
    return rp_is(p, foe, RP_AFV) ? class->melee_against_afv : class->melee;
}

/* The highest melee value, then the lowest cohesion, then the lowest number. */
static piece_id default_foe(struct rp_position p, piece_id unit)
{
    rp_units foes = foes_of(p, unit);
    piece_id best = rp_first(foes);
    RP_EACH_UNIT (foe, foes) {
        int stronger = rp_class_of(p, foe)->melee - rp_class_of(p, best)->melee;
        if (stronger > 0 ||
            (!stronger && rp_values_of(p, foe)->cohesion < rp_values_of(p, best)->cohesion))
            best = foe;
    }
    return best;
}

struct rp_check rp_melee_check(struct rp_position p, piece_id unit)
{
    struct rp_check check = { unit, "in melee", "5.455" };
    rp_units foes = foes_of(p, unit);
    RP_EACH_UNIT (foe, foes) {
        piece_id chosen = rp_piece(p, foe)->foe;
        if ((chosen == NO_PIECE ? default_foe(p, foe) : chosen) != unit)
            continue;
        modifier_add(&check.modifiers, melee_value(p, foe, unit), "5.455", rp_name(p, foe));
        if (p.state->header.turn == 1 && p.world->armies[rp_side_of(p, foe)].infiltrates)
            modifier_add(&check.modifiers, melee_value(p, foe, unit), "5.455", "infiltration");
    }
    rp_add_hallowed_ground(p, &check);
    return check;
}

void rp_preview_melee(struct rp_position p, json_t *preview)
{
    rp_units units = in_melee(p);
    RP_EACH_UNIT (unit, units) {
        struct rp_check check = rp_melee_check(p, unit);
        rp_preview_check(p, &check, preview);
    }
}

static void hallow(struct rp_play play, rp_units doubles)
{
    struct rp_state *state = play.state;
    if (!doubles || state->hallowed != NOWHERE)
        return;
    bool is_actors = doubles & rp_army_of(play.p, state->active);
    state->hallowed = state->focus;
    state->hallowed_for = (side_id)(is_actors ? state->active : rp_reactor(play.p));
    event_locate(tell(play.action, EVERYONE, "hallowed-ground", "5.456",
                      "Doubles: %s is hallowed ground for %s.", rp_hex_name(state->hallowed),
                      rp_side_title(play.p, state->hallowed_for)),
                 NO_PIECE, state->hallowed);
}

static void fight(struct rp_play play)
{
    struct rp_position p = play.p;
    struct rp_losses losses = { 0 };
    const rp_units sides[] = { fighters(p, p.state->active), fighters(p, rp_reactor(p)) };
    for (size_t i = 0; i < COUNT(sides); i++) {
        RP_EACH_UNIT (unit, sides[i]) {
            struct rp_check check = rp_melee_check(p, unit);
            rp_roll_check(play, &check, &losses);
            play.state->pieces[unit].spent = true;
        }
    }
    hallow(play, losses.doubles);
    rp_suffer(play, losses);
    rp_fire_listed_shots(play);
    rp_finish_move(play);
}

void rp_begin_melee(struct rp_play play)
{
    play.state->phase = RP_ALLOCATION;
    play.action->final = true;
    if (rp_side_allocating(play.p) == NO_SIDE)
        fight(play);
}

/* The order `attack`. */

static bool may_allocate(const void *context, piece_id unit, struct verdict *why)
{
    const struct rp_asker *asker = context;
    return rp_among(undecided(asker->p, asker->side), unit) ||
           refuse(why, "5.454", "%s has no attack to allocate.", rp_name(asker->p, unit));
}

static bool may_be_attacked(const void *context, piece_id foe, struct verdict *why)
{
    struct rp_position p = ((const struct rp_asker *)context)->p;
    return rp_among(in_melee(p), foe) ||
           refuse(why, "P12", "%s is not in this melee.", rp_name(p, foe));
}

static bool read_attack(struct reader *reader, const struct scene *known, void *parsed)
{
    struct attack *order = parsed;
    struct rp_asker asker = rp_asker_in(known);
    if (!rp_take_enemy(reader, &asker, may_be_attacked, &order->foe))
        return false;
    take_keyword(reader, "with", "then the unit");
    if (!rp_take_unit(reader, &asker, may_allocate))
        return false;
    order->unit = rp_first(asker.named);
    return at_end(reader);
}

static void do_attack(struct action *action, const void *parsed)
{
    const struct attack *order = parsed;
    struct rp_play play = rp_play_in(action);
    play.state->pieces[order->unit].foe = order->foe;
    event_locate(tell(action, EVERYONE, "melee", "5.454", "%s attacks %s.",
                      rp_name(play.p, order->unit), rp_name(play.p, order->foe)),
                 order->unit, play.state->focus);
    rp_begin_melee(play);
}

static void preview_attack(const struct scene *known, const void *parsed, json_t *preview)
{
    const struct attack *order = parsed;
    struct rp_position p = rp_position_in(known);
    struct rp_state allocated = *p.state;
    allocated.pieces[order->unit].foe = order->foe;
    p.state = &allocated;
    rp_preview_melee(p, preview);
}

static void attack_by_default(const struct scene *known, char order[ORDER_SIZE])
{
    struct rp_position p = rp_position_in(known);
    piece_id unit = rp_first(rp_commanded(known, undecided(p, known->side)));
    text_format(order, ORDER_SIZE, "attack %s with %s", rp_name(p, default_foe(p, unit)),
                rp_name(p, unit));
}

static bool is_undecided(const struct scene *known, piece_id unit)
{
    return rp_among(undecided(rp_position_in(known), known->side), unit);
}

static void prompt(const struct scene *known, char text[PROMPT_SIZE])
{
    struct rp_position p = rp_position_in(known);
    text_format(text, PROMPT_SIZE,
                "Melee in %s: say 'attack ENEMY with UNIT' for %s, choosing between %s.",
                rp_hex_name(p.state->focus), rp_names(p, fighters(p, known->side)).text,
                rp_names(p, fighters(p, other_side(known->side))).text);
}

static const struct verb attack_verb = {
    "attack",    "5.454",   "attack ENEMY [with] UNIT: choose whom a unit fights",
    read_attack, do_attack, preview_attack,
};
static const struct verb *const verbs[] = { &attack_verb, NULL };

const struct decision rp_allocation_decision = {
    "allocation",
    "5.454",
    verbs,
    prompt,
    attack_by_default,
    .address = TO_EACH,
    .concerns = is_undecided,
    .standing = &plain_standing,
    .by_default = "all on the enemy with the highest melee value",
};
