/* staff_artillery.c: the staff's off-map batteries, and its breaches in the wire. */
#include "games/red-poppies/staff.h"

#include "games/red-poppies/mission.h"

static const double COMMANDS_IN_A_TURN = 2;
/* The chance, for each turn of delay, that a unit stays where it is. */
static const double SETTLED_STAYS = 0.85;
static const double MARCHER_STAYS = 0.4;
static const double ARRIVES = 0.6;    /* that one that does not stay is where it was heading */
static const double SILENCING = 0.2;  /* of a unit's worth, for a failed check */
static const double SCREENING = 0.04; /* of the worth of a gun that must fire through smoke */

struct mission {
    int battery;
    enum rp_ammunition ammunition;
    place_id hex;
    int delay; /* in turns */
};

static double harm_at(const struct rp_appraisal *a, struct mission mission, piece_id unit,
                      struct rp_post post)
{
    const struct rp_estimate *estimate = &a->units[unit];
    if (rp_apart(a, mission.hex, post.hex) > 1)
        return 0;
    double lands = rp_chance_to_land(a, mission.battery, mission.hex, post.hex);
    struct rp_odds odds = rp_odds_of_shelling(a, mission.battery, mission.ammunition, unit, post);
    return lands * (odds.dies * estimate->if_destroyed +
                    odds.fails * (estimate->if_dispersed + SILENCING * estimate->worth));
}

static double harm_to(const struct rp_appraisal *a, struct mission mission, piece_id unit)
{
    const struct rp_post post = rp_post_of(a, unit);
    bool marches = rp_front_of(a, unit)->eagerness >= 1 && !rp_is(a->p, unit, RP_GUN);
    double stays = 1;
    for (int turn = 0; turn < mission.delay; turn++)
        stays *= marches ? MARCHER_STAYS : SETTLED_STAYS;
    double harm = stays * harm_at(a, mission, unit, post);
    if (marches && mission.delay) {
        int steps = mission.delay * rp_values_of(a->p, unit)->movement;
        const struct rp_post ahead = { rp_hex_ahead(a, unit, steps), post.face };
        harm += (1 - stays) * ARRIVES / mission.delay * harm_at(a, mission, unit, ahead);
    }
    return harm;
}

/* Smoke is laid beside an enemy gun, on the side that faces one of the attackers under its fire. */
static double value_of_smoke(const struct rp_appraisal *a, struct mission mission)
{
    const struct rp_front *own = &a->fronts[a->side];
    rp_units guns = rp_of_type(a->p, a->fronts[other_side(a->side)].on_map, RP_GUN);
    double value = 0;
    RP_EACH_UNIT (gun, own->eagerness >= 1 ? guns : 0) {
        place_id post = rp_piece(a->p, gun)->at;
        struct rp_hexes under_fire = rp_both(own->occupied, a->units[gun].covers);
        bool screens = false;
        RP_EACH_HEX (hex, rp_apart(a, post, mission.hex) == 1 ? under_fire : RP_NO_HEXES)
            screens |= hex != mission.hex && rp_apart(a, mission.hex, hex) < rp_apart(a, post, hex);
        value += screens ? SCREENING * a->units[gun].worth : 0;
    }
    return value * rp_chance_to_land(a, mission.battery, mission.hex, mission.hex);
}

/* If it is fired. Friends count against it. */
static double value_of(const struct rp_appraisal *a, struct mission mission)
{
    double value = 0;
    if (mission.ammunition == RP_SMOKE)
        return value_of_smoke(a, mission);
    RP_EACH_UNIT (unit, a->fronts[RP_ALLIED].on_map | a->fronts[RP_CENTRAL].on_map)
        value += (rp_side_of(a->p, unit) == a->side ? -1 : 1) * harm_to(a, mission, unit);
    return value;
}

/* Within two turns of being ready, and before the match ends. */
static double chance_of_firing(const struct rp_appraisal *a, int signal, int delay)
{
    double rolls = COMMANDS_IN_A_TURN * rp_least(a->turns_after - delay + (delay > 0), 2) +
                   (delay ? 0 : a->p.state->couplets - 1);
    double silent = 1;
    for (int roll = 0; roll < (int)rolls; roll++)
        silent *= 1 - rp_chance_of_at_most(signal);
    return 1 - silent;
}

