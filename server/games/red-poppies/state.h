/* state.h: all that play changes in Red Poppies. */
#pragma once

#include "engine/fields.h"
#include "engine/game.h"
#include "games/red-poppies/world.h"

/* Each but the last is one decision. Those after RP_COMMAND are parts of a command. */
enum rp_phase {
    RP_SET_UP,
    RP_REGISTRATION,
    RP_BREACHING,
    RP_PLACEMENT,
    RP_COMMAND,
    RP_RUNNER_CHOICE,
    RP_ACTION,
    RP_HALT,
    RP_MOVE_FIRE,
    RP_RETURN_FIRE,
    RP_MELEE_FIRE,
    RP_ALLOCATION,
    RP_OVER,
    RP_PHASES,
};

/* A unit's part in the open command. */
enum rp_duty { RP_IDLE, RP_STANDING_BY, RP_HAS_ACTED };

/* For how long a reacting unit's player has told it to hold its fire (P30). */
enum rp_quiet { RP_ALERT, RP_FOR_THE_WINDOW, RP_FOR_THE_MOVER, RP_FOR_THE_COMMAND };

struct rp_piece {
    place_id at;
    int16_t face;
    int16_t in_trench;
    int16_t spent;
    int16_t waiting; /* a reinforcement that has yet to arrive */
    int16_t eliminated;
    place_id exited; /* the hex from which it left the map */
    int16_t checked_lost;

    /* The open command. */
    int16_t duty;
    int16_t dismissed; /* its officer has ended the command for it, which the enemy does not know */
    place_id entry;    /* named for a reinforcement (P41) */
    int16_t chosen;    /* for the intended action */
    int16_t moving;

    /* The open window or melee. */
    int16_t provoking; /* it paid the movement point, or declared the shot */
    int16_t shot;      /* its place among those who have fired or declared, from 1 */
    piece_id aim;      /* of anti-tank fire that is declared */
    piece_id foe;      /* in melee */
    int16_t declined;  /* it is passed over, until another fires */
    int16_t quiet;
    int16_t reordered; /* its standing order was set while this window was open */
};

/* What one movement point buys. */
enum rp_step_kind { RP_NO_STEP, RP_ENTER, RP_GO_IN, RP_MELEE, RP_GO_IN_AND_MELEE, RP_LEAVE };

struct rp_step {
    int16_t kind;
    place_id hex; /* to enter */
};

enum { RP_MAX_STEPS = RP_MAX_MOVEMENT + 1, RP_MAX_COUPLETS = 6, RP_MASS_LIMIT = 12 };

/* An action that has been ordered, and waits for the command's signal rolls (P44). */
enum rp_intent { RP_NO_INTENT, RP_TO_MOVE, RP_TO_FIRE, RP_TO_DEPLOY, RP_TO_DIG };

struct rp_ground {
    side_id control;
    side_id manned_by; /* at set-up: a trench set traces from here (P33) */
    int16_t shovel;
    int16_t scrape;
};

struct rp_gap {
    int16_t breached;
};

/* An off-map battery. */
struct rp_mission {
    place_id cross_hair;
    int16_t ammunition;
    int16_t ready_on; /* a turn */
    int16_t by_runner;
    place_id preregistered;
    int16_t disclosed; /* its cross hair has been on the preregistered hex */
    int16_t due;       /* it has yet to roll for this command */
};

/* One fire for effect. Those of this turn are the markers on the map, oldest first. */
struct rp_impact {
    int16_t battery; /* NO_NAME after the last */
    place_id at;     /* NOWHERE if it strayed off the map */
    int16_t turn;
    int16_t ammunition;
};

enum { RP_MAX_IMPACTS = RP_MAX_BATTERIES * RP_MAX_TURNS };

struct rp_side {
    int16_t registering;
};

struct rp_state {
    struct header header;
    int16_t phase;
    side_id first;    /* has the initiative */
    side_id active;   /* the actor, or whoever sets up, places or breaches */
    int16_t couplets; /* left, counting this one */
    int16_t lull;     /* the last initiative gave none (4.12) */
    int16_t window;   /* the number of the latest window or halt */
    place_id hallowed;
    side_id hallowed_for;

    /* A bombardment or barrage whose breaches are being placed. */
    side_id gunner;
    int16_t preliminary;
    int16_t breaches;

    /* The open command. */
    int16_t entering_mass;
    int16_t battery; /* whose owner may send a runner */
    int16_t intent;
    place_id intent_hex;
    piece_id intent_aim;
    place_id target; /* of the actor's shot */
    place_id focus;  /* where the provoking units are */

    /* The move under way. */
    int16_t points_used;
    int16_t off_road;
    int16_t stack_size; /* at the last step */
    int16_t shot_at;    /* since the last step */
    int16_t bereft;     /* the stack has lost a unit */
    int16_t wary;       /* halt after any shot */
    int16_t pause;      /* halt at the end of the path */
    int16_t halted_as_asked;

    struct rp_step path[RP_MAX_STEPS]; /* still to run */
    struct rp_side sides[SIDE_COUNT];
    struct rp_mission batteries[RP_MAX_BATTERIES];
    struct rp_impact impacts[RP_MAX_IMPACTS];
    struct rp_gap wires[RP_MAX_WIRES];
    struct rp_ground hexes[RP_HEXES];
    struct rp_piece pieces[RP_MAX_UNITS];
};

extern const struct layout rp_layout;

/* Forgets the intended action and the rest of the path. */
void rp_forget_intent(struct rp_state *state);

void rp_conceal(const struct setting *setting, void *copy, enum audience audience);
void rp_suppose(const struct setting *setting, void *known, enum audience audience);
bool rp_is_sound(const struct setting *setting, const void *state, struct verdict *why);
