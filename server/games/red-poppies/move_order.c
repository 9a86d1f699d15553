/* move_order.c: reading a whole path as one order (5.41, P29, P45).
 *
 *     move UNIT [UNIT] [formed|dispersed] (HEX|in)... [melee|exit] [wary] [pause]
 */
#include "games/red-poppies/move.h"

#include <stdlib.h>
#include <string.h>

_Static_assert(sizeof(struct rp_move) <= PARSED_ORDER_SIZE, "a move is too big");

struct plotting {
    struct rp_stack stack;
    struct rp_walk walk;
    struct rp_routes *routes; /* from `walk` */
    struct rp_move *move;
};

/* The movers. */

static bool can_set_off(struct rp_position p, rp_units movers, enum rp_face face)
{
    const struct rp_stack stack = rp_stack_of(p, movers, face);
    const struct rp_walk walk = rp_walk_so_far(&stack);
    return rp_can_step(&stack, &walk);
}

static bool may_go_together(const struct rp_asker *asker, piece_id unit, struct verdict *why)
{
    struct rp_position p = asker->p;
    rp_units movers = asker->named | rp_only(unit);
    if (!rp_may_act(p, unit, why))
        return false;
    if (rp_how_many(movers) > RP_STACK_LIMIT)
        return refuse(why, "5.41",
                      "At most two units move together. Move a mass one unit or stack at a time.");
    if (asker->named && rp_piece(p, unit)->at != rp_piece(p, rp_first(asker->named))->at)
        return refuse(why, "P6", "Only units that start in one hex move together.");
    const struct rp_stack stack = rp_stack_of(p, movers, RP_FACES);
    if (!stack.allowance)
        return refuse(why, "P6", "%s has no movement points on this face.", rp_name(p, unit));
    return can_set_off(p, movers, RP_FACES) ||
           refuse(why, "5.42", "There is no step that %s can take.", rp_names(p, movers).text);
}

static bool has_partner_to_settle_command(const struct rp_asker *asker, piece_id unit)
{
    struct rp_asker with = *asker;
    rp_units others = rp_units_in(asker->p, rp_piece(asker->p, unit)->at, asker->side);
    with.named = rp_only(unit);
    RP_EACH_UNIT (other, others & ~with.named)
        if (may_go_together(&with, other, NULL) && rp_has_command(asker->p, others, NULL))
            return true;
    return false;
}

static bool may_move(const void *context, piece_id unit, struct verdict *why)
{
    const struct rp_asker *asker = context;
    return may_go_together(asker, unit, why) &&
           ((!asker->named && has_partner_to_settle_command(asker, unit)) ||
            rp_has_command(asker->p, asker->named | rp_only(unit), why));
}

static bool take_movers(struct reader *reader, const struct scene *known, rp_test *test,
                        struct rp_move *move)
{
    struct rp_asker asker = rp_asker_in(known);
    /* A third unit is read so that it can be refused for what it is. */
    if (!rp_take_units(reader, &asker, test, RP_STACK_LIMIT + 1))
        return false;
    move->movers = asker.named;
    move->face = RP_FACES;
    return rp_has_command(asker.p, asker.named, &reader->refusal);
}

static void take_entering_face(struct reader *reader, struct rp_position p, struct rp_move *move)
{
    unsigned faces = 0;
    if (!rp_piece(p, rp_first(move->movers))->waiting || p.state->entering_mass)
        return;
    for (enum rp_face face = 0; face < RP_FACES; face++)
        faces |= (unsigned)can_set_off(p, move->movers, face) << face;
    move->face = rp_take_face(reader, p, move->movers, faces);
}

/* The path. */

static void add_step(struct plotting *plotting, struct rp_step step)
{
    plotting->move->steps[plotting->move->count++] = step;
    plotting->walk = rp_after_step(&plotting->stack, plotting->walk, step);
}

static bool is_next(const struct plotting *plotting, place_id hex)
{
    return rp_has(rp_next_hexes(&plotting->stack, &plotting->walk), hex);
}

static bool may_head_for(const void *context, place_id hex, struct verdict *why)
{
    const struct plotting *plotting = context;
    const struct rp_stack *stack = &plotting->stack;
    const struct rp_walk *walk = &plotting->walk;
    if (hex == walk->at)
        return refuse(why, "5.41", "The move is in %s already.", rp_hex_name(hex));
    if (!is_next(plotting, hex) && plotting->routes->best[hex])
        return true;
    if (is_next(plotting, hex) || walk->stopped_by || rp_has(stack->hostile, walk->at) ||
        rp_has(stack->crowded, hex))
        return rp_may_step(stack, walk, (struct rp_step){ RP_ENTER, hex }, why);
    return refuse(why, "5.41",
                  "%s cannot reach %s with %d movement points. Wire, a stream or the enemy ends "
                  "a move, and a full hex bars the way.",
                  rp_names(stack->p, stack->movers).text, rp_hex_name(hex), stack->allowance);
}

static void add_route(struct plotting *plotting, int16_t stage)
{
    const struct rp_stage *last = &plotting->routes->stages[stage];
    if (last->before)
        add_route(plotting, last->before);
    add_step(plotting, (struct rp_step){ RP_ENTER, last->walk.at });
}

