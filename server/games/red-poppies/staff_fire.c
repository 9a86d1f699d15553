/* staff_fire.c: the staff's shots, its guns' faces, its digging, and its artillery. */
#include "games/red-poppies/staff.h"

#include "games/red-poppies/fire.h"
#include "games/red-poppies/mission.h"

enum { KEPT_FOR_REACTION = 12, UNLIMBERING = 30, FORMING_UP = 14, DIGGING = 6, NEAR = 6 };

static int worth_of_shot(const struct rp_appraisal *a, struct rp_position p, struct rp_shot shot)
{
    int worth = 0;
    rp_units targets = rp_shot_targets(p, shot);
    RP_EACH_UNIT (target, targets) {
        const struct rp_check check = rp_shot_check(p, shot, target);
        worth += rp_harm(a, p, &check);
    }
    return worth;
}

void rp_think_of_firing(const struct rp_appraisal *a, piece_id unit, struct rp_idea *best)
{
    struct rp_position p = a->p;
    rp_units enemies = rp_on_map(p, other_side(a->side));
    bool enemy_will_move = p.state->couplets > 1 || p.state->first == a->side;
    int cost = !a->attacks && enemy_will_move && a->guns ? KEPT_FOR_REACTION : 0;
    if (rp_is(p, unit, RP_MACHINE_GUN))
        cost *= 4;
    RP_EACH_UNIT (enemy, enemies) {
        const struct rp_shot shot = rp_shot_at(p, unit, enemy);
        if (rp_may_shoot(p, shot, NULL))
            rp_propose(best, worth_of_shot(a, p, shot) - cost, "fire %s %s", rp_name(p, unit),
                       rp_name(p, enemy));
    }
}

static bool has_a_target_in_action(const struct rp_appraisal *a, piece_id unit)
{
    struct rp_state state = *a->p.state;
    const struct rp_position p = { a->p.setting, a->p.world, &state };
    rp_units enemies = rp_on_map(p, other_side(a->side));
    state.pieces[unit].face = RP_DISPERSED;
    RP_EACH_UNIT (enemy, enemies)
        if (rp_may_shoot(p, rp_shot_at(p, unit, enemy), NULL))
            return true;
    return false;
}

void rp_think_of_fieldwork(const struct rp_appraisal *a, piece_id unit, struct rp_idea *best)
{
    struct rp_position p = a->p;
    const struct rp_piece *piece = rp_piece(p, unit);
    bool is_far = rp_way_to_go(a, unit, piece->at) > NEAR && a->turns_left > 2;
    int turning = 0;
    if (a->turns_left == 1)
        return;
    if (piece->face == RP_FORMED && rp_is(p, unit, RP_GUN))
        turning = has_a_target_in_action(a, unit) ? UNLIMBERING : 0;
    else if (piece->face == RP_DISPERSED && a->attacks && is_far)
        turning = rp_is(p, unit, RP_GUN) && has_a_target_in_action(a, unit) ? 0 : FORMING_UP;
    rp_propose(best, turning, "deploy %s", rp_name(p, unit));
    if (rp_has(a->objectives, piece->at) && !piece->in_trench &&
        !rp_has(p.world->map.cover, piece->at) && rp_may_dig(p, unit, NULL))
        rp_propose(best, DIGGING, "dig %s", rp_name(p, unit));
}

/* Friends next to the hex count against it, since fire strays. */
static int worth_of_mission(const struct rp_appraisal *a, int battery,
                            enum rp_ammunition ammunition, place_id hex)
{
    struct rp_position p = a->p;
    int hits = RP_ON_TARGET - rp_accuracy(p, battery, hex).total;
    int worth = 0;
    rp_units units = rp_on_map(p, RP_ALLIED) | rp_on_map(p, RP_CENTRAL);
    RP_EACH_UNIT (unit, units) {
        int range = rp_range(hex, rp_piece(p, unit)->at);
        if (range > 1)
            continue;
        const struct rp_check check = rp_shell_check(p, battery, ammunition, unit);
        worth += rp_harm(a, p, &check) * (range ? DIE_FACES - hits : hits * HEX_SIDES);
    }
    return worth / (DIE_FACES * HEX_SIDES);
}

void rp_think_of_artillery(const struct rp_appraisal *a, struct rp_idea *best)
{
    struct rp_position p = a->p;
    const struct rp_hexes enemies = rp_hexes_of(p, rp_army_of(p, other_side(a->side)));
    for (int battery = 0; battery < p.world->battery_count; battery++) {
        const struct rp_battery *guns = &p.world->batteries[battery];
        enum rp_ammunition ammunition = guns->fires[RP_SHELL] ? RP_SHELL : RP_GAS;
        if (guns->side != a->side || !guns->fires[ammunition] || !rp_may_call(p, battery, NULL) ||
            rp_delay_of(p, rp_mode_of(p, battery)) >= a->turns_left)
            continue;
        const struct rp_hexes targets = rp_both(enemies, rp_observed(p, battery));
        RP_EACH_HEX (hex, targets)
            rp_propose(best, worth_of_mission(a, battery, ammunition, hex), "call %s %s %s",
                       rp_battery_name(p, battery), rp_hex_name(hex),
                       rp_ammunition_names[ammunition]);
    }
}
