/* state.h: everything that changes in a match of Operation Michael, and small questions about it.
 * state.c has the field table, and conceal.c says which parts the enemy and the public lose. */
#pragma once

#include "engine/action.h"
#include "engine/fields.h"
#include "games/operation-michael/world.h"

/* The phases in which a player acts. The others run by themselves: see turn.c. */
enum phase {
    SET_UP,
    REPLACEMENT,
    BREAK_DOWN,
    BARRAGE,
    MOVEMENT,
    COMBAT,
    EXPLOITATION,
    RECOMBINATION,
    FINISHED,
    PHASES
};

/* A choice that holds the phase up until `chooser` has made it. */
enum pause {
    NO_PAUSE,
    HQ_SHIFT,
    TANK_FAILURE,
    ENTRY,
    BARRAGE_LOSS,
    LOSSES,
    RETREAT,
    RETREAT_LOSS,
    ADVANCE,
    OVERSTACK,
    PAUSES
};

/* A unit's part in the combat that is being resolved. */
enum part { BYSTANDER, FIGHTING, RETREATING, PAYING, SETTLED };

enum {
    MAX_GAS = 20,       /* halvings of one unit; further shots add nothing */
    CHOSEN_RANK = 3000, /* a rank from here up was given by the owner */
    MAX_RANK = 4000,
    MAX_FORCE = 64,
    ECM_ALLOWANCE = 6, /* M36 */
};

struct unit {
    place_id at;
    int16_t reduced;
    int16_t depleted;
    int16_t broken;
    int16_t unsupplied;
    int16_t disorganized;
    int16_t gas;
    int16_t ecm;
    int16_t rank;  /* the highest in a stack lies on top; 0 goes by its face: see om_weight */
    piece_id mask; /* under which others see this Sturmblock */

    /* Off the map. */
    int16_t eliminated;
    int16_t dispersed; /* a division that is broken down */
    int16_t due;       /* the turn from which it may arrive, or 0 */
    int16_t lost;      /* an HQ that is due back (1.2c) */
    int16_t delayed;   /* an HQ that is held back this turn (M7) */

    /* For one phase. */
    place_id began; /* NOWHERE until it moves */
    int16_t spent;  /* in HALVES */
    int16_t done;   /* it has fired, attacked or finished its move; an HQ has supplied an attack */
    int16_t pinned; /* it began in an enemy zone: see zones_noted */
    int16_t ecm_fixed;
    int16_t omitted; /* from the staff's proposal */

    /* For one combat. */
    int16_t part;
    int16_t hit;

    /* Only in a concealed copy. */
    int16_t buried;   /* somewhere on the map, unseen */
    int16_t has_zone; /* the stack that it tops exerts one */
};

struct hex_state {
    side_id control; /* of a town or an objective, once it has changed hands (M3) */
    int16_t struck;  /* shelled, overrun or attacked in this phase */
};

struct state {
    struct header header;
    int16_t phase;
    side_id active;
    int16_t pause;
    side_id chooser;
    int16_t gas_fired; /* in this player turn, like the next */
    int16_t replaced[NATIONS];
    /* Zones change within a phase only by an overrun, so `pinned` is not set before the first. */
    int16_t zones_noted;
    int16_t next_mask;
    int16_t ecms_spent; /* freed by a loss in this Movement Phase, and idle until the next (1.1c) */

    place_id target; /* of the barrage or combat in hand; or a blocked entry hex */
    int16_t overrun;
    int16_t owed;            /* steps that the chooser has still to lose */
    int16_t first_loss;      /* S8.0a applies to the next of them */
    int16_t defender_losses; /* which follow the attacker's */
    int16_t retreat[ROLES];

    struct {
        int16_t unseen; /* only in a concealed copy: Sturmblocks of this type that are in play */
    } block_types[MAX_BLOCKS];
    struct hex_state hexes[HEXES];
    struct unit units[MAX_COUNTERS];
};

extern const struct layout om_layout;
extern const char *const om_phase_names[PHASES + 1];

struct position {
    const struct world *world;
    const struct state *state;
};

/* The true state, while an order is carried out. */
struct play {
    const struct world *world;
    struct state *state;
    struct action *action;
};

/* Units that act together. */
struct force {
    int16_t count;
    piece_id units[MAX_FORCE];
};

static inline struct position position_in(const struct scene *known)
{
    return (struct position){ known->setting->data, known->state };
}

