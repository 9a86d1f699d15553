/* mission.h: off-map artillery, from the cross hair to the fire for effect (7.0-7.5). */
#pragma once

#include "games/red-poppies/rules.h"

/* mission.c */

enum rp_mode rp_mode_of(struct rp_position p, int battery);
int rp_signal_of(struct rp_position p, int battery);
int rp_delay_of(struct rp_position p, enum rp_mode mode);
bool rp_is_ready(struct rp_position p, int battery);
bool rp_may_call(struct rp_position p, int battery, struct verdict *why);
/* Where its cross hair may go (P33). */
struct rp_hexes rp_observed(struct rp_position p, int battery);
/* Judged without its preregistered hex, which is a secret. */
bool rp_might_command_a_battery(struct rp_position p, side_id side);
struct rp_text rp_mission_text(struct rp_position p, int battery);
extern const struct verb rp_call_verb;

/* signal.c */

void rp_note_ready_batteries(struct rp_play play);
/* For those that were noted; then the command goes on. */
void rp_roll_signals(struct rp_play play);
void rp_warn_of_signals(struct rp_position p, json_t *preview);
extern const struct verb rp_cancel_verb;
extern const struct decision rp_runner_decision;

/* shellfire.c */

enum { RP_ON_TARGET = 2 }; /* the greatest accuracy roll that does not stray */

struct modifiers rp_accuracy(struct rp_position p, int battery, place_id hex);
struct rp_check rp_shell_check(struct rp_position p, int battery, enum rp_ammunition ammunition,
                               piece_id target);
void rp_lift_cross_hair(struct rp_play play, int battery);
void rp_fire_for_effect(struct rp_play play, int battery);
/* On units that have just entered a hex. */
void rp_shell_entrants(struct rp_play play, rp_units entrants, place_id hex);
