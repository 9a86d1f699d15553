/* staff.h: what the parts of the `staff` computer player share.
 *
 * The staff remembers nothing: it appraises the position afresh for every order. Its turn ends
 * because it moves each unit at most once. Worth is counted in hundredths of a combat factor. */
#pragma once

#include "games/tactics-ii/battle.h"
#include "games/tactics-ii/route.h"
#include "games/tactics-ii/rules.h"

enum { FACTOR_WORTH = 100, CITY_WORTH = 50 };
enum { WORTH_ATTACKING = 12 }; /* the least gain for which a battle is sought */

struct post {
    int16_t city;  /* NO_CITY for a unit of the field army */
    bool garrison; /* it is to stand in the city; otherwise, to fight for it */
};

struct appraisal {
    struct position p;
    side_id side;
    struct survey survey;
    int caution;    /* what its own losses weigh, in percent of the enemy's */
    bool dominant;  /* strong enough to spare a division for every enemy city */
    int turns_left; /* counting this one */
    /* Each army's combat factors near a square, the nearer the heavier. */
    int16_t influence[SIDE_COUNT][SQUARES];
    int16_t support[SQUARES]; /* the same for its own army, at close quarters */
    int16_t menace[SQUARES];  /* enemy combat factors that might attack there next turn */
    int enemies_in[MAX_CITIES];
    struct post posts[MAX_UNITS];
    bool guarding[MAX_UNITS];
    bool attacking[MAX_UNITS]; /* it is to attack from where it stands */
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

/* staff_range.c: where one unit can end its move, by march or by air. */
struct range {
    const struct survey *survey;
    piece_id unit;
    struct reach reach;
};
void t2_find_range(struct range *range, const struct survey *survey, piece_id unit);
bool t2_is_in_range(const struct range *range, place_id place);
/* Writes the order that takes the unit to another square in its range. */
void t2_order_to(const struct range *range, place_id place, char order[ORDER_SIZE]);

/* staff_bearings.c: the cost of marching from each square to the nearest goal, whatever units may
 * be in the way. */
enum goal { THE_FRONT, HOME, ITS_POST, REFITTING };
enum { FAR = 2000 }; /* thirds: where no goal can be reached */
struct bearings {
    int16_t to_go[SQUARES];
};
void t2_find_bearings(struct bearings *bearings, const struct appraisal *appraisal, piece_id unit,
                      enum goal goal);

/* Each of these writes an order, or returns false if it has none left to give. */

/* staff_attack.c. Marks the units that are to stay where they are and attack. */
bool t2_staff_attack(struct appraisal *appraisal, char order[ORDER_SIZE]);

/* staff_march.c */
bool t2_staff_march(const struct appraisal *appraisal, struct rng *rng, char order[ORDER_SIZE]);

/* staff_duties.c */
bool t2_staff_fire(const struct appraisal *appraisal, char order[ORDER_SIZE]);
bool t2_staff_rear(const struct appraisal *appraisal, char order[ORDER_SIZE]);

/* staff_combat.c */
bool t2_staff_declare(const struct appraisal *appraisal, char order[ORDER_SIZE]);
bool t2_staff_advance(const struct appraisal *appraisal, char order[ORDER_SIZE]);

static inline int smaller_of(int a, int b)
{
    return a < b ? a : b;
}

static inline int larger_of(int a, int b)
{
    return a > b ? a : b;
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
