/* odds.c: strengths and odds (S7.3, S7.4). Each strength is the product of the very factors that
 * the player reads, and nothing is rounded before the odds. */
#include "games/operation-michael/rules.h"

#include "engine/modifiers.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_FACTORS = 5, TANK_MULTIPLIER = 3 };
/* A strength counts in 1/2^PRECISION of a point, which no halving can exhaust. */
enum { PRECISION = MAX_GAS + MOST_FACTORS };

struct factor {
    int times;
    int halvings;
    const char *rule;
    const char *reason;
};

struct strength {
    piece_id unit;
    int printed;
    int64_t value;
    int count;
    struct factor factors[MOST_FACTORS];
};

struct odds {
    struct {
        int64_t total;
        int count;
        struct strength units[MAX_FORCE];
    } sides[ROLES];
    int column;
};

static void apply(struct strength *strength, bool applies, struct factor factor)
{
    if (!applies)
        return;
    strength->factors[strength->count++] = factor;
    strength->value = strength->value * factor.times >> factor.halvings;
}

static struct strength own_strength(struct position p, piece_id unit, int printed)
{
    const struct unit *u = &p.state->units[unit];
    struct strength strength = { unit, printed, (int64_t)printed << PRECISION };
    apply(&strength, u->unsupplied, (struct factor){ 1, 1, "1.4g", "Out of Supply" });
    apply(&strength, u->disorganized, (struct factor){ 1, 1, "1.9a", "Disorganized" });
    return strength;
}

static struct strength attack_strength(struct position p, const struct assault *assault, int index)
{
    piece_id unit = assault->force.units[index];
    enum kind kind = kind_of(p.world, unit);
    place_id from = (place_id)(assault->from == NOWHERE ? hex_of(p, unit) : assault->from);
    int water = p.world->ground[from].water[side_between(p.world, from, assault->target)];
    bool with_tank = false;
    for (int i = 0; i < assault->force.count; i++)
        with_tank |= is_working_tank(p, assault->force.units[i]);
    struct strength strength = own_strength(p, unit, face_of(p, unit)->attack);
    apply(&strength, assault->unsupplied >> index & 1,
          (struct factor){ 1, 1, "1.5c", "no attack supply" });
    apply(&strength, p.world->waters[water].halves_attack,
          (struct factor){ 1, 1, "S7.3", "across water" });
    apply(&strength, with_tank && (kind == INFANTRY || kind == CAVALRY),
          (struct factor){ TANK_MULTIPLIER, 0, "2.1b", "with tanks" });
    return strength;
}

static struct strength defence_strength(struct position p, piece_id unit)
{
    const struct ground *ground = &p.world->ground[hex_of(p, unit)];
    int multiplier = ground->defence[side_of(p.world, unit)];
    int gas = p.state->units[unit].gas;
    struct strength strength = own_strength(p, unit, om_printed_defence(p, unit));
    apply(&strength, gas > 0, (struct factor){ 1, gas, "3.2c", "gas" });
    apply(&strength, multiplier != 1,
          (struct factor){ multiplier, 0, "S7.3", om_terrain_titles[ground->defence_terrain] });
    return strength;
}

/* Exactly one half rounds up. */
static int64_t rounded_ratio(int64_t greater, int64_t lesser)
{
    return lesser ? (2 * greater + lesser) / (2 * lesser) : INT16_MAX;
}

static int column_for(int64_t attack, int64_t defence)
{
    if (attack >= defence) {
        int64_t ratio = rounded_ratio(attack, defence);
        return ratio < BEST_ODDS ? (int)ratio : BEST_ODDS;
    }
    int64_t ratio = rounded_ratio(defence, attack);
    return ratio > 2 ? HOPELESS : 2 - (int)ratio;
}

static void reckon(const struct survey *survey, const struct assault *assault, struct odds *odds)
{
    struct force defenders = om_stack_at(survey, assault->target);
    for (enum role role = 0; role < ROLES; role++) {
        odds->sides[role].total = 0;
        odds->sides[role].count = role == ATTACKER ? assault->force.count : defenders.count;
        for (int i = 0; i < odds->sides[role].count; i++) {
            odds->sides[role].units[i] = role == ATTACKER
                                             ? attack_strength(survey->p, assault, i)
                                             : defence_strength(survey->p, defenders.units[i]);
            odds->sides[role].total += odds->sides[role].units[i].value;
        }
    }
    odds->column = column_for(odds->sides[ATTACKER].total, odds->sides[DEFENDER].total);
}

int om_odds_column(const struct survey *survey, const struct assault *assault)
{
    struct odds odds;
    reckon(survey, assault, &odds);
    return odds.column;
}

const char *om_odds_title(int column)
{
    return column == HOPELESS ? "worse than 1:2" : om_odds_titles[column];
}

/* In words. */

