/* route.c: the way that a move takes to a hex that is not the next one (P45). */
#include "games/red-poppies/move.h"

#include "games/red-poppies/fire.h"

/* Beside a movement point, what each risk is worth going round. */
enum {
    POINT = 100,
    UNDER_A_GUN = 3,
    ON_THE_PARAPET = 20,
    OFF_ROAD = 1,
    STREAM = 50,
    CHECK = 120,
    WIRE = 400,
    SHELLFIRE = 1000,
    CERTAIN_DEATH = 10000,
};

/* A way to a hex is kept unless a safer one of the same sort has been found. */
enum sort { BY_ROAD, ACROSS_COUNTRY, STOPPED, SORTS };

struct search {
    const struct rp_stack *stack;
    struct rp_routes *routes;
    struct rp_hexes shelled;
    struct rp_hexes barraged;
    rp_units guns;
    rp_units unchecked;
    int8_t watchers[RP_HEXES]; /* one more than the count, once it is known */
    int16_t kept[RP_HEXES][SORTS];
};

static int watchers_of(struct search *search, place_id hex)
{
    if (!search->watchers[hex]) {
        search->watchers[hex] = 1;
        RP_EACH_UNIT (gun, search->guns)
            if (rp_can_reach(search->stack->p, gun, hex, NULL))
                search->watchers[hex]++;
    }
    return search->watchers[hex] - 1;
}

static int danger_of(struct search *search, const struct rp_walk *from, place_id hex)
{
    struct rp_position p = search->stack->p;
    const struct rp_passage passage = rp_passage_to(search->stack, from, hex);
    int danger = POINT + UNDER_A_GUN * watchers_of(search, hex);
    danger += passage.by_road ? 0 : OFF_ROAD;
    danger += passage.stream ? STREAM : 0;
    danger += passage.caught ? WIRE : 0;
    danger += passage.may_stray & search->unchecked ? CHECK : 0;
    danger += passage.may_bog ? CHECK : 0;
    danger += from->in_trench && !passage.in_trench ? ON_THE_PARAPET : 0;
    danger += rp_has(search->shelled, hex) ? SHELLFIRE : 0;
    if (rp_has(search->barraged, hex))
        danger += rp_is_sheltered(p, hex, passage.in_trench) ? SHELLFIRE : CERTAIN_DEATH;
    return danger;
}

static void try_step(struct search *search, int16_t from, place_id hex)
{
    struct rp_routes *routes = search->routes;
    const struct rp_stage *stage = &routes->stages[from];
    const struct rp_step step = { RP_ENTER, hex };
    if (!rp_may_step(search->stack, &stage->walk, step, NULL))
        return;
    const struct rp_stage next = { rp_after_step(search->stack, stage->walk, step), from,
                                   stage->danger + danger_of(search, &stage->walk, hex) };
    enum sort sort = next.walk.off_road ? ACROSS_COUNTRY : BY_ROAD;
    int16_t *kept = &search->kept[hex][next.walk.stopped_by ? STOPPED : sort];
    if (*kept && routes->stages[*kept].danger <= next.danger)
        return;
    if (!*kept || routes->stages[*kept].walk.used != next.walk.used)
        *kept = routes->count++;
    routes->stages[*kept] = next;
    if (!routes->best[hex] || next.danger < routes->stages[routes->best[hex]].danger)
        routes->best[hex] = *kept;
}

void rp_find_routes(const struct rp_stack *stack, struct rp_walk start, struct rp_routes *out)
{
    struct rp_position p = stack->p;
    struct search search = {
        stack,
        out,
        rp_either(rp_shelled(p, RP_SHELL), rp_shelled(p, RP_GAS)),
        rp_barraged(p),
        rp_on_map(p, other_side(stack->side)) & RP_UNITS_WITH(p, spent, false),
        RP_UNITS_WITH(p, checked_lost, false),
    };
    for (place_id hex = 0; hex < RP_HEXES; hex++)
        out->best[hex] = 0;
    out->stages[0] = (struct rp_stage){ start };
    out->count = 1;
    for (int16_t from = 0; from < out->count; from++) {
        struct rp_hexes next = rp_next_hexes(stack, &out->stages[from].walk);
        RP_EACH_HEX (hex, next)
            if (hex != start.at)
                try_step(&search, from, hex);
    }
}
