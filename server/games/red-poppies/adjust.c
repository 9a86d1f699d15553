/* adjust.c: what the commanders may put right by agreement. Control follows the units (10.21). */
#include "games/red-poppies/rules.h"

#include "engine/adjust.h"

#include <stddef.h>

static bool is_at_rest(const struct scene *known)
{
    return rp_position_in(known).state->phase == RP_COMMAND;
}

static bool may_change(const struct scene *known, enum adjustment_kind kind, piece_id unit,
                       struct verdict *why)
{
    struct rp_position p = rp_position_in(known);
    return kind != ADJUST_RESTORE || !rp_piece(p, unit)->waiting ||
           refuse(why, "10.11", "%s has yet to arrive.", rp_name(p, unit));
}

static bool may_stand(const struct scene *known, piece_id unit, place_id hex, struct verdict *why)
{
    struct rp_position p = rp_position_in(known);
    rp_units there = rp_units_in(p, hex, rp_side_of(p, unit));
    return rp_how_many(there) < RP_STACK_LIMIT ||
           refuse(why, "2.11", "%s has no room: it holds %s.", rp_hex_name(hex),
                  rp_names(p, there).text);
}

static bool may_control(const struct scene *known, place_id hex, side_id side, struct verdict *why)
{
    struct rp_position p = rp_position_in(known);
    return rp_units_in(p, hex, side) || !rp_units_in(p, hex, other_side(side)) ||
           refuse(why, "10.21", "Only %s has units in %s.", rp_side_title(p, other_side(side)),
                  rp_hex_name(hex));
}

/* No shell may come to lie in the future, or beside its battery's next cross hair. */
static struct span turns(const struct scene *known)
{
    struct rp_position p = rp_position_in(known);
    int impacts = rp_impact_count(p);
    int least = impacts ? p.state->impacts[impacts - 1].turn + 1 : 1;
    return (struct span){ least < p.state->header.turn ? least : p.state->header.turn,
                          p.world->turns };
}

static struct span couplets(const struct scene *known)
{
    (void)known;
    return (struct span){ 1, RP_MAX_COUPLETS };
}

static const struct track tracks[] = {
    { "turn", "the turn", offsetof(struct header, turn), turns },
    { "couplets", "the couplets left", offsetof(struct rp_state, couplets), couplets },
    { 0 },
};

static void change_unit(struct rp_play play, const struct adjustment *change)
{
    struct rp_piece *piece = &play.state->pieces[change->piece];
    if (change->kind == ADJUST_FLIP) {
        piece->face = rp_other_face(piece->face);
    } else if (change->kind == ADJUST_REMOVE) {
        rp_take_off_map(play, change->piece);
        piece->eliminated = true;
    } else {
        piece->eliminated = piece->checked_lost = false;
        piece->exited = NOWHERE;
        rp_post(play.p.world, play.state, change->piece, change->place);
    }
}

static void apply(struct action *action, const struct adjustment *change)
{
    struct rp_play play = rp_play_in(action);
    if (change->piece != NO_PIECE)
        change_unit(play, change);
    if (change->kind == ADJUST_CONTROL)
        play.state->hexes[change->place].control = change->side;
    rp_update_control(play);
}

const struct adjuster rp_adjuster = {
    is_at_rest, "between commands", may_change, may_stand, may_control, tracks, apply,
};
