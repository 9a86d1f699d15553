/* fire.h: shots by units on the map, and the three windows in which the reactor takes them. */
#pragma once

#include "games/red-poppies/rules.h"

struct rp_shot {
    piece_id firer;
    place_id hex;
    piece_id aim; /* the AFV, for anti-tank fire; NO_PIECE for area fire */
};

/* shot.c */

/* Whether range, sight and the enemy in its own hex let the unit fire at that hex. */
bool rp_can_reach(struct rp_position p, piece_id firer, place_id hex, struct verdict *why);
/* The same, with the right kind of fire and a target for it. It does not ask who is spent. */
bool rp_may_shoot(struct rp_position p, struct rp_shot shot, struct verdict *why);
/* Anti-tank fire if the enemy is an AFV, otherwise area fire at its hex. */
struct rp_shot rp_shot_at(struct rp_position p, piece_id firer, piece_id enemy);
rp_units rp_shot_targets(struct rp_position p, struct rp_shot shot);
struct rp_check rp_shot_check(struct rp_position p, struct rp_shot shot, piece_id target);
/* M of P30: the total of the modifiers against the enemy who is most exposed. */
int rp_net_modifier(struct rp_position p, struct rp_shot shot);

/* What the card's circumstances depend on, for any fire. */
struct rp_fire {
    bool anti_tank;
    bool plunging; /* a mortar or howitzer */
    bool concealed;
};

/* Deployment, movement, the best terrain, and hallowed ground (P19). */
void rp_add_circumstances(struct rp_position p, struct rp_fire fire, struct rp_check *check);

struct rp_text rp_shot_text(struct rp_position p, struct rp_shot shot); /* "area fire at E05" */
void rp_preview_shot(struct rp_position p, struct rp_shot shot, json_t *preview);

/* fire.c */

typedef bool rp_shot_test(struct rp_position p, struct rp_shot shot, struct verdict *why);

/* Reads HEX or ENEMY, for the one unit that the asker has named. */
bool rp_take_target(struct reader *reader, const struct rp_asker *asker, rp_shot_test *test,
                    struct rp_shot *out);
void rp_declare_shot(struct rp_play play, struct rp_shot shot);
/* Each resolves what has been declared in its window. */
void rp_resolve_firefight(struct rp_play play);
void rp_fire_listed_shots(struct rp_play play);
void rp_fire_in_reaction(struct rp_play play, struct rp_shot shot);
extern const struct verb rp_fire_verb;

/* window.c */

enum { RP_MOST_REACTIONS = RP_STACK_LIMIT + 1 };

/* The unit's legal shots in the open window, anti-tank fire first. Returns how many. */
int rp_reactions(struct rp_position p, piece_id unit, struct rp_shot out[RP_MOST_REACTIONS]);
rp_units rp_eligible(struct rp_position p); /* P23 */
rp_units rp_undecided(struct rp_position p);
/* Those who are eligible, each with its best net modifier: "bm1 (+3), bi1 (+1)". */
struct rp_text rp_threat_text(struct rp_position p);
bool rp_is_window(enum rp_phase phase);
/* On the units that are marked as provoking. If nobody may fire, play goes straight on. */
void rp_open_window(struct rp_play play, enum rp_phase window, place_id focus);
/* Clears who provoked the window and who fired in it. */
void rp_forget_window(struct rp_play play);
extern const struct decision rp_move_fire_decision;
extern const struct decision rp_return_fire_decision;
extern const struct decision rp_melee_fire_decision;

/* triggers.c */
extern const struct standing rp_window_standing;
void rp_react_by_default(const struct scene *known, char order[ORDER_SIZE]);
