/* shellfire.c: where a battery's fire lands, and what shell, gas and smoke do there (6.4,
 * 7.16-7.18, 7.4, 7.5, P36-P38). */
#include "games/red-poppies/mission.h"

#include "games/red-poppies/fire.h"

static bool holds_a_summit(struct rp_position p, side_id side)
{
    RP_EACH_HEX (hex, p.world->map.terrain[RP_SUMMIT])
        if (p.state->hexes[hex].control == side)
            return true;
    return false;
}

static bool has_hit(struct rp_position p, int battery, place_id hex)
{
    for (int i = rp_impact_count(p); i-- > 0;)
        if (p.state->impacts[i].battery == battery && p.state->impacts[i].at == hex)
            return true;
    return false;
}

struct modifiers rp_accuracy(struct rp_position p, int battery, place_id hex)
{
    struct modifiers accuracy = { 0 };
    if (holds_a_summit(p, p.world->batteries[battery].side))
        modifier_add(&accuracy, -1, "7.16", "summit held");
    if (p.state->batteries[battery].preregistered == hex)
        modifier_add(&accuracy, -1, "7.31", "preregistered");
    else if (has_hit(p, battery, hex))
        modifier_add(&accuracy, -1, "7.16", "hit before");
    return accuracy;
}

struct rp_check rp_shell_check(struct rp_position p, int battery, enum rp_ammunition ammunition,
                               piece_id target)
{
    const struct rp_battery *guns = &p.world->batteries[battery];
    if (ammunition == RP_GAS)
        return (struct rp_check){ target, "under gas", "7.41" };
    struct rp_check check = { target, "under shellfire", "7.18" };
    modifier_add(&check.modifiers, guns->firepower, "7.18", "firepower");
    rp_add_circumstances(p, (struct rp_fire){ .plunging = guns->howitzer }, &check);
    return check;
}

static void attack(struct rp_play play, const struct rp_impact *impact, rp_units units)
{
    struct rp_losses losses = { 0 };
    rp_units targets =
        impact->ammunition == RP_SMOKE ? 0 : units & rp_everyone_in(play.p, impact->at);
    RP_EACH_UNIT (target, targets) {
        struct rp_check check =
            rp_shell_check(play.p, impact->battery, (enum rp_ammunition)impact->ammunition, target);
        rp_roll_check(play, &check, &losses);
    }
    rp_suffer(play, losses);
}

void rp_shell_entrants(struct rp_play play, rp_units entrants, place_id hex)
{
    for (int i = 0, count = rp_impact_count(play.p); i < count; i++) {
        const struct rp_impact *impact = &play.state->impacts[i];
        if (impact->at == hex && impact->turn == play.state->header.turn)
            attack(play, impact, entrants);
    }
}

static place_id fall_of_shot(struct rp_play play, int battery)
{
    const struct rp_mission *mission = &play.state->batteries[battery];
    const struct modifiers accuracy = rp_accuracy(play.p, battery, mission->cross_hair);
    char modifiers[MESSAGE_SIZE] = "";
    int roll = roll_for(play.action, play.p.world->batteries[battery].side, WANTS_LOW);
    bool strays = roll + accuracy.total > RP_ON_TARGET;
    place_id hex = mission->cross_hair;
    if (strays)
        hex = rp_toward(hex, (enum hex_side)(roll_die(play.action) - 1));
    modifiers_append(modifiers, sizeof modifiers, &accuracy);
    event_locate(tell(play.action, EVERYONE, "impact", "7.17", "Accuracy: roll %d%s. The %s %s %s.",
                      roll, modifiers, rp_ammunition_names[mission->ammunition],
                      strays ? "strays to" : "lands on",
                      hex == NOWHERE ? "beyond the map" : rp_hex_name(hex)),
                 NO_PIECE, hex);
    return hex;
}

void rp_lift_cross_hair(struct rp_play play, int battery)
{
    struct rp_mission *mission = &play.state->batteries[battery];
    mission->cross_hair = NOWHERE;
    mission->ammunition = RP_SHELL;
    mission->ready_on = 0;
}

void rp_fire_for_effect(struct rp_play play, int battery)
{
    struct rp_state *state = play.state;
    const struct rp_impact impact = { (int16_t)battery, fall_of_shot(play, battery),
                                      state->header.turn, state->batteries[battery].ammunition };
    state->impacts[rp_impact_count(play.p)] = impact;
    rp_lift_cross_hair(play, battery);
    attack(play, &impact, rp_everyone_in(play.p, impact.at));
}
