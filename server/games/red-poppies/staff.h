/* staff.h: the parts of the `staff` computer player. It puts a value on each unit where it stands,
 * weighs every action by the change that it expects, and gives its command where the gains add up
 * to most. A regular company is worth about 100. docs/games/red-poppies-computer.md says more. */
#pragma once

#include "engine/mind.h"
#include "games/red-poppies/move.h"

#include <stdlib.h>

/* The other weights that a plan of `general` may turn: see engine/mind.h. */
enum {
    DIAL_DARING = DIAL_OWN,
    DIAL_READINESS,
    DIAL_ENEMY_READINESS,
    DIAL_PATIENCE,
    DIAL_PROSPECT,
    DIAL_EXPOSURE,
    DIAL_COMPANY,
    DIAL_FORMING,
    DIAL_MENACE,
    DIAL_MELEE,
    DIAL_SHOT,
    DIAL_EXIT,
    DIAL_LEAVERS,
    DIAL_CAPTURE,
    DIAL_STRAGGLING,
};

/* How a unit stands, or might. */
struct rp_post {
    place_id hex;
    enum rp_face face;
    bool in_trench;
    bool moving;
    bool dug_in; /* as if the hex had a scrape */
};

/* The chances of one check, from 0 to 1. They exclude each other. */
struct rp_odds {
    double fails;
    double dies;
};

/* From every hex, the best way to a set of goals. */
struct rp_approach {
    struct rp_hexes goals;
    double steps[RP_HEXES]; /* with obstacles counted as extra steps */
    double peril[RP_HEXES]; /* the share of a unit that fire would take on the way */
    double toll[RP_HEXES];  /* the same, for entering the hex itself */
    place_id next[RP_HEXES];
};

enum rp_errand { RP_FOR_GROUND, RP_FOR_THE_EXIT, RP_ERRANDS };
enum rp_gait { RP_ON_FOOT, RP_ON_WHEELS, RP_ON_TRACKS, RP_GAITS };

struct rp_front {
    rp_units on_map;
    rp_units to_come;
    rp_units free_to_act; /* may yet be given an action this turn */
    rp_units leavers;     /* are to make for the exit */
    struct rp_hexes occupied;
    double eagerness; /* to reach its goals: 1 for an attack or counterattack */
    double urgency[RP_ERRANDS];
    double prize[RP_HEXES];  /* what control of the hex is worth to it */
    double threat[RP_HEXES]; /* for a prize, how surely the enemy could come for it */
    struct rp_hexes goals[RP_ERRANDS];
    struct rp_approach approaches[RP_ERRANDS][RP_GAITS];
};

/* What has been worked out of a post for one class of the staff's units; plus 1, once it is known.
 * They last for one order, like the rest of an appraisal. */
struct rp_notes {
    double best_shot[RP_HEXES][RP_FACES];
    double exposure[RP_HEXES][RP_FACES][2]; /* in a trench, or not */
};

/* What is thought of one unit, of either side. */
struct rp_estimate {
    struct rp_notes *notes;
    /* For each hex that it covers: the modifier for range, and whether the line is concealed. */
    struct rp_bearing {
        int8_t modifier;
        bool concealed;
    } bearings[RP_HEXES];
    int power[2]; /* against others, and an AFV */
    bool plunges;
    const struct rp_approach *approach;
    struct rp_hexes covers; /* with its fire, masks aside */
    place_id start;         /* its hex, or the best by which it may arrive */
    place_id heading;       /* two steps on */
    double worth;           /* wherever it stands */
    double pace;            /* the value of a step toward its goal */
    double daring;          /* the value of putting a whole unit's peril behind it */
    double if_destroyed;    /* what its side loses */
    double if_dispersed;
    double readiness; /* the reaction fire that it loses if it is spent */
};

struct rp_appraisal {
    struct rp_position p;
    side_id side;
    const struct leaning *leaning;
    int turns_after; /* this one */
    struct rp_hindrances weather;
    rp_units in_hex[RP_HEXES];
    rp_units covering[RP_HEXES]; /* of both sides */
    bool has_cover[RP_HEXES];
    int8_t columns[RP_HEXES];
    int8_t depths[RP_HEXES]; /* in half hexes from the north */
    struct rp_front fronts[SIDE_COUNT];
    struct rp_estimate units[RP_MAX_UNITS];
    struct rp_notes notes[];
};

/* An order, and what it gains over doing nothing. */
struct rp_idea {
    double gain;
    double risk; /* the loss to reaction fire that a move expects */
    bool is_shot;
    const char *reason;
    place_id entry; /* the first hex of a reinforcement's move */
    char order[ORDER_SIZE];
};

static inline double rp_least(double a, double b)
{
    return a < b ? a : b;
}

static inline double rp_most(double a, double b)
{
    return a > b ? a : b;
}

static inline const struct rp_front *rp_front_of(const struct rp_appraisal *a, piece_id unit)
{
    return &a->fronts[rp_side_of(a->p, unit)];
}

static inline const struct rp_front *rp_front_against(const struct rp_appraisal *a, piece_id unit)
{
    return &a->fronts[other_side(rp_side_of(a->p, unit))];
}

