/* staff.h: what the parts of the `staff` computer player share.
 *
 * The staff remembers nothing: it appraises the position afresh for every order. Its turn ends
 * because a unit that has moved is left alone, unless it is changing between land and sea. Worth is
 * counted in hundredths of a combat factor, and marches in thirds of a square. */
#pragma once

#include "engine/mind.h"
#include "games/tactics-ii/battle.h"
#include "games/tactics-ii/rules.h"
#include "games/tactics-ii/staff_maps.h"

enum { FACTOR_WORTH = 100, CITY_WORTH = 50 };
enum { WORTH_ATTACKING = 12 }; /* the least gain for which a battle is sought */

/* The other weights that a plan of `general` may turn: see engine/mind.h. */
enum {
    DIAL_PERIL = DIAL_OWN,
    DIAL_ISOLATION,
    DIAL_FLANKS,
    DIAL_HOME,
    DIAL_STAND_OFF,
    DIAL_HIDING,
    DIAL_LEAST_GAIN,
    DIAL_COMMITMENT,
    DIAL_RELIEF,
    DIAL_OCCUPATION,
    DIAL_INERTIA,
};

struct post {
    int16_t city;  /* NO_CITY for a unit of the field army */
    bool garrison; /* it is to stand in the city; otherwise, to fight for it */
};

/* Combat factors near a square, the nearer the heavier. */
struct pressure {
    int16_t own;
    int16_t enemy;
    int16_t support; /* its own, at close quarters */
    int16_t menace;  /* the enemy's that might attack there next turn, unweighted */
};

struct appraisal {
    struct position p;
    const struct staff_maps *maps;
    const struct leaning *leaning;
    side_id side;
    struct survey survey;
    int caution;    /* what its own losses weigh, in percent of the enemy's */
    bool dominant;  /* strong enough to spare a division for every enemy city */
    int turns_left; /* counting this one */
    int enemies_in[MAX_CITIES];
    size_t port_count;
    int ports[MAX_CITIES];            /* those that it can use */
    int from_port[GAITS][MAX_CITIES]; /* the march to a city from the nearest of them */
    struct post posts[MAX_UNITS];
    bool guarding[MAX_UNITS];
    bool engaged[MAX_UNITS]; /* it is to attack, or to block a road, from where it stands */
    struct pressure pressure[SQUARES];
};

/* A battle that might be fought. Strengths are in quarters. */
struct prospect {
    int attack;
    int defence;
    int lightest;  /* the weakest attacker, which an exchange takes first */
    int quarry;    /* the worth of destroying the defenders */
    int prize;     /* the worth of having them off their ground */
    uint8_t exits; /* a bit for each direction in which a defender could begin a retreat */
};

/* staff_appraisal.c */
void t2_appraise(struct appraisal *appraisal, const struct scene *known);
/* The worth of having a city: CITY_WORTH, or more if the match may hang on it. */
int t2_city_stake(const struct appraisal *appraisal, int city);
/* By how much the enemy's influence would outweigh the unit's and its friends' there; or 0. */
int t2_peril(const struct appraisal *appraisal, piece_id unit, place_id place);
/* By how much the support of friends would fall short of the menace there; or 0. */
int t2_isolation(const struct appraisal *appraisal, piece_id unit, place_id place);
/* `theirs` is the survey of the defender's side. */
void t2_add_defender(struct prospect *prospect, const struct appraisal *appraisal,
                     const struct survey *theirs, piece_id defender);
void t2_add_attacker(struct prospect *prospect, int strength);
/* The mean gain from fighting it; 0 if it has no attacker. */
int t2_prospect_worth(const struct appraisal *appraisal, const struct prospect *prospect);

/* staff_posts.c */
void t2_assign_posts(struct appraisal *appraisal);

/* staff_range.c: where one unit can end its move. */
struct range {
    const struct appraisal *appraisal;
    piece_id unit;
    bool flies;
    bool is_placed; /* T28 */
    size_t count;
    place_id dock;             /* the nearest at which it could embark, or NOWHERE */
    place_id squares[SQUARES]; /* all but those that only a flight or a placing reaches */
    uint8_t cost[SQUARES];
    place_id landing[SQUARES]; /* for each of the squares: NOWHERE, or where it comes ashore */
};
enum passage { MARCH, TO_THE_DOCK, VOYAGE, FLIGHT, PLACING };
/* It has yet to move, or has only gone to a dock or come ashore. */
bool t2_has_move_left(const struct appraisal *appraisal, piece_id unit);
void t2_find_range(struct range *range, const struct appraisal *appraisal, piece_id unit);
void t2_extend_by_sea(struct range *range);
bool t2_is_in_range(const struct range *range, place_id place);
/* Writes the order that takes the unit to another square in its range, or begins to. */
enum passage t2_order_to(const struct range *range, place_id place, char order[ORDER_SIZE]);

/* staff_bearings.c */
/* To the nearest enemy worth marching on, or comrade held prisoner. */
void t2_find_front(struct bearings *bearings, const struct appraisal *appraisal, enum gait gait);
void t2_find_ports(struct appraisal *appraisal);
int t2_way_to_port(const struct appraisal *appraisal, piece_id unit, place_id place);
/* By land or by sea, given the way to a port. */
int t2_way_to_city(const struct appraisal *appraisal, piece_id unit, place_id place, int to_port,
                   int city);

