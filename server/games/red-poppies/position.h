/* position.h: a state to reason about, true or concealed, and plain questions about it. */
#pragma once

#include "games/red-poppies/sight.h"
#include "games/red-poppies/state.h"

struct rp_position {
    const struct setting *setting;
    const struct rp_world *world;
    const struct rp_state *state;
};

static inline struct rp_position rp_position_in(const struct scene *scene)
{
    return (struct rp_position){ scene->setting, rp_world(scene->setting), scene->state };
}

/* Sets of units. */

typedef uint64_t rp_units;

static inline rp_units rp_only(piece_id unit)
{
    return (rp_units)1 << unit % RP_MAX_UNITS;
}

static inline bool rp_among(rp_units set, piece_id unit)
{
    return set & rp_only(unit);
}

static inline int rp_how_many(rp_units set)
{
    return __builtin_popcountll(set);
}

/* The set must not be empty. */
static inline piece_id rp_first(rp_units set)
{
    return (piece_id)__builtin_ctzll(set);
}

/* The set's lowest unit above `after`, which may be NO_PIECE; NO_PIECE if there is none. */
static inline piece_id rp_next_unit(rp_units set, piece_id after)
{
    if (after != NO_PIECE)
        set &= ~(rp_only(after) | (rp_only(after) - 1));
    return (piece_id)(set ? rp_first(set) : NO_PIECE);
}

/* Declares `unit`. In the order of their numbers (P21). `set` is evaluated at each round. */
#define RP_EACH_UNIT(unit, set)                                           \
    for (piece_id unit = rp_next_unit(set, NO_PIECE); (unit) != NO_PIECE; \
         (unit) = rp_next_unit(set, unit))

/* The units whose member of struct rp_piece has that value. */
#define RP_UNITS_WITH(p, member, value) rp_units_with(p, offsetof(struct rp_piece, member), value)
rp_units rp_units_with(struct rp_position p, size_t offset, int value);

rp_units rp_everyone(struct rp_position p);
rp_units rp_army_of(struct rp_position p, side_id side);
rp_units rp_on_map(struct rp_position p, side_id side);
rp_units rp_units_in(struct rp_position p, place_id hex, side_id side);
rp_units rp_everyone_in(struct rp_position p, place_id hex);
/* Those of the set that have any of the types. */
rp_units rp_of_type(struct rp_position p, rp_units set, unsigned types);
/* Those of the set that the asker commands. */
rp_units rp_commanded(const struct scene *known, rp_units set);
struct rp_hexes rp_hexes_of(struct rp_position p, rp_units set);

/* One unit. */

static inline const struct rp_piece *rp_piece(struct rp_position p, piece_id unit)
{
    return &p.state->pieces[unit];
}

static inline side_id rp_side_of(struct rp_position p, piece_id unit)
{
    return p.world->units[unit].side;
}

static inline const struct rp_class *rp_class_of(struct rp_position p, piece_id unit)
{
    return p.world->units[unit].class;
}

static inline bool rp_is(struct rp_position p, piece_id unit, unsigned types)
{
    return rp_class_of(p, unit)->types & types;
}

/* On the face that is up (5.12). */
static inline const struct rp_values *rp_values_of(struct rp_position p, piece_id unit)
{
    return &rp_class_of(p, unit)->faces[rp_piece(p, unit)->face];
}

static inline int16_t rp_other_face(int face)
{
    return face == RP_FORMED ? RP_DISPERSED : RP_FORMED;
}

static inline const char *rp_name(struct rp_position p, piece_id unit)
{
    return name_of(p.setting, DOMAIN_PIECE, unit);
}

/* False only for one that a position file leaves out. */
bool rp_takes_part(struct rp_position p, piece_id unit);
/* Whether it shares a hex with the enemy. */
bool rp_is_engaged(struct rp_position p, piece_id unit);

/* The board. */

static inline side_id rp_reactor(struct rp_position p)
{
    return other_side(p.state->active);
}

static inline bool rp_is_dark(struct rp_position p)
{
    return p.world->darkness[p.state->header.turn];
}

/* RP_NO_WIRE if there is none, or it is breached. */
int rp_wire_between(struct rp_position p, place_id from, place_id to);
/* Under this turn's creeping barrages. */
struct rp_hexes rp_barraged(struct rp_position p);
/* Where this turn's markers of that ammunition lie. */
struct rp_hexes rp_shelled(struct rp_position p, enum rp_ammunition ammunition);
int rp_impact_count(struct rp_position p);

/* What hinders this unit's sight; for NO_PIECE, that of a viewer whom nothing masks. */
struct rp_hindrances rp_hindrances_for(struct rp_position p, piece_id viewer);

/* Words. A result lives to the end of the full expression. */

struct rp_text {
    char text[MESSAGE_SIZE];
};

struct rp_text rp_names(struct rp_position p, rp_units set); /* "a, b and c" */

/* The ending of a verb whose subject is the set. */
static inline const char *rp_s(rp_units set)
{
    return rp_how_many(set) == 1 ? "s" : "";
}

static inline const char *rp_side_title(struct rp_position p, side_id side)
{
    return side_title(p.setting->game, side);
}

static inline const char *rp_battery_name(struct rp_position p, int battery)
{
    return name_of(p.setting, DOMAIN_ITEM, battery);
}
