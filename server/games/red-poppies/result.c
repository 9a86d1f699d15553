/* result.c: control of hexes, exits, and who wins (10.2, P42, P43). */
#include "games/red-poppies/rules.h"

#include "common/text.h"

static bool is_objective(struct rp_position p, place_id hex)
{
    const struct rp_victory *victory = &p.world->victory;
    for (int i = 0; i < victory->objective_count; i++)
        if (rp_has(victory->objectives[i].hexes, hex))
            return true;
    return false;
}

void rp_update_control(struct rp_play play)
{
    struct rp_position p = play.p;
    const struct rp_hexes held[SIDE_COUNT] = { rp_hexes_of(p, rp_army_of(p, RP_ALLIED)),
                                               rp_hexes_of(p, rp_army_of(p, RP_CENTRAL)) };
    for (side_id side = 0; side < SIDE_COUNT; side++) {
        struct rp_hexes alone = rp_without(held[side], held[other_side(side)]);
        RP_EACH_HEX (hex, alone) {
            if (play.state->hexes[hex].control != side && is_objective(p, hex))
                event_locate(tell(play.action, EVERYONE, "control", "10.21", "%s takes %s.",
                                  rp_side_title(p, side), rp_hex_name(hex)),
                             NO_PIECE, hex);
            play.state->hexes[hex].control = side;
        }
    }
}

int rp_objective_held(struct rp_position p, const struct rp_objective *objective)
{
    int held = 0;
    RP_EACH_HEX (hex, objective->hexes)
        held += p.state->hexes[hex].control == p.world->victory.attacker;
    return held;
}

bool rp_exit_scores(struct rp_position p, piece_id unit, place_id from)
{
    const struct rp_victory *victory = &p.world->victory;
    return victory->exit.needed && rp_side_of(p, unit) == victory->attacker &&
           rp_is(p, unit, victory->exit.types) && rp_has(victory->exit.hexes, from);
}

int rp_exits_scored(struct rp_position p)
{
    int scored = 0;
    for (piece_id unit = 0; unit < p.world->unit_count; unit++)
        scored += rp_exit_scores(p, unit, rp_piece(p, unit)->exited);
    return scored;
}

static bool has_met_the_goal(struct rp_position p)
{
    const struct rp_victory *victory = &p.world->victory;
    for (int i = 0; i < victory->objective_count; i++)
        if (rp_objective_held(p, &victory->objectives[i]) < victory->objectives[i].needed)
            return false;
    return rp_exits_scored(p) >= victory->exit.needed;
}

bool rp_has_broken_through(struct rp_position p)
{
    return !p.world->victory.objective_count && has_met_the_goal(p);
}

struct rp_text rp_progress(struct rp_position p)
{
    const struct rp_victory *victory = &p.world->victory;
    struct rp_text progress = { "" };
    for (int i = 0; i < victory->objective_count; i++) {
        const struct rp_objective *objective = &victory->objectives[i];
        char hexes[MESSAGE_SIZE] = "";
        rp_append_hexes(hexes, sizeof hexes, objective->hexes);
        text_append(progress.text, sizeof progress.text, "%s%d of %d held in %s", i ? "; " : "",
                    rp_objective_held(p, objective), objective->needed, hexes);
    }
    if (victory->exit.needed)
        text_append(progress.text, sizeof progress.text, "%s%d of %d exited",
                    *progress.text ? "; " : "", rp_exits_scored(p), victory->exit.needed);
    return progress;
}

bool rp_is_over(const struct scene *known, struct result *result)
{
    struct rp_position p = rp_position_in(known);
    const struct rp_victory *victory = &p.world->victory;
    if (p.state->phase != RP_OVER)
        return false;
    bool met = has_met_the_goal(p);
    result->winner = (side_id)(met ? victory->attacker : other_side(victory->attacker));
    text_format(result->why, sizeof result->why, "the attack %s to %s (%s)",
                met ? "managed" : "failed", victory->text, rp_progress(p).text);
    return true;
}