static inline struct rp_post rp_post_of(const struct rp_appraisal *a, piece_id unit)
{
    const struct rp_piece *piece = rp_piece(a->p, unit);
    return (struct rp_post){ piece->at, (enum rp_face)piece->face, piece->in_trench };
}

/* As rp_range, for the inner loops. */
static inline int rp_apart(const struct rp_appraisal *a, place_id from, place_id to)
{
    int columns = abs(a->columns[from] - a->columns[to]);
    int halves = abs(a->depths[from] - a->depths[to]);
    return columns + (halves > columns ? (halves - columns) / 2 : 0);
}

/* From 0 to 3. */
static inline int rp_shelter(const struct rp_appraisal *a, struct rp_post post, bool plunging)
{
    if (post.in_trench)
        return plunging ? 2 : 3;
    return post.dug_in | a->has_cover[post.hex];
}

/* staff_odds.c */
double rp_chance_of_at_most(int roll);
struct rp_odds rp_odds_at(const struct rp_appraisal *a, piece_id unit, enum rp_face face,
                          int modifier);
/* Fills in what the unit covers, and how. */
void rp_take_bearings(struct rp_appraisal *a, piece_id unit);
/* Nothing if the range is too great. Sight is for the caller to judge. */
struct rp_odds rp_odds_of_fire(const struct rp_appraisal *a, piece_id firer, struct rp_post from,
                               piece_id target, struct rp_post at);
/* The same from where the firer stands, and nothing unless it covers the hex. */
struct rp_odds rp_odds_under(const struct rp_appraisal *a, piece_id firer, piece_id target,
                             struct rp_post at);
struct rp_odds rp_odds_of_shelling(const struct rp_appraisal *a, int battery,
                                   enum rp_ammunition ammunition, piece_id target,
                                   struct rp_post at);
int rp_melee_modifier(const struct rp_appraisal *a, piece_id unit, piece_id foe);
/* The chance that fire aimed at one hex lands on the other. */
double rp_chance_to_land(const struct rp_appraisal *a, int battery, place_id aim, place_id hex);

/* staff_goals.c */
void rp_choose_goals(struct rp_appraisal *a, side_id side);
/* What the hex's side gains by each of `count` units that join `others` in holding it. */
double rp_garrison_value(const struct rp_appraisal *a, side_id side, place_id hex, int count,
                         int others);
double rp_capture_value(const struct rp_appraisal *a, side_id side, place_id hex);

/* staff_approach.c */
void rp_chart_approaches(struct rp_appraisal *a, side_id side);

/* Where that many steps along its approach would bring it. */
place_id rp_hex_ahead(const struct rp_appraisal *a, piece_id unit, int steps);
enum { RP_STEPS_TO_BREAK_FREE = 3 }; /* what it costs to have an enemy in the way */

/* staff_appraisal.c */
struct rp_appraisal *rp_appraise(const struct scene *known); /* the caller frees it */
/* What its side expects to lose by the check. */
double rp_loss(const struct rp_appraisal *a, piece_id unit, struct rp_odds odds);
double rp_value_of_forming(const struct rp_appraisal *a, piece_id unit, place_id hex);

/* staff_post.c */
/* Of one of the staff's units, if it ends its turn so with the rest of `party`. `peers` are under
 * the same command and have yet to act. */
double rp_value_at(const struct rp_appraisal *a, piece_id unit, struct rp_post post, rp_units party,
                   rp_units peers);

/* Why a unit that moves, and neither fights nor leaves the map, is better off there. */
const char *rp_reason_for_post(const struct rp_appraisal *a, piece_id unit, struct rp_post post);

/* Each of these improves on `best` if it can. */
bool rp_propose(struct rp_idea *best, double gain, const char *reason, const char *format, ...)
    PRINTF_LIKE(4, 5);
/* staff_march.c */
void rp_think_of_moving(const struct rp_appraisal *a, rp_units movers, rp_units peers,
                        struct rp_idea *best);
/* staff_fire.c */
void rp_think_of_firing(const struct rp_appraisal *a, piece_id unit, struct rp_idea *best);
void rp_think_of_reacting(const struct rp_appraisal *a, piece_id unit, struct rp_idea *best);
/* staff_artillery.c */
void rp_think_of_artillery(const struct rp_appraisal *a, struct rp_idea *best);
void rp_think_of_breaching(const struct rp_appraisal *a, struct rp_idea *best);
/* staff_command.c */
void rp_think_of_commands(const struct rp_appraisal *a, struct rp_idea *best);
void rp_think_of_actions(const struct rp_appraisal *a, rp_units units, struct rp_idea *best);

/* staff_melee.c */

struct rp_bout {
    double harm;                  /* to the foes */
    double clears;                /* the chance that none is left */
    piece_id foe[RP_STACK_LIMIT]; /* of each fighter, by number */
};

/* The best allocation of the fighters' attacks, keeping any that is made. */
struct rp_bout rp_best_bout(const struct rp_appraisal *a, rp_units fighters, rp_units foes);
/* For one of the fighters, if the foes share their attacks evenly. */
struct rp_odds rp_odds_in_melee(const struct rp_appraisal *a, piece_id unit, enum rp_face face,
                                rp_units fighters, rp_units foes);
void rp_think_of_allocating(const struct rp_appraisal *a, rp_units own, struct rp_idea *best);
