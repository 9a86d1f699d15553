/* staff.h: the parts of the `staff` computer player. It remembers nothing: each order is worked out
 * afresh from what its side knows. Worth is counted in points, of which a brigade has about six. */
#pragma once

#include "engine/mind.h"
#include "games/operation-michael/rules.h"

#include "engine/modifiers.h"

/* staff_field.c: costs spread over the map. */

enum { FAR = 0x0303 }; /* its bytes are alike, so that memset can fill a field */

/* A step costs its HALVES, and any toll. */
struct spread {
    const int16_t *tolls; /* by hex; may be NULL */
    bool inward; /* the traveller goes to the sources, so that his own hex's toll is behind him */
    int limit;   /* nothing spreads on from a greater cost; 0 if there is none */
    const place_id *past; /* if it is given, the limit counts from this hex's cost */
};

struct cost_field {
    int16_t cost[HEXES];
    int count;
    place_id
        order[HEXES + 1]; /* the sources; once they are spread, all hexes, the cheapest first */
};

/* Every hex is then FAR. Add the sources, and spread them. */
void om_clear_field(struct cost_field *field);
void om_add_source(struct cost_field *field, place_id place, int cost);
void om_spread_field(const struct world *world, struct spread how, struct cost_field *field);
/* Much faster, for sources that cost nothing: every step costs one movement point. */
void om_flood_field(const struct world *world, int limit, struct cost_field *field);
/* Shares an amount among the neighbours that lie lower, the steeper the more. */
void om_run_downhill(const struct world *world, const struct cost_field *heights, place_id from,
                     double amount, double amounts[HEXES]);

/* staff_outlook.c: the staff's reading of the position. */

/* The other weights that a plan of `general` may turn: see engine/mind.h. */
enum {
    DIAL_THRIFT = DIAL_OWN,
    DIAL_GROUND,
    DIAL_LEAST_GAIN,
    DIAL_SUPPLY,
    DIAL_INERTIA,
    DIAL_GARRISON,
    DIAL_SHYNESS,
    DIAL_ODDS,
    DIAL_OVERRUN_ODDS,
    DIAL_LINE,
    DIAL_OUTWORKS,
    DIAL_YIELDING,
    DIAL_GATHERING,
    DIAL_OBSTACLES,
};

/* How a side weighs things: one for the side that must take ground, and one for the other. */
struct temper {
    double thrift;     /* the weight of its own losses in an attack */
    double ground;     /* the worth of clearing a hex */
    double least_gain; /* for which it attacks */
    double caution;    /* the weight of what it may lose in the enemy's turn */
    double supply;     /* of each hex beyond an HQ's range */
    double leash;      /* the most such hexes that count */
    double locality;   /* of the hex itself, against the pull from others */
    double inertia;    /* the least gain for which a unit moves */
    double tenacity;   /* the worth of a victory point while the end is far off */
    double garrison;   /* the defence that an objective should have */
    double shyness;    /* what it costs one of the train to be in the enemy's reach */
};

/* An enemy stack, with a guess at what lies beneath its top. */
struct foe {
    place_id place;
    double attack;
    double defence; /* with every modifier */
    double steps;
    double step_worth;
};

enum { ENEMY_MARCH = 6 * HALVES, ZONE_TOLL = 2 * HALVES };

struct outlook {
    struct picking picking;
    struct force picked;
    struct position p;
    side_id side;
    bool presses;
    const struct leaning *leaning;
    struct temper temper;
    double yielding;   /* from 0 to 1: how far it is outmatched, with time and ground to trade */
    double least_gain; /* for which it attacks */
    int turns_left;    /* after this one */
    int margin;        /* the victory points that would make or unmake a win */
    int hex_count;
    place_id hexes[HEXES]; /* those in play, from west to east */
    int foe_count;
    struct foe foes[MAX_UNITS];
    struct cost_field bare;     /* the enemy's cost to each hex, were we not there */
    struct cost_field screened; /* and as we stand */
    struct force hqs[2];        /* those that give supply, and attack supply */
    bool in_range[2][HEXES];    /* of one of them */
    double chances[HIGHEST_ROLL + 1];
    /* Of one combat, by the column: mean steps, and the chance that the attacker loses any. */
    double losses[ROLES][ODDS_COLUMNS];
    double first_loss[ODDS_COLUMNS];
};

#define EACH_HEX_IN_PLAY(place, outlook) \
    for (place_id nth_ = 0, place;       \
         nth_ < (outlook)->hex_count && ((place) = (outlook)->hexes[nth_], true); nth_++)

void om_take_outlook(struct outlook *outlook, const struct scene *known, unit_test may_join);
/* 0 within range of a supplied HQ that the unit may use; with `to_attack`, of a Replenished one. */
int om_hexes_out_of_range(const struct outlook *outlook, piece_id unit, place_id place,
                          bool to_attack);
