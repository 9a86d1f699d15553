/* battle.c: one battle: who may be in it, its odds, and its chances. */
#include "games/tactics-ii/battle.h"

#include "common/text.h"
#include "engine/fraction.h"
#include "engine/preview.h"
#include "games/tactics-ii/rules.h"

#include <assert.h>

struct battle t2_battle(struct position p, int number)
{
    struct battle battle = { 0 };
    for (piece_id unit = 0; unit < p.world->unit_count; unit++) {
        const struct unit *u = &p.state->units[unit];
        if (u->battle != number || !is_on_map(u))
            continue;
        struct force *force =
            side_of(p.world, unit) == p.state->active ? &battle.attackers : &battle.defenders;
        if (force->count < MAX_COMBATANTS)
            force->units[force->count++] = unit;
    }
    return battle;
}

bool t2_battle_exists(struct position p, int number)
{
    for (piece_id unit = 0; unit < p.world->unit_count; unit++)
        if (p.state->units[unit].battle == number)
            return true;
    return false;
}

int t2_battle_count(struct position p)
{
    int count = 0;
    for (int number = 1; number <= MAX_BATTLES; number++)
        count += t2_battle_exists(p, number);
    return count;
}

bool t2_force_has(const struct force *force, piece_id unit)
{
    for (size_t i = 0; i < force->count; i++)
        if (force->units[i] == unit)
            return true;
    return false;
}

bool t2_may_alter_battle(struct position p, int number, struct verdict *why)
{
    for (piece_id unit = 0; number != NO_BATTLE && unit < p.world->unit_count; unit++)
        if (p.state->units[unit].battle == number && !may_command(p.authority, unit, why))
            return false;
    return true;
}

bool t2_may_attack(struct position p, piece_id attacker, piece_id defender, struct verdict *why)
{
    const struct unit *a = &p.state->units[attacker];
    const struct unit *d = &p.state->units[defender];
    if (!is_division(p.world, attacker))
        return refuse(why, "T13", "%s is a headquarters, which never attacks.",
                      unit_name(p.world, attacker));
    if (!is_fit(a) || !is_fit(d))
        return t2_is_fit(p, attacker, "attack", why) && t2_is_fit(p, defender, "be attacked", why);
    if (!is_visible(a) || !is_visible(d) || distance_between(a->at, d->at) != 1)
        return refuse(
            why, "T21",
            "%s does not touch %s, and every attacker in a battle must touch every defender.",
            unit_name(p.world, attacker), unit_name(p.world, defender));
    if (t2_is_in_fastness(p, defender) && kind_of(p.world, attacker) != MOUNTAINEERS)
        return refuse(why, "T14",
                      "%s is in the mountains, where only mountain divisions may attack it.",
                      unit_name(p.world, defender));
    return true;
}

/* The defender that an attacker reaches only by crossing an unbridged river, or NO_PIECE. */
static piece_id defender_over_river(struct position p, const struct battle *battle, piece_id unit)
{
    place_id from = p.state->units[unit].at;
    for (size_t i = 0; side_of(p.world, unit) == p.state->active && i < battle->defenders.count;
         i++) {
        place_id to = p.state->units[battle->defenders.units[i]].at;
        if (t2_is_across_river(p.world, from, to) && !t2_is_road_between(p.world, from, to))
            return battle->defenders.units[i];
    }
    return NO_PIECE;
}

int t2_basic_strength(struct position p, piece_id unit)
{
    int full = factor_of(p.world, unit) * QUARTERS;
    return p.state->units[unit].unsupplied ? full / 2 : full;
}

int t2_strength(struct position p, const struct battle *battle, piece_id unit)
{
    int basic = t2_basic_strength(p, unit);
    return defender_over_river(p, battle, unit) == NO_PIECE ? basic : basic / 2;
}

static char *add_halving(struct halvings *halvings, const char *rule)
{
    halvings->items[halvings->count].rule = rule;
    return halvings->items[halvings->count++].text;
}

static void add_halvings(struct halvings *halvings, struct position p, const struct battle *battle,
                         piece_id unit)
{
    piece_id defender = defender_over_river(p, battle, unit);
    if (p.state->units[unit].unsupplied)
        text_format(add_halving(halvings, "T52"), BATTLE_TEXT_SIZE,
                    "%s is out of supply, and is halved to %s.", unit_name(p.world, unit),
                    fraction(t2_basic_strength(p, unit), QUARTERS).text);
    if (defender != NO_PIECE)
        text_format(add_halving(halvings, "T22"), BATTLE_TEXT_SIZE,
                    "%s attacks %s across a river, and is halved to %s.", unit_name(p.world, unit),
                    unit_name(p.world, defender),
                    fraction(t2_strength(p, battle, unit), QUARTERS).text);
}

void t2_find_halvings(struct halvings *halvings, struct position p, const struct battle *battle)
{
    halvings->count = 0;
    for (size_t i = 0; i < battle->attackers.count; i++)
        add_halvings(halvings, p, battle, battle->attackers.units[i]);
    for (size_t i = 0; i < battle->defenders.count; i++)
        add_halvings(halvings, p, battle, battle->defenders.units[i]);
}

