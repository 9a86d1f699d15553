/* walk.c: what one movement point may buy, and what it brings on (5.4, 8, P6-P11). */
#include "games/red-poppies/move.h"

#include "common/text.h"

enum rp_face rp_moving_face(const struct rp_stack *stack, piece_id unit)
{
    const struct rp_piece *piece = rp_piece(stack->p, unit);
    if (stack->face != RP_FACES)
        return stack->face;
    /* A gun that is listed in action, and cannot move so, comes on limbered. */
    bool limbers = piece->waiting && !rp_values_of(stack->p, unit)->movement;
    return limbers ? RP_FORMED : (enum rp_face)piece->face;
}

struct rp_stack rp_stack_of(struct rp_position p, rp_units movers, enum rp_face face)
{
    side_id side = rp_side_of(p, rp_first(movers));
    struct rp_stack stack = { p, side, movers, face, RP_MAX_MOVEMENT };
    struct rp_hexes occupied = RP_NO_HEXES;
    rp_units friends = rp_on_map(p, side) & ~movers;
    RP_EACH_UNIT (unit, movers) {
        int allowance = rp_class_of(p, unit)->faces[rp_moving_face(&stack, unit)].movement;
        stack.allowance = allowance < stack.allowance ? allowance : stack.allowance;
    }
    RP_EACH_UNIT (unit, friends) {
        place_id hex = rp_piece(p, unit)->at;
        if (rp_has(occupied, hex) || rp_how_many(movers) == RP_STACK_LIMIT)
            rp_add(&stack.crowded, hex);
        rp_add(&occupied, hex);
    }
    stack.hostile = rp_hexes_of(p, rp_army_of(p, other_side(side)));
    if (rp_piece(p, rp_first(movers))->waiting)
        stack.entries = rp_entry_hexes(p, movers);
    return stack;
}

struct rp_walk rp_walk_so_far(const struct rp_stack *stack)
{
    struct rp_position p = stack->p;
    return (struct rp_walk){
        .at = rp_piece(p, rp_first(stack->movers))->at,
        .used = p.state->points_used,
        .off_road = p.state->off_road,
        .in_trench = stack->movers & RP_UNITS_WITH(p, in_trench, true),
    };
}

/* Reinforcements come from a mirror image of the hex that they enter (10.11). */
static unsigned crossing_to(const struct rp_stack *stack, const struct rp_walk *walk, place_id hex)
{
    const struct rp_world *world = stack->p.world;
    if (walk->at == NOWHERE)
        return world->map.hexes[hex]
            .off_edge[world->units[rp_first(stack->movers)].detachment->edge];
    return world->map.hexes[walk->at].sides[rp_side_between(walk->at, hex)];
}

static rp_units entrenchable(const struct rp_stack *stack)
{
    rp_units units = 0;
    RP_EACH_UNIT (unit, stack->movers)
        if (rp_can_entrench(rp_class_of(stack->p, unit)))
            units |= rp_only(unit);
    return units;
}

static bool follows_road(const struct rp_stack *stack, const struct rp_walk *walk,
                         struct rp_step step)
{
    if (step.kind == RP_ENTER)
        return crossing_to(stack, walk, step.hex) & RP_ROAD_SIDE;
    for (enum rp_edge edge = 0; step.kind == RP_LEAVE && edge < RP_EDGES; edge++)
        if (stack->p.world->map.hexes[walk->at].off_edge[edge] & RP_ROAD_SIDE)
            return true;
    return false;
}

static bool may_leave_hex(const struct rp_stack *stack, const struct rp_walk *walk,
                          struct verdict *why)
{
    return !rp_has(stack->hostile, walk->at) ||
           refuse(why, "5.42", "No unit can leave %s while the enemy is in it.",
                  rp_hex_name(walk->at));
}

static bool may_enter(const struct rp_stack *stack, const struct rp_walk *walk, place_id hex,
                      struct verdict *why)
{
    if (walk->at == NOWHERE && !rp_has(stack->entries, hex))
        return refuse(why, "10.11", "%s is not an entry hex for %s.", rp_hex_name(hex),
                      rp_names(stack->p, stack->movers).text);
    if (!may_leave_hex(stack, walk, why))
        return false;
    if (rp_has(stack->crowded, hex))
        return refuse(why, "5.42", "%s has no room: a side may have two units in a hex.",
                      rp_hex_name(hex));
    return walk->at == NOWHERE || rp_side_between(walk->at, hex) != HEX_SIDES ||
           refuse(why, "5.41", "%s does not touch %s.", rp_hex_name(hex), rp_hex_name(walk->at));
}

static bool is_on_an_edge(place_id hex)
{
    return rp_on_edge(hex, RP_NORTH) || rp_on_edge(hex, RP_EAST) || rp_on_edge(hex, RP_SOUTH) ||
           rp_on_edge(hex, RP_WEST);
}

static bool suits_the_ground(const struct rp_stack *stack, const struct rp_walk *walk,
                             struct rp_step step, struct verdict *why)
{
    if (step.kind == RP_ENTER)
        return may_enter(stack, walk, step.hex, why);
    if (walk->at == NOWHERE)
        return refuse(why, "10.11", "A reinforcement must first enter a hex.");
    const char *here = rp_hex_name(walk->at);
    if (step.kind == RP_LEAVE)
        return may_leave_hex(stack, walk, why) &&
               (is_on_an_edge(walk->at) ||
                refuse(why, "10.22", "%s is not on the edge of the map.", here));
    if (step.kind != RP_GO_IN && !rp_has(stack->hostile, walk->at))
        return refuse(why, "5.451", "%s holds no enemy to melee.", here);
    if (step.kind == RP_MELEE)
        return true;
    if (!rp_holds(&stack->p.world->map, walk->at, RP_TRENCH))
        return refuse(why, "8.72", "%s has no trench.", here);
    if (!entrenchable(stack))
        return refuse(why, "8.75", "Cavalry and AFVs are never in a trench.");
    return entrenchable(stack) & ~walk->in_trench ||
           refuse(why, "8.72", "The move is in the trench at %s already.", here);
}