/* Hexes to the nearest HQ that gives it, as the crow flies; COLUMNS if there is none. */
int om_distance_to_hq(const struct outlook *outlook, place_id place, bool to_attack);
/* His attack strength in each hex. */
void om_place_foes(const struct outlook *outlook, double attack[HEXES]);
double om_step_worth(struct position p, piece_id unit);
/* What is left of a strength after the unit's markers. */
double om_vigour(struct position p, piece_id unit);
/* It rises as the end draws near, and in a close match. 0 for a hex that scores nothing. */
double om_objective_worth(const struct outlook *outlook, place_id place);
/* Hexes to the nearest objective that is still the enemy's. */
int om_distance_to_goal(const struct outlook *outlook, place_id place);
/* It is ours, and the enemy could reach it in two marches. */
bool om_needs_guard(const struct outlook *outlook, place_id place);
/* Reads between the columns, since the enemy's strength is a guess. */
double om_at_odds(const double by_column[ODDS_COLUMNS], double ratio);

/* staff_assault.c: which hexes to attack, with what, and from where. */

enum { MOST_IN_A_RAID = 12 };

struct raid {
    const struct foe *foe;
    double gain;
    double attack;
    int count;
    piece_id units[MOST_IN_A_RAID];
    place_id from[MOST_IN_A_RAID];
};

enum { MOST_RAIDS = 48 };

struct raids {
    int count;
    struct raid items[MOST_RAIDS]; /* the best first */
    bool committed[MAX_UNITS];
};

/* With `may_move` it counts on units that have yet to move. */
void om_plan_raids(const struct outlook *outlook, bool may_move, struct raids *raids);
/* Of an attack by the raid's units, with its `attack`, against this defence. */
double om_raid_gain(const struct outlook *outlook, const struct raid *raid, double defence);

/* staff_posts.c: what a hex is worth to combat units. */

enum sector { BEHIND_LINE, ON_LINE, BEYOND_LINE };

struct garrison {
    double defence;
    double steps;
    double worth;
};

struct posts {
    const struct outlook *outlook;
    struct cost_field downhill; /* the enemy's way to what we hold */
    uint8_t sectors[HEXES];     /* all BEHIND_LINE for the side that presses */
    int16_t obstacles[HEXES];   /* what his units add to our marches */
    double menace[HEXES];       /* his attack strength round about */
    double outworks[HEXES];     /* the worth of standing next to an objective */

    /* These follow from the units that are settled, and the party that is to move. */
    struct force party;
    struct garrison own;
    struct garrison garrisons[HEXES];
    bool covered[HEXES];
    double traffic[HEXES]; /* his strength that would get past */
    struct cost_field pull;
    int weakest_pull; /* it is spread no further than this cost */
};

void om_open_posts(struct posts *posts, const struct outlook *outlook);
/* `settled`: the units that will stay where they are, and so are counted on. */
void om_weigh_posts(struct posts *posts, const struct force *party, const bool settled[MAX_UNITS]);
double om_post_merit(const struct posts *posts, place_id place);
const char *om_reason_for_post(const struct posts *posts, place_id place);

/* staff_line.c: fills in `sectors`. */

void om_draw_line(struct posts *posts);

/* staff_train.c: where HQs, guns and Broken Down tanks belong. */

bool om_is_in_train(struct position p, piece_id unit);
/* For each hex that it has found, in that order. */
void om_weigh_train(const struct outlook *outlook, piece_id unit, const struct reach *reach,
                    double merits[HEXES]);
const char *om_reason_for_train(const struct outlook *outlook, piece_id unit, place_id place);

/* Each of these writes one order and returns the reason for it, or returns NULL. */

const char *om_staff_break_down(const struct scene *known, char order[ORDER_SIZE]);
const char *om_staff_fire(const struct scene *known, char order[ORDER_SIZE]);
const char *om_staff_overrun(const struct scene *known, char order[ORDER_SIZE]);
const char *om_staff_march(const struct scene *known, char order[ORDER_SIZE]);
const char *om_staff_attack(const struct scene *known, char order[ORDER_SIZE]);
const char *om_staff_advance(const struct scene *known, char order[ORDER_SIZE]);
const char *om_staff_recombine(const struct scene *known, char order[ORDER_SIZE]);

/* The unit that this player moved last in the phase, unless an overrun has followed; or NO_PIECE.
 */
piece_id om_last_mover(const struct scene *known);

static inline double lesser(double a, double b)
{
    return a < b ? a : b;
}

static inline double greater(double a, double b)
{
    return a > b ? a : b;
}

/* Between 0 and 1. */
static inline double as_share(double value)
{
    return greater(0, lesser(1, value));
}

static inline bool has_moved(struct position p, piece_id unit)
{
    return p.state->units[unit].began != NOWHERE;
}

static inline place_id om_starting_hex(struct position p, piece_id unit)
{
    return (place_id)(has_moved(p, unit) ? p.state->units[unit].began : hex_of(p, unit));
}

static inline bool is_ours(const struct outlook *outlook, piece_id unit)
{
    return is_on_map(outlook->p, unit) && side_of(outlook->p.world, unit) == outlook->side;
}

static inline bool is_ours_to_order(const struct outlook *outlook, piece_id unit)
{
    return is_ours(outlook, unit) && may_command(outlook->picking.known->authority, unit, NULL);
}