static int total_strength(struct position p, const struct battle *battle, const struct force *force)
{
    int total = 0;
    for (size_t i = 0; i < force->count; i++)
        total += t2_strength(p, battle, force->units[i]);
    return total;
}

/* How many columns from 1-1 a whole ratio lies. */
static int columns_out(int ratio)
{
    return (ratio < BEST_RATIO ? ratio : BEST_RATIO) - 1;
}

struct odds t2_odds_between(int attack, int defence)
{
    assert(attack > 0 && defence > 0);
    int larger = attack > defence ? attack : defence;
    int smaller = attack > defence ? defence : attack;
    int near = columns_out(larger / smaller);
    int far = columns_out((larger + smaller - 1) / smaller);
    if (attack > defence)
        return (struct odds){ attack, defence, EVEN_COLUMN + near, EVEN_COLUMN + far };
    return (struct odds){ attack, defence, EVEN_COLUMN - far, EVEN_COLUMN - near };
}

struct odds t2_odds(struct position p, const struct battle *battle)
{
    return t2_odds_between(total_strength(p, battle, &battle->attackers),
                           total_strength(p, battle, &battle->defenders));
}

int t2_ways_to_get(const struct world *world, struct odds odds, enum outcome outcome)
{
    int ways = 0;
    for (int face = 0; face < DIE_FACES; face++)
        ways += (world->results[face][odds.worse_column] == outcome) +
                (world->results[face][odds.better_column] == outcome);
    return ways;
}

int t2_expected_gain(const struct world *world, struct odds odds)
{
    /* A retreat is reckoned at a quarter of a factor, and an exchange as even. */
    const int gains[OUTCOMES] = { -odds.attack, -1, 0, 1, odds.defence };
    int total = 0;
    for (enum outcome outcome = 0; outcome < OUTCOMES; outcome++)
        total += gains[outcome] * t2_ways_to_get(world, odds, outcome);
    return total;
}

struct ratio_text t2_ratio_name(int attack, int defence)
{
    struct ratio_text name;
    int divisor = common_divisor(attack, defence);
    text_format(name.text, sizeof name.text, "%d-%d", attack / divisor, defence / divisor);
    return name;
}

struct ratio_text t2_column_name(int column)
{
    return column < EVEN_COLUMN ? t2_ratio_name(1, EVEN_COLUMN - column + 1)
                                : t2_ratio_name(column - EVEN_COLUMN + 1, 1);
}

void t2_describe_battle(struct position p, int number, char text[BATTLE_TEXT_SIZE])
{
    struct battle battle = t2_battle(p, number);
    struct odds odds = t2_odds(p, &battle);
    *text = '\0';
    t2_append_units(text, BATTLE_TEXT_SIZE, p.world, battle.attackers.units,
                    battle.attackers.count);
    text_append(text, BATTLE_TEXT_SIZE, " against ");
    t2_append_units(text, BATTLE_TEXT_SIZE, p.world, battle.defenders.units,
                    battle.defenders.count);
    text_append(text, BATTLE_TEXT_SIZE, " at %s", t2_ratio_name(odds.attack, odds.defence).text);
    if (odds.worse_column != odds.better_column)
        text_append(text, BATTLE_TEXT_SIZE, " (%s or %s, by a roll-off)",
                    t2_column_name(odds.worse_column).text,
                    t2_column_name(odds.better_column).text);
}

static void preview_chances(const struct world *world, struct odds odds, json_t *preview)
{
    int captures = 0;
    for (int face = 0; face < DIE_FACES; face++)
        captures +=
            world->captures[face][odds.worse_column] + world->captures[face][odds.better_column];
    for (enum outcome outcome = 0; outcome < OUTCOMES; outcome++) {
        int ways =
            t2_ways_to_get(world, odds, outcome) - (outcome == DEFENDER_ELIMINATED ? captures : 0);
        if (ways)
            preview_chance(preview, t2_outcome_codes[outcome], t2_outcome_meanings[outcome], ways,
                           2 * DIE_FACES);
    }
    if (captures)
        preview_chance(preview, CAPTURE_CODE, CAPTURE_MEANING, captures, 2 * DIE_FACES);
}

void t2_preview_battle(struct position p, int number, json_t *preview)
{
    struct battle battle = t2_battle(p, number);
    struct odds odds = t2_odds(p, &battle);
    char text[BATTLE_TEXT_SIZE];
    t2_describe_battle(p, number, text);
    preview_text(preview, "Battle %d: %s.", number, text);
    preview_odds(preview, t2_ratio_name(odds.attack, odds.defence).text);
    struct halvings halvings;
    t2_find_halvings(&halvings, p, &battle);
    for (size_t i = 0; i < halvings.count; i++)
        preview_modifier(preview, halvings.items[i].rule, halvings.items[i].text);
    preview_chances(p.world, odds, preview);
}

bool t2_preview_battles(struct position p, json_t *preview)
{
    bool any = false;
    for (int number = 1; number <= MAX_BATTLES; number++) {
        if (!t2_battle_exists(p, number))
            continue;
        t2_preview_battle(p, number, preview_add_battle(preview));
        any = true;
    }
    return any;
}
