/* move_preview.c: what a move would meet at each step, if it passed every check on the way. */
#include "games/red-poppies/move.h"

#include "common/text.h"
#include "engine/preview.h"
#include "games/red-poppies/fire.h"

/* The move is played out on a copy of what the actor knows. */
struct rehearsal {
    struct rp_stack stack;
    struct rp_walk walk;
    struct rp_state state;
    struct rp_position p; /* of that copy */
    rp_units checked_lost;
    json_t *preview;
};

static void warn_of(struct rehearsal *r, rp_units units, place_id hex, const char *rule,
                    const char *risk)
{
    if (units)
        preview_warning(r->preview, rule, "%s: %s %s.", rp_hex_name(hex), risk,
                        rp_names(r->p, units).text);
}

static void foresee_ground(struct rehearsal *r, place_id hex)
{
    struct rp_position p = r->p;
    rp_units movers = r->stack.movers;
    const struct rp_passage passage = rp_passage_to(&r->stack, &r->walk, hex);
    warn_of(r, passage.caught, hex, "8.81", "the wire disperses and stops");
    warn_of(r, passage.stream ? movers : 0, hex, "8.61", "the stream stops");
    warn_of(r, passage.may_stray & ~r->checked_lost, hex, "5.441", "a lost check for");
    warn_of(r, passage.may_bog, hex, "8.75", "a bog check for");
    r->checked_lost |= passage.may_stray;
    RP_EACH_UNIT (unit, passage.caught)
        r->state.pieces[unit].face = RP_DISPERSED;
    if (rp_has(rp_barraged(p), hex)) {
        rp_units safe = rp_is_sheltered(p, hex, false) ? movers : passage.in_trench;
        warn_of(r, movers & ~safe, hex, "7.72", "the barrage ELIMINATES");
        warn_of(r, safe, hex, "7.72", "the barrage disperses and may stop");
        RP_EACH_UNIT (unit, safe)
            r->state.pieces[unit].face = RP_DISPERSED;
    }
    warn_of(r, rp_has(rp_shelled(p, RP_SHELL), hex) ? movers : 0, hex, "7.18",
            "fire for effect attacks");
    warn_of(r, rp_has(rp_shelled(p, RP_GAS), hex) ? movers : 0, hex, "P38", "gas attacks");
}

static void foresee_exit(struct rehearsal *r)
{
    rp_units wasted = 0;
    RP_EACH_UNIT (unit, r->stack.movers)
        if (!rp_exit_scores(r->p, unit, r->walk.at))
            wasted |= rp_only(unit);
    warn_of(r, wasted, r->walk.at, "P43", "leaving here scores nothing for");
}

static void foresee_step(struct rehearsal *r, struct rp_step step)
{
    if (step.kind == RP_LEAVE)
        foresee_exit(r);
    if (step.kind == RP_ENTER)
        foresee_ground(r, step.hex);
    r->walk = rp_after_step(&r->stack, r->walk, step);
    RP_EACH_UNIT (unit, r->stack.movers) {
        struct rp_piece *piece = &r->state.pieces[unit];
        piece->at = r->walk.at;
        piece->in_trench = rp_among(r->walk.in_trench, unit);
        piece->moving = !rp_starts_melee(step);
        piece->provoking = true;
    }
    r->state.focus = r->walk.at;
    r->state.phase = rp_starts_melee(step) ? RP_MELEE_FIRE : RP_MOVE_FIRE;
    const char *when = rp_goes_in(step) ? ", in the trench" : "";
    if (step.kind != RP_LEAVE && rp_eligible(r->p))
        preview_warning(r->preview, "6.33", "%s%s: %s could fire.", rp_hex_name(r->walk.at),
                        rp_starts_melee(step) ? ", after the melee" : when,
                        rp_threat_text(r->p).text);
    if (rp_starts_melee(step))
        rp_preview_melee(r->p, r->preview);
}

void rp_preview_move(const struct scene *known, const void *order, json_t *preview)
{
    const struct rp_move *move = order;
    struct rp_position p = rp_position_in(known);
    struct rehearsal r = { rp_stack_of(p, move->movers, move->face), .state = *p.state,
                           .checked_lost = RP_UNITS_WITH(p, checked_lost, true),
                           .preview = preview };
    place_id route[RP_MAX_STEPS + 1];
    size_t length = 0;
    char steps[MESSAGE_SIZE] = "";
    r.walk = rp_walk_so_far(&r.stack);
    r.p = (struct rp_position){ p.setting, p.world, &r.state };
    RP_EACH_UNIT (unit, move->movers)
        r.state.pieces[unit].face = (int16_t)rp_moving_face(&r.stack, unit);
    if (r.walk.at != NOWHERE)
        route[length++] = r.walk.at;
    for (size_t i = 0; i < move->count; i++) {
        foresee_step(&r, move->steps[i]);
        if (move->steps[i].kind == RP_ENTER)
            route[length++] = r.walk.at;
    }
    rp_append_steps(steps, sizeof steps, move->steps, move->count);
    preview_text(preview, "%s: %s.", rp_names(p, move->movers).text, steps);
    preview_route(preview, p.setting, route, length, (int)move->count);
    if (rp_may_step(&r.stack, &r.walk, (struct rp_step){ RP_GO_IN, NOWHERE }, NULL))
        preview_warning(preview, "8.72",
                        "The move ends on top of the trench, unless you add 'in'.");
    rp_preview_command(p, move->movers, preview);
}
