/* move.h: moves, as foreseen when they are ordered and as carried out a point at a time. */
#pragma once

#include "games/red-poppies/rules.h"

/* A stack and its surroundings, which its own move does not change. */
struct rp_stack {
    struct rp_position p;
    side_id side;
    rp_units movers;
    enum rp_face face;       /* on which reinforcements enter; RP_FACES for each its own */
    int allowance;           /* the least among them */
    struct rp_hexes entries; /* if they are off the map */
    struct rp_hexes crowded; /* no room for them all */
    struct rp_hexes hostile;
};

/* How far it has come. */
struct rp_walk {
    place_id at; /* NOWHERE off the map */
    int16_t used;
    bool off_road;
    const char *stopped_by; /* the rule that has ended the move, or NULL */
    rp_units in_trench;
};

/* What entering a hex brings on, in the order of P7. */
struct rp_passage {
    bool by_road;
    bool stream;
    int wire;           /* unbreached, or RP_NO_WIRE */
    rp_units caught;    /* by the wire */
    rp_units in_trench; /* on arrival */
    rp_units may_stray; /* unless they have checked this turn */
    rp_units may_bog;
};

static inline bool rp_goes_in(struct rp_step step)
{
    return step.kind == RP_GO_IN || step.kind == RP_GO_IN_AND_MELEE;
}

static inline bool rp_starts_melee(struct rp_step step)
{
    return step.kind == RP_MELEE || step.kind == RP_GO_IN_AND_MELEE;
}

/* walk.c */

struct rp_stack rp_stack_of(struct rp_position p, rp_units movers, enum rp_face face);
/* Where they stand now, part of the way through a move or before it. */
struct rp_walk rp_walk_so_far(const struct rp_stack *stack);
enum rp_face rp_moving_face(const struct rp_stack *stack, piece_id unit);
bool rp_may_step(const struct rp_stack *stack, const struct rp_walk *walk, struct rp_step step,
                 struct verdict *why);
/* The hexes that one step could enter, legally or not. */
struct rp_hexes rp_next_hexes(const struct rp_stack *stack, const struct rp_walk *walk);
/* Whether any step at all is legal. */
bool rp_can_step(const struct rp_stack *stack, const struct rp_walk *walk);
struct rp_passage rp_passage_to(const struct rp_stack *stack, const struct rp_walk *walk,
                                place_id hex);
/* The walk after a legal step, if every check is passed. */
struct rp_walk rp_after_step(const struct rp_stack *stack, struct rp_walk walk,
                             struct rp_step step);
void rp_append_steps(char *text, size_t size, const struct rp_step *steps, size_t count);

/* route.c */

enum { RP_MOST_STAGES = RP_HEXES * 3 * RP_MAX_STEPS + 1 };

struct rp_stage {
    struct rp_walk walk;
    int16_t before; /* an index; stage 0 is the start */
    int danger;     /* includes the points spent */
};

/* The cheapest safe way to each hex. */
struct rp_routes {
    int16_t best[RP_HEXES]; /* an index into `stages`; 0 if it is out of reach */
    int16_t count;
    struct rp_stage stages[RP_MOST_STAGES];
};

void rp_find_routes(const struct rp_stack *stack, struct rp_walk start, struct rp_routes *out);

/* march.c */

void rp_begin_move(struct rp_play play, rp_units movers);
/* When the window for a step has closed. */
void rp_move_on(struct rp_play play);
void rp_finish_move(struct rp_play play);
/* From a halt, with these of the movers, along the path that the state has. */
void rp_resume_move(struct rp_play play, rp_units movers);
extern const struct decision rp_halt_decision;

/* move_order.c, move_preview.c */

struct rp_move {
    rp_units movers;
    enum rp_face face; /* RP_FACES unless it is named */
    size_t count;
    struct rp_step steps[RP_MAX_STEPS];
    bool wary;
    bool pause;
};

void rp_preview_move(const struct scene *known, const void *order, json_t *preview);
extern const struct verb rp_move_verb;
extern const struct verb rp_melee_verb;
