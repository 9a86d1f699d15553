/* battle.h: battles, their odds, and the division of a turn's fighting into them (1.X, T20-T23).
 * A battle is the units that carry its number; the active side's are the attackers. */
#pragma once

#include "games/tactics-ii/ground.h"

#define CAPTURE_CODE "DE P"
#define CAPTURE_MEANING "one defender captured, any others eliminated"

/* Every attacker touches every defender, so neither side has more than a square has neighbours. */
enum { MAX_COMBATANTS = DIRECTIONS, BATTLE_TEXT_SIZE = 280 };

struct force {
    size_t count;
    piece_id units[MAX_COMBATANTS];
};

struct battle {
    struct force attackers;
    struct force defenders;
};

struct odds {
    int attack; /* quarters */
    int defence;
    int worse_column; /* for the attacker; the two differ if there is to be a roll-off */
    int better_column;
};

/* Why units of a battle do not count in full. */
struct halvings {
    size_t count;
    struct halving {
        const char *rule;
        char text[BATTLE_TEXT_SIZE];
    } items[3 * MAX_COMBATANTS];
};

struct ratio_text {
    char text[24];
};

/* battle.c */

/* Its units that are still on the map. */
struct battle t2_battle(struct position p, int number);
bool t2_battle_exists(struct position p, int number);
int t2_battle_count(struct position p);
bool t2_force_has(const struct force *force, piece_id unit);
/* T39: the player who is asking commands all its attackers. True of NO_BATTLE. */
bool t2_may_alter_battle(struct position p, int number, struct verdict *why);
bool t2_may_attack(struct position p, piece_id attacker, piece_id defender, struct verdict *why);

/* In quarters, as counted in this battle (T22, T52). */
int t2_strength(struct position p, const struct battle *battle, piece_id unit);
/* The same, with no river to cross. */
int t2_basic_strength(struct position p, piece_id unit);
void t2_find_halvings(struct halvings *halvings, struct position p, const struct battle *battle);
struct odds t2_odds(struct position p, const struct battle *battle);
struct odds t2_odds_between(int attack, int defence);

/* The attacker's mean gain: the enemy's loss less his own, in some fixed fraction of a factor. */
int t2_expected_gain(const struct world *world, struct odds odds);

struct ratio_text t2_column_name(int column);
/* In lowest terms. */
struct ratio_text t2_ratio_name(int attack, int defence);
/* Out of 2 * DIE_FACES: the roll-off is even. */
int t2_ways_to_get(const struct world *world, struct odds odds, enum outcome outcome);
void t2_describe_battle(struct position p, int number, char text[BATTLE_TEXT_SIZE]);
void t2_preview_battle(struct position p, int number, json_t *preview);
/* Adds every battle; false if there is none. */
bool t2_preview_battles(struct position p, json_t *preview);

/* division.c */

/* Whether the battles meet every obligation of T20. */
bool t2_is_division_whole(struct position p, struct verdict *why);
bool t2_is_any_attack_possible(struct position p);
bool t2_is_division_forced(struct position p);
int16_t t2_unused_battle_number(struct position p);
/* Dissolves each battle that has lost all its attackers or all its defenders. */
void t2_drop_empty_battles(const struct world *world, struct state *state);
/* Adds to the battles until they are whole, changing those there are as little as it can. */
void t2_complete_battles(const struct world *world, struct state *state);
/* Replaces them with a whole division at good odds, with nothing optional. */
void t2_propose_battles(const struct world *world, struct state *state);