static inline struct play play_in(struct action *action)
{
    return (struct play){ action->setting->data, action->state, action };
}

static inline struct position position_of(struct play play)
{
    return (struct position){ play.world, play.state };
}

static inline const char *army_name(const struct world *world, side_id side)
{
    return side_title(world->setting->game, side);
}

static inline place_id hex_of(struct position p, piece_id unit)
{
    return p.state->units[unit].at;
}

static inline bool is_on_map(struct position p, piece_id unit)
{
    return hex_of(p, unit) != NOWHERE;
}

/* On the map, seen or not. */
static inline bool is_in_play(struct position p, piece_id unit)
{
    return is_on_map(p, unit) || p.state->units[unit].buried;
}

static inline const struct face *face_of(struct position p, piece_id unit)
{
    const struct unit *u = &p.state->units[unit];
    return &p.world->counters[unit].faces[u->reduced || u->depleted || u->broken ? BACK : FRONT];
}

/* The place in its stack that the owner gave it, or 0. */
static inline int16_t chosen_rank(const struct unit *u)
{
    return (int16_t)(u->rank >= CHOSEN_RANK ? u->rank : 0);
}

static inline int steps_of(struct position p, piece_id unit)
{
    return p.world->counters[unit].steps - p.state->units[unit].reduced;
}

/* M17: HQs and artillery have no attack strength at all. */
static inline bool is_combat_unit(const struct world *world, piece_id unit)
{
    return kind_of(world, unit) != ARTILLERY && kind_of(world, unit) != HEADQUARTERS;
}

static inline bool is_working_tank(struct position p, piece_id unit)
{
    return kind_of(p.world, unit) == TANK && is_in_play(p, unit) && !p.state->units[unit].broken;
}

/* 1.1a, 1.9a. */
static inline bool is_exploit_capable(struct position p, piece_id unit)
{
    const struct unit *u = &p.state->units[unit];
    return !u->disorganized && (u->ecm || face_of(p, unit)->exploits);
}

/* In HALVES. */
static inline int movement_left(struct position p, piece_id unit)
{
    const struct unit *u = &p.state->units[unit];
    int printed = (int)face_of(p, unit)->allowance;
    int left = (u->ecm && printed < ECM_ALLOWANCE ? ECM_ALLOWANCE : printed) * HALVES - u->spent;
    return left < 0 || u->done ? 0 : left;
}

static inline const struct turn_values *this_turn(struct position p)
{
    return &p.world->track[p.state->header.turn];
}

static inline int gas_left(struct position p)
{
    return this_turn(p)->gas[p.state->active] - p.state->gas_fired;
}

static inline int replacements_left(struct position p, enum nation nation)
{
    return this_turn(p)->replacements[nation] - p.state->replaced[nation];
}

static inline side_id side_of_nation(enum nation nation)
{
    return nation == GERMANY ? GERMAN : ALLIED;
}

static inline side_id controller(struct position p, place_id place)
{
    side_id taker = p.state->hexes[place].control;
    return (side_id)(taker == NO_SIDE ? p.world->ground[place].home : taker);
}

/* Only these hexes' owners matter: for victory, and for an HQ's return. */
static inline bool is_worth_holding(const struct world *world, place_id place)
{
    return world->ground[place].points || is_town_or_city(world, place);
}

static inline bool force_has(const struct force *force, piece_id unit)
{
    for (int i = 0; i < force->count; i++)
        if (force->units[i] == unit)
            return true;
    return false;
}

static inline void force_add(struct force *force, piece_id unit)
{
    if (force->count < MAX_FORCE)
        force->units[force->count++] = unit;
}

/* A unit with every field at its default. */
extern const struct unit om_absent_unit;

/* Those of a side that have this part in the combat. */
struct force om_with_part(struct position p, side_id side, enum part part);
int om_steps_in(struct position p, const struct force *force);
/* Puts the Sturmblocks of a force that is in order of id into an order that tells the enemy
 * nothing: their ids go by their fronts, which is the secret of a reduced one (M58). */
void om_sort_blocks(struct position p, struct force *force);

/* The strength printed for defence, or under option 4.2 a field gun's barrage (M40). */
int om_printed_defence(struct position p, piece_id unit);

int om_blocks_in_pool(struct position p, int type);
int om_ecms_left(struct position p);
/* 1.1e. */
int om_ecms_needed(const struct world *world, piece_id unit);