bool rp_may_step(const struct rp_stack *stack, const struct rp_walk *walk, struct rp_step step,
                 struct verdict *why)
{
    if (walk->stopped_by)
        return refuse(why, walk->stopped_by, "The move ends in %s.", rp_hex_name(walk->at));
    if (!suits_the_ground(stack, walk, step, why))
        return false;
    bool has_bonus = stack->allowance && !walk->off_road && follows_road(stack, walk, step);
    return walk->used < stack->allowance + has_bonus ||
           refuse(why, "5.41", "That takes more than the %d movement points of %s.",
                  stack->allowance, rp_names(stack->p, stack->movers).text);
}

bool rp_can_step(const struct rp_stack *stack, const struct rp_walk *walk)
{
    static const enum rp_step_kind in_place[] = { RP_GO_IN, RP_MELEE, RP_LEAVE };
    struct rp_hexes next = rp_next_hexes(stack, walk);
    RP_EACH_HEX (hex, next)
        if (rp_may_step(stack, walk, (struct rp_step){ RP_ENTER, hex }, NULL))
            return true;
    for (size_t i = 0; i < COUNT(in_place); i++)
        if (rp_may_step(stack, walk, (struct rp_step){ (int16_t)in_place[i], NOWHERE }, NULL))
            return true;
    return false;
}

struct rp_hexes rp_next_hexes(const struct rp_stack *stack, const struct rp_walk *walk)
{
    struct rp_hexes next = RP_NO_HEXES;
    if (walk->at == NOWHERE)
        return stack->entries;
    const place_id *neighbours = stack->p.world->map.hexes[walk->at].neighbour;
    for (enum hex_side side = 0; side < HEX_SIDES; side++)
        if (neighbours[side] != NOWHERE)
            rp_add(&next, neighbours[side]);
    return next;
}

static rp_units strayers(const struct rp_stack *stack, place_id from, place_id hex,
                         rp_units in_trench)
{
    struct rp_position p = stack->p;
    struct rp_hexes enemy_ground = p.world->armies[other_side(stack->side)].area;
    if (rp_is_dark(p) || rp_has(p.world->map.interior_woods, hex))
        return stack->movers;
    return rp_has(enemy_ground, hex) && (from == NOWHERE || rp_has(enemy_ground, from)) ? in_trench
                                                                                        : 0;
}

struct rp_passage rp_passage_to(const struct rp_stack *stack, const struct rp_walk *walk,
                                place_id hex)
{
    struct rp_position p = stack->p;
    unsigned crossing = crossing_to(stack, walk, hex);
    struct rp_passage passage = {
        .by_road = crossing & RP_ROAD_SIDE,
        .stream = crossing & RP_STREAM_SIDE && !(crossing & RP_BRIDGE_SIDE),
        .wire = crossing & RP_WIRE_SIDE ? rp_wire_between(p, walk->at, hex) : RP_NO_WIRE,
    };
    if (passage.wire != RP_NO_WIRE)
        passage.caught = stack->movers & ~rp_of_type(p, stack->movers, RP_TANK);
    if (crossing & RP_TRENCH_SIDE)
        passage.in_trench = walk->at == NOWHERE ? entrenchable(stack) : walk->in_trench;
    if (passage.by_road)
        return passage;
    passage.may_stray = strayers(stack, walk->at, hex, passage.in_trench);
    if (rp_holds(&p.world->map, hex, RP_TRENCH))
        passage.may_bog = rp_of_type(p, stack->movers, RP_CAVALRY | RP_AFV);
    return passage;
}

struct rp_walk rp_after_step(const struct rp_stack *stack, struct rp_walk walk, struct rp_step step)
{
    walk.off_road |= !follows_road(stack, &walk, step);
    walk.used++;
    if (step.kind == RP_ENTER) {
        struct rp_passage passage = rp_passage_to(stack, &walk, step.hex);
        walk.at = step.hex;
        walk.in_trench = passage.in_trench;
        if (passage.caught || passage.stream)
            walk.stopped_by = passage.caught ? "8.81" : "8.61";
    }
    if (rp_goes_in(step))
        walk.in_trench = entrenchable(stack);
    if (rp_starts_melee(step))
        walk.stopped_by = "5.455";
    if (step.kind == RP_LEAVE)
        walk.stopped_by = "10.22";
    return walk;
}

void rp_append_steps(char *text, size_t size, const struct rp_step *steps, size_t count)
{
    static const char *const words[] = {
        [RP_GO_IN] = "in",
        [RP_MELEE] = "melee",
        [RP_GO_IN_AND_MELEE] = "in melee",
        [RP_LEAVE] = "exit",
    };
    for (size_t i = 0; i < count && steps[i].kind != RP_NO_STEP; i++)
        text_append(text, size, "%s%s", i ? " " : "",
                    steps[i].kind == RP_ENTER ? rp_hex_name(steps[i].hex) : words[steps[i].kind]);
}