static struct phrase amount(int64_t value)
{
    struct phrase amount = { "" };
    int64_t denominator = (int64_t)1 << PRECISION;
    int64_t rest = value % denominator;
    if (value >= denominator || !rest)
        text_format(amount.text, sizeof amount.text, "%" PRId64 "%s", value / denominator,
                    rest ? " " : "");
    for (; rest && rest % 2 == 0; rest /= 2)
        denominator /= 2;
    if (rest)
        text_append(amount.text, sizeof amount.text, "%" PRId64 "/%" PRId64, rest, denominator);
    return amount;
}

/* "41/14 3 x1/2 gas (3.2c) x2 Town (S7.3) = 3" */
static struct phrase working(const char *name, const struct strength *strength)
{
    struct phrase line;
    text_format(line.text, sizeof line.text, "%s: %d", name, strength->printed);
    for (const struct factor *f = strength->factors; f < strength->factors + strength->count; f++)
        text_append(line.text, sizeof line.text, " x%s%d %s (%s)", f->halvings ? "1/" : "",
                    f->halvings ? 1 << f->halvings : f->times, f->reason, f->rule);
    if (strength->count)
        text_append(line.text, sizeof line.text, " = %s", amount(strength->value).text);
    return line;
}

static struct phrase totals(const struct odds *odds)
{
    struct phrase line;
    text_format(line.text, sizeof line.text, "%s against %s, %s",
                amount(odds->sides[ATTACKER].total).text, amount(odds->sides[DEFENDER].total).text,
                om_odds_title(odds->column));
    return line;
}

static const char *const role_titles[ROLES] = { "Attack", "Defence" };

int om_tell_odds(struct play play, const struct survey *survey, const struct assault *assault)
{
    struct odds odds;
    reckon(survey, assault, &odds);
    event_locate(tell(play.action, EVERYONE, "attack", assault->is_overrun ? "S6.1" : "S7.4",
                      "%s %s %s: %s.", army_name(play.world, play.state->active),
                      assault->is_overrun ? "overruns" : "attacks",
                      place_name(play.world, assault->target), totals(&odds).text),
                 NO_PIECE, assault->target);
    for (enum role role = 0; role < ROLES; role++) {
        struct event *event = NULL;
        for (int i = 0; i < odds.sides[role].count; i++) {
            const struct strength *strength = &odds.sides[role].units[i];
            struct phrase line = working(om_title(survey->p, strength->unit).text, strength);
            if (event && strlen(event->text) + strlen(line.text) + strlen("; ") < MESSAGE_SIZE)
                text_append(event->text, sizeof event->text, "; %s", line.text);
            else
                event = tell(play.action, EVERYONE, "strength", "S7.3", "%s by %s",
                             role_titles[role], line.text);
        }
    }
    return odds.column;
}

struct phrase om_explain_result(const struct combat_result *result)
{
    static const char *const names[ROLES] = { "attacker", "defender" };
    struct phrase line = { "" };
    for (enum role role = 0; role < ROLES; role++) {
        if (!result->steps[role] && !result->retreat[role])
            continue;
        text_append(line.text, sizeof line.text, "%sthe %s loses %d step%s", *line.text ? ", " : "",
                    names[role], result->steps[role], result->steps[role] == 1 ? "" : "s");
        if (result->retreat[role])
            text_append(line.text, sizeof line.text, " and retreats %d", result->retreat[role]);
    }
    return *line.text ? line : (struct phrase){ "no effect" };
}

static void preview_chances(const struct world *world, int column, json_t *preview)
{
    if (column == HOPELESS) {
        preview_chance(preview, world->hopeless.code, om_explain_result(&world->hopeless).text, 1,
                       1);
        return;
    }
    for (int roll = LOWEST_ROLL; roll <= HIGHEST_ROLL; roll++) {
        const struct combat_result *result = &world->combat[roll][column];
        int ways = 0;
        bool is_first = true;
        for (int other = LOWEST_ROLL; other <= HIGHEST_ROLL; other++) {
            if (strcmp(world->combat[other][column].code, result->code) != 0)
                continue;
            is_first &= other >= roll;
            ways += ways_to_roll(2, other);
        }
        if (is_first)
            preview_chance(preview, result->code, om_explain_result(result).text, ways,
                           DIE_FACES * DIE_FACES);
    }
}

void om_preview_odds(const struct survey *survey, const struct assault *assault, json_t *preview)
{
    const struct world *world = survey->p.world;
    struct odds odds;
    char text[MESSAGE_SIZE];
    reckon(survey, assault, &odds);
    preview_text(preview, "An estimate from the top unit in %s: %s.",
                 place_name(world, assault->target), totals(&odds).text);
    preview_odds(preview, om_odds_title(odds.column));
    for (enum role role = 0; role < ROLES; role++) {
        for (int i = 0; i < odds.sides[role].count; i++) {
            const struct strength *strength = &odds.sides[role].units[i];
            text_format(text, sizeof text, "%s by %s", role_titles[role],
                        working(unit_name(world, strength->unit), strength).text);
            preview_modifier(preview, "S7.3", text);
        }
    }
    preview_chances(world, odds.column, preview);
    preview_warning(preview, "M58", "This is an estimate: units may lie hidden beneath the top.");
}