/* A search is wanted only for offers, or for a hex that is not the next. */
static bool needs_routes(const struct reader *reader, const struct plotting *plotting)
{
    if (reader->next == reader->words->count)
        return reads_on(reader);
    place_id hex =
        names_find(&reader->setting->names[DOMAIN_PLACE], reader->words->word[reader->next]);
    return hex != NOWHERE && !is_next(plotting, hex);
}

static bool take_waypoint(struct reader *reader, struct plotting *plotting)
{
    place_id hex;
    if (needs_routes(reader, plotting))
        rp_find_routes(&plotting->stack, plotting->walk, plotting->routes);
    if (!rp_take_hex(reader, plotting, may_head_for, &hex))
        return false;
    if (is_next(plotting, hex))
        add_step(plotting, (struct rp_step){ RP_ENTER, hex });
    else
        add_route(plotting, plotting->routes->best[hex]);
    return true;
}

static bool take_deed(struct reader *reader, struct plotting *plotting, enum rp_step_kind kind,
                      const char *word, const char *hint)
{
    const struct rp_step step = { (int16_t)kind, NOWHERE };
    struct verdict bar = { 0 };
    rp_may_step(&plotting->stack, &plotting->walk, step, &bar);
    if (!take_keyword_unless(reader, word, hint, &bar))
        return false;
    add_step(plotting, step);
    return true;
}

/* The point that goes in also buys the melee (5.451). */
static bool take_going_in(struct reader *reader, struct plotting *plotting)
{
    const struct rp_walk before = plotting->walk;
    if (!take_deed(reader, plotting, RP_GO_IN, "in", "go down into the trench"))
        return false;
    if (rp_has(plotting->stack.hostile, before.at) &&
        take_keyword(reader, "melee", "and start a melee with the same point")) {
        plotting->move->count--;
        plotting->walk = before;
        add_step(plotting, (struct rp_step){ RP_GO_IN_AND_MELEE, NOWHERE });
    }
    return true;
}

static bool take_step(struct reader *reader, struct plotting *plotting)
{
    return take_waypoint(reader, plotting) || take_going_in(reader, plotting) ||
           take_deed(reader, plotting, RP_MELEE, "melee", "start a melee") ||
           take_deed(reader, plotting, RP_LEAVE, "exit", "leave the map for good");
}

static void take_halts(struct reader *reader, struct rp_move *move)
{
    while (rp_take_flag(reader, "wary", "halt for orders after any shot", &move->wary) ||
           rp_take_flag(reader, "pause", "halt for orders at the end", &move->pause))
        continue;
}

static bool read_move(struct reader *reader, const struct scene *known, void *order)
{
    struct rp_position p = rp_position_in(known);
    struct plotting plotting = { .move = order };
    struct rp_move *move = order;
    if (!take_movers(reader, known, may_move, move))
        return false;
    take_entering_face(reader, p, move);
    plotting.stack = rp_stack_of(p, move->movers, move->face);
    plotting.walk = rp_walk_so_far(&plotting.stack);
    plotting.routes = must_resize(NULL, 1, sizeof *plotting.routes);
    while (take_step(reader, &plotting))
        continue;
    free(plotting.routes);
    if (move->count)
        take_halts(reader, move);
    return move->count && at_end(reader);
}

static void do_move(struct action *action, const void *order)
{
    const struct rp_move *move = order;
    struct rp_play play = rp_play_in(action);
    const struct rp_stack stack = rp_stack_of(play.p, move->movers, move->face);
    rp_forget_intent(play.state);
    memcpy(play.state->path, move->steps, move->count * sizeof *move->steps);
    play.state->wary = move->wary;
    play.state->pause = move->pause;
    RP_EACH_UNIT (unit, move->movers) {
        struct rp_piece *piece = &play.state->pieces[unit];
        piece->face = (int16_t)rp_moving_face(&stack, unit);
        if (piece->waiting)
            piece->entry = move->steps[0].hex;
    }
    if (play.state->phase == RP_HALT)
        rp_resume_move(play, move->movers);
    else
        rp_act(play, RP_TO_MOVE, move->movers);
}

const struct verb rp_move_verb = {
    "move",
    "5.41",
    "move UNIT [UNIT] HEX... [in] [melee|exit] [wary] [pause]: go to a hex, or by waypoints",
    read_move,
    do_move,
    rp_preview_move,
};

/* `melee UNIT...` is short for `move UNIT... melee`. */

static bool may_melee(const void *context, piece_id unit, struct verdict *why)
{
    const struct rp_asker *asker = context;
    if (!may_move(context, unit, why))
        return false;
    const struct rp_stack stack = rp_stack_of(asker->p, asker->named | rp_only(unit), RP_FACES);
    const struct rp_walk walk = rp_walk_so_far(&stack);
    return rp_may_step(&stack, &walk, (struct rp_step){ RP_MELEE, NOWHERE }, why);
}

static bool read_melee(struct reader *reader, const struct scene *known, void *order)
{
    struct rp_move *move = order;
    move->steps[move->count++] = (struct rp_step){ RP_MELEE, NOWHERE };
    return take_movers(reader, known, may_melee, move) && at_end(reader);
}

const struct verb rp_melee_verb = {
    "melee",    "5.451", "melee UNIT [UNIT]: attack the enemy who shares their hex",
    read_melee, do_move, rp_preview_move,
};
