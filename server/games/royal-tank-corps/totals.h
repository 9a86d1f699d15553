/* totals.h: the offensive and defensive totals of bombardments (7.5) and attacks (10.2), and the
 * chances that follow from them. Each total is the sum of a list that the players read. */
#pragma once

#include "engine/modifiers.h"
#include "games/royal-tank-corps/rules.h"

enum {
    DICE_IN_A_ROLL = 2,
    DICE_IN_A_HURRICANE = 3,
    MISHAP_ROLL = 8,    /* 7.8, 7.9 */
    BREAKDOWN_ROLL = 7, /* 10.6 */
};

struct bombardment {
    struct group guns;
    place_id area;
    enum target target;
    bool hurricane;
};

/* The defender's choices. The last two may be NO_PIECE. */
struct defence {
    piece_id lead;
    piece_id gun; /* in the area, adding its strength */
    piece_id sos;
};

/* Two totals before the dice, and what the difference costs. */
struct contest {
    struct modifiers offence;
    struct modifiers defence;
    int dice; /* the offence's */
    int points_a_step;
    int steps; /* that the defenders can pay */
};

/* The ways to each number of steps owed. None is a failure, and the last is more than can be paid.
 */
struct chances {
    int ways[MOST_STEPS + 2];
    int out_of;
};

struct contest rtc_bombardment_contest(const struct survey *survey, const struct bombardment *fire);
struct modifiers rtc_attack_modifiers(const struct world *world, const struct group *attackers);
struct contest rtc_attack_contest(struct position p, const struct group *attackers, place_id area,
                                  struct defence defence);

bool rtc_may_fire_sos(const struct survey *survey, piece_id gun, piece_id lead,
                      struct verdict *why);
/* The strongest fresh gun that would add its strength to this lead, or NO_PIECE. */
piece_id rtc_covering_gun(struct position p, piece_id lead);
/* With this lead, the strongest gun beside it and, if wanted, the weakest that can fire SOS. */
struct defence rtc_defence_led_by(const struct survey *survey, piece_id lead, bool with_sos);
int rtc_defence_total(struct position p, struct defence defence);
/* The one with the highest total; of equals, one that needs no SOS. */
struct defence rtc_best_defence(const struct survey *survey, side_id side, place_id area,
                                bool with_sos);
/* The best once the attackers are in the area: Stosstruppen who leave a gun free it for SOS. */
struct defence rtc_defence_against(struct position p, const struct group *attackers, place_id area);

struct chances rtc_chances(const struct contest *contest);
/* Adds the odds, modifiers and chances. `failure` says what a difference of 0 or less means. */
void rtc_preview_contest(json_t *battle, const struct contest *contest, const char *failure);
/* Rolls and tells both totals, and keeps the offence's roll in the state. Returns the steps owed.
 */
int rtc_roll_contest(struct play play, const struct contest *contest, const char *rule);
