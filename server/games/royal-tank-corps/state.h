/* state.h: all that play changes in Royal Tank Corps. */
#pragma once

#include "engine/fields.h"
#include "games/royal-tank-corps/world.h"

/* Each but the last is one decision. */
enum phase {
    REINFORCEMENT,
    BOMBARDMENT,
    BOMBARDMENT_LOSSES,
    FRIENDLY_FIRE,
    BARRAGE,
    ACTION,
    DEFENCE,
    ATTACK_LOSSES,
    BREAKDOWN,
    OVERRUN,
    FATIGUE,
    ENDED,
};

/* Why a unit is in no area. One with neither has been left out of a position. */
enum absence { PRESENT, DUE, ELIMINATED, BROKEN_DOWN, CANCELLED };

enum target { TROOPS, GUNS, TARGETS };
enum barrage { NO_BARRAGE, ROLLING, INTERDICTION };

/* How an attack came to its area. */
enum approach { IN_PLACE, MOVED_IN, INFILTRATED /* from a contested area */ };

enum { MOST_STEPS = 2 * STACK_LIMIT, HIGHEST_ROLL = 18, MOST_FATIGUED = 3 };

struct unit {
    place_id at;
    int16_t spent;
    int16_t no_ammo;
    int16_t absence;
    int16_t entered; /* the turn; 0 for the set-up */
    int16_t moved;   /* in this segment: see rtc_has_acted */

    /* While an action is under way. */
    int16_t used; /* movement points */
    int16_t attacking;
    int16_t overrun; /* 1 in an overrun, 2 in one that came of it... */
    int16_t retreated;
};

struct area_state {
    side_id control;
    int16_t barrage;                        /* the initiative side's */
    int16_t bombarded[SIDE_COUNT][TARGETS]; /* by the side that was fired on */
};

struct state {
    struct header header;
    int16_t phase;
    side_id initiative;
    side_id active;  /* whose segment it is; in FATIGUE, whose troops tire */
    int16_t segment; /* of this phase, from 0 */
    int16_t idle;    /* segments in a row in which nothing was done */
    int16_t acted;   /* this segment has fired or attacked, or returned a tank */

    /* The attack or bombardment in hand. */
    place_id area;
    place_id from;
    piece_id lead;
    int16_t approach;
    int16_t target;
    int16_t roll; /* the attacker's */
    int16_t failed;
    int16_t owed; /* steps; in FATIGUE, areas to pick */
    int16_t paid;

    struct area_state areas[MAX_AREAS];
    struct unit units[MAX_UNITS];
};

extern const struct layout rtc_layout;
extern const char *const rtc_target_names[TARGETS + 1];

/* A state to reason about. */
struct position {
    const struct world *world;
    const struct state *state;
};

static inline struct position position_in(const struct scene *scene)
{
    return (struct position){ scene->setting->data, scene->state };
}

static inline place_id area_of(struct position p, piece_id unit)
{
    return p.state->units[unit].at;
}

static inline bool is_fresh(struct position p, piece_id unit)
{
    return area_of(p, unit) != NOWHERE && !p.state->units[unit].spent;
}

static inline int defence_of(struct position p, piece_id unit)
{
    const struct rating *rating = rating_of(p.world, unit);
    return is_fresh(p, unit) ? rating->defence : rating->spent_defence;
}

/* C33: how many steps it can pay. */
static inline int steps_of(struct position p, piece_id unit)
{
    return is_fresh(p, unit) ? 2 : 1;
}

static inline side_id controller(struct position p, place_id area)
{
    return p.state->areas[area].control;
}
