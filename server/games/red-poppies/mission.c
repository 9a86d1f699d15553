/* mission.c: what a battery is doing, and the command that places its cross hair (7.11, 7.2,
 * P32-P34). */
#include "games/red-poppies/mission.h"

#include "common/text.h"
#include "engine/preview.h"

struct call {
    int16_t battery;
    place_id hex;
    enum rp_ammunition ammunition;
};

struct calling {
    struct rp_asker asker;
    struct rp_hexes observed;
};

static bool has_been_bombarded(struct rp_position p)
{
    for (side_id side = 0; side < SIDE_COUNT; side++) {
        const struct rp_army *army = &p.world->armies[side];
        if (army->bombardment != RP_NO_BOMBARDMENT)
            return true;
        for (int turn = 1; turn <= p.state->header.turn; turn++)
            if (rp_any(army->barrage[turn]))
                return true;
    }
    return false;
}

enum rp_mode rp_mode_of(struct rp_position p, int battery)
{
    return p.state->batteries[battery].by_runner ? RP_RUNNER : p.world->batteries[battery].mode;
}

int rp_signal_of(struct rp_position p, int battery)
{
    return rp_signal_number(&p.world->map, rp_mode_of(p, battery), has_been_bombarded(p));
}

int rp_delay_of(struct rp_position p, enum rp_mode mode)
{
    return rp_relay_delay(mode, has_been_bombarded(p));
}

bool rp_is_ready(struct rp_position p, int battery)
{
    const struct rp_mission *mission = &p.state->batteries[battery];
    return mission->cross_hair != NOWHERE && mission->ready_on <= p.state->header.turn;
}

static bool has_fired_this_turn(struct rp_position p, int battery)
{
    for (int i = rp_impact_count(p); i-- > 0;)
        if (p.state->impacts[i].battery == battery &&
            p.state->impacts[i].turn == p.state->header.turn)
            return true;
    return false;
}

bool rp_may_call(struct rp_position p, int battery, struct verdict *why)
{
    const char *name = rp_battery_name(p, battery);
    place_id cross_hair = p.state->batteries[battery].cross_hair;
    if (p.world->batteries[battery].turn > p.state->header.turn)
        return refuse(why, "7.02", "%s can be called from turn %d.", name,
                      p.world->batteries[battery].turn);
    if (cross_hair != NOWHERE)
        return refuse(why, "7.11", "%s has its cross hair on %s.", name, rp_hex_name(cross_hair));
    return !has_fired_this_turn(p, battery) ||
           refuse(why, "P32", "%s has fired, and can be called again next turn.", name);
}

bool rp_might_command_a_battery(struct rp_position p, side_id side)
{
    for (int battery = 0; battery < p.world->battery_count; battery++)
        if (p.world->batteries[battery].side == side &&
            (rp_may_call(p, battery, NULL) || rp_is_ready(p, battery)))
            return true;
    return false;
}

static struct rp_hexes seen_from_posts(struct rp_position p, side_id side)
{
    const struct rp_hindrances hindrances = rp_hindrances_for(p, NO_PIECE);
    struct rp_hexes seen = RP_NO_HEXES;
    for (place_id hex = 0; hex < RP_HEXES; hex++)
        if (p.state->hexes[hex].manned_by == side)
            seen = rp_either(seen, rp_seen_from(&p.world->map, &hindrances, hex));
    return seen;
}

static struct rp_hexes seen_by_infantry(struct rp_position p, side_id side, struct rp_hexes wanted)
{
    rp_units infantry = rp_of_type(p, rp_on_map(p, side), RP_INFANTRY);
    struct rp_hexes seen = RP_NO_HEXES;
    if (!infantry)
        return seen;
    const struct rp_hindrances hindrances = rp_hindrances_for(p, rp_first(infantry));
    RP_EACH_HEX (post, hindrances.masks) {
        struct rp_hexes unseen = rp_without(wanted, seen);
        RP_EACH_HEX (hex, unseen)
            if (rp_sight(&p.world->map, &hindrances, post, hex) != RP_BLOCKED)
                rp_add(&seen, hex);
    }
    return seen;
}

struct rp_hexes rp_observed(struct rp_position p, int battery)
{
    side_id side = p.world->batteries[battery].side;
    enum rp_mode mode = rp_mode_of(p, battery);
    struct rp_hexes wanted = RP_NO_HEXES;
    for (place_id hex = 0; hex < RP_HEXES; hex++)
        if (mode != RP_FLARE || hex == p.state->batteries[battery].preregistered)
            rp_add(&wanted, hex);
    if (mode == RP_AIRCRAFT)
        return wanted;
    return mode == RP_TRENCH_SET ? seen_from_posts(p, side) : seen_by_infantry(p, side, wanted);
}

struct rp_text rp_mission_text(struct rp_position p, int battery)
{
    const struct rp_mission *mission = &p.state->batteries[battery];
    int first_turn = p.world->batteries[battery].turn;
    struct rp_text words;
    text_format(words.text, sizeof words.text,
                "%s, signal %d: ", rp_mode_names[rp_mode_of(p, battery)], rp_signal_of(p, battery));
    if (mission->cross_hair != NOWHERE)
        text_append(words.text, sizeof words.text, "%s on %s, ready on turn %d",
                    rp_ammunition_names[mission->ammunition], rp_hex_name(mission->cross_hair),
                    mission->ready_on);
    else if (first_turn > p.state->header.turn)
        text_append(words.text, sizeof words.text, "available from turn %d", first_turn);
    else
        text_append(words.text, sizeof words.text, "%s",
                    has_fired_this_turn(p, battery) ? "has fired" : "on call");
    if (mission->preregistered != NOWHERE)
        text_append(words.text, sizeof words.text, "; preregistered on %s",
                    rp_hex_name(mission->preregistered));
    return words;
}