/* staff_ground.c: what a square has to offer one unit, and how it might suffer there; in points. */
struct footing {
    const struct appraisal *appraisal;
    piece_id unit;
    bool fears_blast;
    bool has_comrades_held;
    uint8_t cover[SQUARES]; /* how many of its friends touch each square */
};
void t2_begin_footing(struct footing *footing, const struct appraisal *appraisal);
void t2_set_foot(struct footing *footing, piece_id unit);
int t2_danger(const struct footing *footing, place_id place);
int t2_crowding(const struct footing *footing, place_id place);
int t2_rescue_merit(const struct footing *footing, place_id place);
int t2_mountain_merit(const struct footing *footing, place_id place);

/* staff_supply.c */
/* Whether the rules in use would let the unit starve or be surrounded on that square. */
bool t2_would_be_cut_off(const struct appraisal *appraisal, piece_id unit, place_id place);

/* Each of these writes an order and returns the reason for it, or NULL if it has none to give. */

/* These two, of staff_supply.c and staff_attack.c, mark the units that are engaged. */
const char *t2_staff_raid(struct appraisal *appraisal, char order[ORDER_SIZE]);
const char *t2_staff_attack(struct appraisal *appraisal, char order[ORDER_SIZE]);

/* staff_march.c */
const char *t2_staff_march(const struct appraisal *appraisal, struct rng *rng,
                           char order[ORDER_SIZE]);

/* staff_duties.c */
const char *t2_staff_fire(const struct appraisal *appraisal, char order[ORDER_SIZE]);
const char *t2_staff_rear(const struct appraisal *appraisal, char order[ORDER_SIZE]);
const char *t2_staff_replace(const struct appraisal *appraisal, char order[ORDER_SIZE]);
const char *t2_staff_parley(const struct scene *known, char order[ORDER_SIZE]);

/* staff_combat.c */
const char *t2_staff_declare(const struct appraisal *appraisal, char order[ORDER_SIZE]);
const char *t2_staff_advance(const struct appraisal *appraisal, char order[ORDER_SIZE]);

static inline int smaller_of(int a, int b)
{
    return a < b ? a : b;
}

static inline int larger_of(int a, int b)
{
    return a > b ? a : b;
}

static inline int turned_by(const struct appraisal *appraisal, int dial, int weight)
{
    return (int)leaned(appraisal->leaning, dial, weight);
}

/* As much of a risk as the staff's present caution takes account of. */
static inline int heeded(const struct appraisal *appraisal, int risk)
{
    return risk * appraisal->caution / 100;
}

static inline place_id place_of(const struct appraisal *appraisal, piece_id unit)
{
    return appraisal->p.state->units[unit].at;
}

static inline int city_at(const struct appraisal *appraisal, place_id place)
{
    return appraisal->p.world->ground[place].city;
}

static inline int offensive_factor(const struct appraisal *appraisal, piece_id unit)
{
    return is_division(appraisal->p.world, unit) ? factor_of(appraisal->p.world, unit) : 0;
}

/* Prisoners and unfit units are left out of every reckoning. */
static inline bool is_in_the_field(const struct appraisal *appraisal, piece_id unit)
{
    const struct unit *u = &appraisal->p.state->units[unit];
    return is_on_map(u) && is_fit(u);
}

static inline bool is_own_on_map(const struct appraisal *appraisal, piece_id unit)
{
    return side_of(appraisal->p.world, unit) == appraisal->side && is_in_the_field(appraisal, unit);
}

/* The staff may have only a part of its side to order, and a guard has his own work. */
static inline bool is_at_its_disposal(const struct appraisal *appraisal, piece_id unit)
{
    return is_own_on_map(appraisal, unit) && !appraisal->guarding[unit] &&
           may_command(appraisal->p.authority, unit, NULL);
}

static inline bool is_enemy_on_map(const struct appraisal *appraisal, piece_id unit)
{
    return side_of(appraisal->p.world, unit) != appraisal->side && is_in_the_field(appraisal, unit);
}

/* An enemy worth marching on. Paratroops would be gone before anyone arrived, and few can get at a
 * unit in the mountains. */
static inline bool is_quarry(const struct appraisal *appraisal, piece_id unit)
{
    return is_enemy_on_map(appraisal, unit) && kind_of(appraisal->p.world, unit) != PARACHUTE &&
           !t2_is_in_fastness(appraisal->p, unit);
}

static inline bool is_home_city(const struct appraisal *appraisal, int city)
{
    return appraisal->p.world->cities[city].home == appraisal->side;
}

/* The unit of either side on a neighbouring square, or NO_PIECE. */
static inline piece_id unit_toward(const struct appraisal *appraisal, place_id place,
                                   enum direction direction)
{
    place_id next = appraisal->p.world->ground[place].next[direction];
    return (piece_id)(next == NOWHERE ? NO_PIECE : appraisal->survey.occupant[next]);
}