static void think_of_calling(const struct rp_appraisal *a, int battery, struct rp_idea *best)
{
    static const char *const reasons[RP_AMMUNITIONS] = {
        [RP_SHELL] = "The enemy is likely to be in or near this hex when the shells fall.",
        [RP_GAS] =
            "Gas ignores cover, and the enemy is likely to be in or near this hex when it falls.",
        [RP_SMOKE] = "Smoke here screens your advance from an enemy gun.",
    };
    struct rp_position p = a->p;
    struct mission mission = { battery, .delay = rp_delay_of(p, rp_mode_of(p, battery)) };
    int signal = rp_signal_of(p, battery);
    if (!signal) { /* the line is cut, so a runner will follow the first roll (P35) */
        signal = rp_signal_number(&p.world->map, RP_RUNNER, true);
        mission.delay += 1 + rp_delay_of(p, RP_RUNNER);
    }
    double chance = chance_of_firing(a, signal, mission.delay);
    const struct rp_hexes observed = chance > 0 ? rp_observed(p, battery) : RP_NO_HEXES;
    for (mission.ammunition = 0; mission.ammunition < RP_AMMUNITIONS; mission.ammunition++) {
        if (!p.world->batteries[battery].fires[mission.ammunition])
            continue;
        RP_EACH_HEX (hex, observed) {
            mission.hex = hex;
            rp_propose(best, chance * value_of(a, mission), reasons[mission.ammunition],
                       "call %s %s %s", rp_battery_name(p, battery), rp_hex_name(hex),
                       rp_ammunition_names[mission.ammunition]);
        }
    }
}

static void think_of_cancelling(const struct rp_appraisal *a, int battery, struct rp_idea *best)
{
    const struct rp_mission *called = &a->p.state->batteries[battery];
    const struct mission mission = { battery, (enum rp_ammunition)called->ammunition,
                                     called->cross_hair };
    rp_propose(best, -value_of(a, mission) * rp_chance_of_at_most(rp_signal_of(a->p, battery)),
               "This fire would now hurt your own men more than the enemy.", "cancel %s",
               rp_battery_name(a->p, battery));
}

void rp_think_of_artillery(const struct rp_appraisal *a, struct rp_idea *best)
{
    for (int battery = 0; battery < a->p.world->battery_count; battery++) {
        if (a->p.world->batteries[battery].side != a->side)
            continue;
        if (rp_may_call(a->p, battery, NULL))
            think_of_calling(a, battery, best);
        else if (rp_is_ready(a->p, battery))
            think_of_cancelling(a, battery, best);
    }
}

/* How far the gunner's units would go, in all, to reach their goals by that gap. */
static double detour_by(const struct rp_appraisal *a, const struct rp_wire *wire)
{
    double detour = 0;
    RP_EACH_UNIT (unit, a->fronts[a->p.state->gunner].on_map) {
        place_id hex = rp_piece(a->p, unit)->at;
        bool is_first_nearer = rp_apart(a, hex, wire->hexes[0]) < rp_apart(a, hex, wire->hexes[1]);
        detour += rp_apart(a, hex, wire->hexes[!is_first_nearer]) +
                  a->units[unit].approach->steps[wire->hexes[is_first_nearer]];
    }
    return detour;
}

/* The gunner opens his best way, and his target the worst. */
void rp_think_of_breaching(const struct rp_appraisal *a, struct rp_idea *best)
{
    enum { BEYOND_ANY_DETOUR = 1000000 };
    const struct rp_map *map = &a->p.world->map;
    double sign = a->side == a->p.state->gunner ? -1 : 1;
    for (int wire = 0; wire < map->wire_count; wire++)
        if (rp_may_be_breached(a->p, wire))
            rp_propose(best, BEYOND_ANY_DETOUR + sign * detour_by(a, &map->wires[wire]),
                       sign < 0 ? "This gap opens your shortest way through the wire."
                                : "This gap is the least use to the enemy.",
                       "breach %s %s", rp_hex_name(map->wires[wire].hexes[0]),
                       rp_hex_name(map->wires[wire].hexes[1]));
}