/* The order `call`. */

static const char *observer_of(struct rp_position p, int battery)
{
    return rp_mode_of(p, battery) == RP_TRENCH_SET ? "No trench that you manned at set-up"
                                                   : "None of your infantry";
}

static bool may_be_called(const void *context, int16_t battery, struct verdict *why)
{
    struct rp_position p = ((const struct rp_asker *)context)->p;
    return rp_may_call(p, battery, why) &&
           (rp_any(rp_observed(p, battery)) ||
            refuse(why, "7.21", "%s sees a hex at which %s may fire.", observer_of(p, battery),
                   rp_battery_name(p, battery)));
}

static bool may_be_aimed_at(const void *context, place_id hex, struct verdict *why)
{
    const struct calling *calling = context;
    struct rp_position p = calling->asker.p;
    int battery = calling->asker.battery;
    place_id preregistered = p.state->batteries[battery].preregistered;
    if (rp_mode_of(p, battery) == RP_FLARE && hex != preregistered)
        return refuse(why, "7.21", "A flare calls fire only on its preregistered hex, %s.",
                      rp_hex_name(preregistered));
    return rp_has(calling->observed, hex) ||
           refuse(why, "7.21", "%s sees %s.", observer_of(p, battery), rp_hex_name(hex));
}

/* Unless one is named, the first that the battery has. */
static enum rp_ammunition take_ammunition(struct reader *reader, const struct rp_battery *battery)
{
    enum rp_ammunition first = RP_SHELL;
    for (enum rp_ammunition each = RP_AMMUNITIONS; each-- > 0;) {
        if (!battery->fires[each])
            continue;
        if (take_keyword(reader, rp_ammunition_names[each], NULL))
            return each;
        first = each;
    }
    return first;
}

static bool read_call(struct reader *reader, const struct scene *known, void *parsed)
{
    struct call *order = parsed;
    struct calling calling = { rp_asker_in(known) };
    if (!rp_take_battery(reader, &calling.asker, may_be_called))
        return false;
    order->battery = calling.asker.battery;
    calling.observed = rp_observed(calling.asker.p, order->battery);
    if (!rp_take_hex(reader, &calling, may_be_aimed_at, &order->hex))
        return false;
    order->ammunition = take_ammunition(reader, &calling.asker.p.world->batteries[order->battery]);
    return at_end(reader);
}

static int ready_turn(struct rp_position p, int battery)
{
    return p.state->header.turn + rp_delay_of(p, rp_mode_of(p, battery));
}

static void do_call(struct action *action, const void *parsed)
{
    const struct call *order = parsed;
    struct rp_play play = rp_play_in(action);
    struct rp_mission *mission = &play.state->batteries[order->battery];
    bool discloses = order->hex == mission->preregistered;
    rp_note_ready_batteries(play); /* first, so that a flare waits for the next command (7.222) */
    mission->cross_hair = order->hex;
    mission->ammunition = (int16_t)order->ammunition;
    mission->ready_on = (int16_t)ready_turn(play.p, order->battery);
    if (discloses)
        mission->disclosed = action->reveals = true;
    event_locate(tell(action, EVERYONE, "cross-hair", "7.11",
                      "%s calls %s from %s on %s%s, ready on turn %d.",
                      rp_side_title(play.p, action->side), rp_ammunition_names[order->ammunition],
                      rp_battery_name(play.p, order->battery), rp_hex_name(order->hex),
                      discloses ? ", its preregistered hex" : "", mission->ready_on),
                 NO_PIECE, order->hex);
    rp_roll_signals(play);
}

static void preview_accuracy(struct rp_position p, const struct call *order, json_t *preview)
{
    const struct modifiers accuracy = rp_accuracy(p, order->battery, order->hex);
    int ways = RP_ON_TARGET - accuracy.total;
    char odds[NAME_SIZE];
    json_t *roll = preview_add_battle(preview);
    text_format(odds, sizeof odds, "%+d", accuracy.total);
    preview_text(roll, "Accuracy, as things stand");
    preview_odds(roll, odds);
    preview_modifiers(roll, NULL, &accuracy);
    preview_chance(roll, "hits", "it lands on the cross hair", ways, DIE_FACES);
    preview_chance(roll, "strays", "it lands in a neighbouring hex", DIE_FACES - ways, DIE_FACES);
}

static void preview_call(const struct scene *known, const void *parsed, json_t *preview)
{
    const struct call *order = parsed;
    struct rp_position p = rp_position_in(known);
    rp_units targets = order->ammunition == RP_SMOKE ? 0 : rp_everyone_in(p, order->hex);
    int turn = ready_turn(p, order->battery);
    preview_text(preview, "%s on %s. From turn %d, each command of yours fires it on %d or less.",
                 rp_ammunition_names[order->ammunition], rp_hex_name(order->hex), turn,
                 rp_signal_of(p, order->battery));
    preview_accuracy(p, order, preview);
    RP_EACH_UNIT (target, targets) {
        struct rp_check check = rp_shell_check(p, order->battery, order->ammunition, target);
        rp_preview_check(p, &check, preview);
    }
    if (turn > p.world->turns)
        preview_warning(preview, "7.12", "The scenario ends before the battery is ready.");
    rp_warn_of_signals(p, preview);
}

const struct verb rp_call_verb = {
    "call",    "7.11",  "call BATTERY HEX [shell|gas|smoke]: place an off-map battery's cross hair",
    read_call, do_call, preview_call,
};
