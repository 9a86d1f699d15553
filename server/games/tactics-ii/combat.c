/* combat.c: fighting the declared battles one by one (1.IX, T21-T23). */
#include "games/tactics-ii/rules.h"

#include "common/text.h"
#include "games/tactics-ii/battle.h"

void t2_next_battle(struct play play)
{
    struct state *state = play.state;
    for (piece_id unit = 0; unit < play.world->unit_count; unit++) {
        if (state->units[unit].battle == state->battle)
            state->units[unit].battle = NO_BATTLE;
        state->units[unit].defended = NOWHERE;
    }
    state->battle = NO_BATTLE;
    state->phase = RESOLUTION;
    if (!t2_battle_count(position_of(play)))
        t2_end_turn(play);
}

static int roll_off(struct play play, struct odds odds)
{
    const char *attacker = army_name(play.world, play.state->active);
    const char *defender = army_name(play.world, other_side(play.state->active));
    for (;;) {
        int attack = roll_for(play.action, play.state->active, WANTS_HIGH);
        int defence = roll_for(play.action, other_side(play.state->active), WANTS_HIGH);
        int column = attack > defence ? odds.better_column : odds.worse_column;
        tell(play.action, EVERYONE, "roll-off", "T23", "Roll-off: %s %d, %s %d: %s%s.", attacker,
             attack, defender, defence, attack == defence ? "a tie" : "the odds are ",
             attack == defence ? "" : t2_column_name(column).text);
        if (attack != defence)
            return column;
    }
}

/* The table's two end columns need no die, unless amended data has given them several results. */
static bool needs_die(const struct world *world, int column)
{
    for (int face = 1; face < DIE_FACES; face++)
        if (world->results[face][column] != world->results[0][column] ||
            world->captures[face][column] != world->captures[0][column])
            return true;
    return column != 0 && column != ODDS_COLUMNS - 1;
}

/* The table follows no order of faces. The outcomes run from the attacker's worst to his best. */
static struct worth worth_in(const struct world *world, int column)
{
    struct worth worth;
    for (int face = 0; face < DIE_FACES; face++)
        worth.of_face[face] =
            (int8_t)(world->results[face][column] + world->captures[face][column]);
    return worth;
}

static enum outcome roll_outcome(struct play play, struct odds odds, bool *captures)
{
    int column = odds.worse_column == odds.better_column ? odds.worse_column : roll_off(play, odds);
    int die = needs_die(play.world, column)
                  ? roll_for(play.action, play.state->active, worth_in(play.world, column))
                  : 0;
    int face = die ? die - 1 : 0;
    enum outcome outcome = play.world->results[face][column];
    char roll[16] = "no die";
    if (die)
        text_format(roll, sizeof roll, "die %d", die);
    *captures = play.world->captures[face][column];
    tell(play.action, EVERYONE, "combat", "1.IX", "%s, %s: %s, %s.", t2_column_name(column).text,
         roll, *captures ? CAPTURE_CODE : t2_outcome_codes[outcome],
         *captures ? CAPTURE_MEANING : t2_outcome_meanings[outcome]);
    return outcome;
}

static void open_battle(struct play play, const struct battle *battle)
{
    struct position p = position_of(play);
    char text[BATTLE_TEXT_SIZE];
    t2_describe_battle(p, play.state->battle, text);
    struct event *event =
        tell(play.action, EVERYONE, "battle", NULL, "Battle %d: %s.", play.state->battle, text);
    for (size_t i = 0; i < battle->defenders.count; i++) {
        struct unit *defender = &play.state->units[battle->defenders.units[i]];
        defender->defended = defender->at;
        event_locate(event, NO_PIECE, defender->at);
    }
    struct halvings halvings;
    t2_find_halvings(&halvings, p, battle);
    for (size_t i = 0; i < halvings.count; i++)
        tell(play.action, EVERYONE, "modifier", halvings.items[i].rule, "%s",
             halvings.items[i].text);
}

static void do_resolve(struct action *action, const void *order)
{
    struct play play = play_in(action);
    play.state->battle = *(const int16_t *)order;
    action->final = true;
    struct battle battle = t2_battle(position_of(play), play.state->battle);
    open_battle(play, &battle);
    bool captures;
    enum outcome outcome = roll_outcome(play, t2_odds(position_of(play), &battle), &captures);
    const struct force *losers = outcome < EXCHANGE ? &battle.attackers : &battle.defenders;
    if (captures) {
        play.state->phase = CAPTURE;
    } else if (outcome == EXCHANGE) {
        play.state->phase = LOSSES;
    } else if (outcome == ATTACKER_BACK || outcome == DEFENDER_BACK) {
        t2_begin_retreat(play, losers->units, losers->count);
    } else {
        for (size_t i = 0; i < losers->count; i++)
            t2_eliminate(play, losers->units[i], "1.IX", "in battle");
        t2_begin_advance(play);
    }
}

static bool read_resolve(struct reader *reader, const struct scene *known, void *order)
{
    return t2_take_battle(reader, position_in(known), order) && at_end(reader);
}

static void preview_resolve(const struct scene *known, const void *order, json_t *preview)
{
    t2_preview_battle(position_in(known), *(const int16_t *)order, preview);
}

static void prompt(const struct scene *known, char text[PROMPT_SIZE])
{
    const char *separator = "";
    text_format(text, PROMPT_SIZE, "Which battle next? 'resolve' one of ");
    for (int number = 1; number <= MAX_BATTLES; number++) {
        if (!t2_battle_exists(position_in(known), number))
            continue;
        text_append(text, PROMPT_SIZE, "%s%d", separator, number);
        separator = ", ";
    }
    text_append(text, PROMPT_SIZE, "; 'auto' takes the best odds.");
}

static void best_odds_first(const struct scene *known, char order[ORDER_SIZE])
{
    struct position p = position_in(known);
    struct odds best = { .attack = 0, .defence = 1 };
    for (int number = 1; number <= MAX_BATTLES; number++) {
        if (!t2_battle_exists(p, number))
            continue;
        struct battle battle = t2_battle(p, number);
        struct odds odds = t2_odds(p, &battle);
        if (odds.attack * best.defence > best.attack * odds.defence) {
            best = odds;
            text_format(order, ORDER_SIZE, "resolve %d", number);
        }
    }
}

static bool has_one_battle(const struct scene *known)
{
    return t2_battle_count(position_in(known)) == 1;
}

static const struct verb resolve_verb = {
    "resolve",    "T21",      "resolve NUMBER: fight one of the declared battles",
    read_resolve, do_resolve, preview_resolve,
};
static const struct verb *const verbs[] = { &resolve_verb, NULL };

const struct decision t2_resolution_decision = {
    "resolution",
    "T21",
    verbs,
    prompt,
    best_odds_first,
    has_one_battle,
    .standing = &phase_standing,
    .by_default = "the best odds first",
};
